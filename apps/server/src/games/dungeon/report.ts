import { content, enemyOf } from '@playuniare/core/dungeon'
import type { Influence, Scores, SimulationReport } from '@playuniare/core/dungeon-simulator'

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

export function formatDungeonReport(report: SimulationReport & { fightsPerSecond: number }): string {
  const { runs, wins, fights, fightsPerSecond, firstFightWins, faults } = report
  const deaths = report.deaths.slice(0, LISTED_DEATHS).map((death) => {
    const names = death.enemyIds.map((id) => enemyOf(id).name.en).join(', ')
    return row(`Act ${death.act}: ${names}`, percent(death.runs, runs), `${death.runs} runs`)
  })
  return [
    `${wins} of ${runs} runs won (${percent(wins, runs)}); the first fight ${percent(firstFightWins, runs)}.`,
    `${fights} fights, ${fightsPerSecond} a second of CPU time.`,
    ...section('Wins by class', scoreRows(report.byClass, content.classes)),
    ...section('Wins by job, of runs that took it', scoreRows(report.byJob, content.jobs)),
    ...section('Wins by ascension', scoreRows(report.byAscension)),
    ...section('Acts cleared, of runs that reached them', scoreRows(report.byAct)),
    ...section('Where most runs die', deaths),
    ...section(
      'Best and worst cards to hold as act 3 starts, in points of win rate',
      influenceRows(report.cards, content.cards),
    ),
    ...section('Best and worst relics, likewise', influenceRows(report.relics, content.relics)),
    ...section(
      'Faults',
      faults.map(({ seed, fault }) => `  Seed ${seed}: ${fault}`),
    ),
  ].join('\n')
}
