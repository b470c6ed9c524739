<script setup lang="ts">
import { useRoomStore } from '../store'
import { useOvertime } from './use-overtime'

/** The figures that decide a game which is out of time. It shows nothing before then. */
const store = useRoomStore()
const overtime = useOvertime()
</script>

<template>
  <table v-if="overtime" class="w-full table-fixed rounded-lg bg-sunken text-center text-sm" data-tiebreaks>
    <thead>
      <tr>
        <td class="w-18" />
        <th v-for="seat in [0, 1]" :key="seat" scope="col" class="truncate px-1 pt-1.5 text-xs font-semibold">
          <bdi>{{ store.nameOf(seat) }}</bdi>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, figures } in overtime.tiebreaks" :key="name" class="last:*:pb-1.5">
        <th scope="row" class="pl-2.5 text-left text-xs font-normal text-ink-muted">
          {{ store.source?.screens.nameTiebreak?.(name) ?? name }}
        </th>
        <td v-for="(figure, seat) in figures" :key="seat" class="font-bold tabular-nums">{{ figure }}</td>
      </tr>
    </tbody>
  </table>
</template>
