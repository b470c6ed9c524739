<script setup lang="ts">
import { ChevronRight, LockKeyhole, MonitorCheck, MonitorSmartphone } from '@lucide/vue'
import { computed, ref } from 'vue'
import BrowsersDialog from './BrowsersDialog.vue'
import ContinueDialog from './ContinueDialog.vue'
import { useSignInText } from './locales/sign-in'
import { useLoginStore } from './login-status'
import LoginDialog from './LoginDialog.vue'
import RecoveryCodeMaker from './RecoveryCodeMaker.vue'
import { usePlayerStore } from './store'

const emit = defineEmits<{ 'signed-out': [] }>()
const { t } = useSignInText()
const player = usePlayerStore()
const login = useLoginStore()
const dialog = ref<'login' | 'continue' | 'browsers'>()
const rows = computed(() => {
  const ownLogin = login.status?.login
  const loginHint = ownLogin ? t('login.current', { login: ownLogin }) : t('login.summary')
  const all = [
    { id: 'login', icon: LockKeyhole, title: t('login.title'), hint: loginHint },
    { id: 'continue', icon: MonitorSmartphone, title: t('continue.title'), hint: t('continue.summary') },
    { id: 'browsers', icon: MonitorCheck, title: t('browsers.title'), hint: t('browsers.summary') },
  ] as const
  return all.filter(({ id }) => id !== 'browsers' || player.playerId !== undefined)
})

login.refresh()
</script>

<template>
  <div class="grid grid-cols-1 gap-4">
    <ul class="-mx-2 -mt-2 grid grid-cols-1">
      <li v-for="{ id, icon, title, hint } in rows" :key="id">
        <button
          type="button"
          class="flex w-full items-center gap-3 rounded-control p-2 text-left hover:bg-hover"
          @click="dialog = id"
        >
          <component :is="icon" class="size-5 shrink-0 text-ink-muted" aria-hidden="true" />
          <span class="min-w-0 flex-1">
            <span class="block font-semibold">{{ title }}</span>
            <span class="block text-xs text-ink-muted">{{ hint }}</span>
          </span>
          <ChevronRight class="size-5 shrink-0 text-ink-muted" aria-hidden="true" />
        </button>
      </li>
    </ul>
    <!-- A code on show may be voided in the list of browsers, so it goes when that opens. -->
    <RecoveryCodeMaker :key="String(dialog === 'browsers')" />
    <LoginDialog v-if="dialog === 'login'" @closed="dialog = undefined" />
    <ContinueDialog v-if="dialog === 'continue'" @closed="dialog = undefined" />
    <BrowsersDialog v-if="dialog === 'browsers'" @closed="dialog = undefined" @signed-out="emit('signed-out')" />
  </div>
</template>
