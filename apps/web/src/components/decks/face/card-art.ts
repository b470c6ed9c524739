import { type CardInfo, type CardKind, isSampleCard, titleOf } from '@playuniare/core/decks'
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

export interface CardArt {
  /** The address of a picture. */
  figure: string
  /** Custom properties for `drawn-face.css`. */
  style: Record<string, string | number>
}

function hashOf(text: string): number {
  return [...text].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 9973, 7)
}

function figureOf(cardNumber: string, kind: CardKind | undefined): string {
  const sample = isSampleCard(cardNumber) && SAMPLE_FIGURES[titleOf(cardNumber)]?.[Number(cardNumber.slice(-3)) - 1]
  return sample || (kind ? KIND_FIGURES[kind] : cardNumber === 'BLANK' ? CardRandom : PolarStar)
}

const pictures = new Map<string, string>()

/** As a picture and not inline: dozens of inline drawings on a table make every frame of a drag slow. */
function pictureOf(icon: string, outline: string, shade: string): string {
  const paint = `<linearGradient id="g" x2="0.3" y2="1"><stop offset="0.2" stop-color="#fffdf5"/><stop offset="1" stop-color="${shade}"/></linearGradient>`
  const paths = [...icon.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `<path d="${path}"/>`).join('')
  const figure = `<g fill="url(#g)" stroke="${outline}" stroke-width="22" stroke-linejoin="round" paint-order="stroke">${paths}</g>`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-11 -11 534 534">${paint}${figure}</svg>`
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))
}

/** The frame has the card's colour. The sky behind the figure differs card by card, so that a hand reads at a glance. */
export function artOf(cardNumber: string, kind: CardKind | undefined, color: CardInfo['color']): CardArt {
  const hash = hashOf(cardNumber)
  const hue = color ? HUES[color] : NEUTRAL_HUE
  const isStandIn = cardNumber === 'BLANK' || cardNumber === 'AP'
  const skyHue = color ? hue - 36 + ((hash * 29) % 66) : isStandIn ? hue : (hash * 137) % 360
  const saturation = cardNumber === 'BLANK' ? '8%' : color ? '78%' : '48%'
  const shade = kind === 'action-point' ? '#ffc23d' : `hsl(${skyHue + 26} ${saturation} 70%)`
  const key = `${cardNumber} ${kind} ${color}`
  const figure = pictures.get(key) ?? pictureOf(figureOf(cardNumber, kind), `hsl(${skyHue} ${saturation} 11%)`, shade)
  pictures.set(key, figure)
  return {
    figure,
    style: {
      '--hue': hue,
      '--frame-saturation': color ? '68%' : '16%',
      '--sky-hue': skyHue,
      '--sky-saturation': saturation,
      '--ridge': `${(hash * 37) % 50}%`,
    },
  }
}
