<script setup lang="ts">
import { baseNumberOf, isSampleCard } from '@playuniare/core/decks'
import { computed } from 'vue'
import { useConfigStore } from '@/platform/config'
import { locale } from '@/platform/locales/i18n'
import type { PicturedCard } from '../faces/catalog'
import LibraryPicture from './LibraryPicture.vue'
import { useLibraryText } from './locales/library'
import type { ShelvedCard } from './store'
import { useHold } from './use-hold'

/** A press on the picture is its parent's to name and handle; one on the caption always enlarges it. */
const { card, art } = defineProps<{ card: ShelvedCard; art?: PicturedCard; pressLabel?: string }>()
defineEmits<{ pressed: []; enlarged: [] }>()
const { t } = useLibraryText()
const settings = useConfigStore()
const hold = useHold()
const serial = computed(() => baseNumberOf(card.cardNumber).slice(card.title.length))
const name = computed(() => card.name?.[locale.value] ?? card.cardNumber)
const note = computed(() => {
  const count = card.imageFileNames.length
  if (count > 1) return t('arts', { count })
  return count === 0 && settings.config?.hasCardImages && !isSampleCard(card.cardNumber) ? t('noPicture') : undefined
})
</script>

<template>
  <div class="min-w-0" :data-tile="card.cardNumber">
    <!-- Each button is named by an image's label, since text that only a screen reader reads is laid out at every key. -->
    <button
      type="button"
      class="relative block w-full rounded-md transition-transform duration-120 select-none hover:-translate-y-0.5 active:scale-[0.97]"
      @click="$emit('pressed')"
      @pointerdown="hold.begin(() => $emit('enlarged'), $event)"
      @contextmenu.prevent="$emit('enlarged')"
    >
      <span role="img" class="block" :aria-label="pressLabel ?? name">
        <LibraryPicture :card="art ?? card" :has-picture="card.imageFileNames.length > 0" />
        <span v-if="note" class="absolute bottom-1 left-1 rounded-full bg-sunken px-1.5 py-0.5 text-2xs font-semibold">
          {{ note }}
        </span>
      </span>
      <slot name="badge" />
    </button>
    <div class="flex h-11">
      <button
        type="button"
        class="flex-1 rounded-control px-0.5 text-left contain-size hover:text-accent"
        @click="$emit('enlarged')"
      >
        <span role="img" class="block" :aria-label="t('view', { name })">
          <span v-if="card.name" class="block truncate text-xs font-semibold">{{ name }}</span>
          <!-- The end of a number tells cards apart, so the title gives way first. -->
          <span class="flex" :class="card.name ? 'text-2xs text-ink-faint' : 'text-xs font-semibold'">
            <span class="truncate">{{ card.title }}</span><span class="shrink-0">{{ serial }}</span>
          </span>
          <span v-if="!card.name" class="block truncate text-2xs text-ink-faint">{{ card.set }}</span>
        </span>
      </button>
      <slot />
    </div>
  </div>
</template>
