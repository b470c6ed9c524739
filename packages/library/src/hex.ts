export * from '@playuniare/core/hex'
