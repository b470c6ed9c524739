<script setup lang="ts">
import { enemyOf, type ReadonlyEnemy } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import GameIcon from '../GameIcon.vue'
import { creatureColorOf, ROOM_COLORS } from '../looks'
import { useRun } from '../use-run'
import { intentMarkOf, ruleMarkOf } from './describe-enemy'
import IntentSign from './IntentSign.vue'
import UnitFigure from './UnitFigure.vue'
import { useCardPlay } from './use-card-play'

const { enemy } = defineProps<{ enemy: ReadonlyEnemy }>()
const store = useRoomStore()
const { run } = useRun()
const { outlook } = useCardPlay()
const WIDTHS = {
  normal: 'basis-[max(25cqh,7.5rem)]',
  elite: 'basis-[max(32cqh,9rem)]',
  boss: 'basis-[max(38cqh,10rem)]',
}
const definition = computed(() => enemyOf(enemy.enemyId))
// The forecast may be ahead of the screen, and so speak of a move that this form does not have.
const intent = computed(() =>
  outlook.value.intents.find(({ unit, moveId }) => unit === enemy.unit && moveId === enemy.moveId),
)
const intentMark = computed(() => intent.value && intentMarkOf(enemy, intent.value, store.nameOf))
</script>

<template>
  <UnitFigure
    :unit="enemy"
    :name="definition.name[locale]"
    :intent="intentMark"
    :rule="ruleMarkOf(enemy, run)"
    :class="WIDTHS[definition.tier]"
  >
    <template #overhead><IntentSign v-if="intent && intentMark" :intent="intent" :mark="intentMark" /></template>
    <div :key="enemy.enemyId" class="size-full animate-rise-in px-[6%] pt-[4%]">
      <GameIcon
        :name="definition.icon"
        :tint="definition.tier === 'normal' ? creatureColorOf(run.act) : ROOM_COLORS[definition.tier]"
        is-outlined
        preserveAspectRatio="xMidYMax"
        class="size-full"
      />
    </div>
  </UnitFigure>
</template>
