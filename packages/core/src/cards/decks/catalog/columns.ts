import type { CardColor, CardKind, Trigger } from '../card-info'
import { plainText } from '../card-number'
import { cardNumberNames, names } from '../field-names'

/** The names that each fact may stand under, as `meaningOf` gives them, the likeliest first. */
export const columnNames = {
  cardNumber: new Set(['key', ...cardNumberNames, 'num', '넘버', 'ナンバー', '编号', '卡牌编号']),
  kind: names('kind type category 종류 타입 분류 種類 タイプ 种类 类型'),
  color: names('color colour colors colours energycolor activationenergy 색 색상 색깔 컬러 色 カラー 颜色'),
  energyCost: names(
    'energycost requiredenergy energyrequired needenergy energyneed energyrequirement reqenergy cost energy ' +
      '필요에너지 필요에너지수 코스트 에너지 비용 必要エナジー 必要エナジー数 コスト エナジー 所需能量 必要能量',
  ),
  apCost: names('apcost costap actionpointcost actionpoints actionpoint ap 소비ap ap코스트 消費ap 消耗ap'),
  generatedEnergy: names(
    'generatedenergy energygenerated energygeneration genenergy energygen producedenergy generates gen ' +
      '발생에너지 생성에너지 発生エナジー 生成能量 产生能量',
  ),
  bp: names('bp battlepoints battlepoint battlepower power 파워 パワー'),
  trigger: names(
    'triggertype triggerkind triggername trigger triggers triggertext triggereffect 트리거종류 트리거 트리거효과 ' +
      'トリガー種類 トリガー 触发',
  ),
  rarity: names('rarity rare 레어도 레어리티 희귀도 등급 レアリティ レア度 稀有度'),
  name: names('name 이름 명 명칭 名 名前 名称'),
  raid: names('raid raidtarget 레이드 レイド'),
  text: names(
    'text effect effects effecttext effectstext rulestext rules ability abilities abilitytext description ' +
      '효과 효과텍스트 텍스트 능력 効果 効果テキスト テキスト 效果',
  ),
  traits: names('traits trait features feature affinity affinities attribute attributes 특징 속성 特徴 属性 特征'),
}
export type Subject = keyof typeof columnNames

/** A keeper's own remarks and a card's story are prose, but not its rules. */
export const remarkNames = names('note notes memo comment comments flavor flavortext flavour 비고 메모 備考 メモ')

const languageWords = {
  en: names('en eng english 영문 영어 英語'),
  ko: names('ko kr kor korean 한글 한국어 국문'),
  other: names('ja jp jpn japanese cn zh tc sc chinese 일문 일어 일본어 日本語'),
}
export type Language = keyof typeof languageWords
const emptyWords = names('card data info value count amount 카드 カード 卡牌 卡')
// Korean and Japanese put no space after these.
const leadingWord = /카드|カード|卡牌|영문|영어|한글|한국어|국문|일문|일본어|英語|日本語/g

/** What a column's name says once its packaging is gone: `cardCnName` is `name`, in another language. */
export function meaningOf(columnName: string): { key: string; language: Language | undefined } {
  const spaced = plainText(columnName)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(leadingWord, ' $& ')
  const words: string[] = spaced.toLowerCase().match(/\p{L}+/gu) ?? []
  // Written as one word, `nameko` has no capital to tell its parts.
  const parts = words.flatMap(
    (word) =>
      /^(card|en|ko|english|korean)?(name|text|effect|raid|type|traits)(en|ko|kr)?$/
        .exec(word)
        ?.slice(1)
        .filter(Boolean) ?? word,
  )
  const languageOf = (word: string): Language | undefined =>
    (['en', 'ko', 'other'] as const).find((language) => languageWords[language].has(word))
  const kept = parts.filter((word) => !emptyWords.has(word) && !languageOf(word))
  return { key: (kept.length > 0 ? kept : parts).join(''), language: parts.map(languageOf).find(Boolean) }
}

export const kindWords: [CardKind, ReadonlySet<string>][] = [
  ['character', names('character 캐릭터 キャラクター キャラ 角色')],
  ['event', names('event 이벤트 イベント 事件')],
  ['site', names('site field 필드 フィールド 场地 場地 场域 場域')],
  ['action-point', names('actionpoint action ap 액션포인트 액션 アクションポイント 行动点 行動點')],
]

export const colorWords: [CardColor, ReadonlySet<string>][] = [
  ['red', names('red 빨강 빨간색 적 적색 레드 赤 红 紅')],
  ['blue', names('blue 파랑 파란색 청 청색 블루 青 蓝 藍')],
  ['green', names('green 초록 초록색 녹 녹색 그린 緑 绿 綠')],
  ['yellow', names('yellow 노랑 노란색 황 황색 옐로 黄 黃')],
  ['purple', names('purple 보라 보라색 자 자색 퍼플 紫')],
]

export const triggerWords: [Trigger, ReadonlySet<string>][] = [
  ['draw', names('draw 드로우 드로 ドロー 抽卡 抽牌')],
  ['get', names('get 겟 ゲット 获得 獲得')],
  ['active', names('active 액티브 アクティブ 激活 活跃')],
  ['raid', names('raid 레이드 レイド 突袭 突襲')],
  ['color', names('color colour 컬러 カラー 色彩 彩色')],
  ['special', names('special 스페셜 スペシャル 特殊')],
  ['final', names('final 파이널 ファイナル 最终 最終')],
]

/** What gives a trigger away in its sentence, where no label does. The first that fits counts. */
export const triggerClues: [Trigger, RegExp][] = [
  ['raid', /\braid|レイド|레이드/i],
  ['final', /\blife\b|ライフ|라이프/i],
  ['color', /or less|\brest(?:ing)?\b|以下|レスト|이하|레스트/i],
  ['active', /\bactive\b|アクティブ|액티브/i],
  ['special', /\bsideline|\bretire|退場|퇴장/i],
  ['get', /this card.{0,20}hand|このカードを手札|이 카드를.{0,4}패/i],
  ['draw', /\bdraw|引く|뽑|드로우/i],
]
