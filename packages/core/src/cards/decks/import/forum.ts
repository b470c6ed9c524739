import { codeOf, hasCardNumber, readPrinting } from '../card-number'
import { withoutHtml } from '../markup'
import { decodePercents } from './unwrap'

// BBCode's, Markdown's and HTML's.
const markedAddress = /\[url=([^\]\s[]+)\]|\]\((https?:[^\s()]+)\)|<a\s[^<>]*?href="([^"<>]+)"[^<>]*>/gi
const bareAddress = /<?https?:\/\/\S+/gi
const forumTag = /\[\/?(?:[bius*]|url|img|list|card|color|size|font|quote|code|spoiler|center)(?:=[^\][]*)?\]/gi

/** The card whose page or picture an address is. */
function cardAt(address: string): string | undefined {
  const codes = address.split(/[?#&]/).flatMap((part) => {
    const steps = decodePercents(part)
      .replace(/^\w+=|\/?>?$/g, '')
      .split('/')
    const [folder = '', last = ''] = [steps.at(-2), steps.at(-1)]
    const printing = readPrinting(/\d\d[a-z]{2}$|^\w\wpr$/i.test(folder) ? `${folder}/${last}` : last)
    return printing ? [codeOf(printing)] : []
  })
  return codes.length === 1 ? codes[0] : undefined
}

/**
 * A line of a forum post as it reads on the page. A link's address counts only where the words name no card: it may
 * then be that card's page, or a whole deck.
 */
export function withoutForumMarkup(line: string): string {
  const addresses: string[] = []
  const unmarked = line.replace(markedAddress, (_link, forum?: string, markdown?: string, html?: string) => {
    addresses.push(forum ?? markdown ?? html ?? '')
    return markdown ? ']' : ' '
  })
  const untagged = unmarked.replace(forumTag, ' ')
  // A tag that nothing closes was typed, and a problem should quote it.
  let words = (/<\/|<br|<li|&/i.test(untagged) ? withoutHtml(untagged) : untagged).replaceAll('\n', ' ').trim()
  // After a count comes a card, so an address there is no deck.
  if (/^\d{1,2} ?x? /i.test(words)) {
    words = words.replace(bareAddress, (address) => {
      addresses.push(address)
      return ' '
    })
  }
  if (addresses.length === 0 || hasCardNumber(words)) return words.trim()
  const card = addresses.map(cardAt).find(Boolean)
  return `${words} ${card ? `(${card})` : addresses.join(' ')}`.trim()
}
