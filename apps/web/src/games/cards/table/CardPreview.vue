<script setup lang="ts">
import { ScanEye } from '@lucide/vue'
import CardFace from '../faces/CardFace.vue'
import { useCardsText } from './locales/cards'
import { useOverlays } from './state/use-overlays'

const { t } = useCardsText()
const { previewed } = useOverlays()
</script>

<template>
  <div data-preview class="aspect-63/88">
    <CardFace v-if="previewed" :card="previewed" is-detailed />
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
