<script setup lang="ts">
import { DoorClosed, UserLock, WifiOff } from '@lucide/vue'
import { callApi } from '@playuniare/client'
import { readRoomCode, type Role, type RoomSummary, roomSummarySchema } from '@playuniare/core/protocol'
import { useIntervalFn } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useClubStore } from '@/club/store'
import { showToast } from '@/components/toasts'
import UiNotice from '@/components/UiNotice.vue'
import { isInKakaoTalk } from '@/platform/kakao-talk'
import { codeOfFailure, describeFailure } from '@/platform/locales/common'
import KakaoTalkNotice from '@/player/KakaoTalkNotice.vue'
import { useLoginStore } from '@/player/login-status'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import { useDoorText } from '@/room/locales/door'
import { useRoomText } from '@/room/locales/room'
import JoinForm from '@/room/online/JoinForm.vue'
import RoomDoor from '@/room/online/RoomDoor.vue'
import { seatWishes } from '@/room/online/seat-wishes'
import ShutDoor from '@/room/online/ShutDoor.vue'
import { useOnlineRoom } from '@/room/online/use-online-room'
import RoomStage from '@/room/RoomStage.vue'
import { provideRoomStore } from '@/room/store'
import AppPage from '../page/AppPage.vue'

const BackupWatch = defineAsyncComponent(() => import('@/club/notices/BackupWatch.vue'))
const RETRY_DELAY_MS = 3000
const props = defineProps<{ code: string }>()
const code = readRoomCode(props.code)
const { t } = useDoorText()
const roomText = useRoomText()
const route = useRoute()
const router = useRouter()
const player = usePlayerStore()
const clubStore = useClubStore()
const games = useGames()
const login = useLoginStore()
const store = provideRoomStore()
const step = ref<'entering' | 'door' | 'shut' | 'inside' | 'missing' | 'failed' | 'signed-out'>('entering')
const summary = shallowRef<RoomSummary>()
const failure = shallowRef<unknown>()
const isForWatching = computed(() => 'watch' in route.query)
const hasChosenKakaoTalk = ref(false)
const shouldOfferBrowser = computed(() => isInKakaoTalk() && !player.playerId && !hasChosenKakaoTalk.value)
/** Whom the page has knocked as, and how often: only the last knock is answered. */
let knockerId: string | undefined
let knockCount = 0
const line = useOnlineRoom({ onSit: () => enter('player'), onTurnedAway: () => knock() })

function fail(error: unknown): void {
  failure.value = error
  if (player.isSignedOut) step.value = 'signed-out'
  else step.value = codeOfFailure(error) === 'room-not-found' ? 'missing' : 'failed'
}

function isShut({ doorRefusal, status, seats }: RoomSummary): boolean {
  const canSit = !isForWatching.value && status !== 'playing' && seats.includes(null)
  return doorRefusal === 'no-spectators' ? !canSit : doorRefusal !== null
}

/** Nobody is seated unasked, and looking makes no player: a chat app's own browser may open the same invite. */
async function knock({ shouldAsk = false } = {}): Promise<void> {
  if (!code) return void (step.value = 'missing')
  const count = ++knockCount
  let room: RoomSummary
  try {
    await player.verify()
    knockerId = player.playerId
    room = await callApi(`/api/rooms/${code}`, roomSummarySchema, { token: player.current?.token })
  } catch (error) {
    return count === knockCount ? fail(error) : undefined
  }
  if (count !== knockCount) return
  summary.value = room
  // The game loads while a newcomer reads the door. If that fails, entering says so.
  games.load(room.game).catch(() => undefined)
  if (player.isSignedOut) step.value = 'signed-out'
  else if (isShut(room)) step.value = 'shut'
  else if (shouldAsk || shouldOfferBrowser.value) step.value = 'door'
  else if (isForWatching.value && player.hasChosenName) await enter('spectator')
  else if (!isForWatching.value && (room.seat !== null || seatWishes.delete(code))) await enter('player')
  else step.value = 'door'
}

async function enter(role: Role): Promise<void> {
  if (!summary.value) return
  const count = knockCount
  step.value = 'entering'
  try {
    await line.enter(summary.value, role)
    step.value = 'inside'
    // The address says that this page is watching, so that a reload comes back the same way.
    if (role === 'spectator') await router.replace(`/rooms/${code}?watch`)
  } catch (error) {
    if (count !== knockCount) return
    if (codeOfFailure(error) === 'unauthorized') await player.verify().catch(() => undefined)
    // The door changed while this page was looking at it.
    if (codeOfFailure(error) === 'not-allowed') return knock({ shouldAsk: true })
    if (codeOfFailure(error) !== 'room-full') return fail(error)
    showToast(role === 'player' ? describeFailure(error) : roomText.t('reasons.spectator-limit'), { tone: 'danger' })
    await knock({ shouldAsk: true })
  }
}

// Signing in or out, here or in another tab, starts again from outside. Wiped storage alone changes nothing.
watch([() => player.playerId, () => player.isSignedOut, () => player.isRestoring], () => {
  const isFirstPlayer = step.value === 'entering' && knockerId === undefined && !player.isSignedOut
  if (isFirstPlayer) knockerId = player.playerId
  const isSame = player.playerId === knockerId && player.isSignedOut === (step.value === 'signed-out')
  if (isSame || player.isRestoring) return
  line.leave()
  step.value = player.isSignedOut ? 'signed-out' : 'entering'
  void knock()
})
// The result screen then knows at once whether to offer a password.
watch(
  () => store.canAct,
  (canAct) => canAct && login.checkOffer(),
)
watch(
  () => store.seat !== null,
  (isSeated) => (isSeated || store.isHost) && router.replace(`/rooms/${code}${isSeated ? '' : '?watch'}`),
)
useIntervalFn(() => step.value === 'failed' && knock(), RETRY_DELAY_MS)
void knock()
</script>

<template>
  <RoomStage v-if="step === 'inside'" />
  <main v-else-if="step === 'entering'" class="page-glow grid min-h-dvh place-items-center">
    <UiNotice :title="t('entering')" />
  </main>
  <AppPage
    v-else
    :title="step === 'missing' ? t('missing') : t('title', { code: code ?? '' })"
    is-title-hidden
    is-offer-hidden
  >
    <template v-if="step === 'door' && summary">
      <KakaoTalkNotice v-if="shouldOfferBrowser" @stayed="hasChosenKakaoTalk = true" />
      <RoomDoor v-else :summary="summary" :is-for-watching="isForWatching" @entered="enter" />
    </template>
    <ShutDoor v-else-if="step === 'shut' && summary?.doorRefusal" :refusal="summary.doorRefusal" @retried="knock()" />
    <UiNotice
      v-else-if="step === 'signed-out'"
      :icon="UserLock"
      :title="t('signedOut')"
      :hint="t('signedOutHint')"
      class="short:py-0"
    />
    <UiNotice
      v-else-if="step === 'missing'"
      :icon="DoorClosed"
      :title="t('missing')"
      :hint="t('missingHint')"
      class="mt-[8vh]"
    >
      <JoinForm />
    </UiNotice>
    <UiNotice
      v-else
      :icon="WifiOff"
      :title="t('failed')"
      :hint="`${describeFailure(failure)} ${t('retrying')}`"
      class="mt-[8vh]"
    />
  </AppPage>
  <BackupWatch v-if="clubStore.club?.hasOwnerPassword && store.seat !== null" />
</template>
