import { type CardInfo, type CardKind, isSampleCard, titleOf } from '@playuniare/core/decks'
import type { Component } from 'vue'
import BigWave from '~icons/game-icons/big-wave'
import Blacksmith from '~icons/game-icons/blacksmith'
import BurningMeteor from '~icons/game-icons/burning-meteor'
import Camel from '~icons/game-icons/camel'
import CardRandom from '~icons/game-icons/card-random'
import Castle from '~icons/game-icons/castle'
import Compass from '~icons/game-icons/compass'
import Cowled from '~icons/game-icons/cowled'
import CrossedSwords from '~icons/game-icons/crossed-swords'
import DesertCamp from '~icons/game-icons/desert-camp'
import DivingHelmet from '~icons/game-icons/diving-helmet'
import FireworkRocket from '~icons/game-icons/firework-rocket'
import Fox from '~icons/game-icons/fox'
import Jellyfish from '~icons/game-icons/jellyfish'
import LanternFlame from '~icons/game-icons/lantern-flame'
import Lighthouse from '~icons/game-icons/lighthouse'
import Lion from '~icons/game-icons/lion'
import MagicSwirl from '~icons/game-icons/magic-swirl'
import MantaRay from '~icons/game-icons/manta-ray'
import Moon from '~icons/game-icons/moon'
import Octopus from '~icons/game-icons/octopus'
import Owl from '~icons/game-icons/owl'
import PolarStar from '~icons/game-icons/polar-star'
import PowerLightning from '~icons/game-icons/power-lightning'
import Rooster from '~icons/game-icons/rooster'
import Salamander from '~icons/game-icons/salamander'
import SeaDragon from '~icons/game-icons/sea-dragon'
import SeaTurtle from '~icons/game-icons/sea-turtle'
import Seahorse from '~icons/game-icons/seahorse'
import SpikedDragonHead from '~icons/game-icons/spiked-dragon-head'
import Sunrise from '~icons/game-icons/sunrise'
import Swordwoman from '~icons/game-icons/swordwoman'
import Telescope from '~icons/game-icons/telescope'
import WizardFace from '~icons/game-icons/wizard-face'

/** In the order of the cards' numbers. */
const SAMPLE_FIGURES: Record<string, Component[]> = {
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
const KIND_FIGURES: Record<CardKind, Component> = {
  character: CrossedSwords,
  event: MagicSwirl,
  site: Castle,
  'action-point': PowerLightning,
}
const HUES = { red: 8, yellow: 44, green: 145, blue: 210, purple: 275 }
const NEUTRAL_HUE = 222

export interface CardArt {
  figure: Component
  /** Custom properties for `drawn-face.css`. */
  style: Record<string, string | number>
}

function hashOf(text: string): number {
  return [...text].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 9973, 7)
}

function figureOf(cardNumber: string, kind: CardKind | undefined): Component {
  const sample = isSampleCard(cardNumber) && SAMPLE_FIGURES[titleOf(cardNumber)]?.[Number(cardNumber.slice(-3)) - 1]
  return sample || (kind ? KIND_FIGURES[kind] : cardNumber === 'BLANK' ? CardRandom : PolarStar)
}

/** The frame has the card's colour. The sky behind the figure differs card by card, so that a hand reads at a glance. */
export function artOf(cardNumber: string, kind: CardKind | undefined, color: CardInfo['color']): CardArt {
  const hash = hashOf(cardNumber)
  const hue = color ? HUES[color] : NEUTRAL_HUE
  const isStandIn = cardNumber === 'BLANK' || cardNumber === 'AP'
  const skyHue = color ? hue - 36 + ((hash * 29) % 66) : isStandIn ? hue : (hash * 137) % 360
  return {
    figure: figureOf(cardNumber, kind),
    style: {
      '--hue': hue,
      '--frame-saturation': color ? '68%' : '16%',
      '--sky-hue': skyHue,
      '--sky-saturation': cardNumber === 'BLANK' ? '8%' : color ? '78%' : '48%',
      '--ridge': `${(hash * 37) % 50}%`,
    },
  }
}
