import { resolve } from 'node:path'
import { isInside } from '../base/paths.ts'
import { type Fields, fieldsOf, objectsIn, textOf } from '../base/values.ts'
import type { Disk } from './disk.ts'
import { marketplaceFile } from './plugin.ts'

export interface Listing {
  name: string
  fields: Fields
  /** Where the plugin lies, if that is inside the marketplace. */
  root?: string
}

export function listingsOf(disk: Disk, folder: string): Listing[] {
  const { plugins, metadata } = disk.json(marketplaceFile(folder)) ?? {}
  const base = textOf(fieldsOf(metadata).pluginRoot) ?? '.'
  return objectsIn(plugins).map((fields) => {
    const source = textOf(fields.source)
    const root = source === undefined ? undefined : resolve(folder, source.startsWith('.') ? '.' : base, source)
    return { name: textOf(fields.name) ?? '', fields, root: root && isInside(folder, root) ? root : undefined }
  })
}
