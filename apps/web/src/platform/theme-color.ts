import { memoize } from './memoize'

/** The value of a colour of the theme, such as `accent`, for a canvas or an image, which know no variables. */
export const themeColor = memoize(
  (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--color-${name}`),
  (name) => name,
)
