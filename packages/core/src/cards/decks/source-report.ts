import { z } from 'zod'

/** `GET /api/owner/card-sources`. A part is null if its setting is not set. Long lists are cut, and counted whole. */
export const sourceReportSchema = z.object({
  pictures: z
    .object({
      pictureCount: z.int(),
      cardCount: z.int(),
      skippedCount: z.int(),
      skipped: z.array(z.object({ path: z.string(), cause: z.enum(['no-card-number', 'not-a-picture']) })),
      /** Why a folder could not be read. */
      failures: z.array(z.string()),
      /** Never named: that a picture was asked for tells what is in a player's deck. */
      unusableCount: z.int(),
    })
    .nullable(),
  catalog: z
    .object({
      cardCount: z.int(),
      rowCount: z.int(),
      facts: z.array(z.object({ fact: z.string(), columns: z.array(z.string()), cardCount: z.int() })),
      unusedColumns: z.array(z.string()),
      problemCount: z.int(),
      problems: z.array(z.object({ line: z.int().optional(), message: z.string() })),
    })
    .nullable(),
})
export type SourceReport = z.infer<typeof sourceReportSchema>
