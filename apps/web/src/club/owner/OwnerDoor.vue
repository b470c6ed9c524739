<script setup lang="ts">
import { KeyRound } from '@lucide/vue'
import { z } from 'zod'
import RetryNotice from '@/components/RetryNotice.vue'
import UiNotice from '@/components/UiNotice.vue'
import { useCommonText } from '@/platform/locales/common'
import { askNameOnce } from '@/player/name-question'
import { usePlayerStore } from '@/player/store'
import { useClubStore } from '../store'
import { useOwnerText } from './locales/owner'
import OwnerPasswordForm from './OwnerPasswordForm.vue'

const { t } = useOwnerText()
const common = useCommonText()
const player = usePlayerStore()
const store = useClubStore()

async function enter(password: string): Promise<void> {
  // The log and the players' notices name the owner.
  if (!(await askNameOnce())) return
  await player.call('/api/me/owner', z.unknown(), { body: { password } })
  await store.refresh()
}
</script>

<template>
  <UiNotice v-if="!store.hasAsked" :title="common.t('loading')" />
  <RetryNotice v-else-if="!store.club" :title="common.t('failures.offline')" @retried="store.refresh" />
  <UiNotice
    v-else-if="!store.club.hasOwnerPassword"
    :icon="KeyRound"
    :title="t('door.none')"
    :hint="t('door.noneHint')"
  />
  <section v-else class="panel grid max-w-md grid-cols-1 gap-4 p-5 sm:p-8">
    <p class="text-sm text-ink-muted">{{ t('door.hint') }}</p>
    <OwnerPasswordForm :action="t('door.enter')" :send="enter" />
  </section>
</template>
