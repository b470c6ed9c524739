<script setup lang="ts">
import { cardName, cardOf, cardText, type ReadonlyHero } from '@playuniare/core/dungeon'
import { refAutoReset } from '@vueuse/core'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import HeroFigure from '../art/HeroFigure.vue'
import GameIcon from '../GameIcon.vue'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'
import { colorOfCard } from '../looks'
import { useRun } from '../use-run'
import UnitFigure from './UnitFigure.vue'

const { member } = defineProps<{ member: ReadonlyHero }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { isParty, onEvent } = useRun()
const lastPlayed = refAutoReset('', 1400)
onEvent((event) => {
  if (event.type === 'card-played' && event.seat === member.unit) lastPlayed.value = cardName(event.card, locale.value)
})
</script>

<template>
  <UnitFigure :unit="member" :name="store.nameOf(member.unit)" class="basis-[max(31cqh,7.5rem)]">
    <template #overhead>
      <ul
        v-if="member.piles.aloft.length > 0"
        :aria-label="t('fight.aloft')"
        class="flex w-full shrink-0 justify-center short:absolute short:top-0 short:justify-start in-data-stacked:absolute in-data-stacked:top-0 in-data-stacked:left-0 in-data-stacked:w-7 in-data-stacked:justify-start"
      >
        <li v-for="card in member.piles.aloft" :key="card.instanceId" class="min-w-0 animate-rise-in last:shrink-0">
          <InfoTip
            :title="`${t('fight.aloft')} · ${cardName(card, locale)}`"
            :lines="cardText(card, locale)"
            class="hanging z-10 grid aspect-5/7 w-5 place-items-center rounded-sm border border-accent-strong bg-sunken shadow-[0_0_0.75rem_--alpha(var(--color-accent)/50%)] roomy:w-10 roomy:rounded-md"
          >
            <GameIcon :name="cardOf(card).icon" :tint="colorOfCard(cardOf(card))" class="w-5/6" />
          </InfoTip>
        </li>
      </ul>
    </template>
    <template #default="{ pose }">
      <HeroFigure
        :character="member"
        :pose="member.hp === 0 ? 'fallen' : pose"
        preserveAspectRatio="xMidYMax"
        class="size-full"
      />
      <span
        v-if="member.hasEndedTurn && isParty"
        class="absolute bottom-0 left-1/2 -translate-x-1/2 rounded-full bg-success px-2 text-xs/4.5 font-bold whitespace-nowrap text-sunken"
        >{{ t('fight.ready') }}</span
      >
      <span
        v-else-if="lastPlayed"
        class="absolute bottom-0 left-1/2 -translate-x-1/2 animate-pop-in rounded-full bg-sunken/85 px-2 text-xs/5 font-bold whitespace-nowrap roomy:text-sm/6"
        >{{ lastPlayed }}</span
      >
    </template>
  </UnitFigure>
</template>

<style scoped>
:deep(.hanging) {
  animation: hang 1.1s ease-in-out infinite alternate;
}
@keyframes hang {
  to {
    transform: translateY(-18%) rotate(4deg);
  }
}
</style>
