<script setup lang="ts">
import { Check, Play } from '@lucide/vue'
import { RadioGroupIndicator, RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { seatColor } from '@/components/seat-color'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSwitch from '@/components/UiSwitch.vue'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import { useRoomText } from '@/room/locales/room'
import { type BotGame, LEVELS, SEATS } from './bot-game'
import { useIslandText } from './locales/island'
import { useIslandTileText } from './locales/tile'

defineEmits<{ started: []; closed: [] }>()
const game = defineModel<BotGame>({ required: true })
const { t } = useIslandText()
const tileText = useIslandTileText()
const roomText = useRoomText()

function change(changed: Partial<BotGame>): void {
  game.value = { ...game.value, ...changed }
}
</script>

<template>
  <UiDialog open :title="tileText.t('setUp')" @update:open="$emit('closed')">
    <div class="grid grid-cols-1 gap-3">
      <OptionChoice
        :model-value="game.level"
        :label="t('lobby.level')"
        :options="LEVELS.map((value) => ({ value, label: roomText.t(`bots.levels.${value}`) }))"
        @update:model-value="change({ level: $event })"
      />
      <OptionChoice
        :model-value="game.botCount"
        :label="t('lobby.botCount')"
        :options="SEATS.slice(1).map((value) => ({ value, label: String(value) }))"
        @update:model-value="change({ botCount: $event })"
      />
      <section class="grid gap-2">
        <h2 class="eyebrow">{{ t('lobby.color') }}</h2>
        <RadioGroupRoot
          :model-value="game.seat"
          :aria-label="t('lobby.color')"
          class="flex justify-between"
          @update:model-value="change({ seat: SEATS.find((seat) => seat === $event) })"
        >
          <RadioGroupItem
            v-for="seat in SEATS"
            :key="seat"
            :value="seat"
            :aria-label="t(`lobby.colors.seat${seat}`)"
            class="grid size-11 place-items-center rounded-full bg-(--tint) text-canvas"
            :style="{ '--tint': seatColor(seat) }"
          >
            <RadioGroupIndicator><Check class="size-6" :stroke-width="3" /></RadioGroupIndicator>
          </RadioGroupItem>
        </RadioGroupRoot>
      </section>
      <div>
        <UiSwitch
          v-for="option in ['hasQuickBots', 'hasSilentBots'] as const"
          :key="option"
          :model-value="game[option]"
          :label="t(`lobby.${option}`)"
          :hint="t(`lobby.hints.${option}`)"
          @update:model-value="change({ [option]: $event })"
        />
      </div>
    </div>
    <template #footer>
      <UiButton variant="primary" :icon="Play" @click="$emit('started')">{{ roomText.t('lobby.start') }}</UiButton>
    </template>
  </UiDialog>
</template>
