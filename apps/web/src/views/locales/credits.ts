import { defineMessages } from '@/platform/locales/define-messages'

export const useCreditsText = defineMessages('credits', {
  en: {
    title: 'Credits',
    about:
      'Play Uniare is free software under the MIT licence. It ships no publisher’s art or card text: the sample cards are invented, and any card images come from whoever runs this server. The names of games are trademarks of their owners.',
    version: 'Version {version}',
    notices: 'Licence texts of the bundled libraries',
    works: {
      art: 'Illustrations by Lorc, Delapouite and the other contributors, tinted and framed here',
      icons: 'Icons of the controls, by the Lucide contributors',
      font: 'The typeface, by Kil Hyung-jin',
      sound: 'Sounds are made with this synthesiser, by Frank Force',
    },
  },
  ko: {
    title: '크레딧',
    about:
      'Play Uniare는 MIT 라이선스의 자유 소프트웨어입니다. 제작사의 일러스트나 카드 텍스트는 포함하지 않습니다. 샘플 카드는 창작한 것이며, 카드 이미지는 서버 운영자가 제공합니다. 게임 이름은 각 권리자의 상표입니다.',
    version: '버전 {version}',
    notices: '포함된 라이브러리의 라이선스 전문',
    works: {
      art: '일러스트: Lorc, Delapouite 외 기여자들 (색과 테두리를 입혀 사용)',
      icons: '조작 아이콘: Lucide 기여자들',
      font: '글꼴: 길형진',
      sound: '효과음 신시사이저: Frank Force',
    },
  },
})
