<script setup lang="ts">
import { useRouter } from 'vue-router'
import Gate from '~icons/game-icons/dungeon-gate'
import { useLaunch } from '@/composables/use-launch'
import { useHomeText } from '@/locales/home'
import GameTile from './GameTile.vue'

const { t } = useHomeText()
const router = useRouter()
const { isBusy, createRoom } = useLaunch('dungeon')
</script>

<template>
  <GameTile
    :title="t('dungeon.title')"
    :eyebrow="t('dungeon.eyebrow')"
    :pitch="t('dungeon.pitch')"
    :solo-label="t('dungeon.solo')"
    :is-busy="isBusy"
    @solo="router.push('/village')"
    @create="createRoom"
  >
    <div class="absolute inset-0 bg-radial-[at_50%_75%] from-[#ffb454] via-[#6b2f4a] via-45% to-[#1a1230]">
      <Gate class="absolute inset-x-0 bottom-0 h-[88%] w-full text-[#120c20]" preserveAspectRatio="xMidYMax" />
    </div>
  </GameTile>
</template>
