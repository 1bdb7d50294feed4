import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sortedBy, unique, uniqueBy } from '../src/base/collections.ts'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

/** The licence of every package that has a file among `inputs`, the sources of the bundles. */
export function noticesFor(inputs: string[]): string {
  const packages = unique(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? [])).map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate))
    const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() : `Licence: ${license}`
    return `## ${name} ${version}\n\n\`\`\`text\n${text}\n\`\`\`\n`
  })
  const sections = sortedBy(uniqueBy(packages, String), String)
  return ['# Notices\n\nThe bundles in `dist/` hold code or data from these packages.\n', ...sections].join('\n')
}
