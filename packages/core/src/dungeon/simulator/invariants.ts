import { STATUSES } from '../content/effects'
import { partyOf } from '../party'
import { HAND_LIMIT, MAX_ENEMIES, type ReadonlyHero, type ReadonlyRun, type ReadonlyUnit } from '../run'

function unitFault({ hp, maxHp, block, statuses }: ReadonlyUnit): string | undefined {
  if (!Number.isInteger(hp) || hp < 0 || hp > maxHp) return `has ${hp} of ${maxHp} HP`
  if (!Number.isInteger(block) || block < 0) return `has ${block} block`
  const broken = STATUSES.find(
    (status) =>
      !Number.isInteger(statuses[status]) || (statuses[status] < 0 && status !== 'strength' && status !== 'dexterity'),
  )
  return broken && `has ${statuses[broken]} ${broken}`
}

function heroFault(run: ReadonlyRun, hero: ReadonlyHero): string | undefined {
  const { piles, deck, energy, gold, relicIds, discardRequest, pickRequest } = hero
  const inFight = Object.values(piles).flat()
  const ids = new Set(inFight.map((card) => card.instanceId))
  if (ids.size !== inFight.length) return 'has a card in two places'
  if (run.fight ? deck.some((card) => !ids.has(card.instanceId)) : ids.size > 0)
    return 'has piles that do not match the deck'
  if (piles.hand.length > HAND_LIMIT) return `holds ${piles.hand.length} cards`
  if (energy < 0 || gold < 0) return `has ${energy} energy and ${gold} gold`
  if (new Set(relicIds).size !== relicIds.length) return 'has a relic twice'
  if (!discardRequest && !pickRequest && piles.inPlay.length + piles.queued.length > 0)
    return 'has a card stuck in play'
  if (!run.fight && hero.hp === 0) return 'is dead outside a fight'
}

/** What can never be true between two commands, in words; undefined if all is well. */
export function brokenInvariant(run: ReadonlyRun): string | undefined {
  for (const hero of partyOf(run)) {
    const fault = unitFault(hero) ?? heroFault(run, hero)
    if (fault) return `Hero ${hero.unit} ${fault}`
  }
  if (run.fight && run.fight.enemies.length > MAX_ENEMIES) return 'There are too many enemies'
  for (const enemy of run.fight?.enemies ?? []) {
    const fault = unitFault(enemy)
    if (fault) return `${enemy.enemyId} ${fault}`
  }
}
