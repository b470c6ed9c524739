<script setup lang="ts">
import {
  canSkip,
  type Card,
  checkOption,
  partyOf,
  pickableCards,
  pickActionOf,
  type ReadonlyHero,
  type ReadonlyPrompt,
} from '@playuniare/core/dungeon'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import { useCommonText } from '@/platform/locales/common'
import CampFire from '../art/CampFire.vue'
import PartyScene from '../art/PartyScene.vue'
import SceneBackdrop from '../art/SceneBackdrop.vue'
import CardBrowser from '../cards/CardBrowser.vue'
import GameIcon from '../GameIcon.vue'
import { useDungeonText } from '../locales/dungeon'
import { describeRefusal, useRun } from '../use-run'
import { describeRoom } from './describe-room'
import GainList from './GainList.vue'
import OfferGrid from './OfferGrid.vue'
import OfferReading from './OfferReading.vue'
import StoryChoices from './StoryChoices.vue'

const { hero, prompt } = defineProps<{ hero: ReadonlyHero; prompt: ReadonlyPrompt }>()
const { t } = useDungeonText()
const common = useCommonText()
const { run, canAct, send } = useRun()
const picked = ref<number>()
/** The option that waits for a card of the deck. */
const asking = ref<number>()

const scroller = useElementSize(useTemplateRef('view'))
const contents = useElementSize(useTemplateRef('page'))
const isOverflowing = computed(() => contents.height.value > scroller.height.value + 1)

const room = computed(() => describeRoom(prompt, run.value.act))
const option = computed(() => prompt.options[picked.value ?? -1])
const refusal = computed(() =>
  picked.value === undefined ? undefined : checkOption(run.value, hero.unit, picked.value),
)
const action = computed(() => {
  const asked = prompt.options[asking.value ?? -1]
  return asked && pickActionOf(asked)
})
const hasOffers = computed(() => canSkip(prompt) && prompt.options.length > 0)
const hasCards = computed(() => prompt.options.some(({ type }) => type === 'card' || type === 'job'))
const leaveLabel = computed(() => {
  if (prompt.kind === 'shop') return t('room.leave')
  return t(prompt.kind === 'job' ? 'room.later' : hasOffers.value ? 'room.skip' : 'room.next')
})

function take(index: number | undefined, card?: Card): void {
  const taken = prompt.options[index ?? -1]
  if (index === undefined || !taken || !canAct.value || checkOption(run.value, hero.unit, index)) return
  if (pickActionOf(taken) && !card) return void (asking.value = index)
  picked.value = asking.value = undefined
  send({ type: 'option-chosen', promptId: prompt.promptId, index, instanceId: card?.instanceId })
}

async function skip(): Promise<void> {
  const { kind, promptId } = prompt
  const question = { title: t('room.skipTitle'), description: t('room.skipHint'), confirmLabel: t('room.skip') }
  // A shop is left rather than skipped, and a job is offered again.
  const isForGood = hasOffers.value && kind !== 'shop' && kind !== 'job'
  if (!isForGood || (await askToConfirm(question))) send({ type: 'prompt-skipped', promptId })
}
</script>

<template>
  <section
    :aria-label="room.title"
    :data-prompt="prompt.kind"
    class="relative flex size-full animate-fade-in flex-col landscape:flex-row"
  >
    <PartyScene
      v-if="room.centrepiece"
      :scene="room.scene"
      :party="partyOf(run)"
      :pose="prompt.kind === 'spoils' ? 'cheering' : 'standing'"
      class="min-h-24 flex-1 portrait:mask-b-from-85% landscape:mask-r-from-85%"
    >
      <CampFire v-if="prompt.kind === 'rest'" class="size-full" />
      <template v-else>
        <div class="absolute -inset-1/3 bg-radial from-(--color-moon)/30 to-transparent to-65%" />
        <div class="absolute inset-x-[8%] -bottom-[4%] h-[12%] rounded-[50%] bg-black/45" />
        <GameIcon :name="room.centrepiece" tint="var(--color-relic)" is-outlined class="relative size-full" />
      </template>
    </PartyScene>
    <SceneBackdrop v-else :scene="room.scene" class="absolute inset-0 size-full opacity-30" />
    <div
      class="relative flex min-h-0 min-w-0 flex-col justify-center"
      :class="
        room.centrepiece ? 'landscape:w-[min(36rem,46%)] roomy:p-4 short:w-3/5' : 'flex-1 roomy:py-1 short:flex-row'
      "
    >
      <div
        ref="view"
        class="flex min-h-0 min-w-0 overflow-y-auto overscroll-contain p-2 [--scrolled-surface:var(--color-sunken)]"
        :class="{ 'max-sm:flex-1 short:flex-1': !room.centrepiece, 'scroll-cue': isOverflowing }"
        tabindex="0"
      >
        <div ref="page" class="m-auto flex w-full max-w-6xl flex-col items-center gap-2 roomy:gap-[1.8cqh]">
          <div class="max-w-xl text-center">
            <h2 class="text-lg/6 font-extrabold roomy:text-3xl">{{ room.title }}</h2>
            <p class="text-sm text-ink-muted roomy:mt-1 roomy:text-base" :class="{ 'low:sr-only': hasCards }">
              {{ room.text }}
            </p>
          </div>
          <GainList :prompt="prompt" />
          <UiButton
            v-if="prompt.kind === 'chest'"
            variant="primary"
            size="lg"
            data-offer="open"
            :disabled="!canAct"
            @click="take(0)"
            >{{ t('room.open') }}</UiButton
          >
          <StoryChoices v-else-if="prompt.kind === 'event'" :prompt="prompt" :seat="hero.unit" @option-taken="take" />
          <OfferGrid v-else v-model="picked" :prompt="prompt" :hero="hero" />
        </div>
      </div>
      <div
        v-if="canSkip(prompt)"
        class="flex shrink-0 flex-col items-center justify-end gap-1.5 px-2 pb-2 roomy:gap-3"
        :class="{ 'short:w-72 short:pt-2 short:pl-0': !room.centrepiece }"
      >
        <OfferReading
          v-if="hasCards"
          :option="option"
          :kind="prompt.kind"
          :warning="refusal && describeRefusal(refusal)"
        />
        <p v-else-if="refusal" role="status" class="text-sm text-warning">{{ describeRefusal(refusal) }}</p>
        <div v-if="canAct" class="flex w-full max-w-xl gap-2 *:flex-1 *:px-2 roomy:*:min-h-13 roomy:*:text-base">
          <UiButton data-leave :variant="hasOffers ? 'secondary' : 'primary'" @click="skip">
            {{ leaveLabel }}
          </UiButton>
          <UiButton v-if="hasOffers" data-take variant="primary" :disabled="!option || !!refusal" @click="take(picked)">
            {{ option?.price ? t('room.buy', { count: option.price }) : t('room.take') }}
          </UiButton>
        </div>
      </div>
    </div>
    <CardBrowser
      v-if="action"
      v-slot="{ pressed }"
      :title="t(`room.pick.${action}`)"
      :cards="pickableCards(hero, action)"
      @closed="asking = undefined"
    >
      <UiButton @click="asking = undefined">{{ common.t('cancel') }}</UiButton>
      <UiButton variant="primary" :disabled="!pressed" @click="take(asking, pressed)">{{
        t(`room.pick.${action}`)
      }}</UiButton>
    </CardBrowser>
  </section>
</template>
