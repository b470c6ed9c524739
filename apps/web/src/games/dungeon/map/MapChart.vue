<script setup lang="ts">
import { Check } from '@lucide/vue'
import { bossOf, enemyOf, nodeState, type NodeState, partyOf, ruleOf, ruleText } from '@playuniare/core/dungeon'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import SeatAvatar from '@/room/SeatAvatar.vue'
import { useRoomStore } from '@/room/store'
import GameIcon from '../GameIcon.vue'
import icons from '../icons.json'
import InfoTip from '../InfoTip.vue'
import { useDungeonText } from '../locales/dungeon'
import { ROOM_COLORS } from '../looks'
import { usePings } from '../party/use-pings'
import { useRun } from '../use-run'

defineProps<{ canChoose?: boolean }>()
defineEmits<{ 'node-chosen': [nodeId: string] }>()
const { t } = useDungeonText()
const store = useRoomStore()
const { run } = useRun()
const { pings } = usePings()
const isUpward = useMediaQuery('(orientation: portrait)')
const COLUMNS = 4
const STATES: Record<NodeState, string> = {
  current: 'border-accent bg-accent',
  visited: 'border-ink-muted bg-hover',
  reachable: 'border-accent bg-raised shadow-glow enabled:hover:scale-115',
  locked: 'border-line-strong bg-sunken *:first:opacity-60',
}

const boss = computed(() =>
  bossOf(run.value)
    .map(enemyOf)
    .find(({ tier }) => tier === 'boss'),
)
const nodes = computed(() => {
  const entries = Object.entries(run.value.map.nodes)
  const rows = Math.max(...entries.map(([, { row }]) => row))
  return entries.map(([id, node]) => {
    const along = ((node.row - 0.5) / rows) * 100
    const across = ((node.col + 0.5) / COLUMNS) * 100
    const [x, y] = isUpward.value ? [across, 100 - along] : [along, across]
    const icon = node.type === 'boss' && boss.value ? boss.value.icon : icons[node.type]
    const voters = partyOf(run.value).filter(({ vote }) => vote === id)
    return { ...node, id, icon, voters, x: `${x}%`, y: `${y}%`, state: nodeState(run.value, id) }
  })
})
const bossNode = computed(() => nodes.value.find(({ type }) => type === 'boss'))
const bossRule = computed(() => {
  const rule = boss.value && ruleOf(run.value, boss.value.id)
  return rule ? ruleText(rule, locale.value) : []
})
const paths = computed(() =>
  nodes.value.flatMap((from) =>
    nodes.value
      .filter(({ id }) => from.next.includes(id))
      .map((to) => {
        const isWalked = run.value.path.includes(from.id) && run.value.path.includes(to.id)
        const look = from.state === 'current' ? 'stroke-accent' : isWalked ? 'stroke-ink' : 'stroke-ink-faint/45'
        return { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: look }
      }),
  ),
)
</script>

<template>
  <div class="relative">
    <svg
      class="absolute inset-0 size-full"
      aria-hidden="true"
      stroke-width="4"
      stroke-linecap="round"
      stroke-dasharray="0 10"
    >
      <line v-for="(path, index) in paths" :key="index" v-bind="path" />
    </svg>
    <button
      v-for="{ id, type, row, icon, voters, x, y, state } in nodes"
      :key="id"
      type="button"
      :data-node="id"
      :data-state="state"
      :disabled="!canChoose || state !== 'reachable'"
      class="absolute grid -translate-1/2 place-items-center rounded-full border-2 transition-transform duration-150 text-(--tint)"
      :class="[STATES[state], type === 'boss' ? 'size-13 sm:size-17 lg:size-26' : 'size-11 lg:size-16']"
      :style="{ left: x, top: y, '--tint': state === 'current' ? 'var(--color-on-accent)' : ROOM_COLORS[type] }"
      @click="$emit('node-chosen', id)"
    >
      <GameIcon :name="icon" class="size-2/3" />
      <span class="sr-only">{{
        t('map.node', { room: t(`map.rooms.${type}`), row, state: t(`map.states.${state}`) })
      }}</span>
      <span
        v-if="pings.some(({ nodeId }) => nodeId === id)"
        data-pinged
        class="absolute -inset-2.5 animate-pulse rounded-full border-4 border-ink"
      />
      <Check
        v-if="state === 'visited'"
        class="absolute -right-1 -bottom-1 size-5 rounded-full bg-ink p-0.5 text-sunken"
        aria-hidden="true"
      />
      <span class="absolute -bottom-1.5 z-10 flex -space-x-1 text-[0.625rem] lg:-bottom-3 lg:text-xs">
        <span v-for="{ unit } in voters" :key="unit" :title="store.nameOf(unit)" class="animate-pop-in">
          <SeatAvatar :seat="unit" :name="store.nameOf(unit)" class="ring-2 ring-sunken" />
          <bdi data-vote class="sr-only">{{ store.nameOf(unit) }}</bdi>
        </span>
      </span>
    </button>
    <InfoTip
      v-if="boss && bossNode"
      data-boss-name
      :title="boss.name[locale]"
      :lines="bossRule"
      class="absolute! min-h-11 w-max text-xs font-bold text-danger portrait:ml-8 portrait:max-w-32 portrait:-translate-y-1/2 sm:portrait:ml-14 landscape:mt-9 landscape:max-w-24 landscape:-translate-x-1/2 lg:text-base lg:landscape:mt-14 lg:landscape:max-w-36"
      :style="{ left: bossNode.x, top: bossNode.y }"
    >
      <span aria-hidden="true" class="block rounded-control bg-sunken/85 px-2 py-0.5">
        {{ boss.name[locale] }}
        <span class="block font-medium text-warning underline decoration-dotted">{{ boss.rule?.name[locale] }}</span>
      </span>
    </InfoTip>
  </div>
</template>
