<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useDoorText } from '../locales/door'
import { pathOfInvite } from './invites'

defineProps<{ label?: string }>()
const { t } = useDoorText()
const router = useRouter()
const text = ref('')
const isInvalid = ref(false)

function join(): void {
  const path = pathOfInvite(text.value)
  isInvalid.value = path === undefined
  if (path) void router.push(path)
}
</script>

<template>
  <form @submit.prevent="join">
    <UiTextField
      v-model="text"
      :label="label ?? t('join.label')"
      :placeholder="label ?? t('join.label')"
      :error="isInvalid ? t('join.invalid') : undefined"
      is-label-hidden
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      class="font-bold tracking-[0.2em] uppercase placeholder:font-normal placeholder:tracking-normal placeholder:normal-case"
      @input="isInvalid = false"
    >
      <UiButton type="submit" class="px-6">{{ t('join.button') }}</UiButton>
    </UiTextField>
  </form>
</template>
