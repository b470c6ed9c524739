import { resolve } from 'node:path'
import { describeIssue } from '@playuniare/core/protocol'
import { z } from 'zod'
import { isOneOf } from './client-address'
import { defaults } from './defaults'
import { readEnvFile } from './env-file'
import { OperatorError } from './operator-error'

function wholeNumber(max: number): z.ZodType<number, string> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) <= max, `Must be a whole number from 0 to ${max}`)
    .transform(Number)
}

function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s?#@]+$/i.test(text) && URL.canParse(text)
}

function areAddresses(ranges: string[]): boolean {
  try {
    isOneOf(ranges)
    // A bare number would pass as an IPv4 address in an old notation.
    return ranges.every((range) => /[.:]/.test(range))
  } catch {
    return false
  }
}

const addresses = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .refine(areAddresses, 'Must be IP addresses or ranges such as 192.168.0.0/24, with commas between')
  .default([])
const path = z.string().transform((text) => resolve(text))
const lowerCase = z.string().toLowerCase()

const settingsSchema = z.object({
  PLAYUNIARE_PORT: wholeNumber(65_535).default(defaults.port),
  PLAYUNIARE_HOST: z.string().optional(),
  PLAYUNIARE_PUBLIC_URL: z
    .string()
    .refine(
      (text) => isWebAddress(text) && new URL(text).pathname === '/',
      'Must be an http:// or https:// address with no path',
    )
    .transform((text) => new URL(text).origin)
    .optional(),
  PLAYUNIARE_DATA_DIR: path.prefault(defaults.dataDirectory),
  PLAYUNIARE_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Must start with postgres://')
    .optional(),
  PLAYUNIARE_CARD_ASSETS_DIR: path.optional(),
  PLAYUNIARE_CARD_IMAGE_ORIGIN: z
    .string()
    .refine(
      (text) => isWebAddress(text) || /^\/(?!\/)[^\s?#]*$/.test(text),
      'Must be an http:// or https:// address, or a path that starts with /',
    )
    .transform((text) => text.replace(/\/+$/, ''))
    .default(defaults.cardImageOrigin),
  PLAYUNIARE_CARD_CATALOG: path.optional(),
  PLAYUNIARE_CARD_CATALOG_COLUMNS: z.string().optional(),
  PLAYUNIARE_CLUB_PASSWORD: z.string().optional(),
  PLAYUNIARE_OWNER_PASSWORD: z.string().optional(),
  PLAYUNIARE_RATE_LIMITS: lowerCase.pipe(z.enum(['on', 'off'], 'Must be on or off')).default('on'),
  PLAYUNIARE_TRUSTED_PROXIES: addresses,
  PLAYUNIARE_PROXY_COUNT: wholeNumber(10).default(0),
  PLAYUNIARE_METRICS_CLIENTS: addresses,
  PLAYUNIARE_BACKUP_COUNT: wholeNumber(1000).default(defaults.backupCount),
  PLAYUNIARE_RETENTION_DAYS: wholeNumber(36_500).default(defaults.retentionDays),
  PLAYUNIARE_LOG_LEVEL: lowerCase
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'Must be debug, info, warn, error or silent'))
    .default(defaults.logLevel),
})

export const settingNames = Object.keys(settingsSchema.shape)

const checkedSettingsSchema = settingsSchema.refine(
  ({ PLAYUNIARE_OWNER_PASSWORD: owner, PLAYUNIARE_CLUB_PASSWORD: club }) => owner === undefined || owner !== club,
  { path: ['PLAYUNIARE_OWNER_PASSWORD'], error: 'Must differ from the club password, which every member knows' },
)

const configSchema = checkedSettingsSchema.transform((settings) => ({
  port: settings.PLAYUNIARE_PORT,
  host: settings.PLAYUNIARE_HOST,
  publicUrl: settings.PLAYUNIARE_PUBLIC_URL,
  dataDirectory: settings.PLAYUNIARE_DATA_DIR,
  databaseUrl: settings.PLAYUNIARE_DATABASE_URL,
  cardAssetsDirectory: settings.PLAYUNIARE_CARD_ASSETS_DIR,
  cardImageOrigin: settings.PLAYUNIARE_CARD_IMAGE_ORIGIN,
  cardCatalogFile: settings.PLAYUNIARE_CARD_CATALOG,
  cardCatalogColumns: settings.PLAYUNIARE_CARD_CATALOG_COLUMNS,
  /** With one, the server is for members only. */
  clubPassword: settings.PLAYUNIARE_CLUB_PASSWORD,
  ownerPassword: settings.PLAYUNIARE_OWNER_PASSWORD,
  hasRateLimits: settings.PLAYUNIARE_RATE_LIMITS === 'on',
  // A count does not say where the proxies are, so with no list only one on this machine is trusted.
  trustedProxies:
    settings.PLAYUNIARE_PROXY_COUNT > 0 && settings.PLAYUNIARE_TRUSTED_PROXIES.length === 0
      ? [...defaults.loopbackRanges]
      : settings.PLAYUNIARE_TRUSTED_PROXIES,
  hasProxyCount: settings.PLAYUNIARE_PROXY_COUNT > 0,
  metricsClients: settings.PLAYUNIARE_METRICS_CLIENTS,
  backupCount: settings.PLAYUNIARE_BACKUP_COUNT,
  retentionDays: settings.PLAYUNIARE_RETENTION_DAYS,
  logLevel: settings.PLAYUNIARE_LOG_LEVEL,
}))
export type Config = z.infer<typeof configSchema>

/** An empty setting counts as unset. A bad one is named without its value, which may hold a password. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const settings = settingNames.map((name) => [name, environment[name]?.trim() || undefined])
  const config = configSchema.safeParse(Object.fromEntries(settings))
  if (!config.success) throw new OperatorError(describeIssue(config.error))
  return config.data
}

/** The settings of this process. The environment outranks the working folder's `.env` file. */
export async function loadConfig(): Promise<Config> {
  return readConfig({ ...(await readEnvFile('.env')), ...process.env })
}
