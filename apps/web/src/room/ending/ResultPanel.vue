<script setup lang="ts">
import { ChevronDown, History, LogOut, RotateCcw, Trophy } from '@lucide/vue'
import { type GameResult, type Room, takenSeats } from '@playuniare/core/engine'
import { type GameRecord, gameRecordSchema } from '@playuniare/core/protocol'
import { computed, onMounted, ref, watch } from 'vue'
import Laurels from '~icons/game-icons/laurels-trophy'
import Banner from '~icons/game-icons/tattered-banner'
import Scales from '~icons/game-icons/scales'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import PasswordOffer from '@/player/PasswordOffer.vue'
import { usePlayerStore } from '@/player/store'
import { useRoomText } from '../locales/room'
import { describeResult } from '../log/describe-room-event'
import { recordRouteOf, replayPathOf } from '../replay-paths'
import SeatBadge from '../SeatBadge.vue'
import { useRoomStore } from '../store'
import RematchButton from './RematchButton.vue'
import ReplayConsent from './ReplayConsent.vue'
import { useEndings } from './use-endings'

const { room, result } = defineProps<{ room: Room; result: GameResult }>()
const { t } = useRoomText()
const store = useRoomStore()
const player = usePlayerStore()
const { leave } = useEndings()
const isOpen = ref(true)
const record = ref<GameRecord>()

const verdict = computed(() => {
  if (result.winners.length === 0)
    return {
      icon: result.reason === 'rules' ? Banner : Scales,
      title: result.reason === 'conceded' ? t('result.over') : describeResult(result, store.nameOf),
    }
  if (room.isSolo || store.seat === null) return { icon: Laurels, title: describeResult(result, store.nameOf) }
  return result.winners.includes(store.seat)
    ? { icon: Laurels, title: t('result.won') }
    : { icon: Banner, title: t('result.lost') }
})
const rematchRequest = computed(() => room.requests.find(({ kind }) => kind === 'rematch'))
watch(
  () => rematchRequest.value?.requestId,
  () => (isOpen.value = true),
)

// The record is needed only for the switch that shares the replay. The replay's page has one too, so a failure is ignored.
onMounted(async () => {
  if (!room.isSolo && store.isSeated)
    record.value = await player.call(recordRouteOf(room), gameRecordSchema).catch(() => undefined)
})
</script>

<template>
  <div class="pointer-events-none absolute inset-0 z-40 flex items-center justify-center p-3">
    <section
      v-if="isOpen"
      :aria-label="t('result.label')"
      class="floating pointer-events-auto relative grid max-h-full w-full max-w-sm animate-rise-in grid-cols-1 gap-4 overflow-y-auto rounded-panel! p-6 short:max-w-md short:gap-2 short:p-4"
    >
      <div class="text-center" role="status">
        <component
          :is="verdict.icon"
          class="mx-auto mb-2 size-20 drop-shadow-[0_0_1.25rem_color-mix(in_srgb,currentColor_40%,transparent)] short:hidden"
          :class="verdict.icon === Laurels ? 'text-accent' : 'text-ink-faint'"
          aria-hidden="true"
        />
        <h2 class="text-3xl font-black tracking-tight wrap-anywhere short:text-xl">{{ verdict.title }}</h2>
        <p class="text-sm text-ink-muted">{{ t(`result.reasons.${result.reason}`) }}</p>
      </div>
      <ul
        v-if="!room.isSolo && (room.gameNumber > 1 || !store.source?.screens.ResultDetails)"
        class="grid grid-cols-1 gap-x-6 gap-y-1.5 rounded-card bg-sunken px-4 py-2.5 short:grid-cols-2 short:py-1"
      >
        <li v-for="seat in takenSeats(room)" :key="seat" class="flex items-center justify-between gap-3">
          <SeatBadge :seat="seat" />
          <span class="text-xl font-black" data-score>{{ room.score[seat] }}</span>
        </li>
      </ul>
      <component :is="store.source.screens.ResultDetails" v-if="store.source?.screens.ResultDetails" />
      <ReplayConsent v-if="record && !store.source?.game.isCooperative" v-model="record" />
      <div class="grid grid-cols-2 gap-2">
        <UiButton
          v-if="room.isSolo"
          variant="primary"
          size="lg"
          :icon="RotateCcw"
          class="col-span-2"
          @click="store.restart()"
          >{{ t('result.again') }}</UiButton
        >
        <RematchButton v-else :room="room" :request="rematchRequest" class="col-span-2" />
        <UiButton v-if="store.isSeated" :icon="History" :to="replayPathOf(room)" class="px-2!">{{
          t('result.replay')
        }}</UiButton>
        <UiButton :icon="LogOut" :class="{ 'col-span-2': !store.isSeated }" @click="leave">{{
          t('menu.leave')
        }}</UiButton>
      </div>
      <PasswordOffer v-if="!room.isSolo && store.isSeated" />
      <UiIconButton
        :icon="ChevronDown"
        :label="t('result.hide')"
        class="absolute! top-2 right-2"
        @click="isOpen = false"
      />
    </section>
    <UiButton
      v-else
      variant="primary"
      :icon="Trophy"
      class="pointer-events-auto shadow-floating"
      @click="isOpen = true"
      >{{ t('result.show') }}</UiButton
    >
  </div>
</template>
