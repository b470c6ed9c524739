<script setup lang="ts">
import { Armchair, Check, Crown, UserPlus, UserX } from '@lucide/vue'
import { isHost, type Room } from '@playuniare/core/engine'
import { computed } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import { seatColor } from '@/components/seat-color'
import UiIconButton from '@/components/UiIconButton.vue'
import { useRoomText } from '../locales/room'
import SeatBadge from '../SeatBadge.vue'
import { useRoomStore } from '../store'
import BotMenu from './BotMenu.vue'

const { room } = defineProps<{ room: Room }>()
const { t } = useRoomText()
const store = useRoomStore()
const canSwitch = computed(() => store.isSeated && store.source?.game.autoplay?.bots)
const wins = computed(() => room.match?.wins ?? room.score)

async function free(seat: number): Promise<void> {
  const question = {
    title: t('lobby.free', { name: store.nameOf(seat) }),
    description: t('lobby.freeHint'),
    confirmLabel: t('lobby.freeConfirm'),
  }
  if (room.seats[seat]?.bot || (await askToConfirm(question))) await store.send({ type: 'seat-freed', seat })
}
</script>

<template>
  <ul :aria-label="t('lobby.players')" class="grid grid-cols-1 gap-3 sm:max-md:grid-cols-2 lg:grid-cols-2">
    <li
      v-for="(holder, seat) in room.seats"
      :key="seat"
      class="flex items-center gap-2 rounded-card border px-4 py-2"
      :class="
        holder
          ? ['min-h-18 bg-surface', holder.isReady ? 'border-success' : 'border-line']
          : 'min-h-14 border-dashed border-line-strong text-ink-muted'
      "
    >
      <template v-if="holder">
        <div class="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
          <SeatBadge :seat="seat" class="text-lg" />
          <p class="flex flex-wrap items-center gap-x-2.5 pl-10 text-xs text-ink-muted">
            <span class="flex items-center gap-1" :class="{ 'font-semibold text-success': holder.isReady }">
              <Check v-if="holder.isReady" class="size-3.5" aria-hidden="true" />{{
                t(holder.isReady ? 'lobby.ready' : 'lobby.notReady')
              }}
            </span>
            <span v-if="isHost(room, holder.playerId)" class="flex items-center gap-1"
              ><Crown class="size-3.5" aria-hidden="true" />{{ t('lobby.host') }}</span
            >
            <span v-if="wins.some((count) => count > 0)">{{ t('lobby.wins', { count: wins[seat] ?? 0 }) }}</span>
          </p>
        </div>
        <BotMenu v-if="holder.bot" :seat="seat" :level="holder.bot.level" :can-change="store.isHost" />
        <span v-if="seat === store.seat" class="rounded-full bg-raised px-2.5 py-1 text-xs font-semibold">{{
          t('seat.you')
        }}</span>
        <UiIconButton
          v-else-if="store.isHost"
          :icon="UserX"
          :label="t('lobby.free', { name: store.nameOf(seat) })"
          class="-mr-2"
          @click="free(seat)"
        />
      </template>
      <template v-else
        ><UserPlus class="mx-1 size-5" aria-hidden="true" /><span class="flex-1">{{ t('seat.free') }}</span
        ><UiIconButton
          v-if="canSwitch"
          :icon="Armchair"
          :label="t('lobby.switch')"
          class="text-(--tint)!"
          :style="{ '--tint': seatColor(seat) }"
          @click="store.send({ type: 'seat-switched', seat })" /><BotMenu v-if="store.isHost" :seat="seat" can-change
      /></template>
    </li>
  </ul>
</template>
