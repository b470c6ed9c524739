import { wholeNumber } from '../command-line'
import type { ServerGame } from '../server-game'

export const dungeon: ServerGame = {
  title: { en: 'The dungeon', ko: '던전' },
  serve: async (routes, services) => (await import('./profile')).serveProfiles(routes, services),
  addCommands({ simulate }) {
    simulate
      .command('dungeon')
      .description('Plays whole dungeon runs, and reports wins, deaths, cards and relics.')
      .option('--runs <count>', 'how many', wholeNumber(1, 1_000_000), 300)
      .option('--seed <number>', 'the same seed gives the same runs', wholeNumber(0, 2 ** 32 - 1), 1)
      .option('--class <id>', 'warrior, rogue, mage or archer (default: all in turn)')
      .option(
        '--ascension <level>',
        '0 to 10, or all for each in turn',
        (text) => (text === 'all' ? text : wholeNumber(0, 10)(text)),
        0,
      )
      .option('--players <count>', 'the size of the party', wholeNumber(1, 4), 1)
      .option('--short', 'play runs of three acts')
      .option('--unlocked', 'find the cards, relics and starts that souls buy')
      .option('--random', 'play random legal moves instead of the bot’s')
      .option('--check', 'check the invariants after every move')
      .option('--json', 'print one line of JSON')
      .action(async (options) => (await import('./simulate')).simulateDungeon(options))
  },
}
