import { type Effect, statusOf, type StatusId } from '@playuniare/core/dungeon'
import icons from './icons.json'

/** An icon with a number, which stands for a sentence where there is no room for one. */
export interface Sign {
  icon: string
  look: string
  text: string | number
}

export const attackSign = (text: Sign['text']): Sign => ({ icon: icons.attack, look: 'text-danger', text })
export const blockSign = (text: Sign['text']): Sign => ({ icon: icons.block, look: 'text-seat-0', text })

export function statusSign(status: StatusId, text: Sign['text']): Sign {
  const { icon, isDebuff } = statusOf(status)
  return { icon, look: isDebuff ? 'text-seat-1' : 'text-success', text }
}

function signOf(effect: Effect): Sign | undefined {
  if (!('amount' in effect)) return undefined
  // An amount that grows with something is at least this much.
  const text = 'per' in effect && effect.per ? `${effect.amount}+` : effect.amount
  switch (effect.type) {
    case 'attack':
      return attackSign(effect.times ? `${text}×?` : effect.hits > 1 ? `${text}×${effect.hits}` : text)
    case 'damage':
      return attackSign(text)
    case 'block':
      return blockSign(text)
    case 'apply':
      return statusSign(effect.status, text)
    case 'heal':
      return { icon: icons.hp, look: 'text-success', text }
    case 'lose-hp':
      return { icon: icons.harm, look: 'text-danger', text: `−${text}` }
    case 'draw':
      return { icon: icons.draw, look: 'text-ink-muted', text }
    case 'energy':
      return { icon: icons.energy, look: 'text-accent', text }
  }
}

/** What is sure to happen; an effect with a condition is left to the text. */
export function signsOf(effects: readonly Effect[]): Sign[] {
  return effects.flatMap((effect) => (!effect.when && signOf(effect)) || [])
}
