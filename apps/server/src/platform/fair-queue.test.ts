import { expect, it } from 'vitest'
import { FairQueue } from './fair-queue'

it('lets another address in after one job of a flood, and forgets an address that is done', async () => {
  const queue = new FairQueue(1)
  const order = []
  const jobs = ['flood', 'flood', 'flood', 'other'].map((address) =>
    queue.run(address, async () => order.push(address)),
  )
  expect([queue.countOf('flood'), queue.countOf('other'), queue.addressCount]).toEqual([3, 1, 2])
  await Promise.all(jobs)
  expect(order).toEqual(['flood', 'other', 'flood', 'flood'])
  expect([queue.countOf('flood'), queue.addressCount]).toEqual([0, 0])
})
