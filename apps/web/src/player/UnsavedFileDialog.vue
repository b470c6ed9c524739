<script setup lang="ts">
import { Copy, MonitorSmartphone } from '@lucide/vue'
import { ref } from 'vue'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import ContinueDialog from './ContinueDialog.vue'
import { useSignInText } from './locales/sign-in'

defineProps<{ text: string }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useSignInText()
const isMoving = ref(false)
</script>

<template>
  <ContinueDialog v-if="isMoving" @closed="emit('closed')" />
  <UiDialog
    v-else
    open
    size="sm"
    :title="t('kakao.unsaved')"
    :description="t('kakao.unsavedHint')"
    @update:open="emit('closed')"
  >
    <div class="grid grid-cols-1 gap-2">
      <UiButton variant="primary" :icon="MonitorSmartphone" @click="isMoving = true">{{
        t('continue.title')
      }}</UiButton>
      <UiButton :icon="Copy" @click="copyText(text.trim())">{{ t('kakao.copy') }}</UiButton>
    </div>
  </UiDialog>
</template>
