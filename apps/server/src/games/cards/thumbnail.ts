import sharp from 'sharp'

/** Forty of these, a library's first screen on a laptop, stay within 600 KB. */
export const MAX_THUMBNAIL_BYTES = 14 * 1024
/** A card scanned at 1200 dpi has half as many. */
export const MAX_PICTURE_PIXELS = 25_000_000
const SIZE = { width: 240, height: 336 }
const TIMEOUT_SECONDS = 20

/** Tried in order until one fits. Pure noise fits the last. */
const ATTEMPTS = [
  { scale: 1, quality: 65 },
  { scale: 1, quality: 40 },
  { scale: 0.85, quality: 35 },
  { scale: 0.75, quality: 30 },
  { scale: 0.6, quality: 30 },
  { scale: 0.4, quality: 20 },
]

/** It is part of each thumbnail's key, so that a change here makes them all again. */
export const THUMBNAIL_RECIPE = JSON.stringify([MAX_THUMBNAIL_BYTES, SIZE, ATTEMPTS])

// Each picture is read once, and one thread each leaves the processor to the games.
sharp.cache(false)
sharp.concurrency(1)

/** A small WebP of a picture, made off the event loop. It rejects if the picture is damaged or huge. */
export async function makeThumbnail(picture: Buffer): Promise<Buffer> {
  // The default would also refuse the harmless flaws that browsers pass over.
  const { data, info } = await sharp(picture, { limitInputPixels: MAX_PICTURE_PIXELS, failOn: 'error' })
    .timeout({ seconds: TIMEOUT_SECONDS })
    .autoOrient()
    .resize({ ...SIZE, fit: 'inside', withoutEnlargement: true })
    .flatten()
    .raw()
    .toBuffer({ resolveWithObject: true })
  for (const { scale, quality } of ATTEMPTS) {
    const thumbnail = await sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } })
      .resize({ width: Math.ceil(info.width * scale) })
      .webp({ quality })
      .toBuffer()
    if (thumbnail.length <= MAX_THUMBNAIL_BYTES) return thumbnail
  }
  throw new Error('No thumbnail of it is small enough')
}
