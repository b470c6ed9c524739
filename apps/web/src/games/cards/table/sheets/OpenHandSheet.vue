<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, reactive } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import { useRoomStore } from '@/room/store'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import TableSheet from './TableSheet.vue'

const { t } = useCardsText()
const store = useRoomStore()
const { ownSide, send } = useTable()
const { sheet } = useOverlays()

const guests = computed(() => ownSide.value?.handGuests ?? [])
// No spectator is ticked by default, so one who joins while this is open is not shown the hand by accident.
const pickedIds = reactive(new Set(guests.value.map(({ playerId }) => playerId)))
const picked = computed(() => store.presence.spectators.filter(({ playerId }) => pickedIds.has(playerId)))
const isClosing = computed(() => picked.value.length === 0 && guests.value.length > 0)

function confirm(): void {
  sheet.value = undefined
  const spectatorIds = picked.value.map(({ playerId }) => playerId)
  void send({ type: 'hand-opened', isOpen: spectatorIds.length > 0, spectatorIds })
}
</script>

<template>
  <TableSheet size="sm" :title="t('openHand.title')" :description="t('openHand.hint')">
    <p v-if="guests.length > 0" class="mb-2 rounded-lg bg-sunken px-3 py-2 text-sm wrap-anywhere">
      {{ t('openHand.openTo', { names: guests.map(({ name }) => name).join(', ') }) }}
    </p>
    <UiSwitch
      v-for="{ playerId, name } in store.presence.spectators"
      :key="playerId"
      :label="name"
      :model-value="pickedIds.has(playerId)"
      class="wrap-anywhere"
      @update:model-value="$event ? pickedIds.add(playerId) : pickedIds.delete(playerId)"
    />
    <p v-if="store.presence.spectators.length === 0" class="flex items-center gap-2 py-3 text-sm text-ink-muted">
      <EyeOff class="size-5 shrink-0" aria-hidden="true" />{{ t('openHand.nobody') }}
    </p>
    <template #footer>
      <UiButton variant="primary" :disabled="picked.length === 0 && !isClosing" @click="confirm">
        {{ t(isClosing ? 'openHand.close' : 'openHand.confirm') }}
      </UiButton>
    </template>
  </TableSheet>
</template>
