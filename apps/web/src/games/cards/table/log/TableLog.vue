<script setup lang="ts">
import LogSentence from '@/room/log/LogSentence.vue'
import RoomLog from '@/room/log/RoomLog.vue'
import CardFace from '../../faces/CardFace.vue'
import { useCatalogStore } from '../../faces/catalog'
import { useOverlays } from '../state/use-overlays'
import { useLogLines } from './log-lines'

const linesOf = useLogLines()
const catalog = useCatalogStore()
const { preview, zoomed } = useOverlays()
</script>

<template>
  <RoomLog :lines-of="linesOf">
    <template #line="{ line }">
      <div class="flex flex-wrap items-center gap-x-2 gap-y-1">
        <LogSentence :line="line" class="min-w-0 flex-1 basis-40">
          <template #value="{ kind, text }">
            <!-- No <bdi> where none is needed: a line may break after one, and part a Korean word from its particle. -->
            <span v-if="kind === 'cards' || kind === 'target'" class="text-ink">{{ text }}</span>
            <template v-else-if="kind === 'from' || kind === 'to'">{{ text }}</template>
          </template>
        </LogSentence>
        <span v-if="line.faces.length > 0" class="flex flex-wrap gap-1">
          <button
            v-for="(face, index) in line.faces"
            :key="index"
            type="button"
            tabindex="-1"
            class="relative w-7 pointer-coarse:w-8"
            @pointerenter="preview(face)"
            @click.stop="zoomed = face"
          >
            <span class="sr-only">{{ catalog.nameOf(face.cardNumber) }}</span>
            <CardFace :card="face" aria-hidden="true" />
          </button>
        </span>
      </div>
    </template>
  </RoomLog>
</template>
