import { partyOf, type ReadonlyHero, type ReadonlyRun, type RunCommand, type RunEvent } from '@playuniare/core/dungeon'
import type { Refusal } from '@playuniare/core/protocol'
import { type EventHookOn } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { computed, type ComputedRef, ref, type Ref } from 'vue'
import { defineContext } from '@/platform/context'
import { useGameView, useRoomStore } from '@/room/store'
import { isRun } from './guards'
import { useDungeonText } from './locales/dungeon'
import { usePlayback } from './use-playback'

interface RunState {
  /** As far as the animation has come. */
  run: Ref<ReadonlyRun>
  /** Whether the animation has more to show. */
  isBehind: Ref<boolean>
  /** As the server has it. */
  latest: ComputedRef<ReadonlyRun>
  /** Whose hand, relics and choices are on screen. There is none before the run starts. */
  hero: ComputedRef<ReadonlyHero | undefined>
  /** Whether more than one hero plays. */
  isParty: ComputedRef<boolean>
  /** Whom a watcher has picked to follow. */
  followedSeat: Ref<number | undefined>
  /** Whose sheet is open. */
  inspectedSeat: Ref<number | undefined>
  canAct: ComputedRef<boolean>
  onEvent: EventHookOn<[RunEvent]>
  /** A repeat of an unanswered command is dropped, so a double click is one move. */
  send(command: RunCommand): void
}

export function describeRefusal({ reason }: Refusal): string | undefined {
  return useDungeonText().lookUp(`refusals.${reason}`)
}

export const [provideRun, useRun] = defineContext('run', (): RunState => {
  const store = useRoomStore()
  const latest = useGameView(isRun)
  const { shown: run, isBehind, onEvent } = usePlayback(latest)
  const followedSeat = ref<number>()
  const inspectedSeat = ref<number>()
  const hero = computed(() => run.value.heroes[followedSeat.value ?? store.seat ?? 0] ?? partyOf(run.value)[0])
  const isParty = computed(() => partyOf(run.value).length > 1)
  const canAct = computed(() => store.canAct && hero.value?.unit === store.seat)

  function send(command: RunCommand): void {
    const isRepeat = store.pending.some((sent) => isEqual(sent.command, command))
    if (canAct.value && !isRepeat) void store.send(command)
  }
  return { run, isBehind, latest, hero, isParty, followedSeat, inspectedSeat, canAct, onEvent, send }
})
