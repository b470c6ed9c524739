import {
  BOT_LEVELS,
  type BotLevel,
  inspectPosition,
  isBotLevel,
  MAX_SEATS,
  playSeries,
  positionSchema,
} from '@playuniare/core/island'
import { describeIssue } from '@playuniare/core/protocol'
import { messageOf, OperatorError } from '../../platform/operator-error'
import { withProgress } from '../command-line'
import { readInput } from '../read-input'

const MAX_FILE_MEGABYTES = 200

function factsOf(line: string, lineNumber: number): string {
  try {
    const position = positionSchema.safeParse(JSON.parse(line.trim()))
    if (!position.success) throw new Error(describeIssue(position.error))
    return JSON.stringify(inspectPosition(position.data))
  } catch (error) {
    throw new OperatorError(`Line ${lineNumber}: ${error instanceof SyntaxError ? 'it is not JSON' : messageOf(error)}`)
  }
}

/** Prints a line for each position. It stops at a bad one, so that output and input never fall out of step. */
export async function inspectPositions(file: string): Promise<void> {
  const input = await readInput(file, MAX_FILE_MEGABYTES * 1024 ** 2)
  if (input === undefined) throw new OperatorError(`Cannot read ${file}: it is over ${MAX_FILE_MEGABYTES} MB`)
  const lines = input
    .split(/\r\n|\n|\r/)
    .map((text, index) => ({ text, lineNumber: index + 1 }))
    .filter(({ text }) => text.trim() !== '')
  if (lines.length === 0) throw new OperatorError(`${file} holds no position`)
  for (const { text, lineNumber } of lines) console.log(factsOf(text, lineNumber))
}

function readBots(list: string): BotLevel[] {
  const names = list.split(',').map((name) => name.trim().toLowerCase())
  const unknown = names.find((name) => !isBotLevel(name))
  if (unknown !== undefined)
    throw new OperatorError(`There is no bot "${unknown}"; choose from ${BOT_LEVELS.join(', ')}`)
  if (names.length < 2 || names.length > MAX_SEATS) throw new OperatorError(`--bots takes 2 to ${MAX_SEATS} bots`)
  return names.filter(isBotLevel)
}

interface Flags {
  games: number
  seed: number
  bots: string
  json?: boolean
}

export function simulateIsland({ games, seed, bots: list, json }: Flags): void {
  const bots = readBots(list)
  const { result, seconds } = withProgress(games, (report) => playSeries(bots, games, seed, report))
  const rounded = (value: number): number => Math.round(value * 10) / 10
  const tally = {
    ...result,
    meanTurns: rounded(result.meanTurns),
    meanTrades: rounded(result.meanTrades),
    gamesPerSecond: rounded(games / seconds),
  }
  if (json) return console.log(JSON.stringify(tally))
  console.log(
    `${tally.finished} of ${games} games finished, in ${tally.meanTurns} turns and with ${tally.meanTrades} trades on average (${tally.gamesPerSecond} a second)`,
  )
  tally.wins.forEach((wins, place) =>
    console.log(
      `${bots[place]?.padEnd(8)}${String(wins).padStart(7)} wins ${((100 * wins) / games).toFixed(1).padStart(6)}%`,
    ),
  )
}
