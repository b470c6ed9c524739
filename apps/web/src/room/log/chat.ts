import { computed, reactive, ref } from 'vue'
import { z } from 'zod'
import { defineContext } from '@/platform/context'
import { useStored } from '@/platform/stored'
import { useRoomStore } from '../store'

/** The chat line being typed, which outlives a closed drawer and a reload, and what has come in unseen. */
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
    // Without a room the page has been left, and the line waits with the other unanswered commands.
    if (!ack.ok && store.room) draft.value = `${text} ${draft.value}`.trim()
  }

  return reactive({ draft, sendDraft, isLogVisible: ref(false), unreadCount: ref(0) })
})
