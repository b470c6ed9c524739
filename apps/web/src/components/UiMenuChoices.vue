<script setup lang="ts">
import { DropdownMenuGroup, DropdownMenuItem } from 'reka-ui'

/** A row of short menu items, such as numbers. `name` is what a screen reader says for one. */
defineProps<{ choices: { label: string; name: string; run(): unknown }[] }>()
</script>

<template>
  <DropdownMenuGroup class="flex gap-1 pr-1 pb-1 pl-9">
    <DropdownMenuItem
      v-for="choice in choices"
      :key="choice.label"
      :aria-label="choice.name"
      class="grid min-h-8 min-w-8 flex-1 cursor-pointer place-items-center rounded-lg bg-sunken text-sm font-semibold outline-none select-none data-highlighted:bg-accent data-highlighted:text-on-accent pointer-coarse:min-h-11 pointer-coarse:min-w-11"
      @select="choice.run"
    >
      {{ choice.label }}
    </DropdownMenuItem>
  </DropdownMenuGroup>
</template>
