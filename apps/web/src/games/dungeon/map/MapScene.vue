<script setup lang="ts">
import { actOf, dungeonGame, reachableNodes, type ReadonlyHero } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { locale } from '@/platform/locales/i18n'
import { useRoomStore } from '@/room/store'
import SceneBackdrop from '../art/SceneBackdrop.vue'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { ROOM_COLORS, sceneOfAct } from '../looks'
import AwayNotice from '../party/AwayNotice.vue'
import { useRun } from '../use-run'
import MapChart from './MapChart.vue'

const { hero } = defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run, isParty, canAct, send } = useRun()
const LEGEND = ['combat', 'elite', 'event', 'shop', 'rest', 'treasure'] as const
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
  <SceneBackdrop :scene="sceneOfAct(run.act)" class="absolute inset-0 size-full opacity-35" />
  <section
    :aria-label="t('map.title')"
    class="relative mx-auto flex size-full max-w-7xl animate-fade-in flex-col gap-1 px-3 py-1 lg:gap-2 lg:p-6"
  >
    <div class="flex min-h-11 items-center justify-center gap-4">
      <AwayNotice class="min-w-0 text-center">
        <h2 class="text-lg/6 font-extrabold lg:text-3xl">{{ actOf(run.act).name[locale] }}</h2>
        <p role="status" class="truncate text-sm" :class="isAsked ? 'text-accent' : 'text-ink-muted'">{{ status }}</p>
      </AwayNotice>
      <UiButton v-if="isAsked && isParty" @click="choose(null)">{{ t('map.abstain') }}</UiButton>
    </div>
    <MapChart class="min-h-0 flex-1" :can-choose="canAct" @node-chosen="choose" />
    <ul
      :aria-label="t('map.legend')"
      class="flex flex-wrap justify-center gap-x-2.5 text-xs text-ink-muted sm:gap-x-6 sm:text-sm"
      :class="{ 'low:portrait:hidden': isParty }"
    >
      <li v-for="kind in LEGEND" :key="kind" class="flex items-center gap-1">
        <GameIcon :name="icons[kind]" class="size-[1.3em] text-(--tint)" :style="{ '--tint': ROOM_COLORS[kind] }" />{{
          t(`map.rooms.${kind}`)
        }}
      </li>
    </ul>
  </section>
</template>
