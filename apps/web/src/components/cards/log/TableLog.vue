<script setup lang="ts">
import RoomLog from '@/components/room/RoomLog.vue'
import { seatColor } from '@/components/ui/seat-color'
import { useCatalogStore } from '@/stores/catalog'
import CardFace from '../CardFace.vue'
import { useOverlays } from '../state/use-overlays'
import { useLogLines } from './use-log-lines'

const linesOf = useLogLines()
const catalog = useCatalogStore()
const { preview, zoomed } = useOverlays()
</script>

<template>
  <RoomLog :lines-of="linesOf">
    <template #line="{ line }">
      <span
        class="flex flex-wrap items-center gap-x-2 gap-y-1"
        :class="{ 'mt-2 border-b border-line-strong pb-1 text-xs font-bold': line.isHeading }"
        :style="{ '--seat': seatColor(line.seat) }"
      >
        <span class="min-w-0 flex-1 basis-40 wrap-anywhere">
          <template v-for="(part, index) in line.parts" :key="index">
            <bdi
              v-if="part.name"
              :class="
                part.name === 'name'
                  ? 'font-semibold text-(--seat)'
                  : { 'text-ink': part.name === 'cards' || part.name === 'target' }
              "
              >{{ part.text }}</bdi
            >
            <template v-else>{{ part.text }}</template>
          </template>
        </span>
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
            <CardFace :card="face" is-thumbnail aria-hidden="true" />
          </button>
        </span>
      </span>
    </template>
  </RoomLog>
</template>
