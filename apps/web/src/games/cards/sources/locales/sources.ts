import { defineMessages } from '@/platform/locales/define-messages'

export const useSourcesText = defineMessages('cardSources', {
  en: {
    more: 'And {count} more.',
    pictures: {
      title: 'Picture folder',
      unset: 'No folder is set. To use your own pictures, name their folder in PLAYUNIARE_CARD_ASSETS_DIR.',
      found: 'Pictures found: {pictures}. Cards with a picture: {cards}.',
      hint: 'New pictures are found without a restart.',
      failures: 'Could not be read',
      unusable:
        'Pictures that were asked for, and were damaged, huge or unreadable: {count}. They are not named, since that would tell what is in someone’s deck.',
      skipped: '{count} file was skipped | {count} files were skipped',
      'no-card-number': 'No card number in its name',
      'not-a-picture': 'Not a PNG, JPEG or WebP file',
    },
    catalog: {
      title: 'Catalog',
      unset: 'No catalog is set. For card names and text, name a JSON or CSV file in PLAYUNIARE_CARD_CATALOG.',
      found: 'Cards read: {cards}. Rows in the file: {rows}.',
      hint: 'It is read when the server starts.',
      columns: 'Columns that were used',
      filled: '{fact}, of {count} card | {fact}, of {count} cards',
      unused: 'Columns that were not used',
      problems: '{count} part was left out | {count} parts were left out',
      line: 'Line {line}',
    },
  },
  ko: {
    more: '그 밖에 {count}개가 더 있습니다.',
    pictures: {
      title: '이미지 폴더',
      unset: '설정된 폴더가 없습니다. 내 이미지를 쓰려면 PLAYUNIARE_CARD_ASSETS_DIR에 폴더를 지정해 주세요.',
      found: '카드 {cards}종의 이미지 {pictures}장을 찾았습니다.',
      hint: '새 이미지는 서버를 재시작하지 않아도 반영됩니다.',
      failures: '읽지 못한 폴더',
      unusable:
        '요청된 이미지 중 {count}장은 손상되었거나 너무 크거나 읽을 수 없습니다. 누군가의 덱이 드러날 수 있어 파일 이름은 표시하지 않습니다.',
      skipped: '건너뛴 파일 {count}개',
      'no-card-number': '이름에 카드 번호가 없음',
      'not-a-picture': 'PNG, JPEG, WebP 파일이 아님',
    },
    catalog: {
      title: '카탈로그',
      unset:
        '설정된 카탈로그가 없습니다. 카드 이름과 텍스트를 쓰려면 PLAYUNIARE_CARD_CATALOG에 JSON이나 CSV 파일을 지정해 주세요.',
      found: '{rows}행에서 카드 {cards}종을 읽었습니다.',
      hint: '카탈로그는 서버를 시작할 때 읽습니다.',
      columns: '사용한 열',
      filled: '{fact} · 카드 {count}종',
      unused: '사용하지 않은 열',
      problems: '제외된 항목 {count}개',
      line: '{line}행',
    },
  },
})
