import { afterEach, expect, it, vi } from 'vitest'
import { playSound } from './sound'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

it('drops the sounds that had to wait for a tap, and plays those that come after it', async () => {
  let tap = () => {}
  const tapped = new Promise<void>((resolve) => (tap = resolve))
  const resume = vi.fn(() => tapped)
  vi.stubGlobal('navigator', {})
  vi.stubGlobal(
    'AudioContext',
    class {
      resume = resume
    },
  )
  const play = vi.spyOn((await import('zzfx')).ZZFX, 'play').mockImplementation(vi.fn())
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0)

  playSound('shuffle')
  playSound('turn')
  await vi.waitFor(() => expect(resume).toHaveBeenCalledTimes(2))
  clock.mockReturnValue(5000)
  tap()
  playSound('tap')
  await vi.waitFor(() => expect(resume).toHaveBeenCalledTimes(3))
  await vi.waitFor(() => expect(play).toHaveBeenCalledOnce())
})
