import { fileURLToPath } from 'node:url'
import type * as Rules from '@playuniare/core/dungeon'
import type * as Simulator from '@playuniare/core/dungeon-simulator'
import { runnerImport } from 'vite'

/** Through Vite, since Node alone refuses the content's JSON imports. */
async function load<Module>(path: string) {
  const url = new URL(`../../../../packages/core/src/dungeon/${path}`, import.meta.url)
  return (await runnerImport<Module>(fileURLToPath(url))).module
}

export async function loadDungeonRules() {
  return { ...(await load<typeof Rules>('index.ts')), ...(await load<typeof Simulator>('simulator/index.ts')) }
}
