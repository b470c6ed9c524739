<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useCommonText } from '@/platform/locales/common'
import { useBackToClose } from '@/platform/use-back'
import { useShelf } from './pinned'
import UiIconButton from './UiIconButton.vue'

const { size = 'md', placement = 'center' } = defineProps<{
  title: string
  description?: string
  size?: 'sm' | 'md' | 'lg' | 'xl'
  /** `bottom` is a sheet and `right` a drawer. A centred dialog becomes a sheet on a phone. */
  placement?: 'center' | 'bottom' | 'right'
  /** The content lays itself out and scrolls by itself. */
  isBare?: boolean
}>()
const isOpen = defineModel<boolean>('open', { required: true })
const { t } = useCommonText()
useShelf(useTemplateRef('shelf'))
useBackToClose(
  () => (isOpen.value = false),
  () => isOpen.value,
)

/** Under a finger, focusing the first field would raise a keyboard over the dialog before it is read. */
function placeFocus(event: Event): void {
  if (!matchMedia('(pointer: coarse)').matches || !(event.target instanceof HTMLElement)) return
  event.preventDefault()
  event.target.focus()
}

const SIZES = { sm: 'sm:max-w-sm', md: 'sm:max-w-lg', lg: 'sm:max-w-3xl', xl: 'sm:max-w-6xl' }
const SHEET = 'inset-x-0 bottom-0 mx-auto max-h-[90dvh] animate-rise-in rounded-t-panel low:max-h-dvh'
const PLACEMENTS = {
  center: `${SHEET} sm:top-1/2 sm:bottom-auto sm:w-[calc(100%-2rem)] sm:-translate-y-1/2 sm:animate-pop-in sm:rounded-panel`,
  bottom: SHEET,
  right: 'inset-y-0 right-0 w-[min(24rem,90vw)] animate-slide-in rounded-l-panel',
}
</script>

<template>
  <DialogRoot v-model:open="isOpen">
    <DialogPortal>
      <DialogOverlay class="fixed inset-0 z-50 animate-fade-in bg-black/60" />
      <DialogContent
        v-bind="description ? {} : { 'aria-describedby': undefined }"
        class="fixed z-50 flex flex-col border border-line-strong bg-surface pb-[env(safe-area-inset-bottom)] shadow-floating outline-none"
        :class="[PLACEMENTS[placement], SIZES[size]]"
        @open-auto-focus="placeFocus"
      >
        <div class="shrink-0 py-4 pr-14 pl-5 low:py-3 short:py-2">
          <DialogTitle class="text-lg font-bold">{{ title }}</DialogTitle>
          <DialogDescription v-if="description" class="mt-1 text-sm text-ink-muted">{{
            description
          }}</DialogDescription>
        </div>
        <div ref="shelf" aria-live="polite" class="grid shrink-0 gap-2 px-4 not-empty:pb-3" />
        <div
          v-if="$slots.default"
          class="min-h-0 flex-1"
          :class="[
            isBare ? 'flex flex-col' : 'overflow-y-auto overscroll-contain scroll-cue px-5 pt-1 pb-5 low:pb-2',
            { 'rounded-b-[inherit]': !$slots.footer },
          ]"
        >
          <slot />
        </div>
        <div
          v-if="$slots.footer"
          class="flex shrink-0 flex-wrap justify-end gap-2 border-t border-line px-5 py-3 low:py-2"
        >
          <slot name="footer" />
        </div>
        <DialogClose as-child>
          <UiIconButton :icon="X" :label="t('close')" class="absolute! top-2 right-2 short:top-0" />
        </DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
