import { shallowRef } from 'vue'

interface ToastOptions {
  tone?: 'info' | 'success' | 'danger'
  action?: { label: string; run(): void }
}

const MAX_TOASTS = 3
let lastId = 0

export const toasts = shallowRef<({ id: number; text: string } & ToastOptions)[]>([])

/** Shows a passing message. A repeat replaces the one before. */
export function showToast(text: string, options: ToastOptions = {}): void {
  const others = toasts.value.filter((toast) => toast.text !== text)
  toasts.value = [...others, { id: ++lastId, text, ...options }].slice(-MAX_TOASTS)
}

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}
