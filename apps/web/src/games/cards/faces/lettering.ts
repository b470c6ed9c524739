import { clamp } from 'es-toolkit'

// How far a face's text shrinks to fit. Widths are estimated, since measuring would lay the page out for every card.

const WIDE_LETTER = /[\u3000-\ud7af]/g
const NAME_LINE_EMS = 7.1
const SMALLEST_NAME_SCALE = 0.75

/** Hangul and kana are nearly twice as wide as Latin letters. */
function emsOf(text: string): number {
  const wideCount = text.match(WIDE_LETTER)?.length ?? 0
  return wideCount * 0.88 + (text.length - wideCount) * 0.52
}

/** A name that nearly fits one line shrinks onto it. A longer one takes two, and shrinks to keep its words whole. */
export function nameScaleOf(name: string): number {
  const ems = emsOf(name)
  const longestLine = ems <= NAME_LINE_EMS * 1.08 ? ems : Math.max(ems * 0.55, ...name.split(' ').map(emsOf))
  return clamp(NAME_LINE_EMS / longestLine, SMALLEST_NAME_SCALE, 1)
}

/** The rules box holds about 150 Latin letters at full size, of which a raid's line takes 50. */
export function rulesScaleOf(text: string, hasRaid: boolean): number {
  const letterCount = text.replace(WIDE_LETTER, '..').length + (hasRaid ? 50 : 0)
  return Math.min(1, Math.sqrt(150 / Math.max(letterCount, 1)))
}
