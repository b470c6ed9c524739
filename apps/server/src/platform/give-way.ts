import { setImmediate } from 'node:timers/promises'

let lastInLine = Promise.resolve()

/**
 * Long work awaits this between its steps. Each caller gets a turn of the event loop to itself, in the order of asking,
 * so however many are waiting, sockets and requests are served after every step.
 */
export function giveWay(): Promise<void> {
  return (lastInLine = lastInLine.then(() => setImmediate()))
}
