import { Base64 } from 'js-base64'
import { describe, expect, it } from 'vitest'
import { A, B, read } from '../testing/read-deck'

const encode = encodeURIComponent
const link = (query: string) => `https://builder.example/edit${query}`
const json = JSON.stringify
const list = `${A}:4,${B}:2`
const objects = json([
  { id: A, count: 4 },
  { id: B, count: 2 },
])
const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000')

const sources = {
  text: {
    'counts before': `4 x ${A}\n2 x ${B}`,
    'counts joined, on one line': `4x${A} 2x${B}`,
    'an x joined to the number alone': `4 x${A}\n2 x${B}`,
    'bare counts and names': `4 ${A} Giant No. 8\n2 ${B} Hunter, the 2nd`,
    'counts after': `${A} x4\n${B} x 2`,
    'counts after, on one line': `${A} x4 ${B} x2`,
    'counts after, joined': `${A}x4\n${B}*2`,
    'bare counts after, on one line': `${A} 4 ${B} 2`,
    'bare counts before, on one line': `4 ${A} 2 ${B}`,
    'both ways on one line': `4x ${A}, ${B} x2`,
    'Korean and Japanese counters': `${A} 4장\n${B} 2枚`,
    'counters before': `4枚 ${A}\n2장 ${B}`,
    'a name between number and count': `${A} 거인 8호 4장\n${B} Giant No. 8 x2`,
    'bare counts after names, throughout': `${A} 거인 4\n${B} Hunter 2`,
    'numbers in brackets after names': `4 Giant (${A})\n2x Hunter [${B}]`,
    'counts in brackets': `${A} (4)\n${B} (x2)`,
    'dashes before counts': `${A} - 4\n${B} – 2`,
    'one line a copy': [A, A, B, A, B, A].join('\n'),
    'repeated lines': `3 x ${A}\n2 x ${B}\n1 x ${A}`,
    'other separators after the set': `4 x ${A.replace('/', '_')}\n2 x ${B.replace('/', '-')}`,
    'image names and paths': `4 x ${A.replace('/', '_')}.png\n2 x https://img.example/cards/${B.replace('/', '_')}.WEBP?v=3`,
    'addresses after the cards': `4 x ${A} https://builder.example/card?id=1\n2 x ${B} https://img.example/${B}.png`,
    'a space after the set': `4 x ${A.replace('/', ' ')}\n2 x ${B.replace('/', ' / ')}`,
    'lower case': `4 x ${A}\n2x${B}`.toLowerCase(),
    'full-width characters': fullWidth(`4 x ${A}\n${B} x2`),
    'what a word processor does': `\ufeff4\u00a0×\u00a0${A.replaceAll('-', '–')}\r\n\u200b2 × ${B}\r`,
    'headings and comments': `Main Deck (6)\n\n// 1 x ${B}\n# Events\n[Characters]\n캐릭터 4장\n4 x ${A} // was 3 x ${B}\n-----\nLate game:\n2 x ${B}\nTotal: 6 cards`,
    'bullets and numbering': `1. **${A}** x4\n- 2 x \`${B}\``,
    'the address it came from': `https://builder.example/deck/12\n4 x ${A}\n2 x ${B}`,
  },
  links: {
    'code:count': link(`?deck=${list}`),
    'code*count': link(`?x=1&cards=${A}*4|${B}*2`),
    'one entry a copy': link(`?d=${[A, A, A, A, B, B].join(',')}`),
    'repeated parameters': link(`?card=${A}:3&card[]=${B}:2&card=${A}`),
    'cards as keys': link(`?${encode(A)}=4&${B}=2`),
    'a fragment': link(`#deck=${list}`),
    'a fragment with no key': link(`#${list}`),
    'a query in a fragment': link(`#/deck?list=${list}`),
    'plus signs for spaces': link(`?${new URLSearchParams({ deck: `4 x ${A}\n2 x ${B}` })}`),
    'raw spaces': link(`?deck=4 x ${A}, 2 x ${B}`),
    'encoded twice': link(`?deck=${encode(encode(`4 x ${A}\n2 x ${B}`))}`),
    JSON: link(`?deck=${encode(objects)}`),
    'JSON with its quotes raw': link(`?deck=${objects}`),
    'JSON encoded twice': link(`?deck=${encode(encode(objects))}`),
    base64: link(`?deck=${Base64.encode(list)}`),
    'base64 with plus signs': link(`?deck=${Base64.encode(json({ note: '>>>~~~>>>', cards: { [A]: 4, [B]: 2 } }))}`),
    'URL-safe base64 of JSON': link(`#${Base64.encodeURI(objects)}`),
    'base64 of encoded text': link(`?deck=${encode(Base64.encode(encode(objects)))}`),
    'a link in a link': link(`?next=${encode(link(`?deck=${encode(list)}`))}`),
    'a wholly encoded link': encode(link(`?deck=${list}`)),
    'a cover card': link(`?cover=${A}&deck=${list}`),
    'a relative link': `./edit.html?deck=${[A, A, A, A, B, B].join('%0A')}`,
    'a bare query': `deck=${list}`,
    'a chat message': `try this ${link(`?deck=${Base64.encodeURI(list)}`)} tonight`,
    'a broken escape elsewhere': link(`?note=%E0%A4%A&deck=${encode(list)}`),
    'a title named once': link('?Name=HK&Version=ABC&Deck=4ZZ01BT_1001|2ZZ01BT_1002'),
  },
  JSON: {
    'an array of numbers': json([A, A, B, A, B, A]),
    'an array of lines': json([`4 x ${A}`, `${B}:2`]),
    'a map of counts': json({ [A]: 4, [B]: '2' }),
    'a map with a repeated key': `{"${A}": 3, "${B}": 2, "${A}": 1}`,
    'a map of objects': json({ [A]: { qty: 4 }, [B]: { qty: 2 } }),
    objects,
    'other field names': json({
      deck: {
        main: [
          { id: 7, card_no: A, Quantity: 4, cost: 1 },
          { code: B, amount: 2 },
        ],
      },
    }),
    'nested cards': json([
      { card: { number: A, name: 'Giant' }, count: 4 },
      { card: B, count: 2 },
    ]),
    pairs: json([
      [A, 4],
      [2, B],
    ]),
    'other fields beside the list': json({ id: A, image: A, tags: ['fast'], version: 2, cards: list }),
    'a message and a code fence around it': `My deck\n\`\`\`json\n${json(JSON.parse(objects), null, 2)}\n\`\`\``,
    'a trailing comma': `{"${A}": 4, "${B}": 2,}`,
  },
  spreadsheets: {
    'a header': `cardNumber,count\n${A},4\n${B},2`,
    'no header': `${A},4\n${B},2`,
    'no header, count first': `4,${A}\n2,${B}`,
    'no header, names between': `${A}\tGiant 8\t4\n${B}\tHunter\t2`,
    'no header, numbered rows': `1,${A},3\n2,${B},2\n3,${A},1`,
    'quoted cells': `"${A}","4"\r\n"${B}","2"\r\n`,
    'other numeric columns': `No,Cost,Card,Name,Qty\n1,3,${A},"Giant, the ""8th""",4\n2,0,${B},"Two\nlines",2.0\n,,,Total,6`,
    'semicolons and a title': `\ufeffsep=;\r\nMy deck;;\r\n;;\r\n카드 번호;이름;수량\r\n${A};거인;4\r\n${B};사냥꾼;2\r\n;;\r\n`,
    'scientific notation': `id,count\n${A},4.00E+00\n${B},2e+00`,
    tabs: `Count\tId\n4\t${A}\n2\t${B}`,
  },
}

describe.each(Object.entries(sources))('%s', (_, cases) => {
  it.each(Object.entries(cases))('reads %s', (_, source) => {
    const { counts, errors, lineWarnings } = read(source)
    expect({ counts, errors, lineWarnings }).toEqual({ counts: { [A]: 4, [B]: 2 }, errors: [], lineWarnings: [] })
  })
})

it.each([
  `불꽃 덱\n4 x ${A}`,
  `Deck name: 불꽃 덱\n4 x ${A}`,
  json({ name: '불꽃 덱', cards: [{ id: A, name: 'Giant' }] }),
  link(`?Name=${encode('불꽃 덱')}&deck=${A}`),
  `불꽃 덱,\nid,count\n${A},4`,
  `# Exported: 2026-01-05\n불꽃 덱,\nid,count\n${A},4`,
])("keeps the builder's name from %j", (source) => {
  expect(read(source).deck?.name).toBe('불꽃 덱')
})
