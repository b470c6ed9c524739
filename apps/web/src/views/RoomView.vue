<script setup lang="ts">
import OnlineRoom from './room/OnlineRoom.vue'

defineProps<{ code: string }>()
</script>

<template>
  <OnlineRoom :key="code.toUpperCase()" :code="code" />
</template>
