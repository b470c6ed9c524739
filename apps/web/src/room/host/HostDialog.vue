<script setup lang="ts">
import { Ban, Megaphone } from '@lucide/vue'
import { otherSeats, type Room } from '@playuniare/core/engine'
import { computed } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useHostText } from '../locales/host'
import { useRoomStore, useSpectators } from '../store'
import DoorSwitch from './DoorSwitch.vue'

const { room } = defineProps<{ room: Room }>()
const emit = defineEmits<{ closed: [] }>()
const { t } = useHostText()
const store = useRoomStore()
const spectators = useSpectators()
const isPlaying = computed(() => room.status === 'playing')

const people = computed(() => {
  const players = otherSeats(room, store.seat ?? -1).flatMap((seat) => {
    const holder = room.seats[seat]
    if (!holder || holder.bot?.role === 'own') return []
    const role = t(isPlaying.value ? 'playing' : 'seated')
    return [{ playerId: holder.playerId, name: store.nameOf(seat), role, isKept: isPlaying.value }]
  })
  const watchers = spectators.value.map((spectator) => ({ ...spectator, role: t('watching'), isKept: false }))
  return [...players, ...watchers].filter(({ playerId }) => playerId !== room.hostId)
})

async function block(playerId: string, name: string): Promise<void> {
  const question = { title: t('blockTitle', { name }), description: t('blockHint'), confirmLabel: t('block') }
  if (await askToConfirm({ ...question, isDanger: true })) await store.send({ type: 'player-blocked', playerId })
}

async function standUp(): Promise<void> {
  if ((await store.send({ type: 'seat-left', staysHost: true })).ok) emit('closed')
}
</script>

<template>
  <UiDialog open :title="t('title')" @update:open="emit('closed')">
    <div class="grid grid-cols-1 gap-5">
      <div class="grid gap-1">
        <DoorSwitch setting="isListed" />
        <DoorSwitch setting="isLocked" />
        <DoorSwitch setting="allowsSpectators" />
      </div>
      <section>
        <h3 class="eyebrow mb-1">{{ t('people') }}</h3>
        <p v-if="people.length === 0" class="text-sm text-ink-muted">{{ t('nobody') }}</p>
        <ul v-else class="divide-y divide-line">
          <li v-for="{ playerId, name, role, isKept } in people" :key="playerId" class="flex items-center gap-3 py-1.5">
            <p class="min-w-0 flex-1">
              <bdi class="block truncate text-left font-semibold">{{ name }}</bdi>
              <span class="block text-xs text-ink-muted">{{ role }}</span>
            </p>
            <UiButton
              size="sm"
              :icon="Ban"
              :disabled="isKept"
              :aria-label="t('blockOf', { name })"
              @click="block(playerId, name)"
              >{{ t('block') }}</UiButton
            >
          </li>
        </ul>
      </section>
      <section v-if="room.door.blocked.length > 0">
        <h3 class="eyebrow mb-1">{{ t('blocked') }}</h3>
        <ul class="divide-y divide-line">
          <li v-for="{ playerId, name } in room.door.blocked" :key="playerId" class="flex items-center gap-3 py-1.5">
            <bdi class="flex-1 truncate text-left">{{ name }}</bdi>
            <UiButton
              size="sm"
              :aria-label="t('unblockOf', { name })"
              @click="store.send({ type: 'player-unblocked', playerId })"
              >{{ t('unblock') }}</UiButton
            >
          </li>
        </ul>
      </section>
      <div v-if="store.isSeated && !isPlaying" class="grid gap-1.5 border-t border-line pt-4">
        <UiButton :icon="Megaphone" @click="standUp">{{ t('standUp') }}</UiButton>
        <p class="text-center text-xs text-ink-muted">{{ t('standUpHint') }}</p>
      </div>
    </div>
  </UiDialog>
</template>
