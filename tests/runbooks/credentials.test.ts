import { generateKeyPairSync } from 'node:crypto'
import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { credentialsIn } from '../../src/features/runbooks/credential-rules.ts'
import { skillsWith } from '../contracts/fixtures.ts'
import { filesUnder, read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { REPO, sandbox, writeTree } from '../support/sandbox.ts'
import { madeUp, refusal, saved, TOKEN } from './fixtures.ts'

const PEM = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' })

test.each([
  ['github', `gh auth login --with-token <<< ${TOKEN}`],
  ['aws', `Use the key AKIA${madeUp(16).toUpperCase()}`],
  ['privatekey', String(PEM)],
  ['database-connection-string', `psql postgres://app:${madeUp(12)}@db.internal/app`],
  ['authorization', `curl -H "Authorization: Bearer ${madeUp(32)}" https://api.internal`],
  ['password', `PGPASSWORD=${madeUp(10)} psql`],
  ['password', `{"client_secret": "${madeUp(24)}"}`],
  ['password', `vault login --token ${madeUp(24)}`],
  ['password', 'export DB_PASSWORD=Latest2024Prod9'],
  ['password', 'password: Contest2024'],
  ['password', 'db: {user: app, password: Xk29fjq81Lm}'],
  ['password', 'DB_PASSWORD=Xk29}fjq81Lm'],
  ['password', 'DB_PASSWORD=hunter2-prod9'],
  ['password', 'DB_PASSWORD=hunter2'],
  ['password', 'DB_PASSWORD=correcthorsebattery'],
  ['password', '{"password": "correct-horse-battery"}'],
  ['password', 'db:\r\n  password: correcthorsebattery\r\n'],
  ['password', 'backup --password 48151623'],
  ['password', 'The password is abcd1234xyz'],
  ['password', 'The API key for the staging site is `abcd1234xyz`.'],
  ['password', 'Log in as admin with password abcd1234xyz.'],
  ['password', '**Password:** abcd1234xyz'],
  ['url', 'amqp://app:correcthorsebattery@queue'],
  ['login', `curl -u deploy:${madeUp(12)} https://ci.internal`],
  ['login', `mysql -u root -p${madeUp(12)} shop`],
  ['login', `docker login -u ci -p ${madeUp(12)} registry.internal`],
  ['login', `redis-cli -h cache -a ${madeUp(12)} ping`],
  ['url', `redis-cli -u redis://:${madeUp(12)}@cache:6379`],
  ['jwt', `Paste eyJ${madeUp(20)}.eyJ${madeUp(30)}.${madeUp(43)}`],
  ['google', `Open the map with AIza${madeUp(35)}`],
])('a credential of the kind %s is found', async (kind, text) => {
  expect((await credentialsIn(text)).map((match) => match.kind)).toContain(kind)
})

test.each([
  'curl -H "Authorization: Bearer $API_TOKEN2" https://api.internal',
  'export API_KEY=<your-key-1>',
  'PGPASSWORD=$(vault read -field=pw db/prod1) psql',
  'psql postgres://user:password@localhost:5432/app',
  'kubectl get secret db-credentials-v2 && git checkout 3f9a0c41d2e7aa3f9a0c41d2e7aa3f9a0c41d2e7',
  'docker login --password-stdin < ~/.config/registry1',
  'aws sts get-caller-identity # account_id: 1234-5678-9012',
  'secret: prod/db-v2',
  'API_KEY=test-key1 DB_PASSWORD=myTestPass1 TOKEN=yourtoken123 POSTGRES_PASSWORD=postgres',
  'The password is stored in the vault, and the token is base64-encoded.',
  'Use the --password option, or password: string',
  'docker login && mkdir -p output && export PRIVATE_KEY=certs/site.pem',
  `echo "$\{DB_PASSWORD:-default1}" "$\{API_TOKEN:?missing2}"`,
  'Use --password instead of the prompt',
  'After docker login, run docker run -p 8080:80 app',
  'redis-cli keys "*" | grep -a session',
  '{ "require_password": "always", "first_pass": "linting" }',
  'adduser --disabled-password appuser',
  '{ password: "Please enter it" }',
  'After the login, run mkdir -p build2024',
  'Add io.jsonwebtoken:jjwt-api:0.12.6',
  'max_tokens=4096 and mysql -u root -p shop_2024',
])('%s holds none', async (text) => expect(await credentialsIn(text)).toEqual([]))

test('the CLI refuses a step with one, names its line without repeating it, and takes it in the local scope', async () => {
  const box = sandbox()
  const args = [
    'runbook',
    'create',
    'Log in',
    '--description',
    'Log in',
    '--steps',
    'Open it',
    '--steps',
    `Run login ${TOKEN} now`,
  ]
  const message = await refusal(box, ...args)
  expect(message).toContain('line 16, step 2 (github): 2. Run login…')
  expect(message).not.toContain(TOKEN.slice(4, 12))
  expect(existsSync(join(box.project, '.claude'))).toBe(false)
  expect(read((await box.json([...args, '--scope', 'local'])).path)).toContain(TOKEN)
})

test('every way to put text into a shared runbook is checked', async () => {
  const { box, run } = await saved()
  writeTree(box.root, { 'login.ps1': Buffer.from(`\uFEFF# Log in\r\n$t = "${TOKEN}"`, 'utf16le') })
  const before = filesUnder(box.project)
  for (const [name, input, where] of [
    ['update', { addSteps: [`Use:\n${PEM}`] }, 'step 3'],
    ['update', { description: String(PEM) }, 'line 3'],
    ['update', { title: TOKEN }, 'SKILL.md'],
    ['update', { triggers: [TOKEN] }, 'SKILL.md'],
    ['link', { type: 'references', target: `https://deploy:${madeUp(12)}@ci.internal/job` }, 'SKILL.md'],
    ['attach', { name: 'env.txt', content: `A=1\nB=${TOKEN}` }, /env.txt.*line 2/s],
    ['attach', { name: 'long.txt', content: `${'filler\n'.repeat(50_000)}${TOKEN}` }, 'line 50001'],
    ['attach', { file: join(box.root, 'login.ps1') }, /login.ps1.*line 2/s],
  ])
    await expect(run(name, input), JSON.stringify(input)).rejects.toThrow(where)
  expect(filesUnder(box.project)).toEqual(before)
  const forAll = perform(box, 'runbook create', { title: 'T', description: TOKEN, scope: 'user' })
  await expect(forAll).rejects.toThrow('credential')
})

test('one that was written by hand stops no other change, and a marked line passes', async () => {
  const { run, path } = await saved()
  appendFileSync(path, `3. Log in with ${TOKEN}\n`)
  await run('update', { addSteps: [`Try it with ghp_${madeUp(37).slice(1)} <!-- secretlint-disable-line -->`] })
  expect((await run('get')).steps).toHaveLength(4)
})

test('a value that the file holds elsewhere is refused in a new place, and a renumbered step is not', async () => {
  const { run, path } = await saved()
  appendFileSync(path, `3. Log in with ${TOKEN}\n4. Open the host abcd1234xyz\n`)
  for (const step of ['export DB_PASSWORD=abcd1234xyz', `Push with ${TOKEN}`])
    await expect(run('update', { addSteps: [step] })).rejects.toThrow('step 5')
  expect((await run('update', { steps: [`Log in with ${TOKEN}`] })).diff).toContain('+1. Log in')
})

test("a preference or parameter that is a credential stays out of the project's settings", async () => {
  const box = sandbox()
  writeTree(box.project, skillsWith({ ship: { parameters: { login: '' } } }))
  const before = filesUnder(box.project)
  for (const [name, input] of [
    ['set-preference', { name: 'token', value: TOKEN }],
    ['set-preference', { name: 'db-password', value: 'correcthorsebattery', skill: 'ship' }],
    ['set-preference', { name: 'signing', value: String(PEM) }],
    ['set-parameter', { id: 'ship', tenant: 'acme', name: 'login', value: '{"apiKey": "abcd1234xyz"}' }],
  ]) {
    await expect(perform(box, `contract ${name}`, input)).rejects.toThrow('is a credential')
    expect((await perform(box, `contract ${name}`, { ...input, scope: 'user' })).file).toContain(box.state)
  }
  expect(filesUnder(box.project)).toEqual(before)
  await perform(box, 'contract set-preference', { name: 'token', value: '$API_TOKEN' })
  expect(read(box.project, 'skill-graph.json')).toContain('$API_TOKEN')
})

test("the rules are not in the CLI's bundle", () => {
  expect(['cli', 'credentials'].map((name) => read(REPO, `dist/${name}.cjs`).includes('secretlint-rule'))).toEqual([
    false,
    true,
  ])
})
