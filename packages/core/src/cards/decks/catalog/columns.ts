import type { CardColor, CardKind, Trigger } from '../card-info'
import { cardNumberNames, names } from '../field-names'

/** The names that each fact may stand under, the likeliest first. */
export const columnNames = {
  cardNumber: cardNumberNames,
  name: names('nameen enname englishname name cardname 영문명 カード名 名前'),
  koreanName: names('nameko namekr koname koreanname 이름 카드명 카드이름'),
  kind: names('kind type cardtype category 종류 카드종류 種類'),
  color: names('color colour 색 색상 色'),
  energyCost: names('energycost requiredenergy needenergy cost energy 필요에너지 코스트 必要エナジー'),
  apCost: names('apcost ap 소비ap 消費ap'),
  generatedEnergy: names('generatedenergy energygenerated 발생에너지 発生エナジー'),
  bp: names('bp power'),
  trigger: names('trigger 트리거 トリガー'),
  raid: names('raiden raid'),
  koreanRaid: names('raidko raidkr 레이드'),
  text: names('texten effecten text effect 効果'),
  koreanText: names('textko textkr effectko 효과 텍스트'),
}
export type Column = keyof typeof columnNames

export const kindWords: [CardKind, ReadonlySet<string>][] = [
  ['character', names('character 캐릭터 キャラクター')],
  ['event', names('event 이벤트 イベント')],
  ['site', names('site field 필드 フィールド')],
  ['action-point', names('actionpoint action ap 액션포인트 액션 アクションポイント')],
]

export const colorWords: [CardColor, ReadonlySet<string>][] = [
  ['red', names('red 빨강 적 적색 레드 赤')],
  ['blue', names('blue 파랑 청 청색 블루 青')],
  ['green', names('green 초록 녹 녹색 그린 緑')],
  ['yellow', names('yellow 노랑 황 황색 옐로 黄')],
  ['purple', names('purple 보라 자 자색 퍼플 紫')],
]

export const triggerWords: [Trigger, ReadonlySet<string>][] = [
  ['draw', names('draw 드로우 ドロー')],
  ['get', names('get 겟 ゲット')],
  ['active', names('active 액티브 アクティブ')],
  ['raid', names('raid 레이드 レイド')],
  ['color', names('color colour 컬러 カラー')],
  ['special', names('special 스페셜 スペシャル')],
  ['final', names('final 파이널 ファイナル')],
]
