<script setup lang="ts">
import { ApiError } from '@playuniare/client'
import { httpFailureSchema } from '@playuniare/core/protocol'
import { showToast } from '@/components/toasts'
import UiDialog from '@/components/UiDialog.vue'
import { isInKakaoTalk } from '@/platform/kakao-talk'
import { saveBlob } from '@/platform/save-file'
import { useSignInText } from '@/player/locales/sign-in'
import { usePlayerStore } from '@/player/store'
import { useOwnerText } from './locales/owner'
import OwnerPasswordForm from './OwnerPasswordForm.vue'

const emit = defineEmits<{ tried: []; closed: [] }>()
const { t } = useOwnerText()
const signInText = useSignInText()
const player = usePlayerStore()

function failOffline(): never {
  throw new ApiError('offline', 'The server cannot be reached', 0)
}

/** Not by `callApi`, which reads JSON, and gives up sooner than a large database is copied. */
async function download(password: string): Promise<void> {
  const headers = { Authorization: `Bearer ${(await player.signIn()).token}`, 'Content-Type': 'application/json' }
  const request = { method: 'POST', headers, body: JSON.stringify({ password }) }
  const response = await fetch('/api/owner/backup', request).catch(failOffline)
  emit('tried')
  if (!response.ok) {
    const { code, message } =
      httpFailureSchema.safeParse(await response.json().catch(failOffline)).data ?? failOffline()
    throw new ApiError(code, message, response.status)
  }
  saveBlob(`playuniare-${new Date().toISOString().slice(0, 10)}.sqlite`, await response.blob().catch(failOffline))
  showToast(t('backup.done'), { tone: 'success' })
  emit('closed')
}
</script>

<template>
  <UiDialog open :title="t('backup.title')" :description="t('backup.hint')" @update:open="emit('closed')">
    <p v-if="isInKakaoTalk()" class="text-sm text-warning">{{ signInText.t('kakao.unsaved') }}</p>
    <OwnerPasswordForm v-else :action="t('backup.make')" :send="download" />
  </UiDialog>
</template>
