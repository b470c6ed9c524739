/** What a setting is when nobody sets it. No other source file holds a port, a folder or an origin. */
export const defaults = {
  port: 31873,
  dataDirectory: './data',
  cardImageOrigin: '/card-assets',
  loopbackRanges: ['127.0.0.0/8', '::1'],
  backupCount: 7,
  retentionDays: 90,
  logLevel: 'info',
} as const
