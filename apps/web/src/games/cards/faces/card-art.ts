import { type CardInfo, type CardKind, isActionPoint, isSampleCard, titleOf } from '@playuniare/core/decks'
import { memoize } from 'es-toolkit'
import BigWave from '~icons/game-icons/big-wave?raw'
import Blacksmith from '~icons/game-icons/blacksmith?raw'
import BurningMeteor from '~icons/game-icons/burning-meteor?raw'
import Camel from '~icons/game-icons/camel?raw'
import CardRandom from '~icons/game-icons/card-random?raw'
import Castle from '~icons/game-icons/castle?raw'
import Compass from '~icons/game-icons/compass?raw'
import Cowled from '~icons/game-icons/cowled?raw'
import CrossedSwords from '~icons/game-icons/crossed-swords?raw'
import DesertCamp from '~icons/game-icons/desert-camp?raw'
import DivingHelmet from '~icons/game-icons/diving-helmet?raw'
import FireworkRocket from '~icons/game-icons/firework-rocket?raw'
import Fox from '~icons/game-icons/fox?raw'
import Jellyfish from '~icons/game-icons/jellyfish?raw'
import LanternFlame from '~icons/game-icons/lantern-flame?raw'
import Lighthouse from '~icons/game-icons/lighthouse?raw'
import Lion from '~icons/game-icons/lion?raw'
import MagicSwirl from '~icons/game-icons/magic-swirl?raw'
import MantaRay from '~icons/game-icons/manta-ray?raw'
import Moon from '~icons/game-icons/moon?raw'
import Octopus from '~icons/game-icons/octopus?raw'
import Owl from '~icons/game-icons/owl?raw'
import PolarStar from '~icons/game-icons/polar-star?raw'
import PowerLightning from '~icons/game-icons/power-lightning?raw'
import Rooster from '~icons/game-icons/rooster?raw'
import Salamander from '~icons/game-icons/salamander?raw'
import SeaDragon from '~icons/game-icons/sea-dragon?raw'
import SeaTurtle from '~icons/game-icons/sea-turtle?raw'
import Seahorse from '~icons/game-icons/seahorse?raw'
import SpikedDragonHead from '~icons/game-icons/spiked-dragon-head?raw'
import Sunrise from '~icons/game-icons/sunrise?raw'
import Swordwoman from '~icons/game-icons/swordwoman?raw'
import Telescope from '~icons/game-icons/telescope?raw'
import WizardFace from '~icons/game-icons/wizard-face?raw'

/** In the order of the cards' numbers. */
const SAMPLE_FIGURES: Record<string, string[]> = {
  EMB: [
    Fox,
    LanternFlame,
    Rooster,
    Cowled,
    Salamander,
    Camel,
    Blacksmith,
    Lion,
    Swordwoman,
    SpikedDragonHead,
    DesertCamp,
    FireworkRocket,
    BurningMeteor,
    Sunrise,
  ],
  TID: [
    Jellyfish,
    Seahorse,
    Owl,
    Telescope,
    Octopus,
    SeaTurtle,
    DivingHelmet,
    MantaRay,
    WizardFace,
    SeaDragon,
    Lighthouse,
    Compass,
    BigWave,
    Moon,
  ],
}
const KIND_FIGURES: Record<CardKind, string> = {
  character: CrossedSwords,
  event: MagicSwirl,
  site: Castle,
  'action-point': PowerLightning,
}
const HUES = { red: 8, yellow: 44, green: 145, blue: 210, purple: 275 }
const NEUTRAL_HUE = 222
/** Pictures are kept for good, so cards share a few dozen, however large the library. */
const VARIANT_COUNT = 47

interface ArtSubject {
  cardNumber: string
  kind: CardKind | undefined
  color: CardInfo['color']
}

/** CSS variables: the frame's hue, the sky, which may be stretched, and the square figure before it. */
type CardArt = Record<'--hue' | '--sky' | '--figure', string>

function variantOf(cardNumber: string): number {
  return [...cardNumber].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 9973, 7) % VARIANT_COUNT
}

function figureOf(cardNumber: string, kind: CardKind | undefined): string {
  const sample = isSampleCard(cardNumber) && SAMPLE_FIGURES[titleOf(cardNumber)]?.[Number(cardNumber.slice(-3)) - 1]
  return sample || (kind ? KIND_FIGURES[kind] : cardNumber === 'BLANK' ? CardRandom : PolarStar)
}

function pictureOf(viewBox: string, content: string): string {
  const box = `width="512" height="512" viewBox="${viewBox}" preserveAspectRatio="none"`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${content}</svg>`
  return `url(${URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))})`
}

function figurePicture(icon: string, outline: string, shade: string): string {
  const paths = [...icon.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `<path d="${path}"/>`).join('')
  return pictureOf(
    '-11 -11 534 534',
    `<linearGradient id="g" x2="0.3" y2="1"><stop offset="0.2" stop-color="#fffdf5"/><stop offset="1" stop-color="${shade}"/></linearGradient>
    <g fill="url(#g)" stroke="${outline}" stroke-width="22" stroke-linejoin="round" paint-order="stroke">${paths}</g>`,
  )
}

/** The rays are the dashes of one very thick circle. */
function skyPicture(tone: (hueShift: number, lightness: number) => string, ridge: number): string {
  return pictureOf(
    '0 0 100 100',
    `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${tone(-14, 17)}"/><stop offset="1" stop-color="${tone(0, 42)}"/></linearGradient>
    <radialGradient id="glow" cy="0.55"><stop stop-color="${tone(22, 62)}"/><stop offset="1" stop-color="${tone(22, 62)}" stop-opacity="0"/></radialGradient>
    <rect width="100" height="100" fill="url(#sky)"/>
    <circle cx="50" cy="55" r="40" fill="none" stroke="#fff" stroke-opacity="0.08" stroke-width="80" stroke-dasharray="6.98"/>
    <rect width="100" height="100" fill="url(#glow)"/>
    <ellipse cx="${55 + ridge}" cy="104" rx="70" ry="28" fill="${tone(0, 20)}"/>
    <ellipse cx="${ridge}" cy="104" rx="90" ry="20" fill="${tone(0, 11)}"/>`,
  )
}

export function kindOf(cardNumber: string, info: CardInfo | undefined): CardKind | undefined {
  return cardNumber === 'AP' || isActionPoint(cardNumber) ? 'action-point' : info?.kind
}

/** For a card known only by its number: the part that tells it from its neighbours, which is shown large. */
export function serialOf(cardNumber: string, info: CardInfo | undefined): string | undefined {
  const isBare = !info && !kindOf(cardNumber, info) && cardNumber !== 'BLANK'
  return isBare ? cardNumber.slice(cardNumber.lastIndexOf('-') + 1) : undefined
}

/** The frame has the card's colour. The sky behind the figure differs card by card, so that a hand reads at a glance. */
function drawArt({ cardNumber, kind, color }: ArtSubject): CardArt {
  const variant = variantOf(cardNumber)
  const hue = color ? HUES[color] : NEUTRAL_HUE
  const isStandIn = cardNumber === 'BLANK' || cardNumber === 'AP'
  const skyHue = color ? hue - 36 + ((variant * 29) % 66) : isStandIn ? hue : (variant * 137) % 360
  const saturation = cardNumber === 'BLANK' ? 8 : color ? 78 : 48
  const tone = (hueShift: number, lightness: number): string => `hsl(${skyHue + hueShift} ${saturation}% ${lightness}%)`
  return {
    '--hue': String(hue),
    '--sky': skyPicture(tone, (variant * 37) % 50),
    '--figure': figurePicture(
      figureOf(cardNumber, kind),
      tone(0, 11),
      kind === 'action-point' ? '#ffc23d' : tone(26, 70),
    ),
  }
}

export const artOf = memoize(drawArt, {
  getCacheKey: ({ cardNumber, kind, color }) => {
    const hasOwnArt = cardNumber === 'BLANK' || cardNumber === 'AP' || isSampleCard(cardNumber)
    return `${hasOwnArt ? cardNumber : variantOf(cardNumber)} ${kind} ${color}`
  },
})
