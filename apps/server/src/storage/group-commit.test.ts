import { expect, it } from 'vitest'
import { GroupCommit } from './group-commit'

function recordingGroup(failureFor: (writes: number[]) => Error | undefined) {
  const batches: number[][] = []
  const group = new GroupCommit(async (writes: number[]) => {
    batches.push(writes)
    const failure = failureFor(writes)
    if (failure) throw failure
    return writes.map((write) => write * 10)
  })
  const commitAll = (count: number) =>
    Promise.all(Array.from({ length: count }, (_, write) => group.commit(write).catch(({ message }) => message)))
  return { batches, commitAll }
}

it('finds the one write at fault in a few commits, and keeps the order of the rest', async () => {
  const { batches, commitAll } = recordingGroup((writes) => (writes.includes(37) ? new Error('wrong') : undefined))
  expect(await commitAll(64)).toEqual(Array.from({ length: 64 }, (_, write) => (write === 37 ? 'wrong' : write * 10)))
  expect(batches).toHaveLength(1 + 2 * Math.log2(64))
  const kept = batches.filter((writes) => !writes.includes(37)).flat()
  expect(kept).toEqual(kept.toSorted((left, right) => left - right))
})

it('tries nothing again after an outage, when the commit may have happened', async () => {
  const { batches, commitAll } = recordingGroup(() => Object.assign(new Error('gone'), { code: 'ECONNRESET' }))
  expect(await commitAll(3)).toEqual(['gone', 'gone', 'gone'])
  expect(batches).toHaveLength(1)
})
