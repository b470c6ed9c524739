import type { OwnerAccess } from '@playuniare/core/protocol'
import { formatDateTime } from '@/platform/locales/format'
import { shownName } from '@/platform/locales/names'
import { useNoticeText } from './locales/notices'

export function describeAccess({ kind, ownerName, at }: OwnerAccess): string {
  return useNoticeText().t(`accesses.${kind}`, { name: shownName(ownerName), time: formatDateTime(at) })
}
