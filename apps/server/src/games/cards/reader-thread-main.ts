// The thread of `SourceReader`. The bundle holds it as `reader-thread.js`.
import { parentPort, workerData } from 'node:worker_threads'
import { importDeck } from '@playuniare/core/decks'

parentPort?.postMessage(importDeck(workerData))
