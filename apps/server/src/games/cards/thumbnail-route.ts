import { createHash } from 'node:crypto'
import type { Stats } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Request } from 'express'
import pLimit from 'p-limit'
import { HttpError, refuseUnknownAddress } from '../../http/errors'
import type { Routes } from '../../http/routes'
import { messageOf } from '../../platform/operator-error'
import type { ImageFolder } from './image-folder'
import { makeThumbnail, MAX_PICTURE_PIXELS, THUMBNAIL_RECIPE } from './thumbnail'
import type { ThumbnailCache } from './thumbnail-cache'

/** Node has four threads for such work, and files and passwords need them too. */
const THUMBNAILS_AT_ONCE = 2
const MAX_PICTURE_BYTES = 32 * 1024 ** 2
// After a day a browser still shows its copy at once, and asks meanwhile whether the picture was replaced.
const EXACT_CACHING = 'max-age=86400, stale-while-revalidate=604800'
// The real picture may soon replace a stand-in.
const STAND_IN_CACHING = 'max-age=3600'

/** A replaced picture has another key. A key does not tell its card. */
function keyOf(path: string, { size, mtimeMs, ctimeMs }: Stats): string {
  return createHash('sha256').update([THUMBNAIL_RECIPE, path, size, mtimeMs, ctimeMs].join()).digest('hex').slice(0, 32)
}

function refusePicture(): never {
  const limits = `${MAX_PICTURE_PIXELS / 1e6} megapixels or ${MAX_PICTURE_BYTES / 1024 ** 2} MB`
  throw new HttpError(422, 'unusable-picture', `This picture is damaged, or larger than ${limits}`)
}

/** Small copies of the folder's pictures, each made when it is first asked for. */
export function addThumbnailRoute(routes: Routes, images: ImageFolder, cache: ThumbnailCache, audience: string): void {
  const inTurn = pLimit(THUMBNAILS_AT_ONCE)
  /** So that a bad picture is decoded once, not at every request. */
  const unusableKeys = new Set<string>()

  function refuseUnreadable(path: string, error: unknown): never {
    images.reportBadImage(path, error)
    return refuseUnknownAddress()
  }

  async function make(path: string, key: string): Promise<Buffer> {
    if (unusableKeys.has(key)) refusePicture()
    const picture = await readFile(join(images.root, path)).catch((error: unknown) => refuseUnreadable(path, error))
    const thumbnail = await makeThumbnail(picture).catch((error: unknown) => {
      unusableKeys.add(key)
      images.reportBadImage(path, `It is damaged or huge: ${messageOf(error)}`)
      return refusePicture()
    })
    await cache.write(`${key}.webp`, thumbnail)
    return thumbnail
  }

  /** Undefined if the browser has left by its turn, as one that scrolls fast does. */
  async function thumbnailFor(request: Request, path: string, key: string): Promise<Buffer | undefined> {
    const readCached = (): Promise<Buffer | undefined> => cache.read(`${key}.webp`)
    // A request ahead in the queue may have made the same one.
    const work = async (): Promise<Buffer | undefined> =>
      request.socket.destroyed ? undefined : ((await readCached()) ?? make(path, key))
    return (await readCached()) ?? inTurn(work)
  }

  routes.forPictures.get('/api/thumbnails/*name', async (request, response) => {
    const { path, isExact } = (await images.find([request.params.name].flat().join('/'))) ?? refuseUnknownAddress()
    const file = await stat(join(images.root, path)).catch((error: unknown) => refuseUnreadable(path, error))
    if (file.size > MAX_PICTURE_BYTES) {
      images.reportBadImage(path, 'Its file is huge')
      refusePicture()
    }
    const key = keyOf(path, file)
    const thumbnail = await thumbnailFor(request, path, key)
    response.set({ ETag: `"${key}"`, 'Cache-Control': `${audience}, ${isExact ? EXACT_CACHING : STAND_IN_CACHING}` })
    response.type('webp').send(thumbnail)
  })
}
