import { type Random, seededRandom } from '../../engine/random'
import { newMatch } from '../../protocol/match'
import { decideRuling } from '../decide-ruling'
import { enter } from '../entries'
import { checkNextRound, pairNextRound } from '../rounds'
import type { Ruling } from '../rulings'
import { isBracketRound } from '../schedule'
import { type Settings, settingsSchema } from '../settings'
import { isBye, newTournament, openMatches, type PairedMatch, type Tournament } from '../tournament'

/** A tournament of players `p1`, `p2`… that does for itself what the server and its rooms would. */
export class TestTournament {
  state: Tournament
  readonly random: Random
  #roomCount = 0

  constructor(playerCount: number, settings: Partial<Settings> = {}, seed = 1) {
    this.random = seededRandom(seed)
    const parsed = settingsSchema.parse({ name: 'Friday', game: 'tally', format: 'swiss', ...settings })
    this.state = newTournament(parsed, 'organiser')
    for (let number = 1; number <= playerCount; number++) this.enter(`p${number}`)
  }

  get latest() {
    return this.state.rounds.at(-1)!
  }

  /** Returns the refusal, if there is one; so do `rule` and `pair`. */
  enter(playerId: string) {
    return this.take(enter(this.state, playerId, { now: 0, random: this.random }))
  }

  rule(ruling: Ruling) {
    return this.take(decideRuling(this.state, ruling, 0))
  }

  pair(round = this.state.rounds.length + 1) {
    const refusal = checkNextRound(this.state, round)
    return this.take(
      refusal ?? { ...this.state, rounds: [...this.state.rounds, pairNextRound(this.state, this.random)] },
    )
  }

  /** Plays a round that the test spells out: `'p1>p2'` is a win, `'p1=p2'` a draw and `'p1'` a bye. */
  stage(...results: string[]) {
    const matches = results.map((result, at) => ({
      table: at + 1,
      playerIds: result.split(/[>=]/),
      code: null,
      verdict: null,
    }))
    this.take({ ...this.state, rounds: [...this.state.rounds, matches] })
    results.forEach((result, at) => /[>=]/.test(result) && this.finish(matches[at]!, result.includes('>') ? 0 : null))
    return this
  }

  /** As its room would. */
  finish({ code }: PairedMatch, winner: 0 | 1 | null) {
    Object.assign(this.state.reports[code!]!.match, { gameCount: 1, result: { winner, reason: 'games' } })
  }

  finishRound(winnerOf: (match: PairedMatch) => 0 | 1 | null = () => 0) {
    for (const match of openMatches(this.state)) this.finish(match, winnerOf(match))
  }

  take(outcome: Tournament | string) {
    if (typeof outcome === 'string') return outcome
    const { rounds, settings, reports } = (this.state = outcome)
    for (const match of rounds.at(-1) ?? []) {
      if (match.code !== null || isBye(match)) continue
      match.code = `room-${++this.#roomCount}`
      const needsWinner = isBracketRound(outcome, rounds.length)
      reports[match.code] = { match: newMatch(settings, needsWinner), isPlaying: false, isClosed: false }
    }
  }
}
