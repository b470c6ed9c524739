import type { TournamentView } from '@playuniare/core/tournament'
import { type Cell, writeCsv } from '@/platform/csv'
import { saveFile } from '@/platform/save-file'
import { describeState } from './describe'
import { useTournamentText } from './locales/tournaments'

type NameOf = (playerId: string) => string

const RATE_DIGITS = 4
const { t } = useTournamentText()

function standingRows({ standings, entrants }: TournamentView, nameOf: NameOf): Cell[][] {
  const listNames = new Map(entrants.map(({ playerId, listName }) => [playerId, listName ?? undefined]))
  const counts = ['wins', 'losses', 'draws', 'byes'] as const
  return [
    [
      ...(['place', 'player', 'points'] as const).map((column) => t(`standings.${column}`)),
      ...counts.map((column) => t(`csv.${column}`)),
      t('standings.opponents'),
      t('standings.opponentsOpponents'),
      t('csv.deck'),
      t('dropped'),
    ],
    ...standings.map((standing) => [
      standing.place,
      nameOf(standing.playerId),
      standing.points,
      ...counts.map((column) => standing[column]),
      Number(standing.opponentsWinRate.toFixed(RATE_DIGITS)),
      Number(standing.opponentsOpponentsWinRate.toFixed(RATE_DIGITS)),
      listNames.get(standing.playerId),
      standing.isDropped ? t('dropped') : undefined,
    ]),
  ]
}

function matchRows({ rounds }: TournamentView, nameOf: NameOf): Cell[][] {
  const nameOrNone = (playerId?: string | null): Cell => (playerId ? nameOf(playerId) : undefined)
  return [
    [
      t('pairings.choose'),
      t('csv.table'),
      t('standings.player'),
      t('csv.opponent'),
      t('csv.gamesWon'),
      t('csv.gamesLost'),
      t('pairings.winner'),
      t('csv.state'),
    ],
    ...rounds.flatMap(({ number, matches }) =>
      matches.map((match) => [
        number,
        match.table,
        nameOrNone(match.playerIds[0]),
        nameOrNone(match.playerIds[1]),
        match.wins[0],
        match.wins[1],
        nameOrNone(match.winnerId),
        describeState(match),
      ]),
    ),
  ]
}

export function saveCsv(kind: 'standings' | 'matches', view: TournamentView, nameOf: NameOf): void {
  const rows = kind === 'standings' ? standingRows(view, nameOf) : matchRows(view, nameOf)
  saveFile(`tournament-${view.tournamentId}-${kind}.csv`, writeCsv(rows), 'text/csv;charset=utf-8')
}
