import { execFileSync, spawn } from 'node:child_process'
import { chownSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { endProcess, findProgram, freePort, hasEnded, isRoot, waitUntil } from './programs'

const nginx = findProgram('nginx', 'nginx-light')
export const hasNginx = nginx !== undefined
/** Who owns the card images on the NAS. When the tests run as root, nginx runs as this user. */
export const CARD_OWNER = { uid: 1000, gid: 1000 }

const template = readFileSync(new URL('../../../../nginx/playuniare.conf.template', import.meta.url), 'utf8')
const trustProxies = fileURLToPath(new URL('../../../../nginx/trust-proxies.sh', import.meta.url))

// Stands in for nginx/nginx.conf, whose paths and user exist only in the container.
const mainConfig = `daemon off;
pid nginx.pid;
error_log stderr warn;
events {}
http {
  types { text/html html; text/css css; text/javascript js; image/png png; image/svg+xml svg; font/woff2 woff2; }
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join('\n')}
  include trusted-proxies.conf;
  include playuniare.conf;
  access_log access.log json if=$is_failure;
}`

interface Site {
  serverPorts: number[]
  webDirectory?: string
  cardAssetsDirectory?: string
  /** As in `.env`. */
  trustedProxies?: string
  isMembersOnly?: boolean
}

/** Real nginx with the shipped template, on loopback. */
export async function startNginx(site: Site) {
  const folder = mkdtempSync(join(tmpdir(), 'playuniare-nginx-'))
  const port = await freePort()
  if (site.webDirectory) cpSync(site.webDirectory, join(folder, 'web'), { recursive: true })
  const variables: Record<string, string> = {
    NGINX_LISTEN: `127.0.0.1:${port}`,
    NGINX_WEB_ROOT: join(folder, 'web'),
    NGINX_CARD_ASSETS_DIR: site.cardAssetsDirectory ?? join(folder, 'no-cards'),
    NGINX_MEMBERS_ONLY: site.isMembersOnly ? 'yes' : '',
    NGINX_UPSTREAM_SERVERS: site.serverPorts
      .map((serverPort) => `server 127.0.0.1:${serverPort} fail_timeout=3s;`)
      .join(' '),
  }
  writeFileSync(join(folder, 'nginx.conf'), mainConfig)
  writeFileSync(
    join(folder, 'playuniare.conf'),
    template.replace(/\$\{(\w+)\}/g, (_, name) => variables[name]!),
  )
  execFileSync('sh', [trustProxies], {
    env: { ...process.env, PLAYUNIARE_TRUSTED_PROXIES: site.trustedProxies, NGINX_ENVSUBST_OUTPUT_DIR: folder },
  })
  if (isRoot) chownSync(folder, CARD_OWNER.uid, CARD_OWNER.gid)
  const child = spawn(
    nginx!,
    ['-p', folder, '-c', join(folder, 'nginx.conf'), '-e', 'stderr'],
    isRoot ? CARD_OWNER : {},
  )
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  const url = `http://127.0.0.1:${port}`
  await waitUntil(
    () => hasEnded(child) || fetch(`${url}/metrics`).catch(() => false),
    () => errors,
  )
  if (hasEnded(child)) throw new Error(errors)
  return {
    port,
    url,
    /** Both of its logs. */
    readLogs: () => errors + readFileSync(join(folder, 'access.log'), 'utf8'),
    async stop() {
      await endProcess(child, 'SIGTERM')
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
