/** A drawing names its paints, and a palette gives them colours, so that one drawing serves several jobs or places. */
export type Palette<Paint extends string> = Record<Paint, string>

export interface Shape<Paint extends string> {
  /** `solid` is outlined and shaded, `flat` is neither, `line` is a stroke, and `glow` fades toward its edge. */
  kind: 'solid' | 'flat' | 'line' | 'glow'
  paint: Paint
  /** SVG path data. */
  path: string
  width?: number
  opacity?: number
  transform?: string
}

export const solid = <Paint extends string>(paint: Paint, path: string): Shape<Paint> => ({
  kind: 'solid',
  paint,
  path,
})

export function flat<Paint extends string>(paint: Paint, path: string, opacity?: number): Shape<Paint> {
  return { kind: 'flat', paint, path, opacity }
}

export function line<Paint extends string>(paint: Paint, path: string, width = 1.5, opacity?: number): Shape<Paint> {
  return { kind: 'line', paint, path, width, opacity }
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`
}

export function glow<Paint extends string>(paint: Paint, path: string, opacity?: number): Shape<Paint> {
  return { kind: 'glow', paint, path, opacity }
}

/** A negative scale mirrors from left to right. */
type Place = [x: number, y: number, scale?: number, degrees?: number]

/** A copy of the drawing at each place. */
export function placed<Paint extends string>(shapes: Shape<Paint>[], ...places: Place[]): Shape<Paint>[] {
  return places.flatMap(([x, y, scale = 1, degrees = 0]) =>
    shapes.map((shape) => ({
      ...shape,
      transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale} ${Math.abs(scale)}) ${shape.transform ?? ''}`,
    })),
  )
}
