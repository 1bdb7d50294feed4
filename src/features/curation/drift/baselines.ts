import { rmSync } from 'node:fs'
import { dirname } from 'pathe'
import { readText } from '../../../base/read.ts'
import { jsonText, listOf, objectsIn, parseFields } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import { confined } from '../boundary.ts'
import { LARGEST_SKILL } from './files.ts'
import { digestOf, type Snapshot } from './snapshot.ts'

export const BASELINES_FOLDER = '.skill-graph/baselines'
const BASELINE_VERSION = 1
/** Quotes and indentation make the file larger than the skill. */
const LARGEST_BASELINE = 8 * LARGEST_SKILL

/** Beside the ledger, to be committed with it. As JSON, so that nothing takes it for a skill or changes its line ends. */
export function baselineFile(ledger: string, digest: string): string {
  return confined(dirname(ledger), `${BASELINES_FOLDER}/${digest}.json`)
}

export function saveBaseline(ledger: string, snapshot: Snapshot): string {
  const digest = digestOf(snapshot)
  const files = snapshot.map(([name, text]) => ({ name, lines: text.split('\n') }))
  writeFile(baselineFile(ledger, digest), jsonText({ version: BASELINE_VERSION, files }))
  return digest
}

/** Nothing where the file is missing, or is not what its digest says. */
export function readBaseline(ledger: string, digest: string): Snapshot | undefined {
  const { files } = parseFields(readText(baselineFile(ledger, digest), LARGEST_BASELINE))
  const snapshot: Snapshot = objectsIn(files).map(({ name, lines }) => [String(name), listOf(lines).join('\n')])
  return digestOf(snapshot) === digest ? snapshot : undefined
}

export function removeBaseline(ledger: string, digest: string): void {
  rmSync(baselineFile(ledger, digest), { force: true })
}
