import {
  countCards,
  type DeckImport,
  importDeck,
  MAX_DECK_FILE_BYTES,
  type Problem,
  sourceTooLarge,
} from '@playuniare/core/decks'
import { loadConfig } from '../../platform/config'
import { OperatorError } from '../../platform/operator-error'
import { readInput } from '../read-input'
import { FIRST_VERSION, newDeckId } from './deck-store'
import { ImageFolder } from './image-folder'
import { previewOf } from './preview'

function describeProblem(label: string, { line, message, text }: Problem): string {
  return line === undefined ? `${label}: ${message}` : `${label}: line ${line}: "${text}": ${message}`
}

function tableOf({ name, cards, actionPointCards, errors, warnings }: DeckImport): string {
  const entries = [...cards, ...actionPointCards]
  const width = Math.max(0, ...entries.map(({ cardNumber }) => cardNumber.length))
  const row = (count: string, card: string, image: string): string =>
    `${count.padStart(5)}  ${card.padEnd(width)}  ${image}`
  const title = `${name}: ${countCards(cards)} cards, ${countCards(actionPointCards)} AP`
  return [
    ...(name === null ? [] : [title, row('Count', 'Card', 'Image')]),
    ...entries.map(({ count, cardNumber, imageFileName }) => row(String(count), cardNumber, imageFileName)),
    ...errors.map((error) => describeProblem('error', error)),
    ...warnings.map((warning) => describeProblem('warning', warning)),
  ].join('\n')
}

/** Prints what `POST /api/decks` would answer, and stores nothing. Returns the exit code. */
export async function printDeck(file: string, isJson: boolean): Promise<number> {
  const source = await readInput(file, MAX_DECK_FILE_BYTES)
  const imported = source === undefined ? { refusal: sourceTooLarge } : importDeck(source)
  if ('refusal' in imported) {
    if (!isJson) throw new OperatorError(imported.refusal.message)
    console.log(JSON.stringify(imported.refusal))
    return 1
  }
  const { cardAssetsDirectory } = await loadConfig()
  const images = cardAssetsDirectory ? await ImageFolder.open(cardAssetsDirectory, console.warn) : undefined
  const preview = await previewOf(imported, { id: newDeckId(), version: FIRST_VERSION, isNew: true }, images)
  console.log(isJson ? JSON.stringify(preview) : tableOf(preview))
  return imported.deck ? 0 : 1
}
