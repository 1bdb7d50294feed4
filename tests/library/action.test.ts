import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { nodeFiles } from '../../src/base/read.ts'
import { findProgram } from '../../src/base/run.ts'
import { read } from '../support/files.ts'
import { REPO, sandbox, writeTree } from '../support/sandbox.ts'

const ACTIONLINT = findProgram(nodeFiles, 'actionlint', process.env.PATH) ?? ''

test.skipIf(!ACTIONLINT)('actionlint finds nothing in the action', async () => {
  const box = sandbox()
  const action = read(REPO, 'action.yml')
  const { inputs, runs } = parse(action)
  // It checks only the metadata of an action that a workflow uses, so the steps stand in the workflow too.
  const workflow = {
    on: {
      workflow_call: { inputs: Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: 'string' }])) },
    },
    jobs: { check: { 'runs-on': 'ubuntu-latest', steps: [{ uses: './', with: { library: '.' } }, ...runs.steps] } },
  }
  writeTree(box.project, { 'action.yml': action, '.github/workflows/check.yml': stringify(workflow) })
  expect(await box.exec(ACTIONLINT, [], { env: { PATH: process.env.PATH } })).toMatchObject({ code: 0, stdout: '' })
})
