import { readFileSync } from 'node:fs'

export const readPage = (name: string) => readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), 'utf8')

export const example = {
  source: /```js\n(.*?)```/s.exec(readPage('protocol.md'))![1]!,
  output: 'Mina holds 8 cards, and Joon can read 0 of them\n',
}
