<script setup lang="ts">
import { ScanEye } from '@lucide/vue'
import CardFace from '../faces/CardFace.vue'
import CardText from '../faces/CardText.vue'
import { useCardsText } from './locales/cards'
import { useOverlays } from './state/use-overlays'

/** `hasText`: a pictured card has its text under it, and gives up room for that. */
defineProps<{ hasText?: boolean }>()
const { t } = useCardsText()
const { previewed } = useOverlays()
</script>

<template>
  <div data-preview class="group aspect-63/88 has-data-card-text:aspect-auto has-data-card-text:max-w-none">
    <template v-if="previewed">
      <div class="mx-auto max-w-full group-has-data-card-text:w-[23dvh]">
        <CardFace :card="previewed" is-detailed />
      </div>
      <CardText v-if="hasText" :card="previewed" class="mt-2 h-[min(12rem,20dvh)]" />
    </template>
    <p
      v-else
      class="flex size-full flex-col items-center justify-center gap-3 rounded-card border border-dashed border-line-strong p-4 text-center text-sm text-ink-muted"
    >
      <ScanEye class="size-8 opacity-60" aria-hidden="true" />
      <span class="pointer-coarse:hidden">{{ t('preview.mouse') }}</span>
      <span class="hidden pointer-coarse:inline">{{ t('preview.touch') }}</span>
    </p>
  </div>
</template>
