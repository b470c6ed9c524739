import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'

/** What `/metrics` reports. Labels come from fixed sets, never from a client. */
export class Metrics {
  readonly registry = new Registry()
  readonly rooms = this.#gauge('rooms', 'Rooms in memory')
  readonly connections = this.#gauge('connections', 'Sockets in a room')
  readonly entries = this.#counter('log_entries_total', 'Commands and seatings made durable')
  readonly refusals = this.#counter('refusals_total', 'Refused commands and connections', ['code'])
  readonly roomFaults = this.#counter('room_faults_total', 'Throws and failed writes in a room')
  readonly slowReaders = this.#counter('slow_readers_total', 'Clients dropped because they stopped reading')
  readonly responses = this.#counter('http_responses_total', 'HTTP responses', ['status'])
  readonly lastBackup = this.#gauge('last_backup_timestamp_seconds', 'When the newest daily backup was made')
  readonly commitSeconds = new Histogram({
    name: 'playuniare_commit_seconds',
    help: 'How long a room waited for its entries to be durable',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2],
    registers: [this.registry],
  })

  constructor() {
    // Sampling the event loop every 10 ms, the default, would keep an idle NAS awake.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 })
  }

  #gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `playuniare_${name}`, help, registers: [this.registry] })
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `playuniare_${name}`, help, labelNames, registers: [this.registry] })
  }
}
