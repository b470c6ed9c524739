// Runs before the app. Where the app cannot work, it replaces the page with one that says why and what to do.
// It is not bundled, so that browsers too old to read the bundle can run it: keep to the JavaScript of 2017.
{
  const MESSAGES = {
    en: {
      languageName: 'English',
      tooOld: {
        title: 'This browser is too old',
        hint: 'Update it, or open this address in another. Play Uniare needs one of these:',
        advice: [
          ['iPhone, iPad', 'iOS 16.4 or later. Update in Settings › General › Software Update.'],
          ['Chrome, Edge', 'Version 111 or later'],
          ['Safari', 'Version 16.4 or later'],
          ['Firefox', 'Version 128 or later'],
        ],
      },
      storageBlocked: {
        title: 'This browser is blocking storage',
        hint: 'Play Uniare keeps your seat and your solo games in the browser. Allow it to store them:',
        advice: [
          ['iPhone, iPad', 'In Settings › Safari › Advanced, turn off “Block All Cookies”.'],
          ['Other browsers', 'In the privacy settings, allow cookies and site data for this address.'],
        ],
      },
      retry: 'Try again',
    },
    ko: {
      languageName: '한국어',
      tooOld: {
        title: '브라우저가 너무 오래되었습니다',
        hint: '업데이트하거나 다른 브라우저에서 이 주소를 열어 주세요. Play Uniare는 아래 버전부터 쓸 수 있습니다.',
        advice: [
          ['iPhone, iPad', 'iOS 16.4 이상. 설정 › 일반 › 소프트웨어 업데이트에서 설치할 수 있습니다.'],
          ['Chrome, Edge', '버전 111 이상'],
          ['Safari', '버전 16.4 이상'],
          ['Firefox', '버전 128 이상'],
        ],
      },
      storageBlocked: {
        title: '브라우저 저장소가 차단되어 있습니다',
        hint: 'Play Uniare는 내 자리와 혼자 연습한 게임을 브라우저에 저장합니다. 저장할 수 있게 허용해 주세요.',
        advice: [
          ['iPhone, iPad', '설정 › Safari › 고급에서 ‘모든 쿠키 차단’을 꺼 주세요.'],
          ['다른 브라우저', '개인정보 설정에서 이 주소의 쿠키와 사이트 데이터를 허용해 주세요.'],
        ],
      },
      retry: '다시 시도',
    },
  }

  // The newest things that the app's styles need. Together they mark Safari 16.4, Chrome 111 and Firefox 128.
  const isRecent = () => window.CSS && CSS.registerProperty && CSS.supports('color', 'color-mix(in srgb, red, red)')

  // Storage that is merely full can still be read, and the app copes with that.
  const canReadStorage = () => {
    try {
      localStorage.key(0)
      return true
    } catch (error) {
      return false
    }
  }

  const explain = (problem, language) => {
    const otherLanguage = language === 'ko' ? 'en' : 'ko'
    const { title, hint, advice } = MESSAGES[language][problem]
    document.documentElement.lang = language
    document.body.innerHTML = `
      <link rel="stylesheet" href="/check-browser.css" />
      <main class="browser-notice">
        <header>
          <img src="/favicon.svg" alt="" width="32" height="32" />
          <strong>Play Uniare</strong>
          <button id="language" lang="${otherLanguage}">${MESSAGES[otherLanguage].languageName}</button>
        </header>
        <section>
          <h1>${title}</h1>
          <p>${hint}</p>
          <dl>${advice.map(([where, what]) => `<div><dt>${where}</dt><dd>${what}</dd></div>`).join('')}</dl>
          <button id="retry">${MESSAGES[language].retry}</button>
        </section>
      </main>`
    document.getElementById('language').onclick = () => explain(problem, otherLanguage)
    document.getElementById('retry').onclick = () => location.reload()
  }

  const language = /^ko\b/.test(navigator.language) ? 'ko' : 'en'
  if (!isRecent()) explain('tooOld', language)
  else if (!canReadStorage()) explain('storageBlocked', language)
}
