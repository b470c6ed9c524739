import { mixSeed } from '../chance'
import { content } from '../content/content'
import { CLASS_IDS, type ClassId } from '../content/schemas'
import { partyOf, type ReadonlyRun } from '../run'
import { playRun, type RunPlan } from './play-run'

export interface SimulationSettings extends Pick<RunPlan, 'seed' | 'mode' | 'policy' | 'isChecked'> {
  /** Without it, all in turn. */
  classId?: ClassId
  /** Each in turn. */
  ascensions: number[]
  partySize: number
}

export interface Score {
  runs: number
  wins: number
}
export type Scores = Record<string, Score>

/** `lift`: how much more often runs were won with it than the others of that job which got as far, in points. */
export interface Influence {
  id: string
  runs: number
  lift: number
}

export interface SimulationReport extends Score {
  fights: number
  firstFightWins: number
  byClass: Scores
  /** Runs in which the job was taken. */
  byJob: Scores
  /** Runs that reached the act, and that cleared it. */
  byAct: Scores
  byAscension: Scores
  deaths: { act: number; enemyIds: string[]; runs: number }[]
  cards: Influence[]
  relics: Influence[]
  faults: { seed: number; fault: string }[]
}

/** Holdings are noted as this act starts. By the end, a long run would have everything, just for being long. */
const CENSUS_ACT = 3

interface Census {
  group: string
  isWon: boolean
  cards: string[]
  relics: string[]
}

function count(scores: Scores, key: string | number, isWon: boolean): void {
  const score = (scores[key] ??= { runs: 0, wins: 0 })
  score.runs++
  score.wins += Number(isWon)
}

function influences(censuses: Census[], kind: 'cards' | 'relics'): Influence[] {
  const groups: Scores = {}
  for (const { group, isWon } of censuses) count(groups, group, isWon)
  const sums = new Map<string, { runs: number; surplus: number }>()
  for (const census of censuses) {
    const { wins = 0, runs: groupRuns = 1 } = groups[census.group] ?? {}
    for (const id of new Set(census[kind])) {
      const { runs = 0, surplus = 0 } = sums.get(id) ?? {}
      sums.set(id, { runs: runs + 1, surplus: surplus + Number(census.isWon) - wins / groupRuns })
    }
  }
  return [...sums]
    .map(([id, { runs, surplus }]) => ({ id, runs, lift: Math.round((surplus / runs) * 1000) / 10 }))
    .sort((left, right) => right.lift - left.lift)
}

/** Plays one run at each `step`, so that its caller can show progress. */
export class Simulation {
  readonly #settings: SimulationSettings
  readonly #censuses: Census[] = []
  readonly #deaths = new Map<string, SimulationReport['deaths'][number]>()
  readonly #totals: Omit<SimulationReport, 'deaths' | 'cards' | 'relics'> = {
    runs: 0,
    wins: 0,
    fights: 0,
    firstFightWins: 0,
    byClass: {},
    byJob: {},
    byAct: {},
    byAscension: {},
    faults: [],
  }

  constructor(settings: SimulationSettings) {
    this.#settings = settings
  }

  step(): void {
    const totals = this.#totals
    const plan = this.#plan(totals.runs)
    const censuses: Census[] = []
    const { run, fault } = playRun(plan, (event, state) => {
      if (event.type === 'fight-started') totals.fights++
      else if (event.type === 'fight-won' && state.floor === 1) totals.firstFightWins++
      else if (event.type === 'act-started' && event.act === CENSUS_ACT) {
        for (const { classId, job, deck, relicIds } of partyOf(state)) {
          censuses.push({
            group: `${job?.jobId ?? classId} ${state.ascension}`,
            isWon: false,
            cards: deck.map(({ cardId }) => cardId),
            relics: [...relicIds],
          })
        }
      }
    })
    if (fault) totals.faults.push({ seed: plan.seed, fault })
    this.#censuses.push(...censuses.map((census) => ({ ...census, isWon: run.stage === 'won' })))
    this.#score(run)
  }

  report(): SimulationReport {
    const deaths = [...this.#deaths.values()].sort((left, right) => right.runs - left.runs)
    return {
      ...this.#totals,
      deaths,
      cards: influences(this.#censuses, 'cards'),
      relics: influences(this.#censuses, 'relics'),
    }
  }

  /** Classes, then jobs, then ascensions come round in turn. */
  #plan(index: number): RunPlan {
    const { seed, classId: onlyClass, ascensions, partySize, ...rest } = this.#settings
    const classIds = onlyClass ? [onlyClass] : CLASS_IDS
    const lap = Math.floor(index / classIds.length)
    const party = Array.from({ length: partySize }, (_, seat) => {
      const classId = classIds[(index + seat) % classIds.length] ?? 'warrior'
      const jobs = [...content.jobs.values()].filter((job) => job.classId === classId)
      return { classId, jobId: jobs[Math.floor(lap / jobs.length ** seat) % jobs.length]?.id }
    })
    return { ...rest, seed: mixSeed(seed, index), party, ascension: ascensions[lap % ascensions.length] ?? 0 }
  }

  #score(run: ReadonlyRun): void {
    const totals = this.#totals
    const isWon = run.stage === 'won'
    totals.runs++
    totals.wins += Number(isWon)
    count(totals.byAscension, run.ascension, isWon)
    for (let act = 1; act <= run.act; act++) count(totals.byAct, act, isWon || act < run.act)
    for (const { classId, job } of partyOf(run)) {
      count(totals.byClass, classId, isWon)
      if (job) count(totals.byJob, job.jobId, isWon)
    }
    if (!run.fight) return
    const enemyIds = run.fight.enemies.map(({ enemyId }) => enemyId)
    const key = `${run.act} ${enemyIds.join()}`
    this.#deaths.set(key, { act: run.act, enemyIds, runs: (this.#deaths.get(key)?.runs ?? 0) + 1 })
  }
}
