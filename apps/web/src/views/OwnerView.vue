<script setup lang="ts">
import { RouterLink } from 'vue-router'
import HealthPanel from '@/club/owner/HealthPanel.vue'
import { useOwnerText } from '@/club/owner/locales/owner'
import LogPanel from '@/club/owner/LogPanel.vue'
import NoticePanel from '@/club/owner/NoticePanel.vue'
import OwnerDoor from '@/club/owner/OwnerDoor.vue'
import PlayersPanel from '@/club/owner/PlayersPanel.vue'
import RoomsPanel from '@/club/owner/RoomsPanel.vue'
import { useClubStore } from '@/club/store'
import SourcesPanel from '@/games/cards/sources/SourcesPanel.vue'
import { useCommonText } from '@/platform/locales/common'
import AppPage from './page/AppPage.vue'

const SECTIONS = [
  { id: 'health', path: '', panel: HealthPanel },
  { id: 'players', path: '/players', panel: PlayersPanel },
  { id: 'rooms', path: '/rooms', panel: RoomsPanel },
  { id: 'cards', path: '/cards', panel: SourcesPanel },
  { id: 'notice', path: '/notice', panel: NoticePanel },
  { id: 'log', path: '/log', panel: LogPanel },
] as const

defineProps<{ section?: string }>()
const { t } = useOwnerText()
const common = useCommonText()
const store = useClubStore()
</script>

<template>
  <AppPage :title="common.t('nav.owner')">
    <template v-if="store.club?.isOwner">
      <nav
        :aria-label="t('sections.label')"
        class="mb-4 grid grid-cols-3 gap-0.5 rounded-control border border-line bg-sunken p-0.5 sm:mb-6 sm:w-fit sm:grid-cols-6"
      >
        <RouterLink
          v-for="{ id, path } in SECTIONS"
          :key="id"
          :to="`/owner${path}`"
          class="grid min-h-11 place-items-center rounded-lg px-3 text-sm font-semibold whitespace-nowrap text-ink-muted hover:text-ink aria-[current=page]:bg-hover aria-[current=page]:text-ink"
          >{{ t(`sections.${id}`) }}</RouterLink
        >
      </nav>
      <component :is="SECTIONS.find(({ id }) => id === section)?.panel ?? HealthPanel" />
    </template>
    <OwnerDoor v-else />
  </AppPage>
</template>
