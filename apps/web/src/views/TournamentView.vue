<script setup lang="ts">
import TournamentPage from './tournament/TournamentPage.vue'
import TournamentTelevision from './tournament/TournamentTelevision.vue'

/** `screen` is `tv` on the page for a television. */
defineProps<{ tournamentId: string; screen?: string }>()
</script>

<template>
  <component :is="screen ? TournamentTelevision : TournamentPage" :key="tournamentId" :tournament-id="tournamentId" />
</template>
