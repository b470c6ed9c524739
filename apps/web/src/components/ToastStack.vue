<script setup lang="ts">
import { CircleAlert, CircleCheck, Info } from '@lucide/vue'
import { ToastAction, ToastDescription, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui'
import { useCommonText } from '@/platform/locales/common'
import { dismissToast, toasts } from './toasts'
import UiButton from './UiButton.vue'

const { t } = useCommonText()
const TONES = {
  info: { icon: Info, color: 'text-ink-muted', duration: 4000 },
  success: { icon: CircleCheck, color: 'text-success', duration: 2500 },
  danger: { icon: CircleAlert, color: 'text-danger', duration: 6000 },
}
const ACTION_DURATION_MS = 8000
</script>

<template>
  <ToastProvider :label="t('notice')" swipe-direction="up">
    <ToastRoot
      v-for="{ id, text, tone = 'info', action } in toasts"
      :key="id"
      :duration="action ? ACTION_DURATION_MS : TONES[tone].duration"
      class="floating flex animate-pop-in items-center gap-2.5 px-4 py-2.5 text-sm"
      :class="action ? 'pointer-events-auto' : 'pointer-events-none!'"
      data-toast
      @update:open="dismissToast(id)"
    >
      <component :is="TONES[tone].icon" class="size-5 shrink-0" :class="TONES[tone].color" aria-hidden="true" />
      <ToastDescription class="min-w-0">{{ text }}</ToastDescription>
      <ToastAction v-if="action" :alt-text="action.label" as-child>
        <UiButton size="sm" @click="action.run()">{{ action.label }}</UiButton>
      </ToastAction>
    </ToastRoot>
    <ToastViewport
      :label="(hotkey: string) => t('notices', { hotkey })"
      class="pointer-events-none fixed inset-x-3 top-3 z-70 mx-auto flex max-w-lg flex-col items-center gap-2 outline-none max-sm:top-13"
    />
  </ToastProvider>
</template>
