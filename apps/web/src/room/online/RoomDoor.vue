<script setup lang="ts">
import { Armchair, Eye, LogIn, UserPlus } from '@lucide/vue'
import type { Role, RoomSummary } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { shownName } from '@/platform/locales/names'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { usePlayerText } from '@/player/locales/player'
import { usePlayerStore } from '@/player/store'
import { useNameField } from '@/player/use-name-field'
import { useGames } from '../game-screens'
import { useDoorText } from '../locales/door'
import { useRoomText } from '../locales/room'
import SeatAvatar from '../SeatAvatar.vue'

const { summary, isForWatching } = defineProps<{ summary: RoomSummary; isForWatching: boolean }>()
const emit = defineEmits<{ entered: [role: Role] }>()
const { t } = useDoorText()
const games = useGames()
const roomText = useRoomText()
const playerText = usePlayerText()
const player = usePlayerStore()
const { name, error, save } = useNameField()
const occasion = computed(() => {
  if (isForWatching) return 'watching'
  return summary.status !== 'playing' && summary.seats.includes(null) ? 'invited' : 'full'
})

async function enter(role: Role): Promise<void> {
  if (await save()) emit('entered', role)
}
</script>

<template>
  <section
    class="panel mx-auto grid max-w-md animate-fade-in grid-cols-1 gap-4 p-5 sm:mt-[4vh] sm:gap-5 sm:p-8 short:-mt-4 short:max-w-3xl short:grid-cols-2 short:items-center short:gap-x-8 short:p-4"
  >
    <div class="grid grid-cols-1 gap-4 sm:gap-5 short:gap-2">
      <div class="text-center">
        <p class="eyebrow">{{ [games.titleOf(summary.game), summary.code].join(' · ') }}</p>
        <h2 class="mt-1 text-2xl font-extrabold tracking-tight">{{ t(occasion) }}</h2>
      </div>
      <ul :aria-label="roomText.t('lobby.players')" class="grid grid-cols-2 gap-2">
        <li
          v-for="(holder, seat) in summary.seats"
          :key="seat"
          class="flex min-h-12 items-center gap-2 rounded-card border border-line-strong px-2 py-1"
          :class="holder ? 'bg-raised' : 'border-dashed text-ink-muted'"
        >
          <template v-if="holder">
            <SeatAvatar :seat="seat" :name="holder.name" />
            <bdi class="flex-1 truncate text-left font-semibold">{{ shownName(holder.name) }}</bdi>
          </template>
          <template v-else>
            <UserPlus class="mx-1.5 size-5 shrink-0" aria-hidden="true" />{{ roomText.t('seat.free') }}
          </template>
        </li>
      </ul>
      <p v-if="occasion === 'full'" class="text-sm text-ink-muted">{{ t('fullHint') }}</p>
    </div>
    <div class="grid grid-cols-1 gap-4 short:gap-2">
      <UiButton v-if="occasion === 'full'" :icon="LogIn" @click="player.isSignInAsked = true">{{
        t('signIn')
      }}</UiButton>
      <form
        class="grid grid-cols-1 gap-2"
        :class="{ 'border-t border-line pt-4 short:pt-2': occasion === 'full' }"
        @submit.prevent="enter(occasion === 'invited' ? 'player' : 'spectator')"
      >
        <UiTextField v-model="name" :label="playerText.t('name.label')" :error="error" autocomplete="nickname" />
        <template v-if="occasion === 'invited'">
          <UiButton type="submit" variant="primary" size="lg" :icon="Armchair">{{ roomText.t('lobby.sit') }}</UiButton>
          <UiButton v-if="summary.doorRefusal === null" :icon="Eye" @click="enter('spectator')">{{
            t('watch')
          }}</UiButton>
          <p v-else class="text-center text-xs text-ink-muted">{{ t('seatsOnly') }}</p>
        </template>
        <UiButton v-else type="submit" variant="primary" size="lg" :icon="Eye">{{ t('watch') }}</UiButton>
      </form>
      <div
        v-if="occasion !== 'full'"
        class="-mb-2 grid grid-cols-1 gap-1 border-t border-line pt-4 text-center short:pt-2"
      >
        <p class="text-xs text-ink-muted">{{ t('returning') }}</p>
        <UiButton variant="ghost" :icon="LogIn" @click="player.isSignInAsked = true">{{ t('signIn') }}</UiButton>
      </div>
    </div>
  </section>
</template>
