import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { cardsGame } from '@playuniare/core/cards'
import * as client from '@playuniare/library/client'
import * as core from '@playuniare/library/core'
import { expect, it } from 'vitest'
import type { z } from 'zod'
import { roomEventSchema } from '../../../packages/core/src/engine/room-events'
import { example, readPage } from './testing/docs-example'
import { startTestServer } from './testing/test-server'

it('runs the example of docs/protocol.md', async () => {
  const { url } = await startTestServer()
  const source = example.source.replace('playuniare/client', '@playuniare/library/client')
  const nodeArguments = ['--import=tsx', '--input-type=module', '--eval', source, 'example.mjs', url]
  const { stdout } = await promisify(execFile)(process.execPath, nodeArguments, {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
  })
  expect(stdout).toBe(example.output)
})

it('documents every export, card command, signal and event', () => {
  const { command, event, signal } = cardsGame.schemas
  const typesOf = (schema: unknown) =>
    (schema as z.ZodUnion<z.ZodObject<{ type: z.ZodLiteral<string> }>[]>).options.map(({ shape }) => shape.type.value)
  const missingFrom = (page: string, names: string[]) => names.filter((name) => !readPage(page).includes(`\`${name}\``))
  expect(
    missingFrom('protocol.md', [...Object.keys(client), ...Object.keys(core), ...typesOf(roomEventSchema)]),
  ).toEqual([])
  expect(missingFrom('card-protocol.md', [command, event, signal].flatMap(typesOf))).toEqual([])
})
