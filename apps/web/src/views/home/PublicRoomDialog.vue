<script setup lang="ts">
import { type GameId, gameIds } from '@playuniare/core/games'
import { useRoomListText } from '@/club/find/locales/room-list'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useGames } from '@/room/game-screens'

defineEmits<{ 'game-picked': [gameId: GameId]; closed: [] }>()
const { t } = useRoomListText()
const games = useGames()
</script>

<template>
  <UiDialog open :title="t('createTitle')" :description="t('createHint')" size="sm" @update:open="$emit('closed')">
    <div class="grid gap-2">
      <UiButton v-for="id in gameIds" :key="id" size="lg" @click="$emit('game-picked', id)">{{
        games.titleOf(id)
      }}</UiButton>
    </div>
  </UiDialog>
</template>
