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
import type { EffectDraft } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import TableSheet from './TableSheet.vue'

const { draft } = defineProps<{ draft: EffectDraft }>()
const { t } = useCardsText()
const { places } = useTable()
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
  <TableSheet size="md" :title="source ? t('effect.titleOf', { card: cardNameOf(source) }) : t('effect.title')">
    <div class="grid gap-3">
      <ul class="flex flex-wrap items-center justify-center gap-2 short:hidden">
        <li v-for="place in shown" :key="place.key" class="flex items-center gap-2">
          <template v-for="face in [knownFace(place.card)]" :key="face?.cardNumber">
            <CardFace v-if="face" :card="face" class="w-14 sm:w-20" />
            <CardBack v-else class="w-14 sm:w-20" />
          </template>
          <ArrowRight v-if="place === source && targets.length > 0" class="size-6 text-accent" aria-hidden="true" />
        </li>
      </ul>
      <div v-if="asks.length > 0" role="group" :aria-label="t('effect.ask')">
        <p class="mb-1.5 text-xs font-semibold text-ink-muted" aria-hidden="true">{{ t('effect.ask') }}</p>
        <div class="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
          <ActionButton v-for="ask in asks" :key="ask.id" :action="ask" is-short class="justify-start!" />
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
