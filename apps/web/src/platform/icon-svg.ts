import type { LucideProps } from '@lucide/vue'
import { type Component, h, render } from 'vue'

/** A Lucide icon as SVG text. Call it as a module loads: within a render, it would run other components' hooks early. */
export function svgOf(icon: Component, look: LucideProps = {}): string {
  const holder = document.createElement('div')
  render(h(icon, look), holder)
  return holder.innerHTML
}
