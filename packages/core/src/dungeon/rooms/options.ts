import type { Refusal } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import { chanceFor, pickWeighted } from '../chance'
import { restoreHp } from '../combat/units'
import type { CommandOf } from '../commands'
import { choiceOf, giftOf, jobOf } from '../content/content'
import type { Boon, PickAction } from '../content/effects'
import type { Play } from '../play'
import { refuseAs } from '../refusals'
import type { Card, ReadonlyHero, ReadonlyOption, ReadonlyPrompt, ReadonlyRun } from '../run'
import { goldReward } from '../scaling'
import {
  beginHaul,
  gainGold,
  gainCard,
  gainPotion,
  gainRandomRelic,
  gainRelic,
  type Haul,
  grantBoons,
  pickableCards,
  presentHaul,
  workOnCard,
} from './gains'

const CHEST_GOLD = { least: 40, most: 60 }

function possibleBoons(option: ReadonlyOption): Boon[] {
  if (option.type === 'gift') return giftOf(option.giftId).boons
  return option.type === 'story' ? choiceOf(option).outcomes.flatMap(({ boons }) => boons) : []
}

/** What the option does to a card of the deck, if it needs one. */
export function pickActionOf(option: ReadonlyOption): PickAction | undefined {
  if (option.type === 'upgrade') return 'upgrade'
  if (option.type === 'removal') return 'remove'
  return possibleBoons(option).find((boon) => boon.type === 'pick')?.action
}

export function canSkip({ kind }: ReadonlyPrompt): boolean {
  return kind !== 'event' && kind !== 'chest'
}

/** Why that option of the hero's open prompt cannot be taken. */
export function checkOption(run: ReadonlyRun, seat: Seat, index: number): Refusal | undefined {
  const hero = run.heroes[seat]
  const option = hero?.prompts[0]?.options[index]
  if (!hero || !option) return refuseAs('no-option')
  if (option.isTaken) return refuseAs('sold-out')
  if (option.price > hero.gold) return refuseAs('no-gold')
  if (option.type === 'potion' && !hero.potionIds.includes(null)) return refuseAs('slots-full')
  if (possibleBoons(option).some((boon) => boon.type === 'hp' && hero.hp + boon.amount <= 0)) return refuseAs('no-hp')
  const action = pickActionOf(option)
  return action && pickableCards(hero, action).length === 0 ? refuseAs('no-card') : undefined
}

function take(haul: Haul, option: ReadonlyOption, picked: Card | undefined): void {
  const { play, hero, random } = haul
  switch (option.type) {
    case 'card':
      return gainCard(haul, option)
    case 'relic':
      return gainRelic(haul, option.relicId)
    case 'potion':
      return gainPotion(haul, option.potionId)
    case 'job':
      play.emit({ type: 'job-gained', seat: hero.unit, jobId: option.jobId, isAdvanced: option.isAdvanced })
      return gainCard(haul, { cardId: jobOf(option).cardId, isUpgraded: false })
    case 'heal':
      return restoreHp(play, hero, option.amount)
    case 'upgrade':
    case 'removal':
      return picked && workOnCard(haul, option.type === 'upgrade' ? 'upgrade' : 'remove', picked)
    case 'open':
      gainGold(haul, goldReward(play.run, CHEST_GOLD.least + random.below(CHEST_GOLD.most - CHEST_GOLD.least + 1)))
      gainRandomRelic(haul)
      return presentHaul(haul, { kind: 'spoils', options: [] })
    case 'gift': {
      grantBoons(haul, giftOf(option.giftId).boons, picked)
      const { relicIds, potionIds, cards } = haul.gains
      const isNews = !picked && relicIds.length + potionIds.length + cards.length > 0
      return presentHaul(haul, isNews ? { kind: 'gift', options: [] } : undefined)
    }
    case 'story': {
      const { outcomes } = choiceOf(option)
      const outcome = pickWeighted(outcomes, random)
      grantBoons(haul, outcome.boons, picked)
      const story = { storyId: option.storyId, choice: option.choice, outcome: outcomes.indexOf(outcome) }
      return presentHaul(haul, { kind: 'outcome', options: [], story })
    }
  }
}

/** The card is named in the same command, so a picker that is cancelled has left nothing half done. */
export function chooseOption(
  play: Play,
  hero: ReadonlyHero,
  { promptId, index, instanceId }: CommandOf<'option-chosen'>,
): Refusal | undefined {
  const [prompt] = hero.prompts
  if (prompt?.promptId !== promptId) return refuseAs('no-prompt')
  const option = prompt.options[index]
  const refusal = checkOption(play.run, hero.unit, index)
  if (refusal || !option) return refusal
  const action = pickActionOf(option)
  const picked = action && pickableCards(hero, action).find((card) => card.instanceId === instanceId)
  if (action && !picked) return refuseAs('no-card')

  play.emit({ type: 'option-taken', seat: hero.unit, index })
  if (prompt.kind !== 'shop') play.emit({ type: 'prompt-closed', seat: hero.unit })
  const haul = beginHaul(play, hero, chanceFor(play.run, 'boon', hero.unit, index))
  gainGold(haul, -option.price)
  take(haul, option, picked)
  presentHaul(haul)
}

export function skipPrompt(
  { emit }: Play,
  hero: ReadonlyHero,
  { promptId }: CommandOf<'prompt-skipped'>,
): Refusal | undefined {
  const [prompt] = hero.prompts
  if (prompt?.promptId !== promptId) return refuseAs('no-prompt')
  if (!canSkip(prompt)) return refuseAs('must-choose')
  emit({ type: 'prompt-closed', seat: hero.unit })
}
