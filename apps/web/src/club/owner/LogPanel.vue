<script setup lang="ts">
import { distinctName, type OwnerDeed, ownerLogSchema } from '@playuniare/core/protocol'
import { computed, ref } from 'vue'
import LoadedPart from '@/components/LoadedPart.vue'
import { useLoading } from '@/components/use-loading'
import { formatDateTime } from '@/platform/locales/format'
import { shownName } from '@/platform/locales/names'
import { callAsOwner } from './calls'
import ListPager from './ListPager.vue'
import { useOwnerText } from './locales/owner'

const { t } = useOwnerText()
const offset = ref(0)
const loading = useLoading(() => callAsOwner(`log?offset=${offset.value}`, ownerLogSchema), offset)
const everyone = computed(() => loading.answer.value?.deeds.flatMap(({ owner, player }) => [owner, player]) ?? [])

function describe({ type, owner, player, roomCode }: OwnerDeed): string {
  const nameOf = (person: OwnerDeed['player']): string =>
    person ? shownName(distinctName(person, everyone.value)) : ''
  return t(`log.${type}`, { owner: nameOf(owner), name: nameOf(player), code: roomCode ?? '' })
}
</script>

<template>
  <LoadedPart v-slot="{ answer: { deeds, hasMore } }" :loading="loading">
    <ol class="panel divide-y divide-line">
      <li
        v-for="(deed, index) in deeds"
        :key="index"
        class="items-baseline justify-between gap-4 px-4 py-3 sm:flex sm:px-5"
      >
        <p class="text-sm wrap-anywhere">{{ describe(deed) }}</p>
        <p class="shrink-0 text-xs text-ink-muted">{{ formatDateTime(deed.at) }}</p>
      </li>
    </ol>
    <ListPager v-model="offset" :has-more="hasMore" />
  </LoadedPart>
</template>
