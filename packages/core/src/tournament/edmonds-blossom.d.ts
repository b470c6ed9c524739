// The package has no types of its own.
declare module 'edmonds-blossom-fixed' {
  /** For each vertex, its partner in the heaviest matching, or -1. */
  export default function match(edges: [from: number, to: number, weight: number][], isLargest: boolean): number[]
}
