commit: |
  commit this
  ok commit and push
  looks good, commit it
  comit pls
  lets commit what we have
  git commit
  stage everything and commit
  commit just the migration
  write a commit message
  great, commit + push
  make a wip commit
  commit, no co-author line
  now commit the rest
  checkpoint commit please
  yep. add, commit, push
  check it in
  amend that into the last commit
  commit my changes too
  one commit per fix
  commti and psuh
  that works on my phone too. go ahead and commit it
  can you commit only the files under packages/api, the frontend stuff isnt ready
  split this into logical commits, the rename should be separate from the behaviour change
  commit with message "fix: handle empty cart on checkout"
  tests are green so lets get this committed before we touch the scheduler
  give me a one line commit msg for what's staged, i'll run it myself
  please commit everything except .env.local and the scratch notebook
  use conventional commits and commit this, scope is auth
  I tweaked the wording in @locales/de.json by hand, include that and commit
  commit straight to main, its a personal repo nobody cares
  run the formatter then commit
  ok i'm heading out, save all of this in git and push it up so i can continue from the laptop
  Please create a commit for these changes and reference PAY-2291 in the footer.
  there's another agent working in this dir so only commit the files you touched
  commit it but dont push, i want to try it on the board first
  look at git log for the style we use and write a matching commit
  nice that fixed the flicker. commit and we'll move on to the sidebar
  the message is way too long, redo the commit with a short subject and two bullets
  can u commit the lockfile as well
  commit the submodule first and then the pointer bump in the parent repo
  we have like 40 dirty files from the last two days, group them sensibly and commit them
  I unlocked my gpg key, try the commit again
  signed-off commit please, the project needs DCO
  commit these to the current branch and push, no PR yet
  before going further i want a commit i can roll back to
  draft a commit message that explains why we dropped the retry wrapper, not just what changed
  alright thats phase 2 done, commit
  stage the three terraform files and commit them as chore
  good enough for tonight. commit all and push to origin
  commit in both repos, backend and the ios one
  you never committed the last change, do that now
  make a fixup commit for the parser one
  Commit the staged changes only. Leave the unstaged hunks alone.
  put the snapshot updates in their own commit
  commit this with closes #77 in the body
  modified: src/lib.rs\nmodified: src/codec.rs\nuntracked: tests/roundtrip.rs\n\ncommit all three
  perfect!! pls commit with a descriptive message
  whatever is uncommitted right now, get it committed and pushed
  time to do the initial commit, make sure node_modules isnt in there
  docs read fine now, commit them
pull-request: |
  open a PR
  create pr
  commit, push and open a PR
  make a draft PR
  ok pr it
  raise an MR against develop
  put up a pr pls
  update the PR description
  write the PR body
  gh pr create
  lets get a PR up
  push and make a pull request
  better title for the pr?
  PR this to staging
  open a merge request
  new PR for these changes
  pr please, keep it short
  creat a pull reqest
  send it upstream as a PR
  branch, commit, push, PR
  shorten the PR summary
  draft pr, link the issue
  ship it as a pull request
  now the PR
  refresh the MR description
  separate PR for that
  tested locally and it all works, go ahead and open the pull request
  create a PR against release/3.2, not main
  can you fill out @.github/pull_request_template.md for this branch and open it
  the description on #418 is out of date since we dropped the redis part, rewrite it
  open a pr and add the platform team as reviewers
  Please open a pull request that closes issue 902 and includes the benchmark numbers from above.
  push this and open it as a draft so CI starts running while we finish
  give me a PR title and description in markdown, i'll paste it into bitbucket
  split this into two stacked PRs, schema first then the endpoints
  make the pr from my fork to the upstream repo, follow their contributing guide for the title
  add a test plan section to the PR
  PR title needs the jira key at the front, its OPS-551. update it
  that pr description reads like marketing. plain sentences, what changed and why, no emoji
  use glab to create the MR, tick squash and delete source branch
  ok i think we're done here. commit whats left, push, and get a PR open with automerge on
  open PRs in both repos and cross link them
  can we get this up for review? target is dev
  mention in the PR body that the migration has to run before the deploy
  i need a pull request for the hotfix asap, label it urgent
  write up the pr for someone who has never seen the billing code, explain the proration thing with an example
  put the before/after screenshots in the PR description
  create a PR from develop into master with a summary of everything thats in it
  close 233 and open a fresh PR with only the logging commits
  gh is authed now, try creating the pr again
  lint passes, tests pass. pr time
  make a backport PR for the 1.x line
  I already pushed the branch, you just need to open the PR
  Could you prepare a merge request description covering motivation, changes and rollback?
  we added three more commits since opening it so make sure title and body still match the diff
  open a pr with just the dependency bump, leave the rest of my changes out
  file a PR for this and give me the link
  pls submit a pull request to the docs repo with the fix
  turn this work into a PR, note the known limitation with safari
  the pr body is empty lol. write one
  create the pull request in azure devops and attach work item 18840
  once the tests finish, push and open a PR, dont merge it
  great. new branch, commit, and open a PR i can look at tomorrow morning
  edit PR 56 so it says fixes #41 and lists the breaking changes at the top
  open a revert PR for yesterdays caching change
  one PR per package please, they have different owners
  describe this branch for the pull request, max 5 bullets
  can you do the PR like my last few, same headings
  its a tiny change but main is protected so we need a pr for it
  go ahead and submit the PR, say that the flaky e2e is unrelated
  rename the PR to feat(search): add fuzzy matching
  i want feedback on the approach early so throw up a WIP merge request with a checklist of whats left
  Open a pull request for the current branch. Base it on feature/new-onboarding since it depends on that.
  remove the generated-by footer from the pr description and tidy up the rest
  ok the plugin builds, now make a pr to the registry repo adding our entry
  get this into a PR so the mobile folks can see it
  push it up and create a pr, assign it to me
  write the pull request text in english, the commits are in portuguese but the maintainers dont read it
  happy with that. lets open the MR and move the ticket to in review
  did you make a PR? if not make one
branch: |
  create a branch
  new branch for this
  branch off main
  make a feature branch first
  checkout -b fix/login-redirect
  start a fresh branch
  cut a branch from develop
  new branch pls
  put this on its own branch
  create branch feat/csv-export
  lets branch for the experiment
  hotfix branch off production
  make a new brnach
  branch for issue 214
  spin up a scratch branch
  need a branch for this
  switch to a new branch
  backup branch first
  git switch -c spike/wasm
  ok new branch, call it i18n
  open a branch for ENG-88
  branch from here
  another branch for the docs
  oops we're on main, move these changes to a new branch
  pull latest main and create a branch for the notifications work
  can you make a branch named after the ticket, SHOP-1204 coupon stacking
  before you touch anything create a new branch
  that PR is merged. start a new branch for the next piece, the settings page
  Please create a branch from the v2.4.1 tag so we can patch it.
  i dont want this on the current branch, make a separate one off origin/main
  create a branch with a sensible name for what we just discussed
  branch off of this one since it depends on the schema change
  make a branch and push it so it tracks origin
  we use type/short-description for names, create one for the pagination bug
  lets try the sqlite idea on a throwaway branch, set that up
  create the same branch in the api and web repos
  stash, make a new branch from dev, pop the stash there
  im in detached head apparently, create a branch here so i dont lose this
  new branch for the react 19 upgrade, dont start on it yet
  could you start a bugfix branch for the timezone thing
  give me a clean branch to work on the importer
  create an orphan gh-pages branch
  we need a develop branch, make it from master
  take the last two commits and put them on a new branch
  make a branch at 4be91c2 called before-rewrite
  ok lets not do this on master. feature branch please
  use gh issue develop to create the branch for #63
  start a git flow feature called bulk-invite
  I want to keep this version around in case the redesign goes badly, so branch it off and we continue on the new one
  create and check out chore/bump-deps
  set up a branch for the audio engine work, base is next
  make a new branch, name doesnt matter
  fetch first and then branch from upstream/main, my fork is stale
  next ticket is DATA-310, get a branch going for it
  can we do this in a new branch? something like refactor/store
  create a long lived integration branch for the q3 migration
  stack a new branch on top of this one with graphite
  Create a new git branch for the accessibility fixes and switch to it.
  this is getting big, lets carry on in a fresh branch
  no worktree, just a normal new branch
  the old branch is a mess, start over with a new one from main
  pls make branch release/5.0 from develop, nothing else yet
  i need two branches, one for each approach, both from the current commit
  go back to trunk and branch off for the bluetooth reconnect fix
  my edits are still uncommitted, carry them over to a new branch called tidy-forms
  first things first, a branch for todays work
  create a branch using the name linear suggests for that issue
  make a local branch for the demo, dont push it
  we should probably be on a branch for this, create one
  fork off a branch for the customer specific build
worktree: |
  create a worktree
  new worktree for this
  do this in a worktree
  set up a worktree off main
  worktree for PR 312 pls
  git worktree add for the hotfix
  make an isolated working copy
  spin up a work tree
  use a separate worktree
  another worktree, call it search
  worktree first
  need a fresh wroktree
  another session is using this checkout, make yourself a worktree
  create a worktree at ../app-billing on a new branch feat/billing
  set up three worktrees so i can run agents in parallel on the three tickets
  can you make a worktree and copy the .env over and install deps there
  i dont want to stash, give me a second checkout of main next to this one
  move what we've done into its own worktree so my main dir is clean again
  Please set up an isolated workspace for the upgrade so it doesn't disturb my current branch.
  put it under .worktrees/ and make sure thats ignored, branch from develop
  i want v1 and v2 checked out side by side, use git worktree
  the dev server is running from this folder so work in a separate copy of the repo
  ok plan looks fine. create a worktree for it before starting
  make a worktree from origin/release-8 so i can reproduce the customer bug
  enter a new worktree named flaky-tests
  set up a worktree w/ its own port and database so both can run at once
  can i get a worktree for the existing branch fix/ime-input
  convert this clone to a bare repo with a worktree per branch
  worktree for issue 58, and init the submodules in it
  keep my uncommitted stuff untouched, check that branch out in a different directory
  lets isolate this experiment in a throwaway worktree
  i deleted the worktree folder by accident, set it up again
  each subagent should get its own worktree, create them now
  add a detached worktree at the last tag so we can compare output
  start a new worktree for the android side and tell me the path
resolve-conflicts: |
  resolve the conflicts
  rebase on main
  fix merge conflicts
  PR has conflicts
  merge main into this branch
  rebase pls
  bring this branch up to date
  conflicts again, sort it out
  finish the rebase
  sync with upstream master
  reabse onto develop
  lockfile conflict, fix it
  catch this branch up with dev
  resolve and continue
  #204 needs a rebase
  fix the conflict markers
  help, merge conflict
  restack on latest main
  pull --rebase and fix whatever clashes
  unconflict the MR
  github says this branch has conflicts that must be resolved, can you handle it
  CONFLICT (content): Merge conflict in src/router.ts\nAutomatic merge failed; fix conflicts and then commit the result.
  the other PR just landed so rebase ours and force push with lease
  im halfway through a rebase and have no idea which side to keep in @app/models/order.rb
  we're 84 commits behind main, update the branch and make sure tests still pass
  merge develop in, keep our version of the config and theirs for everything else
  stash pop gave me conflicts in three files
  Please resolve the merge conflicts, preserving the intent of both changes.
  the cherry-pick stopped on a conflict in the makefile, fix and continue
  parent branch got squash merged so now this one shows all its commits, rebase --onto main
  both branches added a migration 0042, sort that out as part of merging master in
  project.pbxproj is conflicted again ugh
  error: could not apply 91ac3f0... add rate limiter\nhint: Resolve all conflicts manually
  update my fork with upstream and deal with any conflicts
  someone moved all the utils on main and now my branch wont merge cleanly
  go through the conflicts one at a time and ask me when its not obvious
  dont rebase, use a merge commit to get the latest main in here
  there are still <<<<<<< HEAD lines in settings.py
  rebase all three stacked branches in order
  your branch and origin have diverged, 4 and 7 different commits. reconcile them without losing anything
  take theirs for the generated files then regenerate, hand merge the rest
  this branch is from march, can you get it current with master
  gitlab says merge blocked, source branch must be rebased
  ok approved but now its out of date with base. update it
  i pulled and now everything is red, both modified on like 12 files
  deleted by us: lib/legacy_client.ex\nboth modified: mix.lock\n\nwhat now, can you finish this merge
  get the latest changes from main into my feature branch
  two of my open PRs are conflicting with main, fix both
  resolve the conflict in the changelog, keep both entries
  the notebook has merge conflicts and jupyter wont open it
  you dropped their validation change when you resolved that. redo the merge properly
  Rebase this branch onto origin/next and tell me about any non-trivial conflicts.
  can u fix the conflcits in go.mod and go.sum
  merging the two worktree branches together gives conflicts in the store, combine them
  main moved, rebase again
  back merge the release branch to develop, expect clashes in the version files
  a teammate pushed to the same branch and my push got rejected, rebase mine on top of theirs
  make pr 77 mergeable again, its conflicting after the prettier reformat
  i started the merge, you do the conflicts
  replay our patches on top of the new upstream version and fix what doesnt apply
clean-branches: |
  delete merged branches
  clean up old branches
  prune gone branches
  remove stale local branches
  branch cleanup pls
  delete everything except main
  tidy up my branches
  nuke the dead branches
  merged, delete the branch
  clear out the [gone] ones
  prune remote branches too
  cleanup branchs
  i have like 60 local branches, get rid of the ones that are already in main
  delete local branches whose remote no longer exists
  we squash merge so --merged misses them, check against the closed PRs and delete those branches
  list branches with no commits in 6 months and remove them after i confirm
  can you clean up all the claude/* branches on origin that are done
  Please remove merged branches both locally and on the remote, but keep develop and release/*.
  all three PRs landed. drop their branches and the worktrees that go with them
  git branch output is two screens long, help me get rid of the junk
  fetch --prune and then delete whatever is left dangling locally
  get rid of the old dependabot branches
  which of these branches are safe to delete? go ahead and delete those
  remove the backup-* and tmp-* branches we made during the rebase
  the repo has hundreds of abandoned branches from people who left, lets clear them out
  delete my finished feature branches, dont touch anybody elses
  do the same branch pruning in the other two repos
  ok sprint is over, sweep the merged branches
  force delete the spike branches, we're not going to use them
  my fork is full of branches from merged PRs, wipe them
  any leftover branches from today? remove them
  clean up stale branches but skip anything with unpushed commits
  go back to main and delete the local branches we dont need anymore
  origin still has the old hotfix branches from last year, purge
  i only want main and the current branch left when youre done
review-feedback: |
  left on the PR by our staff eng:\n"This changes the default for existing callers. Either keep the old default or call it out as breaking. Also the new test would pass without your change, so I don't think it covers the bug."\ncan you sort out both
  ok so i finally got a review from the maintainer after three weeks and its a long one. some of it is fair, like the missing null checks, but they also want the whole thing moved into a plugin which i dont agree with. can you read it all, do the easy ones and draft an answer for the plugin question
  address the review comments
  check the PR comments
  fix what coderabbit found
  copilot left comments, take a look
  new comments on #88
  respond to the reviewer
  handle the PR feedback
  bugbot flagged two things
  resolve the open threads
  adress the nits
  changes requested, pls fix
  go through greptile's comments
  any new review comments? fix them
  reply to each comment
  apply the reviewer's suggestions
  more feedback came in
  see gemini's review on the pr
  another round from codex, address it
  fix the unresolved MR discussions
  what did the reviewers say
  read the inline comments
  work through the feedback on 1432
  bot comments again
  are coderabbit's points valid?
  pull down the review feedback
  answer the maintainer's questions
  got a review, deal with it
  rabbit is back with more
  triage the PR comments
  take care of sourcery's suggestions
  fix pr coments and push
  do the remaining review items
  push back on that review comment
  cursor bot commented, check
  only the blocking review comments
  look at my comments on the PR
  reviewer wants tests, add them
  close out the copilot threads
  i left a few comments on the pull request, go through them and make the changes
  fetch the review comments on PR 271 with gh and fix the ones that make sense
  coderabbit posted 14 comments, most look like noise. tell me which are real and fix those
  reviewer says: "this should use the existing retry helper instead of rolling its own loop". can you do that
  Please address all outstanding review feedback, then reply on each thread with the commit that fixed it.
  my lead commented that the transaction is held open during the http call. is that right? if so fix
  the maintainer asked us to put this behind a feature flag and drop the new dependency
  Potential issue: `user` may be undefined when the session has expired. Consider adding a guard before accessing `user.id`.\n\nthis is from coderabbit, fix if valid
  got this on the PR: nit: prefer early return here
  dont change any code yet, just summarise what the reviewers are asking for
  draft a polite reply to the comment about using an ORM, we're staying with raw sql
  you fixed them but didnt resolve the threads on github, reply and mark them resolved
  theres a comment on line 112 of @internal/sync/worker.go about a goroutine leak, address it
  [P1] Avoid dropping the last page when total is a multiple of page size\nThe loop exits before fetching the final batch.\n\ncodex left that on the pr
  copilot thinks the regex is vulnerable to backtracking, look at its comment and either fix or explain why not
  two approvals but one person wants the function renamed, see the thread
  go over the discussions on !349 and fix whats actionable
  Verify each finding against the current code and only fix it if needed.\n\nIn @src/hooks/useCart.ts around lines 40-52, the effect is missing `currency` in its dependency array.
  i pushed and the bot found 3 more things. same drill
  feedback from the PR:\n1. magic number in backoff\n2. missing docstring on parse_header\n3. why is this public?\nplease handle
  ignore the nitpicks, do the major and critical ones from the coderabbit review
  the reviewer is wrong about the lock ordering imo. write an answer that shows why
  check if all the comments from the first review round have actually been addressed
  Bug: Stale closure in debounce handler. Medium Severity. The callback captures the initial value of `query`.\n\nfrom bugbot ^
  can you look at what the security team wrote on my PR and make the changes
  comment from review: "can we not do this in the constructor? makes it hard to test" thoughts?
  wait for copilot's review to land then fix whatever it raises
  accept the suggested changes on the PR except the one in the dockerfile
  upstream reviewed our patch, they want the commits reordered and the error strings lowercased. do it
  gerrit has 6 unresolved comments on patchset 3, address them and upload a new one
  ok so the reviewer didnt like the boolean param and suggests an enum, lets go with that and reply done
  for each review comment tell me agree/disagree and why, then we'll decide
  greptile gave it 3/5 and complains about missing error handling in the webhook, fix that
  claude's review on the PR lists a few issues, pick them up
  someone asked on the pr why we need the second index. can you answer them
  you missed the comments hidden under "outside diff range"
  the dba left notes on the migration PR, mainly about creating the index concurrently. sort those out
  Our tech lead requested changes on #960. Read the review and implement what was asked.
  fix the first two review comments, for the third open a follow up issue and link it in the thread
  qodo has some code suggestions on the MR, are any worth taking
  there were late comments on the PR we merged yesterday, address them in a follow up
  > Should this be configurable rather than hardcoded to 30s?\n\nreviewer's question on the client timeout. make it so and reply
  loop until there are no unresolved bot comments left
  pasting the review since you cant access bitbucket:\n- dont swallow IOException\n- use try-with-resources\n- test name is misleading
  what does the reviewer mean by "this leaks the abstraction" and what should we change
  one commit per review comment please so they can follow along
  the ios reviewer says we have a retain cycle in the completion handler, see their comment
  gemini-code-assist marked one as high priority, something about the mutable default arg. fix pls
  go thru my open PRs and see which have feedback waiting on me, then handle it
  reply to the bot that its a false positive, the value is validated upstream
  they re-reviewed and still arent happy with the naming
  tests pass now. next, the comments people left on the PR
  review came back, mostly small stuff. can you knock it out and re-request review
  Copilot AI: The variable `tmp_path` is assigned but never used.\nCopilot AI: This comparison will always be true for unsigned types.
  a colleague reviewed the branch and sent me this: "the cache key doesnt include tenant id, and the ttl seems long". address both
  keep the replies short and dont thank the bot, just say what changed on each thread
  check the latest comment on the pull request and do what it says
  please evaluate the feedback on 615 critically, dont just do everything they say
  the design system owner commented that we should use tokens rather than hex values, update the PR accordingly
  Refactor suggestion: extract the duplicated date parsing into a helper. Committable suggestion below.\n\nworth doing? its from the pr bot
  i replied to some of the threads already, handle the ones without an answer
  why is there still an unresolved conversation blocking merge? read it and fix
  codeowner wants a changelog entry and an example before approving, see review
  address the feedback in discussion_r1849302 only
  devin review flagged a race in the upload queue on our PR, have a look
  can you make a checklist out of the review comments and work down it
  hmm the reviewer has a point about n+1 in the serializer. lets fix it the way they suggested
  they left "same here" on five other places, make sure you get all of them
  Reviewer 2 disagrees with reviewer 1 on the PR about where validation goes. Read both and propose a response.
  ellipsis bot left a bunch of stuff on the last push, anything real in there
  i did a pass on your PR in github, 9 comments, mostly about over-engineering
  sentry's bot commented on the diff about a possible KeyError, verify and fix
  the comments marked outdated might still apply, check those too
  maintainer: "Thanks! Could you add a regression test and avoid the unwrap here?"\n\nlets do what they ask
  pr 45 got reviewed overnight, catch me up and start on the fixes
  fix the stuff from the code review on the MR, then post a summary comment
  Here's the feedback I got on my pull request. Blocking: the endpoint returns 200 on partial failure. Non-blocking: consider splitting the handler, and the log line includes the email address. Can you work through it?
  tell the reviewer we'll do the pagination in a separate PR and resolve that thread
  look at coderabbitai comments on the current branch's pr and fix em
  the external contributor guide says respond to every comment, so go answer the four we skipped
  is the bot right that we need to await this? its comment is on @api/jobs.py
  ok implement the review suggestions but keep the public api as is
  review comment on the helm chart says resource limits are missing. add and respond
  they asked for changes again, third time. read carefully what they want this time
  graphite's reviewer left a note about an off by one, address
  theres feedback on both PRs in the stack, start with the bottom one
  thumbs up the comments you fixed and explain the ones you skipped
  from the MR thread: "pls dont mock the repository here, use the test db". update the spec
  we have 22 open conversations on this PR, get that to zero
  Could you see whether anyone has commented on my merge request and deal with anything they raised?
fix-ci: |
  Run bundle exec rspec\nAn error occurred while loading ./spec/rails_helper.rb.\nKeyError: key not found: "REDIS_URL"\n0 examples, 0 failures, 1 error occurred outside of examples\nError: Process completed with exit code 1.\n\ngetting this on the PR since the last push
  so this has been going on since tuesday, the integration job goes red on maybe half of the PRs, always somewhere in the kafka tests, and people just hit rerun until it passes. nobody can reproduce it on a laptop. can you pull the logs from the last ten failed runs and work out what is actually going on
  CI is failing
  fix ci
  ci is red
  checks failed on the PR
  pipeline broke, look into it
  why did the action fail
  get CI green
  lint job is failing
  still red
  github actions failing again
  fix the failing checks
  jenkins build is broken
  ci faild, check logs
  main is red, fix pls
  the deploy workflow errored
  e2e fails only in CI
  windows job died again
  nightly run failed, why
  PR 530 checks are failing
  circleci is unhappy
  make the pipeline pass
  red x on my commit
  gitlab job keeps timing out
  fix the broken workflow run
  buildkite failed, investigate
  ci broke after your push
  coverage check is blocking the PR
  same CI error as before
  two checks still failing
  whats wrong with the pipeline
  vercel check failed on the pr
  flaky CI, find the cause
  gha is busted
  look at the failed run with gh run view --log-failed and fix it
  tests pass locally but fail on github actions, can you figure out whats different
  Run npm ci\nnpm ERR! `npm ci` can only install packages when your package.json and package-lock.json are in sync\nError: Process completed with exit code 1.
  the python 3.9 job in the matrix fails, the others are fine
  pushed it and now the typecheck step in CI is complaining
  Please investigate why the pipeline on the merge request is failing and push a fix.
  ERROR: Job failed: exit code 137\n\nthats the integration stage, third time today
  clippy is failing in ci but not on my machine, probably a newer toolchain
  the release workflow failed at the publish step with a 403, can you see why
  watch the checks and if anything fails fix it and push again until its green
  Error: Resource not accessible by integration\n\nfrom the labeler action
  dependabot PRs all fail CI, whats going on
  run 9182736450 failed, take a look
  docker build step in the pipeline cant find the base image anymore
  sonar quality gate failed on the PR, fix whatever its upset about
  ok that fixed lint but now the test job is failing
  we got kicked out of the merge queue because of a failed check, find out which and why
  our macos runner fails at codesign since yesterday and we changed nothing
  ##[error]The process '/usr/bin/dotnet' failed with exit code 1\nazure pipeline, restore step
  ci says prettier found issues in 3 files
  is the CI failure from our change or is it broken on main too? fix it if its ours
  the postgres service container never gets healthy in the workflow so every test errors out
  Invalid workflow file: .github/workflows/test.yml#L31\nYou have an error in your yaml syntax
  dont just rerun it, find out why the job fails every other time
  i keep getting emails that the scheduled workflow failed
  commitlint check is red on the PR, sort it
  playwright shard 3/4 fails in the pipeline, download the trace artifact and see whats up
  The job was canceled because it exceeded the maximum execution time of 60 minutes. it used to finish fine
  bitbucket pipelines fails on composer install, log below\nYour requirements could not be resolved to an installable set of packages.
  can you check why the build on my PR didnt pass
  terraform plan job is failing with a state lock error in CI
  after the rebase half the checks went red
  pre-commit.ci failed, mypy hook
  The arm64 leg of our CI has been failing for a week. Could you dig into the logs and get it working?
  no space left on device on the github runner during the image build, fix the job
  snapshot tests differ on the CI linux box, need that check passing so i can merge
  FAILED tests/test_export.py::test_utc_offset - AssertionError\n1 failed, 412 passed\n\nthis is from the actions run, passes here
  pages deploy action is failing with a missing artifact
  teamcity says compilation error on the agent, builds fine in my ide
  the required check never starts, its just stuck on expected waiting for status. fix
  you said it was fixed but the pipeline failed again at the same step
  heres a screenshot of the failing check, pls fix
  xcode cloud build failed on the post clone script
  codecov/patch failing at 71%, get that check to pass
  ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile" in the ci run
  go through my open PRs and fix the ones with failing CI
  the workflow cant assume the aws role anymore, fails at configure credentials
  golangci-lint action blew up after the go bump
  travis is failing on the old ruby versions, see if its a simple fix
  PRs from forks always fail the test workflow, ours pass. why
  approved already, only thing left is the red build. can you get it sorted
  hudson.AbortException: script returned exit code 2\nFinished: FAILURE\n\nany idea
  bundle size check failed on this PR, see what tripped it and fix
  ci complains the generated code is out of date
  master pipeline has been failing since the monorepo move, start with the earliest failed run
  android job fails with sdk licence not accepted on the runner
  some checks were not successful: 1 failing, 2 skipped, 9 successful. handle it
  netlify deploy preview check fails for this branch only
  the docs job in CI errors on a broken link, fix so we can merge
  cloud build trigger failed on step 4, pull the log and fix the cause
  can u look at the actions tab, something is failing
  the cache restore step is corrupting node_modules i think, CI fails unless i clear it
  This request has been automatically failed because it uses a deprecated version of actions/upload-artifact: v3
  i merged and the post merge pipeline went red, need it fixed quick its blocking everybody
  asan job on the PR reports a failure, other jobs ok. investigate
  why does the migration check keep failing in CI
  fix the ci without skipping or deleting any tests please
  our self hosted runner job fails at checkout with permission denied
  wheel builds are failing in the cibuildwheel workflow for musllinux
  staging deploy stage failed in gitlab, helm upgrade timed out. find out what happened
  the audit step fails the pipeline now because of some transitive dep, get it green
  tag pushed but the goreleaser action crashed
  check gh pr checks, i think rubocop failed
  ugh, drone failed again. same test?? figure it out
  CI doesnt like the last commit
set-up-ci: |
  set up CI
  add github actions
  add a lint workflow
  we need a pipeline
  run tests on every PR
  create a .gitlab-ci.yml
  add caching to the workflow
  write a Jenkinsfile
  add windows to the CI matrix
  set up auto deploy on merge
  add a nightly job
  basic ci pls
  add typecheck to CI
  setup ci/cd for this repo
  make the workflow manually triggerable
  move CI to self hosted runners
  bump node in the workflows
  skip CI for docs changes
  add a github action that runs pytest and ruff on pushes and pull requests
  can you create a workflow that builds the docker image and pushes it to ghcr on tags
  migrate us from circleci to github actions, keep the same jobs
  i want the site to deploy to pages whenever main changes
  Please set up a pipeline with build, test and deploy stages, with a manual approval before production.
  split the test job into 4 parallel shards
  only run the backend jobs when something under services/ changed
  add a concurrency group so old runs get cancelled when i push again
  tests exist now so lets wire them into CI
  add a postgres service to @.github/workflows/test.yml so the integration tests can run there
  set up a publish workflow for pypi with trusted publishing
  we have the same 30 lines in five workflows, turn it into a reusable one
  need a bitbucket pipeline for this laravel app, phpunit + deploy over ssh
  add coverage upload to the ci and fail under 80
  make a workflow that builds binaries for linux mac and windows and attaches them to the release
  terraform plan on PRs with the output as a comment, apply on merge. can you build that
  get preview environments deploying for each pull request
  switch the deploy job from access keys to oidc
  add a CI check that PR titles follow conventional commits
  set up fastlane in actions so every merge goes to testflight
  write an azure-pipelines.yml for the solution, restore build test and publish artifacts
  pin all the actions to shas and give each job minimal permissions
  theres no CI at all in this repo, add something minimal, cargo fmt clippy test
  add a step to the pipeline that posts to slack when the deploy finishes
  can we have the claude review action run on new PRs? set that up
  drop python 3.8 from the matrix and add 3.13
  add codeql scanning as a weekly workflow
  hook up release-please so versioning is automated from now on
  upload the playwright report as an artifact in CI, keep it 7 days
  I'd like the firmware to be compiled for all three boards on each push. We use Woodpecker.
  change the pipeline so staging deploys from develop and prod from tags
  make the e2e job depend on build rather than building again
  create a cron workflow that refreshes the dataset each monday and commits it
  dont run the heavy jobs on draft PRs
  copy the CI setup from our other service and adapt it for gradle
  add dbt build against a temp schema to the MR pipeline
  i'm tired of deploying by hand, automate it with actions to fly.io
  set up R CMD check on github for this package
  add the merge_group trigger to our required workflows
  remove the old travis config and replace with an equivalent workflow
  put a smoke test stage after deploy in the buildkite pipeline, roll back if it fails
  ok now a ci job that runs the latex build and uploads the pdf
review: |
  do a line by line review of the new verilog module
  pls double check the diff, i was half asleep when i wrote it
  the junior pushed a fix for the rounding bug, does the code look right to you
  can you vet this PR for me, its the one adding the lua bindings
  go over the helm changes in this MR and flag anything off
  review @R/fit_model.R before i send it to my supervisor
  ok i moved the validation into the changeset like we said and renamed a couple of things while i was there. have a look at what i did and tell me if i broke or missed something
  A first-time contributor sent a pull request adding Windows support. I don't know that platform well, so please read it closely, check that it doesn't change behaviour on Linux or macOS, and give me a list of comments I could leave for them.
  i've been on this branch for two weeks and cant see it clearly anymore. it swaps the polling for server sent events and touches both the client and the gateway. read the whole diff against main and tell me what you'd be nervous about, especially reconnects. dont change anything yet
  review this
  review my changes
  code review pls
  review PR 482
  look over the diff
  review the branch against main
  do a self review
  check my work
  review the last 3 commits
  any problems in this diff?
  reveiw the staged changes
  give this a once over
  review @src/auth/session.ts
  critique this implementation
  second pair of eyes please
  review again
  sanity check my patch
  is this PR good to merge?
  quick review before i push
  tear this code apart
  review what you just wrote
  thorough review of !77
  review uncommitted changes
  can you CR this
  fresh eyes review, whole branch
  look for bugs in my changes
  re-review after my fixes
  get a subagent to review it
  one more review pass
  review the open PRs
  nitpick my pull request
  go over todays changes critically
  thoughts on this diff?
  final review, blockers only
  pr review 1190
  audit the diff for mistakes
  can you review the changes on this branch and tell me if anything would break in prod
  a teammate opened #731, review it and leave inline comments
  review this like a grumpy senior engineer, i want the real problems not style
  Please review the pull request for correctness, test coverage and readability. Do not modify any files.
  i rewrote the tokenizer by hand last night, can you look it over
  before we open the PR do a careful pass over everything we changed
  another agent implemented this, i dont trust it. check the diff
  review the migration in @db/migrate/20240611_split_addresses.rb, it runs on a big table
  go through git diff main...HEAD and rank the issues by severity
  im new to rust, could you review my code and point out whats not idiomatic
  does this PR actually do what the ticket asks? read both and review
  check out the contributor's branch and tell me whether i should accept it
  review only the backend part, the ui is someone elses
  ok implementation is done. now review it as if you hadnt written it
  look at commit 7d02e1b and tell me if you see anything wrong with it
  i've been asked to review this 2000 line PR and have 20 mins, find what i should flag
  review the tests i added, are they actually testing anything
  the author pushed updates, take another look at the PR and see if its ready for approval
  can you do a code review of the payments module, focus on error handling and edge cases
  def merge(a, b):\n    a.update(b)\n    return a\n\nreview pls, its going in a shared lib
  spin up a few reviewers in parallel, one for logic, one for tests, one for conventions
  read through my changes and see if i missed any call sites or left debug stuff in
  review the terraform diff, anything that'll get destroyed and recreated or is otherwise risky?
  dont post anything on github, just review 264 and tell me here
  we're merging tomorrow. any regressions hiding in this branch?
  Review the following patch and report only issues you are confident about, with file and line.
  take a look at the intern's MR and write up constructive feedback
  check the diff against our conventions in CONTRIBUTING.md
  i changed the locking in @pkg/cache/lru.go, can you double check its right
  have codex review the working tree and compare with your own findings
  review everything merged this week and flag anything dodgy
  is there anything in this change you'd object to as a maintainer
  give me an honest assessment of the code quality in this PR
  pls review my solution for the take home before i send it
  look over the renovate PR and tell me if its safe
  do an adversarial review of the last commit, try to find inputs it gets wrong
  review the swiftui changes, im unsure about the state handling
  two PRs fix the same bug, 301 and 305. review both and say which is better
  go file by file through the changeset and comment on anything suspicious
  the contractor delivered the feature on branch vendor/reports. review it
  can you check this sql i wrote for logic errors before i put it in the PR
  review and approve if there's nothing serious
  tests pass but i'd like a proper review of the retry logic we added
  what would a reviewer complain about in this branch
  skim my diff for anything embarrassing
  Could you go over the changes since v1.8.0 and point out bugs or accidental breaking changes?
  run a code review on the current diff, high effort
  i made the edits you suggested, check them
  review this shell script, it'll be run by people on all sorts of distros
  look at the whole stack of PRs and review each one on its own
  is the refactor in this PR really behaviour preserving? go through it carefully
  read the PR and submit a review with request changes if warranted
  please evaluate my implementation of the ring buffer, c99, embedded target
  review the notebook changes, mainly worried about leakage between train and test
  lets pause and review the code so far, feels like we piled on a lot of hacks
  im assigned as reviewer on 3 PRs, do a first pass on each for me
  You are reviewing a diff for a Django service. List correctness problems first, then maintainability, then nits. End with a verdict of approve or needs work.
  look at what cursor generated in @components/Table.vue and tell me if its any good
  verify the subagent's changes, read the actual diff not its summary
  can i get feedback on my code in the last push
  review the api changes for backwards compatibility
  check whether this patch is correct and complete, dont fix just report
  review pr 19, skip the generated files and lockfile
  did i do anything dumb in these commits
  proofread the code changes on feature/offline-mode
  give the diff a read and score it out of 10 with reasons
  need a review on the gdscript i wrote for the inventory
  ok all 5 tasks are in. do a full review of the result against the spec
  someone sent a patch to the mailing list, its saved as fix.patch. review it
  walk the PR and flag over-engineering or duplicated logic, no edits
  have a look at my merge request when you can, mostly kotlin coroutines stuff
  review just the delta since your last review
  inspect the recent changes to the scheduler for race conditions or missed cases
  heres my first attempt at a custom hook, what would you flag in code review
  do a pre-merge check of the code in this branch, i want a go / no go
release: |
  cut a release
  release 2.3.0
  bump version and tag
  publish to npm
  patch release pls
  ship v1.0
  lets do a new release
  tag v0.9.4 and push it
  prepare the next release
  make a github release
  write the release notes
  cut an rc
  minor bump and publish
  relase it
  new beta please
  push a new version to pypi
  changelog and version bump
  time for 0.12
  hotfix release now
  cargo publish the new version
  everything is merged, cut 4.1.0 with a changelog from the commits since the last tag
  can you bump the version in package.json and the manifest, update CHANGELOG and tag it
  follow RELEASING.md and get 3.7.2 out
  figure out whether this is a minor or a patch and then release it
  Please prepare release 1.14.0: move the unreleased entries, update the version and create an annotated tag.
  ci is green on main so go ahead and publish the new version
  promote rc.3 to stable
  run changeset version and publish all the packages that changed
  draft a release on github with the binaries and highlights for users
  bump the build number and version for the app store release, and write the whats new text
  users are waiting on that fix, lets get a point release out today
  release the gem, version 0.6.0
  do a prerelease under the next dist-tag so people can test it
  we forgot to bump the version before tagging. redo the release properly as 2.0.1
  update the changelog for 5.2 and tag
  publish a new version of the vscode extension to the marketplace
  release the helm chart, bump both chart version and appVersion
  its a breaking change so major bump, add migration notes to the release and publish
  same as last time: version, changelog, tag, push, gh release
  do a dry run of the release first and if it looks ok do it for real
  cut this weeks release, we use calver
  get the sdk released to maven central as 1.3.0
  tag a new version so the go module can be picked up downstream
  i logged in to npm, continue with the release
  new plugin version pls, update the stable tag in readme.txt too
  release core first and then the cli since it depends on it
  Can you put together the notes for v8 from the merged PRs and publish the release?
  finish the git flow release and tag it
  make 0.4.1 and update the homebrew formula with the new sha
  ok merge that and then roll a new version
  prep the package for the CRAN release, bump DESCRIPTION and NEWS
  increment versionCode and cut the android release for the internal track
  we havent released since april, lets put out whatever is on main
  create the firmware release 1.9 with the hex files attached
  first public release! set it to 0.1.0 and publish
  trigger the release workflow for a patch version and check it lands on nuget
  backport is in, so release 2.8.5 off the maintenance branch
  bump to alpha.7 and push the tag
  version bump commit + tag, the pipeline does the publishing
  could you do the release for me, i always forget the steps
write-skill: |
  make this a skill
  create a skill for deploys
  write a SKILL.md
  turn that into a skill
  new skill: db migrations
  improve the triage skill
  update the skill with that
  skill for writing changelogs pls
  shorten this SKILL.md
  fix the skill's description
  save this workflow as a skill
  lets build a skill
  add examples to the skill
  scaffold a new agent skill
  rewrite the pdf skill
  i want a code review skill
  split that skill in two
  craete a skill for this
  tighten the skill triggers
  add frontmatter to my skill
  we do this every week, can you capture the steps as a skill so i dont have to explain it again
  create a skill in .claude/skills that knows how to query our warehouse
  the release skill never triggers when i say ship it, improve the description so it does
  Please write a skill that teaches the agent our API conventions, with a reference file for the error codes.
  @.claude/skills/e2e/SKILL.md is 900 lines, move the details into references and keep the main file lean
  convert my old slash commands to skills
  use skill-creator to make one for generating weekly reports
  that went wrong because the skill doesnt mention the vpn step. add it to the skill
  make a personal skill, not project level, for how i like commit messages
  can you bundle the python script with the skill and have SKILL.md call it
  take what you learned debugging this and put it in a reusable skill
  i need a skill that takes a ticket id as argument and sets up everything for it
  check my skill against the best practices and fix whats off
  the two testing skills overlap a lot, merge into one
  write a skill for making slides in our brand style
  restrict the skill's allowed-tools to read and grep, and make it user invoked only
  turn @docs/runbooks/oncall.md into an agent skill
  the skill fires way too often, on any mention of sql. narrow it
  draft a skill for onboarding a new tenant, ask me questions if you need to
  Create a skill for our plugin that explains how to add a new connector, step by step.
  port this cursor rule into a proper claude skill
  update the deploy skill, we moved from heroku to render
  add a gotchas section to the migrations skill with the two things we hit today
  i'd like a skill that makes you interview me before writing a spec
  make the skill generic so i can share it, strip out our company specifics
  write a few eval prompts for the skill and iterate on it until it behaves
  could you author a skill around the ffmpeg commands we just worked out
  skill idea: given a sentry link, pull the trace and find the owner. build it
  my SKILL.md is too vague, the agent skips step 3 every time. make it stricter
  give the translation skill a glossary file and point to it
  ok that worked well. package the whole procedure up as a skill called backfill
  one skill per service, each with how to run and test it
  read the library docs and build a skill from them so you use the v5 api correctly
  rename the skill to pr-writer and rework its instructions to output less
  I keep pasting the same prompt for grading homework. Make it a skill.
  edit the skill so it asks for confirmation before touching prod
  we need a skill that wraps our internal cli, look at --help and write it
  have the skill include an output template, results are different each run
  teach yourself this as a skill for next time
  set up a skills folder with a first skill for storybook stories
  refine the brainstorm skill based on how this session went
  write the skill so it works in codex as well as claude code
  move the testing section out into its own skill that loads on demand
  the commands in the k8s skill are outdated, go through and correct them
  add a validation checklist at the end of @skills/invoice/SKILL.md
  help me design and write a skill for unity scene setup
  make a /standup skill that summarises my commits from yesterday
  SKILL.md for the scraper pls, name description and usage steps
  can that be a skill? write it up, keep it under 100 lines
  extend the existing lint skill to cover swift too
agent-instructions: |
  create a CLAUDE.md
  update CLAUDE.md
  add that to claude.md
  write an AGENTS.md
  is CLAUDE.md still accurate?
  trim the claude md
  put this rule in AGENTS.md
  init claude.md for this repo
  note that in CLAUDE.md pls
  refresh the agent instructions
  audit our CLAUDE.md files
  agents.md needs updating
  claude.md is too long
  sync AGENTS.md with CLAUDE.md
  add test commands to CLAUDE.md
  udpate claude.md with learnings
  improve my global CLAUDE.md
  make a CLAUDE.local.md
  review AGENTS.md for stale stuff
  record this convention in claude.md
  you keep using npm. add to CLAUDE.md that this project is pnpm only
  look through the codebase and write a CLAUDE.md with the build commands, architecture and conventions
  we renamed half the folders today, update the paths in @CLAUDE.md
  can you add a line to AGENTS.md saying never edit the generated client by hand
  Please check that every command listed in CLAUDE.md actually works and correct the ones that don't.
  make a separate CLAUDE.md for each package in the monorepo and keep the root one short
  move the content to AGENTS.md and have CLAUDE.md just import it
  before we finish, write down anything in claude.md that the next session would need to know
  convert our .cursorrules into a CLAUDE.md
  there are contradicting rules in the claude file about mocks, clean that up
  put in my user level claude.md that i dont want emojis or summaries at the end
  thats the third time you ran the full suite. add an instruction to the project memory file to only run affected tests
  remove the section on docker from AGENTS.md, we dont use it anymore
  what's missing from our CLAUDE.md? add whatever would help you work here
  document the branch naming and commit style in CLAUDE.md
  new repo, needs instructions for coding agents. keep it to one page
  cut CLAUDE.md down to only the things you couldnt work out from the code
  add a gotcha to agents.md about the simulator needing to be booted first
  I'd like an AGENTS.md aimed at outside contributors who use AI tools on this project.
  rewrite the claude.md in short imperative bullets
  does AGENTS.md reflect the new auth flow? if not fix it
  split CLAUDE.md into rules files by topic and link them
  make it a standing rule in CLAUDE.md: ask before adding dependencies
  the backend folder should get its own agents.md with the alembic workflow
  ok that approach worked, save it in CLAUDE.md so you do it that way from now on
  grade my CLAUDE.md and suggest improvements
  symlink CLAUDE.md to AGENTS.md and merge whatever differs between them
  add the glossary of domain terms to the agent instructions file
  can you mention the new make targets in claude.md
  our CLAUDE.md still says python 3.9 and poetry, we're on 3.12 and uv
  write a claude.md for this obsidian vault explaining how notes are organised
  the rule about not pushing to main keeps getting ignored, word it more strongly in CLAUDE.md and move it up top
  go over the last month of PR comments and distil the recurring ones into AGENTS.md rules
  translate the CLAUDE.md to english
  bootstrap agent guidance for this project, CLAUDE.md plus whatever codex reads
  take my personal preferences out of the shared CLAUDE.md and put them in the local one
  list the available mcp servers and when to use each in claude.md
  add to AGENTS.md:\n- run gofmt before finishing\n- table driven tests\n- no panics in library code
  CLAUDE.md duplicates the readme, dedupe it and just point there
  Update the project instructions for Claude to describe the new plugin architecture.
  check if the nested claude.md files conflict with the root one
  we need a section in CLAUDE.md about how to flash and monitor the device
  use the claude.md from my other project as a template and adapt it here
  remember this in CLAUDE.md: staging db is read only
  does this change need a CLAUDE.md update? do it if so
  get rid of the changelog-like history that piled up in agents.md
  reorganize @AGENTS.md so setup comes first and style last
  i want future agents to know about the two tsconfigs, add it to their instructions
  generate a starter claude md, its a flutter app w/ riverpod
  fix the wrong port number in CLAUDE.md
security-audit: |
  do a security audit
  check for vulnerabilities
  security review this branch
  any security holes here?
  scan for hardcoded secrets
  is this endpoint secure
  owasp check pls
  look for sql injection
  audit the auth code
  check for xss
  secuirty pass before launch
  audit deps for CVEs
  is this exploitable?
  find security issues in @api/upload.php
  audit the smart contract
  check our RLS policies for holes
  we go live on monday, go through the app and find anything an attacker could use
  can a user get at another tenant's data through any of these routes? check all of them
  review the jwt handling for security problems, expiry, alg, refresh rotation etc
  Please perform a security assessment of this repository and list findings by severity with remediation.
  i'm about to make this repo public, check the code and history for leaked keys or anything sensitive
  look at the file download handler for path traversal
  i vibe coded this whole thing and now it takes payments. how unsafe is it
  audit the terraform for open security groups, public buckets and overly broad iam
  check the github workflows for script injection and token permission problems
  does the url preview feature open us up to ssrf
  run semgrep and bandit and tell me which findings are real vulnerabilities
  go over the C parser for buffer overflows and other memory safety bugs reachable from input
  threat model the password reset flow and check the code against it
  we have a pentest next month, id like to find the obvious stuff first
  check that every admin action verifies permissions server side
  are we storing tokens safely in the android app? audit it
  security check on the dockerfile and compose setup
  look for reentrancy and access control issues in @contracts/Vault.sol
  is our webhook signature check sound or can it be bypassed
  review this PR purely from a security angle
  check cors, csrf and cookie flags, tell me whats weak
  are we affected by that new deserialization CVE? check how we use the library
  audit the mcp server for command injection and prompt injection risks
  Could you look at the encryption code for misuse, such as nonce reuse or weak key derivation?
  feature works. now make sure we didnt introduce any vulns
  check the electron app for insecure settings and unsafe ipc
  see if any user input reaches a shell or eval anywhere
  someone reported an idor on invoices, sweep the codebase for the same class of bug
  go through the firebase rules and tell me what an anonymous user could read or write
  do we leak passwords or pii in logs or error responses? audit that
  before i install this plugin read its source for anything malicious or unsafe
  run npm audit and work out which of those actually put us at risk
  customer wants a security report, examine the api against the owasp top 10
  how safe is the login against brute force and account enumeration, check the code
  inspect the k8s manifests for privilege escalation risks
  re-audit after the fixes, are the high severity vulnerabilities really closed
  think like an attacker and read through our oauth callback
  check the wordpress plugin for missing nonces and unescaped output
  full appsec review of the graphql layer, report only
none: |
  both checks came back green and i got the approval, so squash merge it, switch back to main, pull, and then tell me which tickets are still open in this sprint
  version 3 of the sdk came out yesterday and i'm curious whether it has the streaming support we wanted. just check their release notes and tell me, dont upgrade anything
  our conference app needs a way for the committee to review talk submissions, each person gives a score from 1 to 5 and a private comment, and they shouldnt see other scores until theyve submitted their own
  that was my mistake, i was looking at the old branch the whole time. your change is there and it works. lets do the next bit, the quantity stepper shouldnt go below one
  can you make a small script that goes through the git log of all the repos in this folder and counts commits per month, i want a chart for the end of year slides
  the security team gave us the sso details so we can go ahead now. issuer url and client id are in the env file, add the sign in with okta button and map the groups claim to our roles
  im going to be in meetings for the next two hours. carry on with the remaining screens the same way as the first one, dont push anything, and leave me a note of whatever you weren't sure about
  Thanks, that explanation helped. One more question: if the lock is released in the deferred call, what stops another goroutine from reading the map between the delete and the insert?
  right now when two people edit the same note the second save just wins. i'd like a banner that says someone else changed this, with buttons for keep mine and take theirs. we already have updated_at on the row so use that
  CLAUDE.md already tells you to use the repository classes and not query from the controller, so do it that way. the new endpoint should return the ten most recent orders for the logged in customer
  i think you misunderstood, i wasnt asking you to open a pull request, i only wanted to know whether there already is one for this ticket and who is working on it
  heres what the api returns:\n{"id": 41, "branch": "north", "status": "pending_review", "items": []}\n\nmake a dataclass for it and a function that fetches one by id
  yeah i saw the reviewer's note and already replied, we agreed to leave it as is. so nothing to do there. can you start the app with the demo data so i can record a short video for the team
  for the record label site, each release needs a cover image, a catalogue number, a tracklist and links to the streaming services. upcoming releases should show a presave button and switch over automatically on the day
  ci takes about twenty minutes on this repo so dont sit there polling it. i'll tell you when its finished. in the meantime can you explain how the permission middleware decides which org the request belongs to
  we have a table of employees and a table of skills with a join table that has a level from 1 to 5. i need a page where a manager picks a few skills and sees everyone who has at least level 3 in all of them
  dont worry about the branch or the commit history, i'll tidy that up myself afterwards. for now i just want the import to accept semicolons as a delimiter as well because thats what excel produces on german machines
  I'm not very familiar with git, so apologies if this is obvious. When you say the changes are committed but not pushed, does that mean my colleague can already see them, or are they only on my computer?
  to answer your questions: yes we can drop the old column, no there are no other consumers of that topic as far as i know, and for the third one just pick whatever is closest to what the codebase already does
  the PR from last week is merged and deployed and nobody has complained so i think we're fine. next thing is the onboarding email, it should go out an hour after signup rather than immediately, and not at all if they already created a project
  ok so i talked to the client this morning and they changed their mind again, they now want the reviews shown on the category page too, but only the top three per product and only if there are at least five. can you add that under each card
  what did that commit change
  don't commit yet
  just push
  push it
  ok push to origin
  did you commit that already?
  which commit added the retry flag
  show me the last 5 commits
  undo the last commit but keep the changes
  revert commit 3fa9c10
  i committed it myself, carry on
  whats the commit hash
  is anything uncommitted
  stop committing without asking me
  cherry-pick a81d2e4 onto this branch
  who wrote this line, check blame
  no commits please, just edit the files
  how many commits are we ahead
  show the commit sha in the app footer
  call session.commit() after the loop instead of inside it
  the kafka consumer should commit offsets manually
  i dont want to commit to a database yet, keep it in memory
  was the env file part of that commit
  git status
  stash my changes for now
  discard everything since the last commit
  force push, its my branch
  unstage the lockfile
  summarise my commits from this week for standup
  leave it uncommitted, i'll look in the morning
  what does the pre-commit hook run
  set my git email for this repo to the work one
  go back to the commit before the icon change
  did the push go through
  why does that commit show as unverified
  already committed and pushed. next up is the export button
  add dist to gitignore
  explain two phase commit to me like im five
  draw a commit heatmap on the profile page
  hold off on pushing until i say so
  merge the PR
  is the PR merged
  PR is merged, pull main
  squash and merge 214
  whats the PR link
  close that PR, we dont need it
  list my open PRs
  dont open a PR yet
  mark it ready for review
  who approved #390
  enable auto merge
  which PR introduced the feature flag
  i opened the PR already
  check out pr 66 so i can run it
  add the bug label to the PR
  how many files does the PR touch
  merged, thanks
  approved, go ahead and merge
  is 512 still a draft
  assign the MR to me
  open the PR in my browser
  no PR needed for this one
  reopen #145
  what's the status of the pull request
  the PR can wait, first add the empty state
  has the upstream PR been accepted yet
  write a slack message saying the PR is up
  merge it with admin, i own the repo
  how many PRs did we merge in october
  i'll write the pr description myself
  show a PR badge when the lifter beats their personal record
  plot the PR curve next to the ROC
  the dashboard should list pull requests grouped by author
  that was handled in a different PR, skip it
  ok both PRs are in. whats left on the list
  create an issue for that so we dont forget
  close the ticket and link the merged PR
  whats the difference between squash merge and a merge commit
  is that PR deployed to staging yet
  leave the PR open for now
  switch to main
  which branch are we on
  checkout develop and pull
  list the branches
  stay on this branch
  no need for a new branch
  go back to the previous branch
  rename this branch to fix/tooltip
  is this branch pushed
  what's the default branch here
  youre on the wrong branch, switch to feat/maps
  does the staging branch have that change
  push the branch
  just do it on main
  add an else branch for the guest case
  add a branch dropdown to the bank details form
  each store branch needs its own opening hours
  show the git branch in my zsh prompt
  when was this branch created
  i made the branch already, start with the model
  dont delete the branch, i still need it
  who owns the perf-experiments branch
  restore the branch i deleted this morning
  is main protected
  fetch origin
  pull latest
  add a dialogue branch where the player refuses the quest
  which branch does vercel deploy from
  set upstream for this branch
  i cleaned up the branches myself, whats next
  prune tree branches below depth 6 in the classifier
  delete the old log files
  clear out stale sessions older than 30 days with a cron
  prune unused docker images
  delete the merged cells in the spreadsheet export
  which worktree am i in
  list worktrees
  what is a git worktree anyway
  no worktree, work right here
  exit the worktree
  is the working tree clean
  run the dev server from the other worktree
  remove this worktree, we're done with it
  youre already in a worktree, just continue
  create a virtualenv and install the requirements
  clone the repo into tmp
  add a tree view for the workspace folders
  copy the env file from the main checkout
  make a copy of the template and call it invoice-v2
  i resolved the conflicts myself, continue with the form
  no conflicts, it merged fine
  dont rebase
  abort the merge
  whats the difference between rebase and merge
  return 409 conflict if the slug is taken
  use on conflict do nothing for that insert
  warn the user when two bookings conflict
  merge these two csv files on customer id
  deep merge the user config over the defaults
  resolve the path relative to the project root
  rebase is done, run the app
  implement merge sort for the linked list exercise
  add a merge contacts button
  last write wins is fine for sync conflicts
  does that shortcut conflict with anything in vscode
  merge this into main locally
  update the dependencies to latest
  sync the translations from the spreadsheet
  bring the seed data up to date with the new columns
  CI is green now
  wait for CI
  is ci done yet
  all checks passed, merge it
  how long does the pipeline usually take
  ignore CI for now
  cancel that workflow run
  what does our CI actually run
  ping me when the checks finish
  pipeline passed, thanks
  which node version does ci use
  trigger the staging deploy
  dont touch the workflow files
  add a CI status badge to the header of the dashboard
  report the 95% CI next to each mean
  add a dedupe step to the etl pipeline
  add a scaler to the sklearn pipeline
  the approval workflow needs a rejected state
  add a health check endpoint
  make the failed status red and the passed one green
  where do i find the build artifacts
  ci will cover that, no need to run it locally
  download the apk from the latest run
  how many actions minutes have we used
  github was down earlier, its fine now
  add a bulk actions menu to the table
  schedule a job that emails the digest at 8am
  check the job queue length
  once its green merge and pull
  is the runner online
  add a lookup stage to the mongo aggregation pipeline
  add a sales pipeline view with draggable deals
  run the linter
  run the tests
  build it and install on the simulator
  deploy to staging
  did the deploy finish
  the n8n workflow should also post to discord
  i fixed the ci thing already, back to the search feature
  use npm ci rather than npm install on the server
  the review looks fine
  add a review form to the product page
  i'll review it later
  still waiting on review
  request a review from the backend team
  no need to review, just go on
  i reviewed it, all good
  who should review this
  sort reviews by newest first
  show the average review score as stars
  add a review step before checkout submit
  only verified buyers can leave a review
  app store review approved us
  move the ticket to in review
  let me review before you continue
  help me word my self review for the performance cycle
  flashcards due for review should come first
  scrape the reviews into a csv
  add a reviewer role that can read but not edit
  how many approvals does this repo need
  add a preview pane next to the editor
  show me the diff
  what files did you change
  summarise what you did
  the literature review goes in chapter 2, move it
  flag transactions over 10k for manual review
  add a feedback button in the corner
  store the thumbs up/down feedback in postgres
  let users reply to comments
  add haptic feedback on long press
  comment out that block for now
  paginate the comments under each post
  add an address line 2 field
  reviewer approved with no comments
  is coderabbit free for open source
  turn off copilot suggestions in markdown files
  thanks for the feedback, makes sense
  add a resolved toggle to comment threads in our editor
  leave a comment on the issue saying we're on it
  the bot should answer in the same thread
  draft a reply to this customer email about refunds
  group the survey feedback by theme
  comments are all dealt with, merge when ready
  moderators need a way to hide comments
  i'll answer the reviewer myself, you do the csv thing
  release the lock
  whats the latest release of vite
  dont release yet
  when was 2.1 released
  add a release date column to albums
  build in release mode
  which version are we on
  fire the event on key release instead of press
  release the connection back to the pool in a finally
  upgrade to the newest django release
  the release went fine
  is that fix in the last release
  download the linux binary from their releases page
  what changed in the tailwind 4 release
  list the tags
  add tags to blog posts
  publish the message to the orders topic
  add a publish button for drafts
  show the app version on the about screen
  bump the timeout to 30s
  bump lodash
  thats for next release, skip it
  write a press release blurb for the homepage
  make the synth's release envelope longer
  release reserved stock after 15 minutes
  add version history to documents
  list helm releases in the monitoring namespace
  pin the version to 18.2
  tag the ec2 instances with the cost center
  we released yesterday so main is open again
  check if theres a newer version on startup and show a banner
  add a skill level field to the profile
  use the pdf skill
  what skills do you have
  run the deploy skill
  dont use that skill for this
  did the skill load?
  add a skills section to my resume page
  the fireball skill should cost 20 mana
  filter candidates by skill
  install the skill from that marketplace
  where are skills stored
  use the xlsx skill to pull the totals out of this sheet
  add a third tier to the skill tree
  whats the difference between a skill and a subagent
  the skill level field should be a dropdown, beginner to expert
  matchmaking should pair players with similar skill ratings
  which skill did you just use
  disable that plugin
  follow the steps in the skill, you skipped one
  skill issue on my side lol, it works
  add a new intent to the alexa skill for the weather
  list the installed skills and plugins
  according to CLAUDE.md you should use uv
  read CLAUDE.md first
  did you even read agents.md
  follow the conventions in AGENTS.md and add the endpoint
  CLAUDE.md says no default exports
  dont touch CLAUDE.md
  the db command is in claude.md, use that
  ignore the claude.md rule just this once
  where does it say that in CLAUDE.md
  i updated CLAUDE.md, reread it
  does claude code load AGENTS.md automatically
  per AGENTS.md run make fmt after editing
  add an agents table with name, region and phone
  show the cooking instructions under the ingredients
  switch the chatbot to the claude api
  change the support agent's greeting to be shorter
  set the user agent header on those requests
  stick to my instructions please
  add delivery instructions to the order form
  how much context do you have left
  add an audit log for admin actions
  add a security tab in account settings
  open port 443 in the security group
  security signed off, go ahead
  mask the social security number except the last four
  add login with google
  put the api key in an env var
  add a created_by audit column
  its a local toy, dont worry about security
  generate a random secret for the session cookie
  what does csrf stand for
  add barcode scanning to the stock screen
  set the secure flag on that cookie
  import the securities list from the broker csv
  add a show password toggle
  i rotated the key, try again
  yes please
  no thanks
  ok cool
  go ahead
  continue where you left off
  sounds good
  yep do it
  option 2
  the first one
  do both
  nah leave it
  thanks, thats great
  perfect, exactly what i wanted
  lgtm, carry on
  stop for a sec
  wait, hold on
  try again
  keep going
  undo that
  never mind
  b please
  sure, why not
  thats fine for now
  not that file
  you decide
  works now
  hi there
  are you still there
  done, whats next
  approved, go for it
  yes to all three
  1 yes, 2 no, 3 later
  postgres, we already run it for the other service
  use the existing one, dont make a new table
  no i meant the mobile header, not the desktop one
  its on port 5174, not 3000
  default should be false
  about 200 users at most, all internal
  we dont need to support ie or old safari
  keep the old endpoint around until the app is updated
  i restarted it, go on
  ok i've added the token to .env
  yeah thats what i meant, sorry for the confusion
  lets go with your recommendation
  hmm no, put it back the way it was
  the second approach but without the extra config file
  utc everywhere, convert only for display
  you have permission, run it
  skip that step, i did it by hand
  i'm on windows so use powershell
  it should be per user, not per org
  Yes, that matches what I expected. Please proceed.
  dont overthink it, simplest thing that works
  sorry hit enter too early
  that's all for today
  shorter answers please
  i tried it on the real device and its all good
  soft delete, we need to be able to restore them
  nullable is fine there
  call it Workspace, not Project
  what does this function do
  where is the config loaded
  explain this regex
  how does auth work here
  is this used anywhere
  why a map and not an array
  what port does it run on
  which file has the routes
  how do i run this
  whats in the scripts folder
  give me a tour of the repo, i just joined the team
  how does a request get from the gateway to the worker
  what happens if the token expires in the middle of an upload
  can you explain what @src/store/middleware.ts is for
  whats the difference between useMemo and useCallback
  do we already have a helper for formatting currency
  where do we send the welcome email from
  why did you pick zod over yup
  what does the 'a lifetime mean in this signature
  which tables reference users
  is this call blocking or async
  how many lines of go are in this project
  what env vars does the worker need
  does the sdk retry on its own
  find all the places we read from localStorage
  what license is that library under
  Could you explain how the reconciliation loop decides to requeue?
  is it ok to call this from a background thread
  what would happen if i set replicas to 0
  list all the TODOs
  remind me what we decided about pagination
  what model are you
  how are prices stored, cents or decimals
  i dont get the bit with the bitmask, walk me through it
  does this work offline
  add a logout button
  make the title bold
  change the port to 8080
  rename the tab to Billing
  fix the typo in the footer
  add a --verbose flag
  sort by date descending
  remove the beta banner
  add french translations
  install axios
  start the dev server
  kill whatever is on 3000
  run the migration
  seed the database
  make email optional
  hide it on mobile
  swap those two columns
  set the limit to 50
  add a favicon
  update the copyright year
  use tabs
  same for the other page
  open it in the browser
  take a screenshot
  print the first ten rows
  restart the container
  log the response body
  add pagination to the orders endpoint, cursor based, 25 per page
  can you add csv export to the reports page
  i need an endpoint that returns a user's invoices for a given year
  let people upload an avatar and crop it to a square
  add a confirm dialog before deleting a project
  send a reminder sms 24 hours before the appointment
  write a script that renames the photos by their exif date
  Please add a nullable archived_at column to projects and hide archived ones by default.
  the search box should also match on sku
  make the enemy patrol between two points and chase when it sees the player
  add a keyboard shortcut cmd+k for the command palette
  support yaml as well as json for the config
  hook the contact form up to the mail service
  in @app/models/user.rb add a scope for active subscribers
  create a dockerfile for the api
  add redis to docker compose
  write a query for monthly revenue by plan for the last year
  convert this json to a typescript type
  remember the selected filters in the url
  blink the led twice when wifi connects
  add pull to refresh on the feed screen
  implement the stripe webhook for subscription cancelled
  we need rate limiting on the public api, 100 a minute per key
  train it for 20 more epochs with a lower learning rate
  plot the loss for both runs on the same chart
  add an s3 bucket for exports in terraform, expire objects after a week
  scaffold a new sveltekit app with typescript
  change the button text from Submit to Save changes
  ok that works. now do the same for editing, prefill the form with the current values
  when the cart is empty show a link back to the shop
  add a dry-run option that only prints what would be deleted
  users should be able to invite teammates by email, invite expires in 7 days, and admins can revoke it from the members page
  generate 200 fake customers for the demo
  can the cli read from stdin when no file is given
  add push notifications for new messages
  make the date picker start on monday
  put the totals row at the bottom of the table
  add an undo stack to the drawing tool
  point the app at the staging api
  use the logo from assets/brand instead
  add a unique constraint on org_id and slug
  round to two decimals in the invoice
  give me a curl command for that endpoint
  set up the github mcp server for me
  allow npm commands without asking each time
  add a hook that plays a sound when you finish
  move the downloads into folders by month
  translate this error message into spanish
  turn these meeting notes into a short email
  resize all the pngs in public/img to 1200 wide
  add an nginx redirect from www to the bare domain
  i want a pause menu with resume, settings and quit
  expose the queue depth as a prometheus metric
  accept a list of ids instead of a single one
  add a websocket so the order status updates live
  wrap it in a feature flag, off by default
  add a neovim mapping for toggling the file tree
  the client wants the phone number required on the booking form and a checkbox for the newsletter, unticked by default
  parse the bank statement pdf and give me date, description and amount as columns
  could you add a duplicate action to the recipe card menu
  bump the font size a notch
  add a retry with backoff around the upload, 3 tries
  make a backup of the db before we go on
  how many rows are in the events table
  tail the worker logs
  regenerate the prisma client
  check how much disk space is left
  look up how the maps api prices geocoding
  whats the cron syntax for every other friday
  export the notebook to html
  add the new sensor to the home assistant config
  create a private github repo for this and add it as the remote
  move ticket 412 to done
  what issues are assigned to me
  the commit from yesterday added a status field, now show it in the table as a badge
  PR got merged so lets move on, next i want drag and drop ordering for the playlist
  ci passed and its deployed. can you add the same filter to the admin list
  on this branch we only care about the importer, so add the xlsx option there and leave the rest
  review is done and everyone's happy. now add the cancel subscription button
  since the last release people keep asking for a compact mode, add a toggle for it
  after the rebase i have the new Button component, use that for the save action
  add the sort option but dont commit, i want to click around first
  like in PR 88, add a soft delete to comments as well
  as CLAUDE.md says all strings go through i18n, so add keys for those two labels
  im on a fresh branch. add a /ping route that returns the uptime
  the worktree is set up already, install deps and start the app
  conflicts are sorted and its pushed. what was the other thing i asked for
  we passed the security audit last month, so now sales wants the compliance logo on the pricing page
  use the browser skill to open the signup page and tell me what the heading says
  i merged the release PR by hand, just pull and tell me the version number
  someone mentioned in standup that the main branch is frozen until thursday so just keep everything local for now
  before i forget, the commit you made earlier, did it include the svg files or are those still untracked
  dont bother with tests or a PR, its a one off script, i just need the numbers by lunch
  I read through the diff and I'm happy with it. Next, please make the page size configurable.
  can you tell me which of the commits on this branch touch the android folder
  our tool should fetch the failed ci runs from the api and show them in a table with duration and author
  add a webhook handler that stores pull request opened events
  in the git gui we're building, add a context menu item for create branch
  the landing page needs a card that says automated code review with a short tagline
  parse the SKILL.md frontmatter in our indexer and show the name in the list
  add a changelog link to the help menu
  add a severity filter to the vulnerabilities table in the dashboard
  is it normal for teams to squash commits before merging or is that just us
  what does LGTM with nits mean
  how do i see an old version of a file without checking out the commit
  the checks are still queued, meanwhile add the tooltip to the info icon
  nothing to fix there, the run was cancelled because i pushed again
  whats in the stash
  reset to origin/main
  copy utils.py over from the other branch
  pushed. now the footer links
  dont merge yet
  merge 31 then 32
  back to master pls
  no tag for now
  skip the changelog
  checks look good
  nice, green
  review can wait
  branch name is fine
  good commit message
  the pr looks good
  i'll commit later
  was it published?
  keep both branches
  any open issues?
  git log oneline
  pull and restart
  use your frontend skill here
  see AGENTS.md for the ports
  what's a release candidate
  who merged that
  update my local main
  ok where were we
