import { sumBy } from 'es-toolkit'
import { type Random, seededRandom } from '../engine/random'
import type { ReadonlyRun } from './run'

/** Stored runs go on with these numbers, so they never change. */
const PURPOSES = { intent: 2, draw: 3, roll: 4, reward: 5, room: 6, story: 7, vote: 8, boon: 9, aim: 10, gift: 11 }

export function mixSeed(seed: number, value: number): number {
  let word = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad) + Math.imul(value + 1, 0x9e3779b9)
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97)
  return (word ^ (word >>> 15)) >>> 0
}

export function seedOfText(text: string): number {
  return [...text].reduce((seed, letter) => mixSeed(seed, letter.charCodeAt(0)), 0)
}

/** A stream of its own for one purpose in the present room, so that using one never moves another. */
export function chanceFor(run: ReadonlyRun, purpose: keyof typeof PURPOSES, unit = 0, counter = 0): Random {
  const node = run.map.nodes[run.path.at(-1) ?? '']
  const place = node ? node.row * 100 + Math.floor(node.col) : 0
  const stream = mixSeed(run.seeds[run.act - 1] ?? 0, (PURPOSES[purpose] * 10_000 + place) * 10 + unit)
  return seededRandom(mixSeed(stream, counter))
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length > 1 ? items[random.below(items.length)] : items[0]
}

export function totalWeight(items: readonly { readonly weight: number }[]): number {
  return sumBy(items, ({ weight }) => weight)
}

export function pickWeighted<Item extends { readonly weight: number }>(items: readonly Item[], random: Random): Item {
  let roll = random.below(totalWeight(items))
  for (const item of items) if ((roll -= item.weight) < 0) return item
  throw new Error('There is nothing to pick from')
}
