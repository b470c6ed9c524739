<script setup lang="ts">
import { Armchair, Eye, KeyRound, UserPlus } from '@lucide/vue'
import type { RoomSummary } from '@playuniare/core/protocol'
import { computed, ref } from 'vue'
import RecoveryForm from '@/components/app/RecoveryForm.vue'
import UiButton from '@/components/ui/UiButton.vue'
import UiTextField from '@/components/ui/UiTextField.vue'
import { useNameField } from '@/composables/use-name-field'
import { titleOfGame } from '@/games'
import { usePlayerText } from '@/locales/player'
import { useRoomText } from '@/locales/room'
import { usePlayerStore } from '@/stores/player'
import SeatAvatar from './SeatAvatar.vue'

const { summary } = defineProps<{ summary: RoomSummary }>()
const emit = defineEmits<{ sit: []; watch: []; claim: [seat: number]; recovered: [] }>()
const { t } = useRoomText()
const playerText = usePlayerText()
const player = usePlayerStore()
const { name, error, save } = useNameField()
const isRecovering = ref(false)
const hasFreeSeat = computed(() => summary.status !== 'playing' && summary.seats.includes(null))

async function sit(): Promise<void> {
  if (await save()) emit('sit')
}

/** A new browser that claims a seat is that player, so it takes their name. */
async function claim(seat: number, holderName: string): Promise<void> {
  if (!player.hasChosenName) name.value = holderName
  await save()
  emit('claim', seat)
}
</script>

<template>
  <section
    class="panel mx-auto grid max-w-md animate-fade-in grid-cols-1 gap-5 p-5 sm:mt-[4vh] sm:p-8 short:-mt-4 short:max-w-3xl short:grid-cols-2 short:items-center short:gap-x-8 short:p-4"
  >
    <div class="grid grid-cols-1 gap-5 short:gap-2">
      <div class="text-center">
        <p class="eyebrow">{{ [titleOfGame(summary.game), summary.code].join(' · ') }}</p>
        <h2 class="mt-1 text-2xl font-extrabold tracking-tight">{{ t(hasFreeSeat ? 'door.invited' : 'door.full') }}</h2>
        <p v-if="!hasFreeSeat" class="mt-2 text-sm text-ink-muted">{{ t('door.fullHint') }}</p>
      </div>
      <ul :aria-label="t('lobby.players')" class="grid grid-cols-1 gap-2">
        <li
          v-for="(holder, seat) in summary.seats"
          :key="seat"
          class="flex min-h-14 items-center gap-3 rounded-card border border-line-strong py-1 pr-2 pl-3"
          :class="holder ? 'bg-raised' : 'border-dashed text-ink-muted'"
        >
          <template v-if="holder">
            <SeatAvatar :seat="seat" :name="holder.name" />
            <bdi class="flex-1 truncate text-left font-semibold">{{ holder.name }}</bdi>
            <UiButton v-if="!hasFreeSeat" size="sm" @click="claim(seat, holder.name)">{{ t('door.claim') }}</UiButton>
          </template>
          <template v-else><UserPlus class="mx-1.5 size-5" aria-hidden="true" />{{ t('seat.free') }}</template>
        </li>
      </ul>
    </div>
    <div class="grid grid-cols-1 gap-5 short:gap-2">
      <form class="grid grid-cols-1 gap-2" @submit.prevent="sit">
        <template v-if="hasFreeSeat">
          <UiTextField v-model="name" :label="playerText.t('name.label')" :error="error" autocomplete="nickname" />
          <UiButton type="submit" variant="primary" size="lg" :icon="Armchair" class="mt-2">{{
            t('lobby.sit')
          }}</UiButton>
        </template>
        <UiButton v-bind="hasFreeSeat ? {} : { variant: 'primary', size: 'lg' }" :icon="Eye" @click="emit('watch')">{{
          t('door.watch')
        }}</UiButton>
      </form>
      <div class="-mb-2 grid grid-cols-1 gap-1 border-t border-line pt-4 text-center">
        <RecoveryForm v-if="isRecovering" @recovered="emit('recovered')" />
        <template v-else>
          <p class="text-xs text-ink-muted">{{ t('door.twice') }}</p>
          <UiButton variant="ghost" :icon="KeyRound" @click="isRecovering = true">{{ t('door.recover') }}</UiButton>
        </template>
      </div>
    </div>
  </section>
</template>
