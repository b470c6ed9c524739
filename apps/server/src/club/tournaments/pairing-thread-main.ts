// The thread of `pairWithoutStalling`. The bundle holds it as `pairing-thread.js`.
import { parentPort, workerData } from 'node:worker_threads'
import { seededRandom } from '@playuniare/core/engine'
import { pairNextRound } from '@playuniare/core/tournament'

parentPort?.postMessage(pairNextRound(workerData.tournament, seededRandom(workerData.seed)))
