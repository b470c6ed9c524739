<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import AppPage from '@/components/app/AppPage.vue'
import RoomStage from '@/components/room/RoomStage.vue'
import UiButton from '@/components/ui/UiButton.vue'
import UiNotice from '@/components/ui/UiNotice.vue'
import { useCommonText } from '@/locales/common'
import { useRoomText } from '@/locales/room'
import { useSoloRoom } from '@/solo/use-solo-room'

const { code } = defineProps<{ code: string }>()
const { t } = useRoomText()
const common = useCommonText()
const { failure } = useSoloRoom(() => code)
// Solo play needs no server once it is loaded, and that goes for its replay too.
import('./ReplayView.vue').catch(() => undefined)
</script>

<template>
  <AppPage v-if="failure" :title="t('title.solo')" is-title-hidden>
    <UiNotice :icon="SearchX" :title="t(`solo.${failure}`)" :hint="t(`solo.${failure}Hint`)" class="mt-[8vh]">
      <UiButton variant="primary" to="/">{{ common.t('home') }}</UiButton>
    </UiNotice>
  </AppPage>
  <RoomStage v-else />
</template>
