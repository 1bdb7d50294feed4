import { Type } from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { flag } from '../base/schema.ts'
import { typedUpstream } from '../features/curation/drift/address.ts'
import { compareAll, needsReview } from '../features/curation/drift/compare.ts'
import { DEFAULT_TIMEOUT_SECONDS, type Fetcher, withFetcher } from '../features/curation/drift/fetcher.ts'
import { type Ledgers, markReviewed, openLedgers, type Reviewed } from '../features/curation/drift/ledger.ts'
import { driftReport, nextSteps } from '../features/curation/drift/report.ts'
import { problemLine } from '../features/curation/library.ts'
import type { Fork } from '../workspace/forks.ts'
import { libraryOption } from '../workspace/workspace.ts'
import { type Context, defineOperation } from './operation.ts'
import { library } from './options.ts'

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

function forkNamed(ledgers: Ledgers, name: string): Fork {
  const { key } = ledgers.entryNamed(name)
  const fork = ledgers.forks.find(({ entry }) => entry.key === key)
  if (fork) return fork
  throw new UserError(`"${name}" is in no ledger or lock file. Record its upstream with the command \`drift add\`.`)
}

function renderReviewed(reviewed: Reviewed): string {
  return `${driftReport([reviewed])}\nThe baseline is the upstream as it is now. Keep these together, in git where they are shared:\n  ${reviewed.file}\n  ${reviewed.baselineFile}`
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
    const chosen = input.id === undefined ? ledgers.forks : [forkNamed(ledgers, input.id)]
    const forks = await fetching(context, input.timeout, (fetcher) =>
      compareAll(chosen, fetcher, input, context.progress),
    )
    const problems = ledgers.problems.map((problem) => ({ ...problem, severity: 'warning' as const }))
    const isIncomplete = problems.length > 0 || forks.some(({ verdict }) => verdict === 'unreachable')
    return { ok: !forks.some(needsReview) && !(input.strict && isIncomplete), library: input.library, forks, problems }
  },

  render({ forks, problems, library: folder }, context) {
    const command = (...args: string[]): string => context.command('drift', ...args, ...libraryOption(folder))
    const report =
      forks.length > 0 ? driftReport(forks) : `No forks are recorded. See: ${context.command('drift', 'add', '--help')}`
    return [...problems.map(problemLine), report, ...nextSteps(forks, command)].join('\n')
  },

  failed: ({ ok }) => !ok,
})

const add = defineOperation({
  name: 'drift add',
  summary: "Record a fork's upstream, with its present state as the baseline",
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

  run(input, context) {
    const ledgers = openLedgers(context.place, input.library)
    const entry = ledgers.entryNamed(input.id)
    const known = ledgers.forks.find((fork) => fork.entry === entry && fork.ledger)
    if (known && !input.force)
      throw new UserError(
        `"${entry.id}" is already in ${known.file}. Use \`drift accept\` for a new baseline, or add --force for a new upstream.`,
      )
    const file = known?.file ?? ledgers.fileFor(entry)
    const fork = { entry, file, key: known?.ledger?.key ?? entry.key, upstream: typedUpstream(input, file) }
    return fetching(context, input.timeout, (fetcher) => markReviewed(fork, fetcher))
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
    const { entry, file, source, ledger } = forkNamed(ledgers, input.id)
    // A lock file is another tool's, so a fork from one moves into the ledger.
    const kept = ledger ? { file, key: ledger.key } : { file: ledgers.fileFor(entry), key: entry.key }
    return fetching(context, input.timeout, (fetcher) => markReviewed({ entry, ...kept, upstream: source }, fetcher))
  },
  render: renderReviewed,
})

export const operations = [drift, add, accept]
