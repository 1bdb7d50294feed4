import { expect, test } from 'vitest'
import { parseDocument } from '../../src/entry/frontmatter.ts'
import { readingOf, termsInOrder, termsOf } from '../../src/entry/reading.ts'
import { wantedAndExcluded } from '../../src/text/sentences.ts'
import { termCodesIn } from '../../src/text/terms.ts'
import { libraryOf } from '../start/library.ts'
import { skillFile } from '../support/sandbox.ts'

const read = (body: string) => readingOf(parseDocument(skillFile('Does a job.', { body })))

test.each([
  ['Writes migrations, and skip for Django projects.', ['Writes migrations']],
  ['Writes migrations. Not for Django.', ['Writes migrations.']],
  ['Writes migrations except in Django. Tunes queries.', ['Writes migrations', 'Tunes queries.']],
  ['Writes migrations. For Django, see the other one.', ['Writes migrations.']],
  ['Writes migrations.\nDo not use for:\n- Django\n- Rails\nTunes queries.', ['Writes migrations.', 'Tunes queries.']],
])('%j speaks only for %j', (description, wanted) => {
  expect(wantedAndExcluded(description).wanted).toEqual(wanted)
  expect(libraryOf({ migrations: description }).graph.tags('migrations', 'stack')).toEqual([])
})

test.each([
  '~~~sh\n# rotate keys\n~~~',
  '````\n```\n# rotate keys\n```\n````',
  '- Step\n\n  ```\n  # rotate keys\n  ```',
  'Run:\n\n    # rotate keys',
])('a comment in the code of %j is no heading', (body) => {
  expect([[...termsOf(read(body), 'headings')], [...termsOf(read(body), 'code')]]).toEqual([
    [],
    termCodesIn('rotate keys'),
  ])
})

test('an underlined heading is one, and a list of exclusions is no occasion', () => {
  const reading = read('Rotate keys\n===\n\n## When to use\n\n- A build fails\n\nDo not use when:\n\n- Tests fail\n')
  expect([[...termsOf(reading, 'headings')], reading.occasions]).toEqual([
    termCodesIn('rotate keys'),
    ['A build fails'],
  ])
})

test('the order of the file is kept beside the order by section', () => {
  const body = 'Keys expire.\n\n## Rotate\n\nAdd a key.\n\n```\nvault write\n```\n\n## Revoke\n\nDrop the old key.\n'
  expect([...termsInOrder(read(body))]).toEqual(termCodesIn(body))
  expect([...termsOf(read(body), 'headings')]).toEqual(termCodesIn('rotate revoke'))
})
