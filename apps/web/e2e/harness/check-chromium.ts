import { chromiumPath } from './chromium'

export default function checkChromium() {
  if (chromiumPath) return
  const advice =
    'Install Chromium (apt install chromium), or set PLAYUNIARE_CHROMIUM to the path of Chromium or Chrome.'
  if (process.env.CI === 'true') throw new Error(`No browser was found, and CI may skip nothing. ${advice}`)
  console.warn(`Skipping all browser tests: no browser was found. ${advice}`)
}
