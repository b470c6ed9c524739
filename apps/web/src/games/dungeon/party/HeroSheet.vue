<script setup lang="ts">
import { classOf, jobText, type ReadonlyHero } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import HeroFigure from '../art/HeroFigure.vue'
import CardList from '../cards/CardList.vue'
import { useDungeonText } from '../locales/dungeon'
import { describePotion, describeRelic, titleOfHero } from '../rooms/describe-option'
import ThingTile from '../rooms/ThingTile.vue'
import { useRun } from '../use-run'

/** All about one hero, over the player's own screen. A watcher can go on to follow that hero. */
const { member } = defineProps<{ member: ReadonlyHero }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run, hero, followedSeat } = useRun()
const things = computed(() => [
  ...member.potionIds.flatMap((potionId) => (potionId ? describePotion(potionId) : [])),
  ...member.relicIds.map(describeRelic),
])
const figures = computed(() => [
  t('hp', { hp: member.hp, maxHp: member.maxHp }),
  t('gold', { count: member.gold }),
  ...(run.value.fight ? [t('fight.energy', { count: member.energy })] : []),
])

function follow(): void {
  followedSeat.value = member.unit
  emit('closed')
}
</script>

<template>
  <UiDialog
    open
    size="lg"
    :title="`${store.nameOf(member.unit)} · ${titleOfHero(member)}`"
    @update:open="emit('closed')"
  >
    <div class="grid gap-3 text-sm" tabindex="0">
      <div class="flex items-center gap-4 pt-2">
        <HeroFigure :character="member" class="size-24 sm:size-32 short:size-20" />
        <div>
          <p class="font-bold">{{ figures.join(' · ') }}</p>
          <p class="text-ink-muted">
            {{ member.job ? jobText(member.job, locale).join(' ') : classOf(member.classId).blurb[locale] }}
          </p>
        </div>
      </div>
      <template v-if="member.piles.hand.length > 0">
        <h3 class="eyebrow">{{ t('fight.hand') }}</h3>
        <CardList :cards="member.piles.hand" :holder="{ view: run, seat: member.unit }" />
      </template>
      <h3 class="eyebrow">{{ t('potions') }} · {{ t('relics') }}</h3>
      <div class="grid gap-2 sm:grid-cols-2">
        <ThingTile v-for="(thing, index) in things" :key="index" :thing="thing" />
      </div>
      <h3 class="eyebrow">{{ t('deck') }} ({{ member.deck.length }})</h3>
      <CardList :cards="member.deck" />
    </div>
    <template v-if="!store.isSeated && member.unit !== hero?.unit" #footer>
      <UiButton variant="primary" @click="follow">{{ t('follow') }}</UiButton>
    </template>
  </UiDialog>
</template>
