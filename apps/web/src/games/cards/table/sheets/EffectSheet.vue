<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import CardBack from '../../faces/CardBack.vue'
import CardFace from '../../faces/CardFace.vue'
import { action, offered } from '../actions/action'
import { useEffects } from '../actions/use-effects'
import ActionButton from '../bar/ActionButton.vue'
import { cardNameOf, signed } from '../board/describe-place'
import { knownFace } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { type EffectDraft, useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import TableSheet from './TableSheet.vue'

const { draft } = defineProps<{ draft: EffectDraft }>()
const { t } = useCardsText()
const { places } = useTable()
const { zoomed } = useOverlays()
const effects = useEffects()

const BP_AMOUNTS = [-500, -1000, -1500, -2000, -3000, -4000]
const source = computed(() => places.value.get(draft.sourceKey ?? ''))
const targets = computed(() => draft.targetKeys.flatMap((key) => places.value.get(key) ?? []))
const shown = computed(() => (source.value ? [source.value, ...targets.value] : targets.value))
const asks = computed(() =>
  offered(...effects.asksFor(draft), targets.value.length === 0 && effects.randomDiscard(draft)),
)
const declare = computed(() => action(targets.value.length > 0 ? 'pointArrow' : 'useEffect', () => effects.use(draft)))
const addTarget = action('addTarget', () => effects.aim(draft))
</script>

<template>
  <TableSheet size="lg" :title="source ? t('effect.titleOf', { card: cardNameOf(source) }) : t('effect.title')">
    <div class="grid gap-2.5 short:grid-cols-[auto_1fr] short:gap-x-4">
      <ul class="flex flex-wrap items-center justify-center gap-2 short:row-span-2 short:max-w-36 short:content-center">
        <li v-for="place in shown" :key="place.key" class="flex items-center gap-2">
          <button
            v-for="face in [knownFace(place.card)]"
            :key="face?.cardNumber"
            type="button"
            class="w-11 sm:w-20 short:w-12"
            :aria-label="cardNameOf(place)"
            :disabled="!face"
            @click="zoomed = face"
          >
            <CardFace v-if="face" :card="face" aria-hidden="true" />
            <CardBack v-else />
          </button>
          <ArrowRight v-if="place === source && targets.length > 0" class="size-6 text-accent" aria-hidden="true" />
        </li>
      </ul>
      <div v-if="asks.length > 0" role="group" :aria-label="t('effect.ask')">
        <p class="mb-1.5 text-xs font-semibold text-ink-muted" aria-hidden="true">{{ t('effect.ask') }}</p>
        <div class="grid grid-cols-2 gap-1 sm:grid-cols-3 short:grid-cols-4">
          <ActionButton v-for="ask in asks" :key="ask.id" :action="ask" is-short class="justify-start! px-2!" />
        </div>
      </div>
      <div v-if="effects.canChangeBp(draft)" role="group" :aria-label="t('marks.bpThisTurn')">
        <p class="mb-1.5 text-xs font-semibold text-ink-muted" aria-hidden="true">{{ t('marks.bpThisTurn') }}</p>
        <div class="grid grid-cols-6 gap-1">
          <UiButton
            v-for="amount in BP_AMOUNTS"
            :key="amount"
            size="sm"
            class="px-0! max-sm:text-xs"
            @click="effects.use(draft, { kind: 'bp', amount })"
            >{{ signed(amount) }}</UiButton
          >
        </div>
      </div>
    </div>
    <template #footer>
      <ActionButton :action="addTarget" />
      <ActionButton :action="declare" is-primary />
    </template>
  </TableSheet>
</template>
