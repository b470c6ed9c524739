import { defineMessages } from '@/platform/locales/define-messages'

export const useSharingText = defineMessages('sharing', {
  en: {
    title: 'Share this game',
    agree: 'Share by link',
    hint: 'The game gets a link once all its players agree. It shows no hidden card and no chat.',
    asked: '{names} would like to share it. The link shows no hidden card and no chat.',
    waiting: 'Waiting for {names} to agree. They can do so later too, in My games.',
    shared: 'Anyone with the link can watch. Turn this off to end the link for good.',
    link: 'Link to the replay',
    withdrawTitle: 'End this link?',
    withdrawHint: 'It stops working for everyone. If you share the game again, it gets a new link.',
    withdraw: 'End the link',
    button: { none: 'Share', asked: 'Asked to share', waiting: 'Waiting to share', shared: 'Shared' },
  },
  ko: {
    title: '게임 공유',
    agree: '링크로 공유',
    hint: '플레이어가 모두 동의하면 링크가 만들어집니다. 비공개 카드와 채팅은 담기지 않습니다.',
    asked: '{names} 님이 공유하고 싶어 합니다. 비공개 카드와 채팅은 담기지 않습니다.',
    waiting: '{names} 님의 동의를 기다리는 중입니다. 나중에 ‘내 전적’에서도 동의할 수 있습니다.',
    shared: '링크가 있으면 누구나 볼 수 있습니다. 끄면 이 링크는 더 이상 열리지 않습니다.',
    link: '리플레이 링크',
    withdrawTitle: '공유를 중단할까요?',
    withdrawHint: '이 링크는 누구도 열 수 없게 됩니다. 다시 공유하면 새 링크가 만들어집니다.',
    withdraw: '공유 중단',
    button: { none: '공유', asked: '공유 요청 받음', waiting: '동의 대기 중', shared: '공유 중' },
  },
})
