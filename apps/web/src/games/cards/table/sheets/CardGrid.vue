<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { useId } from 'vue'
import { usePress } from '@/platform/use-press'
import CardBack from '../../faces/CardBack.vue'
import CardFace from '../../faces/CardFace.vue'
import { cardNameOf } from '../board/describe-place'
import { knownFace, type Place } from '../layout/places'
import { useOverlays } from '../state/use-overlays'

const { picked = [] } = defineProps<{
  places: Place[]
  /** Keys, in the order picked. */
  picked?: string[]
  /** Picks are targets, and have no order. */
  isMarking?: boolean
  captionOf?: (place: Place, order: number) => string | undefined
}>()
defineEmits<{ 'card-picked': [place: Place] }>()

const id = useId()
const { preview, zoomed } = useOverlays()
const press = usePress<Place>({ hold: ({ card }) => (zoomed.value = knownFace(card)) })

function moveFocus(order: number): void {
  document.getElementById(`${id}-${order}`)?.focus()
}
</script>

<template>
  <ul
    class="flex flex-wrap content-start justify-center gap-2.5 py-1 select-none [-webkit-touch-callout:none]"
    @contextmenu.prevent
  >
    <li v-for="(place, order) in places" :key="place.key" class="w-(--grid-card)">
      <button
        :id="`${id}-${order}`"
        type="button"
        :data-sheet-card="place.card?.cardNumber ?? ''"
        :aria-pressed="picked.includes(place.key)"
        class="relative block w-full rounded-[6%/4.3%] shadow-card transition-transform duration-120 aria-pressed:-translate-y-1 aria-pressed:ring-3 aria-pressed:ring-accent"
        @click="$emit('card-picked', place)"
        @pointerdown="press.begin(place, $event)"
        @contextmenu="press.wasTouch() || (zoomed = knownFace(place.card))"
        @pointerenter="preview(knownFace(place.card))"
        @focus="preview(knownFace(place.card))"
        @keydown.left="moveFocus(order - 1)"
        @keydown.right="moveFocus(order + 1)"
      >
        <span class="sr-only">{{ `${order + 1}. ${cardNameOf(place)}` }}</span>
        <template v-for="face in [knownFace(place.card)]" :key="face?.cardNumber">
          <CardFace v-if="face" :card="face" aria-hidden="true" />
          <CardBack v-else />
        </template>
        <span
          v-if="picked.includes(place.key)"
          class="absolute -top-2 -right-2 grid size-6 place-items-center rounded-full bg-accent text-xs font-bold text-on-accent"
          aria-hidden="true"
        >
          <Crosshair v-if="isMarking" class="size-4" />
          <template v-else>{{ picked.indexOf(place.key) + 1 }}</template>
        </span>
      </button>
      <p v-if="captionOf" class="mt-1 min-h-4 text-center text-xs text-ink-muted">{{ captionOf(place, order) }}</p>
    </li>
  </ul>
</template>
