import type { Migration } from '../migrate'
import { firstRelease } from './001-first-release'
import { safePlayers } from './002-safe-players'
import { club } from './003-club'
import { doorsAndMatches } from './003-doors-and-matches'
import { findingAndSharing } from './003-finding-and-sharing'
import { recordFacts } from './003-record-facts'
import { tournaments } from './003-tournaments'

/** A migration's number is its place here, from 1. Only ever append: a released one never changes. */
export const migrations: readonly Migration[] = [
  firstRelease,
  safePlayers,
  [...recordFacts, ...doorsAndMatches, ...findingAndSharing, ...tournaments, ...club],
]
