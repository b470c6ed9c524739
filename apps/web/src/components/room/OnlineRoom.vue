<script setup lang="ts">
import { DoorClosed, WifiOff } from '@lucide/vue'
import { readRoomCode, type Role, type RoomSummary, roomSummarySchema } from '@playuniare/core/protocol'
import { useIntervalFn } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import AppPage from '@/components/app/AppPage.vue'
import JoinForm from '@/components/home/JoinForm.vue'
import { showToast } from '@/components/ui/toasts'
import UiNotice from '@/components/ui/UiNotice.vue'
import { codeOfFailure, describeFailure } from '@/locales/common'
import { useRoomText } from '@/locales/room'
import { seatWishes } from '@/room/seat-wishes'
import { useOnlineRoom } from '@/room/use-online-room'
import { usePlayerStore } from '@/stores/player'
import { useRoomStore } from '@/stores/room'
import RoomDoor from './RoomDoor.vue'
import RoomStage from './RoomStage.vue'

const RETRY_DELAY_MS = 3000
const props = defineProps<{ code: string }>()
const code = readRoomCode(props.code)
const { t } = useRoomText()
const route = useRoute()
const router = useRouter()
const player = usePlayerStore()
const store = useRoomStore()
const step = ref<'entering' | 'door' | 'inside' | 'missing' | 'failed'>('entering')
const summary = shallowRef<RoomSummary>()
const failure = shallowRef<unknown>()
const line = useOnlineRoom({ onSit: () => enter('player'), onTurnedAway: () => knock() })

function fail(error: unknown): void {
  failure.value = error
  step.value = codeOfFailure(error) === 'room-not-found' ? 'missing' : 'failed'
}

/** Nobody is seated unasked: a chat app's own browser may open the same invite a second time. */
async function knock({ shouldAsk = false } = {}): Promise<void> {
  if (!code) return void (step.value = 'missing')
  try {
    summary.value = await player.call(`/api/rooms/${code}`, roomSummarySchema)
  } catch (error) {
    return fail(error)
  }
  if (shouldAsk) step.value = 'door'
  else if ('watch' in route.query) await enter('spectator')
  else if (summary.value.seat !== null || seatWishes.delete(code)) await enter('player')
  else step.value = 'door'
}

async function enter(role: Role): Promise<void> {
  if (!summary.value) return
  step.value = 'entering'
  try {
    await line.enter(summary.value, role)
    step.value = 'inside'
    // The address says that this page is watching, so that a reload comes back the same way.
    if (role === 'spectator') await router.replace(`/rooms/${code}?watch`)
  } catch (error) {
    if (codeOfFailure(error) !== 'room-full') return fail(error)
    showToast(role === 'player' ? describeFailure(error) : t('reasons.spectator-limit'), { tone: 'danger' })
    await knock({ shouldAsk: true })
  }
}

async function claim(seat: number): Promise<void> {
  await enter('spectator')
  await store.send({ type: 'seat-claim-requested', seat })
}

watch(
  () => store.seat !== null,
  (isSeated) => isSeated && router.replace(`/rooms/${code}`),
)
useIntervalFn(() => step.value === 'failed' && knock(), RETRY_DELAY_MS)
void knock()
</script>

<template>
  <RoomStage v-if="step === 'inside'" />
  <main v-else-if="step === 'entering'" class="page-glow grid min-h-dvh place-items-center">
    <UiNotice :title="t('door.entering')" />
  </main>
  <AppPage
    v-else
    :title="step === 'missing' ? t('door.missing') : t('door.title', { code: code ?? '' })"
    is-title-hidden
  >
    <RoomDoor
      v-if="step === 'door' && summary"
      :summary="summary"
      @sit="enter('player')"
      @watch="enter('spectator')"
      @claim="claim"
      @recovered="knock()"
    />
    <UiNotice
      v-else-if="step === 'missing'"
      :icon="DoorClosed"
      :title="t('door.missing')"
      :hint="t('door.missingHint')"
      class="mt-[8vh]"
    >
      <JoinForm />
    </UiNotice>
    <UiNotice
      v-else
      :icon="WifiOff"
      :title="t('door.failed')"
      :hint="`${describeFailure(failure)} ${t('door.retrying')}`"
      class="mt-[8vh]"
    />
  </AppPage>
</template>
