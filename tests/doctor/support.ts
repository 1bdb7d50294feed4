import { dirname, relative } from 'node:path'
import type { Report } from '../../src/features/doctor/report.ts'
import { CURRENT_HOST, hostEnvironment } from '../support/host.ts'
import { startMockApi } from '../support/mock-api.ts'
import { type RunOptions, type Sandbox, skillFile, writeTree } from '../support/sandbox.ts'

export const examine = (box: Sandbox, args: string[] = [], options?: RunOptions): Promise<Report> =>
  box.json(['doctor', ...args], options)

/** `rule path` for each error and warning, with paths relative to the home folder. */
export const alarms = (box: Sandbox, { findings }: Report) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ rule, path }) => `${rule} ${relative(box.home, path)}`)
    .sort()

export const ofRule = ({ findings }: Report, rule: string) => findings.filter((finding) => finding.rule === rule)

export const skill = (topic: string, frontmatter = '') =>
  skillFile(`Handles ${topic} chores.`, { frontmatter, body: `All about ${topic}.` })

/** Runs the first command that a text offers, as a user would paste it. */
export const runOffered = (box: Sandbox, text: string | undefined) =>
  box.exec('sh', ['-c', text?.split('`')[1] ?? 'false'])

/** Leaves the record that Claude Code makes when its trust dialog is accepted. */
export const trust = (box: Sandbox, folder = box.project) =>
  writeTree(box.config, { '.claude.json': { projects: { [folder]: { hasTrustDialogAccepted: true } } } })

export const probeWith = (box: Sandbox, binary = CURRENT_HOST, args: string[] = []) =>
  withHost(box, ['doctor', '--probe', ...args], binary)

/** A command with the real binary on PATH and the mock as its API. */
export async function withHost(box: Sandbox, args: string[], binary = CURRENT_HOST) {
  const api = await startMockApi([])
  const env = { ...hostEnvironment(api.url), PATH: `${dirname(binary)}:${box.env.PATH}` }
  const ran = await box.cli([...args, '--json'], { env }).finally(api.close)
  const report: Report = JSON.parse(ran.stdout || JSON.stringify(ran.stderr))
  return { ...ran, report, modelCalls: api.requests.length }
}
