import { expect, test } from 'vitest'
import { canMaskFailure, readCommand } from '../../src/suggest/failure/command.ts'

test.each([
  ['npm test 2>&1 | tail -20', true],
  ['cargo build || true', true],
  ['pytest; echo $?', true],
  ['make\necho done', true],
  ['(cd web && npm test) | head', true],
  ['bash -c "go test ./... | tail"', true],
  ['npm test', false],
  ['npm test;\n', false],
  ['cd web; npm test', false],
  ['npm ci &&\n  npm test', false],
  ['npm test \\\n  --watch=false', false],
  ['set -o pipefail; npm test | tail', false],
  ['git commit -m "a | b; c"', false],
  ['npm test # then | tail', false],
  ['cat build.log | grep error | head', false],
  ['git log --oneline | head', false],
  ["python3 - <<'EOF'\nprint(1); print(2)\nEOF", false],
])('%j can mask a failure: %s', (line, expected) => expect(canMaskFailure(line)).toBe(expected))

test.each([
  ['CI=1 timeout -s INT 60 ./node_modules/.bin/jest', ['jest']],
  ['sudo -u postgres psql', ['psql']],
  ['cd "my app" && python3.12 -m pytest > out.txt 2>&1', ['python']],
  ["cat > a.sh <<'EOF'\nmake\nEOF\ncargo run", ['cargo']],
  ['for f in a b; do node $f; done', ['node']],
  ['constructor x', ['constructor']],
])('%j runs %j', (line, programs) => expect(readCommand(line).runs.map(({ program }) => program)).toEqual(programs))

test.each([
  ['cat old.txt; npm test', true],
  ['git log | head && npm test', true],
  ['python3 report.py ci.log', true],
  ['npm test | grep FAIL', false],
  ['npm test > t.log; tail t.log', false],
  ['npm test | tee t.log; grep FAIL t.log', false],
  ['cat schema.sql | psql', false],
])('%j shows old text: %s', (line, expected) => expect(readCommand(line).quotes).toBe(expected))
