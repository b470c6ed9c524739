<script setup lang="ts">
import { Bot, ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'

/** `level` is that of the bot in the seat, and is left out for an empty seat. */
defineProps<{ seat: number; level?: string; canChange: boolean }>()
const { t, lookUp } = useRoomText()
const store = useRoomStore()
const levels = computed(() => store.source?.game.autoplay?.bots?.levels ?? [])
const nameOf = (level: string): string => lookUp(`bots.levels.${level}`) ?? level
</script>

<template>
  <UiMenu v-if="canChange && levels.length > 0">
    <template #trigger>
      <UiButton size="sm" :icon="level ? undefined : Bot">
        {{ level ? nameOf(level) : t('bots.add') }}<ChevronDown v-if="level" class="size-4" aria-hidden="true" />
      </UiButton>
    </template>
    <UiMenuItem
      v-for="choice in levels"
      :key="choice"
      @selected="store.send({ type: 'bot-seated', seat, level: choice })"
      >{{ nameOf(choice) }}</UiMenuItem
    >
  </UiMenu>
  <span v-else-if="level" class="text-sm text-ink-muted">{{ nameOf(level) }}</span>
</template>
