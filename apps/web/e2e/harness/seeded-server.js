// Serves the built product as its command does, except that shuffles and dice follow from the seed in the argument, and
// that its clock can be set ahead.
import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'

const built = new URL('../../../../dist/', import.meta.url)
const [, , seed] = process.argv
let drawCount = 0
const below = (bound) => createHash('sha256').update(`${seed} ${drawCount++}`).digest().readUInt32BE() % bound

const realNow = Date.now
const aheadMs = Number(process.env.CLOCK_AHEAD_MS ?? 0)
Date.now = () => realNow() + aheadMs

const { serve } = await import(new URL('server/serve.js', built))
await serve(fileURLToPath(new URL('web', built)), { below })
