import { ChevronsUp, Droplet, Hand, Heart, Plus, RotateCw, Zap } from '@lucide/vue'
import type { Trigger } from '@playuniare/core/decks'
import type { Component } from 'vue'

export const TRIGGER_ICONS: Record<Trigger, Component> = {
  draw: Plus,
  get: Hand,
  active: RotateCw,
  raid: ChevronsUp,
  color: Droplet,
  special: Zap,
  final: Heart,
}
