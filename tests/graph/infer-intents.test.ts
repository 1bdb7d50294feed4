import { expect, test } from 'vitest'
import { INTENTS } from '../../src/graph/catalog.ts'
import { MADE_FOR_IT } from '../../src/graph/infer/intents.ts'
import { libraryOf } from '../start/library.ts'
import { declaring } from '../support/declarations.ts'

/** Slugs in order, with a `?` after one that the entry only covers among other things. */
function served(graph, id) {
  return graph
    .outgoing(id, 'serves')
    .map(({ to, weight = 1 }) => `${to.split('/')[1]}${weight < MADE_FOR_IT ? '?' : ''}`)
    .join(' ')
}

const CASES = [
  ['commit', 'Stage the work and record it with a conventional commit message.', 'commit'],
  ['git-committer', 'Use when the user asks to commit.', 'commit'],
  ['commit-and-pr', 'Commit the changes, then open a pull request.', 'commit? pull-request'],
  ['pr-writer', 'Drafts the title and body of a pull request from the diff.', 'pull-request'],
  ['describe_pr', 'Generate a PR description from the template.', 'pull-request'],
  ['open-mr', 'Opens a merge request on GitLab.', 'pull-request'],
  ['ship', 'Run the tests, push the branch and create a PR.', 'pull-request?'],
  ['yolo', 'Open a draft pull request for whatever is in the tree.', 'pull-request'],
  ['new-branch', 'Start a feature branch with a tidy name.', 'branch'],
  ['git-guide', 'How we use git: branching, rebasing and commit messages.', 'branch? commit? resolve-conflicts?'],
  ['worktree', 'Make a separate checkout with git worktree.', 'worktree'],
  ['fix-merge-conflicts', 'Works through the conflicts that a merge left.', 'resolve-conflicts'],
  ['prune-branches', 'Deletes local branches that are merged.', 'clean-branches'],
  ['gh-address-comments', 'Work through the comments on the open PR.', 'review-feedback'],
  ['babysit-pr', 'Watch a PR, fix failing checks and answer review comments.', 'fix-ci? review-feedback'],
  ['gh-fix-ci', 'Reads the logs of a red GitHub Actions run and repairs it.', 'fix-ci'],
  ['ci-setup', 'Set up a CI pipeline that lints and tests.', 'set-up-ci'],
  ['reviewer', 'Reads a diff and reports what is wrong with it.', 'review'],
  ['find-bugs', 'Review the changes on this branch for bugs.', 'review?'],
  ['debugger', 'Specialist for errors, red tests and odd behaviour. Finds the root cause.', 'debug'],
  ['debug', 'Debug issues by reading logs and recent history.', 'debug'],
  ['sleuth', 'Investigates bugs until the cause is proven.', 'debug'],
  ['fix-types', 'Fix type errors until the checker is quiet.', 'fix-build'],
  ['create_plan', 'Create a detailed implementation plan after reading the code.', 'plan'],
  ['plan', 'Turn a feature description into a well-structured plan.', 'plan'],
  ['implement_plan', 'Implement an approved technical plan, phase by phase.', 'execute-plan'],
  ['work', 'Execute a work plan and keep the tests green.', 'execute-plan'],
  ['brainstorm', 'Talk through requirements and approaches before planning.', 'brainstorm'],
  ['test-automator', 'Creates test suites with unit and integration tests.', 'write-tests'],
  ['simplify', 'Make recently changed code easier to read.', 'refactor'],
  ['docs-architect', 'Creates long-form technical documentation from a codebase.', 'document'],
  ['security-check', 'Looks for injection, leaked secrets and other holes.', 'security-audit'],
  ['cut-release', 'Bump the version, tag it and publish.', 'release'],
  ['changelog', 'Write a changelog from the git log.', 'release?'],
  ['new-skill', 'Scaffold a skill with its frontmatter.', 'write-skill'],
  ['agents-md', 'Keep AGENTS.md short and true.', 'agent-instructions'],
  ['ui-designer', 'Gives web pages a considered look: layout, typography, colour.', 'design-ui'],
  ['perf', 'Find out why the app is slow.', 'performance'],
  ['code-review', '审查代码变更并给出建议', 'review'],
  ['commit', '変更をコミットする', 'commit'],
  ['debug', 'Encuentra la causa de un fallo en el código.', 'debug'],
  ['reply', 'Reply to the review comments on a pull request.', 'review-feedback'],
  ['pr-loop', 'Keeps at a PR until the checks pass and all comments are answered.', 'fix-ci review-feedback?'],
  ['shepherd-pr', 'Push fixes until CI is green, and resolve the open threads on the PR.', 'fix-ci review-feedback?'],
  ['bug-hunter', 'Hunts for bugs in the current diff.', 'review?'],
  ['bug-hunter', 'Tracks a reported bug to its root cause.', 'debug'],
  ['debug', 'Debug an issue step by step.', 'debug'],
  ['reproduce', 'Reproduce a bug, then find what causes it.', 'debug'],
  ['checkpoint', 'Create a git commit of everything so far.', 'commit'],
  ['plan', 'Write a step-by-step plan.', 'plan'],
  ['breakdown', 'Break a request into small tasks.', 'plan'],
  ['discuss', 'Think through the alternatives with the user.', 'brainstorm'],
  ['project-context', 'Generate a CLAUDE.md for this repo.', 'agent-instructions'],
  ['rust-reviewer', 'Reviews Rust code, with an eye on Serde and Rayon.', 'review'],
  ['staff-reviewer', 'Reviews code closely.', 'review'],
  ['git-pro', 'Keeps the work in atomic commits.', 'commit?'],
  ['add-test', 'When the user runs this, help them write a test file.', 'write-tests'],
  ['test', '按模块的测试生成', 'write-tests'],
  ['doc-comments', 'Our JSDoc style.', 'document'],
  ['gumshoe', 'Failure diagnosis, from symptom to cause.', 'debug'],
  ['troubleshoot', 'Diagnose and mend problems in code, builds and scripts.', 'debug'],
  ['planner', 'Implementation planning for larger features.', 'plan'],
  ['steps', 'Implementation design for a ticket.', 'plan'],
  ['plan', 'Draft a plan for the change, after some research.', 'plan'],
  ['implement', 'Build each story according to the agreed plan.', 'execute-plan'],
  ['idea', 'Brainstorm with the user, then hand the notes to Zentrix.', 'brainstorm'],
  ['brainstorm', 'A Socratic talk about your idea.', 'brainstorm'],
  ['perf', 'Multi-agent search for performance problems.', 'performance'],
  ['tdd-session', 'Run a TDD round for one behaviour.', 'write-tests'],
  ['qa', 'Writes test cases for a module.', 'write-tests'],
  ['doc-sync', 'Keeps the docs true to the code.', 'document'],
  ['npm-release', 'Publishes this package.', 'release'],
  ['release-notes', 'Draft the release notes.', 'release?'],
  ['git-merge', 'Merges a branch, with careful conflict resolution.', 'resolve-conflicts?'],
  ['watch-ci', 'Follow the CI run and repair its failures.', 'fix-ci'],
  ['pr-comments', 'Collects the review threads, and fixes what they ask for.', 'review-feedback'],
  ['execute', '按照计划逐步完成', 'execute-plan'],
  ['docs', '変更に合わせてドキュメントを更新', 'document'],
  ['debugger', 'Finds the root cause. May be invoked by the user at any time.', 'debug'],

  ['monitor', 'Builds dashboards and alerts, also for failing pipelines.', ''],
  ['sweep', 'Sort open issues and PRs by age.', ''],
  ['interface-design', 'Design APIs and the interfaces between modules.', ''],
  ['doc-writer', 'Writes the documentation. Spawned with a work order.', ''],
  ['contract-review', 'Review changes to a contract.', ''],
  ['review', 'Review a contract for risky clauses.', ''],
  ['plan', 'Plan a marketing campaign and break it into tasks.', ''],
  ['debug', 'Debug errors in Zentrix flows.', ''],
  ['zentrix-debug', 'Finds the root cause when a zentrix job fails.', ''],
  ['k8s-troubleshooting', 'Find the root cause of failing Kubernetes pods.', ''],
  ['release', 'Cut a release of the Zentrix SDK.', ''],
  ['pr', 'Write a press release and pitch it.', ''],
  ['performance-review', 'Draft a yearly review for an employee.', ''],
  ['docs', 'Search the documentation of any library.', ''],
  ['test', 'Run the unit tests.', ''],
  ['load-testing', 'Write load tests for a service.', ''],
  ['conflict-resolution', 'Resolve a quarrel in a team.', ''],
  ['debug', 'Finds the root cause. Spawned by /pipeline.', ''],
  ['profiling', 'Profile performance, then read the trace in Xcode.', ''],
  ['review', 'Deprecated: code review has moved.', ''],
  ['readme', 'Writes the README. Run after the-checker completes.', ''],
  ['planner', 'Writes the implementation plan in phase 2.', ''],
  ['reviewer', 'Reviews code. Should not be invoked directly.', ''],
  ['review', 'Review the spec against the codebase.', ''],
  ['coverage', 'Display how much the test suite covers.', ''],
  ['test', 'Run a single test, for quick rounds of TDD.', ''],
  ['docs', 'Generate a documentation portal.', ''],
  ['doc', '创建和更新在线文档', ''],
  ['security-scan', 'Check the dependencies for vulnerabilities.', ''],
  ['optimize', 'Improve token performance.', ''],
  ['optimize', 'Analyse the bundle and its performance.', ''],
  ['design', 'Design the architecture and its interfaces.', ''],
  ['ui-expert', 'An audit of typography and colour.', ''],
  ['release', 'Plan cross-repo releases.', ''],
  ['dynamo', 'Writes and executes plans.', ''],
  ['skill-maker', 'Extract habits and create skills from them.', ''],
]

test('an entry serves the job that its name proposes and its text bears out', () => {
  const id = (at) => `kit${at}:${CASES[at][0]}`
  const { graph } = libraryOf(Object.fromEntries(CASES.map(([, description], at) => [id(at), description])))
  expect(CASES.map(([name, description], at) => [name, description, served(graph, id(at))])).toEqual(CASES)
})

test('every intent has a case, and stands in with one that exists', () => {
  const covered = CASES.flatMap(([, , slugs]) => slugs.split(' '))
  expect(Object.keys(INTENTS).filter((slug) => !covered.includes(slug))).toEqual([])
  expect(Object.values(INTENTS).filter(({ broader }) => broader && !INTENTS[broader])).toEqual([])
})

test("a family's brand narrows nothing, but the product that a plugin is about does", () => {
  const family = (plugin, description) =>
    Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((end) => [`${plugin}:qz-${end}`, description]))
  const { graph } = libraryOf({
    ...family('kit', 'Does a job.'),
    'kit:qz-debug': 'Use on any bug, before /qz-a.',
    ...family('vendor', 'Does a job in Zentrix.'),
    'vendor:troubleshoot': 'Finds the root cause. Reads the logs of Zentrix.',
  })
  expect([served(graph, 'kit:qz-debug'), served(graph, 'vendor:troubleshoot')]).toEqual(['debug', ''])
})

test("a plugin's persona is no product", () => {
  const { graph } = libraryOf({
    ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`pal:${name}`, 'Get advice from Zelda.'])),
    'pal:review': { description: 'Review the changes.', body: 'You are Zelda, a patient teacher.' },
  })
  expect(served(graph, 'pal:review')).toBe('review')
})

test('an entry that is listed by its title is judged by the paragraph below it', () => {
  const titled = (title, paragraph) => ({ description: '', body: `<!-- generated -->\n\n# ${title}\n\n${paragraph}` })
  const { graph } = libraryOf({
    'a:prune-branches': titled('Prune Branches Command', 'Deletes the branches that are merged.'),
    'b:plan': { description: 'Plan Command', body: 'Your job is to write an implementation plan.' },
    'c:review': titled('Review', 'Review a contract for risky clauses.'),
    'd:debug': titled('Debug', 'Find the root cause.\n\nThis is step 2 of the repair procedure.'),
  })
  const ids = ['a:prune-branches', 'b:plan', 'c:review', 'd:debug']
  expect(ids.map((id) => served(graph, id))).toEqual(['clean-branches', 'plan', '', ''])
})

test("a command's folder narrows its job only if the description takes the folder up", () => {
  const command = (description) => `---\ndescription: ${description}\n---\nSteps.`
  const { graph } = libraryOf(
    {},
    {
      files: {
        'commands/docs/release.md': command('Cut a release.'),
        'commands/security/plan.md': command('Write an implementation plan for a security fix.'),
      },
    },
  )
  expect([served(graph, 'docs:release'), served(graph, 'security:plan')]).toEqual(['release', ''])
})

test('a declaration replaces the inference, and an empty one switches it off', () => {
  const { graph } = libraryOf({
    commit: { description: 'Create a git commit.', frontmatter: declaring({ serves: [] }) },
    review: { description: 'Review code.', frontmatter: declaring({ serves: ['security-audit'] }) },
  })
  expect([served(graph, 'commit'), served(graph, 'review')]).toEqual(['', 'security-audit'])
})
