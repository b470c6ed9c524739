import { type ReplayFrame, ReplayPlayer } from '@playuniare/client'
import { useIntervalFn } from '@vueuse/core'
import { clamp } from 'es-toolkit'
import { computed, reactive, ref, watch } from 'vue'
import { z } from 'zod'
import { useKeys } from '@/platform/keys'
import { provideRoomStore, type RoomSource } from '@/room/store'
import type { LoadedReplay } from './load-replay'

const STEP_MS = 900
const SPEEDS = [1, 2, 4, 0.5]

export interface Playback {
  /** How many entries have been played. */
  readonly step: number
  readonly stepCount: number
  /** The start, the game's own markers and the end, in order. The first and the last may have no label. */
  readonly markers: { step: number; label?: string }[]
  readonly isPlaying: boolean
  readonly speed: number
  /** The seat shown at the bottom. */
  seat: number
  /** Pauses, and shows that step. */
  seek(step: number): void
  seekMarker(direction: 1 | -1): void
  togglePlaying(): void
  changeSpeed(): void
  frame(): ReplayFrame
  /** Keeps this moment in the page's history entry, so that Back returns to it. */
  remember(): void
}

/** Provides a room store, and plays a replay into it. Given another view of the same game, it stays at the same moment. */
export function usePlayback(loaded: () => LoadedReplay): Playback {
  const store = provideRoomStore()
  const { replay, record } = loaded()
  const replayCode = replay.start.room.code
  const momentSchema = z.object({ replayCode: z.literal(replayCode), replayStep: z.int(), replaySeat: z.int() })
  const remembered = momentSchema.safeParse(history.state).data
  const step = ref(Math.min(remembered?.replayStep ?? 0, replay.entries.length))
  const speed = ref(1)
  const seat = ref(
    remembered?.replaySeat ??
      (typeof replay.viewer === 'number' && replay.start.room.seats[replay.viewer]
        ? replay.viewer
        : (record?.seat ?? 0)),
  )
  const player = computed(() => {
    const opened = new ReplayPlayer(loaded().game, loaded().replay)
    // Playing it through once leaves checkpoints, so that the first far seek is as quick as the rest.
    opened.frameAt(opened.stepCount)
    return opened
  })
  const stepCount = computed(() => player.value.stepCount)

  const source = computed((): RoomSource => {
    const {
      game,
      screens,
      replay: { entries, start },
    } = loaded()
    return { game, screens, mode: 'replay', recording: { entries, seekTo: (seq) => seek(seq - start.seq) } }
  })
  const markers = computed(() => {
    const all = [{ step: 0 }, { step: stepCount.value }, ...loaded().screens.markers(loaded().replay.entries)]
    return [...new Map(all.map((marker) => [marker.step, marker])).values()].sort(
      (left, right) => left.step - right.step,
    )
  })

  const timer = useIntervalFn(
    () => {
      step.value = Math.min(step.value + 1, stepCount.value)
      if (step.value === stepCount.value) timer.pause()
    },
    () => STEP_MS / speed.value,
    { immediate: false },
  )

  function seek(target: number): void {
    timer.pause()
    step.value = clamp(target, 0, stepCount.value)
  }

  function seekMarker(direction: 1 | -1): void {
    const ahead = markers.value.filter((marker) => (marker.step - step.value) * direction > 0)
    seek(ahead.at(direction === 1 ? 0 : -1)?.step ?? step.value)
  }

  function togglePlaying(): void {
    if (timer.isActive.value) return timer.pause()
    if (step.value === stepCount.value) step.value = 0
    timer.resume()
  }

  watch(
    [step, seat, source],
    (_, [previousStep]) => {
      const played = previousStep === step.value - 1 ? player.value.replay.entries[previousStep] : undefined
      store.showMoment(source.value, { ...player.value.frameAt(step.value), seat: seat.value }, played)
    },
    { immediate: true },
  )

  return reactive({
    step,
    stepCount,
    markers,
    isPlaying: timer.isActive,
    speed,
    seat,
    seek,
    seekMarker,
    togglePlaying,
    changeSpeed: () => (speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length] ?? 1),
    remember: () =>
      history.replaceState({ ...history.state, replayCode, replayStep: step.value, replaySeat: seat.value }, ''),
    frame: () => player.value.frameAt(step.value),
  })
}

export function usePlaybackKeys(playback: Playback): void {
  useKeys(
    (chord) =>
      ({
        ArrowLeft: () => playback.seek(playback.step - 1),
        ArrowRight: () => playback.seek(playback.step + 1),
        'Shift+ArrowLeft': () => playback.seekMarker(-1),
        'Shift+ArrowRight': () => playback.seekMarker(1),
        Home: () => playback.seek(0),
        End: () => playback.seek(Infinity),
        Space: !document.activeElement?.closest('button') && playback.togglePlaying,
      })[chord],
    { canRepeat: true },
  )
}
