<script setup lang="ts">
import { Minus } from '@lucide/vue'
import { type ReadonlyAmounts, type Resource, RESOURCES } from '@playuniare/core/island'
import { useIslandText } from '../locales/island'
import ResourceChip from '../ResourceChip.vue'

defineProps<{
  label: string
  picked: ReadonlyAmounts
  canAdd(resource: Resource): boolean
  captionOf?(resource: Resource): string
  /** Adds "any card" to the choice. */
  anyCard?: 'offered' | 'picked'
}>()
defineEmits<{ added: [resource: Resource]; removed: [resource: Resource]; 'any-card-toggled': [] }>()
const { t } = useIslandText()
</script>

<template>
  <div role="group" :aria-label="label">
    <p class="eyebrow mb-1" aria-hidden="true">{{ label }}</p>
    <div class="grid auto-cols-fr grid-flow-col items-start gap-1">
      <div v-for="resource in RESOURCES" :key="resource" class="flex flex-col items-center">
        <button
          type="button"
          :data-pick="resource"
          :disabled="!canAdd(resource)"
          class="group w-full rounded-control py-1 enabled:hover:bg-hover"
          @click="$emit('added', resource)"
        >
          <ResourceChip
            :resource="resource"
            class="text-[2.4rem] low:text-3xl"
            :class="picked[resource] > 0 ? 'outline-3 outline-accent' : 'group-disabled:opacity-30'"
          />
          <span v-if="captionOf" class="mt-1 block text-2xs whitespace-pre-line text-ink-muted">{{
            captionOf(resource)
          }}</span>
        </button>
        <button
          type="button"
          :title="t('takeBack', { name: t(`resources.${resource}`) })"
          class="flex h-9 w-full items-center justify-center gap-1 rounded-control bg-raised font-bold hover:bg-hover pointer-coarse:h-11"
          :class="{ invisible: picked[resource] === 0 }"
          @click="$emit('removed', resource)"
        >
          {{ picked[resource]
          }}<Minus
            class="size-4 text-ink-muted"
            role="img"
            :aria-label="t('takeBack', { name: t(`resources.${resource}`) })"
          />
        </button>
      </div>
      <button
        v-if="anyCard"
        type="button"
        data-any-card
        :aria-pressed="anyCard === 'picked'"
        class="rounded-control py-1 hover:bg-hover"
        @click="$emit('any-card-toggled')"
      >
        <ResourceChip
          resource="any"
          class="text-[2.4rem] low:text-3xl"
          :class="{ 'outline-3 outline-accent': anyCard === 'picked' }"
          aria-hidden="true"
        />
        <span class="mt-1 block text-2xs text-ink-muted first-letter:uppercase">{{ t('resources.any') }}</span>
      </button>
    </div>
  </div>
</template>
