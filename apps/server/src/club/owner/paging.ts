import { OWNER_PAGE_SIZE } from '@playuniare/core/protocol'
import type { Request } from 'express'
import { z } from 'zod'
import { parseInput } from '../../http/errors'
import type { Page } from '../../storage/database'

const querySchema = z.object({ offset: z.coerce.number().pipe(z.int32().min(0)).default(0) })

/** The page of a list that `?offset=` asks for. */
export async function readPage<Item>(
  request: Request,
  list: (page: Page) => Promise<Item[]>,
): Promise<{ items: Item[]; hasMore: boolean }> {
  const items = await list({ offset: parseInput(querySchema, request.query).offset, limit: OWNER_PAGE_SIZE + 1 })
  return { items: items.slice(0, OWNER_PAGE_SIZE), hasMore: items.length > OWNER_PAGE_SIZE }
}
