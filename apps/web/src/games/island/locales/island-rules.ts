import { defineMessages } from '@/platform/locales/define-messages'

export const useIslandRulesText = defineMessages('island-rules', {
  en: {
    goal: { title: 'The goal', text: 'Reach {points} points on your own turn. A settlement is worth 1 and a city 2.' },
    start: {
      title: 'Setting up',
      text: 'Everyone places a settlement and a road, then does so again in reverse order. Your second settlement gives you a card from each tile around it.',
    },
    turn: {
      title: 'A turn',
      text: 'Roll, then build and trade in any order. Tiles with the rolled number pay 1 card to each settlement on them and 2 to each city. More dots under a number mean that it comes up more often.',
    },
    building: {
      title: 'Building',
      text: 'A road joins your own roads or buildings, and cannot pass an opponent’s building. A settlement stands on your road, two sides from any other. A city replaces a settlement. You have 15 roads, 5 settlements and 4 cities.',
    },
    seven: {
      title: 'A seven',
      text: 'Everyone with more than {limit} cards discards half. Then you move the robber, which stops a tile from paying, and take a card from someone on it.',
    },
    trade: {
      title: 'Trade',
      text: 'The bank gives any card for 4 alike, or for 3 or 2 if you have built on a harbour. Players trade on any terms but gifts, always with whoever’s turn it is.',
    },
    cards: {
      title: 'Development cards',
      text: 'Play one a turn, before or after your roll, but not on the turn you bought it. Victory points count at once.',
    },
    between: {
      title: 'Between turns',
      text: 'With five or six players, everyone else may build and buy after each turn, in order. You cannot trade, play a card or win then. If you can afford nothing, you are passed over.',
    },
    awards: {
      title: 'Awards',
      text: 'The longest unbroken road (5 or more) and the most knights played (3 or more) are worth 2 points each, until someone beats them.',
    },
  },
  ko: {
    goal: { title: '목표', text: '내 턴에 {points}점을 채우면 이깁니다. 마을은 1점, 도시는 2점입니다.' },
    start: {
      title: '시작',
      text: '차례대로 마을과 도로를 하나씩 놓고, 역순으로 한 번 더 놓습니다. 두 번째 마을에 닿은 타일의 자원을 받고 시작합니다.',
    },
    turn: {
      title: '턴 진행',
      text: '주사위를 굴린 뒤 자유롭게 건설하고 교역합니다. 나온 숫자의 타일은 닿은 마을에 1장, 도시에 2장을 줍니다. 숫자 밑의 점이 많을수록 자주 나옵니다.',
    },
    building: {
      title: '건설',
      text: '도로는 내 도로나 건물에 이어 놓으며, 상대 건물을 지나갈 수 없습니다. 마을은 내 도로 위에, 다른 건물과 두 칸 이상 떨어져 짓습니다. 도시는 마을을 바꿔 짓습니다. 도로 15개, 마을 5개, 도시 4개까지입니다.',
    },
    seven: {
      title: '7이 나오면',
      text: '자원이 {limit}장을 넘는 사람은 절반을 버립니다. 그다음 도둑을 옮겨 그 타일의 생산을 막고, 거기 닿은 한 명에게서 1장을 가져옵니다.',
    },
    trade: {
      title: '교역',
      text: '은행은 같은 자원 4장을 아무 자원 1장으로 바꿔 줍니다. 항구에 건물이 있으면 3장이나 2장이면 됩니다. 플레이어끼리는 지금 턴인 사람과 교환하며, 그냥 줄 수는 없습니다.',
    },
    cards: {
      title: '발전 카드',
      text: '한 턴에 한 장, 주사위를 굴리기 전에도 쓸 수 있습니다. 산 턴에는 쓸 수 없지만 승점은 바로 계산됩니다.',
    },
    between: {
      title: '특별 건설 단계',
      text: '5~6인 게임에서는 턴이 끝날 때마다 나머지 사람이 차례로 건설하고 발전 카드를 살 수 있습니다. 이때는 교역, 카드 사용, 승리는 할 수 없습니다. 살 수 있는 것이 없으면 자동으로 넘어갑니다.',
    },
    awards: {
      title: '보너스',
      text: '가장 긴 도로(5개 이상)와 가장 많이 쓴 기사(3장 이상)는 각각 2점이며, 누가 넘어서면 넘어갑니다.',
    },
  },
})
