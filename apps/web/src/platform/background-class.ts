import { memoize } from './memoize'

let classCount = 0
const sheet = memoize(() => {
  const created = new CSSStyleSheet()
  document.adoptedStyleSheets.push(created)
  return created
})

/** A class that shows this CSS image. Set inline, its address would be parsed and looked up anew for each element. */
export const backgroundClassOf = memoize(
  (image: string): string => {
    const name = `background-${classCount++}`
    sheet().insertRule(`.${name} { background-image: ${image} }`, sheet().cssRules.length)
    return name
  },
  (image) => image,
)
