<script setup lang="ts">
import { Copy, KeyRound } from '@lucide/vue'
import { playerSchema, recoveryCodeSchema } from '@playuniare/core/protocol'
import { ref } from 'vue'
import { copyText } from '@/browser/clipboard'
import { askToConfirm } from '@/components/ui/confirmation'
import UiButton from '@/components/ui/UiButton.vue'
import UiIconButton from '@/components/ui/UiIconButton.vue'
import { useTask } from '@/composables/use-task'
import { useCommonText } from '@/locales/common'
import { usePlayerText } from '@/locales/player'
import { usePlayerStore } from '@/stores/player'

const { t } = usePlayerText()
const common = useCommonText()
const player = usePlayerStore()
const { isBusy, run } = useTask()
const code = ref<string>()

async function create(): Promise<void> {
  const { hasRecoveryCode } = await player.call('/api/me', playerSchema)
  const question = {
    title: t('recovery.replaceTitle'),
    description: t('recovery.replaceHint'),
    confirmLabel: t('recovery.replace'),
  }
  if (hasRecoveryCode && !(await askToConfirm(question))) return
  code.value = (await player.call('/api/me/recovery-code', recoveryCodeSchema, { method: 'POST' })).recoveryCode
}
</script>

<template>
  <section class="grid justify-items-start gap-2">
    <h3 class="font-semibold">{{ t('recovery.title') }}</h3>
    <p class="text-sm text-ink-muted">{{ t('recovery.hint') }}</p>
    <template v-if="code">
      <div class="flex w-full items-center justify-between gap-2 rounded-control border border-accent bg-sunken pl-3">
        <code class="py-2 font-sans font-bold tracking-wider select-all" data-recovery-code>{{ code }}</code>
        <UiIconButton :icon="Copy" :label="common.t('copy')" @click="copyText(code)" />
      </div>
      <p class="text-sm text-warning" role="status">{{ t('recovery.shownOnce') }}</p>
    </template>
    <UiButton v-else :icon="KeyRound" :is-busy="isBusy" @click="run(create)">{{ t('recovery.create') }}</UiButton>
  </section>
</template>
