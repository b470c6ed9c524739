// Checks the importer against published lists: FOLDER/decks/NAME.* beside NAME.expected.json, and FOLDER/card-numbers.txt.
// Where FOLDER has typed-decks/ or catalogs/, each file in them must read as that folder's expected.json.
import { deepStrictEqual, ok } from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { countCards, importDeck, readCatalog, tally, type DeckEntry } from '../packages/core/src/cards/decks'

const [, , folder] = process.argv
if (!folder) {
  console.error('Usage: check-deck-data.ts FOLDER')
  process.exit(2)
}

const read = (...path: string[]): string => readFileSync(join(folder, ...path), 'utf8')
const byNumber = (entries: DeckEntry[] = []): object => Object.fromEntries(tally(entries, (number) => number))

function checkList(file: string): void {
  const expected = JSON.parse(read('decks', `${parse(file).name}.expected.json`))
  const result = importDeck(read('decks', file))
  ok('deck' in result, 'refused')
  const { deck, errors } = result
  deepStrictEqual(
    {
      total: countCards(deck?.cards ?? []),
      cards: byNumber(deck?.cards),
      actionPointCards: byNumber(deck?.actionPointCards),
    },
    { actionPointCards: {}, ...expected },
  )
  deepStrictEqual(
    errors.map(({ code }) => code),
    expected.total === 0 ? ['id-only-link'] : [],
  )
}

function checkTypedList(file: string): void {
  const result = importDeck(read('typed-decks', file))
  ok('deck' in result, 'refused')
  deepStrictEqual(byNumber(result.deck?.cards), JSON.parse(read('typed-decks', 'expected.json')))
  deepStrictEqual(result.errors, [])
}

function checkCatalog(file: string): void {
  const { cards, problems } = readCatalog(read('catalogs', file))
  const inEnglish = cards.map((card) => ({ ...card, name: card.name.en, text: card.text?.en }))
  // Through JSON, which drops the facts that a card lacks.
  deepStrictEqual(JSON.parse(JSON.stringify(inEnglish)), JSON.parse(read('catalogs', 'expected.json')))
  deepStrictEqual(problems, [])
}

function checkNumber(cardNumber: string): void {
  const imageFileName = `${cardNumber.replace('/', '_')}.png`
  for (const source of [`2 x ${cardNumber}`, `2x${cardNumber.toLowerCase()}`, `${imageFileName}\n${imageFileName}`]) {
    const result = importDeck(source)
    ok('deck' in result && result.deck, `no card in "${source}"`)
    deepStrictEqual([...result.deck.cards, ...result.deck.actionPointCards], [{ cardNumber, imageFileName, count: 2 }])
  }
}

function checkAll(label: string, items: string[], check: (item: string) => void): void {
  const failed = items.filter((item) => {
    try {
      check(item)
      return false
    } catch (error) {
      console.error(`${item}: ${error instanceof Error ? error.message : error}`)
      return true
    }
  })
  console.log(`${items.length - failed.length} of ${items.length} ${label} read as expected`)
  if (failed.length > 0 || items.length === 0) process.exitCode = 1
}

checkAll(
  'deck inputs',
  readdirSync(join(folder, 'decks')).filter((file) => !file.endsWith('.expected.json')),
  checkList,
)
checkAll('card numbers', read('card-numbers.txt').split(/\s+/).filter(Boolean), checkNumber)
for (const [name, check] of Object.entries({ 'typed-decks': checkTypedList, catalogs: checkCatalog })) {
  if (!existsSync(join(folder, name))) continue
  checkAll(
    name,
    readdirSync(join(folder, name)).filter((file) => file !== 'expected.json'),
    check,
  )
}
