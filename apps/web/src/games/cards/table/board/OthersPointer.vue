<script setup lang="ts">
import { Pointer } from '@lucide/vue'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import CardBack from '../../faces/CardBack.vue'
import CardFace from '../../faces/CardFace.vue'
import { pointIn } from '../layout/drop-target'
import { upFace } from '../layout/places'
import { centerOf } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { usePings } from './use-pings'

const { areaOf, spriteOf } = useBoard()
const { ping, remoteDrag } = usePings()

const pingPoint = computed(() => {
  if (!ping.value) return undefined
  const { seat, zone, index, instanceId } = ping.value
  const area = areaOf(seat, zone)
  return spriteOf(instanceId ?? `${seat}:${zone}:${index}`) ?? (area && centerOf(area.rect))
})
const ghost = computed(() => {
  const drag = remoteDrag.value
  const area = drag && areaOf(drag.over.seat, drag.over.zone)
  const sprite = spriteOf(drag?.instanceId)
  return area && { ...pointIn(area, drag.over.position), face: sprite && upFace(sprite), color: seatColor(drag.by) }
})
</script>

<template>
  <div
    v-if="ghost"
    data-remote-drag
    class="pointer-events-none absolute top-0 left-0 z-270 w-(--card-width) rounded-lg opacity-75 shadow-lifted ring-3 ring-(--tint) transition-transform duration-120 ease-linear"
    :style="{
      '--tint': ghost.color,
      transform: `translate(calc(${ghost.x}px - 50%), calc(${ghost.y}px - 50%)) scale(0.85)`,
    }"
    aria-hidden="true"
  >
    <CardFace v-if="ghost.face" :card="ghost.face" />
    <CardBack v-else />
  </div>
  <div
    v-if="ping && pingPoint"
    :key="ping.count"
    data-ping
    class="pointer-events-none absolute z-270 grid size-14 -translate-1/2 place-items-center"
    :style="{ '--tint': seatColor(ping.by), left: `${pingPoint.x}px`, top: `${pingPoint.y}px` }"
    aria-hidden="true"
  >
    <span class="absolute inset-0 rounded-full border-4 border-(--tint) motion-safe:animate-ping" />
    <Pointer class="size-10 animate-pop-in rounded-full bg-(--tint) p-2 text-sunken shadow-lifted" />
  </div>
</template>
