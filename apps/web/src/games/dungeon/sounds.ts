import type { ReadonlyRun, RunEvent } from '@playuniare/core/dungeon'
import type { Sound } from '@/platform/sound'
import type { Blow } from './art/bursts'
import { blowOf } from './blows'

export const BLOW_SOUNDS: Record<Blow, Sound> = {
  // A swish, and the ring of steel.
  slash: [
    { wave: 'noise', hertz: 1500, seconds: 0.12, gain: 0.35, slide: -18 },
    { wave: 'sine', hertz: 2400, seconds: 0.16, gain: 0.12 },
  ],
  // A string's twang, and a thud.
  arrow: [
    { wave: 'triangle', hertz: 620, seconds: 0.13, gain: 0.5, slide: -7, flutter: 45 },
    { wave: 'noise', hertz: 160, seconds: 0.06, gain: 0.4 },
  ],
  // A low roar that crackles.
  fire: [
    { wave: 'noise', hertz: 70, seconds: 0.45, gain: 0.45, slide: 1 },
    { wave: 'noise', hertz: 1900, seconds: 0.35, gain: 0.1, flutter: 26 },
  ],
  // Breaking glass.
  frost: [
    { wave: 'sine', hertz: 2093, seconds: 0.32, gain: 0.22, jump: 700, flutter: 30 },
    { wave: 'noise', hertz: 3200, seconds: 0.07, gain: 0.18 },
  ],
  // Bubbles.
  poison: [{ wave: 'sine', hertz: 190, seconds: 0.36, gain: 0.6, slide: 2, flutter: 13 }],
  spell: [
    { wave: 'sine', hertz: 440, seconds: 0.22, gain: 0.35, slide: 9 },
    { wave: 'triangle', hertz: 660, seconds: 0.22, gain: 0.2, slide: 12 },
  ],
  claw: 'attack',
}

const OF_TYPE: Partial<Record<RunEvent['type'], Sound>> = {
  'card-played': 'place',
  'node-entered': 'place',
  'gold-changed': 'ping',
  'gold-stolen': 'ping',
  'fight-won': 'notice',
  // Paper, and a rising note.
  'card-gained': [
    { wave: 'noise', hertz: 1100, seconds: 0.09, gain: 0.25, slide: 10 },
    { wave: 'triangle', hertz: 494, seconds: 0.24, gain: 0.35, jump: 165 },
  ],
  // A bell's chord.
  'relic-gained': [523, 784, 1319].map((hertz) => ({ wave: 'sine', hertz, seconds: 0.8, gain: 0.22 })),
  // A cork, and a gurgle.
  'potion-gained': [
    { wave: 'sine', hertz: 300, seconds: 0.05, gain: 0.7, slide: 30 },
    { wave: 'sine', hertz: 620, seconds: 0.3, gain: 0.3, slide: 2, flutter: 18 },
  ],
  'job-gained': 'win',
}

export function soundOf(event: RunEvent, run: ReadonlyRun): Sound | undefined {
  if (event.type === 'unit-harmed' && event.blocked === event.amount) return 'tap'
  if (event.type === 'cards-moved' && (event.cause === 'draw' || event.cause === 'shuffle')) return event.cause
  if (event.type === 'block-changed' && event.change > 0) return 'tap'
  const blow = blowOf(event, run)
  return blow ? BLOW_SOUNDS[blow] : OF_TYPE[event.type]
}
