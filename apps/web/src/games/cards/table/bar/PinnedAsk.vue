<script setup lang="ts">
import { topShelf } from '@/components/pinned'
import ActionButton from './ActionButton.vue'
import { usePrompt } from './use-prompt'

const prompt = usePrompt()
</script>

<template>
  <Teleport v-if="topShelf && prompt?.isQuestion" :to="topShelf">
    <div data-request class="floating flex flex-wrap items-center justify-end gap-2 border-accent! p-2 pl-3">
      <p role="status" class="min-w-32 flex-1 text-sm font-semibold">{{ prompt.text }}</p>
      <ActionButton
        v-for="(action, order) in prompt.actions"
        :key="action.id"
        :action="action"
        :is-primary="order === 0"
      />
    </div>
  </Teleport>
</template>
