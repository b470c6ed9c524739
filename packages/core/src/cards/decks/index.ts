export * from './deck'
