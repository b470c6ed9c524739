import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import { codeOf, messageOf } from '../../platform/operator-error'

/** Room for 18,000 thumbnails of the largest size. */
const MAX_CACHE_BYTES = 256 * 1024 ** 2
/** What even the smallest file takes on a disk. */
const BLOCK_BYTES = 4096

/** A folder of thumbnails that drops the least recently used. It never rejects: what it cannot keep is made again. */
export class ThumbnailCache {
  readonly #directory: string
  readonly #warn: (message: string) => void
  /** The files' sizes by name. */
  readonly #sizes: LRUCache<string, number>
  #hasWarned = false

  constructor(directory: string, warn: (message: string) => void, maxSize = MAX_CACHE_BYTES) {
    this.#directory = directory
    this.#warn = warn
    this.#sizes = new LRUCache({
      maxSize,
      sizeCalculation: (size) => Math.max(size, BLOCK_BYTES),
      noDisposeOnSet: true,
      dispose: (_size, name) => void this.#remove(name),
    })
    // Neither the start nor a read waits for this.
    void this.#listFiles()
  }

  async read(name: string): Promise<Buffer | undefined> {
    const bytes = await readFile(join(this.#directory, name)).catch(() => undefined)
    // A power cut can leave a new file empty.
    if (!bytes?.length) return undefined
    this.#sizes.set(name, bytes.length)
    return bytes
  }

  async write(name: string, bytes: Buffer): Promise<void> {
    // No reader, on this node or another that shares the folder, may see half a file.
    const draft = `${randomUUID()}.part`
    try {
      await mkdir(this.#directory, { recursive: true, mode: 0o700 })
      await writeFile(join(this.#directory, draft), bytes)
      await rename(join(this.#directory, draft), join(this.#directory, name))
      this.#sizes.set(name, bytes.length)
    } catch (error) {
      await this.#remove(draft)
      if (this.#hasWarned) return
      this.#hasWarned = true
      const cause = codeOf(error) ?? messageOf(error)
      this.#warn(`PLAYUNIARE_DATA_DIR: Cannot write to ${this.#directory} (${cause}). Thumbnails are made each time`)
    }
  }

  /** Counts what earlier runs left, the oldest first. */
  async #listFiles(): Promise<void> {
    const files = []
    for (const name of await readdir(this.#directory).catch(() => [])) {
      const file = await stat(join(this.#directory, name)).catch(() => undefined)
      if (file) files.push({ name, size: file.size, madeAt: file.mtimeMs })
    }
    for (const { name, size } of files.sort((one, other) => one.madeAt - other.madeAt)) this.#sizes.set(name, size)
  }

  #remove(name: string): Promise<void> {
    return rm(join(this.#directory, name)).catch(() => undefined)
  }
}
