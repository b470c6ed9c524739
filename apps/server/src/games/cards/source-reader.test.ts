import { expect, it } from 'vitest'
import { MAX_SOURCES_PER_ADDRESS, SourceReader } from './source-reader'

it('turns away the address that fills its queue, and no other', async () => {
  const reader = new SourceReader()
  const decode = (address) => reader.decode(Buffer.from('4 x ZZ01BT/MOS-1-001'), address)
  const flood = Array.from({ length: MAX_SOURCES_PER_ADDRESS }, () => decode('192.0.2.1'))
  await expect(decode('192.0.2.1')).rejects.toMatchObject({ status: 429 })
  expect(await decode('192.0.2.2')).toBe('4 x ZZ01BT/MOS-1-001')
  await Promise.all(flood)
})
