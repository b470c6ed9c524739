<script setup lang="ts">
import { Info, Link } from '@lucide/vue'
import { computed, ref } from 'vue'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useConfigStore } from '@/platform/config'
import { useRoomText } from '../locales/room'
import { reachOf } from '../online/invites'
import QrCode from './QrCode.vue'
import SpectatorList from './SpectatorList.vue'

const { code, isFull } = defineProps<{ code: string; isFull?: boolean }>()
const { t } = useRoomText()
const config = useConfigStore()
const isForWatching = ref(isFull)
const link = computed(() => config.linkTo(`/rooms/${code}${isForWatching.value ? '?watch' : ''}`))
const reach = computed(() => reachOf(link.value))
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
        <UiSegmented v-model="isForWatching" :label="t('invite.kind')" :options="kinds" class="max-w-64" />
      </div>
      <QrCode :text="link" :label="t('invite.picture')" class="size-28 shrink-0" />
    </div>
    <UiTextField
      :model-value="link"
      :label="t('invite.link')"
      :hint="isForWatching ? t('invite.watchHint') : undefined"
      is-label-hidden
      readonly
      class="text-sm! text-ink-muted!"
    >
      <UiButton :icon="Link" @click="copyText(link)">{{ t('invite.copy') }}</UiButton>
    </UiTextField>
    <p v-if="reach !== 'anyone'" class="flex gap-1.5 text-xs text-ink-muted">
      <Info class="size-4 shrink-0" aria-hidden="true" />{{ t(`invite.${reach}`) }}
    </p>
    <SpectatorList />
  </div>
</template>
