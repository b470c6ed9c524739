<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { isKeyMeant } from '@/components/press-guard'
import UiDialog from '@/components/UiDialog.vue'
import { isField } from '@/platform/keys'
import { type Action, pickActions } from '../actions/action'
import { actionIdsFor } from '../actions/keymap'
import CardPreview from '../CardPreview.vue'
import { useOverlays } from '../state/use-overlays'

const { keyActions = [] } = defineProps<{
  title: string
  description?: string
  /** Without a size, it is a sheet of cards with a preview beside them. */
  size?: 'sm' | 'md' | 'lg'
  /** What the card keys do while it is open. */
  keyActions?: Action[]
}>()
const { sheet, zoomed } = useOverlays()

useEventListener('keydown', (event) => {
  if (isField(event.target) || event.repeat || event.defaultPrevented || zoomed.value) return
  const [chosen] = pickActions(keyActions, actionIdsFor(event))
  if (chosen) event.preventDefault()
  if (chosen && isKeyMeant(event.code, chosen.meaning)) chosen.run()
})
</script>

<template>
  <UiDialog
    open
    :title="title"
    :description="description"
    :size="size ?? 'xl'"
    :is-bare="!size"
    @update:open="sheet = undefined"
  >
    <slot v-if="size" />
    <div
      v-else
      class="flex min-h-0 gap-5 overflow-clip px-4 pb-4 [--grid-card:5rem] sm:px-5 sm:[--grid-card:8.75rem] short:[--grid-card:5rem]"
    >
      <div class="min-w-0 flex-1 content-center-safe scroll-cue overflow-y-auto overscroll-contain pt-2"><slot /></div>
      <CardPreview class="hidden w-[min(20rem,40dvh)] shrink-0 self-start lg:block short:hidden" has-text />
    </div>
    <template v-if="$slots.footer" #footer><slot name="footer" /></template>
  </UiDialog>
</template>
