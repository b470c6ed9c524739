import { describe, expect, it } from 'vitest'
import { searchIn } from './card-search'

const both = (en: string, ko: string) => ({ en, ko })
const search = searchIn(
  [
    { cardNumber: 'ZZ01BT/MOS-1-001', name: both('Moss Sprite', '이끼 요정'), traits: [both('Fairy', '정령')] },
    { cardNumber: 'ZZPR/MOS-1-001' },
    { cardNumber: 'ZZ01BT/MOS-1-010', name: both("Oak's Guard (Old)", '늙은 수호목') },
    {
      cardNumber: 'ZZ02BT/SEA-2-101',
      name: both('Rain', '봄비'),
      text: both('A Sprite gets +1000.', '요정을 뽑는다.'),
    },
  ].map((card, id) => ({ ...card, id, imageFileNames: [] })),
)
const idsOf = (cards) => cards.map(({ id }) => id)

describe('by number or name', () => {
  it.each([
    ['001', [0, 1]],
    ['101', [3]],
    ['s-1-0', [0, 1, 2]],
    ['010 mos', [2]],
    ['mos1010', [2]],
    ['ＺＺＰＲ', [1]],
    ['mos-1-001', [0, 1]],
    ['zzpr_mos-1-001_p1.png', [1]],
    ['MOS-1-002', []],
    ['PRIT', [0]],
    ["oak's (old", [2]],
    ['이끼요정', [0]],
    ['요정 이끼', [0]],
    ['ㅅㅎㅁ', [2]],
    ['ㅇㄲㅇㅈ', [0]],
    ['.*', []],
    ['"[\\', []],
  ])('%s', (query, ids) => expect(idsOf(search(query).byLabel)).toEqual(ids))

  it('finds a Korean name at every key of its typing', () => {
    for (const typed of ['ㅅ', '수', '숳', '수호', '수홈', '수호모', '수호목'])
      expect(idsOf(search(typed).byLabel), typed).toContain(2)
  })
})

it('keeps what only the text or a trait says apart from names', () => {
  expect(search('요정')).toMatchObject({ byLabel: [{ id: 0 }], byText: [{ id: 3 }], near: [] })
  expect(idsOf(search('+1000').byText)).toEqual([3])
  expect(idsOf(search('fairy').byText)).toEqual([0])
})

it('forgives a typo in a name, and none in a number', () => {
  expect(idsOf(search('sprtie').near)).toEqual([0])
  expect(search('mos-1-02')).toEqual({ byLabel: [], byText: [], near: [] })
})
