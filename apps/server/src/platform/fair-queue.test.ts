import { expect, it } from 'vitest'
import { FairQueue } from './fair-queue'

it('lets another asker in after one job of a flood, and forgets an asker that is done', async () => {
  const queue = new FairQueue(1)
  const order = []
  const jobs = ['flood', 'flood', 'flood', 'other'].map((asker) => queue.run(asker, async () => order.push(asker)))
  expect([queue.countOf('flood'), queue.countOf('other'), queue.askerCount]).toEqual([3, 1, 2])
  await Promise.all(jobs)
  expect(order).toEqual(['flood', 'other', 'flood', 'flood'])
  expect([queue.countOf('flood'), queue.askerCount]).toEqual([0, 0])
})
