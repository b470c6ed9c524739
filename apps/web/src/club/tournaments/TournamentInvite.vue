<script setup lang="ts">
import { computed } from 'vue'
import { useConfigStore } from '@/platform/config'
import CopyableLink from '@/room/CopyableLink.vue'
import QrCode from '@/room/lobby/QrCode.vue'
import { useTournamentText } from './locales/tournaments'

const { tournamentId } = defineProps<{ tournamentId: string }>()
const { t } = useTournamentText()
const config = useConfigStore()
const link = computed(() => config.linkTo(`/tournaments/${tournamentId}`))
</script>

<template>
  <div class="grid grid-cols-1 gap-3">
    <div class="flex items-center justify-between gap-3">
      <div class="@container min-w-0 flex-1">
        <p class="eyebrow">{{ t('invite.code') }}</p>
        <p
          class="mt-0.5 text-[length:min(2.5rem,13cqw)] leading-tight font-black tracking-wider whitespace-nowrap text-accent select-all"
          data-tournament-code
        >
          {{ tournamentId }}
        </p>
        <p class="mt-1 text-xs text-ink-muted">{{ t('invite.hint') }}</p>
      </div>
      <QrCode :text="link" :label="t('invite.picture')" class="size-28 shrink-0" />
    </div>
    <CopyableLink :link="link" />
  </div>
</template>
