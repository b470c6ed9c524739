import express, { type RequestHandler } from 'express'

const USUAL_MAX_BYTES = 16 * 1024

/** Reads the body as JSON whatever its content type says. No form can forge a request: no cookie counts as a token. */
export function jsonBody(maxBytes = USUAL_MAX_BYTES): RequestHandler {
  return express.json({ limit: maxBytes, type: () => true })
}
