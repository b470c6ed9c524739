<script setup lang="ts">
import type { ReadonlyHero } from '@playuniare/core/dungeon'
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { z } from 'zod'
import { useStored } from '@/platform/stored'
import HeroFigure from '../art/HeroFigure.vue'
import { useCoachText } from '../locales/coach'
import { useRun } from '../use-run'
import { GUIDE } from '../village/villagers'
import CoachPointer from './CoachPointer.vue'
import { isLessonId, type LessonId, LESSONS } from './lessons'

/** Says one thing at a time, points at it, and waits until the player has done it. It never blocks anything else. */
const { hero } = defineProps<{ hero: ReadonlyHero }>()
const { t } = useCoachText()
const { run, onEvent } = useRun()
const progressSchema = z.object({ runId: z.string(), lessonIds: z.array(z.string()) })
const progress = useStored('dungeon-lessons', progressSchema, { runId: '', lessonIds: [] })
const learntIds = computed(() => (progress.value.runId === run.value.runId ? progress.value.lessonIds : []))

const lesson = computed(() => {
  if (run.value.fight && (run.value.fight.phase === 'enemies' || hero.hasEndedTurn)) return undefined
  for (const id of Object.keys(LESSONS).filter(isLessonId)) {
    const selector = !learntIds.value.includes(id) && LESSONS[id].pointAt(run.value, hero)
    if (selector) return { id, selector }
  }
  return undefined
})
const words = computed(() => t(lesson.value?.id ?? (run.value.fight ? 'fightOn' : 'walkOn')))

function learn(id: LessonId): void {
  progress.value = { runId: run.value.runId, lessonIds: [...learntIds.value, id] }
}

onEvent((event) => {
  const id = lesson.value?.id
  const isLearntBy = id && LESSONS[id].isLearntBy
  if (id && typeof isLearntBy === 'function' && 'seat' in event && event.seat === hero.unit && isLearntBy(event))
    learn(id)
})
useEventListener('click', ({ target }) => {
  const id = lesson.value?.id
  const isLearntBy = id && LESSONS[id].isLearntBy
  if (id && typeof isLearntBy === 'object' && target instanceof Element && target.closest(isLearntBy.press)) learn(id)
})
</script>

<template>
  <aside
    :aria-label="t('label')"
    :data-lesson="lesson?.id"
    class="relative z-10 flex h-13 shrink-0 items-center justify-center gap-2 border-b border-accent/40 bg-raised px-2 roomy:h-14 short:h-9"
  >
    <HeroFigure :character="GUIDE" is-portrait class="size-9 ring-2 ring-accent roomy:size-11 short:size-7" />
    <p role="status" class="text-[0.8125rem]/4 roomy:text-base/5" :class="lesson ? 'font-semibold' : 'text-ink-muted'">
      {{ words }}
    </p>
    <CoachPointer v-if="lesson" :selector="lesson.selector" />
  </aside>
</template>
