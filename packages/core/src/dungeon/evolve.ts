import { clone } from '../engine/clone'
import type { RunEvent } from './events'
import {
  type Card,
  emptyPiles,
  type Enemy,
  FIRST_ENEMY,
  type Hero,
  heroAt,
  noStatuses,
  partyOf,
  type Pile,
  type Run,
} from './run'

function enemyIn(run: Run, unit: number): Enemy {
  const enemy = run.fight?.enemies[unit - FIRST_ENEMY]
  if (!enemy) throw new Error(`There is no enemy ${unit}`)
  return enemy
}

function unitIn(run: Run, unit: number): Hero | Enemy {
  return unit < FIRST_ENEMY ? heroAt(run, unit) : enemyIn(run, unit)
}

function copyCard({ instanceId, cardId, isUpgraded }: Card): Card {
  return { instanceId, cardId, isUpgraded }
}

function moveCard({ piles }: Hero, instanceId: number, from: Pile, to: Pile): void {
  const source = piles[from]
  const index = source.findIndex((card) => card.instanceId === instanceId)
  const card = source[index]
  if (!card) throw new Error(`Card ${instanceId} is not in the ${from} pile`)
  source.splice(index, 1)
  piles[to].push(card)
}

function clearFight(hero: Hero): void {
  hero.block = hero.energy = 0
  hero.statuses = noStatuses()
  hero.freshStatuses = []
  hero.piles = emptyPiles()
  hero.hasEndedTurn = false
  hero.discardRequest = null
  hero.tally = { played: 0, discarded: 0, drawn: 0, rolls: 0 }
}

export function evolve(run: Run, event: RunEvent): void {
  switch (event.type) {
    case 'cards-moved': {
      const hero = heroAt(run, event.seat)
      for (const instanceId of event.instanceIds) moveCard(hero, instanceId, event.from, event.to)
      if (event.cause === 'draw') hero.tally.drawn += event.instanceIds.length
      if (event.cause === 'discard') hero.tally.discarded += event.instanceIds.length
      if (event.cause === 'resolved') hero.tally.played++
      hero.tally.rolls++
      return
    }
    case 'card-played':
      return moveCard(heroAt(run, event.seat), event.card.instanceId, event.from, 'inPlay')
    case 'energy-changed':
      heroAt(run, event.seat).energy = event.energy
      return
    case 'unit-harmed': {
      const unit = unitIn(run, event.unit)
      unit.hp = event.hp
      unit.block = event.block
      if (event.source !== null && event.source < FIRST_ENEMY) heroAt(run, event.source).tally.rolls++
      return
    }
    case 'block-changed':
      unitIn(run, event.unit).block = event.block
      return
    case 'status-changed': {
      const unit = unitIn(run, event.unit)
      unit.statuses[event.status] = event.amount
      if (event.isFresh) unit.freshStatuses.push(event.status)
      return
    }
    case 'unit-healed':
      unitIn(run, event.unit).hp = event.hp
      return
    case 'intent-set': {
      const enemy = enemyIn(run, event.unit)
      enemy.streak = enemy.moveId === event.moveId ? enemy.streak + 1 : 1
      enemy.moveId = event.moveId
      return
    }
    case 'turn-ended':
      heroAt(run, event.seat).hasEndedTurn = event.isEnded
      return
    case 'round-started':
      if (run.fight) Object.assign(run.fight, { round: event.round, phase: 'heroes' })
      for (const hero of partyOf(run)) {
        hero.hasEndedTurn = false
        hero.freshStatuses = []
        hero.tally.played = hero.tally.discarded = 0
      }
      return
    case 'enemy-phase-started':
      if (run.fight) run.fight.phase = 'enemies'
      return
    case 'card-created': {
      const hero = heroAt(run, event.seat)
      hero.piles[event.pile].push(copyCard(event.card))
      hero.nextInstanceId = event.card.instanceId + 1
      return
    }
    case 'discard-requested':
      heroAt(run, event.seat).discardRequest = event.request && { ...event.request }
      return
    case 'fight-started': {
      const enemies = event.enemies.map((enemy) => ({ ...enemy, statuses: { ...enemy.statuses }, freshStatuses: [] }))
      run.stage = 'fight'
      run.fight = { kind: event.kind, round: 0, phase: 'heroes', enemies }
      for (const hero of partyOf(run)) hero.piles.draw = hero.deck.map(copyCard)
      return
    }
    case 'fight-won':
      run.stage = 'map'
      run.fight = null
      return partyOf(run).forEach(clearFight)
    case 'triggered':
      heroAt(run, event.seat).tally.rolls++
      return
    case 'unit-died':
    case 'enemy-acted':
      return
    default:
      return evolveJourney(run, event)
  }
}

function evolveJourney(run: Run, event: RunEvent): void {
  switch (event.type) {
    case 'class-chosen':
      run.entrants[event.seat] = clone(event.entrant)
      return
    case 'run-started':
      return void Object.assign(run, clone(event.setup), { stage: 'map', heroes: clone(event.heroes) })
    case 'act-started':
      run.act = event.act
      run.map = clone(event.map)
      run.path = []
      return
    case 'node-entered':
      run.path.push(event.nodeId)
      run.floor++
      for (const hero of partyOf(run)) hero.vote = null
      return
    case 'run-ended':
      run.stage = event.isWon ? 'won' : 'lost'
      return
    case 'prompt-opened': {
      const { prompt } = event
      heroAt(run, event.seat).prompts.push(clone(prompt))
      run.nextPromptId = prompt.promptId + 1
      if (prompt.story && !run.seenStoryIds.includes(prompt.story.storyId)) run.seenStoryIds.push(prompt.story.storyId)
      return
    }
    default:
      if ('seat' in event) evolveHero(heroAt(run, event.seat), event)
  }
}

function evolveHero(hero: Hero, event: RunEvent): void {
  switch (event.type) {
    case 'node-voted':
      hero.vote = event.nodeId
      return
    case 'option-taken': {
      const option = hero.prompts[0]?.options[event.index]
      if (option) option.isTaken = true
      return
    }
    case 'prompt-closed':
      return void hero.prompts.shift()
    case 'gold-changed':
      hero.gold = event.gold
      return
    case 'max-hp-changed':
      hero.maxHp = event.maxHp
      hero.hp = event.hp
      return
    case 'card-gained':
      hero.deck.push(copyCard(event.card))
      hero.nextInstanceId = event.card.instanceId + 1
      return
    case 'card-removed':
      hero.deck = hero.deck.filter((card) => card.instanceId !== event.card.instanceId)
      return
    case 'card-upgraded':
      for (const card of hero.deck) if (card.instanceId === event.card.instanceId) card.isUpgraded = true
      return
    case 'relic-gained':
      return void hero.relicIds.push(event.relicId)
    case 'potion-gained':
      hero.potionIds[event.slot] = event.potionId
      return
    case 'potion-spent':
      hero.potionIds[event.slot] = null
      return
    case 'job-gained':
      hero.job = { jobId: event.jobId, isAdvanced: event.isAdvanced }
      return
    case 'soul-earned':
      hero.souls++
  }
}
