<script setup lang="ts">
import { actOf, dungeonGame, partyOf, reachableNodes, type ReadonlyHero } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { ROOM_COLORS } from '../looks'
import { useRun } from '../use-run'
import MapChart from './MapChart.vue'

const { hero } = defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run, canAct, send } = useRun()
const LEGEND = ['combat', 'elite', 'event', 'shop', 'rest', 'treasure'] as const
const isParty = computed(() => partyOf(run.value).length > 1)
const isAsked = computed(() => canAct.value && hero.vote === null && reachableNodes(run.value).length > 0)
const status = computed(() => {
  if (isAsked.value) return t(isParty.value ? 'map.vote' : 'map.choose')
  const { awaited } = dungeonGame.status(run.value)
  return awaited.length > 0 && !store.room?.result
    ? t('map.waiting', { names: awaited.map(store.nameOf).join(', ') })
    : ''
})
const choose = (nodeId: string | null): void => send({ type: 'node-chosen', floor: run.value.floor, nodeId })
</script>

<template>
  <section
    :aria-label="t('map.title')"
    class="mx-auto flex size-full max-w-7xl animate-fade-in flex-col gap-2 p-3 lg:p-6"
  >
    <div class="flex min-h-11 items-center justify-center gap-4">
      <div class="min-w-0 text-center">
        <h2 class="text-lg font-extrabold lg:text-3xl">{{ actOf(run.act).name[locale] }}</h2>
        <p role="status" class="truncate text-sm" :class="isAsked ? 'text-accent' : 'text-ink-muted'">{{ status }}</p>
      </div>
      <UiButton v-if="isAsked && isParty" @click="choose(null)">{{ t('map.abstain') }}</UiButton>
    </div>
    <MapChart class="min-h-0 flex-1" :can-choose="canAct" @node-chosen="choose" />
    <ul
      :aria-label="t('map.legend')"
      class="flex flex-wrap justify-center gap-x-2.5 text-xs text-ink-muted sm:gap-x-6 sm:text-sm"
    >
      <li v-for="kind in LEGEND" :key="kind" class="flex items-center gap-1">
        <GameIcon :name="icons[kind]" class="size-[1.3em] text-(--tint)" :style="{ '--tint': ROOM_COLORS[kind] }" />{{
          t(`map.rooms.${kind}`)
        }}
      </li>
    </ul>
  </section>
</template>
