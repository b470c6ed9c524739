// Draws the home-screen icons and the picture of link previews into apps/web/public. Run it after changing favicon.svg.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'

const inWeb = (path) => fileURLToPath(new URL(`../apps/web/${path}`, import.meta.url))
const logo = readFileSync(inWeb('public/favicon.svg'), 'utf8')
const placeLogo = (x, y, size) => logo.replace('<svg ', `<svg x="${x}" y="${y}" width="${size}" height="${size}" `)

const onFelt = (width, height, shapes) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="felt" cy=".42" r=".75">
      <stop stop-color="#205a66"/><stop offset=".65" stop-color="#102f3a"/><stop offset="1" stop-color="#0b0f17"/>
    </radialGradient>
    <filter id="shadow"><feDropShadow dy="8" stdDeviation="9" flood-opacity=".45"/></filter>
    <rect width="100%" height="100%" fill="url(#felt)"/>
    <g filter="url(#shadow)">${shapes}</g>
  </svg>`)

const hex = (x, y, fill) =>
  `<path transform="translate(${x} ${y})" d="M0-66 57-33V33L0 66-57 33V-33Z" fill="${fill}" stroke="#ead9a8" stroke-width="9" stroke-linejoin="round"/>`

const pip = (x, y) => `<circle cx="${x * 27}" cy="${y * 27}" r="10" fill="#0b0f17"/>`
const die = (x, y, angle, pips) =>
  `<g transform="translate(${x} ${y}) rotate(${angle})"><rect x="-54" y="-54" width="108" height="108" rx="22" fill="#eef2f8"/>${pips}</g>`

const save = (picture, name) => picture.png({ palette: true, effort: 10 }).toFile(inWeb(`public/${name}`))

// A phone may cut an icon down to the circle of its middle 80%.
const icon = onFelt(512, 512, placeLogo(86, 80, 340))
await save(sharp(icon), 'icon-512.png')
await save(sharp(icon).resize(192), 'icon-192.png')
await save(sharp(icon).resize(180), 'apple-touch-icon.png')

// Some chat apps show only the middle square, so the logo and the name keep within it.
const table = [
  hex(150, 290, '#3f8f55'),
  hex(264, 290, '#e3b94a'),
  hex(207, 191, '#c4683f'),
  die(950, 205, -14, pip(-1, -1) + pip(0, 0) + pip(1, 1)),
  die(1050, 300, 17, pip(-1, -1) + pip(1, -1) + pip(-1, 1) + pip(1, 1)),
  placeLogo(410, 45, 380),
]
const fontfile = inWeb('node_modules/pretendard/dist/public/static/Pretendard-ExtraBold.otf')
const text = '<span foreground="#eef2f8">Play Uniare</span>'
const name = await sharp({ text: { text, font: 'Pretendard ExtraBold 100', fontfile, rgba: true } })
  .png()
  .toBuffer({ resolveWithObject: true })
const caption = { input: name.data, top: 440, left: Math.round((1200 - name.info.width) / 2) }
await save(sharp(onFelt(1200, 630, table.join(''))).composite([caption]), 'preview.png')
