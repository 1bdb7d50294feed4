/** Scrolling areas that keep what they have shown, so that a return finds the same place and the same open groups. */

import { type Content, element } from './dom.ts'

/** Further back than this, a view is made anew. */
const MOST_KEPT = 30

interface KeptView {
  children: Node[]
  scrollTop: number
}

/** Shows the view of that key. It is made where none is kept, or where a fresh one is asked for. */
export type Pane = (key: string, isFresh: boolean, make: () => Content) => void

const onShow = new Map<HTMLElement, KeptView>()

export function paneIn(container: HTMLElement): Pane {
  const kept = new Map<string, KeptView>()
  return (key, isFresh, make) => {
    const view = (!isFresh && kept.get(key)) || { children: childrenOf(make()), scrollTop: 0 }
    kept.delete(key)
    kept.set(key, view)
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old)
    // An element that is put back loses the focus.
    if (view.children[0] !== container.firstChild) container.replaceChildren(...view.children)
    onShow.set(container, view)
  }
}

/** A lone element is taken as it is, since it may be on the page already. */
const childrenOf = (made: Content): Node[] => (made instanceof Node ? [made] : [...element('div', '', made).childNodes])

/** Runs a redraw. Browsers forget the position of what is hidden or replaced, so it is read before and set after. */
export function keepingScroll(redraw: () => void): void {
  for (const [container, view] of onShow) if (container.offsetParent) view.scrollTop = container.scrollTop
  redraw()
  for (const [container, view] of onShow) container.scrollTop = view.scrollTop
}
