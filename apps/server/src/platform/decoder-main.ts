// The process of `decodeText`: bytes in, UTF-8 out. The bundle holds it as `decoder.js`.
import { buffer } from 'node:stream/consumers'
import { decodeFile } from '@playuniare/core/decode-file'

process.stdout.write(decodeFile(await buffer(process.stdin)))
