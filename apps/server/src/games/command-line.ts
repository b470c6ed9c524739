import { Presets, SingleBar } from 'cli-progress'
import { InvalidArgumentError } from 'commander'

/** Returns a parser of an option's value, for commander. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN
    if (value >= min && value <= max) return value
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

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
