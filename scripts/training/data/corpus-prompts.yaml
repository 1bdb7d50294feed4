# Model-written requests for skills of the public corpus, by id.
absolutely:absolute-human:
  - plan this whole feature and build it for me
  - "Take team invitations from idea to done: decompose into dependent tasks, run them in parallel waves with tests and track a board."
absolutely:absolute-marketing:
  - i made a product and have no clue how to promote it
  - Plan the launch of our B2B app across landing page copy, drip emails, search and ads with a $2k budget.
absolutely:absolute-seo:
  - help my website show up higher on google
  - Our clinic's organic traffic fell after the core update; improve titles, JSON-LD, page speed, local listings and backlinks.
absolutely:agile-scrum:
  - our sprints always overrun and the retros are useless
  - As a new scrum master, help me run planning poker, refine the backlog and stabilize velocity for seven developers.
absolutely:ai-agent-design:
  - how do i build an ai that uses tools and remembers things
  - Design a ReAct loop for a travel assistant with function calling, long-term memory, planning and stop conditions.
absolutely:analytics-engineering:
  - organize our warehouse so analysts can answer their own questions
  - Design staging, intermediate and mart layers in dbt with a star schema and shared metric definitions for self-serve BI.
absolutely:chaos-engineering:
  - break things on purpose to see if our system copes
  - Plan a game day in staging using Litmus to kill pods and add latency, with steady-state metrics and abort conditions.
absolutely:code-review-mastery:
  - look over what i changed before i commit it
  - I've staged edits to the auth module; go through git diff --cached for bugs and anything I forgot.
absolutely:codedocs:
  - write up this repo so an ai can find its way around
  - Generate per-module docs for our monorepo that coding agents can read, and refresh only what changed since the last commit.
absolutely:customer-success-playbook:
  - spot which customers are about to leave us
  - Design an account health score from usage, tickets and NPS for our CSMs, with renewal risk and upsell plays.
absolutely:data-science:
  - dig into this spreadsheet and tell me what's interesting
  - Explore churn.csv in pandas, handle missing values, test whether plan type matters and fit a scikit-learn baseline.
absolutely:database-engineering:
  - how should i lay out my tables so lookups stay fast
  - Our Postgres orders table has 80 million rows; read this EXPLAIN ANALYZE and propose indexes plus a zero-downtime migration.
absolutely:developer-experience:
  - programmers find our library painful to get started with
  - Improve our Python SDK's ergonomics and error messages, and write a five minute quickstart and a v1 to v2 upgrade guide.
absolutely:employee-engagement:
  - my staff seem unhappy and people keep quitting
  - Our eNPS dropped 20 points after layoffs; design a quarterly pulse survey, stay interviews and a manager action plan.
absolutely:event-driven-architecture:
  - have our services react to things instead of calling each other
  - Design order processing on Kafka with a transactional outbox, sagas and CQRS read models, handling duplicate messages.
absolutely:financial-reporting:
  - put together this month's money numbers for the board
  - Build an income statement, balance sheet and cash flow from our QuickBooks export, with budget variance commentary for investors.
absolutely:game-design-patterns:
  - my enemy logic is one giant pile of if statements
  - Refactor my platformer's player controller into an FSM and pool the bullets so garbage collection stops causing stutters.
absolutely:ios-swift:
  - help me make an iphone app
  - I'm mixing SwiftUI into our UIKit expense tracker; fix the Core Data fetches and retain cycles before App Store submission.
absolutely:knowledge-base:
  - customers keep asking the same things, i want them finding answers themselves
  - Reorganize our 200 Zendesk Guide articles into sensible categories and write a how-to and FAQ template that cuts tickets.
absolutely:linux-admin:
  - help me set up and look after my ubuntu server
  - On my Debian VPS, run the app as a systemd unit, lock down sshd and ufw, and rotate logs.
absolutely:live-dependency-resolver:
  - install the newest version, don't guess from memory
  - Add zod and drizzle-orm to package.json, checking npm for the current stable releases and peer compatibility first.
absolutely:llm-app-development:
  - our ai demo works, now make it ready for real customers
  - Architect our GPT-based support feature for production with output validation, evals, streaming and fallbacks, and decide whether we need fine-tuning.
absolutely:ml-ops:
  - our model is live, how do we keep it from going stale
  - Productionize our churn model with serving, drift alerts, champion-challenger testing and an automated retraining pipeline.
absolutely:open-source-management:
  - my github side project got popular and i'm drowning in strangers' patches
  - I'm making our library public; help me pick MIT or Apache 2.0, write CONTRIBUTING.md and set up maintainer roles and issue triage.
absolutely:performance-management:
  - it's review season and i need to assess my team fairly
  - Help me write year-end evaluations for six engineers, prepare for calibration and draft a PIP for one underperformer.
absolutely:pricing-strategy:
  - how much should i charge for my product
  - We're moving our SaaS from a flat $29 to three plans with metered usage; pick a value metric and free tier limits.
absolutely:privacy-compliance:
  - what do we need to do about european privacy rules
  - We're launching in the EU and California; sort out cookie consent, DSAR handling, vendor DPAs and a DPIA.
absolutely:prompt-engineering:
  - how do i word things so the ai answers better
  - Design a system prompt for our RAG support bot with few-shot examples and CoT so it sticks to retrieved context.
absolutely:react-ink:
  - make an interactive terminal app using react
  - Build an Ink CLI with an arrow-key menu using useInput, spinners and a live progress panel.
absolutely:real-time-streaming:
  - process events as they happen instead of overnight
  - Stream Postgres changes through Debezium and Kafka into Flink for windowed aggregates with exactly-once delivery.
absolutely:second-brain:
  - remember things about me so i stop repeating myself
  - Save my stack preferences and project decisions as tagged markdown notes in ~/.memory and recall them in future sessions.
absolutely:social-media-scheduling:
  - get next month's posts written and lined up
  - Prepare four weeks of LinkedIn and Instagram posts for our launch, with dates and captions, ready for approval and Buffer import.
absolutely:support-analytics:
  - are customers happy with our help desk and are we fast enough
  - Analyze last quarter's Zendesk export for CSAT, first response time, SLA breaches and top ticket drivers.
absolutely:tax-strategy:
  - how can my company legally pay less tax
  - We're a Delaware C-corp with a UK subsidiary; work through R&D credits, intercompany pricing, sales tax nexus and VAT.
absolutely:ux-research:
  - how do i find out why people struggle with our app
  - Plan moderated usability tests and a follow-up survey for our onboarding, with screener, tasks and SUS scoring.
absolutely:video-creator:
  - make me a finished promo video for my product
  - Produce a 60-second launch video from scratch in Remotion, with script, animated scenes, music and voiceover, rendered to MP4.
absolutely:video-production:
  - people click away from my youtube videos really fast
  - Viewers leave my tutorials at 30 seconds; improve the hook, editing pace in Premiere, thumbnails and titles for better CTR.
almanac:annotate-source-files:
  - add comments to my scripts so putior can draw the workflow
  - Insert PUT annotations with inputs and outputs into our R, Python and SQL ETL files and validate them.
almanac:athanor:
  - this ancient code is beyond patching, melt it down and rebuild
  - Use the four-stage alchemical process to decompose, purify and resynthesize our tangled legacy billing module into modern TypeScript.
almanac:audit-discovery-symlinks:
  - claude code can't see some of my skills anymore
  - After moving my almanac repo, links in ~/.claude/skills are dangling; compare them with the registry and repair them.
almanac:basic-obedience:
  - my puppy won't sit or come when i call
  - Give me a clicker training plan for a six-month-old Labrador covering recall, stay and loose-leash walking around distractions.
almanac:build-ci-cd-pipeline:
  - test and deploy automatically whenever i push to github
  - Build a GitHub Actions workflow with lint, a Node 20/22 matrix, cached installs, artifacts and staged deploys.
almanac:build-feature-store:
  - our models get different inputs in training and in production
  - Set up Feast with BigQuery offline and Redis online stores, feature views and point-in-time joins for fraud detection.
almanac:build-pkgdown-site:
  - give my r package its own documentation website
  - Publish my roxygen reference and vignettes with pkgdown and Bootstrap 5, and fix the 404 on gh-pages.
almanac:build-shiny-module:
  - my shiny app is one giant file with repeated bits
  - Extract the filter panel from app.R into a moduleServer and UI pair that returns a reactive to other modules.
almanac:build-tcg-deck:
  - help me put together a good pokemon card deck
  - Build a Modern burn list for MTG Friday night under $200, with a sensible land count and 15-card sideboard.
almanac:check-relocation-documents:
  - do i have all the paperwork for moving to germany
  - Check my documents for Anmeldung, health insurance and the residence permit, and tell me which need an apostille or sworn translation.
almanac:choose-loop-wakeup-interval:
  - how long should you sleep before checking on this again
  - I'm using /loop to watch a 12-minute build; pick a wakeup delay that doesn't waste the prompt cache.
almanac:circuit-breaker-pattern:
  - my agent keeps hammering a tool that's clearly down
  - Add circuit breakers to our agent's MCP calls so three failures trigger a fallback tool or a reduced task scope.
almanac:conduct-post-mortem:
  - the site went down yesterday, help us learn from it without blame
  - Write an RCA for Tuesday's two-hour database outage from PagerDuty and Slack history, with timeline and owned action items.
almanac:configure-ingress-networking:
  - get my kubernetes app reachable on my domain with https
  - Route /api and /app to separate k8s services through ingress-nginx, with Let's Encrypt certificates and rate limits.
almanac:configure-mcp-server:
  - get claude desktop to connect to my mcp tools
  - Register the R mcptools and Hugging Face servers in Claude Code under WSL; the Windows Rscript path keeps failing.
almanac:create-agent:
  - add a new specialist helper to my agent almanac collection
  - Define a statistics reviewer subagent for agent-almanac, pick its tools and model, and add it to the registry with the symlink.
almanac:create-pull-request:
  - put my branch up on github for the team to review
  - Push feature/export and open a draft PR against main with gh, with a clear summary and Dana as reviewer.
almanac:deploy-edge-ai-model:
  - run my model on a phone with no internet
  - Quantize our PyTorch classifier to INT8, export to TFLite or ONNX, and benchmark it on Android and Raspberry Pi.
almanac:design-a2a-agent-card:
  - let other ai agents discover what mine can do
  - Write the Agent2Agent agent.json for our translation service, listing skills, OAuth requirements, streaming and input modes.
almanac:design-compliance-architecture:
  - work out which regulations apply to each of our pharma systems
  - Inventory our LIMS, ERP and MES, assign GAMP 5 categories and trace them to 21 CFR Part 11 and Annex 11.
almanac:develop-gc-method:
  - my gas chromatography peaks overlap and i need them separated
  - Develop a GC-FID method for residual solvents, choosing stationary phase, oven program, helium flow and split ratio.
almanac:dissolve-form:
  - this system is too stuck to change, take it apart carefully
  - Our 15-year-old platform resists incremental refactoring; sequence its dismantling while preserving business rules, key interfaces and tribal knowledge.
almanac:file-trademark:
  - stop other people from using my brand name
  - Walk me through registering our software name with USPTO and EUIPO, including clearance search, classes 9 and 42, and fees.
almanac:fungi-identification:
  - what's this mushroom in my yard and is it poisonous
  - I found orange mushrooms under oaks with a pale spore print; how do I distinguish chanterelles from jack-o'-lanterns?
almanac:gratitude:
  - take a moment to notice what's going right and why
  - That migration went smoothly; reflect on which of your approaches worked well so we can build on those strengths.
almanac:headless-web-scraping:
  - grab the prices off a site that loads with javascript
  - Write a Scrapling scraper for this public product catalog, choosing the right fetcher and CSS selectors, and save to CSV.
almanac:install-putior:
  - help me get putior working in r on this laptop
  - I upgraded R and renv lost everything; reinstall putior with the Shiny extras and confirm it draws a Mermaid diagram.
almanac:learn-guidance:
  - teach me something new step by step and quiz me
  - I know Python but nothing about Kubernetes; gauge my level, set a study path and tutor me with exercises.
almanac:manage-engagement-buffer:
  - my bot gets flooded with mentions and replies to things twice
  - Build a priority queue for my agent's incoming social notifications with dedup, per-platform cooldowns and an hourly digest.
almanac:memex-wrap:
  - this memex slice is done, write the handoff
  - Wrap up the current memex milestone by updating CONTINUE_HERE.md, ticking ROADMAP.md and noting the next slice.
almanac:monitor-data-integrity:
  - catch people altering lab records before the inspector does
  - Design ALCOA+ monitoring for our LIMS ahead of an FDA inspection, with audit trail reviews and alerts on after-hours bulk edits.
almanac:ornament-style-modern:
  - make me a futuristic decorative pattern
  - Create a seamless solarpunk and Art Deco tile design using the viridis palette so it works for colorblind viewers.
almanac:ornament-style-mono:
  - make me a black and white decorative border in an old style
  - Generate Greek meander and acanthus line art for a book frontispiece, based on Speltz's historical motifs.
almanac:polish-claw-project:
  - i'd like to find something worth fixing in openclaw
  - Audit the NanoClaw repo for real bugs, cross-check existing issues to rule out false positives and submit a PR.
almanac:prove-geometric-theorem:
  - help me show why these two triangles must be equal
  - Give a rigorous proof that a triangle's medians are concurrent, first synthetically and then with coordinates.
almanac:render-publication-graphic:
  - get my figure sharp enough for the journal to print
  - Export this ggplot as a 600 DPI CMYK TIFF at single-column width, plus a PDF with embedded fonts.
almanac:resolve-git-conflicts:
  - git says my changes clash and now i'm stuck
  - I'm halfway through rebasing onto main with conflict markers in five files; help me resolve them or abort without losing work.
almanac:review-codebase:
  - go through my entire project and tell me everything that's wrong
  - Audit this inherited repo for architecture, security, quality and a11y, with a severity-ranked table I can turn into GitHub issues.
almanac:scaffold-cli-command:
  - add another subcommand to my node command line tool
  - Add a sync command to our Commander.js CLI with --dry-run, --quiet and --json, plus integration tests.
almanac:scale-colony:
  - we've grown so fast that everything that worked is breaking
  - Going from 15 to 80 engineers is swamping coordination; plan when to split teams and services and specialize roles, like a colony.
almanac:setup-container-registry:
  - we need our own private place for docker images
  - Move from Docker Hub to self-hosted Harbor with Trivy scanning, multi-arch tags and automatic cleanup of old builds.
almanac:setup-local-kubernetes:
  - run a little kubernetes on my laptop to try things
  - Create a kind cluster on my Mac with ingress, a local image registry and Tilt for live reload.
almanac:setup-wsl-dev-environment:
  - set up linux for coding on my new windows laptop
  - Install Ubuntu on WSL2 with zsh, git, SSH keys, nvm and pyenv, and explain where to keep projects versus /mnt/c.
almanac:shift-camouflage:
  - have our service show a different face depending on who's asking
  - Design a cuttlefish-style API layer that adapts responses to partners, internal callers and unknown clients while exposing as little as possible.
almanac:survey-insect-population:
  - count what bugs live in this meadow, scientifically
  - Design pitfall trap and sweep net transects for beetles at three sites and compare Shannon and Simpson diversity.
almanac:tai-chi:
  - teach me those slow flowing chinese exercises for balance
  - I'm a beginner with 20 minutes daily; guide me through standing meditation, silk reeling and the Yang 24 tai chi form.
almanac:troubleshoot-mcp-connection:
  - my mcp server won't connect and the tools don't show up
  - The server works in Claude Code but Claude Desktop on Windows says disconnected; check argument quoting, PATH and auth.
almanac:troubleshoot-print-issues:
  - my 3d prints keep peeling off the bed
  - My Ender 3 strings badly with PETG and shifts layers halfway up; which slicer settings or hardware should I check?
almanac:validate-piles-notation:
  - is my string for joining jigsaw pieces written correctly
  - jigsawR rejects my PILES input '1-2-3,7:9'; parse it, explain the groups and check those pieces are adjacent.
almanac:write-incident-runbook:
  - tell whoever's on call what to do when this alert fires
  - Write a playbook for the HighErrorRate page with triage queries, mitigation options, escalation contacts and status page wording.
android:android-intent-security:
  - can other android apps trigger parts of mine they shouldn't
  - Audit our exported activities and broadcast receivers for intent redirection and mutable PendingIntents after a Play Console warning.
android:migrate-xml-views-to-jetpack-compose:
  - redo this old android screen in compose
  - Convert fragment_profile.xml from ConstraintLayout to composables, keeping our Material theme and using ComposeView for interop.
android:styles:
  - use compose's new styles feature in my android app
  - Migrate our custom Jetpack Compose buttons from color and padding parameters to the Styles API with themed pressed states.
android:verified-email:
  - confirm someone's email on android without sending them a code
  - Use Credential Manager digital credentials in our Kotlin signup flow to get a verified Gmail address instead of OTPs or magic links.
android:wear-compose-m3:
  - build screens for my android smartwatch app
  - Migrate our Pixel Watch app from Horologist and ScalingLazyColumn to Wear Compose Material 3 with ScreenScaffold and TransformingLazyColumn.
apollo:apollo-ios:
  - fetch graphql data in my iphone app
  - Add Apollo iOS through SPM, configure codegen, an auth interceptor and the SQLite normalized cache.
apollo:apollo-kotlin:
  - fetch graphql data in my android app
  - Set up Apollo Kotlin in our KMP Gradle module with schema download, codegen, normalized caching and subscriptions.
apollo:apollo-mcp-server:
  - let an ai assistant use our graphql backend through apollo
  - Configure Apollo MCP Server so Claude Desktop can call three of our GraphOS queries as tools, with auth headers.
apollo:apollo-server:
  - set up a graphql backend with apollo
  - Build Apollo Server 5 on Express with typeDefs, resolvers, JWT context and DataLoader batching for our product catalog.
apollo:rover:
  - push my graphql schema to apollo from the command line
  - Run rover subgraph check on products, compose the supergraph locally and publish to our GraphOS staging variant.
apollo:rust-best-practices:
  - am i writing rust the way you're supposed to
  - Review my crate for needless clones and unwraps, thiserror vs anyhow, generics vs dyn, and clippy warnings.
apple-dev:alarmkit:
  - make my iphone app ring like a real alarm clock
  - Build an iOS 26 cooking timer with AlarmKit that breaks through silent mode and counts down in the Dynamic Island.
apple-dev:analytics-interpretation:
  - are my app's numbers good or bad and what should i do
  - App Store Connect shows 28% D1 and 6% D30 retention with falling trial conversion; diagnose the funnel and say what to fix first.
apple-dev:app-clip:
  - let iphone users scan a code and order without installing anything
  - Add an App Clip to our parking app that opens from an NFC tag, reads the lot ID and offers the full download.
apple-dev:app-description-writer:
  - write the blurb that makes people download my iphone app
  - Rewrite the App Store listing for my sleep tracker with a stronger opening, 170 character promo text and 3.0 release notes.
apple-dev:app-icon-generator:
  - my app needs a picture for the home screen
  - Make an icon for my macOS timer with dark and tinted variants, layers for Icon Composer and the AppIcon asset catalog.
apple-dev:app-store:
  - make my app store page get more downloads
  - Improve my meditation app's listing with a new description, screenshot captions and ASO keywords, and answer the one-star reviews.
apple-dev:apple-intelligence:
  - use the iphone's built-in ai inside my app
  - Summarize notes on-device with LanguageModelSession and @Generable, and expose the action to Siri through App Intents.
apple-dev:architecture-spec:
  - turn my product requirements into a technical blueprint
  - The PRD for my recipe app is finished; write ARCHITECTURE.md choosing between MVVM and TCA, persistence and module layout.
apple-dev:background-processing:
  - keep my iphone app updating while it's closed
  - Schedule a BGAppRefreshTask for feed sync and let podcast downloads finish when iOS suspends the app.
apple-dev:ci-cd-setup:
  - get my iphone app to testers automatically when i push
  - Set up fastlane match and GitHub Actions to run XCTest on PRs and upload main builds to TestFlight.
apple-dev:code-size:
  - stop our swift files and functions from getting any bigger
  - Configure .swiftlint.yml with complexity and body length caps, baselining today's 300 violations so only new ones fail CI.
apple-dev:consent-flow:
  - ask people's permission before my app tracks them
  - Add a SwiftUI GDPR opt-in screen with separate analytics and ads toggles, stored choices and the ATT prompt for IDFA.
apple-dev:core-ml:
  - make my iphone app recognize things in photos offline
  - Train a plant classifier in Create ML, quantize the mlmodel and run it on camera frames through VNCoreMLRequest.
apple-dev:custom-product-pages:
  - show different app store listings to different kinds of people
  - Plan CPP variants for runners and cyclists, each with its own screenshots and promo text for Apple Search Ads.
apple-dev:data-export:
  - let people download all their stuff from my app
  - Add CSV and PDF export of SwiftData journal entries through ShareLink, plus restoring from a JSON file.
apple-dev:data-flow:
  - my swiftui view keeps resetting or redrawing for no reason
  - My @State is lost when an if branch flips; explain view identity and when to use @Binding, @Bindable or @Observable.
apple-dev:design:
  - make my iphone app feel polished and fun to use
  - Adopt Liquid Glass in my iOS 26 SwiftUI app and add spring animations, haptics and SF Symbol effects on task completion.
apple-dev:error-monitoring:
  - i want to know when my app crashes for people
  - Add Sentry to my iOS app behind a Swift protocol, with breadcrumbs and non-fatals, so we can switch to Crashlytics later.
apple-dev:external-purchases:
  - let iphone users pay on my website and skip apple's cut
  - Add a US-only link to Stripe checkout in our iOS app, compliant after the Epic ruling and remotely switchable.
apple-dev:force-update:
  - make people on old versions of my app upgrade
  - Our API drops v1 next month; block iOS builds below 3.0 using remote config and send users to the App Store.
apple-dev:generators:
  - write the usual boilerplate every iphone app needs
  - "Generate Swift code for my new SwiftUI project: onboarding, a settings screen, networking layer, logging and a StoreKit paywall."
apple-dev:idea-generator:
  - i want to make an iphone app but have no idea what
  - I know SwiftUI and HealthKit and have ten hours a week; suggest and rank indie apps that could earn money.
apple-dev:in-app-events:
  - promote our holiday challenge on the app store
  - Write the In-App Event card for our January fitness challenge, with badge, short and long descriptions, artwork specs and deep link.
apple-dev:inheritance:
  - can my swiftdata models share a parent class
  - "Model BusinessTrip and PersonalTrip as @Model subclasses of Trip and filter by type with #Predicate, or should I use an enum?"
apple-dev:integration-test-scaffold:
  - i want to check all the pieces of my app work together
  - Set up XCTest coverage of our sync flow end to end, with a stubbed URLSession backend and a throwaway SwiftData container.
apple-dev:ipad-patterns:
  - my app just looks like a big phone app on ipad
  - Add multiple scenes, hardware keyboard commands, trackpad hover and PencilKit drawing to our notes app on iPadOS.
apple-dev:keyword-optimizer:
  - nobody finds my app when they search the app store
  - My habit tracker ranks 60th for its main term; rework the name, subtitle and 100-character keyword field without losing current rankings.
apple-dev:lapsed-user:
  - greet people who come back to my app after weeks away
  - Detect 30 days of inactivity in my iOS app and show a welcome back screen with what's new and a discount.
apple-dev:legal:
  - my iphone app needs a privacy policy and the other fine print
  - I'm a solo dev shipping a subscription iOS app with analytics in the EU; draft terms, EULA and GDPR disclosures.
apple-dev:localization-setup:
  - make my iphone app work in other languages
  - Move our SwiftUI text into Localizable.xcstrings with plurals and add German and Arabic with right-to-left layout.
apple-dev:macos-tahoe-apis:
  - use the new built-in ai stuff in my mac app
  - Add on-device summaries with FoundationModels and Handoff from iPhone to my app targeting macOS 26 Tahoe.
apple-dev:mapkit:
  - show places on a map in my iphone app
  - Geocode street addresses into MKMapItems in SwiftUI and use PlaceDescriptor to match them with our Google place IDs.
apple-dev:market-research:
  - is there enough money in this kind of iphone app
  - Estimate TAM, growth and realistic indie revenue for a sleep tracker on the App Store, including barriers to entry.
apple-dev:migration-patterns:
  - move my old apple app code to the newer way of doing things
  - Plan an incremental switch from Core Data to SwiftData and replace our ObservableObject view models with @Observable.
apple-dev:mutation-testing:
  - would my swift tests even notice if the code was wrong
  - Run muter on our scoring engine package and list the surviving mutants; coverage is 95% but I don't trust it.
apple-dev:networking-layer:
  - my iphone app needs to talk to our server
  - Create a Swift API client on URLSession with async/await, Codable endpoints, typed errors and a mock for previews.
apple-dev:paywall-generator:
  - add a screen asking people to subscribe in my iphone app
  - Build a SwiftUI paywall with monthly and annual StoreKit 2 products, a free trial and restore purchases.
apple-dev:performance:
  - my iphone app freezes and eats battery
  - My SwiftUI list hitches while scrolling and cold start takes four seconds; help me use Time Profiler and find redundant body updates.
apple-dev:permission-priming:
  - people keep tapping don't allow in my iphone app
  - Add a SwiftUI soft-ask explaining why we need camera and location before the system alert, with a Settings link if denied.
apple-dev:persistence-setup:
  - my iphone app forgets everything when i close it
  - Save journal entries using SwiftData with a repository layer and CloudKit sync between iPhone and Mac.
apple-dev:privacy-manifests:
  - apple rejected my app over some missing privacy file
  - Fix ITMS-91053 by adding PrivacyInfo.xcprivacy with reasons for UserDefaults and file timestamps, and check our SDKs and ATT prompt.
apple-dev:product:
  - take my iphone app idea all the way to launch
  - Guide my macOS menu bar app from market validation through PRD, architecture, UX specs, test plan and App Store submission.
apple-dev:profiling:
  - my iphone app freezes and eats battery
  - Our iOS app takes four seconds to launch; guide me through Time Profiler, Allocations and Leaks in Xcode.
apple-dev:push-notifications:
  - make my iphone app alert people when they get a message
  - Add remote push to my SwiftUI app with device token registration, a reply button and image attachments through a service extension.
apple-dev:referral-system:
  - reward people for bringing their friends to my app
  - Add invite codes with universal links to my iOS app, giving both sides a free month and preventing self-referrals.
apple-dev:rejection-handler:
  - apple turned down my app, what now
  - App Review bounced our build under guideline 4.3 spam; draft a reply and tell me whether to appeal or resubmit.
apple-dev:run-device:
  - put my app on my iphone without opening xcode
  - Build the Debug scheme with xcodebuild, install on my connected iPad through devicectl and launch it.
apple-dev:settings-screen:
  - my iphone app needs a page where people change options
  - Add a SwiftUI preferences form with theme, notification toggles, account and about sections, persisted with AppStorage.
apple-dev:skill-auditor:
  - check whether the skills in this repo have gone stale
  - Scan every SKILL.md here for outdated API references, missing sections and contradictions, and rank the problems by severity before release.
apple-dev:social-export:
  - let people post from my app straight to instagram
  - Add sharing of workout cards from my iOS app to IG Stories, TikTok and X with the right 9:16 and square sizes.
apple-dev:state-restoration:
  - my app forgets where you were when you reopen it
  - Persist the selected tab, NavigationPath and half-written drafts with SceneStorage so they survive iOS killing the app.
apple-dev:store-signals:
  - my app is live, what should i fix next based on feedback
  - Pull App Store Connect ratings, crashes and retention to prioritize v1.4, and check whether the last paywall change helped.
apple-dev:subscription-lifecycle:
  - handle it when my iphone subscribers cancel or their card fails
  - Our StoreKit 2 paywall works; now add grace period access, tier changes and win-back offers for lapsed users.
apple-dev:swift:
  - is there a cleaner more modern way to write this swift
  - Review my package for Swift 6 Sendable errors, actor isolation and replacing completion handlers with async/await.
apple-dev:tdd-feature:
  - build this new feature by writing the tests first
  - "Add promo codes to my Swift cart model using TDD: failing specs, minimal implementation, then cleanup."
apple-dev:test-data-factory:
  - tired of building fake objects by hand in every test
  - Create builders with sensible defaults for my Swift User and Order models so XCTest setup takes a single line.
apple-dev:test-generator:
  - write some tests for my iphone app
  - Generate Swift Testing cases for LoginViewModel with mocked services and an XCUITest for the sign-in flow.
apple-dev:testing:
  - my iphone app has no tests and i'm scared to touch it
  - Plan test coverage for our legacy macOS app using Swift Testing, view snapshots and a CI gate so coverage never drops.
apple-dev:ui-review-tahoe:
  - does my mac app look like it belongs on the newest system
  - Audit my SwiftUI app's toolbar and sidebar on macOS 26 for Liquid Glass, Apple's interface guidelines and VoiceOver support.
apple-dev:usage-insights:
  - show my users a fun recap of their year
  - Add a Wrapped-style summary to my SwiftUI reading app with weekly stats, streaks and Swift Charts cards.
apple-dev:ux-spec:
  - sketch out my app's screens from the requirements
  - Using my PRD and ARCHITECTURE.md, produce UX_SPEC.md with wireframes and flows, plus colors, type and components for the iOS app.
apple-dev:variable-rewards:
  - give people a surprise prize each day they open my app
  - Add a spin wheel and loot chests to my SwiftUI habit app with weighted rarity tiers and daily limits.
apple-dev:web-presence:
  - help people find my iphone app through google
  - Plan a landing site with a Smart App Banner and time a price drop so deal trackers pick up my iOS app.
apple-dev:whats-new:
  - show people what changed after they update my app
  - Add a SwiftUI sheet highlighting three features in version 2.0, appearing once after upgrade but not on fresh installs.
aws:agents-connect:
  - let my aws agent use our other services, with limits
  - Expose a Lambda and an OpenAPI service through AgentCore Gateway with OAuth, and write a Cedar rule capping refunds.
aws:amazon-braket:
  - try running something on a real quantum computer through aws
  - Build a Bell state circuit in Braket, test on SV1, then check IonQ availability and cost for 1,000 shots.
aws:amazon-elasticache:
  - our aws database is swamped by the same reads over and over
  - Put Valkey or Redis on ElastiCache in front of Aurora, choosing serverless versus nodes and sensible TTLs.
aws:amazon-keyspaces:
  - will my cassandra app work on aws keyspaces and what's the cost
  - Check our CQL schema and lightweight transactions against Amazon Keyspaces and estimate pricing at 20,000 writes per second.
aws:amazon-ses:
  - send emails from my own domain through aws without landing in spam
  - Verify example.com in SES, add DKIM and DMARC records in Route 53, and get us ready to leave the sandbox.
aws:arc-region-switch:
  - how do we flip to another aws region during an outage
  - Explain how an ARC Region switch plan would fail over Aurora Global and Route 53 from us-east-1 to us-west-2 across accounts.
aws:aws-auth:
  - let people sign up and log in to my app using aws
  - Set up a Cognito user pool with Google federation and MFA, and wire Amplify Auth into our React app.
aws:aws-cleanrooms:
  - our aws clean rooms job keeps saying access denied
  - Our Clean Rooms ML training job fails with no CloudWatch logs; check the service role, KMS policy and Lake Formation grants.
aws:aws-deployment:
  - ship my code automatically with aws's own build tools
  - Set up CodePipeline from GitHub with a cached buildspec.yml and CodeDeploy blue/green to ECS in another account.
aws:aws-network-monitoring:
  - see whether the network between our aws servers is dropping packets
  - Install CloudWatch Network Flow Monitor agents on EC2 through SSM and work out why they report no metrics.
aws:aws-resilience-lifecycle:
  - make sure our aws app survives outages, from goals to drills
  - Define a Resilience Hub policy, validate its findings with FIS experiments and wire up ARC zonal shift for operations.
aws:aws-serverless:
  - build a backend on aws with no servers to manage
  - Create a SAM app with API Gateway, Lambda and Step Functions, and fix the CORS errors and 502s I'm seeing.
aws:aws-social-messaging:
  - send whatsapp messages to customers through aws
  - Create an order update template in AWS End User Messaging Social and send it from our WABA number with a PDF attached.
aws:aws-transform:
  - use aws's tool to upgrade our old code automatically
  - Run atx across our repos to go from Java 8 to 21 and from AWS SDK v1 to v2.
aws:connecting-vpcs-with-peering:
  - let two of my aws networks talk privately
  - Peer our app VPC with the database VPC, checking CIDR conflicts and updating routes, DNS resolution and security groups.
aws:coordinating-multi-space-devops-agent:
  - ask our aws devops agents in prod and staging the same thing
  - Query the production, staging and runbook AgentSpaces about this latency spike and combine their findings into one answer.
aws:creating-data-lake-table:
  - make a new analytics table on s3 that maintains itself
  - Create an S3 Tables bucket and Iceberg orders table partitioned by day, registered in Glue so Athena can query it.
aws:creating-secrets-using-best-practices:
  - store my database password in aws the right way
  - Create a Secrets Manager entry for our RDS credentials with a customer-managed KMS key, 30-day rotation and scoped IAM access.
aws:deploying-custom-domain-rest-api:
  - put my aws api on my own domain with a login check
  - Use the AWS CLI to serve API Gateway at api.example.com with an ACM certificate, Route 53 alias and Lambda authorizer.
aws:developing-applications-on-managed-service-for-apache-flink:
  - my flink job on aws keeps falling behind
  - Our Managed Flink app reading Kinesis has backpressure and checkpoint timeouts; help size KPUs and upgrade from a snapshot.
aws:diff-scanning-with-aws-security-agent:
  - have aws check just my latest changes for security problems
  - Run AWS Security Agent on the diff between my branch and origin/main before I open the PR.
aws:enabling-lambda-vpc-internet-access:
  - my lambda can't reach the internet anymore
  - Since attaching my function to private subnets for RDS, calls to Stripe time out; set up NAT and route tables.
aws:running-release-tests:
  - have the aws devops agent test our app before we ship
  - Kick off release testing with our staging test profile in AWS DevOps Agent and report regressions in signup and checkout.
aws:storing-and-querying-vectors:
  - cheapest way to keep millions of embeddings on aws
  - Create an S3 vector bucket with a 1024-dimension cosine index for Titan embeddings and run filtered similarity queries.
aws:troubleshooting-application-failures:
  - my app on aws is broken, check the logs for why
  - Our ECS checkout service has returned 500s since noon; search CloudWatch for the stack traces and identify the cause.
axiom:axiom-games:
  - help me make a little iphone game with apple's own tools
  - My SpriteKit player falls through platforms; fix the collision bitmasks and add gamepad support plus an on-screen joystick.
axiom:axiom-graphics:
  - help me draw 3d stuff in my iphone app
  - Port our OpenGL ES renderer and GLSL shaders to Metal, load USDZ models and reach 120Hz on ProMotion.
axiom:axiom-health:
  - read people's steps and heart rate in my apple watch app
  - Start an HKWorkoutSession on watchOS, mirror it to the iPhone and sync new sleep samples in the background.
axiom:axiom-media:
  - let my iphone app take pictures and play sound
  - My AVCaptureSession freezes after a phone call, and the lock screen playback controls don't show artwork; fix both in Swift.
axiom:axiom-security:
  - where do i safely keep passwords in my iphone app
  - Move our iOS refresh token from UserDefaults into Keychain, encrypt cached files with CryptoKit, and add passkey sign-in.
axiom:axiom-tools:
  - what can axiom do and how do i use its tools
  - Symbolicate this TestFlight .ips file with xcsym and capture the simulator's console using xclog.
axiom:axiom-uikit:
  - my older iphone screens don't play nicely with swiftui
  - I get 'unable to simultaneously satisfy constraints' after embedding a UIHostingController in a table cell; help me track it down.
axiom:axiom-xcode-mcp:
  - let the assistant drive xcode directly for me
  - Hook Claude Code up to Xcode with mcpbridge so it can build my scheme, run tests and render SwiftUI previews.
bagelhole:agent-observability:
  - i can't tell why my ai agent is slow and expensive
  - Add OpenTelemetry spans around LLM and tool calls, with per-run token spend and p95 latency in Grafana.
bagelhole:ai-coding-agent-guardrails:
  - stop ai coding tools from leaking secrets or wrecking things
  - We're rolling out Cursor and Claude Code to 50 devs; set command allowlists, block .env reads and require human review.
bagelhole:ai-inference-service-mesh:
  - send a little traffic to the new model version securely
  - Configure Istio for our vLLM services with mutual TLS, a 5% canary and failover to a second cluster.
bagelhole:ai-pipeline-orchestration:
  - make my machine learning jobs run on schedule and recover by themselves
  - Replace our cron scripts with Dagster or Airflow DAGs for nightly retraining, batch scoring and embedding refreshes, with retries.
bagelhole:ai-sre-incident-response:
  - what do we do when our ai feature goes haywire at night
  - Write on-call runbooks and severity levels for OpenAI downtime, hallucination spikes and token spend blowups, including model fallback and rollback.
bagelhole:alerting-oncall:
  - wake the right person when something breaks at night
  - Route Alertmanager to PagerDuty with a weekly rotation for six engineers, severity levels and escalation after 15 minutes.
bagelhole:arm-templates:
  - set up my azure stuff from files instead of clicking around
  - Write Bicep modules for App Service, Key Vault and storage with dev and prod parameters and a what-if preview.
bagelhole:aws-cost-optimization:
  - our amazon cloud bill is way too high
  - We spend $40k monthly on EC2, RDS and S3; find idle resources and tell me whether Savings Plans or Reserved Instances pay off.
bagelhole:aws-s3:
  - set up somewhere private to store files on aws
  - Create an S3 bucket with public access blocked, versioning, Glacier transition after 90 days and cross-region replication.
bagelhole:azure-aks:
  - set up a kubernetes cluster on azure
  - Create an AKS cluster with Azure CNI, an autoscaling spot node pool and ACR pull access using az CLI.
bagelhole:azure-functions:
  - run a bit of code on azure whenever a file arrives
  - Create a Python Function App with blob and timer triggers that writes to Cosmos DB, and publish on the consumption plan.
bagelhole:azure-networking:
  - set up private networks in azure that talk to each other safely
  - Design a hub VNet with Azure Firewall, three peered spokes, NSG rules and Private Link for SQL and storage.
bagelhole:azure-vms:
  - spin up a server on azure
  - Use the az CLI to create an Ubuntu VMSS across availability zones with Premium SSD data disks and CPU autoscaling.
bagelhole:block-storage:
  - my server's disk is full and i need to make it bigger
  - Attach a new 500GB EBS volume, add it to the volume group, lvextend and grow the XFS filesystem online.
bagelhole:business-continuity:
  - how would the company keep going after a flood or outage
  - Create a BCP for our 200-person firm with a BIA, call tree and tabletop exercise for ISO 22301.
bagelhole:circleci:
  - get my tests running on circleci
  - Write .circleci/config.yml with the Node orb, dependency caching, test splitting and an approval job before deploy.
bagelhole:cis-benchmarks:
  - harden our servers to the standard checklist the auditors want
  - Scan Ubuntu 22.04 against CIS Level 1 with OpenSCAP, run kube-bench on the cluster and fix the failures.
bagelhole:cloudflare-zero-trust:
  - let only staff reach our internal tools using cloudflare
  - Replace our VPN by putting Grafana behind a cloudflared tunnel with Okta SSO, allowing only managed laptops running WARP.
bagelhole:container-registries:
  - where do i keep my docker images and clear out old ones
  - Set up a private ECR repo with cross-account pull, CI login and a rule expiring untagged images after two weeks.
bagelhole:datadog:
  - i want to see how our servers are doing in datadog
  - Install the Datadog agent on EKS, instrument our Node services with dd-trace, and add monitors for latency and 5xx errors.
bagelhole:disaster-recovery:
  - what do we do if our whole data center goes down
  - Write a DR runbook for our Postgres and app tier with 15-minute RPO, one-hour RTO and quarterly failover drills.
bagelhole:ebpf-observability:
  - see what my servers are really doing without touching the apps
  - Use bpftrace and Tetragon on our Kubernetes nodes to trace process execs, slow disk IO and TCP retransmits.
bagelhole:feature-flags:
  - turn a new thing on for just a few users first
  - Put the new checkout behind a LaunchDarkly toggle with a 5% canary, user targeting and a kill switch.
bagelhole:firebase-app-platform:
  - i need logins and a database for my app using firebase
  - Build a chat backend with Google sign-in, Firestore security rules and a function triggered on new messages, then deploy it.
bagelhole:gcp-audit-logs:
  - keep a record of who did what in google cloud
  - Enable Data Access logs across our GCP org, sink them to BigQuery and query IAM changes for our auditors.
bagelhole:gcp-cloud-sql:
  - i need a hosted database on google cloud
  - Provision Cloud SQL Postgres with Terraform, using private IP, regional failover, a read replica and point-in-time recovery.
bagelhole:gcp-networking:
  - get my google cloud servers talking to each other privately
  - Design a Shared VPC for three GCP projects with subnets, firewall rules and NAT egress for VMs lacking public IPs.
bagelhole:gitlab-ci:
  - have gitlab test and ship my code on every push
  - Write a .gitlab-ci.yml with npm caching, Docker builds and a manual production stage on our self-hosted runner.
bagelhole:gpu-server-management:
  - get our new nvidia box ready for ai work
  - Install drivers, CUDA and Docker GPU support on our 4xA100 Ubuntu server, then configure MIG slices and DCGM monitoring.
bagelhole:identity-access-management:
  - give staff one login for all our work tools
  - Roll out Okta for 40 employees with SAML to Slack and GitHub, enforced MFA and automatic deprovisioning.
bagelhole:iso27001-compliance:
  - a customer says we need iso 27001, where do we start
  - Scope our ISMS and draft the risk treatment plan and Statement of Applicability against the 2022 Annex A controls.
bagelhole:jenkins:
  - get jenkins building my project automatically
  - Write a declarative Jenkinsfile for our Maven app with Docker agents, parallel tests, credentials and multibranch triggers.
bagelhole:linux-administration:
  - help me look after my linux box, stuff needs updating and restarting
  - I inherited an Ubuntu 22.04 VPS and need to run apt upgrades, sort out failing systemd units and set the timezone.
bagelhole:llm-fine-tuning:
  - teach an open model using my own examples
  - I have 20k support chats and two A100s; set up an Axolotl QLoRA SFT run for Llama 3 and merge the adapter.
bagelhole:load-balancing:
  - spread visitors across several servers so none falls over
  - Put HAProxy in front of three app nodes with least-connections, sticky sessions, TLS offload and health probes.
bagelhole:mac-mini-llm-lab:
  - turn my spare mac mini into a private chatgpt at home
  - Set up Ollama on my headless M4 Mac mini with Tailscale, launchd autostart and recovery after power cuts.
bagelhole:model-registry-governance:
  - nobody knows which ai models we run or who signed off
  - Define required metadata, approval gates and retirement rules for promoting MLflow models from staging to production at our bank.
bagelhole:mongodb:
  - keep our mongo database safe if a server dies
  - Set up a three-node MongoDB replica set with authentication and nightly mongodump, and advise on a shard key.
bagelhole:multi-tenant-llm-hosting:
  - share our ai servers between customers without one hogging everything
  - Design a shared vLLM cluster for 30 clients with data isolation, per-customer token rate limits and GPU chargeback.
bagelhole:openclaw-local-mac-mini:
  - keep openclaw running all the time on my mac mini
  - Install OpenClaw on a headless M2 Mac mini, start it at boot with launchd and keep the gateway private.
bagelhole:openclaw-security-hardening:
  - make my home openclaw setup harder to break into
  - My OpenClaw gateway runs on a public VPS; tighten auth, firewall it, protect API keys and plan safe upgrades.
bagelhole:pci-dss-compliance:
  - we take credit cards, what security rules apply to us
  - Scope our CDE for PCI DSS 4.0, pick the right SAQ and plan tokenization and network segmentation.
bagelhole:penetration-testing:
  - see whether someone could hack into our own test server
  - Run an authorized pentest on our staging app with nmap and Burp, confirm OWASP issues and write up the findings.
bagelhole:performance-tuning:
  - my linux server is sluggish under load
  - Our Ubuntu box shows high iowait and dropped connections; diagnose with vmstat and perf, then tune sysctl and ulimits.
bagelhole:policy-as-code:
  - automatically block setups that break our company rules
  - Write Rego and Kyverno rules that reject privileged pods and public S3 buckets, and run Conftest on Terraform plans in CI.
bagelhole:rag-observability-evals:
  - how do i know if our document chatbot is getting worse
  - Track recall@k and faithfulness for our production RAG app with Ragas and fail CI when scores regress.
bagelhole:runbook-creation:
  - write down how to do this so i'm not the only one
  - Create an SOP for Postgres failover and certificate rotation with prerequisites, commands, verification and escalation contacts.
bagelhole:saas-security-posture:
  - who and what has access to all our work apps
  - Review third-party OAuth apps in Google Workspace and Slack, enforce SSO and MFA on GitHub, and uncover unapproved tools.
bagelhole:security-automation:
  - we handle every security alert by hand and can't keep up
  - Build SOAR playbooks that auto-remediate public buckets and leaked keys, and add automated compliance scans to our pipeline.
bagelhole:service-mesh:
  - encrypt and control the traffic between all our little services
  - Install Istio on EKS with strict mTLS, Envoy sidecars and a VirtualService splitting 90/10 for canaries.
bagelhole:soc2-compliance:
  - customers keep asking for soc 2, what must we put in place
  - Implement access reviews, change management, logging and backup controls on AWS and map them to the SOC 2 criteria.
bagelhole:ssl-tls-management:
  - my site's padlock expired, make it renew by itself
  - Set up certbot wildcard certificates for nginx using DNS-01, automatic renewal and TLS 1.3 with strong ciphers.
bagelhole:terraform-gcp:
  - set up our google cloud stuff with terraform
  - Write HCL for a GCP VPC, GKE cluster and Cloud SQL using the google provider with state in GCS.
bagelhole:threat-modeling:
  - think through how someone could attack this before we build it
  - Run STRIDE over our payment service's data flow diagram, marking trust boundaries and ranking mitigations.
bagelhole:user-management:
  - give my coworker a login on the linux server
  - Create accounts for three contractors on Debian with useradd, a shared deploy group and limited sudoers rules, and lock the old ones.
bagelhole:windows-hardening:
  - lock down our new windows server
  - Apply the Microsoft baseline to Server 2022, disabling SMBv1 and NTLMv1 and enabling Credential Guard, BitLocker and auditing.
cc-devops:azure-pipelines-generator:
  - build and ship my code automatically with azure devops
  - Create a multi-stage ADO YAML pipeline for our .NET 8 API with tests, Docker push to ACR and prod approval.
cc-devops:bash-script-generator:
  - write me a shell script to do this boring chore
  - Create a bash script that archives logs older than seven days, with getopts flags, dry-run and ShellCheck-clean error handling.
cc-devops:fluentbit-generator:
  - ship my container logs somewhere with fluent bit
  - Write a Fluent Bit config that tails Kubernetes pods, joins multiline Java traces and sends to Loki and S3.
cc-devops:fluentbit-validator:
  - is something wrong with my fluent bit setup
  - Lint our fluent-bit.conf before rollout; the kube.* tags don't seem to match the Elasticsearch output and logs vanish.
cc-devops:gitlab-ci-validator:
  - gitlab says my pipeline file is invalid
  - Lint our .gitlab-ci.yml for broken needs, deprecated only/except and hardcoded secrets, and fix what you find.
cc-devops:helm-generator:
  - package my kubernetes app as a helm chart
  - Scaffold a chart for our Node API with ingress, HPA, _helpers.tpl and separate values for staging and production.
cc-devops:k8s-yaml-validator:
  - check my kubernetes files for mistakes before i deploy
  - Run yamllint, kubeconform and a kubectl dry run on the manifests in k8s/, including our custom resources.
cc-devops:logql-generator:
  - help me search my logs in loki
  - Write a Grafana Loki query that parses JSON logs in the checkout namespace and alerts when errors pass 5% over five minutes.
cc-devops:terraform-validator:
  - check my terraform for mistakes before i apply it
  - Run fmt, tflint and Checkov over our AWS modules and explain any security misconfigurations or errors in the plan.
copilot:acreadiness-policy:
  - stop agentrc marking us down for checks that don't apply
  - Write an AgentRC policy for our org that skips Docker checks, weights testing higher and requires an 80% pass rate.
copilot:ai-prompt-engineering-safety-review:
  - could my chatbot instructions be tricked or say something unfair
  - Look over the system prompt for our HR assistant for jailbreak risk, stereotyping and PII leaks, then suggest a safer version.
copilot:ai-ready:
  - set up my project so coding assistants understand it
  - Copilot keeps ignoring our monorepo's conventions; generate AGENTS.md, instruction files and issue templates based on our past PR feedback.
copilot:audit-integrity:
  - make sure the security review isn't cutting corners or inventing things
  - Hold our SAST and SCA agents to an evidence standard, with self-critique and a quality score before they report findings.
copilot:aws-cloudwatch-investigation:
  - an aws alarm just fired, was it our last deploy
  - Write Logs Insights queries for the 14:05 5xx spike, correlate it with deployments and narrow it by region and service.
copilot:containerize-aspnetcore:
  - get my asp.net core app running in docker
  - Add a multi-stage Dockerfile and .dockerignore for our .NET 8 Web API, running non-root on port 8080 with a health check.
copilot:create-github-issue-feature-from-specification:
  - turn this spec into a feature request on github
  - Read spec/dark-mode.md and file one issue using our feature_request.yml form, after checking for duplicates.
copilot:creating-oracle-to-postgres-migration-integration-tests:
  - prove our c# queries give the same answers on postgres and oracle
  - Write xUnit integration tests for OrderRepository with fixed seed rows that run against both databases, covering nulls and empty strings.
copilot:declarative-agents:
  - make our own custom copilot for microsoft 365
  - Create an M365 Copilot agent in TypeSpec that answers HR questions from SharePoint, and validate the manifest for Teams.
copilot:dependabot:
  - github's update bot is flooding us with pull requests
  - Configure dependabot.yml for our npm and Docker monorepo with weekly grouped updates, ignoring major bumps.
copilot:desk-journal:
  - jot down where we got to so we can resume tomorrow
  - Add an entry to this desk's journal with today's parser changes, the failing test and what comes next.
copilot:diagnose:
  - give my ai setup a checkup and tell me what's weak
  - Score our LLM agent pipeline on prompts, token waste, tool reliability and guardrails, and rank what to fix first.
copilot:dotnet-mcp-builder:
  - let claude call my c# code as tools
  - Build an MCP server in ASP.NET Core with streamable HTTP that exposes inventory lookups, using the current NuGet SDK.
copilot:draw-io-diagram-generator:
  - make me a diagram i can edit in draw.io
  - Generate a diagrams.net file of our AWS architecture with load balancer, ECS and RDS, plus a swimlane page for deployments.
copilot:em-dash:
  - get rid of those long dashes in my files
  - Replace every em and en dash in our code comments and JSON with plain hyphens, and keep them out going forward.
copilot:entra-agent-user:
  - give our ai agent its own microsoft work account
  - Use Microsoft Graph to create an Entra agent user linked to our agent identity so it gets a mailbox and Teams access.
copilot:exam-ready:
  - test is tomorrow, tell me what to memorize from these notes
  - Here are my operating systems lecture PDFs and the syllabus; give me revision points, definitions and likely questions for each unit.
copilot:fedora-linux-triage:
  - my fedora machine broke after an update
  - Since upgrading Fedora, dnf reports conflicts and nginx fails with AVC denials; help me fix it without disabling SELinux.
copilot:flowstudio-power-automate-monitoring:
  - which power automate flows keep failing across our company
  - Use FlowStudio to report 30-day failure trends for our tenant and list flows owned by people who've left.
copilot:from-the-other-side-quinn:
  - be quinn today and let's get building together
  - It's Alison; load the Quinn profile for this Ember session and bring that curious, hands-on energy to my prototype.
copilot:gen-specs-as-issues:
  - what's our product missing, write it up as tickets
  - Compare our docs with what's implemented, rank the top three gaps and create GitHub issues with detailed specs.
copilot:gh-attach:
  - put this screenshot in my pull request
  - "Upload before.png and demo.mp4 from the terminal and embed them in a comment on GitHub issue #58."
copilot:github-codespaces-efficiency:
  - our codespaces are slow to start and cost too much
  - We spend $900 monthly on 16-core Codespaces that take eight minutes to boot; review prebuilds, image size and timeouts.
copilot:github-release:
  - time to put out a new version of my library
  - Review changes since the last GitHub tag, decide minor or major, update CHANGELOG.md and prepare the release PR.
copilot:gtm-enterprise-onboarding:
  - big customers sign up then never really start using it
  - We closed a $400k Fortune 500 deal; plan implementation through go-live and adoption so usage doesn't collapse afterward.
copilot:gtm-technical-product-pricing:
  - should our developer tool charge per person or by use
  - Our API product hasn't raised prices in two years; set free tier limits and prepare for enterprise pricing negotiations.
copilot:harness-engineering:
  - the coding ai keeps making the same mistakes in our repo
  - Codex keeps editing generated files; turn its recurring failures into AGENTS.md rules, CI checks and regression tests.
copilot:java-helidon:
  - what's the right way to build a java service on helidon
  - Create a Helidon 4 SE REST service on virtual threads with DB Client, config and JUnit tests.
copilot:mcp-create-adaptive-cards:
  - make my copilot plugin show nice cards instead of plain text
  - Add Adaptive Card response templates to our MCP-based Microsoft 365 Copilot plugin so tickets render with status and action buttons.
copilot:mcp-implementation-security-review:
  - is the mcp server i wrote safe to put online
  - Audit our TypeScript MCP server's source for token handling, session hijacking, unvalidated tool arguments and command injection.
copilot:mentoring-juniors:
  - i'm new to coding, give me hints instead of the answer
  - I'm a bootcamp grad confused about why my async loop returns undefined; ask me guiding questions so I work it out.
copilot:msstore-cli:
  - get my windows app into the microsoft store
  - Use msstore to submit our MSIX from GitHub Actions to Partner Center and check certification status.
copilot:napkin:
  - let me draw what i mean instead of typing it
  - Open a browser whiteboard from Copilot CLI so I can sketch the architecture with sticky notes for you to read.
copilot:pester-should-migration:
  - update my pester checks to the new way of writing them
  - We're moving our PowerShell module to Pester 6; rewrite Should -Be and Should -Throw in every .Tests.ps1 to the hyphenated commands.
copilot:power-apps-code-app-scaffold:
  - start a new power apps project where i write real code
  - Bootstrap a Vite React TypeScript code app for Power Platform with pac code init and Dataverse and Office 365 connectors.
copilot:power-bi-report-design-consultation:
  - my power bi report is cluttered and nobody understands it
  - Advise on visuals, layout and colorblind-safe colors for an executive sales dashboard in Power BI with KPIs and drill-through.
copilot:react18-legacy-context:
  - react keeps warning that my old context code is going away
  - We're upgrading to React 18; convert our class components from getChildContext and contextTypes to a Provider with createContext.
copilot:react18-string-refs:
  - react is complaining about this.refs in my old components
  - Replace string refs in our class components with createRef, including the dynamic ones inside lists, before upgrading React.
copilot:react19-concurrent-patterns:
  - upgrade to react 19 without breaking our smooth loading states
  - While migrating from React 18, keep our startTransition and Suspense behavior intact and move the comment form to useOptimistic and useActionState.
copilot:remember:
  - don't forget this lesson next time we work together
  - Save to this workspace's memory instructions, under testing, that we always reset Jest mocks in afterEach.
copilot:salesforce-component-standards:
  - is my salesforce screen built the right way
  - Review my account search LWC for wire vs imperative Apex usage, FLS checks, SLDS styling and keyboard accessibility.
copilot:scaffolding-oracle-to-postgres-migration-test-project:
  - set up somewhere to test our .net app's oracle to postgres move
  - Add an xUnit project to our solution with seeded data and per-test rollback for comparing Oracle and PostgreSQL behavior.
copilot:scaling-qps:
  - qdrant can't keep up when lots of people search at once
  - Our Qdrant cluster tops out at 300 requests a second and we need 2,000; should we add replicas, batch or tune segments?
copilot:structured-autonomy-generate:
  - turn my plan into step by step instructions with the code
  - Expand plans/search/plan.md into a structured autonomy implementation document with copy-paste code and verification checklists for each commit.
copilot:structured-autonomy-implement:
  - go ahead and carry out the plan exactly as written
  - Follow the structured autonomy implementation.md step by step, tick off each item and stop at the commit checkpoints.
copilot:technical-job-search:
  - help me apply for this developer job
  - Tailor my resume to this senior backend JD at Stripe, draft a cover letter and list the gaps they'll ask about.
copilot:tiny-stepping:
  - go really slowly and check with me after each change
  - Refactor the auth middleware in baby steps, showing one minimal diff and waiting for my okay before the next.
copilot:typespec-create-agent:
  - make a microsoft copilot helper using typespec
  - Generate main.tsp for an M365 IT helpdesk agent with web search, SharePoint access and suggested opening prompts.
copilot:unit-test-vue-pinia:
  - add tests for my vue components and their stores
  - Write Vitest specs for CartSummary.vue and useCartStore with Vue Test Utils, stubbing Pinia actions and checking emitted events.
copilot:vscode-ext-commands:
  - add a new action to my vs code extension
  - Register a refresh command in package.json with the right category, sidebar icon and when clause, hidden from the palette.
copilot:write-coding-standards-from-file:
  - write a style guide based on how our code already looks
  - Infer indentation, naming and comment conventions from src/core and put them in CODING_STANDARDS.md for new contributors.
cybersec:analyzing-threat-intelligence-feeds:
  - we get tons of threat data, which of it is useful
  - Normalize our MISP, OTX and TAXII feeds into STIX 2.1, deduplicate IOCs and rate each source's quality.
cybersec:auditing-tls-certificate-transparency-logs:
  - tell me if someone gets a certificate for our domain
  - Poll crt.sh for our company domains and alert on unexpected CAs, wildcard certs or subdomains we didn't know about.
cybersec:building-adversary-infrastructure-tracking-system:
  - keep tabs on the domains and servers a hacker group uses
  - For our CTI team, build a Python tool that pivots from known C2 domains through crt.sh and passive DNS and graphs related hosts.
cybersec:building-detection-rule-with-splunk-spl:
  - write a splunk search that catches password guessing
  - Create an Enterprise Security correlation search using tstats for password spraying, with thresholds, notable events and ATT&CK mapping.
cybersec:building-incident-response-dashboard:
  - give us one live screen showing how the breach response is going
  - Build a Splunk view for the SOC with compromised hosts, containment progress, IOC hits and an executive summary panel.
cybersec:building-role-mining-for-rbac-optimization:
  - everyone has random permissions, group them into sensible roles
  - Cluster this entitlement export for 3,000 employees into candidate RBAC roles for SailPoint and flag outliers with excess access.
cybersec:conducting-cloud-incident-response:
  - i think someone broke into our cloud account
  - GuardDuty flagged a leaked IAM key launching EC2 instances; help contain it, snapshot evidence and build a CloudTrail timeline.
cybersec:conducting-cyber-risk-assessment-with-nist-800-30:
  - we need a formal write-up of our biggest cyber risks
  - Our auditor wants a NIST 800-30 assessment of the patient portal, with likelihood and impact ratings and a risk register.
cybersec:configuring-pfsense-firewall-rules:
  - keep my smart gadgets away from my computers using pfsense
  - On our Netgate box, isolate the guest and IoT VLANs, forward 443 to the DMZ and add a site-to-site VPN.
cybersec:detecting-attacks-on-historian-servers:
  - is someone tampering with our plant's recorded sensor data
  - Monitor our OSIsoft PI server for unknown clients, altered tag values and pivots from IT into the SCADA network.
cybersec:detecting-aws-cloudtrail-anomalies:
  - has anything odd been happening in our aws account
  - Baseline 30 days of CloudTrail per IAM user and flag first-time API calls, new source IPs and AccessDenied spikes.
cybersec:detecting-aws-iam-privilege-escalation:
  - could anyone in our aws account make themselves an admin
  - Scan our IAM roles with Cloudsplaining for PassRole and CreatePolicyVersion risks and suggest tighter permissions.
cybersec:detecting-azure-storage-account-misconfigurations:
  - are any of our azure files open to the whole internet
  - Check every storage account in our subscription for anonymous blob containers, shared key access and TLS below 1.2.
cybersec:detecting-dcsync-attack-in-active-directory:
  - how can i tell if someone is pulling password hashes from our domain
  - Write a Splunk detection for Mimikatz DCSync using event 4662, alerting on replication requests from anything that isn't a DC.
cybersec:detecting-indirect-prompt-injection:
  - could a web page secretly give my ai agent orders
  - Our assistant reads customer PDFs and screenshots; scan for white text, zero-width characters and hidden commands before content reaches the LLM.
cybersec:detecting-living-off-the-land-attacks:
  - spot hackers misusing the tools that come with windows
  - Write Sysmon and Sigma detections for certutil downloads, mshta and rundll32 launched from Office apps.
cybersec:detecting-process-injection-techniques:
  - is malware hiding inside a normal windows program
  - Examine this memory dump with Volatility malfind for a hollowed svchost and write Sysmon rules for CreateRemoteThread.
cybersec:detecting-sql-injection-via-waf-logs:
  - check our firewall logs for people trying to hack the database
  - Parse last week's ModSecurity and AWS WAF events for SQLi attempts, group by source IP and flag any that weren't blocked.
cybersec:detecting-supply-chain-attacks-in-ci-cd:
  - could someone hijack our github build pipeline
  - Check .github/workflows for actions not pinned to SHAs, pull_request_target misuse and untrusted input in run steps.
cybersec:emulating-cloud-attacks-with-stratus-red-team:
  - safely fake a cloud attack to see if our alarms go off
  - Use Stratus Red Team in our sandbox AWS account to simulate stopping CloudTrail, confirm GuardDuty fires and clean up.
cybersec:executing-red-team-engagement-planning:
  - plan a simulated attack on our company and agree the limits
  - Draft scope, ROE, authorization letter and deconfliction steps for a six-week red team exercise emulating FIN7.
cybersec:hunting-for-suspicious-scheduled-tasks:
  - check if malware is hiding in windows task scheduler
  - Hunt through event 4698 and schtasks.exe activity in Sentinel for jobs launching encoded PowerShell from temp folders.
cybersec:implementing-anti-ransomware-group-policy:
  - use windows policies to stop ransomware running on office pcs
  - Build GPOs for 500 domain workstations with AppLocker blocking AppData executables, Defender ASR rules and protected folders.
cybersec:implementing-cloud-waf-rules:
  - block bots and bad requests before they hit our site
  - Attach AWS WAF to our ALB with OWASP managed rules and login throttling, starting in count mode to tune false positives.
cybersec:implementing-delinea-secret-server-for-pam:
  - lock away our admin passwords in delinea and change them automatically
  - Roll out Thycotic Secret Server for 200 privileged accounts with AD sync, checkout approval and recorded RDP sessions.
cybersec:implementing-immutable-backup-with-restic:
  - make backups that ransomware can't wipe
  - Set up restic against MinIO with Object Lock in compliance mode, 90-day WORM retention and scheduled restore verification.
cybersec:implementing-kubernetes-pod-security-standards:
  - stop containers running as root in our kubernetes cluster
  - Migrate from PodSecurityPolicy to PSA, labeling namespaces to warn first and then enforce restricted, and fix securityContext violations.
cybersec:implementing-memory-protection-with-dep-aslr:
  - make our windows machines harder to hit with buffer overflows
  - Enforce DEP, mandatory ASLR and CFG across our endpoints through Exploit Protection and Intune, with exceptions for legacy apps.
cybersec:implementing-security-monitoring-with-datadog:
  - use datadog to spot people attacking our systems
  - Feed CloudTrail and Okta logs into Datadog Cloud SIEM and create detection rules for brute force plus CIS posture checks.
cybersec:implementing-sigstore-for-software-signing:
  - prove our builds really came from us without managing keys
  - Sign our container images with cosign using GitHub Actions OIDC and verify signatures at Kubernetes admission.
cybersec:implementing-soar-automation-with-phantom:
  - have splunk handle routine security alerts by itself
  - Build a Phantom playbook that enriches phishing reports with VirusTotal, isolates hosts after approval and opens a ServiceNow ticket.
cybersec:implementing-syslog-centralization-with-rsyslog:
  - get the logs from all my servers into one place
  - Forward syslog from 40 Ubuntu hosts to a central rsyslog box over mutual TLS, with per-host files and disk queues.
cybersec:implementing-zero-trust-network-access:
  - get rid of the vpn but keep cloud apps private
  - Set up GCP IAP and AWS Verified Access for internal tools, with MFA, device checks and segmented networks.
cybersec:performing-active-directory-vulnerability-assessment:
  - how weak is our windows domain setup
  - Run a PingCastle health check and BloodHound review on our corporate AD and prioritize risky delegation and paths to Domain Admin.
cybersec:performing-agentless-vulnerability-scanning:
  - check our servers for security holes without installing anything on them
  - Assess 300 Linux and Windows hosts for CVEs using SSH, WinRM and EBS snapshots, since we can't deploy agents.
cybersec:performing-firmware-malware-analysis:
  - has someone planted a backdoor in my router's software
  - Unpack this IP camera firmware with binwalk, compare its squashfs against the vendor image and look for implants.
cybersec:performing-ioc-enrichment-automation:
  - i'm sick of pasting suspicious addresses into five different sites
  - Automate VirusTotal, AbuseIPDB and MISP lookups for the IPs, URLs and hashes in our alerts, returning one risk verdict.
cybersec:performing-ip-reputation-analysis-with-shodan:
  - what's known about this ip that keeps hitting us
  - Enrich the 30 source addresses from our SIEM alert with Shodan data on exposed services, CVEs and ASN.
cybersec:performing-kerberoasting-attack:
  - test whether our windows service account passwords could be cracked
  - For our authorized AD pentest, assess Kerberoasting exposure with Impacket or Rubeus and report which SPN accounts have weak passwords.
cybersec:performing-log-analysis-for-forensic-investigation:
  - piece together what the intruder did from these logs
  - Correlate Windows EVTX, auth.log and Apache access records from last weekend's breach into a single UTC timeline.
cybersec:performing-malware-hash-enrichment-with-virustotal:
  - is this file fingerprint known to be a virus
  - Look up the SHA-256 hashes from this EDR alert in VT and summarize detections, family names and contacted domains.
cybersec:performing-malware-triage-with-yara:
  - quickly tell me what kind of virus these files are
  - Run YARA across 200 quarantined samples, sort them by malware family, and draft a signature for the unmatched ones.
cybersec:performing-physical-intrusion-assessment:
  - we've been hired to test whether strangers can get into an office
  - Plan an authorized on-site red team test of our data center covering badge readers, tailgating, rules of engagement and reporting.
cybersec:performing-sca-dependency-scanning-with-snyk:
  - use snyk to see if our libraries have known holes
  - Add Snyk to GitHub Actions to check package-lock.json, fail on high-severity CVEs and open fix PRs.
cybersec:performing-soc2-type2-audit-preparation:
  - our soc 2 audit is coming and we aren't ready
  - Our Type II observation window ends in March; automate evidence pulls from AWS, Okta and GitHub and identify control gaps.
cybersec:performing-thick-client-application-penetration-test:
  - check our desktop program for security holes
  - Pentest our in-house .NET Windows client with dnSpy, Procmon and Burp for embedded passwords, DLL search order flaws and plaintext storage.
cybersec:performing-threat-hunting-with-yara-rules:
  - search all our machines for signs of this malware
  - Turn the IOCs in this threat report into YARA signatures and sweep our file shares and RAM captures for Cobalt Strike.
cybersec:performing-web-application-firewall-bypass:
  - test whether attacks can slip past our own web firewall
  - During our authorized staging pentest, check whether ModSecurity misses encoded XSS and SQLi inputs and document the rule gaps.
cybersec:securing-azure-with-microsoft-defender:
  - turn on microsoft's protection for everything we have in azure
  - Enable Defender for Cloud on our VMs, AKS and SQL, connect our AWS account and improve the secure score.
cybersec:testing-oauth2-implementation-flaws:
  - can our sign in with google flow be abused
  - Test our staging OIDC provider in Burp for loose redirect_uri matching, missing state checks and PKCE downgrade.
daymade:ashare-news-fetcher:
  - what's the latest news and gossip on this chinese stock
  - Collect today's A-share headlines, CSRC announcements and Eastmoney Guba sentiment for Moutai 600519 as JSON.
daymade:auto-repo-setup:
  - i just got this project and can't get it to run
  - My nontechnical teammate cloned our repo for Claude Code; fix missing dependencies and env setup and give her a safe git routine.
daymade:bigdata-skill:
  - get company financials and news mood from bigdata.com
  - Use my RavenPack API key to download NVDA's daily sentiment, consensus estimates and income statements into pandas.
daymade:bilibili-source:
  - get the real view and like counts for this bilibili video
  - Pull the stats, uploader details, tags and danmaku for this BV link so I can cite accurate numbers.
daymade:capture-screen:
  - automatically grab pictures of an app window on my mac
  - Script screenshots of my Excel window on macOS with osascript, zooming and scrolling to each sheet and saving PNGs for the docs.
daymade:competitors-analysis:
  - read our rivals' open source code and see how they do it
  - Clone three competing note-taking repos and compare their sync implementations with ours, citing files and commits.
daymade:continue-claude-work:
  - my last claude chat got cut off, carry on from there
  - Read yesterday's session transcript under ~/.claude/projects, work out what's unfinished and continue the migration without reloading the whole thing.
daymade:continue-codex-work:
  - codex stopped halfway, finish what it was doing
  - I hit my Codex limit mid-refactor; read the latest rollout JSONL in ~/.codex/sessions and carry on from there.
daymade:devils-advocate:
  - use these reports to argue against my investment idea
  - Break my long NVDA thesis into assumptions, find cited counterevidence in these earnings transcripts and list signals that would falsify it.
daymade:fact-checker:
  - are the numbers and claims in this article actually true
  - Verify the dates, model specs and statistics in my whitepaper against primary sources and show corrections before editing.
daymade:financial-data-collector:
  - grab the latest numbers on apple stock for me
  - Fetch NVDA's income statement, cash flow, beta and market cap from Yahoo Finance as JSON for my valuation model.
daymade:git-safety-net:
  - i think i lost my work somewhere in git
  - Before I delete old clones and worktrees, find unpushed commits, stashes and reflog orphans and back them up.
daymade:github-sensitive-data-cleanup:
  - i accidentally pushed a password to github
  - Find leaked keys and internal hostnames across our commit history and purge them with git filter-repo before we go public.
daymade:iOS-APP-developer:
  - my app won't build or install on my iphone
  - After regenerating from project.yml with XcodeGen, I get provisioning errors and a missing SPM framework on my physical device.
daymade:local-conversation-history:
  - what chats have i had in this folder lately
  - List my last ten Claude Code and Codex sessions for this repo with titles, timestamps and session IDs.
daymade:marketplace-dev:
  - let other people install my claude skills as plugins
  - Add marketplace.json to my skills repo, run claude plugin validate and test that /plugin install works.
daymade:marketplace-health-check:
  - give my claude skills marketplace repo a full once-over
  - Before release, check our plugin marketplace for unsafe scripts, leaked personal data, stale docs, marketplace.json errors and neglected PRs.
daymade:openclaw-model-switch:
  - openclaw stopped answering after i changed its model
  - Point my OpenClaw gateway at Kimi k3 by default and fix the 401 I've had since editing openclaw.json.
daymade:pdf-to-html:
  - turn this pdf into a web page i can read easily
  - Convert this 40-page English report into a single Chinese HTML file, keeping all charts and tables in place.
daymade:skill-governance:
  - my installed skills don't match the ones in my repo
  - Compare the Claude Code plugin cache with my marketplace source, resync drifted skills and remove stale versions.
daymade:skill-reviewer:
  - is the claude skill i wrote any good
  - Evaluate this GitHub skill against Anthropic's guidelines for frontmatter and progressive disclosure, then fork it and submit improvements.
daymade:terminal-screenshot:
  - look at how my command line colors actually come out
  - Capture git diff with my delta theme as a PNG and judge whether the ANSI highlights are legible on dark backgrounds.
daymade:transcript-fixer:
  - the auto captions got loads of words wrong, clean them up
  - Whisper mangled names and homophones in our Chinese-English meeting transcript; correct the ASR mistakes and remember them for next time.
dbt:answering-natural-language-questions-with-dbt:
  - how much did we sell last quarter by region
  - Query our warehouse using dbt metrics to tell me monthly active customers and average order value for 2025.
dbt:building-dbt-semantic-layer:
  - define revenue once in dbt so every report agrees
  - Write MetricFlow YAML for our orders model with a cumulative MRR metric, a conversion ratio and a daily time spine.
dbt:configuring-dbt-mcp-server:
  - connect claude to my dbt project
  - Set up dbt-mcp in Cursor with our dbt Cloud token and environment ID, and figure out why authentication fails.
dbt:migrating-dbt-project-across-platforms:
  - we're switching warehouses and our dbt models need to come along
  - Port our 300-model dbt project from Snowflake to Databricks, using Fusion compile errors to fix incompatible SQL.
dbt:using-dbt-for-analytics-engineering:
  - add a new table to our dbt project
  - Build stg_payments and fct_orders in dbt from raw Stripe sources, add unique and not_null tests and preview rows.
dbt:working-with-dbt-mesh:
  - will renaming this dbt column break other teams' stuff
  - I need to retype customer_id in a public dbt model that Looker and two projects use; handle contracts, versioning and deprecation.
designer:accessibility-test-plan:
  - try our app out with people who use screen readers
  - Plan sessions with JAWS, VoiceOver and switch users, including recruiting, tasks and which WCAG 2.2 criteria we'll cover.
designer:animation-principles:
  - this popup moves in a stiff robotic way
  - Tune the bottom sheet's entrance so it feels natural, with a better cubic-bezier curve, slight overshoot and staggered content.
designer:case-study:
  - write up this project for my design portfolio
  - I'm applying for senior UX roles; turn my banking app redesign into a story showing research, iterations and the 18% lift.
designer:click-test-plan:
  - can people tell where to tap to find things
  - Plan an unmoderated first-click study in Maze on our new nav to see whether users find billing settings.
designer:competitive-analysis:
  - how do rival apps handle this compared with ours
  - Do a UX teardown of onboarding in Notion, Asana and Monday, with a feature matrix showing our openings.
designer:critique-typography:
  - the text on this screen looks off and is hard to read
  - Review this dashboard screenshot for font sizes, line height, line length and styles that stray from our type tokens.
designer:design-brief:
  - get everyone agreed on what this redesign is actually for
  - We kick off the checkout redesign next week; draft a one-pager covering the problem, target users, limits and how we'll measure success.
designer:design-debt-audit:
  - our product has six kinds of buttons, what do we fix first
  - After four years of shipping, catalog mismatched modals, forms and one-off components and rank cleanup by severity and effort.
designer:design-sprint-plan:
  - go from idea to tested mockup in one week
  - Schedule a five-day GV-style sprint for six remote people, with Crazy 8s, storyboarding and Friday user sessions.
designer:doherty-threshold:
  - the app feels laggy whenever i click something
  - Our search filters take 900ms to react; set latency targets for each interaction so users don't lose their flow.
designer:gesture-patterns:
  - people don't realize they can slide things with their finger in my app
  - Design swipe-to-archive, pinch and hold-to-reorder for our task list, with thresholds, visual hints and button fallbacks.
designer:handoff-spec:
  - my design is done, what do developers need from me
  - Document our Figma checkout screens for engineering with redlines, breakpoints, exported assets and loading, empty and error states.
designer:icon-system:
  - our icons all look like they came from different places
  - Define rules for our 150 SVG icons, covering a 24px keyline, line thickness, filled variants and Figma naming.
designer:illustration-style:
  - the drawings across our product don't look like one family
  - We're hiring freelance illustrators for empty states and onboarding; write guidelines on characters, palette, linework and usage.
designer:interfaces-that-feel:
  - our app works fine but feels cold and lifeless
  - Usability scores are good yet users call our journaling app clinical; add warmth through microcopy, animation and feedback.
designer:interview-script:
  - what should i ask customers when i talk to them
  - Draft a 45-minute discussion guide for UX interviews with nurses about shift scheduling, with open-ended questions and probes.
designer:journey-map:
  - lay out what a customer goes through and where it hurts
  - Chart a first-time renter's path from search to move-in, with actions, feelings, touchpoints and opportunities at each stage.
designer:law-of-proximity:
  - can't tell which label belongs to which box on this page
  - Use Gestalt grouping on our settings form so related fields read together through whitespace alone, without cards or dividers.
designer:micro-interaction-spec:
  - spell out exactly what happens when someone taps the like button
  - Write a dev handoff spec for pull-to-refresh, covering the gesture threshold, haptics, visual response and repeated pulls.
designer:north-star-vision:
  - nobody agrees on where this product is heading long term
  - Write an inspiring three-year vision for our learning platform that design, product and engineering can use to settle priorities.
designer:pattern-library:
  - write down how we usually solve this design problem so everyone matches
  - Document our destructive action confirmation pattern for the design system site, with when to use it, do's and don'ts and related entries.
designer:peak-end-rule:
  - make the last step leave people feeling good about our app
  - Users remember checkout as stressful; redesign the payment high point and confirmation screen so the experience finishes on a positive note.
designer:presentation-deck:
  - i have to show my designs to the bosses on thursday
  - Outline a 15 minute slide deck that gets our VP of Product to approve the checkout redesign.
designer:spacing-system:
  - the gaps between things in our app are all over the place
  - We use 23 different padding values in Figma and CSS; define a 4px-based scale and say when to use each size.
designer:stakeholder-alignment:
  - nothing gets decided because nobody knows who has the final say
  - Create a RACI and update cadence for our redesign across product, marketing and legal, with an escalation path.
designer:survey-design:
  - write a questionnaire that doesn't push people toward an answer
  - Draft a Typeform for 2,000 customers with neutral Likert items, and tell me the sample size I need.
designer:test-scenario:
  - what should i ask people to do when they try my prototype
  - Write five non-leading tasks for next week's moderated sessions on our banking app, with pass criteria and moderator notes.
designer:theming-system:
  - the same components need to work in several brands' colors
  - Architect semantic tokens and CSS variable overrides for three white-label brands, each with light, dark and high-contrast modes.
designer:typography-scale:
  - pick a set of text sizes that work together
  - Define heading, body and caption styles from a 16px base and 1.25 ratio, with rem values, weights and leading.
designer:user-persona:
  - help me picture the typical people we're designing for
  - Turn these 14 customer interviews into three UX archetypes with goals, pain points and habits for our budgeting app.
designer:version-control-strategy:
  - our design files are all called final final v3
  - Set up Figma branching, naming rules and semver releases for a component library shared by eight designers.
designer:von-restorff-effect:
  - make the one important button really stand out
  - All three pricing cards look identical; use the isolation effect so the recommended plan's CTA gets noticed and remembered.
designer:zeigarnik-effect:
  - nudge people to come back and finish what they started
  - Half our users abandon profile setup; design a completion meter, resumable drafts and continue-where-you-left-off prompts.
devkit:aws-cloudformation-dynamodb:
  - describe my dynamodb table in a cloudformation file
  - Write a CFN template for an orders table with partition and sort keys, a GSI, TTL, PITR and streams.
devkit:aws-lambda-java-integration:
  - my java lambda takes forever to wake up
  - Our Java 21 function behind API Gateway has six-second cold starts; compare Micronaut, a plain handler and SnapStart.
devkit:aws-lambda-php-integration:
  - run my symfony site on aws without managing servers
  - Deploy our PHP 8.3 app to Lambda with Bref and serverless.yml, add an SQS consumer and reduce cold starts.
devkit:aws-sdk-java-v2-messaging:
  - send and read aws queue messages from my java app
  - In Spring Boot, publish order events to SNS, fan out to SQS FIFO, and long-poll with a dead-letter queue.
devkit:aws-sdk-java-v2-s3:
  - store and fetch files on amazon s3 from java
  - Our Spring service needs to upload 5GB videos with S3AsyncClient in parts and hand out expiring download links.
devkit:better-auth:
  - add logins to my nest and next app with better auth
  - Wire Better Auth into NestJS with a Drizzle Postgres adapter, GitHub OAuth, 2FA and sessions in the Next.js frontend.
devkit:brainstorm-prompt-optimizer:
  - tidy up my half-baked idea before we brainstorm it
  - Turn my rambling note about team notifications into a structured prompt with goals and constraints for the brainstorm command.
devkit:clean-architecture:
  - keep my java business rules separate from the database and web stuff
  - Refactor our Spring Boot order service into ports and adapters so the aggregates have no JPA annotations or framework imports.
devkit:create-pr-from-spec:
  - open a pull request based on this spec document
  - Turn spec/billing-retry.md into a GitHub PR targeting main, filling in each section of our repo's PR template.
devkit:docs-updater:
  - bring the docs up to date with everything since we last shipped
  - Look at the commits since tag v2.3.0 and refresh the changelog and README before I cut the release.
devkit:langchain4j-mcp-server-patterns:
  - connect my java ai app to mcp tools
  - Expose our Spring order service over MCP and consume it from a LangChain4j AiService using a stdio tool provider.
devkit:langchain4j-rag-implementation-patterns:
  - let my java app answer questions from our documents using langchain4j
  - Load our PDFs with LangChain4j, chunk and embed them into pgvector, and attach a ContentRetriever to the assistant.
devkit:langchain4j-spring-boot-integration:
  - plug langchain4j into my spring app
  - Wire an @AiService into our Spring Boot 3 backend with the LangChain4j OpenAI starter, application.yml settings and per-user chat memory.
devkit:langchain4j-testing-strategies:
  - test my langchain4j bot without paying for real ai calls
  - Write JUnit 5 tests for our LangChain4j AiService with a Mockito ChatModel and an Ollama container for the retriever.
devkit:langchain4j-vector-stores-configuration:
  - hook my langchain4j app up to somewhere to keep embeddings
  - Configure a pgvector EmbeddingStore in Spring Boot with LangChain4j, including metadata filters and connection pooling for RAG.
devkit:learn:
  - figure out how we do things here and remember it
  - Scan this repo for our naming, testing and layering conventions and save them as Claude Code rule files.
devkit:nextjs-app-router:
  - set up pages the new way in next.js
  - Build a Next 16 app directory with nested layouts, route handlers, server actions, loading states and 'use cache'.
devkit:nextjs-code-review:
  - look over my next.js app and tell me what i got wrong
  - Review this App Router PR for unnecessary 'use client', unauthenticated server actions and incorrect revalidation.
devkit:prompt-engineering:
  - my prompt gives different results every time, help fix it
  - Debug this ticket classification prompt, choose better few-shot examples and turn it into a reusable template with variables.
devkit:qwen-coder:
  - get qwen to have a go at this code
  - Delegate this parser refactor to the Qwen CLI using Qwen2.5-Coder and show me its output before applying anything.
devkit:rag:
  - let people ask questions about our pile of documents
  - Build a Q&A pipeline over 2,000 internal manuals with text splitting, embeddings in Qdrant and answers citing their sources.
devkit:react-patterns:
  - show me the modern way to do this in react 19
  - Rewrite our comment form in TypeScript using useActionState, optimistic updates and Suspense instead of manual loading flags.
devkit:specs-explore:
  - look around the code before we decide how to change it
  - "Run specs.explore for adding multi-currency: identify affected modules, risks and possible approaches before we write the proposal."
devkit:spring-boot-project-creator:
  - start a fresh spring boot app for me
  - Generate a Java 21 Maven project from start.spring.io with layered packages, JPA, Swagger UI and Postgres and Redis in Compose.
devkit:spring-boot-resilience4j:
  - stop one flaky service taking my spring app down with it
  - Wrap our payment client in a Resilience4j circuit breaker with retries, bulkhead and fallback, exposing metrics through Actuator.
devkit:spring-data-jpa:
  - save and look up database records in my spring app
  - Map Customer and Order entities with Hibernate, add a pageable JpaRepository query and fix N+1 using @EntityGraph.
devkit:turborepo-monorepo:
  - builds in our turborepo redo everything every single time
  - Configure turbo.json for our pnpm workspace with Next.js and NestJS, adding remote caching and affected-only CI builds.
devkit:unit-test-application-events:
  - check my spring app fires the right event after signup
  - Write JUnit tests capturing OrderCreatedEvent from a mocked publisher and verifying the async listener reacts.
devkit:unit-test-boundary-conditions:
  - test my java code with weird and extreme inputs
  - Add JUnit parameterized tests for PriceCalculator covering Integer.MAX_VALUE, nulls, empty lists, rounding and off-by-one errors.
devkit:unit-test-caching:
  - check that my spring app really remembers results instead of refetching
  - Write JUnit and Mockito tests proving @Cacheable hits the repository once and @CacheEvict clears the SpEL key after updates.
devkit:unit-test-config-properties:
  - make sure my spring settings get loaded correctly
  - Write JUnit tests with ApplicationContextRunner proving our application.yml mail properties bind, apply defaults and fail @Validated constraints.
devkit:unit-test-exception-handler:
  - check my spring api sends the right response when things fail
  - Write MockMvc tests for GlobalExceptionHandler asserting 404 and 400 JSON bodies, including MethodArgumentNotValidException field errors.
devkit:unit-test-scheduled-async:
  - test my spring background jobs without waiting around for them
  - My @Async email sender and cron task tests rely on Thread.sleep; rewrite them with Awaitility and JUnit 5.
devkit:unit-test-service-layer:
  - test my java business logic without a real database
  - Write JUnit 5 tests for OrderService using @Mock and @InjectMocks, with ArgumentCaptor checks and the not-found path.
devkit:wiremock-standalone-docker:
  - i need a fake api running in a container for testing
  - Add WireMock to docker-compose with JSON stubs for our payment provider, including 500s, 429s and slow responses.
dm-pro:brand-setup:
  - tell you about my business so the marketing sounds like us
  - Create a profile for our new skincare client with voice, audience, channels and competitors, and make it the active brand.
dm-pro:client-onboarding:
  - just signed a new customer, what do the first weeks look like
  - Our agency starts with a dental chain Monday; prepare the kickoff agenda, intake questions, access checklist and a 90-day plan.
dm-pro:competitor-analysis:
  - what are our competitors doing with their marketing
  - Compare three rival CRMs on organic rankings, Meta ads, social activity, pricing and how often ChatGPT recommends them.
dm-pro:dark-funnel:
  - customers just show up and we can't tell where they heard of us
  - Sixty percent of demos show as direct traffic; map how Slack communities, Reddit, podcasts and ChatGPT influence buyers before attribution starts.
dm-pro:data-export:
  - get our campaign numbers into a spreadsheet
  - Push last quarter's ad spend and email metrics into BigQuery and Google Sheets for our Looker Studio reports.
dm-pro:email-sequence:
  - write the emails new signups get in their first weeks
  - Create a five-message abandoned cart drip for Klaviyo with subject lines, send delays and separate branches for repeat buyers.
dm-pro:growth-engineering:
  - get our users to bring in more users
  - Design a PLG motion for our freemium tool with invite incentives, K-factor targets and an ICE-ranked experiment backlog.
dm-pro:import-guidelines:
  - here's our brand book, follow it from now on
  - Load this style guide into our brand profile, including forbidden phrases, approved messaging and separate tones for email and LinkedIn.
dm-pro:integrations:
  - which of my marketing tools are hooked up right now
  - Show the status of my MCP connectors like HubSpot, GA4 and Slack and what adding the missing ones would enable.
dm-pro:language-audit:
  - do the translated versions of our site actually match
  - Compare our English, German and Japanese pages for hreflang errors, missing content, poor translations and local legal notices.
dm-pro:live-dashboard:
  - put all our marketing numbers on one screen that updates itself
  - Build a Looker Studio report for our ecommerce store pulling GA4, Google Ads and Meta, with ROAS and revenue scorecards.
dm-pro:message-test:
  - which of these taglines would people like best
  - Simulate how SMB owners and enterprise buyers would react to four email pitches before we pay for a live campaign.
dm-pro:multilingual-score:
  - is this translation good enough to publish
  - Grade our agency's French landing page against the English original for accuracy, cultural fit, tone and intact placeholders.
dm-pro:narrative-landscape:
  - everyone in our market says the same thing, what could we own
  - Map the messaging claims of six project management vendors and find white space for our brand story.
dm-pro:narrative-tracker:
  - what is chatgpt telling people about our company
  - Track how Perplexity, Gemini and ChatGPT describe our brand each month and flag wrong claims or shifts toward competitors.
dm-pro:prompt-test:
  - which version of this headline is written best
  - Score three drafts of our product email generated from different prompts and log which approach gives the highest quality.
dm-pro:redirect-manager:
  - old links go to missing pages since we moved the site
  - Map 200 old WordPress URLs to new slugs with 301s and fix the ERR_TOO_MANY_REDIRECTS on /blog.
dm-pro:send-email-campaign:
  - send this promo email out to our list
  - Launch our spring sale through Klaviyo to the VIP segment with first-name merge tags, two subject lines and bounce monitoring.
dm-pro:seo-implement:
  - go ahead and make the search fixes on my wordpress site
  - Push these new titles, meta descriptions, canonicals and FAQ schema to 30 Webflow pages and request reindexing.
dm-pro:translate-content:
  - put our ads into spanish without losing the feel
  - Localize our launch emails and slogan into German and Japanese with DeepL, transcreating the tagline and keeping brand tone.
dm-pro:video-script:
  - what should i say in my tiktok about our product
  - Script a 60-second YouTube explainer for our budgeting app with a hook, voiceover, B-roll notes and CTA.
dm-pro:what-if:
  - what happens if we move ad money from facebook to google
  - Compare three splits of our $50k monthly budget across search, social and email, projecting leads and ROAS for each.
dot:acceptance-pipeline-feature-design:
  - add a new capability to uncle bob's acceptance pipeline spec
  - Design Gherkin data table support and a JUnit XML reporter for the acceptance pipeline, keeping the JSON IR backward compatible.
dot:adversarial-elixir:
  - be harsh, is my elixir just object oriented code in disguise
  - Run a blind pass/fail gate on this Phoenix diff for needless GenServers, repository wrappers over Ecto and other imported habits.
dot:adversarial-ios-design:
  - be brutal, does this iphone screen meet apple's design rules
  - Give my SwiftUI onboarding diff an independent pass or fail against the Human Interface Guidelines before I merge it.
dot:adversarial-phoenix-liveview:
  - give my liveview page a tough yes or no review
  - Gate this Phoenix LiveView diff with a blind reviewer checking mount, assigns, streams, PubSub and handle_event authorization.
dot:adversarial-python:
  - give my python a strict pass or fail, no sugarcoating
  - Have a blind reviewer gate this Python 3.12 diff for outdated idioms, needless abstraction and reinvented standard library features.
dot:adversarial-reactor:
  - strictly check my elixir reactor workflow before i merge
  - Give this Reactor saga a blind pass/fail review on compensate and undo callbacks, retries and step dependencies.
dot:adversarial-ts-patterns:
  - give me a harsh yes or no on my typescript's design
  - Have an independent reviewer pass or fail this React diff for overengineered factories, singletons, boolean state flags and effect chains.
dot:algorithmic-complexity-review:
  - this works on small inputs but crawls on big ones
  - Our dedupe function takes ten minutes on 100k rows; check for O(n²) behavior and whether a hash map would fix it.
dot:ast-grep:
  - search code by its shape instead of with regex
  - My ast-grep YAML rule for await inside loops matches nothing; fix the metavariables and the inside and stopBy settings.
dot:base-ui-migrator:
  - swap our homemade dropdowns and popups for base ui
  - Replace Radix Dialog, Popover and our custom select with @base-ui/react equivalents while keeping the Tailwind styles.
dot:chrome-extension:
  - my chrome extension keeps forgetting things and slowing pages down
  - Review our MV3 extension; the service worker loses state when idle and sendMessage fails with 'receiving end does not exist'.
dot:chrome-extension-ui:
  - make my browser extension's popup nicer to use
  - Design an MV3 side panel and options page with keyboard navigation, and inject our overlay using Shadow DOM.
dot:clean-architecture:
  - our business logic is tangled up with the database and framework
  - Restructure this service Uncle Bob style, with entities, use cases and adapters, so dependencies only point inward.
dot:clean-code:
  - this code is hard to read, tidy it up
  - Refactor this 200-line Java method per Clean Code, with meaningful names, single-purpose functions and no flag arguments.
dot:clean-code-ts-react:
  - make my typescript easier for other people to read
  - "Apply Uncle Bob's Clean Code to these TSX components: clearer names, smaller functions, fewer boolean props and better error handling."
dot:codebase-comprehension-algorithms:
  - i inherited a huge codebase and can't tell what does what
  - Cluster this 4,000-file monorepo into business domains using the import graph and git co-change, and show where billing lives.
dot:codemod:
  - automatically rewrite the same code pattern across hundreds of files
  - Write an ast-grep transform replacing moment calls with date-fns, including imports and fixture tests, as we'd do with jscodeshift.
dot:datadog-dashboards:
  - make a datadog dashboard that shows the right numbers
  - Review our Datadog dashboard JSON for wrong rollups, as_count misuse and averaged percentiles, and add env template variables.
dot:design-to-react-algorithms:
  - turn this sketch mockup into react that looks exactly the same
  - I'm writing a converter from .sketch JSON to React components; help infer flexbox from absolute frames and verify with screenshot diffs.
dot:django-recommender-search-backend-patterns:
  - my django suggested-for-you feed is slow and breaks when one source dies
  - Our DRF endpoint calls Personalize, Databricks and OpenSearch in sequence; parallelize it with timeouts, Redis caching and blended ranking.
dot:domain-architect:
  - what are the real feature areas in this swift app
  - Map our iOS codebase by user capability, following each from models to UI, and show boundary leaks before splitting SPM modules.
dot:drizzle-nextjs-postgres:
  - hook up drizzle and postgres in my next app properly
  - My Next.js app on Vercel hits too many connections with Drizzle and the Supabase pooler; fix the client and drizzle-kit migrations.
dot:effect-ts:
  - help me make sense of this effect code in typescript
  - Rewrite our promise-based user service in Effect with typed errors, dependency injection through Layers and a retry schedule.
dot:expo-react-native-coder:
  - add a few screens to my expo phone app
  - Build tab navigation with Expo Router, a protected login using SecureStore and a profile screen that opens from deep links.
dot:expo-ui:
  - use real apple-looking controls in my expo app
  - Build a settings form with @expo/ui/swift-ui using Host, Picker, BottomSheet and glass effect modifiers for iOS 26.
dot:feature-arch:
  - my react folders are a jumble and everything imports everything
  - Reorganize our React app from components/ and hooks/ into feature modules with public APIs and no cross-feature imports.
dot:geohash-spatial-code-maps:
  - turn coordinates into short codes to find nearby things
  - Implement geohash encoding and eight-neighbor lookup in Rust for a 500-meter radius search, handling the antimeridian.
dot:humanize:
  - make this sound like a person wrote it
  - My ChatGPT-drafted essay is full of 'delve', puffery and lists of three; edit it so it reads naturally.
dot:implementation-design-patterns:
  - show me how to code a classic design pattern in typescript
  - Implement Command and Memento in TS for our editor's undo and redo, following the refactoring.guru structure.
dot:inngest-nextjs-patterns:
  - run background jobs in my next.js app with inngest
  - Add an Inngest function with step.run retries on user signup and a nightly cron, served from our App Router project.
dot:ios-chaos-monkey:
  - hunt down the random crashes in my iphone app
  - Our Swift 6 app hits intermittent EXC_BAD_ACCESS; write stress tests that expose races and leaks, then fix them.
dot:ios-design:
  - build a new iphone screen that feels like apple made it
  - Implement an appointment detail view in SwiftUI for our MVVM-C app with semantic colors, Dynamic Type and native layout.
dot:ios-navigation:
  - moving between screens in my swiftui app is a mess
  - Refactor our modular MVVM-C app so coordinators own NavigationStack paths, sheets and deep links through the dependency container.
dot:ios-ui-refactor:
  - my swiftui screens work but look cluttered and cheap
  - Critique and refactor our iOS 26 patient list using Dieter Rams principles, simplifying hierarchy, color and transitions.
dot:language-spec-author:
  - i've got an idea for a mini language, help me pin it down
  - Interview me about my pricing rules DSL and produce a spec with EBNF grammar, types and semantics someone else could implement.
dot:linguistic-semantic-algorithms:
  - work out what this strange codebase is about from its words
  - Use topic modeling, TF-IDF and clone detection on our legacy Java repo to find core concepts and files matching this bug report.
dot:marketplace-pre-member-personalisation:
  - visitors to our pet sitting site leave before paying to join
  - Tailor the landing page, signup and paywall for logged-out owners versus sitters using referrer and browsing signals to lift membership conversion.
dot:mlflow-mlops-migration:
  - our model training is a mess of scripts, get it onto mlflow
  - We're on MLflow 2.9 with registry stages; move us to version 3 with aliases and promotion from staging to prod.
dot:mui-base:
  - build react components with no styling, the base ui way
  - Write a headless Accordion following MUI Base UI conventions, with Root and Trigger parts, a render prop and data attributes.
dot:nginx-c-module-debug:
  - my custom nginx module keeps crashing the server
  - Workers exit on signal 11 after subrequests in our C module; use GDB, debug logs and Valgrind to find it.
dot:nginx-c-module-perf:
  - my custom nginx module slows down under heavy traffic
  - Optimize our nginx C module to avoid buffer copies, shared memory lock contention and blocking workers at 50k RPS.
dot:nginx-c-modules:
  - help me write my own nginx extension in c
  - Review my nginx HTTP filter module for ngx_palloc misuse, buffer chain handling and request finalization bugs.
dot:openai-codex-rust-patterns:
  - write my rust the way the codex team does
  - Refactor our Tokio agent CLI using codex-rs conventions for cancellation, error enums, sandboxed subprocesses and secrets.
dot:react-optimise:
  - my react site feels sluggish and takes ages to load
  - Our React dashboard ships 3MB of JS and has poor INP; find the wasted re-renders and add code splitting.
dot:react-refactor:
  - this react component has turned into a monster
  - Break up our 1,200-line Dashboard.tsx, extract custom hooks and eliminate prop drilling without changing behavior.
dot:react-testing-library:
  - my react tests break whenever i touch the markup
  - Rewrite these RTL tests with getByRole, userEvent and findBy instead of test IDs, and fix the act warnings.
dot:relational-data-modeling:
  - help me lay out my database tables properly
  - "Review my Postgres schema for orders and subscriptions: primary keys, foreign keys, unique constraints, nullable columns and soft deletes."
dot:same-results-less-code:
  - this works but it's way longer than it needs to be
  - Shrink this 600-line module without changing behavior; it has hand-rolled stdlib helpers, redundant state and abstractions nobody uses.
dot:search-macos26-docs:
  - does this api exist in the newest mac sdk
  - Search my local Xcode macOS 26 swiftinterface files for glassEffect and toolbar APIs and show exact signatures and availability.
dot:sonarqube-ai-slop-gate:
  - use sonarqube to stop sloppy ai code getting merged
  - Stand up self-hosted SonarQube with a quality gate and PR decoration that fails Copilot-written changes for duplication or low coverage.
dot:staff-level-elixir:
  - would an experienced elixir dev write it this way
  - Review my Phoenix context and LiveView for needless GenServers, poor supervision, Ecto N+1 preloads and transaction mistakes.
dot:swift-data:
  - organize how my iphone app stores and syncs its data
  - Refactor our clinic app so SwiftData and ModelContext sit behind repositories, with cached reads and queued offline writes.
dot:tailwind-refactor:
  - clean up my messy tailwind classes without changing the look
  - Upgrade from Tailwind 3 to 4, move config into @theme and replace deprecated opacity utilities and arbitrary values.
dot:tdd:
  - show me how to work with tests before code
  - Coach me through red-green-refactor on a Jest string parser and tell me whether my tests are too coupled to implementation.
dot:theory-of-constraints:
  - find the one step that's holding everything else up
  - We doubled developers but ship no faster; apply Goldratt's approach from The Goal to locate and relieve our bottleneck.
dot:threat-patch:
  - fix the holes the security scan found without rewriting everything
  - Here's findings.csv from our audit with path traversal and SSRF issues; make the smallest safe diff for each one.
dot:ui-design:
  - make my web page easier for everyone to use
  - Check this HTML and CSS for keyboard focus, contrast, responsive layout, form labels and layout shift.
dot:vhs:
  - make a little animation of my command line tool for the readme
  - Write a Charm VHS demo.tape that types three commands with sensible pauses, a nice theme and a small GIF output.
dot:web-taste:
  - build me a page that doesn't look like every other template
  - Design an invoices dashboard in Next.js and Tailwind around what accountants need to do first, with realistic data and considered hierarchy.
elastic:agent-builder:
  - make a custom ai assistant inside kibana
  - Create an Elastic Agent Builder agent with an ES|QL tool over our orders index and test it with a question.
elastic:detection-rule-management:
  - elastic keeps raising alarms about harmless stuff
  - Our encoded PowerShell rule in Kibana fires on SCCM all day; add an exception and create an EQL rule for LSASS access.
elastic:edot-dotnet-instrument:
  - see what my .net service is doing in elastic
  - Add EDOT to our uninstrumented ASP.NET Core API so traces, metrics and logs reach Kibana over OTLP.
elastic:elasticsearch-esql:
  - ask elasticsearch which errors happened most today
  - Write an ES|QL query over logs-* using STATS and BUCKET to chart hourly 5xx counts by service.
elastic:elasticsearch-security-troubleshooting:
  - elasticsearch keeps saying i'm not allowed in
  - Since rotating certs, Kibana SSO logins fail and Filebeat gets security_exception 403 from the cluster; help find the cause.
elastic:kibana-vega:
  - kibana's normal charts can't draw what i need
  - Write a Vega-Lite heatmap of errors by hour backed by ES|QL that respects the Kibana dashboard's time picker.
elastic:manage-project:
  - lost the password for my elastic serverless project, get me back in
  - Show all our Elastic Cloud serverless projects, rename the staging one, and fetch its Elasticsearch URL and an API key.
elastic:manage-slos:
  - track whether we're hitting our uptime target in elastic
  - Set up a 99.9% availability SLO in Kibana for checkout, using APM data over a rolling 30 days with burn rate alerts.
event4u:adversarial-review:
  - poke holes in this and don't go easy on me
  - Play devil's advocate on my plan to split the monolith this quarter and stress-test every assumption.
event4u:agent-docs-writing:
  - update the notes our coding assistants read about this project
  - Document the new Import module under agents/, update the roadmap and keep AGENTS.md consistent with .augment and the Copilot instructions.
event4u:api-design:
  - plan how other apps should talk to my backend
  - Design REST routes for orders and refunds with pagination, status codes and a way to sunset v1 without breaking clients.
event4u:blast-radius-analyzer:
  - who depends on this shared code before i mess with it
  - I'm changing the OrderCreated payload; list every listener, job, client and test affected, with file and line.
event4u:bug-analyzer:
  - here's a bug report, figure out what's behind it
  - Take this Sentry link and ticket SHOP-481, trace the exception to its cause and look for similar latent bugs.
event4u:command-writing:
  - add a shortcut i can type to make the agent do something
  - Create a /release-notes command in .agent-src.uncompressed/commands with frontmatter, ordered steps and a confirmation before pushing.
event4u:context-authoring:
  - walk me through filling in the background docs our reviewers rely on
  - Our auth-model and tenant-boundaries context templates are still blank; interview me and complete them for our multi-tenant SaaS.
event4u:conventional-commits-writing:
  - save my changes with a properly formatted message
  - Commitlint keeps rejecting my messages; write one for this staged auth change with the right type, scope and BREAKING CHANGE footer.
event4u:dashboard-design:
  - our wall of graphs tells us nothing when things break
  - Redesign our Grafana board for the payments API so on-call sees latency, errors and saturation first, with the right panel types.
event4u:description-assist:
  - my skill never kicks in when it should, reword its blurb
  - Rewrite this SKILL.md description so it triggers on more of the phrases people type while staying under the length limit.
event4u:devcontainer:
  - give everyone the same ready-to-code setup in vs code
  - Our Codespace boots into recovery mode since I added Postgres; fix devcontainer.json and the Dockerfile and pass in the secrets.
event4u:flux:
  - build this laravel form with flux components
  - Redo our Livewire settings page using flux:input, flux:select and flux:modal with the right variants and validation errors.
event4u:guideline-writing:
  - write down our naming rules as a reference doc
  - Add a page under docs/guidelines on controller and DTO conventions that our agent skills can link to.
event4u:judge-bug-hunter:
  - look for actual bugs in this change, ignore style
  - "Judge this diff purely on correctness: null dereferences, boundary mistakes, race conditions and swallowed exceptions."
event4u:judge-code-quality:
  - is my change easy for others to read
  - Judge this diff for unclear names, duplication, unused code and functions doing too much compared with the rest of the repo.
event4u:judge-test-coverage:
  - did i test enough for this change
  - Check this PR's diff for untested error paths, mock-heavy tests and whether the bug fix has a regression test.
event4u:laravel:
  - add a feature to my laravel app the proper way
  - Implement order cancellation in Laravel with a FormRequest, thin controller, policy, service class and queued event listener.
event4u:laravel-horizon:
  - my laravel background jobs keep backing up
  - Tune config/horizon.php supervisors, maxProcesses and timeouts so our Redis email queue stops starving behind imports.
event4u:laravel-mail:
  - have my laravel app email people their receipt
  - Create an OrderShipped Mailable with a Markdown view and PDF invoice attached, sent through the queue and previewable locally.
event4u:laravel-middleware:
  - run a check before every page loads in my laravel app
  - Add Laravel middleware that resolves the tenant from a header, register it in bootstrap/app.php and make it run before auth.
event4u:laravel-pennant:
  - only show the new page to some users in laravel
  - Use Pennant to roll out new billing to 10% of teams, with Feature::active checks and a Blade directive.
event4u:laravel-pulse:
  - i want one page showing what's slow in my laravel app
  - Install Laravel Pulse with Redis ingest, restrict it to admins and add a custom card next to slow queries and jobs.
event4u:mcp:
  - which of my connected tools should the assistant be using
  - I've got GitHub, Sentry and Jira MCP servers configured; explain what each can do and how to combine them when debugging.
event4u:performance:
  - my app's pages take ages to load, speed them up
  - Our Laravel dashboard fires 400 queries; fix the N+1s, cache totals in Redis and queue the exports.
event4u:php-coder:
  - add this feature to my php app
  - Refactor InvoiceController into a service class using PHP 8.3 strict types, readonly DTOs and enums.
event4u:project-analysis-node-express:
  - dig through this express server and tell me what's fragile
  - Trace our Node API from startup through middleware and Sequelize to explain hanging requests and unhandled promise rejections.
event4u:project-analysis-symfony:
  - dig into this symfony app and explain how it's wired
  - Trace our Symfony 6 bundles, autowiring, firewalls and Messenger workers to find why Doctrine's EntityManager keeps closing.
event4u:quality-tools:
  - the php checker is yelling at me about types and formatting
  - Larastan level 8 reports 40 mixed errors in our models; fix them without touching the baseline, then run Rector and ECS.
event4u:readme-reviewer:
  - do the instructions on our repo's front page actually work
  - A new hire couldn't get running from README.md; compare its commands and env vars with the code and list what's wrong.
event4u:readme-writing:
  - my project has no readme, write one
  - Inspect this repo's scripts and layout and draft README.md with setup, usage and testing instructions for new teammates.
event4u:readme-writing-package:
  - my library needs a front page that shows how to use it
  - I'm publishing a Composer package tomorrow; write its README with install command, quickstart snippet and supported versions.
event4u:receiving-code-review:
  - deal with the comments people left on my pull request
  - CodeRabbit and my lead left 14 review notes; check which are valid, fix those and draft replies to the rest.
event4u:refine-ticket:
  - this ticket is vague, sharpen it before we start
  - Rewrite Linear issue ENG-342 with testable acceptance criteria, the main risks and questions from QA and product viewpoints.
event4u:requesting-code-review:
  - i think this is ready for someone else to look at
  - Self-review my branch, then write the PR context, test plan and the areas I want reviewers to focus on.
event4u:review-routing:
  - who should review this change and how risky is it
  - Match this diff against our ownership map and past bug patterns to suggest reviewers and risk notes for the PR.
event4u:rule-writing:
  - make the agent always follow this convention from now on
  - Add a rule to .agent-src.uncompressed/rules banning raw SQL, keep it short and decide if it should load always or automatically.
event4u:skill-writing:
  - should these instructions be a skill or just a rule
  - Turn our deploy checklist into a SKILL.md with good frontmatter, concrete procedure steps and validation, then review it.
event4u:subagent-orchestration:
  - have one agent do the work and another check it
  - Run three subagents competitively on this caching fix and let a judge model choose the best implementation.
event4u:test-driven-development:
  - fix this bug but prove it with a test first
  - Add a parseDuration helper, starting with a failing unit test for '1h30m', and write only enough code to pass.
event4u:threat-modeling:
  - before we add file uploads, how could people misuse them
  - We're about to add a public Stripe webhook to our multi-tenant app; list abuse cases and which files need controls.
event4u:upstream-contribute:
  - share this rule fix back so our other projects get it
  - I improved a skill locally in this app; generalize it and open a PR against the shared agent-config repo.
event4u:verify-completion-evidence:
  - prove it really works before you tell me it's finished
  - Before opening the PR, rerun tests, lint and build right now and show me the actual output.
flutter:dart-fix-runtime-errors:
  - my flutter app is showing the red error screen
  - Grab the live exception from my running Dart app, fix the null check failure and hot reload to confirm.
flutter:dart-run-static-analysis:
  - clear all the warnings in my dart code
  - Run the analyzer on my Flutter package, auto-fix lints and tighten analysis_options.yaml before I commit.
flutter:dart-setup-ffi-assets:
  - bundle some c code with my dart package
  - Write hook/build.dart using native_toolchain_c to compile sqlite for FFI on Android, iOS and desktop.
flutter:dart-use-primary-constructors:
  - use dart's new shorter way of writing classes
  - Migrate my Flutter model classes to primary constructors, keeping named parameters, asserts and initializer logic intact.
gamedev:bevy-ecs:
  - how do i organize a rust game in bevy
  - Split my Bevy game into plugins, add delta-time movement and fix the conflicting Query panic between two systems.
gamedev:camera-systems:
  - the view in my game jerks around when following the player
  - Build a smooth third-person camera that avoids clipping through walls, with lookahead and screen shake, like Cinemachine.
gamedev:godot-multiplayer:
  - let my friends join my godot game online
  - In my Godot 4 co-op game every client moves all the characters; fix authority and sync positions with MultiplayerSynchronizer.
gamedev:godot-physics:
  - things in my godot game pass right through each other
  - My Area2D never fires body_entered; sort out layers and masks and add a RayCast2D ground check.
gamedev:level-design:
  - my game's stages are boring and players get lost
  - Greybox a ten-minute metroidvania area around my jump distances, with lock-and-key progression, combat spaces and breathers.
gamedev:phaser-core:
  - start a little browser game with phaser
  - Set up Phaser 4 with boot, menu and play scenes; my spritesheet shows a green box and the camera won't follow.
gamedev:pixijs-rendering:
  - draw and move sprites in the browser with pixi
  - My canvas is blank since upgrading to PixiJS 8; fix app.init and Assets.load and make the sprites draggable.
gamedev:roblox-luau:
  - help me code my roblox game
  - In Roblox Studio, make a shop button fire a RemoteEvent so the server validates the purchase and updates leaderstats.
gamedev:router:
  - i want to make a game but don't know where to begin
  - Work out which engine this game project uses and pick the right guidance for adding a double jump and save system.
gamedev:threejs-scene-setup:
  - get a spinning 3d cube on my page with three.js
  - My three.js canvas is black and OrbitControls won't import from the CDN; set up camera, renderer and window resizing.
gamedev:unity-csharp-scripting:
  - write a script to move my player in unity
  - My MonoBehaviour throws NullReferenceException in Awake; fix the GetComponent order, add a dash coroutine and expose speed with SerializeField.
gamedev:unity-navmesh:
  - make enemies in unity chase me without walking into walls
  - My Unity NPCs get stuck at doorways; bake a NavMeshSurface, add patrol waypoints and carve around moving crates.
gamedev:unity-scriptableobjects:
  - let designers tweak item stats in unity without touching code
  - Replace my GameManager singleton with ScriptableObject event channels and move weapon configs into assets using CreateAssetMenu.
gamedev:unity-tilemap-2d:
  - paint 2d levels out of tiles in unity
  - Set up auto-tiling terrain in Unity with a CompositeCollider2D and let the player dig blocks at runtime.
gamedev:unreal-cpp-gameplay:
  - write my unreal character in c++ instead of blueprints
  - Create a UE5 health ActorComponent with Blueprint-exposed properties and fix the unresolved external errors from my Build.cs.
google:agent-platform-alert-configuration:
  - i want to get paged when my ai agent starts misbehaving
  - Our Vertex agent already emits OTel data; write Terraform for Cloud Monitoring alerts on p95 latency, error rate and token spikes.
google:agent-platform-deploy:
  - host an open model like gemma on google cloud
  - Deploy Gemma from Vertex Model Garden to an L4 endpoint, check progress and undeploy it when I'm finished.
google:agent-platform-model-registry:
  - see and tidy up the trained models we've stored on google cloud
  - Upload my model from GCS to the Vertex AI registry as a new version and delete the two oldest versions.
google:alloydb-basics:
  - set up google's alloydb database for my app
  - Use gcloud to create an AlloyDB cluster in us-central1 with a primary, a read pool and daily backups.
google:application-design-center-design-deploy:
  - plan and launch our google cloud setup through application design center
  - Design Cloud Run with Cloud SQL in Terraform, validate it, import it as an ADC template and deploy.
google:bigquery-bigframes:
  - can i use pandas on bigquery data without downloading it all
  - Port this Colab notebook to bigframes so the groupby and linear regression run on our 2 TB BigQuery table.
google:cloud-logging-configuration-basics:
  - control where our google cloud logs go and who sees them
  - In one GCP project, sink audit logs to an EU bucket with one-year retention and restrict the view to security staff.
google:cloud-sql-basics:
  - i need a hosted mysql database on google cloud
  - Create a Cloud SQL Postgres 16 instance with gcloud, add a database and user, and connect through the Auth Proxy.
google:developer-device-platform-basics:
  - borrow a real android phone remotely to try my app
  - Reserve a Pixel on Google's Developer Device Platform, connect adb through the tunnel and extend my session by an hour.
google:gke-app-onboarding:
  - get my app onto google kubernetes for the first time
  - Dockerize our Flask app, push it to Artifact Registry and write the Deployment and Service for GKE Autopilot.
google:gke-compute-classes:
  - use cheap machines on gke but switch when they run out
  - Write a ComputeClass that prefers Spot L4 GPU nodes then falls back to on-demand; our pods are stuck Pending on stockouts.
google:gke-inference:
  - serve a language model from our google kubernetes cluster
  - Deploy Gemma with vLLM on GKE L4 GPUs, generate manifests and autoscale on queue depth.
google:gke-manifest-generation:
  - write the config files to run my app on gke
  - Create Deployment, Service and HPA YAML for our API on Autopilot with probes, resource requests, non-root containers and Workload Identity.
google:gke-observability:
  - see logs and graphs for my google kubernetes cluster
  - Enable managed Prometheus on our GKE cluster, add PodMonitoring for the API and send workload logs to Cloud Logging.
google:gke-upgrades:
  - move our gke cluster to a newer version without downtime
  - Plan taking prod GKE from 1.29 to 1.31 with surge or blue-green node pools, PDB checks, maintenance windows and rollback.
google:gke-workload-security:
  - lock down the apps running in our google kubernetes cluster
  - Harden our GKE payments namespace with Workload Identity, default-deny network policies and restricted Pod Security Standards.
google:google-ads-api-account-diagnostics:
  - our google ads suddenly stopped bringing in customers
  - Leads dropped 40% last week; query the Google Ads API with GAQL to see whether budget, bids or rank caused it.
google:google-cloud-filestore-autoscale:
  - our google cloud file share is nearly full again
  - Check the Filestore NFS instances in our prod GCP project, grow any under 15% free and shrink the overprovisioned ones.
google:google-cloud-networking-observability:
  - why is traffic getting dropped in our google cloud network
  - Query GCP flow logs and Cloud NAT metrics to find top talkers, port exhaustion and which firewall rule denies our VM.
google:google-cloud-slo-alert-configuration:
  - warn me when our google cloud service is missing its reliability goal
  - Generate Terraform for fast and slow burn rate alerts in PromQL on our Cloud Run service's 99.9% availability target.
google:google-cloud-solution-agentic-ai-bidirectional-streaming:
  - build a live voice and camera assistant on google cloud
  - Design a GCP architecture where field technicians stream video to Gemini Live over WebSockets and get spoken repair help and hazard warnings.
google:ima-sdk-client-side:
  - show a commercial before my video starts playing
  - Add Google IMA preroll and midroll ads to our ExoPlayer app using a VAST tag from Ad Manager.
google:managed-airflow-migrations:
  - upgrade our cloud composer workflows to the new airflow
  - Migrate 80 DAGs from Composer 2 to Airflow 3, finding removed operators, changed imports and provider conflicts.
google:spanner-basics:
  - help me get started with google's spanner database
  - Design a Cloud Spanner orders schema with interleaved tables and keys that avoid hotspots, and create the instance.
gstack:careful:
  - warn me before you run anything that could delete stuff
  - We're working on prod today, so turn on careful mode and ask before rm -rf, DROP TABLE or force pushes.
gstack:freeze:
  - only touch files in this one folder
  - Lock edits to src/billing for this session so nothing else gets modified while we debug.
gstack:gstack-openclaw-investigate:
  - this worked yesterday and now it doesn't, find out why
  - Checkout started throwing a TypeError after the last deploy; investigate from the stack trace and confirm the cause before patching.
hoang:api:
  - make my laravel endpoints return clean consistent json
  - Build versioned /api/v1 routes in Laravel with Eloquent API Resources, pagination, Sanctum tokens and correct status codes.
hoang:api-design:
  - make our endpoints return errors the same way everywhere
  - We're adding /v2 to our REST service and need conventions for Swagger docs, deprecation and one shared exception handler.
hoang:authentication:
  - keep people logged in safely and block private pages
  - Move our JWT out of localStorage into HttpOnly cookies and guard /dashboard with Next.js middleware.
hoang:business-analysis:
  - this feature request is vague, work out what it really involves
  - Analyze the partial refunds ticket for conflicting business rules, edge cases and affected systems before we estimate it.
hoang:component-patterns:
  - my react component takes twenty props, is there a better way
  - Redesign our Tabs and Card as compound components using children and slots, with controlled and uncontrolled modes.
hoang:compose:
  - my android compose screen redraws too much
  - Refactor these Jetpack composables to be stateless and cut recompositions in LazyColumn using keys and derivedStateOf.
hoang:coroutines:
  - do background work in kotlin without freezing the screen
  - Replace GlobalScope and callbacks in our Android ViewModels with viewModelScope, suspend functions and StateFlow, handling cancellation correctly.
hoang:data-access-layer:
  - stop private database fields from leaking to the browser
  - Centralize our Next.js Prisma queries in a server-only DAL with auth checks, DTOs and React's taint API.
hoang:dependency-injection:
  - how should my angular components get hold of shared services
  - Convert constructor injection to inject(), add an InjectionToken for config and fix this NullInjectorError.
hoang:deployment:
  - get my android app ready to hand out to the public
  - Configure the release build in Gradle with keystore signing, R8 and ProGuard rules, and output an AAB for Google Play.
hoang:feature-based-clean-architecture:
  - my folders are a mess, group things by what they do
  - Restructure our Flutter lib folder into auth, cart and profile feature modules, each with its own domain, data and presentation layers.
hoang:feedback-reporter:
  - report it when you break one of the loaded skill rules
  - Before saving these edits, check them against the active coding standards skills and file feedback for any violation.
hoang:flutter-notifications:
  - get reminders popping up on the phone from my flutter app
  - Wire up FCM in Flutter so foreground and background messages display on Android and iOS and tapping opens the order screen.
hoang:getx-navigation:
  - switch screens in my flutter app using getx
  - Set up GetPage routes with bindings and an auth guard, calling Get.offAllNamed after login without BuildContext.
hoang:hooks:
  - my react effect keeps running over and over
  - Fix the useEffect dependency array and stale closure here, then extract a reusable useDebounce with proper cleanup.
hoang:http-client:
  - call our backend from angular and attach the login token everywhere
  - Set up provideHttpClient with functional interceptors for bearer tokens, retries and error handling, plus typed service methods.
hoang:internationalization:
  - make my website available in french and spanish
  - Add i18n to our Next.js app with next-intl, /en and /de URL prefixes and Accept-Language redirects.
hoang:ios-navigation:
  - tapping a link should open the right screen in my iphone app
  - Replace NavigationView with a NavigationPath router in SwiftUI and handle product URLs through onOpenURL and associated domains.
hoang:ios-notifications:
  - make my app send alerts to people's iphones
  - Register for APNs device tokens in Swift, request permission and handle foreground banners and taps with UNUserNotificationCenterDelegate.
hoang:jira-integration:
  - pull up this jira ticket and attach its tests
  - Fetch the acceptance criteria for PAY-312 and link our new Zephyr Scale cases to that story.
hoang:memory-management:
  - my iphone screens never get freed after closing
  - deinit never fires on my view controller; find the retain cycle in its closures and delegates and explain weak self.
hoang:mobile-ux-core:
  - my app is fiddly to use with one thumb
  - Check our phone screens for 44pt tap targets, notch and home indicator insets, keyboard overlap and hover-only controls.
hoang:navigator-v1-navigation:
  - go to another screen and back in flutter, nothing fancy
  - Use Navigator.push with MaterialPageRoute to open a detail page and return the selected item, without go_router.
hoang:networking:
  - hook my android app up to our backend
  - Set up Retrofit in Kotlin with suspend calls, an OkHttp auth interceptor, JSON serialization and certificate pinning.
hoang:observability:
  - give my node service proper logs and some metrics
  - Add nestjs-pino JSON logging with request IDs and redaction, and expose latency histograms on /metrics for Prometheus.
hoang:react-native-dls:
  - stop hardcoding colors in my react native app
  - Replace inline hex values and magic numbers in our RN StyleSheets with theme tokens from the design system.
hoang:react-native-notifications:
  - send alerts to people's phones from my react native app
  - Set up expo-notifications with permission requests, push tokens, Android channels and navigation when tapped from a killed state.
hoang:state:
  - my android screen loses its data when i rotate the phone
  - Replace LiveData with a StateFlow of sealed Loading, Success and Error states and collect it with lifecycle awareness.
hoang:state-management:
  - keep data in sync across my angular components
  - Replace our BehaviorSubject services with an NgRx signalStore using withEntities, computed values and patchState.
hoang:style-guide:
  - how should i name and organize things in angular
  - Bring our Angular components and services in line with standard file naming, selector prefixes and feature folders.
hoang:tdd:
  - no writing code until there's a failing test for it
  - Implement the shipping fee calculator under strict TDD, showing red, then green, then the refactor for every behavior.
hoang:testing:
  - write some tests for my android app
  - Add MockK tests for LoginViewModel and a Compose UI test using @HiltAndroidTest with a fake repository.
hoang:upgrade:
  - move my site to the newest next.js
  - Bump our app from Next 14 to 16, run the codemods and fix async params and cookies breakages.
hoang:xml-views:
  - build a scrolling list in an old-style android layout
  - Replace findViewById with ViewBinding in our fragments and move the RecyclerView to ListAdapter with DiffUtil.
hypergiant:accelint-architecture-doc:
  - write down how our whole system fits together
  - Our ARCHITECTURE.md predates the service split; refresh it from the repo with components, data stores, deployment and tech stack.
hypergiant:accelint-onboard-openspec:
  - get this project started with openspec
  - Ask me about our stack and conventions, then write the OpenSpec config.yaml with QRSPI rules for this TypeScript repo.
hypergiant:accelint-qrspi-apply:
  - the qrspi plan is ready, go build it
  - Apply the add-notifications OpenSpec change from QRSPI, running independent slices of tasks.md in parallel.
hypergiant:accelint-readme-writer:
  - my project's front page on github is empty and outdated
  - Refresh the README for packages/logger with install steps, usage examples and current exports, without it sounding AI-written.
hypergiant:accelint-ts-performance:
  - this typescript function is way too slow
  - Audit our Node hot path for V8 deopts, GC pressure and chained map/filter calls; it handles 500k records per tick.
hypergiant:jargon-extractor:
  - new people can't understand all our acronyms
  - Go through docs/ and the RFCs, collect team-specific terms and add definitions to JARGON.md.
jeffallan:architecture-designer:
  - help me work out how the whole system should fit together
  - Compare a modular monolith with microservices for our 100k-user marketplace and produce a C4 diagram and ADRs.
jeffallan:atlassian-mcp:
  - let the assistant look up and update our jira and confluence
  - Through the Atlassian MCP server, run JQL for this sprint's blockers, file follow-up tickets and update the Confluence release page.
jeffallan:cli-developer:
  - turn my script into a proper terminal command with options
  - Build a deploy tool with Typer or Click that has subcommands, --help, a progress bar and zsh tab completion.
jeffallan:code-documenter:
  - none of my functions explain what they do
  - Add Google-style docstrings across our FastAPI service, JSDoc to the client, and publish Swagger reference pages with MkDocs.
jeffallan:debugging-wizard:
  - here's an error and some logs, what's going wrong
  - Trace this intermittent NullPointerException through the stack trace and service logs, testing hypotheses until we isolate it.
jeffallan:django-expert:
  - help me build my site's backend in django
  - Add DRF serializers and viewsets for invoices with SimpleJWT auth, and fix the ORM queries with select_related.
jeffallan:fastapi-expert:
  - build me a quick python backend with fastapi
  - Add CRUD routes to my FastAPI service with JWT login, Pydantic v2 schemas and async Postgres sessions.
jeffallan:flutter-expert:
  - help me build my phone app in flutter
  - Add a cart screen in Dart with Riverpod providers and go_router auth redirects, and cut the needless widget rebuilds.
jeffallan:game-developer:
  - my game stutters when lots of enemies are on screen
  - I'm making a co-op shooter in Unity and need object pooling, rigidbody collisions and lag compensation while holding 60 FPS.
jeffallan:java-architect:
  - help me build a big java backend the right way
  - Design Spring Boot 3 microservices on Java 21 with WebFlux, OAuth2 resource server security and tuned Hibernate queries.
jeffallan:kubernetes-specialist:
  - my app keeps restarting on kubernetes and i don't know why
  - Debug CrashLoopBackOff and OOMKilled pods in our k8s deployment, then tighten the Helm chart's RBAC and NetworkPolicy.
jeffallan:mcp-developer:
  - let claude use our internal system as a tool
  - Build a TypeScript MCP server over our ticket database with Zod-validated tools and resources, and test it in Inspector.
jeffallan:react-native-expert:
  - build one app for iphone and android with react native
  - My Expo app's FlatList stutters with 2,000 items and the keyboard covers inputs on Android; fix both and add tab navigation.
jeffallan:secure-code-guardian:
  - build a login that can't easily be hacked
  - Implement JWT auth in Express with argon2 password hashing, Zod validation, parameterized queries and XSS and CSRF protection.
jeffallan:security-reviewer:
  - check my code for ways a hacker could get in
  - Audit this repo with Semgrep and gitleaks plus manual auth review, and write a report with CVSS ratings and fixes.
jeffallan:spec-miner:
  - i inherited this old system and nobody knows what it does
  - Trace our undocumented 2009 PHP billing app and write down its business rules, data flows and observed requirements before we replace it.
jeffallan:sre-engineer:
  - our service keeps going down and we need reliability targets
  - Define SLIs and a 99.9% SLO for checkout, with Prometheus burn rate alerts and a plan to cut on-call toil.
jeffallan:swift-expert:
  - help me write this apple app properly in swift
  - Build a SwiftUI feature for iPhone and Watch with an actor-backed cache and fix the Sendable warnings under strict concurrency.
jeffallan:the-fool:
  - tell me why my idea might fail before i commit
  - Run a pre-mortem on our move to usage-based pricing and argue the strongest case against it.
jeffallan:vue-expert:
  - help me build my website with vue
  - Convert our Options API components to script setup with composables and Pinia, and fix a Nuxt hydration mismatch.
jeffallan:vue-expert-js:
  - build a vue app in plain javascript, no typescript please
  - Create a Vite and Vue 3 project with Pinia, Vue Router and a useFetch composable typed only through JSDoc.
journalism:document-design:
  - make a good looking handout i can print
  - Design a branded two page funding proposal for our nonprofit in HTML that exports cleanly to letter-size PDF.
journalism:free-apis-catalog:
  - where can i get data for a side project without paying
  - I'm doing a hackathon and need public APIs for football scores and forecasts, ideally with no key or credit card.
journalism:newsletter-publishing:
  - i want to start a newsletter and get people reading it
  - I'm a local reporter on Substack with 800 subscribers; improve my issue format, open rates and list growth.
journalism:security-checklist:
  - about to put my site live, is it safe from hackers
  - We launch our Express app Friday; go through auth, exposed secrets, CORS, headers and SQL injection before it ships.
journalism:social-media-intelligence:
  - are bots pushing this story that's suddenly everywhere
  - I'm reporting on a viral election hashtag; trace its spread across X, TikTok and Telegram and look for coordinated inauthentic accounts.
journalism:source-verification:
  - is this viral photo real and who posted it first
  - Before we publish, verify this protest video and the tipster's account using reverse image search, metadata and geolocation.
journalism:story-pitch:
  - get an editor interested in my article idea
  - I'm a freelancer pitching Wired a feature on warehouse surveillance; sharpen the angle, news peg and query email.
lauri:basedpyright-type-checking:
  - catch type mistakes in my python before it runs
  - Switch us from mypy to basedpyright in strict mode via pyproject.toml and hook up the language server in Neovim.
lauri:bun-outdated:
  - which packages in my bun project are behind
  - List stale dependencies in our Bun workspace, showing which bumps fit the semver range and which are breaking majors.
lauri:cargo-llvm-cov:
  - how much of my rust code do the tests touch
  - Generate lcov and HTML coverage for our Cargo workspace with nextest, upload to Codecov and fail below 80%.
lauri:cargo-worktree-builds:
  - each copy of my rust repo recompiles everything and fills the disk
  - Five agents run cargo test in separate git worktrees; point them at one pre-warmed target directory so dependencies build once.
lauri:claude-blog-sources:
  - what does anthropic officially say about setting up claude code
  - Look up the latest official guidance on CLAUDE.md imports and how project and user memory files take precedence.
lauri:code-dead-code:
  - find the code nobody uses anymore
  - After our rewrite, run Knip or Vulture to list unreferenced functions, exports and files we can safely delete.
lauri:code-hidden-failures:
  - the script says it worked but nothing actually happened
  - Find bare except-pass blocks, ignored exit codes and jobs that report success on empty results across this repo.
lauri:comfy-flow-control:
  - my comfyui graph is spaghetti and i want to skip parts of it
  - In ComfyUI, add a toggle between txt2img and img2img branches and loop the upscaler three times without running unused nodes.
lauri:comfyui-screenshot-pipeline:
  - automatically take pictures of my comfyui nodes for the readme
  - Add a just screenshots recipe that boots ComfyUI in Docker and captures my node pack's modal with Playwright.
lauri:components-version-badge:
  - show which build is live at the bottom of my site
  - Add a footer badge to our Vite React app with package version, git SHA and recent changes on hover.
lauri:configure-argocd-automerge:
  - stop making me merge argocd's image bumps by hand
  - Add a GitHub workflow that opens, approves and merges PRs from Argo CD Image Updater branches and check the token scopes.
lauri:configure-editor:
  - everyone's editor formats files differently and it's driving me mad
  - Add .editorconfig and shared .vscode settings with Prettier on save, suggested extensions and a launch.json.
lauri:configure-github-pages:
  - put our docs online for free with github
  - Replace our old gh-pages branch workflow with actions/deploy-pages for the MkDocs site and check its permissions.
lauri:configure-justfile:
  - give my project simple just commands for common chores
  - Convert our Makefile into a justfile and make sure it has test, lint, build and clean recipes.
lauri:container-development:
  - package my app in docker, small and secure
  - Rewrite our Python Dockerfile as multi-stage on a slim base with a non-root user, and add compose for local dev.
lauri:design-diy-vs-dependency:
  - do we really need this huge tool or could we script it
  - Before installing a 300 MB Electron app just to flash a config, see whether a short auditable script would do.
lauri:design-patterns:
  - every new case means editing this giant switch statement
  - Adding a payment provider touches six files; which GoF pattern fits here, strategy, factory or adapter?
lauri:docs-fetch-fallbacks:
  - that docs link won't load, try getting it another way
  - WebFetch returns 404 on this public GitHub guide; try the raw URL, gh api or Context7 to find it.
lauri:feature-tracking:
  - how much of what we planned is actually built
  - Mark FR2.3 complete, link it to its PRD, sync TODO.md and recompute our percent done.
lauri:gh-workflow-monitoring:
  - wait for the github checks and tell me if they pass
  - I just pushed; follow the Actions run with gh until it finishes and show the logs for any failed job.
lauri:git-commit:
  - save my work in git with a sensible message
  - "Stage the auth changes and make a local Conventional Commit that closes #87, without pushing."
lauri:git-fork-workflow:
  - my copy of this project is way behind the original
  - My fork is 140 commits behind upstream and six ahead; sync it and cherry-pick one fix onto a clean branch.
lauri:git-rebase-patterns:
  - tidy up my messy chain of git branches
  - The bottom PR in my stack was squash-merged; rebase the remaining three onto main and keep their refs updated.
lauri:github-actions-auth-security:
  - let claude run in github actions without long-lived keys
  - Authenticate claude-code-action to Bedrock through OIDC role assumption and reduce GITHUB_TOKEN permissions to the minimum.
lauri:github-actions-cache-optimization:
  - our github build cache is full and never seems to hit
  - We're at the 10 GB Actions cache limit; list entries by branch, prune stale ones and fix our hashFiles keys.
lauri:github-actions-finops:
  - why is our github actions bill so high
  - Break down our org's CI minutes by repo and workflow and find waste from bot triggers and missing concurrency cancellation.
lauri:github-actions-mcp-config:
  - give claude extra tools when it runs in github actions
  - Configure two MCP servers for claude-code-action, passing secrets as env vars and restricting allowedTools.
lauri:go-containers:
  - why is my go docker image nearly a gigabyte
  - Write a multi-stage Dockerfile for our Golang API with CGO disabled, stripped symbols and a distroless nonroot base.
lauri:go-feature-flag:
  - turn features on gradually using go feature flag
  - Deploy the GOFF relay proxy and configure a 10% rollout with beta user targeting through the OpenFeature SDK.
lauri:meta-assimilate:
  - i want that repo's claude helpers available in all my projects
  - Take the subagents and slash commands from ../billing-service/.claude, strip the project specifics and merge them into my ~/.claude.
lauri:meta-audit:
  - check whether my claude subagents are set up safely
  - I have twelve files in .claude/agents; flag any with broken YAML headers, needless Bash access, or Opus where Haiku would do.
lauri:meta-local-notes:
  - are my personal claude notes for this repo still true
  - Go through CLAUDE.local.md, test the paths, ports and versions it mentions, and delete whatever the committed docs already cover.
lauri:project-init:
  - set up a fresh repo with all the usual stuff
  - Bootstrap a new Rust CLI with an MIT license, gitignore, GitHub Actions and pre-commit hooks.
lauri:project-refocus:
  - we've drifted, trim the plan to what's left
  - Context is nearly full of finished steps; rewrite the plan with only remaining work so I can /clear and continue.
lauri:prose-distill:
  - this is too wordy, cut it down
  - Trim my 1,500-word proposal by half, dropping filler and repetition but keeping every fact and caveat.
lauri:task-add:
  - add this to my taskwarrior list for later
  - Log a high-priority taskwarrior follow-up for the flaky auth test under the correct project, linked to GitHub issue 142.
lauri:templates:
  - drop my meeting template into this obsidian note
  - List the templates in my Obsidian vault and apply the daily one with today's date and title filled in.
lauri:ty-type-checking:
  - try that fast new python type checker from the ruff people
  - Run ty check through uv on src/, configure rule severities in pyproject.toml and replace mypy in CI.
lauri:typescript-sentry:
  - tell me when my node app crashes for real users
  - Add Sentry to our Next.js app and Bun worker with source map uploads, tracing and check-ins for scheduled jobs.
lauri:uv-project-management:
  - start a python project with uv and add some packages
  - Move us from Poetry and requirements.txt to uv with dev dependency groups and a committed uv.lock.
lauri:verify-before-plan:
  - double check your facts before sending all those agents off
  - The plan assumes 42 files need changes and the build is green; confirm both before fanning out to subagents.
lauri:workflow-preflight:
  - before i start, has someone already fixed this
  - "I'm picking up issue #214; fetch origin, look for open PRs on it and check whether my branch will conflict."
lauri:workflow-wave-dispatch:
  - some agents need others to finish first, run them in order
  - Split this migration into subagent batches, schema then API then UI, and verify each batch before launching the next.
lowlevel:adc-dac-baremetal:
  - read a voltage from a sensor on my microcontroller
  - My STM32 12-bit ADC readings are noisy; set up calibration and sample times without HAL, and output a sine wave on the DAC.
lowlevel:af-xdp:
  - grab network packets super fast on linux without dpdk
  - Write an AF_XDP receiver with libxdp on our Intel NIC; zero-copy bind fails and the fill ring keeps emptying.
lowlevel:apple-silicon:
  - make my program take full advantage of my m3 mac
  - Porting our x86 C++ library to arm64 macOS; mmap breaks on 16K pages and I want zero-copy GPU buffers without Rosetta.
lowlevel:binutils:
  - i only have a crash address, which line of code is that
  - Convert my firmware ELF into a raw .bin with objcopy and split the debug symbols into a separate file.
lowlevel:branch-prediction-and-speculation:
  - why does my loop run faster when the data is sorted
  - perf stat shows 20% branch-misses in my hot loop; should I use cmov, and what do retpolines cost us?
lowlevel:cargo-workflows:
  - my rust project has grown, help organize and speed up its builds
  - Split our repo into a Cargo workspace with shared dependencies, optional features, build.rs, and nextest and cargo-deny in CI.
lowlevel:code-generation-and-backends:
  - how does llvm turn its intermediate code into real machine instructions
  - I'm adding a custom ISA to LLVM and llc says cannot select; explain SelectionDAG, TableGen patterns and ISelLowering.
lowlevel:core-dumps:
  - my program died overnight and left a core file
  - Open this production segfault with coredumpctl and GDB, fetch matching symbols and get backtraces for all threads.
lowlevel:cpu-pipelines-and-hazards:
  - why does the processor have to wait between these instructions
  - Walk through load-use stalls, bypassing and branch penalties in this five-stage RISC-V example with a cycle diagram.
lowlevel:cross-gcc:
  - compile my c program on my pc for a raspberry pi
  - Set up aarch64-linux-gnu-gcc with a sysroot and CMake toolchain file; the board currently says exec format error.
lowlevel:cuda:
  - make this number crunching run on my nvidia card
  - Write a tiled matmul kernel for an A100 using shared memory and coalesced loads, and help me choose block sizes.
lowlevel:cuda-profiling:
  - figure out why my cuda code is so slow
  - My matmul kernel reaches 20% of peak on an A100; help me run ncu and nsys and interpret occupancy and bandwidth.
lowlevel:debug-optimized-builds:
  - it only crashes in the release version and the debugger is useless
  - GDB shows 'optimized out' and jumps between lines in my -O2 C++ binary; help me inspect inlined frames.
lowlevel:dma-baremetal:
  - move data on my microcontroller without tying up the processor
  - Set up STM32 UART RX with circular DMA at register level, using half-transfer and transfer-complete interrupts for ping-pong buffers.
lowlevel:ebpf-rust:
  - hook into the linux kernel with rust to watch traffic
  - Write an XDP packet counter with Aya, read its map from Tokio, and help me get past the verifier error.
lowlevel:embedded-rust:
  - get rust running on my little dev board
  - My no_std firmware for an STM32F4 won't flash through the ST-Link; help with probe-rs, memory.x and defmt output over RTT.
lowlevel:fuzzing:
  - throw random input at my c code to find crashes
  - Write a libFuzzer harness for our PNG parser with ASan, a seed corpus and a short CI run.
lowlevel:hardware-counters:
  - measure how often my program misses the cpu cache
  - Use perf stat or PAPI to get IPC, LLC misses and branch mispredictions for my C++ hot loop.
lowlevel:hip-rocm:
  - get my nvidia gpu code running on an amd card
  - Port these CUDA kernels to MI300X with hipify, fix the 64-wide wavefront assumptions and profile with rocprof.
lowlevel:hypervisor-internals:
  - how do virtual machines actually work inside the processor
  - I'm writing a toy type-2 hypervisor and VMLAUNCH fails with invalid guest state; walk me through VMCS fields and EPT setup.
lowlevel:kernel-debugging:
  - linux panics when i load my module, help me find why
  - I have a vmcore from a NULL pointer oops; analyze it with crash and trace the driver with ftrace or kgdb.
lowlevel:kernel-internals:
  - how does linux decide what to kill when memory runs out
  - Explain why Slab and page cache dominate /proc/meminfo on our host and how reclaim and EEVDF scheduling work.
lowlevel:linker-scripts:
  - tell the build where my code goes in the chip's memory
  - Edit my STM32 .ld file to reserve 32K for a bootloader, run one function from SRAM and fix the region FLASH overflowed error.
lowlevel:linux-kernel-architecture:
  - i'm lost in the linux source, how does it all fit together
  - Walk me from start_kernel to init and show where the scheduler, VFS and memory management live in the tree.
lowlevel:linux-kernel-modules:
  - help me write my first little linux driver
  - My .ko oopses on insmod; it registers a char device and a sysfs attribute, and here's the dmesg output.
lowlevel:llvm-ir-and-passes:
  - help me read the intermediate code clang spits out
  - Explain the phi nodes in this .ll file and show what mem2reg and instcombine change in the -O2 pipeline.
lowlevel:llvm-passes:
  - i want to write my own optimization for llvm
  - Create an out-of-tree plugin for the new pass manager that uses LoopInfo, loads in opt and has FileCheck tests.
lowlevel:low-power-embedded:
  - my little sensor drains its battery in two days
  - My STM32L4 still draws 2 mA in STOP2; help disable peripherals and wake on RTC to reach microamps.
lowlevel:memory-hierarchy-and-caches:
  - why does the order i loop through an array change the speed
  - Explain cache lines, L1 misses and MESI using my multithreaded counter, which gets slower as I add cores.
lowlevel:memory-model:
  - my threads see each other's changes in the wrong order
  - My lock-free SPSC queue works on x86 but fails on ARM; do I need acquire/release or seq_cst instead of relaxed?
lowlevel:msvc-cl:
  - get my c++ code compiling on windows with visual studio
  - Translate our GCC flags for cl.exe and fix the LNK2038 mismatch between /MT and /MD.
lowlevel:pgo:
  - make my c++ faster by letting the compiler learn from real runs
  - We've maxed out -O3 and LTO; set up -fprofile-generate and -fprofile-use with llvm-profdata in CMake, maybe BOLT too.
lowlevel:platform-device-model:
  - linux never picks up my driver for the onboard hardware
  - My platform driver keeps returning -EPROBE_DEFER though the device tree compatible string matches; explain binding and add a sysfs attribute.
lowlevel:qemu-for-kernel-development:
  - try out my own linux build without risking real hardware
  - Boot my bzImage in QEMU with a Buildroot initramfs, serial console and virtio networking so I can iterate on a module.
lowlevel:rdma-verbs:
  - move data straight between two machines' memory over infiniband
  - Write a C example with libibverbs doing one-sided writes on ConnectX-6 and debug why my QP never reaches RTS.
lowlevel:reverse-engineering:
  - figure out what this program does without its source code
  - Help me decompile this stripped CTF crackme in Ghidra or r2 and compare it with the patched version.
lowlevel:rust-debugging:
  - my rust program panics or hangs and i can't see why
  - Help me step through with rust-lldb, read the RUST_BACKTRACE output and find a stuck task in tokio-console.
lowlevel:rust-no-std:
  - run rust on a tiny chip with no operating system
  - Make my parser crate compile for thumbv7em without std, with optional alloc and a panic handler.
lowlevel:rust-sanitizers-miri:
  - is my unsafe rust secretly corrupting memory
  - Run cargo miri test and ASan on my raw pointer ring buffer and explain this Stacked Borrows UB report.
lowlevel:rust-security:
  - are any of my rust crates known to be unsafe
  - Add cargo audit and deny.toml to CI for advisories and licenses, and check our FFI unsafe blocks with Miri.
lowlevel:spi-i2c-baremetal:
  - my microcontroller won't talk to the sensor
  - Write a register-level I2C driver for a BME280 on STM32 without HAL; I keep getting NACKs and SDA stuck low.
lowlevel:triton-lang:
  - write fast gpu code in python with triton
  - Write a fused softmax Triton kernel with autotuned block sizes and benchmark it against torch.softmax.
lowlevel:virtual-memory-paging-and-tlb:
  - how does a program's memory address become a real one
  - Walk through an x86-64 four-level page walk, minor versus major faults and why huge pages reduce TLB misses.
lowlevel:zig-build-system:
  - my zig project has grown and i can't get it compiling
  - Write build.zig for an executable and static library that links sqlite3.c, with a -D feature flag and test step.
lowlevel:zig-cinterop:
  - use an existing c library from my zig program
  - Wrap sqlite3.h in Zig, link libc in build.zig, and sort out the pointer types and struct layout across the FFI boundary.
lowlevel:zig-cross:
  - build for windows and raspberry pi from my laptop using zig
  - Use zig cc to compile my C project for aarch64-linux-musl and wasm32-wasi without installing separate toolchains.
lowlevel:zig-testing:
  - how do i check my zig code works
  - Add test blocks for my Zig parser using std.testing.allocator to catch leaks, and show me how to run only one.
magnus:aeo:
  - get chatbots to quote our site and see if it's working
  - Plan AEO for our docs with llms.txt, answer-first pages and a repeatable way to measure citations in Perplexity and ChatGPT.
magnus:agent-skills:
  - package these instructions so any agent can load them
  - Create a skill folder following the agentskills.io spec with scripts and references, and add discovery of such folders to my client.
magnus:ai-governance:
  - our company needs rules for how we use ai responsibly
  - Set up an AI oversight committee, risk tiers and approval process aligned to NIST AI RMF, ISO 42001 and the EU AI Act.
magnus:anydoc:
  - turn these word files and slides into markdown
  - Convert a folder of DOCX, PPTX, XLSX and PDF files to .md for our wiki, keeping tables and headings.
magnus:api-design-and-evolution:
  - change our public api without breaking the people who use it
  - Review our partner OpenAPI and webhook contracts for backward compatibility and plan pagination changes with a deprecation timeline.
magnus:artifact-pyramids:
  - organize this research so people can skim or dig deeper
  - Package our vendor research into a one page summary linking to analysis files and source evidence that the next agent can pick up.
magnus:autogen:
  - get several ai bots talking to each other with autogen
  - Build an AutoGen group chat with planner, coder and critic agents that runs Python in Docker and stops on approval.
magnus:binary-analysis:
  - what is this mystery exe, check without running it
  - Statically inspect this suspicious DLL with headless Ghidra, listing imports and strings and decompiling the entry point.
magnus:bundle-builder:
  - we finished talking through my routine, now package it up
  - The workflow-architect interview is done; write the saved phases out as a skills directory with sub-skills, manifest and decision map.
magnus:cncf-landscape:
  - what open source options exist for this in the kubernetes world
  - Shortlist graduated or incubating CNCF projects for an API gateway, comparing maturity, license and activity for our ADR.
magnus:color-management:
  - my photos look washed out on other screens and in print
  - Inspect the embedded ICC profile in these TIFFs, convert ProPhoto to sRGB and show which colors fall out of gamut.
magnus:crm:
  - look up a customer in hubspot and see where the sale stands
  - List our HubSpot deals in negotiation, find the Acme contact, and move their renewal to closed won after I confirm.
magnus:crowdsec:
  - automatically ban the bots hammering my server with crowdsec
  - Install CrowdSec in Docker with a Traefik bouncer, the SSH and nginx collections, and Slack alerts on ban decisions.
magnus:daily-life-discovery:
  - what could ai actually do for me in everyday life
  - Ask me about my mornings, chores and family schedule, and suggest a couple of small ways to try an assistant this week.
magnus:digital-twin:
  - make a live virtual copy of our system to try changes on
  - Architect a digital twin of our pump plant synced from IoT telemetry, with what-if simulation, fidelity checks and limits on automated actions.
magnus:financial-modeling:
  - how long will our money last and is each customer profitable
  - Build a 24 month SaaS forecast with burn, CAC payback and churn assumptions, comparing a $2M and $4M seed.
magnus:flaresolverr:
  - fetching this page just gives me a cloudflare waiting screen
  - Check my local FlareSolverr on port 8191 is healthy and do one GET of a page where curl receives 403.
magnus:frontend-engineering:
  - our website's interface code is getting slow and tangled
  - Restructure our dashboard SPA into reusable components, sort out data fetching and client state, and make it work on mobile.
magnus:gutenberg:
  - get me a free copy of an old classic novel
  - Download Moby Dick and Frankenstein from Project Gutenberg as plain text, with the license header removed for my NLP corpus.
magnus:haystack:
  - build search over my documents with haystack
  - Create a Haystack 2 pipeline with BM25 and embedding retrieval on OpenSearch, a reranker and a Hayhooks endpoint.
magnus:headscale-node-lifecycle:
  - add my new laptop to headscale and remove the old one
  - Create reusable preauth keys for CI runners on our self-hosted Tailscale control server, tag them and expire stale nodes.
magnus:hugo-theme:
  - change how my hugo blog looks
  - Build a Hugo theme with baseof layouts, Tailwind through Hugo Pipes, responsive images and a gallery shortcode.
magnus:kanban-guru:
  - we start loads of tickets and never finish any
  - Our Jira board has 30 cards in progress for five devs; set WIP limits and help us drop sprints and reduce cycle time.
magnus:langchain:
  - help me build a chatbot with langchain
  - Migrate my Python RetrievalQA code to LCEL runnables with Chroma, add tool calling and trace it in LangSmith.
magnus:langgraph:
  - build a multi-step agent in langgraph that can pause and resume
  - Create a StateGraph with a supervisor, conditional edges, a Postgres checkpointer and a human approval interrupt.
magnus:lastfm:
  - what have i been listening to most on last.fm
  - Pull my scrobbles from the past year, rank my top albums and recommend artists similar to Radiohead.
magnus:linear:
  - what's on my plate in linear this week
  - Find the open ENG bugs in the current Linear cycle, move ENG-412 to In Review and comment with the PR link.
magnus:mermaid-diagrams:
  - draw a flowchart i can keep in my markdown docs
  - My Mermaid sequence diagram of the OAuth flow won't render on GitHub; fix the syntax and make it easier to follow.
magnus:meshcore-packet-capture:
  - record what my meshcore radio is hearing
  - Log packets from my Heltec LoRa companion node over Bluetooth or USB serial, with RSSI and SNR.
magnus:migration-engineering:
  - move to the new system without losing data or going offline
  - Extract billing from our Rails monolith using dual writes, backfill and reconciliation, with a staged cutover and rollback.
magnus:ml-engineering:
  - get our model from experiment to something we can really ship
  - Plan a LoRA fine-tune, held-out evals and quantized vLLM serving for our support model, and explain why v2 regressed.
magnus:mobile-development:
  - get my phone app built and into both stores
  - Our Flutter app runs in the simulator; now I need provisioning profiles, a keystore, and uploads to TestFlight and Play Console.
magnus:openlibrary-cli:
  - look up a book for me from its barcode number
  - Fetch title, author and publication year for these five ISBNs from Open Library, then list Le Guin's other works.
magnus:platform-engineering:
  - let developers spin up services without filing ops tickets
  - Design an IDP for 20 teams with golden paths on Terraform, Argo CD and Kubernetes, including secrets and monitoring.
magnus:privacy-engineering:
  - make sure we really handle and delete people's data properly
  - Turn our GDPR obligations into a PII flow map, retention rules and testable erasure criteria covering backups and vendors.
magnus:product-analytics-and-measurement:
  - figure out what to track so we know the feature works
  - Create a north star metric tree and Amplitude event taxonomy for onboarding, with owners and checks that events fire correctly.
magnus:product-operations-and-governance:
  - nobody knows who gets to decide what we build
  - "Set up product ops for six teams: request intake, a RACI for decisions, and recurring portfolio and roadmap reviews with escalation paths."
magnus:pydanticai:
  - build a python ai agent with pydantic ai
  - Create a PydanticAI support agent with typed output, database deps through RunContext, streaming and TestModel tests.
magnus:remote-systems-administration:
  - log into my servers and fix them without locking me out
  - Patch our 20 Debian and FreeBSD hosts over SSH with Ansible, canary first, checking services after each batch.
magnus:restic:
  - back up my files every night with restic
  - Schedule restic to Backblaze B2 with a systemd timer, forget and prune rules, and a test restore.
magnus:secure-software-engineering:
  - build this feature so it's safe from the start
  - We're adding document sharing; define security requirements, permission checks, input validation and safe defaults as we implement it.
magnus:semantic-spacetime:
  - my agents slowly stop meaning the same thing by the same words
  - Model our multi-agent handoffs with Burgess's Semantic Spacetime and promise theory to locate where shared understanding drifts.
magnus:supabase:
  - my supabase users can see each other's stuff
  - Write a Supabase migration with row level security for team-owned projects, test it with pgTAP and regenerate the TypeScript types.
magnus:systematic-debugging:
  - i've tried three fixes and it's still broken
  - This integration test fails only in CI; reproduce it, gather evidence and establish the root cause before changing any code.
magnus:technical-documentation:
  - write docs people can actually follow to use this tool
  - Rewrite our CLI's --help text, API reference and AGENTS.md so a new developer can finish real tasks unaided.
magnus:technology-radar:
  - every team picks different tools and we need an approved list
  - Create a Thoughtworks-style tech radar for our 12 teams, with ring criteria and a lightweight process for exceptions.
magnus:telemetry:
  - our metrics and logs setup keeps losing data
  - Fix our Prometheus relabel configs and cardinality, and tune the OTel Collector pipeline feeding Loki, including retention.
magnus:tempest-cli:
  - what's my backyard tempest saying, is it going to rain
  - Pull current wind, lightning strikes and last week's rainfall from my WeatherFlow station, plus the weekend forecast.
magnus:woodpecker-ci:
  - get woodpecker running builds for my self-hosted git
  - My Woodpecker pipelines stay pending after connecting Forgejo; check the agent's Docker Compose setup and .woodpecker.yml.
magnus:workflow-architect:
  - learn how i work and build helpers around my routine
  - Interview me about my week of triage, coding and reviews, then turn that process into a custom set of agent skills.
magnus:writers-helper:
  - i'm stuck halfway through my book
  - My fantasy manuscript stalled at 40,000 words; help me fix the plot outline, deepen the characters and plan revisions before querying agents.
magnus:yc-weekly-growth-compass:
  - is my startup growing fast enough
  - MRR went from $4k to $5.2k in six weeks; what's our week-over-week rate against Y Combinator benchmarks, and where are we in a year?
mblode:design-ui:
  - my website looks generic, give it some style
  - "Pick a visual direction for our analytics SaaS admin: fonts, palette, spacing and density, so it stops looking like default Tailwind."
mblode:ui-animation:
  - make the transitions in my app feel smooth
  - Review our Framer Motion modals and toasts for duration, easing and jank, and support prefers-reduced-motion.
mohit:ab-test-planner:
  - how many visitors do i need to know which version wins
  - Plan a split test for our checkout button with 3% baseline conversion, a 10% MDE, guardrail metrics and run length.
mohit:api-for-yourself:
  - write a nerdy guide to working with me
  - I'm joining as an engineering manager; make my personal README look like API docs, with meeting limits and error responses.
mohit:api-test-plan:
  - what should i check to be sure this endpoint works
  - List Postman test cases for POST /orders, including bad payloads, expired tokens, status codes and schema conformance.
mohit:band-agreement:
  - my bandmates and i need to settle who gets what
  - Our four-piece just got a sync offer; draft terms for songwriting royalties, gig income, the name and a member leaving.
mohit:brainstorming:
  - throw lots of ideas at me, including weird ones
  - Generate 30 wildly different ways to cut trial churn, then narrow to three using cost and impact criteria.
mohit:candidate-scorecard:
  - sum up my interview notes, should we hire this person
  - Combine four panelists' feedback on a PM candidate into competency ratings with evidence and a hire or no-hire call.
mohit:cohort-curve-model:
  - work out what a customer is worth from how long they stay
  - Monthly retention runs 100, 62, 48, 41 and 37 percent at $20 ARPU; fit the decay and project 24-month LTV.
mohit:coming-out-rehearsal:
  - help me practice telling my mum i'm gay
  - I want to tell my religious parents I'm trans while still living at home; role-play it and plan for my safety.
mohit:disability-disclosure-decision:
  - should i tell my boss about my adhd
  - I have MS and start a new job next month; help me weigh telling HR, timing and asking for accommodations.
mohit:discharge-summary:
  - write up this patient's hospital stay for their family doctor
  - Draft a discharge note for a five-day pneumonia admission with hospital course, medication reconciliation, pending labs and PCP follow-up.
mohit:dispute-letter:
  - i got billed for something i never bought, help me complain
  - Draft a letter to Chase contesting a duplicate $340 hotel charge, citing my receipts and requesting a chargeback.
mohit:error-message-writer:
  - our app just says something went wrong, word it better
  - Rewrite these 12 payment and form validation errors in plain language, each with a next step and no blame.
mohit:eval-rubric-designer:
  - how do i grade whether the ai's answers are any good
  - Create 1-to-5 criteria for our summarizer's accuracy and tone, plus a judge prompt calibrated against human labels.
mohit:evidence-lock:
  - only say things you can back up from these documents
  - Rewrite this board memo using just the three attached reports, footnoting each statement with a quote and flagging anything unsupported.
mohit:executing-plans:
  - work through this plan and tell me if anything doesn't match
  - Carry out docs/migration-plan.md in order, checking each step, logging progress and flagging deviations before you continue.
mohit:exploratory-test-charter:
  - help me poke around this feature for bugs our tests miss
  - Write three 60-minute SBTM charters for manual QA of the new checkout, focused on the riskiest areas.
mohit:franklin-decision-ledger:
  - i'm torn between two choices and keep going in circles
  - Should I take the Berlin offer or stay? Use Ben Franklin's pros and cons method, cancelling reasons of equal weight.
mohit:grocery-budget-audit:
  - why do we spend so much on food every month
  - Here are two months of Costco receipts and DoorDash charges for our family of four; find the leaks and realistic savings.
mohit:group-trip-negotiator:
  - my friends can't agree on anything for our holiday
  - Seven of us are planning Lisbon on very different incomes; help raise budgets, choose an Airbnb and split costs fairly.
mohit:incremental-implementation:
  - do this a bit at a time so nothing breaks
  - Add multi-currency support in thin slices, running tests after each one so the app is always deployable.
mohit:insurance-claim:
  - my insurance refused to pay and i want to fight it
  - Write an appeal for our denied burst pipe claim, citing the homeowners policy, plumber's report and $8,400 in itemized damage.
mohit:launch-tiering-framework:
  - how big a fuss should we make about this release
  - We're shipping SSO and a new analytics product; decide which deserves a full GTM push and which gets a changelog post.
mohit:legacy-letter:
  - i want to leave my kids something to read after i'm gone
  - I have a serious diagnosis; help me write to my daughter for her 18th birthday, with family stories and my hopes for her.
mohit:literature-review:
  - pull these papers together into a chapter for my thesis
  - Synthesize 25 studies on remote work and burnout by theme, with methods critique, research gaps and APA citations.
mohit:loan-decoder:
  - is this loan a good deal or am i being ripped off
  - The dealer offered $28,000 over 72 months at 9.9% APR with add-ons; work out total cost and any prepayment traps.
mohit:metric-gaslighting-detector:
  - these numbers look too good, what are they hiding
  - Before I show the board this 40% engagement jump, check for cherry-picked dates, changed denominators and survivorship bias.
mohit:model-migration-plan:
  - the ai model we rely on is being retired, now what
  - Plan moving our production assistant from GPT-4o to Claude with regression evals, shadow traffic, canary rollout and rollback.
mohit:model-selection-advisor:
  - which ai model is good enough without costing a fortune
  - We classify two million tickets monthly on Opus; compare Haiku, GPT mini and Llama on accuracy, speed and price.
mohit:permit-navigator:
  - do i need the city's permission to build a deck
  - I'm converting my Austin garage into a home bakery; list the zoning, building and health approvals and their order.
mohit:product-naming:
  - i can't think what to call my app
  - Brainstorm 20 names for our AI scheduling feature and shortlist five by memorability, pronunciation and likely trademark trouble.
mohit:qbr-deck:
  - i need slides for the quarterly check-in with a big client
  - Outline a QBR for Acme's executives showing adoption, ROI, open issues and next quarter's goals ahead of renewal.
mohit:rag-architecture-review:
  - our chat with documents thing keeps giving wrong answers
  - Audit our Pinecone RAG pipeline's chunking, embeddings and reranking to find why it misses passages that are clearly there.
mohit:ranked-climb-coach:
  - i'm stuck in silver and keep rage queueing
  - I'm hardstuck Gold in Valorant after 300 games; give me a replay review routine, stop-loss rule and weekly practice focus.
mohit:recruiter-outreach:
  - write a hiring message that a busy engineer will answer
  - Draft a LinkedIn InMail and two follow-ups to a passive staff backend candidate, mentioning her open source work.
mohit:reference-letter:
  - my old employee asked me to vouch for her in writing
  - Write a recommendation for a former student applying to a CS master's program, citing her thesis and TA work.
mohit:resale-flip-kit:
  - help me sell my old stuff for a decent price
  - I'm listing a used Canon camera on eBay and Facebook Marketplace; write the title, set a price and script lowball replies.
mohit:roadmap-narrative:
  - turn our list of planned features into a story execs get
  - Here are our 12 RICE-ranked initiatives; explain the H2 roadmap to sales and the board with themes tied to company goals.
mohit:rollback-plan:
  - how do we undo tonight's release if it goes wrong
  - Write a backout plan for Friday's schema migration and deploy, with trigger thresholds, exact commands and who makes the call.
mohit:schedule-recipe:
  - make this run by itself every monday morning
  - Schedule my competitor briefing for weekdays at 8am Berlin time using cron or GitHub Actions, with config I can paste.
mohit:sibling-care-summit:
  - mum is getting frail and my brothers aren't helping
  - Dad has early dementia and I'm the only one nearby; plan a family call to divide appointments, costs and decisions.
mohit:skill-fusion:
  - my task falls between two skills, can you blend them
  - Combine the postmortem and board update skills into one brief, since this outage write-up has to serve both audiences.
mohit:soap-note:
  - turn my scribbles from a patient visit into a proper chart note
  - Write a SOAP note for a 54-year-old's hypertension follow-up from these vitals, HPI, exam findings and medication changes.
mohit:sourcing-strategy:
  - where do i find people for a job nobody applies to
  - We've had a senior FPGA role open five months; plan target companies, Boolean searches, communities and weekly pipeline numbers.
mohit:support-staffing-model:
  - how many people do i need answering the phones
  - We get 120 calls an hour with seven-minute AHT and 30% shrinkage; calculate headcount for an 80/20 service level.
mohit:tax-residency-primer:
  - i moved abroad and don't know which country i pay tax to
  - I left the UK for Portugal in June and still work remotely; explain the 183-day rule, treaties and what to ask an accountant.
mohit:the-maintainers-no:
  - turn down someone's contribution without being a jerk
  - A first-time contributor sent a 2,000-line PR outside my OSS library's scope; draft a kind, firm reply closing it.
mohit:the-understudy:
  - learn how i think and write the next one like me
  - Here are four strategy memos I wrote; study my reasoning, ghostwrite the Q3 one and tell me where you guessed.
mohit:verification-before-completion:
  - did you actually do everything i asked for
  - Before handing over this report, reread my original brief and check each requirement, listing anything missed or unverified.
mohit:volunteer-treasurer-basics:
  - i got roped into handling the money for our club
  - I'm the new PTA treasurer with a shoebox of receipts; set up simple books, bank reconciliation and an AGM report.
mohit:win-loss-analysis:
  - why do we keep losing sales to the other guys
  - Analyze 80 closed Salesforce opportunities and call notes for loss reasons by segment and competitor, with recommended changes.
oaustegard:accessing-github-repos:
  - can't clone my github project from inside this sandbox
  - Git isn't working in this container; use my PAT with the GitHub contents API to read and update files in my private repo.
oaustegard:agent-routing:
  - which helpers can use the cheap model and which need the big one
  - Assign Haiku, Sonnet or Opus and effort levels to these subagent tasks, escalating on failure to minimize cost per success.
oaustegard:api-credentials:
  - where should my api keys live so skills can use them
  - Configure my own Anthropic, Gemini and GitHub tokens so skill scripts load them from one place without hardcoding.
oaustegard:assessing-impact:
  - what else is going to break if i change this function
  - Before I rename parse_order, find every caller, config and doc that mentions it and tell me which features are at risk.
oaustegard:atprotoing:
  - bluesky is down, can i still see my replies
  - Read my posts and their likes directly from the PDS and work out whether the relay or AppView is failing.
oaustegard:charting:
  - make a nice looking graph from this data
  - Plot a correlation heatmap and grouped boxplots from results.csv in Python and save them as high-resolution PNGs.
oaustegard:composing-html:
  - turn this writeup into one nice web page i can send around
  - Make a self-contained HTML postmortem of Tuesday's outage with a timeline, flowchart and action items, no build step.
oaustegard:configuring:
  - load my settings the same way whichever ai tool i'm in
  - Make my script read its config and tokens from .env locally and from the environment in Codex, Jules and Claude.ai.
oaustegard:declauding:
  - this draft sounds like a chatbot wrote it
  - Edit my blog post to remove AI tells like dramatic one-liners, fake contrasts and teaser headings while keeping the meaning.
oaustegard:developing-preact:
  - make a tiny interactive page with preact and hardly any libraries
  - Build a no-build Preact app using HTM, signals and import maps that parses a CSV and charts it.
oaustegard:down-skilling:
  - get the cheap claude model to do this as well as the big one
  - This extraction prompt works on Opus but fails on Haiku; rewrite it with explicit steps and worked examples.
oaustegard:extracting-keywords:
  - pull out the main terms from these articles
  - Run YAKE over 50 German and English reports and give me the top 20 keyphrases for each as tags.
oaustegard:githubbing:
  - get the github command line working in this chat's sandbox
  - Install gh in the Claude.ai container, log in with my token and create an issue on my repo.
oaustegard:hello-demo:
  - show me the hello world demo page
  - Give me the static hello demo HTML with its bookmarklet so I can check it opens in my browser.
oaustegard:image-to-svg:
  - make this picture scale up without going blurry
  - Trace my PNG illustration into an SVG with clean color layers that I can edit in Inkscape.
oaustegard:inspecting-skills:
  - reuse a python function that lives in another skill
  - List the modules and functions in my installed skills and let my script import a helper despite the hyphenated folder name.
oaustegard:invoking-antigravity:
  - hand this job off to google's antigravity agent
  - Install agy in this sandbox and call it headlessly from a script to refactor a module and capture its answer.
oaustegard:mapping-codebases:
  - make those little map files showing what's in each code folder
  - Regenerate the _MAP.md files listing exports and function signatures per directory, or tell me what replaced that tool.
oaustegard:mapping-documents:
  - make an index of this long pdf so i can find things
  - Map this 90-page technical paper into sections, definitions and claims with page references that my coding agent can navigate.
oaustegard:opening-prs:
  - send these changes to github for review without touching main
  - From this container with no gh CLI, create a branch through the GitHub API, push two files, open a pull request and confirm it's mergeable.
oaustegard:processing-images:
  - shrink these photos and turn them into jpgs
  - Batch convert 300 HEIC files to WebP at 1200px wide with ImageMagick, strip EXIF and add our watermark.
oaustegard:searching-codebases:
  - who really calls this python method, grep gives too much junk
  - Find references to Session.close using pyright, ignoring unrelated close methods, and show where it's defined.
oaustegard:semantic-grep:
  - find notes about a topic when i can't remember the exact words
  - Search my transcripts folder by meaning for passages on pricing worries using Gemini embeddings; ripgrep misses the paraphrases.
oaustegard:session-memory:
  - keep a running log of what we do today
  - This refactor will take hours, so keep notes on decisions, touched files and open issues that survive context compaction.
oaustegard:using-webctl:
  - open this site and click through it using webctl
  - Set up webctl with headless Chromium in this Claude.ai container to fill a form and scrape the results table.
oaustegard:versioning-skills:
  - keep a history of my skill edits so i can undo them
  - Snapshot each change to my pdf skill's SKILL.md in git so I can diff versions and roll back before packaging.
orchestra:autogpt:
  - i want an ai that keeps working on tasks by itself
  - Self-host AutoGPT in Docker and build a block-based agent that runs hourly and responds to webhooks.
orchestra:creative-thinking-for-research:
  - all my research ideas feel like small tweaks on existing papers
  - I need an original PhD direction in continual learning; help me borrow analogies from other fields and flip the standard assumptions.
orchestra:crewai:
  - make a team of ais that each have their own job
  - Build a CrewAI crew with researcher, writer and editor roles, sequential tasks, shared memory and a search tool.
orchestra:huggingface-tokenizers:
  - teach a model to split up text in my own language
  - Train a 32k byte-level BPE vocabulary on our Turkish corpus with Hugging Face tokenizers and load it in Transformers.
orchestra:instructor:
  - the model keeps giving me broken json instead of the fields i need
  - Pull vendor, date and line items from invoices into a Pydantic response_model using OpenAI, retrying whenever validation fails.
orchestra:knowledge-distillation:
  - make a small model nearly as smart as the big one
  - Train a 1B student from our 70B teacher using soft logits, temperature scaling and KL divergence loss to cut inference cost.
orchestra:lambda-labs:
  - rent a powerful gpu from lambda for a few days
  - Launch an 8xH100 instance on Lambda Cloud with my SSH key and persistent storage for training checkpoints.
orchestra:langchain:
  - help me build a chatbot with langchain
  - Create a LangChain agent with a Chroma retriever, a search tool and conversation memory that can swap between OpenAI and Anthropic.
orchestra:llamaguard:
  - stop my chatbot from accepting or saying harmful things
  - Serve Llama Guard on vLLM to classify user messages and bot replies as safe or unsafe before they reach customers.
orchestra:llava:
  - run an open model that can chat about my pictures
  - Load LLaVA 1.5 7B in 4-bit for VQA and captioning on product photos, with follow-up questions about each image.
orchestra:lm-evaluation-harness:
  - how does my model score on the standard tests
  - Run EleutherAI's lm-eval on my fine-tuned checkpoint for 5-shot MMLU and GSM8K and compare with the base Llama.
orchestra:nemo-guardrails:
  - keep my chatbot on topic using nvidia's safety toolkit
  - Write Colang flows and a NeMo config.yml for our LangChain support bot to block jailbreaks and mask personal data.
orchestra:nnsight:
  - peek inside a huge language model without owning the hardware
  - Use nnsight to run activation patching on Llama 70B remotely through NDIF and save hidden states per layer.
orchestra:outlines:
  - force my local model to only output the format i want
  - Use constrained decoding with Outlines and vLLM so Mistral always matches my JSON schema or regex.
orchestra:peft:
  - train a big model on my data with one small graphics card
  - Fine-tune Llama 8B with 4-bit QLoRA on my RTX 4090, choose rank and target modules, then merge the adapter.
orchestra:phoenix:
  - see what my llm app does at each step using phoenix
  - Self-host Arize Phoenix, trace our LlamaIndex pipeline with OpenInference and run hallucination evals on the spans.
orchestra:prompt-guard:
  - catch people trying to trick my chatbot into ignoring its rules
  - Add Meta's Prompt Guard classifier through Transformers to screen user input and retrieved web pages for injection attempts.
orchestra:pytorch-fsdp2:
  - my pytorch model won't fit on one graphics card
  - Convert our DDP script to fully_shard for a 13B model on 8 H100s with bf16, torchrun and DCP checkpoints.
orchestra:pyvene:
  - poke inside a neural net to see which part causes an answer
  - Use pyvene on GPT-2 to swap hidden states between clean and corrupted prompts and reproduce ROME-style causal tracing.
orchestra:ray-data:
  - my training data is too big to process on one machine
  - Use Ray Data to preprocess 5 TB of Parquet and images from S3 and run GPU batch inference with map_batches.
orchestra:sentence-transformers:
  - find which of these sentences mean the same thing
  - Embed 50,000 multilingual support tickets locally with an SBERT model like MiniLM and cluster them by cosine similarity.
orchestra:simpo:
  - teach my model preferred answers without loading a second copy of it
  - DPO runs out of VRAM on Llama 3 8B; set up SimPO on UltraFeedback and suggest beta and gamma values.
orchestra:slime:
  - do reinforcement learning on a glm model with slime
  - Configure GRPO for GLM-4 on eight H100s using Megatron for training and SGLang rollouts with a custom reward.
orchestra:stable-diffusion:
  - make pictures from a description on my own computer
  - Write a diffusers script for SDXL with ControlNet, a LoRA and masked inpainting that fits in 12GB of VRAM.
orchestra:torchforge:
  - try out reinforcement learning ideas with meta's torchforge
  - Implement a custom GRPO loss in torchforge and scale it across GPUs with Monarch, TorchTitan and vLLM.
orchestra:torchtitan:
  - train a language model from scratch across lots of gpus
  - Configure torchtitan to pretrain Llama 3.1 70B on 256 H100s with FSDP2, tensor parallelism, FP8 and distributed checkpoints.
orchestra:trl-fine-tuning:
  - train my model to give the answers people prefer
  - Use Hugging Face TRL to run SFTTrainer on Qwen and then DPOTrainer on our chosen and rejected pairs.
orchestra:whisper:
  - turn this voice recording into text
  - Transcribe a two-hour Spanish podcast MP3 locally with Whisper large-v3 and produce English SRT subtitles.
rampstack:art-direction:
  - tell the photographer exactly what look we're going for
  - Write a creative brief for our spring campaign shoot, with shot list, lighting, styling references and matching illustration guidance.
rampstack:backup-and-disaster-recovery:
  - if our server died tomorrow could we get everything back
  - Plan 3-2-1 backups for Postgres and S3 with a one hour RPO, ransomware protection and a quarterly restore test.
rampstack:brand-discovery:
  - before we do a logo, figure out who we're for
  - We're launching a coffee subscription; research the customers, rivals and category and sketch a few positioning directions before identity work.
rampstack:brand-ideation:
  - help me come up with a name and vibe for my business
  - I'm starting a cold brew company; explore name options, positioning angles and moodboard directions, then narrow to three.
rampstack:code-review-web:
  - look through my website's code for anything that'll bite me
  - Review our Next.js and Supabase app for exposed keys, missing RLS and slow queries, and explain the failing Vercel build.
rampstack:content-and-copy:
  - the words on our website are dull, make them better
  - Rewrite our About page and this editorial draft in a warm, direct tone, with tighter structure and a clear CTA.
rampstack:content-strategy:
  - we post randomly and need a real plan for what to publish
  - Define topic clusters, formats, ownership and a six month editorial calendar for our B2B payroll blog and newsletter.
rampstack:creative-direction:
  - help me decide what look and feel this project should have
  - Before we design our boutique hotel site, walk me through mood, tone and visual ambition and capture them in a brief.
rampstack:cro-optimization:
  - lots of people visit but hardly anyone buys
  - Our pricing page converts at 1.2%; audit the funnel, rank A/B test ideas and tell me when to ship a winner.
rampstack:dependency-management:
  - our libraries are years out of date and nobody owns updating them
  - Create a policy for npm upgrades, CVE response and end-of-life runtimes, plus criteria for adopting new packages or vendors.
rampstack:design-standards:
  - make this page look professional enough to ship
  - Build our pricing section with consistent spacing, accessible contrast, proper button states and mobile breakpoints, then check it for polish.
rampstack:documentation-strategy:
  - our team wiki is a graveyard and nobody trusts it
  - Docs are split across Confluence, Notion and GitHub; decide what lives where, who owns it and how often it's reviewed.
rampstack:form-strategy:
  - people give up halfway through our signup form and bots don't
  - Redesign our 14-field demo request form with inline validation, a honeypot or Turnstile, and reliable HubSpot handoff.
rampstack:launch-runbook:
  - our new site goes live friday, plan the day step by step
  - Write an hour-by-hour go-live checklist for our Shopify migration with DNS TTL changes, smoke tests, owners and rollback triggers.
rampstack:pm-spec-writing:
  - turn my fuzzy idea into something a developer can build
  - Sales keeps asking for saved searches; write a scoped ticket with user stories, acceptance criteria and priority for our contractor.
rampstack:security-baseline:
  - cover the security basics before my website goes live
  - We got an F on securityheaders.com; configure HSTS, CSP and cookie flags and review how we keep secrets.
rampstack:seo-audit-orchestration:
  - give my site a complete search ranking checkup using ahrefs
  - We're buying a content site; use Ahrefs to audit backlinks, keywords, content gaps and technical health in one report.
rampstack:seo-keyword:
  - what are people googling that i should write about
  - Find long-tail terms for our bookkeeping blog, group by intent and rank clusters by volume and difficulty.
rampstack:seo-offpage:
  - get other websites to link to mine
  - Our DR is stuck at 18; plan journalist outreach, guest posts, directory citations and reclaiming unlinked mentions.
rampstack:seo-technical:
  - google isn't picking up half the pages on my site
  - Search Console shows thousands crawled but not indexed; audit robots.txt, sitemaps, canonicals, JS rendering and Core Web Vitals.
rampstack:skill-creation-walkthrough:
  - i've never made a claude skill, show me how
  - Walk me through turning my weekly report process into a SKILL.md, with a references folder and a description that actually triggers.
rampstack:team-onboarding-playbook:
  - someone starts monday and i have no plan for them
  - We just hired two engineers and an agency designer; lay out their first three months with buddies, milestones and check-ins.
rezvani:agent-designer:
  - how should i split this job between several ai agents
  - Architect a research system with a supervisor and specialist workers, defining roles, handoffs, tool schemas and failure handling.
rezvani:agile-product-owner:
  - break this big feature into tickets for the next sprint
  - Split the checkout epic into INVEST stories with Given/When/Then criteria and plan a sprint around our 34-point velocity.
rezvani:ai-security:
  - how could someone abuse the ai in our product
  - Assess our LLM agent and fraud model for jailbreaks, poisoned training data and tool misuse, mapped to MITRE ATLAS.
rezvani:ai-seo:
  - chatgpt recommends my competitors but never me
  - Rewrite our comparison blog posts for GEO so they show up as sources in Google AI Overviews and Perplexity.
rezvani:api-test-suite-builder:
  - write automated tests for all my endpoints
  - Scan our Express routes and generate Supertest integration tests for auth, validation, pagination and error responses.
rezvani:atlassian-admin:
  - sort out who can access what in our jira and confluence
  - Set up Okta SSO and SCIM for our Atlassian org, clean up permission schemes and deactivate unused seats.
rezvani:aws-solution-architect:
  - what should my startup's aws setup look like on a budget
  - Design an AWS backend for 50k users under $300 monthly with Lambda, DynamoDB and CloudFront, and generate CloudFormation.
rezvani:board:
  - see what the other agents have posted so far
  - Post my benchmark results to the AgentHub results channel and read any new messages from the coordinator.
rezvani:board-prep:
  - i'm facing my directors and investors next week and i'm nervous
  - We missed Q2 revenue by 20%; prep me for the board meeting with a narrative, key numbers and the toughest questions.
rezvani:c-level-skills:
  - i'm a solo founder and wish i had an executive team
  - Set up virtual CEO, CFO and CMO advisors in Claude Code so I can get leadership perspectives on our expansion plan.
rezvani:campaign-analytics:
  - which of our ads are actually making us money
  - Compare first-touch, linear and time-decay attribution on this Q2 export and calculate ROAS and CPA per channel.
rezvani:ceo-advisor:
  - i run the company and can't decide where to take it next
  - As a first-time founder CEO with 70 staff, help me weigh expanding to Europe and present the decision to investors.
rezvani:cfo-advisor:
  - how long until my startup runs out of money
  - We're at $2M ARR burning $180k monthly; model runway, CAC payback and LTV ahead of our Series A.
rezvani:challenge:
  - imagine this plan flopped a year from now, what happened
  - Challenge our plan to double ARR through US expansion before the board meeting, rating assumptions and dependencies that could sink it.
rezvani:change-management:
  - announce a big shake-up without everyone freaking out
  - We're reorganizing 120 people into squads after two pivots; plan the rollout with ADKAR, manager talking points and handling pushback.
rezvani:chief-of-staff:
  - i've got a big company decision and don't know which expert to ask
  - Should we raise a bridge or cut headcount? Route this to the right exec advisors, combine their views and log the decision.
rezvani:ciso-advisor:
  - we have no head of security, what should we prioritize
  - Enterprise prospects want SOC 2 and our board wants cyber risk in dollars; draft a 12-month security roadmap and budget.
rezvani:cmo-advisor:
  - where should our growing company put its marketing money
  - We're Series B with a $3M marketing budget; advise on product-led versus sales-led growth, channel mix and first hires.
rezvani:code-to-prd:
  - explain what this app does in a document business people can read
  - Go through our Vue admin's pages, forms and API calls and produce a PRD our new PM can use for the rewrite.
rezvani:code-tour:
  - make a guided walk through our code for new hires
  - Generate a VS Code CodeTour of the request lifecycle for a junior backend dev, anchored to real files and lines.
rezvani:cold-email:
  - message companies that don't know me and actually get replies
  - Write a four-touch outbound sequence for our SDRs targeting fintech CFOs, with subject lines and follow-ups to load into Lemlist.
rezvani:competitive-teardown:
  - how do we stack up against our rivals
  - Analyze Notion and Coda's pricing, G2 reviews and hiring, then give me a feature matrix, SWOT and sales battlecard.
rezvani:confluence-expert:
  - our confluence is a mess, help organize it
  - Create an engineering space in Confluence with a page tree, labels, restricted HR pages and meeting templates using Jira macros.
rezvani:content-production:
  - take this topic and give me a finished blog post
  - Research, outline, draft and SEO-polish a 2,000-word guide to SOC 2 for startups, ready for our CMS.
rezvani:context-engine:
  - make the executive advisors remember what my business is about
  - Load our company profile before the CFO advice, check if it's outdated since the Series A, and keep customer names anonymized.
rezvani:epic-design:
  - i want a site where things fly around as you scroll like apple's
  - Build a headphone launch page with GSAP ScrollTrigger, layered parallax, pinned sections and dramatic text reveals, without Three.js.
rezvani:finance-skills:
  - crunch these accounts and tell me what the company's worth
  - Run a five-year DCF with WACC sensitivity, calculate liquidity and margin ratios and explain actuals versus budget.
rezvani:financial-analyst:
  - look at these accounts and tell me what the company's worth
  - From three years of P&L and balance sheets, compute liquidity and margin ratios, run a DCF with WACC and explain actuals vs budget.
rezvani:focused-fix:
  - the whole login part is broken, get it working properly
  - Our export module fails in several places; map its dependencies, diagnose everything and repair it end to end.
rezvani:google-workspace-cli:
  - manage our company gmail and drive from the terminal
  - Install gws, authenticate it and audit externally shared Drive files, writing the results to a Sheet.
rezvani:loop:
  - keep trying experiments on your own every hour
  - Schedule my autoresearch api-speed experiment to iterate every ten minutes overnight, keeping improvements and discarding regressions.
rezvani:marketing-ops:
  - i need to promote my product but don't know where to begin
  - We launch next month and need SEO, ads, email and landing page work coordinated; tell me which marketing skills to use in what order.
rezvani:meeting-analyzer:
  - do i talk too much or interrupt people in meetings
  - Go through my last ten Zoom transcripts from Otter and coach me on hedging, filler words and dodging conflict.
rezvani:merge:
  - keep the best agent's work and clear away the rest
  - Agent 2 won the AgentHub run; land its branch on main, tag the other attempts and remove their worktrees.
rezvani:migrate:
  - move our old browser tests over to playwright
  - Convert 120 Cypress specs, including cy.intercept and custom commands, plus a few WebDriver page objects to Playwright.
rezvani:paid-ads:
  - i want to advertise on facebook and google without wasting money
  - Plan a $5k monthly LinkedIn and search campaign for our B2B SaaS, with audiences, retargeting and CPA targets.
rezvani:pr-review-expert:
  - look over my coworker's pull request for problems
  - "Review PR #482 for breaking changes, injection risks and missing tests, and separate blockers from nits."
rezvani:product-strategist:
  - figure out where our product should head next quarter
  - As the new VP of Product I need a vision statement and company OKRs broken down across four squads for Q3.
rezvani:prompt-governance:
  - every time someone tweaks our ai's instructions something else breaks
  - We have 40 hardcoded LLM prompts in prod; set up a versioned registry with golden-set evals in CI and rollback.
rezvani:quality-manager-qmr:
  - i'm in charge of quality at a medical device company, help
  - Prepare our ISO 13485 management review with QMS KPIs, CAPA trends and audit findings before the notified body visit.
rezvani:quality-manager-qms-iso13485:
  - our medical device startup needs a quality system to get certified
  - Draft ISO 13485 document control and CAPA procedures plus an internal audit checklist ahead of our stage 1 audit.
rezvani:red-team:
  - plan an approved pretend attack on our own company
  - We have signed rules of engagement for an adversary emulation; map ATT&CK paths from phishing to domain admin and rank the choke points.
rezvani:research-summarizer:
  - give me the gist of these papers in plain english
  - Summarize these four PDFs on sleep and memory, compare their findings and limitations and format APA references.
rezvani:saas-metrics-coach:
  - are my subscription business numbers healthy or not
  - We have $45k MRR, 4% monthly churn and $900 CAC; calculate payback and NRR and benchmark us against seed-stage SaaS.
rezvani:saas-scaffolder:
  - give me a starter subscription app with login and payments
  - Scaffold a Next.js SaaS with NextAuth, Drizzle, Stripe subscriptions and a shadcn dashboard for my invoicing idea.
rezvani:sales-engineer:
  - a prospect sent a giant requirements list, can we win this
  - Score our fit against this bank's 200-question RFP, recommend bid or no-bid and outline a four-week POC.
rezvani:secrets-vault-manager:
  - our passwords are scattered in env files and need a proper home
  - Design an HA HashiCorp Vault setup with Kubernetes auth, short-lived Postgres credentials and automatic key rotation.
rezvani:senior-pm:
  - i'm juggling several big projects and execs want to know where we stand
  - Assess our six-project ERP portfolio with Monte Carlo schedule risk, capacity conflicts and a RAG status report for the steering committee.
rezvani:site-architecture:
  - visitors can't find anything on our website, reorganize it
  - We have 400 pages with orphans and deep nesting; plan URL folders, menus, breadcrumbs and hub-and-spoke internal links.
rezvani:skill-security-auditor:
  - is this skill i found online safe to install
  - Scan this third-party Claude skill repo for data exfiltration, eval calls and prompt injection in SKILL.md before I add it.
rezvani:snowflake-development:
  - help me keep our snowflake tables refreshing on their own
  - Build an incremental Snowflake pipeline from raw JSON using dynamic tables, then score review sentiment with Cortex.
rezvani:social-media-manager:
  - our instagram is dead, how do we get followers
  - Build a 90-day LinkedIn and TikTok growth strategy for our startup, with posting rhythm, comment handling and engagement goals.
rezvani:spawn:
  - set several agents racing on the same problem
  - Start four AgentHub competitors on the latency task, each in its own git worktree.
rezvani:strategic-alignment:
  - our teams are all pulling in different directions
  - Trace each department's OKRs to our three company priorities and find conflicts, uncovered goals and work that supports nothing.
rezvani:tc-tracker:
  - keep a log of what we changed so the next session can continue
  - Open a TC record for the auth refactor, list the touched files and test status, and export a handoff for tomorrow's agent.
rezvani:tdd-guide:
  - find what my tests miss and help me fill the gaps
  - Read our lcov report, generate pytest fixtures and mocks for uncovered branches and guide me test-first through the next feature.
rezvani:team-communications:
  - write this week's update for the rest of the company
  - Turn these Slack notes into a progress, plans and problems summary for leadership and a short all-hands newsletter item.
rezvani:tech-stack-evaluator:
  - which framework should we bet on for the next five years
  - Compare Next.js on Vercel with Rails on AWS for six developers by total cost, security record and community health.
rezvani:terraform-patterns:
  - our terraform is one huge copy-pasted mess
  - Refactor our HCL into reusable modules with S3 remote state, locking, pinned providers and separate environments.
rezvani:testrail:
  - get our automated test results showing up in testrail
  - Map our Playwright specs to TestRail case IDs and upload pass/fail results from the nightly CI run.
rezvani:threat-detection:
  - i think someone might be lurking in our network
  - Sweep our EDR and DNS logs for these hashes and IPs, and hunt for C2 beaconing or lateral movement mapped to ATT&CK.
rezvani:ux-researcher-designer:
  - turn our user data into profiles of typical customers
  - From 15 interviews and our analytics export, build three personas and a journey map highlighting the worst pain points.
rezvani:video-content-strategist:
  - what videos should our company be making
  - Plan a YouTube channel for our B2B startup and a process for cutting webinars into Shorts and Reels.
simota:Anvil:
  - i want my terminal tool to look nice and feel interactive
  - Build a TUI in Go with Bubble Tea that wraps our linter, test runner and build, with spinners and selection menus.
simota:Canvas:
  - draw me a picture of how this code fits together
  - Reverse-engineer an ERD from our Prisma schema and a checkout sequence diagram from the handlers, in Mermaid or ASCII.
simota:Gear:
  - our builds are slow and the dev setup keeps breaking
  - Resolve our lockfile conflicts, speed up CI caching, slim the Docker setup and add health checks and alerting.
simota:Growth:
  - get more visitors and make our links look good when shared
  - Add Open Graph tags, structured data and proper headings to our landing page and improve the CTA to cut bounce.
simota:Muse:
  - colors and fonts are hardcoded everywhere, make them consistent
  - Replace raw hex and px values in our React components with semantic design tokens as CSS variables, including a dark theme.
simota:Nexus:
  - pick the right specialist agents and handle this start to finish
  - Use Nexus in AUTORUN to chain investigation, implementation and testing agents for this login bug.
simota:Researcher:
  - i want to learn what our users really struggle with
  - Plan eight usability sessions for our booking app, then synthesize the findings into personas and a customer journey map.
simota:Showcase:
  - make a browsable gallery of all our ui components
  - Write CSF3 Storybook stories for Button and Modal with all variants, autodocs, play functions and Chromatic snapshots.
simota:Vision:
  - our product looks dated and needs a whole new direction
  - Act as art director for our SaaS redesign; propose three modern visual directions and brief the design agents, no code.
trancong:council-review:
  - get several reviewers' takes on my changes in one report
  - Have a panel examine my last three commits for security, performance and correctness, then merge and rank their findings.
trancong:oracle:
  - i'm stuck on something hard and want a second opinion
  - Ask the oracle to think deeply about this elusive deadlock and weigh queues against row locks before we redesign.
trancong:react-advanced:
  - my react app's data, forms and grids have gotten really complicated
  - Build an editable server-paginated grid with TanStack Query and Table, Zod validation and an XState approval flow.
trancong:typescript-advanced:
  - help me with a really tricky typescript type
  - Write a DeepPartial utility and a TS type that infers route params from strings like '/users/:id'.
wondel:37signals-way:
  - we keep overbuilding, help us work more like basecamp
  - Move our five person team from sprints to Shape Up, with appetites, pitches, a betting table and no backlog.
wondel:blue-ocean-strategy:
  - our market is crowded and everyone just competes on price
  - Build a strategy canvas and eliminate-reduce-raise-create grid for our gym chain to reach people who never join gyms.
wondel:clean-code:
  - this code is a mess and hard to read
  - Refactor this 300 line method Uncle Bob style, with meaningful names, fewer arguments and no nested try/catch.
wondel:design-sprint:
  - we have one week to find out if this idea works
  - Facilitate a Jake Knapp sprint for our new booking flow, from Monday's map to testing a prototype with five customers.
wondel:domain-driven-design:
  - our code doesn't match how the business talks about things
  - Customer means different things in billing and shipping; help apply DDD with context maps, entities, value objects and domain events.
wondel:improve-retention:
  - people try my app once and never come back
  - Only 12% of signups return on day 7; use the Fogg model to find motivation, friction and prompt gaps in our first session.
wondel:inspired-product:
  - we just crank out features and nobody asks if they matter
  - Apply Marty Cagan's approach to move our squads from stakeholder roadmaps to outcomes and continuous discovery.
wondel:lean-startup:
  - find out if anyone wants this before i build it all
  - Our meal-planning startup has signups but flat retention; design a cheap experiment for the riskiest assumption and decide whether to pivot.
wondel:lean-ux:
  - we spend weeks on mockups before knowing if anyone wants it
  - Help my scrum team replace long design specs with assumption mapping, testable hypotheses and a design studio session each sprint.
wondel:obviously-awesome:
  - people don't get what our product is or why it's different
  - Run April Dunford's positioning exercise for our analytics tool, which prospects keep comparing to spreadsheets.
wondel:refactoring-ui:
  - my page looks amateur and i can't say why
  - Polish this Tailwind dashboard where everything competes for attention; fix font weights, grays, whitespace and shadows.
wondel:scorecard-marketing:
  - make a quiz that brings in potential customers
  - Design a ScoreApp-style readiness assessment for my consultancy with 12 questions, tiered results and follow-up by score.
wondel:traction-eos:
  - our leadership meetings go nowhere and nobody owns anything
  - We just read Traction; help our 40-person firm set Q3 rocks, a weekly scorecard and an L10 agenda.
