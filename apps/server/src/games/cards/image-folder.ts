import { basename } from 'node:path'
import { readPrinting } from '@playuniare/core/decks'
import { messageOf } from '../../platform/operator-error'
import { type Image, type ImageScan, mayHaveChanged, scanImages } from './image-scan'

/** How long a card may be called missing before the folder is looked at again. */
export const RESCAN_AFTER_MS = 30_000
/** Some network shares never change a folder's time, so a scan this old is not trusted. */
export const MAX_SCAN_AGE_MS = 60 * 60_000
const MAX_WARNINGS = 20

export interface FoundImage {
  /** Within the folder. */
  path: string
  /** False when other art or another set's print stands in. */
  isExact: boolean
}

/** What the folder holds, and what of it is not used. */
export interface ImageReport {
  pictureCount: number
  /** Other art and reprints count as their card. */
  cardCount: number
  skipped: ImageScan['skipped']
  /** Why the folder, or a subfolder, could not be read. */
  failures: string[]
  /** Pictures that were asked for since the start, and could not be read or shown. */
  badImages: { path: string; cause: string }[]
}

/** An index of the operator's card images. It only ever reads the folder, and what it cannot read counts as missing. */
export class ImageFolder {
  readonly #directory: string
  readonly #warn: (message: string) => void
  readonly #warnedOf = new Set<string>()
  readonly #badImages = new Map<string, string>()
  #scan: ImageScan | undefined
  #failures: string[] = []
  #checkedAt = 0
  #checking: Promise<void> | undefined

  private constructor(directory: string, warn: (message: string) => void) {
    this.#directory = directory
    this.#warn = warn
  }

  static async open(directory: string, warn: (message: string) => void): Promise<ImageFolder> {
    const folder = new ImageFolder(directory, warn)
    await folder.#check()
    return folder
  }

  get root(): string {
    return this.#scan?.root ?? this.#directory
  }

  /** The best image for a name. Short of an exact one it looks again, so new images need no restart. */
  async find(name: string): Promise<FoundImage | undefined> {
    const found = this.#lookUp(name)
    if (!found?.isExact) this.#checkIfDue()
    if (found || !this.#checking) return found
    await this.#checking
    return this.#lookUp(name)
  }

  /** All that the folder holds, new images included. Undefined until it could be read. */
  async currentScan(): Promise<ImageScan | undefined> {
    this.#checkIfDue()
    await this.#checking
    return this.#scan
  }

  async report(): Promise<ImageReport> {
    const scan = await this.currentScan()
    return {
      pictureCount: [...(scan?.byBaseNumber.values() ?? [])].reduce((count, images) => count + images.length, 0),
      cardCount: scan?.byBaseNumber.size ?? 0,
      skipped: scan?.skipped ?? [],
      failures: this.#failures,
      badImages: [...this.#badImages].map(([path, cause]) => ({ path, cause })),
    }
  }

  /** The log gets the cause without the picture's name: that it was asked for tells what is in a player's deck. */
  reportBadImage(path: string, error: unknown): void {
    const cause = messageOf(error)
    this.#badImages.set(path, cause)
    this.#warnOnce(`A picture cannot be used (${cause.replaceAll(basename(path), '…')}), so its card has a drawn face`)
  }

  #reportFailures(errors: unknown[]): void {
    this.#failures = errors.map(messageOf)
    for (const cause of this.#failures) {
      this.#warnOnce(`${cause}. Cards have drawn faces until the server's user can read it`)
    }
  }

  #warnOnce(message: string): void {
    if (this.#warnedOf.has(message) || this.#warnedOf.size >= MAX_WARNINGS) return
    this.#warnedOf.add(message)
    this.#warn(`PLAYUNIARE_CARD_ASSETS_DIR: ${message}`)
  }

  #checkIfDue(): void {
    // A clock that was set back must not put the next look off.
    if (Math.abs(Date.now() - this.#checkedAt) < RESCAN_AFTER_MS) return
    this.#checking ??= this.#check().finally(() => (this.#checking = undefined))
  }

  async #check(): Promise<void> {
    const last = this.#scan
    try {
      if (last && Date.now() - last.startedAt < MAX_SCAN_AGE_MS && !(await mayHaveChanged(last))) return
      this.#scan = await scanImages(this.#directory)
      this.#reportFailures(this.#scan.failures)
    } catch (error) {
      // While a network share is away, the last index is the best there is.
      this.#reportFailures([error])
    } finally {
      this.#checkedAt = Date.now()
    }
  }

  #lookUp(name: string): FoundImage | undefined {
    const path = this.#scan?.byPath.get(name.toLowerCase())
    if (path) return { path, isExact: true }
    const wanted = readPrinting(name)
    if (!wanted) return undefined
    // The right set matters most, since another set's print may be in another language.
    const distance = ({ set, art }: Image): number =>
      (set === wanted.set ? 0 : 3) + (art === wanted.art ? 0 : art === 0 ? 1 : 2)
    const images = this.#scan?.byBaseNumber.get(wanted.baseNumber) ?? []
    const [best] = images.toSorted((a, b) => distance(a) - distance(b) || (a.path < b.path ? -1 : 1))
    return best && { path: best.path, isExact: distance(best) === 0 }
  }
}
