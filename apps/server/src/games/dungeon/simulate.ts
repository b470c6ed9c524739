import { CLASS_IDS, content, enemyOf, MAX_ASCENSION } from '@playuniare/core/dungeon'
import { type Influence, type Scores, Simulation, type SimulationReport } from '@playuniare/core/dungeon-simulator'
import { OperatorError } from '../../platform/operator-error'
import { withProgress } from '../command-line'

const LISTED_DEATHS = 10
const LISTED_INFLUENCES = 8
/** With fewer runs than this, a lift is mostly noise. */
const MIN_INFLUENCE_RUNS = 20
const NAME_WIDTH = 56

type Names = ReadonlyMap<string, { name: { en: string } }>

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`
const row = (name: string, figure: string, note: string): string =>
  `  ${name.padEnd(NAME_WIDTH)}${figure.padStart(7)}  ${note}`
const section = (title: string, rows: string[]): string[] => (rows.length > 0 ? ['', title, ...rows] : [])

function scoreRows(scores: Scores, names?: Names): string[] {
  return [...(names?.keys() ?? Object.keys(scores))].flatMap((key) => {
    const score = scores[key]
    return score
      ? [row(names?.get(key)?.name.en ?? key, percent(score.wins, score.runs), `${score.wins} of ${score.runs}`)]
      : []
  })
}

function influenceRows(influences: Influence[], names: Names): string[] {
  return influences
    .filter(({ runs }) => runs >= MIN_INFLUENCE_RUNS)
    .filter((_, index, all) => index < LISTED_INFLUENCES || index >= all.length - LISTED_INFLUENCES)
    .map(({ id, runs, lift }) =>
      row(names.get(id)?.name.en ?? id, `${lift > 0 ? '+' : ''}${lift.toFixed(1)}`, `${runs} runs`),
    )
}

const WAYS: Names = new Map(
  [...content.jobs.values()].flatMap(({ id, name, ways }) =>
    ways.map((way) => [`${id}/${way.id}`, { name: { en: `${name.en}: ${way.name.en}` } }] as const),
  ),
)

function pickRows({ picks }: SimulationReport): string[] {
  return picks.map(({ id, offers, picks: pickCount, runs, wins }) => {
    const outcome = runs > 0 ? `; won ${percent(wins, runs)} of ${runs} runs` : ''
    return row(content.cards.get(id)?.name.en ?? id, percent(pickCount, offers), `of ${offers} offers${outcome}`)
  })
}

function formatDungeonReport(report: SimulationReport & { fightsPerSecond: number }): string {
  const { runs, wins, fights, fightsPerSecond, firstFightWins, faults } = report
  const deaths = report.deaths.slice(0, LISTED_DEATHS).map((death) => {
    const names = death.enemyIds.map((id) => enemyOf(id).name.en).join(', ')
    return row(`Act ${death.act}: ${names}`, percent(death.runs, runs - wins), `${death.runs} runs`)
  })
  return [
    `${wins} of ${runs} runs won (${percent(wins, runs)}); the first fight ${percent(firstFightWins, runs)}.`,
    `${fights} fights, ${fightsPerSecond} a second of CPU time.`,
    ...section('Wins by class', scoreRows(report.byClass, content.classes)),
    ...section('Wins by job, of runs that took it', scoreRows(report.byJob, content.jobs)),
    ...section('Wins by the way that the deck leans as act 3 starts', scoreRows(report.byWay, WAYS)),
    ...section('Wins by ascension', scoreRows(report.byAscension)),
    ...section('Acts cleared, of runs that reached them', scoreRows(report.byAct)),
    ...section('Where most runs die, of all that do', deaths),
    ...section(
      'Best and worst cards to hold as act 3 starts, in points of win rate',
      influenceRows(report.cards, content.cards),
    ),
    ...section('Best and worst relics, likewise', influenceRows(report.relics, content.relics)),
    ...section('How often each card is picked, and the wins of the runs that picked it', pickRows(report)),
    ...section(
      'Faults',
      faults.map(({ seed, fault }) => `  Seed ${seed}: ${fault}`),
    ),
  ].join('\n')
}

interface Flags {
  runs: number
  seed: number
  class?: string
  ascension: number | 'all'
  players: number
  short?: boolean
  unlocked?: boolean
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
    isUnlocked: flags.unlocked ?? false,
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
