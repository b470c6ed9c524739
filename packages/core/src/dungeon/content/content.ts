import acts from './data/acts.json'
import archerCards from './data/archer-cards.json'
import ascensions from './data/ascensions.json'
import classes from './data/classes.json'
import enemies from './data/enemies.json'
import gifts from './data/gifts.json'
import jobs from './data/jobs.json'
import mageCards from './data/mage-cards.json'
import potions from './data/potions.json'
import relics from './data/relics.json'
import rogueCards from './data/rogue-cards.json'
import sharedCards from './data/shared-cards.json'
import statuses from './data/statuses.json'
import stories from './data/stories.json'
import tutorialMap from './data/tutorial-map.json'
import unlocks from './data/unlocks.json'
import warriorCards from './data/warrior-cards.json'
import { readContent } from './read-content'
import * as schemas from './schemas'

const cards = [...sharedCards, ...warriorCards, ...rogueCards, ...mageCards, ...archerCards]

/** Everything by id, in the order of its file. */
export const content = {
  cards: readContent('card', schemas.cardSchema, cards),
  upgradedCards: readContent('card', schemas.cardSchema, cards, 1),
  jobs: readContent('job', schemas.jobSchema, jobs),
  classes: readContent('class', schemas.classSchema, classes),
  relics: readContent('relic', schemas.relicSchema, relics),
  potions: readContent('potion', schemas.potionSchema, potions),
  enemies: readContent('enemy', schemas.enemySchema, enemies),
  stories: readContent('story', schemas.storySchema, stories),
  gifts: readContent('gift', schemas.giftSchema, gifts),
  statuses: readContent('status', schemas.statusDefinitionSchema, statuses),
  unlocks: readContent('unlock', schemas.unlockSchema, unlocks),
  acts: [...readContent('act', schemas.actSchema, acts).values()],
  ascensions: [...readContent('ascension', schemas.ascensionSchema, ascensions).values()],
  tutorialMap: schemas.mapSchema.parse(tutorialMap),
}
export type Content = typeof content

function found<Entry>(entry: Entry | undefined, id: string | number): Entry {
  if (entry === undefined) throw new Error(`The dungeon has no "${id}"`)
  return entry
}

export interface CardName {
  readonly cardId: string
  readonly isUpgraded: boolean
  /** How much its first number has grown. */
  readonly bonus?: number
}

export interface JobName {
  readonly jobId: string
  readonly isAdvanced: boolean
}

export function cardOf({ cardId, isUpgraded, bonus }: CardName): schemas.CardDefinition {
  const card = found((isUpgraded ? content.upgradedCards : content.cards).get(cardId), cardId)
  if (!bonus) return card
  const [first, ...rest] = card.effects
  return first && 'amount' in first ? { ...card, effects: [{ ...first, amount: first.amount + bonus }, ...rest] } : card
}

const thirdJobs = new Map(
  [...content.jobs].map(([id, { triggers, passives, ...job }]) => [
    id,
    {
      ...job,
      ...job.third,
      triggers: [...triggers, ...job.third.triggers],
      passives: [...passives, ...job.third.passives],
    },
  ]),
)

/** A third job has its own name, icon and card, and the rules of both. */
export const jobOf = ({ jobId, isAdvanced }: JobName): schemas.JobDefinition =>
  found((isAdvanced ? thirdJobs : content.jobs).get(jobId), jobId)
export const giftOf = (id: string): schemas.GiftDefinition => found(content.gifts.get(id), id)
export const classOf = (id: string): schemas.ClassDefinition => found(content.classes.get(id), id)
export const relicOf = (id: string): schemas.RelicDefinition => found(content.relics.get(id), id)
export const potionOf = (id: string): schemas.PotionDefinition => found(content.potions.get(id), id)
export const enemyOf = (id: string): schemas.EnemyDefinition => found(content.enemies.get(id), id)
export const storyOf = (id: string): schemas.StoryDefinition => found(content.stories.get(id), id)
export const statusOf = (id: string): schemas.StatusDefinition => found(content.statuses.get(id), id)
/** Acts count from 1. */
export const actOf = (act: number): schemas.ActDefinition => found(content.acts[act - 1], `act ${act}`)
export const moveOf = (enemyId: string, moveId: string): schemas.Move =>
  found(
    enemyOf(enemyId).moves.find((move) => move.id === moveId),
    moveId,
  )
export const choiceOf = (option: { storyId: string; choice: number }): schemas.StoryChoice =>
  found(storyOf(option.storyId).choices[option.choice], option.storyId)
