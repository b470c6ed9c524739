<script setup lang="ts">
import { Download, ImageOff, Share2 } from '@lucide/vue'
import type { BuiltDeck } from '@playuniare/core/decks'
import { useAsyncState } from '@vueuse/core'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiNotice from '@/components/UiNotice.vue'
import { drawDeck } from './deck-picture'
import { useDeckToolsText } from './locales/deck-tools'

const TYPE = 'image/jpeg'

const { deck } = defineProps<{ deck: BuiltDeck }>()
defineEmits<{ closed: [] }>()
const { t } = useDeckToolsText()

/** A data address, since a chat app's own browser can save no other when the picture is held. */
async function makePicture(): Promise<{ url: string; file: File }> {
  const canvas = await drawDeck(deck)
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, TYPE))
  if (!blob) throw new Error('The browser gave no picture')
  return { url: canvas.toDataURL(TYPE), file: new File([blob], `${deck.name}.jpg`, { type: TYPE }) }
}

const { state: picture, error } = useAsyncState(makePicture, undefined, { onError: () => undefined })
const shared = computed(() => ({ files: picture.value && [picture.value.file] }))
// On plain http there is no share sheet.
const canShare = computed(() => 'canShare' in navigator && navigator.canShare(shared.value))
// It rejects when the player closes the sheet.
const share = (): Promise<void> => navigator.share(shared.value).catch(() => undefined)
</script>

<template>
  <UiDialog open size="lg" :title="t('picture.open')" @update:open="$emit('closed')">
    <figure v-if="picture" tabindex="0">
      <img
        :src="picture.url"
        :alt="t('picture.alt', { name: deck.name })"
        class="mx-auto max-h-[58dvh] rounded-control border border-line"
      />
      <figcaption class="mt-2 text-center text-xs text-ink-muted">{{ t('picture.hint') }}</figcaption>
    </figure>
    <UiNotice v-else-if="error" :icon="ImageOff" :title="t('picture.failed')" />
    <UiNotice v-else :title="t('picture.drawing')" />
    <template v-if="picture" #footer>
      <UiButton v-if="canShare" :icon="Share2" @click="share">{{ t('picture.share') }}</UiButton>
      <UiButton variant="primary" :icon="Download" :href="picture.url" :download="picture.file.name">
        {{ t('picture.save') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
