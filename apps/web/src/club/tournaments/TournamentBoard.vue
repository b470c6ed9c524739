<script setup lang="ts">
import { Share2, Timer, Tv } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { computed, ref, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import BracketPanel from './BracketPanel.vue'
import ChampionPanel from './ChampionPanel.vue'
import { describeProgress, describeSettings } from './describe'
import EntrantList from './EntrantList.vue'
import ListDialog from './ListDialog.vue'
import { useTournamentText } from './locales/tournaments'
import LogPanel from './LogPanel.vue'
import OrganiserPanel from './organiser/OrganiserPanel.vue'
import OwnPanel from './OwnPanel.vue'
import PairingsPanel from './PairingsPanel.vue'
import { roundDeadlineOf } from './progress'
import StandingsPanel from './StandingsPanel.vue'
import { useTournament } from './store'
import TimeLeft from './TimeLeft.vue'
import TournamentInvite from './TournamentInvite.vue'
import TournamentMenu from './TournamentMenu.vue'

const PARTS = ['pairings', 'standings', 'log'] as const
type Part = (typeof PARTS)[number]

const { view } = defineProps<{ view: TournamentView }>()
const { t } = useTournamentText()
const tournament = useTournament()
const isInviting = ref(false)
const listOwnerId = ref<string>()
const isOver = computed(() => view.status === 'finished')
const deadline = computed(() => roundDeadlineOf(view))
const facts = computed(() => [
  ...describeSettings(view.settings),
  t('organisedBy', { name: tournament.nameOf(view.organiser.playerId) }),
])

// A narrow screen shows one part at a time.
const part = ref<Part>('pairings')
watch(isOver, () => (part.value = isOver.value ? 'standings' : 'pairings'), { immediate: true })
const parts = computed(() => PARTS.map((value) => ({ value, label: t(`${value}.title`) })))
const onlyIn = (shown: Part): string => (part.value === shown ? '' : 'max-lg:hidden')
</script>

<template>
  <div class="-mt-4 grid grid-cols-1 gap-4 sm:gap-5">
    <div class="flex flex-wrap items-center gap-x-2 gap-y-1">
      <p class="w-full text-sm wrap-anywhere text-ink-muted">{{ facts.join(' · ') }}</p>
      <p class="flex flex-1 flex-wrap items-center gap-x-4 text-lg font-bold sm:text-xl">
        <span data-progress>{{ describeProgress(view) }}</span>
        <span v-if="deadline !== undefined" class="flex items-center gap-1">
          <Timer class="size-5 text-ink-muted" aria-hidden="true" />
          <TimeLeft :deadline="deadline" :aria-label="t('pairings.clock')" />
        </span>
      </p>
      <UiButton :icon="Tv" :to="`/tournaments/${view.tournamentId}/tv`" class="max-md:hidden">{{
        t('television.open')
      }}</UiButton>
      <UiIconButton
        v-if="view.status !== 'open'"
        :icon="Share2"
        :label="t('invite.open')"
        variant="secondary"
        @click="isInviting = true"
      />
      <TournamentMenu :view="view" @list-chosen="listOwnerId = $event" />
    </div>
    <p v-if="tournament.failure" class="panel px-5 py-3 text-sm text-warning" role="alert">{{ t('stale') }}</p>

    <ChampionPanel v-if="isOver" :view="view" />
    <template v-else>
      <OwnPanel :view="view" />
      <OrganiserPanel v-if="tournament.isOrganiser" :view="view" />
    </template>

    <div v-if="view.rounds.length === 0" class="grid grid-cols-1 items-start gap-4 sm:gap-5 md:grid-cols-2">
      <section class="panel p-4 sm:px-5">
        <h2 class="text-lg font-bold">
          {{ t('entrants.title') }} <span class="ml-1 font-medium text-ink-muted">{{ view.standings.length }}</span>
        </h2>
        <EntrantList :view="view" />
      </section>
      <section v-if="!isOver" class="panel p-4 sm:px-5" :class="{ 'max-md:order-first': tournament.isOrganiser }">
        <h2 class="text-lg font-bold">{{ t('invite.title') }}</h2>
        <TournamentInvite :tournament-id="view.tournamentId" />
      </section>
      <LogPanel v-if="view.log.length > 0" :log="view.log" />
    </div>
    <template v-else>
      <UiSegmented v-model="part" :label="t('tournament')" :options="parts" class="lg:hidden" />
      <div class="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div class="grid grid-cols-1 gap-5 max-lg:contents">
          <PairingsPanel :view="view" :class="onlyIn('pairings')" />
          <BracketPanel :view="view" :class="onlyIn('pairings')" />
          <LogPanel :log="view.log" :class="onlyIn('log')" />
        </div>
        <StandingsPanel
          :view="view"
          :class="[onlyIn('standings'), { 'order-first': isOver }]"
          @list-chosen="listOwnerId = $event"
        />
      </div>
    </template>

    <UiDialog v-model:open="isInviting" :title="t('invite.open')">
      <TournamentInvite :tournament-id="view.tournamentId" />
    </UiDialog>
    <ListDialog
      v-if="listOwnerId"
      :game="view.settings.game"
      :player-id="listOwnerId"
      @closed="listOwnerId = undefined"
    />
  </div>
</template>
