import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { expect, it } from 'vitest'
import { readConfig, settingNames } from './config'
import { defaults } from './defaults'

const readRootFile = (name: string) => readFileSync(new URL(`../../../../${name}`, import.meta.url), 'utf8')

it('has a default for everything, and takes an empty setting as unset', () => {
  const expected = {
    port: 31873,
    host: undefined,
    dataDirectory: resolve('data'),
    cardImageOrigin: '/card-assets',
    hasRateLimits: true,
    trustedProxies: [],
    metricsClients: [],
  }
  expect(readConfig(Object.fromEntries(settingNames.map((name) => [name, ' '])))).toMatchObject(expected)
})

it('reads settings as people type them', () => {
  const typed = {
    PLAYUNIARE_PORT: '8080\r',
    PLAYUNIARE_PUBLIC_URL: 'HTTPS://Play.Example.com/',
    PLAYUNIARE_RATE_LIMITS: 'OFF',
  }
  expect(readConfig(typed)).toMatchObject({ port: 8080, publicUrl: 'https://play.example.com', hasRateLimits: false })
})

it.for([
  ['PLAYUNIARE_PORT', '70000'],
  ['PLAYUNIARE_PORT', '80x'],
  ['PLAYUNIARE_PUBLIC_URL', 'play.example.com'],
  ['PLAYUNIARE_PUBLIC_URL', 'https://example.com/play'],
  ['PLAYUNIARE_DATABASE_URL', 'mysql://root:hunter2@db/play'],
  ['PLAYUNIARE_CARD_IMAGE_ORIGIN', 'javascript:alert(1)'],
  ['PLAYUNIARE_RATE_LIMITS', 'maybe'],
  ['PLAYUNIARE_RETENTION_DAYS', '-1'],
  ['PLAYUNIARE_TRUSTED_PROXIES', '3'],
  ['PLAYUNIARE_TRUSTED_PROXIES', '10.0.0.1, proxy.lan'],
  ['PLAYUNIARE_METRICS_CLIENTS', '10.0.0.0/33'],
] as const)('refuses %s=%s by name, without repeating the value', ([name, value]) => {
  expect(() => readConfig({ [name]: value })).toThrow(`${name}: Must`)
  expect(() => readConfig({ [name]: value })).not.toThrow(value)
})

it('takes a count of proxies to mean one on this machine, unless they are listed', () => {
  const trustedWith = (settings: Record<string, string>) => readConfig(settings).trustedProxies
  expect(trustedWith({ PLAYUNIARE_PROXY_COUNT: '0' })).toEqual([])
  expect(trustedWith({ PLAYUNIARE_PROXY_COUNT: '2' })).toEqual(['127.0.0.0/8', '::1'])
  expect(trustedWith({ PLAYUNIARE_PROXY_COUNT: '2', PLAYUNIARE_TRUSTED_PROXIES: '192.0.2.1' })).toEqual(['192.0.2.1'])
})

it.for(['Dockerfile', 'docker-compose.postgres.yml', '.env.example'])(
  'has the default port in %s, which cannot import it',
  (name) => {
    const ports = readRootFile(name).match(/(?<=_PORT=|server(-2)?:)\d+/g)
    expect([...new Set(ports)]).toEqual([String(defaults.port)])
  },
)

it('shows a valid example of every setting, and passes each on under Compose', () => {
  const examples = parseEnv(readRootFile('.env.example').replace(/^# (?=PLAYUNIARE_\w+=)/gm, ''))
  expect(Object.keys(examples)).toEqual(expect.arrayContaining(settingNames))
  expect(() => readConfig(examples as Record<string, string>)).not.toThrow()
  const compose = readRootFile('docker-compose.yml')
  expect(settingNames.filter((name) => !compose.includes(`${name}: \${${name}:`))).toEqual([
    'PLAYUNIARE_PORT',
    'PLAYUNIARE_HOST',
    'PLAYUNIARE_DATA_DIR',
  ])
  expect(settingNames.filter((name) => !readRootFile('docs/deploy.md').includes(name))).toEqual([])
})
