debug: |
  the cart total goes negative if you apply the coupon and then remove the last item
  ok deployed. login page just spins forever now
  TypeError: Cannot read properties of undefined (reading 'map')\n    at OrderList (OrderList.tsx:42:19)\n    at renderWithHooks (react-dom.development.js:16305:18)
  Thanks, the export button is where I wanted it. I tried it with the March data and the CSV has every row twice, but only for customers that have two addresses. February looks normal. No idea what is different between those months.
  still crashes
  panic: runtime error: index out of range [3] with length 3\n\ngoroutine 41 [running]:\nmain.(*Ring).Pop(...)\n\t/app/ring.go:58 +0x1c4\nexit status 2
  emails are going out twice since yesterday
  I pulled your changes and ran the seed script, that part went fine. Then I opened the admin and clicked on a supplier and got a white page. Nothing in the server terminal, and the network tab says 200 for everything. Can you see what's going on?
  Traceback (most recent call last):\n  File "ingest.py", line 88, in <module>\n    main()\n  File "ingest.py", line 61, in main\n    ts = row["timestamp"]\nKeyError: 'timestamp'
  getting a 403 on every upload even as admin, worked on friday
  A customer wrote in saying that her subscription shows as cancelled in the app although the card was charged this morning. I looked at the billing dashboard and the webhook was delivered with a 200. So we are receiving it and then dropping it somewhere. Track it down.
  search returns nothing when the name has an apostrophe
  psycopg2.errors.UniqueViolation: duplicate key value violates unique constraint "bookings_pkey"\nDETAIL: Key (id)=(17) already exists.\nwhat??
  player falls through the floor on level 3 whenever he lands near the ramp
  Good morning. Yesterday we got the bluetooth pairing done and I left the board running overnight. It rebooted eleven times according to the counter, always roughly forty minutes apart, and the last serial line before each one is just "wdt reset". Where do we start?
  pod keeps restarting, CrashLoopBackOff, exit 137
  clicking save does nothing
  FAIL src/utils/money.test.ts\n  ● rounds half to even\n    expect(received).toBe(expected)\n    Expected: 2.5\n    Received: 2.51\nTests: 1 failed, 63 passed
  it logs me out every time i refresh
  something's off with pagination, page 2 starts with the same three items page 1 ended with
  The copy changes are fine and I already told marketing. Unrelated, but while clicking around I noticed that if you open the same draft in two tabs and type in one, the other one wipes the title. That can't be intended. Figure out why before we do anything else.
  notifications arrive on android but never on ios
  loss goes to nan around step 400 every single run, lr is the same as before
  java.lang.NullPointerException: Cannot invoke "String.length()" because "sku" is null\n\tat com.shop.stock.Reserver.reserve(Reserver.java:77)\n\tat com.shop.api.CheckoutController.submit(CheckoutController.java:31)
  I expected 12 rows and got 0
  We moved the images to the new bucket like you suggested and most of them load. About one in ten shows the little torn picture icon though, and it's a different set each time I reload, so I don't think the files are actually missing. Any idea what causes this?
  the modal opens behind the overlay and you cant click it
  nope same error
  Access to fetch at 'http://localhost:8080/v1/me' from origin 'http://localhost:5173' has been blocked by CORS policy: No 'Access-Control-Allow-Origin' header is present on the requested resource.
  password reset link says expired right after I request it
  So the import says "finished, 4,200 records" and exits zero, but when I count in the table there are 3,871. No warnings, nothing in the rejects file. I ran it again on an empty database and got 3,866 this time. Where are the rest going?
  undo deletes two strokes instead of one
  thread 'tokio-runtime-worker' panicked at src/session.rs:214:38:\ncalled `Option::unwrap()` on a `None` value\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
  three specs went red on my machine after the rails upgrade and i cant tell why
  the pdf comes out with squares where the accents should be
  I'm back, sorry, had a meeting. Tried the invite flow with a second account. The mail arrives, I click accept, it says welcome, and then I land in the wrong workspace, one that this account was never invited to. Slightly terrifying. Please dig into it.
  502 bad gateway on staging
  ActiveRecord::RecordNotFound (Couldn't find Clinic with 'id'=new):\napp/controllers/clinics_controller.rb:54:in `set_clinic'\nhappens when i click add clinic
  audio is fine for the first track then everything after plays at double speed
  Steps: open settings, switch currency to yen, go back to the dashboard.\nExpected: amounts in yen with no decimals.\nActual: the symbol changes but the numbers are still the euro values.\nOnly after a cold start, seen on two devices so far.
  your last change broke drag and drop
  script just hangs, no output, have to ctrl-c
  Error: connect ECONNREFUSED 127.0.0.1:6379\n    at TCPConnectWrap.afterConnect\nbut redis IS running, I checked
  works in chrome, blank in safari
  First, thanks for the keyboard shortcuts, people love them. Second, no need to touch the footer anymore. Third, and this is the actual reason I'm writing, the weekly digest went to everybody who had unsubscribed and to nobody who hadn't. Need to know how that happened.
  filters reset themselves when i come back from the detail page, they're supposed to stick and did last week
  RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  this test passes alone and fails with the whole suite
  deleted comments come back after a few secs
  Support has had four tickets today from people who can't finish signing up. They all get to the phone verification step, type the code, and are sent back to step one with the form emptied. I can't reproduce it with my own number. All four are in Canada if that helps.
  terraform wants to destroy and recreate the db on every apply although nothing changed. whats causing it
  sentry is full of these since the morning:\nChunkLoadError: Loading chunk 731 failed.\n(timeout: /static/js/731.4be1.js)\n212 events, 96 users
  cursor jumps to the end of the input whenever i type in the middle
  I set LOG_LEVEL=warn in the env file, restarted, even removed the container and brought it up again, and it still prints every single query. When I exec in and echo the variable it's right. So something is overriding it or never reading it. Can you work out which?
  oauth callback redirects to localhost in prod
  getting "database is locked" randomly
  Fatal Exception: android.view.WindowManager$BadTokenException: Unable to add window -- token null is not valid; is your activity running?\n at ScanActivity.showResult(ScanActivity.kt:133)
  totals in the summary tab dont match the detail tab, off by 3 cents
  Migration went through on staging, all good there. On my laptop the same command stops halfway with relation "tenant_settings" does not exist, even though I can see that table in psql with my own eyes. Same postgres version on both. What am I missing here?
  dark mode flashes white on every navigation, didn't use to
  [warn] retrying publish (attempt 4)\n[warn] retrying publish (attempt 5)\n[error] channel closed: PRECONDITION_FAILED - inequivalent arg 'durable' for queue 'invoices'\n[error] giving up
  camera preview is black on the pixel
  hmm now the sidebar is gone entirely
  When two people book the last seat at about the same moment they both get a confirmation, and the event ends up with minus one places left. It has happened twice this month. I thought we had a lock around that. Get to the root of it please, no band-aids.
  why am i getting undefined here
  Warning: Text content did not match. Server: "3 minutes ago" Client: "4 minutes ago"\nUncaught Error: Hydration failed because the initial UI does not match what was rendered on the server.
  regression: swipe to archive stopped responding somewhere between 2.3 and 2.4
  ok so I followed your steps, generated the cert, put it in the folder and reloaded nginx. curl from the server itself is happy. From my browser I get ERR_TOO_MANY_REDIRECTS and the url flickers between http and https until it gives up.
  enemies stop moving after you reload a save
  AssertionError: assert {'status': 'pending'} == {'status': 'paid'}\ntests/test_refunds.py:58: AssertionError\n1 failed, 40 passed\nlocal run, havent touched refunds
  i type in one row and all rows get the same value
  The sensor readings look plausible until the temperature drops below zero and then the chart shoots up to 6553 degrees and stays there until it warms up again. The vendor's own app shows the right numbers for the same device, so the hardware is okay.
  api gives back html instead of json for this one route
  tried ur fix, now it throws on startup instead
  System.InvalidOperationException: A second operation was started on this context instance before a previous operation completed.\n   at Payroll.Services.ShiftService.GetAsync(Int32 id)\nonly sometimes
  how come guests can see the edit button? they never could before
  Not urgent, and finish what you're on first, but the little green online dot stays lit for people who left hours ago. My colleague has been on a plane since noon and according to our app she's active right now. Have a look when you get there.
  stripe webhook signature check rejects everything
  Uncaught (in promise) DOMException: Failed to execute 'transaction' on 'IDBDatabase': One of the specified object stores was not found.
  the list scrolls back to top on its own every few seconds
  I've been staring at this for two hours. The function gets the right id, I printed it. The query returns the right row when I paste it into the console. And yet the handler responds with not found. Either I'm going mad or something sits in between.
  dag is green but the output table is empty
  "remember me" doesnt remember me
  django.urls.exceptions.NoReverseMatch: Reverse for 'lesson-detail' with arguments '('',)' not found. 1 pattern(s) tried\nhelp
  printer gets the label shifted half off the sticker, preview looks right
  closing the window leaves the process alive and the next launch says port in use
  Quick update: the client signed off on the homepage, and the domain is transferred. They did mention that the contact form says "thank you" but they have not received a single message in two weeks, and they've checked spam. Could you find where those are ending up?
  getting NaN in the tax column
  token refresh kicks in and then all requests 401
  umlauts turn into Ã¼ after the sync
  Offline mode is acting strange. I edit a note on the train, it shows my edit, then as soon as I get signal the note snaps back to how it was that morning and my text is gone. If I edit while online it's kept. Lost a whole page this way.
  lambda times out w/o logging anything, even the first line
  ==3310==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000110\nREAD of size 4\n    #0 in Scene::update() scene.cpp:190\nfreed by thread T0 here:\n    #1 in Scene::remove(Entity*) scene.cpp:144
  the tooltip shows the previous bar's value
  We have a recurring event every Monday at ten. Since the clocks changed last weekend, half the attendees see it at nine and the other half at ten, and the exported calendar file says eleven. I honestly can't tell which layer has it wrong.
  container exits immediately with code 0 and no logs
  it says success but nothing got written
  PHP Fatal error: Uncaught Error: Call to a member function get_price() on bool in /var/www/shop/plugins/bundles/cart.php:203\nwhole storefront is down
  any clue why the mock isnt being called? test keeps failing
  Rolled back to yesterday's image and the problem goes away, rolled forward and it's back. Symptom is that roughly every twentieth request gets somebody else's language in the response. There are only six commits between the two, so bisect or read them, whatever gets us the culprit.
  keyboard covers the input and wont dismiss, app is stuck there
  ** (FunctionClauseError) no function clause matching in Ledger.Entry.parse/1\n    (ledger 0.3.0) lib/ledger/entry.ex:19: Ledger.Entry.parse(nil)
  im seeing duplicate rows after the join and i dont get where from
  The streaming reply stops mid sentence for long answers. No error in the UI, the stop button just turns back into send as if it were done. If I reload the conversation the full text is there, so the backend has it. Short answers are always fine.
  ssh tunnel script worked yesterday, today permission denied, nothing changed on my end
  broken again :(
  Error: EMFILE: too many open files, watch\n    at FSWatcher._handle.onchange\ndev server dies with this after ten mins or so
  the robot turns left when told to turn right, but only in reverse
  ignore my earlier message about the icons, I found them. what I can't figure out is the stock level: I receive ten units, it says ten, I sell one, it says eight. every sale takes off two. refunds only put one back
  hot reload wipes my session and then the page 404s
  fatal error: concurrent map writes\n\ngoroutine 882 [running]:\ncache.(*Store).Set(0xc0001a2000)\n\tcache/store.go:47\nthis took prod down for a minute
  copy to clipboard copies [object Object]
  User report, pasting as is: "Hi, since the update I open the app, see the logo for a second and then I'm back on my home screen. I reinstalled twice. iPhone 12, plenty of storage. I have three years of journal entries in there, please help."
  the discount applies to shipping too and I can't see where that comes from
  healthcheck says unhealthy but the service responds fine
  UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte\nonly with the files from the warehouse team
  ugh the seed produces different results each run even though its fixed
  Everything you did for the wizard works when I go forward. If I go back from step three to step two and change the plan, the summary at the end still lists the old plan but with the price of the new one. And that's what gets submitted, too.
  what is throwing this? "Invalid hook call"
  ERROR 1213 (40001): Deadlock found when trying to get lock; try restarting transaction\nwe get around thirty of these a night from the settlement job, need the cause
  the installer finishes but theres no app anywhere
  I gave the new hire the setup steps and on her Windows laptop the tool says it can't find the config, while printing a path where the config very much is. Works for the three of us on Macs. Screenshot attached, note the mixed slashes, not sure if related.
  mute button mutes the other person lol
  NullReferenceException: Object reference not set to an instance of an object\nInventorySlot.OnDrop (PointerEventData e) (at Assets/Scripts/UI/InventorySlot.cs:36)
  the scraper returns empty lists since tuesday
  not fixed. still jumps
  Consumer lag was zero all week, then at 02:10 one partition stopped advancing while the other eleven carried on. Restarting the consumer gets it through a handful of messages and it stalls again on the same offset. Nothing at error level in the logs. Please diagnose.
  pressing enter submits the form twice
  x509: certificate signed by unknown authority\nfrom inside the container only, host is fine
  thumbnails belong to the wrong products
  I don't think the cache is being cleared. Or maybe it is and something else is wrong. Anyway I change a headline in the CMS, publish, and the site shows the old one, then the new one, then the old one again if I keep refreshing.
  rate limiter blocks me on the very first request
  pytest just sits at "collecting ..." and never gets further
  Thread 1: Fatal error: Unexpectedly found nil while unwrapping an Optional value\nWorkoutSummaryView.swift:71\ntapped finish with no sets logged
  env vars are undefined once deployed but fine locally
  Finance says the revenue number on the overview is about eight percent higher than what's in their books for the same quarter. They're usually right. Could be refunds, could be currency, could be us counting trials. Trace one day through end to end and find where it diverges.
  toggle flips back by itself
  {"level":"error","msg":"context deadline exceeded","route":"/v2/quotes","upstream":"pricing"}\n{"level":"error","msg":"circuit open","upstream":"pricing"}\npricing itself looks healthy so whats this
  my plugin loads but none of its commands show up
  somethign wrong w the date picker, picks the month before
  okay that got rid of the first exception, nice. now it gets as far as the payment sheet, I confirm with the test card, the sheet closes and the order page says "awaiting payment" indefinitely. the provider's side shows it as succeeded
  graphql returns null for author on some posts that definitely have one
  white screen of death after login
  Error in `mutate()`: In argument: `age = year - birth_year`. Caused by error: non-numeric argument to binary operator\nsame script ran fine on last year's survey
  the backup restores but half the attachments are missing
  sticky header jitters like crazy when you scroll slowly
  Two things from the demo. The projector cut off the right side, that's their problem, not ours. But when I dragged a card to Done in front of everyone it hopped back to In Progress and a different card disappeared. I'd like that to never happen again.
  sso users land on a page that just says "null"
  we're charging people on the 1st AND the 31st
  OSError: [Errno 28] No space left on device\ndf shows 60% free though
  tabs render but the content is always the first tab's
  repro: empty title + hit publish = server falls over
  The serial parser is okay as long as I send commands by hand. Once the real controller talks to it, every so often two packets get glued together and the checksum is rejected, and from then on it never recovers until I power cycle the thing.
  why'd the snapshot tests all start failing, i only changed a comment
  dry run actually deleted the files
  Unhandled Runtime Error\nRangeError: Invalid time value\ncomponents/Receipt.tsx (18:27) @ formatDate
  geofence triggers when im miles away
  login works on second try, never the first
  I know we said we were finished with the editor. But paste a bulleted list from Word and every bullet becomes its own list with a blank line between, and after that backspace eats the paragraph above. It did not do that before we swapped the library.
  the model predicts the same class for everything after export to onnx
  help, prod is throwing on every request
  execution reverted: ERC20: insufficient allowance\ni approved right before this call so it makes no sense
  focus gets lost after each character in the search box
  shadows flicker when the camera moves, started after the lighting change
  For context, we run two replicas behind the load balancer and sessions are supposed to be shared. Users say they get thrown out at random, a few times an hour. With a single replica nobody complains. I have a hunch but I'd rather you confirm it with evidence.
  sitemap has urls with undefined in them
  the macro skips the last row every time
  点了提交按钮没反应，控制台也没有任何输出
  登录之后又跳回登录页了，帮我看看怎么回事
  刚才的改动我拉下来了，列表能显示，但是翻到第二页数据就重复了
  报错了：TypeError: 'NoneType' object is not subscriptable
  定时任务昨晚跑了两次，排查一下原因
  还是不行，图片上传完就变成空白
  小程序在安卓上正常，iOS 一打开就闪退
  订单金额对不上，差了一分钱
  o carrinho esvazia sozinho quando troco de aba
  tá dando erro 500 ao salvar o cliente, ontem funcionava
  Fiz o deploy como você falou e a home abriu normal. Só que quando o usuário tenta gerar o boleto a tela fica carregando para sempre e no log aparece apenas um timeout sem mais nada. Em homologação isso não acontece. Descobre o motivo pra mim?
  continua igual, o filtro traz os pedidos errados
  as notificações chegam duplicadas no android
  al guardar el formulario se borran los campos y no se crea nada
  me sale esto al arrancar: Error: Cannot find module './config/db' y el archivo existe
  Ya probé lo que me dijiste, borré la caché y reinicié el contenedor. El informe sigue saliendo con las fechas corridas un día, pero solamente para los usuarios de México, a los de España les sale bien. No entiendo de dónde viene, revísalo por favor.
  por qué el contador se reinicia solo?
  la app se cierra al abrir la cámara
  保存ボタンを押しても何も起きません
  デプロイは終わったけど、検索すると毎回0件になる。原因を調べて
  さっきの修正の後から画面が真っ白です
  undefined method `name' for nil:NilClass が出ます
  メールが二重に送信されてるっぽい
  로그인하면 바로 튕겨요 왜 그런지 봐줘
  배포는 됐는데 이미지가 하나도 안 나와
  결제 완료했는데 주문 상태가 계속 대기중으로 남아있어요
  아직도 같은 에러 나는데? Cannot read properties of null
  Der Export liefert seit heute nur noch leere Dateien
  Die Übersetzungen passen jetzt, danke. Mir ist aber aufgefallen, dass nach dem Speichern eines Termins plötzlich der Termin vom Vortag verschwindet. In der Datenbank ist er noch da, nur im Kalender nicht mehr. Kannst du herausfinden, woran das liegt?
  warum kommt hier ständig ein 401, der Token ist doch gültig
  nach dem Update stürzt die App beim Start ab
  le panier affiche toujours l'ancien prix après modification
  J'ai relancé le serveur comme tu m'as dit et la page d'accueil s'affiche bien. Par contre dès que je clique sur un profil, j'ai une page blanche et la console parle d'un undefined dans le store. Hier soir ça marchait encore, tu peux chercher d'où ça vient ?
  ça plante dès que le fichier dépasse 2 Mo
  toujours pareil, le bouton ne fait rien
  Ran the load script you wrote and it finished, but afterwards the accounts table has balances that don't add up to what we started with. Money in should equal money out and we're 340 short. Single threaded it balances perfectly every time.
  Looked at the preview link on my phone during lunch. The menu opens, but tapping any entry closes it and stays on the same page. On desktop with a narrow window the links work. My partner's Samsung does the same thing as my phone.
  We got paged at four because the disk on the queue box filled up with one log line repeated millions of times: "lease lost, reacquiring". I truncated the file so we're alive, but it has already started again. Work out what's making it loop.
  Issue 418 from the tracker:\nAfter renaming a tag, notes that had it show both the old and the new name. Clicking the old one opens an empty view. Restarting does not help. Version 1.9.2 on Fedora.\nCan you reproduce and sort it out?
  The numbers from the notebook and from the packaged pipeline should be identical since it's the same input file and supposedly the same steps, yet accuracy is 0.91 in one and 0.64 in the other. I've compared the params three times. Something's silently different.
  I upgraded the router package since it was nagging me. Everything compiles and starts. Now any url with a trailing slash shows the not found page, and nested pages lose their layout for a split second before appearing. Neither of those happened this morning.
  npm run e2e on my machine:\n1) checkout › guest can pay\nTimeoutError: locator.click: Timeout 30000ms exceeded.\nwaiting for getByRole('button', { name: 'Pay now' })\nelement is not enabled\nI can click it just fine by hand so I don't know what it's on about
  Is it normal that the sync deletes files on the server when my laptop goes to sleep halfway through? Because it just did that to about two hundred photos. I have copies, don't worry, but I need you to find how it decided they were gone.
  The voice assistant hears the wake word, the light comes on, it transcribes what I said correctly in the log, and then it runs the command from the previous time. So it's always one behind. Ask for lights, get the weather I asked for earlier.
  Teachers are telling us that when they grade an essay and press next, the mark sometimes lands on the following student. It seems to happen more to the quick ones. Report cards go out Thursday so please drop the attendance feature and chase this instead.
  The new font is in and looks fine. I did notice while testing it that the basket icon says two items, the basket page lists three, and the payment page charges for one. I hadn't done anything unusual, just added things and changed a size once.
  from the nightly backup mail:\nrsync: connection unexpectedly closed (0 bytes received so far)\nrsync error: unexplained error (code 255)\nbackup finished with status FAILED\nit's been sending this for nine days apparently and nobody read it. running the same command by hand works
  so i did what you said and cleared the cache and logged in again, and for about a minute it was ok, then the names in the sidebar all turned into numbers again. same as before. i dont think it was the cache
  Three notes from the pilot site. They'd like bigger text, which can wait. They asked about printing, which I said no to. And the scale reading freezes on the last weight whenever someone unplugs and replugs the cable, which is the one I need you on today.
  I run the command, it asks me to confirm, I type y, it says done. Then I list the users and the one I removed is still there, and can still sign in. Tried with three different accounts, on both the old and the new server.
  kubectl describe says:\nWarning Unhealthy Readiness probe failed: dial tcp: connection refused\nWarning BackOff Back-off restarting failed container\nThe only thing in this rollout was a renamed config key, and the app's own log ends at "loading settings" with nothing after it.
  Multiplayer is fine with two people. As soon as a third joins, the first player sees the other two standing still at the spawn point while they see each other moving normally. If the third one leaves it stays like that until the host restarts the match.
  Okay this is embarrassing, the newsletter just went out starting with "Dear {first_name}" to about a third of the list. The rest got their names. The preview looked right for every contact I tried. What's different about those people?
  I left the tab open over the weekend and came back to find it had made forty thousand requests to the notifications endpoint and the laptop fan screaming. It's meant to ask once a minute. Seems like every reconnect starts another timer or something, not sure.
  Since we turned on the CDN, people who sign in get shown the signed out header on the home page only. Every other page knows who they are. A hard refresh sorts it for one visit. I've looked at the headers and can't spot anything.
  after merging my colleagues work two of the model tests fail here with expected 3 got 4, and neither of us touched that model. she says they pass for her. i've reset my test db twice. can you get to the bottom of it
  Installed the package in a clean project to try it like a user would. The import line alone gives ERR_REQUIRE_ESM, and if I switch to the other syntax the default export is an empty object. Inside our own repo both forms are fine.
  The Arabic version is nearly there and the translators are pleased. One oddity: phone numbers are displayed with the groups in reverse order, and when you edit one and save, it's stored reversed as well, so the texts go to the wrong person.
  Não sei se foi a mudança de ontem, mas agora quando eu edito um produto e salvo, a foto some. Se eu não mexer em nada e só clicar em salvar, some também. No banco o campo fica vazio. O resto da tela está ótimo.
  Pressing play on a downloaded episode in airplane mode shows the spinner and then skips to the next one, and the next, right to the end of the list, marking them all as listened. The files are on the device, I can see the storage being used.
  Our uptime monitor says the site goes down for about ninety seconds every day at 04:00, and has done for weeks. No deploys at that hour, no cron that I know of. The app log just has a gap. I'd love to know what it is.
  I typed 1,5 in the quantity box, because that's how we write it here, and it ordered fifteen. A customer could easily do the same. Weirdly the price preview underneath showed the amount for one and a half, so two bits of code disagree.
  Still no luck. With your logging added I can see the handler is entered, the payload is right, and it reaches the line before the save. The line after never prints, and there's no exception. The request just ends with an empty 200 response.
review-feedback: |
  the bot left 6 comments on the PR, go through them
  address the review comments
  reviewer wants the retry pulled out of the handler, see the thread on #212 and handle it
  I pushed last night and woke up to a wall of comments from the backend lead. Some are fair, some are taste. Read them all, do the ones that make sense, and draft polite replies for the ones you'd push back on so I can post them.
  ⚠️ Potential issue\n\n`parseLimit` returns NaN when the query param is missing, which is then passed to the database call.\n\nSuggested fix: default to 20.\n\n🤖 Prompt for AI Agents: in src/api/list.ts around line 31, add a fallback
  coderabbit is done, anything worth fixing in there?
  [P1] Release the lock on early return\nWhen validation fails the function returns before unlock() is called, so later writers will block forever. Consider using defer.\nUseful? React with 👍 / 👎.
  pls adress the nits on 88
  copilot flagged a couple things on the pull request, check if theyre legit
  Comment on lib/cart.rb line 44: "Why are we rescuing StandardError here? This will swallow timeouts too."\nComment on line 71: "nit: prefer find_by"\nComment on spec/cart_spec.rb: "this expectation can never fail"\nSort these out and tell me what you changed.
  any unresolved threads left on the PR? deal with them
  second round of feedback is in
  my teammate commented "this should be a transaction" on the diff. is she right? if so do it and reply
  Checks are green and the preview looks good. The only thing holding the merge is the maintainer's three remarks about naming and the one about the public export. Take care of those and mark each conversation resolved when you're done with it.
  **Bug: Stale closure in polling hook**\nMedium Severity\nThe interval callback captures the initial `filters` value, so later changes are ignored.\nFix in Cursor · Fix in Web
  got this from the reviewer: "please don't mutate the props, copy first"
  respond to the people on PR 1043
  Verify each finding against the current code and only fix it if needed.\n\nIn `@services/mailer.py` around lines 52-60, the SMTP connection is opened outside the try block and is never closed when login raises; wrap it in a context manager so it is always released.
  gemini had opinions on our PR again. triage
  apply the suggested changes from the review
  The upstream maintainer finally looked at my contribution after three weeks. She's asking for the option to be off by default and wondering why I touched the lockfile. Can you make the adjustments she asks for and write a short answer to the lockfile question?
  greptile says confidence 2/5 and lists four issues, fix the real ones
  nitpick (non-blocking): `tmp2` isn't a very descriptive name\nissue (blocking): the migration has no down step\nquestion: do we still need the feature flag?
  look at what they said on the merge request and fix accordingly
  did the review bot find anything on the latest push? if yes handle
  This is a comment left during a code review.\nPath: internal/auth/session.go\nLine: 118\nComment: The expiry is compared in local time while it's stored in UTC, so sessions live longer than intended east of Greenwich.\nHow can I resolve this? If you propose a fix, please make it concise.
  approved with comments, lets knock those out before merging
  i disagree with the comment about the enum, write a reply explaining why, fix the others
  PR feedback time
  Leave the dashboard for now. QA and the staff engineer both went over the payments pull request and they contradict each other on whether the amount should be an int. Summarise what each is asking for, tell me who's right, and then make the edits.
  Actionable comments posted: 2\n\nsrc/upload.ts (1)\n77-81: Missing await on cleanup(), temp files may outlive the request.\n\nsrc/index.ts (1)\n12-12: Unused import.
  i left you some notes on the pull request on github, go read and act on them
  reveiwer says the query is n+1, see his comment
  work the open conversations on #57 until theres none left
  From the PR thread:\n> Could this use the existing `slugify` helper rather than a new regex? Also I don't think the fallback branch is reachable.\nI think he has a point on the first, not sure about the second. Handle both and answer him.
  what are the reviewers asking for on this branch
  you missed one of the comments, the one on the dockerfile
  We have fourteen comments, most of them outdated after the force push. Figure out which ones still apply to the current code, fix those, and for the stale ones leave a one line reply with the commit that dealt with it.
  fix what the reviewer pointed out
  Copilot AI reviewed 9 out of 9 changed files and generated 1 comment.\nmodels/user.py: The mutable default argument `roles=[]` is shared between calls. Use None and initialise inside.
  the security team commented on my PR asking for the token to be masked in logs, do that and ping them back
  go thru the gerrit comments on patchset 4
  more bot noise on the PR, dismiss whats wrong and fix whats right
  My lead wrote this under the diff and I don't fully understand it: "You're leaking the persistence model through the API boundary here, map it first." Explain what she means and then change the code so that she'll be happy to approve.
  pull the latest review and implement the asks
  ```suggestion\n    if not items:\n        return []\n```\nreviewer put this on line 20, take it and the similar one further down
  reply to each review comment w/ what we did and resolve
  ![high](badge) The `offset` is taken straight from the request and can be negative, which makes the slice wrap around. It would be safer to clamp it to zero.\n\n![medium](badge) This constant duplicates the one in settings.\n\nboth from the bot on our PR
  two approvals and one "needs work". see what the needs work is about and get it done
  handle CR comments
  Back from lunch. I see the design systems people have been through our pull request and want tokens instead of hex values in several places, plus something about focus rings. Go through their remarks, skip anything marked optional, and let me know when I can re-request.
  check pr comments
  are the bugbot findings on 301 real? patch them if so
  the maintainers want changes before they'll take it, details are in the PR conversation
  Review summary from the PR:\n1. Must fix: pagination cursor is not url-safe\n2. Should fix: error message exposes table name\n3. Consider: splitting the handler\n4. Nit: trailing whitespace\nDo one, two and four, and tell them three is a follow-up.
  tackle the outstanding reviewer remarks pls
  somebody requested changes, idk what, find out and do it
  看一下 PR 上的 review 意见，该改的改掉
  同事在 MR 里留了几条评论，逐条处理并回复
  机器人又提了三个问题，判断下是不是误报
  resolve os comentários que deixaram no PR
  O revisor pediu para tirar a lógica do controller e reclamou do nome de duas variáveis. Tem também um comentário do bot sobre null que eu acho que é falso positivo. Olha tudo lá no PR, ajusta o que fizer sentido e responde cada um.
  atiende los comentarios del reviewer en la PR 45
  me pidieron cambios en el pull request, míralos y corrige
  PRにレビューコメントが付いたので対応してください
  coderabbitの指摘、妥当なものだけ直して
  PR에 달린 리뷰 코멘트 반영해줘
  arbeite bitte die Anmerkungen aus dem Review im MR ab
  traite les retours de review sur la MR stp
  Three people have now weighed in on the pull request and I've lost track of who wants what. Make me a list of the open points, fix the easy ones straight away, and for anything that would change the design, check with me before replying.
  _🛠️ Refactor suggestion_ | _🟠 Major_\n\n**Avoid swallowing the exception in the sync loop.**\n\nThe bare except hides network failures and the loop reports success. Log the error and re-raise, or collect failures and return them to the caller.\n\n<details><summary>Committable suggestion</summary>
  i thought we were done with that one but the bot ran again after the last push and found two more things, one about a missing null check and one i dont understand about reentrancy. have a look at both and close them out
  Forwarding what the reviewer wrote, since you can't see our GitLab:\n"Mostly fine. The config parsing shouldn't live in the constructor, the log line on 80 prints the whole request, and please use the shared clock so this is testable."\nMake those changes.
  My first open source PR got a response! They say thanks, but they want the helper made private, the example removed and the wording of the error changed. I don't want to annoy them, so please do exactly what each comment asks and nothing extra.
  The automated reviewer is claiming on our PR that the loop can run past the end of the buffer. I think it has misread the bounds check two lines above. Verify it, and either make the fix or answer the comment explaining why it's fine.
review: |
  look over my diff before i push
  can you give PR 332 a read and tell me if you'd approve
  I wrote the token bucket myself over the weekend, without you, as an exercise. It passes the tests I thought of. I'd like a second pair of eyes on it before I show the team, so be blunt and don't change anything, just list what you find.
  reveiw the branch against main
  sanity check the last 3 commits
  a contractor sent this patch, is it any good
  go over everything you changed today with fresh eyes and tell me what's wrong with it
  The intern opened a pull request for the CSV importer and I don't have time until tomorrow. Could you go through it, note anything that's incorrect or risky, and keep the tone encouraging? Put the serious stuff first and nits at the bottom.
  code review pls
  poke holes in this implementation
  whats your take on the staged changes, ready to ship?
  act as a grumpy senior engineer and tear this diff apart
  Tests pass, lint is clean, and I've clicked through it once. Still, it touches billing and I'm nervous. Read through the whole change set carefully and flag any edge cases or behaviour changes that I might not have intended when I moved things around.
  critique my changes in src/scheduler
  is this MR safe to merge? read it properly
  do a self review first
  Here's the function after my rewrite:\n\ndef merge(a, b):\n    out = dict(a)\n    for k, v in b.items():\n        out[k] = merge(out[k], v) if k in out and isinstance(v, dict) else v\n    return out\n\nDo you see any problems with it, correctness or style wise?
  quick once-over of the uncommitted stuff?
  i've been assigned as reviewer on #771, do the first pass for me
  check the diff for leftovers, logic slips, anything embarrassing
  rate this PR, blockers only
  You are reviewing a change for production readiness. Compare base 4e1a9c2 with head 90bd7f1, check that it does what the ticket asks and nothing more, and report issues grouped as critical, important and minor with file and line. Do not edit any files.
  would this pass code review at a decent company
  read thru what landed on main this week and flag anything fishy
  i fixed the things you raised, take another look at the diff
  We're about to hand this module over to another team and I don't want to be ashamed of it. Go through the recent changes in the sync package and give me an honest assessment of the quality, with specific lines where you'd have asked for something different.
  eyeball this commit for me
  feedback on my first rust PR? esp whether its idiomatic
  double check my changes, did i miss a call site or break a contract
  review
  dependabot's bump came with some hand edits from a coworker on top. I trust the bump, I don't trust the hand edits. Look at only those two commits and tell me whether they're correct and whether you would sign off on them.
  vet the sql migration in this PR
  leave inline comments on pull 19 where you see issues
  thoughts on this diff?\n- if (user.role == 'admin')\n+ if (user.roles.includes('admin') || user.isOwner)
  There are two competing pull requests for the same feature, 140 and 143, from two different outside contributors. Read both, compare them on correctness and maintainability, and tell me which we should take and what the author would need to change first.
  proofread the code i added to the parser
  give the working tree a thorough going over, findings by severity
  before we move on, scrutinize what we've built so far in this session
  pls rview my chnages
  ok feature's finished from my side. I did it in a hurry between meetings and copied a fair bit from the orders module, so there may be names or assumptions that don't belong. Go through the delta and point them out to me.
  examine the PR for regressions, dont fix, only report
  I need a lgtm or not on the hotfix, its 20 lines
  second opinion on the locking changes please
  Pretend you have never seen this codebase and somebody hands you this branch. Read the diff top to bottom. What confuses you, what looks wrong, and what would you refuse to let through? I only want things you're fairly confident about.
  assess the candidate's take-home code in ./submission
  run a deep review on the last merge
  go through the open PR from the mobile team and write up your concerns
  My cofounder vibe coded the referral feature last night and wants it live today. It seems to work. Could you read what he actually changed, all 31 files, and tell me how worried I should be on a scale of one to ten?
  final pass over the diff, be picky
  check my work on this branch
  spot any mistakes in these commits?
  adversarial review of the patch please
  帮我 review 一下这次的改动
  看看我刚写的这段代码有没有问题，先别改
  合并之前把这个分支的 diff 过一遍
  dá uma revisada no que eu mudei antes de subir
  Terminé el módulo de facturas y los tests pasan, pero es la primera vez que uso transacciones en este framework. Échale un ojo a los cambios de la rama y dime si ves algo mal hecho o peligroso, sin tocar nada todavía.
  revisa esta PR y dime si la aprobarías
  このブランチの差分をレビューして
  変更内容に問題がないか見てもらえますか
  방금 수정한 코드 리뷰 좀 해줘
  schau mal über meinen Diff, ob dir was auffällt
  tu peux relire ma PR avant que je la passe à l'équipe ?
  faz um code review do PR 12 com calma
  I've been heads down on this branch for three days and can no longer see it clearly. Read it the way a teammate would, all of the commits together, and tell me what you'd comment on. I'm especially unsure about how I handled cancellation.
  An outside contributor sent a fairly large pull request adding a new storage backend. I like the idea but I don't know this person's work. Go through the code, check it fits our conventions and does what it claims, and give me a recommendation.
  that's everything on the list i think. before i call it a day, reread all the edits from this afternoon as if someone else made them and tell me if there's anything half finished, inconsistent or plain wrong. just tell me, i'll decide what to fix
  I'm learning Go and this is my first thing with goroutines. It does run and gives the right answer. Would you look over the code and point out what an experienced person would do differently, and anything that only works by luck?
  The agency delivered their last batch and we have five working days to raise objections before the invoice is due. Please inspect the changes between the two delivery tags and write up any defects or shortcuts, with enough detail that they can't argue.
  Lunch now. While I'm gone, go through the four open pull requests in the repo, oldest first, and for each give me a verdict of merge, needs changes or close, with the two or three most important reasons. Don't post anything on them.
commit: |
  looks good, commit it
  commti and push
  ok that works. check it in
  Tested on both phones and the layout holds up now. I'm going to stop here for today, so get what we have into git with a sensible message, and leave the scratch file out of it since that's just my notes.
  save this as a commit
  write me a commit msg for whats staged
  split these into a few logical commits
  wip commit pls, need to switch laptops
  There's a mix in the working tree: the pricing fix, the typo corrections, and the dependency bump. I'd like three separate commits in conventional format, in that order, with the ticket number in the footer of the first one. No need to push.
  git add + commit + push
  perfect!! commit
  amend that into the previous commit and fix up the message
  commit only the backend files
  The other session is still editing the frontend folder so don't go near that. Your part, the two migration files and the model, is done as far as I'm concerned. Commit just those and push so that my colleague can pull them.
  cmomit
  one line commit, no co-author trailer
  yep thats the behaviour i wanted. go ahead and commit + push to origin
  make the initial commit
  what should the commit message be for this
  I made a couple of manual tweaks to the wording after you finished, nothing structural. Have a glance at git status so that you know what's there, and then record it all in one commit describing why we changed the onboarding copy.
  commit straight to master its my own repo
  all green locally, so commit
  can you commit what's there so far
  ci and push... i mean commit and push
  Right, the client is happy, the invoice is sent, and the only loose end is that none of this afternoon's work is in version control yet. Please commit the lot, mention the gallery and the footer in the message, and send it up.
  you forgot the lockfile, commit that too
  snapshot the current state in git, with a decent message
  do a signed commit for these
  hook rejected it because the subject line was over 72 characters. Word it shorter, keep the details for the body, and try the commit again. Same files as before, and please don't skip the hooks to get it through.
  commit n push thx
  time to commit i think
  good enough for now, commit the progress and we'll pick up tomorrow
  put the remaining changes in their own commit
  /commit
  add the new assets and commit them
  please commit, gitmoji style like the rest of the log
  提交一下代码
  没问题了，commit 然后 push
  pode commitar tudo e subir
  ya funciona, haz commit de los cambios
  ここまでの変更をコミットして
  動作確認できたので commit と push お願いします
  지금까지 작업한 거 커밋해줘
  passt so, bitte committen und pushen
  nickel, fais un commit avec un message clair
  Alright, I clicked through every screen and nothing jumped out at me. The wording on the last page isn't final but that can be a follow up. Let's commit what we have, with a message noting that the copy is provisional.
  battery is at six percent and i have no charger with me, so whatever state things are in please commit them right now and push, even if its half done. call it wip or something, i'll continue from the desktop at home
  You've got about twenty files changed there and some of it is only formatting noise from my editor. Put the formatting in one commit and the real change in another, so that the history is readable when somebody runs blame later.
  I staged the hunks I want by hand, so don't add anything else. Look at what's in the index and write a proper message for it, a short subject and a paragraph on the reason, and then make the commit.
  Ficou ótimo, testei aqui no celular e no computador e está tudo certo. Amanhã a gente continua com a parte de pagamento. Por hoje só faz o commit dessas alterações com uma mensagem decente e manda pro remoto, por favor.
pull-request: |
  open a PR
  put this up for review as a draft pr
  raise an MR against develop
  I went through it on staging and I'm satisfied. Everything's already pushed. Open the pull request against the release branch rather than main, link ticket 482, and mention in the body that the migration needs to be run before the deploy.
  pr please
  the PR description is out of date, rewrite it to match what we ended up doing
  can u make a pull reqeust for this
  ship it as a PR
  We changed approach halfway, so the title still says "add polling" while the code now uses server sent events. Update the title and body on the pull request so reviewers aren't misled, and keep the screenshots that I pasted at the bottom.
  send this upstream as a PR from my fork
  fill in the PR template
  ok push it and open the merge request, assign to me
  draft a title and description for the pull request
  lets get a PR up
  That's all for this ticket. The flaky date test is a separate matter and I'll log it myself. For now just get a pull request opened with a short summary and a test plan section, and give me the link so I can drop it in chat.
  make a pr, keep the body short
  add a "how to test" section to the PR body
  submit the pull request
  stacked PR on top of #90 pls
  the pr text reads like an essay, nobody on my team will get through that. Cut it down to three bullets on what changed and one line on why, and take out the list of files since github shows those anyway.
  creat PR to main
  works now, thx. PR it
  open prs in both repos and cross link them
  file a PR that closes issue 33
  I'm off to the dentist. When the last test run finishes and assuming it's fine, push the branch and open a pull request with the platform team as reviewers, so they can look at it during their morning while I'm away.
  write up the PR
  retitle the PR so it follows conventional commits
  cool. now a pull request with before/after screenshots in it
  could you propose this change to the repo as a pull request
  PR against staging not main
  branch is pushed but there's no PR yet, do that
  Our org rejects pull requests unless the description has the risk, rollback and ticket headings filled in. Ours currently has none of them because I opened it in a hurry from the terminal. Please redo the description properly based on the commits.
  go ahead w the PR
  mention the breaking change in the pull request description
  new pr for the hotfix, label it urgent
  i need a blurb for the MR
  get it into a pull request so the others can see
  帮我提个 PR 到 main
  把 MR 的描述更新一下，写清楚改了什么
  abre um PR pra develop com a descrição em português
  listo, crea la pull request
  プルリク作ってください
  PRの説明文を今の内容に合わせて書き直して
  이 브랜치로 PR 올려줘
  mach bitte einen Merge Request dafür auf
  ouvre une PR en draft avec un petit résumé
  The branch has been sitting on the remote since Tuesday and I keep forgetting about it. Could you open the pull request for it? Work out the description from the commits, say that it's behind a flag, and put the data team down as reviewers.
  ok i think we've done enough here, the rest can be follow ups. get a PR open, list the follow ups at the bottom as unchecked boxes, and make clear in the title that its only the first half of the work
  This fix belongs in the library and not in our patch folder. I've forked it and pushed the change to my fork already. Please write and submit the pull request to their repo, following their template and linking the issue that describes it.
  A reviewer who isn't on our team is going to pick this up and she has no background on it. Expand the pull request description with some context on why we're doing it, what to look at first, and what is deliberately left out.
plan: |
  dont code yet, write up a plan for the multi tenant change
  break this ticket down into tasks
  how would you sequence the move to postgres? give me steps
  We've agreed on passkeys with email as the fallback, so the what is settled. What I need now is the how: which files get touched, in what order, what can ship separately, and how we verify each stage. Put it in a markdown file and stop there.
  plan it out first
  make a todo list for implementing the spec, smallest pieces possible
  draft an implementaion plan for offline sync
  turn the design doc into work items
  Product just confirmed that gift cards are in for next sprint. There are three of us and we'd like to work in parallel without treading on each other. Read the requirements and carve the work into chunks with dependencies marked, no code for now.
  before touching anything lay out the steps you'll take
  plan the upgrade from vue 2 to 3
  whats the order of operations here, write it down as a checklist i can approve
  scope this into milestones
  write PLAN.md for the notifications feature
  I'll be running the actual work in a fresh session with a cheaper model, so I need the plan to be completely explicit: paths, function names, commands to run and what they should print. The goal is moving uploads from local disk to object storage.
  map out the implementation for role based access
  slice this epic into PR sized steps
  go into plan mode and figure out the steps for adding webhooks
  gimme a game plan for splitting the monolith's billing part out
  Read the issue and the two modules it mentions. Then, instead of jumping in like last time, come back to me with a step by step approach including the data backfill and a way to roll back. I'll say go once I've read it.
  outline the work needed to support rtl languages
  can we get a task breakdown with rough estimates
  planning only: add sso to the admin
  prepare a migration plan, zero downtime
  Demo went well and they want the real thing by March. What we have is a prototype with hardcoded data. Work out everything that has to be built between here and there and arrange it in phases, each ending with something we can show.
  write the steps down before you start
  create tickets for each part of the checkout rewrite, in build order
  i want a written plan of attack for the i18n work
  spec is approved, next is the implementation plan
  decompose this into subtasks that agents can do independently
  we need to get off the deprecated maps sdk before June, and it's used on nine screens. Go look at how each one uses it, then draw up a schedule of what gets converted when, with the riskiest first. Don't convert anything yet.
  plna the api v2 rollout
  list the changes you'd make, in order, and wait for my ok
  put together a blueprint for building the importer, step 1 to n
  chunk the remaining work into phases
  Requirements: users can schedule a post, edit it until it goes out, and get told if it failed. Must survive a restart. Must respect the account's timezone. From these, produce a numbered implementation plan with acceptance criteria for each item.
  need a plan for dark mode, no edits
  how do we get from the current schema to that one? plan it in stages
  work out a step-by-step for adding the plugin api
  make a plan
  sketch the task list for the android port
  先别写代码，出一个实现计划
  把这个需求拆成几个小任务，排好顺序
  monta um plano de implementação pro módulo de estoque antes de codar
  Ya decidimos usar colas para los correos. Antes de que toques nada quiero un plan por fases, con los archivos que vas a cambiar en cada una y cómo lo vamos a comprobar. Guárdalo en un markdown y lo leo esta tarde.
  divide esto en tareas pequeñas
  実装に入る前に計画を立ててください
  この機能をタスクに分解して
  코딩 전에 구현 계획부터 세워줘
  erstell erst einen Umsetzungsplan mit einzelnen Schritten
  fais-moi un plan d'implémentation étape par étape, sans coder
  I spoke with the infra people and we can have the second database in two weeks. In the meantime, write out how we'll move the analytics tables over: the steps, which ones are reversible, and what to check between them. No implementation until I've shared it.
  this is bigger than i thought when i asked. stop editing for a moment and write a plan, with whats already done at the top and the rest as numbered steps, so we can spread it over a few sessions without losing the thread
  Here's the ticket:\nAs an admin I want to merge duplicate customer records, keeping orders and notes from both, and be able to undo it for a day.\nGo and look at the code, then tell me the steps you'd take to build it and in which order.
  We have six weeks and two developers, one of them part time. The feature list is in the brief. Turn it into a week by week breakdown of tasks, flagging what blocks what and which items we could drop if we run late.
brainstorm: |
  what are some ways we could handle offline edits? just thinking out loud
  lets bounce some ideas around for onboarding
  im torn between websockets and polling, talk it through with me
  I have a half formed idea about letting users share a read only view of their budget with a partner. Not sure if it's a link, an invite, or a whole household concept. Ask me questions and help me work out what it should be before we build anything.
  brainstrom names and shapes for the plugin api
  give me 3 different approaches for multi region with tradeoffs
  no code, i just want to explore how permissions might work
  help me think about how to model recurring events
  The importer is done and nobody has complained, so I've got a free week. I keep wondering whether the tool should have some kind of query language or if that's overkill. What directions could we take it in? Wild ideas are welcome too.
  what if we dropped accounts entirely? riff on that
  pros and cons of event sourcing for us, lets discuss
  any ideas for how to reward streaks without being annoying
  be my rubber duck on the caching design
  Customers keep asking for "custom fields" but each one means something different by it. I can see a JSON column, a key value table, or real per tenant columns, and there are probably others. Let's weigh them up together; challenge me if I'm framing it wrong.
  spitball some features for v2
  how might we let people extend the cli? open to anything
  interview me about the idea until the design is clear
  lets ideate on pricing tiers and how the app would enforce them
  what are our options for search, i havent decided anything
  Thinking about the next thing. A small desktop app for tracking what's in the freezer, maybe with barcodes, maybe not. I don't know yet who it's for apart from me. Can we just chat about what the simplest useful version might look like?
  throw some alternatives at me for the sync protocol
  can we think together about whether this should be one service or two
  i want to explore a few designs for undo before committing to one
  play devils advocate on my idea of storing everything in git
  Before anybody writes a line of it, I'd like to have a design conversation about moderation. We could do reports, trust levels, automated filters, or some blend. What have other communities done, and what would suit a forum of two thousand people?
  lets jam on the matchmaking concept
  toying with the idea of a public api. what shapes could that take
  help me flesh out this concept: a linter for recipes
  which directions could we go for conflict handling in the shared doc
  brainstorm with me
  not a task, more of a musing. our config has grown to two hundred keys and new users bounce off it. presets? a wizard? inferring things? I'd like to hear a range of possibilities and what each would cost us, then we can narrow down
  come up with ten ways to cut signup friction
  is there a smarter way to think about inventory reservations? lets explore
  need ideas for the hackathon using our data
  hmm, queue or cron or something else entirely. what do you reckon the options are
  We lose most trial users on day two and I've got theories but no solution. Let's put everything on the table, product changes, emails, even removing features, and argue about them for a bit. Nothing gets implemented in this conversation.
  lets whiteboard the data model
  open question: how should mods be distributed? want to hear several takes
  i have a vague idea for a replay feature, help me shape it
  lets discuss how versioning could work before deciding
  what would you do differently if we designed auth from scratch, blue sky
  我们先头脑风暴一下，积分系统可以怎么设计
  有个想法还不成熟，想跟你聊聊有哪些方案
  vamos trocar umas ideias sobre como fazer o modo offline
  Estou pensando em deixar os clientes montarem os próprios relatórios, mas não sei se faço um construtor visual, modelos prontos ou só exportação. Não quero código agora, quero discutir as opções com você e entender os prós e contras de cada caminho.
  qué opciones se te ocurren para las notificaciones? solo ideas por ahora
  通知機能の設計について壁打ちしたい
  どんなやり方があるかアイデアを出し合おう
  추천 기능 어떻게 만들면 좋을지 아이디어 좀 같이 내보자
  lass uns erstmal Ideen sammeln, wie das Rechtesystem aussehen könnte
  on réfléchit ensemble aux différentes pistes pour le partage ?
  Been thinking in the shower about how the app could be useful to people who never open it. Widgets, a weekly text, a printed sheet, I don't know. Let's toss some possibilities back and forth and see if any of them has legs.
  we need some way for plugins to talk to each other and every design i come up with feels wrong. shared bus, direct imports, going through the host. can we just talk it over, what are the options and where does each fall apart
  The current points system is being gamed and tweaking the numbers hasn't helped. I'd like to step back and imagine completely different ways of recognising good contributors. Give me a spread, from conservative to odd, and then ask me what I like.
  My cofounder wants an assistant in the product and I'm not convinced that a chat box is the answer. What other forms could it take for people doing bookkeeping? Think out loud with me, we're nowhere near deciding or building.
fix-ci: |
  ci is red again
  the pipeline died on the lint stage, sort it out
  checks failing on my PR but everything passes here
  I merged the docs change this morning, which can't possibly have broken anything, and yet main has had a red cross ever since. The deploy is blocked behind it. Pull the logs for the latest run and get it back to green.
  Run npm ci\nnpm ERR! `npm ci` can only install packages when your package.json and package-lock.json are in sync.\nnpm ERR! Missing: zod@3.23.8 from lock file\n##[error]Process completed with exit code 1.
  github actions is unhappy
  only the windows runner fails, mac and linux ok
  jenkins build 2291 broke, take a look
  Running with gitlab-runner 16.8\nPreparing the "docker" executor\n$ bundle exec rspec\nPG::ConnectionBad: could not translate host name "db" to address\nCleaning up project directory and file based variables\nERROR: Job failed: exit code 1\nthird time today, retrying doesn't help
  make the checks pass
  e2e job keeps timing out in the workflow
  teh ci faild, fix pls
  got an email "Run failed: Test - main (8c1f0aa)"
  The reviewer approved, so the only thing between us and merging is that required status called verify-schemas which has failed on the last three pushes. I've never seen it before and don't know what it does. Find out what it wants and satisfy it.
  2 of 7 checks were not successful
  get the pr green
  the release workflow errored at the upload step, see gh run view
  Some checks were not successful\n❌ test (3.9) Failing after 2m\n✅ test (3.11) Successful in 3m\n✅ test (3.12) Successful in 3m\n❌ mypy Failing after 48s\n✅ docs Successful in 1m\nMerging is blocked. can you deal with these two
  pushed, and the action blew up again
  buildkite is failing on every branch since this morning
  flaky in CI only, rerun passes half the time. find out why and stop it
  Nothing in our repo has changed since Thursday but the scheduled workflow started failing on Saturday during the setup step. I suspect the runner image moved under us. Check the failed run against the last good one and repair whatever it is.
  vercel check on the PR went red
  Error: Resource not accessible by integration\nin the labeler job
  merge queue keeps kicking my PR out, some job fails there
  still red after ur last push
  azure pipeline stops at restore with NU1101
  I know you said it was all passing, and locally it is, but up on github the format check has a big X next to it and the test jobs were skipped because of that. Please watch the run this time until it actually goes through.
  the dependabot PRs all fail the same check, look into it
  ##[error]The operation was canceled.\nThe job running on runner ubuntu-latest has exceeded the maximum execution time of 30 minutes.
  unbreak the pipeline
  clippy job is complaining on the PR
  workflow won't even start: "Invalid workflow file, line 41, unexpected value"
  CI 又挂了，看下日志修一下
  流水线在 test 阶段失败，本地是好的
  a pipeline quebrou depois do merge, vê o que foi
  los checks de la PR están en rojo, arréglalo
  GitHub Actions が落ちてるので直して
  CI 실패했는데 원인 찾아서 고쳐줘
  die Pipeline ist schon wieder rot, kümmer dich bitte drum
  la CI ne passe plus sur ma branche
  The change itself is a one liner and it's been approved, but the pull request has been stuck all afternoon because the browser job falls over while installing its dependencies. Other people's branches have the same thing. Can you get that job working again?
  from the actions tab:\nRun actions/upload-artifact@v3\nError: This request has been automatically failed because it uses a deprecated version\nevery workflow in the repo has been failing like this since the start of the week and i havent had a minute to look
  I renamed the default branch yesterday and since then the deploy stage of the pipeline fails straight away with something about a ref not found. The earlier stages are green. Have a look at the run and make whatever change gets it through.
  Woke up to eleven failure emails from the build server, all from the same job, all after the version bump went in. I can't make sense of the log on my phone. Please find out what it's choking on and push a fix.
write-tests: |
  add tests for the discount logic
  this module has zero coverage, fix that
  write a failing test first then we'll implement
  The parser works as far as I can tell from trying it by hand, but there's nothing protecting it. Before I let anyone else touch it I'd like cases for empty input, nested quotes, windows line endings and that huge file from the customer.
  need specs for the new controller
  get coverage on utils/ above 85
  playwright test for the signup flow pls
  tdd this: a function that splits a bill between n people
  Good, that fixed it. This is the second time this exact thing has bitten us, though, so lock it in with a regression test that would have failed on the old code. Put it next to the other invoice ones and use the existing factories.
  unit tets for the date helpers
  table driven tests for ParseRange
  add some property based tests around the serializer
  there's no test for the case where the user has no team. add one
  snapshot tests for the three new components
  We're going to rewrite the tax calculator next month and nobody knows everything it does. Write characterization tests that pin down today's outputs across a wide spread of inputs, odd ones included. Don't correct anything that looks wrong, just capture it.
  tests pls
  make sure every endpoint has at least a happy path test
  backfill the missing pytest cases for auth
  write jest tests, mock the network
  coverage report says lines 40 to 88 of retry.ts are never hit, and that's the backoff and give up logic, which is the bit I actually care about. Exercise those branches with fake timers so that the suite doesn't take any longer.
  extend the suite with boundary values
  id like a smoke test that boots the app and hits /health
  add a fuzz target for the decoder
  red green refactor for the lockout rule, start with the test
  junit for OrderMapper
  You wrote four new functions and not one assertion. I don't need anything fancy, just enough that if someone flips a condition in the eligibility rules, something goes red. Follow the style of the existing test files in that folder.
  we should have an automated test proving tenants cant read each others rows, write it
  more edge case tests
  turn my manual qa checklist into cypress tests
  cover the new hook with RTL tests
  The mobile team keeps getting surprised when our responses change shape. Could you add contract tests for the five endpoints they use, asserting on field names and types, so that we hear about it on our side before they do?
  beef up the tests for the state machine
  put a test around that
  write bats tests for the install script
  给这个 service 补一下单元测试
  覆盖率太低了，把边界情况的用例加上
  escreve testes pro cálculo de frete
  faltan tests para el login, agrégalos
  この関数のテストを書いて、異常系も
  이 모듈 테스트 코드 작성해줘
  schreib noch Unit Tests für den Importer
  ajoute des tests sur les cas limites
  The permissions matrix has five roles and about twenty actions, and right now we check it by logging in as each one, which nobody does. Generate test cases for every combination from the table in the spec, so a wrong cell shows up immediately.
  lets do this one properly for once. write the tests for the waitlist first, from the rules i gave you, show me that they fail, and only then write the code. one rule at a time please, not everything in a single go
  I had a look at the existing specs for the uploader and they only check that it doesn't throw. Add some that assert on real outcomes: the file ends up in the right place, oversize ones are refused, and the temp copy is removed.
refactor: |
  this file is 1400 lines, split it up
  too much copy paste between the three handlers, dedupe
  tidy this up without changing what it does
  It works, and I'm glad, but I can't read it. Five levels of nested ifs and a flag variable that means different things in different places. Flatten it out with early returns and better names. The outputs need to stay exactly as they are.
  rip out the dead code
  refacotr the user service
  can this be simpler? feels overengineered, trim it down
  get rid of unused imports and helpers nobody calls
  Now that the experiment is over and the new checkout won, the old path is never reached. Remove the leftover branches, the wrapper that chose between them, and whatever becomes unused as a result. Users shouldn't be able to tell anything happened.
  untangle the circular deps between models and services
  turn the callback pyramid into async/await, same behaviour
  move the db stuff out of the route handlers
  clean up the mess we made while debugging
  these two classes are basically the same, merge them
  Every time I add a payment method I have to edit the same switch statement in four files. Restructure so that each method's logic lives in one place. No new methods for now and no functional changes, the existing suite should pass untouched.
  DRY this
  replace the magic numbers with named constants
  reorganise the folder by feature instead of by type
  inline that pointless wrapper
  the utils file has become a junk drawer, with date things, string things and two http helpers all together. Sort the contents into proper modules, update the imports, and drop anything that turns out to have no callers at all.
  make this less ugly, logic stays the same
  simplify
  de-slop the code you just generated, way too many layers
  pull the shared bits into a base module
  the naming in here is all over the place, make it consistent and readable
  Tests are green so this is a good moment. That run() method does parsing, fetching, formatting and printing in one go, and I'd like those as four small functions with run() just calling them in order. Purely a reshuffle.
  prune the legacy v1 code paths, nothing uses them
  cut the boilerplate in the reducers
  decouple the renderer from game state, no gameplay changes
  这个函数太长了，拆一下，逻辑别变
  把重复的代码抽成公共方法
  dá uma limpada nesse código, tá muito repetido
  simplifica esta clase sin cambiar el comportamiento
  使われていないコードを削除して整理して
  중복 코드 정리하고 리팩토링 해줘
  räum die Klasse mal auf, Verhalten soll gleich bleiben
  factorise ces trois fonctions, c'est du copier-coller
  We now have three slightly different ways of calling the API, one from each person who has worked here. Pick the best of them, move everything over to it and delete the other two. The requests going over the wire should be identical afterwards.
  ok it finally works, but we tried so many things on the way that the file is full of leftovers, commented out attempts, variables called test2, two functions that do the same. go through and make it look like we knew what we were doing
  The view knows far too much. It builds queries, formats money and decides who's allowed to see what. Move those responsibilities out to where they belong and leave it only rendering. I don't want any visible difference on the page.
execute-plan: |
  implement this plan:\n# Add CSV export\n1. Add an export service that streams rows\n2. Expose GET /reports/:id/export\n3. Add a download button to the report toolbar\n4. Gate it behind the reports permission\n## Verification\nDownload a report with 10k rows and open it.
  go ahead with phase 2
  plan looks good, execute it
  pick up docs/plans/search.md where we left off, next unchecked item
  Implement the following plan:\n\n## Context\nSessions live in memory and vanish on restart.\n\n## Steps\n- Create a sessions table\n- Write a store backed by it\n- Swap the middleware over\n- Add an hourly sweep for expired rows\n\n## Out of scope\nRemember-me cookies.
  do steps 4 through 7 of the plan
  start on the next milestone in the roadmap file
  I read the plan on the train and only changed one thing, the table name in section three. Otherwise it's approved. Carry it out in order, tick the boxes as you go, and only stop if reality turns out to differ from what it assumes.
  exectue the plan
  phase 1 is merged. on to the next phase
  follow MIGRATION_PLAN.md exactly
  Here's what we agreed in the other chat, please carry it out:\nStep 1: introduce a Money type\nStep 2: convert the cart to use it\nStep 3: convert invoices\nStep 4: drop the float columns\nRun the suite after each step and keep going if it's green.
  build what the plan says
  resume the implementation plan, we got through task 5 yesterday
  run the plan with subagents, one per task
  The last session ran out of context in the middle of stage C. The plan file has notes on what's finished. Check those against the code, since I'm not sure the last note is true, and then carry on with the rest of the stages.
  ok do the plan
  time to implement @plans/rate-limits.md
  proceed with wave 3 as written
  Execute this:\n# Plan: thumbnail worker\n### Task 1\nAdd the queue definition in infra/queues.ts\n### Task 2\nWrite the consumer, resize to 320 and 640\n### Task 3\nEnqueue on upload\n### Task 4\nBackfill script for existing images\n### Done when\nNew uploads have both sizes.
  take the checklist we wrote earlier and implement every item
  approved. start from step one and dont stop till the end of the plan
  A colleague wrote up the whole approach before going on leave, it's in the planning folder under audit-log. No need to rethink it, it's been through two rounds of discussion. Just implement parts one and two as specified and leave three for her.
  finish the rest of the plan, skip the optional bit
  put the rollout plan into action, first section only
  按照 plan.md 开始执行第二阶段
  计划没问题，照着做吧
  segue o plano e implementa a etapa 3
  ejecuta el plan que está en docs, fase por fase
  計画書どおりに Phase 2 を実装して
  계획서대로 다음 단계 진행해줘
  setz den Plan jetzt Schritt für Schritt um
  Implement the following plan:\n\n# Replace polling with push\n\n## Changes\n1. server/events.py: add a stream endpoint\n2. web/useJobs.ts: subscribe and drop the interval\n3. Keep polling as a fallback when the stream errors\n\n## Verify\nStart a job and watch the status change without a refresh.
  The team signed off on the document this morning with no changes, so we're clear to start. Work through it from the first phase, pause after each phase so I can try things out, and keep the progress table at the top current.
  please carry out the plan below\n\nGoal: per user quotas\nA. add quota_bytes to accounts, default 5 GB\nB. sum usage on upload and refuse when over\nC. show a usage bar in settings\nD. admin override\n\nA to C today, D only if there's time
fix-build: |
  it doesnt compile anymore
  tsc is throwing 14 errors after the upgrade
  error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable\n  --> src/queue.rs:58:9\nerror: could not compile `spool` (lib) due to 1 previous error
  I pulled main, reinstalled, and the dev server is fine, but npm run build stops with a complaint about a module it can't resolve, for a file that's sitting right there. I need a production bundle for the demo at three.
  gradle sync fails, something about duplicate classes
  make blows up at the link step
  get mypy passing again
  xcode wont build since i updated, "No such module" everywhere
  /usr/bin/ld: CMakeFiles/viewer.dir/main.cpp.o: in function `main':\nmain.cpp:(.text+0x4a): undefined reference to `glfwInit'\ncollect2: error: ld returned 1 exit status\nmake[2]: *** [viewer] Error 1\nthis is on a fresh ubuntu install, it built on my old laptop
  biuld is broken locally
  docker build dies on the compile layer on my machine
  ./handlers.go:33:2: declared and not used: ctx\n./handlers.go:51:18: undefined: store.FindByEmail
  fix the type errors
  After you renamed the props the editor is full of red squiggles and the typecheck script exits with twenty something errors, mostly in the stories and a few in the forms. Get it compiling cleanly again, and no casting to any to make them go away.
  vite build: "default" is not exported by node_modules/dayjs, dev mode works
  cargo build fails after bumping the edition
  [ERROR] COMPILATION ERROR :\n[ERROR] InvoiceService.java:[88,31] cannot find symbol\n[INFO] BUILD FAILURE
  cmake cant find boost so nothing builds
  Failed to compile.\n\n./app/blog/[slug]/page.tsx\nType error: Type '{ params: { slug: string; }; }' does not satisfy the constraint 'PageProps'.\n\nNext.js build worker exited with code: 1\n\nonly thing I did was move to the new major version, please get it building
  dotnet build gives CS0246 for half the solution
  flutter build apk fails with a kotlin version mismatch
  the compiler hates your last edit
  Switched to the new ARM laptop and the native addon no longer builds. node-gyp prints three screens of output ending in a missing header. Everybody else on the team is on Intel and fine, so whatever you change has to keep compiling for them too.
  firmware won't link, region FLASH overflowed by 812 bytes
  sbt compile fails w an implicit not found
  编译不过了，一堆类型错误
  npm run build 报错，帮我修到能打包
  o build tá quebrando aqui na minha máquina
  no compila después de actualizar las dependencias
  ビルドが通らない、型エラーを直して
  빌드 에러 나는데 고쳐줘
  ça ne compile plus depuis le changement de version
  Fresh clone on a new machine, followed the readme to the letter, and the very first make stops with a wall of template errors from one header. I'm guessing the compiler here is newer than what the project was written for. Get it to compile.
  I turned on strict mode in the tsconfig, as we'd been meaning to, and now the checker lists 63 problems and refuses to emit anything. Work through them until it's clean. Keep strict on, and no ignore comments unless there's truly no other way.
  trying to archive for testflight and it stops with:\nUndefined symbols for architecture arm64\nld: symbol(s) not found\nclang: error: linker command failed with exit code 1\nthe simulator build is fine, its only the device one that wont go through
document: |
  readme is stale, bring it up to date
  add docstrings to the public functions
  write a getting started page
  A new person joined on Monday and it took her two days to get the project running, because half the steps only exist in my head. Write down the local setup properly, including the seed data and the certificate thing, somewhere she'd actually find it.
  docuemnt the env vars
  the docs still mention the old flag name, update them
  we need a page explaining how the sync works, with a diagram
  put a usage example in the README
  Feature's merged, thanks. Support will start getting questions about it tomorrow, so could you add a section to the user guide on how scheduled reports work, what the limits are and what happens when one fails? Plain language, they aren't developers.
  write a CONTRIBUTING.md
  api reference for the new endpoints pls
  comment the tricky parts of the solver so the next person gets it
  need a runbook for rotating the certs
  People keep opening issues asking how to move from version one to version two, and I keep typing the same answer. Turn that into an upgrade guide on the docs site with a before and after snippet for each of the renamed options.
  rustdoc is missing on half the crate, fill it in
  add a troubleshooting section
  the readme is a wall of text, rewrite it so a stranger understands what this is
  godoc comments for the package
  describe the config options in a table in the docs
  I'm handing this service over at the end of the month. Write an architecture overview for whoever inherits it: what the pieces are, how a request flows through, which parts are fragile, and where the dashboards live. One markdown file is enough.
  update the wiki page to match
  write up how to self host this
  docs for the hook, short
  make sure the tutorial reflects todays changes
  更新一下 README，把安装步骤写清楚
  给这些接口加上注释和文档
  documenta como rodar o projeto localmente
  actualiza la documentación de la API con los nuevos campos
  READMEに使い方を追記して
  사용법 문서 좀 작성해줘
  ergänze die Doku um die neuen Optionen
  rédige un README digne de ce nom
  We got our first outside user and his first question was what the thing is actually for, which tells you the state of the front page. Rewrite the readme with a short pitch, install steps and one complete example that he can paste and run.
  The integration partner starts next week and all we have to give them is the source. Produce proper docs for the six endpoints they'll use, covering parameters, sample responses and error codes, plus a paragraph on how to get a token.
  that locking logic took us all afternoon to understand and i will have forgotten it by monday. put a good explanatory comment at the top of the module and doc comments on the three main functions, saying why and not only what
write-skill: |
  turn what we just did into a skill
  make a SKILL.md for our db migration routine
  the deploy skill never triggers, improve its description
  This is the fourth time I've walked you through how we triage a crash report, same steps every time. Package it as a skill in the repo so that next time I can just say triage and you know to fetch the trace, find the owner and draft the ticket.
  new skill: generate release screenshots
  my skill is 900 lines, slim it down and move detail into reference files
  add a gotchas section to the pdf skill
  can you author an agent skill that wraps our internal cli
  The translation skill mostly works, but it keeps skipping the glossary step, and yesterday it fired when I was only asking about a locale file. Tighten up the instructions and the trigger wording so that both of those stop happening.
  i want a reusable skill for scaffolding endpoints
  fix the frontmatter in skills/lint-sql/SKILL.md and make the steps clearer
  teach the review skill about our naming rules
  split that skill in two, one for reading and one for writing
  skillify this workflow
  Our data team has a long wiki page on how to query the warehouse safely, which tables are partitioned and so on. Convert it into a skill that an agent would load whenever somebody asks for numbers, with a helper script for the dry run.
  update the skill with what we learned today
  write a skill so claude knows how to use our design tokens
  draft a skill for incident postmortems
  rewrite this slash command as a proper skill
  I tried the onboarding skill on a clean machine and the agent got lost at step three since it assumes the database is already there. Revise the skill so it checks prerequisites first, and make the wording imperative throughout while you're at it.
  build me a skill that audits image sizes
  merge these two overlapping skills into one SKILL.md
  把这个流程做成一个 skill
  优化一下这个 SKILL.md，触发不太准
  cria uma skill pra gerar os relatórios semanais
  この手順をスキルにまとめて SKILL.md を作って
  이 작업을 스킬로 만들어줘
  crée un skill pour notre procédure de déploiement
  Every month I ask you to pull the usage numbers, make the same four charts and write the same kind of summary, and every month I explain it from scratch. Let's make that a skill, with the queries bundled in and last month's report as the example.
  I watched the agent use our migration skill and it read the whole thing and then ignored the part about backups, probably because that's buried at the bottom. Restructure the SKILL.md so the important rules come first and are hard to miss.
branch: |
  new branch for this
  make a branch called fix/avatar-crop
  branch off develop for the invoice work
  Oops, we've been editing on main this whole time. Nothing is committed yet, thankfully. Get these changes onto a fresh branch with a sensible name before we go any further, since main is protected and I'd only find out at push time.
  checkout -b something sensible
  start a feature branch for ticket 914
  creat a brnach first
  lets do this on a separate branch
  cut a hotfix branch from the v3.2 tag
  That one's merged, so we're done with it. Next up is the address autocomplete. Go back to main, pull, and start a new branch following our usual pattern of type, ticket number and short description. I'll explain the task after that.
  spin up a branch for experimenting
  i need a throwaway branch to try the upgrade
  switch to a new branch named spike-graphql
  fresh branch off origin/main pls
  I'd like to try the other charting library without messing up what we have here, as this version is nearly ready. Fork off a branch from the current commit, call it whatever you like, and switch over to it.
  open a branch for the redesign
  can you put me on a new git branch
  one branch per issue, start with 22
  新建一个分支来做这个功能
  cria uma branch nova a partir da main
  crea una rama para el arreglo del login
  作業用のブランチを切って
  새 브랜치 하나 만들어줘
  leg dafür einen neuen Branch an
  The thing I'm about to ask for may well turn out to be a bad idea, and I want to be able to throw it away easily. So first of all create a branch for it off the latest develop, something like try-canvas-renderer, and confirm you're on it.
resolve-conflicts: |
  PR says it has conflicts, sort them
  rebase onto develop
  CONFLICT (content): Merge conflict in src/routes.ts\nCONFLICT (modify/delete): src/legacy.ts deleted in HEAD\nAutomatic merge failed; fix conflicts and then commit the result.
  I was away for two weeks and this branch is now ninety commits behind. Somebody also moved the whole components folder in the meantime. Bring it up to date with main, keep their structure and our logic, and ask me if anything is really ambiguous.
  im stuck mid rebase, help
  theres <<<<<<< markers all over the lockfile
  catch this branch up with master
  cherry-pick stopped on a conflict, finish it
  My colleague's change landed first and we both edited the same reducer, so now github won't let me merge. Both sets of changes are needed. Combine them properly instead of picking a side, and run the tests after.
  fix the merge conflcits
  stash pop conflicted, keep both
  "This branch is out-of-date with the base branch" can u update it
  pull main in and fix whatever collides
  Approved yesterday, unmergeable today, because three other migrations got in ahead of ours and the schema file clashes. Replay our commits on top of the current main and work through the conflicts. I'm fine with a force push to this branch afterwards.
  合并 main 的时候冲突了，帮我解决
  resolve os conflitos com a develop
  haz rebase sobre main y arregla los conflictos
  コンフリクトを解消して
  main이랑 충돌났어 해결해줘
  I started a merge from main, saw eighteen files in conflict, panicked and closed the laptop. It's still in that state. Most of it is probably the import reordering they did. Can you take it from here and get the merge finished?
agent-instructions: |
  add to CLAUDE.md that we use pnpm, never npm
  create an AGENTS.md for this repo
  is claude.md still accurate? check it against the code
  That's the third session in a row where you ran the full suite when a single file would have done. I don't blame you, it isn't written anywhere. Put a rule in the project's agent instructions file so future sessions know how to run one test.
  our AGENTS.md is bloated, trim it
  note that in claude md so you dont forget next time
  each package should get its own agents.md
  update the agent guidelines with the new folder layout
  We have a CLAUDE.md and an AGENTS.md and they've drifted apart, one says tabs and the other says spaces, and both mention a script that's been deleted. Reconcile them, keep one as the source of truth and have the other point to it.
  put "never edit generated files" in the agents file
  claud.md needs a section on migrations
  capture todays lessons in CLAUDE.md
  audit AGENTS.md for contradictions
  Good, that works. Since it took us an hour to discover that the emulator has to be started before the bundler, please record that in the repo's CLAUDE.md, briefly, near the other commands, so the next agent doesn't repeat the whole adventure.
  把这条规则写进 CLAUDE.md
  atualiza o AGENTS.md com os comandos novos
  CLAUDE.md にコーディング規約を追記して
  CLAUDE.md 현재 구조에 맞게 업데이트해줘
  trag das bitte in die AGENTS.md ein
  Half the team uses a different coding agent and theirs keeps putting files in the wrong places, as there's nothing in the repo telling it our conventions. Write an AGENTS.md that covers the layout, the commands and the few things that must never be done.
security-audit: |
  any vulnerabilities in the upload handler?
  check the api for injection and auth holes
  we go live monday, do a security pass
  A big customer sent us their vendor questionnaire and I'd rather find the problems before their pentesters do. Go through our code for the usual things, access control, injection, secrets lying about, unsafe redirects, and rank what you find by how bad it is.
  could one user get at another's invoices by changing the id? audit all the routes for that
  scan the repo for hardcoded credentials
  is our jwt handling safe
  look for xss anywhere we render user content
  I wrote the login and password reset myself, which everyone says you should never do. It works fine. Read it with an eye on how it could be abused, things like guessable tokens or missing limits, and tell me what needs hardening.
  secuirty review of the contract before we deploy it
  are any of our deps affected by known CVEs, and do we hit the vulnerable paths
  audit the terraform for anything exposed that shouldnt be
  check whether the row level policies leak anything
  The webhook endpoint takes a url from the customer and our server fetches it. Somebody at a meetup went pale when I described that. Can you assess the code for that kind of weakness, and similar ones elsewhere in the project?
  检查一下代码有没有安全漏洞
  faz uma auditoria de segurança na API
  busca vulnerabilidades en el módulo de pagos
  脆弱性がないかチェックして
  prüf den Code auf Sicherheitslücken
  We're about to start storing medical notes, which raises the stakes quite a lot. Before that goes in, examine the existing code for ways that data could leak or someone could get in who shouldn't, and give me the findings with a severity for each.
release: |
  cut 2.4.0
  time for a patch release
  bump, changelog, tag, publish
  Everything in the milestone is merged and main has been quiet for two days. Let's get it out the door. It's a minor since we added the export option, so update the version, write the notes from the merged PRs, and tag it.
  ship a new version to npm
  tag an rc for the testers
  prep the relase notes and version for 1.0
  publish the crate
  People are asking in the issue when the timezone fix will be available, as it's been on main for a month and the last published version doesn't have it. No reason to wait any longer. Do whatever our process is to get a new version to them.
  do the github release for v5.1.2
  new build number and version for the app store submission, tag it too
  we need a major, the config format changed. roll it
  get 0.9 onto pypi
  The hotfix is verified on staging. Make it 3.7.1 off the maintenance branch, add one line to the changelog about the login loop, create the tag, and publish. Don't include anything from main, that's not ready for customers.
  发个新版本，打 tag 并更新 changelog
  lança a versão 1.3.0
  saca una release nueva con el changelog
  v2.1.0 をリリースして
  새 버전 릴리즈하고 태그 달아줘
  QA gave the thumbs up on the candidate and nothing has been merged since. Promote it to the final version: drop the rc suffix, move the unreleased section of the changelog under today's date, tag it and publish the packages.
set-up-ci: |
  add a github action that runs the tests on every PR
  we have no ci at all, set something up
  make the pipeline deploy to staging on merge
  Right now I build on my laptop and copy the files to the server by hand, and last week I copied the wrong folder. I'd like pushes to main to get built, tested and deployed automatically, with a manual approval before production.
  add node 22 to the test matrix
  port the jenkinsfile to gitlab ci
  cache the gradle deps in the workflow
  skip the ci run when only markdown changed
  The workflow passes, no complaints there, but it runs everything for every package in the monorepo even on a one line change. Rework it so each package has its own job that only triggers on its paths, and cancel superseded runs.
  wire up a workflow to build and push the docker image on tags
  i want preview deploys for each pull request
  add a lint step to the pipline
  set up windows and mac runners too
  Contributors keep sending unformatted code and I'm tired of pointing it out. Could we have an automatic check on pull requests that runs the formatter and the type checker? It has to work for forks as well, so no secrets in it.
  配一个 GitHub Actions，push 的时候自动跑测试
  configura um pipeline de deploy no gitlab
  añade un workflow que corra los tests en cada PR
  CI に lint のジョブを追加して
  mets en place une CI pour ce dépôt
  We're moving off the old build server at the end of the month since nobody wants to maintain it. Recreate what it does as GitHub workflows: tests on every push, an image build on main, and the weekly dependency report on Monday mornings.
design-ui: |
  the settings page looks like 2009, modernise it
  make the landing page feel more premium
  design a dashboard layout for these six metrics
  Functionally it's all there, and thanks for that. But it looks like a developer made it: everything's the same size, the spacing is random and there are four different greys. Give it a proper visual pass, calm and clean, with some actual hierarchy.
  restyle the cards, softer shadows, more breathing room
  this form is ugly, make it pretty
  i want a retro terminal vibe for the whole app
  redesing the mobile nav
  The client is a small bakery and she says the site feels like a bank. She likes warm colours, big photos and handwritten touches. Keep the content as it is and rework the appearance of the home and menu pages in that direction.
  give the empty states some personality, visually
  new color palette and typography pls, current one is bland
  mock up the onboarding screens
  polish the ui, it feels cramped and cluttered
  Attached is a screenshot of an app whose style I love. I don't want a copy, but our admin tables should have that same dense, crisp feel, with subtle borders and a quiet sidebar. Have a go at the orders screen first.
  这个页面太丑了，重新设计一下样式
  deixa a tela de login mais bonita e moderna
  rediseña la portada, se ve muy anticuada
  トップページのデザインをもっとおしゃれにして
  대시보드 UI 좀 세련되게 바꿔줘
  I showed it to a couple of friends and both said they didn't know where to look first. All the information is right, it just has no shape. Rethink the layout of the trip page so the dates and the price stand out and it looks inviting.
performance: |
  the orders page takes 9 seconds to load
  this query crawls once theres a million rows, speed it up
  scrolling is janky with 500 items
  The report is correct now, which is great, but it takes twenty minutes for one month of data and they want to run it for a year. Measure where the time goes before changing anything, and then go after the biggest part.
  profile the startup, its sluggish
  p99 went from 80ms to 600ms, bring it back down
  bundle is 4mb and first paint is awful
  can u make the import fastr
  We hold sixty frames until about two hundred enemies are on screen and then it drops to the low twenties, on a decent machine too. I'd like to support a thousand. Find the hot spots in the update loop and optimise them.
  gpu sits at 30% during training, find the bottleneck
  endpoint fires 300 queries per request, way too slow
  cut the memory and cpu this worker burns
  lighthouse perf score is 41, improve it
  Nothing's broken exactly, but customers with big accounts say that they go and make coffee after clicking search. For small accounts it's instant. I've put an anonymised large dataset in the fixtures folder. See how quick you can get it.
  接口太慢了，要五六秒，优化一下
  a listagem tá muito lenta, otimiza
  一覧の表示が遅いので速くして
  페이지 로딩이 너무 느려 개선해줘
  die Suche ist extrem langsam, bitte profilen und beschleunigen
  The app takes around eight seconds from tapping the icon to being usable on a mid range Android, and the store reviews have started mentioning it. See what we're doing at launch that could be deferred or dropped, and get it under three.
worktree: |
  set up a worktree for the hotfix
  do this in a separate worktree so my checkout stays untouched
  I've got the dev server running here with a pile of uncommitted stuff that I don't want disturbed. Make yourself an isolated working copy next to this one, install the dependencies there, and tell me the path when it's ready.
  git worktree for PR 61 pls
  three agents, three worktrees, create them
  i want a second checkout of the repo to work on both features side by side
  new work tree off main
  spin up an isolated copy of the repo for this experiment
  开一个 worktree 来做这个需求
  別の worktree を作ってそこで作業して
clean-branches: |
  delete the branches that are already merged
  prune local branches whose remote is gone
  git branch prints about eighty lines now and I can't find anything. Most of them were squash merged months ago. Get rid of the ones that are finished, locally and on origin, and list any you weren't sure about instead of deleting them.
  clear out stale branches
  nuke all the old dependabot branches
  too many dead brnaches, tidy up
  remove everything marked [gone]
  PRs are all in, so drop the leftover feature branches
  把已经合并的分支都删掉
  apaga as branches antigas que já foram mergeadas
commit+pull-request: |
  commit it all and raise a PR
  good stuff. commit, push, pull request
  I've tried it with the real data and it behaves. Commit the changes but leave out my local config, push them, and then open a draft pull request explaining that the backfill will come separately next week.
  commit this n open an MR to develop
  提交代码然后开个 PR
  haz commit y abre la PR
  コミットして PR 作成までお願い
branch+commit: |
  put this on a new branch and commit it
  we're on main, oops. make a branch, then commit there
  neuen Branch anlegen und alles committen
debug+write-tests: |
  refunds over 1000 come out as 1. find out why and add a test so it stays fixed
  The scheduler skips the last day of any month with thirty one days, we noticed because payroll reminders didn't go out. Work out what's going wrong, and write tests covering every month length including leap years while you're there.
  empty csv crashes the importer, fix + regression test
commit+review: |
  look over the diff and if its fine commit
  review my staged changes then commit them with a good message
pull-request+review: |
  review the branch one last time then open the PR
  go through the diff for problems, and after that put up a pull request
fix-ci+review-feedback: |
  PR has a red check and four comments, handle both
  Overnight the pull request collected some remarks from the maintainer, and the integration job failed too, which may or may not be related. Address what she wrote and get the checks passing so it can go in today.
fix-ci+resolve-conflicts: |
  rebase on main and fix the failing pipeline
  the MR has conflicts and ci is red, sort out both pls
commit+document: |
  update the readme for the new flag and commit
  write the doc comments then commit everything
refactor+write-tests: |
  add tests around the pricing class first, then break it into smaller pieces
  dedupe these helpers and give them unit tests
brainstorm+plan: |
  lets explore options for team accounts, then write a plan for the one we pick
  I'm not sure how the mobile app should deal with bad connections. Talk through a few possible approaches with me first, and once we've settled on one, break it into ordered tasks that I can hand out on Monday.
commit+resolve-conflicts: |
  commit what i have then rebase onto master
review+security-audit: |
  review this PR and also check it for vulnerabilities
document+release: |
  refresh the docs for the new options and then cut 1.8.0
execute-plan+worktree: |
  create a worktree and carry out the plan in there
agent-instructions+document: |
  both the README and CLAUDE.md still describe the old layout, update the two
commit+review-feedback: |
  fix the reviewer's comments, then commit and push
debug+performance: |
  export drops the last row, find why. also it takes minutes, make it quicker
branch+clean-branches: |
  delete my merged branches and start a new one for the search work
none: |
  sure
  go on
  the second one
  nah leave it
  hold on
  b
  thanks, thats all for today
  are you stuck?
  what did you just do
  sounds right
  ok and then?
  stop
  wait no, the other file
  how long will it take
  i restarted it
  yep that did it
  one sec, phone
  never mind
  both
  do whichever is easier
  tldr?
  say that again in simpler words
  im back
  cool cool
  keep the old name
  which branch am i on
  what was the last commit about
  who committed this line originally
  is that commit already on prod
  show me the commits from last tuesday
  dont commit anything yet
  how many commits ahead are we
  whats the hash of the commit you made
  switch back to main
  list the remote branches
  git status
  git pull
  whats the link to the PR
  close PR 14, we dont need it
  has anyone approved the pull request yet
  how many PRs did we merge this month
  squash merge it
  the PR got merged, thanks
  ci is green now
  is the pipeline still running
  how long does ci usually take here
  the build finished, where does the apk end up
  run the build
  run the tests
  how many tests do we have
  tests pass on my side too
  skip the tests for now
  which test runner is this project on
  what does the readme say about ports
  read the docs folder so you have context
  open the vendor's documentation and tell me the rate limit
  where is the plan file saved
  add a free plan to the pricing table
  users on the team plan should get 10 seats
  rename the Starter plan to Basic
  i plan to be offline after 5
  add a star rating to product reviews
  hide reviews shorter than ten characters
  the review step of the checkout should show the delivery date
  ill review it myself tonight
  app store review approved us
  add a feedback button in the footer that opens the mail client
  let users edit their comments for five minutes
  add a branch dropdown so customers can choose their nearest bank branch
  each library branch has its own opening hours, add that to the model
  add a release date field to albums
  release the seat hold after 15 minutes
  which release of postgres are we on
  whats new in the latest react release
  add a skills section to the candidate profile
  make the fireball skill cost 20 mana
  which skills do you have available
  list the installed skills
  add a document upload field to the application form
  store each document under the customer's id
  add a performance tab that shows each sales rep's monthly numbers
  turn on debug logging
  remove the debug toolbar from the staging settings
  add a --debug flag
  show an error message when the passwords dont match
  return 404 instead of 200 for unknown slugs
  add a "report a bug" link to the help menu
  the error is gone, thanks
  no more crashes since yesterday
  add a conflict warning when two meetings overlap
  use ON CONFLICT DO NOTHING for that insert
  add a stage called Negotiation to the sales pipeline
  append a dedupe step to the etl pipeline
  put a Security tab in account settings with the change password form
  add an audit log entry when someone changes a role
  slow the carousel down to 6 seconds
  make the player walk faster when holding shift
  clean the downloads folder
  delete the tmp files
  which worktree is this
  what does CLAUDE.md say about naming
  follow the rules in AGENTS.md and add the endpoint
  the designer will send the icons tomorrow
  change the button text to Continue
  move the search box above the table
  add a phone number column
  install tailwind
  bump lodash to latest
  start the dev server
  kill whatever is on port 3000, its my old server
  seed the db
  whats in this folder
  explain how the middleware chain works
  where do we set the cookie
  what does this regex do
  difference between a mutex and a semaphore?
  is this function used anywhere
  how do i run it on my phone
  convert this json to yaml
  add pagination to the customers endpoint
  make the email field optional
  support webp uploads
  i need a script that renames photos by date
  add a logout button
  hook the form up to the api
  default the sort to newest first
  set the timeout to 30s
  translate the strings to italian
  add swedish to the language picker
  write a sql query for signups per week
  generate 50 fake customers
  give me the curl for that
  print the config
  use the other api key, the sandbox one
  add node_modules to gitignore
  undo that
  put it back how it was
  no i meant the header on the mobile view
  make it 12 not 10
  same thing for the teachers table
  also on the edit page
  can u add a cancle button
  chnage the port to 8081
  waht does this flag do
  ad a tooltip to the icon
  pls use the exisitng client for that
  write an email to the client saying we'll deliver on friday
  summarize this thread for me
  draft a tweet about the launch
  how much would this cost per month on aws
  what model are you
  how much context do you have left
  dont ask me again just do it
  be less chatty
  answer in english please
  you can use sudo on this box
  credentials are in the env file already
  im on ubuntu 24
  its the blue one on the left
  heres the screenshot
  logs look normal to me now
  i merged it myself
  already pushed from my other machine
  we did the release yesterday, no action needed
  the refactor can wait
  forget the docs for now
  no need for a plan, just add the field
  not a bug, i had the wrong account open
  false alarm, my wifi was off
  Server listening on :4000\nConnected to database\nReady in 412ms\nok its up
  42 passed, 0 failed in 3.1s\nnice
  On branch main\nnothing to commit, working tree clean\nso thats that
  added 214 packages in 9s\nfound 0 vulnerabilities\nwhat next
  {"id": 7, "name": "Oak table", "price": 24900, "tags": ["dining"]}\nthis is the shape, make a type for it
  deploy to staging
  restart the worker
  ssh in and tell me the disk usage
  create a bucket for the exports
  point the domain at the new server
  add an index page listing all the posts
  send a slack message when an order comes in
  let admins ban users
  add a csv download to that table
  implement the forgot password flow
  build a small cli that converts currencies
  create a migration adding archived_at
  make the sidebar collapsible
  add keyboard shortcuts for next and previous
  store the theme choice in localstorage
  give the boss a second attack phase
  add a test mode toggle for the payment provider
  send a test email to my inbox
  add an A/B test flag for the new banner
  students should see their test scores on the profile page
  the build menu in the game needs a windmill
  add a commit count to the contributor card
  our app should list the user's open pull requests on the home tab
  does the free tier include private repos
  clone the repo into a sibling folder
  add the upstream remote
  stash my changes
  whats a rebase, in one sentence
  what does CI stand for
  is the review meeting at 2 or 3
  create an issue for that, we'll do it later
  assign the ticket to me
  move the card to done
  what did we get done today
  whats left
  remind me what we decided about the ids
  why did you pick that library
  is it ok to close the terminal
  do i need to restart anything
  can i delete this folder
  does that work on windows too
  how big is the database
  count the lines of code per language
  find all the places we call the geocoder
  show me the schema
  list the env vars it needs
  plot revenue by month
  train it for 5 more epochs
  drop rows where age is missing
  add a column with the running total
  resize these to 800 wide
  make an alias for that command
  set my editor to helix
  add the font files to the project
  swap the logo for the one i just dropped in assets
  update the copyright year
  remove the newsletter popup
  only show the banner to logged out visitors
  cap uploads at 25mb
  round to two decimals
  use uuid v7 for the new table
  yes to 1 and 3, no to 2
  that one can stay as is
  good catch
  love it
  ok im going to bed, carry on
  Thanks, that's working nicely. Next I'd like customers to be able to save more than one delivery address, choose a default, and give each one a nickname like home or office. The checkout should preselect the default but let them switch.
  I talked to the accountant and she needs the invoice number to restart at one every January, with the year in front. Existing invoices keep their numbers. Credit notes get their own sequence with a C prefix. Can you put that in?
  The PR was merged this morning and the deploy went out without any drama. I'm now looking at the next ticket, which is adding a preferred language to the user profile and sending the welcome email in that language. Go ahead and add it.
  I'm new to this codebase and mostly a frontend person. Could you walk me through what happens between someone pressing the order button and the kitchen tablet making its noise? I don't want anything changed, I just need to understand the moving parts.
  CI passed, review is done, and the release went out at noon, so there's nothing pending on that side. While I have you, what's the command to connect to the staging database again? I always forget whether it goes through the tunnel.
  For the meal planner, a plan should cover seven days with three slots each. Users can drag a recipe into a slot, and the shopping list adds up the ingredients for the whole plan. Start with the tables and the endpoints.
  On the restaurant page, show the three most recent reviews under the photo, with the reviewer's first name and the date. Owners should be able to reply once to each review, and the reply appears underneath it. Use the existing card component.
  Sorry, I wasn't clear. I didn't mean remove the field altogether, I meant hide it for people who aren't managers. Managers should still see it and be able to edit it. Put it back and wrap it in the role check we already have.
  We have forty shops and head office calls them branches. Each branch needs a manager, a postcode and a list of staff, and staff can belong to more than one branch. Add that to the schema and expose a simple list endpoint.
  Don't commit or push anything, I'll handle git myself later. All I need from you right now is to add the two new countries to the shipping zones file, with the same rates as their neighbours, and tell me which lines you touched.
  I ran it on the full dataset overnight and it finished without errors, about six hours in total, which is fine for a monthly job. Now take the output and make me a spreadsheet with one tab per region and a totals row.
  Here's the sample payload from the courier:\n{"event":"delivery.failed","reason":"recipient_absent","attempt":2}\nWhen we get this event, set the parcel to awaiting pickup and text the customer the depot address. Other event types can be ignored for now, just acknowledge them.
  My manager asked how much of the app depends on the old payments vendor, since the contract is up in spring. Just count the files and list the features that call it. I only need a couple of sentences for an email, not a proposal.
  That explanation helped, thank you. So if I've understood, the cache is per process and the queue is shared, which is why we keep the counter in the queue. Is that right, or have I got those two the wrong way round?
  In the game, each character gets a skill tree with three branches. Spending a point unlocks the next skill along that branch, and you can reset for gold at the inn. Load the trees from a json file so I can tweak them.
  I've put the new certificates in the usual folder and updated the DNS on my side. Could you reload the proxy on the staging box, confirm that the expiry date it serves is next year, and then do the same for the preview domain?
  Let's go with your first suggestion, the simple one. Keep the limit at a hundred per page, use the created date as the cursor, and leave the old offset parameter working for now because the Android app still sends it.
  Marketing sent new copy for the about page. Replace the first two paragraphs with the text in the attached file, change the team count from twelve to fifteen, and take out the line about the Berlin office as we've closed it.
  I want the app to show a friendly error screen when the device is offline, with a retry button, and to queue anything the user typed so it gets sent later. We already have a connectivity hook, so build on that one.
  The tests you added earlier are all passing and I've got no complaints. Moving on: the warehouse wants to scan a barcode to open the product directly. The scanner acts like a keyboard and ends with enter, so listen for that on the stock page.
  Quick question about git, nothing to do. If I have a branch checked out on my desktop and the same branch on my laptop, does the remote know or care about that? I've always wondered how it keeps track of who has what.
  We need a nightly email to the clinic manager listing tomorrow's appointments, grouped by doctor, with cancelled ones left out. Send it at six in the evening local time. Plain text is fine, she reads it on an ancient phone.
  Our product tracks construction projects, and a customer wants each build to have a status of planned, in progress, failed inspection or complete. Add the enum, show it in the list, and let site managers change it from the detail page.
  Please stop summarising everything at the end of each message, I can see the edits myself. And when you need a decision from me, ask one question at a time. Okay, now carry on with the address form where you were.
  I'm going into a workshop for two hours and won't be able to answer. Keep adding the remaining fields from the spreadsheet to the form, use your judgement on the labels, and leave me a note about any you had to guess.
  Can you look up whether the calendar provider's API lets us create events on behalf of a user without them being online? I remember something about refresh tokens expiring after a week for unverified apps, but that may be out of date.
  The HR module needs a yearly performance review form. The employee fills in a self assessment, the manager adds feedback and a score from one to five, and both sign it. After signing it becomes read only. Start with the model.
  Add a webhook that fires whenever a document is signed. Include the document id, the signer's email and a timestamp, retry three times with a delay if the receiver doesn't answer, and show the delivery history on the integration page.
  Right, I've created the account and added the card, and the key is in the env file under the name you suggested. The dashboard says it can take ten minutes to activate. Try the request again whenever you think that's elapsed.
  I'd like to understand the bill. Last month the database was about a third of it and this month we added a read replica on purpose. Using the export in the downloads folder, give me a table of cost by service for both months.
  Our podcast site should have a page per episode with the player, show notes and release date. Episodes with a release date in the future stay hidden until then. The feed already has all of that data, so read from it.
  Actually keep both buttons. Save should stay on the page and show a little confirmation, while Save and close goes back to the list. I know I said the opposite ten minutes ago, but I've just watched someone use it.
  Make a small script that goes through a folder of bank statements in csv, picks out anything from the list of subscriptions I'll give you, and prints the yearly total for each. It only has to run on my machine, nothing fancy.
  The security guard app needs a patrol screen. The guard taps start, scans the tag at each checkpoint, and taps finish. Record the time of every scan and mark any checkpoint they skipped. Supervisors see the completed patrols in a list.
  No that's fine, the warning is expected, it always says that on first launch and it's harmless. Carry on with the next part, which was letting people choose a profile picture from their camera roll and cropping it to a square.
  I read your summary and agree with all of it. The only thing I'd change is the retention period, make it ninety days instead of thirty since legal asked for that. Everything else can go in exactly as you described it.
  What's the actual difference between the two queue libraries we have installed? I see one used for emails and the other for image jobs. Not asking you to change anything, I'm just curious whether there was a reason or it's an accident of history.
  Upgrade the project to the current long term support version of Node. Update the version file and the engines field, reinstall, and start the app once to see that it comes up. Leave the other dependencies at whatever they're on now.
  For the quiz feature, a test has up to fifty questions and a time limit. Students can flag a question to review later and jump back to flagged ones before submitting. When time runs out, submit whatever they have automatically.
  Our status page should pull the latest incident from the API and display a yellow bar for degraded and a red bar for an outage. When there's no open incident, show nothing at all. Check once a minute while the tab is visible.
  I've got a call with an investor in an hour and she's fairly technical. Give me five plain sentences on how our matching works, based on what's really in the code, so I don't say something that turns out to be untrue.
  When a booking clashes with an existing one, I want the API to answer with a 409 Conflict and include the id of the other booking in the body. The frontend team will take care of showing it, so only the backend part please.
  Copy the production data for just the demo account into my local database, leaving out the attachments since they're huge. The read only connection is already in my env file. Tell me how many rows came across for each table.
  Okay, the branch is gone and the PR is closed, I did both from the website. We're not doing the chat feature after all. What I need today is much more boring: add a VAT number field to companies and print it on the invoice.
  Could you go through the product spreadsheet and fill in the missing categories based on the names? Most are obvious. Where you really can't tell, put a question mark and I'll ask the buyer when she's back on Wednesday.
  The thermostat should hold the last setpoint if it loses wifi, and blink the LED twice every ten seconds until it reconnects. Once it's back online, send the readings it buffered, oldest first. There's room for about two hundred of them.
  I like the way you did the first one. Do the same for the other four report types, with the same filters along the top and the same export option. The only difference is that the tax one doesn't need a customer filter.
  Just so you know, a colleague is working in the same repo today on the notifications folder, so you may see files change under you. That's expected. Stay within the search code, and add the filter by date range that we talked about.
  We're a record label, so a release has a catalogue number, a list of tracks, artwork and one or more formats. Add a form for creating a release and let staff publish it to the shop or keep it as a draft.
  Tell me what's using port 5432 on this machine and whether it's the database from the container or the one I installed ages ago. Don't stop either of them, I only want to know which one I've been connecting to all week.
  Our support agents need a panel with instructions for each ticket category. An admin types the instructions in a rich text box, and the agent sees them on the right when a ticket of that category is open. Add the table and the panel.
  Write a cover note for the grant application, about two hundred words, saying what the tool does and who uses it. Keep it modest, the committee are academics and they dislike sales talk. You can take the usage numbers from the stats page.
  It's fast enough now and it looks fine, so let's leave that page alone. The next thing on my list is letting people sign in with their work Google account. Only allow addresses from domains that an admin has added beforehand.
  Add a command to the bot so that typing remind followed by a duration and some text sends that text back to you later. It should survive restarts, so keep the reminders in the sqlite file, and limit each person to twenty.
  I got this from the partner's onboarding email:\nBase path: /v3\nAuth: bearer token, valid one hour\nLimit: 10 requests per second\nErrors come back as problem+json\nWrite a thin client for their orders and returns endpoints using that.
  How does the framework decide which layout to use when there are nested folders? I've read the docs page twice and I still don't have a mental model. A tiny example with three folders would probably help me more than a description.
  In the gardening app, add a reminder type for pruning, with a note on which branches to cut, and a field for the month it's due. It should appear in the same list as watering and feeding, with the scissors icon.
  Go ahead and merge it, the approvals are in and the checks are all green. After that, move the ticket to done and tell me what the next highest priority one in the sprint is, along with who reported it.
  Change the trial from fourteen days to thirty for anyone who signs up through the conference link. They should land on the Pro plan, and drop to the free plan at the end unless they've added a card. Existing trials aren't affected.
  I need the app to remember the window size and position between launches, per monitor if possible. If the monitor it was on isn't connected any more, centre it on the main one. Store it next to the other preferences.
  That was my mistake, I was looking at the old tab. It's showing the right numbers and always was. Sorry for the noise. While we're on this screen, can you add last year's figure next to each one in brackets?
  Set up a new project in the empty folder with TypeScript, a basic web server and a single route that returns the time. Use whatever package manager is already installed. I'll tell you what it's going to become once that's running.
  Have the importer write rejected rows to a separate file with an extra column giving the reason, such as missing email or invalid date. At the end print how many succeeded and how many failed. The ops team asked for this.
  Before you go on, which of those files did you create and which were already there? I've lost track and I want to know what's mine. A plain list is fine, you don't need to explain what each of them does.
  We're building a dashboard for engineering managers, and one widget should show the average time from a pull request being opened to its first review, by week. The events are already in the warehouse table. Write the query and wire up the chart.
  Yes, use the bigger instance for now, we can shrink it after the sale. Same region as the database. Tag it with the project name so that it shows up in the right budget, and send me the address when it's up.
  Add a step to the editorial workflow between draft and published called legal check. Only people in the legal group can move an article out of it, and the author gets an email when they do. Articles already published stay where they are.
  I'm writing my thesis chapter and need the exact hyperparameters from the three runs we kept. Pull them out of the config files and put them in a LaTeX table, with the validation score for each in the last column.
  Let people drag the columns into any order they like and hide the ones they don't use. Save that per user on the server so it follows them between computers, and put a reset option at the bottom of the column menu.
  The cleaning company wants recurring jobs: weekly, fortnightly or monthly. A deep clean takes two slots instead of one. When a cleaner is on holiday their jobs should go to the unassigned list so that the office can hand them out.
  Good, that's the behaviour I was after. Now do the same on the tablet version, and bring over the long press to select several items too. You can reuse the gesture code from the photos screen, it's nearly identical.
  Fetch the last thirty days of issues from our tracker and tell me how many are labelled bug, feature and question. I want the counts only, for the monthly update. No need to read them or do anything about them.
  Use the transcription skill on the three recordings in the interviews folder and save the text next to each one. They're in English with some background noise. If a speaker is hard to make out, mark the timestamp instead of guessing.
  Is the licence of that charting package okay for a commercial product? We don't modify it, we only bundle it in the web app. If it needs attribution, tell me what wording is required and where it has to appear.
  Add soft delete to projects. Deleted ones go to a bin for thirty days where the owner can restore them, and after that a scheduled task removes them for good. They shouldn't count towards the quota while they're in the bin.
  The sprint review got moved to Thursday so there's no rush any more. Take the time to add the two remaining filters, by owner and by due date, and have them reflected in the url so people can share a filtered view.
  I don't need you to review it or tidy it up, I know it's rough. Just run my script against the sample folder and paste the output here, because I'm on my phone and can't get to a terminal until this evening.
  Wrap the three inserts in a transaction and commit only at the end, so a booking is either saved completely or not at all. That's a new requirement from the payments partner. Use the helper we already have for that.
  Could you make the robot announce its battery level when it docks, and refuse to start a new job under twenty percent? Use the same voice as the other messages. The threshold should be a setting and not hardcoded.
  For the insurance form, add a section on property security with checkboxes for alarm, window locks and a safe. Each ticked item takes two percent off the quote, up to five percent in total. The underwriter's sheet has the exact wording.
  We said earlier that we'd come back to the avatars. Let's do that now: generate initials on a coloured circle when there's no photo, picking the colour from the user id so that it stays the same every time.
  Read through the project so you know your way around, especially the api and jobs folders. Don't report back or suggest anything. I'll give you the actual task in my next message once I've finished writing it up.
  The customer sent their logo as a pdf, of course. Convert it to svg and a couple of png sizes, put them in the tenant's assets folder, and set it as their logo in the staging config so that I can show them.
  Add a maintenance mode switch. When it's on, everyone apart from admins gets a page saying we'll be back shortly, and the API answers 503 with a retry header. I'd like to be able to flip it without a deploy.
  Output from the migration:\nApplying 0041_add_region... OK\nApplying 0042_backfill_region... OK\nApplying 0043_region_not_null... OK\nAll three went through on staging. Now add region as a filter on the customers list and include it in the export.
  One more small thing and then I'll leave you alone. In the confirmation email, put the order number in the subject line, and move the returns policy link from the top to the bottom, just above the company address.
  My kid wants a times tables game. Ten random questions, big buttons, a happy sound when she's right and the correct answer shown when she's wrong. A single html file that I can open on the tablet would be perfect.
  I changed my mind about the naming. Call them workspaces in everything the user sees, but leave the word organisation in the database and the code for now. The translators will handle the other languages, so only the English file.
  Let the admin upload a floor plan image and click on it to place desks. Each desk gets a number and can be marked as standing or accessible. Employees then book a desk for the day by tapping it on the plan.
  What would happen if two of these workers ran at the same time, as the code stands today? We only ever run one, so this is purely for my understanding. I'm trying to learn how the advisory lock thing does its job.
  Turn off the email alerts for the staging environment, they're drowning out the real ones. Keep them for production, and send the staging ones to the low priority chat channel instead. The settings are in the monitoring folder.
  Take the list of attendees in the csv and generate a name badge pdf for each, eight to a page, with first name large and company underneath. Speakers get a stripe at the top. The template from last year is in the same folder.
  Everything compiled and the app is on my phone now, thanks. I showed it to my running club and they want to see pace per mile as well as per kilometre. Add a unit switch in settings and default it from the locale.
  Give the API a bulk endpoint that accepts up to five hundred contacts at once and reports per item whether it was created, updated or skipped. Match on email, ignoring case. Same permissions as the single contact endpoint has.
  The ideas board needs voting. One vote per person per idea, which they can take back, and the list sorts by votes with ties broken by date. Moderators can mark an idea as planned or shipped, which shows as a label.
  Please don't open a PR for this one, it's only for a local experiment. Hardcode the user id to 1, skip the login screen, and point the app at the mock server so that I can record a quick video.
  I'm trying to remember why we pinned that image library to an old version. Can you look in the git log and the comments for any explanation? If there's nothing written down, just say so and I'll ask around.
  Add rate plans to the hotel model: flexible, non refundable and breakfast included. Each is a percentage on top of the base price of the room. The search results should show the cheapest plan, and the room page should show all three.
  Right now the export is csv only, which is how we specified it. A couple of customers have asked for Excel too, so offer both in a dropdown. Dates should be real date cells and the header row should be frozen.
  Put the analytics snippet on every page except the admin area, and only load it after the visitor accepts cookies. Track the signup and the checkout as events. The site id is in the message I pasted earlier.
  Okay I've read the three options again and I'm going with the hosted one, since nobody here wants to run a search cluster. I've made the account. Install their client and index the products table, name and description only.
  Our crash test lab logs each run with the vehicle, speed, dummy positions and a video link. Make a page where the technicians can enter a run and attach the sensor file, and a list that they can search by vehicle.
  Is there a way to see how many people actually use the calendar view? If we're already recording page views, give me the number of distinct users for the last month. If we aren't, tell me and I'll let it go.
  Archive last season's fixtures and results, then create the new season with the same twelve teams. Generate a double round robin starting on the first Saturday in September, and leave the two weekends around new year free.
  When someone replies to a comment, notify the original author unless they've muted the thread. Let either of them mark the thread as resolved, which collapses it. This is for the design files in our app, the same as the big tools do.
  I'll do the changelog and the tagging myself on Friday, so don't touch any of that. For now just show the current version number in the bottom corner of the about dialog, read from the package file at startup.
  The translations came back from the agency as one big spreadsheet with a column per language. Split that into our usual json files, keep the keys in the same order as the English one, and tell me if any cells were empty.
  We only need this for the trade show, so it can be quick and dirty. A kiosk page that loops through the six product videos, and returns to the loop after a minute if somebody touches the screen and walks away.
  Show me what the request to the tax service looks like, with the headers and an example body. Their support person asked for it so they can enable the right options on our account. Mask the key before you paste it.
  Add a health check route that returns the uptime, the git commit it was built from, and whether the database answers. The load balancer will call it every ten seconds, so keep it out of the access log.
  That's a lot of text. Can you give me only the decision you need from me, in one line, with the choices? I'm between meetings and I'll answer with a letter, and you can explain the reasoning afterwards if it matters.
  Drivers should be able to report a problem with their van from the app: pick a category like brakes, lights or tyres, add a photo and say whether it's still safe to drive. The fleet manager gets the report by email.
  I've finished going through the numbers and they all match the old system, so we're good to switch over. Flip the flag for the first ten customers on the list, and leave the rest on the old one until Monday.
  好的，继续
  先这样吧
  现在在哪个分支
  这个函数是干什么的
  给用户表加一个手机号字段
  把按钮文字改成"确认"
  先不要提交，我自己来
  跑一下测试
  PR 已经合并了，接下来加一个导出 Excel 的功能
  商品详情页加上用户评价列表
  启动一下本地服务
  用第二种方案
  会员计划增加一个年付选项
  解释一下这段代码的逻辑
  pode seguir
  beleza, funcionou
  adiciona um campo de CPF no cadastro
  em qual branch a gente tá?
  sobe o servidor local pra mim
  o plano premium agora custa 49, troca o valor
  não precisa commitar agora
  me explica o que esse hook faz
  Já conversei com o cliente e ele aprovou tudo. Agora ele quer que o entregador consiga tirar uma foto na hora da entrega e que essa foto apareça no pedido para o comprador. Pode adicionar isso usando o mesmo upload que já temos?
  troca o ícone pelo que eu mandei
  dale, sigue
  agrega un filtro por fecha en la tabla
  qué hace este archivo?
  ya hice el merge yo, gracias
  instala las dependencias y levanta el proyecto
  cambia el texto del botón a Enviar
  Los tests pasan y ya está desplegado, así que eso queda cerrado. Lo siguiente es que cada sucursal pueda tener su propio horario y sus días festivos, y que la página de reservas solo muestre las horas en que está abierta.
  añade las reseñas al perfil del vendedor
  はい、お願いします
  続けて
  このファイルは何をしているの？
  一覧に作成日の列を追加して
  コミットはまだしないで
  今どのブランチにいる？
  料金プランに学生向けを追加してください
  テストを実行して結果だけ教えて
  응 그렇게 해줘
  계속 진행해
  회원가입에 닉네임 필드 추가해줘
  이 코드 무슨 뜻이야?
  서버 다시 띄워줘
  리뷰 목록에 별점 필터 넣어줘
  커밋은 내가 할게
  ja, mach weiter
  füg der Tabelle eine Spalte für die Kundennummer hinzu
  was macht diese Funktion genau?
  die Pipeline ist grün, danke
  starte den Server neu
  Das Release ist gestern rausgegangen und bisher hat sich niemand beschwert. Als Nächstes sollen die Kunden ihre Rechnungen als PDF herunterladen können, direkt aus der Bestellübersicht. Die Vorlage dafür liegt schon im Ordner, du musst sie nur anbinden.
  nimm die erste Variante
  oui vas-y
  ajoute un bouton pour dupliquer une fiche
  c'est quoi ce dossier ?
  lance les tests
  pas besoin de PR pour l'instant
  Merci, c'est exactement ce que je voulais. Maintenant il faudrait que les professeurs puissent déposer un document pour chaque cours et que les élèves reçoivent un mail quand il est disponible. Limite la taille à dix mégas et accepte seulement les PDF.
  mets le délai à 5 minutes
  The workshop went fine and nobody hit any errors, which is a first. A few attendees asked whether they could keep their sandbox accounts, so extend the expiry on all of the ones created yesterday by another sixty days and send me the list.
  i know the page is plain but thats how they want it, its an internal tool. all i need is one more dropdown next to the date for choosing the warehouse, defaulting to whichever one the user picked the last time
  When a payment fails, keep the subscription active for seven more days and email the customer on day one, four and seven with a link to update their card. After that, pause it. This is the new policy from finance, starting next month.
  Can you check what time the scheduled export is set to run, and in which timezone? The customer is asking so that they can line up their own import after it. They're happy with it as it is, they just want to know.
  we got the go ahead for the spanish site. same content, different domain, prices in euros. add it as a second site in the config and copy the page tree across, the translators will replace the text through the cms afterwards
  For the climbing log, let people record the route, grade, number of attempts and whether they finished it. Show a little history per route. Grades should be stored in one system and displayed in whichever the user prefers.
  I've rebased it myself and there weren't any conflicts, so you're on up to date code now. Carry on with the invitation emails: the link should last a week, and the inviter should be able to resend or withdraw it.
  Could you pull together who worked on what this quarter from the git history? Only names and rough areas, it's for the thank you slide at the all hands. Leave out the bots and anyone with fewer than three commits.
  The lab wants each sample to carry a chain of custody, so every time it changes hands we record who, when and where. Entries can be added but never edited. Put the history at the bottom of the sample page, newest first.
  not now, maybe next week. for today i only want the boring thing, which is the three extra columns in the admin list: signup date, last login and which plan theyre on. make them sortable if thats not much extra
  Tell me which of our environment variables are needed at build time and which are only read at runtime. The hosting dashboard has two separate boxes for them and I'm filling it in right now, so a quick list is enough.
  Let the shop owner set a holiday period with a start and end date. During it, the storefront stays visible but ordering is switched off, with their own message shown in place of the basket. It should turn itself back on afterwards.
  Valeu, agora entendi como funciona. Então faz o seguinte: coloca um campo de observação no agendamento, com no máximo duzentos caracteres, e mostra esse texto para o barbeiro na agenda do dia. O cliente pode editar até uma hora antes.
  刚才那个已经上线了，没什么问题。下一步给后台加一个按部门筛选的功能
  リリースは無事に終わりました。次はお気に入り登録の機能を追加してください
  배포는 잘 끝났고, 이제 공지사항 게시판 하나 추가해줘
