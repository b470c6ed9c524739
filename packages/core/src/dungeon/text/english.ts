import { lowerFirst, upperFirst } from 'es-toolkit'
import { cardOf, enemyOf, relicOf, statusOf } from '../content/content'
import { type Boon, type Effect, type EffectOf, isAboutTarget, isFriendly, type Passive } from '../content/effects'
import type { GrowingEffect } from '../combat/amounts'
import { CONDITIONS, COUNTS, ENEMY_HAPPENINGS, HAPPENINGS, KEYWORDS, OPENINGS } from './english-terms'
import { isFilter, type Occasion, type Voice, type Wording } from './wording'

const PILES = { hand: 'hand', draw: 'draw pile', discard: 'discard pile', exhaust: 'exhausted cards' }
const DECK_PICKS = {
  upgrade: 'Upgrade a card',
  remove: 'Remove a card',
  copy: 'Copy a card',
  transform: 'Turn a card into a random one',
}
const POOLS = { class: 'cards', rare: 'rare cards', classless: 'cards of no class' }
const TURN_MOMENTS: Partial<Record<Occasion, string>> = {
  'turn-start': 'start',
  'hand-drawn': 'start',
  'turn-end': 'end',
}
const TIERS = { normal: 'Ordinary enemies', elite: 'Elites', boss: 'Bosses' }

const some = (count: number, noun: string): string =>
  count === 1 ? `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}` : `${count} ${noun}s`
const nameOf = (cardId: string): string => cardOf({ cardId, isUpgraded: false }).name.en
const listed = (items: string[]): string =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ')
const gainOrLose = (amount: number, what: string): string =>
  `${amount < 0 ? 'lose' : 'gain'} ${Math.abs(amount)} ${what}`
const moreOrLess = (amount: number, less = 'less'): string => `${Math.abs(amount)} ${amount < 0 ? less : 'more'}`
const moreOrFewerCards = (amount: number): string =>
  `${moreOrLess(amount, 'fewer')} ${Math.abs(amount) === 1 ? 'card' : 'cards'}`
const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`

const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' })
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
const ordinal = (count: number): string => count + (ORDINAL_ENDINGS[ordinalRules.select(count)] ?? 'th')

/** Who the effect falls on; nothing, where that goes without saying. */
function whom(effect: Effect, { isEnemy, isReply }: Voice): string {
  const { target, when } = effect
  if (target === 'self') return ''
  if (target === 'chosen') return isReply ? (isEnemy ? 'that hero' : 'that enemy') : ''
  if (isEnemy) return isFriendly(target) ? (target === 'allies' ? 'all enemies' : 'the most hurt enemy') : 'every hero'
  if (isFilter(effect) && when) return `each enemy that ${CONDITIONS[when].replace('the target ', '')}`
  if (target === 'all') return 'per' in effect && isAboutTarget(effect.per?.count) ? 'each enemy' : 'all enemies'
  const others = { random: 'a random enemy', weakest: 'the weakest enemy', friend: isReply ? 'that hero' : 'any hero' }
  return { ...others, allies: 'the whole party', neediest: 'the most hurt hero' }[target]
}

/** The number, and the words that follow its noun if it grows. X is said in the number. */
function measure({ amount, per }: GrowingEffect, hasWhom: boolean): [string, string] {
  if (!per) return [`${amount}`, '']
  if (per.count === 'x') return [`${per.amount > 1 ? per.amount : ''}X${amount > 0 ? `+${amount}` : ''}`, '']
  const thing = hasWhom ? COUNTS[per.count].replace('the target', 'it') : COUNTS[per.count]
  const each = per.every > 1 ? `every ${per.every} ${thing.replace(/^card/, 'cards')}` : `each ${thing}`
  return amount === 0 ? [`${per.amount}`, ` for ${each}`] : [`${amount}`, `, plus ${per.amount} for ${each}`]
}

function growingPhrase(effect: GrowingEffect, voice: Voice): string {
  const who = whom(effect, voice)
  const [amount, growth] = measure(effect, who !== '' && !isFriendly(effect.target))
  const cards = (kind: string): string => (amount === '1' ? some(1, `${kind}card`) : `${amount} ${kind}cards`)
  const to = who && ` to ${who}`
  const get = (what: string): string => `${who ? `give ${who}` : 'gain'} ${amount} ${what}${growth}`
  switch (effect.type) {
    case 'attack': {
      const hits = effect.times === 'x' ? ' × X' : effect.hits > 1 ? ` × ${effect.hits}` : ''
      const times = effect.times && effect.times !== 'x' ? `, once for each ${COUNTS[effect.times]}` : ''
      return `attack${who && ` ${who}`} for ${amount}${hits}${growth}${times}${effect.isPiercing ? ', Piercing' : ''}`
    }
    case 'damage':
      return `deal ${amount} damage${to}${growth}`
    case 'block':
      return get('Block')
    case 'heal':
      return `heal ${who && `${who} for `}${amount} HP${growth}`
    case 'draw':
      return `${who && `let ${who} `}draw ${cards('')}${growth}`
    case 'energy':
      return effect.amount < 0 ? gainOrLose(effect.amount, 'Energy') : get('Energy')
    case 'create': {
      const made = cards(`${nameOf(effect.cardId)} `)
      if (effect.pile === 'aloft') return `loft ${made}${growth}`
      return `add ${made} to ${who ? `${who}’s` : 'your'} ${PILES[effect.pile]}${growth}`
    }
    case 'apply': {
      const status = statusOf(effect.status).name.en
      if (effect.amount >= 0) return isFriendly(effect.target) ? get(status) : `apply ${amount} ${status}${to}${growth}`
      if (effect.target === 'self') return gainOrLose(effect.amount, status)
      return `drain ${-effect.amount} ${status}${who && ` from ${who}`}`
    }
  }
}

function pickPhrase({ action, from, amount }: EffectOf<'pick'>): string {
  const cards = `${some(amount, 'card')} ${action === 'take' || from !== 'hand' ? 'from' : 'in'} your ${PILES[from]}`
  const phrases = {
    take: `take ${cards} into your hand`,
    top: `put ${cards} on top of ${from === 'draw' ? 'it' : 'your draw pile'}`,
    exhaust: `exhaust ${cards}`,
    copy: `copy ${cards} for this fight`,
    upgrade: `upgrade ${cards} for this fight`,
    free: `make ${cards} cost 0 until played`,
  }
  return phrases[action]
}

function phrase(effect: Effect, voice: Voice): string {
  switch (effect.type) {
    case 'multiply': {
      const owner = effect.target === 'all' ? 'every enemy' : whom(effect, voice) || 'the target'
      const whose = effect.target === 'self' ? (voice.isEnemy ? 'its' : 'your') : `${owner}’s`
      const status = `${whose} ${statusOf(effect.status).name.en}`
      return effect.amount === 0 ? `remove ${status}` : `multiply ${status} by ${effect.amount}`
    }
    case 'lose-hp':
      return `lose ${effect.amount} HP`
    case 'gold':
      return gainOrLose(effect.amount, 'gold')
    case 'revive':
      return `revive fallen heroes with ${effect.amount} HP`
    case 'conjure':
      return `add ${some(effect.amount, `random ${effect.kind}`)} to your hand, free to play once`
    case 'discard':
      return `discard ${some(effect.amount, effect.isRandom ? 'random card' : 'card')}`
    case 'foresee':
      return `Foresee ${effect.amount}`
    case 'pick':
      return pickPhrase(effect)
    case 'discount': {
      const cards = { this: 'this', hand: 'each card in your hand', costliest: 'your costliest card' }[effect.cards]
      return `make ${cards} cost ${effect.amount} less until played`
    }
    case 'grow':
      return `raise this card’s first number by ${effect.amount} for the ${effect.isLasting ? 'whole run' : 'fight'}`
    case 'land':
      return 'land your lofted cards now'
    case 'summon': {
      const { en } = enemyOf(effect.enemyId).name
      return effect.isWounded ? `bring back ${en} with 25% of its HP` : `summon ${some(effect.amount, en)}`
    }
    case 'split':
      return `split into ${some(2, enemyOf(effect.enemyId).name.en)}, each with the HP that it had left`
    case 'change':
      return `become ${enemyOf(effect.enemyId).name.en}`
    case 'steal':
      return `steal ${effect.amount} gold (returned if it is slain)`
    case 'flee':
      return 'flee'
    case 'perish':
      return 'die'
    default:
      return growingPhrase(effect, voice)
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
    case 'card-choice':
      return `choose one of 3 ${POOLS[boon.pool]}`
    case 'relic':
      return boon.relicId ? `gain the relic ${relicOf(boon.relicId).name.en}` : 'gain a random relic'
    case 'boss-relic':
      return 'gain a random boss relic'
    case 'potion':
      return 'gain a random potion'
    case 'upgrade-random':
      return `upgrade ${some(boon.amount, 'random card')}`
    case 'transform-basics':
      return `turn ${some(boon.amount, 'basic card')} into random ones`
    case 'lift-curses':
      return 'remove every curse from your deck'
    case 'pick':
      return DECK_PICKS[boon.action]
    case 'remember':
      return 'this will be remembered'
  }
}

function passivePhrase({ type, amount, kind, status }: Passive, isEnemy: boolean): string {
  const name = status ? statusOf(status).name.en : ''
  const phrases: Record<Passive['type'], string> = {
    cost: `your ${kind}s cost ${moreOrLess(amount)}`,
    'card-limit': `you can play only ${amount} cards a turn`,
    'hand-size': `you draw ${moreOrFewerCards(amount)} each turn`,
    'harm-cap': `no hit costs ${isEnemy ? 'it' : 'you'} more than ${amount} HP`,
    shelter: 'while it lives, attacks on the other enemies deal half',
    'keep-block': `${isEnemy ? 'it keeps' : 'you keep'} up to ${amount} Block from turn to turn`,
    'keep-hand': 'you keep your hand when your turn ends',
    'keep-energy': `you keep up to ${amount} Energy from turn to turn`,
    boost: `whenever you ${status && statusOf(status).isDebuff ? 'apply' : 'gain'} ${name}, add ${amount} more`,
    lasting: status === 'poison' ? 'Poison on enemies never drops' : `${name} on enemies drops by 25%, not by half`,
    'free-attack-bonus': `attacks that cost 0 deal ${amount} more with each hit`,
    'landing-bonus': `landing attacks deal ${amount} more with each hit`,
    'rest-healing':
      amount <= -100
        ? 'campfires no longer heal you'
        : `campfires heal ${amount < 0 ? 'less' : 'more'}, by ${Math.abs(amount)}% of your max HP`,
    'rest-removal': 'at a campfire you may remove a card instead',
    'no-upgrades': 'you can no longer upgrade at campfires',
    'no-potions': 'you can no longer use potions',
    'no-gold': 'fights no longer pay gold',
    'reward-cards': `fights offer ${moreOrFewerCards(amount)}`,
    prices: `shop prices ${signed(amount)}%`,
  }
  return phrases[type]
}

const sentence = (words: string): string => `${upperFirst(words)}.`
const clause = (text: string): string => (/^Foresee/.test(text) ? text : lowerFirst(text)).slice(0, -1)

export const english: Wording = {
  effect(effect, voice) {
    const said = phrase(effect, voice)
    const told = voice.isEnemy ? said.replace(/^\w+/, (verb) => `${verb.replace(/y$/, 'ie')}s`) : said
    if (!effect.when || isFilter(effect)) return sentence(told)
    return sentence(voice.isEnemy ? `${told} if ${CONDITIONS[effect.when]}` : `if ${CONDITIONS[effect.when]}, ${told}`)
  },
  boon: (boon) => sentence(boonPhrase(boon)),
  passive: (passive, isEnemy) => sentence(passivePhrase(passive, isEnemy)),
  occasion(when, sentences, { every, isOnce, isEnemy }) {
    if (when === 'landing') return `Loft: ${sentences.join(' ')}`
    const happenings: Partial<Record<string, string>> = { ...HAPPENINGS, ...(isEnemy && ENEMY_HAPPENINGS) }
    const count = every > 1 ? `${isOnce ? 'The' : 'Every'} ${ordinal(every)} time` : isOnce && 'The first time'
    const usual = isEnemy && when === 'turn-end' ? 'At the end of its turn' : OPENINGS[when]
    const turns = TURN_MOMENTS[when]
    const counted =
      turns && every > 1
        ? `At the ${turns} of ${isOnce ? 'the' : 'every'} ${ordinal(every)} turn`
        : `${count || 'Whenever'} ${happenings[when]}`
    const opening = (!count && usual) || counted
    return `${opening}${isOnce && !isEnemy ? ' in a fight' : ''}, ${isEnemy ? 'it ' : ''}${listed(sentences.map(clause))}.`
  },
  cheaper: (count) => `Costs 1 less for each ${COUNTS[count]}.`,
  hardship: (kind, amount) =>
    ({
      enemyHp: `Enemy HP ${signed(amount)}%.`,
      enemyDamage: `Enemy attacks ${signed(amount)}%.`,
      gold: `Gold from fights and chests ${signed(amount)}%.`,
      actHealing: `Between acts you heal only ${100 + amount}% of what you are missing.`,
      furyRound: `Enemies grow furious ${-amount} rounds sooner.`,
      potionSlots: `You have ${moreOrLess(amount, 'fewer')} potion slot.`,
      escorts: 'Elites come with an escort.',
    })[kind],
  enemiesStartWith: (tier, statuses) =>
    `${TIERS[tier]} start with ${listed(statuses.map(({ name, amount }) => `${amount} ${name}`))}.`,
  keywords: KEYWORDS,
  price: (gold) => `Pay ${gold} gold.`,
  nothing: 'Nothing happens.',
}
