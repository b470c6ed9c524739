<script setup lang="ts">
import type { Face } from '@playuniare/core/cards'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useCommonText } from '@/platform/locales/common'
import CardFace from '../../faces/CardFace.vue'
import { useCatalogStore } from '../../faces/catalog'

defineProps<{ face: Face }>()
defineEmits<{ closed: [] }>()
const { t } = useCommonText()
const catalog = useCatalogStore()
</script>

<template>
  <DialogRoot open @update:open="$emit('closed')">
    <DialogPortal>
      <DialogOverlay class="fixed inset-0 z-60 animate-fade-in bg-black/75" />
      <DialogContent
        :aria-describedby="undefined"
        class="fixed inset-0 z-60 grid place-items-center outline-none select-none"
        @contextmenu.prevent
      >
        <DialogTitle class="sr-only">{{ catalog.nameOf(face.cardNumber) }}</DialogTitle>
        <div data-zoomed class="w-[min(92vw,66dvh)] animate-pop-in shadow-floating">
          <CardFace :card="face" is-detailed />
        </div>
        <DialogClose :aria-label="t('close')" class="absolute inset-0 outline-none" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
