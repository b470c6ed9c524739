<script setup lang="ts">
import { CircleX, TriangleAlert } from '@lucide/vue'
import type { Problem } from '@playuniare/core/decks'
import { computed } from 'vue'
import { useCardFaceText } from '../faces/locales/card-face'
import { describeProblem, useDeckText } from './locales/decks'

const { errors = [], warnings, isEmpty } = defineProps<{ errors?: Problem[]; warnings: Problem[]; isEmpty?: boolean }>()
const { t } = useDeckText()

/** A deck with no images at all would otherwise bury everything else. */
function joinMissingImages(problems: Problem[]): Problem[] {
  const missing = problems.filter(({ code }) => code === 'no-image')
  const text = missing.map((problem) => problem.text).join(', ')
  return [
    ...problems.filter(({ code }) => code !== 'no-image'),
    ...missing.slice(0, 1).map((one) => ({ ...one, text })),
  ]
}

function quoteOf({ code, text }: Problem): string | undefined {
  return code === 'too-many-triggers' ? useCardFaceText().lookUp(`triggers.${text}`) : text
}

const groups = computed(() => {
  const count = errors.reduce((total, error) => total + (error.count ?? 1), 0)
  const errorTitle = isEmpty ? t('problems.nothingRead') : t('problems.errors', { count })
  const shownWarnings = isEmpty ? [] : joinMissingImages(warnings)
  return [
    { role: 'alert', title: errorTitle, problems: errors, icon: CircleX, tone: 'text-danger' },
    {
      role: 'status',
      title: t('problems.warnings'),
      problems: shownWarnings,
      icon: TriangleAlert,
      tone: 'text-warning',
    },
  ].filter(({ problems }) => problems.length > 0)
})
</script>

<template>
  <div v-if="groups.length > 0" class="grid min-w-0 gap-2">
    <div
      v-for="{ role, title, problems, icon, tone } in groups"
      :key="role"
      :role="role"
      class="min-w-0 rounded-card border border-current/35 bg-current/6 p-3 text-sm"
      :class="tone"
    >
      <p class="flex items-center gap-2 font-semibold">
        <component :is="icon" class="size-4 shrink-0" aria-hidden="true" />{{ title }}
      </p>
      <ul class="mt-2 grid max-h-56 gap-1.5 overflow-y-auto pl-6 text-ink-muted" tabindex="0" :aria-label="title">
        <li v-for="(problem, index) in problems" :key="index" class="wrap-anywhere">
          <span v-if="problem.line" class="mr-1 font-semibold text-ink">
            {{ `${t('problems.line', { line: problem.line })} ` }}
          </span>
          <code v-if="problem.text" class="mr-2 rounded bg-sunken px-1.5 py-0.5 font-sans text-ink">{{
            quoteOf(problem)
          }}</code>
          {{ describeProblem(problem) }}
        </li>
      </ul>
    </div>
  </div>
</template>
