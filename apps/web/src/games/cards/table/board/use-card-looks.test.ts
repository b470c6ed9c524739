import { expect, it } from 'vitest'
import { keepOrder } from './use-card-looks'

const keyed = (keys) => [...keys].map((key) => ({ key }))

it('keeps what stays in its old order, drops what has gone, and adds the new as they come', () => {
  expect(keepOrder(keyed('zcya'), keyed('abc'))).toEqual(keyed('aczy'))
})
