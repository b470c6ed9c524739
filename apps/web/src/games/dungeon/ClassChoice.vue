<script setup lang="ts">
import { CLASS_IDS, type ClassId, classOf, content, relicOf, relicText } from '@playuniare/core/dungeon'
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { locale } from '@/platform/locales/i18n'
import HeroFigure from './art/HeroFigure.vue'
import { useDungeonText } from './locales/dungeon'
import { CLASS_COLORS } from './looks'

defineProps<{ chosen: ClassId | undefined }>()
const emit = defineEmits<{ 'class-chosen': [classId: ClassId] }>()
const { t } = useDungeonText()
const jobsOf = (classId: ClassId): string =>
  [...content.jobs.values()].flatMap((job) => (job.classId === classId ? job.name[locale.value] : [])).join(' · ')

function choose(value: unknown): void {
  const classId = CLASS_IDS.find((id) => id === value)
  if (classId) emit('class-chosen', classId)
}
</script>

<template>
  <section>
    <RadioGroupRoot
      :model-value="chosen ?? ''"
      :aria-label="t('setup.class')"
      class="grid grid-cols-4 gap-1.5 sm:gap-3"
      @update:model-value="choose"
    >
      <RadioGroupItem
        v-for="id in CLASS_IDS"
        :key="id"
        :value="id"
        class="flex flex-col items-center overflow-hidden rounded-card border border-line-strong bg-sunken pb-1.5 roomy:pb-3 transition-transform duration-150 hover:-translate-y-0.5 data-[state=checked]:shadow-glow"
      >
        <span
          class="grid w-full place-items-center bg-[radial-gradient(at_50%_30%,color-mix(in_srgb,var(--tint)_40%,transparent),transparent_72%)] pt-3 pb-1 short:pt-2"
          :style="{ '--tint': CLASS_COLORS[id] }"
        >
          <HeroFigure
            :character="{ classId: id }"
            :pose="id === chosen ? 'cheering' : 'standing'"
            class="w-full max-w-32 short:w-16"
          />
        </span>
        <span class="text-sm font-extrabold roomy:text-lg">{{ classOf(id).name[locale] }}</span>
        <span class="text-xs roomy:text-sm">{{ t('setup.hp', { count: classOf(id).hp }) }}</span>
        <span class="mt-1 hidden px-2 text-xs text-ink-muted roomy:block">{{ jobsOf(id) }}</span>
      </RadioGroupItem>
    </RadioGroupRoot>
    <p v-if="chosen" class="mt-3 min-h-15 text-sm text-ink-muted sm:min-h-10">
      {{ classOf(chosen).blurb[locale] }} <span class="roomy:hidden">({{ jobsOf(chosen) }})</span><br />
      <b class="text-ink">{{ relicOf(classOf(chosen).relicId).name[locale] }}</b>
      · {{ relicText(classOf(chosen).relicId, locale).join(' ') }}
    </p>
  </section>
</template>
