import { hasCardNumber } from '../card-number'

const MAX_LEAD_LENGTH = 60
export const TIME_PATTERN =
  '(?<![\\w:/=-])(?:[01]?\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d)?(?:\\s?[AaPp]\\.?[Mm]\\.?)?(?![\\w/-])'
const time = new RegExp(TIME_PATTERN)
// `Mina: `, `Mina : `, `<Mina> `, or between tabs.
const speaker = /^(?:[^:：\t]{1,40}[:：](?:\s|$)|<[^>]{1,40}> |[^\t]{1,40}\t)/

/**
 * A line without the name and time that a chat puts in front, in either order. Apps differ in all else, so the time is
 * what tells such a line.
 */
export function withoutChatLead(line: string): string {
  const found = time.exec(line.slice(0, MAX_LEAD_LENGTH))
  if (!found) return line
  const lead = line.slice(0, found.index)
  // After a count, and with no date, the time is part of a card's name.
  if (hasCardNumber(lead) || /^\d{1,2} ?x? (?!.*\d{4})/i.test(lead)) return line
  const message = line.slice(found.index + found[0].length).replace(/^[\]),\s\u200e]*(?:- )?/, '')
  const isNameInLead = /^\[[^\]]+\] ?\[/.test(lead)
  const [name = ''] = isNameInLead ? [] : (speaker.exec(message) ?? [])
  return hasCardNumber(name) ? message : message.slice(name.length).trim()
}
