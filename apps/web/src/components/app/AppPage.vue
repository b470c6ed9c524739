<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { useCommonText } from '@/locales/common'

const { title } = defineProps<{ title: string; isTitleHidden?: boolean }>()
const { t } = useCommonText()
useTitle(() => `${title} · ${t('product')}`)
</script>

<template>
  <div class="page-glow flex min-h-dvh flex-col">
    <main class="mx-auto w-full max-w-6xl flex-1 px-4 py-6 sm:px-6">
      <div :class="isTitleHidden ? 'sr-only' : 'mb-6 flex flex-wrap items-center justify-between gap-3'">
        <h1 class="min-w-0 text-2xl font-extrabold tracking-tight sm:text-3xl">{{ title }}</h1>
        <div v-if="$slots.actions" class="flex flex-wrap gap-2"><slot name="actions" /></div>
      </div>
      <slot />
    </main>
  </div>
</template>
