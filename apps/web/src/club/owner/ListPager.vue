<script setup lang="ts">
import { OWNER_PAGE_SIZE } from '@playuniare/core/protocol'
import UiButton from '@/components/UiButton.vue'
import { useOwnerText } from './locales/owner'

defineProps<{ hasMore: boolean }>()
const offset = defineModel<number>({ required: true })
const { t } = useOwnerText()

function turn(pages: number): void {
  offset.value += pages * OWNER_PAGE_SIZE
  scrollTo({ top: 0 })
}
</script>

<template>
  <div v-if="offset > 0 || hasMore" class="mt-4 flex justify-between">
    <UiButton :disabled="offset === 0" @click="turn(-1)">{{ t('previous') }}</UiButton>
    <UiButton :disabled="!hasMore" @click="turn(1)">{{ t('next') }}</UiButton>
  </div>
</template>
