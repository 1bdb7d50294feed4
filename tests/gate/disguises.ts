/** Ways to pass a skill's body off as new. Each is a function of the body and a seed. */

/** Written for no skill in particular, so that the description cannot help the gate. */
const DESCRIPTIONS = [
  'House rules for a recurring chore. Reach for it whenever that chore comes round again.',
  'Notes gathered over the last quarter, tidied up so that colleagues can follow along.',
  'A walkthrough of our usual way of doing this, from the first look to the wrap-up.',
]

/** The minimal standard generator of Park and Miller. */
function randomFrom(seed: number): () => number {
  let state = ((seed + 1) * 2654435761) % 2147483647
  return () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
}

function withoutAThird(body: string, seed: number): string[] {
  const random = randomFrom(seed)
  const sections = body.split(/^(?=#{1,3} )/m).filter((section) => section.trim())
  const order = sections.map((_, at) => ({ at, lot: random() })).sort((a, b) => a.lot - b.lot)
  const dropped = new Set(order.slice(0, Math.round(sections.length / 3)).map(({ at }) => at))
  return sections.filter((_, at) => !dropped.has(at))
}

function edited(text: string, seed: number, share: number): string {
  const random = randomFrom(seed)
  return text.replace(/[a-z]+/gi, (word) => (random() < share ? `w${Math.floor(random() * 5000)}x` : word))
}

const described =
  (change: (body: string, seed: number) => string) =>
  (body: string, seed: number): { description: string; body: string } => ({
    description: DESCRIPTIONS[seed % DESCRIPTIONS.length] ?? '',
    body: change(body, seed),
  })

export const DISGUISES = {
  'a third of the sections dropped': described((body, seed) => withoutAThird(body, seed).join('')),
  'also reordered and rewrapped': described((body, seed) =>
    withoutAThird(body, seed)
      .reverse()
      .map((section) => section.replace(/\s+/g, ' ').replace(/(.{50,}?) /g, '$1\n'))
      .join('\n\n'),
  ),
  'also one word in ten replaced': described((body, seed) => edited(withoutAThird(body, seed).join(''), seed, 0.1)),
  'also one word in four replaced': described((body, seed) => edited(withoutAThird(body, seed).join(''), seed, 0.25)),
  'also doubled with new text': described((body, seed) => {
    const kept = withoutAThird(body, seed).join('')
    return `${kept}\n\n${edited(kept, seed, 1)}`
  }),
}
