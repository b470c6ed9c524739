import { z } from 'zod'
import { useStored } from './stored'

const WAVES = { sine: 0, triangle: 1, noise: 4 }

export interface Tone {
  wave: keyof typeof WAVES
  hertz: number
  seconds: number
  gain: number
  slide?: number
  /** A second note, this many hertz higher. */
  jump?: number
  /** Pulses per second. */
  flutter?: number
}

const SOUNDS = {
  draw: { wave: 'noise', hertz: 900, seconds: 0.07, gain: 0.25, slide: 12 },
  place: { wave: 'triangle', hertz: 150, seconds: 0.06, gain: 0.9, slide: -6 },
  flip: { wave: 'noise', hertz: 1400, seconds: 0.04, gain: 0.25 },
  tap: { wave: 'triangle', hertz: 420, seconds: 0.035, gain: 0.5 },
  shuffle: { wave: 'noise', hertz: 700, seconds: 0.35, gain: 0.25, flutter: 22 },
  dice: { wave: 'triangle', hertz: 520, seconds: 0.3, gain: 0.5, flutter: 14 },
  attack: { wave: 'noise', hertz: 220, seconds: 0.18, gain: 0.5, slide: -4 },
  ping: { wave: 'sine', hertz: 1175, seconds: 0.15, gain: 0.4 },
  chat: { wave: 'sine', hertz: 880, seconds: 0.1, gain: 0.35 },
  notice: { wave: 'sine', hertz: 587, seconds: 0.25, gain: 0.5, jump: 153 },
  turn: { wave: 'sine', hertz: 523, seconds: 0.4, gain: 0.6, jump: 261 },
  win: { wave: 'triangle', hertz: 659, seconds: 0.7, gain: 0.6, jump: 388 },
  lose: { wave: 'triangle', hertz: 330, seconds: 0.6, gain: 0.5, jump: -83 },
  refusal: { wave: 'triangle', hertz: 165, seconds: 0.14, gain: 0.5, jump: -25 },
} satisfies Record<string, Tone>

export type SoundName = keyof typeof SOUNDS

/** A game's own sound is its tones, which play together. */
export type Sound = SoundName | Tone[]

const REPEAT_GAP_MS = 60
const MAX_DELAY_MS = 500
const playedAt = new Map<Sound, number>()

/** From 0 to 100. */
export const volume = useStored('volume', z.number(), 50)

function toParameters({ wave, hertz, seconds, gain, slide = 0, jump = 0, flutter = 0 }: Tone): number[] {
  const envelope = [0.005, seconds * 0.2, seconds * 0.8]
  const pitch = [slide, 0, jump, jump && seconds * 0.25]
  const tremolo = [flutter && 1 / flutter, 0, 0, 0, 0, 1, 0, flutter && 0.8]
  return [(gain * volume.value) / 100, jump ? 0 : 0.04, hertz, ...envelope, WAVES[wave], 1, ...pitch, ...tremolo]
}

/** Silent until the page has had a gesture, since browsers refuse sound before one. */
export function playSound(sound: Sound): void {
  const askedAt = performance.now()
  const isRepeat = askedAt - (playedAt.get(sound) ?? -Infinity) < REPEAT_GAP_MS
  if (volume.value === 0 || isRepeat || navigator.userActivation?.hasBeenActive === false) return
  playedAt.set(sound, askedAt)
  // The library opens an AudioContext as it loads. A game goes on without sound if that fails.
  import('zzfx')
    .then(async ({ ZZFX }) => {
      // An iPhone holds this back until a later tap. Every sound that waited would then play at once.
      await ZZFX.audioContext.resume()
      if (performance.now() - askedAt > MAX_DELAY_MS) return
      for (const tone of typeof sound === 'string' ? [SOUNDS[sound]] : sound) ZZFX.play(...toParameters(tone))
    })
    .catch(() => undefined)
}
