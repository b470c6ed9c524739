<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { copyText } from '@/components/clipboard'
import UiIconButton from '@/components/UiIconButton.vue'
import { useCommonText } from '@/platform/locales/common'

defineOptions({ inheritAttrs: false })
defineProps<{ code: string }>()
const { t } = useCommonText()
</script>

<template>
  <div class="flex w-full items-center justify-between gap-2 rounded-control border border-accent bg-sunken pl-3">
    <code class="py-2 font-sans font-bold tracking-wider select-all" v-bind="$attrs">{{ code }}</code>
    <UiIconButton :icon="Copy" :label="t('copy')" @click="copyText(code)" />
  </div>
</template>
