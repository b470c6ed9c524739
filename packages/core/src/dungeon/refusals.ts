import { type Refusal, type RefusalCode, refuse } from '../protocol/refusal'

const REASONS = {
  'no-class': ['not-allowed', 'Choose a class first'],
  'ascension-locked': ['not-allowed', 'Nobody in the party has unlocked that ascension'],
  'not-started': ['not-allowed', 'The run has not started'],
  'already-started': ['outdated', 'The run has already started'],
  'too-late': ['outdated', 'That moment has passed'],
  'not-in-fight': ['not-allowed', 'That can only be done in a fight'],
  fallen: ['not-allowed', 'You have fallen, and return if the party wins'],
  'turn-ended': ['not-allowed', 'You have ended your turn'],
  'discard-first': ['not-allowed', 'Choose what to discard first'],
  'pick-first': ['not-allowed', 'Pick your cards first'],
  'not-in-hand': ['not-found', 'That card is not in your hand'],
  unplayable: ['not-allowed', 'That card cannot be played'],
  'no-energy': ['not-allowed', 'Not enough energy'],
  'card-limit': ['not-allowed', 'You may play no more cards this turn'],
  'no-target': ['not-allowed', 'Choose a living target'],
  'no-potions': ['not-allowed', 'A relic of yours forbids potions'],
  'no-potion': ['not-found', 'That potion slot is empty'],
  'wrong-discards': ['not-allowed', 'Name as many different cards of your hand as were asked for'],
  'wrong-picks': ['not-allowed', 'Name as many different cards of that pile as were asked for'],
  'out-of-reach': ['not-allowed', 'No path leads to that room from here'],
  'prompt-open': ['not-allowed', 'Finish this room first'],
  'no-prompt': ['outdated', 'That choice has already been made'],
  'no-option': ['not-found', 'There is no such option'],
  'sold-out': ['outdated', 'That has already been taken'],
  'no-gold': ['not-allowed', 'Not enough gold'],
  'no-hp': ['not-allowed', 'You might not survive that'],
  'slots-full': ['not-allowed', 'Every potion slot is full'],
  'no-card': ['not-allowed', 'That needs a fitting card of your deck'],
  'must-choose': ['not-allowed', 'This choice cannot be skipped'],
} satisfies Record<string, [RefusalCode, string]>

export type RefusalReason = keyof typeof REASONS

export function refuseAs(reason: RefusalReason): Refusal {
  const [code, message] = REASONS[reason]
  return refuse(code, message, reason)
}
