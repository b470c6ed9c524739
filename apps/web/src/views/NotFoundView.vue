<script setup lang="ts">
import { Compass } from '@lucide/vue'
import AppPage from '@/components/app/AppPage.vue'
import UiButton from '@/components/ui/UiButton.vue'
import UiNotice from '@/components/ui/UiNotice.vue'
import { useCommonText } from '@/locales/common'

const { t } = useCommonText()
</script>

<template>
  <AppPage :title="t('notFound.title')" is-title-hidden>
    <UiNotice :icon="Compass" :title="t('notFound.title')" :hint="t('notFound.hint')" class="mt-[12vh]">
      <UiButton variant="primary" to="/">{{ t('home') }}</UiButton>
    </UiNotice>
  </AppPage>
</template>
