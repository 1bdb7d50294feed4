import * as Type from '@sinclair/typebox'
import { dirname } from 'pathe'
import { UserError } from '../base/errors.ts'
import { flag } from '../base/schema.ts'
import { lines, table } from '../base/terminal.ts'
import { oneLine } from '../base/text.ts'
import { plainAddress } from '../features/curation/drift/address.ts'
import { compareAll, needsReview } from '../features/curation/drift/compare.ts'
import { NotNamedError } from '../features/curation/drift/consent.ts'
import { DEFAULT_TIMEOUT_SECONDS, type Fetcher, withFetcher } from '../features/curation/drift/fetcher.ts'
import { openLedgers, type Reviewed } from '../features/curation/drift/ledger.ts'
import { allowStep, driftReport, nextSteps } from '../features/curation/drift/report.ts'
import { problemLine } from '../features/curation/library.ts'
import { labelOf } from '../workspace/upstream.ts'
import { libraryOption } from '../workspace/workspace.ts'
import { type Context, defineOperation } from './operation.ts'
import { library } from './options.ts'

const SHORT_COMMIT = 12

const id = Type.String({ description: 'The forked skill, command or agent.' })
const timeout = Type.Optional(
  Type.Number({
    exclusiveMinimum: 0,
    maximum: 3600,
    description: `Seconds that each fetch may take (default: ${DEFAULT_TIMEOUT_SECONDS}).`,
  }),
)

function fetching<T>(
  { env, place }: Context,
  seconds: number | undefined,
  work: (fetcher: Fetcher) => Promise<T>,
): Promise<T> {
  return withFetcher({ env, home: place.home, timeout: seconds }, work)
}

function driftCommand({ command }: Context, folder: string | undefined): (...args: string[]) => string {
  return (...args) => command('drift', ...args, ...libraryOption(folder))
}

function renderReviewed(reviewed: Reviewed & { library?: string }, context: Context): string {
  const baseline = needsReview(reviewed)
    ? `the upstream commit nearest to your copy, ${reviewed.commit?.slice(0, SHORT_COMMIT)}`
    : 'the upstream as it is now'
  return lines(
    driftReport([reviewed]),
    `The baseline is ${baseline}. Keep these together, in git where they are shared:`,
    `  ${reviewed.file}\n  ${reviewed.baselineFile}`,
    ...nextSteps([reviewed], driftCommand(context, reviewed.library)),
  )
}

const drift = defineOperation({
  name: 'drift',
  summary: 'Compare forked skills with their upstreams (this fetches them)',
  example: '--diff',
  input: Type.Object({
    id: Type.Optional(Type.String({ description: 'Only this fork.' })),
    diff: flag('Show what each upstream changed since the baseline.'),
    strict: flag('Also exit 1 when a fork could not be checked.'),
    timeout,
    library,
  }),
  positional: ['id'],

  async run(input, context) {
    const ledgers = openLedgers(context.place, input.library)
    const chosen = input.id === undefined ? ledgers.forks : [ledgers.forkNamed(input.id)]
    const forks = await fetching(context, input.timeout, (fetcher) =>
      compareAll(chosen, fetcher, input, context.progress),
    )
    const problems = ledgers.problems.map((problem) => ({ ...problem, severity: 'warning' as const }))
    const isIncomplete = problems.length > 0 || forks.some(({ verdict }) => verdict === 'unreachable')
    return { ok: !forks.some(needsReview) && !(input.strict && isIncomplete), library: input.library, forks, problems }
  },

  render({ forks, problems, library: folder }, context) {
    return (
      lines(...problems.map(problemLine), driftReport(forks), ...nextSteps(forks, driftCommand(context, folder))) ||
      `No forks are recorded. See: ${context.command('drift', 'add', '--help')}`
    )
  },

  failed: ({ ok }) => !ok,
})

const add = defineOperation({
  name: 'drift add',
  summary: "Record a fork's upstream, with the version nearest to your copy as the baseline",
  example: 'tdd --upstream https://github.com/obra/superpowers --ref main --path skills/test-driven-development',
  input: Type.Object({
    id,
    upstream: Type.String({
      minLength: 1,
      description: 'A git URL, a GitHub or GitLab page, an https file, or a local path.',
    }),
    ref: Type.Optional(
      Type.String({ minLength: 1, description: "The git branch, tag or commit (default: the upstream's HEAD)." }),
    ),
    path: Type.Optional(
      Type.String({ minLength: 1, description: 'The folder or file in the repository (default: found by name).' }),
    ),
    force: flag('Replace the upstream and baseline of a recorded fork.'),
    timeout,
    library,
  }),
  positional: ['id'],

  async run(input, context) {
    const ledgers = openLedgers(context.place, input.library)
    const added = await fetching(context, input.timeout, (fetcher) => ledgers.add(input.id, input, fetcher))
    return { ...added, library: input.library }
  },
  render: renderReviewed,
})

const accept = defineOperation({
  name: 'drift accept',
  summary: "Mark a fork's upstream as reviewed: its present state becomes the baseline",
  example: 'tdd',
  input: Type.Object({ id, timeout, library }),
  positional: ['id'],

  run(input, context) {
    const ledgers = openLedgers(context.place, input.library)
    return fetching(context, input.timeout, (fetcher) => ledgers.accept(input.id, fetcher)).catch((error) => {
      if (!(error instanceof NotNamedError)) throw error
      const { source, file } = ledgers.forkNamed(input.id)
      const address = plainAddress(source.upstream, dirname(file), context.place.home)
      throw new UserError(`${error.message}\n${allowStep(address, driftCommand(context, input.library))}`)
    })
  },
  render: renderReviewed,
})

const allow = defineOperation({
  name: 'drift allow',
  summary: "Let the project's forks read an upstream that is on this machine or needs your credentials",
  example: 'git@github.com:acme/skills',
  input: Type.Object({
    upstream: Type.String({ description: "The address or path, as the project's ledger or lock file has it." }),
    library,
  }),
  positional: ['upstream'],

  async run(input, context) {
    const forks = await openLedgers(context.place, input.library).allow(input.upstream)
    return { allowed: forks.map(({ entry, source }) => ({ id: entry.id, upstream: labelOf(source) })) }
  },
  render: ({ allowed }) =>
    `These may now be read, until their upstream, ref or path changes:\n${table(
      allowed.map(({ id, upstream }) => [id, upstream].map(oneLine)),
      '  ',
    )}`,
})

export const operations = [drift, add, accept, allow]
