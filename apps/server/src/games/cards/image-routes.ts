import { Router } from 'express'
import type { ImageFolder } from './image-folder'

/** Serves only what the index holds, so no address can reach anything but an image in the folder. */
export function imageRoutes(images: ImageFolder): Router {
  return Router().get('/card-assets/*path', async (request, response, next) => {
    const image = await images.find(request.params.path.join('/'))
    if (!image) return next()
    // The real image may soon replace a stand-in.
    response.sendFile(image.path, { root: images.root, maxAge: image.isExact ? '7d' : '1h' }, (error) => {
      if (!error || response.headersSent || request.socket.destroyed) return
      if (!('path' in error)) return next(error)
      // The file was listed, but it is gone or may not be read.
      images.reportUnreadable(error)
      for (const header of ['ETag', 'Last-Modified']) response.removeHeader(header)
      next()
    })
  })
}
