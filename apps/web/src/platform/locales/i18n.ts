import { computed, watchEffect } from 'vue'
import { createI18n } from 'vue-i18n'
import { useStoredText } from '../stored'

export type Locale = 'en' | 'ko'

/** Each language under its own name. */
export const LOCALES: { value: Locale; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'ko', label: '한국어' },
]

const preferred = globalThis.navigator?.languages?.find((tag) => /^(en|ko)\b/.test(tag)) ?? 'en'
const chosen = useStoredText('locale', preferred)

/** The reader's language: the browser's, until they choose one. */
export const locale = computed<Locale>({
  get: () => (chosen.value.startsWith('ko') ? 'ko' : 'en'),
  set: (value) => (chosen.value = value),
})

export const composer = createI18n({ legacy: false, locale: 'en', fallbackLocale: 'en', warnHtmlMessage: false }).global

watchEffect(
  () => {
    composer.locale.value = locale.value
    globalThis.document?.documentElement.setAttribute('lang', locale.value)
  },
  { flush: 'sync' },
)
