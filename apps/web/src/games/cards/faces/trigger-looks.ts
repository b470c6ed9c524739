import { ChevronsUp, Droplet, Hand, Heart, Plus, RotateCw, Zap } from '@lucide/vue'
import type { Trigger } from '@playuniare/core/decks'
import type { Component } from 'vue'
import { svgOf } from '@/platform/icon-svg'
import { memoize } from '@/platform/memoize'
import { addressOfSvg } from './bitmaps'

export const TRIGGER_LOOKS: Record<Trigger, { icon: Component; color: string }> = {
  draw: { icon: Plus, color: '#1f66c1' },
  get: { icon: Hand, color: '#13774f' },
  active: { icon: RotateCw, color: '#0c7285' },
  raid: { icon: ChevronsUp, color: '#96590a' },
  color: { icon: Droplet, color: '#7a45c4' },
  special: { icon: Zap, color: '#c02a3a' },
  final: { icon: Heart, color: '#b52b7c' },
}

const DRAWINGS = new Map(
  Object.entries(TRIGGER_LOOKS).map(([trigger, { icon }]) => [
    trigger,
    svgOf(icon, { color: 'white', strokeWidth: 3, size: 96 }),
  ]),
)

/** The address of a trigger's icon, in white. */
export const triggerPictureOf = memoize((trigger: Trigger) => addressOfSvg(DRAWINGS.get(trigger) ?? ''))
