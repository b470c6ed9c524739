<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import type { Component } from 'vue'

defineProps<{ icon?: Component; shortcut?: string; isDanger?: boolean; disabled?: boolean }>()
defineEmits<{ selected: [] }>()
</script>

<template>
  <DropdownMenuItem
    :disabled="disabled"
    class="flex min-h-9 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 text-sm outline-none select-none data-disabled:cursor-default data-disabled:opacity-45 data-highlighted:bg-hover pointer-coarse:min-h-11"
    :class="{ 'text-danger': isDanger }"
    @select="$emit('selected')"
  >
    <component :is="icon" v-if="icon" class="size-4 shrink-0 opacity-80" aria-hidden="true" />
    <span class="flex-1"><slot /></span>
    <kbd v-if="shortcut" class="pl-4 font-sans text-xs text-ink-faint pointer-coarse:hidden" aria-hidden="true">{{
      shortcut
    }}</kbd>
  </DropdownMenuItem>
</template>
