/** Something that the operator can put right. The command line shows its message alone, with no stack. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  // Node reports a host that refuses on every address as an AggregateError with no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0])
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

const readFailures: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }

export function describeReadFailure(error: unknown): string {
  return readFailures[codeOf(error) ?? ''] ?? messageOf(error)
}
