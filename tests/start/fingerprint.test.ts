import { expect, test } from 'vitest'
import { fingerprint } from '../../src/suggest/start/fingerprint.ts'
import { libraryOf } from './library.ts'

const npm = (...names: string[]) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) })

async function look(tree: Record<string, string>, { root = '/code/repo', catalog = undefined } = {}) {
  const folders = new Map<string, Map<string, boolean>>()
  for (const path of Object.keys(tree))
    path.split('/').forEach((name, depth, parts) => {
      const folder = [root, ...parts.slice(0, depth)].join('/')
      folders.set(folder, (folders.get(folder) ?? new Map()).set(name, depth < parts.length - 1))
    })
  let reads = 0
  const files = {
    async list(path) {
      reads++
      return [...(folders.get(path) ?? [])].map(([name, isFolder]) => ({ name, isFolder }))
    },
    async readText(path) {
      reads++
      return tree[path.slice(root.length + 1)]
    },
  }
  const stacks = await fingerprint(root, files, libraryOf({}, { catalog }).index('session-start'))
  return { stacks, reads }
}

test.each([
  [
    'frameworks come first',
    { Dockerfile: '', 'requirements.txt': 'Django>=5\npsycopg[binary]' },
    'django python docker postgres',
  ],
  ['a byte order mark and CRLF', { 'requirements.txt': '\ufeffFlask==3\r\n' }, 'flask python'],
  ['a byte order mark in JSON', { 'package.json': `\ufeff${npm('vue')}` }, 'vue javascript'],
  ['a broken manifest', { 'package.json': '{"dependencies": {' }, 'javascript'],
  ['implied stacks', { 'package.json': npm('next'), 'tsconfig.json': '' }, 'nextjs react javascript typescript'],
  ['comments and prose', { 'pyproject.toml': 'description = "like django"\n# flask' }, 'python'],
  ['a longer package name', { 'requirements.txt': 'flask-like-thing' }, 'python'],
  ["another language's package", { 'Cargo.toml': '[dependencies]\nreact = "1"' }, 'rust'],
  ['Go modules', { 'go.mod': 'github.com/jackc/pgx/v5 v5.1\ngithub.com/spf13/cobra v1 // indirect' }, 'go postgres'],
  ['Maven', { 'pom.xml': '<groupId>org.springframework.boot</groupId>' }, 'spring java'],
  ['Gradle for Java', { 'build.gradle.kts': '', 'src/main/java/A.java': '' }, 'java gradle'],
  ['Gradle for Kotlin', { 'build.gradle.kts': 'kotlin("jvm")\n"io.ktor:ktor-server"' }, 'ktor kotlin gradle'],
  ['a project file below src', { 'src/A/A.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web">' }, 'aspnet dotnet'],
  ['a compose image', { 'compose.yaml': 'image: redis:7' }, 'docker redis'],
  ['a lone script', { 'main.py': '' }, 'python'],
  ['a stray script', { 'go.mod': '', 'release.py': '' }, 'go'],
  ['vendored code', { 'go.mod': '', 'node_modules/a/package.json': '', 'examples/Cargo.toml': '' }, 'go'],
  ['generated shells', { 'pubspec.yaml': 'flutter:', 'android/build.gradle': 'kotlin' }, 'flutter dart'],
  ['a path glob', { '.github/workflows/ci.yml': '' }, 'github-actions'],
  ['names of object properties', { constructor: '', 'package.json': npm('constructor') }, 'javascript'],
  ['no code', { 'README.md': '' }, ''],
])('%s', async (_, tree, expected) => {
  expect((await look(tree)).stacks.join(' ')).toBe(expected)
})

test('a huge monorepo takes few reads, and its small corners are still seen', async () => {
  const tree = { '.git/HEAD': '', 'services/pay/go.mod': '', 'ml/pyproject.toml': 'dependencies = ["torch"]' }
  for (let pack = 0; pack < 2000; pack++) tree[`packages/p${pack}/package.json`] = npm('react')
  const { stacks, reads } = await look(tree)
  expect(stacks.sort()).toEqual(['go', 'javascript', 'python', 'pytorch', 'react'])
  expect(reads).toBeLessThanOrEqual(51)
})

test('a home folder is not crawled', async () => {
  const tree = { 'package.json': '', 'shop/go.mod': '' }
  for (const root of ['/home/ann', '/Users/ann/', 'C:\\Users\\ann', '/'])
    expect(await look(tree, { root })).toEqual({ stacks: [], reads: 0 })
  expect(await look({ ...tree, '.bash_history': '' })).toEqual({ stacks: [], reads: 1 })
})

test('a folder of many repos has no stack, and one of two repos has theirs', async () => {
  const repos = (names: string) =>
    Object.fromEntries(
      [...names].flatMap((name) => [
        [`${name}/.git/HEAD`, ''],
        [`${name}/go.mod`, ''],
      ]),
    )
  expect((await look(repos('abcdef'))).stacks).toEqual([])
  expect((await look(repos('ab'))).stacks).toEqual(['go'])
})

test('an added TypeScript framework is found in package.json', async () => {
  const catalog = {
    acme: { description: '', kind: 'framework', words: [], language: ['typescript'], dependencies: ['Acme'] },
  }
  expect((await look({ 'package.json': npm('acme') }, { catalog })).stacks).toEqual([
    'acme',
    'javascript',
    'typescript',
  ])
})

test.each([
  ['**/*.acme', 'lib/a.acme'],
  ['acme.{yml,yaml}', 'acme.yaml'],
  ['*.acme.json', 'a.acme.json'],
  ['.acme/rules/*.xml', '.acme/rules/a.xml'],
  ['src/**/*.acme', 'src/a.acme'],
])('an added stack with the glob %s', async (glob, path) => {
  const catalog = { acme: { description: '', kind: 'tool', words: [], files: [glob] } }
  expect((await look({ [path]: '' }, { catalog })).stacks).toEqual(['acme'])
  expect((await look({ [`${path}x`]: '' }, { catalog })).stacks).toEqual([])
})
