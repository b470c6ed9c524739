// The part of the probe that runs inside the server once the benchmark asks for a stall.
import { subscribe } from 'node:diagnostics_channel'
import { readFileSync } from 'node:fs'
import { z } from 'zod'

export interface StallReading {
  /** The most CPU that the main thread spent in one turn of its event loop, since the last reading. */
  stallMs: number
  /** By route, as `GET /api/me`: whether it has answered with success yet. */
  routes: Record<string, boolean>
}

const routeSchema = z.object({ path: z.coerce.string(), methods: z.record(z.string(), z.boolean()) })
// Express's routers are functions, which `z.object` does not take.
const routerSchema = z.custom<{ stack: { route?: unknown; handle: unknown }[] }>(
  (value) => typeof value === 'function' && 'stack' in value,
)
const finishedSchema = z.object({
  request: z.object({ route: routeSchema, app: z.custom<{ router: unknown }>() }),
  response: z.object({ statusCode: z.number() }),
})

function namesOf({ path, methods }: z.infer<typeof routeSchema>): string[] {
  return Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`)
}

function listRoutes(router: unknown): string[] {
  const layers = routerSchema.safeParse(router).data?.stack ?? []
  return layers.flatMap(({ route, handle }) => (route ? namesOf(routeSchema.parse(route)) : listRoutes(handle)))
}

/** Linux counts each thread's time on a processor, so neither other threads nor other programs add to it. */
function threadCpuMs(): number {
  return parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6
}

/** Returns the function that takes a reading. */
export function watchStalls(): () => StallReading {
  let routes: StallReading['routes'] | undefined
  let stallMs = 0
  let lastCpuMs = threadCpuMs()
  function tick(): void {
    const cpuMs = threadCpuMs()
    stallMs = Math.max(stallMs, cpuMs - lastCpuMs)
    lastCpuMs = cpuMs
  }
  setInterval(tick, 1)

  subscribe('http.server.response.finish', (message) => {
    const { request, response } = finishedSchema.safeParse(message).data ?? {}
    if (!request || !response || response.statusCode >= 400) return
    routes ??= Object.fromEntries(listRoutes(request.app.router).map((name) => [name, false]))
    for (const name of namesOf(request.route)) routes[name] = true
  })

  return () => {
    tick()
    const reading = { stallMs, routes: routes ?? {} }
    stallMs = 0
    return reading
  }
}
