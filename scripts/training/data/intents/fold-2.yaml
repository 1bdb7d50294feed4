debug: |
  signup goes through now, nice. only the welcome mail lands twice, about a second apart
  the cart badge says 3 and the cart has nothing in it
  TypeError: Cannot read properties of undefined (reading 'map')\n    at InvoiceRows (InvoiceRows.tsx:41:22)\n    at renderWithHooks (react-dom.development.js:15486:18)
  white screen
  ok I pulled, reinstalled and restarted the containers like you said. The list of patients comes up fine, but as soon as I pick one and hit the appointments tab I get kicked back to the login form, every single time.
  why does the total come out as 19.999999
  Traceback (most recent call last):\n  File "etl/load.py", line 88, in <module>\n    main()\n  File "etl/load.py", line 61, in main\n    region = row["region_code"]\nKeyError: 'region_code'
  Leave the wording on the banner, marketing signed off on it. Separate thing: a customer in Auckland says her bookings all show up one day early in the calendar, while the confirmation she got has the right date. Can you see what is going on there?
  app dies on launch on my pixel, emulator is fine
  it saves, toast says saved, I reload and the old value is back
  panic: assignment to entry in nil map\n\ngoroutine 54 [running]:\nrelay/internal/hub.(*Hub).Join(...)\n\thub.go:73
  getting a 502 from /reports since lunch
  Steps:\n1. open any recipe\n2. change servings from 4 to 6\n3. switch to metric\n4. switch back to cups\n\nThe flour is now 13 cups. I would expect it to end up on the same number it had after step 2.
  teh search box eats the first letter i type
  nope. same spinner forever, and the network tab shows the request came back 200
  we lost the avatars somewhere along the way, everybody is a grey circle now
  So the importer finishes and prints that it wrote 4,812 rows, but when I count them in psql there's only 4,790. No warnings, nothing in the rejects file. Where did the other 22 go? The source csv is in data/march.
  three specs in billing_spec.rb went red on my machine after that change
  Access to fetch at 'http://localhost:4000/graphql' from origin 'http://localhost:5173' has been blocked by CORS policy: Response to preflight request doesn't pass access control check
  Thanks, the filters are much nicer. One oddity I ran into while playing with them: if I am on page 4 and then narrow down by category, I stay on page 4 and get an empty table even though the counter says 12 results.
  the cron fired twice last night and people got charged double. find out how
  something's off with the sort, 10 comes before 2
  pod keeps restarting\n\nLast State: Terminated\nReason: OOMKilled\nExit Code: 137\nRestart Count: 14
  sound cuts out when I lock the phone, it used to keep playing
  I don't get it. curl with the same bearer token gives me the list of projects, the web client gets 401 on the very same endpoint, and I copied the token out of the web client's own request. What's different between the two?
  [Image #2] that's not supposed to be upside down
  sqlalchemy.exc.IntegrityError: (psycopg2.errors.UniqueViolation) duplicate key value violates unique constraint "tags_slug_key"\n\nhappens when i rename a tag
  undo wipes the whole canvas instead of the last stroke
  segfault on exit
  Morning. Deploy went out fine and the migration ran. Support has since had four tickets from people who say the reset link in their inbox is "expired" the moment they open it. All four are on outlook addresses, if that means anything.
  can u look at why the worker never picks up jobs, queue just grows
  accented names come out as Ã© in the pdf
  I toggled dark mode and half the settings page stayed white with white text
  Ran the new sync against my real library. First pass looked right. Second pass, with no changes on either side, it uploaded all 900 photos again and now I have copies with (1) in the name. It should have been a no-op.
  Warning: Maximum update depth exceeded. This can happen when a component calls setState inside useEffect
  webhook never arrives. stripe dashboard says delivered
  loss goes to nan around step 400, any clue?
  the bot answers its own messages and loops
  We're close. Dragging a card inside one column is fine and dragging it to a column on the right is fine too. Drag it to the left though and it lands one slot lower than where I let go, then jumps again after a second.
  thread 'tokio-runtime-worker' panicked at src/codec.rs:112:31:\nrange end index 18 out of range for slice of length 16
  only the first attachment gets sent, the rest vanish
  did your last edit kill the keyboard shortcuts? none of them respond anymore
  two things. the footer year can stay hardcoded, don't care. but the contact form clears everything the user typed whenever the phone field is invalid, and shows no message, so it looks like it was sent when it wasn't. sort that out pls
  the chart is flat at zero although there's data for those days
  java.lang.NullPointerException: Cannot invoke "Customer.getAddress()" because "customer" is null\n\tat com.acme.ship.LabelService.render(LabelService.java:57)
  works in chrome, blank in firefox
  The sensor reads correctly for roughly 50 minutes and then the board stops publishing. LED still blinks, serial shows the loop running, wifi claims to be connected. Power cycle brings it back for another 50 minutes. I've tried two different boards.
  command just hangs after printing "resolving"
  FAILED tests/test_ledger.py::test_rounding_half_even - AssertionError: assert Decimal('2.35') == Decimal('2.34')
  pressing enter submits the form twice
  ok that took care of the crash, but now the thumbnails are attached to the wrong videos. It's like they're all shifted by one, the second video has the first one's picture and so on, and the last thumbnail isn't used anywhere.
  unread count never goes down
  how come staging shows prices in dollars when the store is set to EUR
  map pins drift off their location as I zoom
  Customer wrote in:\n\n"I added my daughter as a second driver and the quote went DOWN to £0.00. I assume that isn't right. I tried again on my iPad and got the same thing."\n\nI can repro with any driver under 21.
  the back button takes me two screens back
  still getting the duplicate rows after your fix, attached the new output
  Hydration failed because the initial UI does not match what was rendered on the server.
  I left the dashboard open overnight and this morning the tab was using 3 gigs and had stopped updating. Console is full of "WebSocket is already in CLOSING or CLOSED state". Something is not being let go of when it reconnects, track it down.
  notifications come through on android and never on ios
  the regex matches in the playground but the parser returns nothing for the same line
  bug: archived projects still show in the picker
  Not urgent, and finish the thing you're on first, but I noticed that the weekly digest says "0 new comments" for everybody, including me, and I know for a fact that I had at least a dozen last week. Dig into it afterwards.
  NoMethodError (undefined method `strftime' for nil:NilClass):\napp/views/orders/_row.html.erb:9
  text cursor jumps to the end whenever i edit in the middle
  uh, where did the sidebar go
  If two people have the same sheet open and both edit within a couple of seconds, one of the edits silently disappears. Neither gets a warning. With a longer gap it merges fine. Smells like a race but I can't pin down where.
  there's a ghost tooltip that stays on screen after the element is gone
  the script exits 0 but the output dir is empty
  Fatal error: Unexpectedly found nil while unwrapping an Optional value\nProfileHeader.swift:34\n\nwhen opening a profile w/o a bio
  coupon gets applied after tax, and only on renewals. no idea how
  I set LOG_LEVEL=warn in the env file, in the compose file and on the command line, and it still spews every query to stdout. Either it's being overridden somewhere or it's never read. Please figure out which and make it behave.
  video is black but I can hear the audio
  this test passes alone and fails with the rest of the file
  scanner beeps but the item isn't added
  yesterday's numbers from the warehouse: 1,204 signups. The admin panel for the same day: 1,377. Both supposedly read from the same events table, and finance is asking me which one is true. Can you get to the bottom of the gap?
  Error: ENOENT: no such file or directory, open 'dist/templates/receipt.hbs'\nonly inside docker
  the toggle flips back by itself after a sec
  progress bar hits 140%
  users w/ a plus in their email cant sign in
  Tested on the real tablet now. Portrait is all good. When I rotate it in the middle of a quiz, the answers I already gave are gone and I'm on question one again, though the clock carries on from where it was.
  it's returning yesterday's forecast
  ERROR: deadlock detected\nDETAIL: Process 8812 waits for ShareLock on transaction 99120; blocked by process 8790.\n\nseeing a few of these per hour
  autocomplete shows results for what I typed before, not what's in the box
  the extension popup is empty after the browser restarts
  hey so the upgrade to django 5 went in and mostly things are ok, admin works, api works, but any page with a file field throws a 500 on submit and the log only has "SuspiciousFileOperation" with no trace. halp
  i get "invalid signature" for every token we issue ourselves
  dates are all Jan 1 1970
  I made a viewer account to check the permissions and it could see the delete button. Fine, I thought, cosmetic. Then I clicked it and the workspace was actually removed. The role is set properly in the db, I looked. What's happening?
  hot reload stopped noticing my changes
  RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  arrow keys skip every other row
  Better! The lines connect now. Remaining weirdness is that when I collapse a group, the edges that went into it keep pointing at the empty spot where the child nodes used to be, until I wiggle one of the other nodes.
  sentry is blowing up with ChunkLoadError, can you investigate
  whys the stock negative
  French locale shows the raw keys like checkout.title
  the retry thing never stops retrying, 40k attempts on one message
  2025-03-11T08:14:02Z WARN lease lost partition=3\n2025-03-11T08:14:02Z INFO rebalancing\n2025-03-11T08:14:09Z WARN lease lost partition=3\n2025-03-11T08:14:09Z INFO rebalancing\n2025-03-11T08:14:16Z WARN lease lost partition=3\n\nthis goes on and on and nothing is consumed. started after I scaled up to four replicas, with three it was quiet
  keyboard covers the input and i can't scroll to it
  Uncaught (in promise) DOMException: The play() request was interrupted by a call to pause().
  The reminder is set for 9:00 and was arriving at 9:00 all winter. Since the clocks changed on Sunday it comes at 10. New reminders I create today are on time, it's only the ones that existed before that are late.
  deleted comments reappear on refresh
  somthing is wrong w the pagination, page 2 and 3 are identical
  terraform wants to recreate the bucket on every run even with no changes, why
  window opens off screen when the second monitor is unplugged
  I've restored the backup so no harm done, but running the merge-contacts action on two people with the same surname also merged a third unrelated person into them. I need to understand how that was possible before anyone touches that button again.
  System.InvalidOperationException: A second operation was started on this context instance before a previous operation completed.
  the heart icon fills in on the wrong post
  Emails look right in the preview tool. In the actual inbox the greeting is literally "Hi {{first_name}}," for about a third of recipients. The rest get their names. I can't find what those people have in common, the field is filled for all.
  score resets when you go through a portal
  fix the crash when the playlist is empty
  it lets me book a room that's already taken
  First off the new onboarding copy is approved, so no more changes there. While clicking through it I got stuck on step 3 though: Next stays greyed out even with every field filled in, unless I click into the postcode and out again.
  x509: certificate signed by unknown authority - from the sidecar only, since this morning
  clipboard copy gives me [object Object]
  everything flickers when I hover the table
  the mock isn't being hit and jest goes to the real module, can't see why
  Uploading a 4MB picture is fine. Uploading a 12MB one gets to 100%, waits a bit and then the whole page is replaced by an nginx error. I already raised the limit in the app config so I'm out of ideas here.
  subtitles lag further behind the longer the video runs
  why am I getting logged out every 5 mins
  tabs show the previous customer's data for a moment, sometimes permanently
  issue 412 says the CLI mangles paths with spaces on windows. reporter attached a screenshot where "Program Files" is split in two args. I don't have a windows box handy, can you work out the cause from the code and patch it
  bluetooth pairs and then immediately drops
  prod is down
  The scraper was collecting about 300 listings a run until Thursday and now it gets exactly 20 each time and reports success. Site looks the same to me in a browser. Have a poke around and tell me what changed.
  Segmentation fault (core dumped)\n==4471== Invalid read of size 8\n==4471==    at ring_pop (ring.c:44)\n==4471==  Address is 16 bytes inside a block free'd
  when I type fast letters come out in the wrong order
  refund shows as a positive amount in the statement
  fonts load locally, on the deployed site it's times new roman
  You said this was handled but I just tried again with a fresh account and the trial banner says "-3 days left". The account was created two minutes ago. Please reproduce it first this time, then change code once you know the reason.
  can't close the cookie popup, the x is dead
  Unhandled Exception: setState() called after dispose(): _ChatScreenState#4f1a2
  half the tiles render pink
  kinda strange one: the leaderboard is right when you first load it, but after a live update comes in the people with equal points swap places over and over, and my own row shows up both at rank 8 and at the bottom
  the api gives back an empty array for an id I can see in the table
  feature flag is off and users are getting the new checkout anyway
  QA bounced the ticket.\n\nExpected: selecting "All" ticks every checkbox in the filtered list.\nActual: it ticks every record in the system, including hidden ones, and bulk edit then applies to all of them.\nEnvironment: staging, Edge, admin role.
  Error: listen EADDRINUSE :::3000 even right after a reboot. what's starting it twice?
  the tests hang forever at teardown
  my changes to the config get overwritten each time the app starts
  gps track has a straight line to the middle of the ocean
  I think we've got a regression. In 2.3 you could paste a table from Excel and get a table. On current main you get one long paragraph with tabs in it. Bisect if you need to, there's only thirty or so commits between them.
  streaming reply stops mid sentence
  the slider goes to 11 but the label says 10
  invite link says the team doesn't exist
  Right, db is seeded and I can log in. The calendar renders too. However any event that crosses midnight is drawn as a thin sliver at the top of the first day, and is missing altogether from the second. Those are most of our night shifts.
  model predicts the same class for every input
  well now it won't even start
  the join is giving me way more rows than there are orders, can't spot the mistake
  Could you check the logs on the box? People in the office say the kiosk freezes a couple times a day, always on the thank-you screen, and they have to pull the plug. I haven't managed to make it happen myself.
  focus ring gets trapped in the hidden menu
  redis.exceptions.ResponseError: WRONGTYPE Operation against a key holding the wrong kind of value
  the preview and the exported image don't match, crop is off
  it worked ten minutes ago and I swear I touched nothing. now every request to the assistant endpoint comes back with 400 "messages: roles must alternate". only in long chats, a new conversation is ok for the first few turns
  numbers in the summary row don't add up to the rows above
  expected 200 "OK", got 403 "Forbidden"\n  at Context.<anonymous> (test/routes/teams.js:77)\n\n1 failing
  the second player can't move until the first one does
  Installed the packaged version on my wife's laptop to try it. Tray icon appears, but clicking gives an empty grey rectangle. From source on mine it's perfectly normal. No idea where it even writes logs in that mode, so start with that.
  getting rate limited after like 2 requests, limit is meant to be 100
  scroll snaps to top whenever new messages come in
  markdown lists render as one line
  troubleshoot the smtp timeout for me
  I put a print in the handler like you asked and here's what it gives:\n\nbefore: qty=2 reserved=0\nafter: qty=2 reserved=2\nbefore: qty=2 reserved=0\nafter: qty=2 reserved=2\n\nso it's entered twice for one click and the second time doesn't see the first
  the password field rejects the password it just made me set
  OSError: [Errno 24] Too many open files, after a few hours of uptime
  lights turn on at sunset and then off again right away
  Nearly there with the editor. Bold works, italics work, links work. Put a link inside bold text, save and reopen, and the asterisks are visible and the link has swallowed the next word. Each save adds another pair of asterisks on top.
  whats causing the gap that appears under the navbar after navigating
  transaction reverts with no reason string on withdraw()
  wrong user gets the notification
  NullReferenceException: Object reference not set to an instance of an object\nSpawner.Update () (at Assets/Scripts/Spawner.cs:29)
  the nightly backup has been producing 0 byte files for nine days and nobody noticed since the job reports OK. running the same pg_dump line by hand gives a proper 2GB file. need the root cause, not a workaround please
  dragging the splitter makes the panel disappear
  it says file not found and the file is right there
  voice input only works the first time
  ugh, timezone again. exports are 5 hours off
  I merged the other thing already, don't worry about it. What I care about today: guests who check out, then register with the same address, end up with no order history, although the linking job claims it matched them. Happens for maybe one in five.
  all my breakpoints say the value is set, then the template prints None
  upstream prematurely closed connection while reading response header from upstream
  the animation plays backwards on second open
  offline edits never make it to the server once I reconnect
  When the list has exactly one item the "load more" button shows and pressing it appends that same item, as many times as you like. With zero or two items it acts normal. Found by accident during the demo, which was fun.
  barcode prints but won't scan
  why's the dag stuck in queued
  selecting a country empties the state field and never refills it
  the installer finishes but the command isn't on PATH, three people reported it
  登录之后页面一直转圈，控制台也没有报错，帮我看看怎么回事
  样式没问题了。不过点两次提交会生成两条订单，金额还不一样
  匯出的 Excel 打開全是亂碼，昨天還好好的
  切换 tab 以后列表的数据还是上一个 tab 的，要手动刷新才对
  启动就报错 ModuleNotFoundError: No module named 'app.core'
  上傳大檔案到一半就斷掉，為什麼？
  手机上弹窗关不掉
  o botão de salvar não faz nada quando o formulário tem anexo
  Subi a versão nova e o login está ok. Só que agora o relatório mensal vem com os valores dobrados para quem tem mais de uma filial, e no banco os lançamentos estão certinhos. Consegue descobrir de onde vem isso?
  tá dando erro 500 no checkout, segue o log: undefined method 'cep' for nil
  depois do refresh o carrinho some
  al cambiar de idioma se me cierra la sesión, no entiendo por qué
  Ya probé lo que dijiste y borré la caché. La tabla carga, pero cuando ordeno por fecha las filas se mezclan y algunas salen repetidas, y si vuelvo a ordenar desaparecen otras. En local no pasa, solo en el servidor.
  la app se cierra sola al abrir la cámara
  sigue saliendo undefined en el nombre del cliente
  保存ボタンを押すと画面が真っ白になります。原因を調べて
  デプロイはできたけど、画像だけ 403 が返ってくる
  日本語入力の変換確定の Enter でメッセージが送信されちゃう
  通知が二回届くんだけど、なんで？
  로그인하면 다시 로그인 페이지로 돌아가. 왜 그런지 봐줘
  배포는 잘 됐는데 결제 완료 후에 주문 내역이 안 보여
  스크롤 내리면 같은 글이 계속 반복돼서 나와
  앱 실행하자마자 꺼져요 IllegalStateException: Fragment not attached
  Seit dem Update bleibt der Warenkorb leer, obwohl der Request mit 200 zurückkommt
  der Import bricht bei Umlauten einfach ab, ohne Meldung
  le filtre par date ne renvoie rien alors qu'il y a bien des commandes ce jour-là
  Bon, la page s'affiche maintenant. Par contre quand je supprime une ligne c'est celle du dessous qui disparaît, et après un refresh c'est la bonne qui est supprimée. Tu peux regarder ce qui se passe côté state ?
  ça plante dès que je clique sur exporter
  A few notes from clicking around.\n\n1. New icons are fine.\n2. I'll send the legal text tomorrow.\n3. On the payouts screen, choosing last quarter gives the same figures as this quarter. The heading changes and the url changes but the table doesn't, unless I open it in a new tab.\n\nOnly 3 needs you right now.
  so i did the whole flow as a new seller, made a shop, added a product, all ok. then i went to look at it logged out and the product page says sold out. stock is 25. logged in as the seller it says in stock. logged in as some other buyer, sold out again
  $ ./bin/rotate --keep 5\nscanning /var/backups/app\nfound 12 archives\nremoving 2025-06-12.tar.gz\nremoving 2025-06-11.tar.gz\nremoving 2025-06-10.tar.gz\ndone, 9 left\n\nthose are the NEWEST three. and I asked for five to be kept, not nine. good thing this was only a copy of the folder
  Calls connect fine when both of us are on the office wifi. With one person on mobile data it rings, they accept, both sides display "connected" and there's silence and a black square, then it drops after about thirty seconds. We do have a TURN server configured, or at least I believed that we did.
  I appreciate the explanation but it doesn't match what I see. You say the discount can't be applied twice, and yet order 10442 has it twice, and so does 10467. Both were edited by support after being placed. Look at the actual rows and work backwards from those.
  E/AndroidRuntime: FATAL EXCEPTION: main\nProcess: com.example.trails, PID: 8123\nandroid.database.sqlite.SQLiteException: no such column: elevation_gain (code 1)\n\nonly for people who upgraded from the previous version, fresh installs are OK. the store console shows around 300 of these since last night and climbing
  The wording changes are fine, ship them whenever. More worrying is something my cofounder ran into. She had the app open in two tabs, switched organisation in one, then created an invoice in the other, and it was filed under the organisation that tab wasn't showing. I got it to happen too, on the second try.
  not sure if its us or the printer but labels come out with the address shifted down so the postcode falls off the edge. only the second label onwards in a batch, the first is always perfect, and each one is a bit worse than the one before it
  I plugged in the controller to try the new input code. Menus respond properly. In the game itself the ship slowly turns left on its own with my hands off the sticks, and after unplugging, it carries on turning until I restart. Keyboard only sessions never do this.
  AssertionError: expected [ 'b', 'a', 'c' ] to deeply equal [ 'a', 'b', 'c' ]\n ❯ src/feed/merge.test.ts:58:24\n\nI get this on my machine maybe one run out of six. nobody has touched that file in months, and I'd like to know the reason rather than just sorting the array in the test
  Quick update, the vendor has whitelisted our IP so the requests go through. But what we store is garbage: weights are a thousand times too large for some parcels and right for others, and a few have the length in the height column. Their raw response looks sensible to me.
  Searching for "cafe" finds the café, good. Searching for "café" finds nothing. And searching for two words only works when they're in the same order as in the title, which wasn't the case before we reindexed on Tuesday. Did the analyzer get lost or something?
  Oi, testei aqui no celular. O mapa abre e mostra os pontos certinho, mas quando eu volto da tela de detalhes ele reseta para o meio do oceano e os marcadores somem. Só volta ao normal se eu fechar o app inteiro. No simulador isso não acontece.
  Die Anmeldung klappt jetzt, danke. Mir ist aber aufgefallen, dass nach dem Speichern eines Termins die Uhrzeit jedes Mal um eine Stunde nach vorne rutscht. Wenn ich dreimal speichere, sind es drei Stunden. In der Datenbank steht dann auch schon der falsche Wert.
  okay the container is up and I can reach the UI. uploaded a handbook, it says indexed, 212 chunks. then I ask a question that is answered word for word on page one and it tells me there's no relevant information. the sources panel is empty for every question i try
  Our accountant noticed this, not me. Invoice numbers are supposed to be consecutive and we have 2207, 2208, 2211, 2212, with nothing in between, and 2215 exists twice for different customers. No one deleted anything as far as I know. She needs an explanation by Friday.
review-feedback: |
  the bot left 6 new notes on the PR, go thru them
  P1: Guard against empty cursor\n\nWhen `next_cursor` is an empty string the loop never terminates because the check only compares against None. Consider treating falsy values as the end of pagination.\n\nUseful? React with 👍 / 👎.
  greptile has opinions again
  I pushed the rename myself so skip that one. There are still four open threads on 318 from the backend lead, two look like nits and two look real. Handle the real ones and reply politely to the others with why we're leaving it.
  reply to the reviewer that the lock is intentional and resolve the thread
  ⚠️ Potential issue | 🟠 Major\n\nThe file handle opened on line 52 is not closed if parsing throws. Wrap it in a context manager.
  any unresolved conversations left on my MR? deal with them
  is copilot right here? "This comparison is case-sensitive, so duplicate emails with different casing will be accepted."
  Verify each finding against the current code and only fix it if needed.\n\nIn `@src/queue/consumer.ts` around lines 80 - 96, the message is acked before the handler resolves, so a rejection loses it; move the ack after the await and nack on error.
  adress the pr feedback
  got comments back from the maintainer, mostly naming. can you apply
  sourcery flagged a few things on #77, take the useful ones and dismiss the rest
  Checks are green and I was about to merge when a second round of review came in. Pull the inline remarks with gh, tell me for each whether you agree, and make the edits for the ones you do agree with.
  reviewer says: "why is this a class? it has one method and no state". thoughts? change it if he has a point
  Medium Severity\n\nStale closure in useAutosave\n\nThe interval captures the initial `draft`, so later edits are never persisted.\n\nFix in Cursor | Fix in Web
  work through the suggestions gemini left on the pull request
  more rabbit comments 🙄
  from the code review:\n- L40: magic number, name it\n- L77: this swallows the exception\n- L102: shouldn't this be inside the transaction?\n- general: I'd rather we didn't add lodash just for groupBy\n\ncan you take care of these, I agree with all except maybe the last
  theres a suggested change on line 14 of the PR, accept it if it's sane
  respond to each comment on 1042 with the commit that fixed it
  he left a long comment about the retry logic on github, read it and tell me if we need to do anything
  The upstream folks finally looked at our patch after three weeks. They want the option renamed, the default flipped, and they asked a question about thread safety that I don't know the answer to. Go read their notes and get it into shape.
  [nitpick] The variable name `d2` is not descriptive. Consider `dueDate`.
  codex commented on the PR again, worth fixing?
  see the feedback on my merge request
  This is a comment left during a code review.\nPath: api/handlers/upload.go\nLine: 63\n\nComment:\nlogic: the size check runs after the body has been fully read into memory, which defeats the limit.\n\nHow can I resolve this? If you propose a fix, please make it concise.
  dont blindly apply the bot's remarks, half are wrong. triage them
  my lead wrote "this will N+1 on the index page" under the serializer change. address that
  Back from lunch. Looks like the automated reviewer went over the new commits and posted eleven items, a bunch of them duplicates of earlier ones. Close out whatever's outdated and fix what still applies, then give me a short rundown.
  draft an answer to the objection on the PR about dropping node 18
  issue (bug_risk): `timeout` is passed in seconds but the client expects milliseconds.
  handle the nits
  someone commented on the diff asking for a null check, add it and let them know
  Actionable comments posted: 3\n\nsrc/store/session.ts (2)\n21-29: Token is refreshed without awaiting the previous refresh.\n55: Unused import.\n\nsrc/routes/admin.ts (1)\n12-18: Missing role check on the new endpoint, the other admin routes all have one.
  what did the reviewers say on 56? act on it
  go over qodo's findings on this pull request and push back where it's being silly
  the security team left notes on the MR, they're blocking. resolve pls
  I don't really understand what the reviewer means by "this leaks the abstraction to callers" on the repository file. Can you read the whole thread, explain it to me like I'm new here, and then make whatever change would satisfy them?
  apply the review suggestions except the one about tabs
  Comment on lines +31 to +38:\n> Do we need both of these indexes? The composite one should cover the first.\n\nanswer or fix
  there's feedback waiting on all three stacked PRs, start from the bottom one
  🛠️ Refactor suggestion\n\nThe same date parsing appears in three handlers. Extracting it would keep the formats from drifting apart.\n\n📝 Committable suggestion\n\n^ from the PR, do it if you think it's worth the churn, otherwise tell the bot no
  mark the threads we already fixed as resolved and do the remaining two
  colleague's take on my PR: "works, but the error messages are useless to an end user". fair. go
  check if claude's review on github had anything legit
  I replied to a couple of the comments myself, you take the rest
  Before we go on with the settings page, the PR from yesterday picked up some remarks overnight from the people in the Singapore office. Let's get those out of the way first so that they can approve it when they wake up.
  please incorporate the maintainers' requested changes
  **High**: `deleteMany` is called with a possibly undefined filter, which would match all documents. (reported by the review bot on #209)
  reviewer wants the helper moved out of the controller, see her comment
  I left you some inline comments on the draft PR. Most are small. The one on the caching layer is more of a question, so answer it over there instead of changing anything, and just do the others the way I described.
  one last comment from the bot and then we can merge
  are the copilot remarks on 93 valid or noise
  go read what people wrote on the pull request and deal with it
  PR 上有几条 review 意见，看一下合理的就改掉
  同事在 MR 留言說這邊不該用全域變數，幫我處理並回覆他
  机器人又提了三条 comment，逐条判断要不要修
  o revisor pediu umas mudanças no PR, dá uma olhada e ajusta
  responde os apontamentos do copilot e resolve as threads
  Me dejaron varios comentarios en el PR, casi todos de estilo, pero hay uno sobre la transacción que me parece importante. Léelos, corrige lo que tenga sentido y contesta los demás explicando por qué se queda así.
  atiende las observaciones del revisor
  PR にレビューコメントが付いたので対応お願いします
  coderabbit の指摘、妥当なものだけ直して
  PR에 달린 리뷰 코멘트 확인하고 반영해줘
  리뷰어가 지적한 부분 수정하고 답글 달아줘
  arbeite bitte die Review-Kommentare im MR ab
  il y a des retours sur la PR, tu peux les traiter ?
  Pasting what the reviewer wrote since you can't reach our gitlab:\n\n"Mostly fine. I'm uneasy about catching Exception in the sync loop, it'll hide cancellation. Also the new setting needs a default or existing installs won't boot. And please don't log the whole payload."\n\nAll three seem reasonable to me, go ahead.
  🟡 Minor: off-by-one in page count\n\n`Math.floor(total / size) + 1` yields an extra empty page whenever total is an exact multiple of size. Use `Math.ceil`.\n\nAlso applies to: 88-90\n\n🤖 Prompt for AI agents: update both call sites and keep the zero total case returning one page.
  the PR has been open for a week and has collected comments from three humans and two bots, some contradicting each other. can you go through them all, do the uncontroversial ones, and give me a list of the places where people disagree so that I can decide
  [P2] Preserve the original order when deduplicating\n\nConverting to a set here discards ordering, which the caller relies on when picking the primary address. This changes behaviour for accounts with more than one entry.\n\nthat's from the automatic review on my PR. real or not?
  He approved but with a bunch of "optional, take it or leave it" suggestions. I'd like to take most of them since he's usually right and I'm still on probation. Apply them, and write a short thank you under each one on github.
  Thanks for the contribution! A couple of things before we can merge: please keep the old function as a deprecated alias, and avoid the new dependency, the standard library can do this.\n\n^ maintainer's response on my pull request, can you do what they're asking for
  you said all the comments were dealt with but I still count three open on the files tab, one of them hidden under "show more". look again, including the ones attached to older commits, and don't resolve any without either a change or an answer
  Recebi o review do tech lead agora há pouco. Ele deixou uns oito comentários no PR, a maioria sobre nomes e um sobre a query dentro do loop. Vê quais fazem sentido, aplica, e me avisa dos que você discorda antes de responder.
review: |
  give my diff a once over before I push
  can you look over what the intern did in #233 and tell me if it's safe to merge
  anything dumb in these changes?
  I wrote the rate limiter by hand last night while fairly tired. It passes the tests but I don't trust myself. Read through it with fresh eyes and tell me about anything that would bite us, don't edit anything yet.
  second opinion on this branch please
  be brutal: what's wrong with the code in src/payments
  PR 88, thoughts? read the code not just the description
  Okay feature's done as far as I'm concerned and the demo went well. Before it goes to the team, go through everything that differs from develop the way a picky senior would, and list the findings by severity with file and line.
  sanity check the staged changes
  critique my implementation of the lru cache
  do a pass over the migration PR, focus on locking and rollback
  An outside contributor sent a 900 line pull request adding a plugin loader. I have no time to read it this week. Could you go through it, check it follows how we do things, and leave comments on github where needed?
  code review pls
  would you approve this?\n\n+ if (user.role = 'admin') {\n+   return next()\n+ }\n+ res.status(403).end()
  look at what cursor generated in the last commit and tell me if it holds up
  self-review before we call it done
  check my work on the reducer, i'm new to redux
  Not looking for style remarks, the linter does those. I want to know if the changes on this branch handle the edge cases: empty batches, partial failure, a restart in the middle. Read the diff against main and report what you find.
  go over the uncommitted stuff and flag anything sketchy
  re-review, I pushed fixes
  poke holes in the patch
  The contractor delivered the booking module and wants to be paid on Friday. I'm not much of a backend person. Please assess the quality of what's in their branch and tell me plainly whether there's anything I should send back.
  eyeball the changes since v3.2 for anything risky
  I'm assigned as reviewer on 610, do the first pass for me
  vet this PR for correctness
  read through today's commits, did we miss anything or leave junk in
  we've touched like 30 files over this session and I've lost the overview. stop adding things. take the full diff and examine it for logic mistakes, leftovers and places where we changed one side of an interface but forgot the other
  could you proofread my go code, mostly the goroutine handling
  does the diff actually do what the ticket asks? check it line by line
  run three reviewers in parallel over this change, one each for correctness, readability and api design
  Two people solved the same ticket independently, one in 140 and one in 143. Read both pull requests, tell me the strengths and the flaws in each, and which you'd take. I'd like to be fair to both of them.
  scrutinize the new locking code
  feedback on my changes? just tell me, don't touch
  lgtm or not: feature/bulk-edit
  take a critical look at what you just wrote
  Tests pass, lint passes, and I clicked through it in the browser. Last thing before merging would be a proper read of the pull request by someone who isn't me. Only raise things you're confident about, skip the nitpicks.
  here's my solution for the take-home, grade it as an interviewer would
  pls double check the commits i made on the train, was offline and couldnt run anything
  walk the changed files and point out bugs or smells
  You are reviewing a change to a payroll service. Examine the diff between the base and head commits. Report only problems introduced by this change, each with a location, why it matters and a suggested fix. End with a verdict.
  any red flags in the terraform changes on this branch?
  another round of review now that the blockers are fixed
  look thru my teammate's branch and write up comments I can send her
  is the code in this PR idiomatic rust? go through it
  I moved the scheduler from callbacks over to async and it was a bigger job than I expected. Would you compare before and after in the last commit and confirm I didn't change the semantics anywhere, especially around cancellation?
  evaluate the open PRs one by one and say which are mergeable as is
  adversarial review of the sync engine changes, assume I got it wrong
  tear this function apart, I want honest notes on it
  btw the staging thing sorted itself out. while I'm in the meeting, could you read over the pull request for the new pricing tiers and jot down whatever you'd question, I'll go through your list when I'm back at my desk
  roast my PR
  check the junior's commits from this week for problems
  what would a maintainer complain about in this diff
  帮我 review 一下这个分支的改动，有问题列出来先别改
  看一下我剛寫的這段有沒有什麼隱患
  提交之前把 diff 过一遍
  revisa o que eu fiz nessa branch e me diz se tem algo estranho
  faz um code review do PR 45
  échale un ojo a mis cambios antes de que los suba
  Terminé el módulo de inventario y en principio funciona. Como es la primera vez que uso generics en serio, me gustaría que leyeras el diff completo y me dijeras qué harías distinto y si ves algún caso sin cubrir.
  この PR をレビューして、気になる点を教えて
  直近のコミット、問題ないか見てもらえる？
  방금 작업한 변경사항 코드 리뷰 해줘
  schau mal über meinen Diff, ob dir was auffällt
  tu peux relire ma branche avant que je merge ?
  I've been pairing with another model on this all afternoon and it kept telling me everything was excellent, which makes me suspicious. The work is on feat/ledger, about twelve commits. Go through it cold and give me your honest findings, worst first. I'm particularly unsure about the currency conversion.
  we have a rule that nothing merges without a second pair of eyes, and everyone else is off today. so you're it. pull request 729, it changes how we compute shift overtime. read the ticket, read the code, and tell me if you'd sign your name under it
  Not asking you to fix anything. I'm learning, and this is my first go at a REST api. Could you read through what I pushed today and point out what an experienced developer would frown at, with the reason, so I can correct it myself?
  The author says that it's a pure move with no logic changes, but it's 2,000 lines and github shows it all as deleted and added. Inspect the PR and verify that claim. If anything did change along the way, even a default value, I want to know.
  migration ran ok on the copy, and the backfill took six minutes which is acceptable. so from my side it's ready. give the complete changeset one more careful read though, with an eye on whatever could go wrong while old and new code are both running
  J'ai fini la partie paiement, les tests passent et la démo s'est bien passée. Avant que je l'envoie à l'équipe, relis tout le diff par rapport à main et dis-moi ce qui te paraît fragile ou pas clair, sans rien modifier pour l'instant.
commit: |
  good, check that in
  comit it
  works on my phone too. save this to git before we break it again
  commit only the files under api/, leave the rest dirty
  Alright that's enough for today, I've got to pick up the kids. The flaky upload thing can wait until tomorrow. Put what we have in a wip commit and push so I can carry on from the other laptop tonight.
  write me a commit msg for whats staged
  split this into sensible commits
  ci and push
  lgtm, commit w/o the co-author line
  I changed two of the labels by hand in the meantime, so don't be surprised by the extra diff. Include those along with your work and commit the lot, mention ticket OPS-2291 in the subject or the hook will reject it.
  make a checkpoint commit
  git commit -am with something descriptive
  lock that in with a commit and then we'll look at the header
  dont forget to commit the lockfile too
  yep thats the behaviour i wanted. commit + push to origin
  The schema change and the UI tweak have nothing to do with each other, so I'd like them recorded separately in history. One commit each, schema first, short messages, and keep the scratch notebook out of both of them please.
  suggest a one-line message for these changes and commit
  get this committed
  everything green locally, so go ahead and commmit
  can you commit? no push yet
  I tried it with the big fixture and with the empty one and both come out right, so I'm happy. Nothing else to add from my side. Wrap it up in a signed commit on the current branch and send it to the remote.
  snapshot the current state in git
  add all, commit, done
  commit what you did, not my local env tweaks
  time to commit i think
  there's a pile of uncommitted stuff from three different sessions sitting in the tree and I honestly don't remember what's what. look through it, group it by topic and commit each group with a message that says what it is
  one commit for all of it is fine
  /commit and then tell me the sha
  nice. record it as a fix: commit
  commit the submodule first, then the pointer in the parent
  Hook passed this time. Go ahead and make the commit, straight on main is OK for this repo since it's only me, and keep the subject under fifty characters because the last couple got truncated in the log view.
  finish by committing
  cool cool. push it up with a decent commit message
  commit as is, we'll polish later
  land these edits in a commit
  没问题了，提交一下代码
  先 commit，訊息用英文
  把这些改动分两次提交然后 push
  ficou bom, pode commitar e subir
  faz o commit só do que mexemos hoje
  haz commit de todo con un mensaje claro
  ここまでの変更をコミットしておいて
  잘 되네. 커밋하고 푸시까지 부탁해
  passt, bitte einchecken und pushen
  nickel, fais un commit avec ça
  Yes that's exactly it, the flicker's gone and the numbers line up. I don't want to lose this state because it took us all morning to get here, so commit now, and then I'll tell you about the next thing on my list.
  have a look at git log to see how we usually word things here, it's lowercase with the package name in front, then commit the staged files in the same fashion. the unstaged ones are my own experiments so leave those where they are
  I'm about to reinstall my OS, so anything that's not on the remote will be gone in an hour. Please make sure all the changes in this folder are committed, the untracked ones too, apart from the env file, and pushed.
  We can argue about the naming later on. For now it runs and the client wants to see progress in the repo, so write a message that honestly says it's a first pass with the validation missing, and commit it like that.
  Listo, ya lo probé con los datos de ayer y sale todo bien. No toques nada más por hoy. Haz un commit con lo del importador y otro aparte con los textos, y súbelos a la rama en la que estamos.
pull-request: |
  put up a PR
  raise an MR against develop
  pr pls, draft
  that's the last of it. send it for review on github, link issue 204
  I've tested it on both simulators and the designer has okayed the screenshots, so there's nothing holding it back. Open the pull request against release/4.x rather than main, use the template, and put the mobile team down as reviewers.
  the PR body is out of date now, rewrite it to match what we ended up doing
  gh pr create with a sensible title
  opne a pr
  need a better title on 512, "fixes" isn't going to cut it
  We dropped the caching half of this along the way, and the description on github still brags about it. Update the text, add a how-to-test section, and note that the migration has to be run before the deploy and not after.
  submit this upstream as a PR from my fork
  file the merge request, tick squash on merge
  can we get this in a PR so the others can see it
  already pushed. just needs the PR
  Happy with that. I know the naming isn't final but I'd rather argue about it with the team than with myself, so throw up a draft pull request and list the open questions at the bottom of the description.
  stack a second PR on top of the first one for the ui part
  PR time
  add the before/after numbers to the PR description
  make a pull req, closes #19
  ship it as a PR, label it chore
  the branch has been sitting there since Tuesday with everything pushed and I completely forgot to actually open anything for it. could you do that now, summarise the five commits for someone who has no context on the billing work
  open one PR per package
  ok, PR to staging and give me the link
  let's propose this to the main repo, open the pull request
  reword the MR description so a product person can follow it
  Their contributing guide wants a motivation section, a checklist and the issue number in the title. Have a look at it and then create the PR exactly in that format, since they're known for closing the ones that don't comply.
  cut a pr and turn on automerge
  backport PR to 1.8 too please
  looks right to me -> pull request
  I closed the old pull request because the history was a mess and the discussion had gone off the rails. Start a fresh one from this branch, reference the old number, and explain in two sentences what's different this time.
  draft the title and body for the PR, I'll paste it in myself
  mention the breaking change at the top of the PR text
  get a merge request going for this
  could u open the PR and assign it to me
  帮我开个 PR 到 develop，描述写清楚一点
  PR 的說明更新一下，補上測試方式
  提个 MR 吧
  abre um PR com isso apontando pra main
  melhora a descrição do pull request
  ya está todo subido, crea el PR en borrador
  この内容でプルリク作って
  PR の説明文を今の実装に合わせて書き直して
  develop 브랜치로 PR 올려줘
  mach bitte einen Merge Request dafür auf
  ouvre une PR avec un petit résumé
  The other team owns this folder so we can't just merge. Open a PR for them, and since they have no idea what we're working on, start the description with two sentences on why we need the extra field, then what changed, then how we checked it.
  i read the description you wrote for the pull request and it's far too long, nobody will get through it. cut the file by file list, cut the test plan checkboxes, keep the why and the one risky bit, and update it on github
  Fine, leave the edge case, I'll mention it to the team. It's nearly five and I'd like people to be able to look at this in the morning, so get the merge request opened and drop the link here when it's there.
  Both halves are pushed, the api in one repo and the client in the other. Create a pull request in each, have them refer to one another, and make it clear in the client one that it mustn't go in before the api is deployed.
  Funcionou aqui também, então por mim está fechado. Abre o pull request para a develop, coloca o número do card no título e explica na descrição que precisa rodar o script de carga depois do deploy, senão a tela fica vazia.
plan: |
  dont code yet. lay out the steps first
  break the epic into tickets I can hand out
  We've settled on postgres row level security for the tenancy thing, so that debate is over. What I need now is the order of work: which tables first, what can ship on its own, where the risky bits are. Put it in a markdown file.
  draft an implementation plan for SSO
  turn this spec into a task list with dependencies
  map out how you'd do it, I'll approve before you touch anything
  plna the upgrade to rails 8
  Client signed off on the wireframes this morning. We have about three weeks and two devs. Slice the work into milestones, each ending in something demoable, and tell me what has to be done before the frontend person can start.
  I want a step by step checklist for the cutover before we start
  scope this out into small PR-sized chunks
  write PLAN.md for the notifications feature
  Read issue 77 and the code it touches, then come back with a concrete approach: files to change, new types, migration, how we verify. No edits in this session, a cheaper model is going to do the typing from whatever you write.
  how would you sequence this? outline it
  decompose the offline mode into subtasks
  need a plan of attack for the i18n work
  before implementing, write down what you're going to change and in what order
  ok the spike proved that it's feasible, throw that code away. now do it properly, starting with a written plan that covers the data model, the api and the rollout behind a flag, with a rough size next to every item
  plan mode: add recurring invoices
  work out the stages for getting us from webpack to vite without a freeze
  prepare a work breakdown for next sprint's search feature
  The audit gave us fourteen things to change and some of them depend on each other. Arrange them into an ordered set of tasks with acceptance criteria, so that we can chip away at them over the next few sessions without rereading everything.
  sketch the implementation steps, high level is enough
  let's get a blueprint written for the importer before any code
  figure out what needs doing to support multiple currencies and list it as phases
  can you chop this into tasks that 3 agents could do in parallel
  I like option two. Don't start on it though, last time we dove in and had to redo half. Spell out the whole thing first, step by step, including what happens to existing users' data and how we would roll back.
  plan first pls
  from the design doc, derive the engineering tasks
  outline the work for v2 of the api, with checkpoints
  quick status: auth is merged, uploads are in review, nobody has begun on sharing. for sharing I'd like a detailed plan I can read on the train, with the endpoints, the permission checks and the order you'd build them in
  come up with a staged approach to replace the ORM and save it under docs/plans
  what are the steps to get this done? write them up as a numbered plan
  create the tasks.md for this spec
  I need an action plan for ticket 3310, not the fix itself
  Here's what the boss wants by end of quarter: audit log, CSV export, and per-seat billing. Look at where the code stands for each of them and draw up a schedule of implementation tasks, smallest useful piece first.
  split phase 4 into bite size steps
  let's plan out the android port
  itemize everything we'd have to build for the waitlist, in order
  Nothing gets changed until I've seen a written approach. Investigate how sessions are stored at present, then propose the sequence of edits for moving them into redis, with a note per step on how we'd know that it worked.
  先别写代码，给我一个分步骤的实施计划
  把這個需求拆成幾個 task，標一下先後順序
  规划一下迁移到 Vue 3 要怎么分阶段做
  monta um plano de implementação antes de mexer em qualquer coisa
  quebra essa feature em tarefas menores
  antes de programar, arma un plan por fases para el módulo de pagos
  実装に入る前に作業計画を立ててください
  この issue をタスクに分解して
  코드 짜기 전에 구현 계획부터 세워줘
  erstell mir erst einen Umsetzungsplan mit einzelnen Schritten
  découpe-moi ça en étapes avant de coder
  Requirements from product:\n- customers can pause a subscription for 1 to 3 months\n- no charge while paused\n- reminder a week before it resumes\n- support can override\n\nLook at how billing works today and write me an implementation plan for this. List any open questions at the end. I'll want to read it before you begin.
  this is too big to do in one go and I keep losing track. can you chunk it up for me, each chunk being something I could finish in an evening and merge without breaking the site, and tell me which one to start with
  We have to be off the old hosting by the 30th. There's the app, two cron boxes, the database and a pile of uploaded files. Draw up the move as a sequence of steps with who does what, the expected downtime, and the point of no return.
  The design is agreed and lives in docs/rfcs/012. What's missing is the bridge from that to actual work. Produce a task by task plan with exact file paths, detailed enough that someone who has never seen this codebase could follow it.
  Ya tenemos claro qué queremos: reservas recurrentes con excepciones por festivos. No escribas código todavía. Revisa cómo está el modelo actual y prepárame un plan con las tareas en orden, qué archivos toca cada una y qué riesgos ves en la migración.
brainstorm: |
  lets kick around some ideas for the referral program
  what are our options for realtime here? not building yet
  I keep going back and forth on whether comments should be their own service or just a table. Neither feels obviously right. Talk it through with me, ask me questions if it helps, I'm not ready to commit to anything.
  throw me five different ways we could do onboarding
  polling vs sse vs websockets for this, weigh them up with me
  i have a half baked idea, want to bounce it off you
  brianstorm names and concepts for the companion app
  The beta feedback is in and people like the tracker but nobody comes back after week one. I don't have a solution in mind. What could we try? Wild ideas welcome, we'll narrow it down together afterwards.
  be my rubber duck on the permissions model
  pros and cons of going event sourced, and what else is out there
  can we explore a few directions for the plugin api first
  Shower thought: what if the config wasn't a file at all and the tool inferred everything from the repo? Probably terrible. Argue both sides and see if there's some middle version of it that's actually good before I get attached.
  let's jam on the crafting system
  not sure how to model subscriptions with pauses. what approaches are there
  interview me about the feature until we both know what it should be
  Sync is shipped and stable, so I've got room to think about what's next. I'm vaguely drawn to something collaborative but can't picture it. Can we have an open-ended chat about what that might look like for a notes app like ours?
  i'd like to discuss the design before anything gets built. multi region, where do we even start
  any creative ideas for what to do with the empty slot in the daily email
  help me think about whether this should be a library or a service
  give me alternatives, I don't love the queue approach
  We need some way for teachers to give feedback on audio submissions. Could be timestamps, could be voice replies, could be something I haven't considered. Lay a few concepts side by side with their tradeoffs and let's pick at them.
  just ideating here, what would a v2 look like if we started over
  let's talk through possible architectures for the ingest side
  what else could we do instead of a captcha? open to anything
  no code this session. i want to noodle on how pricing could work for teams, per seat or usage or flat, and what each of them would mean for the way we store things. push back if i say something silly
  riff on this with me: achievements, but for code review
  how could we approach versioning of user templates? few options pls
  I'm torn between three designs for the cache invalidation, help me reason about them
  whiteboard time. notifications.
  Something about the way we handle drafts has been bothering me, and I can't put my finger on a better model. Could we explore the problem space a bit? How do other products deal with it, and what would suit us?
  dream up some game modes that would work with two players on one keyboard
  lets hash out what the public api should feel like
  ideas for making the search smarter without an LLM?
  Before I write the proposal I want to pressure test the concept with you. Riders would bid on delivery slots rather than being assigned. What variations on that are there, where does each break down, and what am I not seeing?
  mull over with me how to handle guests vs members
  I want to toss around approaches to dedupe contacts
  suppose we had no backend at all. what possibilities does that open, lets explore
  let's do some blue sky thinking on the admin experience
  so there's a few ways to let customers customise reports, a query builder, templates, plain sql, and I bet there's more. I'd like a back and forth about it rather than a recommendation straight away. what's your first instinct?
  我们来头脑风暴一下，积分系统还能怎么玩
  先不要動手，跟我聊聊離線同步有哪幾種做法
  有个不成熟的想法，想跟你探讨下可行的方向
  bora trocar umas ideias sobre como fazer o ranking, sem codar ainda
  que caminhos a gente tem pra multi-tenant? quero pensar junto
  hagamos una lluvia de ideas sobre cómo retener usuarios
  通知機能の設計、壁打ちに付き合って
  どんな案があるかアイデア出しをしたい
  추천 기능을 어떤 방식으로 할지 같이 아이디어 좀 내보자
  lass uns erstmal Ideen sammeln, wie man das Rechtesystem aufbauen könnte
  on réfléchit ensemble aux différentes pistes pour le mode hors ligne ?
  Here's the situation. Field workers fill in forms with no signal, sometimes for days, and two of them may edit the same site. I've read about CRDTs, last write wins, and manual merging, and each has something I dislike. Could we think through the possibilities together? I'd like to understand the space before choosing.
  the free tier is costing us more than we'd like but I hate paywalls that feel mean. what are some less obvious ways of limiting it? give me a bunch, even the daft ones, and I'll tell you which ones spark something
  I've a feeling that folders are the wrong metaphor for this app altogether. People have the same item in several places in their heads. Tags are the obvious answer but maybe there's something better. Let's play with a few concepts and see where it goes.
  Nothing to build today. I've a long train ride and want to use it to chew on how third parties might extend the product some day. Webhooks, scripts, iframes, a marketplace? Start by asking me what I'd want them to be able to do.
  J'ai une idée un peu floue : permettre aux clients de composer leur panier à plusieurs, en famille par exemple. Je ne sais pas du tout quelle forme ça prendrait. On peut en discuter et comparer quelques approches avant de décider quoi que ce soit ?
fix-ci: |
  actions is red again
  the lint job failed on my PR, sort it
  Run npm ci\nnpm error `npm ci` can only install packages when your package.json and package-lock.json are in sync.\nError: Process completed with exit code 1.
  I merged the dependency bump thinking that it was harmless and now every pipeline on main dies in the docker stage. Nobody can deploy. Look at the latest run, find what it's choking on and get us back to green.
  checks arent passing on 271
  jenkins is unhappy
  only the windows leg of the matrix fails, can you see the log
  nightly has been failing for 4 days
  Description looks good, thanks. I see a red X next to the last commit though, something called "verify-generated". I've never seen that one fail before and the merge button is greyed out because of it. Can you take care of that?
  ERROR: Job failed: exit code 137\ngitlab, rspec 3/4
  get the PR green
  ci broke
  the deploy workflow errored at the assume role step
  ##[error]The job running on runner ubuntu-latest has exceeded the maximum execution time of 30 minutes.\n\nThird time today on the integration job. It used to finish, and rerunning doesn't help any more, so something in there is really stuck.
  playwright job flakes about every third run in github, fix it properly, no retries
  why did the pipline fail
  vercel check failed on the pull request, pull the logs
  Some checks were not successful\n2 failing, 9 successful\n✗ test (3.12) Failing after 2m\n✗ pre-commit Failing after 31s
  you pushed and the build on github went red, look into it
  We didn't change anything in the repo over the weekend, yet Monday's first run failed at "Set up Ruby" and so has each one since. I suspect the runner image moved under us. Confirm that and repair the workflow.
  watch the run and fix whatever fails until it passes
  still red after your last push
  Error: Resource not accessible by integration\n\nfrom the labeler action on fork PRs
  the merge queue kicked my PR out twice with failing checks
  All the dependabot PRs fail the same required check while the ones from humans pass. It's been like that for a month and there are now nineteen of them piled up. Work out what's different for those runs and fix it.
  gh run 9921 failed, diagnose
  our badge says failing, embarrassing. make it pass
  typecheck passes here but not in CI??
  got the email "Run failed: Test - main" again. I'm on my phone so can't dig through it. check what went wrong in the workflow and push a fix if it's something simple, otherwise just tell me what you found
  tag pipeline fell over before publishing, see why
  CI's complaining about formatting
  CI 又挂了，看下日志修一下
  GitHub Actions 上的測試沒過，本機是好的
  流水线在 docker build 那一步失败了
  a pipeline quebrou depois do merge, vê o que foi
  los checks del PR están en rojo, arréglalos
  CI が落ちてるので直して
  깃허브 액션 실패했어 원인 찾아서 고쳐줘
  die Pipeline schlägt seit heute früh beim Test-Job fehl
  la CI est rouge sur ma branche, tu regardes ?
  Run pytest -q\nImportError while loading conftest '/home/runner/work/app/app/tests/conftest.py'\nE   ModuleNotFoundError: No module named 'freezegun'\nError: Process completed with exit code 4.\n\nthis is from the checks on my branch. it's installed here, obviously, so I never noticed, and now I can't merge until it's passing
  I only changed a sentence in the readme and the pipeline failed, so it can't be me. Seems the postgres service container isn't ready when the tests begin. Other people are hitting it too and just pressing retry. Can you fix it for good?
  the review is done and approved, so all that stands between us and merging is the e2e check, which has now failed on three different specs in three runs. download the artifacts, work out what they have in common, and get that job to pass
  Since we renamed the default branch, the deploy stage in gitlab ends with "fatal: couldn't find remote ref" and the pipeline is marked failed, although build and test are fine. I've been deploying by hand for two days and I'm sick of it.
  Acabo de ver que el workflow de main lleva fallando desde ayer por la tarde, en el paso de publicar la imagen. En mi máquina todo pasa. Mira los logs de la última ejecución, dime qué se rompió y déjalo en verde otra vez.
write-tests: |
  cover the new parser with some specs
  this has zero tests, fix that
  The discount logic works now, I checked a bunch of carts by hand. I'd hate to do that again next time somebody touches it, so capture those cases in pytest: stacked coupons, expired ones, free shipping threshold, and the zero total.
  add a regression case for what we just fixed
  tdd this: failing test first, then the code
  need e2e for the signup flow, playwright
  wirte unit tests for the date utils
  we only exercise the happy path. add the unhappy ones
  I'm about to let someone loose on the old tax module, and nobody knows what it's supposed to do. Pin down its current behaviour with characterization tests first, including the odd results, so we'll notice if anything moves.
  table driven tests for Parse() pls
  throw in a couple of property based tests for the encoder
  can you add assertions for the 403 and 404 cases too
  snapshot tests for the three new components
  Merged, thanks. One gap I noticed on the way: the webhook handler isn't touched by anything in the suite. Could you put together some integration tests against the test database, with a duplicate delivery and an out of order one?
  lines 40-72 of retry.ts are uncovered, hit them
  the viewmodel needs junit tests
  add a smoke test that boots the app and hits /health
  red green refactor please, start with the spec for an empty basket
  Our coverage report says that the permissions package is at 31%, which for that package in particular scares me. Fill in the missing cases, one per role and action, and use the existing factories rather than mocking everything.
  a few more edge cases in the test file: unicode, empty, very long
  i want contract tests between the gateway and orders
  back this with tests
  mutants survived in pricing.py, strengthen the suite to kill them
  fuzz test for the header decoder would be good, add one
  ok the endpoint does what I want. my team won't accept it without specs though, so add request specs in the same style as the ones for projects, and make sure one of them proves you can't read another org's data
  give the hook some vitest coverage
  make cypress tests out of these manual QA steps
  unit tests for everything you added today
  could we have widget tests for the login screen
  Don't implement anything yet. From the acceptance criteria in the ticket, write the tests that ought to pass when it's done, run them so I can see they fail for the right reason, and stop there for me to look.
  extend the suite so the csv export is tested with real files
  bats tests for install.sh
  lock this behaviour down with a test
  给这个 service 补一下单元测试，边界情况也要
  覆蓋率太低了，幫忙多寫幾個 test case
  escreve uns testes pro fluxo de cadastro
  faltan pruebas para el controlador de pedidos, agrégalas
  この関数のテストを追加して、異常系も
  테스트 코드 작성해줘, 실패 케이스 포함해서
  schreib bitte noch Unit-Tests für den Validator
  ajoute des tests sur le calcul de TVA
  We got burned last week when someone changed the date format and the partner feed silently went bad. I want that to be impossible. Add golden file tests for each of the four export formats, so that any change in output shows up as a failure.
  i looked at the existing specs for this class and they mock so much that they'd pass with the method body deleted. write some real ones that go through the public interface with actual objects, and cover the leap year case while you're there
  Implementation looks complete to me, and I've nothing to change in it. The ticket's definition of done also says automated tests, though, and I see none in the diff. Please add them for the reducer and for the two selectors.
  Before we upgrade the framework I'd like a safety net for the five journeys that make us money: search, add to basket, guest checkout, login checkout, and reorder. Browser tests, stable selectors, no sleeps. They needn't be exhaustive, only reliable.
refactor: |
  this file is 1400 lines, carve it up
  tidy up the mess we made in the handler, same behaviour
  It works, which is great, but I can't read it. There are four levels of nested ifs and three booleans that seem to mean the same thing. Flatten it and give things honest names without changing what comes out.
  get rid of the dead code
  pull the validation out into its own module
  refacotr the cart store
  too clever. make it simpler
  Now that the old checkout has been switched off for a month, there's a load of stuff nobody calls: the v1 routes, their helpers, the flag checks. Strip all that out and collapse the branches that are left with only one side.
  extract a hook from this component
  can the switch be a lookup table instead, it's unwieldy
  inline those one line wrappers, they add nothing
  we've got copy pasted error handling in every route, consolidate
  Tests are green so this is a good moment. The controller is doing parsing, business rules and SQL all in one method. Separate those into layers like we did for accounts, keeping the public interface exactly as it is.
  de-slop this: useless comments, defensive checks that can't trigger, unused params
  reorganize utils/ by domain, it's a junk drawer
  swap the promise chains for async/await, no functional change
  knip lists 40 unused exports, prune
  I was reading through the reporting code to get my bearings and found two separate implementations of date bucketing plus a third half finished one. Merge them into one, point all the callers at it, and delete what's left over.
  cut down the boilerplate in the repositories
  that function takes nine arguments, restructure it
  clean up after yourself, lots of leftover helpers from the earlier attempts
  make this less spaghetti
  move the shared bits into a base class and slim down the two adapters
  feature's fine. the diff is way bigger than it needs to be though, there's an abstraction with one user and a config option nobody asked for. boil it down to the minimum that does the same job
  replace the magic numbers with named constants and shorten the long methods
  simplification pass over the module
  Nothing is broken here, it's just grown badly. State is passed through five components which don't use it. Rework the structure so that it lives near where it's needed, and the user shouldn't be able to tell any difference.
  这个函数太长了，拆一下，逻辑别变
  把重複的程式碼抽成共用的
  没用到的代码都清理掉
  dá uma limpada nesse service, tá muito repetitivo
  simplifica esta clase sin cambiar el comportamiento
  動作は変えずにこのあたり整理して
  중복되는 로직 공통 함수로 빼서 정리해줘
  räum die Klasse mal auf, da ist viel toter Code drin
  factorise ces deux composants, c'est quasi le même code
  Every time we add a payment method I have to edit the same six switch statements in six files. Reshape this so each method lives in one place and registers itself. No new features, and the existing tests should pass without being touched.
  ok now that it finally works, I'm a bit ashamed of how it looks. there are variables called tmp2 and newData, commented out blocks, and the same fetch written three ways. neaten it all up before anybody else sees it
  This started as a notebook and got pasted into a single script with globals everywhere. I need the numbers to stay exactly the same, but please turn it into proper functions in a few modules, with the paths passed in as arguments.
  Está funcionando, mas esse componente ficou gigante, com umas seiscentas linhas e estado espalhado por todo lado. Separa em componentes menores e tira a lógica para hooks, sem mudar nada do que o usuário vê ou do que vai para a API.
execute-plan: |
  Implement the following plan:\n\n# Add soft delete to projects\n\n## Context\nDeleting is permanent today and support gets restore requests weekly.\n\n## Steps\n1. Add deleted_at column\n2. Filter default queries\n3. Restore endpoint\n4. Purge job after 30 days\n\n## Verification\nRun the suite and restore one by hand.
  go ahead with phase 2 from the plan doc
  next unchecked item in TASKS.md
  implement this plan:\n- move token parsing to middleware\n- attach user to context\n- drop the per-route checks\n- update callers
  I read the plan over coffee and made two small edits, so reload it from disk. Otherwise it's good. Work through it from top to bottom, tick off the boxes as you go, and only stop if something turns out to be impossible.
  plan approved, build it
  do steps 4 through 7
  exectue the plan
  Implement the following plan:\n\n# Fix duplicate reminder emails\n\n## Problem\nTwo workers can claim the same row, so the error shows up under load.\n\n## Changes\n- scheduler.py: select for update skip locked\n- models.py: add sent_at\n- tests: concurrent claim case\n\n## Out of scope\nTemplate changes.
  milestone 1 is merged. on to milestone 2 as written
  follow the roadmap file and knock out the next stage
  carry out what's in MIGRATION_PLAN.md
  start on task 3.2 of the spec's task list
  Another agent wrote up the approach in notes/rollout.md and I've agreed to it. Your job is only to do it. Don't redesign anything, follow the steps in order, and run the verification command listed after each one of them.
  make it so, all five phases
  resume the implementation plan, we stopped after the schema part
  work the checklist in the plan until it's empty
  Here's the plan, please implement:\n\nPhase A: introduce a Storage interface with the local disk as first backend.\nPhase B: S3 backend behind a setting.\nPhase C: one-off copy command.\n\nKeep each phase working on its own and pause after B.
  @plans/dark-mode.md implement
  time to actually do the plan. use subagents for the independent tasks
  finish the remaining steps of the plan
  context got cleared so you won't remember, but there's a plan file in the repo root with the first three sections marked done. read it, check that those really are done, then get going on section four
  begin wave 1 per the plan
  stick to the written plan and do the backend half now
  PLEASE IMPLEMENT THIS PLAN:\n## Summary\nSplit the settings screen into tabs.\n## Key changes\nNew TabBar, route per tab, keep deep links working.\n## Test plan\nExisting tests pass, add one for deep links.\n## Assumptions\nNo backend changes are needed.
  按照 plan.md 继续做第三阶段
  計畫沒問題，照著開始實作
  executa o plano que está em docs/plano.md
  sigue con la siguiente fase del plan
  計画書の通りに Step 2 から実装を進めて
  작성해둔 계획대로 다음 단계 구현해줘
  setz den Plan aus PLAN.md jetzt um
  Implement the following plan:\n\n# Simplify config loading\n\n## Background\nThree loaders disagree about precedence and the build has failed twice because of it.\n\n## Tasks\n1. Create config/load.go with a single entry point\n2. Move defaults into a struct\n3. Delete the legacy loaders\n4. Update the README table\n5. Add tests for precedence\n\n## Done when\ngo test ./... passes and the sample config still boots.
  I checked what you did for stage two and it's all as described, no notes. The team also answered the open question in the plan: we keep the old urls as redirects. With that settled you can proceed with stages three and four.
  implement this plan:\n\nGoal: restyle the inbox and make it load faster\n\nStep 1 - virtualise the message list\nStep 2 - swap in the new row component\nStep 3 - prefetch the next page on scroll\nStep 4 - remove the old css\n\nFiles: Inbox.tsx, Row.tsx, useMessages.ts\nRisks: keyboard navigation must survive
fix-build: |
  doesnt compile
  error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable\n  --> src/inventory.rs:58:9
  tsc is throwing 23 errors after the upgrade, clear them
  I pulled main this morning, ran the usual install, and now gradle sync falls over with "Duplicate class kotlin.collections.jdk8" about forty times. Haven't been able to produce an apk since. Clean and invalidate caches made no difference.
  make mypy happy
  src/api/client.ts:44:7 - error TS2322: Type 'string | undefined' is not assignable to type 'string'.
  linker errors again\n\nundefined reference to `png_create_read_struct'\ncollect2: error: ld returned 1 exit status
  npm run build dies, dev is fine
  The feature looks right in the dev server, so I went to make a production bundle and got this:\n\nFailed to compile.\n./app/orders/[id]/page.tsx\nType error: Type 'Props' does not satisfy the constraint 'PageProps'.\n\nNext.js build worker exited with code: 1
  red squiggles everywhere since you changed that interface, get it type checking
  ./server.go:31:2: "fmt" imported and not used\n./server.go:88:14: undefined: newRouter
  cmake can't find boost on my mac and the build stops
  biuld is broken
  [ERROR] COMPILATION ERROR :\n[ERROR] OrderMapper.java:[19,8] cannot find symbol\n[ERROR]   symbol: method getTotalCents()\n[INFO] BUILD FAILURE
  Switched to the new laptop, which is ARM, and the native addon refuses to compile. node-gyp prints two screens of C++ template noise and gives up. Same commit builds on the old Intel one. Can you get it building here?
  get cargo check passing
  Module not found: Error: Can't resolve './components/Navbar' webpack compiled with 1 error
  error CS0246: The type or namespace name 'IMediator' could not be found
  pyright has 9 complaints, fix without any ignores
  turned on strict in the tsconfig like we discussed and as expected the compiler is now screaming, 112 errors in 31 files. go through them until it compiles, and no sprinkling `any` or exclamation marks around to shut it up
  the project won't build from a fresh clone
  make: *** [Makefile:42: firmware.elf] Error 1\nregion `FLASH' overflowed by 1184 bytes
  fix the type errors
  I bumped the swift tools version and now there's a wall of "Sending 'self' risks causing data races" and it won't produce a binary. The code hasn't changed otherwise. Get me back to a successful compile, staying on the new version.
  编译不过了，一堆类型错误
  打包的時候 vite build 失敗，幫我修
  não compila mais depois que atualizei o angular
  el build falla en mi máquina con errores de typescript
  ビルドが通らない。型エラー直して
  빌드하면 컴파일 에러 나는데 해결해줘
  mvn package bricht lokal mit Compilerfehler ab
  ça ne compile plus depuis le changement de version
  error: lifetime may not live long enough\n  --> src/lexer.rs:140:9\nerror[E0277]: the trait bound `Token: Clone` is not satisfied\nerror: could not compile `quill` (lib) due to 2 previous errors\n\nthis is what I get after your last change, did you try building it before telling me it was finished
  I regenerated the api types from the new schema and now the frontend won't typecheck, mostly because a lot of fields became nullable. The generated file is right, so don't edit that. Adjust our code until the compiler stops complaining.
  picking this project up after two years and step one fails already. yarn build stops with ERR_OSSL_EVP_UNSUPPORTED and after I worked around that, sass-loader falls over. I just need it to build on a current node, with as few changes as possible
document: |
  readme still talks about yarn, bring it up to date
  add docstrings to the public functions
  A new hire starts on Monday and the only setup instructions are in my head. Write a getting started page that goes from clone to running app, including the env vars and the bit about the VPN that trips everybody up.
  jsdoc the exported stuff
  write up how the sync protocol works, in docs/
  documnet the webhook payloads
  we need a runbook for rotating the certs
  That's all merged now. Since we changed how config gets loaded, half of what the wiki folder says on it is wrong. Go over those pages, correct them, and add a short example for the per-environment override.
  put a troubleshooting section in the README
  explain the architecture in a markdown file with a mermaid diagram
  godoc comments are missing on most of pkg/client
  record this decision as an ADR
  People keep opening issues asking how to use it behind a proxy, and I keep typing the same answer. Turn my reply from issue 58 into a proper docs page and link to it from the FAQ and the front page.
  api reference needs the two new endpoints
  make the readme less of a wall of text, quickstart on top
  comment the tricky parts of the allocator so the next person has a chance
  docs are stale, sync them with the code
  a CONTRIBUTING file would be good, write one
  before I forget how any of this works, can you get the deployment process down on paper: which script, in what order, what to check afterwards. somewhere in the repo where the on-call person will find it at 3am
  add rustdoc examples to each trait method
  user manual for the admin panel, non technical audience
  each package should have its own short README
  The code is done but the handbook doesn't mention scheduled exports at all. Add a chapter in the same tone as the others, covering how to set one up, the limits, and what the failure email means.
  update the man page
  把 README 更新一下，加上安装步骤
  幫這幾個 API 寫使用文件
  documenta como rodar o projeto localmente
  actualiza la documentación con los nuevos parámetros
  README に使い方を追記して
  이 모듈 사용법 문서로 정리해줘
  ergänze bitte die Doku um den neuen Endpoint
  rédige une doc d'installation pour les nouveaux
  I watched a colleague try to use the library from the readme alone and she got stuck three times: the install command is old, the first example doesn't import anything, and auth isn't mentioned until the very end. Rewrite it so that doesn't happen.
  My contract ends next week and whoever takes over will have only the repo. Write handover documentation covering the moving parts, the external accounts we depend on, the scheduled jobs, and the couple of odd decisions along with why they were made.
  the sdk's hover hints are empty in the editor since none of the methods have doc comments. go through the client class and describe each one, with params, what it throws, and a tiny example where the usage isn't obvious from the name
write-skill: |
  turn what we just did into a skill
  make a SKILL.md for our db migration routine
  That's the third time this week I've walked you through pulling the support tickets and tagging them. Package the whole procedure as a reusable skill, with the script alongside, so that next time I can just ask for a triage.
  new skill: generate release screenshots
  my pdf skill is 900 lines, slim it down and move details to references
  can u write a skil for scaffolding endpoints
  add a step to the triage skill so it checks for duplicates first
  I'd like an agent skill that knows our brand voice and gets used whenever somebody asks for UI copy. Put it under .claude/skills, give it a few good and bad examples, and make sure it doesn't fire for log messages.
  convert this slash command to a proper skill
  improve the frontmatter on the changelog skill
  teach yourself this workflow permanently, as a skill
  use skill-creator to build one for incident writeups
  The review skill worked okay just now but it skipped the migrations folder and asked me things it could have looked up. Fold those lessons back into its SKILL.md so that the next run goes better without me steering.
  split the mega skill into two smaller ones
  author a skill that wraps the ffmpeg commands I always forget
  the instructions in skills/translate are ambiguous, rewrite them
  let's create a project skill for adding a new locale
  we have a checklist in notion for onboarding a new tenant, pasted below. make it something the agent can load on demand as a skill, with the validation as a bundled script rather than prose\n\n1. create org\n2. seed roles\n3. verify domain
  give the benchmark skill an examples section
  I want a skill that does the weekly dependency check
  update the testing skill, it still refers to mocha
  把刚才的流程做成一个 skill
  這個 skill 的觸發描述幫我改好一點
  cria uma skill pra gerar relatórios semanais
  crea un skill que automatice el alta de clientes
  今の手順をスキルにまとめて SKILL.md を作って
  이 작업 반복되니까 스킬로 만들어줘
  Everybody on the team prompts for database migrations in their own way and gets different results. I'd like one shared skill in the repo which lays down how we do it: naming, reversible steps, the lock check. Keep the main file short.
  the invoice skill keeps getting loaded when I merely mention the word invoice, and then not when I really ask for one to be generated. rework the name and description, and try it against a few sample requests to see that it picks the right ones
  That went really well, the way you compared the two exports and listed the mismatches. I'll need the same each month end. Can you save the method as a skill, including the column mapping and the tolerance we agreed on?
branch: |
  new branch for this
  cut a branch off develop called fix/date-picker
  oops we're on main. move this onto its own branch
  The last PR is merged, so that's finished. Next is the CSV export, ticket 482. Get the latest main and start a fresh branch for it, named the usual way, and then wait because I still have to explain what I want.
  git checkout -b something sensible
  branch off first
  start a hotfix branch from the v2.4.1 tag
  I want to try something risky, give me a throwaway branch
  don't do this on the current one, it's under review. fork a new branch from it
  I'd like to keep the experiment with the new router apart from what we've been doing, since it may go nowhere. Create a branch for it from where we are now, call it spike/router, and switch over to it.
  spin off a branch for the copy changes
  we need a branch per the jira key, PAY-118
  open a topic branch and switch to it
  can you set up a branch named after issue 61
  main is protected so you won't be able to push there, I should have said. make a new branch that carries over the edits you've already got, any name starting with chore/ will satisfy the naming rule
  separate branch please
  create release-prep from the tip of dev
  从 main 拉一个新分支来做这个
  開一條 feature 分支
  cria uma branch nova a partir da develop
  crea una rama para este arreglo
  作業用のブランチを切って
  새 브랜치 하나 따줘
  Park the reporting work, it's all pushed anyway. Something urgent came in from support and it has to go out independently of that. Go back to production, pull, and make me a new branch from there called hotfix/vat-number. Details to follow.
  we're going to be at this redesign for weeks and several people will contribute, so I want a long lived integration branch for it. create one from today's main, name it next, and publish it so the others can base theirs on it
resolve-conflicts: |
  gitlab says the source branch is 40 commits behind and can't be merged, fix
  CONFLICT (content): Merge conflict in src/routes.ts\nAutomatic merge failed; fix conflicts and then commit the result.
  rebase onto develop pls
  Somebody landed a big formatting change while I was on holiday and now my branch clashes with main in about twenty files. Get it caught up. Where it's only whitespace take theirs, and where it's logic keep mine and show me.
  im stuck mid rebase, help
  catch this branch up with master
  cherry-pick conflicted, sort it out
  merge main in and untangle whatever collides
  PR is approved, but now it shows "This branch has conflicts that must be resolved" because the other migration went in first. Keep both migrations, renumber ours so it comes after, and force push with lease when you're done.
  conflcits on 340
  the parent PR was squashed, restack mine on top of main
  we both edited the schema file, reconcile the two sides of the merge
  my fork's feature branch is way out of date, replay it on upstream
  合并 main 的时候有冲突，帮我解一下
  deu conflito no merge, resolve pra mim
  haz rebase con main y resuelve los conflictos
  コンフリクト解消して
  머지 충돌 났어 해결해줘
  I tried to do the merge myself and made it worse, so I aborted. The trouble is that main renamed the whole folder while I was editing files inside it. Bring my branch up to date, making sure my edits end up in the renamed files.
  Auto-merging app/models/user.rb\nCONFLICT (content): Merge conflict in app/models/user.rb\nCONFLICT (modify/delete): lib/legacy_auth.rb deleted in HEAD and modified in 3f2a1c9\nerror: could not apply 3f2a1c9... add lockout\n\nno idea which side is ours during a rebase, can you take it from here and finish it
agent-instructions: |
  add to CLAUDE.md that we use pnpm, never npm
  this repo needs an AGENTS.md
  That's twice now you've run the full suite when a single file would do, and it takes twelve minutes. Put a rule in the project's claude md about how to run targeted tests so future sessions don't do the same.
  trim agents.md, it's bloated
  note that convention in the claude file
  init a claude.md for the backend folder
  write down today's gotchas in AGENTS.md
  We moved everything from src/ into packages/ last week and the agent instructions still describe the old layout, so each new session starts off looking in the wrong place. Refresh that file, and drop whatever can be worked out from the code.
  make CLAUDE.md just point at AGENTS.md and merge their content
  udpate claude.md w the new commands
  put "never edit generated files" in your project instructions file
  anything from this session worth adding to CLAUDE.md?
  my global CLAUDE.md has grown to four hundred lines of stuff I added in anger, and I suspect most is ignored. go through it, tell me which rules are redundant or vague, and rewrite it at a third of the size
  把这条规则写进 CLAUDE.md
  atualiza o AGENTS.md com a estrutura nova
  CLAUDE.md にコーディング規約を追記して
  CLAUDE.md 내용 최신 상태로 고쳐줘
  ajoute cette consigne dans AGENTS.md
  I keep having to tell each new session the same three things: use the make targets, the api folder is generated, and British spelling in the UI. Put those where you'll read them automatically, the AGENTS.md at the root, and keep it brief.
  half the team uses codex and half uses claude, and the two instruction files have drifted so that they give different test commands. compare CLAUDE.md with AGENTS.md, work out which statements are true today, and make them agree with each other
security-audit: |
  can anyone get at other users' files through this api? check for holes
  scan the repo for vulns
  We go public on Thursday and so far only friends have used it. Go through the auth, the upload handling and the admin routes looking for anything exploitable, and rank what you find by how bad it would be.
  owasp top 10 pass on the app
  any secrets or unsafe defaults in here before I open source it?
  is the password reset flow secure? examine it properly
  secuirty check on the webhook code
  An enterprise prospect sent over a questionnaire and I'd rather not lie on it. Audit our code for tenant isolation, missing authorization checks and how tokens are stored, then write down the weaknesses with the file they're in.
  hunt for xss in the templates
  threat model our login and verify the code against it
  go over the RLS policies for ways data could leak
  how hardened is this dockerfile and the helm chart? find the weak spots
  most of this was vibe coded over a weekend and it now takes real card payments, which makes me nervous. read it with security in mind, csrf, idor, path traversal, whatever applies, and tell me what needs closing first
  帮我检查一下代码有没有安全漏洞
  faz uma auditoria de segurança na API
  busca vulnerabilidades en el módulo de autenticación
  脆弱性がないかチェックして
  prüf den Code bitte auf Sicherheitslücken
  We just added public share links, which is the first time anything is reachable without logging in. Please examine that code for weaknesses: guessable tokens, access after revoking, information leaking through previews or error messages. I want a written list of findings with severities.
  someone emailed claiming to have found a vulnerability and wants money before saying what. probably spam, but it made me realise that we've never looked. can you do a thorough security pass on our source and dependencies and tell me how exposed we are
release: |
  cut 2.7.0
  bump the patch version, changelog, tag
  Everything on the milestone is merged and main has been quiet on staging for two days. Let's get it out the door: work out whether it's a minor or a major from the commits, write the notes, tag it and publish.
  ship a new version to pypi
  time for an rc
  do a relase
  publish the crate, minor bump
  prep the changelog and version numbers for friday's release
  Users are waiting on that crash fix and I don't want to hold it for the big feature. Put out a point release with just that, from the 3.1 line, and say in the notes that everyone on 3.1.4 should upgrade.
  push out a beta under the next dist-tag
  roll a new build number and release notes for the store submission
  run changesets version and publish
  it's been six weeks since the last tag and people are installing from git to get the fixes. move the unreleased section under a new version heading with today's date, update the version everywhere it appears and get the gem out
  发个新版本，更新 changelog 并打 tag
  gera a release 1.4.0 com as notas
  saca una versión nueva y publícala
  バージョン上げてリリースして
  새 버전 태그 달고 릴리즈 해줘
  QA gave the thumbs up on the candidate this morning, with no new findings. Promote it to the final 5.2.0: drop the rc suffix in all three packages, finalise the changelog, tag, and publish them in dependency order. I'll handle the announcement.
  I've never put anything out before, and the library is finally at a point where I'm not embarrassed. Take me through the first release, choose a sensible version number, write the notes, create the tag and get it onto the registry.
set-up-ci: |
  run the tests on every PR via github actions
  we have no pipeline at all, add one
  Right now I deploy by ssh-ing in and pulling, and I forgot the migrations again yesterday. I'd like pushes to main to build the image, run the checks and roll it out automatically, with a manual approval for production.
  add node 22 to the matrix
  make the workflow skip when only docs changed
  nightly job in actions for the slow suite
  port the jenkinsfile to github workflows
  cache the cargo dir in ci
  The linter config is in and passes locally. It's pointless unless it's enforced though, so wire it into the existing workflow as its own job, running in parallel with the tests, and have it cancel superseded runs on the same branch.
  preview deploys for each pull request, set that up
  add a workflow that builds binaries for 3 platforms on tag push
  hook up circleci for this repo
  our monorepo runs every job for every change, which is silly when someone edits only the marketing site. change the pipeline so each app has its own workflow with path filters, and share the setup steps through a composite action
  加一个 GitHub Actions，push 的时候自动跑测试
  configura um pipeline de deploy automático
  monta un workflow de CI con lint y tests
  PR ごとにテストが走るように CI を組んで
  richte eine CI-Pipeline für das Repo ein
  People keep merging things that don't even compile, because nothing checks. It's a dotnet solution on bitbucket. Add a pipeline that restores, builds and runs the unit tests for each pull request, and publishes the artifact when it's the main branch.
  at the moment I build the ios app on my laptop and upload it by hand, which means nobody else can. automate that in actions with fastlane so a push to the beta branch ends up in testflight, and tell me which secrets to add
design-ui: |
  the settings page looks like 2009, modernise it
  make the landing page less generic
  All the data's on the dashboard now, so functionally we're done. It's just ugly: everything is the same size, nothing draws the eye, and the cards are crammed together. Give it some hierarchy and a calmer palette.
  restyle the buttons and inputs to feel more premium
  needs more whitespace and better typography
  mock up 3 looks for the pricing section
  give it a retro terminal vibe
  I showed the app to my sister and her first word was "spreadsheet". It's meant to be a cosy reading journal. Rethink the visual style of the main list, colours, fonts, how covers are shown, so it feels warm and personal.
  pretty up the login screen
  redesgin the navbar, it's cluttered
  match the look of the attached screenshot, same spacing and shadows
  polish the visuals on the checkout, it feels cheap
  we got new brand colours from the agency, deep green and sand, plus a serif for headings. reskin the marketing pages around those and take the chance to make the hero look like somebody designed it on purpose
  这个页面太丑了，重新设计得好看一点
  deixa a tela inicial mais bonita e moderna
  rediseña el panel con un estilo más limpio
  トップページの見た目をもっとおしゃれにして
  메인 화면 디자인 좀 세련되게 바꿔줘
  The booking form does all it should, but on a phone it's an endless grey column of fields and people give up. Redesign it so it looks light and approachable, maybe grouped in cards with a progress indicator, and a main button you can't miss.
  I'm a backend person and it shows. Default fonts, blue links, tables with borders. Could you give the whole admin a coherent look, something quiet and professional, with consistent spacing and a decent sidebar? I trust your taste more than mine.
performance: |
  the orders page takes 9 seconds to load
  speed up the import
  Results are correct now, thanks. Trouble is that it needs forty minutes for one day of logs and I have two years of them to get through. Profile it, see where the time really goes, and bring that down.
  typing lags once the doc gets long
  this query is crawling, explain analyze shows a seq scan on 12M rows
  why is startup so sluggish? measure and trim it
  bundle is 4mb and lighthouse gives us 38
  p95 on the search endpoint went from 120ms to 900ms as the catalogue grew. Nothing errors, it's just getting slower every month. Find the bottleneck before we throw bigger machines at it, and show me numbers before and after.
  scrolling the feed is janky on older phones
  make it fatser
  cpu sits at 100% during thumbnail generation, find the hot path
  can we cut the memory and runtime of the pandas step
  the app is fine with my test account but our biggest customer has eight thousand contacts, and for them opening the picker freezes things for several seconds. I'd like it to feel instant at that size
  列表加载太慢了，优化一下性能
  essa consulta tá muito lenta, dá pra acelerar?
  el dashboard tarda una eternidad en cargar, optimízalo
  検索が重いので速くしてほしい
  la page met 8 secondes à s'afficher, faut accélérer ça
  No complaints about correctness, the report matches the spreadsheet. But people click the button, wait half a minute, assume that it's dead and click again. Take a flame graph of that request and go after the biggest pieces. Under three seconds would be great.
  our shell prompt plugin adds about 400ms to every command in big repos, and users are starting to uninstall it. benchmark it, find what's eating the time, and get it to where you can't feel it. dropping features is a last resort
worktree: |
  do this in a separate worktree
  git worktree for the hotfix pls
  Another agent is busy in this directory and I don't want you two treading on each other. Set yourself up an isolated checkout next to it, copy over the env file, install the deps and work from there.
  spin up a work tree for issue 90
  give each of the three tasks its own worktree
  make an isolated working copy so my dev server isn't disturbed
  new wroktree off develop
  开一个 worktree 来做这个功能
  別の worktree を用意してそこで作業して
  I've got a long training run reading from this folder so the files here mustn't change for the next few hours. Create a second worktree in a sibling directory, on the same commit, and we'll do the editing over there in the meantime.
clean-branches: |
  delete the branches that are already merged
  prune everything marked [gone]
  git branch prints about seventy lines for me at this point and I only recognise five. Clear out the ones whose PRs were merged or closed, local and remote, but list anything that has unpushed work and leave it alone.
  too many stale branches, tidy them
  nuke old local branches except main and dev
  sweep the dead dependabot branches off origin
  clean up brnaches nobody touched in 6 months
  把已经合并的分支都删掉
  apaga as branches antigas que já foram mergeadas
  We squash when merging, so git doesn't recognise any of my old branches as merged and they've been accumulating since January. Check each against its pull request and remove those that already landed, then prune the remote tracking refs as well.
commit+pull-request: |
  commit it all and raise the PR
  Checked it on staging data and the totals match the old report to the cent. So we're good. Commit whatever's outstanding, push the branch up, and open a pull request that explains why the rounding moved.
  commit / push / MR
  stage these, write a commit, then a draft pr to develop
  提交代码然后开个 PR
  commita e abre o PR
  커밋하고 PR까지 만들어줘
branch+commit: |
  stick this on a new branch and commit it
  I just noticed that we've been doing all of this directly on master, which is not great. Make a branch with a fitting name, commit the work there and push it. No pull request yet, I want to sleep on it.
  ブランチ切ってコミットして
pull-request+review: |
  open the PR and then review it yourself
  go over the diff for mistakes, and if it's clean put up a merge request
commit+review: |
  look my changes over and commit if nothing's wrong
  revisa el diff y si está bien haz commit
debug+write-tests: |
  empty usernames crash the profile page. find out why and add a test so it stays fixed
  Refunds on partially shipped orders come out too high, it looks as if shipping is given back twice. Track down where that happens, and once you have, cover it with a couple of specs because this is the second time.
fix-ci+review-feedback: |
  PR has a failing check and two reviewer comments, handle both
  Came back to find the pull request in a sorry state: the lint job is red, and the bot has posted five remarks about the error handling. Get the pipeline passing and go through the remarks, replying to any you skip.
fix-ci+resolve-conflicts: |
  rebase on main and get the checks green again
  the MR has conflicts and the pipeline's failing too, pls fix
commit+document: |
  update the readme for the new option then commit
  write the docstrings and check it all in
refactor+write-tests: |
  put tests around the scheduler and then simplify it
  split up that giant function and add unit tests for the pieces
review+security-audit: |
  review this PR for quality, and do a vulnerability check on the upload part
brainstorm+plan: |
  Let's explore a few ways we could do team workspaces, I'm not attached to any. Once we've landed on one we both like, write it up as an ordered list of implementation tasks that I can start on next week.
branch+execute-plan: |
  new branch, then implement the plan in docs/plans/billing.md
branch+debug: |
  the avatar upload 500s for pngs. make a fix branch and find the cause
document+release: |
  refresh the docs for the new api and publish 3.0
agent-instructions+document: |
  bring both the README and CLAUDE.md in line with the new folder layout
execute-plan+worktree: |
  set up a worktree and carry out phase 1 of the plan in it
clean-branches+branch: |
  delete the merged branches and start a fresh one for the emails work
set-up-ci+write-tests: |
  write some basic tests and a workflow that runs them on push
commit+refactor: |
  remove the unused helpers, then commit
fix-build+commit: |
  get it compiling again and commit the result
none: |
  which commit introduced the retry option?
  what branch am I on
  the bug was on my end, I had the wrong env file loaded. carry on
  add a reviews tab to the product page, with star ratings
  We have three plans, free, team and business. Add a fourth called education that has the same limits as team but costs nothing, and only show it on the upgrade screen when the account's email ends in a school domain.
  is CI done yet
  run the tests
  merge 214 when it's approved
  no need for a PR on this one
  turn on debug logging for the mailer
  Just so you know, I already committed and pushed that from my other terminal, and the pull request is open as well. Nothing for you to do there. Next, add a "duplicate" entry to the row menu that copies everything except the attachments.
  what does this regex do
  the second one
  show an error message under the field when the iban is too short
  who reviewed that PR?
  Each branch of the library has its own opening hours, and at the moment we store a single set for the whole organisation. Add a table for hours per branch and make the public page use the one the visitor has selected.
  which release of postgres are we on
  release the lock after the file is written, not before
  I read the docs and they say the limit is 100 per page, so use that
  never mind, it works now
  start the dev server
  Players should earn a skill point every third level, and be able to spend it in the skill tree from the pause menu. For now just three skills: double jump, faster reload and a bigger inventory. Hardcode the costs.
  what skills do you have available
  where's the build output go?
  tests passed, thanks
  how many open PRs do we have
  I talked to the designer and she's going to redo that screen herself next sprint, so leave the look alone. All I need from you is to hook the existing button up to the archive endpoint and remove the row when it succeeds.
  add a performance review form to the HR module
  switch to develop and pull
  stash that for now
  what's the difference between rebase and merge, in simple terms
  return 409 on conflict instead of 400
  The audit log should record who changed a price, the old value and the new one, and the time. Keep entries for a year. It doesn't need a screen yet, a table and the write from the service is all that I'm after today.
  ok go
  upload the document to the bucket and store its key on the claim
  is the security group open on 5432 or only inside the vpc
  I'm going to be in meetings for the next couple of hours. If you need a decision, take the simpler option and leave me a note. Don't install anything globally, and don't touch the shared database because the sales team is demoing on it.
  what's our test runner again, jest or vitest
  the error page should have a link back home
  we fixed that last week, you can close the ticket
  install zod
  That crash turned out to be a bad RAM stick in the office machine, would you believe. Nothing to do with us. So back to the feature: I want the export dialog to remember the last folder that was used, per project.
  how long did the last pipeline take
  add a comments section under each post
  users should be able to leave feedback with a thumbs up or down
  what does the plan say about redis? just quote it
  Can you explain how a request gets from the load balancer to the handler in this codebase? I'm not trying to change anything, I'm just new and want a mental picture before my one to one with the lead tomorrow.
  use port 8081
  call it fetchAccount
  slow the carousel down to 6 seconds
  add a slow motion powerup
  In the meal planner, when somebody drags a recipe onto a day, add its ingredients to that week's shopping list, summing up the quantities if the same thing is already there. Taking the recipe off the day should subtract them again.
  whats in the tmp folder
  do we commit the .env.example or is it ignored
  how does two phase commit work
  approve the PR for me
  close that pull request, we're not doing it
  The release went out this morning without any drama and the customer is pleased. Could you draft a two line message for the team channel saying thanks, and mentioning that the office is closed on Friday? Casual tone.
  read CLAUDE.md and then wait for instructions
  which worktree is this
  add a clean button that empties the form
  delete the old screenshots from the assets dir
  Add a tree view for the categories, where each branch can be collapsed and the leaves have checkboxes. Ticking a parent ticks everything below it. Use the component library we already have, and keep the open state in the url.
  yes both
  option c
  I created the service account and gave it read access to the bucket. The key is in the secrets manager under the name you suggested. You should be able to list the objects now, tell me how many there are from last month.
  bump lodash to latest
  add a created_at column
  translate the ui strings to dutch
  give me a curl for that endpoint
  We need an endpoint that takes a list of SKUs and gives back the stock level for each warehouse. Unknown SKUs should be included with a null rather than failing the whole call. Cap it at two hundred per request.
  how would i run only one test file
  skip the tests for now
  I'll review it myself later
  the review is scheduled for thursday so no rush
  log a ticket for that and move on
  To answer your questions: 1. yes, only admins. 2. no, we don't need history. 3. thirty days is fine. 4. I don't know, ask me again when you get there. 5. keep the existing name since the mobile app depends on it.
  can you summarise what we did today
  where is the session cookie set
  does this library support streaming
  Write a quick script that goes through the photos folder, reads the date from the exif data, and moves each file into a year/month directory. Anything with no date goes to "unsorted". I'll only be running it once.
  revert that
  put it back how it was
  add sorting by price
  hide the beta badge
  The pipeline in the CRM has five stages at the moment. Sales would like a sixth, "legal review", between negotiation and closed, and deals sitting in it for more than ten days should send a reminder to their owner.
  build a page that lists all invoices
  build the image and run it
  let's build the csv import next
  deploy to staging
  I'm writing a blog post about how we moved to a monorepo, and need some figures. How many packages are there, when was the first commit, and roughly how many contributors have we had? Just the numbers, I'll do the prose.
  what's the latest tag
  add tags to articles, many to many
  add a publish button for drafts
  When a manager rejects a timesheet they should have to type a comment, and the employee should see it at the top of the sheet with a button to resolve it. Once resolved, the sheet goes back in the manager's queue.
  ok what's next
  how much context do you have left
  be less verbose
  answer in english please
  I think you misunderstood me. I wasn't reporting a problem, that's how it's supposed to behave: archived items stay searchable. I was only asking whether the same holds for the mobile client, so a yes or no will do.
  add a dockerfile
  set up tailwind
  generate 50 fake users for the demo
  Let's add keyboard support to the gallery. Left and right go between pictures, escape closes it, and the space bar starts or stops the slideshow. It should wrap round at the ends, like the on-screen arrows already do.
  send failed jobs to a dead letter queue
  retry three times then throw
  wrap it in a try catch and log the exception
  what does exit code 143 mean in general
  For the status page I'd like three states per service: operational, degraded and broken. They're set by hand from the admin for now. Store each change with a timestamp, so we can show ninety days of history later on.
  is main protected
  checkout the branch from PR 77 so I can try it
  what changed between these two tags
  copy that file over from the other branch
  My colleague is handling the merge conflicts on her side, so stay out of that directory for the moment. In the meantime you could add the missing Polish translations, the source strings are in the spreadsheet I exported to the locales folder.
  the docs site is at /help, link to it from the footer
  look up the stripe docs for how proration is calculated
  open the readme
  use the pdf skill to pull the tables out of this file
  I've got an interview next week and they'll probably ask about database indexes. Can you quiz me? One question at a time, start easy and get harder, and tell me what a strong answer would have included after each.
  hmm ok
  fine by me
  the first, but without the icon
  Good news, the app store approved us on the first try. I've flipped the listing to public. Please swap the "coming soon" link on the website for the real store link, and do the same in the email footer template.
  add a profile page with name and avatar
  memory limit on the container should be 1g
  how fast is the free tier's disk
  Teachers need to be able to create a test with multiple choice questions, set a time limit and assign it to a class. Students get one attempt. Start with the models and the create form, grading can come afterwards.
  send a test email to my address
  use the test keys, not live
  point it at the test database
  insurance coverage amount should be a required field
  what's the current coverage number
  I ran through it all by hand: signup, invite, payment, cancel. No errors, nothing weird in the logs, and the emails all arrived. I'm going to leave it on staging over the weekend and we'll see how it does.
  add a floor plan upload to the listing form
  what plan is our vercel account on
  we plan to drop IE support anyway so don't bother
  execute this sql against the local db
  The workflow for expense claims is submit, approve, pay. Add the option for an approver to delegate to somebody else while they're away, with a start and end date. Claims already waiting should move over to the delegate too.
  whats a good name for this variable
  is that a breaking change for api clients
  how do I exit vim
  can I run this on a raspberry pi
  Here's the response from their support: "The sandbox is reset every Sunday at midnight UTC, and all test merchants are removed. This is expected." So that explains it. Recreate our merchant with the setup script and we'll go on.
  support webp too
  make email optional
  allow up to 5 attachments
  Users have been asking to pin conversations. Pinned ones go at the top in the order they were pinned, at most five, and it has to sync across devices, so it needs to live on the server and not in the browser.
  assign the issue to me
  label 88 as wontfix
  what issues are in the current milestone
  comment on the ticket that it's live
  Could you go through my notes from the customer call, pasted below, and pull out who promised what?\n\nthey send sample data by wed. we confirm sso pricing. their IT wants an architecture call. follow up in two weeks, ask about the pilot size
  ls
  show me the diff
  what's the sha of HEAD
  I'd prefer that you ask before adding dependencies. This one is fine, keep it, but the project has to be vendored for an air-gapped site and every new package means paperwork for me. Now continue with the date range picker.
  print the first ten rows
  plot revenue by month
  export that as csv
  Write a query that gives me, per customer, their first order date, their latest order date and the total they've spent, leaving out refunded orders. I'm going to paste it into metabase so keep it as one statement with no variables.
  remove the phone number field from signup
  swap the two columns
  put the new logo file in
  copyright year should come from the clock
  Legal wants a checkbox on the registration form for the updated terms, unticked by default, and we have to store which version was accepted and when. Existing users get asked once, the next time that they sign in.
  the failing one is known, leave it
  CI is green now, I just had to approve the run
  the reviewer approved, no comments
  conflicts are sorted, I did them in the web editor
  For background, this service was refactored heavily last year by someone who has since left, and the design doc is long gone. You don't need to do anything about that. I only want to know which queues it subscribes to.
  add a security question to account recovery
  add 2fa with totp
  where do I find my access token in their dashboard
  rotate the staging password
  Set up a cron on the little server that pulls the exchange rates each morning at six and writes them to the rates table. If the provider has nothing new, which happens on weekends, just carry over the previous day's values.
  what's a monad
  tldr?
  I'm not sure I follow the part about the two tokens. Is the short one what gets sent with each request and the long one only used to get a new short one? And which of those two does the mobile app keep?
  add an ideas board where customers can vote
  good idea, do that
  I already decided, we're using sqlite
  go with your suggestion
  We had the brainstorm at the offsite and the outcome is simple: no gamification. So just add the plain weekly summary, sent Monday morning in the user's own time zone, with hours logged and the top three projects.
  kill the process I started on 3000
  free up some disk space in the docker cache
  activate the venv
  add an alias for that in my zshrc
  I'm on a new machine and have nothing installed apart from git and homebrew. Get me to the point where I can run this project, and tell me whenever you need me to type a password or click something in the browser.
  the agent model should have a name and a phone number, it's for real estate
  switch to the cheaper model
  add the linear mcp server
  Our support chatbot should hand over to a human agent when the customer asks for one or after two unhelpful answers. Pass the transcript along, and outside office hours create a ticket and tell them when to expect a reply.
  add a merge button for duplicate contacts
  merge these two csv files on email
  push notifications for new messages please
  pull the latest prices from the feed
  fork the repo into our org
  If two bookings conflict, the later one should go on a waiting list and not be refused. When the earlier one is cancelled, promote the first in line and send them a text. This is new, we've never had a waitlist.
  was that file always there
  did the migration run
  have you pushed?
  Before you go further, tell me what you've done so far and what's left, in a few lines. I stepped away for an hour and the scrollback is enormous. No need to redo or recheck anything, I just want to catch up.
  implement the forgot password page
  implement Display for Money
  same thing on ios
  Next up is the receipts screen. It lists them newest first, grouped by month, and tapping one opens the pdf in the system viewer. The endpoint already exists and returns a signed url that's valid for ten minutes.
  write a haiku about our outage
  write a linkedin post announcing the beta
  make this sentence sound friendlier
  I need to tell my manager that the integration will be a week late because the vendor changed their sandbox. Help me word it so that it's honest and short and doesn't sound like I'm blaming anybody. It's going in a direct message.
  add a changelog link to the help menu
  what's new in the react 19 release
  press release goes on the news page, text is in the attached file
  movies need a release date field
  fire the event on key release
  The warehouse app needs a "release hold" action on orders that were stopped by the fraud check. Only supervisors can use it, they must pick a reason from a list, and the order then goes back to the picking queue.
  add a --debug flag
  take the debug toolbar off in staging
  how do I attach the vscode debugger to this
  add a report a bug link
  how many bugs did we close this month
  Add a form where testers can submit problems from inside the app. It should attach the device model, the OS version and the last hundred log lines automatically, and post the whole thing to our tracker with the label "beta".
  make the text 14px
  which font are we using
  the design is final, just wire up the data
  is there a dark theme already
  The static markup from the agency is in the handoff folder and must stay exactly as it is visually. Your part is to replace the dummy content with real values from the CMS, and make the newsletter form post to our list.
  oh nice
  perfect ty
  my bad
  Sorry, I pasted that into the wrong window, it was meant for a coworker. Ignore the stack trace, it's from a totally different project. Where were we? I think you were about to add the currency selector to the header.
  upgrade to python 3.13
  replace axios with fetch in the new file only
  which deps are outdated
  We're moving email from the old provider to SES. The domain is verified already and we're out of the sandbox. Change the mailer to use it, keep the templates as they are, and read the region from the environment.
  can the api return xml as well
  is this function called anywhere
  find every place we read that env var
  Out of curiosity, how does the scheduler decide which job goes first when two have the same priority? I don't have any complaint about it, somebody asked me at standup and I realised that I had no idea.
  add a health endpoint
  expose prometheus metrics
  add an alert when error rate goes over 2%
  take a screenshot of the home page
  I'd like a small command line tool that takes a folder of markdown notes and prints the ones which haven't been modified for ninety days, oldest first. A flag to change the number of days, and another one for json output.
  the cleaning schedule needs a recurring option
  trim whitespace from names on save
  drop the local db and recreate it
  empty the trash after 30 days
  The data from the survey is in responses.csv. Lowercase the emails, drop the rows where consent is blank, turn the five point answers into numbers, and save it as a new file. Leave the original untouched, it's my only copy.
  go on
  both are fine
  Yes to the first part, no to the second. I don't want a new service for this, it can live in the existing worker. And use the queue we already have, even if it's a bit of a stretch for the name.
  the PR number is 406
  here's the ticket: SHOP-771
  the file is in my downloads
  I'm using firefox btw
  Some context that may help later: the company has two kinds of customer, clinics and labs, and a lab can serve many clinics. "Site" in the code means either one. No task yet, I'll send it in the next message.
  whats the url of the preview deployment
  does the ci use the same node version as us
  cancel that workflow run
  trigger the deploy job by hand
  I'm just waiting on the checks and then I'll hit merge myself. While that runs, add a tooltip to the sync icon that says when the last successful sync was, in relative time, like "4 minutes ago".
  add a review step before the order is submitted
  moderators should be able to hide a review
  fetch our app store reviews into a sheet
  preview the email in the browser
  mark the flashcard as due for review after 3 days
  For the journal submission site, each paper gets two reviewers, chosen by the editor. They each fill in a score and comments, can't see one another's until both are done, and the author only ever sees them anonymised. Add the tables for that.
  what does git worktree actually do
  list the remote branches
  how old is this branch
  keep the branch around after merging
  is my commit on main yet
  Our bank client wants a branch locator: type a postcode, get the five closest with distance and whether they're open at the moment. The addresses and coordinates are in a json file they sent, which I've put in the data folder.
  accept dates in dd/mm too
  send it as a header instead
  make it async
  Instead of emailing each comment as it's posted, collect them and send at most one message an hour per thread. Mentions are the exception, those still go out right away. People can opt back in to the old way in their preferences.
  add a boss at the end of level 3
  make the jump a little higher
  spawn enemies from both sides
  save the high score
  When the player's health gets under a quarter I want the music to switch to the tense track and the heartbeat sample to loop. Both are in the audio folder already. Go back to normal once they heal above half.
  train it for 10 more epochs
  use 20% for the test split
  what's the shape of that tensor
  Run the evaluation on all three checkpoints with the same seed and give me a table of accuracy and F1 for each. I'm putting it in the slides for tomorrow's lab meeting, so round to one decimal place.
  terraform plan and show me the output
  point the subdomain at the new box
  how much would that cost per month
  We need a bucket for customer exports in the Frankfurt region, private, with objects expiring after seven days. Add it to the existing storage module and output its name so that the app's config can pick it up.
  remind me what we called that table
  what did I ask you before this
  where did we leave off
  which of those is quickest
  I got pulled onto something else for two weeks and have forgotten everything. Which tickets are assigned to me, and is any of them due before the end of the month? Just list them, I'll choose one afterwards.
  the build finished, I'm installing it now
  it compiled, nice
  no errors this time
  looks great on my phone
  All good here. The thing I took for a glitch was just my browser zoom sitting at 90%. You can leave the layout as it is and get on with the address autocomplete, using the provider that we already pay for.
  show validation errors inline
  add a 404 page route
  warn before leaving with unsaved changes
  block login after 5 failed attempts
  If the payment fails we should keep the basket, show the reason the gateway gave us in plain language, and offer to try another card. That flow doesn't exist yet, so far we've only built the successful case.
  add instructions text above the upload box
  scaffold a new nest module called shipments
  create an empty repo and add it as origin
  Contracts are uploaded as Word documents and we need them as PDF for signing. Convert on upload in a background job, keep both versions, and show a little "converting" label in the list until the PDF is ready.
  is it ok to have two package.json files
  do people usually squash
  what's semver say about 0.x
  A friend told me that we shouldn't use floats for money. We're using integers for cents, right? Just confirm which column type the amounts have in the schema, so that I can tell him he's got nothing to worry about.
  hook up the search box to the api
  add google login
  make the list drag sortable
  Couriers should be able to take a photo as proof of delivery. Compress it on the device, queue it if there's no signal, and attach it to the stop. The customer sees it on the tracking page for two weeks.
  you can use the staging creds from the vault
  permission granted
  I've restarted docker
  added the key, go
  I went ahead and bought the domain, and the nameservers are pointed over already. It says it could take up to a day. Check whether it resolves yet, and if it doesn't, we'll simply do the footer links in the meantime.
  leave the docs for another day
  don't commit yet
  no plan needed, it's a one liner, change the default to true
  we won't release this week
  stay on this branch
  No tests, no docs, no cleanup, this is a throwaway for a demo in twenty minutes. I only need a page with a textarea and a button that sends the text to the summarise endpoint and prints what comes back.
  fix the price at 9.99 for all regions
  use a fixed seed
  header should be position fixed
  add a fixtures page showing upcoming matches
  resolve the hostname once at startup
  The repair shop wants to track each job through received, diagnosed, waiting for parts, fixed and collected. The technician writes what was wrong and what they replaced, and the customer gets a text at the last two stages.
  whats the weather api we use
  which is newer
  does that need sudo
  is it free
  If I invite somebody who already has an account in another workspace, do they end up with one login or two? I'm answering a sales question and want to be accurate, so check the code rather than guessing.
  这个函数是做什么的
  继续
  好的，就用第二种
  帮我加一个导出按钮
  现在在哪个分支
  测试都过了，先这样吧
  把超时时间改成 30 秒
  剛剛那個錯誤是我自己打錯密碼，不用管
  商品頁加上評論功能，可以上傳圖片
  先不要提交，我還要再看看
  会员计划增加一个年付选项
  跑一下 dev server
  這個 PR 是誰開的
  把用户表里的手机号字段改成可选
  pode seguir
  qual a diferença entre esses dois endpoints?
  adiciona um filtro por cidade na listagem
  o CI já passou, pode fazer o merge
  Já falei com o cliente e ele prefere receber o boleto por e-mail mesmo, sem WhatsApp por enquanto. Então adiciona só o envio três dias antes do vencimento e deixa o texto configurável na tela de preferências da empresa.
  roda os testes aí
  troca o plano padrão para mensal
  valeu, era isso
  dale, la primera opción
  ¿dónde se guarda la configuración?
  agrega un campo de notas al pedido
  ya hice yo el commit, sigue con el formulario
  Necesito que los usuarios puedan descargar sus facturas del último año en un zip. El botón va en la sección de cuenta, y si son más de cincuenta mejor mandarles un enlace por correo cuando el archivo esté listo.
  cambia a la rama develop
  muestra un mensaje de error si el campo está vacío
  続けてください
  この設定ファイルは何に使われてる？
  一覧にページネーションを付けて
  レビューは明日やるので今は大丈夫
  テストを実行して結果だけ教えて
  ありがとう、直ってました
  料金プランに学生向けを追加して
  main に戻って pull して
  응 그렇게 진행해
  이 변수는 어디서 쓰여?
  회원가입에 닉네임 필드 추가해줘
  커밋은 내가 할게
  서버 다시 띄워줘
  리뷰 작성하면 포인트 주는 기능 넣어줘
  지금 브랜치 이름이 뭐야
  ja, mach weiter
  wo wird der Preis berechnet?
  füg noch ein Feld für die Steuernummer hinzu
  der Build ist durch, danke
  Die Kunden sollen ihre Lieferadresse auch nach der Bestellung noch ändern können, solange das Paket nicht gepackt ist. Bau dafür einen Link in die Bestellübersicht ein und schick danach eine kurze Bestätigung per Mail an den Kunden.
  oui vas-y
  c'est quoi ce dossier vendor ?
  ajoute un bouton pour dupliquer un devis
  pas besoin de PR, je m'en occupe
  lance les migrations en local
  A few small things for the order screen.\n\n1. Show the customer's phone number under the name.\n2. Add a print button.\n3. Let staff add an internal note, which the customer never sees.\n4. Default the list to today's orders.\n\nDo them in whatever order you like, none depends on another.
  The PR got merged and the branch is deleted, CI was green, all fine. I'm now wondering about the numbers. Can you query how many people have used the new filter since it went live, split by free and paid accounts?
  i don't want you to change anything, I'm only trying to understand. when the docs say that a job is "at least once", does that mean my handler could be called twice with the same message, and is that why there's an id column in that table
  We sell to garages, and each has a service plan per vehicle with tasks due by mileage or by date, whichever comes first. Add a screen that lists the tasks coming due in the next month, with a button to text the owner.
  Heads up that I renamed the repo and moved it to the company org, so the remote url is different. Update origin to the new address. The old one redirects for now, but IT says that they'll be shutting that account down soon.
  For the error messages, product has supplied the final wording in a sheet, one row per code. Load these into the translations file under the errors key, English and German, and keep the codes as they are since the app looks them up by code.
  that was a good explanation, thanks. so if I've got it right, a tag is just a name for a commit that doesn't move, and a branch is one that does? and deleting either of them doesn't delete the commits themselves straight away?
  I spoke to the auditor and they're satisfied, there are no findings to deal with. The only request was a monthly list of who has admin rights. Add a scheduled task that emails that list to the compliance mailbox on the first of the month.
  Let's do the import now. The user picks a spreadsheet, we show the first five rows and let them match each column to a field, then they confirm. Rows that fail validation get skipped and offered as a download at the end, with the reason in an extra column.
  my flight boards in ten minutes so I'll be offline until tonight. you have everything you need I think. carry on with the remaining two endpoints the same way as the first, and leave it all in the working directory for me
  The old system calls them "releases" but they're really shipments of funds to a contractor, after an inspection. Use the word "payout" in the new screens. Each one needs an amount, a date, the inspection it belongs to, and who authorised it.
  Can you find out what the hosting would cost if we had ten times the traffic? Use last month's bill as the base, it's in the finance folder, and assume storage grows in proportion. A rough figure is enough, it's for an investor email.
  I tried both versions on the team and they prefer the one where the panel stays open after saving. So keep that, remove the toggle I asked for earlier, and put the cursor back in the first field so they can enter the next record right away.
  here's the payload they'll be sending us:\n\n{"event": "parcel.failed", "reason": "nobody home", "attempt": 2, "tracking": "AB123"}\n\nadd a handler for that event type which stores the attempt and emails the recipient a link to choose another day. the other event types stay as they are
  You asked whether the slow sync matters. It doesn't, it runs at night and nobody waits for it. What I do need is for it to include the suppliers table as well from now on, same treatment as customers, keyed on the VAT number.
  Is there any difference between the staging and production configuration, apart from the hostnames and the keys? I've been asked to confirm they're equivalent for a form I'm filling in. A short table would do, no need to alter either one.
  In the recruiting tool, candidates list their skills as free text. Change it to pick from a fixed list with autocomplete, let them rate each one from one to five, and allow recruiters to filter by a skill and a minimum rating.
  ok I've had a look at what you did and I'm fine with it, no changes. the next ticket is about the thermostat schedule: users want a holiday mode with a start and an end date that holds a low temperature and then goes back to normal
  Please download last week's access logs from the bucket and tell me the twenty most requested paths, and what share of the traffic is bots. Marketing wants to know which articles are worth translating first. Put the result in a csv.
  We don't use pull requests in this repo and there's no pipeline either, it's just my dotfiles. Add a keybinding to the tmux config for splitting the window in the current directory, and make the status bar show the battery level.
  The demo account should reset itself every night: remove whatever visitors created, put back the sample projects, and set the dates relative to today so that it never looks abandoned. There's a fixtures file you can start from in the scripts folder.
  Before you start, know that the legacy folder is off limits, another company maintains it and overwrites it each month. Anything we need from there has to be wrapped from the outside. With that in mind, add a getter for the customer's credit limit.
  I'm comparing two laptops for working on this project, one with 16 gigs and one with 32. Given that we run the database, the search engine and three services in docker, how much memory is the stack using right now on this machine?
  Right, the outage is over, it was the provider and they've posted an apology. Nothing on our side needs changing. Put a notice in the app for the next 24 hours saying that some emails from this morning may arrive late.
  when someone finishes a lesson, give them ten points, plus five if it's their first of the day. show the running total next to their name in the top bar. we'll do badges and streaks some other time so don't build anything for those
  Could you read the vendor's API reference and tell me whether they offer a way to cancel a shipment after the label's been printed? If they do, just give me the endpoint name. I'm on a call with the customer and they're asking.
  The document viewer needs page thumbnails down the left side, and clicking one should jump to that page. Also a box to type a page number in. The library we use has both built in, I believe they only need switching on.
  Merge the three approved ones in the order they were opened, wait for each deploy to finish before doing the next, and then move their tickets to done. The fourth is still being discussed so leave that one where it is.
  Bonne nouvelle, le client a validé la maquette et le budget. On peut donc ajouter le champ numéro de TVA sur la fiche société, le rendre obligatoire pour les comptes professionnels, et l'afficher en bas de chaque facture générée à partir de maintenant.
  Ya revisé yo el PR y lo mergeé, no hace falta que lo mires. Lo siguiente es que el administrador pueda desactivar a un usuario sin borrarlo, y que los desactivados no aparezcan en el selector al asignar una tarea nueva.
  Só pra eu entender, sem mudar nada: quando o usuário cancela a assinatura no meio do mês, ele continua com acesso até o fim do período ou perde na hora? O pessoal do suporte me perguntou e eu não soube responder.
  Der Fehler von gestern lag übrigens am Proxy in unserem Büro, das hat die IT schon erledigt. Du kannst also mit der Kundenliste weitermachen: eine Spalte für den letzten Kontakt dazu, und inaktive Kunden sollen standardmäßig ausgeblendet sein.
  I've changed my mind about the limit. Rather than refusing the upload when they're over quota, accept it and show a banner asking them to upgrade, and only start refusing once they're twenty percent over. Same rule for the api and the web.
  the test environment is being used by the client for training until 4pm, so don't deploy there or reset its data. use your local one. what I'd like in the meantime is a filter on the bookings list for "has unpaid balance"
  Make me a list of every third party service this code talks to, with the env variable that holds its key. Just print it here in the chat. Our card is expiring and I need to know where I have to go and update the billing details.
  We're adding a second language to the kiosk. Put two flag buttons on the start screen, remember the choice until the session ends, and go back to the default after a minute with no touches. The Welsh strings arrived today and are in the inbox folder.
