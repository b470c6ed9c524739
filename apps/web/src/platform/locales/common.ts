import { defineMessages } from './define-messages'

export const useCommonText = defineMessages('common', {
  en: {
    product: 'Play Uniare',
    unofficial: 'A fan project, not affiliated with any game’s publisher.',
    close: 'Close',
    cancel: 'Cancel',
    save: 'Save',
    copy: 'Copy',
    copied: 'Copied',
    copyFailed: 'This browser would not copy it. Select the text and copy it yourself.',
    retry: 'Try again',
    loading: 'Loading…',
    home: 'Home',
    notice: 'Notice',
    notices: 'Notices ({hotkey})',
    language: 'Language',
    volume: 'Volume',
    settings: 'Settings',
    nav: { label: 'Main', play: 'Play', games: 'My games', tournaments: 'Tournaments', credits: 'Credits' },
    defaultName: 'Player {number}',
    notFound: {
      title: 'There is no such page',
      hint: 'The link may be cut short. If you have a room code, enter it at home.',
    },
    loadFailed: 'That page could not be loaded. Check your connection, then try again.',
    failures: {
      unknown: 'Something went wrong. Please try again.',
      offline: 'The server cannot be reached. Check your connection, then try again.',
      timeout: 'The server did not answer in time. Check your connection, then try again.',
      unavailable: 'The server is busy right now. Try again in a moment.',
      unauthorized: 'This browser is signed out. Sign in, then try again.',
      'rate-limited': 'That was too fast. Wait a moment, then try again.',
      'room-not-found': 'There is no room with that code.',
      'room-full': 'Every seat in that room is taken.',
      'not-found': 'That is no longer there.',
      'not-allowed': 'You cannot do that right now.',
      'not-owner': 'Only its owner can do that.',
      'not-seated': 'Only seated players can do that.',
      'invalid-command': 'The server did not accept that.',
      outdated: 'Things have moved on, so that no longer applies.',
      'limit-reached': 'That would go past a limit.',
    },
  },
  ko: {
    product: 'Play Uniare',
    unofficial: '비공식 팬 프로젝트이며, 어떤 게임 제작사와도 관련이 없습니다.',
    close: '닫기',
    cancel: '취소',
    save: '저장',
    copy: '복사',
    copied: '복사했습니다',
    copyFailed: '이 브라우저에서는 복사할 수 없습니다. 직접 선택해서 복사해 주세요.',
    retry: '다시 시도',
    loading: '불러오는 중…',
    home: '홈으로',
    notice: '알림',
    notices: '알림 ({hotkey})',
    language: '언어',
    volume: '음량',
    settings: '설정',
    nav: { label: '주 메뉴', play: '플레이', games: '내 전적', tournaments: '대회', credits: '크레딧' },
    defaultName: '플레이어 {number}',
    notFound: { title: '없는 페이지입니다', hint: '링크가 잘렸을 수 있습니다. 방 코드가 있다면 홈에서 입력해 주세요.' },
    loadFailed: '페이지를 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.',
    failures: {
      unknown: '문제가 생겼습니다. 다시 시도해 주세요.',
      offline: '서버에 연결할 수 없습니다. 연결을 확인하고 다시 시도해 주세요.',
      timeout: '서버가 응답하지 않습니다. 연결을 확인하고 다시 시도해 주세요.',
      unavailable: '서버가 지금 응답하지 못합니다. 잠시 후 다시 시도해 주세요.',
      unauthorized: '이 브라우저는 로그아웃되었습니다. 로그인한 뒤 다시 시도해 주세요.',
      'rate-limited': '요청이 너무 잦습니다. 잠시 후 다시 시도해 주세요.',
      'room-not-found': '그 코드의 방이 없습니다.',
      'room-full': '방에 빈자리가 없습니다.',
      'not-found': '대상을 찾을 수 없습니다.',
      'not-allowed': '지금은 할 수 없습니다.',
      'not-owner': '주인만 할 수 있습니다.',
      'not-seated': '자리에 앉은 플레이어만 할 수 있습니다.',
      'invalid-command': '서버가 요청을 받아들이지 않았습니다.',
      outdated: '상황이 바뀌어 적용되지 않았습니다.',
      'limit-reached': '한도를 넘어서 할 수 없습니다.',
    },
  },
})

export function codeOfFailure(failure: unknown): string {
  return failure instanceof Object && 'code' in failure ? String(failure.code) : 'unknown'
}

/** Words a failed request, or a refusal, by its code. */
export function describeFailure(failure: unknown): string {
  const { t, lookUp } = useCommonText()
  return lookUp(`failures.${codeOfFailure(failure)}`) ?? t('failures.unknown')
}
