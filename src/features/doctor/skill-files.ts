import { basename, dirname, join, resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { shellWord } from '../../base/terminal.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { linkTargetIn, SKILL_FILE } from '../../claude/discovery/entries.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import { RESERVED_SKILL } from '../../claude/policy.ts'
import { idIn, type Root } from '../../entry/entry.ts'
import type { Finding } from './rules.ts'
import {
  childrenOf,
  descendantsOf,
  type FolderItem,
  NEVER_WALKED,
  PARKING_FOLDER,
  skillFilesUnder,
  skillRootsOf,
} from './strays.ts'
import type { Subject } from './subject.ts'

/** Skills whose file is not there: it has another name, it is missing, or it is only the text of a link. */

const LONGEST_LINK = 1024
/** Such as SKILLS.md, SKIL.md, SKILL.md.txt, `SKILL (1).md` and tuning.skill.md. */
const NEAR_MISS = /^skills?(?:[ ._-].*)?\.(?:mdx?|mdc|markdown|txt) *$|[._-]skill\.md$|^skills? *$|^s[kil]{3,5}\.md$/i
const SET_ASIDE = /^skill\.md[._-](?:bak|disabled|off|old|orig)$/i
/** Folders of material that the skills beside them share. */
const SHARED_FOLDER =
  /^(?:assets|bin|common|data|docs?|hooks|libs?|references?|resources|scripts|shared|tests?|utils)$/i

export function skillFileFindings(subject: Subject): Finding[] {
  const { files, compiled, place, isMachine } = subject
  const { roots, entries } = compiled.inventory
  const skillRoots = skillRootsOf(files, compiled)
  const inRoots = skillRoots.flatMap((root) => childrenOf(files, root.path).map((child) => ({ root, child })))
  const wasRead = new Set(entries.map(({ path }) => path))
  const suspects = [
    ...(isMachine ? [join(place.project, '.claude')] : []),
    ...roots.map(({ path }) => path),
    ...inRoots.filter(({ child }) => child.type === 'file').map(({ child }) => child.path),
    ...entries.filter(({ reading }) => linkTargetIn(reading)).map(({ path }) => path),
    ...roots
      .filter(({ kind }) => kind !== 'skill')
      .flatMap(({ path }) => descendantsOf(files, path))
      .map(({ path }) => path)
      .filter((path) => !wasRead.has(path)),
  ]
  const loaded = new Set(entries.map(({ path }) => dirname(path)))
  const idAt = (path: string): string => entries.find((entry) => entry.path === path)?.id ?? basename(path, '.md')
  return [
    ...unique(suspects).flatMap((path) => linkAsText(files, path, idAt)),
    ...inRoots
      .filter(({ child }) => child.type === 'folder' && !loaded.has(child.path))
      .flatMap(({ root, child }) => withoutSkillFile(subject, child, root)),
  ]
}

function linkAsText(files: Files, path: string, idAt: (path: string) => string): Finding[] {
  const { isFolder = true, size = 0 } = files.stat(path) ?? {}
  const text = !isFolder && size > 0 && size < LONGEST_LINK ? openDisk(files).text(path)?.trim() : undefined
  if (!text || /[\n\0]/.test(text)) return []
  const target = resolve(dirname(path), text)
  const isLink = linkTargetIn({ frontmatter: '', opening: text }) || (/[^./]/.test(text) && files.stat(target))
  if (!isLink) return []
  const restore = `git -C ${shellWord(dirname(path))} -c core.symlinks=true checkout -- ${shellWord(basename(path))}`
  return [
    {
      rule: 'link-as-text',
      severity: 'error',
      path,
      id: idAt(path),
      message: `It should be a symbolic link, but is a file that holds only the text "${text}". Git does that where links are off, as on Windows.`,
      fix: `Put a copy of ${target} in its place. Or allow links (Developer Mode on Windows), delete the file and run \`${restore}\`.`,
    },
  ]
}

function withoutSkillFile({ files, compiled, isMachine }: Subject, folder: FolderItem, root: Root): Finding[] {
  const { name, path } = folder
  const isNoSkill = NEVER_WALKED.includes(name) || PARKING_FOLDER.test(name) || name === RESERVED_SKILL
  const file = join(path, SKILL_FILE)
  if (isNoSkill || files.isTaken(file) || files.stat(manifestFile(path)) || skillFilesUnder(files, folder).length > 0)
    return []

  const names = childrenOf(files, path).flatMap((child) => (child.type === 'file' ? [child.name] : []))
  const id = idIn(root, name)
  const rename = (from: string): string => `\`mv -n ${shellWord(join(path, from))} ${shellWord(file)}\``
  const setAside = names.find((one) => SET_ASIDE.test(one))
  if (setAside) {
    const fix = `To load it, run ${rename(setAside)}.`
    return [
      {
        rule: 'parked-skill',
        severity: 'note',
        path: join(path, setAside),
        id,
        message: `The file is called ${setAside}.`,
        fix,
      },
    ]
  }
  const nearMiss = names.find((one) => NEAR_MISS.test(one))
  if (nearMiss) {
    const message = `The file is called "${nearMiss}", and only ${SKILL_FILE} loads.`
    return [
      {
        rule: 'wrong-file-name',
        severity: 'error',
        path: join(path, nearMiss),
        id,
        message,
        fix: `Run ${rename(nearMiss)}.`,
      },
    ]
  }

  // A library that is a bare folder of skills has all kinds of other folders beside them.
  if (root.path === compiled.library || SHARED_FOLDER.test(name)) return []
  const disk = openDisk(files)
  const described = names.find((one) => one.endsWith('.md') && disk.reading(join(path, one))?.fields.description)
  const isOwn = isMachine && !root.plugin
  return [
    {
      rule: 'no-skill-file',
      severity: described && (isOwn || !isMachine) ? 'error' : isOwn ? 'warning' : 'note',
      path,
      id,
      message: `The folder has no ${SKILL_FILE}${described ? `, and ${described} looks like the skill` : ''}.`,
      fix: described
        ? `Run ${rename(described)}.`
        : `Add a ${SKILL_FILE} with a \`description:\`, or move the folder out of ${root.path}.`,
    },
  ]
}
