import { countBy, maxBy } from 'es-toolkit'
import { seededRandom } from '../../engine/random'
import { mixSeed, pickOne } from '../chance'
import { cardOf, content } from '../content/content'
import { CLASS_IDS, type ClassId } from '../content/schemas'
import type { RunEvent } from '../events'
import { heroAt, partyOf } from '../party'
import type { ReadonlyHero, ReadonlyRun } from '../run'
import { playRun, type RunPlan } from './play-run'

export interface SimulationSettings extends Pick<RunPlan, 'seed' | 'mode' | 'policy' | 'isUnlocked' | 'isChecked'> {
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

/** How often a reward or a shop offered the card and how often it was taken; and the runs that took it at least once. */
export interface Popularity extends Score {
  id: string
  offers: number
  picks: number
}

export interface SimulationReport extends Score {
  fights: number
  firstFightWins: number
  byClass: Scores
  /** Runs in which the job was taken. */
  byJob: Scores
  /** By `job/way`: runs whose deck leant to that way as act 3 started. */
  byWay: Scores
  /** Runs that reached the act, and that cleared it. */
  byAct: Scores
  byAscension: Scores
  deaths: { act: number; enemyIds: string[]; runs: number }[]
  picks: Popularity[]
  cards: Influence[]
  relics: Influence[]
  faults: { seed: number; fault: string }[]
}

/** Holdings are noted as this act starts. By the end, a long run would have everything, just for being long. */
const CENSUS_ACT = 3

interface Census {
  group: string
  way: string | undefined
  isWon: boolean
  cards: string[]
  relics: string[]
}

function addRun(score: Score, isWon: boolean): void {
  score.runs++
  score.wins += Number(isWon)
}

function count(scores: Scores, key: string | number, isWon: boolean): void {
  addRun((scores[key] ??= { runs: 0, wins: 0 }), isWon)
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

function wayOf({ job, deck }: ReadonlyHero): string | undefined {
  const counts = countBy(
    deck.flatMap((card) => cardOf(card).wayId ?? []),
    (wayId) => wayId,
  )
  const [wayId] = maxBy(Object.entries(counts), ([, cardCount]) => cardCount) ?? []
  return job && wayId ? `${job.jobId}/${wayId}` : undefined
}

/** Plays one run at each `step`, so that its caller can show progress. */
export class Simulation {
  readonly #settings: SimulationSettings
  readonly #censuses: Census[] = []
  readonly #deaths = new Map<string, SimulationReport['deaths'][number]>()
  readonly #picks = new Map<string, Popularity>()
  readonly #totals: Omit<SimulationReport, 'deaths' | 'picks' | 'cards' | 'relics'> = {
    runs: 0,
    wins: 0,
    fights: 0,
    firstFightWins: 0,
    byClass: {},
    byJob: {},
    byWay: {},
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
    const taken = new Set<Popularity>()
    let enemyIds: string[] = []
    const { run, fault } = playRun(plan, (event, state) => {
      this.#notePicks(event, state, taken)
      if (event.type === 'fight-started') {
        totals.fights++
        enemyIds = event.enemies.map(({ enemyId }) => enemyId)
      } else if (event.type === 'fight-won' && state.floor === 1) totals.firstFightWins++
      else if (event.type === 'act-started' && event.act === CENSUS_ACT) {
        for (const hero of partyOf(state)) {
          const { classId, job, deck, relicIds } = hero
          censuses.push({
            group: `${job?.jobId ?? classId} ${state.ascension}`,
            way: wayOf(hero),
            isWon: false,
            cards: deck.map(({ cardId }) => cardId),
            relics: [...relicIds],
          })
        }
      }
    })
    if (fault) totals.faults.push({ seed: plan.seed, fault })
    const isWon = run.stage === 'won'
    this.#censuses.push(...censuses.map((census) => ({ ...census, isWon })))
    for (const { way } of censuses) if (way) count(totals.byWay, way, isWon)
    for (const popularity of taken) addRun(popularity, isWon)
    this.#score(run, enemyIds)
  }

  report(): SimulationReport {
    const deaths = [...this.#deaths.values()].sort((left, right) => right.runs - left.runs)
    return {
      ...this.#totals,
      deaths,
      picks: [...this.#picks.values()].sort((left, right) => right.picks / right.offers - left.picks / left.offers),
      cards: influences(this.#censuses, 'cards'),
      relics: influences(this.#censuses, 'relics'),
    }
  }

  #notePicks(event: RunEvent, run: ReadonlyRun, taken: Set<Popularity>): void {
    if (event.type === 'prompt-opened') {
      for (const option of event.prompt.options) if (option.type === 'card') this.#popularityOf(option.cardId).offers++
    } else if (event.type === 'option-taken') {
      const option = heroAt(run, event.seat).prompts[0]?.options[event.index]
      if (option?.type !== 'card') return
      const popularity = this.#popularityOf(option.cardId)
      popularity.picks++
      taken.add(popularity)
    }
  }

  #popularityOf(id: string): Popularity {
    const popularity = this.#picks.get(id) ?? { id, offers: 0, picks: 0, runs: 0, wins: 0 }
    this.#picks.set(id, popularity)
    return popularity
  }

  /** The first hero's classes, then jobs, then ascensions come round in turn. Partners are of any class and job. */
  #plan(index: number): RunPlan {
    const { seed, classId: onlyClass, ascensions, partySize, ...rest } = this.#settings
    const classIds = onlyClass ? [onlyClass] : CLASS_IDS
    const lap = Math.floor(index / classIds.length)
    const random = seededRandom(mixSeed(seed, -index))
    const party = Array.from({ length: partySize }, (_, seat) => {
      const classId = (seat === 0 ? classIds[index % classIds.length] : pickOne(classIds, random)) ?? 'warrior'
      const jobs = [...content.jobs.values()].filter((job) => job.classId === classId)
      return { classId, jobId: (seat === 0 ? jobs[lap % jobs.length] : pickOne(jobs, random))?.id }
    })
    return { ...rest, seed: mixSeed(seed, index), party, ascension: ascensions[lap % ascensions.length] ?? 0 }
  }

  /** `enemyIds` are those with which its last fight began. */
  #score(run: ReadonlyRun, enemyIds: string[]): void {
    const totals = this.#totals
    const isWon = run.stage === 'won'
    addRun(totals, isWon)
    count(totals.byAscension, run.ascension, isWon)
    for (let act = 1; act <= run.act; act++) count(totals.byAct, act, isWon || act < run.act)
    for (const { classId, job } of partyOf(run)) {
      count(totals.byClass, classId, isWon)
      if (job) count(totals.byJob, job.jobId, isWon)
    }
    if (!run.fight) return
    const key = `${run.act} ${enemyIds.join()}`
    this.#deaths.set(key, { act: run.act, enemyIds, runs: (this.#deaths.get(key)?.runs ?? 0) + 1 })
  }
}
