<script setup lang="ts">
import { useRouter } from 'vue-router'
import Gate from '~icons/game-icons/dungeon-gate'
import GameTile from '@/games/GameTile.vue'
import { useDungeonTileText } from './locales/tile'

const router = useRouter()
</script>

<template>
  <GameTile game-id="dungeon" :text="useDungeonTileText()" @solo-chosen="router.push('/village')">
    <div
      class="absolute inset-0 bg-radial-[at_50%_75%] from-(--color-gate-light) via-(--color-gate-glow) via-45% to-(--color-gate-dark)"
    >
      <Gate class="absolute inset-x-0 bottom-0 h-[88%] w-full text-(--color-gate)" preserveAspectRatio="xMidYMax" />
    </div>
  </GameTile>
</template>
