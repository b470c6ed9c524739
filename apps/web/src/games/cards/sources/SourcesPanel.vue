<script setup lang="ts">
import { sourceReportSchema } from '@playuniare/core/decks'
import { callAsOwner } from '@/club/owner/calls'
import LoadedPart from '@/components/LoadedPart.vue'
import { useLoading } from '@/components/use-loading'
import FindingList from './FindingList.vue'
import { useSourcesText } from './locales/sources'

const { t } = useSourcesText()
const loading = useLoading(() => callAsOwner('card-sources', sourceReportSchema))
</script>

<template>
  <LoadedPart v-slot="{ answer: { pictures, catalog } }" :loading="loading">
    <div class="grid grid-cols-1 items-start gap-3 sm:gap-4 md:grid-cols-2">
      <section class="panel p-4 sm:p-5">
        <h2 class="mb-1 text-lg font-bold">{{ t('pictures.title') }}</h2>
        <template v-if="pictures">
          <p>{{ t('pictures.found', { pictures: pictures.pictureCount, cards: pictures.cardCount }) }}</p>
          <p class="text-sm text-ink-muted">{{ t('pictures.hint') }}</p>
          <p v-if="pictures.unusableCount > 0" class="mt-2 text-sm text-warning">
            {{ t('pictures.unusable', { count: pictures.unusableCount }) }}
          </p>
          <FindingList
            :title="t('pictures.failures')"
            :findings="pictures.failures.map((text) => ({ text }))"
            is-open
          />
          <FindingList
            :title="t('pictures.skipped', { count: pictures.skippedCount })"
            :findings="pictures.skipped.map(({ path, cause }) => ({ text: path, note: t(`pictures.${cause}`) }))"
            :total="pictures.skippedCount"
          />
        </template>
        <p v-else class="text-sm wrap-anywhere text-ink-muted">{{ t('pictures.unset') }}</p>
      </section>
      <section class="panel p-4 sm:p-5">
        <h2 class="mb-1 text-lg font-bold">{{ t('catalog.title') }}</h2>
        <template v-if="catalog">
          <p>{{ t('catalog.found', { cards: catalog.cardCount, rows: catalog.rowCount }) }}</p>
          <p class="text-sm text-ink-muted">{{ t('catalog.hint') }}</p>
          <FindingList
            :title="t('catalog.problems', { count: catalog.problemCount })"
            :findings="
              catalog.problems.map(({ line, message }) => ({
                text: message,
                note: line ? t('catalog.line', { line }) : undefined,
              }))
            "
            :total="catalog.problemCount"
            :is-open="catalog.cardCount === 0"
          />
          <FindingList
            :title="t('catalog.columns')"
            :findings="
              catalog.facts.map(({ fact, columns, cardCount }) => ({
                text: columns.join(', '),
                note: t('catalog.filled', { fact, count: cardCount }),
              }))
            "
          />
          <FindingList :title="t('catalog.unused')" :findings="catalog.unusedColumns.map((text) => ({ text }))" />
        </template>
        <p v-else class="text-sm wrap-anywhere text-ink-muted">{{ t('catalog.unset') }}</p>
      </section>
    </div>
  </LoadedPart>
</template>
