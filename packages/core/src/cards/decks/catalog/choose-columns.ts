import { readPrinting } from '../card-number'
import { clip } from '../deck-name'
import { keyOf } from '../field-names'
import { columnNames, kindWords, type Language, meaningOf, remarkNames, type Subject, triggerWords } from './columns'
import type { CatalogRecord, ReportProblem } from './records'
import {
  colorsIn,
  exactly,
  readColor,
  readEnergyCost,
  readGeneratedEnergy,
  readKind,
  readNumber,
  readTrigger,
  readWords,
} from './values'

/** Each of these has a fact for each language. */
const wordedSubjects = ['name', 'raid', 'text', 'traits'] as const
export type WordedSubject = (typeof wordedSubjects)[number]
// In the order in which they claim columns.
const typedSubjects = [
  'cardNumber',
  'kind',
  'trigger',
  'energyCost',
  'generatedEnergy',
  'apCost',
  'bp',
  'color',
  'rarity',
] as const
type TypedSubject = (typeof typedSubjects)[number]

export type Fact = Subject | `${WordedSubject}Ko`
export const facts: Fact[] = [
  ...typedSubjects,
  ...wordedSubjects.flatMap((subject) => [subject, `${subject}Ko` as const]),
]

/** A card's fact comes from the first of these columns that it has filled. */
export interface Choice {
  columns: string[]
  chosenBy: 'setting' | 'name' | 'values'
}
export type Choices = Map<Fact, Choice>

export interface Column {
  name: string
  /** Its first values that are not blank. */
  samples: string[]
  filledCount: number
}

const SAMPLE_COUNT = 200
const isRarity = (text: string): boolean =>
  /^(?:C|U|UC|R|SR|UR|SP|SEC|PR|Pc[A-Z]{1,2}|(?:un)?common|(?:super )?rare) ?[★☆*]*$/i.test(text)

/** `read` judges a column that has the fact's name. `isTelling` must be surer: it finds the fact under any name. */
const tests: Record<TypedSubject, { read(text: string): unknown; isTelling?(text: string): unknown }> = {
  cardNumber: { read: readPrinting, isTelling: readPrinting },
  kind: { read: readKind, isTelling: (text) => exactly(kindWords, text) },
  trigger: {
    read: readTrigger,
    isTelling: (text) => exactly(triggerWords, /^[[【](.+?)[\]】]/.exec(text)?.[1] ?? text),
  },
  energyCost: {
    read: readEnergyCost,
    isTelling: (text) => colorsIn(text).length > 0 && readEnergyCost(text) !== undefined,
  },
  generatedEnergy: { read: readGeneratedEnergy },
  apCost: { read: readNumber },
  bp: { read: readNumber, isTelling: (text) => /^[1-9]\d?[05]00$|^500$/.test(String(readNumber(text))) },
  color: { read: readColor, isTelling: (text) => colorsIn(text).length > 0 },
  rarity: { read: readWords, isTelling: isRarity },
}

export function columnsOf(records: readonly CatalogRecord[]): Column[] {
  const columns = new Map<string, Column>()
  for (const { fields } of records) {
    for (const [name, text] of fields) {
      const column = columns.get(name) ?? { name, samples: [], filledCount: 0 }
      columns.set(name, column)
      if (column.filledCount++ < SAMPLE_COUNT) column.samples.push(text)
    }
  }
  return [...columns.values()]
}

function shareOf({ samples }: Column, holds: (text: string) => unknown): number {
  return samples.map(holds).filter((result) => result !== undefined && result !== false).length / samples.length
}

/** The columns that have one of a subject's names, the likeliest first. `stats.bp` counts only where no `bp` is. */
function namedFor(subject: Subject, columns: Column[]): Column[] {
  const names = [...columnNames[subject]]
  const ranked = (partOf: (name: string) => string): Column[] =>
    columns
      .map((column) => ({ column, rank: names.indexOf(meaningOf(partOf(column.name)).key) }))
      .filter(({ rank }) => rank >= 0)
      .sort((one, other) => one.rank - other.rank)
      .map(({ column }) => column)
  // A list of `{name: …}` is a list of those names.
  const whole = ranked((name) => (subject === 'name' ? name : name.replace(/\.name$/, '')))
  return whole.length > 0 ? whole : ranked((name) => name.slice(name.lastIndexOf('.') + 1))
}

function languageOf(column: Column): Language | undefined {
  const isKorean = (text: string): boolean => /\p{Script=Hangul}/u.test(text)
  return (
    meaningOf(column.name).language ?? (isKorean(column.name) || shareOf(column, isKorean) > 0.5 ? 'ko' : undefined)
  )
}

/** Reads the operator's `bp=power, trigger=`: a column for each fact named, or none. */
function readSetting(setting: string, columns: Column[], report: ReportProblem): Choices {
  const choices: Choices = new Map()
  for (const pair of setting.split(',').filter((text) => text.trim())) {
    const [, factName = '', written = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? []
    const fact = facts.find((name) => keyOf(name) === keyOf(factName))
    const wanted = written.trim()
    const column =
      columns.find(({ name }) => name === wanted) ?? columns.find(({ name }) => keyOf(name) === keyOf(wanted))
    if (!fact) report({ message: `"${clip(pair, 60)}" is not FACT=COLUMN; the facts are ${facts.join(', ')}` })
    else if (wanted && !column) report({ message: `No card has a column "${clip(wanted, 60)}" to give ${fact}` })
    else choices.set(fact, { columns: wanted && column ? [column.name] : [], chosenBy: 'setting' })
  }
  return choices
}

/** Finds each fact's columns: by the setting, then by a name whose values fit it, then by values alone. */
export function chooseColumns(columns: Column[], setting: string, report: ReportProblem): Choices {
  const choices = readSetting(setting, columns, report)
  const isTaken = ({ name }: Column): boolean => [...choices.values()].some((choice) => choice.columns.includes(name))
  const free = (): Column[] => columns.filter((column) => !isTaken(column))
  function choose(fact: Fact, found: Column[], chosenBy: Choice['chosenBy']): void {
    if (!choices.has(fact) && found.length > 0) choices.set(fact, { columns: found.map(({ name }) => name), chosenBy })
  }

  for (const fact of typedSubjects) {
    choose(
      fact,
      namedFor(fact, free()).filter((column) => shareOf(column, tests[fact].read) >= 0.5),
      'name',
    )
  }
  // A short rules text can read like a trigger, and a name like a colour.
  const prose = new Set([...namedFor('name', columns), ...namedFor('text', columns)])
  for (const fact of typedSubjects) {
    const { isTelling } = tests[fact]
    const found = isTelling && free().find((column) => !prose.has(column) && shareOf(column, isTelling) >= 0.8)
    choose(fact, found ? [found] : [], 'values')
  }
  // Where nothing fits, the column of that name is read all the same, so that each bad value is reported.
  for (const fact of typedSubjects)
    choose(
      fact,
      namedFor(fact, free()).filter(({ name }) => !name.includes('.')),
      'name',
    )
  const energyNames = [
    ...(choices.get('energyCost')?.columns ?? []),
    ...(choices.get('generatedEnergy')?.columns ?? []),
  ]
  const energyColumns = energyNames.flatMap((name) => columns.filter((column) => column.name === name))
  choose(
    'color',
    energyColumns.filter((column) => shareOf(column, readColor) >= 0.5),
    'values',
  )

  for (const subject of wordedSubjects) {
    const named = namedFor(subject, free())
    const inLanguage = (language: Language | undefined): Column[] =>
      named.filter((column) => languageOf(column) === language)
    choose(subject, [...inLanguage('en'), ...inLanguage(undefined), ...inLanguage('other')], 'name')
    choose(`${subject}Ko`, inLanguage('ko'), 'name')
  }
  const fullest = Math.max(...columns.map(({ filledCount }) => filledCount))
  for (const [subject, shape] of [
    ['text', /^.{12,}[.。)）]$/s],
    ['name', /^(?!.*\/)(?=.*\p{L}{2}).{2,48}$/u],
  ] as const) {
    const isLikely = (column: Column): boolean =>
      column.filledCount * 2 >= fullest &&
      !column.name.includes('.') &&
      !remarkNames.has(meaningOf(column.name).key) &&
      new Set(column.samples).size * 3 >= column.samples.length &&
      shareOf(column, (text) => shape.test(text) && !readPrinting(text)) >= 0.8
    if (!choices.has(`${subject}Ko`)) choose(subject, free().filter(isLikely).slice(0, 1), 'values')
  }
  return choices
}
