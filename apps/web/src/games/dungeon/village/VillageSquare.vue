<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { optionsSchema, profileSchema, type RunOptions } from '@playuniare/core/dungeon'
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import LoadedPart from '@/components/LoadedPart.vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useLoading } from '@/components/use-loading'
import { playSound } from '@/platform/sound'
import { usePageTitle } from '@/platform/use-page-title'
import { usePlayerStore } from '@/player/store'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { useVillageText } from '../locales/village'
import CodexShelves from './CodexShelves.vue'
import DepartureForm from './DepartureForm.vue'
import NoticeBoard from './NoticeBoard.vue'
import SoulShop from './SoulShop.vue'
import { type Villager, VILLAGERS } from './villagers'
import VillageScene from './VillageScene.vue'

const { t } = useVillageText()
const dungeon = useDungeonText()
const player = usePlayerStore()
// An ending's "Play this seed again" comes here with the seed and the kind of run.
const { data: linked } = optionsSchema.pick({ mode: true, seed: true }).safeParse(useRoute().query)
const wish = ref<Partial<RunOptions>>(linked?.seed ? linked : {})
const talkingTo = ref<Villager['id'] | undefined>(linked?.seed ? 'adventurer' : undefined)
const loading = useLoading(() => player.call('/api/dungeon/profile', profileSchema))
const { answer: profile } = loading
usePageTitle(() => t('title'))

/** It is done here, since the shop may be closed before the answer comes. */
async function buy(unlockId: string): Promise<void> {
  profile.value = await player.call('/api/dungeon/unlocks', profileSchema, { body: { unlockId } })
  playSound('notice')
}

function offerDaily(): void {
  wish.value = { mode: 'daily' }
  talkingTo.value = 'adventurer'
}
</script>

<template>
  <main
    class="fixed inset-0 flex flex-col justify-end overflow-clip bg-(--color-night) pb-[env(safe-area-inset-bottom)]"
  >
    <header class="absolute inset-x-0 top-0 z-10 flex items-center justify-between p-3">
      <UiButton to="/" :icon="ArrowLeft">{{ t('home') }}</UiButton>
      <h1 class="absolute left-1/2 -translate-x-1/2 text-xl font-extrabold">{{ t('title') }}</h1>
      <p
        v-if="profile"
        data-souls
        class="flex items-center gap-1.5 rounded-full bg-sunken/80 px-3 py-2 text-sm font-bold"
      >
        <GameIcon :name="icons.soul" class="size-5 text-seat-0" />{{ dungeon.t('souls', { count: profile.souls }) }}
      </p>
    </header>
    <VillageScene class="max-h-[150vw] min-h-0 flex-1" @villager-chosen="talkingTo = $event" />
    <nav :aria-label="t('places')" class="flex justify-center gap-1.5 border-t border-line bg-sunken p-2">
      <UiButton
        v-for="{ id } in VILLAGERS"
        :key="id"
        :variant="id === 'adventurer' ? 'primary' : 'secondary'"
        class="max-w-44 flex-1 px-2!"
        @click="talkingTo = id"
        >{{ t(`services.${id}`) }}</UiButton
      >
    </nav>
    <UiDialog
      v-if="talkingTo"
      open
      size="lg"
      :title="t(`people.${talkingTo}`)"
      :description="t(`greetings.${talkingTo}`)"
      @update:open="talkingTo = undefined"
    >
      <LoadedPart v-slot="{ answer }" :loading="loading">
        <DepartureForm v-if="talkingTo === 'adventurer'" :profile="answer" :wish="wish" />
        <CodexShelves v-else-if="talkingTo === 'librarian'" :codex="answer.codex" />
        <SoulShop v-else-if="talkingTo === 'merchant'" :profile="answer" :buy="buy" />
        <NoticeBoard v-else :profile="answer" @daily-chosen="offerDaily" />
      </LoadedPart>
    </UiDialog>
  </main>
</template>
