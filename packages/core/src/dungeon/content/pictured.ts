import type { Content } from './content'

/** Every entry that is drawn with an icon. */
export function picturedEntries(from: Content): { id: string; icon: string }[] {
  const { cards, jobs, classes, relics, potions, enemies, stories, gifts, statuses, unlocks, acts } = from
  const shelves = [cards, jobs, classes, relics, potions, enemies, stories, gifts, statuses, unlocks, acts]
  const thirdJobs = [...jobs.values()].map(({ id, third }) => ({ id, icon: third.icon }))
  return [...shelves.flatMap((entries) => [...entries.values()]), ...thirdJobs]
}
