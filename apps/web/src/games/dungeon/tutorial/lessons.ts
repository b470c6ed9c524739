import {
  cardOf,
  checkCard,
  checkPotion,
  type Effect,
  enemyOf,
  livingEnemies,
  reachableNodes,
  type ReadonlyHero,
  type ReadonlyPrompt,
  type ReadonlyRun,
  type RunEvent,
} from '@playuniare/core/dungeon'

interface Lesson {
  /** The selector of what to point at, if the lesson can be taught now. */
  pointAt(run: ReadonlyRun, hero: ReadonlyHero): string | false | undefined
  /** It is learnt by the hero's own event, or by a press on something. */
  isLearntBy: ((event: RunEvent) => boolean) | { press: string }
}

const byEvent =
  (...types: RunEvent['type'][]) =>
  ({ type }: RunEvent): boolean =>
    types.includes(type)

/** A card that can be played now, and that has such an effect if one is named. */
function playable(run: ReadonlyRun, { piles, unit }: ReadonlyHero, type?: Effect['type']): string | undefined {
  const card = piles.hand.find(
    (held) =>
      !checkCard(run, unit, held.instanceId) && cardOf(held).effects.some((effect) => !type || effect.type === type),
  )
  return card && `[data-instance="${card.instanceId}"]`
}

function inRoom(kind: ReadonlyPrompt['kind']): Lesson {
  return {
    pointAt: (_, { prompts: [prompt] }) =>
      prompt?.kind === kind && prompt.options.length > 0 && '[data-take]:enabled, [data-offer]:enabled',
    isLearntBy: byEvent('prompt-closed'),
  }
}

function onMap(leastExits: number): Lesson {
  return {
    pointAt: (run, { prompts, vote }) =>
      !run.fight &&
      reachableNodes(run).length >= leastExits &&
      prompts.length === 0 &&
      vote === null &&
      '[data-state=reachable]',
    isLearntBy: byEvent('node-voted'),
  }
}

const hasAttacked = (event: RunEvent): boolean => event.type === 'card-played' && cardOf(event.card).kind === 'attack'

/** The coach teaches the first of these that is not yet learnt and can be taught. */
export const LESSONS = {
  map: onMap(1),
  attack: { pointAt: (run, hero) => playable(run, hero, 'attack'), isLearntBy: hasAttacked },
  intent: {
    pointAt: ({ fight, floor }) => !!fight && floor === 1 && '[data-intent]',
    isLearntBy: { press: '[data-enemy]' },
  },
  block: { pointAt: (run, hero) => playable(run, hero, 'block'), isLearntBy: byEvent('card-played') },
  energy: { pointAt: (run, hero) => playable(run, hero) && '[data-energy]', isLearntBy: byEvent('card-played') },
  endTurn: { pointAt: ({ fight }) => !!fight && '[data-finish]', isLearntBy: byEvent('turn-ended') },
  target: {
    pointAt: (run, hero) => livingEnemies(run).length > 1 && playable(run, hero, 'attack'),
    isLearntBy: hasAttacked,
  },
  potion: {
    pointAt(run, { potionIds, unit }) {
      const slot = potionIds.findIndex((_, index) => !checkPotion(run, unit, index))
      return slot !== -1 && `[data-potion-slot="${slot}"]`
    },
    isLearntBy: byEvent('potion-spent'),
  },
  rule: {
    pointAt: (run) => livingEnemies(run).some(({ enemyId }) => enemyOf(enemyId).rule) && '[data-enemy] [data-rule]',
    isLearntBy: { press: '[data-enemy]:has([data-rule])' },
  },
  fork: onMap(2),
  gift: inRoom('gift'),
  reward: inRoom('reward'),
  job: inRoom('job'),
  event: inRoom('event'),
  chest: inRoom('chest'),
  shop: inRoom('shop'),
  rest: inRoom('rest'),
} satisfies Record<string, Lesson>

export type LessonId = keyof typeof LESSONS

export function isLessonId(id: string): id is LessonId {
  return id in LESSONS
}
