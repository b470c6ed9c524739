/** KakaoTalk opens links in a browser of its own, which shares no storage with the phone's and ignores downloads. */
export function isInKakaoTalk(): boolean {
  return /KAKAOTALK/i.test(navigator.userAgent)
}

/** The link by which KakaoTalk hands an address to the phone's own browser. */
export function linkOutOfKakaoTalk(address = location.href): string {
  return `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`
}
