import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { temporaryFolder } from './test-server'

/** Each file holds its own path, so that an answer says which one was served. */
export function folderWith(...paths: string[]) {
  const folder = temporaryFolder()
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), path)
  }
  return folder
}

export function fileWith(content: string | Buffer) {
  const file = join(temporaryFolder(), 'cards.csv')
  writeFileSync(file, content)
  return file
}

export function useFakeDate() {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** Root may read anything, so a test of permissions goes on as nobody. */
export function actAsPlainUser() {
  if (process.geteuid!() !== 0) return
  process.seteuid!(65534)
  onTestFinished(() => process.seteuid!(0))
}
