<script setup lang="ts">
import { ExternalLink } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { linkOutOfKakaoTalk } from '@/platform/kakao-talk'
import { useSignInText } from './locales/sign-in'

defineEmits<{ stayed: [] }>()
const { t } = useSignInText()
</script>

<template>
  <UiNotice
    :icon="ExternalLink"
    :title="t('kakao.invite')"
    :hint="t('kakao.inviteHint')"
    class="max-sm:py-2 short:py-0"
  >
    <UiButton variant="primary" size="lg" :href="linkOutOfKakaoTalk()">{{ t('kakao.open') }}</UiButton>
    <UiButton variant="ghost" size="lg" @click="$emit('stayed')">{{ t('kakao.stay') }}</UiButton>
  </UiNotice>
</template>
