<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { useCommonText } from '@/platform/locales/common'
import { useRoomText } from '@/room/locales/room'
import RoomStage from '@/room/RoomStage.vue'
import { useSoloRoom } from '@/solo/use-solo-room'
import AppPage from './page/AppPage.vue'

const { code } = defineProps<{ code: string }>()
const { t } = useRoomText()
const common = useCommonText()
const { failure } = useSoloRoom(() => code)
</script>

<template>
  <AppPage v-if="failure" :title="t('title.solo')" is-title-hidden>
    <UiNotice :icon="SearchX" :title="t(`solo.${failure}`)" :hint="t(`solo.${failure}Hint`)" class="mt-[8vh]">
      <UiButton variant="primary" to="/">{{ common.t('home') }}</UiButton>
    </UiNotice>
  </AppPage>
  <RoomStage v-else />
</template>
