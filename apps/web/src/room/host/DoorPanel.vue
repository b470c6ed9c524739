<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import type { Room } from '@playuniare/core/engine'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useHostText } from '../locales/host'
import { useRoomStore } from '../store'
import { describeDoor } from './describe-door'
import DoorSwitch from './DoorSwitch.vue'
import HostDialog from './HostDialog.vue'

/** Under the lobby's invite: everyone reads how the door stands, and the host changes it. */
const { room } = defineProps<{ room: Room }>()
const { t } = useHostText()
const store = useRoomStore()
const isDialogOpen = ref(false)
const states = computed(() => describeDoor({ ...room.door, isListed: room.door.isListed && !store.isHost }))
</script>

<template>
  <div v-if="store.isHost || states.length > 0" class="mt-3 grid grid-cols-1 gap-2 border-t border-line pt-3">
    <DoorSwitch v-if="store.isHost" setting="isListed" />
    <ul v-if="states.length > 0" class="flex flex-wrap gap-1.5">
      <li
        v-for="state in states"
        :key="state"
        class="rounded-full bg-sunken px-2.5 py-1 text-xs font-semibold first-letter:uppercase"
      >
        {{ state }}
      </li>
    </ul>
    <UiButton v-if="store.isHost" :icon="ShieldCheck" @click="isDialogOpen = true">{{ t('title') }}</UiButton>
    <HostDialog v-if="isDialogOpen && store.isHost" :room="room" @closed="isDialogOpen = false" />
  </div>
</template>
