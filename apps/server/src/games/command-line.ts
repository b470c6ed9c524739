import { Presets, SingleBar } from 'cli-progress'

/** Runs a long job under a progress bar, which is drawn only on a terminal, and times it. */
export function withProgress<Result>(
  total: number,
  job: (report: (done: number) => void) => Result,
): { result: Result; seconds: number } {
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic)
  const startedAt = performance.now()
  bar.start(total, 0)
  try {
    return { result: job((done) => bar.update(done)), seconds: (performance.now() - startedAt) / 1000 }
  } finally {
    bar.stop()
  }
}
