<script setup lang="ts">
import UiMenuChoices from '@/components/UiMenuChoices.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import type { Action } from '../actions/action'

defineProps<{ groups: Action[][] }>()
</script>

<template>
  <template v-for="(group, index) in groups" :key="index">
    <UiMenuSeparator v-if="index > 0" />
    <template v-for="action in group" :key="action.id">
      <UiMenuItem :icon="action.icon" :shortcut="action.shortcut" @selected="action.run">{{ action.label }}</UiMenuItem>
      <UiMenuChoices v-if="action.choices" :choices="action.choices" />
    </template>
  </template>
</template>
