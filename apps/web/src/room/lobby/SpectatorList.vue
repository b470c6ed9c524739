<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { useId } from 'vue'
import { useRoomText } from '../locales/room'
import { useSpectators } from '../store'

const { t } = useRoomText()
const spectators = useSpectators()
const titleId = useId()
</script>

<template>
  <div v-if="spectators.length > 0">
    <p :id="titleId" class="mb-1.5 flex items-center gap-1.5 text-sm font-medium text-ink-muted">
      <Eye class="size-4" aria-hidden="true" />{{ t('watchers', { count: spectators.length }) }}
    </p>
    <ul :aria-labelledby="titleId" class="flex flex-wrap gap-1.5">
      <li
        v-for="{ playerId, name } in spectators"
        :key="playerId"
        class="max-w-full truncate rounded-full bg-sunken px-2.5 py-1 text-sm"
      >
        <bdi>{{ name }}</bdi>
      </li>
    </ul>
  </div>
</template>
