import { MAX_SOCKET_MESSAGE_BYTES } from '@playuniare/core/protocol'
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser'

/** These stand in for the payload of a message that is not passed on. */
export const TOO_LARGE = Symbol('too large')
export const BINARY = Symbol('binary')

/** The server sends only JSON, so no answer needs searching for binary data. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this.encodeAsString(packet)]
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
