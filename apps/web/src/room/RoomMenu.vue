<script setup lang="ts">
import {
  Armchair,
  ArrowLeftRight,
  Bot,
  Eye,
  Flag,
  Handshake,
  History,
  LogOut,
  Menu,
  MonitorSmartphone,
  RotateCcw,
  Settings,
  Share2,
  ShieldCheck,
  SlidersHorizontal,
  TimerOff,
  Trophy,
} from '@lucide/vue'
import { isOpenToClaims, takenSeats } from '@playuniare/core/engine'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { useIsScreenShort } from '@/platform/screen'
import ContinueDialog from '@/player/ContinueDialog.vue'
import { useSignInText } from '@/player/locales/sign-in'
import SettingsDialog from '@/player/SettingsDialog.vue'
import { useEndings } from './ending/use-endings'
import HostDialog from './host/HostDialog.vue'
import InvitePanel from './lobby/InvitePanel.vue'
import { useDoorText } from './locales/door'
import { useHostText } from './locales/host'
import { useMatchText } from './locales/match'
import { useRoomText } from './locales/room'
import { replayPathOf } from './replay-paths'
import ResultProposalDialog from './requests/ResultProposalDialog.vue'
import { useRoomStore } from './store'

/** The slot takes the game's own `UiMenuItem`s. */
defineSlots<{ default?(): unknown }>()
const { t } = useRoomText()
const door = useDoorText()
const hostText = useHostText()
const matchText = useMatchText()
const signInText = useSignInText()
const store = useRoomStore()
const router = useRouter()
const { canClose, concede, closeGame, restart, leave, tournamentPath } = useEndings()
const dialog = ref<'continue' | 'host' | 'invite' | 'result' | 'settings'>()

// Beside its button, the menu can use the whole height of a phone held sideways.
const isShort = useIsScreenShort()
const isOnline = computed(() => store.mode === 'online')
const isCooperative = computed(() => store.source?.game.isCooperative)
const isStarted = computed(() => store.room?.status !== 'lobby')
const otherHeldSeats = computed(() => store.heldSeats.filter((seat) => seat !== store.seat))
const botSeats = computed(() => {
  const { room, isSeated } = store
  if (!room || !isOnline.value || isSeated) return []
  return takenSeats(room).filter((seat) => isOpenToClaims(room, seat))
})
const awaySeats = computed(() => {
  const { room, source, canAct } = store
  if (!room || !canAct || !source?.game.autoplay?.bots) return []
  return takenSeats(room).filter((seat) => !room.seats[seat]?.bot && store.isAway(seat))
})
</script>

<template>
  <div v-if="store.room" class="inline-flex">
    <UiMenu :side="isShort ? 'left' : 'bottom'">
      <template #trigger
        ><UiIconButton :icon="Menu" :label="t('menu.label')"
          ><Eye
            v-if="store.presence.spectatorCount > 0"
            class="absolute top-0.5 right-0.5 size-3.5 text-ink"
            aria-hidden="true" /></UiIconButton
      ></template>
      <slot />
      <UiMenuSeparator />
      <UiMenuItem v-if="isOnline" :icon="Share2" @selected="dialog = 'invite'">
        <span class="flex items-center justify-between gap-4">
          {{ t('menu.invite') }}
          <span v-if="store.presence.spectatorCount > 0" class="flex items-center gap-1 text-xs text-ink-muted">
            <Eye class="size-3.5" aria-hidden="true" />{{ t('watchers', { count: store.presence.spectatorCount }) }}
          </span>
        </span>
      </UiMenuItem>
      <UiMenuItem v-if="store.isHost" :icon="ShieldCheck" @selected="dialog = 'host'">{{
        hostText.t('menu')
      }}</UiMenuItem>
      <UiMenuItem v-if="tournamentPath" :icon="Trophy" @selected="router.push(tournamentPath)">{{
        matchText.t('tournament')
      }}</UiMenuItem>
      <UiMenuItem
        v-for="seat in botSeats"
        :key="seat"
        :icon="Armchair"
        @selected="store.send({ type: 'seat-claim-requested', seat })"
      >
        {{ door.t('askForSeat', { name: store.nameOf(seat) }) }}
      </UiMenuItem>
      <UiMenuItem
        v-for="seat in awaySeats"
        :key="seat"
        :icon="Bot"
        @selected="store.send({ type: 'stand-in-requested', seat })"
        >{{ t('bots.standIn', { name: store.nameOf(seat) }) }}</UiMenuItem
      >
      <template v-if="store.mode === 'solo' && isStarted">
        <UiMenuItem
          v-for="seat in otherHeldSeats"
          :key="seat"
          :icon="ArrowLeftRight"
          @selected="store.switchSeat(seat)"
        >
          {{ t('menu.switchSeat', { name: store.nameOf(seat) }) }}
        </UiMenuItem>
        <UiMenuItem :icon="RotateCcw" @selected="restart">{{ t('menu.restart') }}</UiMenuItem>
        <UiMenuItem :icon="SlidersHorizontal" @selected="store.source?.restart?.({ shouldStart: false })">{{
          t('menu.setUp')
        }}</UiMenuItem>
      </template>
      <UiMenuItem v-if="store.canAct" :icon="History" @selected="router.push(replayPathOf(store.room))">{{
        t('menu.replay')
      }}</UiMenuItem>
      <UiMenuItem v-if="store.mode !== 'replay'" :icon="MonitorSmartphone" @selected="dialog = 'continue'">{{
        signInText.t('continue.title')
      }}</UiMenuItem>
      <UiMenuItem :icon="Settings" @selected="dialog = 'settings'">{{ t('menu.settings') }}</UiMenuItem>
      <UiMenuSeparator />
      <template v-if="store.canAct">
        <UiMenuItem v-if="!isCooperative" :icon="Handshake" @selected="dialog = 'result'">{{
          t(isOnline ? 'menu.agree' : 'menu.record')
        }}</UiMenuItem>
        <UiMenuItem v-if="canClose" :icon="TimerOff" is-danger @selected="closeGame">{{ t('menu.close') }}</UiMenuItem>
        <UiMenuItem :icon="Flag" is-danger @selected="concede">{{
          t(isCooperative ? 'menu.giveUp' : 'menu.concede')
        }}</UiMenuItem>
      </template>
      <UiMenuItem :icon="LogOut" @selected="leave">{{ t(store.canAct ? 'menu.stepOut' : 'menu.leave') }}</UiMenuItem>
    </UiMenu>
    <UiDialog v-if="dialog === 'invite'" open :title="t('invite.title')" @update:open="dialog = undefined">
      <InvitePanel
        :code="store.room.code"
        :is-full="!store.room.seats.includes(null)"
        :is-reserved="store.room.tournament !== null"
      />
    </UiDialog>
    <HostDialog v-if="dialog === 'host' && store.isHost" :room="store.room" @closed="dialog = undefined" />
    <ResultProposalDialog v-if="dialog === 'result'" @closed="dialog = undefined" />
    <ContinueDialog v-if="dialog === 'continue'" @closed="dialog = undefined" />
    <SettingsDialog v-if="dialog === 'settings'" is-in-room @closed="dialog = undefined" />
  </div>
</template>
