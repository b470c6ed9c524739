<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import RetryNotice from '@/components/RetryNotice.vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { describeFailure, useCommonText } from '@/platform/locales/common'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

/** Stands in for a tournament that has not been read yet, or cannot be. */
const { t } = useTournamentText()
const common = useCommonText()
const tournament = useTournament()
</script>

<template>
  <UiNotice v-if="tournament.isMissing" :icon="SearchX" :title="t('missing')" :hint="t('missingHint')">
    <UiButton to="/tournaments">{{ t('title') }}</UiButton>
  </UiNotice>
  <RetryNotice
    v-else-if="tournament.failure"
    :title="describeFailure(tournament.failure)"
    @retried="tournament.refresh"
  />
  <UiNotice v-else :title="common.t('loading')" />
</template>
