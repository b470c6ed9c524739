<script setup lang="ts">
import { RouterView } from 'vue-router'
import { answerNameQuestion } from '@/components/app/name-question'
import NameDialog from '@/components/app/NameDialog.vue'
import ConfirmationDialog from '@/components/ui/ConfirmationDialog.vue'
import ToastStack from '@/components/ui/ToastStack.vue'
</script>

<template>
  <RouterView />
  <NameDialog v-if="answerNameQuestion" @answer="answerNameQuestion" />
  <ConfirmationDialog />
  <ToastStack />
</template>
