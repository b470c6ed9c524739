<script setup lang="ts">
import { Info, Link } from '@lucide/vue'
import { computed } from 'vue'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useRoomText } from './locales/room'
import { reachOf } from './online/invites'

/** A link to copy, with a word of warning if not everyone could open it. */
const { link } = defineProps<{ link: string; label?: string; hint?: string }>()
const { t } = useRoomText()
const reach = computed(() => reachOf(link))
</script>

<template>
  <UiTextField
    :model-value="link"
    :label="label ?? t('invite.link')"
    :hint="hint"
    is-label-hidden
    readonly
    class="text-sm! text-ink-muted!"
  >
    <UiButton :icon="Link" @click="copyText(link)">{{ t('invite.copy') }}</UiButton>
  </UiTextField>
  <p v-if="reach !== 'anyone'" class="flex gap-1.5 text-xs text-ink-muted">
    <Info class="size-4 shrink-0" aria-hidden="true" />{{ t(`invite.${reach}`) }}
  </p>
</template>
