<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { enteredListSchema } from '@playuniare/core/tournament'
import { useAsyncState } from '@vueuse/core'
import { noop } from 'es-toolkit'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiNotice from '@/components/UiNotice.vue'
import { describeFailure, useCommonText } from '@/platform/locales/common'
import { usePlayerStore } from '@/player/store'
import { useGames } from '@/room/game-screens'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

/** The reader's own list, or one that is published. */
const { game, playerId } = defineProps<{ game: string; playerId: string }>()
defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const common = useCommonText()
const tournament = useTournament()
const player = usePlayerStore()
const screens = useGames().tournamentScreensOf(game)
const {
  state: entered,
  error,
  execute,
} = useAsyncState(() => player.call(`${tournament.path}/lists/${playerId}`, enteredListSchema), null, { onError: noop })
</script>

<template>
  <UiDialog
    open
    size="xl"
    :title="t('standings.list', { name: tournament.nameOf(playerId) })"
    :description="entered?.name"
    @update:open="$emit('closed')"
  >
    <component :is="screens?.EnteredList" v-if="entered" :list="entered.list" />
    <UiNotice v-else-if="error" :icon="WifiOff" :title="describeFailure(error)">
      <UiButton variant="primary" @click="execute()">{{ common.t('retry') }}</UiButton>
    </UiNotice>
    <UiNotice v-else :title="common.t('loading')" />
  </UiDialog>
</template>
