<script setup lang="ts">
import { rescueCodeSchema } from '@playuniare/core/protocol'
import { ref } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import CodeDisplay from '@/player/CodeDisplay.vue'
import { callAsOwner } from './calls'
import { useOwnerText } from './locales/owner'
import OwnerPasswordForm from './OwnerPasswordForm.vue'

const { playerId } = defineProps<{ playerId: string; name: string }>()
defineEmits<{ closed: [] }>()
const { t } = useOwnerText()
const code = ref<string>()

async function issue(password: string): Promise<void> {
  const answer = await callAsOwner(`players/${playerId}/rescue-code`, rescueCodeSchema, { body: { password } })
  code.value = answer.rescueCode
}
</script>

<template>
  <UiDialog
    open
    :title="t('rescue.title', { name })"
    :description="t(code ? 'rescue.steps' : 'rescue.hint')"
    @update:open="$emit('closed')"
  >
    <div v-if="code" class="grid grid-cols-1 gap-2" role="status">
      <CodeDisplay :code="code" class="text-xl sm:text-2xl" data-rescue-code />
      <p class="text-sm text-warning">{{ t('rescue.warning') }}</p>
    </div>
    <OwnerPasswordForm v-else :action="t('rescue.issue')" :send="issue" />
  </UiDialog>
</template>
