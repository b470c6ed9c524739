<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import type { TournamentView } from '@playuniare/core/tournament'
import { shallowRef } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useGames } from '@/room/game-screens'
import { useCallsStore } from './calls'
import { useTournamentText } from './locales/tournaments'
import { useTournament } from './store'

const { view } = defineProps<{ view: TournamentView }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useTournamentText()
const tournament = useTournament()
const calls = useCallsStore()
const screens = useGames().tournamentScreensOf(view.settings.game)
const entry = shallowRef<object>()

async function enter(): Promise<void> {
  if (!entry.value || !(await tournament.enter(entry.value))) return
  void calls.refresh()
  emit('closed')
}
</script>

<template>
  <UiDialog
    open
    size="lg"
    :title="t('entry.title')"
    :description="t(view.status === 'open' ? 'entry.copy' : 'entry.lateCopy')"
    @update:open="emit('closed')"
  >
    <p class="mb-4 flex gap-2 rounded-control bg-sunken p-3 text-sm">
      <component :is="view.settings.publishesLists ? Eye : EyeOff" class="mt-0.5 size-4 shrink-0" aria-hidden="true" />
      {{ t(view.settings.publishesLists ? 'entry.published' : 'entry.secret') }}
    </p>
    <component :is="screens?.EntryPicker" @entry-picked="entry = $event" />
    <template #footer>
      <UiButton variant="primary" :disabled="!entry" :is-busy="tournament.isBusy" @click="enter">
        {{ t('entry.submit') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
