import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { copyOfPlugin, session } from '../support/host.ts'
import { sessionStart } from '../support/payloads.ts'
import { installed, REPO, writeTree } from '../support/sandbox.ts'
import { plantProject, STORY, STORY_SUGGESTIONS, suggestedIn } from './story.ts'

const onPath = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file))

const PWSH = onPath('pwsh')
const SHELLS = [
  ['sh', '/bin/sh', ['-c']],
  ['bash', onPath('bash'), ['-c']],
  ['pwsh', PWSH, ['-NoProfile', '-NonInteractive', '-Command']],
] as const
/** Without the ICU library, pwsh starts only with the first. */
const QUIET_PWSH = {
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
}

const { hooks } = JSON.parse(readFileSync(join(REPO, 'hooks/hooks.json'), 'utf8'))
const [START, REFRESH] = hooks.SessionStart[0].hooks.map(({ command }) => command)
const PROMPT = hooks.UserPromptSubmit[0].hooks[0].command
const SILENCE = { code: 0, stdout: '', stderr: '' }

for (const [name, shell, flags] of SHELLS)
  describe.skipIf(!shell)(name, () => {
    function machine() {
      const box = installed()
      plantProject(box)
      const data = join(box.root, 'plugin data')
      mkdirSync(data)
      const run = (command: string, env = {}) =>
        box.exec(shell ?? '', [...flags, command], {
          env: { ...QUIET_PWSH, CLAUDE_PLUGIN_ROOT: REPO, CLAUDE_PLUGIN_DATA: data, ...env },
          input: JSON.stringify({ ...sessionStart(), cwd: box.project }),
        })
      return { box, run }
    }

    test('without Node the user is told once, in one line, and all else is silent', async () => {
      const { box, run } = machine()
      // conda-forge starts pwsh from a script that needs this.
      symlinkSync('/usr/bin/dirname', join(box.root, 'dirname'))
      const first = await run(START, { PATH: box.root })
      expect(first).toMatchObject({ code: 0, stderr: '' })
      expect(JSON.parse(first.stdout)).toEqual({ systemMessage: expect.stringMatching(/^.*no Node 20.*$/) })
      for (const command of [START, REFRESH, PROMPT]) expect(await run(command, { PATH: box.root })).toEqual(SILENCE)
    })

    test('a line runs its script, unless the module has the event or Copilot runs it', async () => {
      const { box, run } = machine()
      expect(await run(START, { SKILL_GRAPH_SERVED: 'one', CLAUDE_CODE_SESSION_ID: 'one' })).toEqual(SILENCE)
      for (const command of [START, REFRESH]) expect(await run(command, { COPILOT_PLUGIN_ROOT: REPO })).toEqual(SILENCE)
      expect(existsSync(box.state)).toBe(false)
      expect(await run(REFRESH)).toEqual(SILENCE)
      const { stdout } = await run(START, { NODE_OPTIONS: '--no-such-option' })
      expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toContain('backend:django-patterns')
    })
  })

test('a script that Copilot starts directly does nothing', async () => {
  const box = installed()
  const ran = await box.hook('session-start', sessionStart(), { env: { COPILOT_PLUGIN_ROOT: REPO } })
  expect([ran.code, ran.stdout, existsSync(box.state)]).toEqual([0, '', false])
})

test.skipIf(!PWSH)('the host gets all four suggestions from hooks that it runs in PowerShell', async () => {
  const box = installed()
  const plugin = copyOfPlugin(box)
  const { PATH } = plantProject(box)
  await box.cli(['refresh'])
  const forced = JSON.stringify({ hooks }).replaceAll('"type":"command"', '"type":"command","shell":"powershell"')
  writeTree(plugin, { 'hooks/hooks.json': forced })
  const env = { ...QUIET_PWSH, PATH: `${PATH}:${join(PWSH ?? '', '..')}` }
  const { sent, events } = await session(box, { ...STORY, args: ['--plugin-dir', plugin], env })
  expect(suggestedIn(sent).sort()).toEqual([...STORY_SUGGESTIONS].sort())
  expect(events.filter(({ subtype, stderr }) => subtype === 'hook_response' && stderr)).toEqual([])
})
