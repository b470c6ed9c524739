<script setup lang="ts">
import type { Face } from '@playuniare/core/cards'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useCommonText } from '@/platform/locales/common'
import { useBackToClose } from '@/platform/use-back'
import CardFace from '../../faces/CardFace.vue'
import CardText from '../../faces/CardText.vue'
import { useCatalogStore } from '../../faces/catalog'

defineProps<{ face: Face }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useCommonText()
const catalog = useCatalogStore()
useBackToClose(() => emit('closed'))
</script>

<template>
  <DialogRoot open @update:open="emit('closed')">
    <DialogPortal>
      <DialogOverlay class="fixed inset-0 z-60 animate-fade-in bg-black/75" />
      <DialogContent
        :aria-describedby="undefined"
        class="group fixed inset-0 z-60 flex items-center justify-center gap-3 p-3 outline-none select-none portrait:flex-col"
        @contextmenu.prevent
      >
        <DialogTitle class="sr-only">{{ catalog.nameOf(face.cardNumber) }}</DialogTitle>
        <div
          data-zoomed
          class="w-[min(92vw,66dvh)] shrink-0 portrait:group-has-data-card-text:w-[min(92vw,46dvh)] animate-pop-in shadow-floating"
        >
          <CardFace :card="face" is-detailed />
        </div>
        <DialogClose :aria-label="t('close')" class="absolute inset-0 outline-none" />
        <CardText :card="face" class="z-1 max-h-full min-h-0 w-full max-w-sm" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
