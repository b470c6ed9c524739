import { MAX_SOCKET_MESSAGE_BYTES, type Update } from '@playuniare/core/protocol'
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser'

/** These stand in for the payload of a message that is not passed on. */
export const TOO_LARGE = Symbol('too large')
export const BINARY = Symbol('binary')

/**
 * Encodes an update once for all viewers who see the same, since they are handed the same list of events. An ordinary
 * move gains nothing by it, but encoding a move of 200 cards for each of 50 spectators would stall every other room.
 */
class SharingEncoder extends Encoder {
  readonly #textsByEvents = new WeakMap<object, string>()

  override encode(packet: Packet): string[] {
    if (packet.type !== PacketType.EVENT || packet.data[0] !== 'room-updated') return [this.encodeAsString(packet)]
    const { events }: Update = packet.data[1]
    const text = this.#textsByEvents.get(events) ?? this.encodeAsString(packet)
    this.#textsByEvents.set(events, text)
    return [text]
  }
}

/** Replaces the payload of a binary or oversized message, and keeps its name and ack, so that the sender is told why. */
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
export const parser = { Encoder: SharingEncoder, Decoder: MeasuringDecoder }
