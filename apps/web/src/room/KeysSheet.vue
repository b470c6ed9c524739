<script setup lang="ts">
import UiDialog from '@/components/UiDialog.vue'
import type { KeySection } from '@/platform/keys'
import { useRoomText } from './locales/room'

defineProps<{ sections: KeySection[]; hint?: string }>()
defineEmits<{ closed: [] }>()
const { t } = useRoomText()
</script>

<template>
  <UiDialog open size="lg" :title="t('keys.title')" :description="hint" @update:open="$emit('closed')">
    <div class="gap-8 outline-line-strong sm:columns-2" tabindex="0" role="group" :aria-label="t('keys.title')">
      <section
        v-for="{ title, rows } in sections"
        :key="title"
        class="mb-4"
        :class="{ 'break-inside-avoid': rows.length < 10 }"
      >
        <h3 class="eyebrow mb-1 break-after-avoid">{{ title }}</h3>
        <dl>
          <div
            v-for="[keys, meaning] in rows"
            :key="keys"
            class="flex break-inside-avoid items-baseline gap-3 py-0.5 text-sm"
          >
            <dt class="w-20 shrink-0 text-right">
              <kbd class="rounded border border-line-strong bg-raised px-1.5 font-sans text-xs whitespace-nowrap">{{
                keys
              }}</kbd>
            </dt>
            <dd>{{ meaning }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </UiDialog>
</template>
