import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import escapeHtml from 'escape-html'
import { type Request, Router } from 'express'
import type { Services } from './services'

/** A page must not wait long on a database that hangs. */
const PATIENCE_MS = 1000
/** `index.html` has these two for the site as a whole. */
const SITE_TAGS = /<meta property="og:(title|image)"[^>]*>\s*/g

export type Language = 'en' | 'ko'

/**
 * What a chat app shows beside a link. The app keeps it, even after the link has ended, so it names no person and no card.
 * The server words it, since a chat app runs no script.
 */
export type LinkPreview = Record<Language, { title: string; description: string }>

/** By the first part of a page's address, such as `d` for `/d/ID`. The nginx template lists the same ones. */
export type Previewers = Record<string, (id: string, request: Request) => Promise<LinkPreview | undefined>>

function languageOf(request: Request): Language {
  // Its readers are Korean, whatever its crawler asks for.
  if (request.get('User-Agent')?.includes('kakaotalk-scrap')) return 'ko'
  return request.acceptsLanguages('en', 'ko') === 'ko' ? 'ko' : 'en'
}

function withPreview(page: string, { title, description }: LinkPreview[Language], origin: string): string {
  const facts = { title, description, image: `${origin}/preview.png`, 'image:width': '1200', 'image:height': '630' }
  const tags = Object.entries(facts).map(
    ([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}" />`,
  )
  // A function, so that a `$` in a deck's name means nothing.
  return page.replace(SITE_TAGS, '').replace('</head>', () => `${tags.join('\n')}\n</head>`)
}

/** Serves the app's page with Open Graph tags. Where there is nothing to tell, or it fails, the plain page follows. */
export function previewedPages(
  { config, limits, logger }: Services,
  directory: string,
  previewers: Previewers,
): Router {
  const router = Router()
  // A chat app is no member, and learns only the site's name.
  if (config.clubPassword) return router
  const limit = limits.byAddress({ count: 600, of: 'link previews', per: 'minute' })

  for (const [folder, findPreview] of Object.entries(previewers)) {
    const render = async (request: Request): Promise<string | undefined> => {
      await limit.spend(request)
      const preview = await findPreview(String(request.params.id), request)
      const origin = config.publicUrl ?? `${request.protocol}://${request.host}`
      return (
        preview &&
        withPreview(await readFile(join(directory, 'index.html'), 'utf8'), preview[languageOf(request)], origin)
      )
    }
    router.get(`/${folder}/:id`, async (request, response, next) => {
      const rendering = render(request).catch((error: unknown) => void logger.debug({ error }, 'A link has no preview'))
      const page = await Promise.race([rendering, setTimeout(PATIENCE_MS, undefined, { ref: false })])
      if (page === undefined) return next()
      response.set('Cache-Control', 'no-cache').type('html').send(page)
    })
  }
  return router
}
