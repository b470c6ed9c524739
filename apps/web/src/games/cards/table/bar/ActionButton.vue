<script setup lang="ts">
import UiButton from '@/components/UiButton.vue'
import type { Action } from '../actions/action'

defineProps<{ action: Action; isPrimary?: boolean; isShort?: boolean }>()
</script>

<template>
  <UiButton
    size="sm"
    :variant="isPrimary ? 'primary' : 'secondary'"
    :icon="action.icon"
    :title="action.shortcut && `${action.label} (${action.shortcut})`"
    :data-action="action.id"
    :data-meaning="action.meaning"
    @click="action.run"
  >
    {{ isShort ? action.shortLabel : action.label }}
  </UiButton>
</template>
