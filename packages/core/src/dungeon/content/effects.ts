import { z } from 'zod'

export const STATUSES = [
  'strength',
  'dexterity',
  'weak',
  'vulnerable',
  'poison',
  'thorns',
  'burn',
  'chill',
  'regeneration',
  'aim',
  'mark',
  'snare',
  'taunt',
  'immunity',
  'plating',
  'evasion',
  'stun',
  'echo',
  'reserve',
] as const
export const statusSchema = z.enum(STATUSES)
export type StatusId = z.infer<typeof statusSchema>

export const cardKindSchema = z.enum(['attack', 'skill', 'power', 'status', 'curse'])
export type CardKind = z.infer<typeof cardKindSchema>

// Targets are seen from whoever acts, so an enemy's foes are the heroes.
// `chosen` is the foe that was aimed at, or that set off the trigger. For an enemy that aims at nobody, it is the whole party.
const FOES = ['chosen', 'all', 'random', 'weakest'] as const
// `friend` is a hero of the player's choice, and `neediest` the one with the smallest share of HP left.
const FRIENDS = ['self', 'allies', 'friend', 'neediest'] as const
const targetSchema = z.enum([...FOES, ...FRIENDS])
export type Target = z.infer<typeof targetSchema>

export function isFriendly(target: Target): boolean {
  return FRIENDS.some((friendly) => friendly === target)
}

const STATUSES_OF_TARGET = ['poison', 'burn', 'chill', 'weak', 'vulnerable', 'mark', 'snare'] as const
const COUNTS_OF_TARGET = [...STATUSES_OF_TARGET, 'debuffs'] as const
const CONDITIONS_OF_TARGET = [...STATUSES_OF_TARGET, 'attacking', 'slain', 'wounded', 'shielded'] as const
const ABOUT_TARGET = new Set<string>([...COUNTS_OF_TARGET, ...CONDITIONS_OF_TARGET])

/** What an amount can grow with. `x` is the energy that was paid for the card. */
export const countSchema = z.enum([
  ...COUNTS_OF_TARGET,
  'x',
  'own-block',
  'own-strength',
  'own-thorns',
  'own-regeneration',
  'own-aim',
  'missing-hp',
  'gold',
  'rounds',
  'cards-played',
  'cards-discarded',
  'cards-in-hand',
  'cards-exhausted',
  'cards-aloft',
  'cards-foreseen',
  'powers',
  'curses',
])
export type Count = z.infer<typeof countSchema>

const conditionSchema = z.enum([
  ...CONDITIONS_OF_TARGET,
  'bloodied',
  'first-card',
  'empty-hand',
  'no-attack',
  'has-discarded',
  'has-aloft',
  'alone',
  'untroubled',
])
export type Condition = z.infer<typeof conditionSchema>

export function isAboutTarget(countOrCondition: Count | Condition | undefined): boolean {
  return countOrCondition !== undefined && ABOUT_TARGET.has(countOrCondition)
}

const flag = z.boolean().default(false)
const amount = z.int().min(0)
const when = conditionSchema.optional()
/** `amount` more for each `every` of the count. */
const per = z.strictObject({ count: countSchema, amount: z.int().min(1), every: z.int().min(1).default(1) }).optional()
const atFoes = { target: z.enum(FOES).default('chosen'), when }
const atFriends = { target: z.enum(FRIENDS).default('self'), when }
const atAnyone = { target: targetSchema.default('chosen'), when }
const atSelf = { target: z.literal('self').default('self'), when }

export const pickActionSchema = z.enum(['take', 'top', 'exhaust', 'copy', 'upgrade', 'free'])
export const pickedPileSchema = z.enum(['hand', 'draw', 'discard', 'exhaust'])

const unitEffects = [
  /** With `times`, it hits once for each of that count. */
  z.strictObject({
    type: z.literal('attack'),
    amount,
    hits: z.int().min(1).default(1),
    times: countSchema.optional(),
    isPiercing: flag,
    per,
    ...atFoes,
  }),
  z.strictObject({ type: z.literal('damage'), amount, per, ...atFoes }),
  z.strictObject({ type: z.literal('block'), amount, per, ...atFriends }),
  z.strictObject({ type: z.literal('heal'), amount, per, ...atFriends }),
  z.strictObject({ type: z.literal('apply'), status: statusSchema, amount: z.int(), per, ...atAnyone }),
  z.strictObject({ type: z.literal('multiply'), status: statusSchema, amount, ...atAnyone }),
  z.strictObject({ type: z.literal('lose-hp'), amount, ...atSelf }),
] as const

const heroEffects = [
  z.strictObject({ type: z.literal('draw'), amount, per, ...atFriends }),
  z.strictObject({ type: z.literal('energy'), amount: z.int(), per, ...atFriends }),
  z.strictObject({ type: z.literal('gold'), amount, ...atSelf }),
  z.strictObject({ type: z.literal('revive'), amount, ...atSelf }),
  z.strictObject({
    type: z.literal('create'),
    cardId: z.string(),
    amount,
    pile: z.enum(['hand', 'draw', 'discard', 'aloft']).default('hand'),
    per,
    target: targetSchema.default('self'),
    when,
  }),
  /** Random cards of the hero's class, which cost nothing until they are played. */
  z.strictObject({ type: z.literal('conjure'), kind: cardKindSchema, amount, ...atSelf }),
  z.strictObject({ type: z.literal('discard'), amount, isRandom: flag, ...atSelf }),
  z.strictObject({ type: z.literal('foresee'), amount, ...atSelf }),
  z.strictObject({ type: z.literal('pick'), action: pickActionSchema, from: pickedPileSchema, amount, ...atSelf }),
  /** Until the card is played. */
  z.strictObject({ type: z.literal('discount'), amount, cards: z.enum(['this', 'hand', 'costliest']), ...atSelf }),
  /** Adds to this card's first number, for the fight or for the run. */
  z.strictObject({ type: z.literal('grow'), amount, isLasting: flag, ...atSelf }),
  z.strictObject({ type: z.literal('land'), ...atSelf }),
] as const

const enemyEffects = [
  z.strictObject({ type: z.literal('summon'), enemyId: z.string(), amount, isWounded: flag, ...atSelf }),
  z.strictObject({ type: z.literal('split'), enemyId: z.string(), ...atSelf }),
  z.strictObject({ type: z.literal('change'), enemyId: z.string(), ...atSelf }),
  z.strictObject({ type: z.literal('steal'), amount, ...atFoes }),
  z.strictObject({ type: z.literal('flee'), ...atSelf }),
  z.strictObject({ type: z.literal('perish'), ...atSelf }),
] as const

/** What happens in a fight. */
export const effectSchema = z.discriminatedUnion('type', [...unitEffects, ...heroEffects, ...enemyEffects])
export type Effect = z.infer<typeof effectSchema>
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>

/** Whether only an enemy can do it. */
export function isEnemyOnly({ type }: Effect): boolean {
  return enemyEffects.some(({ shape }) => shape.type.value === type)
}

/** Whether the player has cards to pick before it can go on. */
export function isQuestion(effect: Effect): effect is EffectOf<'discard' | 'foresee' | 'pick'> {
  return effect.type === 'foresee' || effect.type === 'pick' || (effect.type === 'discard' && !effect.isRandom)
}

/** What happens to a hero for the rest of the run. */
export const boonSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('gold'), amount: z.int() }),
  z.strictObject({ type: z.literal('max-hp'), amount: z.int() }),
  z.strictObject({ type: z.literal('hp'), amount: z.int() }),
  z.strictObject({ type: z.literal('card'), cardId: z.string() }),
  z.strictObject({ type: z.literal('rare-card') }),
  z.strictObject({ type: z.literal('card-choice'), pool: z.enum(['class', 'rare', 'classless']) }),
  /** Without an id, a random one. */
  z.strictObject({ type: z.literal('relic'), relicId: z.string().optional() }),
  z.strictObject({ type: z.literal('boss-relic') }),
  z.strictObject({ type: z.literal('potion') }),
  z.strictObject({ type: z.literal('upgrade-random'), amount }),
  z.strictObject({ type: z.literal('transform-basics'), amount }),
  z.strictObject({ type: z.literal('lift-curses') }),
  z.strictObject({ type: z.literal('pick'), action: z.enum(['upgrade', 'remove', 'copy', 'transform']) }),
  /** A later event can ask for it. */
  z.strictObject({ type: z.literal('remember'), memory: z.string() }),
])
export type Boon = z.infer<typeof boonSchema>
export type PickAction = Extract<Boon, { type: 'pick' }>['action']

/** These never fall between End turn and the next round, so chance may have a say in what they do. */
export const HOOKS_OF_OWN_TURN = [
  'fight-start',
  'turn-start',
  'hand-drawn',
  'card-played',
  'attack-played',
  'skill-played',
  'power-played',
  'card-discarded',
  'card-landed',
  'foreseen',
  'potion-used',
  'fight-won',
] as const

const hookSchema = z.enum([
  ...HOOKS_OF_OWN_TURN,
  'turn-end',
  'card-exhausted',
  'shuffled',
  'hp-lost',
  'healed',
  'block-gained',
  'block-broken',
  'attacked',
  'bloodied',
  'debuff-applied',
  'snare-sprung',
  'enemy-died',
  'died',
  'friend-died',
  'leader-died',
])
export type Hook = z.infer<typeof hookSchema>

/** An enemy's `…-played` hooks hear the heroes' cards. `every` and `isOnce` count within one fight. */
export const triggerSchema = z.strictObject({
  on: hookSchema,
  every: z.int().min(1).default(1),
  isOnce: flag,
  effects: z.array(effectSchema).min(1),
})
export type Trigger = z.infer<typeof triggerSchema>

/** A rule that is changed for as long as its relic, power, job, enemy or ascension is there. */
export const passiveSchema = z.strictObject({
  type: z.enum([
    'cost',
    'card-limit',
    'hand-size',
    'harm-cap',
    'shelter',
    'keep-block',
    'keep-hand',
    'keep-energy',
    'boost',
    'lasting',
    'free-attack-bonus',
    'landing-bonus',
    'rest-healing',
    'rest-removal',
    'no-upgrades',
    'no-potions',
    'no-gold',
    'reward-cards',
    'prices',
  ]),
  amount: z.int().default(1),
  /** For `cost`. */
  kind: cardKindSchema.optional(),
  /** For `boost` and `lasting`. */
  status: statusSchema.optional(),
})
export type Passive = z.infer<typeof passiveSchema>
