export type Child = Node | string | number | false | undefined | Child[]

/** The only way in which the page makes elements. Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML'>>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  Object.assign(made, typeof properties === 'string' ? { className: properties } : properties)
  fill(made, children)
  return made
}

export function fill(parent: Element, ...children: Child[]): void {
  const add = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(add)
    else if (child !== false && child !== undefined) parent.append(typeof child === 'number' ? String(child) : child)
  }
  parent.replaceChildren()
  add(children)
}

/** Long lists are drawn a page at a time, so that a library's size does not slow the page. */
export function paged<T>(items: T[], size: number, draw: (item: T) => Child): Child {
  if (items.length <= size) return items.map(draw)
  const more = element('button', 'more', `Show more (${items.length - size} left)`)
  more.onclick = () => {
    const next = element('div', '', paged(items.slice(size), size, draw))
    const first = next.querySelector<HTMLElement>('a, summary')
    more.replaceWith(...next.childNodes)
    // The button is gone, and would take the focus with it.
    first?.focus({ preventScroll: true })
  }
  return [items.slice(0, size).map(draw), more]
}
