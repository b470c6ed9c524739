<script setup lang="ts">
import { ExternalLink, Link, RefreshCw } from '@lucide/vue'
import { shortCodeSchema } from '@playuniare/core/protocol'
import { useTimestamp } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useConfigStore } from '@/platform/config'
import { isInKakaoTalk, linkOutOfKakaoTalk } from '@/platform/kakao-talk'
import { useCommonText } from '@/platform/locales/common'
import { formatCountdown } from '@/platform/locales/format'
import CodeDisplay from './CodeDisplay.vue'
import { useSignInText } from './locales/sign-in'
import { useSecretForm } from './sign-in'
import { usePlayerStore } from './store'

const emit = defineEmits<{ closed: [] }>()
const { t } = useSignInText()
const common = useCommonText()
const route = useRoute()
const config = useConfigStore()
const player = usePlayerStore()
const now = useTimestamp({ interval: 250 })
const offer = shallowRef<{ code: string; expiresAt: number }>()
const isInRoom = route.path.startsWith('/rooms/')
const address = computed(() => config.linkTo(isInRoom ? route.path : '/'))
const secondsLeft = computed(() => Math.floor(((offer.value?.expiresAt ?? 0) - now.value) / 1000))
const timeLeft = computed(() => formatCountdown(secondsLeft.value * 1000))

const { isBusy, error, submit } = useSecretForm(async () => {
  const askedAt = Date.now()
  const { shortCode, expiresInSeconds } = await player.call('/api/me/short-code', shortCodeSchema, { method: 'POST' })
  offer.value = { code: shortCode, expiresAt: askedAt + expiresInSeconds * 1000 }
})
void submit()
</script>

<template>
  <UiDialog open :title="t('continue.title')" :description="t('continue.hint')" @update:open="emit('closed')">
    <div class="grid grid-cols-1 gap-4">
      <UiTextField :model-value="address" :label="t('continue.address')" readonly class="text-sm!">
        <UiIconButton :icon="Link" :label="t('continue.copyAddress')" variant="secondary" @click="copyText(address)" />
      </UiTextField>
      <div class="grid grid-cols-1 gap-1.5">
        <p class="text-sm font-medium text-ink-muted">{{ t(isInRoom ? 'continue.atDoor' : 'continue.inSettings') }}</p>
        <template v-if="offer && secondsLeft > 0">
          <CodeDisplay :code="offer.code" class="text-3xl" data-short-code />
          <p class="text-sm text-warning">{{ t('continue.warning', { time: timeLeft }) }}</p>
        </template>
        <div v-else class="flex min-h-20 items-center justify-between gap-3 text-sm">
          <p role="status" :class="error ? 'text-danger' : 'text-ink-muted'">
            {{ isBusy ? common.t('loading') : (error ?? t('continue.expired')) }}
          </p>
          <UiButton :icon="RefreshCw" :is-busy="isBusy" @click="submit">{{ t('continue.renew') }}</UiButton>
        </div>
      </div>
      <UiButton v-if="isInKakaoTalk()" variant="primary" :icon="ExternalLink" :href="linkOutOfKakaoTalk(address)">{{
        t('kakao.open')
      }}</UiButton>
    </div>
  </UiDialog>
</template>
