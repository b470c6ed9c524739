<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import type { Component } from 'vue'
import { type RouteLocationRaw, RouterLink } from 'vue-router'

const {
  variant = 'secondary',
  size = 'md',
  type = 'button',
} = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'sm' | 'md' | 'lg'
  type?: 'button' | 'submit'
  icon?: Component
  /** Makes it a link. */
  to?: RouteLocationRaw
  /** Makes it a link that leaves the app. */
  href?: string
  isBusy?: boolean
  disabled?: boolean
}>()

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent shadow-card hover:bg-accent-strong',
  secondary: 'border-line-strong bg-raised text-ink hover:bg-hover',
  ghost: 'border-transparent text-ink-muted hover:bg-hover hover:text-ink',
  danger: 'border-transparent bg-danger-fill text-white hover:brightness-110',
}
const SIZES = {
  sm: 'min-h-9 gap-1.5 px-3 text-sm pointer-coarse:min-h-11',
  md: 'min-h-11 gap-2 px-4 text-sm',
  lg: 'min-h-13 gap-2.5 px-6 text-base',
}
</script>

<template>
  <component
    :is="to ? RouterLink : href ? 'a' : 'button'"
    v-bind="to ? { to } : href ? { href } : { type, disabled: disabled || isBusy }"
    class="inline-flex items-center justify-center rounded-control border font-semibold whitespace-nowrap transition-transform duration-120 select-none active:scale-[0.97] disabled:pointer-events-none disabled:opacity-45"
    :class="[VARIANTS[variant], SIZES[size]]"
  >
    <LoaderCircle v-if="isBusy" class="size-[1.2em] shrink-0 animate-spin" aria-hidden="true" />
    <component :is="icon" v-else-if="icon" class="size-[1.2em] shrink-0" aria-hidden="true" />
    <slot />
  </component>
</template>
