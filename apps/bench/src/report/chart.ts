import type { Standing } from '../measures/comparison'
import type { Figures } from '../measures/figures'
import { figureTitles, formatFigure } from './tables'

const PANEL = { width: 440, height: 190 }
const LABEL_WIDTH = 185
const BAR = { length: 190, height: 15, pitch: 23 }

function panel(standings: Standing[], figure: keyof Figures, title: string): string {
  const values = standings.map(({ figures }) => figures[figure])
  const [largest = 0, second = 0] = values.toSorted((left, right) => right - left)
  // One bar that dwarfs the rest is cut off, or no other could be read.
  const fullLength = Math.min(largest, second * 1.5)
  const rows = standings.map(({ id, name, figures }, row) => {
    const value = figures[figure]
    const length = Math.max(1, Math.round(BAR.length * Math.min(1, value / fullLength)))
    const isOurs = id === 'playuniare'
    const cut = `<path d="M${LABEL_WIDTH + length - 20} ${BAR.height + 1}l7 -17" stroke="#fff" stroke-width="4"/>`
    return `<g transform="translate(0 ${42 + row * BAR.pitch})"${isOurs ? ' font-weight="600"' : ''}>
<text x="${LABEL_WIDTH - 8}" y="12" text-anchor="end">${name}</text>
<rect x="${LABEL_WIDTH}" width="${length}" height="${BAR.height}" rx="2" fill="${isOurs ? '#c2660a' : '#8b98a9'}"/>
${value > fullLength ? cut : ''}<text x="${LABEL_WIDTH + length + 6}" y="12">${formatFigure(value)}</text></g>`
  })
  return `<text x="${LABEL_WIDTH}" y="30" font-size="14" font-weight="600">${title}</text>\n${rows.join('\n')}`
}

/** An SVG with a bar chart for each figure; in all, shorter is better. */
export function drawChart(standings: Standing[]): string {
  const panels = figureTitles.map(([figure, title], index) => {
    const corner = `${(index % 2) * PANEL.width} ${Math.floor(index / 2) * PANEL.height}`
    return `<g transform="translate(${corner})">${panel(standings, figure, title)}</g>`
  })
  const size = `0 0 ${2 * PANEL.width} ${Math.ceil(panels.length / 2) * PANEL.height + 10}`
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${size}" font-family="sans-serif" font-size="12" fill="#1c2430">
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${panels.join('\n')}
</svg>
`
}
