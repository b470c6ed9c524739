import { ApiError, type ApiRequest } from '@playuniare/client'
import { distinctName } from '@playuniare/core/protocol'
import { pollIntervalOf, type Ruling, type TournamentView, tournamentViewSchema } from '@playuniare/core/tournament'
import { useEventListener, useIntervalFn, useTimeoutPoll } from '@vueuse/core'
import { computed, reactive, ref, shallowRef } from 'vue'
import { z } from 'zod'
import { showToast } from '@/components/toasts'
import { defineContext } from '@/platform/context'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { codeOfFailure, describeFailure } from '@/platform/locales/common'
import { shownName } from '@/platform/locales/names'
import { usePlayerStore } from '@/player/store'
import { useTournamentText } from './locales/tournaments'

const CLOCK_TICK_MS = 500

/** One tournament as the server last told it, kept fresh for as long as its page is open. */
export const [provideTournament, useTournament] = defineContext('tournament', (tournamentId: string) => {
  const player = usePlayerStore()
  const { lookUp } = useTournamentText()
  const path = `/api/tournaments/${encodeURIComponent(tournamentId)}`
  const view = shallowRef<TournamentView>()
  /** Why the last reading failed. */
  const failure = shallowRef<unknown>()
  const isMissing = computed(() => codeOfFailure(failure.value) === 'tournament-not-found')
  const isBusy = ref(false)
  /** By the server's clock. */
  const now = ref(Date.now())
  let clockOffset = 0
  let readCount = 0

  async function refresh(): Promise<void> {
    const reading = ++readCount
    try {
      const answer = await player.call(path, tournamentViewSchema)
      // An answer that a later one overtook may be from before the reader's own change.
      if (reading !== readCount) return
      clockOffset = answer.now - Date.now()
      now.value = answer.now
      view.value = keepIfEqual(view.value, { ...answer, now: 0 })
      failure.value = undefined
    } catch (error) {
      if (reading === readCount) failure.value = error
    }
  }

  /** False if it was refused, which the user has then been told. */
  async function send(route: string, request: ApiRequest): Promise<boolean> {
    if (isBusy.value) return false
    isBusy.value = true
    try {
      await player.call(`${path}/${route}`, z.unknown(), request)
      return true
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      showToast(lookUp(`refusals.${error.code}`) ?? describeFailure(error), { tone: 'danger' })
      return false
    } finally {
      await refresh()
      isBusy.value = false
    }
  }

  const poll = (): Promise<void> | undefined =>
    document.hidden || isMissing.value || player.isSignedOut ? undefined : refresh()
  useTimeoutPoll(poll, () => pollIntervalOf(view.value?.entrants.length ?? 0))
  useEventListener(document, 'visibilitychange', poll)
  useIntervalFn(() => (now.value = Date.now() + clockOffset), CLOCK_TICK_MS)
  void refresh()

  // Namesakes are looked for only when a name has changed, since everyone is compared with everyone.
  const people = computed<TournamentView['organiser'][]>((before) =>
    keepIfEqual(before, view.value ? [view.value.organiser, ...view.value.entrants] : []),
  )
  const names = computed(
    () => new Map(people.value.map((person) => [person.playerId, shownName(distinctName(person, people.value))])),
  )

  return reactive({
    path,
    view,
    failure,
    isMissing,
    isBusy,
    now,
    ownId: computed(() => player.playerId),
    ownEntry: computed(() => view.value?.entrants.find(({ playerId }) => playerId === player.playerId)),
    isOrganiser: computed(() => view.value !== undefined && view.value.organiser.playerId === player.playerId),
    /** Empty for one who withdrew before round 1. */
    nameOf: (playerId: string): string => names.value.get(playerId) ?? '',
    refresh,
    enter: (entry: object) => send('entrants', { body: entry }),
    leave: () => send('entrants/me', { method: 'DELETE' }),
    pair: (number: number) => send('rounds', { body: { number } }),
    rule: (ruling: Ruling) => send('rulings', { body: ruling }),
  })
})
