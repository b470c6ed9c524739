<script setup lang="ts">
import { isIsland, at, pipsOf, RESOURCES, total } from '@playuniare/core/island'
import { computed, ref } from 'vue'
import { seatColor } from '@/components/seat-color'
import UiSegmented from '@/components/UiSegmented.vue'
import { useGameView, useRoomStore } from '@/room/store'
import { useIslandText } from '../locales/island'
import { RESOURCE_LOOKS } from '../looks'
import ResourceChip from '../ResourceChip.vue'

const { t } = useIslandText()
const store = useRoomStore()
const island = useGameView(isIsland)
const CHARTS = ['points', 'rolls', 'income'] as const
const chart = ref<(typeof CHARTS)[number]>('points')

const players = computed(() =>
  island.value.order.map((seat) => ({ seat, name: store.nameOf(seat), ...at(island.value.players, seat) })),
)
const lines = computed(() => {
  const most = Math.max(
    island.value.options.pointsToWin,
    ...players.value.flatMap(({ pointsByRound }) => pointsByRound),
  )
  return players.value.map(({ seat, name, pointsByRound }, order) => {
    // Equal scores are nudged apart, so that no line hides another.
    const yOf = (points: number): number => 118 - (108 * points) / most + order * 1.5
    const xOf = (round: number): number => 4 + (290 * round) / Math.max(pointsByRound.length - 1, 1)
    return {
      seat,
      name,
      path: pointsByRound.map((points, round) => `${xOf(round)},${yOf(points)}`).join(' '),
    }
  })
})
const rolls = computed(() => {
  const { rollCounts } = island.value
  const expectedOf = (sum: number): number => (rollCounts.reduce((all, count) => all + count) * pipsOf(sum)) / 36
  const scale = 92 / Math.max(1, expectedOf(7), ...rollCounts)
  return rollCounts
    .map((count, sum) => ({
      sum,
      count,
      x: (sum - 2) * 27 + 4,
      height: count * scale,
      expected: expectedOf(sum) * scale,
    }))
    .slice(2)
})
const mostIncome = computed(() => Math.max(1, ...players.value.map(({ income }) => total(income))))
</script>

<template>
  <div class="grid gap-2 text-xs" data-charts>
    <UiSegmented
      v-model="chart"
      :label="t('charts.title')"
      :options="CHARTS.map((value) => ({ value, label: t(`charts.${value}`) }))"
    />
    <template v-if="chart === 'points'">
      <svg viewBox="0 0 300 126" class="rounded-lg bg-sunken" role="img" :aria-label="t('charts.pointsHint')">
        <polyline
          v-for="{ seat, path } in lines"
          :key="seat"
          :points="path"
          :stroke="seatColor(seat)"
          fill="none"
          stroke-width="2.5"
          stroke-linejoin="round"
        />
      </svg>
      <p class="flex flex-wrap justify-center gap-x-3">
        <span v-for="{ seat, name } in lines" :key="seat" class="text-(--tint)" :style="{ '--tint': seatColor(seat) }"
          ><bdi>{{ name }}</bdi></span
        >
      </p>
    </template>
    <template v-else-if="chart === 'rolls'">
      <svg
        viewBox="0 0 300 126"
        class="rounded-lg bg-sunken"
        role="img"
        :aria-label="rolls.map(({ sum, count }) => `${sum}: ${count}`).join(', ')"
        text-anchor="middle"
        font-size="10"
      >
        <g v-for="{ sum, count, x, height, expected } in rolls" :key="sum" :transform="`translate(${x} 110)`">
          <rect :y="-height" width="22" :height="height" rx="2" class="fill-seat-0" />
          <path :d="`M-1 ${-expected}h24`" class="stroke-ink" stroke-width="1.5" />
          <text x="11" :y="-Math.max(height, expected) - 3" class="fill-ink">{{ count }}</text>
          <text x="11" y="12" class="fill-ink-muted">{{ sum }}</text>
        </g>
      </svg>
      <p class="text-center text-ink-muted">{{ t('charts.rollsHint') }}</p>
    </template>
    <dl v-else class="grid grid-cols-[5rem_1fr_auto] items-center gap-2 rounded-lg bg-sunken p-2">
      <template v-for="{ seat, name, income } in players" :key="seat">
        <dt class="truncate">{{ name }}</dt>
        <dd class="flex h-6">
          <span
            v-for="resource in RESOURCES.filter((kind) => income[kind] > 0)"
            :key="resource"
            :title="`${t(`resources.${resource}`)} ${income[resource]}`"
            class="grid place-items-center overflow-hidden text-base bg-(--tint)"
            :style="{ width: `${(100 * income[resource]) / mostIncome}%`, '--tint': RESOURCE_LOOKS[resource].dark }"
          >
            <ResourceChip :resource="resource" class="shadow-none! ring-0!" />
          </span>
        </dd>
        <dd class="font-bold">{{ total(income) }}</dd>
      </template>
    </dl>
  </div>
</template>
