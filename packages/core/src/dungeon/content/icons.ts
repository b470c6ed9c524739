import { content } from './content'
import { picturedEntries } from './pictured'

export function contentIcons(): string[] {
  return [...new Set(picturedEntries(content).map(({ icon }) => icon))]
}
