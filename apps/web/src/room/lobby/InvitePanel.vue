<script setup lang="ts">
import { computed, ref } from 'vue'
import UiSegmented from '@/components/UiSegmented.vue'
import { useConfigStore } from '@/platform/config'
import CopyableLink from '../CopyableLink.vue'
import { useRoomText } from '../locales/room'
import QrCode from './QrCode.vue'
import SpectatorList from './SpectatorList.vue'

/** A tournament's seats are reserved, so there one can only be invited to watch. */
const { code, isFull, isReserved } = defineProps<{ code: string; isFull?: boolean; isReserved?: boolean }>()
const { t } = useRoomText()
const config = useConfigStore()
const isForWatching = ref(isFull || isReserved)
const link = computed(() => config.linkTo(`/rooms/${code}${isForWatching.value ? '?watch' : ''}`))
const kinds = computed(() => [
  { value: false, label: t('invite.play') },
  { value: true, label: t('invite.watch') },
])
</script>

<template>
  <div class="grid grid-cols-1 gap-3">
    <div class="flex items-end justify-between gap-3">
      <div class="@container min-w-0 flex-1">
        <p class="eyebrow">{{ t('invite.code') }}</p>
        <p
          class="mt-0.5 mb-2 text-[length:min(2.5rem,15.5cqw)] leading-tight font-black tracking-wider whitespace-nowrap text-accent select-all"
          data-room-code
        >
          {{ code }}
        </p>
        <UiSegmented
          v-if="!isReserved"
          v-model="isForWatching"
          :label="t('invite.kind')"
          :options="kinds"
          class="max-w-64"
        />
      </div>
      <QrCode :text="link" :label="t('invite.picture')" class="size-28 shrink-0" />
    </div>
    <CopyableLink :link="link" :hint="isForWatching ? t('invite.watchHint') : undefined" />
    <SpectatorList />
  </div>
</template>
