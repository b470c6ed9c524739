import { type DeckImport, MAX_DECK_FILE_BYTES, MAX_DECK_SOURCE_BYTES } from '@playuniare/core/decks'
import { onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue'
import { describeDeckFailure } from './locales/decks'
import { useDecksStore } from './store'

export interface DeckImporter {
  source: Ref<string>
  result: Ref<DeckImport | undefined>
  /** Why the last attempt got no answer, worded. */
  failure: Ref<string | undefined>
  isBusy: Ref<boolean>
  /** Puts a list in the box that is no mending of the last one. */
  startOver(text: string): void
  submit(): Promise<void>
  submitFile(file: File): Promise<void>
}

/** One import box. The text stays in it whatever goes wrong, so that it can be mended. */
export function useDeckImport(onImported: (deckId: string, result: DeckImport) => void): DeckImporter {
  const decks = useDecksStore()
  const source = ref('')
  const result = shallowRef<DeckImport>()
  const failure = ref<string>()
  const isBusy = ref(false)
  // An answer that comes after the player has left the page must not change their chosen deck.
  let isOnScreen = true
  onScopeDispose(() => (isOnScreen = false))
  /** The deck that this box made. Until the box is emptied, a mended list takes that deck's place. */
  let firstTry: { deckId: string; version: number } | undefined
  watch(result, noteTry, { flush: 'sync' })
  watch(source, (text) => text.trim() || (firstTry = undefined), { flush: 'sync' })

  function noteTry(answer: DeckImport | undefined): void {
    if (!answer?.deckId || answer.version === null) return
    firstTry = answer.isNew ? { deckId: answer.deckId, version: answer.version } : undefined
  }

  function startOver(text: string): void {
    firstTry = undefined
    source.value = text
  }

  function fail(cause: unknown): void {
    result.value = undefined
    failure.value = describeDeckFailure(cause)
  }

  async function submit(): Promise<void> {
    if (isBusy.value || !source.value.trim()) return
    if (source.value.length > MAX_DECK_SOURCE_BYTES) return fail({ code: 'source-too-large' })
    isBusy.value = true
    failure.value = undefined
    try {
      result.value = await decks.importSource(source.value, firstTry)
      if (isOnScreen && result.value.deckId !== null) onImported(result.value.deckId, result.value)
    } catch (error) {
      fail(error)
    } finally {
      isBusy.value = false
    }
  }

  async function submitFile(file: File): Promise<void> {
    if (file.size > MAX_DECK_FILE_BYTES) return fail({ code: 'source-too-large' })
    const buffer = await file.arrayBuffer().catch(() => undefined)
    if (!buffer?.byteLength) return fail({ code: 'unreadable-file' })
    isBusy.value = true
    try {
      source.value = await decks.decodeFile(buffer)
    } catch (error) {
      return fail(error)
    } finally {
      isBusy.value = false
    }
    await submit()
  }

  return { source, result, failure, isBusy, startOver, submit, submitFile }
}
