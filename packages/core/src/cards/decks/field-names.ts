import { plainText } from './card-number'

/** `Card No.`, `card_no` and `cardNo` are one name. */
export function keyOf(name: string): string {
  return plainText(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Makes a set of names, each as `keyOf` gives it. */
export function names(list: string): ReadonlySet<string> {
  return new Set(list.split(' '))
}

export const cardNumberNames = names(
  'cardnumber cardno cardnum cardcode cardid code number no id card serial 카드번호 카드코드 번호 코드 카드 カード番号 番号 卡号',
)
