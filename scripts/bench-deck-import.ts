// Shows that reading is linear: ten times the input should take about ten times as long. Quadratic would be a hundred.
import { importDeck, MAX_DECK_SOURCE_BYTES, readCatalog } from '../packages/core/src/cards/decks'

const RUNS = 5
const MAX_RATIO = 30
const CARD = 'ZZ01BT/ABC-1-001'

type Shape = [start: string, repeated: string, end?: string]

const deckShapes: Record<string, Shape> = {
  lines: ['', `4 x ${CARD}\n`],
  'one line': ['', `4x${CARD} `],
  'bad entries': [CARD, ' 3xOOPS'],
  link: ['https://builder.example/?deck=', `${encodeURIComponent(CARD)}%3A4%2C`],
  parameters: ['https://builder.example/?', `card=${CARD}&`],
  'nested links': ['', '?a='],
  JSON: ['[', `{"id":"${CARD}","count":4},`, ']'],
  CSV: ['id,count\n', `${CARD},4\n`],
  'open quote': ['id,count\n"', 'a,\n'],
  digits: ['', '1', 'a'],
  'digits and commas': ['', '1,'],
  letters: ['', 'A'],
  dashes: ['', 'A-1-'],
  spaces: ['4', ' ', 'x'],
  'blank lines': ['', '\n', 'x'],
  escapes: ['?deck=', '%25'],
  'count lines': ['', `${CARD}\nGiant\nx4\n`],
  'no header': ['', `${CARD},Giant,3500,4\n`],
  'wide row': [CARD, ',1'],
  'listed counts': ['https://builder.example/?', `card=${CARD}&n=1&`],
  compressed: ['https://builder.example/?', 'd=eJyrVoqKMjB0CtH39Q&'],
  'open tags': ['', '<a href=[url=[b'],
  'chat lines': ['', `[Mina] [3:24 PM] ${CARD}\n`],
  accents: ['a', '\u0301\u0316'],
}
const catalogShapes: Record<string, Shape> = {
  'catalog CSV': ['id,name,bp\n', `${CARD},Giant,3000\n`],
  'catalog JSON': ['[', `{"id":"${CARD}","name":"Giant"},`, ']'],
}

function fastestMs(read: (text: string) => unknown, [start, repeated, end = '']: Shape, bytes: number): number {
  const text = start + repeated.repeat((bytes - 64) / Buffer.byteLength(repeated)) + end
  const times = Array.from({ length: RUNS }, () => {
    // Processor time, which other work on the machine disturbs less than the clock.
    const before = process.cpuUsage()
    read(text)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  })
  return Math.min(...times)
}

function measure(read: (text: string) => unknown, shapes: Record<string, Shape>): object[] {
  return Object.entries(shapes).map(([input, shape]) => {
    const large = fastestMs(read, shape, MAX_DECK_SOURCE_BYTES)
    const small = fastestMs(read, shape, MAX_DECK_SOURCE_BYTES / 10)
    if (large / small > MAX_RATIO) process.exitCode = 1
    const round = (value: number): number => Number(value.toFixed(1))
    return { input, '26 KB, ms': round(small), '256 KB, ms': round(large), ratio: round(large / small) }
  })
}

console.table([...measure(importDeck, deckShapes), ...measure(readCatalog, catalogShapes)])
