import { describe, expect, it } from 'vitest'
import { A, B } from '../testing/read-deck'
import { readCatalog } from './read-catalog'

const both = (text: string) => ({ en: text, ko: text })
const json = JSON.stringify
const cardOf = (fields: object, setting?: string) => {
  const { cards, problems } = readCatalog(json([{ id: A, ...fields }]), setting)
  expect(problems).toEqual([])
  return cards[0]!
}

const owl = {
  cardNumber: A,
  name: both('Snow Owl'),
  kind: 'character',
  color: 'blue',
  energyCost: 3,
  apCost: 1,
  generatedEnergy: 2,
  bp: 3500,
  trigger: 'active',
  text: both('It flies over walls.'),
  traits: [both('Bird'), both('Night')],
  rarity: 'SR',
}
const text = owl.text.en

describe('a catalog reads whole', () => {
  it.each(
    Object.entries({
      'as scraped, with a row number called id': json([
        {
          id: 1,
          cardNumData2: 'ABC-1-001',
          cardNumData: A,
          cardName: 'Snow Owl',
          cardCnName: '雪鸮',
          categoryData: '角色',
          apData: '1',
          needEnergyData: '青3',
          generatedEnergyData: '青青+',
          bpData: '3500+',
          rareData: 'SR',
          attributeData: 'Bird／Night',
          effectData: `<p>${text}</p>`,
          triggerData: '<img src="a.png" alt="アクティブ">起きる。',
        },
      ]),
      'with lists and maps': json({
        data: [
          {
            card_no: A,
            card_name: 'Snow Owl',
            card_type: ['Character'],
            required_energy: { red: 0, blue: 3 },
            action_point_cost: 1,
            bp: 3500,
            generated_energy: [{ color: '青', count: 2 }],
            trigger: { type: 'active' },
            effects: [{ text }],
            features: [{ name: 'Bird' }, { name: 'Night' }],
            rarity: 'SR',
            set: { name: 'First' },
          },
        ],
      }),
      'grouped by set, with its figures nested': json([
        {
          set: 'First',
          cards: [
            {
              code: A,
              name: 'Snow Owl',
              type: 'Character',
              stats: { needEnergy: 'Blue x3', ap: 1, bp: 3500, generatedEnergy: 'Blue 2' },
              trigger: '[Active] Wake up.',
              ability: text,
              affinity: '[Bird] [Night]',
              rarity: 'SR',
            },
          ],
        },
      ]),
      'as a map by file name, with other art first': json({
        'ZZ01BT_ABC-1-001-ALT1': { name: 'Snow Owl', rarity: 'SR★' },
        'ZZ01BT_ABC-1-001': {
          name: 'Snow Owl - ABC-1-001',
          type: 'Character',
          color: 'Blue',
          cost: 3,
          ap: 1,
          generatedEnergy: 2,
          power: 3500,
          triggerType: 'Active',
          text,
          traits: ['Bird', 'Night'],
          rarity: 'SR',
        },
      }),
      'in Korean columns': `카드 목록\n연번,카드번호,카드명,카드 종류,필요 에너지,소비 AP,발생 에너지,BP,트리거,효과,특징,레어도\n1,${A},Snow Owl,캐릭터 카드,파랑 3,1,청청,"3,500",액티브 트리거,${text},Bird/Night,SR`,
      'in Japanese columns': `カード番号\tカード名\tカード種類\t色\t必要エナジー\t消費AP\t発生エナジー\tBP\tトリガー\t効果\t特徴\tレアリティ\n${A}\tSnow Owl\tキャラクター\t青\t３\t1\t2\t3500\t【アクティブ】起きる。\t${text}\tBird、Night\tSR`,
      'in columns that only their values explain': `Nummer;Titel;Art;Bedarf;AP;Gen;Stärke;Auslöser;Wirkung;Traits;Seltenheit\n${A};Snow Owl;Character;Blue 3;1;2;3.500;Active;${text};Bird, Night;SR`,
    }),
  )('%s', (_, file) => {
    const { cards, problems } = readCatalog(file)
    expect({ cards, problems }).toEqual({ cards: [owl], problems: [] })
  })
})

describe('values', () => {
  it.each([
    ['Put this card into your hand.', 'get'],
    ['Take this card to your hand, or raid with it.', 'raid'],
    ['Make one of yours active; it gains 3000 BP.', 'active'],
    ['Sideline a foe with 2500 or less BP.', 'color'],
    ['Sideline a foe.', 'special'],
    ['With no life left, gain one.', 'final'],
    ['山札から1枚引く。', 'draw'],
    ['상대 캐릭터를 퇴장시킨다.', 'special'],
    ['Trigger: Get', 'get'],
  ])('knows the trigger of "%s"', (trigger, expected) => {
    expect(cardOf({ trigger }).trigger).toBe(expected)
  })

  it.each([
    [{ needEnergy: '紫-' }, { color: 'purple', energyCost: 0 }],
    [{ needEnergy: '<img alt="赤2" src="r.png">' }, { color: 'red', energyCost: 2 }],
    [{ needEnergy: { value: 4, logo: 'r.png' } }, { energyCost: 4 }],
    [{ generatedEnergy: [{ color: '黄黄', count: 3 }] }, { color: 'yellow', generatedEnergy: 2 }],
    [{ generatedEnergy: [{ color: '黄+', count: 2 }] }, { generatedEnergy: 1 }],
    [
      { energy: 'Green', cost: 2 },
      { color: 'green', energyCost: 2 },
    ],
    [
      { attribute: 'Red', type: 'Draw', category: 'Event' },
      { color: 'red', trigger: 'draw', kind: 'event', traits: undefined },
    ],
    [{ name: '눈 올빼미', name_en: 'Snow Owl' }, { name: { en: 'Snow Owl', ko: '눈 올빼미' } }],
    [{ traits: 'Bird', 특징: '새' }, { traits: [{ en: 'Bird', ko: '새' }] }],
    [{ name: 'Snow\u00a0Owl&nbsp;II' }, { name: both('Snow Owl II') }],
    [{ text: 'Draw' }, { text: both('Draw'), trigger: undefined }],
    [{ name: 'Owl', note: 'Bought at the fair last week.' }, { text: undefined }],
  ])('reads %j', (fields, expected) => {
    expect(cardOf(fields)).toMatchObject(expected)
  })

  it('turns markup into text, and keeps a name in angle brackets', () => {
    const effect = '<p><img alt="Raid" src="r.png"> <Snow Owl> &amp; <A Girl></p>\n<p>R&D<br/>1 &lt; 2</p>'
    expect(cardOf({ effect }).text?.en).toBe('[Raid] <Snow Owl> & <A Girl>\nR&D\n1 < 2')
  })
})

describe('the account of a reading', () => {
  const file = `no,code,name,might,cost,level,artist\n1,${A},Owl,3500,2,5,Kim\n2,${B},Crow,,1,6,`

  it('says which column gave each fact, to how many cards, and which gave none', () => {
    const { facts, unusedColumns } = readCatalog(file)
    expect(facts.filter(({ cardCount }) => cardCount > 0)).toEqual([
      { fact: 'cardNumber', columns: ['code'], chosenBy: 'name', cardCount: 2 },
      { fact: 'energyCost', columns: ['cost'], chosenBy: 'name', cardCount: 2 },
      { fact: 'bp', columns: ['might'], chosenBy: 'values', cardCount: 1 },
      { fact: 'name', columns: ['name'], chosenBy: 'name', cardCount: 2 },
    ])
    expect(unusedColumns).toEqual([
      { name: 'no', filledCount: 2, example: '1' },
      { name: 'level', filledCount: 2, example: '5' },
      { name: 'artist', filledCount: 1, example: 'Kim' },
    ])
  })

  it('follows the setting, which may also turn a fact off', () => {
    const { cards, problems } = readCatalog(file, 'energyCost = Level, apcost=cost, bp=')
    expect([cards[0], problems]).toEqual([{ cardNumber: A, name: both('Owl'), energyCost: 5, apCost: 2 }, []])
  })

  it('reports a setting that it cannot follow, and reads as without it', () => {
    const { cards, problems } = readCatalog(file, 'bp=strength, speed=level, cost')
    expect(cards).toEqual(readCatalog(file).cards)
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('column "strength"'),
      expect.stringContaining('"speed=level" is not'),
      expect.stringContaining('"cost" is not'),
    ])
  })

  it('lists effects that are a program as unused, and makes no text of them', () => {
    const effects = [{ id: 'fly-over', trigger: 'onPlay', actions: [{ type: 'draw' }] }]
    const { cards, unusedColumns } = readCatalog(
      json({ id: A, name: 'Owl', type: 'Event', triggerType: 'get', effects }),
    )
    expect(cards).toEqual([{ cardNumber: A, name: both('Owl'), kind: 'event', trigger: 'get' }])
    expect(unusedColumns.map(({ name }) => name)).toEqual(['effects.id', 'effects.trigger', 'effects.actions.type'])
  })

  it.each([
    [`id,bp\n${A},1000\n${A},2000`, 3, /other facts on line 2/],
    [`id,color\n${A},Red/Blue`, 2, /first colour/],
    [`id,name,bp\n${A},"Owl,1000\n${B},Crow,2000`, 2, /quotation mark/],
    [`id,raid\n${A},true`, 2, /"true" as raid/],
  ])('reports what it leaves out of %j', (text, line, cause) => {
    expect(readCatalog(text).problems).toEqual([{ line, message: expect.stringMatching(cause) }])
  })
})
