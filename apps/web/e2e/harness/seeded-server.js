// Serves the built product as its command does, except that shuffles and dice follow from the seed in the argument.
import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'

const built = new URL('../../../../dist/', import.meta.url)
const [, , seed] = process.argv
let drawCount = 0
const below = (bound) => createHash('sha256').update(`${seed} ${drawCount++}`).digest().readUInt32BE() % bound

const { serve } = await import(new URL('server/serve.js', built))
await serve(fileURLToPath(new URL('web', built)), { below })
