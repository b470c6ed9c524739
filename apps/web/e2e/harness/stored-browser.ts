import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'

export const browserFixtureFolder = new URL('../fixtures/', import.meta.url)

/** What a release left in a browser: `formats`, `storage`, its `serverFiles` in base64, and what it `showed`. */
export const browserFixtures = readdirSync(browserFixtureFolder)
  .filter((name) => name.endsWith('.json.gz'))
  .map((name) => ({ name, ...JSON.parse(gunzipSync(readFileSync(new URL(name, browserFixtureFolder))).toString()) }))
