import { type Position, useEventListener } from '@vueuse/core'

export interface KeySection {
  title: string
  rows: [keys: string, meaning: string][]
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, textarea, select')
}

/** Whether keys pressed there are meant for a field, a dialog, a menu or a slider rather than for the game. */
export function ownsItsKeys(target: EventTarget | null): boolean {
  const owners = '[role=dialog], [role=alertdialog], [role=menu], [role=slider]'
  return isField(target) || (target instanceof Element && target.closest(owners) !== null)
}

/** The physical key, so that it works under a Korean IME, after any of `Mod+` (Ctrl or ⌘), `Alt+` and `Shift+`. */
export function chordOf({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${code}`
}

/** The keys 1 to 9 and 0, as places 0 to 9. */
export function placeOfDigit(chord: string): number | undefined {
  return /^Digit\d$/.test(chord) ? (Number(chord.at(-1)) + 9) % 10 : undefined
}

export type KeyAction = (() => unknown) | false | undefined

/** Runs what `actionOf` gives for a chord, such as `Mod+KeyZ`. A chord with no action is left to the browser. */
export function useKeys(actionOf: (chord: string) => KeyAction, { canRepeat = false } = {}): void {
  useEventListener('keydown', (event) => {
    const action = !event.defaultPrevented && !ownsItsKeys(event.target) && actionOf(chordOf(event))
    if (!action) return
    event.preventDefault()
    if (canRepeat || !event.repeat) action()
  })
}

export const ARROW_DIRECTIONS = new Map<string, Position>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
])

interface Leaning {
  /** What a step aside costs, where a step ahead costs 1. */
  asideCost: number
  /** Anything less far ahead is beside the start, and is passed over. */
  leastAhead: number
}

/** Where an arrow key leads: the nearest place in its direction. */
export function nearestToward<Place extends Position>(
  places: readonly Place[],
  from: Position,
  direction: Position,
  { asideCost, leastAhead }: Leaning = { asideCost: 2, leastAhead: 1 },
): Place | undefined {
  const ahead = ({ x, y }: Position): number => (x - from.x) * direction.x + (y - from.y) * direction.y
  const aside = ({ x, y }: Position): number => Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x)
  const cost = (place: Position): number => ahead(place) + aside(place) * asideCost
  return places.filter((place) => ahead(place) > leastAhead).sort((left, right) => cost(left) - cost(right))[0]
}
