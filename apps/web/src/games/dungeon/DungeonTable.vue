<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRoomStore } from '@/room/store'
import FightScene from './fight/FightScene.vue'
import GainReveals from './GainReveals.vue'
import MapScene from './map/MapScene.vue'
import HeroSheet from './party/HeroSheet.vue'
import PartyStrip from './party/PartyStrip.vue'
import PingBubbles from './party/PingBubbles.vue'
import { providePings } from './party/use-pings'
import RoomScene from './rooms/RoomScene.vue'
import TopBar from './TopBar.vue'
import TutorialCoach from './tutorial/TutorialCoach.vue'
import { provideRun } from './use-run'

const emit = defineEmits<{ 'playback-changed': [isBehind: boolean] }>()
const store = useRoomStore()
const { run, isParty, isBehind, hero, inspectedSeat } = provideRun()
providePings()
const inspected = computed(() => run.value.heroes[inspectedSeat.value ?? -1])
watch(isBehind, () => emit('playback-changed', isBehind.value), { immediate: true, flush: 'sync' })
</script>

<template>
  <div class="relative flex size-full flex-col overflow-clip bg-sunken select-none [-webkit-touch-callout:none]">
    <template v-if="hero && run.act > 0">
      <TopBar :hero="hero" />
      <TutorialCoach v-if="run.mode === 'tutorial' && store.canAct" :hero="hero" />
      <div class="flex min-h-0 flex-1 flex-col overflow-clip short:flex-row">
        <!-- In a fight the party is on the field, and a room needs a phone's whole screen. -->
        <PartyStrip v-if="isParty && !run.fight" :class="{ 'max-sm:hidden short:hidden': hero.prompts[0] }" />
        <div class="relative min-h-0 min-w-0 flex-1 [container-type:size]">
          <FightScene v-if="run.fight" :key="run.floor" :hero="hero" :fight="run.fight" />
          <RoomScene
            v-else-if="hero.prompts[0]"
            :key="`prompt-${hero.prompts[0].promptId}`"
            :hero="hero"
            :prompt="hero.prompts[0]"
          />
          <MapScene v-else :hero="hero" />
        </div>
      </div>
      <PingBubbles />
      <GainReveals />
      <HeroSheet v-if="inspected" :member="inspected" @closed="inspectedSeat = undefined" />
    </template>
  </div>
</template>
