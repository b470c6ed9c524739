import { opendir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, relative, sep } from 'node:path'
import { type Printing, readPrinting } from '@playuniare/core/decks'

const imageName = /\.(?:png|jpe?g|webp)$/i
// Hidden folders, and a NAS's thumbnails and recycle bin.
const systemName = /^[.@#]/
// As in `UA01BT` and `UAPR`. A folder called `cards`, or after a title, is no set.
const setName = /^[a-z]{2,3}(?:\d{2}[a-z]{1,3}|p[rb])$/i
/** The server does other work after each batch of names, so no folder is too large. */
const NAMES_AT_ONCE = 256
/** Some file systems keep times this roughly, so a later change may leave the same time. */
const TIME_STEP_MS = 2000

export interface Image extends Printing {
  path: string
}

/** What one reading of the image folder found. Paths of images are within `root`. */
export interface ImageScan {
  root: string
  startedAt: number
  byBaseNumber: Map<string, Image[]>
  /** By the path in lower case, with forward slashes. */
  byPath: Map<string, string>
  /** When each folder last changed. Undefined where that would not show the next change. */
  changeTimes: Map<string, number | undefined>
  /** Pictures whose names hold no card number, and files of other kinds. */
  skipped: { path: string; cause: 'no-card-number' | 'not-a-picture' }[]
  /** Why subfolders were left out. */
  failures: unknown[]
}

/** Links count only if they lead to a file inside the folder. */
async function isLinkedFile(root: string, path: string): Promise<boolean> {
  const target = await realpath(path).catch(() => '')
  return target.startsWith(root + sep) && (await stat(target)).isFile()
}

function addImage({ byPath, byBaseNumber, skipped }: ImageScan, path: string): void {
  byPath.set(path.replaceAll(sep, '/').toLowerCase(), path)
  const name = basename(path)
  // `UA01BT/CGH-1-001.png` takes its set from its folder.
  const folder = basename(dirname(path))
  const printing = (setName.test(folder) ? readPrinting(`${folder}/${name}`) : undefined) ?? readPrinting(name)
  if (!printing) return void skipped.push({ path, cause: 'no-card-number' })
  const images = byBaseNumber.get(printing.baseNumber) ?? []
  images.push({ ...printing, path })
  byBaseNumber.set(printing.baseNumber, images)
}

async function readFolder(scan: ImageScan, folder: string): Promise<void> {
  scan.changeTimes.set(folder, undefined)
  const { ctimeMs } = await stat(folder)
  for await (const entry of await opendir(folder, { bufferSize: NAMES_AT_ONCE })) {
    const path = join(folder, entry.name)
    if (systemName.test(entry.name)) continue
    // One folder that may not be read must not hide the others.
    if (entry.isDirectory()) await readFolder(scan, path).catch((error: unknown) => scan.failures.push(error))
    else if (imageName.test(path) && (entry.isFile() || (await isLinkedFile(scan.root, path)))) {
      addImage(scan, relative(scan.root, path))
    } else scan.skipped.push({ path: relative(scan.root, path), cause: 'not-a-picture' })
  }
  if (ctimeMs < scan.startedAt - TIME_STEP_MS) scan.changeTimes.set(folder, ctimeMs)
}

/** It rejects if the folder itself cannot be read. */
export async function scanImages(directory: string): Promise<ImageScan> {
  const scan: ImageScan = {
    root: await realpath(directory),
    startedAt: Date.now(),
    byBaseNumber: new Map(),
    byPath: new Map(),
    changeTimes: new Map(),
    skipped: [],
    failures: [],
  }
  await readFolder(scan, scan.root)
  return scan
}

/** Whether a new scan might find something else. It asks each folder for its time, and reads no names. */
export async function mayHaveChanged({ changeTimes }: ImageScan): Promise<boolean> {
  for (const [folder, changedAt] of changeTimes) {
    const now = await stat(folder).catch(() => undefined)
    if (!now || now.ctimeMs !== changedAt) return true
  }
  return false
}
