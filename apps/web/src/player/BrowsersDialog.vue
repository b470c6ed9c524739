<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import { playerSchema, sessionListSchema, type SessionSummary } from '@playuniare/core/protocol'
import { ref } from 'vue'
import { z } from 'zod'
import { askToConfirm } from '@/components/confirmation'
import LoadedPart from '@/components/LoadedPart.vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useLoading } from '@/components/use-loading'
import { useTask } from '@/components/use-task'
import { formatAgo } from '@/platform/locales/format'
import { useSignInText } from './locales/sign-in'
import { useLoginStore } from './login-status'
import RecoveryCodeMaker from './RecoveryCodeMaker.vue'
import { usePlayerStore } from './store'

const emit = defineEmits<{ closed: []; 'signed-out': [] }>()
const { t } = useSignInText()
const player = usePlayerStore()
const login = useLoginStore()
const { isBusy, run } = useTask()
/** How often the codes were voided here. Each time, a new one is offered. */
const voidingCount = ref(0)
const loading = useLoading(() => player.call('/api/me/sessions', sessionListSchema))

function nameOf({ browser, system }: SessionSummary): string {
  return browser && system ? t('browsers.name', { browser, system }) : (browser ?? system ?? t('browsers.unknown'))
}

function confirm(title: string, description: string): Promise<boolean> {
  return askToConfirm({ title, description, confirmLabel: t('browsers.signOut'), isDanger: true })
}

async function signOutOther(session: SessionSummary): Promise<void> {
  if (!(await confirm(t('browsers.otherQuestion', { name: nameOf(session) }), t('browsers.otherHint')))) return
  try {
    await player.call(`/api/me/sessions/${session.sessionId}`, z.unknown(), { method: 'DELETE' })
  } finally {
    login.refresh()
    await loading.reload()
  }
}

async function signOutThis({ sessionId }: SessionSummary): Promise<void> {
  const [{ hasRecoveryCode }, status] = await Promise.all([player.call('/api/me', playerSchema), login.load()])
  const hasWayBack = hasRecoveryCode || status.login !== null || (loading.answer.value?.sessions.length ?? 0) > 1
  const hint = t(hasWayBack ? 'browsers.thisHint' : 'browsers.noWayBack')
  if (!(await confirm(t('browsers.thisQuestion'), hint))) return
  await player.signOut(sessionId)
  emit('signed-out')
}

async function signOutAllOthers(): Promise<void> {
  if (!(await confirm(t('browsers.allQuestion'), t('browsers.allHint')))) return
  await player.call('/api/me/sessions', z.unknown(), { method: 'DELETE' })
  voidingCount.value++
  login.refresh()
  await loading.reload()
}
</script>

<template>
  <UiDialog open :title="t('browsers.title')" @update:open="emit('closed')">
    <LoadedPart v-slot="{ answer: { sessions } }" :loading="loading">
      <div class="grid grid-cols-1 gap-4">
        <ul class="grid grid-cols-1 gap-2">
          <li
            v-for="session in sessions"
            :key="session.sessionId"
            class="flex items-center gap-3 rounded-card bg-sunken py-2 pr-2 pl-3"
          >
            <span class="min-w-0 flex-1">
              <span class="block truncate font-semibold">{{ nameOf(session) }}</span>
              <span class="block text-xs" :class="session.isCurrent ? 'text-accent' : 'text-ink-muted'">{{
                session.isCurrent ? t('browsers.this') : t('browsers.seen', { time: formatAgo(session.seenAt) })
              }}</span>
              <span v-if="session.isByRescueCode && !session.isCurrent" class="block text-xs text-warning">{{
                t('browsers.rescued')
              }}</span>
            </span>
            <UiButton
              size="sm"
              :variant="session.isCurrent ? 'ghost' : 'secondary'"
              @click="run(() => (session.isCurrent ? signOutThis(session) : signOutOther(session)))"
              >{{ t('browsers.signOut') }}</UiButton
            >
          </li>
        </ul>
        <UiButton
          v-if="voidingCount === 0 || sessions.length > 1"
          :icon="LogOut"
          :is-busy="isBusy"
          @click="run(signOutAllOthers)"
          >{{ t('browsers.signOutAll') }}</UiButton
        >
        <template v-if="voidingCount > 0">
          <p class="text-sm text-warning" role="status">{{ t('browsers.voided') }}</p>
          <RecoveryCodeMaker :key="voidingCount" />
        </template>
      </div>
    </LoadedPart>
  </UiDialog>
</template>
