<script setup lang="ts">
import { partyOf } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import RoomLog from '@/components/room/RoomLog.vue'
import UiDialog from '@/components/ui/UiDialog.vue'
import { useDungeonText } from '@/locales/dungeon'
import ActBackdrop from './ActBackdrop.vue'
import CardBrowser from './cards/CardBrowser.vue'
import FightScene from './fight/FightScene.vue'
import { logLinesOf } from './log-lines'
import MapChart from './map/MapChart.vue'
import MapScene from './map/MapScene.vue'
import PartyStrip from './PartyStrip.vue'
import RoomScene from './rooms/RoomScene.vue'
import TopBar from './TopBar.vue'
import { useRun } from './use-run'

const { t } = useDungeonText()
const { run, hero } = useRun()
const sheet = ref<'deck' | 'map' | 'log'>()
</script>

<template>
  <div class="relative flex size-full flex-col overflow-clip bg-sunken select-none [-webkit-touch-callout:none]">
    <template v-if="hero && run.act > 0">
      <ActBackdrop :act="run.act" :is-dimmed="!run.fight" />
      <TopBar :hero="hero" @open="sheet = $event" />
      <PartyStrip v-if="partyOf(run).length > 1" />
      <div class="relative min-h-0 flex-1 [container-type:size]">
        <FightScene v-if="run.fight" :key="run.floor" :hero="hero" :fight="run.fight" />
        <RoomScene
          v-else-if="hero.prompts[0]"
          :key="`prompt-${hero.prompts[0].promptId}`"
          :hero="hero"
          :prompt="hero.prompts[0]"
        />
        <MapScene v-else :hero="hero" />
      </div>
      <CardBrowser v-if="sheet === 'deck'" :title="t('deck')" :cards="hero.deck" @close="sheet = undefined" />
      <UiDialog :open="sheet === 'map'" :title="t('map.title')" size="xl" @update:open="sheet = undefined">
        <MapChart class="h-[68dvh]" />
      </UiDialog>
      <UiDialog
        :open="sheet === 'log'"
        :title="t('logTitle')"
        placement="right"
        is-bare
        @update:open="sheet = undefined"
      >
        <RoomLog :lines-of="logLinesOf" class="flex-1">
          <template #line="{ line }">
            <p
              class="wrap-anywhere"
              :class="{ 'mt-2 border-b border-line-strong pb-1 text-xs font-bold': line.isHeading }"
            >
              {{ line.text }}
            </p>
          </template>
        </RoomLog>
      </UiDialog>
    </template>
  </div>
</template>
