<script setup lang="ts">
import { MAX_NOTICE_LENGTH } from '@playuniare/core/protocol'
import { computed, ref, useId } from 'vue'
import { z } from 'zod'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import { useTask } from '@/components/use-task'
import { useClubStore } from '../store'
import { callAsOwner } from './calls'
import { useOwnerText } from './locales/owner'

const { t } = useOwnerText()
const store = useClubStore()
const { isBusy, run } = useTask()
const id = useId()
const posted = computed(() => store.club?.notice ?? '')
const draft = ref(posted.value)
const length = computed(() => [...draft.value.trim()].length)
const isTooLong = computed(() => length.value > MAX_NOTICE_LENGTH)

async function post(text: string): Promise<void> {
  await callAsOwner('notice', z.unknown(), { method: 'PUT', body: { text } })
  await store.refresh()
  draft.value = text.trim()
  showToast(t(text ? 'notice.posted' : 'notice.removed'), { tone: 'success' })
}
</script>

<template>
  <form class="panel grid max-w-3xl grid-cols-1 gap-2 p-4 sm:p-5" @submit.prevent="run(() => post(draft))">
    <label :for="id" class="text-lg font-bold">{{ t('notice.label') }}</label>
    <textarea
      :id="id"
      v-model="draft"
      rows="5"
      class="field py-2"
      :placeholder="t('notice.example')"
      :aria-invalid="isTooLong"
      :aria-describedby="`${id}-length`"
    />
    <p :id="`${id}-length`" class="text-xs" :class="isTooLong ? 'text-danger' : 'text-ink-muted'">
      {{ t('notice.length', { length, limit: MAX_NOTICE_LENGTH }) }}
    </p>
    <div class="flex justify-end gap-2">
      <UiButton v-if="posted" variant="ghost" :disabled="isBusy" @click="run(() => post(''))">{{
        t('notice.remove')
      }}</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :is-busy="isBusy"
        :disabled="length === 0 || isTooLong || draft.trim() === posted"
        >{{ t('notice.post') }}</UiButton
      >
    </div>
  </form>
</template>
