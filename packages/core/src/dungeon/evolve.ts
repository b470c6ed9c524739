import { clone } from '../engine/clone'
import { cardOf } from './content/content'
import type { EventOf, RunEvent } from './events'
import { atRest, heroAt, partyOf } from './party'
import { type Card, type Enemy, FIRST_ENEMY, type Hero, type Pile, PILES, type Run } from './run'

function enemyIn(run: Run, unit: number): Enemy {
  const enemy = run.fight?.enemies[unit - FIRST_ENEMY]
  if (!enemy) throw new Error(`There is no enemy ${unit}`)
  return enemy
}

function unitIn(run: Run, unit: number): Hero | Enemy {
  return unit < FIRST_ENEMY ? heroAt(run, unit) : enemyIn(run, unit)
}

function takeCard({ piles }: Hero, instanceId: number, from: Pile): Card {
  const index = piles[from].findIndex((card) => card.instanceId === instanceId)
  const [card] = index === -1 ? [] : piles[from].splice(index, 1)
  if (!card) throw new Error(`Card ${instanceId} is not in the ${from} pile`)
  return card
}

function changed(cards: Card[], instanceId: number, change: Partial<Card>): Card[] {
  return cards.map((card) => (card.instanceId === instanceId ? { ...card, ...change } : card))
}

function moveCards(hero: Hero, { instanceIds, from, to, cause }: EventOf<'cards-moved'>): void {
  const { piles, tally } = hero
  for (const instanceId of instanceIds) {
    const card = takeCard(hero, instanceId, from)
    // What the player puts on top is drawn before what was only seen there.
    if (to === 'top' && cause === 'pick') piles.top.unshift(card)
    else piles[to].push(card)
  }
  if (cause === 'draw' || cause === 'foresee') tally.drawn += instanceIds.length
  if (cause === 'discard') tally.discarded += instanceIds.length
  if (cause === 'resolved') tally.played++
  tally.rolls++
}

function harmUnit(run: Run, { unit, source, kind, cardId, hp, block }: EventOf<'unit-harmed'>): void {
  const harmed = unitIn(run, unit)
  harmed.hp = hp
  harmed.block = block
  const hero = source === null ? undefined : run.heroes[source]
  if (hero) hero.tally.rolls++
  if (hp > 0 || unit >= FIRST_ENEMY) return
  const enemyId = source === null || hero ? null : enemyIn(run, source).enemyId
  heroAt(run, unit).killer = { kind, enemyId, cardId: cardId ?? null }
}

/** Whatever happens to a hero's cards in a fight. */
function evolveCards(hero: Hero, event: RunEvent): void {
  switch (event.type) {
    case 'cards-moved':
      return moveCards(hero, event)
    case 'card-played': {
      const card = takeCard(hero, event.card.instanceId, event.from)
      hero.piles.inPlay.push(card.discount ? { ...card, discount: 0 } : card)
      hero.tally.paid = event.cost
      if (cardOf(card).kind === 'attack') hero.tally.attacks++
      return
    }
    case 'card-created':
      hero.piles[event.pile].push({ ...event.card })
      hero.nextInstanceId = event.card.instanceId + 1
      hero.tally.rolls++
      return
    case 'card-changed': {
      const { instanceId, bonus } = event.card
      for (const pile of PILES) hero.piles[pile] = changed(hero.piles[pile], instanceId, event.card)
      if (event.isLasting) hero.deck = changed(hero.deck, instanceId, { bonus })
      return
    }
    case 'discard-requested':
      hero.discardRequest = event.request && { ...event.request }
      return
    case 'pick-requested':
      hero.pickRequest = event.request && { ...event.request }
      return
    case 'energy-changed':
      hero.energy = event.energy
      return
    case 'turn-ended':
      hero.hasEndedTurn = event.isEnded
      return
    case 'triggered':
      hero.tally.rolls++
      return
    default:
      return evolveHoldings(hero, event)
  }
}

/** What a hero keeps from room to room. */
function evolveHoldings(hero: Hero, event: RunEvent): void {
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
      hero.deck.push({ ...event.card })
      hero.nextInstanceId = event.card.instanceId + 1
      return
    case 'card-removed':
      hero.deck = hero.deck.filter((card) => card.instanceId !== event.card.instanceId)
      return
    case 'card-upgraded':
      hero.deck = changed(hero.deck, event.card.instanceId, { isUpgraded: true })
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
    case 'memory-made':
      return void hero.memories.push(event.memory)
    case 'soul-earned':
      hero.souls++
  }
}

function evolveUnit(run: Run, event: Extract<RunEvent, { unit: number }>): void {
  const unit = unitIn(run, event.unit)
  switch (event.type) {
    case 'unit-harmed':
      return harmUnit(run, event)
    case 'unit-healed':
      unit.hp = event.hp
      if ('killer' in unit) unit.killer = null
      return
    case 'block-changed':
      unit.block = event.block
      return
    case 'status-changed':
      unit.statuses[event.status] = event.amount
      if (event.isFresh) unit.freshStatuses.push(event.status)
      return
    case 'trigger-counted':
      unit.counters[event.key] = event.count
      return
    case 'intent-set': {
      const enemy = enemyIn(run, event.unit)
      enemy.streak = enemy.moveId === event.moveId ? enemy.streak + 1 : 1
      enemy.moveId = event.moveId
      enemy.target = event.target
      return
    }
    case 'enemy-changed':
      return void Object.assign(unit, { enemyId: event.enemyId, moveId: null, streak: 0, target: null, counters: {} })
    case 'enemy-left':
      return void Object.assign(unit, { hp: 0, hasLeft: true })
    case 'gold-stolen': {
      const { loot } = enemyIn(run, event.unit)
      loot[event.seat] = (loot[event.seat] ?? 0) + event.amount
      heroAt(run, event.seat).gold = event.gold
    }
  }
}

function startRound(run: Run, round: number): void {
  if (run.fight) Object.assign(run.fight, { round, phase: 'heroes' })
  for (const enemy of run.fight?.enemies ?? []) enemy.freshStatuses = []
  for (const hero of partyOf(run)) {
    hero.hasEndedTurn = false
    hero.freshStatuses = []
    hero.tally.played = hero.tally.attacks = hero.tally.discarded = 0
  }
}

function enterNode(run: Run, nodeId: string): void {
  const room = run.map.nodes[nodeId]?.type
  if (room) run.trail.push({ act: run.act, room })
  run.path.push(nodeId)
  run.floor++
  for (const hero of partyOf(run)) hero.vote = null
}

export function evolve(run: Run, event: RunEvent): void {
  switch (event.type) {
    case 'class-chosen':
      run.entrants[event.seat] = clone(event.entrant)
      return
    case 'run-started':
      return void Object.assign(run, clone(event.setup), { stage: 'map', heroes: clone(event.heroes) })
    case 'act-started':
      return void Object.assign(run, { act: event.act, map: clone(event.map), path: [] })
    case 'node-entered':
      return enterNode(run, event.nodeId)
    case 'patience-set':
      run.isPatient = event.isPatient
      return
    case 'run-ended':
      return void Object.assign(run, { stage: event.isWon ? 'won' : 'lost', seed: event.seed })
    case 'prompt-opened': {
      const { prompt } = event
      heroAt(run, event.seat).prompts.push(clone(prompt))
      run.nextPromptId = prompt.promptId + 1
      if (prompt.story && !run.seenStoryIds.includes(prompt.story.storyId)) run.seenStoryIds.push(prompt.story.storyId)
      return
    }
    case 'fight-started':
      run.stage = 'fight'
      run.fight = { kind: event.kind, round: 0, phase: 'heroes', enemies: clone(event.enemies) }
      for (const hero of partyOf(run)) hero.piles.draw = hero.deck.map((card) => ({ ...card }))
      return
    case 'round-started':
      return startRound(run, event.round)
    case 'enemy-phase-started':
      if (run.fight) run.fight.phase = 'enemies'
      return
    case 'enemy-appeared':
      if (run.fight) run.fight.enemies[event.enemy.unit - FIRST_ENEMY] = clone(event.enemy)
      return
    case 'fight-won':
      run.stage = 'map'
      run.fight = null
      for (const hero of partyOf(run)) Object.assign(hero, atRest())
      return
    default:
      return 'unit' in event ? evolveUnit(run, event) : evolveCards(heroAt(run, event.seat), event)
  }
}
