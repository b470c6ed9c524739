import { linkSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { kilobytes } from './measuring'

export const DISTINCT_PICTURES = 36
/** The last round of strokes overshoots this, to about 200 KB. */
const PICTURE_BYTES = 190_000

/** Paints ever smaller strokes until the file is as large as a real card's. It runs in the page. */
function paintPicture(bytes: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 838 })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  for (let round = 1; ; round++) {
    for (let stroke = 0; stroke < 40 * round; stroke++) {
      const size = 2 + 300 / round ** 2
      pen.fillStyle = `hsl(${Math.random() * 360} 60% ${20 + Math.random() * 60}%)`
      pen.fillRect(Math.random() * 600, Math.random() * 838, size * Math.random() * 2, size * Math.random() * 2)
    }
    const picture = canvas.toDataURL('image/jpeg', 0.92).split(',')[1]
    if (picture.length * 0.75 >= bytes) return picture
  }
}

/** The pictures are hard links to a few dozen files. The server cannot tell, and makes each its own thumbnail. */
export async function writePictures(page: Page, folder: string, cardNumbers: string[]) {
  mkdirSync(folder, { recursive: true })
  const paths = cardNumbers.map((cardNumber) => join(folder, `${cardNumber.replace('/', '_')}.jpg`))
  const sizes = []
  for (const [index, path] of paths.entries()) {
    if (index >= DISTINCT_PICTURES) linkSync(paths[index % DISTINCT_PICTURES], path)
    else {
      const picture = Buffer.from(await page.evaluate(paintPicture, PICTURE_BYTES), 'base64')
      writeFileSync(path, picture)
      sizes.push(picture.length)
    }
  }
  console.log(`Pictures: ${kilobytes(Math.min(...sizes))} to ${kilobytes(Math.max(...sizes))}`)
}
