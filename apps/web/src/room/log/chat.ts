import { computed, reactive, ref } from 'vue'
import { z } from 'zod'
import { defineContext } from '@/platform/context'
import { useStored } from '@/platform/stored'
import { useRoomStore } from '../store'

/** The chat line being typed, which outlives a closed drawer and a reload, and the count of unread lines. */
export const [provideChat, useChat] = defineContext('chat', () => {
  const store = useRoomStore()
  const drafts = useStored('chat-drafts', z.record(z.string(), z.string()), {}, 'tab')
  const draft = computed({
    get: () => drafts.value[store.room?.code ?? ''] ?? '',
    set: (text) => (drafts.value = { ...drafts.value, [store.room?.code ?? '']: text }),
  })

  async function sendDraft(): Promise<void> {
    const text = draft.value.trim()
    if (text === '') return
    draft.value = ''
    const ack = await store.send({ type: 'chat-sent', text })
    // A refused line goes back into the box. If the page was left instead, the line is resent on the next visit.
    if (!ack.ok && store.room) draft.value = `${text} ${draft.value}`.trim()
  }

  return reactive({ draft, sendDraft, isLogVisible: ref(false), unreadCount: ref(0) })
})
