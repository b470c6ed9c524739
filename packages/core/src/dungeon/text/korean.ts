import type { GrowingEffect } from '../combat/amounts'
import { cardOf, enemyOf, relicOf, statusOf } from '../content/content'
import { type Boon, type Count, type Effect, type EffectOf, isFriendly, type Passive } from '../content/effects'
import { CONDITIONS, COUNTS, ENEMY_HAPPENINGS, FILTERS, HAPPENINGS, KEYWORDS, OPENINGS } from './korean-terms'
import { isFilter, type Voice, type Wording } from './wording'

const PILES = { hand: '손', draw: '뽑을 더미', discard: '버린 더미', exhaust: '소멸한 카드', aloft: '공중' }
const KINDS = { attack: '공격', skill: '스킬', power: '파워', status: '상태 이상', curse: '저주' }
const DECK_PICKS = {
  upgrade: '강화합니다',
  remove: '제거합니다',
  copy: '복제합니다',
  transform: '무작위 카드로 바꿉니다',
}
const PILE_PICKS = {
  take: '손으로 가져옵니다',
  top: '다음에 뽑도록 맨 위에 놓습니다',
  exhaust: '소멸시킵니다',
  copy: '이번 전투 동안 복제합니다',
  upgrade: '이번 전투 동안 강화합니다',
  free: '사용할 때까지 비용을 0으로 만듭니다',
}
const POOLS = { class: '카드', rare: '희귀 카드', classless: '공용 카드' }
const TIERS = { normal: '일반 적이', elite: '정예가', boss: '보스가' }

const FIRST_SYLLABLE = '가'.charCodeAt(0)
const FINALS = { count: 28, rieul: 8, bieup: 17 }
const finalOf = (word: string): number => (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS.count

const asObject = (noun: string): string => noun + (finalOf(noun) > 0 ? '을' : '를')
const asSubject = (noun: string): string => noun + (finalOf(noun) > 0 ? '이' : '가')
const asResult = (noun: string): string => noun + ([0, FINALS.rieul].includes(finalOf(noun)) ? '로' : '으로')

/** Lets a sentence run on into the next: 얻습니다 becomes 얻고, and 줍니다 becomes 주고. */
function runOn(sentence: string): string {
  return sentence.replace(/(.)니다\.$/, (_, syllable: string) =>
    syllable === '습' ? '고,' : `${String.fromCharCode(syllable.charCodeAt(0) - FINALS.bieup)}고,`,
  )
}

const nameOf = (cardId: string): string => cardOf({ cardId, isUpgraded: false }).name.ko
const gainOrLose = (amount: number, what: string): string =>
  `${asObject(what)} ${Math.abs(amount)} ${amount < 0 ? '잃습니다' : '얻습니다'}`
const risesOrFalls = (amount: number, unit = ''): string =>
  `${Math.abs(amount)}${unit} ${amount < 0 ? '줄어듭니다' : '늘어납니다'}`
const forEach = (count: Count, every = 1): string => `${COUNTS[count][0]} ${every}${COUNTS[count][1]}당`

/** Who the effect falls on; nothing, where that goes without saying. */
function whom(effect: Effect, { isEnemy, isReply }: Voice): string {
  const { target, when } = effect
  if (target === 'self') return ''
  if (target === 'chosen') return isReply ? (isEnemy ? '그 영웅' : '그 적') : ''
  if (isEnemy) return isFriendly(target) ? (target === 'allies' ? '모든 적' : '가장 많이 다친 적') : '모든 영웅'
  if (isFilter(effect) && when) return `${FILTERS[when]} 모든 적`
  const foes = { all: '모든 적', random: '무작위 적', weakest: '체력이 가장 낮은 적' }
  return { ...foes, friend: isReply ? '그 영웅' : '영웅 한 명', allies: '파티 전원', neediest: '가장 많이 다친 영웅' }[
    target
  ]
}

function measure({ amount, per }: GrowingEffect, unit = ''): string {
  if (!per) return `${amount}${unit}`
  if (per.count === 'x') return `${per.amount > 1 ? per.amount : ''}X${amount > 0 ? `+${amount}` : ''}${unit}`
  const each = forEach(per.count, per.every)
  return amount === 0 ? `${each} ${per.amount}${unit}` : `${amount}${unit}(${each} +${per.amount})`
}

function growingPhrase(effect: GrowingEffect, voice: Voice): string {
  const who = whom(effect, voice)
  const amount = measure(effect)
  const [to, whose] = who ? [`${who}에게 `, `${who}의 `] : ['', '']
  const get = (what: string): string => `${to}${asObject(what)} ${amount} ${who ? '줍니다' : '얻습니다'}`
  switch (effect.type) {
    case 'attack': {
      const { times, hits, isPiercing } = effect
      const often = times === 'x' ? 'X번 ' : times ? `${forEach(times)} 한 번씩 ` : hits > 1 ? `${hits}번 ` : ''
      return `${who && `${asObject(who)} `}${amount}의 위력으로 ${often}${isPiercing ? '관통 ' : ''}공격합니다`
    }
    case 'damage':
      return `${to}피해를 ${amount} 줍니다`
    case 'block':
      return get('방어도')
    case 'heal':
      return `${whose}체력을 ${amount} 회복합니다`
    case 'draw':
      return `${who && `${asSubject(who)} `}카드를 ${measure(effect, '장')} 뽑습니다`
    case 'energy':
      return effect.amount < 0 ? gainOrLose(effect.amount, '에너지') : get('에너지')
    case 'create': {
      const verb = effect.pile === 'aloft' ? '띄웁니다' : '넣습니다'
      return `${asObject(nameOf(effect.cardId))} ${whose}${PILES[effect.pile]}에 ${measure(effect, '장')} ${verb}`
    }
    case 'apply': {
      const status = statusOf(effect.status).name.ko
      if (effect.amount >= 0)
        return isFriendly(effect.target) ? get(status) : `${to}${asObject(status)} ${amount} 부여합니다`
      if (effect.target === 'self') return gainOrLose(effect.amount, status)
      return `${whose}${asObject(status)} ${-effect.amount} 깎습니다`
    }
  }
}

function enemyPhrase(effect: EffectOf<'summon' | 'split' | 'change'>): string {
  const { ko } = enemyOf(effect.enemyId).name
  if (effect.type === 'change') return `${asResult(ko)} 변합니다`
  if (effect.type === 'split') return `남은 체력을 그대로 가진 ${ko} 2마리로 갈라집니다`
  if (effect.isWounded) return `${asObject(ko)} 체력 25%로 되살립니다`
  return `${asObject(ko)} ${effect.amount > 1 ? `${effect.amount}마리 ` : ''}소환합니다`
}

function phrase(effect: Effect, voice: Voice): string {
  switch (effect.type) {
    case 'multiply': {
      const whose = effect.target === 'self' ? (voice.isEnemy ? '자기' : '내') : `${whom(effect, voice) || '대상'}의`
      const status = `${whose} ${asObject(statusOf(effect.status).name.ko)}`
      return effect.amount === 0 ? `${status} 없앱니다` : `${status} ${effect.amount}배로 늘립니다`
    }
    case 'lose-hp':
      return gainOrLose(-effect.amount, '체력')
    case 'gold':
      return gainOrLose(effect.amount, '골드')
    case 'revive':
      return `쓰러진 영웅을 ${effect.amount}의 체력으로 되살립니다`
    case 'conjure':
      return `한 번 공짜로 낼 수 있는 무작위 ${KINDS[effect.kind]} 카드를 손에 ${effect.amount}장 넣습니다`
    case 'discard':
      return `카드를 ${effect.isRandom ? '무작위로 ' : ''}${effect.amount}장 버립니다`
    case 'foresee':
      return `${effect.amount}장을 예지합니다`
    case 'pick':
      return `${PILES[effect.from]}에서 ${effect.amount}장을 골라 ${PILE_PICKS[effect.action]}`
    case 'discount': {
      const cards = { this: '이 카드', hand: '손에 든 모든 카드', costliest: '가장 비싼 카드' }[effect.cards]
      return `사용할 때까지 ${cards}의 비용을 ${effect.amount} 낮춥니다`
    }
    case 'grow':
      return `이 카드의 첫 수치를 ${effect.isLasting ? '영구히' : '이번 전투 동안'} ${effect.amount} 올립니다`
    case 'land':
      return '공중에 뜬 카드를 지금 떨어뜨립니다'
    case 'summon':
    case 'split':
    case 'change':
      return enemyPhrase(effect)
    case 'steal':
      return `골드(처치하면 되찾음)를 ${effect.amount} 빼앗습니다`
    case 'flee':
      return '달아납니다'
    case 'perish':
      return '스스로 쓰러집니다'
    default:
      return growingPhrase(effect, voice)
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
    case 'card-choice':
      return `${POOLS[boon.pool]} 3장 중 하나를 얻습니다`
    case 'relic':
      return boon.relicId ? `유물 ${asObject(relicOf(boon.relicId).name.ko)} 얻습니다` : '무작위 유물을 얻습니다'
    case 'boss-relic':
      return '무작위 보스 유물을 얻습니다'
    case 'potion':
      return '무작위 물약을 얻습니다'
    case 'upgrade-random':
      return `무작위 카드 ${boon.amount}장을 강화합니다`
    case 'transform-basics':
      return `기본 카드 ${boon.amount}장을 무작위 카드로 바꿉니다`
    case 'lift-curses':
      return '덱의 저주를 모두 없앱니다'
    case 'pick':
      return `카드 1장을 골라 ${DECK_PICKS[boon.action]}`
    case 'remember':
      return '이 선택은 기억됩니다'
  }
}

function passivePhrase({ type, amount, kind = 'attack', status = 'poison' }: Passive): string {
  const { name, isDebuff } = statusOf(status)
  const lasts = status === 'poison' ? '줄어들지 않습니다' : '절반이 아니라 25%만 줄어듭니다'
  const phrases: Record<Passive['type'], string> = {
    cost: `내 ${KINDS[kind]} 카드의 비용이 ${risesOrFalls(amount)}`,
    'card-limit': `한 턴에 카드를 ${amount}장까지만 낼 수 있습니다`,
    'hand-size': `턴마다 뽑는 카드가 ${risesOrFalls(amount, '장')}`,
    'harm-cap': `타격 한 번에 체력을 ${amount}까지만 잃습니다`,
    shelter: '살아 있는 동안 다른 적이 받는 공격 피해가 절반이 됩니다',
    'keep-block': `방어도가 ${amount}까지 다음 턴으로 이어집니다`,
    'keep-hand': '턴이 끝나도 손패를 버리지 않습니다',
    'keep-energy': `남은 에너지가 ${amount}까지 다음 턴으로 이어집니다`,
    boost: `${asObject(name.ko)} ${isDebuff ? `부여할 때 ${amount} 더 부여합니다` : `얻을 때 ${amount} 더 얻습니다`}`,
    lasting: `적의 ${asSubject(name.ko)} ${lasts}`,
    'free-attack-bonus': `비용이 0인 공격 카드의 위력이 ${risesOrFalls(amount)}`,
    'landing-bonus': `떨어지는 곡사 공격의 위력이 ${risesOrFalls(amount)}`,
    'rest-healing':
      amount <= -100 ? '모닥불에서 회복할 수 없습니다' : `모닥불 회복량이 최대 체력의 ${risesOrFalls(amount, '%만큼')}`,
    'rest-removal': '모닥불에서 쉬는 대신 카드를 제거할 수 있습니다',
    'no-upgrades': '모닥불에서 강화할 수 없습니다',
    'no-potions': '물약을 쓸 수 없습니다',
    'no-gold': '전투 보상으로 골드를 받지 못합니다',
    'reward-cards': `전투 보상 카드가 ${risesOrFalls(amount, '장')}`,
    prices: `상점 가격이 ${Math.abs(amount)}% ${amount < 0 ? '내려갑니다' : '올라갑니다'}`,
  }
  return phrases[type]
}

export const korean: Wording = {
  effect: (effect, voice) =>
    `${effect.when && !isFilter(effect) ? `${CONDITIONS[effect.when]} ` : ''}${phrase(effect, voice)}.`,
  boon: (boon) => `${boonPhrase(boon)}.`,
  passive: (passive) => `${passivePhrase(passive)}.`,
  occasion(when, sentences, { every, isOnce, isEnemy }) {
    const happenings: Partial<Record<string, string[]>> = { ...HAPPENINGS, ...(isEnemy && ENEMY_HAPPENINGS) }
    const [thing, verb] = happenings[when] ?? []
    const count = every > 1 ? `${every}번${isOnce ? '째' : ''} ` : isOnce ? '처음 ' : ''
    const usual = isEnemy && when === 'turn-end' ? '자기 턴이 끝날 때' : OPENINGS[when]
    const isTurnly = every > 1 && when.startsWith('turn-')
    // "3번째 턴마다" would be read as the third turn of each fight.
    const periodic = isTurnly && !isOnce && `${every}턴마다 턴이 ${verb} 때`
    const how = isTurnly ? `${every}번째 턴이 ` : `${thing} ${count}`
    const counted = `${isOnce && !isEnemy ? '전투마다 ' : ''}${how}${verb} ${isOnce ? '때' : '때마다'}`
    return [
      (!count && usual) || periodic || counted,
      ...sentences.slice(0, -1).map(runOn),
      ...sentences.slice(-1),
    ].join(' ')
  },
  cheaper: (count) => `${forEach(count)} 비용이 1 줄어듭니다.`,
  hardship: (kind, amount) =>
    ({
      enemyHp: `적의 체력이 ${risesOrFalls(amount, '%')}.`,
      enemyDamage: `적의 공격력이 ${risesOrFalls(amount, '%')}.`,
      gold: `전투와 상자의 골드가 ${risesOrFalls(amount, '%')}.`,
      actHealing: `막이 바뀔 때 잃은 체력의 ${100 + amount}%만 회복합니다.`,
      furyRound: `적이 ${-amount}라운드 일찍 광폭해집니다.`,
      potionSlots: `물약 칸이 ${risesOrFalls(amount, '칸')}.`,
      escorts: '정예가 호위를 데리고 나옵니다.',
    })[kind],
  enemiesStartWith: (tier, statuses) =>
    `${TIERS[tier]} ${statuses.map(({ name, amount }) => `${name} ${amount}`).join(', ')} 상태로 시작합니다.`,
  keywords: KEYWORDS,
  price: (gold) => `골드를 ${gold} 냅니다.`,
  nothing: '아무 일도 없습니다.',
}
