#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { messageOf } from '../platform/operator-error'
import { version } from '../platform/version'
import { wholeNumber } from './arguments'
import { readEnvFile } from '../platform/env-file'

const program = new Command('playuniare')
  .description('Serves Play Uniare: the web app, its API and its sockets, on one port.')
  .version(version)
  .addHelpText('after', '\nSettings are PLAYUNIARE_* environment variables, or lines of a .env file in this folder.')
  .helpCommand(true)
  .allowExcessArguments()
  .action(async () => {
    if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`)
    // Loaded only now, so that the other commands start quickly.
    const { serve } = await import('./serve')
    await serve(fileURLToPath(new URL('web', import.meta.url)))
  })

program
  .command('backup')
  .description('Copies the SQLite store to a new file. The server may be running.')
  .argument('<file>', 'the file to write')
  .action(async (file: string) => (await import('./store-commands')).backUp(file))

program
  .command('restore')
  .description('Replaces the SQLite store with a backup, and keeps the old one. The server must be stopped.')
  .argument('<file>', 'a backup')
  .action(async (file: string) => (await import('./store-commands')).restore(file))

program
  .command('copy-to-postgres')
  .description(
    'Copies the SQLite store into the empty database at PLAYUNIARE_DATABASE_URL. The server must be stopped.',
  )
  .action(async () => (await import('./store-commands')).copyToPostgres())

// Commands inherit the leniency that lets the program itself name an unknown one.
for (const command of program.commands) command.allowExcessArguments(false)

program
  .command('deck')
  .description('Reads a deck list, link, JSON or CSV file and prints its cards and problems.')
  .argument('<file>', 'the file, or - for standard input')
  .option('--json', 'print what POST /api/decks would answer')
  .allowExcessArguments(false)
  .action(async (file: string, { json = false }: { json?: boolean }) => {
    const { printDeck } = await import('../games/cards/print-deck')
    process.exitCode = await printDeck(file, json)
  })

program
  .command('island')
  .description('Tools for the island game.')
  .command('inspect')
  .description('For each position of a JSON Lines file, prints one line of its facts.')
  .argument('<file>', 'the file, or - for standard input')
  .allowExcessArguments(false)
  .action(async (file: string) => (await import('../games/island/commands')).inspectPositions(file))

const simulate = program.command('simulate').description('Plays games between bots, and reports on them.')

simulate
  .command('island')
  .description('Plays island games. The bots move one seat on after each.')
  .option('--games <count>', 'how many', wholeNumber(1, 10_000_000), 100)
  .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--bots <list>', '2 to 4 of random, easy, normal and hard', 'hard,normal,easy,random')
  .option('--json', 'print one line of JSON')
  .allowExcessArguments(false)
  .action(async (options) => (await import('../games/island/commands')).simulateIsland(options))

simulate
  .command('dungeon')
  .description('Plays whole dungeon runs with no unlocks, and reports wins, deaths, cards and relics.')
  .option('--runs <count>', 'how many', wholeNumber(1, 1_000_000), 300)
  .option('--seed <number>', 'the same seed gives the same runs', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--class <id>', 'warrior, rogue or mage (default: all in turn)')
  .option(
    '--ascension <level>',
    '0 to 10, or all for each in turn',
    (text) => (text === 'all' ? text : wholeNumber(0, 10)(text)),
    0,
  )
  .option('--players <count>', 'the size of the party', wholeNumber(1, 4), 1)
  .option('--short', 'play runs of three acts')
  .option('--random', 'play random legal moves instead of the bot’s')
  .option('--check', 'check the invariants after every move')
  .option('--json', 'print one line of JSON')
  .allowExcessArguments(false)
  .action(async (options) => (await import('../games/dungeon/simulate')).simulateDungeon(options))

try {
  for (const [name, value] of Object.entries(readEnvFile('.env'))) process.env[name] ??= value
  await program.parseAsync()
} catch (error) {
  program.error(`error: ${messageOf(error)}`)
}
