#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { serverGames } from '../games'
import { messageOf } from '../platform/operator-error'
import { version } from '../platform/version'

const program = new Command('playuniare')
  .description('Serves Play Uniare: the web app, its API and its sockets, on one port.')
  .version(version)
  .addHelpText('after', '\nSettings are PLAYUNIARE_* environment variables, or lines of a .env file in this folder.')
  .helpCommand(true)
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

const simulate = program.command('simulate').description('Plays games between bots, and reports on them.')
for (const game of Object.values(serverGames)) game.addCommands?.({ program, simulate })

// Lets the program itself name an unknown command. It is set last, or every command would inherit it.
program.allowExcessArguments()

try {
  await program.parseAsync()
} catch (error) {
  program.error(`error: ${messageOf(error)}`)
}
