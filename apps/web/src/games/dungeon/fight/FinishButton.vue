<script setup lang="ts">
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import { computed, ref, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomStore } from '@/room/store'
import CardBrowser from '../cards/CardBrowser.vue'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import { useCardPlay } from './use-card-play'

/** End turn, or the answer to a card that asks for cards. Those of another pile than the hand are picked in a sheet. */
const { hero } = defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { canAct } = useRun()
const { isOwnPhase, threat, question, markedIds, isAnswered, pick, finish, finishMeaning } = useCardPlay()
const pileQuestion = computed(() => (question.value?.from === 'hand' ? undefined : question.value))
const isSheetClosed = ref(false)
watch(
  () => !pileQuestion.value,
  () => (isSheetClosed.value = false),
)

const label = computed(() => {
  if (pileQuestion.value) return t('fight.showPile')
  if (question.value) return t(question.value.action === 'discard' ? 'fight.confirmDiscard' : 'fight.confirmPick')
  return t(hero.hasEndedTurn && isOwnPhase.value ? 'fight.resume' : 'fight.endTurn')
})
const variant = computed(() => {
  if (question.value) return 'primary'
  if (hero.hasEndedTurn) return 'secondary'
  return threat.value?.isLethal ? 'danger' : hero.energy === 0 ? 'primary' : 'secondary'
})
const answerLabel = computed(() => {
  if (question.value?.action !== 'foresee') return t('fight.confirmPick')
  return t(markedIds.value.length > 0 ? 'fight.confirmDiscard' : 'fight.keepAll')
})
</script>

<template>
  <UiButton
    v-if="canAct"
    :variant="variant"
    aria-keyshortcuts="E"
    data-finish
    :data-meaning="finishMeaning"
    class="min-w-26 px-2! roomy:min-h-13 roomy:min-w-30 roomy:text-base"
    :disabled="!isOwnPhase || hero.hp === 0 || (!pileQuestion && !isAnswered)"
    @click="pileQuestion ? (isSheetClosed = false) : finish()"
    >{{ label }}</UiButton
  >
  <p v-else class="max-w-28 text-center text-xs text-ink-muted">
    {{ t('fight.followed') }}<bdi class="block truncate text-sm font-bold text-ink">{{ store.nameOf(hero.unit) }}</bdi>
  </p>
  <CardBrowser
    v-if="pileQuestion && !isSheetClosed"
    :title="t(`fight.piles.${pileQuestion.from}`)"
    :description="t(`fight.picks.${pileQuestion.action}`, { count: pileQuestion.most })"
    :cards="pileQuestion.from === 'top' ? [] : pileQuestion.cards"
    :ordered="pileQuestion.from === 'top' ? pileQuestion.cards : []"
    :marked-ids="markedIds"
    @card-pressed="pick"
    @closed="isSheetClosed = true"
  >
    <UiButton variant="primary" :disabled="!isAnswered" @click="finish">{{ answerLabel }}</UiButton>
  </CardBrowser>
</template>
