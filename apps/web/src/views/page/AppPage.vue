<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useClubStore } from '@/club/store'
import { useCommonText } from '@/platform/locales/common'
import { usePageTitle } from '@/platform/use-page-title'
import PasswordOffer from '@/player/PasswordOffer.vue'
import SignedOutBanner from '@/player/SignedOutBanner.vue'
import AppHeader from './AppHeader.vue'

const { title } = defineProps<{ title: string; isTitleHidden?: boolean; isOfferHidden?: boolean }>()
const { t } = useCommonText()
const store = useClubStore()
usePageTitle(() => title)
</script>

<template>
  <div class="page-glow flex min-h-dvh flex-col" data-page>
    <AppHeader />
    <main class="mx-auto w-full max-w-6xl flex-1 px-4 py-6 sm:px-6">
      <SignedOutBanner class="mb-6" />
      <div :class="isTitleHidden ? 'sr-only' : 'mb-6 flex flex-wrap items-center justify-between gap-3'">
        <h1 class="min-w-0 text-2xl font-extrabold tracking-tight sm:text-3xl">{{ title }}</h1>
        <div v-if="$slots.actions" class="flex flex-wrap gap-2"><slot name="actions" /></div>
      </div>
      <slot />
    </main>
    <footer
      class="mx-auto flex w-full max-w-6xl flex-wrap items-center gap-x-4 px-4 pb-2 text-xs text-ink-faint sm:px-6"
    >
      <p class="mr-auto">{{ t('unofficial') }}</p>
      <RouterLink
        v-if="store.club?.hasOwnerPassword"
        to="/owner"
        class="flex min-h-11 items-center underline underline-offset-4 hover:text-ink"
        >{{ t('nav.owner') }}</RouterLink
      >
      <RouterLink to="/credits" class="flex min-h-11 items-center underline underline-offset-4 hover:text-ink">{{
        t('nav.credits')
      }}</RouterLink>
    </footer>
    <!-- It gives way to a page’s own bar along the foot, such as the village’s, and covers nothing on a short screen. -->
    <div v-if="!isOfferHidden" class="sticky bottom-0 z-20 short:static short:order-first [main:has(.sticky)~&]:hidden">
      <PasswordOffer is-docked />
    </div>
  </div>
</template>
