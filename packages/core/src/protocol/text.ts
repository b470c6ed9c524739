import { z } from 'zod'
import { MAX_CHAT_LENGTH, MAX_COMMAND_ID_LENGTH, MAX_NAME_LENGTH } from './limits'

// Control characters and halves of a surrogate pair: PostgreSQL refuses some, and none can be shown.
const unprintable = /[\p{Cc}\p{Cs}]/u

/** One line of a user's text, trimmed. An emoji counts as one character. */
export function lineSchema(maxLength: number, minLength = 1): z.ZodType<string> {
  return z
    .string()
    .overwrite((text) => text.replace(/[\t\r\n]+/g, ' ').trim())
    .min(minLength, 'Must not be empty')
    .refine((text) => [...text].length <= maxLength, `At most ${maxLength} characters`)
    .refine((text) => !unprintable.test(text), 'Must not hold control characters')
}

export const nameSchema = lineSchema(MAX_NAME_LENGTH)
export const chatTextSchema = lineSchema(MAX_CHAT_LENGTH)

export const commandIdSchema = z
  .string()
  .min(1, 'Must not be empty')
  .max(MAX_COMMAND_ID_LENGTH, `At most ${MAX_COMMAND_ID_LENGTH} characters`)
  .refine((text) => !unprintable.test(text), 'Must not hold control characters')
