// The whole life of the thread that `read-source.ts` starts. The bundle holds it as `reader-thread.js`.
import { parentPort, workerData } from 'node:worker_threads'
import { importDeck } from '@playuniare/core/decks'

parentPort?.postMessage(importDeck(workerData))
