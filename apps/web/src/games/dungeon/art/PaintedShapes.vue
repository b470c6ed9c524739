<script setup lang="ts" generic="Paint extends string">
import type { SVGAttributes } from 'vue'
import type { Palette, Shape } from './shapes'

/** Goes inside an `svg` that has `PaintPots` of the same `name`. */
const { name, palette } = defineProps<{ name: string; palette: Palette<Paint>; shapes: Shape<Paint>[] }>()

function brushOf({ kind, paint, width }: Shape<Paint>): SVGAttributes {
  if (kind === 'flat') return { fill: palette[paint] }
  if (kind === 'line') return { fill: 'none', stroke: palette[paint], 'stroke-width': width }
  const fill = `url(#${name}-${kind}-${paint})`
  return kind === 'solid' ? { fill, stroke: 'var(--color-outline)', 'stroke-width': 2 } : { fill }
}
</script>

<template>
  <g stroke-linecap="round" stroke-linejoin="round">
    <path
      v-for="(shape, index) in shapes"
      :key="index"
      :d="shape.path"
      :opacity="shape.opacity"
      :transform="shape.transform"
      v-bind="brushOf(shape)"
    />
  </g>
</template>
