import { readFileSync } from 'node:fs'
import { ReplayPlayer } from '@playuniare/client'
import { cardsGame } from '@playuniare/core/cards'
import { MAX_REPLAY_BYTES } from '@playuniare/core/protocol'
import { describe, expect, it } from 'vitest'
import { fileNameOf, readReplayFile } from './replay-file'

// A file as release 0.1 saved it. Never write it again: a new format gets a fixture of its own.
const text = readFileSync(new URL('testing/replay-format-1.json', import.meta.url), 'utf8')
const read = (content: string | Buffer) => readReplayFile(new Blob([content]))
const escapeLetter = (letter: string) => `\\u${letter.charCodeAt(0).toString(16)}`
const clean = await read(text)

describe('a replay of format 1', () => {
  it('plays to the end that it had', () => {
    const { room, view } = new ReplayPlayer(cardsGame, clean).frameAt(Infinity)
    expect(room.result).toEqual({ winners: [0], reason: 'conceded' })
    const sizes = view.seats.map(({ zones }) => Object.values(zones).map((cards) => cards.length))
    expect(sizes).toMatchInlineSnapshot(`
      [
        [
          30,
          9,
          3,
          5,
          0,
          3,
          0,
          2,
          1,
        ],
        [
          30,
          6,
          3,
          1,
          7,
          2,
          0,
          0,
          3,
        ],
      ]
    `)
  })

  it.each([
    ['a byte order mark', `\ufeff${text}`],
    ['indents and CRLF', JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['CP949', Buffer.from(text.replaceAll('민아', '\xb9\xce\xbe\xc6').replace(/[가-힣]/g, escapeLetter), 'latin1')],
  ])('reads the same with %s', async (_, content) => {
    expect(await read(content)).toEqual(clean)
  })

  it('is saved under a name that any file system takes', () => {
    const replay = structuredClone(clean)
    replay.start.room.seats[1].name = '../J:u*n?'
    expect(fileNameOf(replay)).toMatch(/^playuniare-2026-03-1[45]-민아-Jun\.json$/)
  })
})

it.each(
  [
    ['', 'not-a-replay'],
    [text.slice(0, -100), 'replay-damaged'],
    [text.replace('"gameFormat":1', '"gameFormat":99'), 'replay-too-new'],
    [text.padEnd(MAX_REPLAY_BYTES), 'replay-too-large'],
  ].map(([content, code]) => ({ content, code })),
)('refuses a file as $code', async ({ content, code }) => {
  expect(await read(content)).toMatchObject({ code })
})
