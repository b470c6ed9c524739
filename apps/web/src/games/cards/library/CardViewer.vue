<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { onKeyStroke, useSwipe } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import CardFace from '../faces/CardFace.vue'
import CardText from '../faces/CardText.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import { useLibraryText } from './locales/library'
import { useLibraryStore } from './store'

/** The large view. It opens on `card`, and steps through `among`. */
const { card, among } = defineProps<{ card: PicturedCard; among: readonly PicturedCard[] }>()
defineEmits<{ closed: [] }>()
defineSlots<{ default?(shown: { card: PicturedCard }): unknown; footer?(shown: { card: PicturedCard }): unknown }>()
const { t } = useLibraryText()
const { nameOf } = useCatalogStore()
const library = useLibraryStore()
// A copy, since what is done in the slots may change the list.
const cards = [...among]
const exactIndex = cards.findIndex(({ imageFileName }) => imageFileName === card.imageFileName)
const index = shallowRef(exactIndex < 0 ? cards.findIndex((one) => one.cardNumber === card.cardNumber) : exactIndex)
const shown = shallowRef(card)
const name = computed(() => nameOf(shown.value.cardNumber))
const arts = computed(() => library.artsOf(shown.value.cardNumber))

function step(by: number): void {
  const neighbour = cards[index.value + by]
  if (!neighbour) return
  index.value += by
  shown.value = neighbour
}

onKeyStroke('ArrowLeft', () => step(-1))
onKeyStroke('ArrowRight', () => step(1))
useSwipe(useTemplateRef('picture'), {
  onSwipeEnd: (_, direction) => ['left', 'right'].includes(direction) && step(direction === 'left' ? 1 : -1),
})
void library.load()
</script>

<template>
  <UiDialog open size="lg" :title="name" @update:open="$emit('closed')">
    <div class="grid grid-cols-1 items-start gap-x-6 gap-y-3 sm:grid-cols-[auto_minmax(0,1fr)]">
      <div
        ref="picture"
        class="mx-auto w-[min(100%,42dvh)] touch-pan-y touch-pinch-zoom sm:w-[clamp(18rem,48dvh,26rem)]"
      >
        <CardFace :card="shown" is-detailed class="shadow-lifted" />
      </div>
      <div class="grid grid-cols-1 gap-3">
        <div v-if="arts.length > 1" role="group" :aria-label="t('otherArt')">
          <p class="eyebrow mb-2" aria-hidden="true">{{ t('otherArt') }}</p>
          <div class="flex flex-wrap gap-2">
            <button
              v-for="(art, artIndex) in arts"
              :key="art.imageFileName"
              type="button"
              class="w-16 rounded-sm aria-pressed:shadow-glow"
              :aria-label="t('art', { number: artIndex + 1 })"
              :aria-pressed="art.imageFileName === shown.imageFileName"
              @click="shown = art"
            >
              <CardFace :card="art" aria-hidden="true" />
            </button>
          </div>
        </div>
        <slot :card="shown" />
        <CardText :card="shown" />
        <p v-if="name !== shown.cardNumber" class="text-sm text-ink-muted">{{ shown.cardNumber }}</p>
      </div>
    </div>
    <template #footer>
      <div class="flex flex-1 items-center justify-between gap-2">
        <UiIconButton :icon="ChevronLeft" :label="t('previous')" :disabled="index <= 0" @click="step(-1)" />
        <slot name="footer" :card="shown">
          <span class="text-sm text-ink-muted">{{ index + 1 }} / {{ cards.length }}</span>
        </slot>
        <UiIconButton :icon="ChevronRight" :label="t('next')" :disabled="index >= cards.length - 1" @click="step(1)" />
      </div>
    </template>
  </UiDialog>
</template>
