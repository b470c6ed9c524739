import { isAboutTarget } from '../combat/amounts'
import { cardOf, statusOf } from '../content/content'
import type { Boon, Condition, Count, Effect, Target } from '../content/effects'
import { isFilter, type Wording } from './wording'

const COUNTS: Record<Count, string> = {
  'own-block': 'Block you have',
  'own-strength': 'Strength you have',
  'own-thorns': 'Thorns you have',
  'own-regeneration': 'Regeneration you have',
  'cards-played': 'card played before it this turn',
  'cards-discarded': 'card discarded this turn',
  'cards-in-hand': 'card in your hand',
  'cards-exhausted': 'card exhausted this fight',
  poison: 'Poison on the target',
  burn: 'Burn on the target',
  chill: 'Chill on the target',
  weak: 'Weak on the target',
  vulnerable: 'Vulnerable on the target',
}

const CONDITIONS: Record<Condition, string> = {
  weak: 'the target is Weak',
  vulnerable: 'the target is Vulnerable',
  poison: 'the target has Poison',
  burn: 'the target has Burn',
  chill: 'the target has Chill',
  attacking: 'the target intends to attack',
  slain: 'this kills',
  bloodied: 'you are at half HP or less',
  'first-card': 'this is your first card this turn',
  'has-discarded': 'you have discarded this turn',
}

const TARGETS: Record<Target, string> = {
  chosen: '',
  self: '',
  all: ' to all enemies',
  random: ' to a random enemy',
  allies: ' to the whole party',
}
const PILES = { hand: 'hand', draw: 'draw pile', discard: 'discard pile' }
const PICKS = {
  upgrade: 'Upgrade a card',
  remove: 'Remove a card',
  copy: 'Copy a card',
  transform: 'Turn a card into a random one',
}

const OCCASIONS: Record<Parameters<Wording['occasion']>[0], string> = {
  'fight-start': 'At the start of each fight',
  'turn-start': 'At the start of your turn',
  'turn-end': 'At the end of your turn',
  'attack-played': 'Whenever you play an attack',
  'skill-played': 'Whenever you play a skill',
  'power-played': 'Whenever you play a power',
  'card-discarded': 'Whenever an effect discards a card',
  'card-exhausted': 'Whenever a card is exhausted',
  'hp-lost': 'Whenever you lose HP in a fight',
  healed: 'Whenever you are healed in a fight, even at full HP',
  'enemy-died': 'Whenever an enemy dies',
  'fight-won': 'After each fight',
  held: 'If this is in your hand at the end of your turn',
  pickup: 'When you take this',
  rest: 'At each campfire',
}

const cards = (count: number, kind = ''): string => (count === 1 ? `a ${kind}card` : `${count} ${kind}cards`)
const nameOf = (cardId: string): string => cardOf({ cardId, isUpgraded: false }).name.en
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1)
const listed = (items: string[]): string =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ')
const gainOrLose = (amount: number, what: string): string =>
  `${amount < 0 ? 'lose' : 'gain'} ${Math.abs(amount)} ${what}`

function whom(effect: Extract<Effect, { target: Target }>): string {
  if (isFilter(effect) && effect.when)
    return ` to each enemy that ${CONDITIONS[effect.when].replace('the target ', '')}`
  return effect.target === 'all' && 'per' in effect && isAboutTarget(effect.per?.count)
    ? ' to each enemy'
    : TARGETS[effect.target]
}

function aimedPhrase(effect: Extract<Effect, { target: Target }>, isEnemy: boolean): string {
  const { target } = effect
  const to = isEnemy ? (target === 'allies' ? TARGETS.all : '') : whom(effect)
  if (effect.type === 'multiply') {
    const status = `${target === 'self' ? 'your' : target === 'all' ? 'every enemy’s' : 'the target’s'} ${statusOf(effect.status).name.en}`
    return effect.amount === 0 ? `remove ${status}` : `multiply ${status} by ${effect.amount}`
  }
  const { per } = effect
  const amount = per && effect.amount === 0 ? per.amount : effect.amount
  const growth = !per
    ? ''
    : `${effect.amount === 0 ? '' : `, plus ${per.amount}`} for each ${to ? COUNTS[per.count].replace('the target', 'it') : COUNTS[per.count]}`
  switch (effect.type) {
    case 'attack':
      return `attack${to.replace(' to', '')} for ${amount}${effect.hits > 1 ? ` × ${effect.hits}` : ''}${growth}${effect.isPiercing ? ', Piercing' : ''}`
    case 'damage':
      return `deal ${amount} damage${to}${growth}`
    case 'block':
      return `${target === 'self' ? 'gain' : 'give'} ${amount} Block${to}${growth}`
    case 'heal':
      return `${target === 'self' ? 'heal' : 'restore'} ${amount} HP${to}${growth}`
    case 'apply': {
      const status = statusOf(effect.status).name.en
      if (target !== 'self' && amount < 0) return `drain ${-amount} ${status}${to.replace(' to', ' from')}`
      return target === 'self'
        ? gainOrLose(amount, status) + growth
        : `${target === 'allies' ? 'give' : 'apply'} ${amount} ${status}${to}${growth}`
    }
  }
}

function phrase(effect: Effect, isEnemy: boolean): string {
  switch (effect.type) {
    case 'lose-hp':
      return `lose ${effect.amount} HP`
    case 'draw':
      return `draw ${cards(effect.amount)}`
    case 'energy':
      return gainOrLose(effect.amount, 'Energy')
    case 'discard':
      return `discard ${cards(effect.amount, effect.isRandom ? 'random ' : '')}`
    case 'create':
      return `add ${cards(effect.amount, `${nameOf(effect.cardId)} `)} to your ${PILES[effect.pile]}`
    default:
      return aimedPhrase(effect, isEnemy)
  }
}

function boonPhrase(boon: Boon): string {
  switch (boon.type) {
    case 'gold':
      return gainOrLose(boon.amount, 'gold')
    case 'max-hp':
      return gainOrLose(boon.amount, 'max HP')
    case 'hp':
      return `${boon.amount < 0 ? 'lose' : 'heal'} ${Math.abs(boon.amount)} HP`
    case 'card':
      return `add ${cardOf({ ...boon, isUpgraded: false }).kind === 'curse' ? 'the curse ' : ''}${nameOf(boon.cardId)} to your deck`
    case 'rare-card':
      return 'gain a random rare card'
    case 'relic':
    case 'potion':
      return `gain a random ${boon.type}`
    case 'upgrade-random':
      return `upgrade ${cards(boon.amount, 'random ')}`
    case 'pick':
      return PICKS[boon.action]
  }
}

export const english: Wording = {
  effect: (effect, isEnemy) =>
    capitalised(
      `${effect.when && !isFilter(effect) ? `if ${CONDITIONS[effect.when]}, ` : ''}${phrase(effect, isEnemy)}.`,
    ),
  boon: (boon) => `${capitalised(boonPhrase(boon))}.`,
  occasion: (when, sentences) =>
    `${OCCASIONS[when]}, ${listed(sentences.map((sentence) => uncapitalised(sentence).slice(0, -1)))}.`,
  keywords: {
    exhaust: { name: 'Exhaust', text: 'Once played, it is gone for the rest of the fight.' },
    retain: { name: 'Retain', text: 'It stays in your hand when your turn ends.' },
    'play-on-discard': {
      name: 'Misdirect',
      text: 'When an effect discards it, it plays itself for free. Ending your turn does not count.',
    },
    unplayable: { name: 'Unplayable', text: 'It only takes up room in your hand.' },
    piercing: { name: 'Piercing', text: 'It ignores Block.' },
    block: { name: 'Block', text: 'It stops that much damage, until your next turn.' },
    power: { name: 'Power', text: 'It lasts for the rest of the fight.' },
  },
  price: (gold) => `Pay ${gold} gold.`,
  nothing: 'Nothing happens.',
  hardships: {
    enemyHp: 'Enemy HP',
    enemyDamage: 'Enemy attacks',
    eliteHp: 'Elite HP',
    bossHp: 'Boss HP',
    heroHp: 'Starting HP',
    gold: 'Gold from fights and chests',
  },
}
