import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { cleanEnvironment, type Compose, type Deploy, run } from './deployment'

/** Docker Compose itself, on the real base images. */
export const withDocker: Deploy = async (clone) => {
  // Names of its own, so that it cannot touch the containers, images or volume of a real deployment on this machine.
  const name = `playuniare-check-${randomUUID().slice(0, 8)}`
  const services = { web: { image: `${name}-web` }, server: { image: `${name}-server` } }
  writeFileSync(join(clone, 'docker-compose.override.yml'), JSON.stringify({ services }))
  const compose: Compose = (...words) =>
    run(['docker', 'compose', '--project-name', name, ...words], { cwd: clone, env: cleanEnvironment() })
  onTestFinished(async () => void (await compose('down', '--volumes', '--rmi', 'all')))
  return compose
}
