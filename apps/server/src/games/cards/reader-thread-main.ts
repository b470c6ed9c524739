// The thread of `SourceReader`: it imports a text, or decodes a file's bytes. The bundle holds it as `reader-thread.js`.
import { parentPort, workerData } from 'node:worker_threads'
import { importDeck } from '@playuniare/core/decks'

if (typeof workerData === 'string') parentPort?.postMessage(importDeck(workerData))
else parentPort?.postMessage((await import('@playuniare/core/decode-file')).decodeFile(workerData))
