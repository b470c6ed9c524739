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
