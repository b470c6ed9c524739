<script setup lang="ts">
import { useId } from 'vue'
import { type Blow, BURST_PAINTS, BURSTS } from './bursts'
import PaintedShapes from './PaintedShapes.vue'
import PaintPots from './PaintPots.vue'

/** Plays once as it appears, and is then invisible. Under reduced motion it never shows. */
defineProps<{ blow: Blow }>()
const name = useId()
</script>

<template>
  <svg viewBox="-50 -50 100 100" aria-hidden="true" :data-blow="blow" class="pointer-events-none overflow-visible">
    <PaintPots :name="name" :palette="BURST_PAINTS" />
    <PaintedShapes
      v-for="(shapes, motion) in BURSTS[blow]"
      :key="motion"
      :name="name"
      :palette="BURST_PAINTS"
      :shapes="shapes ?? []"
      class="opacity-0"
      :class="motion"
    />
  </svg>
</template>

<style scoped>
.sweep {
  animation: sweep 320ms ease-out;
}
.shoot {
  animation: shoot 380ms linear;
}
.flash {
  animation: flash 420ms 60ms ease-out;
}
.rise {
  animation: rise 560ms ease-out;
}
.scatter {
  animation: scatter 400ms 80ms ease-out;
}
@keyframes sweep {
  0% {
    transform: rotate(-55deg) scale(0.6);
  }
  30%,
  60% {
    opacity: 1;
    transform: scale(1.1);
  }
  100% {
    transform: rotate(10deg) scale(1.15);
  }
}
@keyframes shoot {
  0% {
    opacity: 1;
    transform: translate(-190px, -14px);
  }
  28%,
  75% {
    opacity: 1;
    transform: none;
  }
}
@keyframes flash {
  0% {
    transform: scale(0.2);
  }
  25%,
  55% {
    opacity: 1;
    transform: none;
  }
  100% {
    transform: scale(1.15);
  }
}
@keyframes rise {
  0% {
    transform: translateY(22px) scale(0.5);
  }
  25%,
  60% {
    opacity: 1;
  }
  100% {
    transform: translateY(-18px) scale(1.1);
  }
}
@keyframes scatter {
  0% {
    opacity: 1;
    transform: scale(0.4);
  }
  100% {
    transform: scale(1.5);
  }
}
</style>
