debug: |
  the cart says 3 items and the drawer has one
  white screen after login
  still spinning
  same 502 as before
  it crashed agian
  TypeError: Cannot read properties of undefined (reading 'slots')\n    at BookingGrid (BookingGrid.tsx:88:31)\n    at renderWithHooks
  panic: assignment to entry in nil map\n\ngoroutine 41 [running]:\nledger.(*Book).Post(...)
  KeyError: 'warehouse_id'
  nice, the import goes through now and the column mapping is a lot clearer than it was. one thing though, when I open any of the imported contacts the phone number has lost its leading zero, and it's definitely there in the csv
  I press save, get the green toast, refresh, and the old value is back
  why does the reminder email go out twice
  hm the dropdown opens behind the modal and you cant click any option
  customer wrote in this morning: "I cancelled on the 3rd and got charged again on the 10th, my account page still says active". I looked in the stripe dashboard and the cancellation is there. can you work out what happened on our side
  FAILED tests/test_rota.py::test_overnight_shift - AssertionError: assert 7.0 == 8.0
  the player falls through the floor if you jump right as the elevator starts
  works in chrome, in safari the date field is just empty
  uploads hang at 99%
  back from lunch. I merged the copy changes and told marketing they can go ahead with the announcement. meanwhile somebody noticed that the unsubscribe link in the footer takes you to a 404, only from the weekly digest, the other mails are fine
  sqlalchemy.exc.IntegrityError: (psycopg2.errors.UniqueViolation) duplicate key value violates unique constraint "tickets_pkey"\nDETAIL: Key (id)=(14) already exists.
  clicking export does nothing. no request in the network tab either
  something is eating the last row of every page
  [Image #1] thats not the right total
  the board boots, prints the banner, connects to wifi and then resets itself, over and over. serial monitor shows:\n\nGuru Meditation Error: Core 1 panic'ed (LoadProhibited). Exception was unhandled.\nEXCVADDR: 0x00000000\n\nit was fine before we added the humidity sensor
  loss goes to nan around step 400
  getting this on startup\n\nError: listen EADDRINUSE: address already in use :::4100
  the cron never fired last night, can you find out why
  search for "café" gives zero results but the item is right there
  ok two things. the label should say Due date not Deadline, that's trivial. the bigger one is that dragging a card to another column sometimes drops it in the column next to it, and after a reload it's in both of them
  java.lang.NullPointerException: Cannot invoke "Address.getZip()" because "shipTo" is null\n\tat com.acme.rates.QuoteService.price(QuoteService.java:142)
  app closes the moment i tap the camera icon on android 14
  somethings off with the averages, they're higher than the max
  Access to fetch at '/v2/quotes' has been blocked by CORS policy: Response to preflight request doesn't pass access control check
  you said it was fixed but the avatar is still the previous user's
  I ran the migration on staging like you suggested and it finished without complaints, took about four minutes. But now half of the projects show no owner in the list, and if I click into one of those I get bounced to the dashboard
  segfault when the input file is empty
  pod is in CrashLoopBackOff
  the timer keeps counting while paused
  thread 'main' panicked at src/tiles.rs:57:22:\nindex out of bounds: the len is 16 but the index is 16
  it says "synced" but nothing arrived on the other device
  map pins are all in the ocean off africa lol
  Not sure if this is related to what you changed, but since this morning the worker picks up a job, logs "claimed", and then nothing at all. No exception, CPU is idle. If I restart it, it handles exactly one more and stops again.
  password reset link says expired immediately
  Hydration failed because the server rendered HTML didn't match the client.
  this test passes alone and fails with the whole suite
  audio only comes out of the left channel after seeking
  that broke the login page
  2031-02-11 03:14:07 WARN pool: connection checkout timed out after 5000ms\n2031-02-11 03:14:12 ERROR handler: could not acquire connection\n2031-02-11 03:14:12 ERROR request failed status=503 path=/orders\n\nwe get a burst of these every night and then it recovers on its own, nobody is using the site at that hour
  the pdf comes out with squares instead of the polish letters
  huh, --dry-run actually deleted the files
  NoMethodError (undefined method `strftime' for nil):\napp/views/loans/_row.html.erb:9
  two people managed to book the same seat
  Im seeing [object Object] in the subject line
  thanks, layout is good now. I tried it on my phone on the train and noticed that when the connection drops and comes back, every message I sent in the meantime shows up three times in the thread. the other person sees them three times too
  infinite redirect between /welcome and /signin
  the discount gets applied twice if you go back from the payment step
  RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x768 and 512x10)
  track down where the extra cent is coming from
  sort by price puts 100 before 20
  Here's what I did, in order: fresh clone, copied the example env, started the containers, ran the seed, went to the admin page and entered the demo credentials. Expected the dashboard. What I get is the same form again, cleared, with no message at all.
  ssl handshake errors, only from inside docker
  scroll jumps to top whenever new items load
  it worked yesterday and i changed nothing
  ugh the thumbnails are rotated sideways for iphone pics
  root cause this please: sentry issue 4471, ~200 events since the deploy
  terraform wants to destroy and recreate the database on every single apply even though nobody touched that module. I compared the state with the console and can't spot a difference. I obviously haven't said yes to it. what is it tripping over?
  undo skips a step sometimes
  the websocket drops exactly every 60s
  django.urls.exceptions.NoReverseMatch: Reverse for 'clinic-detail' with arguments '('',)' not found.
  archived recipes are still showing up in the feed, they shouldnt be
  I think there's a race somewhere, about 1 in 10 runs the counter ends at 999
  the installer finishes and then "command not found"
  Support has had four tickets about this now so it's not a one off. People on the family plan add a second child, the form accepts it, and the first child's allergies are replaced with the second one's. I couldn't make it happen with my own account.
  blank chart when theres only one data point
  why am i getting a 403 as admin
  ctrl+c leaves the terminal all garbled
  new error now:\n\nERR_MODULE_NOT_FOUND at runtime in the lambda, handler never gets invoked
  enemies freeze after you load a save
  ok I added the key to the env file and restarted everything, twice. Still get this when I hit the translate button:\n\n{"error":{"code":"invalid_request","message":"target_lang is required"}}\n\nand I am definitely choosing a language, I can see it selected in the box
  dark mode flashes white on every navigation
  emails are landing with the raw {{first_name}} in them
  fatal error: all goroutines are asleep - deadlock!
  page 2 shows the same results as page 1
  we're down. prod returns 500 on everything
  System.InvalidOperationException: A second operation was started on this context instance before a previous operation completed.
  Quick update from the shop floor: the new scanners arrived and they pair fine. But when someone scans two boxes in quick succession the second barcode gets glued onto the end of the first and we get "unknown item". Slow scanning works. Have a look?
  the regex matches in the playground and not in our code
  hmm no. its still picking the wrong timezone for australians
  Maximum update depth exceeded. This can happen when a component calls setState inside useEffect
  oauth comes back with state mismatch roughly half the time
  numbers in the report dont add up to whats in the db
  the nightly dag is green but yesterday's partition has 0 rows, and the day before has about double what it should. finance noticed before we did which is embarrassing. source bucket has files for both days, I checked. figure out where they went
  keyboard covers the input and it wont scroll
  Error: ENOENT: no such file or directory, open 'dist/templates/receipt.hbs'\n\nonly in the packaged app
  the retry never stops, its on attempt 4000 something
  oops now NOTHING renders
  bluetooth connects then drops right away, any idea whats going on
  [Image #3] these two overlap and the bottom one cant be tapped, it was fine before
  Before we go on with the settings screen, I was clicking around and found that if you delete the last workspace you're stuck on a loader forever, even after signing out and in again. console has a "cannot destructure property id of null". Let's deal with that first.
  cache serves the english page to german users
  jest just hangs at the end and never exits
  my changes to the config are ignored?? it keeps using port 80
  the zip we generate wont open on windows
  vote count goes up by 2 per click
  the extension works right after I install it, but if I leave the browser alone for a few minutes and come back the popup is empty and the shortcut is dead until I reload it from the extensions page. nothing in the errors panel
  ERROR 1213 (40001): Deadlock found when trying to get lock; try restarting transaction
  streaming reply cuts off mid sentence every time
  i can submit the form with an empty email even tho theres validation
  Thread 1: Fatal error: Unexpectedly found nil while unwrapping an Optional value
  whys the health check flapping
  expect(received).toEqual(expected)\n\n- Expected  - 1\n+ Received  + 1\n\n-   "status": "refunded",\n+   "status": "pending",\n\n  at refunds.spec.ts:74\n\nthis started after your last edit and I don't see how the two are connected, we didn't go anywhere near refunds did we
  back button takes me to a random page
  the watcher fires 6 times for one save
  ok so login works but then /me returns null
  OSError: [Errno 24] Too many open files
  can you diagnose the missing spans, traces just stop at the gateway
  it printed the label for the wrong order!!
  I've been staring at this for two hours. The function returns the right list when I call it from the shell, but through the endpoint it has the items from the previous request in it as well, and it keeps growing each call. What am I missing
  getting "invalid signature" with the secret copied straight from the dashboard
  RenderFlex overflowed by 42 pixels on the right.
  streak reset to zero although i checked in every day
  the seed script dies halfway, no message
  wierd, first click never registers, second does
  Demo went well overall, they liked the timeline and want a quote by Friday. Only awkward moment was when I switched the currency to yen and all the amounts got a hundred times smaller. Need that sorted before they get their own trial login.
  offline mode shows the dino instead of the cached page
  dates on the x axis are out of order
  the consumer keeps reprocessing the same offset
  RecursionError: maximum recursion depth exceeded while calling a Python object\n\nhappens when i save a category
  same input, different hash on linux vs mac. how
  We've got a tester who can't get past onboarding. She's on an older iPad, taps Continue on the second screen and it slides to the second screen again. I've attached her recording and the device log. Everyone else on the beta is getting through fine.
  copy to clipboard copies "undefined"
  still wrong. monday shows sundays classes
  ** (FunctionClauseError) no function clause matching in Depot.Route.eta/2
  the modal closes itself as soon as it opens
  investigate why some signups have no profile row
  autosave overwrote my newer draft with an older one
  $ ./tool convert sample.gpx\nreading 1 file\nwrote 0 points\n\nthat file has a couple thousand points in it, I opened it in another viewer to be sure. the older sample from the fixtures folder converts fine so it's something about this one I guess
  progress bar goes to 140%
  no sound after the first track ends
  Warning: Can't perform a React state update on an unmounted component. and then the list goes blank
  the rate limiter blocks me on the very first request
  sticky header isnt sticking anymore, used to
  Left the soak test running overnight as agreed. It got through about six hours and then the broker started rejecting everything with "channel closed", and the publisher never reconnected although we have reconnect logic. Logs are in soak/run3. See what you can make of them.
  i hit enter and it submits twice
  CUDA error: device-side assert triggered
  feature flag is off and users are still seeing the new checkout
  whats this about\n\nUnhandledPromiseRejection: JsonWebTokenError: jwt malformed
  deep link opens the app but lands on home
  the diff view highlights the wrong lines
  yeah that part's good, keep it. however the "remember me" box seems to make no difference whatsoever, I tick it, close the browser, open it again and I'm at the sign in page. cookie is there in devtools with a 30 day expiry so I'm confused
  backup restores but all the sequences are back at 1 and inserts fail
  pinch zoom goes haywire near the edges
  ==4412==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020000000f0\nREAD of size 4 in Mixer::pull()
  its returning yesterdays forecast
  cant delete a tag, it comes right back
  smth wrong w the geocoder, every address resolves to the same spot
  Ticket says: Steps: 1. create a recurring event, weekly 2. edit only the third occurrence 3. save. Expected: one occurrence changes. Actual: the whole series moves and the first two disappear from the calendar. Priority high, reported by two schools. Can you pick this up
  the qr code scans to an empty string
  error on /reports, see terminal
  I'm the owner and it tells me I don't have access to my own doc
  leaderboard has me in 1st and 4th at the same time
  UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0
  hot reload stopped picking up changes
  okay the worker is up, redis is up, I can see the job land in the queue with the right payload. and then it goes straight to failed with an empty reason field. tried with a tiny file too in case it was size, no difference
  preview and published page dont match, the table is gone in the published one
  we lose the utm params somewhere between landing and signup, find where
  esc closes both dialogs instead of the top one, thats new
  rpc error: code = Unavailable desc = connection reset by peer\n\nevery few calls
  the character walks backwards when facing left
  I set the limit to 10 and got 11
  Morning! Picking up from yesterday, the sync job finally finished. Spot checked twenty products and on five of them the description belongs to a completely different product, like a kettle with the text for a duvet. Prices and titles are right. Where could they be getting crossed?
  mic permission granted, waveform flat
  login ok on localhost, on the preview url it just reloads
  点保存之后页面直接白屏了
  订单列表里同一条记录出现了两遍 刷新也一样
  刚部署完，其他都正常，就是上传头像一直转圈，控制台报 413
  还是不行 一样的报错
  定时任务昨晚没有跑 帮我看看什么原因
  选了上海 结果显示的是北京的天气
  小程序真机上点支付没反应，开发者工具里是好的
  AttributeError: 'NoneType' object has no attribute 'encode'  这是啥情况
  切换账号以后 还能看到上一个人的购物车
  o botão de pagar não faz nada quando clico
  subi a versão nova e o cadastro tá ok, mas quando o cliente tenta emitir o boleto aparece uma tela em branco e no log só tem um timeout sem mais nada. ontem estava funcionando normal, consegue ver o que aconteceu?
  continua dando 500 no endpoint de pedidos
  o total do carrinho tá vindo zerado
  al guardar me duplica el registro
  ya cambié las variables y reinicié el contenedor, pero sigue igual: entro con mi usuario, carga un segundo el panel y me devuelve al login. con el usuario de pruebas no pasa, solo con los que creamos después de la migración
  me sale esto: Cannot set headers after they are sent to the client
  las fechas salen con un día menos
  ログインするとすぐトップに戻されてしまいます
  検索結果が0件になる。DBにはデータあるのに
  さっきの修正のあと、画像が表示されなくなった
  저장 버튼 누르면 앱이 그냥 꺼져요
  배포는 됐는데 알림이 두 번씩 와. 왜 그런지 봐줘
  목록에서 삭제해도 새로고침하면 다시 나옴
  nach dem Update bleibt die Tabelle leer, im Network Tab kommen die Daten aber an
  Der Export bricht ab mit "Invalid string length"
  Umlaute sind in der Mail kaputt
  le formulaire se vide tout seul quand je change d'onglet
  bon, la page s'affiche maintenant, merci. par contre quand je filtre par région j'ai toujours les mêmes douze résultats, peu importe ce que je choisis, et le compteur en haut indique autre chose. tu peux regarder d'où ça vient ?
  ça plante au démarrage, erreur 500 direct
  The thermostat card says heating while the actual unit reports idle, and it stays like that until I reload the page. I watched the mqtt topic and the idle message does get published, so it's getting lost somewhere between the broker and the card.
  ActiveRecord::RecordNotFound in MembershipsController#show\nCouldn't find Membership with 'id'=new\n\nthis is from clicking the add member link in the sidebar, the one at the top of the page takes me to the form like it should, and as far as I can tell they have the same href
  so I gave the link to my sister to try and she says that after she picks a photo the crop box is way off to the side and whatever she selects, the result is the top left corner of the picture. she's on a retina macbook if that matters
  I reverted my own change to rule it out and it makes no difference. The first request after a cold start always comes back with an empty body and a 200, and everything after that is normal. The mobile client treats that as "no account" and shows signup.
  We rotated the certs on Monday, which went fine as far as anyone could tell. Since then one of the three nodes keeps leaving the cluster and rejoining every twenty minutes or so. Its log only says "peer did not respond". Help me get to the bottom of it.
  leave the translations for now, the agency hasn't sent them yet anyway. more urgent: the kiosk in the lobby has been showing the same visitor's name since 9am no matter who signs in, and reception is having to write badges by hand
  Traceback (most recent call last):\n  File "ingest.py", line 212, in <module>\n    main()\n  File "ingest.py", line 180, in main\n    frame = frame.merge(stations, on="code")\nValueError: You are trying to merge on int64 and object columns\n\nsame script, same command as last week, only the input month is different
  alright multiplayer connects, big milestone. but the host sees both players moving and the client only sees itself, the other one just stands at spawn in a t-pose. health and chat do replicate, it's only movement and animation that don't
  Something odd with permissions. I made a viewer account to take screenshots for the help centre and it has the Edit button on some dashboards but not on others, no pattern I can see. Clicking it throws a red banner saying unexpected error.
  the model gives 94% on validation in the notebook, and when I load the same checkpoint in the serving script and feed it the very same images it predicts class 0 for everything. I've already checked that the weights file is identical
  i dont really know how to code so bear with me. when someone fills in the contact form on my site it says thank you but i never get the email. i looked in spam. it did work the first day you set it up
  i changed the shipping zones like the guide said and saved. now anyone in scotland gets told we dont deliver to them, england and wales are ok. scotland is ticked, im looking right at it. losing orders here so pls be quick
  ok the csv thing can wait. just had a call from the clinic, the appointment they moved to 2pm shows as 2pm on the desk computer and 3pm on the doctor's tablet, and the patient got a text saying 1pm
  [worker-2] picked up job 88213\n[worker-1] picked up job 88213\n[worker-2] charge created\n[worker-1] charge created\n[worker-1] done in 412ms\n[worker-2] done in 430ms\n\nthats one job id and two charges. I thought the whole point of the lock was that this cant happen
  so after your change the sidebar does collapse, good, but now the chart next to it keeps growing wider and wider on its own until theres a horizontal scrollbar, and it only stops if i resize the window by hand
  E/AndroidRuntime: FATAL EXCEPTION: main\nandroid.database.sqlite.SQLiteException: no such column: pinned (code 1)\n\nfresh installs are ok, this is from my own phone which had the previous version on it. we were going to send this to the testers tonight so it needs sorting
  i dont get it. the row is in the table, i can select it in psql with the same id, but the api says not found. made another one through the api and that one comes back fine. whats different about them
  Everything on the checklist passed except number 6. With the screen reader on, opening the date picker reads out the page title and focus ends up somewhere behind it, and tab never gets you back in. It behaved in last month's round.
  the plugin loads and the knobs move, but as soon as i put a second instance on another track both of them start crackling and turning a knob on one changes the sound of the other. one instance alone is clean
  we had 1,204 orders yesterday according to the shop and 1,187 according to our dashboard. the day before it was off by 9. its always us that has fewer. no failures in the sync log. can you hunt down the missing ones
  third time asking, the cursor STILL jumps to the end of the line when i edit in the middle of a word. stop guessing and adding timeouts, actually look at what happens to the value between keystrokes and tell me the cause
  Warning  Unhealthy  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503\nWarning  BackOff  kubelet  Back-off restarting failed container\n\nsame image runs happily in the dev namespace, and the only difference I know of is the values file. been like this since about ten
  btw I renamed the project in the hosting panel, hope thats ok. anyway, people who sign in with apple end up with a brand new empty account each time instead of their own, so one guy now has five of them
  the scraper ran all weekend and the file is the right size, but i opened it and from about row 4000 on every product has the same title and price, just a different url. it didnt print anything unusual the entire time
  when I print the packing slip the preview is perfect but on paper the last two lines are missing and there's an extra empty page. tried two printers and two browsers. warehouse says it started after we put the logo on
  Got it running on the pi, thanks for the help with the wiring. It reads cards for a while, then after maybe an hour every card comes back as all zeros until I unplug the reader. The script itself keeps going.
  1) Checkout applies store credit before tax\n   Failure/Error: expect(order.total).to eq(1080)\n     expected: 1080\n          got: 1100\n\n214 examples, 1 failure\n\nlocal run, on a clean main. a colleague gets zero failures on the same commit so I'm stumped
  love the new editor. tiny thing, or maybe not tiny: if i paste something from word and then hit undo, the entire document goes blank, and since autosave kicks in straight away the blank one is what gets kept. lost a page that way
  o cliente mandou um vídeo agora: ele escolhe o tamanho M, coloca no carrinho, e lá aparece G. só acontece nos produtos que têm mais de uma cor. aqui eu tentei umas dez vezes e aconteceu duas, não entendi o padrão
review-feedback: |
  copilot left 6 comments, go thru them
  address the nits
  new round of comments is in
  pushed, thanks. the bot has already come back with a few more remarks on the PR, some look like noise to me. sort out the ones that are real and reply to the others saying why we're leaving it
  [P1] Release the lock on the early return path\nqueue/lease.go:88-94\nWhen Renew fails the function returns without unlocking, so the next caller blocks forever. Consider deferring the unlock right after acquisition.\n\n[P2] Don't log the full payload\nqueue/worker.go:41
  ⚠️ Potential issue | 🟠 Major\n\nThe debounce timer is never cleared on unmount, which can trigger a state update after the component is gone.\n\nCommittable suggestion: return () => clearTimeout(handle)
  my lead wrote "why not reuse the existing paginator here?" on the PR. fair point? if so change it
  changes requested again 🙄 take a look
  are any threads still unresolved on my MR
  Verify each finding against the current code and only fix it if needed.\n\nIn src/billing/prorate.ts around lines 40-52, the day count uses local time and will be off by one across DST changes; compute the difference in UTC and add a guard for negative ranges.
  greptile gave it 3/5, deal with what it flagged
  is bugbot right about the off by one?
  1. High: the backfill in jobs/reindex.py:77 commits inside the cursor loop, so a failure midway leaves the index half written.\n2. Medium: batch_size is read from settings but never validated.\n3. Low: the docstring still mentions the old table.\n\nI agree with 1, less sure about the others
  fix 2 and 4 from her review, push back on 3
  nit: prefer early return here\nnit: `tmp2` isn't a great name\nblocking: this endpoint needs the tenant check like the others
  pull the inline comments with gh and work through them one at a time
  The maintainer finally got to my PR after three weeks. He's fine with the idea but wants the option renamed, doesn't like the new dependency, and asked something about Windows that I don't understand. Can you read his comments and do what's needed?
  respond to the review
  answer the question the platform team left on line 40 of the diff
  coderabit comments pls
  This is a comment left during a code review.\nPath: lib/cache/store.rb\nLine: 23\nComment: `fetch` treats a cached false as a miss, so the block is re-run on every call for those keys. Use key? to distinguish the two cases.\nHow can I resolve this? If you propose a fix, please make it concise.
  approved with a couple of suggestions, lets take them before merging
  mark the threads you fixed as resolved and reply on the rest
  another one from the reviewer:\n\n> shouldn't this be inclusive of the end date?
  they want the migration split in two, see the PR conversation
  codex came back with this, thoughts?\n\nMedium: parseRange accepts a start greater than end and returns an empty slice instead of an error (range.go:31). Callers treat empty as "nothing to do", so a typo in the config silently disables the sweep.
  theres a comment about the null case on #77, take care of it
  handle pr feedbak
  Severity: Medium. Stale closure in useAutosave. The callback captures `draft` from the first render, so later edits are not persisted. Additional locations: hooks/usePresence.ts#L18
  CI is green and the preview looks right, so we're nearly there. Two teammates left notes overnight though, mostly about naming and one about the retry count. Go over those, make the edits, and draft short replies I can post under each.
  gemini bot is complaining about magic numbers on the PR, make it happy
  summarize what reviewers want changed
  "I'd rather we didn't expose this in the public API yet" <- from the review. can we make it internal
  the second reviewer disagrees with the first about the enum. read both and tell me who's right
  Findings\n\n- Major: upload.ts:112 trusts the client supplied content length when reserving quota, so the reservation can differ from what is stored.\n- Minor: the error message on line 130 says MB but the value is in bytes.\n\nNo other blocking issues found. Recommend addressing before merge.
  go over the outstanding remarks on 1204, some are outdated by now
  someone commented on my pull request, what do they want
  work the review queue on this PR until theres nothing open
  🧹 Nitpick comments (2)\nmodels/user.py (1): unused import `Optional`\napi/views.py (1): consider select_related to avoid an extra query
  I don't agree with the comment saying we need a mutex there, it's only ever touched from the main loop. Double check that I'm right and then write a polite response on the thread. The other two comments are valid, just fix those.
  left you some notes on the PR
  i added inline comments on github, go fix
  one more from the same review: the fallback hides real failures, should rethrow anything that isnt a 404
  Reviewer 2 says: "The happy path looks fine, but I can't see what happens if the token refresh and the logout overlap. Also, please don't reformat files you aren't otherwise changing, it makes the diff hard to read." Can you deal with both points?
  whats the bot moaning about on the PR this time, fix if legit
  QA signed off, only the code owner's comments left to do. go
  valid?\n\nP2 Badge: Preserve query string on redirect. The new middleware rebuilds the URL from pathname only, dropping filters.
  Must fix:\n- config loader mutates the shared defaults dict\n- timeout is in ms in one place and seconds in the other\nShould fix:\n- duplicated branch in resolve()\nNice to have:\n- type hints on helpers\n\nthat's from my colleague's review, do the first two groups and skip the last
  check for new comments since the last push and adress them
  she says the variable names in the solver are unreadable (review on !56). rename as she suggests
  reply "done" w/ the sha on each review comment we fixed
  The upstream folks responded on the pull request. They'd take it if we drop the global and pass the logger in, and they've marked a few spots where our style doesn't match theirs. I'm fine with all of it, so go ahead and make those changes.
  triage the 23 bot comments, real vs false positive
  comment on the PR: "won't this run on every keystroke?" he has a point
  看一下 PR 上的评论 该改的改掉
  reviewer 说这里的事务范围太大了，你看下有没有道理，有就改
  机器人又提了三条意见，逐条处理并回复
  resolve os comentários que deixaram no PR
  o revisor pediu pra tirar a lógica do controller e comentou mais duas coisas sobre nomes de variáveis. eu concordo com quase tudo, então aplica o que faz sentido e responde lá no PR explicando o que a gente não vai mudar
  atiende los comentarios del review porfa
  copilot dejó sugerencias en la PR, mira cuáles valen la pena
  PRに指摘が来てるので対応お願いします
  レビューコメントの2つ目だけ直して、残りは返信して
  PR에 달린 리뷰 코멘트 반영해줘
  arbeite bitte die Review-Kommentare im MR ab
  j'ai eu des retours sur la PR, tu peux les traiter ?
  Low: scripts/rotate.sh:14 expands $TARGET unquoted, so a directory with a space is split into two arguments. The rest of the script quotes consistently, so this looks like an oversight rather than intent. Not blocking, but cheap to fix while you are in the file.
  ok so he finally looked at it and left like fifteen comments, half of them are the same thing about using the logger instead of print. go through all of them, do the changes, and tell me if theres any you think hes wrong about
  **logic:** `items.pop()` mutates the list passed in by the caller, so the second call in `render_summary` sees one element fewer. Copy before popping or index from the end.\n\n**style:** this helper duplicates `format_money` in common/, consider importing that instead of redefining it here.
  Actionable comments posted: 3\n\nsrc/hooks/useCart.ts line 54: quantity can become negative when decrement is called twice quickly.\nsrc/api/cart.ts line 19: response status is not checked before parsing.\nsrc/components/Line.tsx line 8: the remove button has no accessible label.
  from the DBA on my migration PR: "adding this index without CONCURRENTLY will lock writes on a 90M row table, and the down migration drops the wrong column. please fix both before I look again." can you make those changes
  morning. I see the little number on the pull request went from 4 to 9 overnight so someone in the other timezone has been busy. fetch whatever they wrote, fix the easy ones and list the ones that need a decision from me
  Blocking: the new `force` parameter defaults to true, which changes behaviour for every existing caller. Suggest defaulting to false and opting in from the CLI only.\n\nNon-blocking: the two new log lines say nearly the same thing.\n\n^ what do you make of these
  we fixed most of what the bot raised last round but it reposted two of them as if nothing changed. check whether those still apply to the current code, and if they dont, answer on the thread and close them out
  The security reviewer won't approve until her note is dealt with. She wrote that the redirect target comes straight from the query string and should be checked against a list of our own paths. Do what she asks and let her know.
review: |
  look over my diff before i push
  review 482
  second pair of eyes on this branch pls
  I finished the refund flow by hand last night while you were rate limited. It works as far as I can tell, but I was tired and it touches money. Read through the changes and tell me what you'd flag, don't edit anything yet.
  is this PR safe to merge
  reveiw the staged changes
  go through the last 5 commits and poke holes
  be brutal, critique the new scheduler module
  sanity check my changes to the lexer
  ok tests pass. now pretend you didn't write it and review it
  We have a new junior on the team and this is her first MR. Could you go over it and give me a list of comments, split into things that must change and things that are just taste? Keep the tone friendly, I'll be pasting them.
  did i miss anything in this patch
  cr please
  give the working tree a once over
  check what the other agent did on feat/ledger, i dont trust it
  would you approve this?
  Review the following change for correctness and maintainability. Report only issues introduced by the diff, with file and line, ordered by severity. Do not comment on formatting. If there is nothing significant, say so. Base is main, head is the current checkout.
  quick look at my implementation of the LRU? want to know if the logic holds up
  audit this branch for leftover junk and logic slips before i hand it over
  do a final pass over everything we changed today and list concerns
  pr 91 has been sitting for a week, can you go through it and leave comments
  i rewrote the reducer myself, hows it look
  Alright, feature's done and the demo is tomorrow. I don't want any more changes unless they matter. Just go over the whole branch once with fresh eyes and let me know if there's anything in there that would embarrass us in front of the client's engineers.
  vet this migration for me
  roast my code
  take a critical look at the uncommitted stuff
  another review round, i fixed the things from before
  can you check my teammates changes in the payments dir, just the code quality
  thoughts on this diff?\n\n- if (user.role == 'admin')\n+ if (user.roles.includes('admin') || user.isOwner)\n    return next()
  An outside contributor opened a 900 line PR adding Kafka support. I've only skimmed it. Check it out locally, read it properly, and tell me whether it fits how we do the other connectors and what you'd ask them to change before we take it.
  self review before we open anything
  scan the changeset for edge cases i didnt think of
  need a senior-level read of the new auth middleware changes
  get codex to go over it too and merge your findings
  that's all three parts written. they were done in separate sessions so I'm a bit worried they don't agree with each other on naming and error handling. go over the combined diff as a reviewer would and give me findings by priority
  eyeball the hotfix real quick
  look at the 3 open PRs and tell me which have problems
  does my change actually do what the ticket says? read the diff
  i'm new to rust, can you go over what i wrote in src/net and say whats unidiomatic
  grade this submission, its a take home from a candidate
  Not asking you to fix anything. I moved all the date handling over to the new library across about forty files and my eyes have glazed over. Please go file by file through the diff and flag any place where the meaning changed.
  nitpick my PR
  re-review, author pushed updates
  double check the code you just produced for mistakes
  assess the quality of what landed on main this week
  before this goes to the team, scrutinize it
  I've been asked to approve this one and I don't know the codebase well. It's the PR that changes how sessions are stored. Go through it with me, what's questionable, what's fine, and what should I be asking the author about?
  lgtm or not? branch is fix/rounding
  inspect my local edits, esp the locking
  帮我 review 一下这次的改动
  我自己改了一版缓存逻辑，你过一遍看看有没有问题，先别动代码
  同事提的这个 PR 能合吗 帮忙把把关
  dá uma revisada no que eu mudei nessa branch
  échale un ojo al diff antes de que lo suba
  terminé el módulo de inventario y ya pasan las pruebas, pero es la primera vez que uso este framework y no sé si lo hice como se debe. revisa el código de la rama y dime qué cambiarías, sin tocar nada todavía
  この差分、レビューしてもらえますか
  コミット前に変更内容に問題ないか見て
  방금 작업한 코드 리뷰 좀 해줘
  schau mal über meine Änderungen drüber, bevor ich merge
  tu peux relire ma PR et me dire ce qui cloche ?
  The release branch got cut this morning and there are eleven cherry picks on it from four different people. I'd feel better if somebody actually read them. Go through each and tell me if any look wrong or incomplete for that branch.
  walk the diff and tell me what a picky maintainer would object to
  i let the agent run unattended overnight and woke up to 31 changed files. it says everything is finished. before i believe that, read what it did and tell me if any of it is sloppy, faked or outside what i asked for
  my cofounder pushed straight to main again, three commits, something about the referral codes. i'm not going to revert it but i'd like to know what we're now running. have a read and flag whatever you'd have objected to
  You are acting as a reviewer for a change made by another engineer. Examine the patch between the merge base and HEAD, and list concrete problems with a priority from 0 to 3. Finish with an overall verdict on whether it is correct.
  ok i did the exercise myself this time instead of having you write it, its in linked_list.c. it passes the examples. can you go over it like a teacher would and point out what i did badly, without rewriting it for me
  the terraform change for the new region is on my branch, and the plan output looks sane to me. still, its prod networking. give the diff a careful read and tell me if anything in it makes you nervous before i ask for approval
  two people solved the same ticket without knowing, so now we have PR 140 and PR 143. read the code in both and tell me the weak points of each and which one you'd take. dont post anything on github
  docs can wait, and dont worry about the changelog. what i want right now is for you to step back and go over the code from this session with a critical eye, since we were going quite fast toward the end
  J'ai fini la partie facturation, les tests passent et ça marche en local. Comme c'est moi qui ai tout écrit et que personne d'autre ne connaît ce module, tu peux relire le diff et me signaler ce qui te paraît fragile ?
commit: |
  ok good, comit that
  save this to git
  commit n push
  check it in
  works on my phone too now. I'm going to stop here for today because I have to pick up the kids, so get what we have into a commit, mention that the empty state is still missing, and we'll carry on tomorrow
  wip commit pls
  stage only the backend files and commit
  split that into sensible commits
  lovely. git add, commit, push
  commit everything except the env file
  I touched a couple of files myself while you were working, the footer and the pricing json. Those are intentional so don't revert them. Put yours and mine in together, one commit is fine, and use the ticket number SHOP-418 as the prefix.
  cmmit
  amend the last commit with these edits
  that did it!! commit
  one commit per package please
  record these changes, message "tidy seed data"
  /commit just the lockfile
  dont push, only commit
  The hook rejected it last time because the subject was too long. I've left everything staged. Try the commit again with a shorter first line, put the detail in the body, and send it up to origin once it goes through.
  reword that commit message, its too vague
  land this as a fixup commit
  what should the commit message be? write one
  snapshot the current state in git
  commit it, no co-author line
  Yeah I see the warning but it was there before we started, ignore it. The main thing is the importer works. Let's get this committed so I can pull it on the other laptop, and then I want to talk about the export side.
  make the initial commit
  gcm and push
  looks right, please add and commit those 3 files
  cool cool. commit, then tell me whats next on the list
  Two unrelated things ended up in the working tree, the logging change and the new avatar component. I'd like them as two commits, logging first, in the same message style as the rest of the history. Leave the scratch file untracked.
  time to commit i think
  push it up with a decent commit message
  commit what u got
  提交一下
  可以了，把这些改动 commit 然后 push
  先提交代码 message 用英文
  faz o commit e sobe
  ficou bom, pode commitar
  haz commit de todo con un mensaje claro
  ここまでをコミットして
  좋아 커밋하고 푸시해줘
  passt, bitte committen
  nickel, fais un commit
  alright the client has seen it and said yes to the green. i dont want to lose this version like we did last time, so commit it now exactly as it is, and after that i'll tell you about the gallery page
  my battery is at 6% and theres no socket on this train, so whatever state its in, commit and push it right now. put in the message that the tests havent been run so i remember when i get home
  checked all three cases by hand and they behave. theres a stray screenshot and a notes.txt in the root that shouldnt go in, everything else should. write a message that explains the why rather than listing files, and commit
  I've staged the hunks I want and deliberately left the console logs unstaged, so please don't add anything. Just look at what's in the index, come up with a message in our usual type(scope) format, and make the commit.
  the signing thing is sorted, my key had expired and i've renewed it. nothing else has changed since you last tried, same four files. so have another go at committing and this time it should ask me to touch the key
  we've done about five different things since lunch and none of it is in git, which makes me nervous. group them by topic and commit each group by itself so i can revert the tooltip one later if people hate it
  ya lo probé en el celular y en la tablet y se ve bien en los dos. por hoy lo dejamos aquí, así que guarda todo en un commit, menos la carpeta de capturas, y súbelo a la misma rama de siempre
pull-request: |
  pr pls
  open a draft against develop
  put this up for review on github
  raise an MR
  Tested on staging and both the old and new clients behave. I think we're done here. Push the branch and open the pull request, link it to issue 240, and say in the description that the flag is off by default so nobody panics.
  the PR body is out of date, rewrite it to match what we ended up with
  commit, push, PR
  gh pr create, use the template
  send it upstream as a PR from my fork
  make a pull reqeust
  add testing steps and the screenshots to the PR description
  I know the docs part isn't finished but I want the backend people to see the schema early. Can you get a draft PR up with what's there, and put a checklist at the bottom with the bits that are still to do?
  PR this into release/3.2
  stack a second PR on top of the first for the ui part
  thats everything. lets get a merge request going
  can u open one PR per service
  the description you wrote on the PR is way too long, cut it to 5 lines
  Our team lead doesn't read diffs without context, so when you create the PR explain why we moved off polling, what we tried first, and how to roll it back. Base should be staging and not main. No emoji headings please.
  branch is pushed already, just needs the PR
  write up the pr text, ill paste it in bitbucket
  good enough for a PR, go
  turn this branch into a PR and give me the link
  /pr
  We dropped the caching part and added the index instead, so what it says on the pull request is now plain wrong. Update the title and the summary, and keep the "closes" line at the bottom as it is.
  open a backport PR too
  i closed the old one by accident, create a fresh PR
  lint clean, tests pass, so push and open it for review
  could you propose this change to the upstream repo as a pull request
  new pr, label it chore
  right, I've clicked through everything and I'm happy. The wording on the second step can wait for another day. Wrap it up: commit whatever is left, push, and open a PR with the mobile team as reviewers so they see it in the morning.
  draft the PR blurb
  lets PR what we have so far
  get a pr up
  帮我提个 PR 到 dev
  测试没问题了，推上去然后建一个 MR，描述写中文
  PR 的描述更新一下
  abre o PR pra main
  crea la PR con una descripción corta
  PR作成までお願いします
  プルリクの本文を書き直して
  PR 올려줘 draft로
  mach bitte einen Merge Request auf
  ouvre une PR vers develop
  we cant push to main on this repo, it's protected, thats why you got rejected. the commits are fine as they are. send them up on the branch and open a pull request instead, the usual two people will get added automatically
  first time contributing to this project so i want to do it by the book. they have a template and want the issue number in the title. my fix is on my fork already. can you put the PR together for me
  product wants to try it on a preview link and those only get made for pull requests, so even though we're not finished, open one. mark it do not merge and say in the body which two screens are ready to look at
  nobody has picked up my PR in four days and i suspect its because the description just says "updates". write a real one from the commits, with a short what and why at the top and where to start reading
  the api change and the client change live in different repos and have to go in together. both branches are pushed. create a merge request in each, cross link them, and note that the api one must be deployed first
  nice, that was less painful than i feared. i dont think theres anything left on the ticket, the analytics bit got moved to another one. so yeah, PR time, and paste me the url so i can drop it in the channel
  terminei de testar aqui e tá tudo certo, inclusive no ambiente de homologação. pode subir a branch e abrir o pull request pra develop, com a descrição em português e o número do card no título, que amanhã o time olha
plan: |
  plan this out first, no code
  break the epic into tickets
  whats the step by step to get us off mongo? write it down
  I talked it through with the team and we're going with per-tenant schemas. Before you touch anything I want a written plan: which files change, in what order, how we migrate the existing customers, and where we can safely stop halfway if something comes up.
  give me a phased rollout for the new permissions model
  make a todo list for building the importer
  draft PLAN.md for offline support
  dont start yet, outline the steps
  split this into chunks i can do in an afternoon each
  read the spec and come up with tasks + dependencies
  Here's the ticket: customers want to pause a subscription for up to three months, keep their price, and get a reminder before it resumes. Look at how billing works today and lay out how you'd implement it, in steps, for me to approve.
  map out the work for adding sso
  write up how you'll go about it and wait for my ok
  plna the migration
  sequence these 6 features into milestones
  can you scope this and list what needs doing
  game plan for splitting the monolith's mail code out?
  The design doc is approved, it's in docs/rfc/014. I'll have two other agents working in parallel next week, so carve it up into independent work packages with acceptance criteria for each, and mark which ones have to wait for the schema change.
  decompose the checkout rewrite into small PR sized steps
  i want a roadmap for v2 of the api, ordered, with rough sizes
  go into plan mode and figure out the changes for multi currency
  turn my notes into an actionable task breakdown
  prepare an implementation strategy for the queue swap
  thanks, that research answers my questions. so we know the vendor api can do it and we know the rate limits. next I'd like a proper plan saved in the repo, detailed enough that a fresh session could follow it without any of this context
  lay out the stages for i18n
  work breakdown for the admin panel pls
  redo the plan with smaller steps
  take the PRD and produce an engineering checklist
  how do we get from here to a working beta, give me ordered steps in a file
  We've got three weeks until the old payment provider shuts off their v1 endpoints. I don't want to improvise this one. Go through every place we call them and put together a week by week plan including the cutover and the fallback.
  sketch the implementation steps for rate limiting, ill read it tonight
  create subtasks under issue 55 for each piece of the work
  spec out the tasks for the ios widget
  write the plan for part 2
  That audit list is long. Don't fix anything right now, just organise it into batches we can tackle in order, say what depends on what, and note how we'd verify each batch. Put it in a markdown file at the root.
  figure out an order of attack for these todos and write it up
  lets get a plan on paper for the storage move
  先别写代码，出一个实施计划
  把这个需求拆成几个小任务 排好顺序
  方案定了，就用消息队列，写个分阶段的开发计划到 docs 里
  monta um plano de implementação antes de mexer
  quebra essa feature em tarefas menores
  arma un plan por fases para migrar a postgres
  ya hablé con el cliente y aprobó lo de las reservas por hora. antes de programar nada quiero que me escribas los pasos, qué tablas cambian, qué pantallas hay que tocar y en qué orden lo hacemos para no romper lo que ya está
  まず実装計画を立ててください
  この機能をタスクに分解して
  구현 전에 작업 계획부터 세워줘
  erstell erst einen Umsetzungsplan, noch kein Code
  découpe ça en étapes avant de coder
  last time we dove straight in and ended up redoing half of it, so this time i want the steps written out first. goal is moving uploads from local disk to object storage with no downtime. number them and say how we check each one
  my manager wants to know by tomorrow what's involved in supporting right to left languages. go through the frontend and turn it into a list of tasks with a rough size and an order, something i can paste into the tracker
  ok i think we've discussed it enough and i agree with where we landed: one events table, append only, projections rebuilt nightly. now write it up as concrete implementation steps with file names. still no code until i've read it
  i have evenings only, maybe an hour at a time, and i want to get this app to where my running club can use it. slice the remaining work into pieces that small, in an order where it always still runs
  upgrading from 4.2 to 7 in one go is obviously not happening. look at our gems and the deprecations we'd hit and draw up a staged path, version by version, with what has to be done before each jump. save it in docs
  Wir haben uns jetzt für die Variante mit dem eigenen Auth-Service entschieden. Bevor du irgendwas änderst, schreib mir bitte auf, in welchen Schritten wir umstellen, welche Dateien betroffen sind und was wir nach jedem Schritt prüfen müssen, damit nichts ausfällt.
brainstorm: |
  lets kick around some ideas for onboarding
  what are my options for syncing between devices
  help me think through how sharing should work
  So the basic tracker works and I've been using it for a week. It's fine but I don't feel like opening it. I don't know what's missing exactly. Can we just talk for a bit about what would make it something people come back to? No code.
  sse or websockets or polling for this? talk me through tradeoffs for our case
  i have a half baked idea, wanna bounce it off you
  gimme 5 different ways we could model discounts
  brainstrom names and concepts for the plugin system
  ask me questions until we know what this feature really is
  not sure whether this should be a service or a library, lets discuss
  I keep going back and forth on this. Either we store every revision in full, which is simple and fat, or we store patches, which is lean and scary. Maybe there's a third way I haven't thought of. What would you consider, and what would push you either direction?
  what could we do with all this telemetry? go wild
  lets riff on the crafting mechanic
  pitch me a few approaches to multi tenancy
  any cleverer way to do invites? open to anything
  spitball with me on monetization features
  can we whiteboard the notification system
  Users keep asking for "folders" but I suspect what they want is to find things again. Tags, saved searches and pinning would all sort of do it. Let's weigh those up together and see which fits the product before I promise anybody anything.
  id like to explore alternatives to cron for this, pros/cons
  play devils advocate on my idea of going local first
  lets design the data model together, i have only vague thoughts
  ideas for making the empty first day less empty?
  im torn between a wizard and one long form. think with me
  ok that's merged. new topic, and it's early days: I'd love for teachers to be able to remix each other's quizzes. I've no idea yet about ownership, attribution, or what happens when the original changes. throw some possible models at me and let's argue
  what would a good api for this even look like, show me a few shapes
  lets chew on the caching question a bit before deciding
  i want some kind of referral thing. dunno what. thoughts?
  explore the solution space for dedup, dont commit to one
  Hackathon is on Thursday and we have the transit data, two days, and three people, one of whom only does frontend. Help me come up with things we could build. Quantity first, then we'll narrow down to the two or three that are actually doable.
  could we approach retries from a totally different angle? lets hear some
  what are some ways to let users extend this without forking
  lets talk architecture for the mobile version, nothing decided yet
  ideation time: rewards for streaks
  I'm wondering whether the agent should ask before each action, or batch approvals, or work in a sandbox and show a diff at the end. Each feels wrong in some way. Can we reason about it together and maybe find a mix that isn't annoying?
  which way would you go for audit history, events or snapshots or something else? lets compare
  need to noodle on how trials should end
  toss out some options for the plugin config format
  我们先头脑风暴一下 会员体系可以怎么做
  有个不太成熟的想法，想让用户自己定义工作流，你觉得有哪几种思路
  先聊聊 不写代码 离线同步有什么可选方案
  bora pensar juntos em como fazer a gamificação
  quais seriam as alternativas pra esse fluxo? quero discutir antes
  lluvia de ideas: cómo podríamos recomendar productos
  tengo una idea a medias para que los vecinos puedan prestarse herramientas desde la app, pero no sé si hacerlo con reservas, con un chat o con algo tipo tablón. pensemos juntos las opciones antes de construir nada, con sus pros y contras
  通知機能について壁打ちさせて
  どんな設計がありえるか、アイデアをいくつか出して
  추천 기능 어떻게 할지 같이 아이디어 좀 내보자
  lass uns mal Ideen sammeln, wie man das Rechtesystem aufziehen könnte
  on réfléchit ensemble aux pistes possibles pour le mode hors ligne ?
  had a thought in the shower. what if instead of a feed we showed one thing a day and that's it. might be stupid. can we play with it for a bit, what it'd do to the rest of the app, what variations there are
  we have a problem where the big customers hog the workers and the small ones wait. i can think of separate queues and not much else. what other ways do people handle that? lay some out and lets talk about which suits us
  the combat is done and honestly its a bit dull, you just click until the thing dies. i dont want to add more enemies, i want some twist. give me a bunch of ideas, weird ones welcome, and i'll say which spark anything
  not for this sprint, but i keep wondering how we'd let customers bring their own storage. there's probably a few very different shapes that could take. humour me and lets explore them, including the reasons not to do it at all
  before i write the proposal i want someone to argue with. the question is how teams should share components across our four apps. i lean monorepo, a colleague wants published packages. help me see the options and what i'm not considering
  people sign up, make one list and never invite anybody, and the whole product depends on inviting. i've no fixed idea what to do about it. lets just generate possibilities for a while and worry about whats feasible afterwards
fix-ci: |
  ci is red
  checks failing on the PR again
  why did the pipeline die
  actions run 8841 failed, look
  Pushed the last change and went for coffee, came back to a red cross. It's only the windows job, linux and mac are happy, and everything passes on my machine. Can you pull the log and get it green so I can merge today?
  Run pytest -q\nERROR: file or directory not found: tests/unit\n##[error]Process completed with exit code 4.
  gitlab job "assets" keeps failing\n\nERROR: Job failed: exit code 1
  jenkins is unhappy w my branch
  get the PR green
  e2e passes locally, times out on the runner
  main has been broken in CI since the node bump
  Some checks were not successful\n2 failing, 1 skipped, 7 successful\n✗ test (3.12) Failing after 2m\n✗ coverage/patch — 61% of diff hit (target 80%)\n\nI don't get why only 3.12, we didn't use anything version specific. can you sort these out
  circle failed at the docker step, no space left on device
  Error: Resource not accessible by integration\n\nfrom the labeler workflow
  still red after your fix
  the deploy job fell over, see gh run view
  I've re-run it four times now and it fails on a different shard each time, always with the database not being ready. People have started merging with the check red, which I hate. Please find what's wrong in that job and make it stop.
  buildkite says no
  pipline broke after i renamed the folder
  ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile"\nError: Process completed with exit code 1.
  watch the run and fix whatever fails
  The publish workflow ran when I pushed the tag, but it stopped at the signing step with "no identity found". It worked for the previous tag and I haven't touched the secrets. Have a look at the run and see what's different this time.
  the required status never reports, stuck on Expected and the job errors at startup
  Invalid workflow file: .github/workflows/test.yml#L31\nUnrecognized named-value: 'matrix'
  azure pipeline is failing on restore
  dependabot PRs all fail CI, whats up with that
  The job running on runner ubuntu-large-3 has exceeded the maximum execution time of 60 minutes.\nThe operation was canceled.\n\nthis is the integration job, normally done in nine minutes. second time today, and the last line of output is different each time
  2 of 9 checks are failing, fix em
  that red x on the commit, deal with it
  ok review is approved, so the only thing between us and merging is the snapshot job on CI, which says four images differ. I didn't change any styles. Work out why the runner sees something different and fix it properly, don't just skip it.
  travis build errored on arm only
  CI 又挂了 看下日志
  流水线在 test 阶段失败了，本地是能过的
  a pipeline quebrou de novo no passo de testes
  el workflow de github falla desde ayer, míralo
  CIが落ちてるので直して
  깃헙 액션 실패했어 원인 찾아서 고쳐줘
  die Pipeline ist rot, kannst du nachsehen warum
  la CI passe plus sur ma branche
  gh actions fialing on the cache step
  all i did was fix a typo in a comment and now the checks are failing, so it cant be me. something about a deprecated version of upload-artifact in the log. can you get it passing, i need this in before standup
  $ bundle exec rake db:schema:load\ncould not translate host name "postgres" to address\nCleaning up project directory and file based variables\nERROR: Job failed: exit code 1\n\nevery pipeline since they moved us to the new runners, on all branches, including ones that passed last week
  the feature is finished and i've told the team, but i just noticed the badge on the repo says failing and apparently has since thursday. nobody looked. find which run first went bad and repair whatever it is that's tripping it
  you said the workflow would pass now. it got further, i'll give you that, install and lint are ok, but it dies in the browser tests step saying the executable doesn't exist. check the latest run and keep at it until its green
  PRs from forks always fail the integration check while ours pass, and a contributor just asked what he did wrong. i doubt he did anything. open the log for his run, see why it falls over and fix it on our side
write-tests: |
  add tests for that
  this file has zero coverage, fix that
  needs a regression test
  tdd it
  Good, that was the cause. It's the second time the rounding has bitten us though, and both times a customer found it first. Before we move on, pin it down with some cases: zero, negative, half a cent, and the three currencies without decimals.
  cover the error paths too
  write specs for the Invoice model
  table driven tests for the parser pls
  get coverage on utils/ above 85
  failing test first, then the code
  unit tets for the date helpers
  I'm about to let someone else loose on the pricing module and there's nothing protecting it. Write characterization tests that capture what it does today, weird bits included. Don't change the module itself, even where it looks wrong, just note those.
  property based tests for encode/decode roundtrip
  we should have an integration test hitting a real postgres
  add a case for empty input
  throw in some snapshot tests for the cards
  prove it with a test
  The endpoints are all in and I've poked them by hand with curl. What we don't have is anything automated. One happy path and one unauthorized case per route would do for now, using the same fixtures as the orders suite.
  fuzz target for the header decoder
  backfill tests for what we built today
  id like a smoke test that boots the app and hits each page
  write a test that would have caught this
  codecov shows lines 40-77 untouched, cover them
  contract tests between the gateway and the user service
  Mutation testing says we could flip half the conditions in the eligibility check and nothing would notice. So the tests we have are mostly decoration. Add ones with real assertions on the boundaries, especially age exactly 18 and income exactly at the threshold.
  xctest cases for the view model plz
  extend the suite to include the new csv format
  red green refactor from here on, start with the test for overdraft
  the hook has no tests yet. add some w/ testing library
  fine with the implementation. now what happens when two uploads with the same name land in the same second? I think we handle it, but I'd like an automated test that does exactly that so it stays handled when somebody rewrites this next year
  给这个 service 补一下单元测试
  覆盖率太低了 加点测试用例
  escreve testes pra esse hook
  faltan pruebas para el caso de error, agrégalas
  この関数のテストを追加して
  테스트 코드도 작성해줘
  schreib noch Tests für den Importer
  ajoute des tests unitaires sur le panier
  pytest cases for each validator, parametrized
  cypress coverage for the password reset flow
  every time we deploy i click through the same six things by hand, sign in, add to basket, apply a code, pay, check the email, refund. im sick of it. turn that routine into automated end to end tests i can run with one command
  the merge got blocked by my lead, not for the code but because theres not a single spec for the new permission rules. fair enough. write them, one for each role against each action, and keep them readable as a table
  for this next bit i want to do it properly. the rule is late fees start after five days and cap at 20 percent. write the tests for that first, show me them failing, and only then touch the calculator
  our tests all use one tidy little fixture and real files are nothing like it. i dropped three ugly anonymised ones in testdata. add cases that load each of them and assert on the row counts and the totals i listed in the filenames
  ya funciona el cálculo de envío, lo probé con varios códigos postales. lo que me preocupa es que no hay ninguna prueba automática y lo van a tocar otros. escribe tests para las zonas, el peso máximo y el envío gratis
refactor: |
  this file is 1400 lines, break it up
  dedupe those three handlers
  simplify
  rip out the dead code
  It works, and I'm glad, but I can't follow it. There are four levels of nested ifs and two booleans that seem to mean the same thing. Tidy it so a normal person can read it, without changing what it does. The tests should pass untouched.
  too much copy paste between the two screens, share it
  refactr the store into slices
  get rid of the helpers nobody calls
  can we flatten this callback pyramid into async/await
  that abstraction isnt earning its keep, inline it
  Now that the old checkout has been off for a month we can stop carrying it around. Remove the flag, the legacy components, and whatever becomes unreferenced after that. Nothing a user sees should be any different when you're done.
  clean up the mess we made while debugging
  make this less clever
  collapse the 5 near identical structs into one generic
  rename things in this module so they say what they are
  DRY this up
  We've got three ways of making an http call in this codebase depending on who wrote the file. Pick the one in lib/client as the standard and consolidate the others onto it. Purely structural, I don't want new retries or anything sneaking in.
  untangle the circular imports by restructuring the packages
  extract a hook from that component
  feels overengineered, trim it down w/o losing functionality
  split the god class
  restructure by feature rather than by layer
  ok feature complete. before I show anyone, do a tidy up pass on what we added: the function with nine parameters, the commented out blocks, the two constants files. behaviour stays identical, I just want it to look like we meant it
  de-slop this code
  replace the magic numbers with named constants and shorten that method
  decouple the renderer from the game state, no functional change
  这个函数太长了 拆一下 逻辑不要变
  把重复的代码抽成公共方法，没用的删掉
  dá uma limpada nesse código, tá muito repetido
  simplifica este componente sin cambiar el comportamiento
  このクラス、責務が多すぎるので整理して
  중복 코드 정리하고 리팩토링 해줘
  räum die Klasse mal auf, Verhalten soll gleich bleiben
  factorise ces deux fonctions, c'est le même code
  boil these wrappers down to one
  every time i add a field i have to touch it in five places, the form, the type, the mapper, the other mapper and the defaults. can you rearrange this so its declared once. output should be exactly what it is today
  this started as a quick notebook and now its 60 cells with the same loading code pasted in eight of them. pull the shared parts into a proper module with functions and leave the notebook thin. numbers must come out the same
  we tried three approaches before the one that worked and i think bits of the first two are still lying around, extra params, a wrapper, some state nobody reads. go back over it and take out everything the final version doesnt need
  no new features today. i opened the main view controller to change one label and it took me ten minutes to find it. carve it into smaller pieces, networking in one place, table stuff in another, and dont alter how anything behaves
  why is there a factory, an interface and a registry for something with exactly one implementation? i know it works. i'd just like it to be a plain function that gets called directly, so please collapse all that and update the callers
execute-plan: |
  implement this plan:\n1. add a status column to shipments\n2. backfill from the events table\n3. expose it in the serializer\n4. show it in the list view
  do phase 3
  work through PLAN.md top to bottom
  plan looks good, build it
  Implement the following plan:\n\n# Saved filters\n\n## Context\nUsers rebuild the same filters every day.\n\n## Changes\n- new saved_filters table with owner and json payload\n- CRUD routes under /filters\n- dropdown in the toolbar\n\n## Verification\nCreate, rename and delete a filter, then reload the page.
  next task in tasks.md
  carry out whats in docs/plans/search-v2.md
  I read the plan on the train and I've only one change, skip the analytics bit in section four since we're dropping that vendor. Otherwise go ahead with it as written, tick the boxes as you go, and stop when you reach the data migration.
  milestone 1 verified. on to milestone 2 of the plan
  exectue the plan
  knock out the remaining unchecked items in the checklist doc
  start on wave 2, use subagents per task
  Implement this plan:\n\nGoal: stop sending mail inline.\nStep 1: introduce an Outbox model.\nStep 2: write to it in the same transaction as the order.\nStep 3: add a worker that drains it.\nStep 4: delete the direct calls.\nOut of scope: templates, bounce handling.
  the other session wrote a plan in .plans/, go make it happen
  approved. run steps 1-4 then pause
  time to build what we planned yesterday, file's in notes/
  New session because the last one ran out of context. The plan is in specs/007/tasks.md, T001 to T012 are done and committed. Continue from T013 and keep going until the end of that section, running the tests after each task.
  go ahead with the second half of the plan
  ok do the next phase
  heres the plan from the architect, implement it:\n- swap the session store to redis\n- keep cookie name\n- dual read for a week
  Please implement the plan below. Don't edit the plan file itself. The todos already exist, so mark each in progress as you reach it.\n\nPhase A: add the locale column and default it.\nPhase B: thread locale through the mailers.\nPhase C: add the picker to account settings.
  finish off the last two steps from the roadmap file
  get cracking on the plan, all phases
  按照计划文档开始做第二阶段
  plan 没问题 照着实现吧
  executa o plano que está em docs/plano.md
  sigue con la fase 2 del plan
  計画書どおりにStep 3から実装して
  계획대로 다음 단계 구현 진행해
  setz den Plan jetzt um, Schritt für Schritt
  déroule le plan, phase 1 d'abord
  Implement the following plan:\n\n# Soft delete for contacts\n\n1. Add deleted_at with a partial index.\n2. Exclude deleted rows in the default scope.\n3. Add a restore action and a trash view.\n4. Purge after 30 days from the nightly job.\n\nRun the suite after each step.
  phase one has been in production since monday and nobody has screamed, so i think we're clear to continue. open the plan again and do phase two, the dual writes. same as before, stick to whats written and tell me if reality disagrees
  the team went over your plan in the meeting and signed off without changes, which never happens. so its all yours. start at the first item and keep going, i dont need updates between steps unless one of them cant be done
  implement this plan:\n\nSummary: replace the hand rolled tooltip with the shared popover.\nFiles: Tooltip.tsx (delete), Popover.tsx (add delay prop), 12 call sites.\nOrder: add the prop, migrate call sites, remove the old component.\nDone when: no imports of Tooltip remain and stories render.
fix-build: |
  doesnt compile
  tsc is throwing 14 errors
  error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable\n  --> src/inventory.rs:91:9
  npm run build dies, dev is fine
  I pulled main after a week off and now I can't even get it to build. Did a clean, wiped the caches, reinstalled. Gradle says:\n\nExecution failed for task ':app:kaptDebugKotlin'.\nDuplicate class found in modules\n\nI just want to be able to run the app
  make mypy happy
  undefined reference to `png_read_info'\ncollect2: error: ld returned 1 exit status
  xcode wont build since the pod update
  ./handler.go:48:12: undefined: ctxKey\n./handler.go:9:2: "strings" imported and not used
  type errors everywhere after the upgrade, clear them
  [vite]: Rollup failed to resolve import "@/lib/money" from "src/Checkout.vue"
  cargo check is angry
  The rename went fine in the editor but the compiler disagrees, there's a wall of "cannot find symbol" from maven, mostly in the test sources and the generated mappers. Get it compiling again please, and don't comment things out to do it.
  CMake Error: Could NOT find OpenSSL (missing: OPENSSL_CRYPTO_LIBRARY)
  biuld broken
  error CS0246: The type or namespace name 'IClock' could not be found
  webpack: Module parse failed: Unexpected token (14:22). You may need an appropriate loader
  Failed to compile.\n\n./app/orders/[id]/page.tsx\nType error: Property 'params' is missing in type '{}' but required in type 'PageProps'.\n\nthis is on my laptop when I do the production build, the dev server never complained about it once the whole afternoon
  pyright has 6 complaints in the new module
  linker errors on my m2, builds ok on the intel one
  flutter build apk fails w a null safety compile error
  I switched the project to strict mode as we discussed, and as expected the type checker now has a lot to say, eighty-odd errors. Work through them until it exits clean. Where a value really can be null, handle it rather than asserting.
  red squiggles all over and it wont transpile
  编译不过 帮我看下
  打包的时候报错 Cannot find module './locale/zh'
  o build tá quebrando com erro de tipo
  no compila después de actualizar angular
  ビルドが通らない。型エラーが出てる
  빌드 에러 나는데 고쳐줘
  kompiliert nicht mehr seit dem Merge
  ça compile plus, erreur de typage dans le service
  new laptop, fresh clone, followed the readme to the letter and it falls over compiling some native module, pages of node-gyp output ending in "no member named 'New' in namespace". the old laptop builds the same commit. can you get it building here
  regenerated the api client from the new schema and now nothing that uses it type checks, about thirty places where a field went from string to an object. go through and fix them up so that the build gets to the end
  Assets/Scripts/Spawner.cs(41,17): error CS1061: 'Wave' does not contain a definition for 'delay'\nAll compiler errors have to be fixed before you can enter playmode!\n\ngot this as soon as i tabbed back into the editor after your last change, so i cant try any of it
  you told me it was done but did you actually compile it? because i get "missing return" in one file and "declared and not used" in two others, and it stops there. run the build yourself and fix it until its clean
document: |
  readme is stale, update it
  add docstrings to the public functions
  write down how to run this locally for the next person
  A new hire started Monday and it took her two days to get the thing running, because half the setup only exists in my head. You've just seen all the steps. Put them in a getting started page, including the bit about the certificates.
  the docs still mention the old flag
  document the webhook payloads
  we need a CONTRIBUTING guide
  explain the state machine in a markdown file under docs/, w a diagram
  usage examples in the readme would be good
  godoc comments for the package
  write a runbook for the failover
  That's the feature done. The configuration reference doesn't know about any of the three new env vars yet, and the table of defaults was already wrong about the timeout. Bring that page in line with the code, and keep the existing tone.
  udpate the api docs
  add a troubleshooting section covering what we just hit
  record this decision as an ADR
  migration guide for people coming from 1.x
  readme reads like an ad. rewrite it plain
  I'm open sourcing this next week and at the moment the front page of the repo is the framework's boilerplate. It needs to say what the tool is, show one example, and cover install and licence. Short enough to read without scrolling much.
  reflect todays changes in the wiki pages
  can you write an architecture overview for the repo
  man page needs the new subcommand
  nobody is going to understand that bit twiddling in six months, me included. leave the code exactly as it is but add doc comments above those functions saying what goes in, what comes out, and why the mask is what it is
  faq entry in the docs about proxies
  把部署步骤写进 README
  给这些接口补上文档注释
  atualiza a documentação com os endpoints novos
  documenta cómo se configura esto
  READMEに使い方を追記して
  리드미 최신 내용으로 업데이트해줘
  ergänz die Doku um die neuen Optionen
  rédige un README pour ce module
  the partner's developers keep emailing me the same questions about how to authenticate and what the pagination cursor is. i'd like a page i can just link them to. write it for someone outside the company, with a curl example for each call
  i'm leaving this team at the end of the month and the billing jobs are the part only i understand. from the code and what i've told you today, write handover notes into the docs folder: what runs when, and what to check
  somebody opened an issue saying the quickstart doesn't match the tool anymore, and they're right, we renamed two commands and the screenshot is ancient. code is fine. go through the docs site and bring the text up to date with it
  when i hover over any of our sdk's methods in the editor i get nothing but the signature. add proper doc comments to everything public, with params, what it throws and a tiny example where it isnt obvious. skip the internals
write-skill: |
  make this a skill
  turn what we just did into a reusable skill
  SKILL.md for our deploy routine pls
  That's the third time this week I've walked you through the same steps for adding a locale. I'd rather not do a fourth. Package it as a skill, with the checklist and the little script, so next time I can just name the language.
  new skill: triage incoming issues
  my skill is 600 lines, slim it and move the detail to reference files
  add a gotchas section to the db-migrate skill
  write a skil for generating fixtures
  can you teach yourself this workflow as a skill under .claude/skills
  fix up the frontmatter and examples in the pdf skill
  The screenshot skill did the wrong thing again, it used the desktop viewport although I said phone. Don't just redo the screenshots. Edit the skill so that it asks about or infers the device first, and add that as an example.
  i want an agent skill that knows our graphql conventions
  convert this slash command into a proper skill
  use skill-creator to scaffold one for incident writeups
  bake what you learned today into the testing skill
  tighten the wording in skills/translate/SKILL.md
  Our support team wants to use the agent for refund lookups, and they won't know which tables or commands to mention. Create a skill for it that fires on the kind of thing they'd say, and keep it read only. Use the existing ones as a model.
  port my cursor rule for storybook to a skill
  the skill should also handle monorepos, extend it
  把刚才这套流程做成一个 skill
  这个 skill 的触发描述不太准 改一下
  cria uma skill pra gerar relatórios
  hazme un skill para desplegar a staging
  この手順をスキル化して
  이 작업 스킬로 만들어줘
  bau daraus einen Skill mit SKILL.md
  crée un skill pour nos revues d'accessibilité
  ok that went really well, the way you checked the dashboards first, then the deploy log, then wrote the summary. i want it done like that every time and by my teammates' agents too. capture it as a skill in the repo
  we have a skill for making database migrations but it kicks in whenever anyone says the word table, even about html. rework the description so it's pickier, and while youre in there the steps still mention the old cli, update those
  i have a long prompt i keep in a notes app and paste in whenever i need alt text written in our house style. i've put it in prompt.txt. make a real skill out of it, with the good and bad examples in their own file
branch: |
  new branch for this
  branch off develop, call it feat/coupons
  oops we're on main. move this to its own branch
  cut a hotfix branch from the v2.3 tag
  The last PR is merged so we're done with that one. Next up is the ticket about avatars, PROJ-882. Pull the latest and start a fresh branch named after it, then wait, I need to find the mockups before you do anything.
  checkout -b something sensible
  make a brnach first
  start a feature branch for dark mode
  i dont want this on the current branch, spin off another
  give me a branch for issue 73
  create fix/login-loop and switch to it
  hold on, before you edit anything. this might not work out and I don't want it tangled up with the invoice changes that are waiting on review. fork a separate branch from main for it, any name, and we'll work there
  need a spike branch
  open a new git branch w/ my initials as prefix
  branch from here so we can compare later
  set up a branch for the redesign work
  新建一个分支来做这个功能
  从 master 拉个 fix 分支
  cria uma branch nova pra isso
  crea una rama para el ticket 45
  作業用のブランチを切って
  새 브랜치 하나 파줘
  leg dafür einen neuen Branch an
  the customer on the old version needs a small change and they cant take anything newer. find the tag they're on, 1.14.2 i think, and start a branch from that for it. dont make the change yet, i'm waiting for details
  i realise we've started on the notifications while still sitting on the search branch, and those should go out separately. nothing's committed. make a new branch off main for the notifications and bring the edits along, name it whatever fits
resolve-conflicts: |
  rebase on main
  pr says it has conflicts
  CONFLICT (content): Merge conflict in src/routes.ts\nAutomatic merge failed; fix conflicts and then commit the result.
  we're 40 commits behind, catch the branch up
  I started a rebase, got scared halfway and now git status says both modified on six files and something about 3 of 11. The other team moved all the models while I was editing them. Can you finish it and keep both sets of changes?
  merge develop in and sort out the clashes
  fix the confilcts, prefer ours for the config
  bring this up to date with upstream
  cherry-pick didnt apply cleanly, untangle it
  The bottom PR in the stack got squash merged, so now the second one shows all of its commits again and github won't let me merge. Replay just our commits on top of the new main and deal with whatever collides.
  stash pop conflicted, help
  sync my branch w master, someone touched the same migration
  合并 main 有冲突 帮我解决
  rebase 一下最新的 develop
  resolve os conflitos com a main
  hay conflictos en el merge, arréglalos
  コンフリクト解消して
  충돌 난 거 해결해줘
  this branch sat for two months while i was on another project and main has moved a lot, including a reformat of the whole repo. i'd like to revive it. get it on top of current main and work through whatever doesnt apply
  it was approved and i was about to hit the button, then someone else's change landed first and now it says cannot be merged automatically. looks like we both added a route in the same spot. keep both and update the branch
agent-instructions: |
  add that to CLAUDE.md
  this repo needs an AGENTS.md
  is claude.md still accurate? check it against the code
  /init
  You've used npm three times today and this is a yarn project. I'm not cross, but I don't want to say it again every session. Put it in the project's agent instructions file, along with the thing about never editing generated code.
  CLAUDE.md is bloated, cut it in half
  make a per package claude.md for the api folder
  merge the cursor rules into AGENTS.md
  update cluade.md with the new commands
  We've changed a lot this week, the folder layout, the test runner and how migrations are made. The next agent that opens this repo will be reading instructions that describe the old world. Go through AGENTS.md and correct whatever is no longer true.
  write the lessons from this session into CLAUDE.md
  put a rule in your instructions file: no force pushes
  drop the section about redux from CLAUDE.md, we dont use it
  把这条规则写到 CLAUDE.md 里
  atualiza o AGENTS.md com as convenções novas
  genera un CLAUDE.md para este repo
  CLAUDE.mdに今の注意点を追記して
  ergänze die AGENTS.md um unsere Namenskonventionen
  that thing where you ran the migration against the shared database instead of the local one cant happen again. no harm done this time. write it into CLAUDE.md near the top, in plain words, with the command you should use instead
  half the team uses one coding agent and half another, and we've ended up with two instruction files that drift apart. make AGENTS.md the real one, move anything useful over, and have CLAUDE.md just point at it. keep it under a page
security-audit: |
  any vulns in here?
  check the upload endpoint for security holes
  can one tenant get at anothers data anywhere? audit it
  owasp pass over the api
  We go public on Monday and so far only friends have used it. I built most of it quickly and never thought about people being nasty. Go through the code looking for anything exploitable, injection, missing auth checks, leaked keys, and rank what you find.
  is our jwt handling secure
  make sure no secrets are hardcoded or in git history
  secuirty review of the webhook receiver
  we render user markdown, check we're not open to xss
  A customer's procurement team sent a questionnaire asking when we last assessed the application for vulnerabilities, and the honest answer is never. Do one now on this repo, dependencies included, and give me findings with severity and where in the code they are.
  audit the contract for reentrancy and the like
  threat model the password reset code and find weak spots
  how hardened is this dockerfile + iam config, list the exposures
  帮我检查下有没有安全漏洞 特别是鉴权
  verifica se tem alguma brecha de segurança no login
  audita la seguridad de la API
  脆弱性がないかチェックして
  보안 취약점 점검해줘
  a friend in the same business got hacked last month through a file upload and now i cant sleep. we take uploads too, and card payments. please look through our code for ways somebody could get in or see other people's stuff
  the admin api was only ever reachable on the vpn and next week it goes on the open internet. it was written with that assumption. check every route for missing authorization, mass assignment and anything else that becomes dangerous, and report back
release: |
  cut 2.4.0
  ship a patch version
  bump, changelog, tag
  time to publish the crate
  Everything we wanted for this milestone is merged and I've had it running at home for three days without trouble. Let's put it out. Minor version I think, since the config format only gained things. Do the notes, the tag and the github release.
  tag an rc
  get a new version out to users with that fix
  prep the relase
  push 0.9.1 to pypi
  People in the issue are asking when the fix will be in a version they can install, and it's been on main for two weeks. Go through the usual routine, move the unreleased entries under today's date, raise the number and publish.
  roll v5, its a major because of the dropped node version
  version the changesets and publish
  hotfix release off the maintenance line please
  发个新版本 打 tag 更新 changelog
  gera a release 1.3.0
  saca una versión nueva y publícala
  v0.7.0をリリースして
  on sort la 3.1, tag et changelog stp
  qa gave the thumbs up on the candidate this morning with no changes, so it can become the real thing. drop the rc suffix, finalise the notes with the contributors listed, tag it and publish the packages in the usual order
  whoops, yesterday's version went out without the type definitions. thats already corrected on main. can you get a patch version out quickly, with one line in the changelog saying so, before more people upgrade and start opening issues about it
set-up-ci: |
  run the tests on every PR automatically
  we need a github action for lint + typecheck
  add macos to the matrix
  Right now I build the image on my laptop and copy it to the server by hand, and last week I shipped the wrong branch. The code's on gitlab. Set up a pipeline that tests, builds and pushes it, with a manual button for production.
  cache deps in the workflow
  port the jenkinsfile to actions
  nightly job in CI for the slow suite
  skip the pipeline for docs only changes
  no ci in this repo yet, add the basics
  Contributors keep sending things that don't even format, and I only find out after pulling them. I'd like checks to run on pull requests from forks too, without giving them our secrets. Can you write the workflow for that, and cancel superseded runs?
  make a workflow that uploads binaries on tag push
  preview environments per PR, wire it into the pipline
  shard the e2e job across 4 runners
  加一个 GitHub Actions 推送后自动跑测试和部署
  configura um pipeline de CI pro projeto
  agrega un job de lint al workflow
  PRごとにテストが走るようにCIを組んで
  richte eine GitLab Pipeline mit Build und Deploy ein
  its a monorepo and at the moment every push runs everything for all nine packages, which is burning through our minutes. change the workflows so each package's jobs only run when its own files or the shared ones were touched
  i always forget to rebuild the site after merging a post, so it sits there unpublished for days. can github do that for me? build it whenever main changes and put it on pages, and also once a night for scheduled posts
design-ui: |
  this page is ugly, make it nice
  looks like a 2009 admin panel. modernize
  restyle the pricing cards, more breathing room and a clear winner
  Functionally the booking page is all there, thanks. But it's grey boxes on a grey background and I'd be embarrassed to send it to the salon. They're going for warm and a bit upmarket. Rework the look, fonts, colours, spacing, the lot.
  design a landing page for the app, bold, not the usual purple gradient
  [Image #1] make ours feel more like this
  settings screen feels cramped and cluttered, redo the layout
  come up with a dark theme that isnt just inverted
  polish the look of the empty states
  I showed it to a few people and they all said it looks machine made. Same rounded cards, same icons in circles. I want it to have some character, think printed field guide, serif headings and muted greens. Start with the home page.
  mobile nav needs a redesing
  the login screen is so bland, give it some love
  new look for the profile header, avatar bigger, stats less shouty
  这个页面太丑了 重新设计一下 简洁高级一点
  deixa essa tela mais bonita e moderna
  rediseña la portada, se ve muy sosa
  管理画面の見た目をもっと今風にして
  메인 화면 디자인 좀 예쁘게 바꿔줘
  the nurses use this on a wall mounted tablet from a couple of metres away and at the moment it looks like a spreadsheet. redesign the board so it reads at a glance, big type, calm colours, urgent ones clearly standing out
  we got the new brand kit today, its in the design folder, navy and coral with a rounder typeface. the app still looks like default bootstrap. go through the main screens and restyle them so it feels like the same company as the website
performance: |
  the orders page takes 9 seconds
  why is this so slow
  profile the import and speed it up
  The report is correct now, which is great, but it was instant on my sample and on the real data it's been going for twenty five minutes. It's only about 300k lines. Find where the time goes, I need to run this several times a day.
  p99 doubled since last week, find the hot spot
  fps tanks when theres more than 50 enemies
  this query does a seq scan and takes forever, make it fast
  cold start is 6s, get it down
  typing in the editor lags
  Lighthouse gives us 38 on mobile and the largest paint is over seven seconds. Most of our customers are on cheap phones, so it matters. Measure first, then go after the biggest wins, I suspect the bundle and the hero image.
  feels sluggish, probably n+1s
  cpu pegged at 100% for a simple resize, optimise it
  we need more throughput out of the encoder, flamegraph it
  列表接口太慢了 要五六秒 优化下
  a busca tá muito lenta
  tarda muchísimo en cargar el mapa, optimízalo
  起動が遅いので速くしたい
  die Seite lädt ewig, bitte schneller machen
  nothing is wrong exactly, but our biggest customer has 12,000 contacts and for them opening the picker takes long enough to make tea. for everybody else its instant. see what its spending the time on and bring it under a second
  the nightly job used to finish by 3 and now its still going when people come in at 8. the data only grew by maybe a third so that doesnt explain it. measure each stage and speed up the worst ones
worktree: |
  do this in a worktree
  spin up a worktree for the hotfix
  i need a second checkout so the other agent doesnt step on us
  git worktree for pr 212 pls
  I've got a long job running from this directory and a pile of half finished edits I don't want disturbed. Set yourself up an isolated copy of the repo next to it, based on main, with deps installed, and work from there.
  three worktrees, one per approach
  new wroktree off develop
  开一个 worktree 来做 别影响当前目录
  cria um worktree separado pra essa tarefa
  別のworktreeを用意して
clean-branches: |
  delete the merged branches
  i have like 60 local branches, prune the dead ones
  get rid of everything marked [gone]
  tidy up stale branches on origin
  All four PRs went in this morning, so we're finally back to just main. My branch list is a graveyard though, some of it from last year. Remove whatever has already been merged, local and remote, and show me the rest before touching them.
  nuke old feature branchs
  sweep away the leftover dependabot branches
  把已经合并的分支都清理掉
  borra las ramas que ya están mergeadas
  머지된 브랜치 정리해줘
branch+commit: |
  put this on a new branch and commit it
  we've been on main this whole time, whoops. nothing is pushed so no harm done. make a branch with a name that fits, commit the work there in a couple of pieces, and leave main where it was this morning
  建个新分支然后提交
  branch + commit pls
pull-request+review: |
  review the branch, and if its clean open the PR
  open a pr then go over it yourself like a reviewer would
  I think that's the whole ticket. Read back through the diff critically first, since we changed direction twice and there may be leftovers, and after that create the pull request against develop with a note on what to test.
commit+review: |
  check my diff for mistakes then commit
  revisa los cambios y luego haz commit
debug+write-tests: |
  totals are wrong when a coupon and gift card are combined. find out why and add a test for it
  The parser chokes on files that end without a newline, it just drops the final record and says nothing. I don't know where that happens. Reproduce it in a failing test first, then track it down and fix it.
  登录偶尔会失败 查一下原因 再补个回归测试
fix-ci+review-feedback: |
  pr has red checks and 3 new comments, handle both
  I'm away for the afternoon. The pipeline failed on the last push and the reviewer has also asked for a few changes. Please get the checks passing and work through her comments so it's ready when I'm back.
fix-ci+resolve-conflicts: |
  rebase onto main and fix the failing checks
  conflicts again and the CI lint job is red, sort it
commit+document: |
  update the readme for the new flag and commit
  documenta isso no README e faz o commit
commit+release: |
  commit this then cut a patch release
refactor+write-tests: |
  add tests around the tax module then split it into smaller pieces
  That controller is a monster and nothing covers it. I'd like both problems gone: get some request specs in place for what it does now, then move the logic out into service objects while keeping those green.
brainstorm+plan: |
  lets explore a few ways to do team billing, then write a plan for the one we pick
  I want to add some sort of collaboration but I'm hazy on what. Talk through the possibilities with me, challenge me a bit, and once we've landed somewhere break it into tasks I can start on Monday.
execute-plan+worktree: |
  make a worktree and carry out plans/export.md there
branch+pull-request: |
  move these commits to a fresh branch and open a PR from it
review+security-audit: |
  review this PR for general quality, and do a separate pass for vulnerabilities
commit+fix-build: |
  fix the type errors then commit
agent-instructions+document: |
  refresh both the README and CLAUDE.md after that restructure
  READMEとAGENTS.mdを両方更新して
set-up-ci+write-tests: |
  write some basic tests and a workflow that runs them on push
pull-request+resolve-conflicts: |
  bring the branch up to date with main, then raise the PR
branch+clean-branches: |
  delete the old merged branches and start a new one for the search work
debug+performance: |
  two problems on the history tab: it shows entries from other projects, and it takes ten seconds to open. look into both
commit+refactor: |
  strip out the unused helpers, simplify whats left, commit
review-feedback+resolve-conflicts: |
  address the review comments and fix the merge conflict on 64
none: |
  yep
  the second one
  keep going
  hang on
  nah leave it
  a and c
  ty
  where were we
  ok im back
  try now, vpn was off
  you there?
  sure why not
  dont care, pick one
  1 yes 2 no 3 later
  wait stop
  how much longer
  say that again but shorter
  never mind, found it
  thats fine for now
  carry on, laptop went to sleep
  which branch am i on
  switch to the staging branch
  what was the last commit about
  who committed that line
  dont commit anything yet
  how many commits ahead are we
  show me the commit where the logo changed
  whats the sha of the merge
  is the PR merged yet
  whats the link to that pr
  close PR 19, we dont need it
  the PR got approved btw
  how many open PRs do we have
  ci passed, fyi
  how long does the pipeline usually take
  which CI provider is this repo on
  the build finished, artifacts are in out/
  whats the build number on the device
  where does the build output go
  run the tests
  how do i run just one test
  how many tests are there
  tests are green here too
  skip the tests for now
  use the test stripe key
  make me a test account with admin rights
  send a test email to the sandbox inbox
  add a Pro plan at 19 a month to the pricing table
  free plan users get 3 projects, change it to 5
  what plan is this customer on
  the floor plan upload should accept svg too
  wheres the plan file saved
  i plan to be offline after 4
  add a star rating to product reviews
  reviews should be listed newest first
  my performance review is tomorrow so ill be slow to answer
  rename the "In review" column to "Waiting"
  the app store review went through
  put a feedback link in the footer that opens the mail client
  store the feedback form answers in the db
  let users edit their comments for 5 minutes
  hide the comments section for logged out visitors
  add a branch field to the bank details form
  each library branch needs its own opening hours
  what does the else branch do here
  set log level to debug
  turn the debug toolbar off
  wheres the debug apk
  change the error text to "Please try again later"
  return a 404 when the slug doesnt exist
  what error codes can this endpoint return
  no errors this time
  that bug is already fixed, close the issue
  add a "bug" label to issue 31
  list the open issues assigned to me
  use a fixed seed of 42
  add crash cymbal to the drum kit samples
  which release of postgres are we on
  show the release year next to each album
  release the seat hold after 10 minutes
  when was the last release
  what version of python does this need
  bump lodash
  tags on posts should be lowercase
  publish the draft post about the meetup
  add a skills section to my resume page
  the rogue needs a lockpicking skill, 3 levels
  which skills do you have loaded
  list the installed plugins
  let people attach a document to a claim
  how big can a mongo document be
  what does the readme say about ports
  according to the docs it defaults to 30s, so use that
  read the docs folder so you have context
  the designer is off until thursday
  who designed this schema, is it in git blame
  add a security question field to the legacy form import
  security deposit should be 2x the monthly rent
  add the audit_log table to the nightly export
  show fund performance for 1y 3y and 5y
  add a slow motion toggle to the replay viewer
  slow down the carousel to 8 seconds
  add a profile link to the menu
  warn the user if two meetings conflict
  merge these two csv files on email
  resolve the hostname once at startup
  clean the tmp folder
  clear the docker volumes and start over
  am i in a worktree or the main checkout
  show the folder tree
  add a stage called Negotiation to the sales pipeline
  approval workflow needs a second approver above 5k
  add an actions column with a delete icon
  the support agent role should see the phone number
  cooking instructions should be numbered
  execute that query against the local db
  whats a rebase, in simple terms
  what does CI stand for
  explain what this regex does
  how does the session get refreshed
  where is the tax rate defined
  whats the difference between these two endpoints
  is that function used by the mobile app
  do we store ip addresses anywhere
  why did you pick a map there
  does sqlite support that
  how much would that cost per month roughly
  can this run on a raspberry pi
  whats in the env example
  is redis required or optional
  start the dev server
  restart the worker
  open it in the browser
  install the deps
  seed the db with 20 fake customers
  kill whatever you started on 3000
  pull latest
  stash that for a sec
  undo the last edit
  put it back how it was
  add a column for middle name
  make the timeout 45s
  support webp as well
  add a --quiet flag
  paginate at 25
  translate the menu strings to dutch
  swap the hero photo for the one in assets/new
  change the phone number in the footer
  copyright year should be automatic
  hook the form up to the newsletter list
  add google login
  write a script to rename the photos by date taken
  convert this json to yaml
  give me sql for signups per week
  count the lines of code per language
  draft a slack message telling the team staging is down for an hour on purpose
  summarise this thread for my manager
  whats eating my disk space
  make a dockerfile for it
  point it at the new bucket
  add eslint to the devDependencies
  add the ide folder to the ignore list
  key is in the env now
  i restarted it, all good
  works now thx
  [Image #2] heres the list of fields they want
  [Request interrupted by user]
  /compact
  /model
  whats your context at
  use the cheaper model for the subagents
  stop asking me, just do it
  less chatty please
  I spoke to the client this morning and they're happy with where it's at. They did say the plan names are changing next quarter, Basic becomes Starter and Plus becomes Team, so go ahead and change those labels now. Prices stay the same.
  Just so you know, I merged the PR myself and deleted the branch, and the release went out an hour ago with no problems. Nothing for you to do there. Can you tell me where the sender address for the receipts is configured?
  no no, I didn't mean remove the whole section. I meant only the second paragraph, the one about shipping times. Put the rest back the way it was, and keep the link to the returns page at the end like before
  We need to let managers approve holiday requests from the email itself. Two links, approve and decline, each with a signed token that lasts a week. After clicking they should land on the request with its new status. Use the mailer we already have.
  I'm not a backend person so forgive the basic question. When you say the job is idempotent, does that mean I can click the button twice and nothing bad happens, or does it mean it refuses to run the second time?
  the review meeting got moved to friday so there's no rush on any of this. in the meantime could you export last month's orders as a spreadsheet, one row per line item, with the sku and the country, and drop it in the shared folder
  Here are the opening hours for the three shops. High Street: 9 to 6, closed Sunday. Station Road: 7 to 7 every day. The Mill: 10 to 4, weekends only. Put those in the locations file and use 24 hour format like the others.
  ok so the reason we did it that way is historical. the first customer had their own ids and insisted we keep them, and then everybody else got the same treatment. it's not great but it's not changing, just bear it in mind
  I ran it and this is the output:\n\nMigrating: 2030_04_02_add_notes\nMigrated: 2030_04_02_add_notes (41ms)\nSeeding: RoomSeeder\nDatabase seeding completed successfully.\n\nso that all went through. what's the url for the admin area again, and which of the seeded users can get into it?
  Test Suites: 31 passed, 31 total\nTests: 412 passed, 412 total\nTime: 18.2 s\n\nall fine on my side too. I'm going to grab some food, when I'm back I'll send you the list of countries we need in the shipping dropdown
  For the game, I want a shop between levels. Three random items, prices go up ten percent each floor, and you can pay five gold to reroll. Use the item table that's there already and the same panel as the inventory.
  Can you explain how a request gets from the load balancer to the handler in this project? I have to present it to the new team on Wednesday and I only really know the frontend half. Just tell me here, a few sentences is enough.
  I've created the bucket and the service account, and the credentials are in the env file under the names you suggested. Region is Frankfurt, not Ireland, because legal asked. You should have everything you need now, so carry on from where you stopped.
  thats a fair point about the cost, but we've already paid for the year so we're staying with them regardless. go with the first thing you said, keep the page size at fifty, and don't bother with the csv option since nobody asked for it
  Add a field to the inspection form called "Defects found", multi select, with the values crack, leak, corrosion, loose fitting and other. If they choose other, show a text box. It should also appear on the printed certificate under the inspector's name.
  my colleague is going to take over from tomorrow since I'm on holiday for two weeks. she has access to the repo and the hosting already. is there anything running on my machine only that she'd need, like a tunnel or a local cron?
  we got the numbers back from the A/B test and variant B won by a decent margin, about eleven percent more signups. so set the rollout to a hundred percent in the flags file and leave everything else as is for now
  Please go through the photos folder, and for anything wider than 2000 pixels make a copy at 1200 with the same name plus a suffix. Keep the originals. Skip the ones in the archive subfolder, and tell me how many you did at the end.
  I don't need you to change anything, I'm just curious. Git says my branch and origin have the same commits, but the dates shown on github are different from the ones in my log. Is that the author date versus commit date thing?
  The conference wants a 100 word abstract by tonight. The talk is about how we moved a twenty year old payroll system to the cloud without anyone noticing. Write me something that sounds like a person, and give me two title options.
  So in our domain a "release" is when a patient is discharged and a "commit" is when a bed is reserved, I know, confusing. Add both timestamps to the ward overview, right after the admission time, and leave them blank when not set.
  right, that's the vendor's status page saying they're doing maintenance until noon, so we just wait. nothing to do on our end. while we wait, add Portugal and Greece to the list of supported countries with their VAT rates
  When an order goes over 500, send a message to the sales channel with the customer name, the total and a link. Only during business hours, otherwise hold it until nine the next morning. The webhook address is already in the settings.
  I had a look at what you did and it's what I wanted. The only thing is I'd call it "Archive" and not "Hide", since that's the word we use everywhere else. Change the label and the tooltip, the function name can stay.
  can you check whether the backup from last night exists and how big it is? I don't need it restored or anything, the auditors just want a screenshot showing the date and the size, so print it in a way I can capture
  Here's the response their API gives:\n\n{"id": 771, "state": "in_transit", "eta": "2030-06-02", "errors": [], "carrier": {"code": "dpd", "name": "DPD"}}\n\nwe want state and eta saved on our shipment, and the carrier name shown to the customer. ignore the other fields for now
  sorry, that last message was meant for a different window, ignore all of it. what I wanted to ask here was whether the export includes the archived projects or only the active ones, because the customer is asking and I don't remember
  It's a small internal tool for about eight people, all in the same office, and it'll never be more than that. So no need for roles or invitations. One shared password from an env variable is enough. Add that and we're done for today.
  Download the three csvs from the links in sources.txt, stack them, drop the rows with no postcode, and plot the monthly count as a line. Save it as a png in the figures folder. I need it for a slide, so nothing interactive.
  good morning. yesterday we got as far as the supplier list and you were about to add the contact person to it. I've since been told they also want a second phone number and a notes box. same table, all optional
  I think you misunderstood me. I wasn't saying it's wrong, I was asking what it's for. I've never seen that decorator before and I'd like to know what it does before I copy the pattern into the other service. Just explain, please.
  The teacher should be able to create a lesson plan, attach up to five files, and share it with one class or several. Students only see it from the date she picks. Reuse the attachments component from homework, and add the routes under /lessons.
  upgrade the node version in the nvm file and the engines field to 22, reinstall, and tell me what it prints. I've been putting it off for months but the hosting people sent a second email about it so I suppose today's the day
  We're keeping the old endpoint alive until March because two partners still use it. Add a deprecation header to its responses with that date, and log the api key of whoever calls it so I know who to chase in February.
  i'm writing my timesheet and can't remember what I did last week. list my commits from monday to friday grouped by day, just the subjects, and take a guess at which client each one belongs to based on the folder it touched
  Legal came back on the cookie banner. The reject button has to say "Reject all", analytics must be off until they accept, and the choice should be remembered for six months instead of twelve. Those three changes only, they've signed off on the rest.
  Honestly this has gone a lot better than I expected, I'd budgeted the whole week for it. I'm going to show it to my partner tonight and see what she says. Leave the server running, and I'll shout if I need anything else.
  add a command to the bot so that typing !roll 2d6 rolls dice and posts the result with the individual values in brackets. support plus and minus modifiers, cap it at a hundred dice, and make it work in threads too
  For the sensor, read it every thirty seconds instead of every five, and go into deep sleep in between. Send the battery voltage along with the temperature in the same message. The topic name stays as it is because the dashboard depends on it.
  I've asked the infra team for access and they said it could take a day or two. Until then we can't reach the real queue, so use the in memory one and put the url behind a setting. I'll let you know when it comes through.
  What's the licence on the charting library we pulled in? Someone in procurement is asking whether we can use it in a product we charge for, and whether we need to show an attribution somewhere. A one line answer I can forward is ideal.
  Create an issue for the thing we noticed about exports, so it doesn't get lost. Title it something about large accounts, put it in the backlog milestone, and don't assign anyone. We are not working on it now, I only want it written down.
  the answers to your questions: yes guests can check out, no we don't ship to PO boxes, the minimum order is fifteen, and gift wrap is two fifty per item and not per order. I don't know about the last one, I'll ask
  Set up a new project in this empty folder, plain typescript with express and sqlite, nothing fancy. One route that returns the time is enough to begin with. I'll tell you what it's really for once I see it running on my machine.
  In the maintenance app, a technician logs a failure with a machine, a cause and the minutes of downtime. Add a monthly total per machine to the supervisor's page, and let them download it. The causes list comes from the existing lookup table.
  we're on a call with the customer right now and they're asking how long we keep deleted files before they are gone for good. can you look in the code quickly and give me the number, and whether it's the same on every tier
  I moved the repo to a different organisation, so the remote has changed. Update origin to the new one, it's the same name under the company account, and fetch to make sure it connects. Don't push anything, I just want to know it's wired up.
  Each night at two, the app should look for trials ending in three days and queue a reminder for the account owner. Use the scheduler that's already in the app. Text is in the marketing sheet, I've pasted it into emails/trial_ending.txt for you.
  yeah I saw the warning, it's been there forever and it's from a library we don't control, so don't spend time on it. back to the address form: make the second line optional and move the postcode above the city for UK customers
  The quiz should mark an answer as wrong if it's blank, show the correct one underneath, and let them retry only the failed questions at the end. Keep the score from the first attempt though, since that's the one that goes to the teacher.
  Could you find every place we mention the old company name, in templates, emails and the legal pages, and give me a list? Don't replace yet. Some of them have to stay for contractual reasons and I need to ask which ones.
  I tried both on my phone and I prefer the first. The second one is cleverer but my mum would never figure it out, and she's basically the target audience. So stick with what we had, and delete the other file.
  Take the transcript in meeting.txt and pull out who agreed to do what, with dates where they said one. It's about an hour long and the first ten minutes are small talk. Bullet points, grouped by person, I'm going to paste it in an email.
  one more for the admin: a button on the user page that resends the welcome email. ask for confirmation first, disable it for a minute after use, and write a line in the activity feed saying which admin clicked it and when
  That took a while but the data is all across now, counts match on both sides and the client has confirmed. You can shut down the temporary instance and remove the dump from my downloads folder. Keep the mapping spreadsheet, I might need it.
  is there a way to make my terminal show the current git branch in the prompt? I'm on zsh with no framework and I'd like to keep it that way. just give me the lines to paste, I'll put them in myself
  Our insurance customers file a claim, then an adjuster reviews it, then it's approved or rejected. Add a fourth status, "needs more info", that sends it back to the customer with a note. It can go back and forth any number of times.
  For the recipe scaler, round to the nearest quarter for cups and spoons, and to the nearest five for grams. Eggs always round up to a whole number. Show the original amount in brackets after the scaled one so people can compare.
  I'll handle the git side myself, so leave all of that alone. All I need from you is the function that turns a duration in seconds into something like "2 h 5 min", in the helpers file, next to the one for file sizes.
  Got the keys from the maps provider, they're in the env. Show a pin for each depot, and when you click one, a popup with its name and today's number of deliveries. Start zoomed so that all of the pins are in view.
  before I forget, the staging database gets wiped every sunday night, so anything we put in there today will be gone on monday. that's expected. if you need the sample customers again there's a script in the tools folder that recreates them
  How many people signed up in the last thirty days, and how many of those created at least one board? Use the read replica. If it's easy, split it by whether they came in through an invite or on their own.
  The podcast feed needs a couple of extra tags for the directory to accept it: author, explicit set to no, and a category of Technology. Episode numbers should come from the filename. Cover art is the square one in the static folder.
  I'm going to be in and out of meetings for the next three hours. If you hit something you need me for, make a sensible guess and note it down so I can look later. Don't wait around for me to answer.
  we sell in packs of six, so the quantity picker should go 6, 12, 18 and so on for anything in the wine category. everything else stays in ones. the pack size is already a column on the product, it's just not used yet
  Remind me what we decided about usernames. I remember we talked about whether they can be changed and I think we said once a year, but I may be mixing it up with the other project. It should be earlier in this conversation.
  Copy the staging config to a new one called demo, change the database name and the site title, and turn off outgoing mail. Sales wants something they can click around in without real customers getting anything. I'll sort out the domain.
  oh interesting, I didn't know the browser did that by itself. so we don't need the library at all then? if that's so, good, one less thing to install. go on with the native one and let me know when I can try it
  The app should remember which tab you had open last and go back to it on launch. Per device is fine, no need to sync it. If that tab no longer exists because they left the team, just fall back to the first.
  Write a reply to this customer for me. She's asking if we'll ever support recurring invoices. The truth is yes but not this year. Be warm, don't promise a date, and mention that she can duplicate last month's invoice in the meantime.
  our intern is learning git and asked me what the difference is between a merge commit and a squash, and I realised I explain it badly. give me an analogy I could use, two or three sentences, no commands and no diagrams
  Add a keyboard shortcut for creating a note, n on its own when you're not typing in a field, and slash to jump to the search box. Show both in the existing help popup. On mac and windows they should be the same keys.
  The training run finished, best checkpoint was epoch 14. Copy that one to the models folder with today's date in the name, delete the others to free up the disk, and start the same run again with the learning rate halved.
  It turned out the outage was the office wifi and had nothing to do with us, so you can forget everything I said before. Let's get back to the gift cards. They need a balance, an expiry date and a sixteen character code.
  i want the invoice number to restart every january and include the year, like 2031-0001. existing ones keep their numbers. the accountant was very firm that there can't be gaps, so only assign it when the invoice is finalised, not on drafts
  Can you see the screenshot I attached? It's the spreadsheet they use at the moment. I need the same columns in our table, in the same order, apart from the yellow one, which they said nobody has filled in for years.
  Spin up the whole stack with compose and tell me when it's ready. I want to click through the signup myself before the call at three. Use the sample data, and give me a login for a normal user and for an admin.
  The marketing site has a careers page now, and they want the open roles pulled from the hiring tool rather than typed in by hand. There's a public json feed. Title, team and location for each, linking out to the application form.
  Thanks for the explanation, that makes sense now. I'd assumed the token was stored on the server, which is why I was confused about logging out. No changes needed. I might come back with more questions once I've read the rest.
  Let people choose between kilometres and miles in their settings, default from their country, and use it everywhere we show a distance. Keep storing metres in the database. Pace should follow along, so minutes per mile when they've picked miles.
  deploy whats on main to the dev box
  is staging on the latest
  what time does the cron run in utc
  how big is the docker image
  add a health route
  make the cli print json when piped
  limit bios to 280 chars
  email field should be readonly after signup
  add an rss feed
  generate a sitemap
  give the npc a second line of dialogue
  double the boss's hp
  use metric units
  add me as a codeowner for /infra
  who has write access to this repo
  make the repo private
  pin it to 4.2
  what did you change just now
  which files did you touch
  list the todos in the code
  show me the schema
  print the first 5 rows
  grep for sendInvoice
  where do uploads end up
  what port was it
  is it safe to close the terminal
  did that get saved
  are you sure
  hm ok
  whatever you think is best
  both
  neither tbh
  not now
  same for the other two pages
  one more time
  ok next
  perfect, thats all for today
  lol
  i meant the other file
  no the blue one
  its in the downloads folder
  use pnpm not npm
  my bad, typo, i meant 300
  approved
  logged in, go ahead
  i clicked allow
  code is on its way to my phone, sec
  ✓ built in 3.41s
  All checks have passed
  Already up to date.
  nothing to commit, working tree clean. ok good
  200 OK, got the payload
  the reviewer is on leave so this will sit for a while
  no comments from anyone so far
  we refactored that last year, its fine
  no need for docs on this one
  the design is final, just wire up the submit handler
  i already resolved the conflicts myself
  i wrote the tests already, just implement the function
  we brainstormed this at the offsite, the answer is sms. add the sms sender
  add a pull to refresh on the orders list
  log each request's method and path
  build a little cli that lists my starred repos
  build the url from the base and the slug
  checkbox for terms should be unticked by default
  issue a refund for order 5521 in the sandbox
  add a broken heart emoji to the reactions
  retry 3 times then give up
  add an exception for public holidays in the schedule
  the master branch is called trunk here fyi
  meal plan page needs a print button
  add a cleaning fee to the booking total
  optimizer should be adamw
  whats the memory limit on that pod
  does the style guide say tabs or spaces
  好的
  继续吧 刚才断网了
  用第二种
  现在在哪个分支
  先不要提交
  这个函数是干什么用的
  给用户表加一个手机号字段
  把超时时间改成 30 秒
  会员套餐加一个年付的 plan
  商品评论支持上传图片
  启动一下项目 我看看效果
  测试都过了 没问题
  帮我把这段话翻译成英文
  这个配置文件在哪里
  导出的 excel 里加一列创建时间，放在最后
  PR 已经合了 不用管了
  日志级别改成 debug
  刚才是我自己密码输错了 没事了
  pode seguir
  qual branch a gente tá?
  adiciona o campo CPF no cadastro
  o plano premium agora custa 49
  roda o projeto aí pra eu ver
  falei com o pessoal do financeiro e eles querem que o relatório mensal saia no dia cinco em vez do dia primeiro, e que vá também para o email da diretoria. o conteúdo continua igual, é só mudar a data e os destinatários
  valeu, era isso mesmo
  o que esse middleware faz?
  dale
  no hagas commit todavía
  agrega un filtro por ciudad
  dónde se guardan las facturas?
  cambia el texto del botón a "Enviar"
  ya me dieron acceso al servidor y dejé las credenciales en el archivo de entorno. lo que necesito ahora es que cada sucursal pueda tener su propio horario y su propio teléfono, y que eso aparezca en la página de contacto
  las reseñas deben mostrar la fecha
  la primera opción
  はい、それでお願いします
  今どのブランチ？
  この設定は何のためにあるの
  一覧に更新日の列を追加して
  サーバー起動して
  料金プランの名前を「ライト」に変更
  テストは通りました、ありがとう
  응 계속해
  이 함수 어디서 쓰여?
  회원가입에 생년월일 필드 추가해줘
  리뷰 목록에 별점도 보여줘
  커밋은 내가 할게
  서버 다시 켜줘
  ja mach weiter
  wo wird der Port gesetzt?
  füg ein Feld für die Hausnummer hinzu
  der Build ist durch, danke
  Ich habe mit dem Kunden gesprochen, und die Lieferzeit soll jetzt in Werktagen angezeigt werden statt in Kalendertagen. Samstag zählt nicht mit, Feiertage stehen schon in der Tabelle. Sonst bleibt alles so, wie es ist, auch der Text darunter.
  nimm die zweite Variante
  ok vas-y
  c'est quoi ce fichier ?
  ajoute un champ code postal
  le plan gratuit passe à 2 utilisateurs
  lance le serveur stp
  pas besoin de PR pour ça, je m'en occupe
  the pull request from last week is what added that setting, if you're wondering where it came from. anyway its not relevant. what i need is for the welcome screen to greet people by first name when we have it, and just say hello otherwise
  we had a bug like this years ago at my old job and it took a month to find, so i'm glad this was only a typo on my side. all sorted. now add the loyalty points balance to the account page, under the address
  in the school app, teachers write tests and students take them. add a time limit per test, optional, in minutes, with a countdown at the top. when it runs out, submit whatever they have. students with extra time get 25 percent more
  the builder uploads a site plan and the inspector marks it up. we need to keep every version of the plan rather than overwriting, with who uploaded it and when, and a dropdown to look at older ones. newest is the default
  i read the review you did and i agree with all of it, but i'm going to make those changes myself as practice, so hands off. could you just tell me the shortcut for jumping to a definition in this editor
  for the status page, show each service with a green, amber or red dot, and the text Operational, Degraded or Down. the values come from the json the monitor already writes. list past incidents underneath, last ten, with their dates
  our ci bill came and its lower than last month, so whatever you did worked, thanks. unrelated, marketing wants a promo code field on the signup page. it should be hidden behind a small link so that people without one dont go hunting
  im filling in a form for the accelerator and they ask what our tech stack is and roughly how many lines of code we have. can you give me both, in a sentence, in words that an investor would be comfortable with
  the press release goes out on the ninth at eight in the morning new york time, and the new page mustn't be visible before that. put it behind a date check, and let logged in staff see it early so they can proofread
  when the import finishes, show how many rows were added, how many were updated and how many were skipped, and let them download the skipped ones with a reason column. we already collect all that, it just isn't shown anywhere yet
  just thinking about what you said earlier, that the cache is per process. does that mean with four workers there are four copies? thats fine if so, memory isnt tight, i only want to be sure i understood it correctly
  ive got two laptops and i want the same shell aliases and git config on both. they're in a dotfiles folder already. write a little install script that symlinks them into place and backs up anything it would be replacing
  the committee met last night and decided members can book the hall at most twice a month, and no more than ninety days ahead. admins are exempt. add those two limits, with a friendly message when somebody runs into one of them
  done, i've added the dns records you listed and the panel shows them as verified. it said up to 48 hours but it took about five minutes. go ahead and switch the sender over to the new domain in the settings
  candidates have skills and jobs have required skills. on the job page, list the candidates who match at least three, best match first, and show which ones they're missing in grey. use the tables we have, no need for anything clever
  a quick one while i have you, whats the flag to make curl follow redirects, and how do i get it to show only the headers? i look it up every single time and every single time i forget it again by the next day
  leave the branch as it is, i'll come back to it after the holidays. for today i only want some numbers: how many active shops we have per country, and the ten with the most orders in november. a table here is fine
  when someone types an unknown command the tool should suggest the nearest one, like git does, "did you mean". only if it's within two edits, otherwise print the normal help. exit code stays 2 in both cases so scripts aren't affected
  i'd like the weekly email to go out on tuesdays from now on, and to leave out the section about new members when there aren't any. subject line should have the week number in it. everything else about it is good
  that's not what the word means for us. a "conflict" is when a lawyer has acted for the other party before. so on the new client form, search past matters for the same names and list any hits for a partner to sign off
  Plan: 3 to add, 0 to change, 0 to destroy.\n\nApply complete! Resources: 3 added, 0 changed, 0 destroyed.\n\nOutputs:\nqueue_name = "orders-dev"\n\nthere you go, thats the name you were waiting for. put it in the dev settings and start the consumer
  my daughter wants a times tables game for her tablet. ten questions, pick which table, big number buttons, and a star for each right answer. a single html file is fine, no accounts or anything, she's seven and just wants the stars
  we dont need to keep the raw uploads once they've been converted. add a lifecycle rule so they expire after fourteen days, only under the incoming prefix. the converted ones stay forever. show me the rule before you apply it to the dev bucket
  i was wrong earlier when i said everyone has an email address, the warehouse staff dont. let them sign in with their badge number and a six digit pin instead. the office people carry on as they are, with email and password
  can you put the list of ingredients above the method on the printed version, and add the number of servings next to the title? my mother in law prints every one of these and those were her two requests, verbatim
  for the photographers, add a way to mark a shot as picked or rejected with P and X, and a filter for each at the top. the client only ever sees the picked ones. store it on the photo, no separate table
  no rush on this. at some point today could you bump the base image to the current lts and the two aws packages to their latest minor, then start it once to see that it comes up. thats all, nothing else needs updating
  what would happen if two admins changed the same setting at the same moment, with the code as it is now? last one wins, i assume? it hasnt happened and i'm not asking you to change it, a customer asked and i want to answer correctly
  the translations came back from the agency as a spreadsheet, one column per language, keys in the first. turn it into our json files, one per locale, keep the key order the same as english, and tell me if any cells are empty
  so the tests you see in that folder belong to the old version and we keep them only for reference. dont run them and dont touch them. the thing i want today is the barcode on the ticket, code 128, under the seat number
  i have the workshop tomorrow and need twenty accounts, student01 up to student20, each with its own empty project and a random password. make them on the training instance and give me a printable list i can cut into strips
  hmm, on reflection lets not do the popup at all. people hate them and so do i. take it back out, and just put one line with a link at the bottom of each article, same wording as we had in the popup
  the bank wants the payment file in their fixed width format, spec is in the pdf i added. one header record, one line per payment, one trailer with the count and the sum. amounts in cents, padded with zeros on the left
  fyi i'm sharing my screen with the rest of the team now, we're showing them how this works. say hello, then tell them in three sentences what this repository does and which part of it we have been working on this morning
  if a driver hasn't moved for fifteen minutes during a shift, flag them on the dispatcher's list with a little clock icon and how long it's been. breaks don't count. clear it automatically as soon as a new position comes in
  someone asked in the forum whether we support the older protocol and i honestly dont remember. have a look and tell me yes or no, and if yes since which version, so i can answer him. no need to add it if we dont
  move the three video files out of the repo folder into my external drive, they were only there because i dragged them to the wrong window. they were never added to git so theres nothing else to be done about them
  ok the trial of the other service has ended and we're not renewing, so take its script tag off the pages and its key out of the example env. the events we send to our own endpoint should carry on as before
  le client a validé les textes hier soir, ils sont dans le dossier contenu. remplace le faux texte sur les quatre pages par les vrais, garde les mêmes images, et mets le numéro de téléphone de l'agence de Lyon en premier
  add a second currency to the price list, swiss francs, with its own fixed prices rather than a conversion. i'll type the amounts in myself through the admin. visitors from switzerland should get it by default and be able to switch back
  he said he'd look at the PR after lunch, so there's nothing for us to do on that until then. meanwhile, how do i get the simulator to pretend it's in another city? i want to take store screenshots with paris on the map
  each plant in the garden app needs a watering interval, and the home screen should list the ones due today. ticking one off resets its clock. if it rained more than five millimetres, count the outdoor ones as already watered
  i've pasted the terms and conditions from the lawyer into terms.md. put them on their own page, link it from the signup checkbox, and record the date each user accepted. dont reword anything, not even the bits that look like typos
