import type { GameId } from '@playuniare/core/games'
import { defineMessages } from '@/platform/locales/define-messages'

export const useHomeText = defineMessages('home', {
  en: {
    title: 'Play',
    createRoom: 'Create room',
    createRoomFor: 'Create room: {game}',
    island: {
      title: 'The island',
      eyebrow: 'Trade and build · 2–4 players',
      pitch: 'Settle the best land, bargain with friends, and keep the robber off your fields.',
      solo: 'Play bots',
    },
    dungeon: {
      title: 'The dungeon',
      eyebrow: 'Deck-building roguelike · 1–4 players',
      pitch: 'Build a deck on the way down, take up a job, and face five bosses alone or with friends.',
      solo: 'To the village',
    },
    cards: {
      title: 'Card table',
      eyebrow: 'For Union Arena · 1–2 players',
      pitch:
        'Bring your deck and play as you would across a real table. Your hand stays yours, and every game is a replay.',
      solo: 'Play solo',
      bothSeats: 'Play both seats',
      importDeck: 'Import a deck',
      decks: 'Decks',
    },
    join: {
      title: 'Join a friend',
      hint: 'Enter the code of their room, or paste its link.',
      label: 'Room code',
      button: 'Join',
      invalid: 'A room code is six letters and digits, with no 0, O, 1, I or L.',
    },
    resume: {
      title: 'Continue',
      empty: 'Games that you leave unfinished wait for you here.',
      failed: 'Your rooms could not be loaded.',
      solo: 'Solo practice',
      against: 'vs {name}',
      waiting: 'Waiting for a player',
      lobby: 'In the lobby',
      playing: 'In play',
      finished: 'Finished',
    },
  } as const satisfies Record<GameId, object> & Record<string, unknown>,
  ko: {
    title: '플레이',
    createRoom: '방 만들기',
    createRoomFor: '방 만들기: {game}',
    island: {
      title: '섬 개척',
      eyebrow: '교역과 건설 · 2~4인',
      pitch: '좋은 땅을 먼저 차지하고, 친구와 흥정하고, 도둑을 피하세요.',
      solo: '봇과 대전',
    },
    dungeon: {
      title: '던전',
      eyebrow: '덱 빌딩 로그라이크 · 1~4인',
      pitch: '덱을 키우고 전직하며 내려가, 혼자 또는 친구와 다섯 보스에 도전하세요.',
      solo: '마을로 가기',
    },
    cards: {
      title: '카드 테이블',
      eyebrow: '유니온 아레나 · 1~2인',
      pitch: '내 덱을 가져와 마주 앉은 것처럼 플레이하세요. 손패는 나만 보고, 모든 게임은 리플레이로 남습니다.',
      solo: '혼자 연습',
      bothSeats: '양쪽 모두 플레이',
      importDeck: '덱 가져오기',
      decks: '덱',
    },
    join: {
      title: '친구 방에 참가',
      hint: '방 코드를 입력하거나 초대 링크를 붙여 넣으세요.',
      label: '방 코드',
      button: '참가',
      invalid: '방 코드는 영문과 숫자 6자리이며 0, O, 1, I, L은 쓰지 않습니다.',
    },
    resume: {
      title: '이어서 하기',
      empty: '끝나지 않은 게임이 여기에 표시됩니다.',
      failed: '참가 중인 방을 불러오지 못했습니다.',
      solo: '혼자 연습',
      against: 'vs {name}',
      waiting: '상대를 기다리는 중',
      lobby: '대기실',
      playing: '진행 중',
      finished: '종료',
    },
  },
})
