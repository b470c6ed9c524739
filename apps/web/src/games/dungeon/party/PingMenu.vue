<script setup lang="ts">
import { Footprints, Hourglass, LifeBuoy, Megaphone, Swords } from '@lucide/vue'
import { type Ping, PING_NOTES } from '@playuniare/core/dungeon'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import { useDungeonText } from '../locales/dungeon'
import { useRun } from '../use-run'
import { usePings } from './use-pings'

const { t } = useDungeonText()
const { hero } = useRun()
const { ping } = usePings()
const ICONS = { attack: Swords, help: LifeBuoy, wait: Hourglass, go: Footprints }

/** A call for help points at oneself, and a call to go at the room that one has voted for. */
function say(note: Ping['note']): void {
  const { unit, vote } = hero.value ?? {}
  ping({ note, unit: note === 'help' ? unit : undefined, nodeId: (note === 'go' && vote) || undefined })
}
</script>

<template>
  <UiMenu>
    <template #trigger><UiIconButton :icon="Megaphone" :label="t('ping.label')" /></template>
    <UiMenuItem v-for="note in PING_NOTES" :key="note" :icon="ICONS[note]" @selected="say(note)">{{
      t(`ping.notes.${note}`)
    }}</UiMenuItem>
  </UiMenu>
</template>
