export type Content = Node | string | number | false | undefined | Content[]

/** The only way in which the page makes elements. Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML'>>,
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  Object.assign(made, typeof properties === 'string' ? { className: properties } : properties)
  fill(made, children)
  return made
}

export function fill(parent: Element, ...children: Content[]): void {
  const add = (child: Content): void => {
    if (Array.isArray(child)) child.forEach(add)
    else if (child !== false && child !== undefined) parent.append(typeof child === 'number' ? String(child) : child)
  }
  parent.replaceChildren()
  add(children)
}

/** Long lists are drawn a page at a time, so that a library's size does not slow the page. */
export function paged<T>(items: T[], size: number, draw: (item: T) => Content): Content {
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
