import type { Migration } from '../migrate'
import { firstRelease } from './001-first-release'
import { safePlayers } from './002-safe-players'
import { club } from './003-club'

/** A migration's number is its place here, from 1. Only ever append: a released one never changes. */
export const migrations: readonly Migration[] = [firstRelease, safePlayers, club]
