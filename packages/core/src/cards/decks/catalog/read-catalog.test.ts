import { describe, expect, it } from 'vitest'
import { sampleCards } from '../samples/sample-cards'
import { A, B } from '../testing/read-deck'
import { indexCards } from './card-index'
import { readCatalog } from './read-catalog'

const giant = {
  cardNumber: A,
  name: { en: 'Giant, the "8th"', ko: '거인' },
  kind: 'character',
  color: 'red',
  energyCost: 0,
  bp: 3000,
  trigger: 'draw',
  text: { en: 'One.\nTwo.', ko: 'One.\nTwo.' },
}
const fields = {
  name: giant.name.en,
  name_ko: '거인',
  type: 'Character',
  colour: 'RED',
  cost: '0',
  BP: '3000+',
  trigger: '[Draw] A card',
  effect: 'One.\nTwo.',
}

describe('reading', () => {
  it.each(
    Object.entries({
      CSV: `cardNumber,name,nameKo,kind,color,energyCost,bp,trigger,text\n${A},"Giant, the ""8th""",거인,character,red,0,3000,draw,"One.\nTwo."\n`,
      'CSV from a spreadsheet': `\ufeffMy cards;;\r\n;;\r\nNo;카드 번호;Name;이름;종류;색;필요 에너지;BP;트리거;Text\r\n1; ${A.toLowerCase()} ;"Giant, the ""8th""";거인;캐릭터;적;0;3.000;드로우;"One.\r\nTwo."\r\n;;\r\n`,
      'a JSON array': JSON.stringify([giant]),
      'JSON under a comment': `// Exported today\n${JSON.stringify([{ ...giant, bp: '3000 BP' }])}`,
      'a JSON map': JSON.stringify({ [A]: fields }),
      'wrapped JSON with other art': JSON.stringify({
        page: 1,
        data: [
          { id: A, ...fields },
          { id: `${A}_p1`, name: 'Again' },
        ],
      }),
    }),
  )('reads %s', (_, text) => {
    const { cards, problems } = readCatalog(text)
    expect({ cards, problems }).toEqual({ cards: [giant], problems: [] })
  })

  it('reports a bad row or value by line, and keeps the rest', () => {
    const { cards, problems } = readCatalog(`id,name,bp\noops,Lost,1\n${A},Giant,lots\n${B},Hunter,-`)
    expect(cards.map(({ name, bp }) => [name.ko, bp])).toEqual([
      ['Giant', undefined],
      ['Hunter', undefined],
    ])
    expect(problems).toEqual([
      { line: 2, message: 'Cannot read "oops" as a card number' },
      { line: 3, message: 'Cannot read "lots" as bp' },
    ])
  })

  it.each([
    [`${A},Giant`, 1, /header/],
    ['[\n{"id": ', 2, /JSON/],
  ])('names what is wrong with %j', (text, line, cause) => {
    expect(readCatalog(text)).toMatchObject({ cards: [], problems: [{ line, message: expect.stringMatching(cause) }] })
  })
})

describe('looking up', () => {
  const index = indexCards(sampleCards)

  it('finds a card with no set, or in another', () => {
    expect(['EMB-1-001', 'ZZPR/EMB-1-001', A].map((number) => index.find(number)?.name.en)).toEqual([
      'Cinder Fox',
      'Cinder Fox',
      undefined,
    ])
  })
})
