<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import GameTile from '@/games/GameTile.vue'
import type { Launch } from '@/games/use-launch'
import { setUp, useBotGame } from './bot-game'
import { useIslandTileText } from './locales/tile'

const BotGameDialog = defineAsyncComponent(() => import('./BotGameDialog.vue'))
const IslandTilePicture = defineAsyncComponent(() => import('./IslandTilePicture.vue'))
const text = useIslandTileText()
const botGame = useBotGame()
const isSettingUp = ref(false)

function playBots({ quickStart }: Launch): void {
  isSettingUp.value = false
  void quickStart(...setUp(botGame.value))
}
</script>

<template>
  <GameTile game-id="island" :text="text" @solo-chosen="playBots">
    <template #corner="{ launch }">
      <UiIconButton :icon="SlidersHorizontal" :label="text.t('setUp')" @click="isSettingUp = true" />
      <BotGameDialog v-if="isSettingUp" v-model="botGame" @started="playBots(launch)" @closed="isSettingUp = false" />
    </template>
    <IslandTilePicture />
  </GameTile>
</template>
