debug: |
  the save button does nothing now
  why does the cart empty itself when i refresh
  login is broken again
  ok so i tried it and the modal opens but closes immediately, like a flash
  still getting a blank page on /settings
  tests are failing after your last change, can you look
  app crashes on launch
  users are saying they get the welcome email twice. i cant reproduce it locally but its definitely happening in prod
  why is total NaN
  the dates in the export are all one day off
  hmm that didnt work, same error
  something's wrong with the pagination, page 2 shows the same rows as page 1
  can you figure out why the worker stops picking up jobs after about an hour
  i click upload, spinner goes forever, nothing in the network tab
  debug this
  test_refund_partial fails only when i run the whole suite, passes alone. why
  the player falls through the floor when you jump near a wall
  websocket keeps disconnecting every 30 seconds or so, no idea why
  getting a 500 on POST /api/orders
  it worked yesterday and now the map doesnt load at all. i didnt touch anything in that area
  search returns nothing even for products i know exist
  why am i logged out every time i open a new tab
  dropdown is rendering behind the table header on safari only, chrome is fine
  pls investigate #482, customer says the invoice pdf is empty
  the cron didnt fire last night, find out what happened
  nope still broken
  loss goes to nan around step 400, whats going on
  after the migration half the users have no avatar anymore
  the bot replies to its own messages and gets stuck in a loop
  @src/hooks/useCart.ts is causing an infinite rerender somehow, can you track it down
  find the root cause, dont just patch the symptom. the balance shouldnt ever be negative
  3 specs red in spec/models, figure out why
  when i rotate the phone the form loses everything i typed
  container exits right after starting with no logs
  why does this return undefined the first time and the right value the second time
  the toggle says on but notifications never arrive
  ok deployed. now the images are all 404ing
  it just hangs
  theres a bug where deleting one todo deletes the one below it instead
  stripe webhook shows as delivered but the subscription never gets marked active in our db
  i'm seeing duplicate rows in the report and i can't work out where they come from
  the esp32 reboots whenever wifi reconnects
  fix the failing tests
  why is the sidebar flickering
  oauth redirect sends me back to the login page over and over
  good, the list loads now. but clicking an item opens the wrong one
  csv import silently drops about 200 of the 5000 rows
  my script prints nothing and exits 0, it should be listing the files
  the e2e checkout test is flaky on my machine, fails maybe 1 in 5. can you get to the bottom of it
  audio cuts out after the first track
  something you did broke the navbar
  password reset link says expired even if i click it straight away
  why are the chart and the table showing different numbers for march
  segfault when the input file is empty
  cant type in the search box, it loses focus after each letter
  the pod keeps restarting, can you see why
  works in dev but in production the styles are totally missing
  dark mode resets on reload even though we store it
  we have a race somewhere, two people booked the same slot this morning
  i get a cors error from the frontend but curl works fine
  extension popup is just white
  the countdown jumps from 10 to 7 and then back up to 9
  can u check why emails arent sending
  bug: archived projects still show up in the picker. steps: archive a project, go to new task, open the picker
  that fixed the first one but now test_parse_headers is failing
  why would the same query give different results in psql and through the orm
  the app freezes completely when i drag a card to an empty column
  accents come out as question marks in the downloaded file
  help, prod is down, everything is 502
  scroll position jumps to the top randomly while im reading
  sync says success but nothing shows up on the second device
  the discount gets applied twice if you go back from the payment step
  nothing happens when i press enter
  im logged in as admin and still get forbidden on the users page
  enemy ai just spins in circles since we added the navmesh
  the regex matches in the online tester but not in my code, what am i missing
  look at the logs and tell me why it died
  hot reload stopped working, i have to restart the server for every change
  tooltips show up in the top left corner of the screen instead of next to the icon
  whys the count wrong
  consumer is reprocessing the same kafka messages after each restart
  the snapshot tests started failing and i dont understand the diff
  camera preview is black on android, ios is ok
  so i made an account, confirmed the email, and then it tells me user not found. weird
  the filter doesnt work
  deadlock in the scheduler under load, goroutines all stuck. dig into it
  why does the model predict the same class for every input
  our lambda sometimes returns another customer's cached response, need to understand how
  the video plays but theres no sound after export
  i set DATABASE_URL but it keeps connecting to localhost anyway
  you said it was fixed but i still see the old name in the header after saving
  undo crashes the editor
  back button takes me to a blank screen
  the scraper has returned empty lists since tuesday
  any idea why the cookie isnt being set?
  pytest hangs at 87% and never finishes
  notifications badge shows 3 but the inbox is empty
  sorting by price puts 100 before 20, something is off
  can you reproduce the bug in issue 1193 and fix it
  the second time you open the dialog it still has the data from the first time
  keyboard covers the input on iphone and you cant scroll, it used to be fine
  migration fails halfway on staging but ran ok on my laptop
  getting logged in as the wrong user??
  sensor reads 0 for every third sample, wiring is fine i checked with a scope
  why is my useEffect firing nonstop
  the cli ignores --output and writes to cwd no matter what, not sure where it gets lost
  recurring events shift by an hour after the clocks changed
  hm the page loads then goes white after a sec
  sentry is full of null errors from the profile screen since friday's deploy, take a look
  bisect this, it was fine in 2.3 and its broken in 2.4
  the join is giving me way more rows than there are orders
  nginx serves the default page instead of my app and i cant tell why
  links in the email go nowhere
  i added some prints and the callback is never even called. whats going on
  markdown preview eats everything after the first code block
  it throws when i submit
  rate limiter blocks people on their very first request
  the shader looks right in the editor but everything is pink on device
  trace through why @services/billing/proration.py gives 0 for mid month upgrades
  jest says 14 failed, they were all green before lunch
  file watcher fires twice per save
  my changes arent persisting, i edit the row, it says saved, refresh and its back
  the terraform apply keeps wanting to recreate the database every run and i dont know what's triggering it
  deep links open the app but land on home instead of the post
  why does it say port in use when nothing is running
  qa found that if you double click pay you get an error page and the order is stuck in pending
  half the icons are showing as squares
  the streamed response gets cut off mid sentence
  this is the third time, the footer is STILL overlapping the content. actually find out why this time
  token refresh isnt working, everyone gets kicked after 15 min
  electron app opens two windows on startup
  somethings off with the rounding, totals are a cent out on some invoices
  the game desyncs between host and client after a few minutes
  upload works for png but jpgs fail
  can you work out why the healthcheck is failing, the service responds fine when i exec in
  translations show the raw keys on first load
  my macro stops at row 256 for no reason
  we're getting intermittent connection resets to redis, maybe twice an hour. no pattern that i can see
  weird, the button is disabled even though all fields are filled in
  the dag is marked success but the table is empty
  why cant i log in
  it crashed again
  autocomplete shows results for the previous thing i typed
  ok the endpoint responds now but the body is {} every time
  parser chokes on this one file and i cant see whats different about it, its fixtures/bad_feed.xml
  after updating the plugin the whole wordpress admin is a white screen
  printing cuts off the last column, no idea where that comes from
  the tests in auth_test.go fail with a timeout. investigate before changing anything
  i think theres an off by one somewhere, last item never gets processed
  bluetooth pairs and then drops instantly
  preview and published page look different, the published one is missing the hero completely
  why are there two of every message
  the service runs fine by hand but dies under systemd
  got a report that people in australia see tomorrows date on their streak
  drag and drop broke
  feature flag is off but customers can see the new dashboard. how
  my recursion never terminates on the sample input, can you spot the bug
  signature verification fails for about 1% of webhooks
  the progress bar gets to 99 and sits there
  clicking the logo logs me out lol
  the output image is upside down and the colours are swapped
  i ran the seed like you said and now the app wont start
  diagnose why the replica keeps falling out of sync
  form validation says email is invalid for perfectly normal addresses
  lsp crashes whenever i open a file with emoji in it
  not working. the table is still empty
  how come the mock isnt being used in this test, its hitting the real api and failing
  score doesnt update until you die
  were losing events somewhere between the collector and clickhouse, counts differ by about 4%
  the date picker wont open inside the drawer but works everywhere else
  env vars are undefined in the browser, they're in .env.local i checked twice
  i get an error when i try to delete a team that has invites
  what is causing the horizontal scrollbar on mobile? cant find the element
  retry logic seems to never retry
  playwright cant find the submit button anymore, test fails at line 42, but its clearly there when i look
  backup script produced a 0 byte file three nights running
  opening a saved project gives me an empty canvas
  the api returns 200 but the ui shows the error toast
  why does this only break on windows
  subtitles drift further out of sync the longer the video goes
  contract call reverts with no reason on testnet, passes on the local node
  thanks. next bug: the unread marker comes back after you switch channels
  getting random 401s
  inventory went to -3 for one sku, figure out how that's even possible
  the widget never refreshes on the home screen
  validation accuracy is 100% from the first epoch, that cant be right. somethings leaking, find it
  my neovim config throws an error on startup since i split it into modules
  it says connected but no data comes through
  the accordion opens all the sections when i click one
  two tests broke in the rename, no clue why, they dont even touch that module
  ssl handshake fails only from inside the docker network
  cursor jumps to the end when i edit in the middle of the text
  customer 8841 was charged but has no order. can you trace what happened
  the pdf has a blank page between every page
  theres a bug in checkout
  the robot arm overshoots then oscillates, started after the controller change
  why is the cache returning stale data after i invalidate it
  invite link works once then 404s for everybody else
  screen stays on the splash forever on a fresh install
  ugh now the sidebar is gone entirely
  graphql resolver gives null for author on some posts but the rows have an author_id
  the simulation gives different results each run even with the seed fixed
  troubleshoot the vpn script, it connects but dns stops resolving
  see screenshot, thats not supposed to happen. the cards are all stacked on top of each other after i filter
  timer keeps running after i hit pause
  could you look into why the nightly import creates new contacts rather than matching the existing ones? it only seems to affect those with a plus in their address
  process gets killed partway through with no message
  my formula column shows the right value until i sort, then its garbage
  refresh on any nested route gives not found
  ctrl+c doesnt stop it and the terminal is messed up afterwards, whats wrong
  likes go up by two
  the unit tests pass but the actual thing is still broken when i use it
  mcp server shows as failed to connect, it starts ok when i run it myself
  TypeError: Cannot read properties of undefined (reading 'map')\n    at ProductList (ProductList.tsx:24:18)
  Traceback (most recent call last):\n  File "etl/load.py", line 88, in <module>\n    row["customer_id"]\nKeyError: 'customer_id'
  panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV: segmentation violation]\nmain.(*Server).handleLogin(0x0)
  thread 'main' panicked at src/lexer.rs:112:31:\nindex out of bounds: the len is 4 but the index is 4
  getting this now: java.lang.NullPointerException: Cannot invoke "String.length()" because "name" is null\n at com.shop.UserService.normalize(UserService.java:57)
  NoMethodError (undefined method `email' for nil:NilClass)\napp/mailers/order_mailer.rb:9
  Error: connect ECONNREFUSED 127.0.0.1:5432 what does this mean, postgres is running
  System.InvalidOperationException: A second operation was started on this context instance before a previous operation completed.
  Fatal error: Uncaught Error: Call to a member function getId() on null in src/Controller/CartController.php:41
  console says Hydration failed because the initial UI does not match what was rendered on the server
  RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 768x10)
  ERROR: duplicate key value violates unique constraint "users_pkey"\nDETAIL: Key (id)=(17) already exists.\nhappens on signup
  Thread 1: Fatal error: Unexpectedly found nil while unwrapping an Optional value\nwhen i tap the second tab
  FAIL src/utils/price.test.ts\n  ● formats cents\n    Expected: "$12.50"\n    Received: "$12.5"
  Uncaught (in promise) SyntaxError: Unexpected token '<', "<!DOCTYPE "... is not valid JSON
  django.db.utils.OperationalError: no such column: blog_post.slug   ??
  Warning  BackOff  kubelet  Back-off restarting failed container api\nState: Waiting Reason: CrashLoopBackOff
  ** (FunctionClauseError) no function clause matching in Accounts.get_user/1
  NullReferenceException: Object reference not set to an instance of an object\nPlayerController.Update () (at Assets/Scripts/PlayerController.cs:38)
  flutter red screen: setState() called after dispose(): _ChatPageState
  ==4121==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000110\n #0 in list_pop list.c:64
  ran it and got ValueError: could not convert string to float: 'N/A'
  Error: Too many re-renders. React limits the number of renders to prevent an infinite loop.
  FAILED tests/test_api.py::test_create_user - assert 422 == 201\n1 failed, 63 passed
  botocore.exceptions.ClientError: An error occurred (AccessDenied) when calling the PutObject operation. it worked last week
  fatal error: concurrent map writes\ngoroutine 71 [running]:\nhub.(*Room).join
  FATAL EXCEPTION: main\njava.lang.IllegalStateException: Fragment HomeFragment not attached to a context.
  ./deploy.sh: line 23: [: too many arguments
  PrismaClientKnownRequestError: Foreign key constraint failed on the field: `teamId`\nwhen i accept an invite
  upstream prematurely closed connection while reading response header from upstream - seeing loads of these in the nginx log
  Error in if (x > threshold) { : missing value where TRUE/FALSE needed
  new one\n\nsqlalchemy.orm.exc.DetachedInstanceError: Instance <Order> is not bound to a Session
  [Vue warn]: Maximum recursive updates exceeded in component <FilterPanel>
  --- FAIL: TestReconcile (0.02s)\n    reconcile_test.go:77: got 3 events, want 2
  Guru Meditation Error: Core 1 panic'ed (LoadProhibited). Exception was unhandled.
  Error [ERR_HTTP_HEADERS_SENT]: Cannot set headers after they are sent to the client\npls fix
  new row violates row-level security policy for table "profiles" even tho im signed in
  attempt to index a nil value (field 'inventory')\nstack traceback:\n scripts/shop.lua:52: in function 'buy'
  UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte
  Invalid get index 'position' (on base: 'previously freed'). happens when two bullets hit at once
  org.hibernate.LazyInitializationException: could not initialize proxy - no Session\non GET /customers/5
  TimeoutError: locator.click: Timeout 30000ms exceeded.\nwaiting for getByRole('button', { name: 'Continue' })
  exec /app/entrypoint.sh: no such file or directory\nbut the file is right there in the image
  RecursionError: maximum recursion depth exceeded while calling a Python object, when serializing a category
  SQLSTATE[40001]: Serialization failure: 1213 Deadlock found when trying to get lock\nfew times a day in the queue worker
  Access to fetch has been blocked by CORS policy: No 'Access-Control-Allow-Origin' header is present. i thought we fixed this
  terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\nAborted (core dumped)
  JsonWebTokenError: invalid signature\n    at verify (middleware/auth.js:19)
  Run-time error '1004': Application-defined or object-defined error when i click the report button
  RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu
  ERROR NullInjectorError: No provider for HttpClient! on opening the orders page
  Failures:\n 1) Subscription#renew extends the period\n expected: 2025-03-01\n got: 2025-02-28
  fatal: [web1]: FAILED! => {"msg": "'dict object' has no attribute 'ipv4'"} only on that one host
  org.apache.spark.SparkException: Task not serializable. whats causing it
  Invariant Violation: Text strings must be rendered within a <Text> component\napp dies on the profile screen
  Prelude.head: empty list\nthats all it prints
  RuntimeError: Event loop is closed, shows up at the end of every run
  same thing:\n\nGET /api/me 401 (Unauthorized)\nAxiosError: Request failed with status code 401
  Get-Content : Cannot bind argument to parameter 'Path' because it is null.\nAt backup.ps1:14 char:22
  ssl.SSLCertVerificationError: certificate verify failed: unable to get local issuer certificate\nonly from the celery worker
  ok so this is a weird one. if i log in, go to the reports page, leave the tab open over lunch and then come back and hit export, i get the report for a totally different date range than the one on screen. if i refresh first its fine. no errors in the console that i can see
  thanks, the migration went through. but now when i open an old order the line items are there and the total says 0.00, new orders are fine. i looked in the db and the amounts seem right so i guess its something on the way out? can you have a look
  im not a programmer so bear with me. the booking form on my site used to send me an email and since last week it doesnt, people see the thank you message and think theyve booked but i get nothing, not in spam either
  we have three instances behind the load balancer and every so often one of them starts returning 503 for everything until we restart it. memory looks normal, db looks normal, nothing obvious in the logs. its happened four times this week and i need to know why
  i followed your steps, deleted the app, reinstalled, signed in again, and the photos still dont show up in the album. the count at the top says 24 so it knows theyre there but the grid is just grey boxes
  so the tests in @tests/sync were passing before i pulled, now six of them fail and the messages dont make sense to me, something about expected 2 calls received 0. i dont think anyone touched sync. can you work out what changed and get them passing properly
  multiplayer is acting up, when the second player joins the first one gets teleported back to spawn and sometimes their inventory is swapped. doesnt happen when i run both on my own pc, only with my friend over the internet
fix-build: |
  build is broken
  fix the type errors
  npm run build fails, can you sort it out
  it doesnt compile anymore
  tsc is giving me 37 errors after the upgrade, work through them
  cargo build is complaining about lifetimes in the parser, pls fix
  error TS2322: Type 'string | undefined' is not assignable to type 'string'.\nsrc/config.ts:14:3
  gradle sync fails since i bumped the kotlin version
  xcode wont build, something about a missing module
  get mypy passing
  error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable
  undefined reference to `pthread_create'\ncollect2: error: ld returned 1 exit status
  dev server is fine but next build dies at the type checking step
  make fails on my mac, it compiled ok on linux
  go build says import cycle not allowed, untangle it so it compiles
  docker build breaks at the pip install layer
  Module not found: Error: Can't resolve './components/Header' when i run webpack
  ok now make it compile
  typecheck is red in packages/api, fix without using any
  cmake cant find openssl and the configure step aborts
  mvn package: cannot find symbol, class OrderDto. it's right there
  i bumped typescript and a couple of the @types packages this morning and now pnpm build spits out about sixty errors, mostly in files i havent touched. i dont want to downgrade and i dont want ts-ignore everywhere, can you get it compiling again
  fresh clone on the new laptop, installed the toolchain like the readme says, and make gets about halfway then stops with a pile of template errors from some header in third_party. need this building today
  error CS0246: The type or namespace name 'JsonProperty' could not be found
  pyright has a bunch of complaints about @app/models.py, clear them
  linker errors again
  flutter build ios fails at the pods step
  can you fix the compile errors you just introduced
  ./handler.go:45:2: declared and not used: ctx\n./handler.go:61:9: too many return values
  the borrow checker hates this, help me get it through
  pnpm build blows up in the shared package with something about declaration files
  Execution failed for task ':app:compileDebugKotlin'. Unresolved reference: binding
  node-gyp fails building the native addon on node 22
  unity says all compiler errors have to be fixed before entering playmode
  run the build and fix whatever errors come up until its clean
  latex wont compile, undefined control sequence somewhere in chapter 3
  ts cant find the types for express after i moved to workspaces
  swift 6 mode gives a wall of sendable errors, get it building
  fatal error: 'boost/asio.hpp' file not found
  production bundle wont build, esbuild chokes on top level await
  Property 'user' does not exist on type 'Request'. tsc wont let me past this
  bazel build //server/... is failing with a visibility error
  sbt compile fails with a missing implicit, no idea what it wants
  still 4 type errors left
  the wasm target doesnt build, native does
  ng build errors out after the angular 18 update
  firmware no longer links, region FLASH overflowed by 2k
  hugo build fails on a template error after the theme update
  dotnet build is failing with version conflicts between the two projects
  svelte-check reports 12 errors, fix em
  cant build the wheel, setuptools errors about multiple top level packages
  error: incompatible types in assignment (expression has type "Optional[int]", variable has type "int")  [assignment]
  regenerated the prisma client and now nothing typechecks
  why wont this compile
  sass compilation fails with undefined mixin since the folder move
  gcc 14 turns these warnings into errors and the build stops. make it build again
  mix compile fails, says the struct is undefined
  android release build fails in r8 with missing classes, debug builds fine
  ghc: Couldn't match expected type 'Text' with actual type '[Char]'
  build failed, fix it
plan: |
  make a plan for this
  ok lets plan the migration to postgres before touching anything
  write an implementation plan for team invites
  break this down into tasks
  dont code yet. give me a step by step plan for adding offline support
  i like option 2. turn it into a concrete plan with phases
  can you plan out how we'd add multi tenancy, which files change and in what order
  read issue #214 and come up with a plan
  plan first pls
  draft a plan in docs/plans/ for the notifications rework
  we need to move off moment.js. map out the steps
  split @specs/checkout.md into small tickets i can do one per PR
  before you start, outline what you're going to do and wait for my ok
  create a phased rollout plan for the new auth service
  i want to add stripe subscriptions. look at the codebase and write up how you'd implement it, step by step
  lets write the plan
  turn this prd into an ordered task list with dependencies
  plan the upgrade from rails 6 to 7.1
  give me a roadmap for getting the mvp done, milestones and tasks under each
  ok design is settled, now write the implementation plan so another session can pick it up cold
  how would you sequence the work for splitting the monolith? write it as a checklist
  ok i talked to the team and we're going with separate schemas per tenant. its going to touch the connection handling, the migrations, the background jobs and probably the admin too. before you change anything write out a proper plan with phases, and each phase has to be deployable on its own
  think hard and produce a detailed plan for replacing the job queue, include rollback
  put together a todo.md with everything needed to ship the ios version
  plan out the save system
  so the goal is that people can start a draft on their phone and finish on desktop. have a look at how drafts are stored now and then give me an ordered list of tasks to get there, small enough that i can check each one, no code yet please
  can u write a plan for porting the cli from python to go
  research how uploads work today and then propose an implementation plan for resumable uploads. no edits
  we've got about three weeks to replace the old reporting module and i keep losing track of what depends on what. read through @src/reports and the ticket and break the whole thing down into steps with the risky ones flagged
  this is too big for one go, chop it into phases
  i need a technical plan for the audit log feature: schema, endpoints, ui, tests
  make a PLAN.md
  work out the order we should do these six changes in and write it down as steps with a check after each
  plan how to add sso
  revise the plan, phase 2 is too big and it's missing the data backfill
  lets do a proper plan for the refactor before we dive in
  write up a zero downtime plan for renaming the accounts table
  from the notes above create an action plan with file paths for each step
  go into plan mode and figure out how to implement comments on posts
  task breakdown for the search feature please
  i've got two days to add csv import. plan the work so the risky bit comes first
  prepare an implementation strategy for moving state from redux to zustand, slice by slice
  sketch the steps for adding a second payment provider, dont implement
  what are the steps to add dark mode across the app? write them up as a plan i can approve
  plan it so three agents can work in parallel without touching the same files
  generate tasks from the spec
  we agreed on websockets so write the plan for that
  could you draw up a migration plan for the k8s move, service by service
  scope out the work for ticket PAY-88 and list the subtasks
  hold on, plan this properly first
  write a plan to fix all the findings from the audit, grouped by priority
  i want a build plan for the whole app from empty repo to first deploy
  create a plan for the v2 api with bite sized tasks, each one testable
  figure out what needs to change for per-user timezones and give me an ordered list before writing any code
  plan the next feature: recurring invoices
  break phase 3 down further, the tasks are too vague to hand off
  ok thats the bug understood. write a plan for the fix, ill review it tonight
  outline an implementation approach for rate limiting w/ steps and files touched
  make me a checklist plan for converting the project to typescript gradually
  can we get a written plan for the firmware ota update, bootloader first
  plan only, no code
  take the brainstorm doc and make it an actual implementation plan
  propose a step by step approach to extracting the billing module into its own package
  slice this feature into vertical increments we can ship separately
  i need to hand this to a junior dev, write out the tasks in order with enough detail
  come up with a plan to replace our homegrown orm
  plan the data pipeline rewrite. sources, staging, marts, cutover
  lets map out the implementation of the level editor
  write the execution plan for #77 and save it next to the spec
  whats your plan for implementing this? spell it out step by step before you edit
  create a work breakdown with rough estimates for the admin portal
  alright next is push notifications. start with a plan
  redo the plan assuming we keep mysql
  do a planning pass on the permissions overhaul
  look at @src/sync and write a plan for adding conflict handling, list open questions at the end
  plan for adding graphql alongside rest pls
  divide the remaining work into PR sized chunks
  i'd like a staged plan for deprecating the v1 endpoints
  before implementing, write down the changes per file and how we'll verify each
  turn these user stories into dev tasks
  help me plan the implementation of the booking calendar, i know what i want just not the order to build it
  write a plan for getting the training code onto multiple gpus
  draft the implementation plan
  explore the repo then plan how to bolt on a plugin system
  we have the figma and the api contract. plan the frontend work
  give me a 5 step plan to move the images to s3
  make a detailed plan and put it in a markdown file with checkboxes so we can track it
  plan the swiftui rewrite screen by screen
  need an implementation blueprint for the referral program before anybody starts coding
  organise all this into phases with clear done criteria
  pls plan the monorepo conversion
  stop editing. i want to see a plan for the whole change first
  set out the tasks for adding 2fa, backend then frontend
  write a spec and task list for the export feature we just discussed
  plna out the webhook retry thing
  create a sprint plan from the open issues labelled v3, in dependency order
  work backwards from the demo and list what we have to build, in order
  how do we get from the current schema to the new one safely? i want a numbered plan
  devise a plan for swapping the renderer to vulkan
  new plan needed, the old one assumed we had redis
  plan the changes for soft delete across all the models
  lets break the onboarding flow into implementable pieces
  write the plan for milestone 2
  i want to add voice input. investigate whats involved and write an implementation plan, keep it minimal
  can you structure this into a plan with tests first for each step
  map out the tasks to make the library async
  prep a cutover plan for the dns and database switch
  ok good research. now the plan
  make an implementation checklist for the accessibility work, page by page
  break it into steps first
execute-plan: |
  implement the plan
  go ahead with phase 2
  execute @docs/plans/team-invites.md
  ok start on the next phase of the plan
  read PLAN.md and do the first three tasks
  continue with the plan from where we left off, step 4 i think
  plan looks good, now implement it
  work through tasks.md top to bottom and tick things off as you go
  phase 1 is merged. do phase 2 now
  carry out the migration plan we wrote yesterday
  lets execute the plan
  pick up the next unchecked item in the plan and build it
  implement steps 3 to 6 of @plans/search.md, stop before the ui part
  follow the plan in the issue exactly, dont improvise
  run the plan with subagents, one per task
  start phase 1
  Implement the following plan:\n\n1. add the invites table\n2. add POST /invites\n3. send the email\n4. accept page
  do the remaining phases, run the tests between each
  theres an implementation plan in the specs folder, go build it
  resume the rollout plan, the last session got through task 7
  next task in the plan pls
  alright i read through the plan and left two small notes in it, otherwise im happy. go ahead and implement it phase by phase, run the tests after each one, and only stop if you hit something that contradicts what we wrote down
  begin implementing according to the plan, check in with me after every phase
  i edited the plan a bit. reread it and then carry it out
  finish the rest of the plan
  new session because the last one ran out of context. we're working from @docs/plans/billing-v2.md, everything up to task 9 is done and committed. pick up at 10 and keep going til the end of that section
  proceed to step 5 of the plan
  you wrote a plan for this earlier, its in .plans/offline.md. get going on it
  execute tasks T004 through T011
  lets knock out phase 4, the cleanup phase
  skip the optional bits and implement the rest of the plan as written
  kick off the implementation plan
  now build what the plan describes, backend section only
  the plan's approved by the team so go ahead and work through it
  keep going through the checklist in MIGRATION_PLAN.md until its all done
  on to phase three
  implement the next batch of tasks from the plan and report back
  start executing, plan is in docs/rfc-012-plan.md
  verified phase 2 by hand, all fine. move on to implementing phase 3
  do stage 2 of the refactoring plan
  can you carry on with the plan file, mark each step complete as you finish it
  put the plan into action
  load the plan and continue from the first incomplete step
  go thru the plan one task at a time, commit after each
  implment phase 2a from the plan
  heres the plan from the other session, please implement it: @notes/cache-plan.md
  complete the last two steps of the upgrade plan
  work the plan, dont stop to ask unless something is blocked
  alright, wave 2 of the plan. go
  apply the plan we agreed on to the codebase
  follow @implementation.md and build section 4, the scheduler
  context got cleared. the plan is in plan.md, phases 1 and 2 are done, do 3
  time to implement that plan
  get started on task 1 of the breakdown
  run through the steps in the cutover plan on staging
  do everything in the plan except the docs step
  tackle the next phase
  please execute the attached plan end to end and tell me where you had to deviate
  lets start working through the task list you wrote, from the top
  continue executing the i18n plan, we're on the settings pages
  build out phase 5 as specced in the plan
  ok the db part of the plan is done so implement the api part next
  act on the plan in #341
  start at step 2 of the plan, i did step 1 myself
  implement all the open tasks in specs/003-export/tasks.md
  make the changes laid out in the plan doc
  go on and code up the plan, tests first like it says
  see the plan through to the end
  back to the plan, do the next chunk
  execute phase 0 and 1 then pause
brainstorm: |
  lets brainstorm
  i have a rough idea for a habit tracker, help me think it through
  what are some ways we could handle offline edits? dont build anything yet
  can we bounce around some ideas for onboarding
  im not sure how permissions should work. lets talk through the options
  give me a few different approaches to syncing with pros and cons
  brainstorm names for the cli
  thinking out loud here, what if the whole thing was event driven? what would that buy us and what would hurt
  help me figure out what this feature should even be
  ideas for making the game more replayable?
  before we build anything i want to explore how plugins might work
  ask me questions until we have a clear design for the referral system
  what are my options for realtime here
  lets think about the data model together, i keep going back and forth on it
  i want to do something with all this sensor data but dont know what. throw some ideas at me
  poke holes in this idea: every user gets their own sqlite file
  how might we let people share a board without making an account? open to anything
  be my sounding board for a sec, im torn on how to structure pricing tiers in the app
  what could we add to make the dashboard actually useful
  lets riff on the notification design
  explore some alternatives to polling, just discussion
  i've been mulling over a rewrite of the editor core. can we talk about possible directions
  give me 10 ideas for a weekend project with this api
  no code, just want to discuss how we might do versioning of documents
  what would a good api for this library look like? sketch a few styles and lets compare
  help me think through the tradeoffs of multi region, im early on this
  brainstorm with me on how to cut churn in the first week
  ive been thinking about how people find stuff in the app and search feels like the wrong answer, most of them dont know what theyre looking for. maybe collections, maybe some kind of feed, i dunno. can we just talk it through for a bit and see what directions there are before building anything
  i want some kind of reputation system but its fuzzy. interview me
  so my running club tracks everything in a spreadsheet and i feel like theres a little app in there somewhere but im not sure what it should do or who its for. ask me stuff and suggest some angles, i want to explore it
  can we explore the design space for the query language a bit before committing
  what are 3 totally different architectures that would work for this
  spitball some features for v2
  so users want "collaboration" whatever that means. lets work out what it could look like
  not asking for code here. we have to let customers run their own scripts on our data somehow and every way i think of has a big downside. what are the different shapes this could take, including ones i probably havent considered
  got an idea, tell me if its dumb: use git as the database for the cms. lets explore it
  how could we make search smarter? wild ideas welcome
  lets have a design discussion about error handling across the services
  i need ideas
  what directions could we take the recommendation engine
  id like to talk through a few ways of modelling recurring events before we pick one
  help me flesh out this concept, a cli that explains your shell history
  ok forget the current design for a minute. if we started fresh what could it look like
  come up with some options for how the crafting system could work
  lets ideate on the empty state, what could we offer people who have no data yet
  whats possible for auth in a local first app? walk me through the choices and lets narrow down
  im stuck on the concept for the hackathon, brainstorm w me
  can we think about whether this should be a service, a library or something else entirely
  suggest a bunch of ways to gamify the lessons and we'll pick
  rubber duck with me on the scheduler design
  lets weigh up different ways to store the history, snapshots, diffs, event log, whatever else you can think of
  what if we dropped accounts altogether? explore that with me
  braindump time: i want tags, maybe folders, maybe smart lists. help me find the right shape
  how else could we monetize the extension
  i want to discuss approaches for moderating uploads, nothing decided yet
  brainstorm edge uses for the webhook feature that we havent thought of
  lets figure out together how the agent should decide when to hand off to a human
  some ideas for visualising the dependency graph? not asking you to build yet
  challenge my assumptions on this design and offer alternatives
  we could do this lots of ways. lay out the possibilities and lets chat
  new feature idea, shared shopping lists. lets refine it
  what kinds of experiments could we try to improve recall, just ideas for now
  help me decide what the mvp should be, i have way too many ideas
  lets whiteboard the messaging system
  im wondering about ways to let customers customise the reports. thoughts? lets go broad first
  pitch me a few concepts for the portfolio site
  can we brainstrom how undo should behave with multiple users
  talk me through possible designs for the config format, i want to compare a few
  i dont love any of these. more ideas, weirder
  whats a good way to think about inventory across warehouses? i want to explore before we commit to a schema
  lets discuss how a mobile version might work
  give me options for handling long running jobs, from simplest to fanciest
  imagine we had 100x the users, what designs would we be considering
  help me shape this into something buildable: ai that sorts my receipts, kind of
  open question, how should mods hook into the game. lets explore
  i'd like to think through the ux of bulk editing with you, what patterns are there
  generate some ideas for what the discord bot could do
  lets explore options
  there must be a more elegant concept than roles + groups + overrides. lets think
  what are some creative ways to teach the shortcuts inside the app
  can you play devils advocate while i talk through the microservices idea
  i keep thinking we need a rules engine. explore that and the alternatives with me
  ideas on how to detect duplicate listings? list approaches, we'll discuss
  lets think big picture about where this tool could go next year
  not ready for a plan yet, i just want to toss around how the import wizard might feel
  how would you approach matchmaking? give me several takes
  brainstorm ways to get test data without copying prod
  we need a better story for migrations between plugin versions. what could that be
  help me come up with mechanics for a puzzle game about time
  lets jam on the api design
  whats the range of options for hosting user sites, and what would each mean for us
  i have half an idea about streaks that dont punish you. can we develop it
  one question at a time, help me work out what i really want from this admin tool
  could we think about alternatives to the wizard flow
  throw out some possibilities for the thesis project, something with compilers
  design session: how should the devices discover each other
  whats missing from this product? blue sky
  i want to explore using embeddings for the faq, or maybe not embeddings. lets talk
  let's consider a few ways the two apps could share code and see which feels right
  any ideas for how to make the cli more delightful
  before writing the spec can we explore what users might expect from "archive"
  list possible strategies for sharding and lets argue about them
  hey so i was in the shower and thought what if invoices were just documents with a state machine. run with that for a bit
  ways to reward contributors? brainstorm
  help me think about how to structure the tutorial levels
  lets dream up what an ideal debugging experience for our sdk would be
  compare some concepts for the home feed with me, chronological, ranked, digest, others?
  i need a thinking partner on the billing model
  what might a v2 of this protocol look like, just exploring
  brainstorm first, build later
write-tests: |
  add tests for this
  write unit tests for @src/lib/pricing.ts
  ok that works. now cover it with tests
  we have zero tests on the auth module, can you add some
  get coverage above 80%
  add a regression test so this doesnt come back
  lets do this tdd, failing test first
  write playwright tests for the signup flow
  table driven tests for ParseDuration pls
  can you add edge case tests, empty list, one item, duplicates
  needs tests
  write integration tests for the orders api against a real postgres
  add rspec specs for the Subscription model
  the error paths in uploader.py arent tested at all, fix that
  write a test that reproduces the bug, dont fix it yet
  add property based tests for the serializer
  i want characterization tests around the legacy tax code before we touch it
  create a test suite for the cli
  add some component tests for the date picker with testing library
  look at the coverage report and write tests for the worst 5 files
  junit tests for InvoiceService, mock the repository
  test the new endpoint too, add cases for 401 and 404
  write the tests first then the implementation
  nice, that seems to work when i try it by hand. im nervous about the proration maths though so can you add tests for upgrading mid cycle, downgrading on the last day, and switching currency, use the factories we already have rather than mocking everything
  we inherited this service and theres not a single test in it. start with the bits that handle money and write unit tests for what it does today, even where it looks odd, just note those for me
  e2e test for checkout please, happy path plus declined card
  more tests
  the reducer has no tests. write them, one per action
  add widget tests for the login screen
  write xctests for the view model
  add tests for everything you changed in this branch
  we need a test for two workers grabbing the same job
  fill in the missing test cases in parser_test.go
  put a fuzz test on the decoder
  write contract tests between the gateway and the user service
  red green refactor please, start with a test for the empty cart
  add a smoke test that boots the app and hits /health
  can u write tests for the hooks in src/hooks
  cover the remaining branches in validate()
  set up vitest and write the first tests for the utils
  add dbt tests for the revenue models, uniqueness and not null at least
  i dont trust this function. write a bunch of nasty tests for it
  write foundry tests for the vault contract
  add test coverage for #552
  turn the manual qa steps into automated tests
  unit tests for the state machine, every transition
  extend the existing spec with cases for unicode names
  write tests that check the migration is reversible
  add bats tests for the install script
  now the tests for it
  give the rate limiter proper tests with a fake clock
  write cypress tests for the admin pages, follow the style of the existing ones
  mutation testing shows survivors in discount.ts, add tests that kill them
  add a test where the api times out
  generate phpunit tests for the cart controller
  lets backfill tests for the stuff we shipped last week
  write acceptance tests from the criteria in the ticket
  pls add a #[cfg(test)] module with tests for the tokenizer
  each public method should have at least one test. add whats missing
  tests for the webhook handler, use the sample payloads in fixtures/
  bump the coverage on the payments package
  can you write a test proving that a user cant see another org's data
  add golden file tests for the code generator
  i'd like xunit tests for the mapper, nulls included
  start with failing tests for the new sorting rules, i'll implement
  write some tests
  the happy path is tested but nothing else. add the unhappy ones
  add parametrized tests for all the currency formats
  create request specs for the new routes
  we keep breaking the export, write tests that pin down the current output
  add ui tests in espresso for the settings screen
  write a testbench for the fifo module
  add test for leap years
  could you cover the middleware with supertest
  find untested code in src/core and write tests for it
  write gtest cases for the ring buffer, wraparound especially
  make a test for that last fix
  add exunit tests for the accounts context
  i need tests around the retry logic before i merge this
  wrtie tests for the csv parser
  build the feature test first: password must be 12 chars, write the spec and watch it fail
  add visual regression tests for the button variants
  add cucumber scenarios for refunds
  diff coverage is only 40%, write enough real tests to get the new lines covered
  test cases for the permission matrix, every role x every action
  add tests that the data loader returns the right shapes and dtypes
  one more test: what happens when the token is expired
  write api tests for all the crud endpoints
  this class deserves some unit tests
  add the missing specs
refactor: |
  refactor this
  clean up @src/api/client.ts, its a mess
  this function is 300 lines, split it up
  remove the dead code
  ok it works, now simplify it
  theres a lot of duplication between the two controllers, pull out the shared bits
  can you make this more readable without changing what it does
  extract the form logic into a hook
  break up utils.py into proper modules
  too many nested ifs, flatten with early returns
  simplify this
  get rid of unused imports, exports and files across the project
  i think you overengineered this. strip it down, same behaviour
  move the business logic out of the views into a service layer
  dry this up
  restructure the folders by feature instead of by type
  convert these callbacks to async/await, no functional changes
  the god class has to go. split GameManager by responsibility
  tidy up the code we wrote today
  replace the giant switch with a lookup table
  we have three different date helpers, consolidate into one
  make this more idiomatic rust
  ok it all works now but we went back and forth so many times that the file is a disaster, theres two versions of the same helper and flags that dont do anything anymore. go through and clean it up, behaviour should stay exactly as it is
  delete everything left over from the old editor that nothing calls anymore
  App.tsx is huge, break it into components
  untangle the circular dependency between models and services, keep behaviour identical
  every time i add a new export format i have to edit five different places and i always forget one. can you restructure it so each format lives in its own file behind one interface, without changing any of the output
  clean up the leftovers from all those failed attempts
  inline these pointless wrapper functions
  pull the magic numbers into named constants and tidy the naming throughout the file
  reduce the complexity of process_order, its unreadable
  lets refactor the store before adding more to it
  decouple the parser from the io
  these five handlers are copy paste of each other. unify them
  turn the class components into function components
  do a cleanup pass on the diff, remove anything unnecessary
  reorganize this file so related things are together and the helpers are private
  swap the globals for dependency injection, tests should pass untouched
  my notebook is spaghetti, turn it into functions
  refactor for clarity pls
  collapse the three layers of abstraction here, we only ever have one implementation
  find duplicated code in the repo and merge it
  split routes.js into one file per resource
  the css has tons of repeated and unused rules, clean it up without changing how anything looks
  extract a base class for the importers
  get rid of the prop drilling, same ui
  this is ugly, rewrite it cleaner
  modularize the terraform, everything is in main.tf
  rework the query into ctes so a human can read it, same results
  prune the code paths for the flags that have been 100% on for a year
  refactor the test helpers, too much repeated setup
  make the error handling consistent across the package, just structure not behaviour
  separate the rendering from the state updates in @game/loop.lua
  pay down some tech debt in the sync module
  can you slim down this controller
  rip out the compatibility shims, nobody uses them
  this takes 9 parameters. restructure it
  deslop this file
  extract the validation into its own module and have both callers use it
  simplify the conditionals in canEdit, i cant follow them
  clean this up a bit before i show anyone
  refacotr the bash script into functions
  move shared types into a common package and remove the copies
  too many booleans, restructure it as a state machine with the same behaviour
  cut the boilerplate in these reducers
  i want the same thing in half the lines
  lets apply the repository pattern to the db calls scattered around
  run knip and remove whatever is really unused
  merge these two nearly identical components
  modernize this old java, streams and records, no behaviour change
  the naming and structure in this package is all over the place, straighten it out
  factor out the retry loop, its in four places
  refactor main.go, everything lives in main()
  remove commented out code and unused functions
  now that tests are green lets clean up the implementation
  make it less clever
  split the 2000 line view controller into something maintainable
  use composition here instead of this inheritance chain
  streamline the config loading, its grown three ways of doing the same thing
  pure refactor: move the sql out of the handlers
  can you tidy the models file
  look for things to simplify in what you just wrote and simplify them
  replace the raw pointers with unique_ptr and clean up the ownership, behaviour stays
  break this into smaller functions
  the module boundaries are wrong, move things around so ui doesnt import from db
  eliminate the redundant state in this component, most of it can be derived
  refactor @lib/report_builder.rb into something testable
  declutter the entry point
  dedupe the two api clients
  code's gotten crufty, give the scheduler a good cleanup
document: |
  update the readme
  write a README for this project
  add docstrings to everything in @pipeline/transforms.py
  document the api endpoints
  ok feature's done, update the docs to match
  add jsdoc to the exported functions
  the setup instructions are out of date, rewrite them
  can you write a getting started guide
  document how auth works for the next person, put it in docs/
  readme needs a section on env vars
  write doc comments for the public types in this crate
  we need a CONTRIBUTING.md
  docs pls
  write up the architecture in a markdown file with a mermaid diagram
  add usage examples to the readme
  this module has no comments at all, document the tricky parts
  write a runbook for restoring the database
  go through the docs and fix anything that no longer matches the code
  add godoc comments to the package
  write an adr for why we picked sqlite
  document the new cli flags
  a new person started on monday and it took them two days to get the thing running because the readme skips the whole part about the local certs and the seed data. can you rewrite the setup section so someone could follow it from a blank machine
  the readme is way too long and salesy, tighten it up
  add javadoc to the service classes
  now that the api has settled down id like proper docs for it, one page per resource, what each field means, an example request and response, and the errors you can get back. put them under docs/api
  can u document the config options in a table, name default and meaning
  fill in the descriptions in the openapi spec so the reference docs are useful
  write onboarding docs for new devs
  add a short readme to each package in the monorepo
  document this function
  put what we just figured out about the deploy process into the docs
  write a tutorial for building your first plugin
  xml doc comments on the public api please
  update docs/webhooks.md with the retry behaviour
  i need a user guide for the admin panel, non technical audience
  add an faq section to the docs site
  describe the database schema in a doc, every table and how they relate
  the docstrings are stale after the refactor, bring them up to date
  write installation steps for windows in the readme
  make the readme good enough for open sourcing
  add a man page
  document the wire protocol
  explain the folder structure in the README
  write numpy style docstrings with examples
  add header comments to the scripts saying what each does and how to call it
  docs for the new hook, with props and an example
  can you write the wiki page for the billing service
  add a quickstart
  write down how to run the tests locally in the dev docs
  our sdk reference is missing half the methods, complete it
  doxygen comments for the headers in include/
  udpate the documentation for the changes in this branch
  write a how-to for adding a new language
  add column descriptions to the dbt docs
  document the known limitations somewhere users will see them
  rewrite the intro of the docs, nobody understands what the tool does from it
  add mdx docs for the Button and Modal components
  i'm handing this project over, write the docs they'll need
  document the terraform module inputs and outputs
  readme still says yarn and mentions the old api. refresh the whole thing
  add yard docs to the gem
  write a doc explaining the caching layers and when each gets invalidated
  comment this code properly so i understand it in six months
  create docs for self hosting
  the error codes need documenting
  add a model card and a readme for the training scripts
  write the pinout and flashing instructions in the docs folder
  make sure the new option is documented
  turn my rough notes in notes.txt into proper documentation
  add moduledocs
  write api docs with curl examples for each route
  improve the docs for the query builder, more examples less prose
  add kdoc to the repository interfaces
  document the release process in docs/releasing.md
  sync the readme with what the cli actually does now
  we need a glossary page for the domain terms
  write a short doc on how the feature flags work
  tsdoc for @src/index.ts
  add a deployment section to the readme
  now document it
design-ui: |
  make this page look better
  redesign the landing page, it looks like a template
  the dashboard is ugly. give it a modern clean look
  design a pricing page with three tiers, should feel premium
  can you restyle the settings screen to look more like linear
  make it pretty
  i want a retro terminal vibe for the whole site
  the ui feels cramped and dated, rework the spacing, type and colours
  design a hero section that actually grabs attention
  polish the look of the login page
  come up with a colour palette and typography and apply it across the app
  it works but looks like a developer made it. help
  give the cards a more refined look, better hierarchy, softer shadows
  design the onboarding screens for the ios app, friendly and playful
  restyle the admin to match our brand, navy and warm cream
  build me a beautiful portfolio homepage, editorial feel, lots of whitespace
  this screams ai generated, purple gradients and all. make it distinctive
  design a dark theme that doesnt just invert everything
  revamp the navbar and footer design
  make the checkout look trustworthy and professional
  mock up three different looks for the profile page in html
  the game's main menu needs a visual overhaul, think cozy pixel art
  improve the visual design of the data table, its a wall of grey
  match the look of the attached screenshot for our home screen
  give the blog a facelift
  functionality is all there now but honestly it looks like a tax form. its for wedding photographers so it should feel elegant and let the pictures do the talking. rework the look of the gallery and the client page, fonts colours spacing, whatever it takes
  showed it to a friend and she said it looks like every other saas site. i want something with more character, maybe a printed magazine kind of feel, big serif headlines, off white background. have a go at the home page first
  the mobile layout looks awful, redesign it for small screens
  make the tui look slick, borders colours a proper status bar
  style the form, right now its raw browser defaults
  design a chat interface, minimal, bit like imessage
  can you make the charts and kpi tiles look more polished and consistent
  new look for the docs site please
  i need a good looking 404 page, have fun with it
  redo the sidebar design, it feels heavy
  ui needs some love
  design the product page for a high end coffee brand
  go for glassmorphism on the player, with subtle motion
  rework the layout of the detail view so the important stuff stands out
  make our streamlit app look less like streamlit
  restyle the emails so they look like the website
  design a kiosk screen, big type, high contrast, readable from two metres
  the screens all look like different apps. unify the visual style
  spruce up the extension popup
  give it a material 3 look
  create a striking waitlist page for the launch
  too bland. more personality, bolder type, some colour
  design the hud for the racing game
  can we make the calendar view look calmer and more elegant
  redesign @src/pages/Home.vue, keep the content but make it look expensive
  lay out and style an analytics dashboard for a dark control room feel
  visual polish pass on the whole app pls
  the restaurant site should feel warm and rustic, right now its corporate
  make the modal look nicer
  design a look for the kids reading app, rounded, bright, not babyish
  modernise the ui of this old bootstrap 3 page
  i hate how the results page looks. start over on the design
  beautify the leaderboard
  take the wireframe and turn it into a proper visual design
  freshen up the styling on the about page, something swiss and minimal
performance: |
  this is really slow, speed it up
  the dashboard takes 8 seconds to load, find out why
  profile the import script
  why is this query so slow
  scrolling is janky with more than 500 rows
  can you optimize @src/search/rank.py, its the bottleneck
  p95 on /feed went from 200ms to 1.4s, get it back down
  make it faster
  we have n+1 queries all over the orders page, hunt them down
  bundle is 4mb and first load is painful, shrink it
  fps drops to 20 when there are lots of enemies
  app startup takes forever on older androids
  typing in the editor lags, probably too many rerenders
  the test suite takes 14 minutes, see where the time goes and cut it
  lighthouse performance is 41, improve it
  this pandas loop takes an hour, vectorize it or something
  reduce the memory usage of the indexer, it eats 6gb
  run a flamegraph and fix the hot spots
  lambda cold starts are killing us
  ok its correct now but too slow for the real input, needs to handle a million rows
  gpu sits at 30% during training, i think the dataloader is the bottleneck. speed it up
  optimize this
  explain analyze shows a seq scan and it takes 12s. make it quick
  cpu is pegged at 100% with only 50 users, profile it
  page feels sluggish
  the customers page was fine when we had a few hundred but our biggest account has 40k now and it takes nearly half a minute to open, and the browser fan spins up. can you measure where the time is going, backend or frontend, and make it quick
  the export times out for big accounts because its so slow, can we make it efficient
  improve LCP on the product pages
  results are right now, thanks. problem is one run takes about six hours and i need to do two hundred of them for the paper. profile the simulation and see what we can get out of it, numba or whatever is fine
  benchmark the parser and see if you can double the throughput
  search has noticeable latency on each keystroke, make it snappy
  my shell takes 3 sec to start, find whats slow
  this is O(n^2) isnt it. get it faster
  the map crawls once we draw all the markers
  api is slow under load, find the bottleneck
  the spark job went from 20 min to 3 hours, tune it
  images take ages to appear in the gallery, optimise the loading
  look for perf wins in the render loop
  why does saving take 5 seconds
  we make 40 sequential requests on load and it shows. speed that up
  animation stutters on iphone, get it to 60fps
  pprof the server, latency spikes every few secs, gc maybe
  can you get inference under 100ms
  its laggy
  the report gets slower the more history there is, now nearly a minute
  solution gets time limit exceeded on the big cases, optimise it
  measure first then optimise the checkout endpoint
  switching tabs in the app has a visible delay, can you profile it
  wordpress site is crawling, ttfb about 4s
  the sync is way slower than it should be, 10k files shouldnt take 20 minutes
  speed up the docker build
  too many db round trips per request, bring the response time down
  performance pass on the list screen pls
  the isr takes too many cycles and we miss samples, make it tighter
  excel macro runs for ten minutes, can it go quicker
  throughput tops out at 300 msgs/s and we need 2000
  find out whats making the homepage slow and fix the top three things
  regex is super slow on long lines, optimize
  memory and cpu climb until the ui is unusably slow after an hour open, profile that
  perf is terrible on the kanban board
none: |
  run the tests
  tests pass now
  run the tests again and tell me the count
  just run the one test file, not the whole suite
  how do i run the tests in watch mode
  skip the tests for now
  dont write tests for this, its a throwaway
  all green on my side too
  which test covers the refund path?
  how many tests do we have
  delete that test, we dropped the feature
  mark the upload test as skipped
  i tested it on my phone and its fine
  let me test it first, hang on
  send a test email to the dev inbox
  use the stripe test keys from the env file
  create a test user with admin rights so i can click around
  are the tests still running?
  whats the coverage at right now
  rename the test to match the new function name
  update the snapshots, the change was intentional
  add a "test connection" button to the settings form
  point it at the test database
  set up an a/b test for the signup headline
  did you run the specs or just assume
  ill write the tests myself later
  change the expected value to 42, i changed the default
  do we use jest or vitest here
  run pytest -k billing and paste the output
  testing, can you hear me
  add a debug log here
  turn off debug mode
  remove the console.logs you added
  set the log level to debug in staging
  add a --debug flag that prints the raw request
  how do i attach the debugger in vscode
  install the debug apk on the emulator
  hide the debug overlay unless you press f3
  print the payload before we send it
  i found the bug myself, it was my env file. carry on
  show an error message when the form is empty
  make the error text say "Please try again later"
  return a 404 if the project doesnt exist
  add an error boundary around the widget area
  throw an error if the config is missing a name
  log errors to sentry as well
  add a custom error class for validation failures
  no errors now
  what errors can this function throw?
  wrap the fetch in a try catch and show a toast on failure
  translate the error messages into german
  add error bars to the plot
  ignore that error, its expected when the vpn is off
  the error is gone, thanks
  exit with code 2 on bad arguments
  retry three times if the request fails
  add a failed status to the jobs table
  send a slack message when a payment fails
  add a report a bug link in the footer
  file an issue for that bug, we'll deal with it next week
  list the open issues labelled bug
  thats not a bug, its meant to work that way
  add crash reporting with crashlytics
  play a crash sound when the car hits the wall
  no more crashes since yesterday
  add a trace id header to outgoing requests
  fix the typo
  fix 2 and 3
  fix the indentation in that block
  yes fix it
  fix the first one, leave the rest
  fix the spelling of receive in the banner
  the link should go to /pricing not /price, fix that
  fix the copyright year
  make the header fixed at the top
  use a fixed seed of 7
  quick fix: the label should say Surname
  you forgot the await on line 30, add it
  the port is wrong, its 8081
  should be >= not >, change it
  i fixed it by hand already
  apply the same fix to the other two pages
  run eslint --fix
  what was the fix in the end?
  ok do all of those except 4
  its missing a comma after the second entry
  the plan looks good
  upgrade to the pro plan
  what's the plan for tomorrow
  add a plan column to the subscriptions table
  free plan users should only get 3 projects
  show the current plan on the billing page
  where did you save the plan?
  run terraform plan
  i havent read the plan yet, give me a min
  delete the old plan files
  how much of the plan is left
  let users swap a recipe in their meal plan
  we plan to launch in march so no rush
  rename the Starter plan to Basic
  no need for a plan, just add the field
  does the plan mention anything about caching?
  add zoom to the floor plan viewer
  which phase are we in
  summarize the plan in two sentences for my manager
  change of plans, use the existing table
  add an annual option to each plan
  nice, that went according to plan
  show the moon phase next to the date
  add a step to the signup wizard for company size
  tasks should have a due date
  add a subtask button to the task card
  execute the sql against the dev db
  make the script executable
  run the migration
  execute that command again with sudo
  read the docs first
  check the stripe docs for the right parameter name
  what does the readme say about ports
  where are the docs for this library
  the docs say to use createRoot so use that
  let users upload a document to their profile
  add a docs link to the navbar
  delete the document from mongo when the account is closed
  start the docs site locally
  dont touch the readme
  look at @README.md and follow the setup steps
  use document.querySelector instead
  convert this word document to pdf
  i already updated the docs
  is that documented anywhere or did you guess
  comment out that line for now
  add a comments section under each post
  stop adding comments to every line
  fetch the latest docs for the router and tell me if loaders still exist
  open the swagger page
  build it and run it
  build succeeded
  how long does the build usually take
  where does the build output go
  add dist and build to gitignore
  build me a small cli that renames photos by date
  lets build the comments feature next
  rebuild the container and restart it
  show the build number on the about screen
  build for the simulator
  it compiles now, nice
  compile a list of all the env vars we read
  run the typecheck
  add a type for the api response
  what type does this return
  add a new account type called partner
  players should be able to build walls
  kick off a local build and tell me when its done
  which compiler flags are we using
  clear the build cache
  make the button blue
  move the logo 8px to the left
  font size 14 on the labels
  center that
  hide the sidebar on the print view
  swap the order of the two buttons
  use the trash icon instead of the x
  a bit more padding at the bottom
  change the page title to Overview
  i love the new design
  the designer will send mockups on monday
  which font are we using
  add a tooltip to the info icon
  make the logo link to the homepage
  put the price in bold
  add a column for status in the table
  set the border radius to 6
  replace the hero image with the one in assets/new
  the ui is fine, leave it
  is that by design?
  take a screenshot of the page
  disable the submit button while its sending
  change the placeholder to Search orders
  use our existing Card component for that
  remember the selected theme in local storage
  rename this variable
  rename userId to accountId in this function
  move that file into lib
  delete the tmp folder
  clean the input by trimming whitespace before saving
  clean up the docker volumes, im out of disk
  add a cleanup job that deletes expired sessions every night
  dont refactor anything, just add the parameter
  the refactor can wait
  split the name field into first and last
  extract the text from these pdfs
  extract the zip into data/
  remove the phone number field from the form
  remove duplicates from the mailing list csv
  simplify your answer, i dont follow
  run prettier
  sort those keys alphabetically
  make it a const
  much cleaner, thanks
  clear out my downloads folder of anything older than a year
  what do you think, A or B?
  good idea, do that
  i have no idea, you pick
  option 2
  is zod or yup already in the project?
  add an options menu to each row
  add an ideas board where users can post suggestions
  tabs or spaces in this repo?
  do you think thats enough?
  the second approach
  should i use let or const here
  we already brainstormed this, just add the toggle
  i thought about it and lets keep it as is
  any reason not to call it status?
  explore the repo and tell me what it does
  add an Explore tab to the bottom nav
  that works now, thanks
  much faster now
  slow down the carousel to 5 seconds per slide
  make the enemies move faster on level 3
  add a playback speed control
  add a profile page with avatar and bio
  use the staging aws profile
  quick question, whats the default timeout
  sorry for the slow reply, was in a meeting
  add a performance review form to the hr module
  show portfolio performance as a percentage
  performance doesnt matter here, it runs once a month
  slow down, one thing at a time
  increase the timeout to 60s
  add a fast forward button
  how much memory does the vm have
  add a 300ms delay before the tooltip shows
  plot wind speed on the second axis
  add slow mode to the chat so people can post once a minute
  set the optimizer to adamw
  why did you choose a map here
  why do we have two config files
  why is it called hydrate
  why does rust need the mut there, just curious
  why did you stop
  how does the auth middleware work
  where is the email actually sent
  what does this regex do
  explain @src/scheduler/queue.ts to me like im new
  whats the difference between these two hooks
  who calls processBatch
  is this function used anywhere
  what happens if the token expires mid request
  walk me through the request lifecycle
  which version of react are we on
  do we store the ip address anywhere
  what does the ?? operator do
  how are the routes registered
  show me the schema for orders
  list all the endpoints that need auth
  is the cache per user or global
  can you explain what a monad is using this code
  what library draws the charts
  how big is the repo in lines
  find where we set the cookie
  give me an overview of this codebase
  does this run on the server or the client
  whats in the .env.example
  what would happen if i deleted the lock file
  how does the exception get from the worker to the ui, i just want to understand the flow
  whats next on the billing work
  where were we
  status update?
  what have you done so far
  are you done
  whats left on the mobile stuff
  is the server still running
  did the deploy finish
  recap what changed today in a few bullets
  how far along is the import
  anything blocking you?
  which files did you touch
  remind me what we decided about time zones
  is #318 still open
  whats on my list for this week
  how's it going in there
  did that get saved
  what should i pick up next
  yes please
  no thanks
  ok go ahead
  sounds good
  ok continue
  yep thats right
  do it
  yep lgtm
  perfect, cheers
  nah leave it
  sure, why not
  approved, go
  wait wait
  stop there
  never mind
  try again
  keep going
  thanks thats all for today
  hi there
  great work
  undo that
  put it back how it was
  no i meant the other file
  not that one, the one in the admin folder
  thats not what i asked for, i only wanted the label changed
  please dont install new packages without asking
  shorter answers please
  hold on let me check
  sorry wrong window
  ignore my last message
  postgres, not mysql
  we use pnpm
  its the second one, the staging cluster
  yes overwrite it
  about 200 users at most
  no it doesnt need to be backwards compatible
  utc everywhere
  call it workspace
  only admins should see it
  1. yes 2. no 3. keep the default
  the key is already in the env, you dont need to ask
  either is fine
  im on windows with wsl
  make it optional
  30 days
  i restarted it, try now
  ok im logged in, go on
  both, but do the web one first
  soft delete, we might need them back
  that table belongs to another team so we cant change it, use the view
  add a logout button
  add pagination to the users list, 25 per page
  can you add csv export to the reports page
  implement password reset by email
  i need an endpoint that returns the last 10 orders for a customer
  let people drag to reorder the playlist
  add google login
  support markdown in the descriptions
  add a search box that filters by name or email
  create a migration adding archived_at to projects
  ok now do the same for invoices
  add a --dry-run flag
  write a script that resizes all the images in a folder to 1200 wide
  hook the form up to the api
  when a user signs up send them a welcome email and create a default workspace for them
  add a double jump
  make the bot respond to /weather with the forecast for the saved city
  implement #207
  add keyboard shortcuts for next and previous
  we need french and spanish translations for the checkout strings
  store the uploads in s3 instead of on disk
  add a confirmation dialog before delete
  can the list auto refresh every minute
  add a webhook for order.shipped
  let admins impersonate a user, with a banner at the top so they know
  generate a sitemap
  add pull to refresh on the feed
  read the temperature every 10 sec and publish it over mqtt
  scaffold a new fastapi project with a health route
  add an index page listing all the posts by year
  give each tenant its own subdomain
  implement the delete method, the others are done
  add rate limiting to the public api, 100 a minute
  show a countdown until the auction ends
  accept yaml config as well as json
  thats good. now add the ability to duplicate a template including its sections but not the responses
  create a react component for star ratings
  i want a cron that emails me the signups every monday
  add undo to the drawing tool
  let me filter by date range too
  save the model checkpoint after every epoch
  add an inventory with 20 slots and stacking
  make the sidebar collapsible
  write a function that turns seconds into hh:mm:ss
  add face id unlock
  add a copy to clipboard button on the code blocks
  could you add a field for vat number, only shown for eu countries, and pass it through to the invoice
  wire up the cancel button
  users should be able to pin up to three messages in a channel
  add a graphql mutation for updating the address
  port this function to kotlin
  stream the response instead of waiting for all of it
  add an unsubscribe link to the newsletter
  seed the db with 50 fake customers
  add a new enemy that shoots in a spread
  make the api return camelCase
  so the client called and they want the quote form to also ask for a delivery date and a po number, both optional, and have those show up in the email they get
  now the edit page
  add sorting on the amount column
  default the country to canada
  bump the max upload to 50mb
  change the cron to 6am
  lower the learning rate to 1e-4
  set the page size to 50
  add mp4 to the allowed extensions
  switch the model to the smaller one
  use https in that url
  drop the trailing slash
  swap lodash get for optional chaining on that line
  add my new route to the nav
  make email required
  change the wording to Sign in
  export that function
  pass the locale through as a prop
  round it to two decimals
  turn the feature flag on for staging
  start the dev server
  install the dependencies
  kill whatever is on port 3000
  restart the worker
  deploy to staging
  tail the logs
  open it in the browser
  update tailwind to the latest version
  add axios
  set up a venv and install the requirements
  write a dockerfile for this
  add redis to the compose file
  dump the dev database to a file
  run the linter
  scale the deployment to 3 replicas
  create an s3 bucket in the terraform for the exports
  flash it to the board
  run the scraper for just the first page
  copy the env example to .env
  how much disk is free
  curl the endpoint and show me what comes back
  reset my local db and reseed
  set up eslint and prettier
  add a make target for running the seed
  run the notebook top to bottom
  git status
  what branch am i on
  show me the last 5 commits
  dont commit yet
  stash that for now
  who last changed this file
  whats in that commit
  i already merged it
  the pr got approved
  ci is green
  pull the latest
  clone the sdk repo next to this one
  give me the link to the pr
  i'll push it myself
  discard my changes to package.json
  is this file tracked
  add a branch selector so customers can pick their nearest store
  merge the two csv files on email
  merge these pdfs into one
  warn the user when two bookings conflict
  add a reviews section to the product page with star ratings
  add a review step before the order is submitted
  add a feedback form to the help page
  ill review it after lunch
  add a release date field to albums
  release the lock in the finally block
  when was the last release
  whats the latest version of django
  add a skills section to my resume page
  add a skill tree with three branches
  what skills do you have available
  add a security question to account recovery
  open port 443 in the security group
  add an audit log entry when a role changes
  add a stage to the sales pipeline called Negotiation
  add an approval workflow for expenses over 500
  assign each ticket to a support agent round robin
  commit the transaction after the loop, not inside it
  send a push notification when the order ships
  show the folder tree
  resolve the path relative to the config file
  add a mark as resolved button on threads
  how many users signed up last week
  write a sql query for revenue by month
  plot the distribution of order values
  convert this json to csv
  give me a regex for uk postcodes
  summarize this log file by status code
  count the rows where country is null
  make a pivot of sales by region and quarter
  whats the cron syntax for every other friday
  one liner to find the biggest files in a directory
  draft a slack message telling the team the maintenance is at 5
  write a tweet announcing the feature
  reword this email so it sounds less annoyed
  translate this paragraph to italian
  write the app store description
  turn these meeting notes into bullets
  what model are you
  how much context do you have left
  can you see the image i pasted
  how do i add an mcp server
  remember that i prefer single quotes for this chat
  can you access the internet
  whats 15% of 2340
  look up the pricing for the maps api
  create a ticket for the export thing and assign it to me
  close #92, its a duplicate
  move the card to done
  heres the response from the api so you know the shape: {"id": 4, "status": "failed", "error": null}
  output:\n\n42 passed in 3.1s
  Compiled successfully in 812ms\nok whats next
  fyi the staging db gets wiped every sunday so dont rely on whats in there
  for context this is an internal tool, about ten people use it, all on desktop
  i moved the helpers into lib while you were working so reread before editing
  the crash was on their end, they've sorted it. lets get back to the export button
  ok the bug is fixed and the tests are passing, so now add the share button we talked about
  build is fine now. add the avatar to the header next
  nice refactor. can you add a limit param to it
  docs look good. now bump the default retries to 5
  ok its fast enough. add the totals row
  design's approved, just change the cta text to Get started
  i know why its failing, the url changed. replace v1 with v2 in the base url
  the date shows as iso, format it like 3 Mar 2025
  it should say 1 item not 1 items
  the list is oldest first, i want newest first
  we dont need the spinner anymore
  if the api is down show the cached values with a small stale badge
  handle the case where the list is empty by showing No results
  validate that end date is after start date
  add a page that lists failed jobs with a retry button
  add a status page showing whether each service is up or down
  detect broken links in user posts and flag them
  make the crates break when you hit them
  add a line break after the address
  put a breakpoint at 768px where it goes to one column
  add a problem description field to the support form
  students should see which test questions they got wrong
  import the lab test results from the spreadsheet
  split the dataset 80/20 into train and test
  add insurance coverage amount to the policy form
  add a lesson plan template teachers can copy
  generate a weekly workout plan from the user's goals
  let them sign the document with their finger
  add a roadmap link to the footer
  add a todo there so we dont forget
  add a loading state to the button
  cache the token in a variable so we can pass it to the second call
  whats a good name for this boolean
  is it safe to delete node_modules
  do i need to restart after changing the env
  how do i undo my last command
  can this library do svg export
  does postgres support partial indexes
  what does exit code 137 usually mean, in general
  whats the difference between a unit test and an integration test
  what does the debug flag in settings.py control
  is there a readme
  how is the build configured, i just want to understand it
  ok im back, had to deal with an outage on another project. carry on with the form
  lets call it a day, ill check it in the morning
  haha ok fair enough
  i dont understand, say that again more simply
  are you sure?
  show me the diff
  just give me the command and ill run it
  use a subagent for the search
  go with your recommendation
  leave the failing one, i know about it and its unrelated. add the new column
  ok that works. next thing, on the order page i want a little notes box where staff can leave internal comments, customers should never see them. just plain text, with who wrote it and when, newest at the top. no need for editing or deleting for now
  to answer your questions: yes keep the old endpoint around for a month, no we dont need to migrate the archived rows, and the limit should be per organisation rather than per user. i think thats everything, shout if theres more
  im trying to understand how a request gets from the gateway to the right tenant database. i see the middleware and i see the pool but not the bit in between. dont change anything, just explain it to me with the file names
  so i spoke to the client and they're happy with the design and they said the speed is fine too. only thing they want is the phone number in the header and the opening hours on the contact page, mon to fri 9 to 5
  i ran the tests and the build on my machine and everything passed, so i think we're good. im going to grab lunch, when im back we can look at what else is on the list for this week
  when the upload fails i want to show a proper error message under the field rather than the alert, something like "That file is too large, the limit is 10 MB", and keep the file name there so they can see which one it was
  we're adding a team plan, 49 a month, up to ten seats. add it to the plans config and the stripe price mapping, and let people on the solo plan switch to it from the billing page
  can you write me a little script that goes through a folder of invoices, pulls out the date, supplier and total from each pdf and puts them in a spreadsheet. if it cant read one just skip it and list those at the end
  no no, i didnt want you to restructure the whole thing. put it back the way it was and only add the one extra argument to the function, default it to false so the other callers dont have to change
  ive been away for two weeks and honestly dont remember where we got to with the notifications stuff. can you tell me whats done, whats half done and whether theres anything waiting on me
  the reason it shows the wrong currency is that i hardcoded usd on line 58 when i was testing. just swap that for account.currency, thats all it needs
  before you start, read the docs in the vendor folder and the example project, their api is a bit unusual. then add a call that fetches the shipping rates for the basket and shows the cheapest one
  for the game i want a shop between levels where you can spend coins on three random upgrades, with a reroll that costs more each time. use the same panel as the pause menu, and save what they bought with the rest of the run
  ok spin everything up with docker compose, wait til the db is healthy, load the sample data and then give me the url and a login so i can have a click around before the demo
  hmm i see what you mean about the two approaches. i think the first is fine for us, we're never going to have more than a few thousand rows and id rather keep it boring. go with that one
  one more small thing and then im done for the day, in the footer it says all rights reserved twice, once in the component and once in the translation string. take it out of the component
  i need the numbers for the board meeting: active accounts per month for the last year, split by plan, and how many cancelled. query the read replica and give me a csv, doesnt need to be pretty
  just so you know the failing payments in the dashboard are from me trying the declined test card, nothing is wrong. go on with the receipts page, it needs the last four digits and a download link
  add a setting so each user can choose whether they get the digest daily, weekly or never. default to weekly for existing people, and put it under the notifications heading on the account page next to the other toggles
  my manager asked whether we could support single sign on for one customer and i just need to know if the library we already use has saml in it or not. yes or no is fine, dont go implementing it
  from your list do 1, 2 and 5. 3 is intentional, and 4 i want to ask the backend folks about first so leave it alone for now
  take the sensor readings we're already logging and also write them to the sd card, one file per day, csv with a header row. if theres no card in just blink the led twice and carry on
  i want the importer to have a verbose mode where it logs each row it skips and the reason, off by default. it works fine, i just want support to be able to see that without asking me
  thats exactly what i wanted, thank you. i was stuck on that error for two days before i asked. im going to show it to the others tomorrow and ill come back if they want anything changed
  could you go through the product json and change every price from a string to a number in cents, and add a currency field set to EUR. theres about three hundred of them so a script is fine
  looks right to me
  ok next one
  fix the casing on that heading
  run it once more
  tests can wait
  plan b then
  nothing broke, good
  docs are in notion btw
  add a warning banner
  make the text darker
