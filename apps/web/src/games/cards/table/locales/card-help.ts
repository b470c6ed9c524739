import { defineMessages } from '@/platform/locales/define-messages'

export const useCardHelpText = defineMessages('card-help', {
  en: {
    keys: {
      hint: 'Card keys act on the selection, the focused card, or the card under the mouse.',
      choosing: 'Choosing cards',
      cards: 'With a card',
      table: 'At the table',
      arrows: 'Move between cards',
      digits: 'Jump to a card in hand',
      space: 'Select; on the deck, draw',
      enter: 'Open the card’s menu',
      escape: 'Deselect or close',
      shift: 'Click to select several; drop to play face down',
    },
    guide: {
      title: 'How to play',
      progress: '{step} of {total}',
      turn: 'The table judges no rules: you move your own cards. Start turn and End turn do the standing, AP and draw for you.',
      attack:
        'To attack, drag a front-line card past the middle bar. Drop a card on one of your own to raid. Undo takes a slip back.',
      mouse: {
        hand: 'Drag a card from your hand to play it. Double-click a card to rest it; right-click for everything else.',
        deck: 'Click your deck to draw, and your AP to pay one. The deck’s menu looks at the top cards and searches. Press ? for keys.',
      },
      touch: {
        hand: 'Drag a card from your hand to play it, or tap it for its actions. Hold any card to read it.',
        deck: 'Tap your deck to draw, and your AP to pay one. Hold the deck to look at the top cards or search.',
      },
      skip: 'Skip',
      next: 'Next',
      done: 'Got it',
    },
  },
  ko: {
    keys: {
      hint: '카드 단축키는 선택한 카드, 포커스된 카드, 마우스 아래의 카드 순으로 적용됩니다.',
      choosing: '카드 고르기',
      cards: '카드 조작',
      table: '테이블 조작',
      arrows: '카드 사이 이동',
      digits: '손패의 카드로 이동',
      space: '선택 (덱에서는 드로우)',
      enter: '카드 메뉴 열기',
      escape: '선택 해제, 닫기',
      shift: '클릭하면 여러 장 선택, 놓을 때 누르면 뒷면으로',
    },
    guide: {
      title: '플레이 방법',
      progress: '{step} / {total}',
      turn: '이 테이블은 룰을 판정하지 않습니다. 내 카드는 내가 옮깁니다. 턴 시작과 턴 종료를 누르면 액티브, AP, 드로우가 한 번에 처리됩니다.',
      attack:
        '프론트 라인의 카드를 가운데 바 너머로 끌면 어택, 내 카드 위에 놓으면 레이드입니다. 실수했다면 되돌리기를 누르세요.',
      mouse: {
        hand: '손패의 카드를 끌어서 등장시키세요. 더블 클릭하면 레스트, 우클릭하면 나머지 조작이 나옵니다.',
        deck: '덱을 클릭하면 드로우, AP를 클릭하면 1장 지불합니다. 덱 메뉴에서 덱 위를 보거나 서치할 수 있습니다. 단축키는 ? 키로 확인하세요.',
      },
      touch: {
        hand: '손패의 카드를 끌어서 등장시키거나, 눌러서 조작을 고르세요. 길게 누르면 크게 볼 수 있습니다.',
        deck: '덱을 누르면 드로우, AP를 누르면 1장 지불합니다. 덱을 길게 누르면 덱 위를 보거나 서치할 수 있습니다.',
      },
      skip: '건너뛰기',
      next: '다음',
      done: '확인',
    },
  },
})
