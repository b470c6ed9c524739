<script setup lang="ts">
import {
  canSkip,
  type Card,
  checkOption,
  jobOf,
  pickableCards,
  pickActionOf,
  type ReadonlyHero,
  type ReadonlyPrompt,
  storyOf,
} from '@playuniare/core/dungeon'
import { computed, ref } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import { locale } from '@/platform/locales/i18n'
import CardBrowser from '../cards/CardBrowser.vue'
import CardNotes from '../cards/CardNotes.vue'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { describeRefusal, useRun } from '../use-run'
import { describeOption } from './describe-option'
import GainList from './GainList.vue'
import OfferGrid from './OfferGrid.vue'
import StoryChoices from './StoryChoices.vue'
import TreasureChest from './TreasureChest.vue'

const { hero, prompt } = defineProps<{ hero: ReadonlyHero; prompt: ReadonlyPrompt }>()
const { t, lookUp } = useDungeonText()
const { run, canAct, send } = useRun()
const PICTURES: Partial<Record<ReadonlyPrompt['kind'], string>> = { rest: icons.rest, spoils: icons.openChest }
const picked = ref<number>()
/** The option that waits for a card of the deck. */
const asking = ref<number>()

const heading = computed(() => {
  const { kind, story } = prompt
  if (!story) return { icon: PICTURES[kind], title: lookUp(`room.titles.${kind}`), text: lookUp(`room.hints.${kind}`) }
  const { icon, name, text, choices } = storyOf(story.storyId)
  const outcome = choices[story.choice ?? -1]?.outcomes[story.outcome ?? -1]
  return { icon, title: name[locale.value], text: (outcome?.text ?? text)[locale.value] }
})
const option = computed(() => prompt.options[picked.value ?? -1])
const refusal = computed(() =>
  picked.value === undefined ? undefined : checkOption(run.value, hero.unit, picked.value),
)
const notedCard = computed(() => {
  if (option.value?.type === 'job') return { cardId: jobOf(option.value).cardId, isUpgraded: option.value.isAdvanced }
  return option.value?.type === 'card' ? option.value : undefined
})
const notedWare = computed(() => prompt.kind === 'shop' && option.value && describeOption(option.value))
const action = computed(() => {
  const asked = prompt.options[asking.value ?? -1]
  return asked && pickActionOf(asked)
})
const hasOffers = computed(() => canSkip(prompt) && prompt.options.length > 0)

function take(index: number | undefined, card?: Card): void {
  const taken = prompt.options[index ?? -1]
  if (index === undefined || !taken || !canAct.value || checkOption(run.value, hero.unit, index)) return
  if (pickActionOf(taken) && !card) return void (asking.value = index)
  picked.value = asking.value = undefined
  send({ type: 'option-chosen', promptId: prompt.promptId, index, instanceId: card?.instanceId })
}

async function skip(): Promise<void> {
  const question = { title: t('room.skipTitle'), description: t('room.skipHint'), confirmLabel: t('room.skip') }
  const { kind, promptId } = prompt
  if (kind === 'shop' || !hasOffers.value || (await askToConfirm(question))) send({ type: 'prompt-skipped', promptId })
}
</script>

<template>
  <section
    :aria-label="heading.title"
    :data-prompt="prompt.kind"
    class="flex size-full animate-fade-in flex-col short:flex-row"
  >
    <div class="flex min-h-0 min-w-0 flex-1 overflow-y-auto overscroll-contain p-3 short:py-2" tabindex="0">
      <div class="m-auto flex w-full max-w-6xl flex-col items-center gap-3 sm:gap-5 short:gap-2">
        <GameIcon
          v-if="heading.icon"
          :name="heading.icon"
          :tint="prompt.story ? 'var(--color-mystery)' : 'var(--color-campfire)'"
          class="size-[20cqh] drop-shadow-[0_0_2rem_--alpha(white/20%)] short:size-12"
        />
        <div class="max-w-xl text-center">
          <h2 class="text-2xl font-extrabold sm:text-3xl short:text-lg">{{ heading.title }}</h2>
          <p class="mt-1 text-ink-muted short:mt-0 short:text-sm">{{ heading.text }}</p>
        </div>
        <GainList v-if="prompt.gains" :gains="prompt.gains" />
        <TreasureChest v-if="prompt.kind === 'chest'" :disabled="!canAct" @opened="take(0)" />
        <StoryChoices v-else-if="prompt.kind === 'event'" :prompt="prompt" :seat="hero.unit" @option-taken="take" />
        <OfferGrid v-else v-model="picked" :prompt="prompt" :gold="hero.gold" />
      </div>
    </div>
    <div
      v-if="canSkip(prompt)"
      class="grid justify-items-center gap-2 px-3 pb-3 sm:pb-8 short:w-44 short:content-end short:pb-3 short:pl-0"
    >
      <div role="status" class="grid min-h-9 content-end text-center text-xs sm:min-h-11 sm:text-sm short:text-xs">
        <CardNotes v-if="notedCard" :card="notedCard" />
        <p v-if="notedWare" class="text-ink-muted sm:hidden short:block">
          <b class="text-ink">{{ notedWare.name }}</b> · {{ notedWare.lines.join(' ') }}
        </p>
        <p v-if="refusal" class="text-warning">{{ describeRefusal(refusal) }}</p>
      </div>
      <div v-if="canAct" class="flex w-full max-w-md gap-2 *:flex-1 short:grid short:*:px-2">
        <UiButton size="lg" :variant="hasOffers ? 'secondary' : 'primary'" @click="skip">
          {{ t(prompt.kind === 'shop' ? 'room.leave' : hasOffers ? 'room.skip' : 'room.next') }}
        </UiButton>
        <UiButton v-if="hasOffers" size="lg" variant="primary" :disabled="!option || !!refusal" @click="take(picked)">
          {{ option?.price ? t('room.buy', { count: option.price }) : t('room.take') }}
        </UiButton>
      </div>
    </div>
    <CardBrowser
      v-if="action"
      :title="t(`room.pick.${action}`)"
      :cards="pickableCards(hero, action)"
      :action="action"
      @closed="asking = undefined"
      @card-picked="take(asking, $event)"
    />
  </section>
</template>
