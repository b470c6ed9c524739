<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { expandEntries, type Face } from '@playuniare/core/cards'
import type { DeckEntry } from '@playuniare/core/decks'
import { secureRandom } from '@playuniare/core/engine'
import { refAutoReset } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import CardFace from '../../faces/CardFace.vue'
import CardText from '../../faces/CardText.vue'
import { useCatalogStore } from '../../faces/catalog'
import { useTrialText } from './locales/trial'
import { canDraw, canMulligan, dealTrial, draw, mulligan, type Trial } from './trial'
import TrialCards from './TrialCards.vue'

const SETTLE_MS = 700

const { cards } = defineProps<{ cards: readonly DeckEntry[] }>()
const { t } = useTrialText()
const { nameOf } = useCatalogStore()
const random = secureRandom(crypto)
const trial = shallowRef<Trial<Face>>()
const handCount = ref(0)
const enlarged = shallowRef<Face>()
const panel = useTemplateRef('panel')
/** The first hand may scroll the page, and the second press of a double tap must not land on a card. */
const isSettling = refAutoReset(false, SETTLE_MS)
const status = computed(() => {
  if (!trial.value) return t('hint')
  return t(trial.value.hasMulliganed ? 'afterMulligan' : 'handNumber', { number: handCount.value })
})

async function deal(): Promise<void> {
  trial.value = dealTrial(expandEntries(cards), random)
  if (++handCount.value > 1) return
  isSettling.value = true
  await nextTick()
  panel.value?.scrollIntoView({ block: 'nearest' })
}

// The page reads its deck again from time to time. Only other cards end a trial.
watch(
  () => cards,
  (now, before) => {
    if (isEqual(now, before)) return
    trial.value = undefined
    handCount.value = 0
  },
)
</script>

<template>
  <section v-if="cards.length > 0" ref="panel" class="panel scroll-my-2 p-4" :aria-label="t('title')">
    <div class="flex items-center justify-between gap-x-4 gap-y-3 max-sm:flex-wrap">
      <div class="min-w-0">
        <h2 class="font-bold">{{ t('title') }}</h2>
        <p class="text-xs text-ink-muted" role="status">{{ status }}</p>
      </div>
      <div class="flex shrink-0 gap-2 *:flex-auto max-sm:w-full max-sm:*:px-2">
        <UiButton :icon="Shuffle" @click="deal">{{ t('deal') }}</UiButton>
        <UiButton :disabled="!trial || !canMulligan(trial)" @click="trial &&= mulligan(trial, random)">
          {{ t('mulligan') }}
        </UiButton>
        <UiButton :disabled="!trial || !canDraw(trial)" @click="trial &&= draw(trial)">{{ t('draw') }}</UiButton>
      </div>
    </div>
    <template v-if="trial">
      <TrialCards
        :key="`${handCount} ${trial.hasMulliganed}`"
        :title="t('hand')"
        :cards="trial.hand"
        :class="{ 'pointer-events-none': isSettling }"
        is-title-hidden
        @card-picked="enlarged = $event"
      />
      <TrialCards :title="t('draws')" :cards="trial.draws" @card-picked="enlarged = $event" />
      <details v-if="trial.life.length > 0" class="mt-1 -mb-2">
        <summary class="cursor-pointer py-3.5 text-xs font-semibold text-ink-muted">{{ t('life') }}</summary>
        <TrialCards
          :title="t('life')"
          :cards="trial.life"
          is-title-hidden
          class="mt-0! mb-2"
          @card-picked="enlarged = $event"
        />
      </details>
    </template>
    <UiDialog v-if="enlarged" open :title="nameOf(enlarged.cardNumber)" @update:open="enlarged = undefined">
      <CardFace :card="enlarged" is-detailed class="mx-auto max-w-[min(28rem,50dvh)]" />
      <CardText :card="enlarged" class="mt-3" />
    </UiDialog>
  </section>
</template>
