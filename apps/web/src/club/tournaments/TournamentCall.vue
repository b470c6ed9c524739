<script setup lang="ts">
import { Trophy, X } from '@lucide/vue'
import type { Call } from '@playuniare/core/tournament'
import { useDocumentVisibility } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useRoute } from 'vue-router'
import { z } from 'zod'
import { topShelf } from '@/components/pinned'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useCommonText } from '@/platform/locales/common'
import { useStored } from '@/platform/stored'
import { keyOfCall, useCallsStore } from './calls'
import { useCallText } from './locales/calls'

/** Tells a player where to go, over whatever page or dialog they have open. */
const { t } = useCallText()
const common = useCommonText()
const store = useCallsStore()
const route = useRoute()
const visibility = useDocumentVisibility()
const dismissedKeys = useStored<string[]>('dismissed-calls', z.array(z.string()), [], 'tab')

const isAt = (path: string): boolean => route.path.toLowerCase().startsWith(path.toLowerCase())
const pageOf = ({ tournamentId }: Call): string => `/tournaments/${tournamentId}`
const destinationOf = (call: Call): string => (call.code === null ? pageOf(call) : `/rooms/${call.code}`)
const describe = ({ table, opponent }: Call): string => (opponent === null ? t('bye') : t('table', { table, opponent }))

// A table comes before another tournament's bye, since its clock is running.
const pending = computed(() =>
  store.calls
    .filter((call) => !dismissedKeys.value.includes(keyOfCall(call)) && !isAt(destinationOf(call)))
    .sort((one, other) => Number(one.code === null) - Number(other.code === null)),
)
// A tournament's own page says it already.
const shown = computed(() => pending.value.find((call) => !isAt(pageOf(call))))

function dismiss(call: Call): void {
  const currentKeys = store.calls.map(keyOfCall)
  dismissedKeys.value = [...dismissedKeys.value.filter((key) => currentKeys.includes(key)), keyOfCall(call)]
}

watch(
  () => visibility.value === 'hidden' && pending.value[0] && `● ${describe(pending.value[0])}`,
  (title, _, onOver) => {
    if (!title) return
    const usualTitle = document.title
    document.title = title
    onOver(() => document.title === title && (document.title = usualTitle))
  },
)
// The last answer may be from before the match that the player has just finished.
watch(
  () => route.path,
  (_, from) => {
    const left = store.calls.find(({ code }) => from.toUpperCase() === `/ROOMS/${code}`)
    if (!left) return
    store.calls = store.calls.filter((call) => call !== left)
    void store.refresh()
  },
)
</script>

<template>
  <!-- It pushes an ordinary page down, and floats over a game, whose board must keep its size. -->
  <Teleport v-if="shown" :to="topShelf ?? 'body'" :disabled="!topShelf">
    <section
      role="alert"
      :aria-label="t('label')"
      class="floating flex animate-pop-in items-center gap-2 border-accent! py-2 pr-1 pl-3"
      :class="
        topShelf
          ? 'min-w-0'
          : 'fixed inset-x-0 top-2 z-45 mx-auto w-[calc(100%-1rem)] max-w-md has-[~[data-page]]:sticky has-[~[data-page]]:my-2'
      "
    >
      <Trophy class="mr-1 size-5 shrink-0 text-accent" aria-hidden="true" />
      <div class="min-w-0 flex-1">
        <p class="truncate text-xs text-ink-muted">
          {{ t('where', { name: shown.tournamentName, round: shown.round }) }}
        </p>
        <p class="truncate text-sm font-bold">{{ describe(shown) }}</p>
      </div>
      <UiButton :variant="shown.code ? 'primary' : 'secondary'" :to="destinationOf(shown)">
        {{ t(shown.code ? 'go' : 'look') }}
      </UiButton>
      <UiIconButton :icon="X" :label="common.t('close')" @click="dismiss(shown)" />
    </section>
  </Teleport>
</template>
