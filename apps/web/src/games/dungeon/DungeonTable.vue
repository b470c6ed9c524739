<script setup lang="ts">
import { partyOf } from '@playuniare/core/dungeon'
import { watch } from 'vue'
import ActBackdrop from './ActBackdrop.vue'
import FightScene from './fight/FightScene.vue'
import MapScene from './map/MapScene.vue'
import PartyStrip from './PartyStrip.vue'
import RoomScene from './rooms/RoomScene.vue'
import TopBar from './TopBar.vue'
import { provideRun } from './use-run'

const emit = defineEmits<{ 'playback-changed': [isBehind: boolean] }>()
const { run, isBehind, hero } = provideRun()
watch(isBehind, () => emit('playback-changed', isBehind.value), { immediate: true, flush: 'sync' })
</script>

<template>
  <div class="relative flex size-full flex-col overflow-clip bg-sunken select-none [-webkit-touch-callout:none]">
    <template v-if="hero && run.act > 0">
      <ActBackdrop :act="run.act" :is-dimmed="!run.fight" />
      <TopBar :hero="hero" />
      <PartyStrip v-if="partyOf(run).length > 1" />
      <div class="relative min-h-0 flex-1 [container-type:size]">
        <FightScene v-if="run.fight" :key="run.floor" :hero="hero" :fight="run.fight" />
        <RoomScene
          v-else-if="hero.prompts[0]"
          :key="`prompt-${hero.prompts[0].promptId}`"
          :hero="hero"
          :prompt="hero.prompts[0]"
        />
        <MapScene v-else :hero="hero" />
      </div>
    </template>
  </div>
</template>
