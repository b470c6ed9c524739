import { hasBatchim } from 'es-hangul'

/** How a particle is written in a message, and its forms after a final consonant and after a vowel. */
export const PARTICLES = new Map<string, readonly [string, string]>([
  ['이(가)', ['이', '가']],
  ['을(를)', ['을', '를']],
  ['은(는)', ['은', '는']],
  ['과(와)', ['과', '와']],
  ['으로(로)', ['으로', '로']],
])

type Ending = 'vowel' | 'consonant' | 'rieul'

const DIGIT_READINGS = '영일이삼사오육칠팔구'
const FIRST_SYLLABLE = 0xac00
const FINAL_COUNT = 28
const RIEUL_FINAL = 8

function hangulEnding(syllable: string): Ending {
  if (!hasBatchim(syllable)) return 'vowel'
  return (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINAL_COUNT === RIEUL_FINAL ? 'rieul' : 'consonant'
}

/** Capitals are spelled out (AP, 에이피); other words go by how Korean usually writes them (Tom, 톰). */
function latinEnding(word: string): Ending {
  if (/(^|[^a-z])[A-Z]$/.test(word)) return /[LR]$/.test(word) ? 'rieul' : /[MN]$/.test(word) ? 'consonant' : 'vowel'
  if (/le?$/i.test(word)) return 'rieul'
  return /([mn]e?|ng|ck|(?<![aeiou])[aeiou][bkpt])$/i.test(word) ? 'consonant' : 'vowel'
}

function endingOf(word: string): Ending {
  const spoken = word.normalize('NFKC').replace(/[^\p{L}\p{N}]+$/u, '')
  const last = spoken.at(-1) ?? ''
  if (/\d/.test(last)) return hangulEnding(DIGIT_READINGS.charAt(Number(last)))
  if (/[a-z]/i.test(last)) return latinEnding(spoken)
  return /[んン]/.test(last) ? 'consonant' : hangulEnding(last)
}

/** The form of a particle, given as in `PARTICLES`, that follows this word. */
export function particleAfter(word: string, particle: string): string {
  const [afterConsonant, afterVowel] = PARTICLES.get(particle) ?? [particle, particle]
  const ending = endingOf(word)
  return ending === 'vowel' || (ending === 'rieul' && afterVowel === '로') ? afterVowel : afterConsonant
}
