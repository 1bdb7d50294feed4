import { isUtf8 } from 'node:buffer'
import { chmodSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'pathe'
import { sortedBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { isInside, lineage } from '../../base/paths.ts'
import { isTaken, readBytes, statOf } from '../../base/read.ts'
import { writeFile } from '../../base/write.ts'
import { isSkillFile } from '../../claude/discovery/entries.ts'
import { requireInside } from '../contracts/trust.ts'
import type { Runbook } from './runbook.ts'

const LARGEST_ATTACHMENT = 10 * MEGABYTE
export const MOST_ATTACHMENTS = 200
/** A longer text would flood a conversation. */
const LARGEST_SHOWN = MEGABYTE / 4
/** With `.claude-plugin` a skill's folder would load as a plugin, hooks and all; `.git` holds commands too. */
const HIDDEN_OR_UNPORTABLE = /(?:^|\/)\.|[\p{Cc}\\:]/u

export interface Attachment {
  name: string
  bytes: number
}

export interface Payload {
  bytes: Uint8Array
  isExecutable?: boolean
}

export function payloadOf(path: string): Payload {
  const bytes = readBytes(path, LARGEST_ATTACHMENT)
  if (!bytes) throw new UserError(`${path} does not exist. Check the path.`)
  return { bytes, isExecutable: (statSync(path).mode & 0o100) !== 0 }
}

export function writePayload(path: string, { bytes, isExecutable }: Payload): void {
  writeFile(path, bytes)
  if (isExecutable) chmodSync(path, 0o700)
}

/** The regular files beside a skill's own. Links are neither listed nor followed, and hidden files are left out. */
export function attachmentsIn(folder: string, prefix = ''): Attachment[] {
  return sortedBy(readdirSync(join(folder, prefix), { withFileTypes: true }), ({ name }) => name).flatMap((item) => {
    const name = prefix + item.name
    if (item.name.startsWith('.') || isSkillFile(name)) return []
    if (item.isDirectory()) return attachmentsIn(folder, `${name}/`)
    return item.isFile() ? [{ name, bytes: statOf(join(folder, name))?.size ?? 0 }] : []
  })
}

export function readAttachment(runbook: Runbook, name: string): string {
  const path = requireInside([runbook.folder], existingAttachment(runbook, name))
  const bytes = readBytes(path, LARGEST_SHOWN)
  if (!bytes || !isUtf8(bytes)) throw new UserError(`${name} is not text. Open it at ${path}.`)
  return bytes.toString()
}

/** Checks that the attachment can be added, and returns the one that it would replace. */
export function makeRoomFor(runbook: Runbook, name: string, payload: Payload, replace: boolean): Payload | undefined {
  const path = attachmentPath(runbook, name)
  if (payload.bytes.length > LARGEST_ATTACHMENT)
    throw new UserError(`${name} is over the limit of ${LARGEST_ATTACHMENT / MEGABYTE} MB. Link to it as a reference.`)
  const file = lineage(dirname(path)).find((above) => statOf(above)?.isFolder === false)
  if (file) throw new UserError(`${basename(file)} is a file, so ${name} cannot lie in it. Give another name.`)
  if (isTaken(path)) {
    if (replace && !statOf(path)?.isFolder) return payloadOf(requireInside([runbook.folder], path))
    throw new UserError(`${name} exists already. Give another name, or ask to replace it.`)
  }
  if (attachmentsIn(runbook.folder).length < MOST_ATTACHMENTS) return undefined
  throw new UserError(`A runbook holds at most ${MOST_ATTACHMENTS} attachments. Remove one first.`)
}

export function existingAttachment(runbook: Runbook, name: string): string {
  const path = attachmentPath(runbook, name)
  if (isTaken(path) && !statOf(path)?.isFolder) return path
  const names = attachmentsIn(runbook.folder).map((one) => one.name)
  throw new UserError(unknownChoice('attachment', name, names))
}

/** Links among its folders are resolved, but the file itself may still be one. */
export function attachmentPath({ folder }: Runbook, name: string): string {
  const path = resolve(folder, name)
  const isOutside = name.startsWith('/') || path === folder || !isInside(folder, path)
  if (isOutside || HIDDEN_OR_UNPORTABLE.test(name) || isSkillFile(basename(path)))
    throw new UserError(
      `"${name}" cannot name an attachment. Give a visible path inside the runbook's folder, such as scripts/check.sh.`,
    )
  return join(requireInside([folder], dirname(path)), basename(path))
}
