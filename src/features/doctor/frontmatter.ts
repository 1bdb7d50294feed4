import { basename, dirname } from 'pathe'
import { shorten } from '../../base/text.ts'
import { longestDescription } from '../../claude/listing/budget.ts'
import { listedText } from '../../claude/listing/format.ts'
import type { Entry } from '../../entry/entry.ts'
import { scalar } from '../../entry/frontmatter.ts'
import { lineOfField } from '../../entry/reading.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

const LONGEST_QUOTE = 120

/** Entries that load, but not as their authors meant. */
export function frontmatterFindings({ compiled, settings }: Subject): Finding[] {
  const limit = longestDescription(settings)
  return compiled.inventory.entries
    .filter(({ path }) => path)
    .flatMap((entry) => {
      const cuts = ['description', 'when_to_use'].flatMap((field) => cutAtHash(entry, field))
      return [...(cuts.length > 0 ? cuts : undescribed(entry)), ...misnamed(entry), ...overlong(entry, limit)]
    })
}

function hasDescription({ reading, whenToUse }: Entry): boolean {
  const { description } = reading.fields
  return Boolean(whenToUse || (typeof description === 'string' && description.trim()))
}

function undescribed(entry: Entry): Finding[] {
  const { reading, kind, plugin, access, description } = entry
  if (reading.fault) {
    const fix = 'Put `---` on the first line and after the last field, and quote values that hold YAML syntax.'
    return [
      findingAbout(
        entry,
        'broken-frontmatter',
        'error',
        `It loads with no fields because ${reading.fault.replace(/[.:]?$/, '.')}`,
        fix,
      ),
    ]
  }
  if (hasDescription(entry) || access !== 'model') return []
  const outcome =
    plugin && kind !== 'agent'
      ? 'It can be typed, but the model is not told that it exists.'
      : `The model sees only its first line: "${description}".`
  const fix = 'Add a `description:` to its frontmatter that says what it does and when to use it.'
  // A command is typed by name and needs no description, so for a command this is only a note.
  return [findingAbout(entry, 'missing-description', kind === 'command' ? 'note' : 'warning', outcome, fix)]
}

/** In YAML, a space and a hash start a comment unless the value is quoted. */
function cutAtHash(entry: Entry, field: string): Finding[] {
  const { frontmatter, fields, fault } = entry.reading
  const written = new RegExp(`^${field}:(.*(?:\\n[ \\t]+.*)*)`, 'm').exec(frontmatter)?.[1] ?? ''
  const lost = /^\s*["'|>[]/.test(written) ? undefined : /[ \t](#.*)/.exec(written)?.[1]?.trim()
  const kept = scalar(fields[field])
  if (fault || !lost || kept.includes(lost)) return []
  // After a whole sentence, a hash with a space behind it is most likely meant as a comment.
  const severity = /[.!?]$/.test(kept) && /^#+ /.test(lost) ? 'note' : 'warning'
  const message = `Its \`${field}\` ends at " #", which starts a comment. The model gets "${shorten(kept, LONGEST_QUOTE)}" and not "${shorten(lost, LONGEST_QUOTE)}".`
  const finding = findingAbout(entry, 'description-comment', severity, message, 'Put the whole value in double quotes.')
  return [{ ...finding, line: lineOfField(entry.reading, field) }]
}

function misnamed(entry: Entry): Finding[] {
  const { aliases, reading, name, path } = entry
  if (aliases.length === 0 || basename(dirname(path)) !== name) return []
  const message = `It is called "${reading.fields.name}" in its frontmatter, which works only as an alias.`
  return [findingAbout(entry, 'name-mismatch', 'note', message, 'Give the folder and `name:` the same name.')]
}

function overlong(entry: Entry, limit: number): Finding[] {
  const { length } = listedText(entry)
  if (length <= limit || !entry.listed || entry.kind === 'agent') return []
  const message = `The model gets the first ${limit} of its ${length} characters.`
  return [findingAbout(entry, 'description-cut', 'note', message, 'Shorten it, and say first when to use it.')]
}
