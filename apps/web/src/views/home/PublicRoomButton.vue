<script setup lang="ts">
import { Megaphone } from '@lucide/vue'
import { type GameId, gameIds } from '@playuniare/core/games'
import { defineAsyncComponent, ref } from 'vue'
import { useRoomListText } from '@/club/find/locales/room-list'
import UiButton from '@/components/UiButton.vue'
import { useLaunch } from '@/games/use-launch'

const PublicRoomDialog = defineAsyncComponent(() => import('./PublicRoomDialog.vue'))
const { t } = useRoomListText()
const isOpen = ref(false)
const launches = new Map(gameIds.map((id) => [id, useLaunch(id)]))

function create(gameId: GameId): void {
  isOpen.value = false
  void launches.get(gameId)?.createListedRoom()
}
</script>

<template>
  <UiButton :icon="Megaphone" class="shrink-0 max-sm:px-3" @click="isOpen = true">{{ t('create') }}</UiButton>
  <PublicRoomDialog v-if="isOpen" @game-picked="create" @closed="isOpen = false" />
</template>
