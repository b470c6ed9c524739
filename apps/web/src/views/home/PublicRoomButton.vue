<script setup lang="ts">
import { Megaphone } from '@lucide/vue'
import { gameIds } from '@playuniare/core/games'
import { ref } from 'vue'
import { useRoomListText } from '@/club/find/locales/room-list'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { type Launch, useLaunch } from '@/games/use-launch'
import { useGames } from '@/room/game-screens'

const { t } = useRoomListText()
const games = useGames()
const isOpen = ref(false)
const choices = gameIds.map((id) => ({ id, launch: useLaunch(id) }))

function create(launch: Launch): void {
  isOpen.value = false
  void launch.createListedRoom()
}
</script>

<template>
  <UiButton :icon="Megaphone" class="shrink-0 max-sm:px-3" @click="isOpen = true">{{ t('create') }}</UiButton>
  <UiDialog v-model:open="isOpen" :title="t('createTitle')" :description="t('createHint')" size="sm">
    <div class="grid gap-2">
      <UiButton v-for="{ id, launch } in choices" :key="id" size="lg" @click="create(launch)">{{
        games.titleOf(id)
      }}</UiButton>
    </div>
  </UiDialog>
</template>
