import type { Program } from '../server-process'
import type { Action, Sight } from '../workload'

/** A room with two connected players, laid out for the workload. */
export interface Duel {
  /** Resolves once the opponent's client has applied it. One at a time. */
  act(action: Action): Promise<void>
  /** Missing where the server keeps no state. */
  sight?(): Sight
  close(): void | Promise<void>
}

export interface Addresses {
  actor: string
  /** The same server, but it may be reached through the proxy that counts bytes. */
  opponent: string
}

/** A server, with the client library that its users would run. */
export interface Contender<Opened extends Duel = Duel> extends Program {
  name: string
  open(addresses: Addresses): Promise<Opened>
}
