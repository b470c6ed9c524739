import { z } from 'zod'

const problemCodes = [
  'unreadable-card',
  'bad-count',
  'invalid-json',
  'id-only-link',
  'no-cards',
  'more-problems',
  'skipped-line',
  'unclear-count',
  'side-deck',
  'deck-size',
  'too-many-copies',
  'too-many-triggers',
  'mixed-titles',
  'extra-action-points',
  'no-image',
] as const

/** An error (something was left out) or a warning. `count` is the figure that its message states. */
export const problemSchema = z.object({
  code: z.enum(problemCodes),
  message: z.string(),
  line: z.int().optional(),
  text: z.string().optional(),
  count: z.int().optional(),
})
export type Problem = z.infer<typeof problemSchema>
