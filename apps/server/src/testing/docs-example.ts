import { readFileSync } from 'node:fs'

export const protocolPage = readFileSync(new URL('../../../../docs/protocol.md', import.meta.url), 'utf8')

export const example = {
  source: /```js\n(.*?)```/s.exec(protocolPage)![1]!,
  output: 'Mina holds 8 cards, and Joon can read 0 of them\n',
}
