<script setup lang="ts">
import { enteredListSchema } from '@playuniare/core/tournament'
import LoadedPart from '@/components/LoadedPart.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useLoading } from '@/components/use-loading'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

/** The reader's own list, or one that is published. */
const { game, playerId } = defineProps<{ game: string; playerId: string }>()
defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const tournament = useTournament()
const player = usePlayerStore()
const screens = useGames().tournamentScreensOf(game)
const loading = useLoading(() => player.call(`${tournament.path}/lists/${playerId}`, enteredListSchema))
</script>

<template>
  <UiDialog
    open
    size="xl"
    :title="t('standings.list', { name: tournament.nameOf(playerId) })"
    :description="loading.answer.value?.name"
    @update:open="$emit('closed')"
  >
    <LoadedPart v-slot="{ answer: { list } }" :loading="loading">
      <component :is="screens?.EnteredList" :list="list" />
    </LoadedPart>
  </UiDialog>
</template>
