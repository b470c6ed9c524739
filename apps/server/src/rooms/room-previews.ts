import type { Language, Previewers } from '../http/link-previews'
import type { Services } from '../http/services'
import { findRoom } from './find-room'

/** The link previews of invites and of shared replays. */
export function roomPreviewers(
  services: Services,
  titleOf: (gameId: string, language: Language) => string,
): Previewers {
  return {
    async rooms(code, request) {
      // A preview tells that a code is right, so a wrong one counts as a guess.
      const { game } = await findRoom(services, request, code, undefined)
      const [en, ko] = [titleOf(game, 'en'), titleOf(game, 'ko')]
      if ('watch' in request.query) {
        return {
          en: { title: `Come and watch · ${en}`, description: 'Follow the game live, in your browser.' },
          ko: { title: `관전하러 오세요 · ${ko}`, description: '브라우저에서 실시간으로 관전할 수 있습니다.' },
        }
      }
      return {
        en: {
          title: `Come and play · ${en}`,
          description: 'Open the link to take a seat. There is nothing to install.',
        },
        ko: { title: `같이 한 판 해요 · ${ko}`, description: '설치 없이 링크만 열면 바로 참가할 수 있습니다.' },
      }
    },
    async r(shareId) {
      const shared = await services.store.shares.find(shareId)
      if (!shared) return undefined
      return {
        en: { title: `Replay · ${titleOf(shared.game, 'en')}`, description: 'Watch the game, move by move.' },
        ko: {
          title: `리플레이 · ${titleOf(shared.game, 'ko')}`,
          description: '지난 게임을 한 수씩 다시 볼 수 있습니다.',
        },
      }
    },
  }
}
