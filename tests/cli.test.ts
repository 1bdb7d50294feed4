import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { expect, test } from 'vitest'
import { addCommand } from '../src/cli/command.ts'
import { loadOperations } from '../src/operations/registry.ts'
import { REPO, sandbox } from './support/sandbox.ts'

test('every command has help with an example', async () => {
  const operations = await loadOperations()
  expect(operations.length).toBeGreaterThan(30)
  for (const operation of operations) {
    let help = ''
    const program = new Command('skill-graph').exitOverride().configureOutput({ writeOut: (text) => (help += text) })
    addCommand(program, operation, async () => undefined)
    expect(() => program.parse([...operation.name.split(' '), '--help'], { from: 'user' })).toThrow('outputHelp')
    expect(help).toContain(`Example:\n  skill-graph ${operation.name}`)
    expect(help).toContain('--json')
  }
})

test('every command can be loaded by its first word alone', async () => {
  for (const { name } of await loadOperations())
    expect((await loadOperations(name.split(' ')[0])).map((one) => one.name)).toContain(name)
})

test('every group of commands is described, with an example', async () => {
  const box = sandbox()
  expect((await box.cli(['--help'])).stdout).not.toMatch(/^ {2}\w+$/m)
  expect((await box.cli(['runbook', '--help'])).stdout).toContain('Example:\n  skill-graph runbook ')
})

test.each([
  [['lisst'], /Did you mean list/],
  [['list', '--kind', 'skil'], /Allowed choices are skill/],
  [['list', '--library', 'nowhere'], /nowhere is not a folder\. Name a marketplace/],
  [['list', '--project', 'nowhere'], /is not a folder\. Name the project/],
  [['route'], /missing required argument/],
])('%j exits 2 and names the cause', async (args, message) => {
  expect(await sandbox().cli(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test("the README's first command prints what the README says", async () => {
  const readme = readFileSync(join(REPO, 'README.md'), 'utf8')
  const [, command, output] = /```console\n\$ (node dist\/cli\.cjs route .*)\n([^`]*`[^\n]*)/.exec(readme) ?? []
  expect((await sandbox().exec('sh', ['-c', command], { cwd: REPO })).stdout).toContain(output)
})

test('the help groups the commands, with the everyday five first', async () => {
  const { stdout } = await sandbox().cli(['--help'])
  const groups = stdout.split('\n\n').filter((part) => /^(?!Example).*:\n {2}\w/.test(part))
  expect(groups[0]?.match(/^ {2}\w+/gm)?.join('')).toBe('  doctor  search  mute  context  stats')
  expect(groups).toHaveLength(5)
})
