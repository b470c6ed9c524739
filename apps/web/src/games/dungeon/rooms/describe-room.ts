import { type ReadonlyPrompt, storyOf } from '@playuniare/core/dungeon'
import { locale } from '@/platform/locales/i18n'
import type { SceneName } from '../art/scenes/scenes'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { sceneOfAct } from '../looks'

interface Room {
  title?: string
  text?: string
  scene: SceneName
  /** The icon that the party stands before. Without one, the scene is only a backdrop for the offers. */
  centrepiece?: string
}

const { lookUp } = useDungeonText()
const SETTINGS: Partial<Record<ReadonlyPrompt['kind'], Partial<Room>>> = {
  gift: { scene: 'shrine', centrepiece: icons.gift },
  job: { scene: 'shrine' },
  shop: { scene: 'market' },
  rest: { centrepiece: icons.rest },
  chest: { centrepiece: icons.treasure },
  spoils: { centrepiece: icons.openChest },
}

export function describeRoom({ kind, story, options, gains }: ReadonlyPrompt, act: number): Room {
  if (story) {
    const { icon, scene, name, text, choices } = storyOf(story.storyId)
    const outcome = choices[story.choice ?? -1]?.outcomes[story.outcome ?? -1]
    return { scene, centrepiece: icon, title: name[locale.value], text: (outcome?.text ?? text)[locale.value] }
  }
  const topic = options.some((option) => option.type === 'job' && option.isAdvanced) ? 'third-job' : kind
  // Cards that a gift or an event offers come with no spoils, and are no victory.
  const title = lookUp(`room.titles.${kind === 'reward' && !gains ? 'cards' : topic}`)
  const text = lookUp(`room.hints.${options.length === 0 ? 'spoils' : topic}`)
  return { title, text, scene: sceneOfAct(act), ...SETTINGS[kind] }
}
