<script setup lang="ts">
import { type ClubPlayer, clubPlayerSchema, MAX_NAME_LENGTH, nameSchema } from '@playuniare/core/protocol'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useCommonText } from '@/platform/locales/common'
import { usePlayerText } from '@/player/locales/player'
import { useSecretForm } from '@/player/sign-in'
import { callAsOwner, describeOwnerFailure } from './calls'
import { useOwnerText } from './locales/owner'

const { player } = defineProps<{ player: ClubPlayer }>()
const emit = defineEmits<{ renamed: []; closed: [] }>()
const { t } = useOwnerText()
const common = useCommonText()
const name = ref(player.name)
const { isBusy, error, submit } = useSecretForm(async () => {
  if (!nameSchema.safeParse(name.value).success)
    return void (error.value = usePlayerText().t('name.invalid', { limit: MAX_NAME_LENGTH }))
  await callAsOwner(`players/${player.playerId}/name`, clubPlayerSchema, { method: 'PUT', body: { name: name.value } })
  emit('renamed')
  emit('closed')
}, describeOwnerFailure)
</script>

<template>
  <UiDialog
    open
    :title="t('rename.title', { name: player.name })"
    :description="t('rename.hint')"
    @update:open="emit('closed')"
  >
    <form @submit.prevent="submit" @input="error = undefined">
      <UiTextField v-model="name" :label="t('rename.label')" :error="error">
        <UiButton type="submit" variant="primary" :is-busy="isBusy">{{ common.t('save') }}</UiButton>
      </UiTextField>
    </form>
  </UiDialog>
</template>
