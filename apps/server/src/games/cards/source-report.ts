import type { Catalog, SourceReport } from '@playuniare/core/decks'
import type { Routes } from '../../http/routes'
import type { ImageFolder, ImageReport } from './image-folder'

const MAX_LISTED = 200

function describePictures({
  pictureCount,
  cardCount,
  skipped,
  failures,
  badImages,
}: ImageReport): SourceReport['pictures'] {
  return {
    pictureCount,
    cardCount,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MAX_LISTED),
    failures: failures.slice(0, MAX_LISTED),
    unusableCount: badImages.length,
  }
}

function describeCatalog({ cards, rowCount, facts, unusedColumns, problems }: Catalog): SourceReport['catalog'] {
  return {
    cardCount: cards.length,
    rowCount,
    facts: facts.flatMap(({ fact, columns, cardCount }) => (cardCount > 0 ? { fact, columns, cardCount } : [])),
    unusedColumns: unusedColumns.map(({ name }) => name),
    problemCount: problems.length,
    problems: problems.slice(0, MAX_LISTED),
  }
}

/** Tells an owner what was found in the picture folder and the catalog, and what was skipped. */
export function addSourceReportRoute(routes: Routes, images?: ImageFolder, catalog?: Catalog): void {
  routes.get('/api/owner/card-sources', async (_request, response) => {
    response.json({
      pictures: images ? describePictures(await images.report()) : null,
      catalog: catalog ? describeCatalog(catalog) : null,
    } satisfies SourceReport)
  })
}
