<script setup lang="ts">
import { Settings, ShieldUser } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { useClubStore } from '@/club/store'
import LanguageButton from '@/components/LanguageButton.vue'
import UiButton from '@/components/UiButton.vue'
import * as games from '@/games'
import { useCommonText } from '@/platform/locales/common'
import { usePlayerStore } from '@/player/store'

const SettingsDialog = defineAsyncComponent(() => import('@/player/SettingsDialog.vue'))
const { t } = useCommonText()
const player = usePlayerStore()
const store = useClubStore()
const isSettingsOpen = ref(false)
/** A narrow header has no room for a link that `isSpare`; the home page leads there too. */
const links = computed((): { to: string; label: string; isSpare?: boolean }[] => [
  { to: '/', label: t('nav.play') },
  ...Object.values(games)
    .flatMap(({ links = [] }) => links)
    .map(({ to, label }) => ({ to, label: label() })),
  { to: '/tournaments', label: t('nav.tournaments'), isSpare: true },
  { to: '/games', label: t('nav.games') },
])
</script>

<template>
  <header class="mx-auto flex w-full max-w-6xl flex-wrap items-center gap-x-8 px-4 pt-2 sm:px-6 sm:pt-4">
    <RouterLink to="/" class="flex min-h-11 items-center gap-2 rounded-control text-lg font-extrabold tracking-tight">
      <img src="/favicon.svg" alt="" class="size-8" />
      {{ t('product') }}
    </RouterLink>
    <nav
      :aria-label="t('nav.label')"
      class="order-last flex w-full border-b border-line md:order-none md:w-auto md:border-0"
    >
      <RouterLink
        v-for="{ to, label, isSpare } in links"
        :key="to"
        :to="to"
        class="-mb-px flex min-h-11 flex-1 items-center justify-center border-b-2 border-transparent px-4 text-sm font-semibold whitespace-nowrap text-ink-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink"
        :class="{ 'max-lg:hidden': isSpare }"
      >
        {{ label }}
      </RouterLink>
    </nav>
    <div class="-mr-2 -ml-8 flex flex-1 justify-end">
      <LanguageButton />
      <UiButton
        v-if="store.club?.isOwner"
        variant="ghost"
        size="sm"
        :icon="ShieldUser"
        to="/owner"
        :aria-label="t('nav.owner')"
        :title="t('nav.owner')"
      />
      <UiButton variant="ghost" size="sm" :icon="Settings" @click="isSettingsOpen = true">
        <span class="sr-only">{{ t('settings') }}</span>
        <span class="max-w-40 truncate max-sm:hidden">{{ player.name }}</span>
      </UiButton>
    </div>
    <SettingsDialog v-if="isSettingsOpen" @closed="isSettingsOpen = false" />
  </header>
</template>
