import { type Room, type Typed } from '@playuniare/core/engine'
import { type Ack, type Credentials, credentialsSchema, type Snapshot } from '@playuniare/core/protocol'
import { io, type Socket } from 'socket.io-client'
import { z } from 'zod'
import { type Program, ServerProcess } from '../server-process'

export interface Stall {
  name: string
  stallMs: number
}

interface Call {
  token?: string
  body?: unknown
  headers?: Record<string, string>
  /** By default, any success. */
  status?: number
  /** The answer is read and thrown away, since many of them would not fit in memory. */
  isDiscarded?: boolean
  signal?: AbortSignal
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

let sentCount = 0

/** A bare socket in a room. Unlike a `RoomClient` it keeps no state, so fifty of them cost little. */
export class Line {
  readonly socket: Socket
  readonly #accepted: Set<string>
  readonly #game: Room['game']

  constructor(socket: Socket, game: Room['game'], accepted: Set<string>) {
    this.socket = socket
    this.#game = game
    this.#accepted = accepted
  }

  async attempt<Command extends Typed>({ type, ...fields }: Command): Promise<Ack> {
    const ack: Ack = await this.socket.emitWithAck(type, { commandId: String(++sentCount), ...fields })
    if (ack.ok) this.#accepted.add(type).add(`${this.#game} ${type}`)
    return ack
  }

  /** Returns the seq. A refusal ends the benchmark, since it would measure nothing. */
  async send<Command extends Typed>(command: Command): Promise<number> {
    const ack = await this.attempt(command)
    if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.message}`)
    return ack.seq
  }

  look(): Promise<Snapshot> {
    return this.socket.emitWithAck('snapshot-requested', {})
  }
}

/** The measured server, the ways to ask it for something, and what has been measured so far. */
export class Rig {
  readonly stalls: Stall[] = []
  readonly routes = new Map<string, boolean>()
  /** Each accepted command, by its name and again after its game's. */
  readonly accepted = new Set<string>()
  readonly #program: Program
  readonly #onStall: (stall: Stall) => void
  readonly #sockets: Socket[] = []
  #server: ServerProcess

  constructor(program: Program, server: ServerProcess, onStall: (stall: Stall) => void) {
    this.#program = program
    this.#server = server
    this.#onStall = onStall
  }

  get url(): string {
    return this.#server.url
  }

  /** Notes the longest stall while `work` runs. */
  async measure<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    await this.#server.stall()
    const result = await work()
    const { stallMs, routes } = await this.#server.stall()
    for (const [route, isHit] of Object.entries(routes)) this.routes.set(route, this.routes.get(route) || isHit)
    this.stalls.push({ name, stallMs })
    this.#onStall({ name, stallMs })
    return result
  }

  /** `request` is a method and a path. Returns the answer's text. */
  async call(request: string, { token, body, headers, status, isDiscarded, signal }: Call = {}): Promise<string> {
    const [method, path] = request.split(' ')
    const response = await fetch(this.url + path, {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
      signal,
    })
    if (isDiscarded) await response.body?.pipeTo(new WritableStream())
    const text = isDiscarded ? '' : await response.text()
    if (status ? response.status === status : response.ok) return text
    throw new Error(`${request} gave ${response.status}: ${text.slice(0, 200)}`)
  }

  /** One field of the answer. */
  async ask(field: string, request: string, call: Call): Promise<string> {
    return z.string().parse(JSON.parse(await this.call(request, call))[field])
  }

  async newPlayer(): Promise<Credentials> {
    return credentialsSchema.parse(
      JSON.parse(await this.call('POST /api/players', { body: { name: '민'.repeat(24) } })),
    )
  }

  newRoom({ token }: Credentials, game: string, options: object = {}): Promise<string> {
    return this.ask('code', 'POST /api/rooms', { token, body: { game, options } })
  }

  async connect({ token }: Credentials, room: string, role = 'player', transport = 'websocket'): Promise<Line> {
    const options = { query: { room }, auth: { token, role }, transports: [transport] }
    const socket = io(this.url, { ...options, reconnection: false, forceNew: true })
    this.#sockets.push(socket)
    const snapshot = await new Promise<Snapshot>((resolve, reject) =>
      socket.once('room-snapshot', resolve).once('connect_error', reject).once('disconnect', reject),
    )
    return new Line(socket, snapshot.room.game, this.accepted)
  }

  hangUp(): void {
    for (const socket of this.#sockets.splice(0)) socket.disconnect()
  }

  /** The same data, in a process that has loaded and compiled nothing yet. */
  async restart(): Promise<void> {
    await this.stop()
    this.#server = await ServerProcess.start(this.#program)
  }

  async stop(): Promise<void> {
    this.hangUp()
    await this.#server.stop()
  }
}
