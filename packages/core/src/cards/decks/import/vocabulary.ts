import { plainText } from '../card-number'
import { names } from '../field-names'

export const countNames = names(
  'count counts quantity qty amount copies cardcount quantities qtys amounts num nums n q cnt 수량 매수 장수 개수 갯수 枚数 数量 張數 张数',
)
export const imageNames = names('image imagefilename img file filename')
export const deckNameNames = names('name deckname title decktitle 이름 덱이름 덱명 デッキ名')
/** What is under these is meant as cards, so whatever cannot be read there is a problem. */
export const listNames = names(
  'deck cards list decklist cardlist main maindeck mainboard ap apcards actionpointcards entries 덱',
)
/** A card's field that says which part of the deck it is in. */
export const sectionNames = names('board section zone part deck group category type 구분 덱 区分')
export const sideDeckNames = names(
  'sb side sidedeck sideboard sidecards spare spares sparecards maybe maybeboard 사이드 사이드덱 예비 예비카드 サイド サイドデッキ サイドボード',
)
/** These may hold a card's number without putting it in the deck. */
export const decorationNames = names(
  'cover covercard coverimage coverimagefilename thumbnail thumb icon image featured keycard keycards errors warnings',
)

const headingWords = names(
  'main deck decklist list card cards total character characters event events site sites field fields ap action ' +
    'point points raid trigger triggers union arena name number no id code count qty quantity copies sep x ' +
    '메인 덱 메인덱 리스트 덱리스트 카드 합계 총 장 캐릭터 이벤트 필드 레이드 액션 포인트 이름 번호 수량 ' +
    'メイン デッキ メインデッキ カード キャラクター イベント フィールド 合計 枚',
)

function wordsOf(line: string): string[] {
  return (
    plainText(line)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  )
}

/** `Main Deck (50)`, `[Events]`, `Total: 50`, `Anything:`, or a rule of dashes. */
export function isHeading(line: string): boolean {
  const text = plainText(line)
  return /^[[【<=■●◆▶]/.test(text) || text.endsWith(':') || wordsOf(text).every((word) => headingWords.has(word))
}

export function isSideDeckHeading(line: string): boolean {
  return sideDeckNames.has(wordsOf(line).join(''))
}

/** The rest of a line that begins `SB:`, `SB` or `[Side deck]`. */
export function afterSideDeckLabel(line: string): string | undefined {
  const [label] = /^(?:[[(【]?\p{L}+(?: \p{L}+)? ?[:：\])】]|SB )/iu.exec(line) ?? []
  return label !== undefined && isSideDeckHeading(label) ? line.slice(label.length) : undefined
}

/** Whether a line holds nothing but the names of a deck's parts. */
export function isSectionHeading(line: string): boolean {
  const words = wordsOf(line)
  return words.length > 0 && words.every((word) => headingWords.has(word))
}
