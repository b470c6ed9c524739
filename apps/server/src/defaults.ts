/** What a setting is when nobody sets it. No other source file holds a port, a folder or an origin. */
export const defaults = {
  port: 31873,
  dataDirectory: './data',
  cardImageOrigin: '/card-assets',
  backupCount: 7,
  retentionDays: 90,
  logLevel: 'info',
} as const
