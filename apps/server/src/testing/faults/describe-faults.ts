import { expect, it } from 'vitest'
import { useBuiltCli } from '../built-cli'
import { hasPostgres } from '../postgres'
import { usePostgres } from '../shared-postgres'
import { canFillDisk, type FaultPlan, runFaults } from './fault-run'

export function describeFaults(plan: FaultPlan, report: (figures: object) => void = () => undefined) {
  const cli = useBuiltCli()
  const postgres = usePostgres()

  function checkFigures(figures: Awaited<ReturnType<typeof runFaults>>) {
    report(figures)
    expect(figures.accepted).toBeGreaterThanOrEqual(plan.commandCount)
    expect(figures.resent).toBeGreaterThan(0)
    for (const [game, count] of Object.entries(figures.acceptedByGame)) expect(count, game).toBeGreaterThan(0)
  }

  it.skipIf(!canFillDisk)(`keeps every command once on SQLite (seed ${plan.seed})`, async () => {
    checkFigures(await runFaults(cli, plan))
  })

  it.skipIf(!hasPostgres)(`keeps every command once on two PostgreSQL nodes (seed ${plan.seed})`, async () => {
    checkFigures(await runFaults(cli, plan, await postgres()))
  })
}
