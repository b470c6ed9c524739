import type { CardInfo, Translated } from '../card-info'
import { cardNumberOf, fullest, type Printing, readPrinting } from '../card-number'
import { clip } from '../deck-name'
import type { Choices, Fact, WordedSubject } from './choose-columns'
import type { CatalogRecord, ReportProblem } from './records'
import * as values from './values'

export interface ReadCard {
  line: number
  printing: Printing
  card: CardInfo
  /** The facts that its row gave. */
  facts: Set<Fact>
}

function inBoth(en: string | undefined, ko: string | undefined): Translated | undefined {
  const either = en ?? ko
  return either === undefined ? undefined : { en: either, ko: ko ?? either }
}

/** Reads what it can of a record. A value that it cannot read is reported and left out. */
export function readCard({ line, fields }: CatalogRecord, choices: Choices, report: ReportProblem): ReadCard[] {
  const facts = new Set<Fact>(['cardNumber'])
  const textsOf = (fact: Fact): string[] => choices.get(fact)?.columns.flatMap((name) => fields.get(name) ?? []) ?? []

  function read<Value>(fact: Fact, parse: (text: string) => Value | undefined): Value | undefined {
    const texts = textsOf(fact)
    const value = texts.map(parse).find((parsed) => parsed !== undefined)
    if (value !== undefined) facts.add(fact)
    else if (texts[0] !== undefined) report({ line, message: `Cannot read "${clip(texts[0], 60)}" as ${fact}` })
    return value
  }
  const translated = (subject: WordedSubject, parse = values.readWords): Translated | undefined =>
    inBoth(read(subject, parse), read(`${subject}Ko`, parse))

  const numbers = textsOf('cardNumber')
  const printing = fullest(numbers.map(readPrinting))
  if (!printing) {
    report({ line, message: `Cannot read "${clip(numbers[0] ?? [...fields.values()][0] ?? '', 60)}" as a card number` })
    return []
  }
  const cardNumber = cardNumberOf(printing)
  const [traits = [], koreanTraits = []] = [read('traits', values.splitTraits), read('traitsKo', values.splitTraits)]
  const allTraits = (traits.length > koreanTraits.length ? traits : koreanTraits).flatMap(
    (_, index) => inBoth(traits[index], koreanTraits[index]) ?? [],
  )
  const colors = new Set(values.colorsIn(textsOf('color')[0] ?? ''))
  if (colors.size > 1) report({ line, message: `Only the first colour of ${[...colors].join(', ')} is kept` })
  // Shops add the number to a name that several cards have.
  const withoutNumber = (name: string): string => name.replace(` - ${printing.baseNumber}`, '')
  const card: CardInfo = {
    cardNumber,
    name: translated('name', withoutNumber) ?? { en: cardNumber, ko: cardNumber },
    kind: read('kind', values.readKind),
    color: read('color', values.readColor),
    energyCost: read('energyCost', values.readEnergyCost),
    apCost: read('apCost', values.readNumber),
    generatedEnergy: read('generatedEnergy', values.readGeneratedEnergy),
    bp: read('bp', values.readNumber),
    trigger: read('trigger', values.readTrigger),
    raid: translated('raid'),
    text: translated('text'),
    traits: allTraits.length > 0 ? allTraits : undefined,
    rarity: read('rarity', values.readWords),
  }
  return [{ line, printing, card, facts }]
}
