import { dungeonGame, FIRST_ENEMY, type ReadonlyRun, type RunEvent, runSchema } from '@playuniare/core/dungeon'
import { clone } from '@playuniare/core/engine'
import { createEventHook, type EventHookOn, promiseTimeout, usePreferredReducedMotion } from '@vueuse/core'
import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { runEventsOf } from './guards'
import { soundOf } from './sounds'

/** Further behind than this many entries, the screen jumps to the present. */
const MAX_BACKLOG = 8
const PAUSES_MS: Partial<Record<RunEvent['type'], number>> = {
  'card-played': 200,
  'enemy-phase-started': 350,
  'enemy-acted': 380,
  'unit-harmed': 230,
  'unit-healed': 200,
  'unit-died': 380,
  'card-landed': 250,
  'enemy-appeared': 300,
  'enemy-changed': 450,
  'enemy-left': 350,
  'rule-triggered': 250,
  'status-changed': 90,
  'round-started': 200,
  'run-ended': 600,
}

function pauseAfter(event: RunEvent): number {
  if (event.type === 'block-changed') return event.change > 0 && event.unit >= FIRST_ENEMY ? 250 : 0
  return PAUSES_MS[event.type] ?? 0
}

/** The server answers a whole enemy phase at once. This shows it one event after another. */
export function usePlayback(latest: Readonly<Ref<ReadonlyRun>>): {
  shown: Ref<ReadonlyRun>
  isBehind: Ref<boolean>
  onEvent: EventHookOn<[RunEvent]>
} {
  const store = useRoomStore()
  const motion = usePreferredReducedMotion()
  const hook = createEventHook<[RunEvent]>()
  const shown = shallowRef(latest.value)
  const isBehind = shallowRef(false)
  let backlog: RunEvent[][] = []
  let queuedSeq = store.seq

  function jump(): void {
    backlog = []
    queuedSeq = store.seq
    shown.value = latest.value
    isBehind.value = false
  }

  async function playThrough(queue: RunEvent[][]): Promise<void> {
    const run = runSchema.parse(shown.value)
    for (let events = queue[0]; events; queue.shift(), events = queue[0]) {
      for (const event of events) {
        dungeonGame.evolve(run, event)
        void hook.trigger(event)
        const sound = soundOf(event, run)
        if (sound) playSound(sound)
        const pause = motion.value === 'reduce' ? 0 : pauseAfter(event)
        if (pause === 0) continue
        shown.value = clone(run)
        isBehind.value = true
        await promiseTimeout(pause / queue.length)
        if (queue !== backlog) return
      }
    }
    jump()
  }

  store.onEntry((entry) => {
    if (entry.seq !== queuedSeq + 1 || document.hidden || backlog.length >= MAX_BACKLOG) return jump()
    queuedSeq = entry.seq
    if (backlog.push(runEventsOf(entry)) === 1) void playThrough(backlog)
  })
  // A snapshot, or a seek in a replay, comes with no entry.
  watch(latest, () => (store.seq !== queuedSeq || backlog.length === 0) && jump())
  onScopeDispose(() => (backlog = []))
  return { shown, isBehind, onEvent: hook.on }
}
