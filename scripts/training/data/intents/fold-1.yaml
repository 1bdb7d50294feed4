debug: |
  the cart badge says 3 but theres only two things in the cart
  ok migration went through and I can log in again. Unrelated, but when I open an invoice from last year the tax line shows 0.00 even though the PDF we sent back then has 19% on it. Newer invoices look normal
  TypeError: Cannot read properties of undefined (reading 'map')\n    at OrderTable (OrderTable.tsx:48:22)\n    at renderWithHooks (react-dom.development.js:16305:18)
  still blank
  nope same thing
  it crashed agian
  I tried it on my phone just now. Header is fine, the list is fine, but as soon as the keyboard comes up the send button slides off the bottom of the screen and never comes back, even after I dismiss the keyboard
  why am I getting two welcome emails for every signup
  Traceback (most recent call last):\n  File "etl/load.py", line 88, in <module>\n    main()\n  File "etl/load.py", line 61, in main\n    rows = normalize(batch["items"])\nKeyError: 'items'
  Thanks, the filter chips work. One thing I noticed while playing with it: if you go to page 4 and then pick a category, you land on an empty table with "showing 61-80 of 12" at the bottom
  panic: runtime error: index out of range [5] with length 5\n\ngoroutine 41 [running]:\nledger/internal/batch.(*Splitter).Next(0xc0001a2000)\n\tinternal/batch/split.go:73 +0x1d4
  player falls thru the floor on level 2 if you jump right as the platform turns around
  getting a 502 on staging since lunch
  customer wrote in: "I paused my subscription on the 3rd and was charged on the 9th anyway. The account page still says paused." That's the second one this week, so I don't think it's user error. Can you see how that could happen
  the dates are all one day earlier than what i typed
  hm now the modal opens and closes itself right away
  FAILED tests/test_pricing.py::test_bulk_discount - assert Decimal('89.99') == Decimal('90.00')\n1 failed, 212 passed in 14.02s
  [Image #1] thats not what should be there, those are somebody else's appointments
  Deployed your change and left it overnight. The worker processed about four hundred jobs and then just sat there. Process is alive, CPU at zero, queue keeps growing, last log line is "acquiring lease". Restarting gets it going for another few hours
  pod keeps going into CrashLoopBackOff, exit code 137, nothing useful in the logs
  somthing is off with the totals on the weekly report, they dont add up to the rows above
  works in chrome, in safari the video is just a black box with sound
  I don't get it. We set the env var, I can echo it in the container, and the app still prints "SMTP_HOST not configured" on boot. I've rebuilt the image twice and cleared the volume. What is it actually reading?
  java.lang.NullPointerException: Cannot invoke "Address.getPostcode()" because "shipping" is null\n\tat com.acme.checkout.RateService.quote(RateService.java:112)\n\tat com.acme.checkout.CartController.preview(CartController.java:57)
  dark mode resets evry time i refresh
  Leave the copy as it is, marketing signed off. The thing I actually need today is the coupon field: type a valid code, hit apply, green tick shows up, and the price stays exactly the same all the way through to payment
  three specs went red after I pulled, can you see whats up
  Segmentation fault (core dumped)
  loss goes to nan around step 1200 every run regardless of seed
  my avatar upload says success but the old picture is still there
  So the good news is the board boots now and the LED blinks. Bad news is the temperature sensor reads 85.0 constantly, whether I hold it in my hand or put it in the fridge. Same sensor reads fine with the vendor's example sketch
  sqlalchemy.exc.IntegrityError: (psycopg2.errors.UniqueViolation) duplicate key value violates unique constraint "bookings_slot_id_key"\nDETAIL: Key (slot_id)=(8812) already exists.\n\nonly clicked once
  search finds "cafe" but not "café"
  the cron didnt fire last night. or the night before apparently
  you said it was fixed but I can still reproduce it
  Two things. The footer link should go to /legal, I'll do that one myself. And when I drag a card from Doing to Done it snaps back after about a second, though if I reload it is in Done, so the server seems to have it
  app closes the moment I tap the camera icon (android 14)
  why is this returning an empty array?? there are def rows in the table
  notifications stopped coming thru
  QA bounced the ticket.\nSteps: 1. create a draft 2. attach two files 3. remove the first 4. save\nExpected: second file stays attached\nActual: first file is attached, second one is gone\nHappens on all browsers they tried
  thread 'main' panicked at src/index/segment.rs:204:37:\ncalled `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }
  the spinner just spins forever
  cursor jumps to the end of the input whenever I type in the middle
  I was demoing this to the team and the map showed every delivery van sitting in the ocean off west Africa. Yesterday they were in the right places. Nobody touched the frontend as far as I know, only the importer changed
  that broke the sidebar
  websocket drops after exactly 60 sec, every time. any idea
  passes when i run it alone, fails when i run the whole file
  ok so I followed your steps: stopped the server, deleted the sqlite file, ran the seed, started it again. Now I get past the first screen but the projects dropdown has every project in it three times and picking any of them opens the same one
  csv comes out with Ã© instead of é
  deleted users are showing up in the mention picker again
  the script exits 0 but the output folder is empty
  Sentry has been paging since the 14:10 deploy:\nNoMethodError: undefined method `currency' for nil\napp/serializers/refund_serializer.rb:19\napp/controllers/api/refunds_controller.rb:33\n1.2k events, 340 users affected. I haven't rolled back yet, want to know what we're dealing with first
  theres no sound after you unpause
  i get 401 with a token i generated ten seconds ago
  Not urgent but it's been bugging me for weeks. Roughly one time in ten the CLI prints the prompt before the previous command's output has finished, so the lines get jumbled together. Never seen it on linux, only on the macs. Dig in when you're done with this
  sorting by price puts 100 before 20
  the back button takes me to a white page
  uhh all my notes are gone after the update
  Error: connect ECONNREFUSED 127.0.0.1:6379\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1595:16)\n\nbut redis is up, i can ping it from the same shell
  We have a user in Auckland whose streak resets every day at 1pm even though she logs her habit each morning. I looked at her rows and they all seem to be there. Everyone in Europe is fine. Figure out what's going on there
  tooltip is stuck on screen after the mouse leaves
  webhook handler ran 4 times for one payment, trace it
  The numbers in the dashboard and the numbers in the export disagree. Dashboard says 1,482 active accounts for March, the export has 1,519 rows. They're supposed to come from the same query. Finance is asking which one is right and I have no answer
  ValueError: shapes (32,128) and (256,10) not aligned: 128 (dim 1) != 256 (dim 0)
  didnt help. still 404 on refresh
  the toggle flips back by itself
  pdf has the last row cut in half and then a totally empty page after it
  Merged, thanks. Before you start on the next ticket: since that went in, people with the viewer role get a red "something went wrong" banner on the team page. Admins don't see it. I don't have a viewer account handy but there's one in the seeds
  ERROR: deadlock detected\nDETAIL: Process 2281 waits for ShareLock on transaction 99120; blocked by process 2290.\nProcess 2290 waits for ShareLock on transaction 99118; blocked by process 2281.\nCONTEXT: while updating tuple (14,3) in relation "stock_levels"\n\nseeing this a few times an hour in prod
  hot reload stopped picking up my edits
  the timer keeps counting after it hits zero, goes -1 -2 -3
  Password reset link says expired, and I clicked it within seconds
  I let the sync run against my real calendar (brave, I know) and now every recurring meeting exists twice, once at the right time and once an hour later. One-off events are fine. I've turned it off for now so you can look
  wtf is "ERR_HTTP_HEADERS_SENT" and why do I get it on every second request
  it hangs on "Resolving workspace..." and ctrl-c doesn't kill it
  ● CheckoutForm › disables submit while pending\n\n  expect(element).toBeDisabled()\n\n  Received element is not disabled:\n    <button type="submit" />\n\n  at Object.<anonymous> (src/CheckoutForm.test.tsx:71:31)\n\nTests: 1 failed, 88 passed, 89 total\nthis was green on my machine an hour ago and I did not touch that form
  enemies just stand there now, they used to chase
  infinite scroll loads the same 20 posts over and over
  form submits with the old value if you press enter quickly
  Here's what I know so far. It only happens to accounts created through the invite link, it doesn't happen locally, and the org_id column ends up null. I added some logging but nothing prints. I've been at it since this morning, need a second pair of eyes
  terraform wants to destroy and recreate the db on every apply and i haven't changed a thing
  autocomplete shows results for the previous keystroke
  --dry-run actually deleted the files
  The emails go out, so that part's done. But in Outlook the customer name is literally "{{first_name}}" in the subject line, while in the body it's filled in properly. Checked three different recipients and it's the same for all of them
  hmm the chart is flat. shouldnt be, we had sales
  pressing escape closes both dialogs rather than only the top one, no idea why
  works in debug, release apk crashes on the splash screen
  2025-02-11T08:14:02Z WARN consumer rebalancing group=orders\n2025-02-11T08:14:09Z WARN consumer rebalancing group=orders\n2025-02-11T08:14:16Z ERROR commit failed: UNKNOWN_MEMBER_ID\n2025-02-11T08:14:23Z WARN consumer rebalancing group=orders\n\nthis goes on all day and the same messages get handled again and again. it began after we went from two replicas to three
  the unread count never goes down
  something's eating the first character of every line
  I know I said we'd do the settings page next but support just pinged me: nobody on the annual tier can add a seat. The button greys out, comes back, and the seat count is unchanged. Monthly customers can. That comes first
  RecursionError: maximum recursion depth exceeded while calling a Python object
  regression: pasting from Word used to keep the bullets, now its one big paragraph
  why does it say I'm offline when I'm clearly not
  Tested with two laptops. When A types, B sees it right away. When B types, A sees nothing until A clicks somewhere in the document, and then it all arrives at once, sometimes in the wrong order. Swapping which laptop joins first swaps the behaviour
  Unhandled Exception: setState() called after dispose(): _FeedPageState#3fa21(lifecycle state: defunct, not mounted)
  stock went negative on two SKUs over the weekend. that should be impossible
  menu is behind the map, cant click any of it
  it worked yesterday
  $ ./bin/sync --since 2d\nfetching page 1... ok\nfetching page 2... ok\nfetching page 2... ok\nfetching page 2... ok\nfetching page 2... ok\n^C\n\nI let it go for five minutes before I killed it, there should be about nine pages
  the pin lands about 200m away from where i tap
  getting [object Object] in the toast
  Looks much better, and the animation is nice. However the progress bar gets to 100%, goes back to 40ish, climbs again and then says the upload failed, although the file is in the bucket and opens fine. Only with files above 50MB or so
  System.InvalidOperationException: A second operation was started on this context instance before a previous operation completed.
  half the translations show as keys, like nav.account.title
  printer spits out the label twice, the second one blank
  ok now NOTHING loads
  Someone opened an issue saying the library returns the wrong week number for the last days of December. They give 2024-12-30 as an example, we say week 53 and they expect week 1. Reproduce it and track down where we go wrong
  the dropdown is empty for me but my coworker sees all the options
  ssl handshake error only when going through the proxy, direct is fine. help
  scroll position jumps to top whenever a new message arrives
  I reverted your last edit to see if it was the cause and it's not, so this is older. If you rename a folder that has a shared file in it, the share link starts giving "not found". Rename it back and the link works again
  RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  the retry thing never stops retrying
  saved it, reopened, my changes arent there
  fyi I bumped node to 22 this morning and reinstalled everything. The dev server comes up okay, but any route that touches the session gives a 500 and the terminal says "crypto.createCipher is not a function". Static pages are all right
  the feature flag is off and users are seeing the new checkout anyway
  NaN in the subtotal when qty is cleared
  Why would this query give different results each time I run it on the same data?
  e2e login spec times out on my machine waiting for #dashboard
  From the on-call channel:\n> scheduled payouts show "sent" in admin\n> bank has no record of 14 of them\n> all 14 were created between 23:55 and 00:05\nCan you go through the payout code and work out what happened to those
  extension popup is empty after the browser's been idle a while
  zsh: bus error  ./target/debug/mesher assets/bunny.obj
  my breakpoint in handlePayment never gets hit but the charge goes through. how
  We're close. The importer gets through the first sheet, the counts match and the preview looks right. On the second sheet everything is shifted one column to the left, so phone numbers end up in the email field and the last column is empty
  still seeing the old logo, even incognito
  the checkbox selects the row below it
  rate limiter is blocking ppl on their very first request
  AssertionError: expected 3 to equal 2\n    at Context.<anonymous> (test/queue.spec.js:140:28)\nflaky, maybe every fifth run
  I plugged in a second monitor and now the app window opens somewhere offscreen. It's in the dock, it's running, I can even hear the notification sound, I just can't see it. Unplugging the monitor doesn't bring it back either
  help, prod is down
  the regex matches in the playground but not in our code
  got charged in USD while the page showed EUR
  Ran the backfill like you suggested and it reported 18,000 rows updated. But when I query the table, the slug column is still null on every single one. I'm definitely connected to the same database, I checked the host twice
  Error: ENOENT: no such file or directory, open 'dist/templates/receipt.hbs'\nwhen i hit the send receipt endpoint
  tab key skips the password field
  after sleep/wake the tray icon is there twice
  Couple of observations from testing on the train. Offline mode kicks in properly, I can still edit my list. But once I got signal again, the items I had ticked off came back unticked and one I'd deleted reappeared at the top
  the lambda times out but only on the first of the month
  fix this: django.urls.exceptions.NoReverseMatch: Reverse for 'order-detail' with arguments '('',)' not found.
  it's ignoring my config file
  thumbnails are green and purple garbage for some mp4s
  I'm not sure if this is us or the vendor. Their portal shows the shipment as delivered, our page has said "label created" for six days. Other orders from the same day updated okay. Order is 55120 in the staging dump if you want to poke at it
  pytest hangs at 97% and never finishes
  every link in the sitemap points at localhost
  the robot arm overshoots then oscillates, only on joint 3
  Your fix handles the empty case, good. But now a list with exactly one element renders the "no results" illustration AND the element underneath it. With two or more it's normal. I feel like we're playing whack-a-mole, find the real cause this time
  can't type a space in the search box, it pauses the video
  signature verification fails for payloads that contain emoji
  that made it worse
  response is 200 with an empty body, should have the user in it
  nginx log:\n[error] 29#29: *1841 upstream prematurely closed connection while reading response header from upstream, request: "POST /api/reports HTTP/1.1"\nGET requests are all fine, it's just this one endpoint and only for one customer. They say it started on Tuesday
  the wheel picker shows Feb 31
  dag is marked success yet yesterdays partition is missing
  EXC_BAD_ACCESS (code=1, address=0x10) in tableView(_:cellForRowAt:) when I pull to refresh
  vim mode: dd removes the wrong line when theres a fold above
  Had my mum try the signup as a test. She filled everything in, pressed continue, and the page scrolled to the top with no message at all. She tried four times. I watched her and couldn't see anything wrong with what she entered
  who is setting this cookie to undefined
  the cache hands back another tenant's settings now and then
  troubleshoot the smtp thing, mails sit in the outbox
  audio and subtitles drift apart the longer it plays
  Pushed the config to the three edge boxes. Two came back healthy. The third answers the health check but resets every real connection, and its config is byte for byte the same as the others. I've run out of things to compare
  ** (FunctionClauseError) no function clause matching in Billing.Proration.days_left/2\n    (billing 0.4.0) lib/billing/proration.ex:22: Billing.Proration.days_left(nil, ~D[2025-03-01])
  numbers flicker between two values
  its doing the thing again where the panel collapses on its own
  i can book a room thats already booked
  On Windows the installer finishes, the shortcut appears, and double clicking it shows a console window for a split second and that's all. Three people in the discord have reported the same. All of them have a space in their user name, might be a coincidence
  ModuleNotFoundError: No module named 'app.core' when i start uvicorn, the folder is right there
  the diff view marks every line as changed even if i only edit one
  shuffle plays the same five songs
  root cause this please: balance goes up after a withdrawal is cancelled twice
  Skip the avatars for now, design isn't ready. What I'd like you to look at is why the activity feed says "in 3 hours" for comments that were just posted. It's right on my local machine and wrong on the preview environment
  too many open files after running for about a day
  deep link opens the app but lands on home and not the product
  the model outputs the same label for every input since we reexported it
  Expected status 201, got 422: {"errors":{"starts_at":["is invalid"]}} but the date looks fine to me
  Something weird with permissions. I removed a contractor from the workspace on Friday, he's gone from the members list, but he just told me he is still getting the daily digest with all the new task titles in it. How is he still on there?
  hitting save twice as fast makes two records
  my shader renders solid pink on the quest, fine in editor
  nothing gets written to the log file anymore
  the preview and the actual print dont match, margins are way off and I cant tell where it comes from
  I left the kiosk running over the weekend and this morning it was frozen on the thank-you screen with the clock stuck at Saturday 02:00. Touch did nothing. That's the night the clocks changed, if that helps. Logs are in ./kiosk-logs
  登录之后页面一直转圈，console 里也没有任何报错
  刚才那个改动部署上去了，列表是正常的，但是点进详情页以后金额变成了 0，刷新一下又对了，你看看是怎么回事
  還是不行，按了儲存完全沒反應
  跑起来就报 KeyError: 'user_id'，昨天还好好的
  为什么定时任务每次都执行两遍？
  上传图片后预览是空白的，只有 Safari 会这样
  接口返回 500 了\nsql: Scan error on column index 3, name "deleted_at": unsupported Scan
  切換語言以後選單就消失了，幫我查一下原因
  o botão de finalizar compra não faz nada no celular, no desktop vai normal
  subi a versão nova e o login tá ok, mas agora quando o cliente troca o endereço o frete continua sendo calculado pelo CEP antigo. Só atualiza se ele sair e entrar de novo. Dá uma olhada no que pode ser
  deu erro de novo: Cannot read properties of null (reading 'id')
  o relatório tá vindo com as linhas duplicadas
  continua quebrando quando eu abro o modal
  me sale pantalla en blanco después del login
  ya probé lo que dijiste, borré el cache y reinicié el server, pero el calendario sigue mostrando las citas una hora antes de lo que está guardado en la base. A mi compañera en otro país le salen bien, no entiendo por qué
  el endpoint devuelve 403 aunque el usuario es admin
  por qué se cierra la app al girar la pantalla?
  los correos llegan sin el adjunto
  保存ボタンを押しても一覧に反映されません。リロードすると出てきます
  さっきの修正を入れたら今度は起動時に落ちるようになった\nTypeError: config.get is not a function
  日本語入力中に Enter を押すと勝手に送信されちゃう、原因調べて
  テストが2件だけローカルで落ちてる。なんで？
  로그인하면 자꾸 메인으로 튕겨요
  배포는 잘 됐는데 결제 완료 후에 주문 상태가 계속 pending 으로 남아있어. 원인 좀 찾아줘
  스크롤 내리면 같은 항목이 두 번씩 나옴
  아직도 똑같은 에러 나는데? NullPointerException at OrderMapper.kt:41
  nach dem Update bleibt die Tabelle leer, obwohl die API Daten liefert
  Der Import läuft jetzt durch, danke. Allerdings sind bei allen Beträgen über tausend die Nachkommastellen verrutscht, aus 1.250,00 wird 1,25. Bei kleineren Beträgen stimmt alles. Kannst du mal schauen, woran das liegt? Die Beispieldatei liegt im fixtures Ordner
  die App stürzt ab sobald ich auf Teilen tippe
  le formulaire s'envoie deux fois et je vois pas pourquoi
  ça marche toujours pas, j'ai un 500 dès que je mets un accent dans le nom
  depuis ce matin les notifs arrivent au mauvais utilisateur
  The barcode scanner reads the code, beeps, fills in the field, and then the field clears itself before I can press add. Typing the same digits by hand works. The warehouse is back on paper until this is sorted so it's fairly pressing
  Got the new keys from the provider and put them in, sandbox payments succeed. Refunds though come back with "resource_missing" for a charge I can see with my own eyes in their dashboard. Same id, I copied and pasted it
  Okay I tried all three of your suggestions. First one no change, second one no change, third one the error moved from line 40 to line 52 but it's the same message. Stop guessing, add some logging and find out what the value really is
  When two people open the same ticket and one changes the priority while the other edits the title, whoever saves last wipes out the other person's change. We have a version column that is meant to stop exactly this, so why doesn't it
  I was about to close the laptop when I noticed the backup files for the past nine days are all exactly 20 bytes. The job says completed every night and the alert never fired. The ones before that are around 3GB each
  the onboarding tour starts over on every page, i've clicked "don't show again" probably fifteen times now. it's stored in localStorage, I can see the key there set to true, and it pops up regardless. driving me up the wall
  Right, status: the new tables are in, the seed runs, and I've told the others to pull. I also renamed the env file like you suggested. While clicking around afterwards I saw that archiving a project makes its tasks turn up under whichever project is next in the list. They go back when I unarchive. Pretty sure that's not what we intended
  from a beta tester, verbatim: "i was in the middle of a workout and got a phone call, when i came back the rest timer said 47 minutes and all my sets were marked done, then it congratulated me on a new record that i did not do". I can't make it happen on the simulator but I believe her
  [worker-2] picked up job 7731 (render_invoice)\n[worker-1] picked up job 7731 (render_invoice)\n[worker-2] uploaded inv-7731.pdf\n[worker-1] upload rejected: object already exists\n[worker-1] job 7731 marked FAILED\n[mailer] skipping 7731, status=FAILED\n\nso the customer never gets their invoice even though the file is sitting right there. about a dozen of these since friday
  couple things. i like the new icons, keep them. dont worry about the tablet layout, we're dropping that. the mute button tho, it shows as muted and the other side can still hear me, which i found out in a pretty embarassing way. only after switching from speaker to headphones i think
  I followed the tutorial exactly and it worked up to the part with the database. Now when I press the add button the page reloads, the address bar gets a question mark and my text in it, and the list stays empty. I'm a beginner so sorry if this is obvious, I've compared my file with theirs three times
  We upgraded the ORM last week and everything seemed okay. Today accounting noticed that orders edited after they were placed have lost their line item discounts. Orders that were never edited still have them. I don't know for certain that the upgrade is to blame, the timing is just suspicious, so keep an open mind
  ok so i ran it for real this time, not the dry run, and it got through about two thirds of the mailboxes before it printed "socket hang up" and quit. ran it again and it stopped at the exact same mailbox. that one isnt particularly big or anything, i opened it in the web client and it looks normal
  The countdown on the auction page is different for everybody. We had three people sitting next to each other and they saw 4:10, 4:32 and 3:55 for the same lot, and one of them was told bidding had closed while his timer still had twenty seconds left. The next sale is on Saturday
  Good news, the plugin loads in the host now and the knobs move. Less good, there's a click in the audio about once a second, even with everything bypassed and the gain at zero. It gets more frequent when I lower the buffer size. The standalone version doesn't do it with the same interface and settings
  刚把新版本发到测试环境，首页和搜索都没问题。不过测试同学说 add to cart 之后切换店铺，购物车里还是上一家店的商品，而且能直接下单。日志如下\nWARN cart_service shop_id mismatch expected 204 got 117 for session 9f2\nINFO order_service order created id 55810 shop 204 items 3\nWARN stock_service sku 88121 not found in shop 204 skipping reserve\n本地复现不了
review-feedback: |
  coderabbit left a bunch of stuff on 212, go through it
  address the comments
  reviewer wants changes, see PR
  Tests are green and I've marked it ready. Meanwhile our tech lead went through it and left six or seven notes, mostly about naming and one about the transaction boundary. Deal with the ones you agree with and tell me which you'd push back on
  ⚠️ Potential issue\n\n`fetchInvoices` swallows the rejection, so callers cannot distinguish an empty result from a network failure. Consider rethrowing or returning a Result.\n\n📝 Committable suggestion
  is the bot right about the null check?
  theres new feedback on the MR
  **P1** Guard against an empty cursor before paginating\n\nWhen the upstream returns `next: ""`, this loop treats it as a valid cursor and requests the first page again, so the job never terminates for accounts with exactly one page.\n\nUseful? React with 👍 / 👎.
  fix the nits from the reveiw
  got this from the maintainer: "I'd rather not add a dependency for this, can it be done with the stdlib? Also please keep the public signature unchanged." can you take care of it
  Verify each finding against the current code and only fix it if needed.\n\nIn `@src/hooks/useDraft.ts` around lines 31 - 44, the timeout is never cleared on unmount, which can update state after the component is gone; store the id in a ref and clear it in the effect cleanup.
  what did gemini say on the pr, anything worth doing?
  2 unresolved conversations are blocking the merge, handle them
  pull down the inline comments from #87 and work thru them one at a time
  I disagree with the second comment, the one asking us to split the reducer. Write a polite answer explaining that it's temporary and goes away with the next PR. The other three remarks are fair so just make those changes
  bugbot flagged something again
  nit: prefer early return here\nnit: `data` is too vague a name\nblocking: this mutates the caller's slice\n\n^ from my teammate on the pr
  This is a comment left during a code review.\nPath: api/handlers/upload.go\nLine: 77\n\nComment:\n**logic:** the temp file isn't removed when validation fails, so rejected uploads accumulate on disk\n\nHow can I resolve this? If you propose a fix, please make it concise.
  apply her suggestions except the one about enums
  did we cover everything the reviewers asked for
  another round from copilot came in, sigh
  Back from lunch. Looks like the platform team finally got to our PR and they have opinions about the retry settings and where the client is constructed. Read what they wrote and make whatever adjustments they're after, I don't want to argue
  greptile gave it 3/5, see what its complaining about and sort it
  respond to the question on line 140 of the PR, he's asking why we need the lock
  ### Stale closure in resize handler\n\n**Medium Severity**\n\n`onResize` captures `columns` from the first render, so resizing after a column is hidden restores it.\n\nFix in Cursor | Fix in Web
  pr feedback pls
  Reviewer 1 says move validation to the controller, reviewer 2 says keep it in the model, both on the same line of my PR. Read the whole thread, work out who has the better argument and do that, then leave a note for the other
  the codex connector left two P2s on the pull request. valid?
  can you answer the open threads on gitlab, i already did the code part
  🧹 Nitpick comments (3)\nlib/cache.rb (1)\n12-18: Consider extracting the TTL into a constant.\nspec/cache_spec.rb (2)\n40: Prefer `travel_to` over `sleep`.\n55: Duplicate example description.\n\ndo these if they make sense, skip otherwise
  someone commented on my pr and i dont understand what they want
  adress the remaining remarks on 3310
  upstream replied on our patch, they want a couple tweaks before accepting. make them
  It's approved but "with comments", and I'd like to not leave those hanging. There's something about an off by one in the pager and a request for a clearer error message. Take care of both before I hit merge
  see what the owner wrote under the diff and act on it
  Copilot AI left a comment: The variable `retries` is incremented but never compared with `maxRetries`, which may lead to an unbounded loop.\n\ntrue?
  any new comments since the last push? if so fix
  my colleague's notes on the PR, pasted from email:\n- why is this public?\n- the date parsing belongs in utils\n- missing await on line 62 I think\n- can we not log the whole request\nGo through these and tell me what you did for each
  mark the outdated threads resolved and deal with the rest
  the review came back, mostly small stuff. knock it out
  Actionable comments posted: 4
  i left you some comments on the pull request
  I went through your PR on GitHub and annotated the places I wasn't happy with rather than typing it all here. Fetch those with gh, make the edits, and answer under each one so I can see what has been dealt with
  he says "this will N+1" on the serializer line in my PR. is he right, and if so change it
  sonar bot decorated the PR with 5 comments, clear them
  [must] The feature flag is read at import time so toggling needs a restart.\n[should] Use the shared http client.\n[question] Is the 30s timeout deliberate?\n\nthat's what I got back on the merge request, please work through it top to bottom
  summarize what reviewers are asking for on my open PRs
  accept the suggested changes on the pr and reply done
  claude bot's review on the PR lists 3 issues, only the first seems real to me. thoughts?
  Don't start the export feature yet. The previous PR has been sitting for two days with a "request changes" from the db folks about the index we added, and I want that out of the way. See what they need and give it to them
  push back on the comment about mocks, nicely
  one more comment just landed
  @author this breaks backwards compat for anyone passing a string here, could we keep accepting both? <- from the PR thread, handle
  ![high](high-priority.svg) The `close()` call is skipped if `flush()` throws, leaking the file descriptor. Wrapping this in try-with-resources would guarantee that it is released.\n\nSuggested change\n- writer.flush(); writer.close();\n+ try (writer) { writer.flush(); }
  you missed one of the review comments, the one in schema.prisma
  work the gerrit comments on patchset 4
  PR 上有几条 review 意见，帮我看看并处理一下
  coderabbit 又留言了，合理的就改，不合理的回覆說明
  同事在 MR 里说这个锁的粒度太大，你按他的 comment 改一下
  resolve os comentários que deixaram no PR
  o revisor pediu umas mudanças no 145, a maioria é nome de variável mas tem uma sobre a transação que eu não entendi direito. Lê lá o que ele escreveu, ajusta o que fizer sentido e responde o resto
  atiende los comentarios de copilot en el PR
  me dejaron observaciones en el merge request, corrígelas porfa
  PR にレビューコメントが付いたので対応お願いします
  bot の指摘、妥当なものだけ直して返信しておいて
  PR 리뷰 코멘트 달린 거 반영해줘
  arbeite bitte die Anmerkungen aus dem Review im PR ab
  il y a des retours sur ma PR, tu peux les traiter ?
  The bot has now commented three times on the same function, each time after we pushed. Read all three together instead of patching one at a time, decide if there's a real concern underneath, and either fix it or tell it why not
  qodo's suggestions are up, take whats useful
  Left on the PR by the automated reviewer:\n\nThe new `archiveAll` loads every row into memory before updating. For large workspaces this may exhaust the heap. Consider batching or a single UPDATE statement.\n\nAlso, `archivedAt` is set from the client clock, which allows arbitrary timestamps.\n\nI think the second one is wrong, we set it on the server. The first might be fair
  so the maintainer finally looked at it after three weeks and wrote a small essay. some of it is about the commit layout, some is about not exposing the internal type, and theres a bit at the end i honestly cant parse. can you read it, do what he's asking where thats clear and draft a question for the rest
  I've merged the other two, they were fine. The third has a thread that's gone back and forth between two reviewers about whether the default should be on or off, and they seem to have agreed at the bottom. Find what they landed on, apply that, and resolve the conversation
  Outside diff range comments (1)\n\nservices/quota.py (1)\n88-97: Race between check and increment\n\nTwo concurrent requests can both pass the limit check before either increments the counter, letting a tenant exceed its quota. Use an atomic increment and compare the returned value instead.\n\nPrompt for AI Agents: update consume() accordingly and keep the existing exception type
  my mentor went over my first pull request and there are nineteen comments, which is a bit crushing. could you go through them with me, explain what each one is getting at in simple terms, and then make the changes? i want to actually learn from it and not only make them disappear
review: |
  look over my diff before i push
  can u sanity check what i just wrote in billing/
  review 418
  I finished the pagination rewrite last night while half asleep. Tests pass, but I don't trust myself. Read through everything that differs from main and tell me if there's anything dumb, don't change it, just list what you find
  any problems with these changes?
  a contractor sent this PR, is it safe to merge or is it junk
  You are a senior engineer seeing this change for the first time. Inspect the working tree against origin/develop, report correctness issues first, then maintainability, each with file and line and a severity. Do not edit files. If nothing is wrong, say so plainly.
  second pair of eyes on the last 3 commits pls
  reveiw the branch
  tear this apart, be harsh
  Okay that's the feature done I think. Before we call it a day, go back over everything you changed in this session as if somebody else had written it, and look for missed edge cases, leftovers and anything that contradicts the ticket
  critique my implementation of the lru cache
  what would a picky maintainer say about this patch
  Another agent did the queue migration in the other terminal and claims it's complete. I'm sceptical. Go through its commits, compare what it did with what the issue asks for, and give me a verdict with anything it got wrong or skipped
  quick CR on the uncommitted work
  does this diff look right to you\n\n- if (user.plan === 'pro')\n+ if (user.plan !== 'free')\n    enableExports(user)
  spin up a few subagents to go over the PR from different angles
  I've been assigned as reviewer on 1204 and it's forty files. Read it for me, tell me which parts deserve my attention and where you'd ask for changes. Don't post anything on GitHub yet, I want to word it myself
  self review time
  proofread the code i added to parser.rs, im new to rust
  anything in this branch you wouldn't approve?
  re-review now that i've pushed the updates
  Lint is clean and the demo went well. The one thing nobody has done is actually read the code, since two of us were pairing on it. Could you go through feature/split-payments and flag whatever looks risky or sloppy
  eyeball this migration for me before it goes out
  go over todays commits and tell me if we missed smth
  Evaluate the pull request below for logic errors, unclear naming and missing error handling. Ignore formatting. Group your findings as blocker, should-fix and nit, and end with approve or request changes.\n\nPR #66: Add CSV import for suppliers (+412 -37)
  lgtm or not?  gh pr diff 93
  audit my changes for correctness, only the ones under services/
  double check the work so far, read the actual diff not your summary
  This is my take-home for a job interview and it's due tonight. It works. Please read it the way the interviewer would and point out what would make them frown, but leave the code alone because it has to be my own
  scan the patch for regressions
  can you do a pass over whats changed since v2.3 and flag concerns
  pr reviw please, link: github.com/example/shop/pull/77
  We have an outside contribution that touches the scheduler, first-time contributor. Description sounds reasonable. Check out their branch, read it carefully, and let me know whether it does what it says and whether it fits how we do things here
  poke holes in this change
  is my error handling in the new controller any good? have a read
  adversarial review of HEAD~2..HEAD
  fresh eyes on the whole sync module please, what stands out as wrong
  I rewrote your version of the hook by hand because I wanted to understand it. Mine's in the working tree now. Take a look at it and tell me if I introduced any mistakes or if there's a case yours covered that mine doesn't
  grade this code
  before merging, one last look at the full changeset
  /review but focus on concurrency
  Here is the function I'm about to submit:\n\ndef merge(a, b):\n    out = a\n    for k, v in b.items():\n        out[k] = merge(out[k], v) if k in out else v\n    return out\n\nsee anything you would object to in a code review?
  assess the quality of what codex produced on this branch
  read my teammates changes and leave inline comments where needed
  look thru the stack, bottom PR first, and note issues in each
  The hotfix went straight to main at 2am with no approval, which was the right call then. Now that things are calm I'd like it to get a proper reading after the fact. It's commit 9c1e44a plus the small follow-up
  did i miss anything in this commit? check it
  code reivew, high signal only
  could you check over the terraform changes, i dont want surprises
  walk the diff file by file and call out anything suspicious
  帮我 review 一下这个分支的改动
  功能写完了，测试也过了，你整体看一遍 diff，有问题列出来，先不要改
  幫我檢查這次的 PR 有沒有寫得不妥的地方
  dá uma revisada no que eu mudei antes de eu subir
  revisa el PR 58 y dime si lo aprobarías
  échale un ojo a mis cambios, a ver si ves algo raro
  この差分をレビューしてください。重大なものから順に
  実装終わったので、変更内容に問題ないか見てほしい
  방금 작업한 코드 리뷰 좀 해줘
  schau bitte mal kritisch über meinen Diff
  tu peux relire ma branche avant que je merge ?
  Three of us have been committing to this branch for a fortnight and the styles have drifted. I'm not asking for any edits yet. Read the whole thing against main and write up what you'd raise if it landed in your queue
  nitpick my PR so the real reviewers have nothing left
  thoughts on the code in #731? haven't read it myself yet
  I'm back from holiday and a lot has landed in the payments folder while I was away, something like fifteen commits from two people. I'm nominally the owner. Go through what they did and tell me if there's anything I would have objected to had I been here. I don't need a summary, only the concerns
  Context: this branch swaps our hand rolled retry loop for the library one. It should be behaviour neutral apart from jitter. Your task is to read the changes and confirm or refute that, paying attention to which errors are retried and what happens on cancellation. Report findings with line numbers, most serious first. No edits.
  ok i think im done with the ticket, took way longer than it should have. its my first time touching the go side of things so theres probably stuff in there thats not how you're meant to do it. could you read over what i changed before i show it to anyone on the team
  We tried giving the same task to two different agents and now have two branches, attempt-a and attempt-b. Both pass the suite. Read the code in each and tell me which one you'd be happier to maintain, what's weak in both, and whether either has done something sneaky to get the tests to pass
  The freelancer has sent his final invoice and says the work is complete, it's all in pull request 12. I'm not very technical and can't judge it. Before I pay, please go through his code and tell me in plain language whether it's decent quality and whether any corners were cut
commit: |
  ok commit
  comit and push
  looks good, check it in
  Tried it on both simulators and the layout holds up. I've got a meeting in five minutes so let's stop here, get what we have into a commit with a sensible message, and we'll pick up the empty state afterwards
  save this to git
  split these into logical commits
  write me a commit msg for whats staged
  git add the two python files and commit, leave the notebook out
  There's a mix of things in the working tree: the timezone fix, some formatting noise, and my half done experiment in scratch/. Make one commit for the fix and another for the formatting, and don't include the experiment at all
  wip commit pls
  nice. commit w/ conventional prefix
  cmmit
  lets checkpoint here, commit everything
  That did it, the totals match now. Go ahead and commit, mention ticket OPS-441 in the body, and no co-author line this time please, our hook rejects it. You don't need to push, I'll do that from the office
  stage + commit + push
  record these changes as "fix: handle empty manifest"
  get this committed before we break it again
  what should the commit message be for this? keep it under 60 chars
  I edited the wording in two of the strings by hand after you finished, so don't be surprised by the diff. Include my edits along with yours and commit the lot to the current branch, then push it up
  commit only the lockfile
  works! commit it and push to origin
  make a commit, signed
  plz commit ur changes
  Before you touch anything else, I want the current state in git so we have somewhere to go back to. Commit it as is, even with the TODOs, and say in the message that the parser is not finished yet
  one commit per package
  reword the last commit message, it should say why not what
  done for today, commit n push
  hooks pass now so try the commit again
  The submodule has changes too, which I always forget. Commit inside it first, then commit the pointer bump in the parent repo together with the config change, and push both so the others don't get a dangling reference
  /commit
  commit the snapshots separately from the source change
  yep thats the behaviour i wanted. commit.
  throw it in a fixup commit
  Design approved the spacing, product approved the wording, and I've clicked through it one last time. Nothing left to change from my side, so please commit these files straight to develop, same message style as the rest of the log
  dont forget the new files when you commit, go
  gitmoji commit for this pls
  commit what's there, skip .env.local
  提交一下代码
  可以了，帮我 commit 并 push，message 用英文
  把這些改動分成兩個 commit
  faz o commit e sobe
  pode commitar tudo
  haz commit de esto con un mensaje corto
  ここまでの変更をコミットして
  잘 되네. 커밋하고 푸시해줘
  passt, bitte committen
  c'est bon, fais un commit
  Okay, I've looked at it in the browser and on my phone, and showed it to the person who asked for it, and everyone's happy. There's a stray console.log that I took out myself just now. Get it all committed, one commit is enough, and mention in the message that the old url still redirects
  battery is at 4% and i dont have my charger, so whatever state things are in, commit it and push right now. doesnt matter if its half finished, put wip in the message and a line about what was left so i can carry on from the desktop when i get home
  I've staged exactly the hunks I want, so please don't add anything else, the rest is for a different change. Look at what's in the index, write a message in the style this repo uses, with the subsystem prefix and a wrapped body explaining the reason, and commit with my sign-off
pull-request: |
  open a pr
  PR this against develop
  ok raise the MR
  Everything's pushed and I've tested it on the preview. Can you put up the pull request, link it to issue 340, and mention in the description that the migration has to run before the deploy, otherwise ops will miss it
  draft pr pls, not ready for eyes yet
  the PR body is out of date, rewrite it to match what we ended up doing
  creat a pull reqest
  send it upstream as a PR from my fork
  We changed approach halfway so the title still says "add polling" when it's now all server-sent events. Fix the title and the summary on 219, keep the screenshots that are there, and add a short section about how to test it
  write a description i can paste into the merge request
  get this up for review on github
  push and make a PR, assign to me
  Good enough. I'd rather get feedback early than polish it more, so open it as a draft, label it backend, and put the two open questions about caching at the top of the description so that people see them first
  stack a second PR on top of the first one for the ui bits
  pr time
  submit a pull request with closes #19 in it
  can u shorten the pr descripton, nobody will read all that
  I'm heading out. When the last test run finishes, and assuming it's green, commit, push, and open a PR to main. Keep the write-up brief, a couple of bullets and the test plan, and drop the link here
  need a backport PR to the 3.x line too
  add a before/after table to the PR text
  turn this branch into a pull request
  The repo's contributing guide wants a particular title format and a checklist in the body. Have a look at a couple of recently merged ones to get the tone, then open ours the same way against their next branch
  put up an MR, target is staging
  yes and open the PR after
  give the PR a better title
  I already pushed from my other machine, branch is fix/receipt-rounding. All that's missing is the pull request itself. You have the context on why we did it this way, so you write it, and request the payments team as reviewers
  ship it as a PR
  note the breaking change in the pr summary
  lets get a pull request going for this
  cut a PR from what we have
  The old PR got closed automatically when its base branch was deleted. Open a fresh one with the same content pointing at main, carry over the description, and add a line saying that it replaces 604 so the history is easy to follow
  opne pr, auto merge on
  whip up the PR writeup, what/why/how tested
  propose this to the upstream repo via pull request
  PR description is empty, fill it
  all good on my end → push → PR
  Since the reviewers don't know this part of the system, the pull request needs more background than usual. Expand its description with what the old flow did, why that was a problem for refunds, and which file to start reading from
  帮我提个 PR 到 main
  推上去然後開 PR，描述寫中文
  PR 的标题和描述更新一下，跟现在的改动对不上了
  abre o PR pra develop
  crea el pull request con una descripción breve
  プルリク作って。draft でお願いします
  PR の説明文を今の内容に合わせて書き直して
  PR 올려줘, base 는 dev 로
  mach bitte einen Merge Request dafür auf
  ouvre une PR avec ces changements
  I spoke to the owner of that service and she's fine with us changing it as long as it goes through her team. So push what we have and open a pull request on their repo, not ours, explain why we need the extra field, and say that we're happy to adjust the naming
  that's everything on the ticket i think. the flaky thing we saw earlier was unrelated, someone else is on it. can you get a PR up, base is release/9 and not main this time, and stick the two screenshots from the tmp folder in the body so people can see the before and after
  The description on our merge request has turned into a diary, with a paragraph added for every push. Nobody coming to it fresh could tell what it does. Throw it away and write a new one that only describes the end result, plus the one manual step needed at deploy time
plan: |
  plan this out first, no code
  break the sso work into tasks
  how would you sequence this? write the steps down before touching anything
  We've agreed on going with per-tenant schemas, so that discussion is closed. What I need now is the order of work: which tables move first, what can ship independently, where the risky cutover is. Put it in a markdown file I can tick off
  make a plna for the upgrade to vue 3
  turn the spec into a todo list with phases
  Read the issue and the two files it mentions, then come back with a step by step approach including the files you'd touch and how we'd verify each step. Don't edit anything until I've said yes to it
  split this epic into tickets small enough for a day each
  draft a roadmap for getting off the legacy queue
  before coding, outline what you're going to change
  give me a phased rollout plan for the new permissions model
  The prototype convinced everyone, so now we have to build it for real. There are two of us and about three weeks. Lay out the work in milestones, mark what can go in parallel, and call out anything that depends on the mobile team
  whats the game plan for adding offline support, spell it out step by step
  write PLAN.md for this feature
  scope it and chop it into PR sized pieces
  plan mode: add webhooks for order events
  I'm going to hand this to a cheaper model tomorrow, so the plan has to be idiot-proof. Write out each task with exact paths, what the change is, and the command that proves it works. Feature is bulk archiving of conversations
  revise the plan, phase 2 is too big and the db part should come first
  need a work breakdown for the reporting module
  dont implement yet. just the plan
  Customer call went fine, they want audit logs with export by end of quarter. I pasted my notes in notes/audit.txt. Go through those and the existing events code and produce an ordered task list with dependencies and rough sizes
  put together a migration strategy with ordered steps, mysql to postgres, zero downtime
  can you draw up a checklist of what has to be built for multi currency
  think through the implementation and write it up as numbered stages
  decompose this into subtasks for 3 agents
  Option two it is. Now work out how we get there from the current code without a big bang. I want increments that each leave the app working, with a note on how to roll each one back. Save it under docs/plans
  lets plan the search feature
  from the PRD, generate tasks.md
  prepare an attack plan for the backlog items tagged v2
  I keep starting this and getting lost halfway. Replacing the date library touches about ninety files. Could you survey the usages and give me a staged plan, easiest group first, so that I can do a bit each day
  planning only pls: rate limits per api key
  what are the concrete steps to get this design built? list them with acceptance criteria
  add a phase to the plan for data backfill and reorder the rest
  blueprint the implementation of the referral program, files and order
  Small thing first, the staging url changed, it's in the env file now. Main thing: next sprint we're adding team workspaces and I would like a written implementation plan by standup, covering schema, API and UI in the order we should tackle them
  write up how you intend to do it so i can approve
  slice the checkout rewrite into vertical stories
  come up with a plan to support plugins
  lay out milestones for the ios port
  Take the findings from yesterday's spike and convert them into something executable: tasks, owners left blank, a definition of done for each. I don't want more analysis of alternatives, we've picked the approach, just the steps
  detailed impl plan for soft deletes, go
  figure out the task order for the k8s move and write it down
  先别写代码，给我一个实现计划
  把这个需求拆成几个小任务，标一下先后顺序
  幫我規劃一下多語系要怎麼分階段做，寫成 plan 檔
  monta um plano de implementação pra essa feature antes de codar
  divide esto en tareas y fases, todavía no programes nada
  arma un plan paso a paso para migrar a la nueva API
  まず実装計画を立ててください。コードはまだ書かないで
  구현 전에 작업 계획부터 단계별로 정리해줘
  erstell erstmal einen Umsetzungsplan mit einzelnen Schritten
  fais-moi un plan d'implémentation découpé en étapes
  Had the call with the client and they've signed off on the scope: members can book courts, pay online, and invite a guest. No leagues for now. I've never built anything with payments, so before we start I'd like you to write down the whole thing as a sequence of steps, smallest useful piece first, that we can then follow
  we have to be off the old cluster by the end of june and right now all i have is a feeling of dread. there's eleven services, two databases and some crons nobody owns. look through the infra repo and give me a proper ordered plan, what moves when, what blocks what, and how we check each one
  Don't start on it yet, last time you ran ahead and I had to throw it away. Read the design doc, look at how the existing importers are put together, and write out what you're going to do as a list of small tasks. I'll go through it over lunch and mark up anything I disagree with
brainstorm: |
  lets think about how notifications could work, im not set on anything
  what are my options for syncing between devices
  kick some ideas around with me for the onboarding
  I've had this half formed thought on the bus. What if rooms weren't a fixed thing and people just formed groups by being near each other on the canvas? No idea if it's good. Talk it through with me before we build anything
  redis streams vs a plain postgres table for the job queue, lets weigh it up
  give me 5 different ways we could handle versioning, with tradeoffs
  The basic game loop is in and it's kind of boring after ten minutes. I don't want code right now, I want ideas. What could make the mid game more interesting without needing lots of new art? Wild suggestions welcome
  be my rubber duck, im torn on how to model subscriptions
  how might we let users share a dashboard without accounts? just exploring
  spitball with me
  i have a vague idea for a plugin system, ask me questions until its clear
  We keep bolting flags onto the export command and it's getting silly. Before anyone writes more, I'd like to step back and discuss what the ideal interface would be if we started today. Throw out a few directions and argue for each
  what else could we do here? think outside the box
  pros and cons of going event sourced for this, lets discuss
  riff on this: a cli that remembers what you did last time
  help me think through the design of the permission system
  Deploy's done, all quiet. While we wait, something I've been chewing on: free users hit the limit and just leave. There must be smarter things to do at that moment than a paywall. What approaches can you think of?
  lets bounce around some architectures for realtime collab
  not sure what the right abstraction is. can we talk it out
  ideas for making the error messages more useful?
  I can see three ways of storing the drawings: as svg, as an op log, or as snapshots plus deltas. Each has something I dislike. Play devil's advocate on all three and tell me if there's a fourth that I'm not seeing
  blue sky: what would v2 of this look like
  want to explore how we could do recommendations with barely any data
  grill me on this idea before i commit to it: per-user sqlite files
  what directions could we take the editor in
  No implementation yet please. Teachers have asked for some way to see which students are stuck, and I don't know if that should be a dashboard, an alert, a weekly mail or something else entirely. Let's explore the space together
  thinking out loud here, would it be crazy to drop the server and go p2p? what would the possibilities be
  lets ideate on gamification
  i need a sounding board for the pricing tiers logic
  We've got a hackathon on Friday and access to all the sensor data from the greenhouses. I have no concept yet. Toss me a dozen things we could build in a day, then we'll narrow them down to two or three together
  can we whiteboard the data model a bit
  what are some creative ways to cut down on config
  lets debate monorepo or not
  suggest a few concepts for how undo could work across users, then we pick
  Something about the way modules talk to each other feels wrong for where we're heading, but I can't name what I want instead. Could be a message bus, could be plain calls with stricter boundaries. Have a back and forth with me on it
  open question, how should conflicts between offline edits be surfaced to people? lets mull it over
  hit me with feature ideas for the recipe app
  explore the solution space for dedup before we settle
  wdyt about a few different ways to do invites, links vs codes vs email, or something else
  My cofounder wants a chatbot and I think that's the lazy answer. The real problem is that people can't find old decisions. Help me come up with other ways of tackling that, and be honest where the chatbot really would be better
  id like to jam on the api design for a bit
  我们先头脑风暴一下，积分系统可以有哪些玩法
  還沒想好要怎麼做離線同步，有哪些方案？一起討論看看
  先不写代码，聊聊这个缓存层有几种设计思路，各有什么取舍
  bora trocar uma ideia sobre como fazer o sistema de convites, quais as opções?
  hagamos una lluvia de ideas sobre cómo mostrar el historial
  qué alternativas se te ocurren para manejar los permisos? solo quiero explorar
  通知機能のアイデア出しを一緒にやりたい。壁打ち相手になって
  추천 기능 어떤 방식들이 있을지 같이 아이디어 좀 내보자
  lass uns mal Ideen sammeln, wie wir die Suche aufbauen könnten
  on réfléchit ensemble aux différentes pistes pour le mode hors ligne ?
  The retention numbers came in and they're not great, most people use the app for three days and then vanish. I don't think that more reminders is the answer, I hate those myself. Can we just talk for a bit about what else might bring someone back to a journaling app? Bad ideas are allowed, I'll filter
  so ive been going in circles on this for a week. customers want custom fields. i could do a json column, or the entity attribute value thing, or actually alter tables per tenant, and every blog post says the other two are insane. i dont want you to build any of them yet, help me think about which fits us
  That's the last of the small tickets finished. Now for the fun part. We've got all this location history and do nothing with it apart from drawing a line on a map. What could we offer people that would make them say wow? Give me a spread, from an afternoon's work to completely over the top
  Before I write the proposal I'd like someone to argue with. My instinct is to give each team its own queue and let them own the consumers, but I can see that ending in chaos too. What other shapes could this take, what would go wrong with each, and what questions should I be asking that I'm not?
fix-ci: |
  ci is red
  checks failing on the pr again
  why did the pipeline fail
  Pushed ten minutes ago and got the dreaded email. The ubuntu job passes, macos passes, windows dies somewhere in the test step. I can't reproduce it here since I have no windows box. Pull the log and get it green
  Run npm ci\nnpm error `npm ci` can only install packages when your package.json and package-lock.json are in sync.\nnpm error Missing: zod@3.23.8 from lock file\n##[error]Process completed with exit code 1.
  gh actions is unhappy
  make the checks pass
  passes locally, fails on the runner. classic
  The nightly has been failing for six days and everyone's been ignoring it. I had a glance and it's something in the docker layer step, not our tests. Find out what changed and fix it so that people start trusting it again
  theres a red x next to my commit
  jenkins build 2291 broke, look at the console output
  ERROR: Job failed: exit code 1\n$ bundle exec rubocop --parallel\n14 offenses detected\nCleaning up project directory and file based variables\n\nfrom gitlab, on my MR
  the deploy workflow died at the upload artifact step
  Approved and ready, except that the merge button is grey because "e2e / shard 3" keeps timing out. I've re-run it twice. Other PRs seem to get through so it's probably something we did. Can you sort that out
  fix teh ci
  main is failing on circle since the last merge
  Some checks were not successful\n2 failing, 9 successful\n✗ test (3.9) Failing after 2m\n✗ codecov/patch 61% of diff hit (target 80%)
  dependabot's PR wont go green, see why
  still red after your push
  I changed nothing but the readme and the workflow failed with "Resource not accessible by integration". It ran fine last week. Did GitHub change something with token permissions or is it us? Either way I need that run to succeed
  the release action errored out, heres the run id 9912044
  watch the run and fix whatever fails
  azure pipeline says no hosted agent matches, all our builds are stuck
  The merge queue has kicked my PR out three times now. The checks on the PR itself are all fine, it's only the merge_group run that falls over, in the migration check. Have a look at those logs and fix the cause
  our required check fails with "no space left on device"
  Error: The operation was canceled.\nThe job running on runner GitHub Actions 12 has exceeded the maximum execution time of 30 minutes.\n\nthird time today
  format check is complaining in CI tho prettier says fine here
  get the pipline passing so i can merge
  Thanks for the rename. It seems to have upset the typecheck job on GitHub though, which was passing on the commit before. I'm on my phone so can't read the whole output, please fetch it and push whatever fix it needs
  one of the matrix jobs is failing, node 18 only
  workflow run failed: Invalid workflow file .github/workflows/test.yml#L34
  flaky job on CI is blocking everybody, find out why it fails half the time
  CI 又挂了，看下是哪一步
  本地都能过，但是 GitHub Actions 上 test job 一直失败，帮我修一下
  a pipeline quebrou no step de testes, vê aí
  el CI está en rojo en mi PR, arréglalo
  CI が落ちてるのでログ見て直して
  깃헙 액션 실패했어 확인해줘
  die Pipeline schlägt seit heute früh fehl, schau mal warum
  la CI est rouge sur ma branche
  Contributors from forks all get a failing check because the job can't read a secret, and they think that it's their fault. Latest example is on 388. Work out which step is responsible and make their runs pass
  bitrise failed at code signing again
  Run pytest -x --cov\nImportError while loading conftest\nE   ModuleNotFoundError: No module named 'freezegun'\nError: Process completed with exit code 4.\n\nthis is from the actions run on my branch. it's all fine on my laptop, and I'd like to get this merged before the others wake up and start landing things on top
  I know we were in the middle of the search page but can you park that for a sec. Somebody merged something an hour ago and now every pipeline on the default branch stops at the container scan stage, so nobody can deploy. Have a look at the latest run and unblock us
  the little badge on the readme has said failing since about march and i've been pretending not to see it. now someone has actually opened an issue asking if the project is dead. can you look at why the workflow doesnt pass anymore and do whatever it takes to make it green
write-tests: |
  add tests for this
  needs specs
  cover the unhappy paths in the refund service
  The parser works on everything I've thrown at it by hand, but there's not a single automated check on it and I'm about to let other people touch it. Write a decent suite, with the odd inputs we talked about, empty file, BOM, trailing comma
  wirte unit tests for utils/date.ts
  get coverage on the auth package above 80
  tdd this: failing test first, then the code
  Fix confirmed on staging, thanks. It bothers me that nothing caught it though. Please add a case that would have failed before your change, and a couple more around the month boundary while you're in that file
  playwright test for the signup flow pls
  table driven tests for ParseDuration
  nothing exercises the retry branch, add something that does
  can we get some integration tests hitting a real postgres
  Coverage report:\nsrc/cart/discounts.ts   41%  lines 22-58, 71-90\nsrc/cart/tax.ts   63%  lines 14-19\nsrc/cart/index.ts   100%\n\nfill in the gaps in the first two, with real assertions and not just calls that bump the number
  snapshot tests for the email templates
  write the tests only, i'll do the implementation
  a few more edge cases in test_slugify would be good, unicode and so on
  I want to restructure this legacy class next month and I'm scared to. For now just capture what it currently does in characterization tests, including the weird bits, without changing the class itself at all. Use the fixtures that are already there
  the new endpoint has zero tests. fix that
  mock the clock and add a test for token expiry
  add a smoke test that boots the app and hits /health
  red green refactor please, start with the test for an empty basket
  Our QA person gave me her manual checklist for the booking page, it's twelve scenarios in qa/booking.txt. She runs through it by hand before each deploy and hates it. Turn each of them into a cypress case
  pytest cases for the three validators, parametrized
  i'd like contract tests between the gateway and the orders svc
  prove it with a test
  Mutation testing shows that you can flip nearly any comparison in the pricing module and the suite stays green. So the tests we have aren't worth much. Add ones that kill the surviving mutants, the report is in reports/mutation.html
  widget tests for the settings screen
  add a fuzz target for the header parser
  test that viewers cant delete, we only check admins right now. add it to the spec file
  component is done, now the RTL tests
  Leave the styling, it's fine. What the PR is lacking is any test for the keyboard handling: arrows move the selection, enter picks, escape closes and gives focus back to the trigger. Put them next to the existing ones
  junit for the mapper classes
  给这个 service 补一下单元测试
  覆蓋率太低了，把邊界情況的 test 加上去
  escreve uns testes pra esse hook
  agrega pruebas unitarias para el cálculo de impuestos
  この関数のテストを追加して。異常系も
  테스트 코드 먼저 작성하고 구현하자
  schreib bitte Tests für den Importer
  ajoute des tests sur le module de facturation
  We promised the auditors that every money calculation has automated checks, and I just found out that the interest accrual doesn't. There's a spreadsheet of worked examples from finance in the repo. Make a test out of every row
  bats tests for install.sh
  We got burned last week when somebody changed the rounding and nothing complained until a customer did. The code is correct again now. What I'd like is a set of tests around invoice totals that would have screamed: mixed tax rates, credit notes, three decimal currencies, and a really large order. Follow the style of the ones next door
  ok the happy path works and ive stopped changing the interface, so its probably time. can you put together tests for the upload client? fake the server, dont hit the real one. i mostly care about resume after a dropped connection, a wrong checksum, and the user cancelling half way through
  For this next bit I want to work the other way round. Don't write the scheduler yet. Write the tests that describe it, using the rules in the ticket about quiet hours and weekends, run them so that I can see them fail for the right reason, and then stop and let me read them
refactor: |
  this file is 1400 lines, break it up
  dedupe these three handlers
  tidy this up, same behaviour
  It works now, which is great, but after all that trial and error the function is a mess of nested ifs and flags we no longer need. Make it readable again without changing what it does, the tests should pass untouched
  pull the validation out into its own function
  refacter the user service
  too much copy paste between the ios and android bridges, share it
  I was reading through the api folder to onboard the new hire and was embarrassed. The same pagination logic is written five slightly different ways. Fold them into one helper and switch the callers over, responses must stay identical
  flatten the callbacks to async/await
  can this be less clever? simplify
  move the db stuff out of the route handlers into a repository layer
  get rid of unused exports and imports across src
  The flag has been at 100% for two months and nobody's going back. Remove the old code path, the wrapper that chose between them, and any helpers that end up with no callers. Nothing should change for users
  replace that giant switch with a lookup table
  make it DRY
  these names are awful, give the variables and helpers in this module meaningful ones and straighten out the structure
  You've added three layers of abstraction for something with a single implementation. I don't need a factory, an interface and a registry. Collapse it down to the plain thing, keeping the public function and its output exactly as they are
  extract a hook from this component, its doing too much
  reorganize the folder by feature instead of by type
  inline the one-line wrappers, they add nothing
  clean up the slop from the last few iterations
  Feature's merged, so now there's time for housekeeping. OrderManager knows about emails, stock, pricing and pdfs. Carve it into smaller classes along those lines, one step at a time, running the suite in between so we know nothing shifted
  convert the class components to function components, no functional change
  de-spaghetti main.py
  boil this down, i bet it can be half the size
  knip found 31 unused files and a bunch of orphaned types. I spot checked a few and they really are leftovers from the old admin. Delete what's truly unreferenced and merge the two near-identical utils files while you're at it
  hoist the magic numbers into constants and cut the repetition
  decouple the renderer from the game state
  这个函数太长了，拆一下，逻辑不要变
  把重複的程式碼抽成共用的，順便刪掉沒用到的
  dá uma limpada nesse controller, tá muito bagunçado
  simplifica este código sin cambiar el comportamiento
  このクラス、責務が多すぎるのでリファクタして
  중복 코드 정리하고 함수 분리해줘
  räum die Datei mal auf, da ist viel toter Code drin
  factorise ces deux composants, c'est quasi le même code
  Every time I add a field I have to edit it in four places, the type, the form, the mapper and the defaults. Restructure so there's one definition and the rest derive from it. Existing forms have to behave just as they do today
  I went to add one small option to the report generator and it took me an hour just to find where. There are booleans being passed down through five levels and two functions named almost the same. I'm not asking for the option now. Straighten the thing out first so that it's easy to add, with identical output
  all good, the customer confirmed it works. now that the pressure is off, we left a real mess in there: the temporary wrapper, the copy of the parser with one line changed, a bunch of commented out attempts. can you go back and make it look like we knew what we were doing all along
  The tests are passing and I don't want any of them edited. Within that constraint, see how much of the state handling in the wizard you can get rid of. I count seven pieces of state and I believe at least four can be computed from the others, which would let the effects go too
execute-plan: |
  Implement the following plan:\n\n# Add saved filters\n\n## Context\nUsers rebuild the same filters daily.\n\n## Steps\n1. Add `saved_filters` table and model\n2. CRUD endpoints under /api/filters\n3. Dropdown in the toolbar\n\n## Verification\nRun the suite, save a filter, reload, apply it
  do phase 2
  go ahead with the plan in docs/plans/webhooks.md
  I read through the plan last night and made two small edits, dropped the redis part and renamed the table. It's good to go now. Start from the top and work your way down, ticking the boxes as you finish each
  next task from tasks.md
  implement this plan:\n1. fix the crash on empty playlists by guarding in Player.load\n2. show a placeholder row\n3. add a test for it\n4. update the changelog
  exectue the plan
  Implement the following plan:\n\n# Plan: Refactor notification senders\n\n## Problem\nEmail, SMS and push each duplicate retry logic.\n\n## Changes\n- new `BaseSender` in notify/base.py\n- port the three senders\n- delete `retry_utils.py`\n\n## Out of scope\nTemplates, rate limits
  plan approved, build it
  work through the checklist in MIGRATION_PLAN.md
  Phase one is merged and has been in production since Monday with no complaints. Carry on with the next phase of the same document, the dual write part, and stop before the cutover because I want to be around for that
  knock out steps 3 to 6 of the plan
  carry out what's written in .plans/dark-mode.md, one subagent per task
  The previous session ran out of context partway through. The plan is in specs/014-gift-cards/plan.md and tasks T001 to T009 are marked done. Check that they really are, then continue with T010 onwards until the list is finished
  follow the plan exactly, no extras
  finish the remaining items in the implementation plan
  ok start on stage A as written
  PLEASE IMPLEMENT THIS PLAN:\n## Summary\nMove image resizing to a background job.\n## Key changes\n- enqueue on upload\n- worker writes three sizes\n- API returns `processing` until ready\n## Test plan\n- unit test for the worker\n- manual upload of a 20MB file
  heres the plan my other agent made, make it happen: @plan-search-v2.md
  resume executing, batch 2
  Nothing to add, your write-up covers it and the order makes sense. Get going on it. If a step turns out to be wrong once you're in the code, note the deviation in the plan file and keep moving rather than waiting for me
  take the first unchecked box in TODO-plan.md and do it
  time to turn that plan into code
  implment phase 4 (cleanup) from the doc
  按照 plan.md 开始执行第二阶段
  計畫沒問題，照著做吧
  executa o plano que tá em docs/plano.md
  sigue con la fase 3 del plan
  計画書どおりに Step 2 から実装を進めて
  계획서대로 다음 단계 진행해줘
  setz den Plan jetzt um, Schritt für Schritt
  Implement the following plan:\n\n# Fix stale sessions after password change\n\n## Root cause\nSession version is cached for an hour.\n\n## Fix\n1. Bump `session_version` on change\n2. Evict the cache key\n3. Return 401 on mismatch\n\n## Files\nauth/session.go, auth/password.go
  Implement the following plan:\n\n# Move sessions out of process memory\n\n## Context\nWe want to run two instances, and sessions currently live in a map.\n\n## Tasks\n1. Add a SessionStore interface\n2. Write the database backed store\n3. Select it by env var\n4. Expire old rows hourly\n\n## Verification\nStart two instances, log in on one, refresh on the other
  morning. yesterday we got through the first three sections of the plan file and i've since checked them on staging, no surprises. the answer to the open question in section four is yes, keep the old column for a month. with that settled you can go on and do four and five
  implement this plan:\n\nGoal: the settings page looks consistent with the rest\n\nPhase 1 - replace the custom inputs with the shared ones\nPhase 2 - group the fields into three cards\nPhase 3 - remove settings.css and update the snapshots\n\nCommit after each phase. Do not change any validation rules or field names.
fix-build: |
  it doesnt compile
  tsc is throwing 14 errors
  src/api/client.ts:42:7 - error TS2322: Type 'string | undefined' is not assignable to type 'string'.\n\nFound 1 error in src/api/client.ts:42
  Pulled main, ran install, and now npm run build falls over with something about an export not being found in the charts package. The dev server is fine oddly enough. I need a production bundle for the demo at three
  error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable\n  --> src/store.rs:88:9
  make fails at the link step
  gradle wont build after the kotlin bump
  mypy is mad
  Undefined symbols for architecture arm64:\n  "_OBJC_CLASS_$_RCTBridge", referenced from:\n      in AppDelegate.o\nld: symbol(s) not found for architecture arm64\nclang: error: linker command failed with exit code 1\n\nI already cleaned derived data and redid pod install, no luck
  buidl broken
  ./server.go:31:2: "strings" imported and not used\n./server.go:77:14: undefined: parseToken
  get the typecheck passing
  Your change looks right to me but you evidently didn't compile it. Xcode shows eleven red errors, most of them about something not conforming to Sendable. Build it yourself this time and keep going until there are none left
  vite build: Rollup failed to resolve import "@/lib/format" from "src/App.vue"
  cmake cant find openssl on my new laptop so nothing builds
  red squiggles everywhere after the prisma upgrade, and pnpm typecheck agrees. sort out the types
  [ERROR] COMPILATION ERROR :\n[ERROR] InvoiceMapper.java:[27,35] cannot find symbol\n  symbol: method getDueDate()\n[INFO] BUILD FAILURE
  I switched on strict mode in the tsconfig, as we discussed, and as expected it's a bloodbath, about two hundred errors. Work through them until it compiles again, and no sprinkling of any or ts-ignore to make them go away
  Failed to compile.\n./app/blog/[slug]/page.tsx\nType error: Type 'Props' does not satisfy the constraint 'PageProps'.
  error CS0246: The type or namespace name 'JsonPatchDocument' could not be found
  cant get it to build on a fresh clone
  This project hasn't been touched since 2020 and I just need to make one text change. Trouble is that webpack dies right away with ERR_OSSL_EVP_UNSUPPORTED and then node-sass refuses to compile. Do the minimum to get a build out of it
  pyright reports 6 problems in the new module, clear them
  flutter build apk fails w/ a minSdk thing
  firmware wont link, region FLASH overflowed by 1204 bytes
  编译不过了，帮我看下报错
  npm run build 出現一堆 type error，修一下
  o build tá falhando aqui na minha máquina depois do update
  no compila, dice que falta un módulo
  ビルドが通らない。型エラー直して
  빌드 에러 나는데 고쳐줘
  kompiliert nicht mehr seit dem Umstieg auf Java 21
  ça compile plus, erreur de typage dans le store
  I merged the dependency updates this morning, all minor versions supposedly, and now the project won't compile. It's complaining about two different versions of the same types package and a generic that needs three arguments rather than two. I haven't changed any of our own code. Get it building again without rolling everything back if you can
  In file included from src/net/socket.cpp:4:\nsrc/net/buffer.h:31:10: error: 'span' is not a member of 'std'\nsrc/net/buffer.h:31:10: note: 'std::span' is only available from C++20 onwards\nmake[2]: *** [CMakeFiles/net.dir/build.make:76] Error 1\n\nthis is on the older ubuntu box under my desk, same checkout builds on my main machine without a peep
document: |
  readme needs a quickstart
  add docstrings to the public functions
  write up how the sync protocol works in docs/
  A new colleague started today and it took her the whole morning to get the app running, because the setup section still talks about vagrant. Rewrite it for how we really do it now, with compose, and list the env vars she needs
  jsdoc on all the exported stuff pls
  documnet the new endpoints
  we need a CONTRIBUTING guide
  That's the feature finished. People won't find it unless it's written down somewhere, so add a page to the user guide with a short explanation, one realistic example, and the gotcha about relative paths that tripped us up earlier
  put usage examples in the README
  comment the tricky parts of the allocator so future me understands
  godoc for the package, its bare
  write a runbook for rotating the certs
  We get the same three questions in the issue tracker every week: proxies, custom fonts, and running without a display. Add an FAQ section to the docs site that answers them properly so I can just link to it
  record this decision as an ADR
  the config reference is missing half the options, fill it in
  migration guide for people coming from 1.x
  I'm leaving the team at the end of the month and the billing reconciliation lives only in my head and in this code. Read it and write a proper explanation for whoever inherits it, what runs when and what to do if it stalls
  rustdoc examples for the builder methods
  readme is a wall of text, rewrite so a beginner can follow
  man page doesnt cover --follow, add it
  updte the docs to match
  Someone pointed out that the examples in our API reference don't run any more, as they use the constructor we removed. Go through all the pages under docs/api, correct the snippets and the prose around them
  each package should have a short readme saying what its for
  describe the params and return values in the header comments
  把 README 更新一下，加上部署步骤
  幫這幾個 function 補上註解跟使用說明文件
  documenta essa API no readme
  actualiza la documentación con los nuevos parámetros
  README にセットアップ手順を書いて
  사용법 문서 좀 작성해줘
  ergänze die Doku um die neuen Umgebungsvariablen
  rédige la doc d'installation
  Code's fine, no more changes there. But the doc comment above `reserve()` says it throws when the seat's taken, and since last week it returns null. Check the rest of that file for comments that have gone stale too and correct them
  Another team wants to start calling our service and they asked where the documentation is, and I had to admit that there isn't any. Write them something: how to get a token, the four endpoints with a sample request and response for each, the error codes, and the limits. Markdown in the repo is fine
  i reread the readme as if i was a stranger and it never actually says what the tool is for, it goes straight into flags. can you give it a proper opening, a thirty second example, and move the long table of options further down or onto its own page. keep the badges
write-skill: |
  make a skill out of this
  turn what we just did into a reusable skill
  new SKILL.md for generating db migrations our way
  That's the third time this week I've walked you through the same steps for adding a locale. I don't want to explain it again. Package the procedure as a skill, with the script alongside, so next time I can just name the language
  the deploy skill never triggers, improve its description
  creat a skill that writes our weekly status
  add a step to the /standup skill so it also checks the calendar
  I used the changelog skill today and it did okay, but it asked me things that it could have looked up and it forgot the contributors section. Edit the skill so those don't happen next time, keep the rest as is
  i want a claude skill for querying our warehouse
  write the frontmatter and body for a pdf-forms skill
  skillify this workflow
  split the big ops skill into two smaller skills
  Have a look at how the skills under .claude/skills are laid out and add one in the same style for incident write-ups. It should ask for the timeline, pull the related deploys, and produce our usual postmortem format
  teach the review skill about our naming rules, edit its SKILL.md
  convert this old slash command to a proper skill
  tighten the wording in skills/seed-data/SKILL.md, the agent keeps skipping step 3
  The other team wants to use our screenshot skill but it has our paths and port numbers baked in. Generalise it, take those as arguments, and add a couple of examples of when it should and shouldn't be used
  bundle these prompts as a skill
  give the skill an allowed-tools list and some examples
  use skill-creator to build one for translating po files
  draft a skill so any agent knows how to drive our cli
  把刚才这套流程做成一个 skill
  幫我改一下這個 SKILL.md，觸發條件寫清楚一點
  cria uma skill pra gerar os relatórios mensais
  crea un skill para preparar las demos
  この手順を skill にまとめて
  이 작업 스킬로 만들어줘
  bau mir einen Skill für unsere Übersetzungs-Workflows
  Every time we onboard a customer I end up pasting the same long message to you about creating the tenant, loading their logo, and sending the invites. It went really smoothly just now, so capture the way we did it as a skill in this repo, including the check for duplicate domains that you thought of
  the skill we made last week keeps firing when i only mention the word report in passing, and then when i really do want it, it reads all six reference files before doing anything. can you rework its description and the opening section so that its pickier and only loads what it needs
branch: |
  new branch for this
  branch off main, call it feat/gift-cards
  make a brnach first
  Oops, we've been working directly on main this whole time. Nothing is committed yet luckily. Put us on a fresh branch with a name that fits the change, and bring the uncommitted edits along, before we go any further
  checkout -b something sensible for ticket 771
  start a hotfix branch from the v4.2 tag
  lets do this on its own branch
  spin off a branch for the experiment
  The last one's merged and I've pulled. Next up is the address autocomplete, I'll explain the details in a minute. For now just create the branch for it off develop, using our usual format with the jira key, which is WEB-2093
  cut a feature branch
  i need a throwaway branch to try the upgrade in
  switch to a new branch named fix-login-redirect
  This should be separate from what we've got open, but it depends on it, so make a new branch on top of the current one instead of from main. Name it the same with -part2 on the end
  fork a branch from here
  give me a clean branch based on origin/staging
  move these changes onto a new branch
  fresh branch pls
  开个新分支做这个功能
  從 develop 切一條 branch 出來
  cria uma branch nova pra isso
  crea una rama desde main para el ticket 45
  作業用のブランチを切って
  새 브랜치 하나 파줘
  leg dafür einen neuen Branch an
  I want to try replacing the physics library but there's a good chance that it'll be a disaster, and I need the current version intact for the playtest on Friday. So first make a branch for it, something with spike in the name, and switch over. I'll tell you which library once that's done
resolve-conflicts: |
  rebase on main
  pr says it has conflicts
  CONFLICT (content): Merge conflict in src/routes.ts\nCONFLICT (modify/delete): src/old/nav.ts deleted in HEAD\nAutomatic merge failed; fix conflicts and then commit the result.
  I was off for two weeks and in the meantime someone reorganised the whole components folder. My branch is now 140 commits behind. Bring it up to date, and where we both changed the same thing keep their structure and my logic
  sort out the merge conflcts
  im stuck mid rebase, finish it
  theres <<<<<<< HEAD all over the lockfile
  catch this branch up with develop
  The first PR in the stack was squash merged, so now the second shows all of its commits again and GitHub says it can't be merged automatically. Replay just our own commits on top of the new main and fix whatever clashes
  pull in latest master and deal with the clashes
  sync my fork's branch with upstream, expect collisions in the config
  This branch is out-of-date with the base branch. update it
  stash pop conflicted, untangle it without losing my edits
  跟 main 有冲突了，帮我 rebase 解决一下
  resolve os conflitos do merge com a develop
  hay conflictos con main, resuélvelos
  コンフリクト解消して
  main 이랑 충돌났어 해결해줘
  Both of us added a migration and edited the schema file, and hers got in first. Git is now refusing to merge. Merge main into my branch, keep both sets of changes, and make sure mine is ordered after hers
  i tried to update my branch myself and i think i made it worse. git says i'm in the middle of a merge, there are eight files listed under both modified, and vscode is showing me those accept incoming buttons everywhere. i dont know which side is which. can you take over and get it to a sane state
agent-instructions: |
  add that to CLAUDE.md
  write an AGENTS.md for this repo
  is claude.md out of date? check it against the code
  You've used npm three times today and each time I had to tell you we're on pnpm. Put it in the project's CLAUDE.md so that future sessions know, along with the fact that the tests need the docker db running
  our agents.md is way too long, trim it
  updaet claude md with what you learned
  /init a claude.md, keep it short
  We moved everything into packages/ last week and the agent instructions file still describes the old layout and commands that no longer exist. Go through it line by line, fix what's wrong and delete what you could work out from the code anyway
  each subproject should get its own CLAUDE.md
  put a rule in the agents file: never edit generated code
  CLAUDE.md and AGENTS.md contradict each other on testing, reconcile them
  audit my global CLAUDE.md for stuff thats useless
  note the port gotcha in claude.md so the next agent doesnt trip on it
  把这条约定写进 CLAUDE.md
  atualiza o AGENTS.md com os comandos novos
  agrega esa regla al CLAUDE.md
  CLAUDE.md を今の構成に合わせて更新して
  AGENTS.md 에 코딩 규칙 추가해줘
  Half the team uses codex and half uses claude, and only one of them is getting our conventions. Make AGENTS.md the real file with the build commands and style rules in it, and have CLAUDE.md simply point there
  That took us an hour and the answer was just that the emulator has to be started before the watcher. I don't want any future session to go through that again. Add it to the instructions file that agents read in this repo, and while you're in there drop the section about the old test runner
security-audit: |
  check this for vulns
  any way someone could get at another users data through these endpoints? go through them
  security pass on the upload handler
  We go public on Monday and most of this was written in a hurry by me and an LLM. Read through the code for anything an attacker would love: injection, missing auth checks, secrets in the repo, that kind of thing. Rank by how bad
  is this sql injectable anywhere
  owasp top 10 check on the api code
  look for xss in the templates
  A big customer sent over their vendor questionnaire and I don't want to tick boxes that aren't true. Examine our session handling, password storage and reset flow for weaknesses, and tell me honestly what a pentester would find
  audit the contract for reentrancy
  how exploitable is our jwt handling? read it and tell me
  secuirty review of the new oauth code
  are any of our deps vulnerable in a way that actually affects us
  go over the RLS policies and find the holes
  帮我查一下这段代码有没有安全漏洞
  faz uma auditoria de segurança no backend
  busca vulnerabilidades en el módulo de pagos
  脆弱性がないかチェックして
  prüf den Code auf Sicherheitslücken
  The plugin loader takes a zip from the user and unpacks it on our server, which in hindsight makes me nervous. It works fine. I want to know if it's safe, path traversal, symlinks, zip bombs, anything else you can spot in the code
  Somebody emailed saying they've found a serious issue in our app and will tell us for a fee. It's probably a scam, but it got me thinking that nobody has ever looked. Go through the source, especially the password reset, the file downloads and the admin routes, and tell me what's actually vulnerable
release: |
  cut 2.4.0
  bump the version and tag it
  time to publish a new version
  Everything we wanted for this milestone is merged and main is green. Do the usual: work out whether it's a minor or a patch from the commits, update the changelog, bump, tag, and publish the package. Tell me when it's live
  ship a patch release with just the hotfix
  relase it
  put out a beta so people can try it
  Users keep asking when the fix will be available, since it's been on main for three weeks but the last version is from January. Let's get one out today. The steps are in RELEASING.md, skip the blog post part
  prep rc1
  push the new version of the crate out
  roll the unreleased section into 5.1 and publish
  lets do a major, we broke the api. version, changelog, tag
  new gem version pls
  发个新版本，版本号升到 1.8.0
  gera a release 3.2 com changelog e tag
  saca la versión nueva y publícala
  v1.3.0 をリリースして
  버전 올리고 릴리즈 해줘
  QA signed off on the candidate this morning with no new findings. Promote it to the final 7.0.0, which means dropping the rc suffix in all three manifests, dating the changelog entry, and pushing the tag
  ok the translations came back and i've merged them, that was the last thing we were waiting on. so lets get 3.6 out of the door. version needs changing in the gradle file and the plist, changelog from the merged PRs since 3.5, then tag it. ill do the store listing myself
set-up-ci: |
  add a github action that runs the tests on every PR
  we have no CI. set something up
  add python 3.13 to the workflow matrix
  Right now I deploy by sshing in and running git pull, which I know is bad. I'd like merges to main to build the image and roll it out to staging automatically, with a manual approval step before production
  port the travis config to gh actions
  cache the deps in the pipeline
  write a .gitlab-ci.yml with lint, test, build stages
  We burn a lot of runner minutes on changes that only touch markdown. Change the workflows so the heavy jobs are skipped for docs-only PRs, and cancel the older run when somebody pushes again to the same branch
  make ci also run clippy
  i want preview deploys for each pull request
  workflow that publishes when a tag is pushed
  hook coverage upload into the circle config
  jenkinsfile for this service, same shape as the others
  帮我配一个 GitHub Actions，push 的时候自动跑 lint 和测试
  configura um pipeline de deploy automático
  monta un workflow de CI para correr los tests
  PR ごとにテストが走るように CI を組んで
  mets en place une CI avec build et tests
  People keep merging code that doesn't even typecheck since nothing enforces it. Add a job to our existing pipeline for that, running in parallel with the unit tests, on linux only, and give it a name I can mark as required
  At the moment I build the binaries for all three platforms by hand on three different machines, and last time I uploaded the wrong one. Could you write a workflow that does it for me on each push to main, runs the tests on each platform, and keeps the results as downloadable artifacts for a week
design-ui: |
  this page is ugly, make it nice
  give the dashboard a more modern look
  landing page feels like a template. give it some personality
  Functionally the settings screen is all there, but it looks like a tax form. Everything's the same size and the same grey and your eye has nowhere to go. Rework the layout with proper grouping, spacing and hierarchy
  restyle the pricing cards, more whitespace, softer shadows
  design an empty state for the inbox
  pick a better palette and fonts for the whole app
  The client saw the booking page and said it feels cheap, which stung but is fair. They run a boutique hotel, so think calm, serif headings, big photos, very few borders. Keep the fields as they are and redo the visual side
  polish the look of the tui, colors borders etc
  redesing the navbar
  mock up a couple of looks for the profile page
  the table is so cramped and dull, jazz it up
  come up with a dark theme that doesnt look muddy
  这个页面太丑了，重新设计一下，简洁一点
  deixa essa tela mais bonita e moderna
  rediseña el login, se ve muy anticuado
  トップページのデザインをもっとおしゃれにして
  메인 화면 디자인 좀 깔끔하게 바꿔줘
  Data's loading properly now, thanks. On a phone though it's just the desktop version squeezed. I'd like a layout really designed for small screens, cards rather than a table, thumb friendly buttons, something that feels like a native app
  I showed the app to a few friends and they all said some version of "it looks like a developer made it". They're right. Everything works, but it's default buttons on a white page. It's for people tracking their climbing, so I'd like it to feel a bit bold and outdoorsy. Start with the home screen
performance: |
  the orders page takes 9 seconds to load
  why is this so slow
  speed up the import
  Results are correct now, so that's good. But it took forty minutes on the sample and the real dataset is a hundred times bigger. Profile it, see where the time goes, and get it down to something we can run nightly
  scrolling is janky with more than 500 rows
  Seq Scan on events (cost=0.00..918233.10 rows=41 width=88) (actual time=11873.2..11873.9)\nExecution Time: 11874.410 ms\n\nneeds to be way quicker
  p99 doubled this week, find the hot spot
  typing in the editor lags
  On my machine it's a smooth sixty frames, on my brother's laptop it drops to fifteen as soon as there are a few dozen enemies on screen. Find the bottleneck and make it cheaper without cutting the enemy count
  cold start is 6s, get it under 2
  lighthouse gives us 38 on mobile, bundle is huge. make it load faster
  test suite takes forever, can you make it quicker
  this endpoint fires 300 queries per request and it crawls
  列表接口太慢了，要五六秒，优化一下
  essa query tá demorando demais, otimiza
  la app va lentísima al abrir el historial
  検索が遅いので速くしてほしい
  der Export dauert ewig, geht das schneller?
  Our biggest customer says that opening a project has become a coffee break. Small accounts are instant, theirs has around 30k tasks and takes close to a minute. There's an anonymised copy in the fixtures, measure with that and bring it down
  Nothing's wrong with the output, but saving a file in the editor now takes three or four seconds before the preview updates, and it used to feel immediate when the site was small. We're at about two thousand pages. Measure what it's doing on each save and cut it down, I'd be happy with half a second
worktree: |
  set up a worktree for this
  do it in a separate worktree so my dev server isnt disturbed
  I've got another agent working in this folder and you two keep stepping on each other's files. Make yourself an isolated checkout next to the repo, copy the env file over and install deps there before you begin
  git worktree for the hotfix pls
  need a second working copy on the 2.x line, side by side with this one
  three worktrees, one per ticket
  new wroktree off main
  开一个 worktree 来做，别动当前目录
  cria um worktree separado pra essa tarefa
  別の worktree を用意して
clean-branches: |
  prune the merged branches
  i have like 60 local branches, get rid of the dead ones
  That's all three PRs in. git branch now scrolls for two screens, and most of them say gone next to the remote. Remove whichever are already merged, locally and on origin, but keep anything that has unpushed work
  delete branches whose upstream is gone
  tidy up old brnaches on the remote
  nuke all the leftover dependabot branches
  landed. drop the feature branch and any other finished ones
  把已经合并的分支都删掉
  borra las ramas viejas que ya están mergeadas
  マージ済みのブランチを掃除して
branch+commit: |
  put this on a new branch and commit it
  We're still on main and I'd rather not be. Create a branch called chore/bump-eslint, commit the config and the lockfile there, and leave it unpushed for now since I want to try it tomorrow first
  新建一个分支然后把改动提交上去
branch+pull-request: |
  fresh branch for these edits, then open a PR from it
  cria uma branch e abre o PR
pull-request+review: |
  open the PR then give it a critical read yourself
  I think we're there. Go over the full diff once more looking for mistakes, and if nothing serious turns up, raise the pull request against develop with a short summary and the ticket number in the title
  review the branch and if its ok make the MR
commit+review: |
  check my diff for problems, then commit
  差分をレビューして、問題なければコミットして
debug+write-tests: |
  discount gets applied twice on renewals. find out why and add a test for it
  If you paste a url with a trailing slash the shortener gives back a link that 404s. No clue where that happens. Track it down, and write a regression test as well since this is the second time urls have bitten us
  el total sale negativo con dos cupones, encuentra la causa y agrega un test
commit+debug: |
  commit this, then look at why the footer shows twice on /about
  The sorting's good now so commit that. After that, there's something odd with the date picker, choosing the 1st of any month gives you the last day of the month before, see if you can work out why
fix-ci+review-feedback: |
  pr has a failing check and 3 comments, deal with both
  Came back to a red pipeline and a pile of remarks from the review bot on 274. Get the jobs passing first, then go through its comments and fix or dismiss each one with a short reply
  CI 挂了，还有几条 review comment，一起处理掉
fix-ci+resolve-conflicts: |
  rebase onto main and get the checks green
  the PR has conflicts and the lint job is failing, sort both out
commit+document: |
  update the readme for the new flag and commit
  add docstrings to those and then commit + push
refactor+write-tests: |
  get some tests around this class, then split it up
  The shipping calculator is one 300 line function with no coverage whatsoever. Write tests that lock in today's outputs first, and once they pass break the function into smaller pieces that a human can follow
brainstorm+plan: |
  lets toss around some approaches for tagging, then write a plan for the winner
  I don't know yet how we should do scheduled posts. Explore a few designs with me, and once we've settled on one, break it down into ordered tasks that I can put on the board for next sprint
branch+clean-branches: |
  delete the merged branches and start a new one for the csv export
execute-plan+worktree: |
  make a worktree and run through plans/billing.md in it
execute-plan+pull-request: |
  finish the last phase of the plan and open a PR when done
commit+release: |
  commit the fix and cut 1.0.3
review+security-audit: |
  review this PR for quality, and separately check the token code for vulnerabilities
agent-instructions+document: |
  refresh both the README and CLAUDE.md after the restructure
commit+fix-build: |
  tsc fails, fix the errors and commit
performance+write-tests: |
  make the matcher faster, and add unit tests for it since it has none
branch+plan: |
  create a branch for the audit log work and write the implementation plan
none: |
  yep do that
  option 2
  hold on
  no the other one
  thanks thats all for today
  carry on
  sounds right
  nvm
  both
  try now
  where were we
  are you still there?
  the second, but without the emoji
  ok I restarted it
  stop
  undo that last edit
  go for it
  you decide
  what does this regex do
  which port does the api run on
  start the dev server
  install dayjs
  I talked to the shop owner and she'd like customers to be able to leave a note with their order, max 200 characters, shown on the packing slip but not on the invoice. Add the field to checkout and store it on the order
  change the timeout to 45s
  list the files in the assets folder
  how does the session get from the middleware to the handler?
  rename the bucket in the config to media-prod
  First answer is yes, keep the ids as strings. Second, we don't need to support anything older than iOS 16. Third, I don't mind, whichever is less work. For the fourth I have to ask legal so leave it out for now
  add a column for last login to the admin table
  translate these strings to dutch
  convert this json to yaml
  seed the db with 50 fake customers
  The export should include archived projects too, but only when the box is ticked, and the filename should have the date in it. Use semicolons as the separator because that's what the accountants' Excel expects over here
  dont commit anything yet
  what was the last commit on this branch
  show me the commit log for the past week
  I already committed it myself
  I committed and pushed from the other terminal while you were thinking, so no need to worry about that. Next thing on my list is the unsubscribe link, it should go in the footer of every marketing mail and work without logging in
  call commit() on the transaction after the loop rather than inside
  the consumer should commit offsets every 100 messages
  revert commit 4be81f0
  show the short commit hash in the app footer
  who wrote that commit
  what branch am i on
  switch back to main
  checkout the staging branch
  add a branch selector so customers can choose which bank branch to visit
  in the else branch, return an empty list
  is that branch pushed?
  Each library branch has its own opening hours, and some of them close for lunch. Extend the model so a branch can have several time ranges per day, and show "open now" on the list page based on those
  what's the url of the PR
  merge 88
  PR is merged, thanks
  close that pull request, we're not doing it
  how many open PRs do we have
  who is assigned on the PR
  The PR went in this morning and it's already on production, so we're finished with that. Now I'd like a way for admins to pin an announcement to the top of the feed, with an optional end date after which it unpins
  has anyone approved it yet
  our PR agency needs the logo as a 2000px png, export it from the svg
  add a star rating to product reviews
  reviews should be sorted newest first
  app store review approved us, yay
  I'll review it myself later
  add a "pending review" status to the article workflow
  On the last step of the wizard there needs to be a review page where applicants see everything they entered, with an edit link beside each section. Submitting from there sends the application. Reuse the summary component from the account area
  add a feedback button that opens a mailto
  let users edit their comments for 5 minutes after posting
  comment out that line for now
  We collected feedback from the beta group and the top request by far is keyboard shortcuts. Add j and k for moving through the list, e to archive, and a question mark overlay that shows them all
  turn off email notifications for new comments by default
  add a pro plan at 12/month
  users on the free plan get 3 projects max
  what plan is this customer on
  run terraform plan
  I plan to be away thursday
  The meal plan screen should let you copy last week into this week with a single tap. If some days are already filled in, keep those and only fill the empty ones. Leftovers entries shouldn't be copied across
  render the floor plan as an svg layer
  delete the old plan file, we dont need it
  rename the Starter plan to Basic everywhere in the copy
  execute this sql against the local db
  run the script with --verbose
  implement a toString for Money
  implement pagination on /customers, 25 per page
  tests pass on my side too
  how long does the test suite usually take
  which test framework is this using
  no tests needed for this
  send a test email to the dev inbox
  We're starting an A/B test on the signup button next week. Put half the visitors in each group based on a hash of their id, keep them in the same group across visits, and send the group name along with the analytics event
  create a test account with admin rights
  I'll test it on my phone and get back to you
  add insurance coverage amount to the policy form
  students should be able to retake a test once
  set the log level to debug
  remove the debug banner from the corner
  that fixed it, cheers
  the error is gone now
  return a 404 error when the slug doesnt exist
  Turns out the problem was on my end, I had the VPN on. Everything works. So moving on, could you add a dropdown to choose the warehouse on the stock page, defaulting to whichever one the user picked last time
  change the error text to "Please enter a valid postcode"
  add a report a bug link to the help menu
  what exceptions can this method raise
  make the header position fixed
  use a fixed seed of 42
  When a payment fails we should email the customer, try again after three days, and then once more after seven. If the third attempt fails too, move the account to read-only. None of that exists yet, so start with the schema
  add a crash cymbal to the drum kit samples
  add sentry to the frontend
  give the toast component an error variant
  write a script that finds broken links in a given site export
  count failed logins per hour and chart it
  ci is green
  is the pipeline finished yet
  which ci provider do we use
  add a stage called Negotiation to the sales pipeline
  CI passed and it deployed by itself, nice. While I have you, the sales team wants the lead form to ask for company size, as a dropdown with four ranges, and to pass that along to the CRM with the other fields
  show the 95% CI as a shaded band on the plot
  the approval workflow needs a second approver above 10k
  add bulk actions to the table: archive and delete
  dont wait for the checks
  build a contact form
  the build succeeded
  where does the build output go
  I'd like to build a small internal page where support can look up an order by email or order number and see its status history. Read only, behind the existing staff login, and plain tables are fine for it
  add a type for the webhook payload
  compile a list of all the env vars we read and print it here
  what typescript version are we on
  add a release date field to albums
  when was the last release
  whats new in the latest django release
  fire the event on key release instead of press
  Seats are held for ten minutes while someone pays. Add a job that runs each minute and releases any holds older than that, so they go back on sale, and record how many were released in the metrics
  add tags to blog posts
  what version of node do i have
  publish the message to the orders topic
  authors should be able to schedule when a post gets published
  bump lodash to the latest
  let users upload a document as proof of address
  what do the stripe docs say about idempotency keys
  read the README and tell me what this project is
  store each document with its owner id
  Have a look at the vendor's documentation for their shipping API, the pdf is in the vendor folder, and then add a client for the two calls we need, creating a label and cancelling one. Credentials will come from the environment
  open the docs folder
  download the google doc as text
  what skills do you have available
  add a skills section to the candidate profile
  the mage's fire skill should cost 30 mana
  which skill did you just use
  In the skill tree each node should unlock only once both its parents have at least one point in them. Players get a point per level and can refund all of them at the shrine for 500 gold. Add that logic
  are you reading CLAUDE.md automatically?
  follow what AGENTS.md says and add the endpoint
  assign each ticket to the support agent with the fewest open
  log the user agent with each request
  add delivery instructions to the address form
  add an audit_log table with actor, action, timestamp
  add a Security tab under account settings with the change password form
  mask the social security number except the last four
  The security deposit should be shown as its own line on the booking summary, and not counted towards the total that we take commission on. It gets returned seven days after checkout unless the host files a claim
  add 2fa with totp
  hash the passwords with argon2
  set the cookie to secure and httponly
  that was fast, thanks
  add a slow motion toggle to the replay viewer
  make the fade a bit slower, 400ms
  show portfolio performance as a percent since purchase
  It's plenty fast now, I'm happy with it. The remaining piece is letting people choose the playback speed, from half to double in quarter steps, and remembering their choice per podcast rather than one setting for everything
  add a bio field to the profile
  use the prod aws profile
  scaffold a fastapi app
  show wind speed in knots
  is that by design?
  add a UI toggle for the beta flag
  wire the save button to the PUT endpoint
  swap the order of the two menu items
  The design is final and the markup is already there, so don't touch how anything looks. All that's missing is the data: fetch the three numbers from the stats endpoint and put them in where the placeholders are
  which ui library are we using
  change the button label to Continue
  warn when two meetings conflict
  use ON CONFLICT DO NOTHING for the insert
  merge the two csv files on the email column
  no conflicts, it merged cleanly
  resolve the path relative to the config file
  Sometimes the same person ends up as two contacts. Add a merge action where you choose which record survives, the notes and deals from the other get moved over, and the loser is soft deleted with a pointer to the winner
  add a Resolve button to support tickets
  clean the data: trim whitespace and drop rows with no id
  clear out my downloads of the old csvs
  delete the tmp folder
  add a cleaning fee to the listing price
  mark sessions as stale after 30 days
  Add a nightly cleanup task that removes uploads nobody attached to anything within 24 hours. It should log how many it deleted and how much space that freed, and have a dry run option so I can see first
  is the working tree clean
  which worktree is this
  draw the org chart as a tree
  good idea, do it
  no idea, sorry
  add an ideas board where users can upvote
  add an options argument to the constructor
  what options does the cli accept
  I've already thought it over and discussed it with the team, so no need for alternatives. We're going with signed urls that last fifteen minutes. Add the endpoint that hands them out and use it on the download button
  the refactor is merged, now add the sms channel
  extract the zip into data/raw
  extract the invoice number from each pdf
  simplify the fraction before displaying it
  split the bill evenly between the guests
  remove the newsletter popup
  move the logo file to public/
  git status
  push it
  pull latest
  stash my changes
  show me the diff
  add .DS_Store to gitignore
  restart the worker
  tail the logs
  explain this like im new to go
  Can you explain how a request gets from the load balancer to the database in this app? I don't need anything written to a file, I just want to understand it before my call with the infra people this afternoon
  where is the email sent from
  who calls this function
  what does the 3 mean in that tuple
  summarize what you did
  how many lines of code is this repo
  is postgres 16 supported by our host
  whats left on the list
  I'm new on this project and mostly did Java before. What's the purpose of the underscore files in each folder, and why do some components have "use client" at the top while others don't? A short answer is fine
  does this lib support streaming
  what time zone are the timestamps in
  can you see the screenshot
  [Image #3]
  @src/config/routes.ts
  /compact
  here's the api response for reference:\n{"id": 812, "status": "active", "errors": [], "plan": "team", "seats": 14, "renews_at": "2025-09-01"}\nmap it to our Account type, and we only need id, seats and the renewal date for now, the rest can be dropped
  Tests: 148 passed, 148 total\nTime: 6.2s\n\ngreat, now add the sort dropdown
  Compiled successfully in 3.1s\nready on localhost:3000\n\nok its up
  Successfully rebased and updated refs/heads/feat/maps.\n\ndid that myself, fyi
  All checks have passed\n12 successful checks\n\nmerge it
  <task-notification>Background command "npm run dev" completed (exit code 0)</task-notification>
  From the product manager: "Could we show the estimated delivery date on the product page, under the price? Two working days if it's in stock and ordered before 3pm, otherwise three. Hide it for preorders." Please add that
  make it configurable
  same for the other two pages
  a bit shorter
  use tabs
  not that file, the one in lib
  i meant per user, not per team
  call it ShelfItem
  default should be false
  Sorry, I explained that badly. I don't want the reminder to go out a day after they sign up, I want it a day before their trial ends. So for a fourteen day trial it's day thirteen. Everything else you said is right
  dont ask, just pick one
  please be less wordy
  answer in english
  you can use the gh cli
  ive added the key to .env
  i gave you access, try again
  I'm going to grab dinner and will be back in an hour or so. Keep going with the remaining screens in the same way as the first two, and if you need a decision just make a sensible one and tell me after
  write a bash one liner to count files by extension
  generate a uuid
  sql for top 10 customers by revenue last quarter
  resize all the pngs in this folder to 512
  make a dockerfile for this
  add a compose service for mailpit
  upgrade react to 19
  add a health endpoint
  We need to support a second currency for the Swiss shop. Prices are entered separately and not converted, the customer's currency comes from the domain, and cash totals get rounded to the nearest five rappen. Start with the product model
  support webp uploads too
  add rate limiting, 100 per minute per key
  create a migration adding nullable phone to users
  send a slack message when an order is over 1000
  add drag and drop to reorder the photos
  make the search case insensitive
  persist the sidebar state in localStorage
  hide the price for logged out visitors
  For the level editor I want to be able to select several tiles with a box, copy them, and paste at the cursor. Rotation can wait. Ctrl+C and Ctrl+V are fine, and the pasted block should stay selected afterwards
  train for 20 more epochs
  plot loss against steps
  flash it to the board
  add a double jump
  make the boss spawn after wave 10
  read the sensor every 5 seconds instead of 1
  write a tweet announcing the beta
  Help me word a message to my manager saying the integration will take a week longer than I estimated, because the partner's sandbox only became available yesterday. Keep it matter of fact and not too apologetic, three or four sentences
  make an issue for that so we dont forget
  move the jira ticket to done
  what issues are assigned to me
  close 41 as a duplicate
  add the linear mcp server
  change my terminal font
  how much context do you have left
  which model are you
  whats using port 8080
  I got a new laptop and I'm setting things up from scratch. Install the version of ruby this project wants along with postgres and redis, create the dev database, and tell me if there's anything I have to do by hand
  how much disk is free
  scale the deployment to 4 replicas
  renew the cert
  back up the database first
  export the table as csv
  give the new teammate read access to the repo
  Yesterday's outage was the hosting provider, they've published a notice and it had nothing to do with our code. It did make me realise we have no status banner. Add one that I can switch on from the admin with a custom message
  The review meeting got moved to Thursday, so we have a bit more time than I thought. Let's use it to add the print view that was on the nice-to-have list: one recipe per page, no navigation, ingredients first
  I fixed the failing test myself, it was only a typo in the fixture. You can continue with the import screen. It needs a file picker, a preview of the first ten rows, and a dropdown over each column to map it
  Our plan for the quarter is mostly about retention, just so you have the background. The only thing I need from you right now is a query: how many accounts created in January were still logging in during April
  The release went out without any drama and the docs are live. Could you pull the download numbers for the last thirty days from the stats table and tell me how they split between mac, windows and linux
  My colleague is handling the CI side and the merge conflicts, so stay out of those. Your part is the new endpoint for listing a user's devices, returning name, last seen and whether it's the current one
  We're making a bug tracker for the course project. Each bug has a title, steps, severity and an assignee, and moves from open to in progress to fixed to closed. Generate the models and the basic list and detail pages
  In the mechanic's app, every repair job needs a diagnosis field and a list of the faults found, each with a part and labour hours. The customer gets a text with the total and can approve it by replying yes
  I read your summary and it all makes sense. I don't have any changes. I'm going to show it to the others at standup tomorrow and will let you know what they say, so there's nothing more to do tonight
  Some context before we start: this is a monorepo with a Go backend and a Svelte frontend, we deploy twice a week, and the mobile app lives somewhere else. Have a look around to get your bearings and tell me when you're ready
  For the quiz feature, when someone picks the wrong answer show the right one in green with the explanation under it, and add that question to their review pile so that it comes up again after two days
  The landlord portal needs a maintenance form where tenants describe what's broken, choose a room, and attach up to three photos. Urgent ones like leaks or no heating should text the on-duty person right away, the rest go by email
  I'm writing the grant report and need a few facts from the repo: when the first commit was, how many different people have contributed, and how many tagged versions there have been. Just give me the numbers here
  We decided against the cache in the end, the numbers were fine without it. What we do need is an extra filter on the same endpoint so that the mobile app can ask only for items changed since a given timestamp
  Take the spreadsheet in data/suppliers.xlsx, keep only the rows where the contract ends this year, group them by country, and give me one csv per country with name, contact and end date. Dates in ISO format please
  Just so I understand the billing code correctly: if somebody upgrades in the middle of the month, do we charge the difference right away or add it to the next invoice? I'm not saying either is wrong, a customer asked
  It's a hobby project and I'm the only user, so don't bother with auth, tests or anything fancy. I just want a page that lists my plants and a button next to each that records that I watered it today
  Three small things from the client: the phone number in the header changes to the new one in the brief, the team page loses the second person, and the opening hours on Saturday are now ten to two. That's all
  Right, I've created the bucket and the service account, and the json is where you asked me to put it. The region is europe-west4. You should have everything you need now to hook the uploads up to it
  Could you check whether the library we use for charts allows commercial use? Our lawyer asked for a list of the licences of all direct dependencies, so while you're there print that as a table with name, version and licence
  When a build finishes in the game, the worker should walk to the next queued construction site on its own, and only go idle when the queue is empty. Shift-click adds to the queue, a normal click replaces it
  The teacher dashboard needs a way to release grades for a whole class at once. Until then students see "being marked". After release they see the score and the teacher's comments, and get one notification, not one per assignment
  Let's leave the slow report alone, it only runs once a year and nobody minds. More useful would be letting people pick which columns they see in the contacts table and saving that choice to their account
  I don't want a plan or a discussion, it's a tiny change. In the booking confirmation, put the door code under the address, and only include it if the stay starts within the next 48 hours, otherwise say it'll follow
  That's interesting, I didn't know that the runtime did that. Does the same thing apply to timers, or only to promises? And is it the same in the browser as in node? Only curious, there's nothing to change here
  Our support inbox gets a lot of repeats, so write a little script that reads the exported mbox, groups the subjects by similarity, and prints the twenty biggest groups with a count and one example of each
  We're switching mail providers at the end of the month. Add the new one as a second transport behind an env setting, leave the old one as the default for now, and map our three template names to their template ids
  Okay, I clicked through all of it on staging: signup, invite, upgrade, cancel. Every step did what it should and the mails arrived. Go ahead and flip the flag on for the internal team only, everyone else stays as is
  On the inspection checklist each item can pass, fail or be not applicable. A failed item needs a photo and a note before you can move on. At the end generate a summary with the failures listed at the top
  Add a command to the bot that takes a repo name and replies with its open pull requests, oldest first, showing title, author and age. Limit it to ten and make the reply visible only to whoever asked
  I've pasted the new terms below, legal wants them used word for word. Replace the existing text on the terms page, change the date at the top to the first of next month, and make existing users accept again at next login
  For the thermostat, add a holiday mode that holds twelve degrees between two dates and goes back to the normal schedule three hours before the end. It should survive a power cut, so store it in flash
  One correction to what I told you earlier: the warehouse ids aren't numbers, they're codes like NL-02, and a product can be in several at once. Adjust the model you just made for that, there's no data in it yet
  I need to give a five minute talk about this project to people who aren't technical. What are the three or four things it does that they would care about? Plain words, just here in the chat, I'll make the slides myself
  The partner says they'll send us a file over sftp every night at two, pipe separated, with a header row and a trailer line holding the row count. Write the job that picks it up and loads it into the staging table
  If the user has no avatar, show their initials in a circle, using the existing component. Take the first letters of the first and last name, and when there's only one name use the first two letters of that
  We now have customers in Canada, so the address form needs a province dropdown when that country is selected, and the postcode field should accept letters. Tax stays as it is for the moment, accounting will get back to us
  Please stop running the whole suite after each little edit, it makes my fan scream and I'm on a call. Just make the edits I ask for. Next one: the page size on the members list goes from twenty to fifty
  The old branch is still there if we ever need it and the PR has all the history, so nothing's lost. Anyway. Can you add an endpoint that returns the current server time, the mobile folks want it for their countdown
  Each night, take the previous day's rides, work out distance and duration per driver, and write the result to a summary table. If it's run twice for the same day it should overwrite rather than add a second set of rows
  I want the CLI to accept the input from stdin when no file is given, and to print json when you pass --json. Exit code should be 2 for bad usage and 1 when any of the checks fail, like grep more or less
  We have a new starter on Monday. Add her to the seed data as an editor in the demo organisation, with the same projects as the other editors, and regenerate the local database so I can see how it looks for her
  Before I forget, the staging database gets wiped every Sunday, so don't be surprised if the records you made are gone. Recreate the two demo shops with a handful of products each and give me the login links
  Can the calendar component we already have show two months next to each other, or would that need a different package? If it can, turn that on for screens wider than a tablet. If it can't, just tell me
  Add a waiting list for full classes. When somebody cancels, the first person on it gets a mail and has two hours to claim the spot before it's offered to the next. Show people their position on the class page
  Go through the photos folder and rename everything to the date it was taken plus a counter, using the exif data. Anything with no exif goes in a folder called unsorted. Show me the first few renames before you do them all
  The numbers you gave me match what finance has, so we're good. Now the same breakdown again but by quarter instead of month, with last year alongside for comparison, and leave out the internal accounts this time
  When the webhook arrives, look up the order by the reference, set it to paid, and queue the confirmation. If we've seen that event id before just answer 200 and do nothing. Unknown event types can be logged and ignored
  I had a look at the competitor's app and they let you long press a message to react with an emoji. I want that too. Six fixed reactions, one per person per message, and tapping your own again removes it
  No, leave the duplication, those two will diverge soon anyway. Just add the new discount type to the wholesale one: a fixed amount off per case when ordering ten cases or more, not combinable with the seasonal offer
  Quick question on git, nothing to do: if I've pushed a branch and then somebody else deletes it on the remote, do I still have my commits locally? I just want to know how it works before I go and panic
  We'll need the app in Arabic for the pilot. The translations are in the shared folder as a json file. Add the locale, put it in the language picker, and set the document direction to rtl when it's chosen
  好的，继续
  用第二个方案
  这个函数是干什么的？
  加一个导出 Excel 的按钮
  先不要 commit，我自己看看
  現在在哪個 branch？
  PR 已经合了，接下来给订单列表加个按日期筛选
  把超时时间改成 30 秒
  跑一下测试
  評論區要可以按讚，每個人只能按一次
  会员 plan 增加一个年付选项
  沒問題了，謝謝
  帮我把服务启动起来
  这个项目用的是什么数据库
  刚才的报错是我自己配置写错了，已经好了。你接着做上传功能就行
  把這段翻成英文
  pode seguir
  beleza, valeu
  adiciona um campo de CPF no cadastro
  qual a diferença entre esses dois endpoints?
  o PR já foi aprovado, pode dar merge
  o cliente pediu pra tela de pedidos mostrar também o nome do entregador e o horário previsto. Esses dados já vêm na API, então é só colocar na tabela, depois da coluna de status, e incluir no csv também
  roda o projeto aí
  cria o plano premium com 30 dias grátis
  não precisa de teste agora
  dale, hazlo
  la primera opción
  agrega un filtro por categoría
  en qué archivo está la conexión a la base?
  ya hice el commit yo, sigue con el formulario
  ya quedó funcionando, gracias. Ahora necesito que los usuarios puedan descargar sus facturas desde el perfil, una por una o todas las del año en un zip, y que solo vean las de su propia empresa, nada más por hoy
  las reseñas deben mostrar la fecha
  instala las dependencias
  はい、お願いします
  それで大丈夫です
  この設定はどこで読み込まれてる？
  一覧に検索ボックスを追加して
  CI は通ったのでマージしておいて
  レビュー投稿画面に星の評価を付けたい
  さっきの変更は元に戻して
  ログレベルを debug にして
  응 그렇게 해줘
  이 코드 무슨 뜻이야?
  회원가입에 전화번호 필드 추가해줘
  커밋은 내가 할게
  서버 다시 띄워줘
  리뷰 목록에 페이지네이션 넣어줘
  wo wird der Token gespeichert?
  füg noch ein Feld für die Hausnummer hinzu
  der Fehler ist weg, danke
  Die Kunden sollen ihre Termine bis 24 Stunden vorher selbst stornieren können. Danach soll der Button nicht mehr angezeigt werden, sondern nur noch unsere Telefonnummer. Bei einer Stornierung bekommt die Praxis eine kurze Mail mit Name und Uhrzeit
  oui vas-y
  ajoute un bouton pour dupliquer une facture
  c'est quoi ce fichier lock ?
  la PR est mergée, merci
  lance les tests stp
  Thanks, that explanation helped, and I see now why it's done in two steps. I don't want to change it. On to something else: the volunteers have asked if the shift list could show who else is signed up for the same slot, first names only, so they can arrange lifts with each other
  quick update from my side, the bug from yesterday turned out to be a bad cable, so nothing for us to do there. the boards for the next batch have a different display, 128 by 64 instead of 32, so add a config option for the height and use the extra rows to show the ip address
  We had the planning meeting and most of it doesn't concern this repo. The one thing that does is that trial accounts should now last thirty days rather than fourteen. It's a constant somewhere, and it's also mentioned in the welcome mail and on the signup page, so change it in all three places
  I'm putting together a slide on how the team works and want a few figures. From the git history of the last six months, how many commits per month, how many pull requests were merged, and which folders changed the most? A little table in the chat is all I need, no files
  The security team has finished their audit and we passed, no action items. They did mention in passing that other products show people a list of where they're logged in. I like that, so add a page with the active sessions, showing browser, rough location and last activity, and a sign out button on each
  for the code school site, students submit an exercise and it goes into a queue for a mentor to review. i need the queue page: oldest first, filter by language, and a claim button so two mentors dont take the same one. claims should lapse after an hour if no feedback has been written
  Here's the output you asked for:\n\nNAME        READY   STATUS    RESTARTS   AGE\napi-6d9f    1/1     Running   0          3h\nworker-7c1  1/1     Running   0          3h\nredis-0     1/1     Running   0          12d\n\nAll healthy as far as I can tell, so go ahead and raise the worker count to three like we said
  I'll handle the commit and the pull request myself later, I like to write those by hand. Before that there's one more thing to add: when the list is filtered, the download button should export only the filtered rows, and its label should say how many that is, like Download 42 rows
  My daughter wants to make a game where a cat catches falling fish, and we have about an hour before bedtime. Plain html and javascript in one file please, arrow keys to move, a score in the corner, and the fish get a little faster every ten points. We'll draw the pictures ourselves afterwards
  The docs for the payment provider say that we can pass a statement descriptor of up to twenty two characters. Use the shop's name for that, cut down to fit, with anything other than letters, digits and spaces removed. If that leaves it empty then fall back on our own company name
  no thats not what i meant, sorry. i dont need it to be faster or prettier or anything, i only want the same table to also be available at a url that doesnt need a login, with a long random token in it, so i can put it on the tv in the workshop
  We run a tree surgery business and the quote form needs a few more questions: roughly how tall the tree is, whether any branches hang over a road or a neighbour's garden, and whether they want the dead wood taken away. All optional, and they should appear in the mail that we receive
  I've been reading about how other projects do their releases and their CI, and ours seems fine by comparison, so I'm leaving it. What I came to ask is much duller. Can you find every place where we mention the old company name, including images and email footers, and list them for me
  Let me give you the background first. We import listings from four agencies, each in their own format, and they get normalised into one table. A fifth agency has just signed. Their sample feed is in the inbox folder. Add an adapter for it along the same lines as the other four and run it once
  That all went through, and I can see the rows in the dashboard. I'm going to leave it running over the weekend to collect some data. Is there anything that I need to keep open on my laptop for that, or does it carry on by itself on the server once I disconnect?
  When a translator opens a string, show the previous version next to it with the changed words highlighted, and any comments that the developer left for context. If two translators save the same string, the later one should see a conflict notice and choose which to keep. This is all new, there's only a text box today
  the conference is in two weeks and the organisers have sent the final schedule as a spreadsheet. load it into the sessions table, replacing whats there. talks in the performance track go in hall b, the design track is upstairs, and the two workshops need the booking flag switched on with forty places each
  I noticed that you keep asking me before each file edit. You don't have to, I trust you within this folder, just don't touch anything outside of it. Now carry on with the remaining three endpoints from where you stopped, they're the same shape as the first one with different table names
  We need to tell users about the maintenance window. Write a short notice saying the service will be unavailable on Sunday from six to eight in the morning while we move to new servers, that no data will be lost, and that they don't have to do anything. Friendly tone, I'll paste it into the mail tool
  Out of curiosity, since you've now seen most of the codebase, roughly how much of it is the actual scheduling logic and how much is plumbing like forms and api glue? An investor asked me something along those lines and I made up a number, and I'd like to know how far off I was
  For the lab system, each sample can have several tests ordered against it, and each test has a result, a unit and a reference range. Results outside the range get flagged, and a second technician has to sign off before they are released to the doctor. Add the tables and the sign off endpoint
  ok ive read both of the links you sent and im going with the hosted one, the price is fine. ive made an account and the keys are in the env file under the names from their guide. hook it up so that new articles get indexed when theyre saved and removed when theyre deleted
  The error page is done and looks good, and the logging works too. The last item on the client's list is the cookie banner. It needs accept and reject buttons of the same size, analytics must not load until they accept, and the choice should be remembered for six months
  O deploy de ontem foi tranquilo e o pessoal gostou bastante da tela nova. Agora pediram mais uma coisinha: na hora de cadastrar um produto, poder copiar os dados de outro já existente, menos o código de barras e o estoque. Pode ser um botão duplicar na própria listagem mesmo
  La réunion s'est bien passée, le client a validé les maquettes et il n'y a rien à changer côté design. Il voudrait juste pouvoir ajouter plusieurs adresses de livraison par compte, avec une adresse par défaut, et choisir laquelle utiliser au moment de la commande. Tu peux commencer par le modèle
  Someone on the forum asked whether our library works with the older runtime, and I honestly don't remember. Check what the manifest says and whether we use any syntax that's newer than that, and tell me yes or no so that I can answer them. Don't change anything either way
  I've moved the repo over to the new organisation, so the remote has a different address now. Update my local origin to match, and check that you can still fetch. The branches, the open pull requests and the workflows all came across by themselves, so there's nothing to do about those
  In the budgeting app, let people set up a savings plan with a target amount and a date, and show how much they'd have to put aside each month to get there. If they fall behind, recalculate the monthly figure instead of showing a warning. Round up to the nearest whole euro
