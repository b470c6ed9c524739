<script setup lang="ts">
import type { Component } from 'vue'
import SeatBadge from '@/room/SeatBadge.vue'

export interface Column {
  label: string
  icon: Component
  isTotal?: boolean
  figureOf(seat: number): number | string
}

/** A row a player, in the order given. A zero is left faint, so that the rest stands out. */
defineProps<{ caption: string; seats: number[]; columns: Column[]; winners?: readonly number[] }>()
</script>

<template>
  <table class="w-full table-fixed rounded-card bg-sunken text-center text-sm">
    <thead>
      <tr class="text-2xs text-ink-muted">
        <th scope="col" class="w-[32%] pl-2.5 text-left font-semibold">{{ caption }}</th>
        <th
          v-for="{ label, icon } in columns"
          :key="label"
          scope="col"
          class="pt-2 pb-1 align-top leading-tight font-normal"
        >
          <component :is="icon" class="mx-auto mb-0.5 size-4" aria-hidden="true" />{{ label }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="seat in seats" :key="seat" class="last:*:pb-2" :class="{ 'text-accent': winners?.includes(seat) }">
        <th scope="row" class="py-1 pl-2.5 text-left text-xs">
          <SeatBadge :seat="seat" is-compact class="align-middle" />
        </th>
        <td
          v-for="{ label, isTotal, figureOf } in columns"
          :key="label"
          class="py-1 tabular-nums"
          :class="isTotal ? 'text-lg font-black' : { 'text-ink-faint': figureOf(seat) === 0 }"
        >
          {{ figureOf(seat) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>
