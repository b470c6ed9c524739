// Each game's `GameListing`, under its id.
export { cards } from './cards'
export { dungeon } from './dungeon'
export { island } from './island'
