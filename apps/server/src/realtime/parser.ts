import { MAX_SOCKET_MESSAGE_BYTES, type Update } from '@playuniare/core/protocol'
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser'

/** These stand in for the payload of a message that is not passed on. */
export const TOO_LARGE = Symbol('too large')
export const BINARY = Symbol('binary')

/** The server sends only JSON, so no answer needs searching for binary data. */
class JsonEncoder extends Encoder {
  /** Viewers who see the same share one list of events. Encoding a large move for each of 50 would hold the server. */
  readonly #textsByEvents = new WeakMap<object, string>()

  override encode(packet: Packet): string[] {
    if (packet.type !== PacketType.EVENT || packet.data[0] !== 'room-updated') return [this.encodeAsString(packet)]
    const { events }: Update = packet.data[1]
    const text = this.#textsByEvents.get(events) ?? this.encodeAsString(packet)
    this.#textsByEvents.set(events, text)
    return [text]
  }
}

/** Measures a message here, where its text is still at hand. Its name and its ack survive, so it is refused in words. */
class MeasuringDecoder extends Decoder {
  protected override decodeString(text: string): Packet {
    const packet = super.decodeString(text)
    if (packet.type === PacketType.BINARY_EVENT) packet.data = [packet.data[0], BINARY]
    else if (packet.type === PacketType.EVENT && Buffer.byteLength(text) > MAX_SOCKET_MESSAGE_BYTES) {
      packet.data = [packet.data[0], TOO_LARGE]
    }
    return packet
  }
}

/** On the wire, it is Socket.IO's default parser. */
export const parser = { Encoder: JsonEncoder, Decoder: MeasuringDecoder }
