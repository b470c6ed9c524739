<script setup lang="ts">
import { ClipboardPaste, Play, Repeat, Users } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useLaunchText } from '@/games/locales/launch'
import { useLaunch } from '@/games/use-launch'
import { useCardsTileText } from './locales/tile'

const CardsTilePicture = defineAsyncComponent(() => import('./CardsTilePicture.vue'))
const { t } = useCardsTileText()
const launchText = useLaunchText()
const { isBusy, playSolo, createRoom } = useLaunch('cards')
</script>

<template>
  <section
    class="group panel col-span-full grid overflow-hidden bg-[radial-gradient(60%_110%_at_76%_70%,var(--color-felt-light),var(--color-felt-dark)_65%,var(--color-surface))] max-md:bg-[radial-gradient(110%_55%_at_50%_20%,var(--color-felt-light),var(--color-felt-dark)_65%,var(--color-surface))] md:grid-cols-2"
  >
    <div class="grid h-48 md:order-last md:h-auto"><CardsTilePicture /></div>
    <div class="relative p-5 pt-1 md:p-8 lg:p-12 short:py-5">
      <p class="eyebrow text-accent!">{{ t('eyebrow') }}</p>
      <h2 class="mt-1 text-3xl font-extrabold tracking-tight lg:mt-2 lg:text-6xl">{{ t('title') }}</h2>
      <p class="mt-2 max-w-md text-ink-muted lg:mt-4 lg:text-lg">{{ t('pitch') }}</p>
      <div
        class="mt-5 grid max-w-md grid-cols-2 gap-x-3 gap-y-2 lg:mt-8"
        :aria-busy="isBusy"
        :class="{ 'cursor-progress': isBusy }"
      >
        <UiButton variant="primary" size="lg" :icon="Play" class="px-2!" @click="playSolo()">{{ t('solo') }}</UiButton>
        <UiButton
          size="lg"
          :icon="Users"
          class="px-2!"
          :aria-label="launchText.t('createRoomFor', { game: t('title') })"
          @click="createRoom"
          >{{ launchText.t('createRoom') }}</UiButton
        >
        <UiButton variant="ghost" :icon="Repeat" class="px-2!" @click="playSolo({ seatCount: 2 })">{{
          t('bothSeats')
        }}</UiButton>
        <UiButton variant="ghost" :icon="ClipboardPaste" class="px-2!" to="/import">{{ t('importDeck') }}</UiButton>
      </div>
    </div>
  </section>
</template>
