<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import type { Action } from '../actions/action'
import ActionButton from '../bar/ActionButton.vue'
import ActionMenuItems from '../bar/ActionMenuItems.vue'
import { useCardsText } from '../locales/cards'

defineProps<{ likeliest: Action[]; all: Action[] }>()
const { t } = useCardsText()
</script>

<template>
  <ActionButton v-for="action in likeliest" :key="action.id" :action="action" is-short />
  <UiMenu v-if="all.length > likeliest.length">
    <template #trigger
      ><UiIconButton :icon="Ellipsis" :label="t('selection.more')" variant="secondary" is-compact
    /></template>
    <ActionMenuItems :groups="[all]" />
  </UiMenu>
</template>
