import { CLASS_IDS, MAX_ASCENSION } from '@playuniare/core/dungeon'
import { Simulation } from '@playuniare/core/dungeon-simulator'
import { OperatorError } from '../../platform/operator-error'
import { withProgress } from '../command-line'
import { formatDungeonReport } from './report'

interface Flags {
  runs: number
  seed: number
  class?: string
  ascension: number | 'all'
  players: number
  short?: boolean
  random?: boolean
  check?: boolean
  json?: boolean
}

export function simulateDungeon(flags: Flags): void {
  const classId = CLASS_IDS.find((id) => id === flags.class?.toLowerCase())
  if (flags.class !== undefined && !classId)
    throw new OperatorError(`There is no class "${flags.class}"; choose from ${CLASS_IDS.join(', ')}`)
  const simulation = new Simulation({
    seed: flags.seed,
    classId,
    ascensions: flags.ascension === 'all' ? [...Array(MAX_ASCENSION + 1).keys()] : [flags.ascension],
    partySize: flags.players,
    mode: flags.short ? 'short' : 'full',
    policy: flags.random ? 'random' : 'bot',
    isChecked: flags.check ?? false,
  })
  const cpuBefore = process.cpuUsage()
  withProgress(flags.runs, (showDone) => {
    for (let done = 1; done <= flags.runs; done++) {
      simulation.step()
      showDone(done)
    }
  })
  const { user, system } = process.cpuUsage(cpuBefore)
  const totals = simulation.report()
  const report = { ...totals, fightsPerSecond: Math.round((totals.fights * 1e6) / Math.max(1, user + system)) }
  console.log(flags.json ? JSON.stringify(report) : formatDungeonReport(report))
  if (report.faults.length > 0) process.exitCode = 1
}
