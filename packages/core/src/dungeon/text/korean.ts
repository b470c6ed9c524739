import { cardOf, statusOf } from '../content/content'
import type { Boon, Condition, Count, Effect, Target } from '../content/effects'
import { isFilter, type Wording } from './wording'

const COUNTS: Record<Count, string> = {
  'own-block': '내 방어도 1당',
  'own-strength': '내 힘 1당',
  'own-thorns': '내 가시 1당',
  'own-regeneration': '내 재생 1당',
  'cards-played': '이번 턴에 먼저 낸 카드 1장당',
  'cards-discarded': '이번 턴에 버린 카드 1장당',
  'cards-in-hand': '손에 든 카드 1장당',
  'cards-exhausted': '이번 전투에서 소멸한 카드 1장당',
  poison: '대상의 중독 1당',
  burn: '대상의 화상 1당',
  chill: '대상의 냉기 1당',
  weak: '대상의 약화 1당',
  vulnerable: '대상의 취약 1당',
}

const CONDITIONS: Record<Condition, string> = {
  weak: '대상이 약화 상태면',
  vulnerable: '대상이 취약 상태면',
  poison: '대상이 중독 상태면',
  burn: '대상이 화상 상태면',
  chill: '대상에게 냉기가 있으면',
  attacking: '대상이 공격하려 한다면',
  slain: '이 카드로 처치하면',
  bloodied: '내 체력이 절반 이하면',
  'first-card': '이번 턴의 첫 카드라면',
  'has-discarded': '이번 턴에 카드를 버렸다면',
}

const FILTERS: Partial<Record<Condition, string>> = {
  weak: '약화 상태인',
  vulnerable: '취약 상태인',
  poison: '중독 상태인',
  burn: '화상 상태인',
  chill: '냉기가 있는',
  attacking: '공격하려는',
}

const TARGETS: Record<Target, string> = {
  chosen: '',
  self: '',
  all: '모든 적',
  random: '무작위 적',
  allies: '파티 전원',
}
const PILES = { hand: '손', draw: '뽑을 더미', discard: '버린 더미' }
const PICKS = { upgrade: '강화합니다', remove: '제거합니다', copy: '복제합니다', transform: '무작위 카드로 바꿉니다' }

const OCCASIONS: Record<Parameters<Wording['occasion']>[0], string> = {
  'fight-start': '전투가 시작될 때',
  'turn-start': '내 턴이 시작될 때',
  'turn-end': '내 턴이 끝날 때',
  'attack-played': '공격 카드를 낼 때마다',
  'skill-played': '스킬 카드를 낼 때마다',
  'power-played': '파워 카드를 낼 때마다',
  'card-discarded': '효과로 카드를 버릴 때마다',
  'card-exhausted': '카드가 소멸할 때마다',
  'hp-lost': '전투 중 체력을 잃을 때마다',
  healed: '전투 중 치유받을 때마다(체력이 가득해도)',
  'enemy-died': '적이 쓰러질 때마다',
  'fight-won': '전투에서 이기면',
  held: '턴이 끝날 때 손에 있으면',
  pickup: '얻을 때',
  rest: '모닥불에 도착하면',
}

/** How each closing verb runs on into the next clause. */
const RUN_ONS: [string, string][] = [
  ['줍니다.', '주고,'],
  ['합니다.', '하고,'],
  ['습니다.', '고,'],
  ['버립니다.', '버리고,'],
]

const nameOf = (cardId: string): string => cardOf({ cardId, isUpgraded: false }).name.ko

function asObject(noun: string): string {
  const hasFinalConsonant = (noun.charCodeAt(noun.length - 1) - '가'.charCodeAt(0)) % 28 !== 0
  return noun + (hasFinalConsonant ? '을' : '를')
}

const gainOrLose = (amount: number, what: string): string =>
  `${asObject(what)} ${Math.abs(amount)} ${amount < 0 ? '잃습니다' : '얻습니다'}`

function aimedPhrase(effect: Extract<Effect, { target: Target }>, isEnemy: boolean): string {
  const { target } = effect
  const filter = isFilter(effect) && effect.when ? FILTERS[effect.when] : undefined
  const whom = isEnemy
    ? target === 'allies'
      ? TARGETS.all
      : ''
    : filter
      ? `${filter} ${TARGETS.all}`
      : TARGETS[target]
  if (effect.type === 'multiply') {
    const status = `${target === 'self' ? '내' : `${whom || '대상'}의`} ${asObject(statusOf(effect.status).name.ko)}`
    return effect.amount === 0 ? `${status} 없앱니다` : `${status} ${effect.amount}배로 만듭니다`
  }
  const { per } = effect
  const growth = per && `${COUNTS[per.count]} ${effect.amount === 0 ? '' : '+'}${per.amount}`
  const amount = !growth ? `${effect.amount}` : effect.amount === 0 ? growth : `${effect.amount}(${growth})`
  const to = whom && `${whom}에게 `
  switch (effect.type) {
    case 'attack':
      return `${whom && `${asObject(whom)} `}${amount}의 위력으로 ${effect.hits > 1 ? `${effect.hits}번 ` : ''}${effect.isPiercing ? '관통 ' : ''}공격합니다`
    case 'damage':
      return `${to}피해를 ${amount} 줍니다`
    case 'block':
      return `${to}방어도를 ${amount} ${to ? '줍니다' : '얻습니다'}`
    case 'heal':
      return `${whom && `${whom}의 `}체력을 ${amount} 회복합니다`
    case 'apply': {
      const status = statusOf(effect.status).name.ko
      if (target !== 'self' && effect.amount < 0)
        return `${whom && `${whom}의 `}${asObject(status)} ${-effect.amount} 깎습니다`
      if (target !== 'self') return `${to}${asObject(status)} ${amount} 부여합니다`
      return per ? `${asObject(status)} ${amount} 얻습니다` : gainOrLose(effect.amount, status)
    }
  }
}

function phrase(effect: Effect, isEnemy: boolean): string {
  switch (effect.type) {
    case 'lose-hp':
      return gainOrLose(-effect.amount, '체력')
    case 'draw':
      return `카드를 ${effect.amount}장 뽑습니다`
    case 'energy':
      return gainOrLose(effect.amount, '에너지')
    case 'discard':
      return `카드를 ${effect.isRandom ? '무작위로 ' : ''}${effect.amount}장 버립니다`
    case 'create':
      return `${nameOf(effect.cardId)} ${effect.amount}장을 ${PILES[effect.pile]}에 넣습니다`
    default:
      return aimedPhrase(effect, isEnemy)
  }
}

function boonPhrase(boon: Boon): string {
  switch (boon.type) {
    case 'gold':
      return gainOrLose(boon.amount, '골드')
    case 'max-hp':
      return gainOrLose(boon.amount, '최대 체력')
    case 'hp':
      return boon.amount < 0 ? gainOrLose(boon.amount, '체력') : `체력을 ${boon.amount} 회복합니다`
    case 'card':
      return `${cardOf({ ...boon, isUpgraded: false }).kind === 'curse' ? '저주 카드 ' : ''}${asObject(nameOf(boon.cardId))} 덱에 넣습니다`
    case 'rare-card':
      return '무작위 희귀 카드를 얻습니다'
    case 'relic':
      return '무작위 유물을 얻습니다'
    case 'potion':
      return '무작위 물약을 얻습니다'
    case 'upgrade-random':
      return `무작위 카드 ${boon.amount}장을 강화합니다`
    case 'pick':
      return `카드 1장을 골라 ${PICKS[boon.action]}`
  }
}

function runOn(sentence: string): string {
  const ending = RUN_ONS.find(([closing]) => sentence.endsWith(closing))
  return ending ? sentence.slice(0, -ending[0].length) + ending[1] : sentence
}

export const korean: Wording = {
  effect: (effect, isEnemy) =>
    `${effect.when && !isFilter(effect) ? `${CONDITIONS[effect.when]} ` : ''}${phrase(effect, isEnemy)}.`,
  boon: (boon) => `${boonPhrase(boon)}.`,
  occasion: (when, sentences) =>
    [OCCASIONS[when], ...sentences.slice(0, -1).map(runOn), ...sentences.slice(-1)].join(' '),
  keywords: {
    exhaust: { name: '소멸', text: '한 번 내면 이번 전투에서는 다시 나오지 않습니다.' },
    retain: { name: '보존', text: '턴이 끝나도 손에 남습니다.' },
    'play-on-discard': {
      name: '눈속임',
      text: '효과로 버려지면 비용 없이 발동합니다. 턴이 끝나 버려질 때는 발동하지 않습니다.',
    },
    unplayable: { name: '사용 불가', text: '손에서 자리만 차지합니다.' },
    piercing: { name: '관통', text: '방어도를 무시합니다.' },
    block: { name: '방어도', text: '다음 턴이 될 때까지 그만큼 피해를 막습니다.' },
    power: { name: '파워', text: '이번 전투가 끝날 때까지 지속됩니다.' },
  },
  price: (gold) => `골드를 ${gold} 냅니다.`,
  nothing: '아무 일도 없습니다.',
  hardships: {
    enemyHp: '적 체력',
    enemyDamage: '적 공격력',
    eliteHp: '정예 체력',
    bossHp: '보스 체력',
    heroHp: '시작 체력',
    gold: '전투와 상자의 골드',
  },
}
