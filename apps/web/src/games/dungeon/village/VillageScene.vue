<script setup lang="ts">
import { ArrowBigUp, Swords } from '@lucide/vue'
import { refAutoReset, useElementSize, usePreferredReducedMotion } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useKeys } from '@/platform/keys'
import { playSound } from '@/platform/sound'
import HeroFigure from '../art/HeroFigure.vue'
import { CLASS_BLOWS } from '../blows'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { lastClassId } from '../last-class'
import { useVillageText } from '../locales/village'
import { BLOW_SOUNDS } from '../sounds'
import { useStroll, VILLAGE_LENGTH } from './use-stroll'
import { type Villager, VILLAGERS } from './villagers'

const emit = defineEmits<{ 'villager-chosen': [id: Villager['id']] }>()
const { t } = useVillageText()
const REACH = 20
const DUMMY_X = 128
const TREES = Array.from({ length: 26 }, (_, index) => ({ x: index * 12 - 6, size: 20 + ((index * 7) % 5) * 4 }))
const { x, facing, isWalking, walkTo } = useStroll(146)
const { width, height } = useElementSize(useTemplateRef('scene'))
const motion = usePreferredReducedMotion()
const isStriking = refAutoReset(false, 280)
const dummy = useTemplateRef('dummy')
const span = computed(() => (width.value / (height.value || 1)) * 100)
const camera = computed(() => Math.max(0, Math.min(VILLAGE_LENGTH - span.value, x.value - span.value / 2)))
const near = computed(() => VILLAGERS.find((villager) => Math.abs(villager.x - x.value) <= REACH))

function swing(): void {
  const distance = (DUMMY_X - x.value) * facing.value
  const isHit = distance > 0 && distance <= REACH
  isStriking.value = true
  if (isHit && motion.value !== 'reduce')
    dummy.value?.animate({ rotate: ['0deg', `${18 * facing.value}deg`, '0deg'] }, 240)
  playSound(isHit ? BLOW_SOUNDS[CLASS_BLOWS[lastClassId.value]] : 'draw')
}

function visit({ id, x: place }: Villager): void {
  if (near.value?.id === id) emit('villager-chosen', id)
  else walkTo(place + Math.sign(x.value - place) * (REACH - 2), () => emit('villager-chosen', id))
}

useKeys((chord) => {
  const villager = near.value
  if (chord === 'ArrowUp' || chord === 'KeyW') return villager && (() => emit('villager-chosen', villager.id))
  return chord === 'Space' && !document.activeElement?.matches('button:focus-visible') && swing
})
</script>

<template>
  <div
    ref="scene"
    class="relative overflow-clip bg-linear-to-b from-(--color-night) via-(--color-dusk) via-45% to-(--color-sunset) to-76% select-none [container-type:size]"
    @click="walkTo(camera + ($event.clientX / height) * 100)"
  >
    <div
      class="absolute top-[18%] right-[16%] size-[9cqh] rounded-full bg-(--color-moon) shadow-[0_0_8cqh_--alpha(var(--color-moon)/53%)]"
    />
    <div class="absolute inset-y-0" :style="{ transform: `translateX(${-camera / 2}cqh)` }">
      <GameIcon
        v-for="tree in TREES"
        :key="tree.x"
        :name="icons.tree"
        class="absolute bottom-[23%] text-(--color-far-trees)"
        :style="{ left: `${tree.x}cqh`, width: `${tree.size}cqh` }"
      />
    </div>
    <div class="absolute inset-x-0 bottom-1/4 h-1/4 bg-linear-to-t from-(--color-mist) from-25% to-transparent" />
    <div
      class="absolute inset-x-0 bottom-0 h-1/4 border-t-[length:1.2cqh] border-(--color-grass) bg-linear-to-b from-(--color-path) to-(--color-soil)"
    />
    <div class="absolute bottom-[22%]" :style="{ transform: `translateX(${-camera}cqh)` }">
      <template v-for="villager in VILLAGERS" :key="villager.id">
        <div
          class="absolute bottom-[1cqh] size-[38cqh] -translate-x-1/2 bg-radial-[at_50%_70%] from-(--color-lamplight)/60 to-transparent to-55%"
          :style="{ left: `${villager.x + 12}cqh` }"
        >
          <GameIcon :name="villager.house" class="size-full text-(--color-house)" />
        </div>
        <button
          type="button"
          :aria-label="t('talk', { name: t(`people.${villager.id}`) })"
          class="absolute bottom-0 -translate-x-1/2 rounded-card"
          :style="{ left: `${villager.x}cqh` }"
          @click.stop="visit(villager)"
        >
          <ArrowBigUp
            v-if="near === villager"
            data-near
            class="absolute bottom-full left-1/2 size-9 -translate-x-1/2 rounded-full bg-accent p-1 text-on-accent motion-safe:animate-bounce"
            aria-hidden="true"
          />
          <HeroFigure
            :character="villager.character"
            class="size-[18cqh]"
            :class="{ '-scale-x-100': x < villager.x }"
          />
          <span
            class="absolute top-full left-1/2 mt-2 -translate-x-1/2 rounded-full bg-sunken px-3 py-1 text-sm font-bold whitespace-nowrap"
            >{{ t(`people.${villager.id}`) }}</span
          >
        </button>
      </template>
      <div ref="dummy" class="absolute bottom-0 origin-bottom -translate-x-1/2" :style="{ left: `${DUMMY_X}cqh` }">
        <GameIcon :name="icons.dummy" tint="var(--color-straw)" is-outlined class="size-[13cqh]" />
      </div>
      <div
        data-walker
        class="pointer-events-none absolute -bottom-[1cqh] -ml-[9.5cqh]"
        :style="{ transform: `translateX(${x}cqh) scaleX(${facing})` }"
      >
        <HeroFigure
          :character="{ classId: lastClassId }"
          :pose="isStriking ? 'striking' : 'standing'"
          class="size-[19cqh]"
          :class="{ walking: isWalking }"
        />
      </div>
    </div>
    <p class="absolute inset-x-16 bottom-5 text-center text-sm text-ink-muted short:bottom-1 short:text-xs">
      <span class="pointer-coarse:hidden">{{ t('keys') }}</span><span class="hidden pointer-coarse:inline">{{
        t('taps')
      }}</span>
    </p>
    <UiIconButton
      :icon="Swords"
      :label="t('swing')"
      variant="secondary"
      class="absolute! right-3 bottom-3"
      @click.stop="swing"
    />
  </div>
</template>

<style scoped>
@media (prefers-reduced-motion: no-preference) {
  .walking {
    animation: step 160ms infinite alternate;
  }
}
@keyframes step {
  to {
    transform: translateY(-1cqh) rotate(3deg);
  }
}
</style>
