import type { LucideProps } from '@lucide/vue'
import { type Component, h, render } from 'vue'

/** The address of a Lucide icon as an image. */
export function iconPictureOf(icon: Component, look: LucideProps): string {
  const holder = document.createElement('div')
  render(h(icon, look), holder)
  return `data:image/svg+xml,${encodeURIComponent(holder.innerHTML)}`
}
