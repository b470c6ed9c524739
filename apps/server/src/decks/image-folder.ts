import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, relative, sep } from 'node:path'
import { type Printing, readPrinting } from '@playuniare/core/decks'
import { messageOf, OperatorError } from '../operator-error'

/** How long a card may be called missing before the folder is read again. */
export const RESCAN_AFTER_MS = 30_000
const imageName = /\.(?:png|jpe?g|webp)$/i
// Hidden folders, and a NAS's thumbnails and recycle bin.
const systemName = /^[.@#]/

interface Image extends Printing {
  path: string
}

export interface FoundImage {
  /** Within the folder. */
  path: string
  /** False when other art or another set's print stands in. */
  isExact: boolean
}

/** Links count only if they lead to a file inside the folder. */
async function isLinkedFile(root: string, path: string): Promise<boolean> {
  const target = await realpath(path).catch(() => '')
  return target.startsWith(root + sep) && (await stat(target)).isFile()
}

async function listImages(root: string, folder = root): Promise<string[]> {
  const found: string[][] = []
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (systemName.test(entry.name)) continue
    // One folder that may not be read must not hide the others.
    if (entry.isDirectory()) found.push(await listImages(root, path).catch(() => []))
    else if (imageName.test(path) && (entry.isFile() || (await isLinkedFile(root, path)))) {
      found.push([relative(root, path)])
    }
  }
  return found.flat()
}

/** `UA01BT/CGH-1-001.png` takes its set from its folder. */
function imageAt(path: string): Image | undefined {
  const name = basename(path)
  const printing = readPrinting(`${basename(dirname(path))}/${name}`) ?? readPrinting(name)
  return printing && { ...printing, path }
}

/** An index of the operator's card images. It only ever reads the folder. */
export class ImageFolder {
  readonly root: string
  #byBaseNumber = new Map<string, Image[]>()
  #byPath = new Map<string, string>()
  #scannedAt = 0
  #rescan: Promise<void> | undefined

  private constructor(root: string) {
    this.root = root
  }

  static async open(directory: string): Promise<ImageFolder> {
    try {
      const folder = new ImageFolder(await realpath(directory))
      await folder.#scan()
      return folder
    } catch (error) {
      throw new OperatorError(`PLAYUNIARE_CARD_ASSETS_DIR: ${messageOf(error)}`)
    }
  }

  /** The best image for a name. Short of an exact one it looks again, so new images need no restart. */
  async find(name: string): Promise<FoundImage | undefined> {
    if (!this.#lookUp(name)?.isExact && Date.now() - this.#scannedAt >= RESCAN_AFTER_MS) {
      // While a network share is away, the last index is the best there is.
      this.#rescan ??= this.#scan()
        .catch(() => undefined)
        .finally(() => (this.#rescan = undefined))
    }
    if (!this.#lookUp(name)) await this.#rescan
    return this.#lookUp(name)
  }

  async #scan(): Promise<void> {
    this.#scannedAt = Date.now()
    const paths = (await listImages(this.root)).sort()
    this.#byPath = new Map(paths.map((path) => [path.replaceAll(sep, '/').toLowerCase(), path]))
    this.#byBaseNumber = new Map()
    for (const image of paths.map(imageAt)) {
      if (image) this.#byBaseNumber.set(image.baseNumber, [...(this.#byBaseNumber.get(image.baseNumber) ?? []), image])
    }
  }

  #lookUp(name: string): FoundImage | undefined {
    const path = this.#byPath.get(name.toLowerCase())
    if (path) return { path, isExact: true }
    const wanted = readPrinting(name)
    if (!wanted) return undefined
    // The right set matters most, since another set's print may be in another language.
    const distance = ({ set, art }: Image): number =>
      (set === wanted.set ? 0 : 3) + (art === wanted.art ? 0 : art === 0 ? 1 : 2)
    const [best] = this.#byBaseNumber.get(wanted.baseNumber)?.toSorted((a, b) => distance(a) - distance(b)) ?? []
    return best && { path: best.path, isExact: distance(best) === 0 }
  }
}
