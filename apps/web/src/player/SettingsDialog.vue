<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSegmented from '@/components/UiSegmented.vue'
import UiSlider from '@/components/UiSlider.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useCommonText } from '@/platform/locales/common'
import { locale, LOCALES } from '@/platform/locales/i18n'
import { playSound, volume } from '@/platform/sound'
import { usePlayerText } from './locales/player'
import OtherPlayers from './OtherPlayers.vue'
import PlayerSettings from './PlayerSettings.vue'
import { usePlayerStore } from './store'
import { useNameField } from './use-name-field'

/** Inside a room, becoming another player would pull the seat away. */
defineProps<{ isInRoom?: boolean }>()
defineEmits<{ closed: [] }>()
const common = useCommonText()
const { t } = usePlayerText()
const player = usePlayerStore()
const { name, error, save } = useNameField()

async function rename(): Promise<void> {
  if (await save()) showToast(t('name.saved'), { tone: 'success' })
}
</script>

<template>
  <UiDialog open :title="common.t('settings')" @update:open="$emit('closed')">
    <div class="grid gap-5">
      <div class="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        <div>
          <p class="mb-1.5 text-sm font-medium text-ink-muted">{{ common.t('language') }}</p>
          <UiSegmented v-model="locale" :label="common.t('language')" :options="LOCALES" />
        </div>
        <div>
          <p class="mb-1 text-sm font-medium text-ink-muted">{{ common.t('volume') }}</p>
          <div class="flex items-center gap-3">
            <component
              :is="volume === 0 ? VolumeX : Volume2"
              class="size-5 shrink-0 text-ink-muted"
              aria-hidden="true"
            />
            <UiSlider
              v-model="volume"
              :label="common.t('volume')"
              :max="100"
              :step="10"
              @update:model-value="playSound('ping')"
            />
          </div>
        </div>
      </div>
      <form @submit.prevent="rename">
        <UiTextField v-model="name" :label="t('name.label')" :error="error" autocomplete="nickname">
          <UiButton type="submit">{{ common.t('save') }}</UiButton>
        </UiTextField>
      </form>
      <PlayerSettings v-if="!player.isSignedOut" class="border-t border-line pt-5" @signed-out="$emit('closed')" />
      <OtherPlayers v-if="!isInRoom" class="border-t border-line pt-5" @left="$emit('closed')" />
    </div>
  </UiDialog>
</template>
