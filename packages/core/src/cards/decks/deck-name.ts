import { MAX_DECK_NAME_LENGTH } from './deck'

/** Cuts text to a length without splitting an emoji, and drops what cannot be shown or stored. */
export function clip(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .replace(/\p{Cs}/gu, '')
    .trim()
}

export function tidyDeckName(text: string, maxLength = MAX_DECK_NAME_LENGTH): string {
  return clip(text.trim(), maxLength)
}

/** A spreadsheet starts a cell after a comma or semicolon; an apostrophe there keeps that cell text. */
export function guardFormulas(name: string): string {
  return name.replace(/[,;](?=\s*[=+\-@"'])/g, "$&'")
}

export function unguardFormulas(name: string): string {
  return name.replace(/([,;])'/g, '$1')
}
