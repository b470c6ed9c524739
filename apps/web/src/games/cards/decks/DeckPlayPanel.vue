<script setup lang="ts">
import { Play, Users } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import { useLaunch } from '@/games/use-launch'
import JoinForm from '@/room/online/JoinForm.vue'
import { useDeckText } from './locales/decks'
import { useDecksStore } from './store'

const { deckId } = defineProps<{ deckId: string }>()
const { t } = useDeckText()
const decks = useDecksStore()
const { playSolo, createRoom, isBusy } = useLaunch('cards')

function withDeck(start: () => Promise<void>): void {
  decks.choose(deckId)
  void start()
}
</script>

<template>
  <div class="panel grid grid-cols-2 gap-2 p-4">
    <UiButton variant="primary" :icon="Play" :disabled="isBusy" class="px-2!" @click="withDeck(playSolo)">
      {{ t('play.solo') }}
    </UiButton>
    <UiButton :icon="Users" :disabled="isBusy" class="px-2!" @click="withDeck(createRoom)">
      {{ t('play.createRoom') }}
    </UiButton>
    <JoinForm class="col-span-2" @submit="decks.choose(deckId)" />
  </div>
</template>
