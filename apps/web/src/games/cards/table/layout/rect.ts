export interface Point {
  x: number
  y: number
}

export interface Rect extends Point {
  width: number
  height: number
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

export function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height))
}

/** Cuts a rectangle into columns with these shares of its width, and returns the way to get each. */
export function columns(rect: Rect, shares: number[], gap: number): (index: number) => Rect {
  const sum = (count: number): number => shares.slice(0, count).reduce((total, share) => total + share, 0)
  const unit = (rect.width - gap * (shares.length - 1)) / sum(shares.length)
  return (index) => ({ ...rect, x: rect.x + sum(index) * unit + index * gap, width: (shares[index] ?? 0) * unit })
}

/** Hands out rows from the top down. */
export function rows({ x, y, width }: Omit<Rect, 'height'>, gap: number): (height: number) => Rect {
  let top = y
  return (height) => {
    top += height + gap
    return { x, y: top - height - gap, width, height }
  }
}

export function rectStyle({ x, y, width, height }: Rect): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }
}
