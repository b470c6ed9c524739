interface GameName {
  code: string
  gameNumber?: number | string
  isSolo?: boolean
}

/** The page that replays a game. */
export function replayPathOf({ code, gameNumber, isSolo }: GameName): string {
  return isSolo ? `/replays/solo/${code}` : `/replays/${code}/${gameNumber}`
}

/** The server's route for the record of an online game. */
export function recordRouteOf({ code, gameNumber }: GameName): string {
  return `/api/rooms/${encodeURIComponent(code)}/games/${gameNumber}`
}
