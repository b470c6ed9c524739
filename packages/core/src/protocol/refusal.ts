import type { z } from 'zod'

export type RefusalCode =
  | 'invalid-command'
  | 'not-owner'
  | 'not-seated'
  | 'not-allowed'
  | 'not-found'
  | 'outdated'
  | 'limit-reached'
  | 'rate-limited'
  | 'unavailable'
  | 'unauthorized'
  | 'room-not-found'
  | 'room-full'

export interface Refusal {
  code: RefusalCode
  /** English, for programs and logs. Pages word `reason`, or else `code`. */
  message: string
  /** A finer cause than the code, in kebab-case. */
  reason?: string
}

export function refuse(code: RefusalCode, message: string, reason?: string): Refusal {
  return reason === undefined ? { code, message } : { code, message, reason }
}

/** Names the first thing wrong with an input, and where it is. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'Invalid input'
  return issue.path.length > 0 ? `${issue.path.map(String).join('.')}: ${issue.message}` : issue.message
}
