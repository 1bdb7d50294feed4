import { expect, test } from 'vitest'
import { toolFailure } from '../../src/runtime/moments/tool-failure.ts'
import { readCommand } from '../../src/suggest/failure/command.ts'
import { decideFailure } from '../../src/suggest/failure/decide.ts'
import { DEFAULT_SITUATION } from '../../src/suggest/situation.ts'
import { libraryOf } from './library.ts'

const { index } = libraryOf({})
const conditionOf = (command: string, output: string, masked = false) =>
  decideFailure({ command, output, masked }, index, DEFAULT_SITUATION).condition
const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\nKeyError: \'sum\''
const TESTS = 'FAILED tests/test_a.py::test_a - assert 1 == 2\n1 failed in 0.01s'

test.each([
  'python3 -u -c "import a"',
  'python3 -W ignore -c "import a"',
  'curl -s localhost | python3 -c "import json"',
  "python3 <<'EOF'\nimport a\nEOF",
  'conda run -n shop python -c "import a"',
  'uv run --with yaml python - <<EOF\nimport a\nEOF',
  'docker compose exec web python -c "import a"',
  'python manage.py shell -c "import a"',
  'node --input-type=module -e "import(1)"',
  'npx tsx -e "a()"',
  'deno eval "a()"',
  'python3 /tmp/probe.py',
  'uv run /tmp/probe.py',
  'node "$TMPDIR/probe.mjs"',
  'cd /tmp && python3 probe.py',
  "cat > probe.py <<'EOF'\nimport a\nEOF\npython3 probe.py",
  'git checkout -b a && python3 -c "import a"',
])("%j fails in the agent's own code", (command) => expect(conditionOf(command, TRACE)).toBeUndefined())

test.each([
  'python3 app.py -c settings.ini',
  'python3 -m shop -c settings.ini',
  'python3 app.py /tmp/input.py',
  'cd /tmp/checkout && python3 app.py',
  'uv run python app.py',
  'node -r ./env.js app.js',
  'python3 app.py 2>&1 | python3 -m json.tool',
])("%j fails in the project's code", (command) => expect(conditionOf(command, TRACE)).toBe('runtime-crash'))

test('tests that run after an inline edit still count', () => {
  expect(conditionOf("python3 - <<'EOF'\nedit()\nEOF\npytest", TESTS)).toBe('test-failure')
})

test.each([
  ['cd api; pytest', `bash: line 1: cd: api: No such file or directory\n${TESTS}`],
  ['go test ./...', 'pattern ./...: directory prefix . does not contain main module\nFAIL ./... [setup failed]'],
  ['python3 tools/seed.py', `${TRACE}\nModuleNotFoundError: No module named 'src'`],
  ['docker compose up', 'ERROR: no configuration file provided: not found'],
  ['git rev-parse v2', "fatal: ambiguous argument 'v2': unknown revision or path not in the working tree."],
  ['git stash pop', 'error: Your local changes would be overwritten by merge:\nThe stash entry is kept in case'],
  ['npm view left-padder', 'npm error code E404'],
  ['URL=$(az secret show); psql "$URL"', "ERROR: Please run 'az login' to setup account."],
])('%j is no failure of the project', (command, output) => {
  expect(conditionOf(command, output)).toBeUndefined()
})

test.each([
  ['node digest.js | tail', TESTS, undefined],
  ['./scripts/show-errors.sh | tail', TRACE, undefined],
  ['npm run logs | tail', TRACE, undefined],
  ['./run_tests.sh | tail', TESTS, 'test-failure'],
  ['npm run test:report | tail', TESTS, 'test-failure'],
  ['python3 manage.py test | tail', TESTS, 'test-failure'],
])('behind a pipe, %j that prints %j is %s', (command, output, condition) => {
  expect(conditionOf(command, output, true)).toBe(condition)
})

test('a stopped daemon gets a fixer made for containers, and not a guide that mentions them', () => {
  const failure = { command: 'docker ps', output: 'Cannot connect to the Docker daemon', masked: false }
  const pick = (skills) => decideFailure(failure, libraryOf(skills).index, DEFAULT_SITUATION).pick?.id
  expect(pick({ 'docker-doctor': 'Fixes Docker errors.' })).toBe('docker-doctor')
  expect(pick({ 'docker-guide': ['Advice.', { body: '## When to use\n\n- Debugging containers\n' }] })).toBeUndefined()
})

test.each([
  ["$env:CI = 'a b'; npm.cmd test", ['npm']],
  ['& "C:\\Program Files\\nodejs\\npm.cmd" test', ['npm']],
  ['Set-Location C:\\work\\; .\\gradlew.bat build | Select-Object -Last 20', ['gradlew']],
  ['$out = cargo build 2>$null; if ($LASTEXITCODE -ne 0) { Write-Host $out }', ['cargo']],
  ['try { dotnet build } catch { $_ }', ['dotnet']],
  ['cmd /c "npm test"', ['npm']],
  ['Get-Content a.txt | Select-String error', []],
  ['py C:\\Users\\a\\AppData\\Local\\Temp\\probe.py', []],
])('in PowerShell, %j runs %j', (line, programs) => {
  expect(readCommand(line, 'powershell').runs.map(({ program }) => program)).toEqual(programs)
})

test.each([
  ['Bash', true],
  ['PowerShell', true],
  ['Read', false],
])('a failure of the %s tool concerns the hook: %s', (tool_name, expected) => {
  expect(toolFailure.concerns({ name: 'PostToolUseFailure', fields: { tool_name } })).toBe(expected)
})
