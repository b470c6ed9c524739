<script setup lang="ts">
import { Ban, EllipsisVertical, LifeBuoy, Pencil, Trash2, Undo2 } from '@lucide/vue'
import { type ClubPlayer, clubPlayerSchema } from '@playuniare/core/protocol'
import { computed, ref } from 'vue'
import { z } from 'zod'
import { askToConfirm } from '@/components/confirmation'
import { showToast } from '@/components/toasts'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { useTask } from '@/components/use-task'
import { formatAgo } from '@/platform/locales/format'
import { isMembersOnly } from '@/platform/membership'
import { usePlayerStore } from '@/player/store'
import { callAsOwner } from './calls'
import { useOwnerText } from './locales/owner'
import RenameDialog from './RenameDialog.vue'
import RescueDialog from './RescueDialog.vue'

/** `name` tells the player from any namesake. */
const { player, name } = defineProps<{ player: ClubPlayer; name: string }>()
const emit = defineEmits<{ changed: [] }>()
const { t } = useOwnerText()
const own = usePlayerStore()
const { isBusy, run } = useTask()
const dialog = ref<'rescue' | 'rename'>()
const isSelf = computed(() => player.playerId === own.playerId)
const facts = computed(() => [
  t('players.games', { count: player.gameCount }),
  t('players.seen', { time: formatAgo(player.seenAt) }),
  t('players.joined', { time: formatAgo(player.createdAt) }),
])

function confirm(deed: 'ban' | 'erase'): Promise<boolean> {
  return askToConfirm({
    title: t(`${deed}.question`, { name }),
    description: `${t(`${deed}.hint`)} ${t(isMembersOnly.value ? 'ban.mayReturn' : 'ban.mayReturnOpen')}`,
    confirmLabel: t(`${deed}.action`),
    isDanger: true,
  })
}

async function setBan(isBanned: boolean): Promise<void> {
  if (isBanned && !(await confirm('ban'))) return
  await callAsOwner(`players/${player.playerId}/ban`, clubPlayerSchema, { method: 'PUT', body: { isBanned } })
  showToast(t(isBanned ? 'ban.done' : 'ban.lifted', { name }), { tone: 'success' })
  emit('changed')
}

async function erase(): Promise<void> {
  if (!(await confirm('erase'))) return
  await callAsOwner(`players/${player.playerId}`, z.unknown(), { method: 'DELETE' })
  showToast(t('erase.done', { name }), { tone: 'success' })
  emit('changed')
}
</script>

<template>
  <li class="flex items-center gap-2 py-2 pr-2 pl-4 sm:pl-5">
    <div class="min-w-0 flex-1">
      <p class="flex items-center gap-2">
        <bdi class="truncate font-semibold">{{ name }}</bdi>
        <span
          v-if="player.isOwner || player.isBanned"
          class="shrink-0 rounded-full bg-raised px-2 py-0.5 text-xs font-semibold"
          :class="player.isBanned ? 'text-danger' : 'text-ink-muted'"
          >{{ t(player.isBanned ? 'players.banned' : isSelf ? 'players.you' : 'players.owner') }}</span
        >
      </p>
      <p class="text-xs text-ink-muted">{{ facts.join(' · ') }}</p>
    </div>
    <UiMenu v-if="!isSelf">
      <template #trigger><UiIconButton :icon="EllipsisVertical" :label="t('players.actions', { name })" /></template>
      <UiMenuItem v-if="!player.isBanned" :icon="LifeBuoy" @selected="dialog = 'rescue'">{{
        t('rescue.action')
      }}</UiMenuItem>
      <UiMenuItem :icon="Pencil" @selected="dialog = 'rename'">{{ t('rename.action') }}</UiMenuItem>
      <UiMenuSeparator />
      <UiMenuItem v-if="player.isBanned" :icon="Undo2" :disabled="isBusy" @selected="run(() => setBan(false))">{{
        t('ban.lift')
      }}</UiMenuItem>
      <UiMenuItem v-else :icon="Ban" is-danger :disabled="isBusy" @selected="run(() => setBan(true))">{{
        t('ban.action')
      }}</UiMenuItem>
      <UiMenuItem :icon="Trash2" is-danger :disabled="isBusy" @selected="run(erase)">{{
        t('erase.action')
      }}</UiMenuItem>
    </UiMenu>
    <RescueDialog v-if="dialog === 'rescue'" :player-id="player.playerId" :name="name" @closed="dialog = undefined" />
    <RenameDialog v-if="dialog === 'rename'" :player="player" @renamed="emit('changed')" @closed="dialog = undefined" />
  </li>
</template>
