import { shallowRef } from 'vue'
import { isInKakaoTalk } from './kakao-talk'

const RELEASE_DELAY_MS = 60_000

/** Set while the user is being told that this browser cannot save a file. */
export const unsavedFile = shallowRef<{ text: string }>()

/** Hands text to the browser as a download. */
export function saveFile(name: string, text: string, type: string): void {
  if (isInKakaoTalk()) return void (unsavedFile.value = { text })
  saveBlob(name, new Blob([text], { type }))
}

export function saveBlob(name: string, blob: Blob): void {
  const url = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href: url, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(url), RELEASE_DELAY_MS)
}
