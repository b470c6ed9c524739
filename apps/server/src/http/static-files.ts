import { join } from 'node:path'
import express, { type RequestHandler, Router } from 'express'
import { HttpError } from './http-error'

export const notFound: RequestHandler = () => {
  throw new HttpError(404, 'not-found', 'There is nothing at that address')
}

/** The built web app. Any other address without a file extension is one of its pages. */
export function webApp(directory: string): Router {
  const router = Router()
  // A chunk of an earlier release must fail as missing, not arrive as HTML.
  router.use(
    '/assets',
    express.static(join(directory, 'assets'), { immutable: true, maxAge: '1y', redirect: false }),
    notFound,
  )
  router.use(express.static(directory, { index: false, redirect: false }))
  router.get(/^[^.]*$/, (_request, response) => {
    response.sendFile('index.html', { root: directory, headers: { 'Cache-Control': 'no-cache' } })
  })
  return router
}
