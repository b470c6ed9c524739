import type { Content } from './content'

/** Every entry that is drawn with an icon. */
export function picturedEntries(from: Content): { id: string; icon: string }[] {
  const { cards, jobs, classes, relics, potions, enemies, stories, statuses, unlocks, acts } = from
  return [cards, jobs, classes, relics, potions, enemies, stories, statuses, unlocks, acts].flatMap((entries) => [
    ...entries.values(),
  ])
}
