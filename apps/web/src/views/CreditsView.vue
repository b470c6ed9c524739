<script setup lang="ts">
import { useConfigStore } from '@/platform/config'
import { useCreditsText } from './locales/credits'
import AppPage from './page/AppPage.vue'

const WORKS = [
  {
    kind: 'art',
    name: 'Game-icons.net',
    url: 'https://game-icons.net',
    licence: 'CC BY 3.0',
    licenceUrl: 'https://creativecommons.org/licenses/by/3.0/',
  },
  {
    kind: 'icons',
    name: 'Lucide',
    url: 'https://lucide.dev',
    licence: 'ISC',
    licenceUrl: 'https://lucide.dev/license',
  },
  {
    kind: 'font',
    name: 'Pretendard',
    url: 'https://github.com/orioncactus/pretendard',
    licence: 'SIL OFL 1.1',
    licenceUrl: 'https://openfontlicense.org',
  },
  {
    kind: 'sound',
    name: 'ZzFX',
    url: 'https://github.com/KilledByAPixel/ZzFX',
    licence: 'MIT',
    licenceUrl: 'https://opensource.org/license/mit',
  },
] as const
const { t } = useCreditsText()
const store = useConfigStore()
</script>

<template>
  <AppPage :title="t('title')">
    <div
      class="grid max-w-3xl gap-5 [&_a]:inline-flex [&_a]:items-center [&_a]:underline [&_a]:decoration-line-strong [&_a]:underline-offset-4 [&_a]:hover:decoration-accent pointer-coarse:[&_a]:min-h-11"
    >
      <p class="text-ink-muted">{{ t('about') }}</p>
      <ul class="panel divide-y divide-line">
        <li
          v-for="{ kind, name, url, licence, licenceUrl } in WORKS"
          :key="kind"
          class="flex items-center justify-between gap-4 px-5 py-3"
        >
          <div>
            <a :href="url" rel="noreferrer" class="font-bold">{{ name }}</a>
            <p class="text-sm text-ink-muted">{{ t(`works.${kind}`) }}</p>
          </div>
          <a :href="licenceUrl" rel="noreferrer" class="shrink-0 text-sm">{{ licence }}</a>
        </li>
      </ul>
      <p class="flex flex-wrap items-center justify-between gap-x-4 text-sm text-ink-muted">
        <a href="/licences.txt">{{ t('notices') }}</a>
        <span v-if="store.config">{{ t('version', { version: store.config.version }) }}</span>
      </p>
    </div>
  </AppPage>
</template>
