// `playuniare/hex`. Every name here is a promise to those who import it.
export {
  type Axial,
  axialToCube,
  type Cube,
  cubeRound,
  cubeToAxial,
  cubeToPixel,
  getNeighbor,
  getNeighbors,
  HEX_DIRECTIONS,
  HEX_STEPS,
  type HexDirection,
  hexToString,
  pixelToCube,
  type Point,
} from './coordinates'
export {
  type AnyEdge,
  type Edge,
  edgeToPixel,
  edgeToString,
  getAdjacentEdges,
  getVertices,
  normalizeEdge,
  pixelToEdge,
} from './edge'
export {
  type AnyVertex,
  CORNER_DIRECTIONS,
  type CornerDirection,
  getAdjacentHexes,
  getAdjacentVertices,
  normalizeVertex,
  pixelToVertex,
  type Vertex,
  vertexToPixel,
  vertexToString,
} from './vertex'
