<script setup lang="ts">
import { isTable, type Zone } from '@playuniare/core/cards'
import { computed } from 'vue'
import SeatAvatar from '@/room/SeatAvatar.vue'
import { useGameView, useRoomStore } from '@/room/store'
import { ZONE_ICONS } from './board/pills'
import { useCardsText } from './locales/cards'

const { t } = useCardsText()
const store = useRoomStore()
const table = useGameView(isTable)

const COUNTED_ZONES: Zone[] = ['life', 'deck', 'hand', 'sideline']
const figures = computed(() => [
  { label: t('summary.turns'), value: table.value.turn?.number ?? 0 },
  { label: t('summary.attacks'), value: table.value.attackCount },
  { label: t('summary.effects'), value: table.value.effectCount },
])
</script>

<template>
  <div v-if="table.turn" class="grid grid-cols-1 gap-2" data-summary>
    <dl class="grid grid-cols-3 gap-2">
      <div
        v-for="{ label, value } in figures"
        :key="label"
        class="flex flex-col-reverse rounded-card bg-sunken py-2 text-center short:py-1"
      >
        <dt class="text-xs text-ink-muted">{{ label }}</dt>
        <dd class="text-2xl font-black short:text-lg">{{ value }}</dd>
      </div>
    </dl>
    <div class="rounded-card bg-sunken px-3 py-2 short:py-1">
      <table class="w-full table-fixed text-center text-sm">
        <thead class="text-xs text-ink-muted">
          <tr>
            <th scope="col" class="text-left font-medium">{{ t('summary.atTheEnd') }}</th>
            <th v-for="zone in COUNTED_ZONES" :key="zone" scope="col" class="w-12 font-medium">
              <component :is="ZONE_ICONS[zone]" class="mx-auto size-4 short:hidden" aria-hidden="true" />
              {{ t(`zones.${zone}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ zones }, seat) in table.seats" :key="seat">
            <th scope="row" class="py-1 short:py-0.5">
              <span class="flex items-center gap-1.5">
                <SeatAvatar :seat="seat" :name="store.nameOf(seat)" class="text-[0.7em]" />
                <bdi class="truncate">{{ store.nameOf(seat) }}</bdi>
                <span v-if="seat === table.firstSeat" class="shrink-0 rounded-full bg-raised px-1.5 text-2xs">{{
                  t('summary.first')
                }}</span>
              </span>
            </th>
            <td v-for="zone in COUNTED_ZONES" :key="zone" class="font-bold">{{ zones[zone].length }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>
