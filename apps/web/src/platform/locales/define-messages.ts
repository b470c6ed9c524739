import { memoize } from 'es-toolkit'
import { composer } from './i18n'
import { particleAfter, PARTICLES } from './particles'

interface Messages {
  [key: string]: string | Messages
}
type SameKeys<Tree> = { [Key in keyof Tree]: Tree[Key] extends string ? string : SameKeys<Tree[Key]> }
type PathOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${PathOf<Tree[Key]>}`
}[keyof Tree & string]
type MessageAt<Tree, Path> = Path extends keyof Tree
  ? Tree[Path]
  : Path extends `${infer Head extends keyof Tree & string}.${infer Rest}`
    ? MessageAt<Tree[Head], Rest>
    : never
type NamesIn<Message> = Message extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, `'${string}`> | NamesIn<Rest>
  : never

type Values = Record<string, string | number>
type ValuesFor<Message> = [NamesIn<Message>] extends [never]
  ? [values?: Values]
  : [values: Record<NamesIn<Message>, string | number> & Values]

export interface Text<Tree> {
  t<Path extends PathOf<Tree>>(path: Path, ...values: ValuesFor<MessageAt<Tree, Path>>): string
  /** The same sentence in pieces, each value apart under its `name`, so that a template can dress it. */
  parts<Path extends PathOf<Tree>>(
    path: Path,
    ...values: ValuesFor<MessageAt<Tree, Path>>
  ): { text: string; name?: string }[]
  /** Words a key that is known only at run time, such as a server's code; undefined if there is no such message. */
  lookUp(path: string, values?: Values): string | undefined
}

const particles = [...PARTICLES.keys()]
const particlePattern = new RegExp(`\\{(\\w+)\\}([’”」]?)(${particles.join('|').replace(/[()]/g, '\\$&')})`, 'g')
const PART_MARK = '\u0000'

function flatten(tree: object, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  )
}

/**
 * Registers one area's messages, which then load with the code that imports them. Both languages must have the same
 * keys. In Korean, write `{name}이(가)`, and the particle is fitted to the value.
 */
export function defineMessages<const Tree extends Messages>(
  area: string,
  messages: { en: Tree; ko: NoInfer<SameKeys<Tree>> },
): () => Text<Tree> {
  const keyOf = (path: string): string => `${area}/${path}`.replaceAll('.', '/')
  const particlesByPath = new Map<string, { name: string; particle: string }[]>()
  // A particle becomes a value of its own, so that nothing is ever replaced inside a user's text.
  for (const [language, tree] of Object.entries(messages)) {
    const entries = flatten(tree, '').map(([path, message]) => {
      const found = particlesByPath.get(path) ?? []
      particlesByPath.set(path, found)
      const slot = (_: string, name: string, quote: string, particle: string): string =>
        `{${name}}${quote}{particle${found.push({ name, particle }) - 1}}`
      return [keyOf(path), message.replace(particlePattern, slot)]
    })
    composer.mergeLocaleMessage(language, Object.fromEntries(entries))
  }

  function translate(path: string, values: Values = {}, shown = values): string {
    const fitted = (particlesByPath.get(path) ?? []).map(({ name, particle }, index) => [
      `particle${index}`,
      particleAfter(String(values[name]), particle),
    ])
    const named = { ...shown, ...Object.fromEntries(fitted) }
    return composer.t(keyOf(path), named, typeof values.count === 'number' ? values.count : 1)
  }

  function split(path: string, values: Values = {}): { text: string; name?: string }[] {
    const marks = Object.fromEntries(Object.keys(values).map((name) => [name, PART_MARK + name + PART_MARK]))
    return translate(path, values, marks)
      .split(PART_MARK)
      .map((piece, index) => (index % 2 === 0 ? { text: piece } : { text: String(values[piece]), name: piece }))
      .filter(({ text }) => text !== '')
  }

  // Most messages take no values, and a table asks for them by the hundred.
  const plain = memoize((path: string) => translate(path), {
    getCacheKey: (path) => `${composer.locale.value} ${path}`,
  })

  const text: Text<Tree> = {
    t: (path, ...[values]) => (values ? translate(path, values) : plain(path)),
    parts: (path, ...[values]) => split(path, values),
    lookUp: (path, values) => (particlesByPath.has(path) ? translate(path, values) : undefined),
  }
  return () => text
}
