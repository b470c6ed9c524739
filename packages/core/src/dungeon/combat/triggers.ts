import { cardOf, enemyOf, jobOf, relicOf } from '../content/content'
import { type Effect, type Hook, isAboutTarget, type Trigger } from '../content/effects'
import type { RunEvent } from '../events'
import { foesOf, isHero } from '../party'
import type { Notice, Play } from '../play'
import type { Card, ReadonlyUnit } from '../run'
import { scaledTrigger } from '../scaling'
import { countOf, holds } from './amounts'
import { affect, subjectOf } from './effects'
import { type Source, targetsOf } from './targets'
import { spendStatus, takeHarm } from './units'

// Effects set off triggers, and triggers have effects, so the two share a file.

export const MAX_CHAIN_LENGTH = 40
/** An enemy's rule counts under this key, a power under its instance, and a relic or a job under its id. */
export const RULE_KEY = 'rule'

function springSnare(play: Play, attacker: ReadonlyUnit): void {
  const amount = spendStatus(play, attacker, 'snare')
  if (amount === 0) return
  takeHarm(play, attacker, { kind: 'snare', amount })
  for (const unit of foesOf(play.run, attacker)) play.notices.push({ unit, hook: 'snare-sprung', subject: attacker })
  settle(play)
}

/** `isLastAct`: it is what the actor does as it dies. */
export function runEffect(play: Play, effect: Effect, source: Source, isLastAct = false): void {
  const { run } = play
  const { actor, chosen } = source
  const { when } = effect
  // A condition on the target is asked of each target in turn.
  const isAskedOfEach = isAboutTarget(when)
  if (when && !isAskedOfEach && !holds(run, when, actor, chosen)) return
  const isAttack = effect.type === 'attack'
  const hits = !isAttack ? 1 : effect.times ? countOf(run, effect.times, actor, chosen) : effect.hits
  let hasStruck = false
  for (let hit = 0; hit < hits; hit++) {
    for (const target of targetsOf(play, effect.target, source)) {
      if (when && isAskedOfEach && !holds(run, when, actor, subjectOf(effect, source, target))) continue
      if (isAttack && actor.hp > 0) springSnare(play, actor)
      if (actor.hp === 0 ? !isLastAct : target.hp === 0) continue
      affect(play, effect, source, target)
      hasStruck = isAttack
      settle(play)
    }
  }
  if (hasStruck) spendStatus(play, actor, 'aim')
}

export function runEffects(play: Play, effects: readonly Effect[], source: Source, isLastAct = false): void {
  for (const effect of effects) runEffect(play, effect, source, isLastAct)
}

/** How many more times its hook must come before the trigger goes off; undefined if it does not count, or is spent. */
export function countdownOf(unit: ReadonlyUnit, key: string, triggers: readonly Trigger[]): number | undefined {
  const all = triggers.filter(({ every }) => every > 1)
  const counting = all.find(({ on }) => on === 'turn-end') ?? all[0]
  const count = unit.counters[key] ?? 0
  if (!counting || (counting.isOnce && count >= counting.every)) return undefined
  return counting.every - (count % counting.every)
}

/** Counts the trigger, if it is one that counts. */
function isDue({ emit }: Play, unit: ReadonlyUnit, key: string, { every, isOnce }: Trigger): boolean {
  if (every === 1 && !isOnce) return true
  const count = (unit.counters[key] ?? 0) + 1
  if (isOnce && count > every) return false
  emit({ type: 'trigger-counted', unit: unit.unit, key, count })
  return count % every === 0
}

function fire(play: Play, notice: Notice, trigger: Trigger, key: string, announcement: RunEvent, card?: Card): void {
  const { run, chain } = play
  const { unit, hook, subject } = notice
  const { effects } = trigger
  const isLastAct = hook === 'died'
  if (unit.hp === 0 && !isLastAct) return
  if (effects.every(({ when }) => when && !isAboutTarget(when) && !holds(run, when, unit))) return
  if (!isDue(play, unit, key, trigger)) return
  chain.length = chain.depth === 0 ? 1 : chain.length + 1
  if (chain.length > MAX_CHAIN_LENGTH) return
  play.emit(announcement)
  chain.depth++
  runEffects(play, effects, { actor: unit, chosen: subject, card }, isLastAct)
  chain.depth--
}

/** A hero's relics hear of it first, then the job, then powers, each in the order in which it was gained. */
function deliver(play: Play, notice: Notice): void {
  const { unit, hook } = notice
  if (!isHero(unit)) {
    const triggers = enemyOf(unit.enemyId).rule?.triggers ?? []
    for (const trigger of triggers) {
      if (trigger.on !== hook) continue
      // Against a party a plain trigger can count too, and must not move the count of another.
      const isKeyTaken = triggers.some((other) => other !== trigger && (other.every > 1 || other.isOnce))
      const key = isKeyTaken ? `${RULE_KEY}:${hook}` : RULE_KEY
      fire(play, notice, scaledTrigger(play.run, trigger), key, { type: 'rule-triggered', unit: unit.unit })
    }
    return
  }
  const tell = (triggers: readonly Trigger[], kind: 'relic' | 'job' | 'power', id: string, card?: Card): void => {
    for (const trigger of triggers)
      if (trigger.on === hook)
        fire(play, notice, trigger, `${card?.instanceId ?? id}`, { type: 'triggered', seat: unit.unit, kind, id }, card)
  }
  for (const relicId of unit.relicIds) tell(relicOf(relicId).triggers, 'relic', relicId)
  if (unit.job) tell(jobOf(unit.job).triggers, 'job', unit.job.jobId)
  for (const card of unit.piles.powers) tell(cardOf(card).triggers, 'power', card.cardId, card)
}

/** Sets off the triggers of all that has happened since the last time. */
export function settle(play: Play): void {
  if (play.notices.length > 0) for (const notice of play.notices.splice(0)) deliver(play, notice)
}

export function fireHook(play: Play, unit: ReadonlyUnit, hook: Hook, subject?: ReadonlyUnit): void {
  play.notices.push({ unit, hook, subject })
  settle(play)
}
