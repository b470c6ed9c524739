import { expect, it, vi } from 'vitest'
import { hashPassword, isPasswordOf } from './passwords'

vi.unmock('./password-cost')

it('hashes a password at its full cost, and knows it from another', async () => {
  const hash = await hashPassword('correct horse')
  expect(hash).toContain('scrypt$32768$8$3$')
  expect([await isPasswordOf(hash, 'correct horse'), await isPasswordOf(hash, 'correct house')]).toEqual([true, false])
})
