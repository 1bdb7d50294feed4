import { join } from 'node:path'
import { statOf } from '../base/read.ts'
import { lineage } from './policy.ts'

export function gitRootOf(project: string): string | undefined {
  return lineage(project).find((folder) => statOf(join(folder, '.git')))
}
