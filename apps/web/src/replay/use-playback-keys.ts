import { useKeys } from '@/platform/use-keys'
import type { Playback } from './use-playback'

export function usePlaybackKeys(playback: Playback): void {
  useKeys(
    (chord) =>
      ({
        ArrowLeft: () => playback.seek(playback.step - 1),
        ArrowRight: () => playback.seek(playback.step + 1),
        'Shift+ArrowLeft': () => playback.seekMarker(-1),
        'Shift+ArrowRight': () => playback.seekMarker(1),
        Home: () => playback.seek(0),
        End: () => playback.seek(Infinity),
        Space: !document.activeElement?.closest('button') && playback.togglePlaying,
      })[chord],
    { canRepeat: true },
  )
}
