<script setup lang="ts">
import { EllipsisVertical, Eye, Gavel, TimerReset } from '@lucide/vue'
import type { MatchView, RoundView } from '@playuniare/core/tournament'
import { ref } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import { useTournamentText } from '../locales/tournaments'
import AddTimeDialog from './AddTimeDialog.vue'
import RulingDialog from './RulingDialog.vue'

defineProps<{ round: RoundView; match: MatchView }>()
const { t } = useTournamentText()
const opened = ref<'ruling' | 'time'>()
</script>

<template>
  <UiMenu>
    <template #trigger>
      <UiIconButton :icon="EllipsisVertical" :label="t('organiser.actions', { number: match.table })" />
    </template>
    <UiMenuItem :icon="Gavel" @selected="opened = 'ruling'">
      {{ t(match.state === 'over' ? 'organiser.correct' : 'organiser.rule') }}
    </UiMenuItem>
    <UiMenuItem v-if="match.deadline !== null" :icon="TimerReset" @selected="opened = 'time'">
      {{ t('organiser.addTime') }}
    </UiMenuItem>
    <UiMenuItem
      v-if="match.state !== 'over' && match.state !== 'closed'"
      :icon="Eye"
      @selected="$router.push(`/rooms/${match.code}?watch`)"
    >
      {{ t('pairings.watch', { number: match.table }) }}
    </UiMenuItem>
  </UiMenu>
  <RulingDialog v-if="opened === 'ruling'" :round="round" :match="match" @closed="opened = undefined" />
  <AddTimeDialog v-if="opened === 'time'" :round="round.number" :table="match.table" @closed="opened = undefined" />
</template>
