<script setup lang="ts">
import { ArrowLeft, Maximize } from '@lucide/vue'
import { useFullscreen, useTitle, useWakeLock } from '@vueuse/core'
import { noop } from 'es-toolkit'
import { onMounted, onUnmounted } from 'vue'
import { useTournamentText } from '@/club/tournaments/locales/tournaments'
import { provideTournament } from '@/club/tournaments/store'
import TelevisionBoard from '@/club/tournaments/television/TelevisionBoard.vue'
import TournamentNotice from '@/club/tournaments/TournamentNotice.vue'
import UiButton from '@/components/UiButton.vue'

const { tournamentId } = defineProps<{ tournamentId: string }>()
const { t } = useTournamentText()
const tournament = provideTournament(tournamentId)
const { isSupported, toggle } = useFullscreen(undefined, { autoExit: true })
useTitle(() => tournament.view?.settings.name ?? t('tournament'))

// Nobody touches this screen, so it is kept awake where the browser allows that.
const wakeLock = useWakeLock()
onMounted(() => wakeLock.request('screen').catch(noop))
onUnmounted(() => wakeLock.release().catch(noop))
</script>

<template>
  <div class="page-glow flex h-dvh flex-col overflow-hidden">
    <main class="min-h-0 flex-1">
      <TelevisionBoard v-if="tournament.view" :view="tournament.view" />
      <TournamentNotice v-else />
    </main>
    <footer class="flex justify-between px-4 py-1">
      <UiButton variant="ghost" size="sm" :icon="ArrowLeft" :to="`/tournaments/${tournamentId}`">
        {{ t('television.back') }}
      </UiButton>
      <UiButton v-if="isSupported" variant="ghost" size="sm" :icon="Maximize" @click="toggle">
        {{ t('television.fullScreen') }}
      </UiButton>
    </footer>
  </div>
</template>
