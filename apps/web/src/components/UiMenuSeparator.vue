<script setup lang="ts">
import { DropdownMenuSeparator } from 'reka-ui'
</script>

<template>
  <DropdownMenuSeparator class="mx-1 my-1.5 h-px bg-line-strong first:hidden last:hidden [[role=separator]+&]:hidden" />
</template>
