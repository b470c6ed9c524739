<script setup lang="ts">
import { listCards, type ReadonlyAmounts, RESOURCES, total } from '@playuniare/core/island'
import ResourceChip from './ResourceChip.vue'

defineProps<{ cards: ReadonlyAmounts; hasAnyCard?: boolean }>()
const MOST_SHOWN_APART = 5
</script>

<template>
  <span class="inline-flex items-center gap-px align-middle">
    <template v-if="total(cards) <= MOST_SHOWN_APART">
      <ResourceChip v-for="(resource, order) in listCards(cards)" :key="order" :resource="resource" />
    </template>
    <template v-for="resource in RESOURCES.filter((kind) => cards[kind] > 0)" v-else :key="resource">
      <b class="pl-1 text-sm text-ink">{{ cards[resource] }}</b><ResourceChip :resource="resource" />
    </template>
    <ResourceChip v-if="hasAnyCard" resource="any" />
  </span>
</template>
