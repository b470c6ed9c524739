<script setup lang="ts">
import { Compass } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { useCommonText } from '@/platform/locales/common'
import AppPage from './page/AppPage.vue'

const { t } = useCommonText()
</script>

<template>
  <AppPage :title="t('notFound.title')" is-title-hidden>
    <UiNotice :icon="Compass" :title="t('notFound.title')" :hint="t('notFound.hint')" class="mt-[12vh]">
      <UiButton variant="primary" to="/">{{ t('home') }}</UiButton>
    </UiNotice>
  </AppPage>
</template>
