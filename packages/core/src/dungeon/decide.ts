import type { Decision } from '../engine/game'
import type { Refusal } from '../protocol/refusal'
import { dropPotion, endTurn, pickCards, playFromHand, usePotion } from './combat/moves'
import type { CommandOf, RunCommand } from './commands'
import type { RunEvent } from './events'
import { advance, vote } from './journey'
import { beginPlay, type Play } from './play'
import { refuseAs } from './refusals'
import { chooseOption, skipPrompt } from './rooms/options'
import { entrantSchema, type ReadonlyHero, type ReadonlyRun } from './run'

const progressSchema = entrantSchema.omit({ classId: true }).default({ unlockIds: [], maxAscension: 0 })

function chooseClass(
  run: ReadonlyRun,
  { classId }: CommandOf<'class-chosen'>,
  { seat, resource, emit }: Decision<RunEvent>,
): Refusal | undefined {
  if (run.stage !== 'lobby') return refuseAs('already-started')
  emit({ type: 'class-chosen', seat, entrant: { classId, ...progressSchema.parse(resource) } })
}

function decideForHero(
  play: Play,
  hero: ReadonlyHero,
  command: Exclude<RunCommand, { type: 'class-chosen' }>,
): Refusal | undefined {
  switch (command.type) {
    case 'card-played':
      return playFromHand(play, hero, command)
    case 'turn-ended':
      return endTurn(play, hero, command)
    case 'cards-discarded':
    case 'cards-picked':
      return pickCards(play, hero, command)
    case 'potion-used':
      return usePotion(play, hero, command)
    case 'potion-dropped':
      return dropPotion(play, hero, command)
    case 'node-chosen':
      return vote(play, hero, command)
    case 'option-chosen':
      return chooseOption(play, hero, command)
    case 'prompt-skipped':
      return skipPrompt(play, hero, command)
    case 'patience-set':
      if (command.isPatient === play.run.isPatient) return refuseAs('too-late')
      return void play.emit({ type: 'patience-set', seat: hero.unit, isPatient: command.isPatient })
  }
}

export function decide(run: ReadonlyRun, command: RunCommand, decision: Decision<RunEvent>): Refusal | undefined {
  if (command.type === 'class-chosen') return chooseClass(run, command, decision)
  const hero = run.heroes[decision.seat]
  if (!hero) return refuseAs('not-started')
  const play = beginPlay(run, decision.emit)
  const refusal = decideForHero(play, hero, command)
  if (!refusal) advance(play)
  return refusal
}
