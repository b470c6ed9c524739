<script setup lang="ts">
import { useTournamentText } from '@/club/tournaments/locales/tournaments'
import { provideTournament } from '@/club/tournaments/store'
import TournamentBoard from '@/club/tournaments/TournamentBoard.vue'
import TournamentNotice from '@/club/tournaments/TournamentNotice.vue'
import AppPage from '../page/AppPage.vue'

const { tournamentId } = defineProps<{ tournamentId: string }>()
const { t } = useTournamentText()
const tournament = provideTournament(tournamentId)
</script>

<template>
  <AppPage :title="tournament.view?.settings.name ?? t('tournament')" :is-title-hidden="!tournament.view">
    <TournamentBoard v-if="tournament.view && !tournament.isMissing" :view="tournament.view" />
    <TournamentNotice v-else />
  </AppPage>
</template>
