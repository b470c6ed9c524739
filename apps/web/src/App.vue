<script setup lang="ts">
import { RouterView } from 'vue-router'
import ConfirmationDialog from '@/components/ui/ConfirmationDialog.vue'
import ToastStack from '@/components/ui/ToastStack.vue'
</script>

<template>
  <RouterView />
  <ConfirmationDialog />
  <ToastStack />
</template>
