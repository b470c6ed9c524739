import { isLine, type Zone } from '@playuniare/core/cards'
import { type Action, action, offered, pickActions } from '../actions/action'
import type { ActionId } from '../actions/action-looks'
import { useCardActions } from '../actions/use-card-actions'
import { isFieldPlace } from '../actions/use-card-moves'
import { useEffects } from '../actions/use-effects'
import { useZoneActions } from '../actions/use-zone-actions'
import { usePings } from '../board/use-pings'
import { dropTargetAt } from '../layout/drop-target'
import { knownFace, type Place } from '../layout/places'
import { centerOf, type Point } from '../layout/rect'
import type { Area } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { useDrop } from './use-drop'

type Spot = Pick<Place, 'seat' | 'zone'>

/** What tapping one's own pile offers for the cards that are selected. */
const MOVES_TO: Partial<Record<Zone, ActionId[]>> = {
  deck: ['toDeckTop', 'toDeckBottom'],
  sideline: ['toSideline'],
  removal: ['toRemoval'],
  life: ['toLife', 'toLifeFaceUp'],
}

export interface Taps {
  tapCard(place: Place, how: { isTouch: boolean; shouldAdd: boolean }): void
  doubleClickCard(place: Place): void
  /** `at` is in the viewport. */
  tapArea(area: Area, at: Point): void
  hold(subject: Place | Area, at: Point): void
  openMenu(subject: Place | Area, at: Point): void
}

/** What a click, a double click, a hold and a right click mean on each part of the table. */
export function useTaps(): Taps {
  const { table, ownSide, isOwn, send } = useTable()
  const board = useBoard()
  const selection = useSelection()
  const { sheet, menu, zoomed, preview } = useOverlays()
  const { groupsFor } = useCardActions()
  const zoneActions = useZoneActions()
  const drop = useDrop()
  const { pointAt } = usePings()
  const effects = useEffects()

  /** The one selected card, if its effect can be used. */
  function selectedSource(): Place | undefined {
    const [only, ...others] = selection.selected.value
    return only && others.length === 0 && effects.canUse(only) ? only : undefined
  }

  /** Returns whether the selected cards can go there, in which case a menu asks how. */
  function offerMove({ seat, zone }: Spot): boolean {
    const area = board.areaOf(seat, zone)
    const moves = pickActions(groupsFor(selection.selected.value).flat(), MOVES_TO[zone] ?? [])
    if (!area || !isOwn(area) || moves.length === 0) return false
    const hasCards = (table.value.seats[seat]?.zones[zone].length ?? 0) > 0
    // What the tap means with nothing selected stays on offer, as for a trigger that draws.
    const open = offered(hasCards && action(zone === 'deck' ? 'draw' : 'openPile', () => tapZone(area)))
    menu.value = { at: board.toViewport(centerOf(area.rect)), groups: [[...moves, ...open]] }
    return true
  }

  function tapZone({ seat, zone }: Spot): void {
    const cards = table.value.seats[seat]?.zones[zone] ?? []
    const sourceKey = isOwn({ seat }) ? undefined : selectedSource()?.key
    const isAskable = zone === 'hand' && ownSide.value && cards.length > 0
    selection.clear()
    if (isOwn({ seat }) && (zone === 'deck' || zone === 'actionPoints')) {
      pickActions(zoneActions(zone).flat(), ['draw', 'payActionPoint'])[0]?.run()
    } else if (zone === 'life') sheet.value = { kind: 'life', seat }
    else if ((cards.some(Boolean) || isAskable) && !isLine(zone))
      sheet.value = { kind: 'zone', seat, zone, draft: sourceKey ? { sourceKey, targetKeys: [] } : undefined }
  }

  function tapCard(place: Place, { isTouch, shouldAdd }: { isTouch: boolean; shouldAdd: boolean }): void {
    const { seat, zone, index, card } = place
    const aim = selection.aim.value
    if (aim) return aim.canHit(place) ? aim.hit(place) : selection.clear()
    if (offerMove(place)) return
    const source = selectedSource()
    if (source && !isOwn(place) && isFieldPlace(place))
      return effects.compose({ sourceKey: source.key, targetKeys: [place.key] })
    // Overlapping cards are too narrow for a finger, so their zone opens as a sheet instead.
    const isRoomy = !isTouch && board.geometry.value.shape === 'wide'
    if (zone === 'life' && isRoomy && ownSide.value) {
      return void send({
        type: 'life-marked',
        seat,
        index,
        isMarked: !table.value.seats[seat]?.markedLife.includes(index),
      })
    }
    const isCrowded = zone === 'reveal' && !isRoomy && (table.value.seats[seat]?.zones.reveal.length ?? 0) > 1
    const isInOwnHand = zone === 'hand' && !board.areaOf(seat, zone)?.isFar
    if (isCrowded || !card || !(isLine(zone) || zone === 'reveal' || isInOwnHand)) return tapZone(place)
    preview(knownFace(card))
    selection.toggle(place, shouldAdd)
  }

  function menuGroups(subject: Place | Area): Action[][] {
    const isTheirHand = subject.zone === 'hand' && ownSide.value && !isOwn(subject)
    const ofZone = isOwn(subject)
      ? zoneActions(subject.zone)
      : [offered(isTheirHand && effects.randomDiscard({ sourceKey: selectedSource()?.key, targetKeys: [] }))]
    if (!('key' in subject) || (isOwn(subject) && ['deck', 'actionPoints'].includes(subject.zone))) return ofZone
    const ofCards = groupsFor(selection.isSelected(subject.key) ? selection.selected.value : [subject])
    return subject.zone === 'life' || isTheirHand ? [...ofZone, ...ofCards] : ofCards
  }

  function openMenu(subject: Place | Area, at: Point): void {
    const groups = menuGroups(subject).filter((group) => group.length > 0)
    if (groups.length > 0) menu.value = { at, groups }
  }

  return {
    tapCard,
    openMenu,
    doubleClickCard(place) {
      if (!isFieldPlace(place) || !ownSide.value) return
      if (isOwn(place)) void send({ type: 'card-tapped', instanceId: place.key, isTapped: !place.card?.isTapped })
      else pointAt(place)
      selection.clear()
    },
    tapArea(area, at) {
      const selected = selection.selected.value.filter(isOwn)
      const origin = board.toViewport({ x: 0, y: 0 })
      const layout = { areas: board.areas.value, sprites: board.sprites.value, bar: board.geometry.value.bar }
      const canPlace = selected.length > 0 && isOwn(area) && isLine(area.zone) && !selection.aim.value
      const target = canPlace && dropTargetAt(layout, selected, { x: at.x - origin.x, y: at.y - origin.y })
      if (target) return drop(selected, target)
      if (!selection.aim.value && offerMove(area)) return
      if (area.zone !== 'hand' || area.isFar) tapZone(area)
      else selection.clear()
    },
    hold(subject, at) {
      const face = 'key' in subject && subject.zone !== 'actionPoints' ? knownFace(subject.card) : undefined
      if (face) zoomed.value = face
      else openMenu(subject, at)
    },
  }
}
