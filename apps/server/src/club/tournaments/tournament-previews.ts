import type { Previewers } from '../../http/link-previews'
import type { Services } from '../../http/services'

/** The link preview of a tournament. A chat app keeps it, so it says nothing that the next round would outdate. */
export function tournamentPreviewers({ store }: Services): Previewers {
  return {
    async tournaments(id) {
      const title = (await store.tournaments.find(id))?.tournament.settings.name
      if (title === undefined) return undefined
      return {
        en: { title, description: 'Enter the tournament, or follow its pairings and standings.' },
        ko: { title, description: '대회에 참가하거나 대진표와 순위를 확인해 보세요.' },
      }
    },
  }
}
