import { stampOf } from '../../base/files.ts'
import { digestOf } from '../../base/hash.ts'
import { required } from '../../claude/payloads.ts'
import { startHint } from '../../claude/wording.ts'
import { noticesFile, projectFolder } from '../../state/files.ts'
import { decideStart } from '../../suggest/start/decide.ts'
import { fingerprint } from '../../suggest/start/fingerprint.ts'
import type { Moment, Turn } from '../moment.ts'
import { refreshArguments } from '../served.ts'

/** After the others, a resume or a fork, the conversation still holds the list. */
const SPEAKING_SOURCES = ['startup', 'clear', 'compact']

export const sessionStart: Moment = {
  hook: 'session-start',
  concerns: (event) => event.name === 'SessionStart',

  async propose(turn) {
    const { event, index, platform, place, journal } = turn
    const source = required(event.fields.source).slice(0, 16)
    const [stacks, isStale, project] = await Promise.all([
      fingerprint(place.project, platform, index),
      looksStale(turn),
      journal.hash(place.project),
    ])
    if (isStale) await platform.start(refreshArguments(place), 0)
    await journal.write({ type: 'start', source, runtime: platform.runtime, stacks, project })
    if (!SPEAKING_SOURCES.includes(source)) return undefined

    const picks = decideStart(index, { ...turn.situation, stacks })
    return {
      cards: picks.map(({ card }) => card),
      input: '',
      word: (fit) =>
        startHint(
          picks.filter(({ card }) => fit.includes(card)),
          stacks,
        ),
    }
  },

  async isNews(notice, { platform, place }) {
    const path = noticesFile(projectFolder(place))
    const line = `${digestOf(notice.split(/,? /).sort().join())}\n`
    if ((await platform.readText(path))?.endsWith(line)) return false
    await platform.append(path, line).catch(() => undefined)
    return true
  },
}

async function looksStale({ pointer, platform }: Turn): Promise<boolean> {
  if (!pointer) return true
  const { watched } = pointer
  const stats = await Promise.all(watched.map(([path]) => platform.stat(path)))
  return watched.some(([, stamp], at) => stampOf(stats[at]) !== stamp)
}
