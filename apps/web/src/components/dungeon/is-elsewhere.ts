/** Whether a key is meant for a field, a dialog, a menu or the browser rather than for the game. */
export function isElsewhere({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isInside = target instanceof Element && target.closest('input, textarea, [role=dialog], [role=menu]') !== null
  return isInside || altKey || ctrlKey || metaKey
}
