import { expect, test } from 'vitest'
import stacks from '../../catalog/stacks.json' with { type: 'json' }
import { violationsOf } from '../../src/base/validate.ts'
import { BUILT_IN_STACKS, BUILT_IN_TOPICS, StackSchema, TopicSchema } from '../../src/graph/catalog.ts'
import { libraryOf } from '../start/library.ts'

test.each([
  ['django-patterns', 'Models and views.', 'django'],
  ['vue3-guide', 'Components.', 'vue'],
  ['go-review', 'Reviews Go code.', 'go'],
  ['spring-data', 'Repositories in Spring Boot.', 'spring'],
  ['mobile', 'Build screens with React Native.', 'react-native'],
  ['hunter', 'Finds leaks in C# services.', 'dotnet'],
  ['golang-kit:naming', 'How to name things in Go.', 'go'],
  ['golang-kit:standup', 'Writes a daily note.', ''],
  ['go-to-market', 'Go-to-market plans. Go to launch with confidence.', ''],
  ['spring-cleaning', 'Spring cleaning for your inbox.', ''],
  ['spring-cleaning', 'Runs a Spring Cleaning of unused files.', ''],
  ['boards', 'Manage Azure DevOps work items.', 'azure-devops'],
  ['spark-tuning', 'Tunes Scala and PySpark jobs on Apache Spark.', 'spark'],
  ['box-setup', 'Sets up a DGX Spark.', ''],
  ['swift-reply', 'A swift reply to email.', ''],
  ['listener', 'React to customer feedback.', ''],
  ['formatter', 'Formats Python, Rust, Java and Ruby.', ''],
  ['profiler', 'Profiles services, such as those in Python.', ''],
  ['shipper', 'Pipelines, rollbacks, Docker images and checks.', ''],
  ['media', 'A WordPress-style media library.', ''],
  ['tidy', 'Tidies code, but not for Python.', ''],
])('%s: "%s"', (id, description, expected) => {
  expect(
    libraryOf({ [id]: description })
      .graph.tags(id, 'stack')
      .join(' '),
  ).toBe(expected)
})

test('a folder or plugin that names two stacks gives an entry only those that it names too', () => {
  const { graph } = libraryOf(
    { 'nextjs-vercel:bundle': { description: 'Shrinks a Next.js bundle.', body: 'Then deploy, perhaps to Vercel.' } },
    {
      files: {
        'commands/nextjs-vercel/edge.md': 'Deploys edge functions to Vercel.',
        'commands/django/models.md': 'Writes models.',
      },
    },
  )
  expect(['nextjs-vercel:bundle', 'nextjs-vercel:edge', 'django:models'].map((id) => graph.tags(id, 'stack'))).toEqual([
    ['nextjs'],
    ['vercel'],
    ['django'],
  ])
})

test('a backend is more than its API', () => {
  const { graph } = libraryOf({ 'backend:postgres-tuning': 'Speeds up slow queries.' })
  expect(graph.tags('backend:postgres-tuning', 'topic')).toEqual(['database'])
})

test('topics come from the name and the first sentence', () => {
  const { graph } = libraryOf({ 'debug-flow': 'Finds security holes. Unrelated to marketing.' })
  expect(graph.tags('debug-flow', 'topic')).toEqual(['debugging', 'security'])
})

test("the built-in catalog passes the users' schemas and refers only to itself", () => {
  expect(Object.values(stacks).flatMap((stack) => violationsOf(StackSchema, stack))).toEqual([])
  expect(Object.values(BUILT_IN_TOPICS).flatMap((topic) => violationsOf(TopicSchema, topic))).toEqual([])
  const named = Object.values(BUILT_IN_STACKS).flatMap(({ language = [], implies = [] }) => [...language, ...implies])
  expect(named.filter((slug) => !BUILT_IN_STACKS[slug])).toEqual([])
})

test.each(['*a*a*a*b', '**/a/**/b', '+(a|aa)', '{a,b}/{a,b}', '', 'a'.repeat(81)])(
  'the glob "%s" is refused',
  (glob) => {
    const [violation] = violationsOf(StackSchema, { description: '', kind: 'tool', words: [], files: [glob] })
    expect(violation.path).toEqual(['files', '0'])
  },
)
