<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue'
import { playSound, volume } from '@/browser/sound'
import { showToast } from '@/components/ui/toasts'
import UiButton from '@/components/ui/UiButton.vue'
import UiDialog from '@/components/ui/UiDialog.vue'
import UiSegmented from '@/components/ui/UiSegmented.vue'
import UiSlider from '@/components/ui/UiSlider.vue'
import UiTextField from '@/components/ui/UiTextField.vue'
import { useNameField } from '@/composables/use-name-field'
import { useCommonText } from '@/locales/common'
import { locale, LOCALES } from '@/locales/i18n'
import { usePlayerText } from '@/locales/player'
import OtherPlayers from '@/player/OtherPlayers.vue'
import PlayerSettings from '@/player/PlayerSettings.vue'
import { usePlayerStore } from '@/stores/player'

/** Inside a room, becoming another player would pull the seat away. */
defineProps<{ isInRoom?: boolean }>()
const isOpen = defineModel<boolean>('open', { required: true })
const common = useCommonText()
const { t } = usePlayerText()
const player = usePlayerStore()
const { name, error, save } = useNameField()

async function rename(): Promise<void> {
  if (await save()) showToast(t('name.saved'), { tone: 'success' })
}
</script>

<template>
  <UiDialog v-model:open="isOpen" :title="common.t('settings')">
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
      <PlayerSettings v-if="!player.isSignedOut" class="border-t border-line pt-5" @signed-out="isOpen = false" />
      <OtherPlayers v-if="!isInRoom" class="border-t border-line pt-5" @left="isOpen = false" />
    </div>
  </UiDialog>
</template>
