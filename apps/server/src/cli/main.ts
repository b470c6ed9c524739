#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { messageOf } from '../operator-error'
import { version } from '../version'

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

try {
  if (existsSync('.env')) process.loadEnvFile()
  await program.parseAsync()
} catch (error) {
  program.error(`error: ${messageOf(error)}`)
}
