<script setup lang="ts">
import { optionsSchema } from '@playuniare/core/cards'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import { useRoomStore } from '@/room/store'
import TurnTimer from '@/room/TurnTimer.vue'
import { pickActions } from '../actions/action'
import { useTurnActions } from '../actions/use-table-actions'
import { useZoneActions } from '../actions/use-zone-actions'
import { shorten } from '../board/describe-place'
import { rectStyle } from '../layout/rect'
import { useCardsText } from '../locales/cards'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import ActionButton from './ActionButton.vue'
import PhaseTrack from './PhaseTrack.vue'
import SelectionBar from './SelectionBar.vue'
import { usePrompt } from './use-prompt'

const { t } = useCardsText()
const store = useRoomStore()
const { table, isOwn, seatName, send } = useTable()
const { geometry } = useBoard()
const { selected, aim } = useSelection()
const turnActions = useTurnActions()
const zoneActions = useZoneActions()
const prompt = usePrompt()

const NAME_LETTERS = 11
const turn = computed(() => table.value.turn)
const isNarrow = computed(() => geometry.value.bar.width < 700)
const isSelecting = computed(() => selected.value.length > 0 && !aim.value)
/** It has a place of its own, which no other button of the turn ever takes. */
const endTurn = computed(() => pickActions(turnActions.value, ['endTurn'])[0])
const startPhaseAction = computed(() =>
  endTurn.value && turn.value?.phase === 'start'
    ? pickActions([...turnActions.value, ...zoneActions('deck').flat()], ['startTurn', 'drawExtra'])[0]
    : undefined,
)
const isStartDue = computed(() => startPhaseAction.value?.id === 'startTurn')
const turnSeconds = computed(() => optionsSchema.safeParse(store.room?.options).data?.turnSeconds)
/** A phone's bar is narrow: it fits the selection's actions, or a prompt and two buttons. */
const isTakenOver = computed(() => isNarrow.value && (isSelecting.value || prompt.value?.isQuestion))
const promptActions = computed(
  () => prompt.value?.actions.slice(0, isNarrow.value && endTurn.value && !isTakenOver.value ? 1 : 2) ?? [],
)
</script>

<template>
  <div
    class="absolute z-260 flex items-center gap-1.5 rounded-2xl border bg-sunken/90 shadow-card"
    :class="[
      turn && isOwn(turn) ? 'border-accent/60' : 'border-white/10',
      isNarrow && isSelecting ? 'px-0.5' : 'pr-1 pl-3',
    ]"
    :style="{ ...rectStyle(geometry.bar), '--tint': seatColor(turn?.seat ?? 0) }"
  >
    <div
      v-if="turn"
      class="min-w-0 leading-tight"
      :class="isNarrow ? { 'sr-only': isSelecting || prompt } : 'w-36 shrink-0'"
      data-turn
      :data-turn-number="turn.number"
    >
      <p class="truncate text-sm font-bold text-(--tint)" aria-live="polite">
        {{
          isOwn(turn) && store.heldSeats.length < 2
            ? t('turn.yours')
            : t('turn.theirs', { name: shorten(seatName(turn.seat), NAME_LETTERS) })
        }}
      </p>
      <p class="flex gap-2 text-xs whitespace-nowrap text-ink-muted">
        {{ t('turn.number', { number: turn.number }) }}
        <TurnTimer v-if="turnSeconds" :deadline="turn.since + turnSeconds * 1000" />
      </p>
    </div>
    <SelectionBar v-if="isSelecting" :width="geometry.bar.width - (isNarrow ? 4 : 300)" />
    <div
      v-else-if="prompt"
      class="flex min-w-0 flex-1 items-center"
      :class="isNarrow ? 'gap-1.5' : 'justify-center gap-2'"
    >
      <p
        role="status"
        class="line-clamp-2 text-xs leading-tight font-medium max-sm:line-clamp-3 sm:text-sm"
        :class="{ 'flex-1': isNarrow }"
      >
        {{ prompt.text }}
      </p>
      <ActionButton
        v-for="(action, order) in promptActions"
        :key="action.id"
        :action="action"
        :is-primary="order === 0 && action.id !== 'withdrawAsk'"
        :is-short="isNarrow"
        :class="{ 'px-2!': isNarrow }"
      />
    </div>
    <div v-else-if="turn" class="flex flex-1 items-center gap-1" :class="isNarrow ? 'justify-end' : 'justify-center'">
      <PhaseTrack
        v-if="!isNarrow || !isStartDue"
        :current="turn.phase"
        :can-change="isOwn(turn)"
        :is-compact="isNarrow"
        @phase-chosen="send({ type: 'phase-set', turnNumber: turn.number, phase: $event })"
      />
      <ActionButton
        v-if="startPhaseAction"
        :action="startPhaseAction"
        :is-primary="isStartDue"
        :is-short="isNarrow && !isStartDue"
        :class="{ 'px-2!': isNarrow }"
      />
    </div>
    <p v-else role="status" class="flex-1 text-center text-sm text-ink-muted">{{ t('prompts.settingUp') }}</p>
    <div v-if="turn && !isTakenOver" class="flex shrink-0 justify-end" :class="{ 'w-36': !isNarrow }">
      <ActionButton
        v-if="endTurn"
        :action="endTurn"
        :is-primary="!prompt && !isStartDue"
        :class="{ 'px-2!': isNarrow }"
      />
    </div>
  </div>
</template>
