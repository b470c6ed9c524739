import { defineMessages } from '@/platform/locales/define-messages'

export const useDeckToolsText = defineMessages('deckTools', {
  en: {
    newDeck: 'New deck',
    saveAsCopy: 'Save as a copy',
    spareCards: 'Spare cards',
    editChosen: 'Edit this deck',
    drafts: {
      title: 'Not saved yet',
      notice: 'This deck has unsaved edits. A game deals it as it was last saved.',
      resume: 'Go on editing {name}',
    },
    compare: {
      open: 'Compare with…',
      title: 'Compare decks',
      other: 'Compare with',
      saved: '{name} (as saved)',
      onlyIn: 'Only in {name}',
      common: '1 card in common | {count} cards in common',
      same: 'The two decks have the same cards.',
      nothing: 'Nothing',
    },
    picture: {
      open: 'Share as a picture',
      alt: 'The cards of {name}',
      drawing: 'Drawing the picture…',
      failed: 'This browser would not draw the picture. Copy the deck as text instead.',
      hint: 'You can also press and hold the picture, or right-click it, to save or copy it.',
      save: 'Save the picture',
      share: 'Share',
    },
  },
  ko: {
    newDeck: '새 덱',
    saveAsCopy: '사본으로 저장',
    spareCards: '후보 카드',
    editChosen: '이 덱 편집',
    drafts: {
      title: '저장하지 않은 편집',
      notice: '저장하지 않은 편집이 있습니다. 게임에서는 마지막으로 저장한 구성을 씁니다.',
      resume: '{name} 이어서 편집',
    },
    compare: {
      open: '다른 덱과 비교',
      title: '덱 비교',
      other: '비교할 덱',
      saved: '{name} (저장본)',
      onlyIn: '{name}에만 있는 카드',
      common: '공통 카드 {count}장',
      same: '두 덱의 구성이 같습니다.',
      nothing: '없음',
    },
    picture: {
      open: '이미지로 공유',
      alt: '{name} 덱 리스트',
      drawing: '이미지를 만드는 중…',
      failed: '이 브라우저에서는 이미지를 만들 수 없습니다. 텍스트로 복사해 주세요.',
      hint: '이미지를 길게 누르거나 오른쪽 클릭해서 저장하거나 복사할 수도 있습니다.',
      save: '이미지 저장',
      share: '공유',
    },
  },
})
