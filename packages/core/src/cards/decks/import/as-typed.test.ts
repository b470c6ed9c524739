import { deflateSync, gzipSync, strToU8, zlibSync } from 'fflate/browser'
import { Base64 } from 'js-base64'
import LZString from 'lz-string'
import { describe, expect, it } from 'vitest'
import { exportDeck } from '../export-deck'
import { A, B, C, read } from '../testing/read-deck'

const link = (query: string) => `https://builder.example/play${query}`
const json = JSON.stringify
const map = json({ [A]: 4, [B]: 2 })
const [fileA, fileB] = [A, B].map((number) => number.replace('/', '_'))
const packed = (compress: (bytes: Uint8Array) => Uint8Array, text = map) =>
  Base64.fromUint8Array(compress(strToU8(text)), true)
const chat = (lead: string) => `${lead}${A} 4장\n${lead}2 ${B}`

const sources = {
  'a number in a name': {
    'before a spaced sign': `${A} Unit 13 x 4\n${B} Golem No. 8 × 2`,
    'before a joined sign': `${A} Unit 13x4\n${B} Mk.3*2`,
    'that is the whole name': `${A} 86 x 4\n${B} #9 x 2`,
    'before the card’s number': `Golem No. 8 ${A} 4\nUnit 13 x 2 (${B})`,
    'that starts the name': `4 x 8 Ball (${A})\n2 x 3 Kings (${B})`,
    'that is a time': `4 x Bell of 12:00 (${A})\n${B} Bell of 12:00 x2`,
    'in Japanese': `${A} 怪獣8号 ×4\n${B} 第3部隊 2枚`,
  },
  'a chat': {
    'from KakaoTalk on a PC': chat('[민수 2] [오전 11:05] '),
    'from KakaoTalk on a phone': chat('2026년 1월 5일 오후 3:24, 민수 : '),
    'from KakaoTalk on an iPhone': chat('2026. 1. 5. 15:24, 민수 : '),
    'from LINE': chat('15:24\tたろう\t'),
    'from WhatsApp on an iPhone': chat('[1/5/26, 3:24:10\u202fPM] Mina 7: '),
    'from WhatsApp on Android': chat('05/01/2026, 15:24 - Mina: '),
    'from Discord': `Mina — Today at 3:24 PM\n4 x ${A}\nMina — 1/5/26, 3:25 PM\n2 x ${B}`,
    'from Telegram': `Mina, [05.01.2026 15:24]\n${A} 4\n${B} 2`,
    'from IRC': chat('[15:24] <mina99> '),
    'with the time last': `${A} 4장 오후 3:24\n${B} 2장 오후 3:25`,
  },
  'a count on its own line': {
    'below a name': `${A}\nUnit 13\nx4\n${B}\n8 Ball\n×2`,
    'above the number': `4\n${A}\nGiant\n2\n${B}\nHunter`,
    'above a name': `4x\nGiant\n${A}\n2x\nHunter\n${B}`,
    'with a counter, under headings': `캐릭터 (4)\n거인\n${A}\n4장\n\n이벤트 (2)\n사냥\n${B}\n2장`,
    'with a label, among other figures': `${A}\n3\n3500\nQty: 4\n${B}\n1\n1500\nQty: 2`,
    'beside the name': `${A}\nGiant No. 8 x4\n${B}\nHunter x2`,
    'below a number and its name': `${A} Unit 13\n4枚\n${B} Hunter\n2枚`,
  },
  'a link': {
    'with the counts first': link(`?qty=4-2&ids=${A}|${B}`),
    'with a count after each card': link(`?card=${A}&n=4&card=${B}&n=2`),
    'with the counts run together': link(`?cards=${A},${B}&counts=42`),
    'with two lists in JSON': link(`#${encodeURIComponent(json({ cards: [A, B], counts: [4, 2] }))}`),
    'with a count after an underscore': link(`?deck=${fileA}_4,${fileB}_2`),
    'with a count after a dot': link(`?deck=${A}.4;${B}.2`),
    'with dots and underscores alone': link(`?deck=${fileA}.4_${fileB}.2`),
    'in zlib': link(`?d=${packed(zlibSync)}`),
    'in raw deflate': link(`#${packed(deflateSync)}`),
    'in gzip': link(`?d=${packed(gzipSync, `4 x ${A}\n2 x ${B}`)}`),
    'in lz-string': link(`?d=${LZString.compressToEncodedURIComponent(map)}`),
    'in lz-string’s base64': link(`?d=${encodeURIComponent(LZString.compressToBase64(map))}`),
    'to this site’s import page': `http://192.168.0.2:31873/import#deck=${encodeURIComponent(`Name: Mine\n4 x ${A}\n2 x ${B}`)}`,
    'in a chat': `[민수] [오후 3:24] ${link(`?deck=${A}:4,${B}:2`)}`,
    'behind a forum’s words': `[url=${link(`?deck=${A}:4,${B}:2`)}]My deck[/url]`,
  },
  'a forum post': {
    'in BBCode': `[b]Events (6)[/b]\n[list]\n[*]4x [url=https://cards.example/c?id=71]Giant[/url] [i]${A}[/i]\n[*][color=red]2x[/color] ${B}\n[/list]`,
    'in BBCode, with the numbers in its links alone': `4x [url=https://cards.example/cards/${fileA}]Unit 13[/url]\n[url=https://cards.example/?card_no=${B}]Hunter[/url] x2`,
    'in Markdown': `- 4x [Giant](https://cards.example/${A})\n- 2 [${B}](https://cards.example/c?id=72)`,
    'in HTML': `<li>4 x <a href="https://cards.example/${fileA}">Giant</a></li>\n<li>2&nbsp;x <b>${B}</b></li>`,
    'with bare addresses': `4x Giant https://cards.example/c?id=71 (${A})\n2x Hunter https://cards.example/${fileB}`,
  },
  'a sheet that names no count': {
    'with BP before the count': `${A},Giant,3500,4\n${B},Hunter,500,2`,
    'with BP after the count, and an event that has none': `${A}\tGiant\t4\t3500\n${B}\tHunt\t2\t`,
    'with the count first': `4;${A};3500\n2;${B};1500`,
    'with a point in each number': `${A},Giant,3500.0,4.0\n${B},Hunter,500.0,2.0`,
    'with row numbers': `1,${A},3500,4\n2,${B},1500,2`,
    'with a header in another language': `Karte;Cost;BP;Anzahl\n${A};3;3500;4\n${B};1;1500;2`,
    'in spaces': `${A} Giant 3500 4\n${B} 1500 2`,
  },
}

describe.each(Object.entries(sources))('%s', (_, cases) => {
  it.each(Object.entries(cases))('is read %s', (_, source) => {
    const { counts, errors, lineWarnings } = read(source)
    expect({ counts, errors, lineWarnings }).toEqual({ counts: { [A]: 4, [B]: 2 }, errors: [], lineWarnings: [] })
  })
})

it('takes a page’s title for the name, and never the name of its first card', () => {
  const list = `Giant\n${A}\nx4\nHunter\n${B}\nx2`
  expect([read(`Big deck\n${list}`).deck?.name, read(list).deck?.name]).toEqual(['Big deck', 'ABC'])
})

it('knows a sheet’s count from its cost when the count makes a whole deck', () => {
  const rows = Array.from(
    { length: 13 },
    (_, index) => `ABC-1-${101 + index},${index === 0 ? 2 : 4},${1 + (index % 3)}`,
  )
  const { counts, warnings } = read(rows.join('\n'))
  expect([counts['ABC-1-102'], warnings]).toEqual([4, []])
})

describe('a count that is a guess says so on its line', () => {
  it.each([
    ['a sheet with two columns of small numbers', `${A},3,4\n${B},1,2`, [4, 2], [1, 2]],
    ['a sheet whose only numbers may be its rows’', `1,${A},Giant\n2,${B},Hunter`, [1, 2], [1, 2]],
    ['a sheet with BP alone', `${A},Giant,3500\n${B},Hunter,1500`, [1, 1], [1, 2]],
    ['names that all end in a number', `${A} Android 18\n${B} Android 17`, [18, 17], [1, 2]],
    ['names that are numbered', `${A} Golem No. 2\n${B} Golem No. 3`, [1, 1], [1, 2]],
    ['a page with two bare numbers a card', `${A}\n3\n4\n${B}\n1\n2`, [4, 2], [1, 4]],
    ['a page where one card has no count', `${A}\n${B}\nx2`, [1, 2], [1]],
    ['counts on one line below the cards', `${A}\n${B}\ncounts 4 2`, [1, 1], [1, 2]],
    ['a link’s numbers under an unknown name', link(`?a=${A},${B}&b=4,2`), [4, 2], [1, 1]],
    ['a link with too few counts', link(`?cards=${A},${B}&counts=4`), [1, 1], [1, 1]],
    [
      'JSON with a count under an unknown name',
      `[{"id": "${A}", "stk": 4},\n{"id": "${B}", "stk": 2}]`,
      [1, 1],
      [1, 2],
    ],
  ])('in %s', (_, source, [countA, countB], lines) => {
    const { counts, lineWarnings } = read(source)
    expect(counts).toEqual({ [A]: countA, [B]: countB })
    expect(lineWarnings.filter(({ code }) => code === 'unclear-count').map(({ line }) => line)).toEqual(lines)
  })

  it.each([`${A}\n${B}`, `1 x ${A} Unit 13\n1 x ${B}`, link(`?deck=${A},${B}`)])('but not in %j', (source) => {
    expect(read(source).lineWarnings).toEqual([])
  })
})

describe('a side deck', () => {
  const spareCards = [{ cardNumber: C, imageFileName: 'ZZX02ST_ABC-2-103.png', count: 3 }]

  it.each([
    `4 ${A}\nSB: 3 ${C}\n2 ${B}`,
    `4 ${A}\nsb 3x ${C}\n2 ${B}`,
    `4 ${A}\n2 ${B}\n[Side deck] ${C} x3`,
    `${A} 4장\n사이드: ${C} 3장\n${B} 2장`,
    `4 ${A}\n// Sideboard\n3 ${C}\n// Main\n2 ${B}`,
    `${A}\nx4\n${B}\nx2\nサイドデッキ\n${C}\nx3`,
    `card,qty,board\n${A},4,main\n${C},3,side\n${B},2,main`,
    `card,qty\n${A},4\n${B},2\nSide deck,\n${C},3`,
    json({ main: { [A]: 4, [B]: 2 }, sideboard: { [C]: 3 } }),
    json([
      { id: A, n: 4 },
      { id: C, n: 3, board: 'Side' },
      { id: B, n: 2 },
    ]),
    link(`?deck=${A}:4,${B}:2&sb=${C}:3`),
  ])('is kept as spare cards from %j', (source) => {
    const { counts, deck, errors, lineWarnings } = read(source)
    expect([counts, deck?.spareCards, errors]).toEqual([{ [A]: 4, [B]: 2 }, spareCards, []])
    expect(lineWarnings).toMatchObject([{ code: 'side-deck' }])
  })

  it('comes back from the text export, and from the deck’s own JSON', () => {
    const { deck } = read(`Name: Mine\n4 ${A}\n1 ABC-1-AP01\nSB: 3 ${C}\nSB: 1 ${A}_p1`)
    expect(read(exportDeck(deck!)).deck).toEqual(deck)
    expect(read(json({ ...deck, coverImageFileName: `${fileA}.png` })).deck).toEqual(deck)
  })
})

it('reads nothing of a link that unpacks to more than any deck', () => {
  const bomb = `${A}\n${'\n'.repeat(5_000_000)}`
  for (const value of [packed(zlibSync, bomb), LZString.compressToEncodedURIComponent(bomb.slice(0, 200_000))]) {
    expect(read(link(`?d=${value}`)).deck).toBeUndefined()
  }
})
