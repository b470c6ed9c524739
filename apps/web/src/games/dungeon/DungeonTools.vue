<script setup lang="ts">
import { Layers, Map as MapIcon } from '@lucide/vue'
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useRoomText } from '@/room/locales/room'
import RoomLog from '@/room/log/RoomLog.vue'
import RoomTools from '@/room/RoomTools.vue'
import CardBrowser from './cards/CardBrowser.vue'
import { keySections } from './fight/use-fight-keys'
import { useDungeonText } from './locales/dungeon'
import { logLinesOf } from './log-lines'
import MapChart from './map/MapChart.vue'
import RuleList from './RuleList.vue'

defineProps<{ hero: ReadonlyHero }>()
const { t } = useDungeonText()
const room = useRoomText()
const sheet = ref<'deck' | 'map' | 'rules'>()
</script>

<template>
  <RoomTools :keys="keySections()" @help-requested="sheet = 'rules'">
    <UiIconButton data-deck :icon="Layers" :label="`${t('deck')}: ${hero.deck.length}`" @click="sheet = 'deck'">
      <span class="absolute right-0.5 bottom-0.5 text-2xs font-bold text-ink">{{ hero.deck.length }}</span>
    </UiIconButton>
    <UiIconButton :icon="MapIcon" :label="t('map.title')" @click="sheet = 'map'" />
    <template #log><RoomLog :lines-of="logLinesOf" class="flex-1" /></template>
  </RoomTools>
  <CardBrowser v-if="sheet === 'deck'" :title="t('deck')" :cards="hero.deck" @closed="sheet = undefined" />
  <UiDialog :open="sheet === 'map'" :title="t('map.title')" size="xl" @update:open="sheet = undefined">
    <MapChart class="h-[68dvh]" />
  </UiDialog>
  <UiDialog :open="sheet === 'rules'" :title="room.t('help')" size="lg" @update:open="sheet = undefined">
    <RuleList />
  </UiDialog>
</template>
