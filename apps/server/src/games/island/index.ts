import { wholeNumber } from '../command-line'
import type { ServerGame } from '../server-game'

export const island: ServerGame = {
  title: { en: 'The island', ko: '섬 개척' },
  addCommands({ program, simulate }) {
    program
      .command('island')
      .description('Tools for the island game.')
      .command('inspect')
      .description('For each position of a JSON Lines file, prints one line of its facts.')
      .argument('<file>', 'the file, or - for standard input')
      .action(async (file: string) => (await import('./commands')).inspectPositions(file))

    simulate
      .command('island')
      .description('Plays island games. The bots move one seat on after each.')
      .option('--games <count>', 'how many', wholeNumber(1, 10_000_000), 100)
      .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0, 2 ** 32 - 1), 1)
      .option('--bots <list>', '2 to 6 of random, easy, normal, hard and expert', 'hard,normal,easy,random')
      .option('--json', 'print one line of JSON')
      .action(async (options) => (await import('./commands')).simulateIsland(options))
  },
}
