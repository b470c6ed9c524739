<script setup lang="ts">
import { ChevronDown, History, LogOut, RotateCcw, Trophy } from '@lucide/vue'
import { type GameResult, type Room, takenSeats } from '@playuniare/core/engine'
import { type GameRecord, gameRecordSchema } from '@playuniare/core/protocol'
import { partition } from 'es-toolkit'
import { computed, onMounted, ref, watch } from 'vue'
import Laurels from '~icons/game-icons/laurels-trophy'
import Banner from '~icons/game-icons/tattered-banner'
import Scales from '~icons/game-icons/scales'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import PasswordOffer from '@/player/PasswordOffer.vue'
import { usePlayerStore } from '@/player/store'
import { useMatchText } from '../locales/match'
import { useRoomText } from '../locales/room'
import { recordRouteOf, replayPathOf } from '../replay-paths'
import SeatBadge from '../SeatBadge.vue'
import { useRoomStore } from '../store'
import RematchButton from './RematchButton.vue'
import ReplayConsent from './ReplayConsent.vue'
import ReplaySharing from './ReplaySharing.vue'
import { useEndings } from './use-endings'
import { verdictOf } from './verdict'

const { room, result } = defineProps<{ room: Room; result: GameResult }>()
const { t } = useRoomText()
const matchText = useMatchText()
const store = useRoomStore()
const player = usePlayerStore()
const { leave, tournamentPath } = useEndings()
const isOpen = ref(true)
const record = ref<GameRecord>()

const ICONS = { won: Laurels, lost: Banner, level: Scales }
const verdict = computed(() => verdictOf(room, result, store))
const standings = computed(() => partition(takenSeats(room), (seat) => verdict.value.winners.includes(seat)).flat())
const winsLabel = computed(() => (room.match ? matchText.t('score') : t('result.wins')))
const rematchRequest = computed(() => room.requests.find(({ kind }) => kind === 'rematch'))
watch([() => rematchRequest.value?.requestId, () => verdict.value.title], () => (isOpen.value = true))

// The record is needed only for the switches that share the replay. The replay's page has them too, so a failure is ignored.
onMounted(async () => {
  if (!room.isSolo && store.isSeated)
    record.value = await player.call(recordRouteOf(room), gameRecordSchema).catch(() => undefined)
})
</script>

<template>
  <section
    v-if="isOpen"
    :aria-label="t('result.label')"
    class="absolute inset-0 z-40 flex animate-fade-in flex-col bg-canvas bg-radial-[at_50%_0%] from-(--glow)/22 to-transparent to-65% short:flex-row"
    :class="verdict.mood === 'won' ? '[--glow:var(--color-accent)]' : '[--glow:var(--color-felt-light)]'"
  >
    <div
      class="scroll-cue flex min-h-0 min-w-0 flex-1 overflow-y-auto overscroll-contain p-4 [--scrolled-surface:var(--color-canvas)] short:py-2"
      tabindex="0"
    >
      <div class="m-auto grid w-full max-w-lg animate-rise-in grid-cols-1 gap-3 sm:gap-5 short:gap-2">
        <div class="px-8 text-center" role="status">
          <component
            :is="ICONS[verdict.mood]"
            v-if="!store.source?.screens.hasResultPicture"
            class="mx-auto mb-2 size-[clamp(3rem,26dvh-6rem,10rem)] drop-shadow-[0_0_1.25rem_color-mix(in_srgb,currentColor_40%,transparent)] low:hidden"
            :class="verdict.mood === 'won' ? 'text-accent' : 'text-ink-faint'"
            aria-hidden="true"
          />
          <h2 class="text-3xl font-black tracking-tight wrap-anywhere sm:text-5xl short:text-2xl">
            {{ verdict.title }}
          </h2>
          <p class="text-sm wrap-anywhere text-ink-muted sm:text-base short:text-sm">
            {{ verdict.details.join(' · ') }}
          </p>
        </div>
        <ol
          v-if="!room.isSolo && !store.source?.game.isCooperative && !store.source?.screens.hasRanking"
          class="grid grid-cols-2 gap-2"
        >
          <li
            v-for="seat in standings"
            :key="seat"
            class="flex min-w-0 items-center gap-2 rounded-card border bg-sunken px-3 py-2 short:py-1"
            :class="verdict.winners.includes(seat) ? 'border-accent' : 'border-transparent'"
          >
            <SeatBadge :seat="seat" is-compact class="flex-1 text-sm" />
            <span class="flex items-center gap-1 text-lg font-black" :title="winsLabel">
              <Trophy class="size-4 text-ink-muted" role="img" :aria-label="winsLabel" />
              <span data-score>{{ (room.match?.wins ?? room.score)[seat] }}</span>
            </span>
          </li>
        </ol>
        <component :is="store.source.screens.ResultDetails" v-if="store.source?.screens.ResultDetails" />
        <ReplayConsent v-if="record && !store.source?.game.isCooperative" v-model="record" />
        <ReplaySharing v-if="record" v-model="record" />
        <PasswordOffer v-if="!room.isSolo && store.isSeated" />
      </div>
    </div>
    <div class="border-line p-3 max-sm:border-t sm:pb-[6dvh] short:w-60 short:self-end short:pb-3">
      <div class="mx-auto grid max-w-lg grid-cols-2 gap-2 short:grid-cols-1">
        <UiButton
          v-if="room.isSolo"
          variant="primary"
          size="lg"
          :icon="RotateCcw"
          class="col-span-full"
          @click="store.restart()"
          >{{ t('result.again') }}</UiButton
        >
        <UiButton
          v-else-if="tournamentPath && room.match?.result"
          variant="primary"
          size="lg"
          :icon="Trophy"
          :to="tournamentPath"
          class="col-span-full"
          >{{ matchText.t('tournament') }}</UiButton
        >
        <RematchButton v-else :room="room" :request="rematchRequest" class="col-span-full" />
        <UiButton v-if="store.isSeated" :icon="History" :to="replayPathOf(room)" class="px-2!">{{
          t('result.replay')
        }}</UiButton>
        <UiButton :icon="LogOut" :class="{ 'col-span-full': !store.isSeated }" @click="leave">{{
          t('menu.leave')
        }}</UiButton>
      </div>
    </div>
    <UiIconButton
      :icon="ChevronDown"
      :label="t('result.hide')"
      variant="secondary"
      class="absolute! top-2 right-2"
      @click="isOpen = false"
    />
  </section>
  <UiButton
    v-else
    variant="primary"
    :icon="Trophy"
    class="absolute bottom-2 z-40 shadow-floating"
    :class="store.source?.screens.places?.resultButton ?? 'left-1/2 -translate-x-1/2'"
    @click="isOpen = true"
    >{{ t('result.show') }}</UiButton
  >
</template>
