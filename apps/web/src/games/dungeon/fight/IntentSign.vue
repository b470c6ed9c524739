<script setup lang="ts">
import { intentOf, intentText, moveOf, type ReadonlyEnemy } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import InfoTip from '../InfoTip.vue'
import { useRun } from '../use-run'

const { enemy, seat } = defineProps<{ enemy: ReadonlyEnemy; seat: number }>()
const { run } = useRun()
const intent = computed(() => intentOf(run.value, enemy, seat))
const signs = computed(() => {
  const { attack, block, isBuff, isDebuff } = intent.value ?? {}
  return [
    attack && {
      icon: icons.attack,
      look: 'text-danger',
      text: attack.hits > 1 ? `${attack.amount}×${attack.hits}` : attack.amount,
    },
    block && { icon: icons.block, look: 'text-seat-0', text: block },
    isBuff && { icon: icons.buff, look: 'text-success', text: '' },
    isDebuff && { icon: icons.debuff, look: 'text-seat-1', text: '' },
  ].flatMap((sign) => sign || [])
})
</script>

<template>
  <InfoTip
    v-if="intent"
    :title="moveOf(enemy.enemyId, intent.moveId).name[locale]"
    :lines="intentText(intent, locale)"
    data-intent
    class="grid min-h-11 min-w-11 place-items-center"
  >
    <span
      class="flex items-center gap-1 rounded-full border border-white/15 bg-sunken/85 px-2 py-1 font-black sm:text-xl"
    >
      <span v-for="{ icon, look, text } in signs" :key="icon" class="flex items-center gap-0.5">
        <GameIcon :name="icon" class="size-[1.2em]" :class="look" />{{ text }}
      </span>
    </span>
  </InfoTip>
</template>
