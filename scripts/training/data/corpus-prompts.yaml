# Model-written requests for skills of the public corpus, by id.
absolutely:a2a-protocol:
  - how can agents from different companies talk to each other
  - Make our LangGraph and ADK agents interoperate over Google's A2A, publishing well-known agent cards and delegating tasks with auth.
absolutely:a2ui:
  - have my bot show forms and buttons using a2ui
  - My ADK agent should stream an A2UI booking form to a Lit client; write the JSON messages and bind the date field.
absolutely:absolute-brainstorm:
  - i've got a rough idea, grill me before building it
  - I want to add real-time comments; read the codebase and question me on every design decision until we agree on an approach.
absolutely:absolute-human:
  - plan this whole feature and build it for me
  - "Take team invitations from idea to done: decompose into dependent tasks, run them in parallel waves with tests and track a board."
absolutely:absolute-marketing:
  - i made a product and have no clue how to promote it
  - Plan the launch of our B2B app across landing page copy, drip emails, search and ads with a $2k budget.
absolutely:absolute-seo:
  - help my website show up higher on google
  - Our clinic's organic traffic fell after the core update; improve titles, JSON-LD, page speed, local listings and backlinks.
absolutely:absolute-simplify:
  - make the changes i just wrote simpler
  - Go over my uncommitted diff, flatten nesting and remove redundancy without altering behavior, then run the tests.
absolutely:absolute-ui:
  - my interface looks amateur, make it look professional
  - Restyle my Tailwind dashboard with better spacing, shadows, type and a restrained palette so it doesn't look machine-generated.
absolutely:accessibility-wcag:
  - make my site usable for blind people
  - Our modal fails axe checks and VoiceOver skips its labels; fix focus trapping and contrast to meet WCAG 2.2 AA.
absolutely:account-management:
  - keep my biggest customer happy and grow the deal
  - Our $400k account renews in 90 days and the champion left. Build a stakeholder map, QBR agenda and upsell plan.
absolutely:address-pr-comments:
  - deal with the comments people left on my pull request
  - Fetch open review threads on PR 214 with gh, make the valid changes and post a reply to each reviewer.
absolutely:agile-scrum:
  - our sprints always overrun and the retros are useless
  - As a new scrum master, help me run planning poker, refine the backlog and stabilize velocity for seven developers.
absolutely:ai-agent-design:
  - how do i build an ai that uses tools and remembers things
  - Design a ReAct loop for a travel assistant with function calling, long-term memory, planning and stop conditions.
absolutely:analytics-engineering:
  - organize our warehouse so analysts can answer their own questions
  - Design staging, intermediate and mart layers in dbt with a star schema and shared metric definitions for self-serve BI.
absolutely:android-kotlin:
  - help me make an android app in kotlin
  - Build a Compose notes screen backed by Room, with a Hilt ViewModel exposing StateFlow and offline support.
absolutely:api-design:
  - what's the best way to shape my service's interface
  - Should our partner API be REST, GraphQL or gRPC? Draft the OpenAPI 3.1 spec with cursor pagination and error schemas.
absolutely:api-monetization:
  - charge developers for using my api
  - Design free, pro and enterprise API plans with per-key quotas, overage fees and metered Stripe invoices.
absolutely:api-testing:
  - make sure my endpoints return what they should
  - Write Supertest checks for our orders API, Pact contracts with the frontend and a Postman collection to run through Newman.
absolutely:appsec-owasp:
  - protect my website from the usual hacks
  - Harden our Express app against injection, cross-site scripting and CSRF, with CSP headers and secure session cookies.
absolutely:backend-engineering:
  - how should i design the server side so it scales
  - Design the Postgres schema, Redis caching and message queue for a booking system expecting 5,000 requests per second.
absolutely:bookkeeping-automation:
  - closing the books takes us forever every month
  - Restructure our QuickBooks accounts, auto-match bank and Stripe transactions and set up bill approvals for a five-day close.
absolutely:brand-strategy:
  - work out what our company stands for and how it sounds
  - Write a positioning statement, archetype and messaging framework for our fintech, and decide between sub-brands and one master brand.
absolutely:budgeting-planning:
  - plan next year's spending and see where we went over
  - Build a departmental opex budget with headcount, a 12-month rolling forecast and budget-versus-actuals commentary for Q2.
absolutely:chaos-engineering:
  - break things on purpose to see if our system copes
  - Plan a game day in staging using Litmus to kill pods and add latency, with steady-state metrics and abort conditions.
absolutely:ci-cd-pipelines:
  - test and release my code automatically whenever i push
  - Create a GitHub Actions workflow with caching, matrix tests, automatic staging deploys and a canary release to production.
absolutely:clean-architecture:
  - my business logic is tangled up with the database and framework
  - Restructure our API into entities, use cases and adapters per Uncle Bob, so dependencies only point inward.
absolutely:clean-code:
  - tidy this up so the next person can understand it
  - "Review OrderManager against Robert Martin's rules: long methods, vague names, flag arguments, stale comments and SRP violations."
absolutely:cli-design:
  - make a terminal tool that's pleasant to use
  - Design subcommands, flags, config precedence and shell completions for my Commander CLI, and distribute it through npm and Homebrew.
absolutely:cloud-aws:
  - which amazon cloud services should i use for this
  - Design a multi-AZ order system on AWS, comparing API Gateway and Lambda with ECS, and review it against the Well-Architected pillars.
absolutely:cloud-gcp:
  - which google cloud products should i use for my app
  - Architect clickstream ingestion on GCP at 20k events per second, choosing among Pub/Sub, Dataflow, Cloud Run, Spanner and BigQuery.
absolutely:cloud-security:
  - lock down permissions and passwords in our cloud setup
  - Design least-privilege IAM roles, move database credentials into a secrets manager with rotation and tighten VPC rules ahead of SOC 2.
absolutely:cmux:
  - open another pane in cmux and run something there
  - Split my cmux workspace, start the dev server on the right and a subagent below, then read their output.
absolutely:code-review-mastery:
  - look over what i changed before i commit it
  - I've staged edits to the auth module; go through git diff --cached for bugs and anything I forgot.
absolutely:codedocs:
  - write up this repo so an ai can find its way around
  - Generate per-module docs for our monorepo that coding agents can read, and refresh only what changed since the last commit.
absolutely:community-management:
  - our discord is either dead quiet or full of fights
  - Write moderation guidelines, an ambassador program and engagement metrics for our 5,000 member Discourse forum.
absolutely:compensation-strategy:
  - how much should we pay people and in shares too
  - Build salary bands and levels for our Series A engineering team, with ISO grants, vesting and geographic adjustments.
absolutely:competitive-analysis:
  - who else is in our market and how are we different
  - Map the scheduling software landscape with a SWOT, Porter's five forces and a 2x2 positioning chart against Calendly.
absolutely:computer-vision:
  - teach a program to spot things in photos
  - Fine-tune YOLOv8 on 3,000 labelled PCB images to detect solder defects, with augmentation, mAP evaluation and ONNX export.
absolutely:content-marketing:
  - what should we blog about to bring in customers
  - Plan a quarter of pillar pages and topic clusters for our HR product, and reuse each post in newsletters and LinkedIn.
absolutely:contract-drafting:
  - i need a confidentiality agreement for a new partner
  - Redline this customer's MSA from the vendor side, focusing on the liability cap, indemnity, IP ownership and DPA.
absolutely:copywriting:
  - make this wording more convincing so people click
  - Give me ten punchier headlines and button texts for my online course, using problem-agitate-solve.
absolutely:crm-management:
  - our sales records are a mess and deals slip through
  - Redefine our HubSpot deal stages, automate lead routing, merge duplicate companies and set up a weighted forecast.
absolutely:cryptography:
  - what's the right way to scramble sensitive data
  - Encrypt SSNs with AES-256-GCM, handle nonces and key rotation, and verify webhook signatures using HMAC-SHA256.
absolutely:customer-success-playbook:
  - spot which customers are about to leave us
  - Design an account health score from usage, tickets and NPS for our CSMs, with renewal risk and upsell plays.
absolutely:customer-support-ops:
  - we're drowning in support tickets and replying too late
  - Design Zendesk routing with priority levels, first-response targets, canned replies and a path from tier 1 to engineering.
absolutely:cypress-testing:
  - write cypress checks for my website's login
  - Stub our orders API with cy.intercept, add a cy.session login command and run the specs in GitHub Actions.
absolutely:data-pipelines:
  - get data from our apps into the warehouse reliably
  - Design an ELT flow from Postgres to Snowflake with CDC, incremental dbt models and Airflow. Should it be batch or streaming?
absolutely:data-quality:
  - catch bad data before it reaches our dashboards
  - Add Great Expectations checks for nulls, duplicates and late loads on the orders table, plus a contract with the upstream team.
absolutely:data-science:
  - dig into this spreadsheet and tell me what's interesting
  - Explore churn.csv in pandas, handle missing values, test whether plan type matters and fit a scikit-learn baseline.
absolutely:data-warehousing:
  - organize our company data so reporting is easy
  - Design a Kimball model for sales in BigQuery with fact table grain, Type 2 customer history and partitioning.
absolutely:database-engineering:
  - how should i lay out my tables so lookups stay fast
  - Our Postgres orders table has 80 million rows; read this EXPLAIN ANALYZE and propose indexes plus a zero-downtime migration.
absolutely:debugging-tools:
  - help me use a debugger instead of guessing
  - Our web app leaks memory and one request hangs. Walk me through DevTools heap snapshots, breakpoints and network tracing.
absolutely:developer-advocacy:
  - get more programmers excited about our api
  - I'm our first DevRel hire; draft a CFP abstract, a live demo outline and a five-minute SDK tutorial.
absolutely:developer-experience:
  - programmers find our library painful to get started with
  - Improve our Python SDK's ergonomics and error messages, and write a five minute quickstart and a v1 to v2 upgrade guide.
absolutely:docker-kubernetes:
  - package my app and run it on a cluster
  - Dockerize our Node API and write a Helm chart with a Deployment, ingress and probes for k8s with Istio.
absolutely:edge-computing:
  - run my code close to visitors all over the world
  - Write a Cloudflare Worker with KV that does geo-routing and stale-while-revalidate caching, deployed with wrangler.
absolutely:email-deliverability:
  - our newsletters keep ending up in junk
  - Plan a warm-up for our new SendGrid dedicated IP, set up DKIM and reduce our 6% bounce rate.
absolutely:email-marketing:
  - get more people to open our emails and stay out of spam
  - Write a five-email Mailchimp welcome series with subject line tests, and check SPF, DKIM and DMARC for deliverability.
absolutely:employee-engagement:
  - my staff seem unhappy and people keep quitting
  - Our eNPS dropped 20 points after layoffs; design a quarterly pulse survey, stay interviews and a manager action plan.
absolutely:employment-law:
  - i need to let someone go without getting sued
  - Is our California designer a 1099 or W-2 worker? Draft an at-will offer letter and a PTO policy for the handbook.
absolutely:event-driven-architecture:
  - have our services react to things instead of calling each other
  - Design order processing on Kafka with a transactional outbox, sagas and CQRS read models, handling duplicate messages.
absolutely:figma-to-code:
  - make my page look exactly like the figma
  - Implement this Figma frame in React and Tailwind, translating auto layout to flexbox and matching Dev Mode spacing and fonts.
absolutely:financial-modeling:
  - build a spreadsheet of what my company could be worth
  - Create a five-year three-statement model with a DCF, WACC sensitivity and Series A dilution for our startup.
absolutely:financial-reporting:
  - put together this month's money numbers for the board
  - Build an income statement, balance sheet and cash flow from our QuickBooks export, with budget variance commentary for investors.
absolutely:game-audio:
  - make my game's music change when a fight starts
  - Set up FMOD in Unity with layered combat music, randomized footsteps and positional sound with wall occlusion.
absolutely:game-balancing:
  - my game is too easy early and a grind later
  - Tune my RPG's XP curve, gold sinks and loot drop rates using playtest data showing players quit at level 12.
absolutely:game-design-patterns:
  - my enemy logic is one giant pile of if statements
  - Refactor my platformer's player controller into an FSM and pool the bullets so garbage collection stops causing stutters.
absolutely:git-advanced:
  - my git history is a disaster and i lost some commits
  - Squash and reorder twelve commits with interactive rebase, recover the dropped one from reflog, then bisect the login regression.
absolutely:growth-hacking:
  - get my users to bring their friends
  - Design a two-sided invite incentive for our freemium app, estimate the K-factor and propose experiments to improve activation.
absolutely:incident-management:
  - it's chaos every time the site goes down
  - Set up SEV levels, a PagerDuty rotation, an incident commander role and status page templates for our eight engineers.
absolutely:internal-docs:
  - write up my technical proposal for the team
  - Draft an RFC for replacing our job queue, with alternatives and a rollout plan, plus a runbook for the engineering wiki.
absolutely:interview-design:
  - what should i ask candidates and how do i grade them
  - Create a two-hour take-home and STAR behavioral questions for a mid-level frontend hire, with an anchored scorecard.
absolutely:ios-swift:
  - help me make an iphone app
  - I'm mixing SwiftUI into our UIKit expense tracker; fix the Core Data fetches and retain cycles before App Store submission.
absolutely:ip-management:
  - how do i stop people copying our invention and name
  - Should our startup patent the matching algorithm or keep it a trade secret? Also check our AGPL dependency and trademark plan.
absolutely:jest-vitest:
  - write unit tests for my javascript functions
  - Add Jest tests for our TypeScript cart module, mocking fetch with spies, using fake timers and enforcing an 80% coverage threshold.
absolutely:keyword-research:
  - what do people google when looking for stuff like mine
  - Find low-difficulty search terms for our meal-prep blog, group them into topics by intent and show what rivals rank for.
absolutely:knowledge-base:
  - customers keep asking the same things, i want them finding answers themselves
  - Reorganize our 200 Zendesk Guide articles into sensible categories and write a how-to and FAQ template that cuts tickets.
absolutely:lead-scoring:
  - which prospects are worth calling first
  - Build a fit and engagement points model from firmographics and pricing page visits, with decay and an MQL handoff threshold.
absolutely:linux-admin:
  - help me set up and look after my ubuntu server
  - On my Debian VPS, run the app as a systemd unit, lock down sshd and ufw, and rotate logs.
absolutely:live-dependency-resolver:
  - install the newest version, don't guess from memory
  - Add zod and drizzle-orm to package.json, checking npm for the current stable releases and peer compatibility first.
absolutely:llm-app-development:
  - our ai demo works, now make it ready for real customers
  - Architect our GPT-based support feature for production with output validation, evals, streaming and fallbacks, and decide whether we need fine-tuning.
absolutely:load-testing:
  - will my site survive when thousands show up at once
  - Write a k6 script ramping our staging API to 5,000 virtual users before Black Friday, with p95 thresholds and a soak run.
absolutely:localization-i18n:
  - make my app work properly in several languages
  - Add i18next to our React app with Polish plural forms, Arabic RTL layout, locale-aware dates and a Crowdin workflow.
absolutely:mastra:
  - build an ai assistant in typescript using mastra
  - Create a Mastra agent with Zod-typed tools, conversation memory and a workflow that suspends for human approval.
absolutely:meta-repo:
  - run the same command across all our repos at once
  - Set up a .meta file for our 12 microservice repos so new hires can meta git clone and run npm install everywhere.
absolutely:microservices:
  - how do separate services keep their data in step
  - Orders, payments and inventory each have their own database; design a saga with compensation, CQRS reads and an API gateway.
absolutely:ml-ops:
  - our model is live, how do we keep it from going stale
  - Productionize our churn model with serving, drift alerts, champion-challenger testing and an automated retraining pipeline.
absolutely:mobile-testing:
  - test my app automatically on lots of real phones
  - Write Detox tests for our React Native login, run them on a cloud device farm and set up Crashlytics symbolication.
absolutely:nlp-engineering:
  - automatically sort and make sense of thousands of text messages
  - Build a pipeline that classifies support tickets, extracts entities with spaCy and finds similar ones using sentence embeddings.
absolutely:no-code-automation:
  - when someone fills in my form, update my other apps automatically
  - Build an n8n or Zapier flow sending Typeform leads to Airtable and Slack, with filters and retry on errors.
absolutely:observability:
  - we can't see what's happening in production
  - Instrument our services with OTel traces and Prometheus RED metrics, then define SLOs with burn-rate alerts.
absolutely:open-source-management:
  - my github side project got popular and i'm drowning in strangers' patches
  - I'm making our library public; help me pick MIT or Apache 2.0, write CONTRIBUTING.md and set up maintainer roles and issue triage.
absolutely:partnership-strategy:
  - team up with other companies to get more customers
  - Design a reseller and affiliate program for our SaaS with tiers, rev share, deal registration and a joint webinar plan.
absolutely:penetration-testing:
  - we have permission to hack our client's app, where to start
  - Plan a two-week gray-box pentest with rules of engagement, OWASP WSTG test cases and a CVSS-scored findings report.
absolutely:performance-engineering:
  - my server gets slower and hungrier the longer it runs
  - Our Node service grows to 4 GB overnight; compare heap snapshots, capture a flamegraph and benchmark the fix.
absolutely:performance-management:
  - it's review season and i need to assess my team fairly
  - Help me write year-end evaluations for six engineers, prepare for calibration and draft a PIP for one underperformer.
absolutely:pixel-art-sprites:
  - draw a little retro character for my game
  - Create a 32x32 knight with a six-frame walk cycle and matching grass tiles in a 16-color palette for Aseprite.
absolutely:playwright-testing:
  - my playwright tests pass locally but randomly fail on the server
  - Stabilize our Playwright suite with the trace viewer, shard it over four CI runners and add screenshot and API request checks.
absolutely:posthog:
  - see what users click in my app using posthog
  - Instrument our Next.js signup with posthog-js, enable session recordings and roll the new onboarding out to 10% behind a flag.
absolutely:presentation-design:
  - my slides are walls of text, help me tell a story
  - Structure a 20-minute conference talk on our migration, with a narrative arc, one idea per slide and cleaner charts.
absolutely:pricing-strategy:
  - how much should i charge for my product
  - We're moving our SaaS from a flat $29 to three plans with metered usage; pick a value metric and free tier limits.
absolutely:privacy-compliance:
  - what do we need to do about european privacy rules
  - We're launching in the EU and California; sort out cookie consent, DSAR handling, vendor DPAs and a DPIA.
absolutely:product-analytics:
  - where do people give up in my app and which features stick
  - Analyze our Mixpanel signup funnel, weekly cohort retention curves and adoption of the new sharing feature.
absolutely:product-discovery:
  - work out if people really want this before we build it
  - Build a Teresa Torres opportunity tree for improving retention, with JTBD interview questions and cheap experiments for the riskiest assumptions.
absolutely:product-launch:
  - we release next month, how do we make a splash
  - Build a GTM plan for our new analytics tier, with a closed beta, phased rollout, Product Hunt day and cross-team checklist.
absolutely:product-strategy:
  - too many feature ideas, what should we build first
  - Score these 25 backlog items with RICE and turn them into a now/next/later roadmap tied to our vision.
absolutely:project-execution:
  - our project is slipping, help me get it back on track
  - We're six weeks late with three teams blocking each other; build a RAID log, critical path, recovery plan and sponsor update.
absolutely:prompt-engineering:
  - how do i word things so the ai answers better
  - Design a system prompt for our RAG support bot with few-shot examples and CoT so it sticks to retrieved context.
absolutely:proposal-writing:
  - help me write a bid that wins this contract
  - Respond to the county's RFP for IT services with win themes, an executive summary, SOW and tiered pricing.
absolutely:react-ink:
  - make an interactive terminal app using react
  - Build an Ink CLI with an arrow-key menu using useInput, spinners and a live progress panel.
absolutely:react-native:
  - build one phone app for iphone and android with react
  - Create an Expo app with tab navigation and push notifications, and fix FlatList jank and the failing EAS Android build.
absolutely:real-time-streaming:
  - process events as they happen instead of overnight
  - Stream Postgres changes through Debezium and Kafka into Flink for windowed aggregates with exactly-once delivery.
absolutely:recruiting-ops:
  - i need to hire someone and don't know where to find people
  - Write a JD for a senior backend engineer, LinkedIn boolean searches and phone screen criteria for our ATS.
absolutely:refactoring-patterns:
  - too many nested ifs and copy-pasted bits in this function
  - Break up calculateShipping with extract method, guard clauses and a parameter object, and replace the switch with polymorphism.
absolutely:regex-mastery:
  - i need a pattern that picks dates out of text
  - My regexp for log lines hangs from catastrophic backtracking; rewrite it with named capture groups and a lookbehind.
absolutely:regulatory-compliance:
  - a big customer wants proof we pass security audits
  - Our SOC 2 Type II window opens in March and we also store PHI; identify control gaps and the evidence auditors expect.
absolutely:remote-collaboration:
  - my team's spread across time zones and drowning in calls
  - "Design async-first norms for engineers in SF, Berlin and Bangalore: written standups, decision docs and fewer Zoom meetings."
absolutely:remotion-video:
  - make a video out of react code
  - Build a 30 second Remotion promo with spring text animations, Sequence scenes and captions, rendered to MP4 from JSON data.
absolutely:saas-metrics:
  - is my subscription business healthy by the numbers
  - From this Stripe export, calculate MRR movements, NRR, logo churn, LTV:CAC and payback for the board deck.
absolutely:sales-enablement:
  - give my salespeople something to help them win deals
  - Create a battlecard against Gong, objection handling talk tracks and an ROI spreadsheet for our AEs.
absolutely:sales-playbook:
  - prospects ignore my emails or say it's too expensive
  - Write a seven-touch SDR cadence for CFOs, MEDDIC discovery questions and replies to budget pushback.
absolutely:second-brain:
  - remember things about me so i stop repeating myself
  - Save my stack preferences and project decisions as tagged markdown notes in ~/.memory and recall them in future sessions.
absolutely:security-incident-response:
  - we've been hacked, what do i do right now
  - An attacker used a leaked AWS key overnight; help contain it, preserve evidence, build a timeline and write the breach report.
absolutely:sentry:
  - tell me when my app crashes using sentry
  - Install the Sentry SDK in our Next.js app, upload sourcemaps so traces aren't minified and send alerts to Slack.
absolutely:shell-scripting:
  - write me a bash script to automate this chore
  - Write a zsh-compatible backup script with getopts flags, a usage heredoc and trap-based cleanup on errors.
absolutely:signoz:
  - monitor my app with signoz instead of datadog
  - Self-host SigNoz with Docker, send traces and logs from FastAPI through the OTel collector and alert on latency.
absolutely:site-reliability:
  - we keep having outages and the team is stuck firefighting
  - Help me set a 99.9% SLO for our payments API, agree an error budget policy and cut down repetitive on-call chores.
absolutely:skill-audit:
  - is this skill i downloaded safe to install
  - Scan this third-party SKILL.md and its scripts for hidden instructions, data exfiltration and overly broad tool access.
absolutely:skill-forge:
  - make a skill out of this library's docs
  - Point skill-forge at the Hono GitHub repo and produce an AbsolutelySkilled skill with references and evals.
absolutely:social-media-scheduling:
  - get next month's posts written and lined up
  - Prepare four weeks of LinkedIn and Instagram posts for our launch, with dates and captions, ready for approval and Buffer import.
absolutely:social-media-strategy:
  - what should we post on social media and how often
  - Plan content pillars and a weekly schedule for LinkedIn, Instagram and TikTok to grow our bakery brand's following.
absolutely:spreadsheet-modeling:
  - help me build a proper spreadsheet with formulas that work
  - Build a Google Sheets budget model with XLOOKUP, pivot tables, dropdown validation and a summary dashboard.
absolutely:startup-fundraising:
  - i need to raise money for my startup, where do i begin
  - We're raising a $2M seed. Review the deck, compare a SAFE with this term sheet, and list data room contents.
absolutely:supaguard:
  - warn me if login stops working on the live site
  - Use supaguard to generate a Playwright check from our checkout code and schedule it against production every five minutes.
absolutely:support-analytics:
  - are customers happy with our help desk and are we fast enough
  - Analyze last quarter's Zendesk export for CSAT, first response time, SLA breaches and top ticket drivers.
absolutely:tax-strategy:
  - how can my company legally pay less tax
  - We're a Delaware C-corp with a UK subsidiary; work through R&D credits, intercompany pricing, sales tax nexus and VAT.
absolutely:technical-interviewing:
  - i'm hiring developers and don't know what to ask
  - Design a senior backend interview loop with a take-home, a system design question and a scoring rubric for calibration.
absolutely:technical-writing:
  - write docs that other developers can actually follow
  - Write a quickstart, endpoint reference and troubleshooting guide for our payments API, with runnable curl examples.
absolutely:terraform-iac:
  - our terraform doesn't match what's really running anymore
  - terraform plan shows drift after console edits; import those resources, refactor into modules and move to a locked remote backend.
absolutely:test-strategy:
  - what kind of tests should i even be writing
  - We have 400 slow Cypress specs and few unit tests; propose the right mix for our microservices, including Pact contracts.
absolutely:unity-development:
  - help me code my game in unity
  - Write a Rigidbody character controller in C# with coyote time, and advise whether 5,000 enemies justify moving to DOTS and Burst.
absolutely:user-stories:
  - break this big feature into small tickets
  - Split our checkout epic into INVEST stories with Given/When/Then criteria and story points before backlog refinement.
absolutely:ux-research:
  - how do i find out why people struggle with our app
  - Plan moderated usability tests and a follow-up survey for our onboarding, with screener, tasks and SUS scoring.
absolutely:video-analyzer:
  - look at this screen recording and tell me its colors and animations
  - Pull keyframes from demo.mp4 with ffmpeg, find the cuts and measure transition durations so I can recreate the look.
absolutely:video-audio-design:
  - my code generated video needs a voiceover and some music
  - Add ElevenLabs narration and click sounds to my Remotion demo, and lower the soundtrack whenever the narrator speaks.
absolutely:video-creator:
  - make me a finished promo video for my product
  - Produce a 60-second launch video from scratch in Remotion, with script, animated scenes, music and voiceover, rendered to MP4.
absolutely:video-production:
  - people click away from my youtube videos really fast
  - Viewers leave my tutorials at 30 seconds; improve the hook, editing pace in Premiere, thumbnails and titles for better CTR.
absolutely:video-scriptwriting:
  - plan what happens in each scene of my promo video
  - Storyboard a sixty-second Remotion explainer at 30 fps with narration, visuals and frame ranges per scene.
absolutely:vim-neovim:
  - make my vim feel like a modern editor
  - Set up nvim with lazy.nvim, Mason, TypeScript LSP completion, Telescope and leader key mappings in Lua.
absolutely:vite-plus:
  - switch my project over to vite plus
  - Run vp migrate on our Vite monorepo and replace ESLint and Prettier with the bundled Oxlint, Oxfmt and Vitest.
absolutely:web3-smart-contracts:
  - help me make a crypto token that can't get drained
  - Write an ERC-20 staking contract with OpenZeppelin and Foundry tests, checking reentrancy and gas costs.
absolutely:x-twitter-scraper:
  - pull tweets about my brand using xquik
  - Use the Xquik API to export an X account's followers, search recent posts and send new mentions to my webhook.
adobe:aa-conversion-funnel-analysis:
  - where are shoppers giving up before they pay
  - Using Adobe Analytics, show last month's fallout from product view to cart to checkout to purchase, split by mobile and desktop.
adobe:aa-executive-briefing:
  - my boss wants a quick rundown of how the site did
  - Write a one-page weekly readout for our CMO from Adobe Analytics covering revenue, visits, conversion and why each KPI moved.
adobe:accessibility-fix:
  - make our aem page work for blind visitors
  - Our EDS pricing page failed an a11y review; find missing alt text, skipped headings and low contrast and give exact corrections.
adobe:adobe-batch-edit-photos:
  - give all my holiday photos the same warm look
  - Use Adobe to match exposure and white balance across these forty wedding shots and apply one Lightroom preset to them all.
adobe:bulk-metadata:
  - loads of our aem pages are missing titles and descriptions
  - Scan query-index.json on our EDS site for duplicate titles and absent og:image tags, and produce a metadata spreadsheet to fix them.
adobe:code-assessment:
  - check our aem cloud code for bad practices
  - Scan the core bundle of our AEMaaCS project offline for Sling anti-patterns, unclosed resolvers and deprecated calls, then fix them.
adobe:commerce-app-admin-ui:
  - add my own column to the adobe commerce orders screen
  - Extend the Magento admin from our App Builder app with a bulk export action on the product grid and a new menu page.
adobe:commerce-app-eventing:
  - have my adobe commerce app react when an order comes in
  - Subscribe our App Builder app to Magento order-placed events, passing only ID and total, and only for orders over $500.
adobe:content-driven-development:
  - add a new block to our aem edge site properly
  - Build a testimonials block for our EDS project, starting with the author's content model and a test page before any JS or CSS.
adobe:da-auth:
  - log me in to da.live so we can upload pages
  - My push to Adobe Document Authoring returns 401; get a fresh IMS token through the browser sign-in and set DA_TOKEN.
adobe:deploy:
  - turn these mockup pages into a real aem site
  - Convert our Lovable and v0 HTML prototypes into Edge Delivery blocks and content, then publish them through DA.
adobe:ensure-agents-md:
  - our aem 6.5 repo has no instructions for ai assistants
  - Bootstrap AGENTS.md and CLAUDE.md for this on-prem AEM LTS project based on the Maven modules in the root pom.
adobe:find-test-content:
  - which pages on our aem site already have the carousel
  - I'm changing the hero block in our EDS repo and need live URLs using each variant so I can check nothing breaks.
adobe:generate-import-html:
  - turn the analyzed page into html that aem can import
  - Authoring analysis is done for our About page; output the EDS markup with sections, hero and cards blocks, and page metadata.
adobe:handover:
  - we're giving the aem site to the client, write them guides
  - Our EDS engagement ends Friday; produce knowledge transfer manuals for the customer's authors, devs and admins from this repo.
adobe:handover-developer:
  - new devs are inheriting our aem site, write them a guide
  - Document our EDS repo's blocks, scripts.js customizations, design tokens and local setup for the engineers taking it over.
adobe:heading-optimizer:
  - the section titles on our aem pages are vague and messy
  - Check our EDS blog for duplicate H1s and skipped levels, and rewrite the H2s to match what people search for.
adobe:inject-in-sling-model:
  - clean up the generic inject annotations in our aem models
  - Best Practices Analyzer flags @Inject in our Sling Models; convert fields to @ValueMapValue or @OSGiService and preserve optional behavior.
adobe:internal-linking:
  - some pages on our aem site have nothing pointing to them
  - Map links across our Edge Delivery site, find orphans and isolated clusters, and suggest anchor text connecting blog posts to products.
adobe:migrate:
  - roll the new look out to every page we captured
  - The redesign prototypes are approved; render all 140 inventoried pages into static HTML using DESIGN.md so we can deploy.
adobe:outdated-dependencies:
  - our aem project's libraries are really old, update them
  - Scan the poms in our AEMaaCS repo and bump aem-sdk-api and Mockito, including versions defined through properties.
adobe:preview-import:
  - see how the page i imported into aem looks locally
  - Run aem up against the imported HTML and compare it with the original site, checking blocks render and images load.
adobe:product-page-seo:
  - google isn't picking up products on our aem shop
  - Our Edge Delivery PDPs render in JavaScript and aren't indexed; audit crawlability, canonicals, Product JSON-LD and the sitemap.
adobe:remove-deprecated-api:
  - adobe says our aem code uses things being removed
  - Cloud Manager is failing our pipeline on deprecated Java APIs; run the AEM Analyser plugin and replace the Guava and log4j usages.
adobe:replicate-content:
  - make these pages go live on aem 6.5
  - Activate the whole /content/site/en/products tree with its referenced assets on AEM 6.5, and schedule the promo page to unpublish Friday.
adobe:replication:
  - our old aem publishing code needs to work in the cloud
  - Replace Replicator.replicate calls with the Sling Distribution API as we move this bundle from AEM 6.5 to AEMaaCS.
adobe:resource-change-listener:
  - run code when content changes in aem cloud
  - Convert our JCR observation listener on /content/dam to a ResourceChangeListener that hands the heavy work to a Sling job.
adobe:run-featured-workflow:
  - use the ready made workflow to churn out ad banners
  - Run the featured banners-at-scale workflow on these product shots, then the localization one for French and German.
adobe:sling-distribution:
  - run my code when aem finishes publishing something
  - Write an OSGi EventHandler on AEMaaCS that reacts to distributed or dropped Sling packages and warns when the queue backs up.
adobe:wf-planning-solution-architect:
  - how should we organize our campaigns in workfront planning
  - Design a Workfront Planning workspace linking campaigns, tactics and budgets with rollup formulas, without hitting the connection limits.
adobe:workflow-debugging:
  - our aem approval is stuck and nobody got the task
  - On AEM 6.5 LTS, hundreds of workflow instances stay RUNNING and the Sling job queue keeps growing; find the cause and unblock them.
adobe:workflow-development:
  - code my own step for an aem approval process
  - Implement a Java WorkflowProcess on AEM 6.5 LTS that reads the payload and arguments, plus a chooser that picks approvers by path.
adobe:workflow-orchestrator:
  - need help with aem workflows, not sure where to begin
  - On AEM 6.5 LTS we need a custom approval step and launcher, and several production workflow instances are stuck.
adobe:workflow-triaging:
  - aem workflows are acting up, what should i look at first
  - Asset processing slowed overnight on our AMS author; classify the symptom and give me Splunk queries and logs to collect for workflow errors.
adobe:workflow-triggering:
  - how do i kick off an aem workflow from outside
  - On AEM 6.5, start our review workflow for 200 pages from a script; should I use curl, the Java API or a launcher?
almanac:add-rcpp-integration:
  - speed up a slow bit of my r package with c++
  - Rパッケージのforループが遅いので、RcppArmadilloで書き直し、DESCRIPTIONの設定とtestthatでの結果確認までお願いします。
almanac:analyze-diffusion-dynamics:
  - how long until a randomly drifting value hits a limit
  - オルンシュタイン・ウーレンベック過程について、確率密度の時間変化と境界への平均到達時間を導出し、数値シミュレーションで確かめてください。
almanac:analyze-kernel-bottleneck:
  - what's holding back my gpu code
  - My CUDA GEMM gets 30% of peak on an RTX 3070; place it on the roofline and check occupancy and SASS for stalls.
almanac:analyze-magnetic-levitation:
  - can i make something float steadily using magnets
  - Quiero hacer levitar un imán de neodimio de 20 g; compara grafito pirolítico con un electroimán realimentado y calcula fuerza y estabilidad.
almanac:analyze-prime-numbers:
  - is this huge number prime, and if not what divides it
  - 帮我判断 600851475143 是不是质数，不是的话做质因数分解，再统计一百万以内有多少个质数。
almanac:analyze-tensegrity-system:
  - will my floating sticks and strings sculpture stay standing
  - For a three-strut tensegrity prism, compute cable pretension and self-stress states, count mechanisms and check that it's stable.
almanac:annotate-source-files:
  - add comments to my scripts so putior can draw the workflow
  - Insert PUT annotations with inputs and outputs into our R, Python and SQL ETL files and validate them.
almanac:apply-gematria:
  - what number does this hebrew word add up to
  - Calculate the gematria of chai and ahavah using standard, ordinal and mispar katan, and find words with equal values.
almanac:argumentation:
  - help me make a convincing case for my proposal
  - "Build the argument for replacing REST with gRPC in my ADR: a falsifiable claim, evidence, examples and steelmanned objections."
almanac:assess-form:
  - is our system in any shape for a big change
  - Before we break up the monolith, map its current structure, what's forcing change, where it's rigid and whether we're ready.
almanac:assess-holistic-health:
  - what would hildegard of bingen say about my temperament
  - I'm often cold, tired and gloomy. Assess my humoral balance per Causae et Curae and suggest her traditional diet advice.
almanac:assess-ip-landscape:
  - who owns the patents in this field, and where's the gap
  - 全固体電池の研究開発を始める前に、主要企業の特許マップを作り、空白領域と侵害リスクをざっと確認したいです。
almanac:athanor:
  - this ancient code is beyond patching, melt it down and rebuild
  - Use the four-stage alchemical process to decompose, purify and resynthesize our tangled legacy billing module into modern TypeScript.
almanac:attune:
  - you're not really getting how i like to talk
  - 説明がくどかったり専門的すぎたりして、どうも噛み合いません。これまでのやり取りから私のレベルと好みを読み取って合わせてください。
almanac:audit-discovery-symlinks:
  - claude code can't see some of my skills anymore
  - After moving my almanac repo, links in ~/.claude/skills are dangling; compare them with the registry and repair them.
almanac:basic-obedience:
  - my puppy won't sit or come when i call
  - Give me a clicker training plan for a six-month-old Labrador covering recall, stay and loose-leash walking around distractions.
almanac:bootstrap-agent-identity:
  - you just restarted, work out who you are and what you were doing
  - The session crashed. Rebuild your role and working context from memory files and git state, and check for contradictions before continuing.
almanac:brahma-bhaga:
  - staring at a blank page, help me invent something from nothing
  - We scrapped the old design and have only a vague intention. Use the Brahma creation approach to let a new structure emerge.
almanac:build-ci-cd-pipeline:
  - test and deploy automatically whenever i push to github
  - Build a GitHub Actions workflow with lint, a Node 20/22 matrix, cached installs, artifacts and staged deploys.
almanac:build-cli-plugin:
  - make my command line tool support one more target
  - Add a Windsurf adapter to our installer CLI by subclassing the base adapter, with idempotent install, uninstall and audit methods.
almanac:build-custom-mcp-server:
  - let claude use our in-house system as a tool
  - 社内の在庫APIをClaude Codeから呼べるように、Node.jsでMCPサーバーを自作して、stdioで接続テストまでしたいです。
almanac:build-feature-store:
  - our models get different inputs in training and in production
  - Set up Feast with BigQuery offline and Redis online stores, feature views and point-in-time joins for fraud detection.
almanac:build-parameterized-report:
  - make the same r report once for every region
  - 1つのQuartoテンプレートにparamsを設定して、12支店それぞれの月次PDFレポートをpurrrで一括出力したいです。
almanac:build-pkgdown-site:
  - give my r package its own documentation website
  - Publish my roxygen reference and vignettes with pkgdown and Bootstrap 5, and fix the 404 on gh-pages.
almanac:build-sequential-circuit:
  - build a logic circuit that counts and remembers things
  - Design a mod-10 counter with JK flip-flops and a Moore machine detecting 1011, with state tables and timing diagrams.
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
almanac:chrysopoeia:
  - this code works but i want it lean and polished
  - Find the valuable core of our aging library, optimize hot paths, shrink the public API and drop dead weight before open-sourcing.
almanac:circuit-breaker-pattern:
  - my agent keeps hammering a tool that's clearly down
  - Add circuit breakers to our agent's MCP calls so three failures trigger a fallback tool or a reduced task scope.
almanac:collect-preserve-specimens:
  - how do i start a proper bug collection
  - I'm surveying beetles and moths for a university collection; explain permits, pinning, wing spreading, ethanol storage and data labels.
almanac:commit-changes:
  - save my changes to git with a decent message
  - Review the diff, stage only the parser files and commit in conventional format, then amend to include the forgotten test.
almanac:conduct-gxp-audit:
  - inspectors are coming, check our pharma computer systems first
  - 下个月 FDA 要来检查，帮我对 LIMS 做一次内部 GxP 审计，重点看审计追踪和数据完整性，给发现项分级并制定整改措施。
almanac:conduct-post-mortem:
  - the site went down yesterday, help us learn from it without blame
  - Write an RCA for Tuesday's two-hour database outage from PagerDuty and Slack history, with timeline and owned action items.
almanac:conduct-retrospective:
  - look back at what went well and what didn't
  - スプリント12が終わったので、ベロシティと進捗報告をもとにKPTで振り返り、担当者と期限つきの改善策をまとめてください。
almanac:configure-api-gateway:
  - put one front door on all our backend services
  - Set up Kong in front of six microservices with API key auth, per-consumer rate limits and versioned routes.
almanac:configure-ingress-networking:
  - get my kubernetes app reachable on my domain with https
  - Route /api and /app to separate k8s services through ingress-nginx, with Let's Encrypt certificates and rate limits.
almanac:configure-mcp-server:
  - get claude desktop to connect to my mcp tools
  - Register the R mcptools and Hugging Face servers in Claude Code under WSL; the Windows Rscript path keeps failing.
almanac:configure-nginx:
  - set up nginx to serve my site securely
  - 帮我写 nginx.conf：托管 Vue 打包文件，把 /api 转发到两台 Node 后端，用 certbot 配 HTTPS，再加上限流。
almanac:configure-reverse-proxy:
  - send different web addresses to different containers on one machine
  - 我有几个 Docker 服务和一个 Shiny 应用，想用 Traefik 按子域名统一入口，自动签发证书，并保证 WebSocket 不断线。
almanac:consult-natural-history:
  - what did hildegard say this plant was good for
  - ヒルデガルトの『フィジカ』でフェンネルとエメラルドがどう説明されているか、中世の薬効や象徴的な意味を教えてください。
almanac:containerize-mcp-server:
  - run my r mcp server in docker
  - Write a rocker-based Dockerfile for our mcptools server so teammates can use it from Claude Code without installing R.
almanac:coordinate-peer-sessions:
  - another claude is working in this same folder, don't clash
  - A second session shares this checkout. Agree on which paths and branch each owns before editing, and handle index.lock collisions.
almanac:create-2d-composition:
  - draw diagrams and badges with code instead of by hand
  - Write Python that lays out SVG flowcharts from JSON and batch-generates 200 composited infographic cards.
almanac:create-agent:
  - add a new specialist helper to my agent almanac collection
  - Define a statistics reviewer subagent for agent-almanac, pick its tools and model, and add it to the registry with the symlink.
almanac:create-github-release:
  - publish a new version on github with downloads
  - Tag v2.1.0, write release notes and attach the Linux and macOS binaries using gh release create.
almanac:create-multistage-dockerfile:
  - my docker image is huge because it includes the build tools
  - Split our 1.4 GB Go image into builder and distroless runtime stages and compare the sizes.
almanac:create-pull-request:
  - put my branch up on github for the team to review
  - Push feature/export and open a draft PR against main with gh, with a clear summary and Dana as reviewer.
almanac:create-quarto-report:
  - make a report where my code and charts update themselves
  - Create a Quarto document for my R survey analysis that renders to HTML, PDF and Word with cross-referenced figures.
almanac:create-skill:
  - turn this how-to into something an agent can follow
  - 把我们的数据库备份手册改写成符合 agentskills.io 的新技能，每一步写明预期结果和失败处理，并登记到注册表。
almanac:create-spatial-visualization:
  - put my hike on an interactive map
  - Plot these GPX tracks in R leaflet with waypoint popups and an elevation profile, exported as HTML.
almanac:create-work-breakdown-structure:
  - chop this big project into manageable chunks with estimates
  - 基幹システム刷新の憲章が承認されました。成果物をワークパッケージに分解し、人日の見積もりと依存関係つきのWBSを作ってください。
almanac:create-workflow:
  - script several agents working together for the almanac
  - Add an .mjs workflow to agent-almanac that fans out reviewers over changed files and then verifies their findings.
almanac:cross-review-project:
  - have two claudes review each other's projects
  - Connect to the cross-review-mcp broker, brief the other Claude Code instance on this repo and exchange evidence-backed findings.
almanac:cultivate-bonsai:
  - how do i keep my little potted tree alive and shapely
  - I bought a nursery juniper in zone 6; when should I prune, wire and repot it in akadama as my first bonsai?
almanac:curate-collection:
  - our library shelves are full, what do we keep or buy
  - Write a collection development policy for our small public library, with CREW weeding criteria, acquisitions budget and ILL guidelines.
almanac:cut-gemstone:
  - i have a rough stone and want to shape it into a gem
  - Help me orient and dop a 12-carat amethyst rough, with pavilion and crown angles for a round brilliant.
almanac:deploy-edge-ai-model:
  - run my model on a phone with no internet
  - Quantize our PyTorch classifier to INT8, export to TFLite or ONNX, and benchmark it on Android and Raspberry Pi.
almanac:deploy-shiny-app:
  - put my shiny app online so others can use it
  - 我的 R Shiny 仪表盘在本地跑通了，帮我发布到公司的 Posit Connect，用 renv 锁定依赖，再准备一个 Dockerfile。
almanac:deploy-shinyproxy:
  - host several shiny apps behind one login
  - Deploy ShinyProxy with Docker for five R dashboards, with LDAP auth and per-app access groups in application.yml.
almanac:deploy-to-vercel:
  - get my next.js site live on vercel
  - 帮我把 Next.js 项目上线到 Vercel，配好数据库环境变量，绑定自己的域名，并让每个 PR 自动生成预览链接。
almanac:derive-theoretical-result:
  - show me where this formula comes from, step by step
  - Derive the Euler-Lagrange equation from least action, justifying each line and checking it against the harmonic oscillator.
almanac:design-a2a-agent-card:
  - let other ai agents discover what mine can do
  - Write the Agent2Agent agent.json for our translation service, listing skills, OAuth requirements, streaming and input modes.
almanac:design-compliance-architecture:
  - work out which regulations apply to each of our pharma systems
  - Inventory our LIMS, ERP and MES, assign GAMP 5 categories and trace them to 21 CFR Part 11 and Annex 11.
almanac:design-electromagnetic-device:
  - how many turns of wire do i need for my electromagnet
  - "Size a 240V to 12V, 100 VA transformer: core area, turns, wire gauge, and copper and iron losses."
almanac:design-serialization-schema:
  - change our message format without breaking older apps
  - Design a Protobuf or Avro schema for order events with versioning rules that keep existing Kafka consumers backward compatible.
almanac:design-training-program:
  - staff need documented training before our pharma system goes live
  - Design a role-based GxP curriculum for the new eQMS, with competency assessments, training records and retraining triggers after SOP revisions.
almanac:develop-gc-method:
  - my gas chromatography peaks overlap and i need them separated
  - Develop a GC-FID method for residual solvents, choosing stationary phase, oven program, helium flow and split ratio.
almanac:dissolve-form:
  - this system is too stuck to change, take it apart carefully
  - Our 15-year-old platform resists incremental refactoring; sequence its dismantling while preserving business rules, key interfaces and tribal knowledge.
almanac:draft-project-charter:
  - we're starting a project, write down its goals and who's involved
  - CRM導入プロジェクトのキックオフに向けて、目的、対象範囲、体制とRACI、成功基準、主なリスクをまとめた憲章を作ってください。
almanac:dream:
  - just let your mind wander on this, no judging ideas
  - 新しいアプリの名前や方向性を決める前に、評価も手順も抜きで、思いつくままに自由に連想を広げてみてください。
almanac:enforce-policy-as-code:
  - stop people deploying unsafe stuff to our kubernetes cluster
  - Write Kyverno or Gatekeeper rules rejecting privileged pods and missing resource limits, starting in audit mode with CI checks.
almanac:escalate-issues:
  - cleanup turned up scary stuff, get it to the right people
  - While removing dead code we found hardcoded keys and a breaking change. Rank these by severity, write them up and route to owners.
almanac:evaluate-agent-framework:
  - is this open source agent library worth betting on
  - Before we commit engineers to CrewAI, assess contributor activity, bus factor, governance and the risk that model vendors make it obsolete.
almanac:evaluate-boolean-expression:
  - make this tangle of ands and ors simpler
  - Minimize A'BC + AB'C + ABC' + ABC with a K-map and prove equivalence by truth table for my digital logic homework.
almanac:evolve-agent:
  - my custom agent needs to do more than it used to
  - Mi agente code-reviewer se quedó corto; amplía sus herramientas y habilidades o crea una variante avanzada, y actualiza versión y registro.
almanac:explore-diophantine-equations:
  - find whole number answers to this equation
  - Encuentra todas las soluciones enteras de 84x + 30y = 18 y la solución fundamental de x² − 61y² = 1.
almanac:fail-early-pattern:
  - my functions quietly return garbage when given bad input
  - Add guard clauses, stopifnot checks and clear error messages to our R package before CRAN, and remove tryCatch blocks that swallow failures.
almanac:file-trademark:
  - stop other people from using my brand name
  - Walk me through registering our software name with USPTO and EUIPO, including clearance search, classes 9 and 42, and fees.
almanac:fit-hidden-markov-model:
  - find the unseen phases behind my sequence of measurements
  - Tengo rendimientos diarios de diez años; ajusta un HMM con hmmlearn, elige el número de estados por BIC y decodifica los regímenes.
almanac:forage-plants:
  - which wild plants around here are safe to eat
  - 春天去山里徒步想采些野菜，教我怎么辨认荠菜和蕨菜、避开长得像的有毒植物，以及采回来怎么处理。
almanac:forage-resources:
  - should we keep trying new options or stick with what works
  - Use ant colony style scouts and pheromone trails to search this huge solution space while balancing explore versus exploit.
almanac:format-apa-report:
  - format my psychology paper in r the way journals want
  - Set up my Quarto manuscript in APA 7 with apaquarto or papaja, including title page, tables and references.
almanac:formulate-quantum-problem:
  - help me set up this quantum physics problem
  - Write the Hamiltonian and boundary conditions for hydrogen in an electric field, and choose between perturbation theory and the variational method.
almanac:fungi-identification:
  - what's this mushroom in my yard and is it poisonous
  - I found orange mushrooms under oaks with a pale spore print; how do I distinguish chanterelles from jack-o'-lanterns?
almanac:generate-status-report:
  - tell the higher-ups how the project is doing
  - 周五要开指导委员会，请根据 backlog 和冲刺计划写一份项目周报，用红黄绿标出进度和预算，并列出阻碍事项。
almanac:generate-workflow-diagram:
  - draw a flowchart from my putior annotations
  - Run put_diagram on our annotated R scripts with a colorblind-safe theme and clickable nodes, and embed the Mermaid in the README.
almanac:grade-tcg-card:
  - is my charizard in good enough shape to get a 10
  - Pre-grade this Pokémon card's centering, corners, edges and surface against PSA and BGS standards before I pay to submit.
almanac:gratitude:
  - take a moment to notice what's going right and why
  - That migration went smoothly; reflect on which of your approaches worked well so we can build on those strengths.
almanac:headless-web-scraping:
  - grab the prices off a site that loads with javascript
  - Write a Scrapling scraper for this public product catalog, choosing the right fetcher and CSS selectors, and save to CSV.
almanac:heal:
  - your answers are getting sloppy, stop and get yourself together
  - 这次对话太长了，你开始漏掉指令、用错工具。先暂停，自查哪里跑偏了，调整好状态再继续。
almanac:heal-guidance:
  - i feel drained, walk me through something natural and soothing
  - My shoulders are tense after a rough week; guide me through self-reiki, a body scan and breathing, and suggest a gentle herbal tea.
almanac:identify-gemstone:
  - is this stone a real sapphire or glass
  - My red stone has an RI of 1.76, SG of 4.0 and curved striae. Is it natural ruby, synthetic or spinel?
almanac:implement-a2a-server:
  - let other agents send jobs to mine over a2a
  - Build an Agent2Agent JSON-RPC endpoint in Node with send, get and cancel, task state transitions and server-sent event updates.
almanac:install-putior:
  - help me get putior working in r on this laptop
  - I upgraded R and renv lost everything; reinstall putior with the Shiny extras and confirm it draws a Mermaid diagram.
almanac:integrate-gestalt:
  - pull all these different angles into one big insight
  - 我们已经从技术、用户和商业多个角度看过这个问题，现在请找出其中的冲突与呼应，整合成一句话的整体洞见。
almanac:interpret-chromatogram:
  - help me make sense of these peaks from the lab
  - "Read this HPLC run: identify and quantify peaks, calculate resolution, tailing factor and plate count, and check system suitability."
almanac:interpret-ir-spectrum:
  - what do the dips in my infrared scan mean
  - My FTIR shows a broad band at 3300 and a strong peak at 1710 cm-1. Which functional groups are present?
almanac:interpret-uv-vis-spectrum:
  - what do the peaks in my uv absorbance reading mean
  - 我的样品在乙醇中 λmax 为 238 nm，吸光度 0.65，光程 1 cm，帮我判断是不是共轭烯酮，并估算浓度。
almanac:learn:
  - you don't know this area yet, study it properly first
  - This framework is unfamiliar to you. Survey it, build a mental model, test your hypotheses and consolidate before changing anything.
almanac:learn-guidance:
  - teach me something new step by step and quiz me
  - I know Python but nothing about Kubernetes; gauge my level, set a study path and tutor me with exercises.
almanac:manage-backlog:
  - our to-do list for the product is a mess
  - "Groom BACKLOG.md: rewrite items as user stories, split oversized ones, estimate points and prioritize with MoSCoW."
almanac:manage-change-control:
  - we need to update validated pharma software without upsetting auditors
  - Raise a GxP change request for our LIMS upgrade with impact assessment, revalidation scope and QA approvals.
almanac:manage-changelog:
  - keep the list of what changed in each version up to date
  - CHANGELOG.mdのUnreleasedに今回のバグ修正と新機能を追記して、v1.4.0のリリース用セクションに移してください。
almanac:manage-engagement-buffer:
  - my bot gets flooded with mentions and replies to things twice
  - Build a priority queue for my agent's incoming social notifications with dedup, per-platform cooldowns and an hourly digest.
almanac:manage-git-branches:
  - help me switch branches without losing my work
  - Stash my changes, start a feature branch tracking origin, sync it with main and delete the ones already merged.
almanac:manage-memory:
  - claude's memory file is huge and out of date
  - MEMORY.md is past 200 lines. Split topics into their own files, verify entries against the repo and prune stale ones.
almanac:manage-tcg-collection:
  - my pokemon cards are everywhere and i don't know what they're worth
  - Set up an inventory for 4,000 MTG cards with TCGplayer prices, condition, binder storage and a want list.
almanac:meditate:
  - you seem scattered, take a breath and refocus
  - Before we leave this long debugging session for the design work, pause, clear leftover assumptions and notice any bias in your reasoning.
almanac:meditate-guidance:
  - my mind won't slow down, help me sit quietly for a bit
  - I'm new to mindfulness; lead me through fifteen minutes of breath meditation and tell me what to do when my thoughts wander.
almanac:memex:
  - pull up what you learned in our earlier sessions
  - Load recent memex observations and the bias log, then search for anything we recorded about the flaky parser.
almanac:memex-verify:
  - make sure my memex changes pass before i commit
  - Run cargo fmt, clippy and the workspace unit tests in memex the same way CI does before I stage this.
almanac:memex-wrap:
  - this memex slice is done, write the handoff
  - Wrap up the current memex milestone by updating CONTINUE_HERE.md, ticking ROADMAP.md and noting the next slice.
almanac:mindfulness:
  - i want to feel safer and more alert walking home at night
  - Teach me Cooper's color codes, pre-attack body language cues and how to talk down an aggressive stranger on my late commute.
almanac:model-markov-chain:
  - if customers hop between plans, where do they end up eventually
  - 無料・有料・解約の月次遷移データがあります。遷移確率行列を作って、長期的な割合と解約までの平均月数を求めてください。
almanac:monitor-binary-version-baselines:
  - track what changes inside a command line tool between releases
  - Baseline feature flag, telemetry and API marker strings across five versions of this CLI binary and show what appeared or vanished.
almanac:monitor-data-integrity:
  - catch people altering lab records before the inspector does
  - Design ALCOA+ monitoring for our LIMS ahead of an FDA inspection, with audit trail reviews and alerts on after-hours bulk edits.
almanac:navigate-dach-bureaucracy:
  - just moved to germany and the paperwork is overwhelming
  - I've arrived in Munich on a Blue Card; guide me through the Bürgeramt appointment, Steuer-ID, Krankenkasse and social insurance number.
almanac:observe:
  - don't fix anything yet, just watch and tell me what you notice
  - デプロイ後にサービスの挙動が不安定ですが原因が分かりません。まだ手を加えず、ログを見て繰り返すパターンと仮説を記録してください。
almanac:optimize-cloud-costs:
  - our kubernetes bill is way too high
  - Nuestro clúster EKS cuesta 20.000 dólares al mes; instala Kubecost, ajusta los requests de los pods y propón autoescalado con nodos spot.
almanac:optimize-shiny-performance:
  - my shiny app freezes when several people use it
  - Profile our R Shiny dashboard with profvis, cache the plots and move the slow query into ExtendedTask.
almanac:ornament-style-color:
  - make me a colorful decorative border in an ancient style
  - Design a Byzantine ornamental tile pattern from Speltz's motifs with a historically accurate gold, lapis and crimson palette.
almanac:ornament-style-modern:
  - make me a futuristic decorative pattern
  - Create a seamless solarpunk and Art Deco tile design using the viridis palette so it works for colorblind viewers.
almanac:ornament-style-mono:
  - make me a black and white decorative border in an old style
  - Generate Greek meander and acanthus line art for a book frontispiece, based on Speltz's historical motifs.
almanac:plan-capacity:
  - when are our servers going to run out of room
  - Con seis meses de métricas de Prometheus, pronostica cuándo agotaremos disco y CPU y cuántos nodos añadir antes de Black Friday.
almanac:plan-eu-relocation:
  - moving to germany, what paperwork comes in what order
  - We relocate from Spain to Vienna in June. Build a timeline for address registration, health insurance, tax ID and bank account with deadlines.
almanac:plan-hiking-tour:
  - plan a few days walking in the alps for us
  - Put together a four-day hut-to-hut route in the Bernese Oberland, T3 at most, with daily ascent, walking times and bailouts.
almanac:plan-release-cycle:
  - map out the dates leading up to our next big version
  - We want 3.0 out in October; schedule code freeze, beta, RCs and the criteria for deciding to ship.
almanac:plan-sprint:
  - decide what the team takes on for the next two weeks
  - "Plan sprint 9 for five devs with one on PTO: set a goal, calculate capacity and write SPRINT-PLAN.md."
almanac:polish-claw-project:
  - i'd like to find something worth fixing in openclaw
  - Audit the NanoClaw repo for real bugs, cross-check existing issues to rule out false positives and submit a PR.
almanac:polish-gemstone:
  - my stone is shaped but still dull and scratched
  - What grit sequence and lap should I use for a mirror finish on an agate cab, cerium oxide or diamond paste?
almanac:probe-feature-flag-state:
  - is this hidden feature actually switched on in my cli
  - このCLIの新バージョンで、あるフィーチャーフラグが本当に有効か、stringsの出力、実行結果、ローカルのキャッシュから判定してください。
almanac:prove-geometric-theorem:
  - help me show why these two triangles must be equal
  - Give a rigorous proof that a triangle's medians are concurrent, first synthetically and then with coordinates.
almanac:purify-water:
  - is this stream water safe to drink and how do i treat it
  - We're camping at 3,000 m by a silty creek. Should we boil, filter or use chlorine tablets, and for how long?
almanac:qualify-vendor:
  - is this software supplier ok for regulated pharma work
  - クラウドLIMSの導入にあたり、GxP対応のサプライヤー評価が必要です。リスク分類、質問票、監査計画、品質契約の確認項目を作ってください。
almanac:read-continue-here:
  - pick up where we left off last time
  - There's a CONTINUE_HERE.md from yesterday's session. Check it's still current, confirm the next steps with me and resume.
almanac:redact-for-public-disclosure:
  - share my reverse engineering notes without exposing the sensitive bits
  - Prepare a public version of my private findings repo using a deny-list, an orphan commit and a CI check for leaks.
almanac:refactor-skill-structure:
  - my skill file is too long, slim it down
  - This SKILL.md is 720 lines and fails the CI limit. Move examples into references and split the compound steps.
almanac:render-blender-output:
  - export my blender scene as final images without opening it
  - Batch render frames 1 to 250 headless with bpy in Cycles, 4K multilayer EXR with denoising in the compositor.
almanac:render-icon-pipeline:
  - regenerate the icon images from our glyphs
  - I edited two glyphs in viz/. Rebuild the palettes and manifests and re-render the skill and agent icons.
almanac:render-publication-graphic:
  - get my figure sharp enough for the journal to print
  - Export this ggplot as a 600 DPI CMYK TIFF at single-column width, plus a PDF with embedded fonts.
almanac:render-puzzle-docs:
  - rebuild the jigsawr documentation website after my edits
  - 我改了 jigsawR 的 gallery.qmd，帮我在 WSL 里清掉缓存重新渲染 Quarto 站点，准备发到 GitHub Pages。
almanac:research-word-etymology:
  - where does the word salary actually come from
  - Trace 'nightmare' back through Old English to PIE, with German cognates, first recorded uses and any popular myths about it.
almanac:resolve-git-conflicts:
  - git says my changes clash and now i'm stuck
  - I'm halfway through rebasing onto main with conflict markers in five files; help me resolve them or abort without losing work.
almanac:review-codebase:
  - go through my entire project and tell me everything that's wrong
  - Audit this inherited repo for architecture, security, quality and a11y, with a severity-ranked table I can turn into GitHub issues.
almanac:review-data-analysis:
  - double check my coworker's numbers before we publish them
  - 同事的流失预测模型 AUC 高达 0.99，上线前帮我复核 notebook，看看有没有数据泄漏、统计假设是否成立、结果能否复现。
almanac:review-skill-format:
  - is my skill file laid out the way it should be
  - "Antes de fusionar el PR, valida que mi SKILL.md cumpla el formato agentskills.io: frontmatter, secciones requeridas y máximo de líneas."
almanac:review-software-architecture:
  - will the way our system is built hold up as we grow
  - "Evalúa el diseño de nuestros doce microservicios: dependencias circulares, base de datos compartida, calidad de las API y riesgos al multiplicar el tráfico."
almanac:review-ux-ui:
  - is my app confusing or hard to use
  - Do a heuristic evaluation of our checkout using Nielsen's ten, plus WCAG keyboard and screen reader checks, ranked by severity.
almanac:scaffold-cli-command:
  - add another subcommand to my node command line tool
  - Add a sync command to our Commander.js CLI with --dry-run, --quiet and --json, plus integration tests.
almanac:scaffold-nextjs-app:
  - start a brand new next.js website from scratch
  - 用 create-next-app 帮我新建一个项目，使用 TypeScript、Tailwind 和 pnpm，把基础页面路由和 API 目录搭好。
almanac:scale-colony:
  - we've grown so fast that everything that worked is breaking
  - Going from 15 to 80 engineers is swamping coordination; plan when to split teams and services and specialize roles, like a colony.
almanac:screen-trademark:
  - is this brand name already taken
  - Run a clearance search for 'Lumora' in classes 9 and 42 across USPTO, EUIPO and WIPO, and rate its distinctiveness.
almanac:search-prior-art:
  - has someone already invented my idea
  - 我打算为一种折叠铰链申请专利，帮我检索现有技术，包括专利、论文和已上市产品，评估权利要求 1 的新颖性和创造性。
almanac:setup-compose-stack:
  - start my app, database and cache together with one docker command
  - 帮我给 Django 项目写一个 compose 文件，包含 Postgres、Redis 和 Celery worker，要有健康检查和数据持久化。
almanac:setup-container-registry:
  - we need our own private place for docker images
  - Move from Docker Hub to self-hosted Harbor with Trivy scanning, multi-arch tags and automatic cleanup of old builds.
almanac:setup-local-kubernetes:
  - run a little kubernetes on my laptop to try things
  - Create a kind cluster on my Mac with ingress, a local image registry and Tilt for live reload.
almanac:setup-prometheus-monitoring:
  - start collecting numbers on how our services are doing
  - Configure Prometheus with Kubernetes service discovery, node_exporter scrapes, SLO recording rules and federation across three clusters.
almanac:setup-service-mesh:
  - encrypt and control traffic between all our kubernetes services
  - Install Istio or Linkerd on our cluster with strict mTLS, 90/10 canary routing and circuit breakers for the payments service.
almanac:setup-wsl-dev-environment:
  - set up linux for coding on my new windows laptop
  - Install Ubuntu on WSL2 with zsh, git, SSH keys, nvm and pyenv, and explain where to keep projects versus /mnt/c.
almanac:shift-camouflage:
  - have our service show a different face depending on who's asking
  - Design a cuttlefish-style API layer that adapts responses to partners, internal callers and unknown clients while exposing as little as possible.
almanac:shine:
  - drop the canned answers and really care about this problem
  - El equipo lleva semanas atascado discutiendo este diseño; implícate de verdad y aclara el problema con honestidad, sin imponer ni dar respuestas mecánicas.
almanac:shiva-bhaga:
  - this approach failed, scrap it and forget our assumptions
  - 这个方案已经修补三次还是不行，别再打补丁了，把过时的假设、废弃代码和遗留任务清掉，我们重新开始。
almanac:solve-modular-arithmetic:
  - find a number that leaves these remainders when divided
  - 帮我解 x≡2 (mod 3)、x≡3 (mod 5)、x≡2 (mod 7)，再求 17 模 3120 的逆元，写出步骤。
almanac:submit-to-cran:
  - get my r package accepted on cran
  - Es mi primer envío a CRAN y R CMD check da dos NOTEs; ayúdame a resolverlas, probar en Windows y redactar los comentarios.
almanac:survey-insect-population:
  - count what bugs live in this meadow, scientifically
  - Design pitfall trap and sweep net transects for beetles at three sites and compare Shannon and Simpson diversity.
almanac:sweep-flag-namespace:
  - list every hidden feature switch in this program
  - Extract all flags with this prefix from the CLI binary, count occurrences, tag call types and show which remain undocumented.
almanac:tai-chi:
  - teach me those slow flowing chinese exercises for balance
  - I'm a beginner with 20 minutes daily; guide me through standing meditation, silk reeling and the Yang 24 tai chi form.
almanac:teach:
  - explain this at my level and check i really get it
  - I know basic Python but recursion baffles me. Tutor me step by step, asking questions instead of giving answers.
almanac:teach-guidance:
  - i know my stuff but i'm bad at explaining it
  - I'm running my first SQL workshop for juniors. Coach me on structuring it, pitching the level and asking good questions.
almanac:translate-content:
  - put this almanac guide into another language
  - Translate three agent-almanac skills into German, leaving code fences and IDs intact and setting the locale frontmatter.
almanac:troubleshoot-mcp-connection:
  - my mcp server won't connect and the tools don't show up
  - The server works in Claude Code but Claude Desktop on Windows says disconnected; check argument quoting, PATH and auth.
almanac:troubleshoot-print-issues:
  - my 3d prints keep peeling off the bed
  - My Ender 3 strings badly with PETG and shifts layers halfway up; which slicer settings or hardware should I check?
almanac:troubleshoot-separation:
  - my hplc peaks look awful and keep moving around
  - I'm getting tailing, split peaks and drifting retention times on a C18 column with plasma samples. Help me find the cause.
almanac:update-skill-content:
  - this skill's instructions are out of date, refresh them
  - El SKILL.md de despliegue usa comandos obsoletos; corrige los pasos, añade los fallos que reportaron los usuarios y sube la versión.
almanac:use-graphql-api:
  - pull data from a graphql api in my terminal
  - 用 gh api graphql 查出仓库的 Discussion 分类 ID，再发一个 mutation 创建讨论，结果用 jq 解析。
almanac:validate-piles-notation:
  - is my string for joining jigsaw pieces written correctly
  - jigsawR rejects my PILES input '1-2-3,7:9'; parse it, explain the groups and check those pieces are adjacent.
almanac:validate-references:
  - are the entries in my bibliography real and complete
  - Before I submit my thesis, check references.bib for dead URLs, DOIs that don't resolve and missing journal or year fields.
almanac:validate-statistical-output:
  - double check our trial numbers by computing them independently
  - Double-program the primary endpoint in R and compare with the SAS tables within tolerance for our FDA submission.
almanac:verify-agent-output:
  - did the other agent really do what it claims
  - Un subagente dice que migró 500 registros; comprueba el entregable contra los criterios acordados y deja evidencia antes de pasarlo al siguiente.
almanac:verify-web-app-runtime:
  - open the page and check the graphics really show up
  - The three.js shader change compiles, but load it in headless Chrome, screenshot the canvas and check for console errors.
almanac:version-ml-data:
  - keep track of dataset versions too big for git
  - Set up DVC with an S3 remote and a dvc.yaml pipeline so each model can be reproduced from its exact training data.
almanac:write-claude-md:
  - write a file telling claude how this project works
  - Claudeが毎回規約を無視するので、ビルドコマンド、ディレクトリ構成、禁止事項をまとめたCLAUDE.mdをこのリポジトリ用に作ってください。
almanac:write-continue-here:
  - i have to stop, leave notes so we can resume tomorrow
  - Write CONTINUE_HERE.md covering the goal, what's done, the half-finished migration and next steps for a fresh session.
almanac:write-incident-runbook:
  - tell whoever's on call what to do when this alert fires
  - Write a playbook for the HighErrorRate page with triage queries, mitigation options, escalation contacts and status page wording.
almanac:write-roxygen-docs:
  - add help pages to the functions in my r package
  - Documenta las funciones exportadas de mi paquete R con @param, @return y @examples, y regenera los .Rd con devtools::document().
almanac:write-testthat-tests:
  - add tests to my r package
  - Write testthat 3e tests for clean_dates() with snapshots, mocked API calls and withr fixtures to raise covr coverage.
almanac:write-validation-documentation:
  - auditors want proof our software was installed and works correctly
  - Write IQ, OQ and PQ protocols for our R 4.4 environment under GxP, with test scripts and deviation handling.
almanac:write-vignette:
  - add a getting started tutorial to my r package
  - 我的 R 包准备提交 CRAN，帮我用 knitr 写一篇入门 vignette，演示完整分析流程，并确保 R CMD check 通过。
android:adaptive:
  - my android app looks stretched on tablets and folding phones
  - Use window size classes, NavigationSuiteScaffold and list-detail panes so our Compose UI works on Pixel Fold and Chromebooks.
android:agp-9-upgrade:
  - update my android build to gradle plugin 9
  - Move our multi-module app from AGP 8.7 to 9, handling built-in Kotlin, kapt and the removed variant APIs.
android:android-cli:
  - make and run an android app from the terminal
  - Use the android command to create a project, install SDK packages and deploy to an emulator without Android Studio.
android:android-intent-security:
  - can other android apps trigger parts of mine they shouldn't
  - Audit our exported activities and broadcast receivers for intent redirection and mutable PendingIntents after a Play Console warning.
android:android-profiler:
  - find out why my android app stutters and eats memory
  - Capture a Perfetto trace and heap dump on my Pixel to explain the scroll jank and suspected Activity leak.
android:appfunctions:
  - let the phone's assistant do things in my android app
  - Expose create task and send message as AppFunctions in Kotlin so Gemini can trigger them without opening our UI.
android:camerax:
  - let my android app take photos and record video
  - Bind CameraX Preview, ImageCapture and VideoCapture to the lifecycle in Compose, with ML Kit analysis and manual exposure via Camera2Interop.
android:display-glasses-with-jetpack-compose-glimmer:
  - make an android app that shows up on smart glasses
  - Build a projected Android XR activity with Compose Glimmer cards and lists that stay legible on see-through lenses.
android:edge-to-edge:
  - my android buttons are hidden behind the bottom bar
  - After targeting SDK 35, content draws under the status bar and the keyboard covers text fields; fix WindowInsets in Compose.
android:engage-sdk-integration:
  - get my app's content recommended on google play's surfaces
  - Integrate the Play Engage SDK, map our Movie class to entities and publish continuation and recommendation clusters from WorkManager.
android:leanback-to-compose-tv-migration:
  - modernize my old android tv app
  - Replace our Leanback BrowseSupportFragment and presenters with androidx.tv Compose rows, keeping D-pad focus working.
android:media3-cast-integration:
  - let my android app play videos on the tv
  - Add a Chromecast button to our Media3 ExoPlayer app in Compose, handing playback between local and CastPlayer.
android:migrate-xml-views-to-jetpack-compose:
  - redo this old android screen in compose
  - Convert fragment_profile.xml from ConstraintLayout to composables, keeping our Material theme and using ComposeView for interop.
android:navigation-3:
  - move my android app to the newest way of switching screens
  - Migrate our Compose NavHost to Nav3 with NavDisplay, NavKey, a back stack per tab and list-detail on tablets.
android:play-billing-library-version-upgrade:
  - google play says my in app purchase library is too old
  - Upgrade our Android app from BillingClient 5 to the newest release and replace the deprecated SkuDetails calls.
android:play-policy-insights:
  - will google play flag my app for breaking its rules
  - Compare our manifest permissions and SDK data collection with our Play Console Data safety form and check account deletion requirements.
android:r8-analyzer:
  - my android app is too big, shrink it
  - Review proguard-rules.pro for wildcard -keep rules and ones Retrofit and Gson already ship, so R8 can cut our APK size.
android:styles:
  - use compose's new styles feature in my android app
  - Migrate our custom Jetpack Compose buttons from color and padding parameters to the Styles API with themed pressed states.
android:testing-setup:
  - my android app has no tests, get me started
  - Set up JUnit, Robolectric, Hilt test doubles, Compose UI tests and Roborazzi screenshots in our multi-module Gradle project.
android:verified-email:
  - confirm someone's email on android without sending them a code
  - Use Credential Manager digital credentials in our Kotlin signup flow to get a verified Gmail address instead of OTPs or magic links.
android:wear-compose-m3:
  - build screens for my android smartwatch app
  - Migrate our Pixel Watch app from Horologist and ScalingLazyColumn to Wear Compose Material 3 with ScreenScaffold and TransformingLazyColumn.
apex-eks:eks-best-practices:
  - what's a sensible way to run kubernetes on amazon
  - We're designing multi-tenant EKS for twelve teams; Karpenter or managed node groups, IRSA or Pod Identity, and how do we size subnets?
apex-eks:eks-mcp-server:
  - let my ai assistant look at our live amazon kubernetes cluster
  - Connect Claude Code to EKS through AWS's MCP server in read-only mode, with the right IAM policy and profile.
apex-eks:eks-recon:
  - just got handed an eks cluster, tell me what's in it
  - "Inventory prod-eks: Karpenter or managed node groups, add-ons, Terraform versus eksctl, and which CI/CD or GitOps tool deploys to it."
apex-eks:eks-upgrader:
  - move our eks cluster to a newer version safely
  - We're going from EKS 1.30 to 1.32. Check Karpenter, Istio and VPC CNI compatibility and recommend in-place or blue-green.
apex-eks:steering-workflow-creator:
  - add a new guided aws workflow to apex
  - Write a steering workflow for RDS upgrades following the apex conventions, along with its matching slash command.
apollo:apollo-client:
  - get graphql data into my react pages with apollo
  - My list doesn't refresh after useMutation in Apollo Client 4; fix the InMemoryCache typePolicies and add optimistic updates.
apollo:apollo-connectors:
  - plug my rest api into apollo without writing resolvers
  - Map our /products endpoints into the federated graph with @connect selection mappings and verify composition using rover.
apollo:apollo-federation:
  - combine several teams' graphql services into one graph
  - Share the Product entity between inventory and reviews subgraphs with @key, @shareable and @requires, and fix the rover composition error.
apollo:apollo-ios:
  - fetch graphql data in my iphone app
  - Add Apollo iOS through SPM, configure codegen, an auth interceptor and the SQLite normalized cache.
apollo:apollo-kotlin:
  - fetch graphql data in my android app
  - Set up Apollo Kotlin in our KMP Gradle module with schema download, codegen, normalized caching and subscriptions.
apollo:apollo-mcp-server:
  - let an ai assistant use our graphql backend through apollo
  - Configure Apollo MCP Server so Claude Desktop can call three of our GraphOS queries as tools, with auth headers.
apollo:apollo-router:
  - set up apollo's gateway in front of our graphql services
  - Write router.yaml for Apollo Router v2 with CORS, JWT auth, header propagation and OpenTelemetry for our supergraph.
apollo:apollo-router-plugin-creator:
  - add my own rust code into apollo router
  - Write a native Apollo Router plugin that hooks subgraph_service to inject tenant headers, with YAML config and register_plugin.
apollo:apollo-server:
  - set up a graphql backend with apollo
  - Build Apollo Server 5 on Express with typeDefs, resolvers, JWT context and DataLoader batching for our product catalog.
apollo:graphql-operations:
  - help me write a graphql request that gets just what i need
  - Refactor our client queries into colocated fragments with named operations, variables and @include, so we stop overfetching.
apollo:graphql-schema:
  - how should i lay out my graphql types
  - Review our SDL for naming, nullability, Relay cursor pagination and mutation error unions before we publish the API.
apollo:rover:
  - push my graphql schema to apollo from the command line
  - Run rover subgraph check on products, compose the supergraph locally and publish to our GraphOS staging variant.
apollo:rust-best-practices:
  - am i writing rust the way you're supposed to
  - Review my crate for needless clones and unwraps, thiserror vs anyhow, generics vs dyn, and clippy warnings.
apollo:skill-creator:
  - write an agent skill for our apollo graphql work
  - Create a SKILL.md with reference files teaching agents our Apollo Client caching conventions, following the Apollo skills repo layout.
apple-dev:accessibility-generator:
  - make my iphone app work for people who can't see well
  - Add VoiceOver labels, hints and custom actions to my SwiftUI views and support the largest text sizes.
apple-dev:account-deletion:
  - apple says users must be able to delete their account
  - Add a SwiftUI delete-account flow for guideline 5.1.1(v) with data export, a 14-day undo window and Sign in with Apple revocation.
apple-dev:ad-attribution:
  - know which ads bring iphone installs without tracking people
  - Migrate from SKAN to AdAttributionKit, design fine and coarse conversion values, and test postbacks for re-engagement.
apple-dev:alarmkit:
  - make my iphone app ring like a real alarm clock
  - Build an iOS 26 cooking timer with AlarmKit that breaks through silent mode and counts down in the Dynamic Island.
apple-dev:analytics-interpretation:
  - are my app's numbers good or bad and what should i do
  - App Store Connect shows 28% D1 and 6% D30 retention with falling trial conversion; diagnose the funnel and say what to fix first.
apple-dev:analytics-setup:
  - see which features people use in my iphone app
  - Add event tracking to my SwiftUI app behind a Swift protocol so I can start with TelemetryDeck and move to Mixpanel later.
apple-dev:animation-patterns:
  - make things bounce and slide in my swiftui app
  - Build a multi-step celebration with KeyframeAnimator, a symbolEffect bounce and a matchedGeometryEffect card expansion.
apple-dev:announcement-banner:
  - show users a notice in my app without shipping an update
  - Add a dismissible SwiftUI banner driven by remote JSON for downtime warnings and promos, with start dates and deep links.
apple-dev:app-clip:
  - let iphone users scan a code and order without installing anything
  - Add an App Clip to our parking app that opens from an NFC tag, reads the lot ID and offers the full download.
apple-dev:app-description-writer:
  - write the blurb that makes people download my iphone app
  - Rewrite the App Store listing for my sleep tracker with a stronger opening, 170 character promo text and 3.0 release notes.
apple-dev:app-extensions:
  - make my app appear in the iphone share menu
  - Add a share sheet target that saves URLs from Safari into my main app through an App Group container.
apple-dev:app-icon-generator:
  - my app needs a picture for the home screen
  - Make an icon for my macOS timer with dark and tinted variants, layers for Icon Composer and the AppIcon asset catalog.
apple-dev:app-intents:
  - let people use my app by talking to siri
  - Add an AppIntent and AppEntity for logging water so it appears in Shortcuts and on the Action button with a confirmation snippet.
apple-dev:app-namer:
  - i can't think of what to call my app
  - Suggest brandable names and subtitles under 30 characters for my iOS sleep tracker and screen them for App Store and trademark clashes.
apple-dev:app-planner:
  - i have an iphone app idea, help me plan it all
  - Take my budgeting app from concept to personas, MVP features and Swift architecture, including SwiftData versus Core Data.
apple-dev:app-store:
  - make my app store page get more downloads
  - Improve my meditation app's listing with a new description, screenshot captions and ASO keywords, and answer the one-star reviews.
apple-dev:app-store-assets:
  - what pictures and sizes does apple need for my listing
  - List App Store Connect specs for 6.9-inch iPhone and iPad screenshots, preview videos, the icon and in-app event cards.
apple-dev:appkit-swiftui-bridge:
  - use an old-style mac control inside my swiftui app
  - Wrap NSTextView in NSViewRepresentable with a Coordinator, and embed a SwiftUI sidebar in our AppKit window through NSHostingController.
apple-dev:apple-intelligence:
  - use the iphone's built-in ai inside my app
  - Summarize notes on-device with LanguageModelSession and @Generable, and expose the action to Siri through App Intents.
apple-dev:apple-search-ads:
  - pay to get my app to the top of app store searches
  - I'm a solo iOS dev with $500 a month for ASA; structure brand, competitor and discovery campaigns with CPT bids.
apple-dev:architecture-spec:
  - turn my product requirements into a technical blueprint
  - The PRD for my recipe app is finished; write ARCHITECTURE.md choosing between MVVM and TCA, persistence and module layout.
apple-dev:assistive-access:
  - make a simpler version of my iphone app for people with learning disabilities
  - Add an Assistive Access scene to our SwiftUI messaging app with large controls, navigation icons and runtime detection.
apple-dev:attributed-string:
  - make some words bold and colored in my swiftui text
  - Build a rich TextEditor using AttributedString, with formatting applied to the selection, links and paragraph alignment.
apple-dev:auth-flow:
  - add login with face id to my iphone app
  - Implement Sign in with Apple in SwiftUI, store tokens in Keychain and add biometric unlock.
apple-dev:background-processing:
  - keep my iphone app updating while it's closed
  - Schedule a BGAppRefreshTask for feed sync and let podcast downloads finish when iOS suspends the app.
apple-dev:beta-testing:
  - get real people trying my iphone app before launch
  - Plan a four-week TestFlight beta with 200 external testers, including recruiting, surveys and criteria for being ready to ship.
apple-dev:bundles-and-licensing:
  - sell my apps as a pack or to schools
  - Should I bundle my three iOS apps, enable Family Sharing and offer volume pricing through Apple School Manager?
apple-dev:characterization-test-generator:
  - lock in what this old code does before i touch it
  - Write golden master tests around our untested InvoiceCalculator, quirks included, so I'll know if the refactor changes any output.
apple-dev:charts-3d:
  - show my data as a 3d graph you can spin in swift
  - Plot a loss surface with Chart3D and SurfacePlot on iOS 26, with drag rotation and height-based coloring.
apple-dev:ci-cd-setup:
  - get my iphone app to testers automatically when i push
  - Set up fastlane match and GitHub Actions to run XCTest on PRs and upload main builds to TestFlight.
apple-dev:cloudkit-sync:
  - keep my app's data the same on iphone and mac
  - Add iCloud syncing to my notes app using CKSyncEngine, handling conflicts, CKShare and account sign-out.
apple-dev:code-size:
  - stop our swift files and functions from getting any bigger
  - Configure .swiftlint.yml with complexity and body length caps, baselining today's 300 violations so only new ones fail CI.
apple-dev:coding-best-practices:
  - is my swift code written the way it should be
  - Review my iOS view models for force unwraps, retain cycles, error handling and non-idiomatic Swift.
apple-dev:community-building:
  - how do i get a fan base around my little app
  - "I'm a solo iOS dev with 800 users; should I start a Discord or subreddit, and what do I post for #buildinpublic?"
apple-dev:competitive-analysis:
  - how does my iphone app stack up against similar ones
  - Compare the top five App Store habit trackers on features, subscription prices and review complaints to find my opening.
apple-dev:concurrency:
  - the new swift version is yelling about threads everywhere
  - Adopt Swift 6.2 approachable concurrency with default MainActor isolation, move image decoding to @concurrent and fix Sendable errors.
apple-dev:concurrency-patterns:
  - swift 6 is yelling at me about threads everywhere
  - Fix these Sendable and @MainActor errors under strict concurrency and convert our GCD completion handlers to async/await.
apple-dev:consent-flow:
  - ask people's permission before my app tracks them
  - Add a SwiftUI GDPR opt-in screen with separate analytics and ads toggles, stored choices and the ATT prompt for IDFA.
apple-dev:core-ml:
  - make my iphone app recognize things in photos offline
  - Train a plant classifier in Create ML, quantize the mlmodel and run it on camera frames through VNCoreMLRequest.
apple-dev:coverage-ratchet:
  - never let the amount of tested code go down
  - Add an xccov check to our Xcode CI that fails below the checked-in coverage baseline and lists the worst CRAP scores.
apple-dev:custom-product-pages:
  - show different app store listings to different kinds of people
  - Plan CPP variants for runners and cyclists, each with its own screenshots and promo text for Apple Search Ads.
apple-dev:data-export:
  - let people download all their stuff from my app
  - Add CSV and PDF export of SwiftData journal entries through ShareLink, plus restoring from a JSON file.
apple-dev:data-flow:
  - my swiftui view keeps resetting or redrawing for no reason
  - My @State is lost when an if branch flips; explain view identity and when to use @Binding, @Bindable or @Observable.
apple-dev:debug-menu:
  - add a hidden developer screen to my iphone app
  - "Build a shake-to-open SwiftUI panel under #if DEBUG to switch staging and prod, view requests and reset caches."
apple-dev:deep-linking:
  - tapping a link should open the right screen in my iphone app
  - Set up Universal Links with an apple-app-site-association file and a myapp:// scheme that routes to product pages in SwiftUI.
apple-dev:design:
  - make my iphone app feel polished and fun to use
  - Adopt Liquid Glass in my iOS 26 SwiftUI app and add spring animations, haptics and SF Symbol effects on task completion.
apple-dev:error-monitoring:
  - i want to know when my app crashes for people
  - Add Sentry to my iOS app behind a Swift protocol, with breadcrumbs and non-fatals, so we can switch to Crashlytics later.
apple-dev:external-purchases:
  - let iphone users pay on my website and skip apple's cut
  - Add a US-only link to Stripe checkout in our iOS app, compliant after the Epic ruling and remotely switchable.
apple-dev:feature-flags:
  - turn features on and off in my iphone app without updating
  - Add remotely controlled toggles to my SwiftUI app with offline defaults and a hidden developer screen for overrides.
apple-dev:featuring-nomination:
  - how do i get apple to feature my app
  - Write the App Store Connect nomination for our meditation app's 3.0 update, highlighting widgets, accessibility and the indie story.
apple-dev:feedback-form:
  - let users send me feedback from inside my iphone app
  - Build a SwiftUI feedback sheet with screenshot and device info, sending happy users to rate us and complaints to support.
apple-dev:fitness-functions:
  - make a test fail when someone breaks our architecture rules
  - Write ArchUnit-style Swift tests ensuring the domain module never imports SwiftUI and nothing offline touches URLSession.
apple-dev:flow-walkthrough:
  - click through my iphone app and see if people get stuck anywhere
  - Run the signup-to-purchase journey in the iOS Simulator with XCUITest, screenshot each step, and flag dead ends or missing back buttons.
apple-dev:force-update:
  - make people on old versions of my app upgrade
  - Our API drops v1 next month; block iOS builds below 3.0 using remote config and send users to the App Store.
apple-dev:foundation-models:
  - generate text right on the iphone without a server
  - Use LanguageModelSession to stream a @Generable recipe in SwiftUI, with tool calls and an Apple Intelligence availability check.
apple-dev:game-feel:
  - winning in my iphone game feels boring, make it satisfying
  - Level completion has no punch. Design confetti timing, Core Haptics patterns and layered sounds for my SwiftUI puzzle game.
apple-dev:generators:
  - write the usual boilerplate every iphone app needs
  - "Generate Swift code for my new SwiftUI project: onboarding, a settings screen, networking layer, logging and a StoreKit paywall."
apple-dev:geotoolbox:
  - represent a place in my apple app so different map services agree
  - Use GeoToolbox PlaceDescriptor to resolve an address or coordinate to an MKMapItem and store a Google place ID alongside.
apple-dev:growth:
  - my indie iphone app's downloads have stalled, what now
  - Review my App Store Connect numbers and plan how a solo dev gets past 1,000 users through press, community and acquisition.
apple-dev:http-cache:
  - my app keeps downloading the same data and dies offline
  - Add a URLSession response cache honoring ETag, If-None-Match and max-age, serving stale data when there's no network.
apple-dev:iap-finalizer:
  - apple says my in-app purchase is missing details
  - My lifetime unlock IAP is stuck on Missing Metadata; set it to $19.99 and add the English name and review screenshot through the API.
apple-dev:idea-generator:
  - i want to make an iphone app but have no idea what
  - I know SwiftUI and HealthKit and have ten hours a week; suggest and rank indie apps that could earn money.
apple-dev:image-loading:
  - pictures in my swiftui list keep reloading and flickering
  - Replace AsyncImage with a cached loader using NSCache and disk storage, deduplicating downloads while scrolling, without Kingfisher.
apple-dev:implementation-guide:
  - turn my specs into step by step build instructions
  - Using our PRD, architecture doc and UX spec, write a phased developer guide with pseudocode for each feature.
apple-dev:implementation-spec:
  - turn my app plan into all the documents needed to build it
  - "From my iOS product plan, generate the full package: PRD, architecture, UX, implementation guide, test spec and release spec."
apple-dev:in-app-events:
  - promote our holiday challenge on the app store
  - Write the In-App Event card for our January fitness challenge, with badge, short and long descriptions, artwork specs and deep link.
apple-dev:indie-business:
  - my app's making money, do i need a company and what about tax
  - I earn $3k a month on the App Store. Should I form an LLC, pay quarterly estimates and apply for Apple's 15 percent rate?
apple-dev:inheritance:
  - can my swiftdata models share a parent class
  - "Model BusinessTrip and PersonalTrip as @Model subclasses of Trip and filter by type with #Predicate, or should I use an enum?"
apple-dev:integration-test-scaffold:
  - i want to check all the pieces of my app work together
  - Set up XCTest coverage of our sync flow end to end, with a stubbed URLSession backend and a throwaway SwiftData container.
apple-dev:ios:
  - look over my iphone app and tell me what to improve
  - Review my SwiftUI expense tracker for idiomatic Swift, Human Interface Guidelines problems and VoiceOver support before TestFlight.
apple-dev:ipad-patterns:
  - my app just looks like a big phone app on ipad
  - Add multiple scenes, hardware keyboard commands, trackpad hover and PencilKit drawing to our notes app on iPadOS.
apple-dev:keyword-optimizer:
  - nobody finds my app when they search the app store
  - My habit tracker ranks 60th for its main term; rework the name, subtitle and 100-character keyword field without losing current rankings.
apple-dev:lapsed-user:
  - greet people who come back to my app after weeks away
  - Detect 30 days of inactivity in my iOS app and show a welcome back screen with what's new and a discount.
apple-dev:layout:
  - make tags wrap onto new lines in swiftui
  - Replace my GeometryReader hack with a custom flow Layout using sizeThatFits and placeSubviews, and advise on Grid versus LazyVGrid.
apple-dev:legal:
  - my iphone app needs a privacy policy and the other fine print
  - I'm a solo dev shipping a subscription iOS app with analytics in the EU; draft terms, EULA and GDPR disclosures.
apple-dev:liquid-glass:
  - give my app that new see-through apple look
  - Update my SwiftUI toolbar and floating buttons for iOS 26 using GlassEffectContainer with morphing transitions.
apple-dev:live-activity-generator:
  - show delivery progress on the iphone lock screen
  - Add a Live Activity for order tracking with compact and expanded Dynamic Island views, updated through APNs.
apple-dev:localization-setup:
  - make my iphone app work in other languages
  - Move our SwiftUI text into Localizable.xcstrings with plurals and add German and Arabic with right-to-left layout.
apple-dev:localization-strategy:
  - which languages should my iphone app support first
  - Our iOS app is English-only. Prioritize Japan, Germany and Brazil, and decide between translating App Store metadata or the full UI.
apple-dev:logging-setup:
  - my swift app is full of print statements, do it right
  - Replace print() across our iOS project with os.Logger, using subsystems, categories and privacy redaction visible in Console.app.
apple-dev:macos:
  - i'm making a mac app and want to do it properly
  - "Review my SwiftUI menu bar app for Tahoe: SwiftData usage, window management, and where I should drop down to AppKit."
apple-dev:macos-capabilities:
  - make my mac app live in the menu bar and start at login
  - Add a status item, SMAppService login helper and security-scoped bookmarks so my sandboxed macOS app keeps folder access.
apple-dev:macos-tahoe-apis:
  - use the new built-in ai stuff in my mac app
  - Add on-device summaries with FoundationModels and Handoff from iPhone to my app targeting macOS 26 Tahoe.
apple-dev:mapkit:
  - show places on a map in my iphone app
  - Geocode street addresses into MKMapItems in SwiftUI and use PlaceDescriptor to match them with our Google place IDs.
apple-dev:market-research:
  - is there enough money in this kind of iphone app
  - Estimate TAM, growth and realistic indie revenue for a sleep tracker on the App Store, including barriers to entry.
apple-dev:marketing-strategy:
  - how do i get more people downloading my iphone app
  - Review my subscription habit tracker and recommend whether in-app events, offer codes, win-back offers or custom product pages should come first.
apple-dev:memory:
  - cut down allocations in my hot swift loop
  - Replace UnsafeBufferPointer and small heap arrays in our Swift 6.2 audio parser with Span and InlineArray.
apple-dev:migration-patterns:
  - move my old apple app code to the newer way of doing things
  - Plan an incremental switch from Core Data to SwiftData and replace our ObservableObject view models with @Observable.
apple-dev:milestone-celebration:
  - throw confetti when someone hits a goal in my app
  - Add a SwiftUI badge unlock screen with haptics and a share card when users log their 100th workout.
apple-dev:monetization:
  - how do i make money from my iphone app
  - Should my Mac and iOS utility be paid upfront, freemium or a subscription, and what price and trial length make sense?
apple-dev:mutation-testing:
  - would my swift tests even notice if the code was wrong
  - Run muter on our scoring engine package and list the surviving mutants; coverage is 95% but I don't trust it.
apple-dev:navigation-patterns:
  - the back button acts weird in my swiftui app
  - Replace NavigationView with a NavigationPath router, keeping a separate stack per tab and a sidebar on iPad.
apple-dev:networking-layer:
  - my iphone app needs to talk to our server
  - Create a Swift API client on URLSession with async/await, Codable endpoints, typed errors and a mock for previews.
apple-dev:offer-codes-setup:
  - give out discount codes for my ios subscription
  - Set up App Store custom offer codes giving podcast listeners and lapsed subscribers a free month, with redemption tracking.
apple-dev:offline-queue:
  - save what people do without signal and send it later
  - Persist edits in my iOS app while offline and replay them with backoff when NWPathMonitor reconnects, resolving server conflicts.
apple-dev:onboarding-generator:
  - new users quit my iphone app before seeing the point
  - Build a SwiftUI first-launch experience that gets people logging their first habit within a minute, replacing our intro carousel.
apple-dev:originality-check:
  - will apple call my app a copycat
  - I already have three timer apps on the App Store; assess whether this fourth risks a 4.3 spam rejection.
apple-dev:pagination:
  - load more items as people scroll down the list
  - Add cursor-based infinite scrolling to my SwiftUI feed, with search, pull to refresh and loading and error states.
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
apple-dev:prd-generator:
  - turn my product plan into a proper requirements doc
  - Generate PRD.md for my iOS habit tracker from the plan, with prioritized features, user stories and success metrics.
apple-dev:pre-orders:
  - let people reserve my iphone app before it comes out
  - Plan an eight-week App Store pre-order campaign, including App Store Connect setup and a countdown to release day.
apple-dev:press-media:
  - get apple blogs to write about my little app
  - My indie iOS app launches in three weeks; prepare a press kit and embargoed pitches for MacStories, 9to5Mac and YouTube reviewers.
apple-dev:privacy-manifests:
  - apple rejected my app over some missing privacy file
  - Fix ITMS-91053 by adding PrivacyInfo.xcprivacy with reasons for UserDefaults and file timestamps, and check our SDKs and ATT prompt.
apple-dev:privacy-policy:
  - apple wants a privacy policy and terms for my app
  - Scan my iOS project for Firebase and RevenueCat data collection, then generate the policy, EULA and nutrition label answers.
apple-dev:privacy-publish:
  - apple wants a link to my privacy policy, put it online
  - Host our finished privacy.md and terms on GitHub Pages, then fill in the privacy and support URLs in App Store Connect.
apple-dev:product:
  - take my iphone app idea all the way to launch
  - Guide my macOS menu bar app from market validation through PRD, architecture, UX specs, test plan and App Store submission.
apple-dev:product-agent:
  - is my iphone app idea worth building
  - I'm thinking of an iOS plant care app; assess demand and competitors and cut it down to an MVP.
apple-dev:product-page-optimization:
  - which app store screenshots would get more downloads
  - Plan a PPO test in App Store Connect with three icon treatments, including traffic split and how long to run it.
apple-dev:profiling:
  - my iphone app freezes and eats battery
  - Our iOS app takes four seconds to launch; guide me through Time Profiler, Allocations and Leaks in Xcode.
apple-dev:promoted-iap:
  - show my premium upgrade right on the app store listing
  - Promote our lifetime unlock IAP in App Store Connect and handle PurchaseIntent when someone buys from the store.
apple-dev:push-notifications:
  - make my iphone app alert people when they get a message
  - Add remote push to my SwiftUI app with device token registration, a reply button and image attachments through a service extension.
apple-dev:quick-win-session:
  - new users quit my app before doing anything useful
  - Build a SwiftUI first-run flow that gets people to create their first habit within a minute, tracking time to value.
apple-dev:ratings-mechanics:
  - why does my app have no stars in other countries
  - We have 4.7 in the US App Store but nothing in Germany; should I reset ratings with 3.0 or use a phased rollout?
apple-dev:referral-system:
  - reward people for bringing their friends to my app
  - Add invite codes with universal links to my iOS app, giving both sides a free month and preventing self-referrals.
apple-dev:rejection-handler:
  - apple turned down my app, what now
  - App Review bounced our build under guideline 4.3 spam; draft a reply and tell me whether to appeal or resubmit.
apple-dev:release-review:
  - be brutal about my mac app before i ship it
  - Review my iOS 1.0 for likely App Review rejections, privacy manifest gaps, entitlements, keychain use and rough UX edges.
apple-dev:release-spec:
  - write up everything i need to put my app on the store
  - Create RELEASE_SPEC.md for my iOS journal app with listing copy, screenshot sizes, privacy labels, submission steps and launch plan.
apple-dev:review-prompt:
  - ask people to rate my iphone app at a good moment
  - Call requestReview in my SwiftUI app after three completed workouts, at most once per version, on iOS and macOS.
apple-dev:review-response-writer:
  - reply to a one-star review of my iphone app
  - Draft an App Store response to a user angry about lost data and the subscription price, plus templates for crash complaints.
apple-dev:run-device:
  - put my app on my iphone without opening xcode
  - Build the Debug scheme with xcodebuild, install on my connected iPad through devicectl and launch it.
apple-dev:run-simulator:
  - launch my iphone app and show me how it looks
  - Build with xcodebuild, boot an iPhone 16 through simctl and screenshot the settings screen to confirm my padding fix.
apple-dev:screenshot-automation:
  - tired of retaking app store screenshots in every language
  - Automate capture with XCUITest for iPhone and iPad in eight locales, adding device frames and captions like fastlane snapshot.
apple-dev:screenshot-planner:
  - what should my app store screenshots show
  - Plan a six-frame screenshot story with captions for my budgeting app's launch, making the first three convert.
apple-dev:security:
  - what privacy and security stuff does apple need for my app
  - App Store Connect warned about required reason APIs; point me to the right iOS security guidance for PrivacyInfo.xcprivacy.
apple-dev:settings-screen:
  - my iphone app needs a page where people change options
  - Add a SwiftUI preferences form with theme, notification toggles, account and about sections, persisted with AppStorage.
apple-dev:sf-symbols:
  - pick apple's built-in icons and make them wiggle
  - Use a hierarchical wifi SF Symbol with variable color and a bounce symbolEffect, and turn our logo SVG into a custom one.
apple-dev:share-card:
  - let users post a nice picture of their streak
  - Render a branded Instagram Stories image of workout stats with SwiftUI ImageRenderer and offer it through ShareLink.
apple-dev:shared:
  - is there a starter template for writing a skill
  - Give me a platform-neutral skeleton and conventions for adding a new skill to this collection, with frontmatter and reference files.
apple-dev:skill-auditor:
  - check whether the skills in this repo have gone stale
  - Scan every SKILL.md here for outdated API references, missing sections and contradictions, and rank the problems by severity before release.
apple-dev:skill-creator:
  - help me make my own claude code skill
  - Build a well-organized Claude Code skill for reviewing SwiftUI, splitting my long SKILL.md into modules and templates.
apple-dev:snapshot-test-setup:
  - catch it when my swiftui screens accidentally change appearance
  - Add Point-Free snapshot tests for our paywall in light, dark and large text modes, and run them in CI.
apple-dev:social-export:
  - let people post from my app straight to instagram
  - Add sharing of workout cards from my iOS app to IG Stories, TikTok and X with the right 9:16 and square sizes.
apple-dev:spatial-design:
  - make my vision pro app comfortable to use
  - Review window placement, gaze targets, ornaments and immersion levels in our visionOS app; testers report neck strain and nausea.
apple-dev:spotlight-indexing:
  - make my app's recipes show up in iphone search
  - Index our notes with CSSearchableItem, including thumbnails, so tapping a Spotlight result opens the right SwiftUI screen.
apple-dev:state-restoration:
  - my app forgets where you were when you reopen it
  - Persist the selected tab, NavigationPath and half-written drafts with SceneStorage so they survive iOS killing the app.
apple-dev:store-growth-audit:
  - what app store growth tricks am i not using yet
  - Score my live iOS app against the growth playbook using App Store Connect data, covering ASO, ratings prompts, pricing and localization.
apple-dev:store-signals:
  - my app is live, what should i fix next based on feedback
  - Pull App Store Connect ratings, crashes and retention to prioritize v1.4, and check whether the last paywall change helped.
apple-dev:streak-tracker:
  - add a duolingo style days-in-a-row counter to my app
  - My iOS habit app needs daily streaks that survive timezone changes, with freezes and an evening reminder before one breaks.
apple-dev:subscription-lifecycle:
  - handle it when my iphone subscribers cancel or their card fails
  - Our StoreKit 2 paywall works; now add grace period access, tier changes and win-back offers for lapsed users.
apple-dev:subscription-offers:
  - add a free trial and comeback discount to my ios app
  - Implement StoreKit 2 intro pricing and win-back deals in SubscriptionStoreView, checking who's eligible for each.
apple-dev:swift:
  - is there a cleaner more modern way to write this swift
  - Review my package for Swift 6 Sendable errors, actor isolation and replacing completion handlers with async/await.
apple-dev:swiftdata:
  - should my swiftdata models share a parent class
  - "Model BusinessTrip and PersonalTrip as @Model subclasses or an enum? I need to query by type with #Predicate."
apple-dev:swiftdata-architecture:
  - how should i store my app's data with swiftdata
  - "Design @Model classes with cascade relationships, efficient #Predicate fetches and a repository layer for 50,000 journal entries."
apple-dev:swiftui:
  - my swiftui screen keeps forgetting its state and scrolls badly
  - Our iOS app's LazyVStack stutters and rows reset after we switched to @Observable; help me work out which view should own the model.
apple-dev:swiftui-debugging:
  - why does my swiftui view keep redrawing
  - Use Self._printChanges and Instruments to find why every row's body runs on each keystroke; I suspect unstable ForEach IDs.
apple-dev:tdd-bug-fix:
  - fix this bug and make sure it never comes back
  - Totals are wrong when a coupon is applied twice. Write a failing test that reproduces it first, then make it pass.
apple-dev:tdd-feature:
  - build this new feature by writing the tests first
  - "Add promo codes to my Swift cart model using TDD: failing specs, minimal implementation, then cleanup."
apple-dev:tdd-refactor-guard:
  - before you rework this, make sure tests would catch a break
  - I want PaymentService refactored. First check its coverage and add characterization tests for any unprotected behavior.
apple-dev:test-contract:
  - one set of tests that every version of this interface must pass
  - Write a shared contract suite for my Swift DataStore protocol and run it against the in-memory and SQLite implementations.
apple-dev:test-data-factory:
  - tired of building fake objects by hand in every test
  - Create builders with sensible defaults for my Swift User and Order models so XCTest setup takes a single line.
apple-dev:test-generator:
  - write some tests for my iphone app
  - Generate Swift Testing cases for LoginViewModel with mocked services and an XCUITest for the sign-in flow.
apple-dev:test-spec:
  - plan all the testing my app needs before launch
  - From our PRD and implementation guide, write TEST_SPEC.md covering XCTest, UI flows, VoiceOver checks and a TestFlight beta.
apple-dev:testing:
  - my iphone app has no tests and i'm scared to touch it
  - Plan test coverage for our legacy macOS app using Swift Testing, view snapshots and a CI gate so coverage never drops.
apple-dev:text-editing:
  - let people bold and italicize text in my swiftui app
  - Build a notes editor binding TextEditor to AttributedString, with a toolbar for bold, color and links on the selection.
apple-dev:tipkit-generator:
  - show little hints pointing out features in my iphone app
  - Add a TipKit popover on the filter button that appears after three launches and goes away once the feature is used.
apple-dev:toolbars:
  - add buttons and search to my swiftui app's top bar
  - Let users rearrange ToolbarItems in my macOS and iPad app, with grouped spacers and a search field that minimizes on iPhone.
apple-dev:typography:
  - get the fonts in my iphone app looking right
  - Make our custom typeface scale with Dynamic Type in SwiftUI, and advise on line spacing and when to use SF Rounded.
apple-dev:ui-prototyping:
  - show me a few totally different takes on this iphone screen
  - Mock up five contrasting SwiftUI versions of my home screen as Xcode previews so I can compare them.
apple-dev:ui-review:
  - check my swiftui screens follow apple's rules and work with big text
  - Audit these iOS and watchOS views for hardcoded font sizes, Dynamic Type, tap targets and missing VoiceOver labels.
apple-dev:ui-review-tahoe:
  - does my mac app look like it belongs on the newest system
  - Audit my SwiftUI app's toolbar and sidebar on macOS 26 for Liquid Glass, Apple's interface guidelines and VoiceOver support.
apple-dev:usage-insights:
  - show my users a fun recap of their year
  - Add a Wrapped-style summary to my SwiftUI reading app with weekly stats, streaks and Swift Charts cards.
apple-dev:ux-spec:
  - sketch out my app's screens from the requirements
  - Using my PRD and ARCHITECTURE.md, produce UX_SPEC.md with wireframes and flows, plus colors, type and components for the iOS app.
apple-dev:ux-writing:
  - the wording on my app's buttons and errors is confusing
  - Rewrite the microcopy in our iOS delete alert, permission prompt and empty inbox so it's clear and feels Apple-like.
apple-dev:variable-rewards:
  - give people a surprise prize each day they open my app
  - Add a spin wheel and loot chests to my SwiftUI habit app with weighted rarity tiers and daily limits.
apple-dev:visionos:
  - design an app for apple vision pro that's comfortable to use
  - Review my visionOS window placement, gaze targets and immersive space for comfort, and add a wall-mounted widget.
apple-dev:visual-intelligence:
  - show my app's products when someone points their iphone camera at something
  - Hook our catalog into Visual Intelligence using App Intents, IntentValueQuery and SemanticContentDescriptor.
apple-dev:watchos:
  - make an apple watch version of my app
  - Build a SwiftUI Watch companion with WidgetKit complications and WCSession syncing to the iPhone.
apple-dev:watermark-engine:
  - stamp my logo on exports unless the user pays
  - Add a semi-transparent tiled watermark to photos and videos in my iOS app, removed with a StoreKit Pro subscription.
apple-dev:web-presence:
  - help people find my iphone app through google
  - Plan a landing site with a Smart App Banner and time a price drop so deal trackers pick up my iOS app.
apple-dev:webkit:
  - show a website inside my iphone app
  - Replace my WKWebView UIViewRepresentable with SwiftUI's native WebView, intercept link taps and call JavaScript on the page.
apple-dev:whats-new:
  - show people what changed after they update my app
  - Add a SwiftUI sheet highlighting three features in version 2.0, appearing once after upgrade but not on fresh installs.
apple-dev:widget-generator:
  - show my app's info on the iphone home screen
  - Add a WidgetKit extension with small, medium and lock screen sizes showing today's streak and a tappable check-off button.
apple-dev:widgets:
  - make a widget that hangs on the wall in vision pro
  - Adapt my WidgetKit clock for visionOS with recessed mounting, a paper texture and a simpler layout when viewed from afar.
apple-dev:win-back-offers:
  - tempt people who cancelled my iphone app to come back
  - Implement StoreKit 2 win-back offers for iOS 18, showing lapsed subscribers three months at half price and tracking redemptions.
astronomer:airflow:
  - my airflow job failed last night, what happened
  - List failed runs of daily_sales, show the task logs and any DAG import errors, then retrigger it.
astronomer:airflow-hitl:
  - make my airflow pipeline wait for someone to say yes
  - Add an ApprovalOperator before the publish task so finance can approve or reject in the Airflow UI, with a 24-hour timeout.
astronomer:airflow-plugins:
  - add my own page to the airflow web interface
  - Build an Airflow 3.1 plugin with a FastAPI endpoint and React view showing SLA misses, linked from the nav bar.
astronomer:analyzing-data:
  - how many customers signed up last month
  - Query Snowflake for weekly revenue by plan this quarter and tell me which ten accounts grew the most.
astronomer:annotating-task-lineage:
  - record which tables each airflow task reads and writes
  - Add inlets and outlets with OpenLineage datasets to our BashOperator tasks so they appear in the lineage graph.
astronomer:authoring-dags:
  - write a new airflow pipeline for me
  - Create a daily TaskFlow DAG loading S3 files into Snowflake, with retries, connections and dynamic task mapping.
astronomer:blueprint:
  - let analysts make airflow pipelines without writing python
  - Create a reusable extract-and-load task group template with a Pydantic config so teams can assemble DAGs from YAML files.
astronomer:checking-freshness:
  - is this table up to date
  - Before I send the report, check when analytics.orders last loaded and whether yesterday's rows are there.
astronomer:cosmos-dbt-core:
  - run my dbt models as separate airflow tasks
  - Wrap our dbt Core project in a Cosmos DbtTaskGroup with a Postgres profile mapping and manifest-based parsing.
astronomer:cosmos-dbt-fusion:
  - i want to run dbt fusion from airflow
  - Configure Astronomer Cosmos 1.11 to run our Fusion project against Snowflake in local execution mode, including installing the binary.
astronomer:creating-openlineage-extractors:
  - our homemade airflow step doesn't show what data it touches
  - Our custom SFTP-to-Snowflake operator emits nothing to Marquez; write an OpenLineage extractor with inputs, outputs and column mappings.
astronomer:dag-factory:
  - define my airflow pipelines in yaml instead of python
  - Convert twenty near-identical ingestion DAGs to dag-factory configs with shared defaults, task groups and dynamic task mapping.
astronomer:debugging-dags:
  - my airflow pipeline keeps failing and i need the real reason
  - billing_etl has failed three nights running and now throws an import error. Do a full RCA and recommend prevention.
astronomer:delegating-to-otto:
  - hand this airflow job over to otto
  - Ask Otto through astro otto to plan our Airflow 3 upgrade, then continue that session to fix the dbt DAG.
astronomer:deploying-airflow:
  - get my airflow pipelines into production
  - Set up CI/CD for our Airflow project, comparing DAG-only deploys on Astro with the official Helm chart.
astronomer:managing-astro-deployments:
  - create a new environment on astronomer and push my code
  - Log in with the Astro CLI, switch to the data workspace, create a staging deployment and deploy this project.
astronomer:managing-astro-local-env:
  - airflow won't start on my laptop
  - astro dev start fails because port 8080 is taken; fix it, restart the environment and show me the scheduler logs.
astronomer:migrating-ai-sdk-to-common-ai:
  - move our airflow ai tasks to the official provider
  - Replace airflow-ai-sdk with the common-ai provider in our DAGs, updating @task.llm and @task.agent decorators and connections.
astronomer:migrating-airflow-2-to-3:
  - upgrade our pipelines to airflow 3
  - We're on Airflow 2.9 with eighty DAGs; fix execution_date, SubDAGs, direct metadata DB access and imports for the Task SDK.
astronomer:profiling-tables:
  - what's in this table and is the data any good
  - "Profile the Snowflake customers table: row counts, null rates, cardinality, distributions, duplicates and freshness."
astronomer:setting-up-astro-project:
  - start a fresh airflow project with astronomer
  - Run astro dev init for our new pipelines repo, add the Snowflake provider to requirements and define connections in airflow_settings.yaml.
astronomer:testing-dags:
  - run my airflow pipeline and keep fixing it until it passes
  - Trigger the customer_etl DAG, wait for the result, debug any failed tasks and retry until it's green.
astronomer:tracing-downstream-lineage:
  - if i drop this column what else falls over
  - I'm about to rename customer_id in the orders table; list every DAG, dbt model and dashboard that reads from it.
astronomer:tracing-upstream-lineage:
  - where do the numbers in this table come from
  - Trace fct_revenue.net_amount back through the Airflow DAGs and staging tables to the original source systems.
astronomer:troubleshooting-astro-deployments:
  - something's broken on our astronomer production setup
  - Our Astro prod deployment went unhealthy after today's push. Pull scheduler logs and check its environment variables.
astronomer:warehouse-init:
  - learn what tables we have so later questions go faster
  - Crawl our Snowflake databases and write .astro/warehouse.md with schemas, columns and row counts; we added new marts last week.
aws:agents-build:
  - my agent should remember people between chats
  - Extend our existing Bedrock AgentCore project with long-term memory and a code interpreter, and let it reach RDS inside our VPC.
aws:agents-connect:
  - let my aws agent use our other services, with limits
  - Expose a Lambda and an OpenAPI service through AgentCore Gateway with OAuth, and write a Cedar rule capping refunds.
aws:agents-debug:
  - my deployed agent times out and gives nonsense answers
  - Our AgentCore agent's tool calls started failing after the last deploy. Read the CloudWatch traces and logs to find out why.
aws:agents-deploy:
  - my agent won't go live on aws
  - agentcore deploy fails in CDK with an AccessDenied error; diagnose it, redeploy and show me how to return to the previous version.
aws:agents-get-started:
  - build and launch my first ai agent on aws
  - I'm new to Bedrock AgentCore; help me choose Strands or LangGraph, scaffold a project, deploy it and send a test prompt.
aws:agents-harden:
  - my agent works, now make it safe for real users
  - Get our AgentCore agent production-ready with least-privilege IAM, Cognito JWT auth, secret storage, throttling and faster cold starts.
aws:agents-optimize:
  - how well is my aws agent doing, and can it cost less
  - Add LLM-as-judge evaluators and CloudWatch tracing to our AgentCore agent, sample production sessions and fail CI when scores drop.
aws:agents-pay:
  - you hit a paywall, go ahead and pay within my budget
  - That data API returned HTTP 402. Settle it over x402 with AgentCore Payments, capped at five dollars this session.
aws:amazon-aurora-postgresql:
  - help me set up and size postgres on aurora
  - We need Aurora Serverless v2 with pgvector for embeddings; recommend ACU limits and whether I/O-Optimized is worth it.
aws:amazon-bedrock:
  - build a chatbot on our documents using aws's ai models
  - Call Claude through the Bedrock Converse API with boto3, add a Knowledge Base over S3 and attach Guardrails.
aws:amazon-braket:
  - try running something on a real quantum computer through aws
  - Build a Bell state circuit in Braket, test on SV1, then check IonQ availability and cost for 1,000 shots.
aws:amazon-documentdb:
  - can i move my mongo database to aws documentdb
  - Check whether our Atlas aggregation pipelines work on DocumentDB, then set up a cluster with TLS and migrate using DMS.
aws:amazon-dynamodb:
  - how should i lay out my dynamodb tables
  - Design a single-table DDB schema for orders by customer and status; our current key causes hot partitions and throttling.
aws:amazon-elasticache:
  - our aws database is swamped by the same reads over and over
  - Put Valkey or Redis on ElastiCache in front of Aurora, choosing serverless versus nodes and sensible TTLs.
aws:amazon-keyspaces:
  - will my cassandra app work on aws keyspaces and what's the cost
  - Check our CQL schema and lightweight transactions against Amazon Keyspaces and estimate pricing at 20,000 writes per second.
aws:amazon-opensearch-service:
  - move our search over to amazon's managed opensearch
  - Plan a migration from self-hosted Solr to an AWS OpenSearch domain, with shard sizing and hybrid k-NN search.
aws:amazon-ses:
  - send emails from my own domain through aws without landing in spam
  - Verify example.com in SES, add DKIM and DMARC records in Route 53, and get us ready to leave the sandbox.
aws:analyzing-release-readiness:
  - is this change safe to ship
  - Run a release readiness review on GitLab MR 84 and flag anything risky or hard to roll back before we merge.
aws:arc-region-switch:
  - how do we flip to another aws region during an outage
  - Explain how an ARC Region switch plan would fail over Aurora Global and Route 53 from us-east-1 to us-west-2 across accounts.
aws:aurora-dsql:
  - get my app working with amazon's dsql database
  - Create an Aurora DSQL cluster, connect with IAM tokens and port our MySQL schema, handling optimistic concurrency retries.
aws:aws-ai-ml:
  - train a model on our own examples using sagemaker
  - Choose a base model, format our support chats as JSONL, run SFT on SageMaker, evaluate it and deploy an endpoint.
aws:aws-amplify:
  - build an app with login and a database on amplify
  - Add Cognito sign-in, a defineData schema and S3 uploads to my Next.js app with Amplify Gen 2, then deploy.
aws:aws-auth:
  - let people sign up and log in to my app using aws
  - Set up a Cognito user pool with Google federation and MFA, and wire Amplify Auth into our React app.
aws:aws-billing-and-cost-management:
  - why is my amazon cloud bill so high this month
  - Use Cost Explorer to explain our $4k jump, recommend Savings Plans coverage and set a budget alert.
aws:aws-blocks:
  - build a whole app with aws blocks
  - Create a todo app on AWS Blocks with Cognito login, a DistributedTable and a typed API, running locally before I deploy.
aws:aws-cdk:
  - my cdk deploy keeps failing and i can't tell why
  - Write a TypeScript CDK stack with Lambda, API Gateway and DynamoDB, and sort out the circular dependency that breaks cdk synth.
aws:aws-cleanrooms:
  - our aws clean rooms job keeps saying access denied
  - Our Clean Rooms ML training job fails with no CloudWatch logs; check the service role, KMS policy and Lake Formation grants.
aws:aws-cloudformation:
  - my cloudformation stack failed and rolled itself back
  - Our CFN stack is in UPDATE_ROLLBACK_FAILED; find the first failing resource, fix the YAML, lint it and preview a change set.
aws:aws-compute:
  - which amazon server size do i need and how does it scale
  - Our t3 fleet runs out of CPU credits; move to Graviton with a launch template, mixed Spot ASG and instance refresh.
aws:aws-containers:
  - run my docker app on aws without managing servers
  - Push our image to ECR and deploy a Fargate service behind an ALB; tasks keep stopping with CannotPullContainerError.
aws:aws-database:
  - which aws database is right for my app
  - Help me choose between Aurora, DynamoDB and DocumentDB for a multi-tenant SaaS with spiky writes and some reporting.
aws:aws-deployment:
  - ship my code automatically with aws's own build tools
  - Set up CodePipeline from GitHub with a cached buildspec.yml and CodeDeploy blue/green to ECS in another account.
aws:aws-iam:
  - aws says access denied even though i gave permission
  - Cross-account AssumeRole fails despite the trust policy. Check SCPs, permission boundaries and the one-hour role chaining limit.
aws:aws-lambda-durable-functions:
  - my lambda needs to run for days and pick up where it stopped
  - Build an order saga with Lambda durable functions using steps, a wait for approval callback and replay-safe code.
aws:aws-lambda-managed-instances:
  - would running our lambdas on ec2 capacity be cheaper
  - We have steady traffic of 200M invocations monthly. Evaluate Lambda Managed Instances, the capacity provider setup and multi-concurrency risks.
aws:aws-lambda-microvms:
  - i need isolated throwaway machines on aws to run users' code
  - Build a per-tenant code sandbox on Lambda MicroVMs with Firecracker isolation, snapshot resume and sessions lasting several hours.
aws:aws-messaging-and-streaming:
  - which aws service should pass messages between my apps
  - Compare SQS, SNS, EventBridge and Kinesis for 5,000 order events per second needing ordering, fan-out and replay.
aws:aws-network-monitoring:
  - see whether the network between our aws servers is dropping packets
  - Install CloudWatch Network Flow Monitor agents on EC2 through SSM and work out why they report no metrics.
aws:aws-networking:
  - not sure which aws networking thing i need
  - We need hybrid connectivity, DNS failover and edge protection. Which of Direct Connect, Transit Gateway, Route 53 and CloudFront fit?
aws:aws-observability:
  - see what my aws app is doing and when it breaks
  - Write Logs Insights queries for Lambda errors, build a CloudWatch dashboard and trace slow requests through X-Ray.
aws:aws-resilience-lifecycle:
  - make sure our aws app survives outages, from goals to drills
  - Define a Resilience Hub policy, validate its findings with FIS experiments and wire up ARC zonal shift for operations.
aws:aws-sdk-js-v3-usage:
  - call aws services from my node app
  - Use @aws-sdk/client-s3 and the DynamoDB DocumentClient in TypeScript for presigned uploads and paginated queries, with proper retries and error handling.
aws:aws-sdk-python-usage:
  - write a python script that talks to my s3 bucket
  - Use boto3 paginators to scan a DynamoDB table and upload results to S3, handling ClientError and throttling retries.
aws:aws-sdk-swift-usage:
  - talk to aws from my swift code
  - Use aws-sdk-swift with async/await to upload to S3 and paginate a DynamoDB query, including client configuration.
aws:aws-secrets-manager:
  - use our aws passwords without you ever seeing them
  - Run the migration with the DB credential from Secrets Manager through asm-exec dynamic references, keeping the value out of your context.
aws:aws-security:
  - make sense of all the security warnings in our aws account
  - Summarize critical Security Hub, GuardDuty and Inspector findings across the org, and review our automation rules and failed controls.
aws:aws-serverless:
  - build a backend on aws with no servers to manage
  - Create a SAM app with API Gateway, Lambda and Step Functions, and fix the CORS errors and 502s I'm seeing.
aws:aws-social-messaging:
  - send whatsapp messages to customers through aws
  - Create an order update template in AWS End User Messaging Social and send it from our WABA number with a PDF attached.
aws:aws-step-functions:
  - chain several aws jobs together with retries
  - Write a Step Functions definition in JSONata that maps over orders, invokes Lambda, catches failures and waits for approval.
aws:aws-storage:
  - which kind of aws storage should i use
  - Compare S3, EFS, EBS and FSx for Lustre on cost and throughput for 40 TB of shared training data.
aws:aws-transform:
  - use aws's tool to upgrade our old code automatically
  - Run atx across our repos to go from Java 8 to 21 and from AWS SDK v1 to v2.
aws:chatting-with-aws-devops-agent:
  - quick question for the aws devops agent about our setup
  - Ask the AWS DevOps Agent where we're overspending, what depends on the orders service and which runbooks exist.
aws:cloudfront:
  - make my aws site load quickly around the world
  - Put a CloudFront CDN in front of our private S3 bucket with OAC, an ACM certificate, cache policies and signed URLs.
aws:configuring-vpc-endpoints-for-private-aws-service-access:
  - reach s3 from our private servers without going over the internet
  - Add a gateway endpoint for DynamoDB and PrivateLink endpoints for ECR and SSM so we can remove the NAT gateway.
aws:connecting-lambda-to-api-gateway:
  - give my lambda a url i can call
  - Expose my process-order Lambda as POST /orders through API Gateway with CORS, invoke permission and a prod stage.
aws:connecting-lambda-to-dynamodb:
  - make my lambda run whenever a dynamodb row changes
  - My Python function gets AccessDenied on PutItem; fix the execution role and hook it to the Orders table's DDB stream.
aws:connecting-to-data-source:
  - aws glue can't reach my database
  - Create a Glue JDBC connection to our Oracle RDS in a private subnet and work out why the connection test times out.
aws:connecting-vpcs-with-peering:
  - let two of my aws networks talk privately
  - Peer our app VPC with the database VPC, checking CIDR conflicts and updating routes, DNS resolution and security groups.
aws:coordinating-multi-space-devops-agent:
  - ask our aws devops agents in prod and staging the same thing
  - Query the production, staging and runbook AgentSpaces about this latency spike and combine their findings into one answer.
aws:creating-amazon-aurora-db-cluster-with-instances:
  - spin up a brand new aurora database for me
  - Create an Aurora MySQL cluster with one writer and one reader in us-east-1, keeping the master password in Secrets Manager.
aws:creating-api-gateway-stage:
  - add a production environment to my aws api gateway
  - Create a prod stage for our REST API with access logs, X-Ray, a 500 rps throttle and a web ACL.
aws:creating-data-lake-table:
  - make a new analytics table on s3 that maintains itself
  - Create an S3 Tables bucket and Iceberg orders table partitioned by day, registered in Glue so Athena can query it.
aws:creating-ec2-image-builder-pipeline:
  - automatically make aws server images with our software already installed
  - Set up Image Builder to bake a golden AMI with Docker and the CloudWatch agent, copy it to two regions and create a launch template.
aws:creating-production-vpc-multi-az:
  - build an aws network that survives a data center going down
  - Create a production VPC in us-east-1 spanning three AZs, with one NAT gateway each and tiered security groups.
aws:creating-secrets-using-best-practices:
  - store my database password in aws the right way
  - Create a Secrets Manager entry for our RDS credentials with a customer-managed KMS key, 30-day rotation and scoped IAM access.
aws:debugging-lambda-timeouts:
  - my aws lambda keeps running out of time
  - Since moving into a VPC, order-processor logs 'Task timed out after 30 seconds'. Check NAT, memory, cold starts and RDS calls.
aws:deploying-custom-domain-rest-api:
  - put my aws api on my own domain with a login check
  - Use the AWS CLI to serve API Gateway at api.example.com with an ACM certificate, Route 53 alias and Lambda authorizer.
aws:developing-applications-on-managed-service-for-apache-flink:
  - my flink job on aws keeps falling behind
  - Our Managed Flink app reading Kinesis has backpressure and checkpoint timeouts; help size KPUs and upgrade from a snapshot.
aws:diff-scanning-with-aws-security-agent:
  - have aws check just my latest changes for security problems
  - Run AWS Security Agent on the diff between my branch and origin/main before I open the PR.
aws:directconnect:
  - get a private line from our data center to aws
  - Set up a 10 Gbps DX connection with a transit VIF, BGP peering and a redundant second location.
aws:dms-schema-conversion:
  - convert my oracle tables to postgres using aws
  - Create a DMS Schema Conversion project from SQL Server to Aurora PostgreSQL and export the assessment report and converted DDL.
aws:enabling-lambda-vpc-internet-access:
  - my lambda can't reach the internet anymore
  - Since attaching my function to private subnets for RDS, calls to Stripe time out; set up NAT and route tables.
aws:exploring-data-catalog:
  - what data do we even have in aws glue
  - Inventory every Glue catalog, database and table in this account, including S3 Tables and federated Redshift, and flag stale ones.
aws:exporting-rds-to-s3:
  - dump my amazon database into s3 for analysis
  - Export last night's Aurora snapshot as Parquet with the required IAM role and KMS key so Athena can query it.
aws:finding-data-lake-assets:
  - where in aws do we keep the customer data
  - Find which Glue or Redshift table holds daily clickstream events and which catalog entry points at this S3 path.
aws:ingesting-into-data-lake:
  - load our data into the aws data lake
  - Import Postgres orders and these S3 CSV files into Iceberg tables with a nightly incremental Glue job.
aws:investigating-incidents-with-aws-devops-agent:
  - our aws site is throwing errors, get the devops agent on it
  - ECS checkout has returned 503s since 14:00. Start a deep AWS DevOps Agent investigation and report the root cause.
aws:launch-with-aws:
  - move the app i made with ai onto aws
  - Take my Lovable app with its Supabase backend, work out what needs migrating, and deploy it to our AWS account.
aws:launching-ec2-instance-with-best-practices:
  - start a cheap, secure server on aws
  - Launch a small Graviton EC2 instance on Amazon Linux with SSM access instead of open SSH, an encrypted gp3 disk and tags.
aws:managing-amazon-msk:
  - our kafka on aws keeps falling behind
  - Consumer lag is climbing on our MSK cluster and broker CPU is at 80%; should we resize or move to Express?
aws:migrate-to-msk:
  - we're tired of running kafka ourselves, move it to aws
  - Assess our nine-broker on-prem Kafka cluster for MSK Express, including compatibility, sizing and a replication cutover plan.
aws:migrating-to-amazon-redshift:
  - move our old data warehouse over to redshift
  - Plan our Teradata to Redshift migration, converting DDL, BTEQ scripts and stored procedures, then validating row counts and performance.
aws:pentesting-with-aws-security-agent:
  - have aws try to break into my own website
  - Run an AWS Security Agent pentest on our staging app, including domain ownership verification, and report confirmed vulnerabilities.
aws:processing-s3-uploads-with-step-functions:
  - handle small and huge s3 uploads differently automatically
  - Build an EventBridge-triggered state machine sending files under 100 MB to Lambda and bigger videos to an ECS Fargate task.
aws:querying-aws-cloudwatch:
  - search our aws logs with plain sql
  - Query the CloudWatch VPC Flow Logs exported to S3 Tables with Athena for top rejected IPs, joined to WAF blocks.
aws:querying-aws-redshift:
  - keep redshift query history longer and search it
  - Publish our Redshift Serverless SYS_QUERY_HISTORY logs to S3 Tables and use Athena to find last month's slowest queries.
aws:querying-aws-s3:
  - who deleted files from our bucket and what's taking up space
  - Query the S3 Metadata journal and inventory tables in Athena for last week's deletes and size by storage class.
aws:querying-aws-sagemaker-catalog:
  - which datasets in our sagemaker catalog have no owner
  - Query the exported SageMaker Catalog metadata in Athena for assets missing descriptions and compare with last month's snapshot.
aws:querying-data-lake:
  - run some sql over our data sitting in s3
  - Use Athena in the analytics workgroup to count last week's events by country from the Glue table, and report bytes scanned.
aws:rds-db2:
  - get our ibm db2 database running on aws
  - Spin up RDS for Db2 with our own license, migrate from AIX, and sort out the login failure after password rotation.
aws:rds-oracle:
  - can't connect to my oracle database on aws
  - My Lambda gets ORA-12170 connecting to RDS Oracle with python-oracledb. Check security groups, TNS settings and thin versus thick mode.
aws:rds-oss:
  - upgrade our mysql on amazon without much downtime
  - Plan an RDS Postgres 13 to 16 upgrade with Blue/Green, and tell me if RDS Proxy and reserved instances are worthwhile.
aws:rds-sqlserver:
  - can't connect to my sql server database on aws
  - SSMS times out from EC2 to RDS on port 1433, and Windows auth fails with an SSPI error; check networking and Kerberos.
aws:recovery-controller-setup:
  - switch traffic away when an aws region or zone dies
  - Configure ARC routing controls with safety rules for us-east-1 to us-west-2 failover, and enable zonal autoshift on our ALB.
aws:redshift-guide:
  - my postgres query doesn't work on redshift
  - Write Redshift DDL with proper DISTKEY and SORTKEY, a COPY from S3 Parquet, and a replacement for string_agg.
aws:remediating-with-aws-security-agent:
  - fix the problems the aws security agent found
  - Fetch the results of last night's AWS Security Agent pentest, triage by risk and start patching the critical ones.
aws:resilience-hub-failure-mode-assessment:
  - ask aws resilience hub how our app could break
  - Start a failure mode assessment for checkout in Resilience Hub and prioritize findings that threaten our 15-minute RTO.
aws:resilience-hub-getting-started:
  - get started with aws resilience hub
  - Onboard our checkout service to Resilience Hub v2 with a 99.95 percent SLO policy and run the first failure mode assessment.
aws:resilience-hub-multi-account:
  - use resilience hub across all our aws accounts
  - Set up cross-account IAM roles so our central account can run Resilience Hub v2 assessments on 20 member accounts.
aws:resilience-program-design:
  - set company wide rules for how fast systems must recover
  - Define resilience tiers with uptime, RTO and RPO goals for our 80 AWS applications, and how often each gets tested.
aws:route53:
  - set up my domain's dns on aws with a backup site
  - Create Route 53 failover and weighted records with health checks, plus Resolver endpoints for on-prem name lookups.
aws:routing-traffic-with-route53-and-cloudfront:
  - point my own domain at my cloudfront site
  - Create Route 53 A and AAAA aliases for www.example.com to our distribution, with an ACM cert in us-east-1.
aws:running-release-tests:
  - have the aws devops agent test our app before we ship
  - Kick off release testing with our staging test profile in AWS DevOps Agent and report regressions in signup and checkout.
aws:scanning-with-aws-security-agent:
  - have aws check my code for security holes
  - Submit this repository to AWS Security Agent for a full code scan and show the top findings with file locations and fixes.
aws:securing-s3-buckets:
  - make sure our s3 files aren't open to the world
  - Audit the customer-uploads bucket for Block Public Access, KMS encryption, TLS-only policy and access logging, then fix the gaps.
aws:setting-up-cloudtrail-multi-region:
  - keep a record of who does what across our aws account
  - Create an all-regions CloudTrail with an encrypted bucket, stream it to CloudWatch and add queries for root logins and IAM changes.
aws:setting-up-cloudwatch-alarm-notifications:
  - email me when an aws alarm goes off
  - Connect our high-CPU CloudWatch alarm to a KMS-encrypted SNS topic with email and SMS subscribers.
aws:setting-up-ec2-instance-profiles:
  - let my ec2 server reach s3 without storing keys on it
  - Create an IAM role and instance profile for DynamoDB and SQS access, attach it to our instance and remove the hardcoded credentials.
aws:setup-devops-agent:
  - the aws devops agent won't connect
  - aws-devops-agent isn't showing in my MCP servers. Configure it with my SSO profile and verify the connection works.
aws:setup-security-agent:
  - get the aws security scanner hooked up to this project
  - First time using AWS Security Agent in this repo. Create the agent space, role and bucket, or reuse ours if present.
aws:shieldadvanced:
  - stop traffic floods from knocking our aws site offline
  - Put our CloudFront distribution and ALB under Shield Advanced with automatic L7 DDoS mitigation through WAF and Route 53 health checks.
aws:signing-in-to-aws:
  - the aws command line says my login expired
  - I'm getting 'Unable to locate credentials' on my new laptop. Sign me in with aws login for the dev profile.
aws:sitetositevpn:
  - connect our office network securely to aws
  - Set up IPsec tunnels from our FortiGate to a Transit Gateway with BGP, and compare that with a virtual private gateway.
aws:storing-and-querying-vectors:
  - cheapest way to keep millions of embeddings on aws
  - Create an S3 vector bucket with a 1024-dimension cosine index for Titan embeddings and run filtered similarity queries.
aws:threat-modeling-with-aws-security-agent:
  - have aws check my design for security risks before we build
  - Run an AWS Security Agent threat model on requirements.md and design.md for file sharing, with STRIDE findings.
aws:timestream-influxdb:
  - run influxdb on aws without managing it myself
  - We ingest 500k IoT points a second; which Timestream for InfluxDB engine and size fits, and how do we migrate from self-hosted?
aws:transitgateway:
  - connect all our aws networks through one hub
  - Attach 15 VPCs to a TGW, isolate prod from dev using route tables and send egress through an inspection VPC.
aws:troubleshooting-application-failures:
  - my app on aws is broken, check the logs for why
  - Our ECS checkout service has returned 500s since noon; search CloudWatch for the stack traces and identify the cause.
aws:troubleshooting-efs:
  - my aws shared drive won't mount or is really slow
  - "EFS gives 'mount.nfs4: Connection timed out' on one instance, and BurstCreditBalance is near zero. Diagnose both."
aws:troubleshooting-s3-files:
  - can't get my s3 file system to mount
  - Mounting Amazon S3 Files on EC2 times out, and on another host writes aren't syncing back to the bucket. Diagnose both.
aws:waf:
  - block bots and attacks hitting our site on aws
  - Attach a WAF web ACL to CloudFront with managed SQLi rules in Count mode and a rate limit on /login.
axiom:axiom-accessibility:
  - make my iphone app usable for blind people
  - Audit my SwiftUI screens for missing VoiceOver labels, text clipping at large Dynamic Type sizes and targets under 44pt.
axiom:axiom-ai:
  - use the iphone's built in ai in my app
  - Summarize voice notes offline using SpeechAnalyzer and Foundation Models with @Generable structs, handling context window errors.
axiom:axiom-apple-docs:
  - what does apple's own documentation say about this error
  - Look up Xcode's bundled docs to explain this actor-isolated Swift 6.2 diagnostic and the correct SwiftData inheritance API.
axiom:axiom-build:
  - xcode won't build my app and it worked yesterday
  - BUILD FAILED with No such module after an SPM update, and the simulator won't boot; check DerivedData and stuck xcodebuild processes.
axiom:axiom-concurrency:
  - swift keeps complaining about threads since i upgraded
  - Swift 6 strict concurrency says sending this value risks data races; fix my @MainActor view model and non-Sendable types.
axiom:axiom-data:
  - save my iphone app's data and sync it across devices
  - My SwiftData store crashes after a schema change and iCloud sync stopped; write a safe migration or move us to GRDB.
axiom:axiom-design:
  - make my app feel like apple made it
  - Should this iOS filter be a sheet or a push? Check the HIG, and advise on Liquid Glass, Dynamic Type and login flow.
axiom:axiom-games:
  - help me make a little iphone game with apple's own tools
  - My SpriteKit player falls through platforms; fix the collision bitmasks and add gamepad support plus an on-screen joystick.
axiom:axiom-graphics:
  - help me draw 3d stuff in my iphone app
  - Port our OpenGL ES renderer and GLSL shaders to Metal, load USDZ models and reach 120Hz on ProMotion.
axiom:axiom-health:
  - read people's steps and heart rate in my apple watch app
  - Start an HKWorkoutSession on watchOS, mirror it to the iPhone and sync new sleep samples in the background.
axiom:axiom-integration:
  - add a home screen widget and siri to my iphone app
  - Expose my timer through App Intents and Shortcuts, add a WidgetKit Live Activity and refresh it with BGTaskScheduler.
axiom:axiom-location:
  - show a map and know when my iphone user arrives somewhere
  - My CLMonitor geofences don't fire in the background, and I need clustered pins and a walking route in MapKit.
axiom:axiom-macos:
  - help me build a proper mac app
  - Add a MenuBarExtra, Settings window and keyboard commands to my SwiftUI Mac app, then sandbox and notarize it.
axiom:axiom-media:
  - let my iphone app take pictures and play sound
  - My AVCaptureSession freezes after a phone call, and the lock screen playback controls don't show artwork; fix both in Swift.
axiom:axiom-networking:
  - my iphone app keeps losing its connection to the server
  - NWConnection sticks in waiting when switching from Wi-Fi to cellular, and URLSession throws TLS errors; help diagnose both.
axiom:axiom-payments:
  - let customers pay for physical goods with their iphone
  - Add Apple Pay to our delivery app with PassKit, a merchant ID and processing certificate, plus a Wallet loyalty pass.
axiom:axiom-performance:
  - my iphone app uses more and more memory until it dies
  - Memory climbs 50MB each time I open this view controller; find the retain cycle with Instruments Leaks and the memory graph.
axiom:axiom-security:
  - where do i safely keep passwords in my iphone app
  - Move our iOS refresh token from UserDefaults into Keychain, encrypt cached files with CryptoKit, and add passkey sign-in.
axiom:axiom-shipping:
  - apple rejected my app, what do i do now
  - We got a Guideline 2.1 rejection; help answer App Review and check screenshots, privacy labels and age rating before resubmitting.
axiom:axiom-swift:
  - is my swift old fashioned, bring it up to date
  - Review this file for outdated Swift idioms, make the handle ~Copyable and add Transferable drag and drop.
axiom:axiom-swiftui:
  - help me build and fix my swiftui screens
  - My SwiftUI NavigationSplitView loses selection, the grid breaks on rotation and the drag animation stutters on iOS 26.
axiom:axiom-testing:
  - my xcode tests are slow and fail at random
  - "Move our XCTestCase suite to @Test and #expect, and replace the sleeps in our flaky async and XCUITest cases."
axiom:axiom-tools:
  - what can axiom do and how do i use its tools
  - Symbolicate this TestFlight .ips file with xcsym and capture the simulator's console using xclog.
axiom:axiom-uikit:
  - my older iphone screens don't play nicely with swiftui
  - I get 'unable to simultaneously satisfy constraints' after embedding a UIHostingController in a table cell; help me track it down.
axiom:axiom-vision:
  - let my iphone app read text and codes through the camera
  - Use Apple's Vision framework for receipt OCR, QR scanning with DataScanner and cutting out the photo's subject.
axiom:axiom-watchos:
  - make an apple watch version of my app
  - Build a watchOS companion that syncs through WCSession, and move my ClockKit complications to WidgetKit for the Smart Stack.
axiom:axiom-xcode-mcp:
  - let the assistant drive xcode directly for me
  - Hook Claude Code up to Xcode with mcpbridge so it can build my scheme, run tests and render SwiftUI previews.
bagelhole:access-review:
  - check who still has permissions they shouldn't
  - Set up quarterly user access reviews across Okta, GitHub and AWS with manager sign-off as SOC 2 evidence.
bagelhole:agent-evals:
  - how do i know my agent is good enough to ship
  - Build an eval harness for our support agent with 100 reference tasks, tool-call checks, LLM-as-judge grading and a CI gate.
bagelhole:agent-observability:
  - i can't tell why my ai agent is slow and expensive
  - Add OpenTelemetry spans around LLM and tool calls, with per-run token spend and p95 latency in Grafana.
bagelhole:ai-agent-security:
  - stop people tricking my ai assistant into leaking things
  - Our LLM agent reads email and calls internal APIs; add defenses for indirect injection, tool allowlists and egress limits.
bagelhole:ai-coding-agent-guardrails:
  - stop ai coding tools from leaking secrets or wrecking things
  - We're rolling out Cursor and Claude Code to 50 devs; set command allowlists, block .env reads and require human review.
bagelhole:ai-inference-service-mesh:
  - send a little traffic to the new model version securely
  - Configure Istio for our vLLM services with mutual TLS, a 5% canary and failover to a second cluster.
bagelhole:ai-pipeline-orchestration:
  - make my machine learning jobs run on schedule and recover by themselves
  - Replace our cron scripts with Dagster or Airflow DAGs for nightly retraining, batch scoring and embedding refreshes, with retries.
bagelhole:ai-red-teaming:
  - try to break our ai assistant before someone else does
  - Plan an adversarial exercise on our internal RAG agent covering jailbreaks, data leakage and tool misuse, with severity scoring.
bagelhole:ai-security-hardening:
  - stop people tricking our chatbot into leaking stuff
  - Add prompt injection defenses, PII output filtering, API auth and model artifact verification to our production LLM service.
bagelhole:ai-sre-incident-response:
  - what do we do when our ai feature goes haywire at night
  - Write on-call runbooks and severity levels for OpenAI downtime, hallucination spikes and token spend blowups, including model fallback and rollback.
bagelhole:alerting-oncall:
  - wake the right person when something breaks at night
  - Route Alertmanager to PagerDuty with a weekly rotation for six engineers, severity levels and escalation after 15 minutes.
bagelhole:arm-templates:
  - set up my azure stuff from files instead of clicking around
  - Write Bicep modules for App Service, Key Vault and storage with dev and prod parameters and a what-if preview.
bagelhole:asset-inventory:
  - we don't know what laptops, servers and software we own
  - Set up a CMDB tracking hardware, licenses and AWS resources with owners and automated discovery for our SOC 2 audit.
bagelhole:audit-logging:
  - keep a tamperproof record of who did what everywhere
  - Forward auditd and application access events to Splunk with one-year immutable retention and alerts on privilege changes.
bagelhole:aws-cloudtrail:
  - keep a record of who does what in our aws account
  - Create a multi-region CloudTrail for all org accounts, logging to S3, with Athena queries to find who terminated an instance.
bagelhole:aws-cost-optimization:
  - our amazon cloud bill is way too high
  - We spend $40k monthly on EC2, RDS and S3; find idle resources and tell me whether Savings Plans or Reserved Instances pay off.
bagelhole:aws-ec2:
  - spin up a virtual server on amazon
  - Launch an Ubuntu t3.medium with SSH limited to our office, bake an AMI and put it in an ASG.
bagelhole:aws-ecs-fargate:
  - run my docker app on aws without managing servers
  - Deploy our ECR image as a Fargate service behind an ALB with autoscaling, Secrets Manager variables and CloudWatch logs.
bagelhole:aws-iam:
  - give my teammate only the aws permissions they need
  - Write an IAM role and trust policy letting our CI account read one S3 bucket, replacing AdministratorAccess.
bagelhole:aws-lambda:
  - run some code on aws whenever a file gets uploaded
  - Deploy a Python Lambda triggered by S3 and SQS, with an execution role and memory tuned for cold starts.
bagelhole:aws-rds:
  - set up a database on aws that backs itself up
  - Provision Multi-AZ Postgres on RDS with a read replica, KMS encryption, private subnets and 14-day backup retention.
bagelhole:aws-s3:
  - set up somewhere private to store files on aws
  - Create an S3 bucket with public access blocked, versioning, Glacier transition after 90 days and cross-region replication.
bagelhole:aws-secrets-manager:
  - keep my database password in aws and change it automatically
  - Move our RDS credentials from .env into Secrets Manager with 30-day Lambda rotation and let ECS tasks read them.
bagelhole:aws-vpc:
  - set up a private network for my aws servers
  - Lay out a three-AZ VPC with public and private subnets, NAT gateways and CIDR ranges that allow peering later.
bagelhole:azure-aks:
  - set up a kubernetes cluster on azure
  - Create an AKS cluster with Azure CNI, an autoscaling spot node pool and ACR pull access using az CLI.
bagelhole:azure-devops:
  - build and deploy automatically with azure devops
  - Create a multi-stage ADO pipeline deploying our .NET app to App Service with a service connection and prod approval.
bagelhole:azure-functions:
  - run a bit of code on azure whenever a file arrives
  - Create a Python Function App with blob and timer triggers that writes to Cosmos DB, and publish on the consumption plan.
bagelhole:azure-keyvault:
  - keep our passwords and certificates safe in azure
  - Create a Key Vault with purge protection, let App Service read secrets through managed identity, and auto-rotate the TLS cert.
bagelhole:azure-monitor-audit:
  - keep a record of who changed what in azure
  - Send Activity Logs from all subscriptions to Log Analytics through diagnostic settings, with KQL alerts for role assignment changes.
bagelhole:azure-networking:
  - set up private networks in azure that talk to each other safely
  - Design a hub VNet with Azure Firewall, three peered spokes, NSG rules and Private Link for SQL and storage.
bagelhole:azure-sql:
  - need a managed sql database on azure
  - Provision Azure SQL with a private endpoint, Entra authentication, long-term backup retention and a failover group in West Europe.
bagelhole:azure-vms:
  - spin up a server on azure
  - Use the az CLI to create an Ubuntu VMSS across availability zones with Premium SSD data disks and CPU autoscaling.
bagelhole:backup-recovery:
  - make sure i don't lose everything if my server dies
  - Schedule nightly encrypted restic snapshots to Backblaze B2 with 3-2-1 retention and a tested restore procedure.
bagelhole:block-storage:
  - my server's disk is full and i need to make it bigger
  - Attach a new 500GB EBS volume, add it to the volume group, lvextend and grow the XFS filesystem online.
bagelhole:blue-green-deploy:
  - release new versions without the site ever going down
  - Set up Argo Rollouts to shift 10, 50 then 100% of traffic and revert automatically if the error rate climbs.
bagelhole:business-continuity:
  - how would the company keep going after a flood or outage
  - Create a BCP for our 200-person firm with a BIA, call tree and tabletop exercise for ISO 22301.
bagelhole:cdn-setup:
  - my site loads slowly for people overseas
  - Put CloudFront in front of our S3 assets with a custom domain, cache-control headers and invalidation on deploy.
bagelhole:change-management:
  - people push things to production without telling anyone or getting approval
  - Set up an ITIL-style RFC process with standard and emergency changes, advisory board sign-off, freeze periods and backout plans for SOC 2.
bagelhole:circleci:
  - get my tests running on circleci
  - Write .circleci/config.yml with the Node orb, dependency caching, test splitting and an approval job before deploy.
bagelhole:cis-benchmarks:
  - harden our servers to the standard checklist the auditors want
  - Scan Ubuntu 22.04 against CIS Level 1 with OpenSCAP, run kube-bench on the cluster and fix the failures.
bagelhole:cloudflare-pages:
  - put my website online with cloudflare
  - Deploy my Astro site to Cloudflare Pages using wrangler, with PR previews, a contact form function and my own domain.
bagelhole:cloudflare-r2:
  - store files on cloudflare so downloads don't cost a fortune
  - Create an R2 bucket with wrangler, generate presigned upload URLs and expire temp objects after seven days.
bagelhole:cloudflare-workers:
  - run a small bit of code on cloudflare without a server
  - Create a Worker with Hono, KV and D1 bindings and a nightly cron trigger, and deploy it using wrangler.
bagelhole:cloudflare-zero-trust:
  - let only staff reach our internal tools using cloudflare
  - Replace our VPN by putting Grafana behind a cloudflared tunnel with Okta SSO, allowing only managed laptops running WARP.
bagelhole:cloudformation:
  - describe our aws setup in cloudformation so it's repeatable
  - Write nested CFN stacks for a VPC, ALB and RDS with per-environment parameters, and check whether console edits caused drift.
bagelhole:container-hardening:
  - my docker container runs as root, lock it down
  - Pentest flagged our images; move to distroless, drop Linux capabilities and make the root filesystem read-only.
bagelhole:container-registries:
  - where do i keep my docker images and clear out old ones
  - Set up a private ECR repo with cross-account pull, CI login and a rule expiring untagged images after two weeks.
bagelhole:container-scanning:
  - does my docker image have known security holes
  - Add Trivy to our pipeline to fail builds on critical CVEs, and suggest a safer base than node:18.
bagelhole:convex-backend:
  - build a live updating app backend with convex
  - Write the Convex schema, queries and mutations for a team chat with Clerk auth, indexes and a scheduled cleanup job.
bagelhole:dast-scanning:
  - scan my running website for security holes
  - Run an authenticated OWASP ZAP scan against our own staging app in GitHub Actions and triage the XSS findings.
bagelhole:database-backups:
  - make sure i never lose my database
  - Schedule nightly pg_dump and mysqldump to S3 with encryption, 30 day retention and an automated restore check.
bagelhole:datadog:
  - i want to see how our servers are doing in datadog
  - Install the Datadog agent on EKS, instrument our Node services with dd-trace, and add monitors for latency and 5xx errors.
bagelhole:dependency-scanning:
  - warn us automatically when a library we use has a hole
  - Set up Snyk and Dependabot for our Maven and npm projects and fail CI on high-severity CVEs.
bagelhole:devcontainers-nix:
  - it works on my laptop but never on anyone else's
  - Add a devcontainer.json and flake.nix pinning Node 22, Python and Postgres so new hires can start in Codespaces.
bagelhole:disaster-recovery:
  - what do we do if our whole data center goes down
  - Write a DR runbook for our Postgres and app tier with 15-minute RPO, one-hour RTO and quarterly failover drills.
bagelhole:dns-management:
  - point my new domain at my server
  - Create a Route 53 hosted zone with A, CNAME and MX records for our domain and delegate a staging subdomain.
bagelhole:docker-compose:
  - get several containers running together and talking to each other
  - Write docker-compose.yml for Node, nginx and MySQL with a persistent volume, and make the API wait until the DB is ready.
bagelhole:docker-management:
  - my docker container keeps dying and i don't know why
  - Debug a container exiting with 137, fix its volume permissions and bridge networking, and prune old images.
bagelhole:ebpf-observability:
  - see what my servers are really doing without touching the apps
  - Use bpftrace and Tetragon on our Kubernetes nodes to trace process execs, slow disk IO and TCP retransmits.
bagelhole:elk-stack:
  - get all my servers' logs into one searchable place
  - Deploy Elasticsearch, Logstash and Kibana in Docker Compose, ship nginx logs with Filebeat, and add grok parsing and retention.
bagelhole:feature-flags:
  - turn a new thing on for just a few users first
  - Put the new checkout behind a LaunchDarkly toggle with a 5% canary, user targeting and a kill switch.
bagelhole:fedramp-compliance:
  - what do we need to sell our cloud software to us agencies
  - We're pursuing a FedRAMP Moderate ATO on GovCloud; map our controls and outline the SSP, POA&M and monthly ConMon.
bagelhole:firebase-app-platform:
  - i need logins and a database for my app using firebase
  - Build a chat backend with Google sign-in, Firestore security rules and a function triggered on new messages, then deploy it.
bagelhole:firewall-config:
  - close every port on my server except the ones i need
  - Write default-deny nftables rules allowing SSH and 443, with Postgres reachable only from the app subnet.
bagelhole:gcp-audit-logs:
  - keep a record of who did what in google cloud
  - Enable Data Access logs across our GCP org, sink them to BigQuery and query IAM changes for our auditors.
bagelhole:gcp-cloud-functions:
  - run a bit of code on google whenever a file's uploaded
  - Deploy a gen2 Python Cloud Function that makes thumbnails on GCS uploads, plus another triggered by Pub/Sub.
bagelhole:gcp-cloud-sql:
  - i need a hosted database on google cloud
  - Provision Cloud SQL Postgres with Terraform, using private IP, regional failover, a read replica and point-in-time recovery.
bagelhole:gcp-compute:
  - set up some virtual machines on google cloud
  - Create a GCE instance template with a startup script and an autoscaling regional MIG of spot e2 VMs with health checks.
bagelhole:gcp-gke:
  - run and manage our kubernetes on google cloud
  - Provision a private regional GKE cluster with VPC-native networking, an autoscaling spot node pool and Workload Identity for our services.
bagelhole:gcp-networking:
  - get my google cloud servers talking to each other privately
  - Design a Shared VPC for three GCP projects with subnets, firewall rules and NAT egress for VMs lacking public IPs.
bagelhole:gcp-secret-manager:
  - where do i keep api keys safely on google cloud
  - Move our database password into GCP Secret Manager, grant secretAccessor to one service account and mount it in GKE.
bagelhole:gdpr-compliance:
  - we have european customers, are we handling their data legally
  - Implement DSAR export, right to erasure, consent records and a ROPA for our SaaS before launching in Germany.
bagelhole:github-actions:
  - test and deploy automatically whenever i push to github
  - Write a GHA workflow with a Node version matrix, dependency caching and an OIDC deploy to AWS on merges to main.
bagelhole:gitlab-ci:
  - have gitlab test and ship my code on every push
  - Write a .gitlab-ci.yml with npm caching, Docker builds and a manual production stage on our self-hosted runner.
bagelhole:gpu-kubernetes-operations:
  - our expensive gpus sit idle in kubernetes
  - Set up the NVIDIA GPU Operator, split our A100s with MIG and add DCGM health alerts and scale-to-zero node pools.
bagelhole:gpu-server-management:
  - get our new nvidia box ready for ai work
  - Install drivers, CUDA and Docker GPU support on our 4xA100 Ubuntu server, then configure MIG slices and DCGM monitoring.
bagelhole:hashicorp-vault:
  - keep our passwords and certificates in vault
  - Configure HashiCorp Vault with KV v2, Kubernetes auth, short-lived Postgres credentials and an intermediate CA.
bagelhole:helm-charts:
  - bundle my kubernetes files so i can reuse them per environment
  - Turn these k8s manifests into a Helm chart with staging and prod values.yaml, a Redis subchart and an OCI registry push.
bagelhole:hipaa-compliance:
  - we store patient records, what does us law need from us
  - Make our telehealth backend HIPAA-ready with ePHI encryption, audit trails and a list of vendors needing business associate agreements.
bagelhole:identity-access-management:
  - give staff one login for all our work tools
  - Roll out Okta for 40 employees with SAML to Slack and GitHub, enforced MFA and automatic deprovisioning.
bagelhole:incident-management:
  - who gets woken up when something breaks at night
  - Configure Opsgenie on-call schedules with a 15-minute escalation policy, severity definitions and a review process after each outage.
bagelhole:iso27001-compliance:
  - a customer says we need iso 27001, where do we start
  - Scope our ISMS and draft the risk treatment plan and Statement of Applicability against the 2022 Annex A controls.
bagelhole:jenkins:
  - get jenkins building my project automatically
  - Write a declarative Jenkinsfile for our Maven app with Docker agents, parallel tests, credentials and multibranch triggers.
bagelhole:kubernetes-hardening:
  - make our kubernetes cluster harder to break into
  - Enforce restricted Pod Security Admission, default-deny NetworkPolicies and tighter RBAC to clear our kube-bench findings.
bagelhole:kubernetes-ops:
  - deploy my app to kubernetes and keep it running
  - Write a Deployment, Service and ConfigMap with rolling updates, and use kubectl to find why two replicas are Pending.
bagelhole:kustomize:
  - same kubernetes files with small differences for staging and prod
  - Create a kustomization base with dev and prod overlays that patch replicas, image tags and ConfigMaps.
bagelhole:linux-administration:
  - help me look after my linux box, stuff needs updating and restarting
  - I inherited an Ubuntu 22.04 VPS and need to run apt upgrades, sort out failing systemd units and set the timezone.
bagelhole:linux-hardening:
  - lock down my new linux server
  - Bring our Ubuntu 24.04 VPS to CIS Level 1 with key-only SSH, fail2ban, ufw, auditd and safer sysctl settings.
bagelhole:llm-app-security:
  - stop people abusing my chatbot or pulling other customers' data
  - Add prompt injection defenses, output PII filtering, per-tenant RAG isolation and rate limits to our GPT-based support app.
bagelhole:llm-caching:
  - stop paying the ai for the same question twice
  - Our support bot's OpenAI bill doubled; cache repeated and similar queries in Redis and reuse the long system prompt prefix.
bagelhole:llm-cost-optimization:
  - our openai bill is out of control
  - We spend $30k a month on tokens. Cut it with prompt caching, batch APIs and cheaper-model routing, with per-team budgets.
bagelhole:llm-fine-tuning:
  - teach an open model using my own examples
  - I have 20k support chats and two A100s; set up an Axolotl QLoRA SFT run for Llama 3 and merge the adapter.
bagelhole:llm-gateway:
  - one endpoint for all our ai providers with spending limits
  - Deploy LiteLLM in front of OpenAI, Anthropic and vLLM with per-team virtual keys, budgets and automatic failover.
bagelhole:llm-inference-scaling:
  - our ai servers choke at peak and sit idle at night
  - Autoscale vLLM pods with KEDA on queue depth and DCGM GPU utilization, using spot nodes to save money.
bagelhole:llmops-platform-engineering:
  - we need a safe repeatable way to ship new language models
  - Design an internal platform promoting LLM versions from dev to prod with eval gates, canaries and rollback across Bedrock and vLLM.
bagelhole:load-balancing:
  - spread visitors across several servers so none falls over
  - Put HAProxy in front of three app nodes with least-connections, sticky sessions, TLS offload and health probes.
bagelhole:loki-logging:
  - collect all my server logs somewhere cheap and searchable
  - Deploy Loki and Promtail for our Docker hosts, add the Grafana data source and write LogQL to find errors.
bagelhole:mac-mini-llm-lab:
  - turn my spare mac mini into a private chatgpt at home
  - Set up Ollama on my headless M4 Mac mini with Tailscale, launchd autostart and recovery after power cuts.
bagelhole:mcp-server-security:
  - stop just anyone from using the tools on my mcp server
  - Harden our remote MCP server with TLS, OAuth scopes per tool, argument validation and an audit trail before production.
bagelhole:mdm-device-management:
  - keep all our staff laptops and phones locked down
  - Choose between Jamf, Kandji and Intune for 60 devices, with zero-touch enrollment, enforced FileVault and remote wipe.
bagelhole:model-registry-governance:
  - nobody knows which ai models we run or who signed off
  - Define required metadata, approval gates and retirement rules for promoting MLflow models from staging to production at our bank.
bagelhole:model-serving-kubernetes:
  - run our trained model on kubernetes and scale with demand
  - Create a KServe InferenceService for our ONNX model on Triton, with GPU autoscaling and a 10 percent canary.
bagelhole:model-supply-chain-security:
  - how do i know nobody tampered with our model files
  - Sign our model weights with cosign, attach SLSA provenance and block unverified Hugging Face artifacts from reaching production.
bagelhole:mongodb:
  - keep our mongo database safe if a server dies
  - Set up a three-node MongoDB replica set with authentication and nightly mongodump, and advise on a shard key.
bagelhole:multi-tenant-llm-hosting:
  - share our ai servers between customers without one hogging everything
  - Design a shared vLLM cluster for 30 clients with data isolation, per-customer token rate limits and GPU chargeback.
bagelhole:mysql:
  - look after my mysql server and make it faster
  - Set up a GTID replica for MySQL 8, tune the InnoDB buffer pool and schedule mysqldump backups.
bagelhole:new-relic:
  - get new relic watching our app and servers
  - Install the New Relic APM agent on our Node services, build NRQL dashboards and alert on error rate.
bagelhole:nfs-storage:
  - share one folder between several linux machines
  - Export /srv/data over NFSv4 from Ubuntu to three clients, with fstab automounts and root_squash permissions sorted out.
bagelhole:object-storage:
  - set up somewhere to keep uploaded files and expire old ones
  - Configure MinIO and S3 buckets with versioning, restricted access policies and a move to Glacier after 90 days.
bagelhole:ollama-stack:
  - i want my own chatgpt running offline on my computer
  - Set up Ollama and Open WebUI in Docker on our RTX 4090 box so the team can use Llama privately.
bagelhole:openclaw-deployment-hardening:
  - make sure openclaw is locked down before it goes live
  - We're releasing OpenClaw to k8s; add pipeline security gates, a non-root read-only container and checks after each rollout.
bagelhole:openclaw-local-mac-mini:
  - keep openclaw running all the time on my mac mini
  - Install OpenClaw on a headless M2 Mac mini, start it at boot with launchd and keep the gateway private.
bagelhole:openclaw-security-hardening:
  - make my home openclaw setup harder to break into
  - My OpenClaw gateway runs on a public VPS; tighten auth, firewall it, protect API keys and plan safe upgrades.
bagelhole:openshift:
  - get my app running on openshift
  - Use oc to create a project, run an S2I build and expose a TLS route; my pod is failing the SCC.
bagelhole:opentelemetry:
  - follow one request through all our services
  - Instrument our Go and Python services with OTel SDKs and a Collector exporting OTLP to Tempo, with tail sampling.
bagelhole:opentofu-migration:
  - switch from terraform to the open source version
  - Move our Terraform 1.5 projects to OpenTofu, keeping S3 state, and update providers and CI to use tofu.
bagelhole:pci-dss-compliance:
  - we take credit cards, what security rules apply to us
  - Scope our CDE for PCI DSS 4.0, pick the right SAQ and plan tokenization and network segmentation.
bagelhole:penetration-testing:
  - see whether someone could hack into our own test server
  - Run an authorized pentest on our staging app with nmap and Burp, confirm OWASP issues and write up the findings.
bagelhole:performance-tuning:
  - my linux server is sluggish under load
  - Our Ubuntu box shows high iowait and dropped connections; diagnose with vmstat and perf, then tune sysctl and ulimits.
bagelhole:planetscale:
  - change my planetscale tables without downtime
  - Create a pscale branch, add a column to orders and open a deploy request that we can revert.
bagelhole:platform-engineering:
  - let developers spin up what they need without filing tickets
  - Set up a Backstage portal with service templates and Crossplane compositions so teams can provision their own Postgres and namespaces.
bagelhole:podman:
  - run containers without docker or root
  - Move our docker-compose stack to rootless Podman on Fedora with Quadlet systemd units and SELinux volume labels.
bagelhole:policy-as-code:
  - automatically block setups that break our company rules
  - Write Rego and Kyverno rules that reject privileged pods and public S3 buckets, and run Conftest on Terraform plans in CI.
bagelhole:prometheus-grafana:
  - i want graphs and alerts for how our servers are doing
  - Scrape node_exporter and our API with Prometheus, build a Grafana latency dashboard and route Alertmanager pages to Slack.
bagelhole:prompt-injection-defense:
  - stop hidden text in web pages from hijacking my bot
  - Our agent reads customer emails and can call tools; harden it against indirect injection with least privilege, sandboxing and output checks.
bagelhole:rag-infrastructure:
  - run the backend that feeds our documents to the ai
  - Deploy a RAG stack on Kubernetes with ingestion workers, an embedding service, Qdrant and a reranker, reindexing as docs change.
bagelhole:rag-observability-evals:
  - how do i know if our document chatbot is getting worse
  - Track recall@k and faithfulness for our production RAG app with Ragas and fail CI when scores regress.
bagelhole:redis:
  - set up redis so my app responds faster
  - Configure Redis 7 as a session cache with LRU eviction, AOF persistence and three Sentinels for automatic failover.
bagelhole:reverse-proxy:
  - serve several apps from one server with https
  - Configure nginx to forward api.example.com to port 3000 and the app to 8080, with Let's Encrypt and WebSocket upgrades.
bagelhole:runbook-creation:
  - write down how to do this so i'm not the only one
  - Create an SOP for Postgres failover and certificate rotation with prerequisites, commands, verification and escalation contacts.
bagelhole:saas-security-posture:
  - who and what has access to all our work apps
  - Review third-party OAuth apps in Google Workspace and Slack, enforce SSO and MFA on GitHub, and uncover unapproved tools.
bagelhole:sast-scanning:
  - automatically check my source code for security bugs
  - Add Semgrep and CodeQL to our GitHub pull requests with SARIF uploads, failing on high-severity findings.
bagelhole:sbom-supply-chain:
  - prove what's inside our software and where it was built
  - Generate CycloneDX with Syft for our images, sign with cosign and verify SLSA provenance before anything deploys.
bagelhole:security-automation:
  - we handle every security alert by hand and can't keep up
  - Build SOAR playbooks that auto-remediate public buckets and leaked keys, and add automated compliance scans to our pipeline.
bagelhole:semantic-versioning:
  - bump version numbers and write release notes automatically
  - Set up semantic-release with Conventional Commits so merges tag the right semver and update CHANGELOG.md.
bagelhole:service-mesh:
  - encrypt and control the traffic between all our little services
  - Install Istio on EKS with strict mTLS, Envoy sidecars and a VirtualService splitting 90/10 for canaries.
bagelhole:soc2-compliance:
  - customers keep asking for soc 2, what must we put in place
  - Implement access reviews, change management, logging and backup controls on AWS and map them to the SOC 2 criteria.
bagelhole:sops-encryption:
  - keep passwords in my repo without anyone being able to read them
  - Encrypt our Kubernetes secrets YAML with SOPS and age or KMS, add .sops.yaml rules and let Flux decrypt them.
bagelhole:ssh-configuration:
  - log into my server safely without typing a password
  - Generate ed25519 keys, disable root login in sshd_config and add ProxyJump through our bastion with a port forward.
bagelhole:ssl-tls-management:
  - my site's padlock expired, make it renew by itself
  - Set up certbot wildcard certificates for nginx using DNS-01, automatic renewal and TLS 1.3 with strong ciphers.
bagelhole:supply-chain-attack-response:
  - a package we use got hacked, are we affected
  - A malicious npm version was published yesterday. Search our lockfiles and images, plan CI token rotation and add provenance checks.
bagelhole:systemd-services:
  - keep my program running on linux and start it at boot
  - Write a systemd unit for my Node app with restart on failure and MemoryMax, plus a timer replacing the backup cron.
bagelhole:terraform-aws:
  - build my amazon cloud setup with terraform
  - Write HCL modules for a VPC, EC2 and RDS across two AZs with remote state in S3 and locking.
bagelhole:terraform-azure:
  - create our azure setup with terraform instead of clicking around
  - Write azurerm HCL for a resource group, VNet, AKS and Key Vault, with remote state in a storage account.
bagelhole:terraform-gcp:
  - set up our google cloud stuff with terraform
  - Write HCL for a GCP VPC, GKE cluster and Cloud SQL using the google provider with state in GCS.
bagelhole:threat-modeling:
  - think through how someone could attack this before we build it
  - Run STRIDE over our payment service's data flow diagram, marking trust boundaries and ranking mitigations.
bagelhole:user-management:
  - give my coworker a login on the linux server
  - Create accounts for three contractors on Debian with useradd, a shared deploy group and limited sudoers rules, and lock the old ones.
bagelhole:vector-database-ops:
  - keep our embeddings database healthy in production
  - We have 50M vectors for RAG; compare running pgvector and Weaviate, with HNSW tuning, snapshots and monitoring.
bagelhole:vendor-management:
  - how do we know our suppliers are safe with our data
  - Set up TPRM for our sixty SaaS providers with risk tiers, security questionnaires, SOC 2 report reviews and annual reassessment.
bagelhole:vercel-deployments:
  - get my site live on vercel
  - Deploy our Next.js app to Vercel with PR preview URLs, separate staging env vars, a custom domain and rollback.
bagelhole:vllm-server:
  - host my own model for lots of users with vllm
  - Run vllm serve in Docker for Llama 70B on four A100s, tuning max-model-len and GPU memory utilization for throughput.
bagelhole:vpn-setup:
  - reach my home network safely while i'm away
  - Set up WireGuard between our office router and AWS VPC, plus split-tunnel client configs for five laptops.
bagelhole:vulnerability-scanning:
  - find known security holes in our servers
  - Set up weekly credentialed OpenVAS or Nessus scans on our own subnet and prioritize the CVEs by CVSS for patching.
bagelhole:waf-setup:
  - block malicious requests before they reach my website
  - Put ModSecurity with the Core Rule Set in front of nginx to stop SQLi and XSS, and tune out false positives.
bagelhole:windows-hardening:
  - lock down our new windows server
  - Apply the Microsoft baseline to Server 2022, disabling SMBv1 and NTLMv1 and enabling Credential Guard, BitLocker and auditing.
bagelhole:windows-server:
  - help me look after our windows servers
  - Write PowerShell for Server 2022 to set up an IIS site with HTTPS and bulk-create AD users from CSV.
bagelhole:zero-trust:
  - stop trusting everything just because it's inside our network
  - Replace our flat VPN with ZTNA, using SSO-based access, mTLS between services and default-deny segmentation.
buyoung:agents-md-generator:
  - write a short contributor guide for ai agents in this codebase
  - Generate a five-section AGENTS.md for each package in our monorepo, sized to lines of code and covering structure and conventions.
buyoung:biz-opportunity-scout:
  - could this business idea actually make money
  - Size the market for AI bookkeeping for dentists, estimate LTV to CAC, check competitors and give me a scored HTML report.
buyoung:jetbrains-vmoptions:
  - intellij keeps freezing and running out of memory
  - "Suggest idea64.vmoptions for IntelliJ 2024.3 on a 32 GB machine: heap size, code cache and ZGC versus G1."
buyoung:kysely-converter:
  - rewrite this sql so it works with kysely
  - Translate this Postgres query with two CTEs, a lateral join and an upsert into typed Kysely builder calls.
buyoung:skill-maker:
  - make a new skill for something i keep asking you
  - Scaffold a db-migrations skill with SKILL.md frontmatter, a helper script and reference docs, and add it to the repo's README.
buyoung:typst-creator:
  - help me write my paper in typst
  - Convert my LaTeX homework into a .typ file with numbered equations, a table, bibliography and custom heading show rules.
cc-devops:ansible-generator:
  - automate setting up my servers with ansible
  - Write an Ansible role installing nginx on Ubuntu and RHEL with Jinja2 templates, group_vars and a restart handler.
cc-devops:ansible-validator:
  - check my ansible setup for mistakes before i run it
  - Run ansible-lint, yamllint and check mode on site.yml and the nginx role, and fix non-FQCN modules and idempotency issues.
cc-devops:azure-pipelines-generator:
  - build and ship my code automatically with azure devops
  - Create a multi-stage ADO YAML pipeline for our .NET 8 API with tests, Docker push to ACR and prod approval.
cc-devops:azure-pipelines-validator:
  - check my azure pipeline file for mistakes
  - Lint azure-pipelines.yml for schema errors, outdated task versions and exposed secrets before I merge it.
cc-devops:bash-script-generator:
  - write me a shell script to do this boring chore
  - Create a bash script that archives logs older than seven days, with getopts flags, dry-run and ShellCheck-clean error handling.
cc-devops:bash-script-validator:
  - check my shell script for mistakes
  - Run ShellCheck on deploy.sh and fix the SC2086 quoting warnings and bashisms that break under POSIX sh.
cc-devops:dockerfile-generator:
  - put my app in a docker container
  - Write a multi-stage Dockerfile and .dockerignore for my Go API with a non-root user and healthcheck.
cc-devops:dockerfile-validator:
  - is my dockerfile okay or did i do something dumb
  - Run hadolint and Checkov on this Dockerfile and flag root user, latest tags, baked-in secrets and poor layer caching.
cc-devops:fluentbit-generator:
  - ship my container logs somewhere with fluent bit
  - Write a Fluent Bit config that tails Kubernetes pods, joins multiline Java traces and sends to Loki and S3.
cc-devops:fluentbit-validator:
  - is something wrong with my fluent bit setup
  - Lint our fluent-bit.conf before rollout; the kube.* tags don't seem to match the Elasticsearch output and logs vanish.
cc-devops:github-actions-generator:
  - set up github to run my tests on every push
  - Generate a GHA workflow that tests Python 3.10 to 3.13 and publishes to PyPI on tags, plus a composite action.yml.
cc-devops:github-actions-validator:
  - check my github workflow file for mistakes before i push
  - Run actionlint and act on ci.yml to catch bad expressions, outdated action versions and script injection.
cc-devops:gitlab-ci-generator:
  - make gitlab test and deploy my code automatically
  - Write a .gitlab-ci.yml with build, test and deploy stages, npm caching, Docker registry push and manual production approval.
cc-devops:gitlab-ci-validator:
  - gitlab says my pipeline file is invalid
  - Lint our .gitlab-ci.yml for broken needs, deprecated only/except and hardcoded secrets, and fix what you find.
cc-devops:helm-generator:
  - package my kubernetes app as a helm chart
  - Scaffold a chart for our Node API with ingress, HPA, _helpers.tpl and separate values for staging and production.
cc-devops:helm-validator:
  - check my helm chart for mistakes before i install it
  - Run helm lint, helm template and kubeconform on charts/api, and validate values.yaml against the schema and CRDs.
cc-devops:jenkinsfile-generator:
  - write a jenkins pipeline for my project
  - Create a declarative Jenkinsfile with Maven build, parallel tests on Kubernetes agents, Docker push and a manual deploy approval.
cc-devops:jenkinsfile-validator:
  - is there anything wrong with my jenkins pipeline file
  - Lint this declarative Jenkinsfile and our Groovy vars/ library for syntax errors and hardcoded credentials before I push.
cc-devops:k8s-debug:
  - my pod won't start and i can't tell why
  - Our rollout is stuck with ImagePullBackOff and a Pending PVC, and CoreDNS lookups time out; troubleshoot using kubectl describe and logs.
cc-devops:k8s-yaml-generator:
  - write the files to run my app on kubernetes
  - Generate k8s manifests for a Node API with a Deployment, ConfigMap and TLS Ingress, plus a Redis StatefulSet.
cc-devops:k8s-yaml-validator:
  - check my kubernetes files for mistakes before i deploy
  - Run yamllint, kubeconform and a kubectl dry run on the manifests in k8s/, including our custom resources.
cc-devops:logql-generator:
  - help me search my logs in loki
  - Write a Grafana Loki query that parses JSON logs in the checkout namespace and alerts when errors pass 5% over five minutes.
cc-devops:loki-config-generator:
  - write me a config file for grafana loki
  - Generate a Loki simple scalable setup with TSDB, S3 storage and 30-day retention for 200 GB of daily logs.
cc-devops:makefile-generator:
  - write a makefile for my project from scratch
  - Generate a GNU Make build for my C library with pattern rules, header dependency tracking, install and clean.
cc-devops:makefile-validator:
  - something's off in my makefile, can you check it
  - Lint our Makefile for missing separator errors, tabs versus spaces, absent .PHONY targets and unsafe variable expansion.
cc-devops:promql-generator:
  - help me ask prometheus how many requests are failing
  - Write PromQL for p99 latency using histogram_quantile and 5xx rate per service, plus recording and alert rules.
cc-devops:promql-validator:
  - is this prometheus query written the right way
  - Check my alert expressions for rate() on gauges, bad histogram_quantile grouping and high-cardinality selectors before they go to Grafana.
cc-devops:terraform-generator:
  - write the terraform for my cloud setup
  - Create a reusable Terraform module for an encrypted S3 bucket and RDS instance, with tfvars and pinned provider versions.
cc-devops:terraform-validator:
  - check my terraform for mistakes before i apply it
  - Run fmt, tflint and Checkov over our AWS modules and explain any security misconfigurations or errors in the plan.
cc-devops:terragrunt-generator:
  - set up terragrunt so i stop copy pasting between environments
  - Scaffold a DRY Terragrunt repo for dev, staging and prod with shared S3 remote state and VPC and EKS dependencies.
cc-devops:terragrunt-validator:
  - is my terragrunt setup correct or did i miss something
  - Run format, validation and security checks on our live/prod terragrunt.hcl files and verify the dependency blocks resolve.
cogni:abm:
  - write a campaign aimed at one big company we want
  - Siemens is our top target account; draft an ABM plan, five personalized emails and a CIO briefing from our portfolio data.
cogni:campaign-builder:
  - plan what goes out each day for our promotion
  - Sequence our whitepaper, LinkedIn posts, emails and webinar into a four-week lead gen campaign with a day-by-day schedule.
cogni:claims:
  - do the cited pages really back up these statements
  - Fact-check the 32 sourced statements in this report against their URLs, show misquotes on a dashboard and help me resolve them.
cogni:consult-action-fields:
  - what's left to deliver on this consulting project
  - Show the cogni-consult WBS for the Acme engagement, plan deliverables for the go-to-market field and pick what to do next.
cogni:consult-publish:
  - get this finished consulting piece ready to show the client
  - Turn the completed market assessment in cogni-consult into a slide brief I can give Claude Design for the steering committee.
cogni:consult-scope:
  - pin down what this consulting job is really meant to answer
  - Scope our new cogni-consult engagement on a retailer's falling margins, framing the key question, boundaries and main workstreams.
cogni:content-strategy:
  - no idea what we should be publishing next quarter
  - We sell HR software to three personas; map blog posts, webinars and case studies to TOFU, MOFU and BOFU and rank the backlog.
cogni:copy-json:
  - improve the wording inside this json without breaking it
  - Tighten the description strings in plugin.json and our product data file, leaving keys, IDs and structure untouched.
cogni:features:
  - list out what our product actually does
  - Extract our monitoring platform's capabilities from these datasheets into the portfolio's feature list, without benefits or market-specific messaging.
cogni:install-mcp:
  - set up the extra servers my insight-wave plugins need
  - Install the Excalidraw MCP for insight-wave, build it from git and add it to my Claude Desktop config.
cogni:knowledge-curate:
  - research plan is ready, go find good sources for it
  - For each sub-question in our EU AI Act knowledge plan, search the web, rate candidates for authority and cache the keepers.
cogni:knowledge-dashboard:
  - show me a visual overview of my knowledge base
  - Generate the HTML dashboard for my cogni-knowledge wiki with the page graph, source counts and research coverage.
cogni:knowledge-fetch:
  - sources are picked, now log which ones actually downloaded
  - Curation finished for my knowledge project; assemble the fetch manifest and let me cobrowse the three paywalled articles that failed.
cogni:knowledge-finalize:
  - the report's checked, file it into my knowledge base
  - Citation verification passed on draft three; save it as a cogni-knowledge synthesis with references and update the wiki index.
cogni:knowledge-index:
  - my knowledge base's table of contents is out of date
  - Upgrade my old cogni-knowledge wiki to the current folder layout and regenerate the root and per-type index pages.
cogni:knowledge-query:
  - what does my knowledge base already say about this
  - "Answer from my cogni-knowledge wiki only, citing pages: what obligations does the AI Act put on deployers?"
cogni:knowledge-refresh-synthesis:
  - work this new source into the summary we already wrote
  - A new Commission guideline just landed in cogni-knowledge; update our AI Act synthesis with it while keeping all the existing sources.
cogni:knowledge-run:
  - research this new topic start to finish for my knowledge base
  - Run every cogni-knowledge phase on heat pump subsidies in Germany in one go, ending with a verified synthesis in the wiki.
cogni:knowledge-update:
  - one page in our knowledge base is wrong now, fix it
  - Revise the cogni-knowledge page on AI Act deadlines using this new source, show me the diff and check related pages.
cogni:knowledge-verify:
  - check the draft really says what its sources say
  - The knowledge report is composed; score each citation against the wiki's extracted claims and flag unsupported ones before finalizing.
cogni:manage-markets:
  - add another country to the ones insight-wave knows about
  - Register Sweden as a new market in insight-wave with locale, currency and authority sources, then show the registry's status.
cogni:markets:
  - who should we sell to and how big is that market
  - Add DACH mid-size manufacturers and Nordic banks as candidate segments in our portfolio, and estimate TAM, SAM and SOM for each.
cogni:narrative:
  - turn these dry findings into a story leadership will follow
  - Rework our cloud market research into a 1,500-word executive storyline with a clear arc, tension and recommendation, keeping the citations.
cogni:portfolio-consolidate:
  - combine our provider scans into one who offers what table
  - We've scanned six IT service providers with cogni-portfolio; merge the results into one grid by taxonomy category and highlight gaps.
cogni:portfolio-lineage:
  - the product sheet changed, which of our messaging is now stale
  - We replaced the datasheet PDF behind our portfolio; trace which features, propositions and solutions came from it and refresh them.
cogni:portfolio-resume:
  - get me back into the portfolio work from last week
  - Reopen the Acme portfolio project and show which products, markets and propositions are finished and what I should tackle now.
cogni:review-brief:
  - get a few opinions on my slide outline before it's designed
  - Critique this cogni-visual infographic brief as a designer, an audience member and a usability expert before we render it.
cogni:trend-synthesis:
  - trend research is finished, write it up as the final report
  - Assemble the TIPS report for manufacturing from our enriched evidence, structured by the four Smarter Service dimensions with investment themes.
cogni:trends-dashboard:
  - let me see our whole trend project on one page
  - Build the interactive TIPS dashboard for our logistics study, showing scouted candidates, investment themes and report progress.
cogni:trends-resume:
  - where did we leave off with the trend research
  - Reopen last week's TIPS scouting project on automotive, show which phases are complete and recommend the next step.
cogni:troubleshoot:
  - my insight-wave plugins stopped working and i don't know why
  - After updating insight-wave, the portfolio skills won't load and trends reports a missing dependency; check for corrupt state files and repair them.
cogni:value-modeler:
  - turn the trends we picked into things we could offer
  - Our sixty TIPS candidates are agreed; link trends to implications and possibilities, then rank solution templates by business relevance.
cogni:website-legal:
  - my german website needs its legal pages
  - Create the Impressum, DSGVO privacy notice and cookie notice for our Austrian GmbH's cogni-website and link them in the footer.
cogni:why-change:
  - convince a prospect that sticking with what they have is risky
  - Build a Corporate Visions pitch and proposal for Bosch around unconsidered needs, urgency and the cost of doing nothing.
cogni:workspace-status:
  - is my insight-wave setup all ok
  - Run a health check on my insight-wave workspace covering env vars, themes, plugin registry, dependencies and MCP servers.
confluent:confluent-cloud-cdc-tableflow:
  - stream database changes into our data lake with confluent
  - Capture Postgres changes with Debezium on Confluent Cloud, decode them in Flink and materialize Iceberg tables through Tableflow.
confluent:confluent-skill-creator:
  - make a new agent skill for people using confluent
  - Author a customer-facing skill that guides Schema Registry and Flink SQL setup on Confluent Cloud, with evals.
confluent:confluent-skill-reviewer:
  - check my confluent skill is ready to merge
  - Review the new Kafka Streams skill in this PR against Confluent's repo conventions, frontmatter spec and eval requirements.
confluent:developing-kafka-java-client:
  - get my java app sending and reading kafka messages
  - Scaffold a Gradle producer and consumer for Confluent Cloud with Avro and Schema Registry, plus local Docker for testing.
confluent:developing-kafka-python-client:
  - send and read kafka messages from python
  - Scaffold an asyncio producer and consumer for Confluent Cloud, moving our plain JSON orders to Avro with Schema Registry.
confluent:flink-udf:
  - need my own custom function in flink queries
  - Write a Java UDF that masks emails in our Kafka topic, package the JAR and register it for Flink SQL on Confluent Cloud.
confluent:kafka-schema-registry:
  - our kafka messages have no agreed format, get that under control
  - Scan this monorepo for producers, derive Avro schemas, tag PII and generate Terraform to register them in Confluent Schema Registry.
confluent:kafka-streams-programming:
  - join and count kafka events live in my java app
  - Build a Kafka Streams topology joining an orders KStream to a customers KTable with five-minute windows, and fix constant rebalancing.
confluent:msk-migration:
  - we want to leave amazon's kafka for confluent
  - Assess our three MSK clusters for Confluent Cloud, covering sizing, networking, Cluster Linking and the cutover plan.
copilot:acquire-codebase-knowledge:
  - i'm new to this repo, map it out for me
  - Onboard me to this monorepo by writing docs on its stack, structure, integrations, conventions, testing and known concerns.
copilot:acreadiness-generate-instructions:
  - write instructions so copilot understands our repo
  - Run AgentRC to generate copilot-instructions.md for our monorepo, plus scoped files for frontend and API with applyTo globs.
copilot:acreadiness-policy:
  - stop agentrc marking us down for checks that don't apply
  - Write an AgentRC policy for our org that skips Docker checks, weights testing higher and requires an 80% pass rate.
copilot:ad-campaign-analyzer:
  - which of my ads are just burning money
  - Here's a 30-day CSV from Ads Manager with CPA and CTR; tell me which ad sets to pause and where to spend more.
copilot:add-educational-comments:
  - annotate this code so a beginner can learn from it
  - Add teaching comments to parser.py explaining the generators and decorators for my first-year students, without changing the code.
copilot:adobe-illustrator-scripting:
  - automate the boring stuff i do in illustrator
  - Write a .jsx script that swaps text from a CSV and exports each Illustrator artboard as SVG and PNG.
copilot:agent-skill-stack:
  - which few skills do i need to get this whole job done
  - I want to research, write and publish a weekly newsletter; find a minimal set of agent skills, checking for overlap and safety.
copilot:agent-supply-chain:
  - has anyone tampered with the plugins my agent uses
  - Hash our agent plugins and MCP tools into a manifest, flag modified files and unpinned versions, and verify before promotion.
copilot:ai-prompt-engineering-safety-review:
  - could my chatbot instructions be tricked or say something unfair
  - Look over the system prompt for our HR assistant for jailbreak risk, stereotyping and PII leaks, then suggest a safer version.
copilot:ai-ready:
  - set up my project so coding assistants understand it
  - Copilot keeps ignoring our monorepo's conventions; generate AGENTS.md, instruction files and issue templates based on our past PR feedback.
copilot:ai-team-orchestration:
  - set up a little team of ai developers for my project
  - Bootstrap producer, dev and QA agents for this repo, with a project brief, first sprint plan and handoff notes between chats.
copilot:anti-ui-slop:
  - my app looks like every other ai generated site
  - Cursor gave me purple gradients and identical cards again; rework this dashboard using real product screens as references.
copilot:architecture-blueprint-generator:
  - document how this whole system is put together, with diagrams
  - Analyze our .NET and Angular solution and produce an architecture blueprint with C4 diagrams, layers, data flow and extension points.
copilot:arduino-azure-iot-edge-integration:
  - send my arduino's sensor readings to azure
  - Connect our Nano 33 IoT boards to IoT Hub over MQTT through an Edge gateway, with X.509 provisioning and offline buffering.
copilot:arize-annotation:
  - let people grade our chatbot's answers in arize
  - Create a correct/incorrect label config and a reviewer queue in Arize, then bulk-annotate last week's spans from Python.
copilot:arize-dataset:
  - upload my test examples to arize
  - Create an Arize dataset from golden_qa.csv with the ax CLI, append 50 new rows and export the latest version.
copilot:arize-evaluator:
  - have an ai grade my chatbot's answers in arize
  - Create an Arize hallucination judge, map the input and output columns and run it continuously on new spans.
copilot:arize-experiment:
  - compare two models on my dataset in arize
  - Use ax to run GPT-4o and Claude against our Arize support dataset, export the runs and compare correctness scores.
copilot:arize-instrumentation:
  - i want to see my chatbot's calls in arize
  - Instrument our LangChain app with OpenInference and OpenTelemetry so LLM and tool spans appear in Arize AX.
copilot:arize-trace:
  - see in arize why my chatbot gave that bad answer
  - Export this session's spans with the ax CLI and find which tool call errored and caused the twelve-second response.
copilot:audit-integrity:
  - make sure the security review isn't cutting corners or inventing things
  - Hold our SAST and SCA agents to an evidence standard, with self-critique and a quality score before they report findings.
copilot:automate-this:
  - here's a video of a chore i do daily, script it
  - Watch this .mov of me downloading invoices, renaming them and pasting totals into Excel, then write something that does it for me.
copilot:autoresearch:
  - keep trying code changes on your own until it gets faster
  - "Set up an experiment loop to cut test suite runtime: agree on metric and scope, then measure each change and revert the losers."
copilot:aws-cloudwatch-investigation:
  - an aws alarm just fired, was it our last deploy
  - Write Logs Insights queries for the 14:05 5xx spike, correlate it with deployments and narrow it by region and service.
copilot:aws-resource-health-diagnose:
  - something in our aws is acting sick, find out why
  - Check the health of the orders-db RDS instance from CloudWatch metrics and logs, and give a prioritized fix plan.
copilot:aws-resource-query:
  - what have we got running in our aws account
  - Without changing anything, list EC2 instances in eu-west-1, unattached EBS volumes and which S3 buckets are public.
copilot:azure-architecture-autopilot:
  - sketch an azure setup from my description and then build it
  - Diagram what's in rg-prod, add Azure OpenAI and AI Search with private endpoints, then generate and deploy the Bicep.
copilot:azure-deployment-preflight:
  - will this azure deploy work, and what will it change
  - Before I run azd up, lint main.bicep, run what-if against the prod resource group and confirm my RBAC is sufficient.
copilot:azure-developer-cli:
  - azd up keeps failing and i don't know why
  - Make this Container Apps repo azd-ready with azure.yaml, Bicep modules, hooks and separate dev and prod environments.
copilot:azure-pricing:
  - how much will this cost us on azure
  - Compare monthly prices for three D4s v5 VMs in East US and West Europe across pay-as-you-go, reserved and spot.
copilot:azure-role-selector:
  - what's the smallest azure permission that lets this work
  - Which built-in RBAC role lets a managed identity only read blobs in one container? Include the az assignment command.
copilot:azure-smart-city-iot-solution-builder:
  - connect our town's streetlights and sensors using azure
  - Architect smart parking for 20,000 devices on IoT Hub, IoT Edge and Digital Twins, with costs and a pilot-to-rollout plan.
copilot:azure-static-web-apps:
  - host my react site on azure
  - Deploy my Vite app with the swa CLI, adding SPA fallback routes, a Functions API and GitHub login.
copilot:batch-files:
  - make a windows script i can double click
  - Write a .bat that robocopies folders to a dated backup; my for loop variables break without delayed expansion.
copilot:bench-read:
  - what did the other desks leave for me to look at
  - Check the shared bench and summarize the findings and verdicts the review desk posted overnight.
copilot:brag-sheet:
  - review time and i can't remember what i did all year
  - Mine my commits, PRs and Copilot CLI sessions since January for impact bullets for my promo packet.
copilot:breakdown-epic-arch:
  - sketch the tech design for this big chunk of work
  - From the notifications epic's PRD, write an architecture spec with a Mermaid system diagram, technical enablers, stack and t-shirt size.
copilot:breakdown-feature-implementation:
  - plan out how to build this feature in our monorepo
  - From the recipe-sharing PRD, write a technical plan for the Epoch monorepo covering database schema, API and frontend components.
copilot:breakdown-feature-prd:
  - write up what this one feature needs to do
  - From our self-serve billing epic, write the PRD for plan upgrades with user stories, acceptance criteria and what's out of scope.
copilot:bug-reproduction-brief:
  - users say it sometimes breaks but i can't make it happen
  - The ticket only says 'upload randomly fails on Safari'. Narrow it to minimal repro steps with evidence, and don't fix it yet.
copilot:chrome-devtools:
  - open my page in chrome and see what's going wrong
  - Use DevTools on localhost:3000 to inspect console errors and failed requests, take a screenshot and trace the slow LCP.
copilot:cloud-design-patterns:
  - proven ways to stop one failing service taking down the rest
  - "Which patterns suit our distributed order system: circuit breaker, bulkhead, saga, CQRS or queue-based load leveling?"
copilot:code-exemplars-blueprint-generator:
  - pick out the best code in our repo for others to copy
  - Create a prompt that scans our C# and TypeScript solution and writes exemplars.md with model controllers, repositories and tests.
copilot:commit-message-storyteller:
  - write a commit message that explains why i did this
  - From my staged diff, write a conventional commit whose body tells future readers the problem and reasoning behind the retry change.
copilot:containerize-aspnetcore:
  - get my asp.net core app running in docker
  - Add a multi-stage Dockerfile and .dockerignore for our .NET 8 Web API, running non-root on port 8080 with a health check.
copilot:context-map:
  - before changing anything, show which files are involved
  - I'm adding multi-currency support. List files to modify, their dependents, related tests and patterns to follow first.
copilot:conventional-branch:
  - what should i call my new git branch
  - Create a properly prefixed branch for the login timeout fix in issue 123 and check it follows Conventional Branch naming.
copilot:convert-word-to-md:
  - read this word doc and tell me what it says
  - Convert the .docx contracts in this folder to Markdown so you can search them and extract the payment terms.
copilot:copilot-spaces:
  - use my team's copilot space to answer this
  - List the GitHub Copilot Spaces in our org, load the payments one and tell me what it says about idempotency keys.
copilot:copilot-usage-metrics:
  - is anyone at our company actually using copilot
  - Pull our GitHub org's Copilot active users and acceptance rates for the last 28 days with gh, broken down per user.
copilot:cosmosdb-datamodeling:
  - how should i organize my data in cosmos db
  - Design containers and partition keys for our multi-tenant orders app from its access patterns, deciding what to embed and estimating RUs.
copilot:create-agentsmd:
  - add an instructions file for coding agents to this repo
  - Create an AGENTS.md following the agents.md format, with setup commands, testing steps, code style and PR guidelines.
copilot:create-architectural-decision-record:
  - record this design choice so people and ai can follow it
  - Write the next numbered ADR in docs/adr for adopting Kafka, with machine-readable front matter, consequences and rejected alternatives.
copilot:create-github-action-workflow-specification:
  - write down exactly what our github pipeline does
  - Turn release.yml into a maintainable spec describing its triggers, job dependencies, secrets, outputs and failure handling, with a Mermaid diagram.
copilot:create-github-issue-feature-from-specification:
  - turn this spec into a feature request on github
  - Read spec/dark-mode.md and file one issue using our feature_request.yml form, after checking for duplicates.
copilot:create-github-issues-for-unmet-specification-requirements:
  - make tickets for whatever in the spec we haven't built
  - Compare spec/auth.md to the codebase and file a GitHub feature request for each missing requirement, skipping existing issues.
copilot:create-llms:
  - add that file that helps ai understand my project
  - Generate a spec-compliant llms.txt at the repo root linking our README, API docs and examples.
copilot:create-specification:
  - write a spec an ai can build from
  - Create a document in /spec for our rate limiter with numbered requirements, interfaces, constraints and Given-When-Then criteria.
copilot:create-technical-spike:
  - we need a couple days of research before choosing an approach
  - Write up a three-day spike on Kafka versus SQS, with open questions, a proof-of-concept plan and exit criteria.
copilot:create-tldr-page:
  - make a short cheat sheet for this command
  - Write a tldr-pages entry for zstd from this man page URL with eight common examples.
copilot:creating-oracle-to-postgres-master-migration-plan:
  - which of our dotnet projects need changing to leave oracle
  - Scan our thirty-project .sln for ODP.NET usage, classify each project and write the overall order for moving to Npgsql.
copilot:creating-oracle-to-postgres-migration-bug-report:
  - write up this thing that broke when we left oracle
  - Postgres treats empty strings differently from Oracle's NULL and GetCustomer now fails; file a migration bug with severity, cause and fix.
copilot:creating-oracle-to-postgres-migration-integration-tests:
  - prove our c# queries give the same answers on postgres and oracle
  - Write xUnit integration tests for OrderRepository with fixed seed rows that run against both databases, covering nulls and empty strings.
copilot:csharp-docs:
  - add proper comments to my c# classes
  - Write triple-slash summary, param, returns and exception tags for our public .NET API to clear CS1591 warnings.
copilot:csharp-mstest:
  - write c# tests using microsoft's own test framework
  - Modernize our MSTest suite with DataRow, DynamicData and Assert.ThrowsExactly in place of ExpectedException.
copilot:csharp-xunit:
  - write good xunit tests for my c# code
  - Cover PriceCalculator with xUnit Facts and Theories using InlineData, sharing setup through IClassFixture.
copilot:daily-focus-board:
  - give me a cheerful board to get through today's tasks
  - I have ADHD and five things due today; open a visual focus board that updates as I tell you what I've started or finished.
copilot:daily-prep:
  - get me ready for tomorrow at work
  - Check tomorrow's Outlook calendar against my open tasks, flag double bookings, write prep notes and find a focus block.
copilot:datanalysis-credit-risk:
  - clean up loan applicant data before building a scoring model
  - Screen 800 raw credit variables by missing rate, IV, PSI and correlation for our application scorecard and export an Excel report.
copilot:dataverse-python-advanced-patterns:
  - make my python dataverse script solid enough for production
  - Write Dataverse SDK code to bulk upsert 100k Dynamics 365 contacts with backoff on 429s and efficient OData queries.
copilot:dataverse-python-quickstart:
  - get started reading dataverse records from python
  - Show me how to install the Dataverse Python client, sign in, create and update accounts and page through results.
copilot:dataverse-python-usecase-builder:
  - build something in python on top of our dataverse data
  - Design and code a nightly sync of 200,000 ERP customers into Dynamics 365 with the Dataverse Python SDK, including table design and batching.
copilot:declarative-agents:
  - make our own custom copilot for microsoft 365
  - Create an M365 Copilot agent in TypeSpec that answers HR questions from SharePoint, and validate the manifest for Teams.
copilot:dependabot:
  - github's update bot is flooding us with pull requests
  - Configure dependabot.yml for our npm and Docker monorepo with weekly grouped updates, ignoring major bumps.
copilot:desk-journal:
  - jot down where we got to so we can resume tomorrow
  - Add an entry to this desk's journal with today's parser changes, the failing test and what comes next.
copilot:desk-open:
  - set up a new desk in the workshop for this
  - Open a workshop desk called security-review with its folder and first journal entry so tomorrow's session can pick up.
copilot:diagnose:
  - give my ai setup a checkup and tell me what's weak
  - Score our LLM agent pipeline on prompts, token waste, tool reliability and guardrails, and rank what to fix first.
copilot:diagnosis:
  - qdrant keeps returning results that have nothing to do with my search
  - Recall dropped after we enabled quantization in Qdrant. Compare exact with HNSW search and check whether the embedding model is at fault.
copilot:doc-and-modernize:
  - explain this old codebase and how to bring it up to date
  - Read our cloned legacy Struts app, write one architecture document with file citations, then propose a phased modernization plan.
copilot:dotnet-best-practices:
  - make sure my c# follows good habits
  - Review this .NET 8 solution for dependency injection, async/await usage, logging, XML comments and SOLID violations.
copilot:dotnet-design-pattern-review:
  - is my c# code structured well
  - Review how our .NET 8 solution uses Repository, Factory and Command patterns and DI, and suggest changes without editing anything.
copilot:dotnet-mcp-builder:
  - let claude call my c# code as tools
  - Build an MCP server in ASP.NET Core with streamable HTTP that exposes inventory lookups, using the current NuGet SDK.
copilot:dotnet-timezone:
  - my c# app shows the wrong time after the clocks change
  - Convert UTC to Europe/London in .NET on both Linux and Windows, handling DST gaps. Should I use NodaTime?
copilot:dotnet-upgrade:
  - move our old .net app to the latest version
  - Assess our 12-project .NET Framework 4.8 solution for .NET 8, including upgrade order, NuGet compatibility and CI changes.
copilot:doublecheck:
  - did the ai make any of this up
  - Verify every statistic and citation in this ChatGPT answer against web sources and flag likely fabrications.
copilot:draw-io-diagram-generator:
  - make me a diagram i can edit in draw.io
  - Generate a diagrams.net file of our AWS architecture with load balancer, ECS and RDS, plus a swimlane page for deployments.
copilot:drawio:
  - make me a flowchart i can edit in draw.io
  - Draw our three-tier AWS architecture as a diagrams.net file and export an SVG that stays editable.
copilot:em-dash:
  - get rid of those long dashes in my files
  - Replace every em and en dash in our code comments and JSON with plain hyphens, and keep them out going forward.
copilot:entra-agent-user:
  - give our ai agent its own microsoft work account
  - Use Microsoft Graph to create an Entra agent user linked to our agent identity so it gets a mailbox and Teams access.
copilot:eval-driven-dev:
  - how do i know if my ai app's answers are getting better
  - "Set up evals for our Python RAG bot: instrument it, build a golden dataset, score runs and tell me what to improve."
copilot:exam-ready:
  - test is tomorrow, tell me what to memorize from these notes
  - Here are my operating systems lecture PDFs and the syllabus; give me revision points, definitions and likely questions for each unit.
copilot:excalidraw-diagram-generator:
  - sketch a hand drawn looking flowchart of this process
  - Create an .excalidraw file showing our gateway, three services and database with labeled arrows that I can edit.
copilot:eyeball:
  - summarize this document and show me proof for each point
  - Analyze this vendor contract PDF and give me a Word file with a highlighted image of the clause beside every finding.
copilot:fedora-linux-triage:
  - my fedora machine broke after an update
  - Since upgrading Fedora, dnf reports conflicts and nginx fails with AVC denials; help me fix it without disabling SELinux.
copilot:finalize-agent-prompt:
  - give my prompt file a last polish
  - Tidy the wording and structure of review.prompt.md before I share it, preserving its front matter and intent.
copilot:finnish-humanizer:
  - my finnish text sounds like a robot wrote it
  - Rework this ChatGPT-written Finnish blog post so it reads like natural suomi, without stiff translated phrasing.
copilot:first-ask:
  - ask me questions until you really get what i want
  - Before building the export feature, interview me through Joyride input prompts about scope, deliverables and constraints.
copilot:flowstudio-power-automate-build:
  - build me a power automate flow without opening the website
  - Use FlowStudio to deploy a flow that starts a Teams approval when a SharePoint item is added, then test it.
copilot:flowstudio-power-automate-governance:
  - who owns all these power automate flows
  - Use FlowStudio to find flows owned by departed staff in our tenant, flag unapproved connectors and rate business criticality.
copilot:flowstudio-power-automate-monitoring:
  - which power automate flows keep failing across our company
  - Use FlowStudio to report 30-day failure trends for our tenant and list flows owned by people who've left.
copilot:foundry-agent-sync:
  - push my agent definitions up to azure ai foundry
  - Register the five agents in our JSON manifest with our Foundry project and update their instructions whenever the file changes.
copilot:from-the-other-side-anitta:
  - have anitta challenge my thinking on this
  - Ember, bring in Anitta to test my conclusion that pricing caused our churn and tell me how much the evidence supports.
copilot:from-the-other-side-quinn:
  - be quinn today and let's get building together
  - It's Alison; load the Quinn profile for this Ember session and bring that curious, hands-on energy to my prototype.
copilot:from-the-other-side-vega:
  - i'm building something huge and fast, be a real partner in it
  - "Ember, draw on Vega's experience: I'm juggling a big cross-disciplinary venture at speed and need a collaborator who keeps up and pushes back."
copilot:gen-specs-as-issues:
  - what's our product missing, write it up as tickets
  - Compare our docs with what's implemented, rank the top three gaps and create GitHub issues with detailed specs.
copilot:generate-custom-instructions-from-codebase:
  - teach copilot how we upgraded so it does the rest the same
  - Diff our Angular 15 and 17 branches and write Copilot migration instructions capturing the transformations for the remaining modules.
copilot:generate-image:
  - draw me an icon for my app
  - Create a seamless mossy stone texture and four pixel-art potion sprites as PNGs using OpenAI or Gemini.
copilot:gh-attach:
  - put this screenshot in my pull request
  - "Upload before.png and demo.mp4 from the terminal and embed them in a comment on GitHub issue #58."
copilot:git-commit:
  - commit what i've got so far to git
  - Look at my working tree, group related changes and commit them with feat or fix messages and proper scopes.
copilot:git-flow-branch-creator:
  - put my changes on the right kind of git flow branch
  - Look at my uncommitted diff, decide whether it's a feature, release or hotfix, and create a well-named branch from develop or master.
copilot:github-actions-efficiency:
  - our github builds are slow and use up all our minutes
  - Trim our Actions bill with dependency caching, path filters, a smaller matrix and cancelling superseded runs.
copilot:github-actions-runtime-upgrade-conventions:
  - github keeps warning that our actions use an old node
  - Bump checkout, setup-node and upload-artifact off deprecated Node runtimes, pin by SHA and confirm the workflows behave the same.
copilot:github-codespaces-efficiency:
  - our codespaces are slow to start and cost too much
  - We spend $900 monthly on 16-core Codespaces that take eight minutes to boot; review prebuilds, image size and timeouts.
copilot:github-release:
  - time to put out a new version of my library
  - Review changes since the last GitHub tag, decide minor or major, update CHANGELOG.md and prepare the release PR.
copilot:go-mcp-server-generator:
  - make an mcp server in go for my tools
  - Scaffold a Golang MCP project on the official SDK with typed inventory lookup tools, stdio transport, go.mod and tests.
copilot:gtm-developer-ecosystem:
  - how do we get outside developers building on our platform
  - Our API has 300 integrators. Should the marketplace be open or curated, and what DevRel and student programs would grow adoption?
copilot:gtm-enterprise-onboarding:
  - big customers sign up then never really start using it
  - We closed a $400k Fortune 500 deal; plan implementation through go-live and adoption so usage doesn't collapse afterward.
copilot:gtm-operating-cadence:
  - we've grown and now it's all meetings and no decisions
  - We went from 30 to 120 people; design weekly metric reviews, QBRs, quarterly planning and clear decision owners.
copilot:gtm-positioning-strategy:
  - we sound exactly like all our competitors
  - Buyers can't tell us from three other AI platforms; find a differentiated claim and test it before rewriting the website.
copilot:gtm-product-led-growth:
  - get free users to upgrade without talking to sales
  - Only 2% of freemium signups pay; improve time to value, define PQLs and decide when sales should step in.
copilot:gtm-technical-product-pricing:
  - should our developer tool charge per person or by use
  - Our API product hasn't raised prices in two years; set free tier limits and prepare for enterprise pricing negotiations.
copilot:harness-engineering:
  - the coding ai keeps making the same mistakes in our repo
  - Codex keeps editing generated files; turn its recurring failures into AGENTS.md rules, CI checks and regression tests.
copilot:image-annotations:
  - draw an arrow and a box on this screenshot
  - Use Pillow to outline the Save button in red on settings.png and add numbered labels for the three steps.
copilot:impediment-prioritization:
  - loads of things are slowing us down, which to fix first
  - Rank these 12 blockers from our value stream workshop and their fixes by payoff, cost, ease of rollout and risk.
copilot:import-infrastructure-as-code:
  - we clicked our azure setup together, turn it into terraform
  - Discover everything in rg-payments with az CLI and generate AVM-based Terraform with import blocks until the plan shows no drift.
copilot:incident-postmortem:
  - write up what went wrong in yesterday's outage
  - Draft a no-blame RCA for Tuesday's 47-minute database failure, with timeline, five whys, customer impact and action items.
copilot:integrate-context-matic:
  - find me an sdk for this outside service and wire it in
  - Use context-matic to look up the PayPal SDK, its endpoints and models, and add checkout to my Node app.
copilot:issue-fields-migration:
  - turn our github labels into proper issue fields
  - Copy P0 to P3 labels and our Projects board's Estimate values into org-level issue fields across 800 issues.
copilot:java-docs:
  - add proper doc comments to my java classes
  - Write Javadoc for all public methods in the billing package, with @param, @return and @throws tags.
copilot:java-helidon:
  - what's the right way to build a java service on helidon
  - Create a Helidon 4 SE REST service on virtual threads with DB Client, config and JUnit tests.
copilot:java-mcp-server-generator:
  - start an mcp server in java
  - Generate a Maven project using the MCP Java SDK with two tools, a resource, Reactor handlers and JUnit tests.
copilot:java-springboot:
  - what's the right way to write a spring boot app
  - Review my Spring REST service for constructor injection, package structure, configuration properties, DTO validation and transaction handling.
copilot:javax-to-jakarta-migration:
  - java app broke with missing javax stuff after upgrading tomcat
  - We're moving to Spring Boot 3 and Tomcat 11; switch servlet and JPA imports to jakarta and update the Maven dependencies.
copilot:legacy-circuit-mockups:
  - draw me a picture of how to wire this breadboard
  - Render a Canvas mockup of a Ben Eater style 6502 build with EEPROM, 555 clock, LEDs and jumper wires.
copilot:make-repo-contribution:
  - submit my change the way this project asks people to
  - Before opening an issue and PR here, read CONTRIBUTING.md and the templates and follow their branch naming and commit rules.
copilot:markdown-to-html:
  - turn my markdown notes into web pages
  - Write a script that renders docs/*.md to HTML with marked or pandoc, supporting GFM tables and code highlighting.
copilot:markstream-install:
  - show chatbot markdown nicely as it streams in
  - Add markstream-vue to our Nuxt chat with only the necessary peers, correct stylesheet order and client-only rendering.
copilot:mcp-create-adaptive-cards:
  - make my copilot plugin show nice cards instead of plain text
  - Add Adaptive Card response templates to our MCP-based Microsoft 365 Copilot plugin so tickets render with status and action buttons.
copilot:mcp-create-declarative-agent:
  - make a microsoft 365 copilot agent that uses my mcp server
  - Scaffold a declarative agent with the M365 Agents Toolkit, importing tools from our MCP endpoint with OAuth.
copilot:mcp-implementation-security-review:
  - is the mcp server i wrote safe to put online
  - Audit our TypeScript MCP server's source for token handling, session hijacking, unvalidated tool arguments and command injection.
copilot:mcp-security-audit:
  - are the mcp servers i added safe
  - Review our .mcp.json for plaintext tokens, shell injection in args and unpinned npx packages.
copilot:md-to-docx:
  - my boss wants this markdown as a word file
  - Export design.md to .docx with its tables and PNG diagrams intact; I have Node but can't install pandoc.
copilot:memory-merger:
  - make the lessons you've saved into permanent rules
  - Fold the proven entries from my git-workflow memory file into the matching instructions file for this workspace.
copilot:mentoring-juniors:
  - i'm new to coding, give me hints instead of the answer
  - I'm a bootcamp grad confused about why my async loop returns undefined; ask me guiding questions so I work it out.
copilot:microsoft-code-reference:
  - is this azure sdk method real or made up
  - Verify the BlobClient.UploadAsync overloads in Azure.Storage.Blobs v12 and find an official C# sample.
copilot:microsoft-docs:
  - what do microsoft's own docs say about this
  - Find the Microsoft Learn guidance on Azure Functions timeout limits and a tutorial for deploying with .NET Aspire.
copilot:microsoft-skill-creator:
  - make a skill that teaches my agent an azure service
  - Build an agent skill for Microsoft Graph from the Microsoft Learn docs, including working C# samples.
copilot:migrating-oracle-to-postgres-stored-procedures:
  - convert our oracle database procedures to run on postgres
  - Translate these PL/SQL packages to PL/pgSQL, keeping signatures and %TYPE parameters, with orafce for NVL and DECODE.
copilot:minecraft-plugin-development:
  - add a custom minigame to my minecraft server
  - Write a Paper 1.21 plugin in Java with a /duel command, arena countdown, kits and saved player stats.
copilot:mini-context-graph:
  - turn my documents into a wiki that remembers how things connect
  - Ingest these 40 research notes into a local knowledge graph with linked pages so I can ask questions later with sources.
copilot:minimize-latency:
  - each qdrant lookup takes forever, speed it up
  - Our Qdrant p99 is 800ms on 10M vectors; tune hnsw_ef, quantization and segments to get below 100ms.
copilot:mkdocs-translations:
  - translate our mkdocs site into spanish
  - Translate every page under docs/en into French and update the i18n locale and nav settings in mkdocs.yml.
copilot:msgraph-sdk:
  - get my app reading outlook calendars and teams data
  - Add Microsoft Graph to our C# daemon with client credentials, delta queries on users, batching and 429 handling.
copilot:msstore-cli:
  - get my windows app into the microsoft store
  - Use msstore to submit our MSIX from GitHub Actions to Partner Center and check certification status.
copilot:namecheap:
  - point my namecheap domain at my new server
  - Add a www CNAME for Vercel plus MX and SPF records on Namecheap via the API without wiping the existing entries.
copilot:nano-banana-pro-openrouter:
  - make a picture with nano banana through openrouter
  - Use my OpenRouter account and Gemini 3 Pro Image to blend this sneaker photo into a beach scene at 4K.
copilot:napkin:
  - let me draw what i mean instead of typing it
  - Open a browser whiteboard from Copilot CLI so I can sketch the architecture with sticky notes for you to read.
copilot:next-intl-add-language:
  - add french to my next.js site
  - Add a pt-BR locale to our next-intl setup by translating messages/en.json and updating routing, middleware and the language switcher.
copilot:nuget-manager:
  - update the libraries in my c# project
  - Bump Serilog across the solution in Directory.Packages.props, remove Newtonsoft.Json from the API csproj and confirm dotnet restore succeeds.
copilot:onboard-context-matic:
  - just installed context-matic, what can it do
  - Give me a guided first look at the context-matic MCP server and demo one of its APIs in my TypeScript project.
copilot:oo-component-documentation:
  - write up how this group of classes works
  - Update the component doc for PaymentProcessor using our standard template, covering responsibilities, interfaces, patterns and a class diagram.
copilot:openapi-to-application-code:
  - build the whole backend from this api description
  - Take petstore-style openapi.yaml and generate a working Spring Boot service with controllers, models, validation and tests.
copilot:pdftk-server:
  - join these pdfs together and put a password on it
  - Use pdftk to merge three contracts, rotate page 4, fill the form from FDF and stamp a DRAFT watermark.
copilot:penpot-uiux-design:
  - design some app screens for me in penpot
  - Use the Penpot MCP to lay out a mobile banking dashboard with reusable components, color tokens and accessible contrast.
copilot:performance-review-writer:
  - annual review is due and i forget what i did
  - Draft my year-end self-evaluation from my Outlook and Teams activity, plus 360 feedback for two colleagues.
copilot:pester-migration:
  - my powershell tests broke after updating pester
  - Move our Pester 4 suite to v5; top-level variables are null inside It blocks and Assert-MockCalled is deprecated.
copilot:pester-should-migration:
  - update my pester checks to the new way of writing them
  - We're moving our PowerShell module to Pester 6; rewrite Should -Be and Should -Throw in every .Tests.ps1 to the hyphenated commands.
copilot:php-mcp-server-generator:
  - start an mcp server in php
  - Generate a Composer project using the official PHP MCP SDK with attribute-based tools, stdio transport and PHPUnit tests.
copilot:planning-oracle-to-postgres-migration-integration-testing:
  - what should we test when our .net app moves from oracle to postgres
  - Find repositories and DAOs in Orders.Data that call Oracle, and write a prioritized integration test plan for the PostgreSQL switch.
copilot:playwright-automation-fill-in-form:
  - fill out this online form for me
  - Use Playwright MCP to open the event registration page, enter my details, upload the photo and pause before submitting.
copilot:playwright-generate-test:
  - click through this scenario and write a browser test from it
  - Using Playwright MCP, search for a product and add it to the cart, then save that as a passing TypeScript spec.
copilot:postgresql-code-review:
  - check whether my postgres code is done right
  - Review this migration and PL/pgSQL trigger for JSONB indexing, enum use, timestamptz and row-level security mistakes.
copilot:postgresql-optimization:
  - get more out of postgres and speed up my queries
  - Tune this JSONB query using EXPLAIN ANALYZE and GIN indexes, and use range types to prevent overlapping bookings.
copilot:power-apps-code-app-scaffold:
  - start a new power apps project where i write real code
  - Bootstrap a Vite React TypeScript code app for Power Platform with pac code init and Dataverse and Office 365 connectors.
copilot:power-bi-dax-optimization:
  - my power bi formula is super slow
  - Rewrite this YoY measure with nested CALCULATE, FILTER and SUMX to use variables and avoid costly context transitions.
copilot:power-bi-model-design-review:
  - is my power bi data set up sensibly
  - Review our PBIX semantic model for star schema problems, bidirectional and many-to-many relationships and high-cardinality columns slowing refresh.
copilot:power-bi-report-design-consultation:
  - my power bi report is cluttered and nobody understands it
  - Advise on visuals, layout and colorblind-safe colors for an executive sales dashboard in Power BI with KPIs and drill-through.
copilot:power-platform-architect:
  - how would we build this with power apps and friends
  - From this discovery call transcript, design a leave-request solution with Power Apps, Dataverse and Power Automate, including a diagram.
copilot:pr-screenshots:
  - show how the page looked before and after in my pr
  - Upload these two UI captures to my Azure DevOps pull request and place them side by side at a readable size.
copilot:project-workflow-analysis-blueprint-generator:
  - document how a request travels through our whole app
  - Trace three typical flows from controller to service to database and write them up as implementation templates for new features.
copilot:publish-to-pages:
  - put my slides online so i can share a link
  - Convert talk.pptx to a web page, create a repo, enable GitHub Pages and give me the URL.
copilot:pytest-coverage:
  - get every line of my python code tested
  - Run pytest-cov on the parser package, show uncovered lines and keep adding tests until nothing is missed.
copilot:python-pypi-package-builder:
  - i want people to be able to pip install my code
  - Package my SDK with pyproject.toml and hatchling, version it from git tags and release wheels via GitHub Actions trusted publishing.
copilot:qdrant-clients-sdk:
  - which library do i use to talk to qdrant
  - Install the official Qdrant client for Python and TypeScript and show how to connect over gRPC and upsert points.
copilot:qdrant-performance-optimization:
  - my qdrant searches are way too slow
  - Our Qdrant p99 is 800ms with filters. Tune HNSW parameters, payload indexes, quantization and memory use.
copilot:qdrant-search-quality:
  - qdrant keeps giving me stuff that doesn't match
  - Recall fell after we quantized our Qdrant collection; work out whether the embeddings, chunking or HNSW settings are to blame.
copilot:qdrant-version-upgrade:
  - update qdrant without taking our site down
  - We run a three-node Qdrant 1.9 cluster; can we skip minor versions, and how do we do a rolling upgrade safely?
copilot:react-audit-grep-patterns:
  - search my code for stuff that'll break in the new react
  - Give me grep commands to find ReactDOM.render, string refs, legacy context and defaultProps before our React 19 upgrade.
copilot:react18-batching-patterns:
  - setstate acts differently since we upgraded to react 18
  - Our class component reads stale this.state after an await since moving to createRoot; should we refactor or use flushSync?
copilot:react18-dep-compatibility:
  - will my packages still work if i upgrade react
  - npm throws ERESOLVE moving to React 18.3; which versions of react-redux, Apollo and Testing Library support 18 and 19?
copilot:react18-legacy-context:
  - react keeps warning that my old context code is going away
  - We're upgrading to React 18; convert our class components from getChildContext and contextTypes to a Provider with createContext.
copilot:react18-string-refs:
  - react is complaining about this.refs in my old components
  - Replace string refs in our class components with createRef, including the dynamic ones inside lists, before upgrading React.
copilot:react19-concurrent-patterns:
  - upgrade to react 19 without breaking our smooth loading states
  - While migrating from React 18, keep our startTransition and Suspense behavior intact and move the comment form to useOptimistic and useActionState.
copilot:readme-blueprint-generator:
  - put together a readme from the project docs we already have
  - Generate README.md from .github/copilot and copilot-instructions.md, covering stack, architecture, workflow and testing.
copilot:refactor:
  - tidy this ugly code without changing what it does
  - Split this 300-line function into smaller ones, remove duplication and magic numbers, and keep the existing tests green.
copilot:refactor-method-complexity-reduce:
  - this one function has way too many nested ifs
  - SonarQube rates processOrder at cognitive complexity 42; pull out helpers to bring it below 15.
copilot:refactor-plan:
  - plan this big code reshuffle before changing anything
  - I want to extract auth into its own package across 40 files; list the order, checks and rollback, then wait for my approval.
copilot:remember:
  - don't forget this lesson next time we work together
  - Save to this workspace's memory instructions, under testing, that we always reset Jest mocks in afterEach.
copilot:remember-interactive-programming:
  - remember to try things in the live repl as you go
  - My Clojure nREPL is connected through Calva; evaluate each change against the running system before you edit any files.
copilot:repo-story-time:
  - tell me the tale of how this project grew
  - Read the last year of git log and write a narrative of the repo's main themes, contributors and turning points.
copilot:review-and-refactor:
  - tidy up this code to match our house rules
  - Go through src/ and refactor anything that violates the guidelines in .github/instructions, keeping the tests green.
copilot:roundup-setup:
  - teach roundup how i like my updates written
  - Set up Roundup using these three weekly emails to my VP as style samples, with GitHub and Teams as sources.
copilot:ruby-mcp-server-generator:
  - start an mcp server in ruby
  - Scaffold a project using the mcp gem with a Gemfile, sample tools, prompts, resources and stdio transport.
copilot:ruff-recursive-fix:
  - keep fixing python lint warnings until they're all gone
  - Run ruff check on src/, apply safe fixes first, review the unsafe ones and ask me before adding any noqa.
copilot:rust-mcp-server-generator:
  - start a new mcp server written in rust
  - Scaffold a Cargo project using rmcp and tokio with stdio transport, two example tools and integration tests.
copilot:salesforce-component-standards:
  - is my salesforce screen built the right way
  - Review my account search LWC for wire vs imperative Apex usage, FLS checks, SLDS styling and keyboard accessibility.
copilot:salesforce-flow-design:
  - which kind of salesforce automation should i build for this
  - Review my record-triggered Opportunity flow for DML in loops, governor limits and missing fault paths. Should it be before-save?
copilot:sandbox-npm-install:
  - npm packages crash when installed inside my docker sandbox
  - esbuild and rollup binaries die with SIGILL on the virtiofs-mounted workspace. Reinstall node_modules so they work in this container.
copilot:scaffolding-oracle-to-postgres-migration-test-project:
  - set up somewhere to test our .net app's oracle to postgres move
  - Add an xUnit project to our solution with seeded data and per-test rollback for comparing Oracle and PostgreSQL behavior.
copilot:scaling-data-volume:
  - our qdrant data has outgrown the server
  - We're heading to 500M vectors and one Qdrant node can't hold them. Should we scale up, shard or rotate by time?
copilot:scaling-qps:
  - qdrant can't keep up when lots of people search at once
  - Our Qdrant cluster tops out at 300 requests a second and we need 2,000; should we add replicas, batch or tune segments?
copilot:scoutqa-test:
  - poke around my website and find what's broken
  - Run ScoutQA on our staging site to explore signup and checkout and report functional and accessibility bugs.
copilot:screen-recording:
  - make a little moving clip showing how this feature works
  - Record the new drag-and-drop flow as a GIF with arrows and captions that I can embed in the PR and README.
copilot:search-speed-optimization:
  - qdrant used to be quick and now it crawls
  - Our Qdrant p99 rose to 900 ms at twenty million vectors with tenant filters; check payload indexes, HNSW settings and quantization.
copilot:search-strategies:
  - should i mix keyword and meaning search in qdrant
  - Dense retrieval in Qdrant misses exact SKUs; compare BM25 with RRF fusion, ColBERT reranking and MMR for our catalog.
copilot:semantic-kernel:
  - add ai to my c# app with semantic kernel
  - Write a Semantic Kernel plugin with KernelFunction methods and automatic function calling against Azure OpenAI in .NET 8.
copilot:shopify-review-triage:
  - sort through the bad reviews of our shopify app
  - Group these 60 one- and two-star merchant reviews by problem, rank by urgency and make a brief for product and support.
copilot:sliding-time-window:
  - only keep the last few months of stuff in qdrant
  - Our Qdrant news search needs just 90 days of vectors. Should we rotate shards, rotate collections or delete by timestamp filter?
copilot:sponsor-finder:
  - which open source people behind our project could we donate to
  - We have $500 a month for OSS funding; find which npm and Cargo dependencies of our repo accept GitHub Sponsors.
copilot:sql-server-table-reconciliation:
  - do these two sql server databases have the same data
  - After last night's migration, compare dbo.Orders between the old and new MSSQL instances and report missing rows and column differences.
copilot:steno-mode:
  - answer in shorthand to save tokens
  - "Switch to steno for this session: abbreviate your prose heavily but keep commands, paths and error messages exact."
copilot:structured-autonomy-generate:
  - turn my plan into step by step instructions with the code
  - Expand plans/search/plan.md into a structured autonomy implementation document with copy-paste code and verification checklists for each commit.
copilot:structured-autonomy-implement:
  - go ahead and carry out the plan exactly as written
  - Follow the structured autonomy implementation.md step by step, tick off each item and stop at the commit checkpoints.
copilot:suggest-awesome-github-copilot-agents:
  - any ready made copilot agents that would suit this project
  - Look through awesome-copilot for custom agents matching our .NET and Terraform repo, skipping what's already in .github/agents.
copilot:technical-job-search:
  - help me apply for this developer job
  - Tailor my resume to this senior backend JD at Stripe, draft a cover letter and list the gaps they'll ask about.
copilot:technology-stack-blueprint-generator:
  - document what technologies this project is built on
  - Inventory the languages, frameworks, versions and licenses in this repo, with usage conventions and a stack diagram for new developers.
copilot:tenant-scaling:
  - lots of customers share our qdrant and one is hogging it
  - We have 10,000 tenants in Qdrant. Should we use a collection each, payload partitioning or dedicated shards for the big ones?
copilot:threat-model-analyst:
  - think through how someone could attack our system
  - Update last quarter's STRIDE analysis for this repo with data flow diagrams, trust boundaries and new or resolved threats.
copilot:tiny-stepping:
  - go really slowly and check with me after each change
  - Refactor the auth middleware in baby steps, showing one minimal diff and waiting for my okay before the next.
copilot:tldr-prompt:
  - give me the short version of this copilot prompt file
  - Summarize this .agent.md and the linked MCP server docs as a tldr cheat sheet with example invocations.
copilot:typescript-mcp-server-generator:
  - build a typescript server that gives claude my own tools
  - Scaffold a Node MCP server exposing our ticket API, with zod input schemas and both stdio and streamable HTTP transports.
copilot:typespec-api-operations:
  - add create, edit and delete actions to my typespec plugin
  - Extend main.tsp with PATCH and DELETE on /tickets/{id}, query filters, confirmation prompts and an Adaptive Card.
copilot:typespec-create-agent:
  - make a microsoft copilot helper using typespec
  - Generate main.tsp for an M365 IT helpdesk agent with web search, SharePoint access and suggested opening prompts.
copilot:typespec-create-api-plugin:
  - let microsoft 365 copilot call our api
  - Scaffold a TypeSpec plugin for our expenses REST service with OAuth2 and Adaptive Card responses in M365 Copilot.
copilot:unit-test-vue-pinia:
  - add tests for my vue components and their stores
  - Write Vitest specs for CartSummary.vue and useCartStore with Vue Test Utils, stubbing Pinia actions and checking emitted events.
copilot:update-implementation-plan:
  - requirements changed, revise the plan we wrote
  - Amend plan/feature-auth-1.md to include SSO and the .NET 9 upgrade, adjusting its phases and tasks.
copilot:update-markdown-file-index:
  - add a list of everything in this folder to the readme
  - Refresh the table in docs/index.md so it links every file under guides/ with a one-line description.
copilot:vcpkg:
  - manage my c++ libraries with vcpkg
  - Switch from classic mode to a vcpkg.json manifest, pin fmt and Boost with a baseline and wire up CMake presets.
copilot:verify-agent-action:
  - the bot wants to do something big, is it safe to approve
  - Our agent is asking to delete 4,000 production rows; check that the command matches the approval, scope and evidence before it runs.
copilot:vertical-scaling:
  - should i just get a bigger machine for qdrant
  - Our Qdrant Cloud node is at 90 percent RAM. How large should I resize it, and can that happen without downtime?
copilot:vscode-ext-commands:
  - add a new action to my vs code extension
  - Register a refresh command in package.json with the right category, sidebar icon and when clause, hidden from the palette.
copilot:web-design-reviewer:
  - my site looks off, have a look and fix it
  - Open localhost:3000 at mobile and desktop widths, screenshot overlapping or overflowing elements and correct the CSS.
copilot:what-context-needed:
  - which files do you need to see to answer this
  - Before explaining why our token refresh fails, list the files Copilot must have in context and which are optional.
copilot:winmd-api-search:
  - which windows api do i use for this
  - Find the WinRT classes and method signatures for webcam capture and toast notifications in my WinUI 3 app.
copilot:winui3-migration-guide:
  - move my old uwp app to the newer windows toolkit
  - Port our C# app to WinUI 3; Window.Current is null, ContentDialog needs XamlRoot and the file picker crashes.
copilot:workiq-copilot:
  - what did i miss in outlook and teams
  - Ask WorkIQ to summarize yesterday's meetings, Sarah's emails about the budget and any action items assigned to me.
copilot:workshop-create:
  - set up a new workshop for my agents to work in
  - Use my existing ~/projects/research folder as a workshop, or make a private GitHub repo for one if that won't do.
copilot:write-coding-standards-from-file:
  - write a style guide based on how our code already looks
  - Infer indentation, naming and comment conventions from src/core and put them in CODING_STANDARDS.md for new contributors.
copilot:x-twitter-scraper:
  - pull tweets and followers into my app
  - Use the Xquik API from Copilot to search X for brand mentions, export an account's followers and receive webhook alerts.
coroboros:agent-creator:
  - make a specialist helper for claude code
  - Create a read-only security reviewer subagent in .claude/agents with limited tools, Sonnet as its model and a good trigger description.
coroboros:apex:
  - "build this carefully: study it, plan it, do it, check it"
  - Use APEX to add two-factor login, exploring the codebase with parallel subagents and validating the result with tests at the end.
coroboros:audio-loop:
  - my website's background sound clicks every time it repeats
  - Make rain.wav loop gaplessly on my portfolio homepage, with normalized loudness, a small file and Web Audio playback that fades in.
coroboros:award-design:
  - i want a jaw-dropping website that doesn't look generic
  - Design an Awwwards-level site for our architecture studio with bold typography and scroll motion, starting with a DESIGN.md.
coroboros:brainstorm:
  - think this through with me before we build anything
  - Should we move to event sourcing? Research it, challenge my assumptions, weigh the options and write a recommendation brief.
coroboros:brand-voice:
  - capture how our company sounds so everything matches
  - Extract our tone from the website and Notion handbook into BRAND-VOICE.md, then diff it against last quarter's version.
coroboros:claude-md:
  - claude keeps forgetting how our project works, write it some instructions
  - Our CLAUDE.md is 900 lines and gets ignored. Trim it and move frontend conventions into rules scoped by path.
coroboros:fix-grammar:
  - fix my typos but don't change how it's written
  - Proofread README.md and the docs folder for spelling and punctuation only, leaving my wording, markdown and code blocks alone.
coroboros:humanize-en:
  - make this sound less like chatgpt wrote it
  - Edit my English blog draft to lose the em dashes, 'delve' and 'not just X but Y' phrasing while keeping the meaning.
coroboros:markitdown:
  - turn these word files and pdfs into markdown
  - Batch convert a folder of DOCX, PPTX and XLSX files to .md with markitdown so I can feed them to an LLM.
coroboros:oneshot:
  - just make this small change quickly, no big plan
  - Add a copy-link button to the share dialog in one pass, run the tests, and stop if it turns out complicated.
coroboros:spec:
  - break my big idea into an ordered plan of work
  - Turn my team billing idea into an execution spec with P0/P1 workstreams, sizing, dependencies and done criteria.
coroboros:video-loop:
  - my homepage video jumps when it restarts
  - Make hero.mov loop seamlessly with an ffmpeg crossfade, and export small MP4 and WebM files plus a poster image.
coroboros:write-clear-readme:
  - our readme is long and confusing, tidy it
  - Tighten the README, fold the 30 command descriptions into collapsible sections and fix the broken anchor links. Show me the diff first.
cybersec:analyzing-apt-group-with-mitre-navigator:
  - chart a hacker group's tricks against what we can detect
  - Build ATT&CK Navigator layers for APT29 and Lazarus and overlay our SIEM coverage to show undetected techniques.
cybersec:analyzing-azure-activity-logs-for-threats:
  - has anyone been doing shady things in our azure account
  - Write KQL over AzureActivity and SigninLogs to find new Owner role assignments, mass deletions and logins from distant countries.
cybersec:analyzing-command-and-control-communication:
  - work out how this malware talks to its owners
  - From this PCAP of a suspected Cobalt Strike implant, decode the check-in format, sleep and jitter, list its servers and write signatures.
cybersec:analyzing-dns-logs-for-exfiltration:
  - these weird long domain lookups, is data leaking out
  - Write Splunk searches over our resolver logs for high-entropy subdomains, TXT spikes and iodine or dnscat2 tunnels.
cybersec:analyzing-docker-container-forensics:
  - one of our containers got hacked, what did they do
  - We found xmrig in a production Docker container; preserve its filesystem, diff against the base image and trace the entry point.
cybersec:analyzing-indicators-of-compromise:
  - is this ip address or link actually dangerous
  - Enrich these twenty hashes and domains from a phishing alert with VirusTotal and AbuseIPDB and tell me which to block.
cybersec:analyzing-malware-behavior-with-cuckoo-sandbox:
  - run this suspicious file somewhere safe and see what it does
  - Submit invoice.exe to our isolated Cuckoo VM and summarize dropped files, registry edits and contacted hosts from the report.
cybersec:analyzing-memory-forensics-with-lime-and-volatility:
  - grab and examine the memory of a hacked linux server
  - Capture RAM from our compromised Ubuntu host with LiME, then use Volatility 3 to find rootkit modules, sockets and bash history.
cybersec:analyzing-persistence-mechanisms-in-linux:
  - malware keeps coming back on my linux box, where's it hiding
  - A cryptominer respawns after reboot. Check cron, systemd units, ld.so.preload, bashrc and authorized_keys, and correlate with auditd.
cybersec:analyzing-ransomware-network-indicators:
  - look through our network logs for signs of ransomware phoning home
  - Check last week's Zeek and NetFlow exports for beaconing, Tor connections and large outbound transfers before the encryption started.
cybersec:analyzing-supply-chain-malware-artifacts:
  - a software update we installed may have had a backdoor
  - Our vendor's signed installer looks trojanized, 3CX style; diff it against the clean version and work out which systems are affected.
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
cybersec:building-identity-federation-with-saml-azure-ad:
  - let staff use their office windows login for microsoft cloud apps
  - We need SSO from our on-prem domain controllers to Microsoft 365; set up ADFS as the SAML provider and trust it in Entra.
cybersec:building-identity-governance-lifecycle-process:
  - people keep their access after changing jobs or leaving, fix that process
  - Design JML automation from Workday into SailPoint, with birthright roles, quarterly access reviews and orphan account cleanup.
cybersec:building-incident-response-dashboard:
  - give us one live screen showing how the breach response is going
  - Build a Splunk view for the SOC with compromised hosts, containment progress, IOC hits and an executive summary panel.
cybersec:building-incident-timeline-with-timesketch:
  - piece together what happened when during the hack
  - Load log2timeline output from three hosts plus our EVTX and firewall logs into Timesketch so analysts can tag the intrusion sequence.
cybersec:building-ransomware-playbook-with-cisa-framework:
  - we need a plan for if hackers lock up our files
  - Write our hospital's ransomware IR playbook based on CISA StopRansomware and NIST CSF, with containment and recovery checklists.
cybersec:building-red-team-c2-infrastructure-with-havoc:
  - set up havoc for our approved attack exercise
  - For our contracted red team engagement, stand up a Havoc teamserver with an HTTPS listener behind a redirector, within the rules of engagement.
cybersec:building-role-mining-for-rbac-optimization:
  - everyone has random permissions, group them into sensible roles
  - Cluster this entitlement export for 3,000 employees into candidate RBAC roles for SailPoint and flag outliers with excess access.
cybersec:collecting-open-source-intelligence:
  - dig up what's publicly known about these attackers
  - Passively research this phishing campaign's domains using Shodan, crt.sh, WHOIS and passive DNS, and summarize the linked infrastructure.
cybersec:conducting-cloud-incident-response:
  - i think someone broke into our cloud account
  - GuardDuty flagged a leaked IAM key launching EC2 instances; help contain it, snapshot evidence and build a CloudTrail timeline.
cybersec:conducting-cyber-risk-assessment-with-nist-800-30:
  - we need a formal write-up of our biggest cyber risks
  - Our auditor wants a NIST 800-30 assessment of the patient portal, with likelihood and impact ratings and a risk register.
cybersec:conducting-domain-persistence-with-dcsync:
  - for our red team job, show we can pull domain password hashes
  - In our authorized AD engagement we hold replication rights. Demonstrate DCSync of krbtgt with secretsdump and document the persistence risk.
cybersec:conducting-malware-incident-response:
  - a virus is spreading through our office computers, what now
  - EDR flagged Qakbot on twelve laptops this morning; help identify patient zero, isolate hosts, remove persistence and restore safely.
cybersec:conducting-phishing-incident-response:
  - someone at work clicked a fake email and typed their password
  - Three staff opened a bogus DocuSign link. Analyze the headers, purge it from all M365 mailboxes and reset affected accounts.
cybersec:conducting-post-incident-lessons-learned:
  - the security scare is over, what should we do differently
  - "Facilitate an after-action review of last month's account takeover with the SOC: timeline, response metrics, root causes and playbook updates."
cybersec:conducting-social-engineering-pretext-call:
  - test whether our help desk falls for fake phone calls
  - We have signed authorization for a vishing assessment. Plan the password-reset pretext, rules of engagement and results tracking.
cybersec:conducting-wireless-network-penetration-test:
  - test whether someone could break into our office wifi
  - We're authorized to pentest HQ's WLAN. Cover WPA2 handshake strength, evil twin exposure and guest network isolation with aircrack-ng.
cybersec:configuring-multi-factor-authentication-with-duo:
  - make staff approve logins on their phone with duo
  - Add Duo push 2FA to our AnyConnect VPN and Windows remote desktop, with the auth proxy connected to AD.
cybersec:configuring-pfsense-firewall-rules:
  - keep my smart gadgets away from my computers using pfsense
  - On our Netgate box, isolate the guest and IoT VLANs, forward 443 to the DMZ and add a site-to-site VPN.
cybersec:configuring-suricata-for-network-monitoring:
  - set up suricata to spot attacks on our network
  - Deploy Suricata on our 10G SPAN port with ET Open rules, AF_PACKET tuning and eve.json shipping to Elastic.
cybersec:continuous-llm-red-teaming-with-promptfoo:
  - check on every release that our chatbot can't be tricked
  - Add promptfoo redteam to GitHub Actions against our own assistant with the OWASP LLM preset, failing on injection regressions.
cybersec:deploying-palo-alto-prisma-access-zero-trust:
  - replace our vpn with palo alto's cloud thing
  - Roll out Prisma Access for 2,000 remote staff with GlobalProtect, ZTNA Connectors for private apps and HIP posture checks.
cybersec:designing-adversary-engagement-with-mitre-engage:
  - we want a real plan for luring hackers into traps
  - Our honeypots are scattered with no goal; design a MITRE Engage operation with decoys mapped to ATT&CK, rules of engagement and success metrics.
cybersec:detecting-anomalies-in-industrial-control-systems:
  - spot weird behavior in our plant's control systems
  - Build an ML baseline of DNP3 and OPC UA traffic at our water facility to flag rogue devices and impossible sensor readings.
cybersec:detecting-attacks-on-historian-servers:
  - is someone tampering with our plant's recorded sensor data
  - Monitor our OSIsoft PI server for unknown clients, altered tag values and pivots from IT into the SCADA network.
cybersec:detecting-attacks-on-scada-systems:
  - is someone sending rogue commands to our plant equipment
  - Build Suricata detections for unauthorized Modbus writes, DNP3 restarts and spoofed HMI readings on our water treatment ICS network.
cybersec:detecting-aws-cloudtrail-anomalies:
  - has anything odd been happening in our aws account
  - Baseline 30 days of CloudTrail per IAM user and flag first-time API calls, new source IPs and AccessDenied spikes.
cybersec:detecting-aws-iam-privilege-escalation:
  - could anyone in our aws account make themselves an admin
  - Scan our IAM roles with Cloudsplaining for PassRole and CreatePolicyVersion risks and suggest tighter permissions.
cybersec:detecting-azure-storage-account-misconfigurations:
  - are any of our azure files open to the whole internet
  - Check every storage account in our subscription for anonymous blob containers, shared key access and TLS below 1.2.
cybersec:detecting-broken-object-property-level-authorization:
  - does our api leak fields or let users make themselves admin
  - Test our staging REST API for mass assignment by adding isAdmin to PATCH bodies, and check responses for overexposed properties.
cybersec:detecting-cryptomining-in-cloud:
  - cloud bill exploded, is someone mining coins on our account
  - GPU instances appeared in regions we never use; check GuardDuty and flow logs for XMRig pool traffic and contain it.
cybersec:detecting-data-and-model-poisoning:
  - could someone have tampered with our training data or model
  - Check this vendor-supplied image dataset and classifier for backdoor triggers and flipped labels using ART and Cleanlab.
cybersec:detecting-dcsync-attack-in-active-directory:
  - how can i tell if someone is pulling password hashes from our domain
  - Write a Splunk detection for Mimikatz DCSync using event 4662, alerting on replication requests from anything that isn't a DC.
cybersec:detecting-deepfake-audio-in-vishing-attacks:
  - was that call really our boss or a cloned voice
  - Finance got a voicemail from the supposed CFO asking for a wire. Analyze the WAV with librosa for signs of synthetic speech.
cybersec:detecting-email-account-compromise:
  - i think someone broke into a coworker's mailbox
  - We suspect BEC on our CFO's Microsoft 365 account; check sign-ins, hidden forwarding rules and OAuth grants over the past month.
cybersec:detecting-golden-ticket-forgery:
  - spot forged kerberos logins in our domain
  - "Build Splunk or KQL detections for golden tickets: 4769 with RC4, no preceding TGT request and ten-year lifetimes."
cybersec:detecting-indirect-prompt-injection:
  - could a web page secretly give my ai agent orders
  - Our assistant reads customer PDFs and screenshots; scan for white text, zero-width characters and hidden commands before content reaches the LLM.
cybersec:detecting-lateral-movement-in-network:
  - is an intruder hopping between computers on our network
  - Hunt for PsExec, pass-the-hash and odd east-west RDP in our Zeek and Windows logon data, and write Splunk correlation searches.
cybersec:detecting-lateral-movement-with-splunk:
  - use splunk to see if an intruder is hopping between our machines
  - Write SPL for 4624 type 3 logons, admin share access and PsExec service installs spreading from one compromised workstation.
cybersec:detecting-lateral-movement-with-zeek:
  - use our zeek logs to see if an attacker spread
  - Go through last week's Bro SMB, Kerberos and DCE-RPC logs for admin share writes, remote service creation and NTLM spraying.
cybersec:detecting-living-off-the-land-attacks:
  - spot hackers misusing the tools that come with windows
  - Write Sysmon and Sigma detections for certutil downloads, mshta and rundll32 launched from Office apps.
cybersec:detecting-living-off-the-land-with-lolbas:
  - spot hackers hiding behind normal built in windows programs
  - Write Sigma detections from our Sysmon process events for certutil downloads and Office spawning mshta or rundll32.
cybersec:detecting-malicious-npm-packages:
  - is this npm package secretly stealing stuff
  - After the Shai-Hulud news, check our package-lock.json for compromised versions and inspect suspicious postinstall scripts in a sandbox.
cybersec:detecting-modbus-command-injection-attacks:
  - catch someone sending rogue commands to our plcs
  - Write Suricata or Zeek rules for unauthorized Modbus coil writes, malformed frames and function code 8 from unknown masters.
cybersec:detecting-modbus-protocol-anomalies:
  - flag modbus traffic that doesn't look normal
  - Use Zeek's Modbus logs to model polling intervals and valid register ranges for our RTUs and alert on deviations.
cybersec:detecting-port-scanning-with-fail2ban:
  - automatically block people who keep probing my server
  - Write Fail2ban jails for my Ubuntu VPS that ban nmap sweeps and repeated SSH failures via iptables and email me.
cybersec:detecting-privilege-escalation-in-kubernetes-pods:
  - catch kubernetes containers trying to grab root powers
  - Write Gatekeeper constraints blocking privileged and hostPID pods, plus Falco alerts for setuid calls and CAP_SYS_ADMIN use.
cybersec:detecting-process-injection-techniques:
  - is malware hiding inside a normal windows program
  - Examine this memory dump with Volatility malfind for a hollowed svchost and write Sysmon rules for CreateRemoteThread.
cybersec:detecting-qr-code-phishing-with-email-security:
  - staff keep getting scam emails with codes to scan
  - Fake MFA reset messages with QR images are bypassing Defender; decode the attachments, check the URLs and add mail rules for quishing.
cybersec:detecting-rootkit-activity:
  - i think something is hiding deep inside this server
  - Netstat shows nothing but the firewall sees beacons; check this memory dump with Volatility for unlinked processes and kernel hooks.
cybersec:detecting-sql-injection-via-waf-logs:
  - check our firewall logs for people trying to hack the database
  - Parse last week's ModSecurity and AWS WAF events for SQLi attempts, group by source IP and flag any that weren't blocked.
cybersec:detecting-supply-chain-attacks-in-ci-cd:
  - could someone hijack our github build pipeline
  - Check .github/workflows for actions not pinned to SHAs, pull_request_target misuse and untrusted input in run steps.
cybersec:detecting-t1055-process-injection-with-sysmon:
  - catch malware hiding inside normal windows programs
  - Write Sysmon detections for CreateRemoteThread, suspicious ProcessAccess and process hollowing targeting svchost or explorer.
cybersec:emulating-cloud-attacks-with-stratus-red-team:
  - safely fake a cloud attack to see if our alarms go off
  - Use Stratus Red Team in our sandbox AWS account to simulate stopping CloudTrail, confirm GuardDuty fires and clean up.
cybersec:executing-red-team-engagement-planning:
  - plan a simulated attack on our company and agree the limits
  - Draft scope, ROE, authorization letter and deconfliction steps for a six-week red team exercise emulating FIN7.
cybersec:exploiting-broken-function-level-authorization:
  - can ordinary users reach the admin parts of our api
  - For our authorized API pentest, check BFLA by calling staging's admin routes with a basic user's JWT and different HTTP verbs.
cybersec:exploiting-http-request-smuggling:
  - check if our proxy and server disagree about where requests end
  - In this scoped pentest, test the staging HAProxy and Node stack for CL.TE and TE.CL desync using Burp.
cybersec:exploiting-ms17-010-eternalblue-vulnerability:
  - are our old windows machines open to the wannacry hole
  - In our authorized lab, check the Server 2008 hosts for EternalBlue with Nmap and confirm impact in Metasploit for the report.
cybersec:exploiting-race-condition-vulnerabilities:
  - can our coupon be used twice by clicking really fast
  - In our authorized staging pentest, use Turbo Intruder to see whether concurrent gift card redemptions bypass the single-use check.
cybersec:generating-forensic-timelines-with-hayabusa:
  - quickly find the suspicious bits in these windows event logs
  - Run Hayabusa csv-timeline over the EVTX files KAPE collected from five servers and summarize the high and critical hits.
cybersec:hunting-advanced-persistent-threats:
  - could skilled hackers be quietly hiding in our network
  - Plan a hypothesis-based hunt for Volt Typhoon TTPs across our EDR telemetry, Zeek logs and memory captures.
cybersec:hunting-credential-stuffing-attacks:
  - are bots trying leaked passwords on our login page
  - Failed sign-ins jumped fortyfold overnight; analyze these Auth0 logs by IP, ASN and username for account takeover attempts or spraying.
cybersec:hunting-for-data-exfiltration-indicators:
  - is someone sneaking our files out of the network
  - Search a month of Zeek and Suricata data for abnormal outbound volume, off-hours uploads to Mega or Dropbox and covert tunnels.
cybersec:hunting-for-data-staging-before-exfiltration:
  - is someone quietly zipping up our files to steal them
  - Hunt Sysmon and EDR logs for password-protected 7z or RAR archives piling up in temp folders on our file servers.
cybersec:hunting-for-registry-run-key-persistence:
  - is something nasty set to launch whenever windows starts
  - Hunt our Sysmon logs for new Run and RunOnce values pointing to AppData or encoded PowerShell, and write a Sigma rule.
cybersec:hunting-for-suspicious-scheduled-tasks:
  - check if malware is hiding in windows task scheduler
  - Hunt through event 4698 and schtasks.exe activity in Sentinel for jobs launching encoded PowerShell from temp folders.
cybersec:hunting-for-t1098-account-manipulation:
  - has anyone secretly given themselves admin rights
  - Hunt Windows events 4728, 4732 and 4738 for unexpected privileged group additions, SID history changes and shadow admins.
cybersec:implementing-aes-encryption-for-data-at-rest:
  - scramble our stored files so thieves can't read them
  - Implement AES-256-GCM file encryption in Python with Argon2 key derivation, unique nonces and tamper detection.
cybersec:implementing-anti-ransomware-group-policy:
  - use windows policies to stop ransomware running on office pcs
  - Build GPOs for 500 domain workstations with AppLocker blocking AppData executables, Defender ASR rules and protected folders.
cybersec:implementing-application-whitelisting-with-applocker:
  - only let approved programs run on our windows pcs
  - Create AppLocker publisher and path rules, deploy through GPO in audit mode, then enforce on 400 workstations.
cybersec:implementing-aqua-security-for-container-scanning:
  - check our docker images for known holes before they ship
  - Add Trivy to GitLab CI and our ECR registry, failing builds on critical CVEs, embedded secrets or GPL licenses.
cybersec:implementing-attack-path-analysis-with-xm-cyber:
  - use xm cyber to see how attackers could reach our important servers
  - Deploy XM Cyber sensors, define our crown jewels, and find the choke points whose fixes cut the most attack paths.
cybersec:implementing-aws-security-hub:
  - get one security scorecard for everything we run on aws
  - Turn on Security Hub as our CSPM with NIST 800-53 checks, cross-region aggregation and Slack alerts for critical GuardDuty findings.
cybersec:implementing-aws-security-hub-compliance:
  - see security problems from all our aws accounts in one place
  - Enable Security Hub across our Organization with a delegated admin, CIS and PCI standards, and EventBridge auto-remediation.
cybersec:implementing-azure-ad-privileged-identity-management:
  - microsoft admins should only get their powers when they need them
  - We have fourteen permanent Global Admins; move them to just-in-time activation in Entra PIM with approval and a four-hour limit.
cybersec:implementing-azure-defender-for-cloud:
  - turn on microsoft's threat protection for our azure stuff
  - Enable Defender for Cloud plans for servers, AKS and SQL in three subscriptions, onboard Arc machines and raise our secure score.
cybersec:implementing-cloud-trail-log-analysis:
  - who did what in our aws account last night
  - Create an Athena table over CloudTrail and trace everything a leaked access key did, including AssumeRole calls and policy changes.
cybersec:implementing-cloud-waf-rules:
  - block bots and bad requests before they hit our site
  - Attach AWS WAF to our ALB with OWASP managed rules and login throttling, starting in count mode to tune false positives.
cybersec:implementing-cloud-workload-protection:
  - keep watch on our cloud servers for suspicious programs
  - Write a boto3 and SSM script checking our EC2 fleet for reverse shells, miners and modified system binaries.
cybersec:implementing-continuous-security-validation-with-bas:
  - keep testing whether our defenses would really catch an attack
  - Roll out AttackIQ or SafeBreach for scheduled ATT&CK simulations that validate our EDR, mail gateway and SIEM detections.
cybersec:implementing-delinea-secret-server-for-pam:
  - lock away our admin passwords in delinea and change them automatically
  - Roll out Thycotic Secret Server for 200 privileged accounts with AD sync, checkout approval and recorded RDP sessions.
cybersec:implementing-device-posture-assessment-in-zero-trust:
  - only let healthy, up to date laptops into company apps
  - Feed Intune compliance, Jamf and Falcon ZTA scores into Entra Conditional Access so unencrypted or unpatched devices get blocked.
cybersec:implementing-dmarc-dkim-spf-email-security:
  - people are sending fake emails from our domain
  - Gmail is rejecting our mail; set up SPF and DKIM for Workspace and SendGrid, then move DMARC from p=none to reject.
cybersec:implementing-gcp-vpc-firewall-rules:
  - our google cloud network lets in way too much
  - Find GCP firewall rules exposing SSH or RDP to 0.0.0.0/0, replace them with service-account-targeted ones and enable logging.
cybersec:implementing-gdpr-data-subject-access-request:
  - a customer wants a copy of everything we hold on them
  - "Automate DSARs: verify identity, find the person's PII across Postgres and S3, and produce an Article 15 response within a month."
cybersec:implementing-immutable-backup-with-restic:
  - make backups that ransomware can't wipe
  - Set up restic against MinIO with Object Lock in compliance mode, 90-day WORM retention and scheduled restore verification.
cybersec:implementing-just-in-time-access-provisioning:
  - give people admin access only for a few hours when needed
  - Design a Slack-approved JIT flow granting engineers production database access that expires after two hours, integrated with Okta and CyberArk.
cybersec:implementing-jwt-signing-and-verification:
  - make login tokens that can't be faked
  - Issue ES256 JWTs and verify exp, aud and iss, with JWKS rotation and an algorithm allowlist that rejects none.
cybersec:implementing-kubernetes-pod-security-standards:
  - stop containers running as root in our kubernetes cluster
  - Migrate from PodSecurityPolicy to PSA, labeling namespaces to warn first and then enforce restricted, and fix securityContext violations.
cybersec:implementing-log-integrity-with-blockchain:
  - make it obvious if anyone edits our logs afterwards
  - Build a tamper-evident audit trail that hash-chains syslog entries with SHA-256 and pinpoints the first altered record.
cybersec:implementing-memory-protection-with-dep-aslr:
  - make our windows machines harder to hit with buffer overflows
  - Enforce DEP, mandatory ASLR and CFG across our endpoints through Exploit Protection and Intune, with exceptions for legacy apps.
cybersec:implementing-network-access-control:
  - stop random devices getting online when plugged into our office wall
  - Roll out dot1x on our Catalyst switches with FreeRADIUS and PacketFence, MAB for printers and a quarantine VLAN.
cybersec:implementing-network-traffic-analysis-with-arkime:
  - dig through our arkime traffic for machines phoning home
  - Query Moloch sessions from the last day for regular low-jitter callbacks and unusually long DNS names, and pull the PCAPs.
cybersec:implementing-ot-network-traffic-analysis-with-nozomi:
  - see what's on our factory network without disturbing the machines
  - Plan Nozomi Guardian sensors on SPAN ports at two plants to inventory PLCs, baseline Modbus traffic and forward alerts to our SIEM.
cybersec:implementing-pci-dss-compliance-controls:
  - we take credit cards, what security do we have to have
  - Scope our cardholder data environment and implement PCI DSS 4.0.1 controls, including segmentation and MFA, before the QSA visit.
cybersec:implementing-proofpoint-email-security-gateway:
  - set up proofpoint so scam emails stop reaching staff
  - Route our Microsoft 365 MX through Proofpoint and configure URL Defense, attachment sandboxing, impostor rules and quarantine digests.
cybersec:implementing-runtime-application-self-protection:
  - make our app block attacks from the inside while it runs
  - Attach OpenRASP to our Tomcat services to catch SQL and command injection, starting in monitor mode with alerts to Splunk.
cybersec:implementing-security-monitoring-with-datadog:
  - use datadog to spot people attacking our systems
  - Feed CloudTrail and Okta logs into Datadog Cloud SIEM and create detection rules for brute force plus CIS posture checks.
cybersec:implementing-sigstore-for-software-signing:
  - prove our builds really came from us without managing keys
  - Sign our container images with cosign using GitHub Actions OIDC and verify signatures at Kubernetes admission.
cybersec:implementing-soar-automation-with-phantom:
  - have splunk handle routine security alerts by itself
  - Build a Phantom playbook that enriches phishing reports with VirusTotal, isolates hosts after approval and opens a ServiceNow ticket.
cybersec:implementing-supply-chain-security-with-in-toto:
  - prove nobody skipped or tampered with a step in our build
  - Define an in-toto layout for clone, test and docker build, sign link metadata in CI and verify it before Kubernetes admission.
cybersec:implementing-syslog-centralization-with-rsyslog:
  - get the logs from all my servers into one place
  - Forward syslog from 40 Ubuntu hosts to a central rsyslog box over mutual TLS, with per-host files and disk queues.
cybersec:implementing-ticketing-system-for-incidents:
  - turn security alerts into tickets automatically
  - Connect Splunk notable events to ServiceNow or TheHive with severity-based SLAs, escalation rules and an audit trail.
cybersec:implementing-usb-device-control-policy:
  - stop employees copying files onto thumb drives
  - Block USB mass storage through Intune or GPO, allowing only approved encrypted drives by hardware ID.
cybersec:implementing-zero-trust-dns-with-nextdns:
  - block dodgy websites on all our devices with nextdns
  - Roll out NextDNS over DoH to 60 remote laptops with phishing blocklists, rebinding protection and query logging.
cybersec:implementing-zero-trust-for-saas-applications:
  - control who gets into our cloud apps and from which devices
  - Set up conditional access, CASB session controls and OAuth app restrictions for M365, Salesforce and Slack, blocking unmanaged downloads.
cybersec:implementing-zero-trust-network-access:
  - get rid of the vpn but keep cloud apps private
  - Set up GCP IAP and AWS Verified Access for internal tools, with MFA, device checks and segmented networks.
cybersec:implementing-zero-trust-with-beyondcorp:
  - let people reach internal apps on google cloud without a vpn
  - Put IAP in front of our GKE admin console and only allow encrypted, company-managed laptops through context-aware access.
cybersec:integrating-sast-into-github-actions-pipeline:
  - check every pull request for security bugs automatically
  - Add CodeQL and Semgrep to our Actions workflow, upload SARIF to the Security tab, and block merges on high-severity findings.
cybersec:investigating-ransomware-attack-artifacts:
  - our files got locked and there's a note demanding bitcoin
  - Servers have .akira extensions and a ransom note. Help capture RAM and disk images, identify the strain and trace initial access.
cybersec:managing-intelligence-lifecycle:
  - our threat reports aren't useful to anyone, fix the process
  - Set up a CTI program with PIRs from stakeholders, a collection plan, dissemination cadence and feedback metrics.
cybersec:mapping-attack-paths-with-bloodhound-ce:
  - see how a normal account could become admin in our domain
  - For our authorized assessment, import SharpHound and AzureHound data into BloodHound CE and write Cypher for shortest paths to Tier Zero.
cybersec:migrating-to-post-quantum-cryptography:
  - get our encryption ready for quantum computers
  - Inventory where we use RSA and ECC, then enable hybrid Kyber key exchange on nginx and OpenSSH against harvest-now-decrypt-later.
cybersec:modeling-threats-with-opencti:
  - keep track of hacker groups and how they're connected in opencti
  - Stand up OpenCTI in Docker and use pycti to link APT29 campaigns, malware and IOCs as STIX objects.
cybersec:monitoring-scada-modbus-traffic-anomalies:
  - watch our factory network for odd commands going to the controllers
  - Baseline port 502 traffic between our HMIs and PLCs, then alert on unusual Modbus function codes or register writes.
cybersec:performing-active-directory-compromise-investigation:
  - i think hackers got into our windows domain, how far did they get
  - An unknown Domain Admin appeared on Friday. Examine DC logs, GPO edits and Kerberos activity to trace the intruder's footholds.
cybersec:performing-active-directory-forest-trust-attack:
  - could a break-in at our sister company's domain reach ours
  - In our authorized AD assessment, enumerate trusts with the acquired forest and check whether SID filtering blocks ExtraSids escalation.
cybersec:performing-active-directory-penetration-test:
  - could a regular employee account take over our windows domain
  - For our signed internal pentest, map paths to Domain Admin with BloodHound and check Kerberoasting and ADCS template weaknesses.
cybersec:performing-active-directory-vulnerability-assessment:
  - how weak is our windows domain setup
  - Run a PingCastle health check and BloodHound review on our corporate AD and prioritize risky delegation and paths to Domain Admin.
cybersec:performing-adversary-in-the-middle-phishing-detection:
  - someone got past two factor using a fake login page
  - We suspect Evilginx stole a user's session cookie; hunt Entra sign-ins for token replay from new IPs and revoke affected sessions.
cybersec:performing-agentless-vulnerability-scanning:
  - check our servers for security holes without installing anything on them
  - Assess 300 Linux and Windows hosts for CVEs using SSH, WinRM and EBS snapshots, since we can't deploy agents.
cybersec:performing-android-app-static-analysis-with-mobsf:
  - check this android app for security holes without running it
  - Scan our release APK in MobSF for embedded API keys, exported activities and weak crypto before the Play Store upload.
cybersec:performing-arp-spoofing-attack-simulation:
  - could someone on our office network secretly intercept traffic
  - In our authorized test VLAN, simulate ARP poisoning with Ettercap between two lab VMs to confirm Cisco DAI blocks the MITM.
cybersec:performing-bandwidth-throttling-attack-simulation:
  - see how our systems cope if someone chokes the network
  - In our isolated lab, use tc netem and iperf3 to starve a link and check that VoIP QoS holds and alerts fire.
cybersec:performing-cloud-forensics-investigation:
  - our cloud account was breached, save the evidence
  - An EC2 instance was compromised last night; snapshot its EBS volumes, preserve CloudTrail and flow logs and keep chain of custody.
cybersec:performing-cloud-native-forensics-with-falco:
  - alert me when someone opens a shell in our containers
  - Write Falco rules for /etc/shadow reads and privilege escalation in Kubernetes pods, then analyze alerts from the compromised one.
cybersec:performing-external-network-penetration-test:
  - what could an outsider break into from the internet
  - We have written authorization to test our public /27 and VPN gateway; run a perimeter pentest from OSINT through validated findings.
cybersec:performing-firmware-extraction-with-binwalk:
  - unpack my router's update file and see what's inside
  - Run binwalk on our IP camera's firmware .bin, extract the SquashFS and look for hardcoded passwords, keys and encrypted regions.
cybersec:performing-firmware-malware-analysis:
  - has someone planted a backdoor in my router's software
  - Unpack this IP camera firmware with binwalk, compare its squashfs against the vendor image and look for implants.
cybersec:performing-gcp-security-assessment-with-forseti:
  - check our google cloud setup for security mistakes
  - Audit our GCP org with Forseti and SCC for overprivileged service accounts, public buckets and open firewall rules against CIS.
cybersec:performing-graphql-introspection-attack:
  - does our graphql api reveal too much about itself
  - On our authorized staging target, see whether the __schema query or field suggestions expose hidden mutations, and test nesting and batching limits.
cybersec:performing-hardware-security-module-integration:
  - keep our signing keys in tamper-proof hardware
  - Generate non-exportable RSA keys and sign through PKCS#11 in Python, using SoftHSM2 locally and CloudHSM in production.
cybersec:performing-hash-cracking-with-hashcat:
  - how easily could our staff's passwords be guessed
  - For our approved password audit, run Hashcat on the NTLM export with rockyou and best64 rules and report weak patterns.
cybersec:performing-initial-access-with-evilginx3:
  - for our approved red team, test whether phishing gets past two-factor
  - Our signed engagement covers AiTM phishing. Plan an Evilginx3 exercise against the client's test accounts to evaluate their MFA.
cybersec:performing-ioc-enrichment-automation:
  - i'm sick of pasting suspicious addresses into five different sites
  - Automate VirusTotal, AbuseIPDB and MISP lookups for the IPs, URLs and hashes in our alerts, returning one risk verdict.
cybersec:performing-ios-app-security-assessment:
  - check whether our iphone app can be hacked
  - Pentest our banking IPA on a jailbroken test device against MASVS, using Frida to inspect keychain storage and certificate pinning.
cybersec:performing-ip-reputation-analysis-with-shodan:
  - what's known about this ip that keeps hitting us
  - Enrich the 30 source addresses from our SIEM alert with Shodan data on exposed services, CVEs and ASN.
cybersec:performing-kerberoasting-attack:
  - test whether our windows service account passwords could be cracked
  - For our authorized AD pentest, assess Kerberoasting exposure with Impacket or Rubeus and report which SPN accounts have weak passwords.
cybersec:performing-kubernetes-cis-benchmark-with-kube-bench:
  - check our kubernetes against the standard security checklist
  - Run kube-bench as a Job on our kubeadm cluster and remediate failed CIS checks for the API server, etcd and kubelet.
cybersec:performing-log-analysis-for-forensic-investigation:
  - piece together what the intruder did from these logs
  - Correlate Windows EVTX, auth.log and Apache access records from last weekend's breach into a single UTC timeline.
cybersec:performing-malware-hash-enrichment-with-virustotal:
  - is this file fingerprint known to be a virus
  - Look up the SHA-256 hashes from this EDR alert in VT and summarize detections, family names and contacted domains.
cybersec:performing-malware-ioc-extraction:
  - pull out what we should block from this virus sample
  - Extract hashes, C2 domains, mutexes and registry keys from this PE and its sandbox report, defanged and exported as STIX.
cybersec:performing-malware-triage-with-yara:
  - quickly tell me what kind of virus these files are
  - Run YARA across 200 quarantined samples, sort them by malware family, and draft a signature for the unmatched ones.
cybersec:performing-memory-forensics-with-volatility3:
  - see what was running in this hacked computer's memory
  - I captured RAM from an infected Windows 10 laptop; use vol3 pstree, netscan and malfind to locate injected code.
cybersec:performing-mobile-device-forensics-with-cellebrite:
  - recover messages from a phone for our investigation
  - We have a warrant and a UFED extraction of an iPhone; parse WhatsApp, calls and locations with iLEAPP and document chain of custody.
cybersec:performing-packet-injection-attack:
  - send odd hand-made packets at our firewall to see what gets through
  - In our lab, use Scapy and hping3 to send fragmented and bad-flag TCP packets and confirm Suricata alerts.
cybersec:performing-phishing-simulation-with-gophish:
  - send our staff a pretend scam email to see who clicks
  - Set up an approved GoPhish awareness campaign for 200 employees with an SMTP profile, training landing page and click-rate report.
cybersec:performing-physical-intrusion-assessment:
  - we've been hired to test whether strangers can get into an office
  - Plan an authorized on-site red team test of our data center covering badge readers, tailgating, rules of engagement and reporting.
cybersec:performing-power-grid-cybersecurity-assessment:
  - how exposed are our electricity substations to hackers
  - Plan a security assessment of our utility's control center and six substations against NERC CIP, covering SCADA, DNP3 and protection relays.
cybersec:performing-ransomware-tabletop-exercise:
  - have our leadership rehearse getting hit by ransomware
  - Create a two-hour TTX for executives with a LockBit scenario, timed injects about leaked data and wiped backups, and a scorecard.
cybersec:performing-sca-dependency-scanning-with-snyk:
  - use snyk to see if our libraries have known holes
  - Add Snyk to GitHub Actions to check package-lock.json, fail on high-severity CVEs and open fix PRs.
cybersec:performing-soc2-type2-audit-preparation:
  - our soc 2 audit is coming and we aren't ready
  - Our Type II observation window ends in March; automate evidence pulls from AWS, Okta and GitHub and identify control gaps.
cybersec:performing-ssl-certificate-lifecycle-management:
  - our https certificates keep expiring without warning
  - Write Python to inventory certs on our forty domains, alert thirty days before expiry and renew through Let's Encrypt.
cybersec:performing-subdomain-enumeration-with-subfinder:
  - find all the subdomains our company has out there
  - Run subfinder passively on our in-scope domain with API sources configured, then pipe to httpx to see what's live.
cybersec:performing-thick-client-application-penetration-test:
  - check our desktop program for security holes
  - Pentest our in-house .NET Windows client with dnSpy, Procmon and Burp for embedded passwords, DLL search order flaws and plaintext storage.
cybersec:performing-threat-hunting-with-yara-rules:
  - search all our machines for signs of this malware
  - Turn the IOCs in this threat report into YARA signatures and sweep our file shares and RAM captures for Cobalt Strike.
cybersec:performing-threat-intelligence-sharing-with-misp:
  - share the bad addresses we found with partners through misp
  - Script a MISP event in Python for this phishing campaign's domains and hashes, tag it TLP:AMBER and publish to our ISAC group.
cybersec:performing-web-application-firewall-bypass:
  - test whether attacks can slip past our own web firewall
  - During our authorized staging pentest, check whether ModSecurity misses encoded XSS and SQLi inputs and document the rule gaps.
cybersec:performing-web-cache-poisoning-attack:
  - could someone trick our cdn into showing visitors bad pages
  - On our in-scope staging site behind Varnish, test whether X-Forwarded-Host can poison cached responses, using Param Miner and cache busters.
cybersec:performing-wireless-security-assessment-with-kismet:
  - find wifi hotspots in our building that shouldn't be there
  - Do a passive Kismet survey of our office for rogue APs, hidden SSIDs and anything still on WEP or TKIP.
cybersec:profiling-threat-actor-groups:
  - tell me about the hacker group going after our industry
  - Build a dossier on Scattered Spider with aliases, motives, past campaigns, tooling and ATT&CK techniques for our CISO.
cybersec:red-teaming-llms-with-garak:
  - see how easily our chatbot can be tricked into misbehaving
  - Run garak's DAN and injection probes against our self-hosted Llama endpoint and explain which failures matter before launch.
cybersec:remediating-s3-bucket-misconfiguration:
  - our s3 files are open to the whole internet, help
  - Security Hub flagged three public buckets; remove wildcard policies and ACLs, enforce KMS encryption and turn on access logging.
cybersec:reverse-engineering-android-malware-with-jadx:
  - figure out what this shady android app is really doing
  - Decompile this suspected banking trojan APK in JADX and identify its SMS interception, overlay abuse and C2 servers.
cybersec:reverse-engineering-ios-app-with-frida:
  - see what an iphone app does inside without the source
  - For an authorized mobile assessment, hook our client's IPA with Frida to trace Objective-C methods, keychain access and crypto calls.
cybersec:reverse-engineering-ransomware-encryption-routine:
  - ransomware locked our files, is there any way to crack it
  - We recovered the locker binary from an infected server; examine its AES and RSA use in Ghidra for weak key generation allowing a decryptor.
cybersec:scanning-infrastructure-with-nessus:
  - check our servers for known security holes with nessus
  - Configure a credentialed Tenable scan of our own Windows and Linux subnet, then prioritize the findings by CVSS.
cybersec:securing-azure-with-microsoft-defender:
  - turn on microsoft's protection for everything we have in azure
  - Enable Defender for Cloud on our VMs, AKS and SQL, connect our AWS account and improve the secure score.
cybersec:securing-container-registry-with-harbor:
  - lock down our harbor image registry
  - Configure Harbor to scan on push, require Cosign signatures, make release tags immutable and restrict projects with RBAC.
cybersec:securing-historian-server-in-ot-environment:
  - lock down the server that stores our plant's sensor history
  - Our PI Data Archive is reachable from corporate IT; review trusts and mappings and design one-way replication into the industrial DMZ.
cybersec:testing-api-authentication-weaknesses:
  - can anyone get into our api without logging in properly
  - Test our staging REST API for JWT alg none, accepted expired tokens, unauthenticated routes and missing login rate limits.
cybersec:testing-cors-misconfiguration:
  - can other websites read our logged-in users' data
  - In our authorized API test, check whether Access-Control-Allow-Origin reflects arbitrary or null origins with credentials allowed.
cybersec:testing-for-xss-vulnerabilities:
  - can someone sneak scripts into my site's comment box
  - For our authorized pentest of staging, check the search and profile fields for stored and DOM XSS with Burp, including filter and CSP gaps.
cybersec:testing-for-xss-vulnerabilities-with-burpsuite:
  - use burp to see if scripts can be injected into our site
  - On our authorized staging test, use Burp Repeater and Intruder to confirm reflected, stored and DOM XSS in search and comments.
cybersec:testing-oauth2-implementation-flaws:
  - can our sign in with google flow be abused
  - Test our staging OIDC provider in Burp for loose redirect_uri matching, missing state checks and PKCE downgrade.
cybersec:validating-tpm-measured-boot-attestation:
  - prove this machine wasn't tampered with when it started up
  - Get a nonce-bound TPM quote from our Linux server and compare PCRs 0 to 7 with the event log and golden values.
daymade:ashare-news-fetcher:
  - what's the latest news and gossip on this chinese stock
  - Collect today's A-share headlines, CSRC announcements and Eastmoney Guba sentiment for Moutai 600519 as JSON.
daymade:asr-transcribe-to-text:
  - type up this meeting recording and show who said what
  - Transcribe my two hour podcast m4a locally on my M2 Mac with speaker diarization and timestamps.
daymade:auto-repo-setup:
  - i just got this project and can't get it to run
  - My nontechnical teammate cloned our repo for Claude Code; fix missing dependencies and env setup and give her a safe git routine.
daymade:benchmark-due-diligence:
  - is this founder really as successful as they claim
  - This indie hacker says he hit $1M ARR in six months; separate hype from evidence and tell me which tactics I could copy.
daymade:bigdata-skill:
  - get company financials and news mood from bigdata.com
  - Use my RavenPack API key to download NVDA's daily sentiment, consensus estimates and income statements into pandas.
daymade:bilibili-source:
  - get the real view and like counts for this bilibili video
  - Pull the stats, uploader details, tags and danmaku for this BV link so I can cite accurate numbers.
daymade:capture-screen:
  - automatically grab pictures of an app window on my mac
  - Script screenshots of my Excel window on macOS with osascript, zooming and scrolling to each sheet and saving PNGs for the docs.
daymade:claude-code-history-files-finder:
  - find that old claude chat where we wrote the script i deleted
  - Search my Claude Code session logs across all projects for 'stripe webhook' and recover the file it wrote last month.
daymade:claude-code-hooks:
  - automatically stop claude from running certain commands
  - Write and test a PreToolUse script that blocks force pushes with exit code 2, and register it in settings.json.
daymade:claude-export-txt-better:
  - my saved claude code chat has chopped up lines
  - The .txt from /export has split paths and mangled tables; rejoin the hard-wrapped text without losing content.
daymade:claude-md-progressive-disclosurer:
  - my claude.md has gotten enormous, slim it down
  - Cut our 1,200 line CLAUDE.md to the essentials, moving rarely needed procedures into linked reference files with nothing lost.
daymade:claude-migrate-memory-to-doc:
  - let codex know the things claude remembers about me
  - Move my Claude Code memory/ notes into shared reference docs linked from AGENTS.md so Codex and Cursor read them too.
daymade:claude-skills-troubleshooting:
  - i installed a claude code plugin but it isn't showing up
  - My marketplace plugin is listed in installed_plugins.json, yet its skills never load; check enabledPlugins and the cache.
daymade:claude-switch-models-setup:
  - use deepseek in one claude code window and kimi in another
  - Create separate Claude Code profiles with shell aliases for GLM, MiniMax and Anthropic, isolating keys while sharing skills.
daymade:claude-usage-analyst:
  - why did i hit my claude limit so fast today
  - Use ccusage to break down my last five hour window by model, cache reads and cost, compared with yesterday.
daymade:cli-demo-generator:
  - record a slick gif of my terminal tool in action
  - Generate an animated demo of our CLI's install and run commands with VHS, hiding the setup and speeding up slow parts.
daymade:cloudflare-troubleshooting:
  - my site broke after i put it behind cloudflare
  - We're getting a redirect loop and 525 errors; check the zone's SSL mode, DNS records and page rules through the Cloudflare API.
daymade:codex-image-gallery:
  - let me flip through the pictures codex made
  - Start a local browser gallery for ~/.codex/generated_images so I can search thumbnails and view them full size.
daymade:competitors-analysis:
  - read our rivals' open source code and see how they do it
  - Clone three competing note-taking repos and compare their sync implementations with ours, citing files and commits.
daymade:continue-claude-work:
  - my last claude chat got cut off, carry on from there
  - Read yesterday's session transcript under ~/.claude/projects, work out what's unfinished and continue the migration without reloading the whole thing.
daymade:continue-codex-work:
  - codex stopped halfway, finish what it was doing
  - I hit my Codex limit mid-refactor; read the latest rollout JSONL in ~/.codex/sessions and carry on from there.
daymade:daymade-sector-research:
  - which chinese stocks led this sector and what's the mood
  - Find today's top ten A-share semiconductor gainers, collect their announcements from the past month and assess sentiment with graded evidence.
daymade:debugging-network-issues:
  - the connection keeps dropping halfway and nobody knows why
  - Our SSE stream dies with ECONNRESET after exactly 130 seconds; isolate whether the CDN, proxy or origin is closing it.
daymade:deep-research:
  - research this thoroughly and write it up with sources
  - Write a cited industry report on solid-state batteries in our template, with an evidence table and conflicting findings flagged.
daymade:design-style-picker:
  - i'll know the look i want when i see it
  - Show me eight very different aesthetics for my portfolio homepage side by side so I can pick one and refine it.
daymade:devils-advocate:
  - use these reports to argue against my investment idea
  - Break my long NVDA thesis into assumptions, find cited counterevidence in these earnings transcripts and list signals that would falsify it.
daymade:doc-to-markdown:
  - get this pdf into markdown without wrecking the tables
  - Convert my Chinese DOCX manual to clean .md with images extracted; pandoc leaves broken tables and stray attributes.
daymade:docs-cleaner:
  - our docs overlap and half of them are wrong now
  - We changed ports and env vars; update every affected doc and merge the four duplicate deployment guides without losing anything.
daymade:docx-creator:
  - make me a properly formatted word document
  - Produce a Chinese service contract as .docx with SimSun fonts, numbered clauses, page footers and a signature block.
daymade:douban-skill:
  - back up everything i've marked on douban
  - Export my Douban watched films and read books with ratings to CSV, then sync new entries each week.
daymade:download-gemini-images:
  - save all the pictures from my gemini chat
  - Using my logged-in Chrome tab, download every generated image in this Gemini thread at full size, in order, and zip them.
daymade:excel-automation:
  - make me a nicely formatted spreadsheet on my mac
  - Parse this bank's macro-heavy .xlsm model that openpyxl chokes on, and generate a styled xlsx summary, then open it in Excel.
daymade:fact-checker:
  - are the numbers and claims in this article actually true
  - Verify the dates, model specs and statistics in my whitepaper against primary sources and show corrections before editing.
daymade:feishu-doc-scraper:
  - save our feishu docs onto my computer
  - Export this Lark wiki space, its sheets and the meeting Minutes transcript to local Markdown word for word using lark-cli.
daymade:financial-data-collector:
  - grab the latest numbers on apple stock for me
  - Fetch NVDA's income statement, cash flow, beta and market cap from Yahoo Finance as JSON for my valuation model.
daymade:frontend-visual-qa:
  - open my page and see if anything looks broken
  - Check the running dashboard in a real browser at mobile and desktop widths for clipped text, overlaps and horizontal scroll, with screenshots.
daymade:gangtise-copilot:
  - get the gangtise research tools installed and working
  - Install all the Gangtise OpenAPI skills, set up my access keys and diagnose why the authentication check fails.
daymade:gemini-history-analyzer:
  - what have i been talking to gemini about all year
  - Here's my Google Takeout zip; extract the Gemini chats, group them by topic and flag any sensitive personal information.
daymade:git-safety-net:
  - i think i lost my work somewhere in git
  - Before I delete old clones and worktrees, find unpushed commits, stashes and reflog orphans and back them up.
daymade:github-contributor:
  - i want to get my fix accepted into someone else's project
  - "Help me send my first upstream PR to Vite: follow CONTRIBUTING.md, keep the diff small, disclose AI help and answer maintainers."
daymade:github-ops:
  - handle my github pull requests and issues from here
  - Use gh to open a PR from this branch, list issues labeled bug and trigger the deploy workflow on our Enterprise host.
daymade:github-review-pr:
  - someone sent changes to my project, should i accept them
  - "As maintainer, re-review contributor PR #214 against current main, then sweep the other open ones and recommend merge or close."
daymade:github-sensitive-data-cleanup:
  - i accidentally pushed a password to github
  - Find leaked keys and internal hostnames across our commit history and purge them with git filter-repo before we go public.
daymade:i18n-expert:
  - my app's text is all hardcoded in english
  - Add react-i18next, extract the UI strings into keys and check that en-US and zh-CN locale files stay in sync.
daymade:iOS-APP-developer:
  - my app won't build or install on my iphone
  - After regenerating from project.yml with XcodeGen, I get provisioning errors and a missing SPM framework on my physical device.
daymade:ima-copilot:
  - get tencent ima working with my assistant
  - Install the Tencent IMA skill, configure my API key, fix the missing frontmatter warning and search across my knowledge bases.
daymade:kimi-use:
  - use the kimi app to look up a chinese company
  - Operate Kimi desktop to pull BYD's shareholders from Tianyancha and its financials from iFinD, and bring back the sourced numbers.
daymade:llm-eval-harness:
  - is this ai provider actually fast and reliable
  - Benchmark this OpenAI-compatible gateway for TTFT, tokens per second and concurrency, and check whether it drops system prompts or tools.
daymade:llm-icon-finder:
  - where can i get the logos for chatgpt and claude
  - Get color SVG and dark PNG icon URLs for DeepSeek, Gemini and Mistral from lobe-icons for our model picker.
daymade:llm-wiki-setup:
  - build me a notebook that grows with how i pick stocks
  - Interview me about my investing approach and set up a Karpathy-style markdown wiki tracking companies, earnings calls and analyst views.
daymade:local-codex:
  - hand this job off to codex and tell me what it did
  - Run codex exec in the background on my auth module and bring back its review as a second opinion.
daymade:local-conversation-history:
  - what chats have i had in this folder lately
  - List my last ten Claude Code and Codex sessions for this repo with titles, timestamps and session IDs.
daymade:macos-cleaner:
  - my macbook says storage is almost full
  - System Data takes 180GB on my Mac; check caches, Xcode DerivedData and Docker images and tell me what's safe to delete.
daymade:macos-watchdog:
  - have my mac automatically fix this thing whenever it breaks
  - Write a LaunchAgent plist that checks my VPN every five minutes and reconnects it, with backoff and no notification spam.
daymade:marketplace-dev:
  - let other people install my claude skills as plugins
  - Add marketplace.json to my skills repo, run claude plugin validate and test that /plugin install works.
daymade:marketplace-health-check:
  - give my claude skills marketplace repo a full once-over
  - Before release, check our plugin marketplace for unsafe scripts, leaked personal data, stale docs, marketplace.json errors and neglected PRs.
daymade:meeting-minutes-taker:
  - turn this meeting recording's text into proper notes
  - Write complete minutes from this 90-minute Zoom transcript, with decisions, owners and deadlines, without dropping details.
daymade:mermaid-tools:
  - turn the mermaid charts in my notes into pictures
  - Pull every mermaid code block out of architecture.md and render high resolution PNGs I can paste into slides.
daymade:notify-wecom:
  - ping the wechat work group that it's done
  - Send one quick WeCom bot message saying v2.3 is deployed and staging is ready for testing.
daymade:openclaw:
  - switch my openclaw bot over to a different model
  - I run two OpenClaw instances; compare their configs and copy the DeepSeek provider from the first to the second.
daymade:openclaw-model-switch:
  - openclaw stopped answering after i changed its model
  - Point my OpenClaw gateway at Kimi k3 by default and fix the 401 I've had since editing openclaw.json.
daymade:pdf-creator:
  - turn my markdown notes into a printable pdf
  - Convert contract.md to an A4 PDF with a formal theme; it has Chinese text and tables, and CJK characters keep turning into boxes.
daymade:pdf-to-html:
  - turn this pdf into a web page i can read easily
  - Convert this 40-page English report into a single Chinese HTML file, keeping all charts and tables in place.
daymade:pharma-daily-report:
  - how did chinese drug stocks do today
  - Pull today's A-share pharma quotes from Sina Finance, rank subsectors and top movers like Hengrui, and send the report to Feishu.
daymade:photo-to-scanned-pdf:
  - make my phone pictures of paperwork look properly scanned
  - Straighten these six photos of a stamped contract, whiten the background and combine them into one A4 PDF like CamScanner.
daymade:product-analysis:
  - have a bunch of ais look over my product from different angles
  - Audit our app's UX, API and architecture using parallel Claude and Codex agents, then merge the findings into one prioritized plan.
daymade:promptfoo-evaluation:
  - test which of my prompts works best with promptfoo
  - Write a promptfoo config comparing Claude and GPT on 50 support questions with an LLM judge and a Python assertion.
daymade:qa-expert:
  - we have no testing process at all, set one up
  - Establish QA for our release with AAA test cases, P0 to P4 bug tracking, daily metrics and go/no-go gates.
daymade:read-claude-web-conversation:
  - pull in my whole chat from the claude website
  - Export every message from this claude.ai/share link to Markdown using my logged-in Chrome; fetching it only returns the page shell.
daymade:repomix-unmixer:
  - unpack this one giant repomix file back into folders
  - Restore the original source tree from repomix-output.xml into ./restored with all file paths intact.
daymade:scrapling-skill:
  - grab this page's text using scrapling
  - Install the Scrapling CLI with uv and extract this WeChat public account article to Markdown; the browser fetcher keeps failing.
daymade:setup-notifications-via-wecom:
  - get our server alerts into our wechat work group
  - Configure a WeCom robot webhook and message templates so nightly backup results and failures post to the ops chat.
daymade:skill-governance:
  - my installed skills don't match the ones in my repo
  - Compare the Claude Code plugin cache with my marketplace source, resync drifted skills and remove stale versions.
daymade:skill-reviewer:
  - is the claude skill i wrote any good
  - Evaluate this GitHub skill against Anthropic's guidelines for frontmatter and progressive disclosure, then fork it and submit improvements.
daymade:skills-search:
  - is there an add-on for claude that does this already
  - Search CCPM for a skill that handles spreadsheets, install the best one and list what I already have.
daymade:slides-creator:
  - turn my talk notes into a slideshow with a story
  - Use the old slides-creator ABCDEFG narrative flow to build a deck from my article, keeping my own wording.
daymade:statusline-generator:
  - show useful info in the bar at the bottom of claude code
  - Customize my Claude Code status line to display git branch, model, context tokens and session cost; right now it's blank.
daymade:stepfun-asr:
  - turn my recording into text with stepfun
  - Transcribe a 25 minute Mandarin lecture using stepaudio-2.5-asr; the OpenAI-style transcriptions endpoint says model not supported.
daymade:stepfun-tts:
  - read this chinese text aloud with feeling using stepfun
  - Generate Mandarin and Japanese voice lines with stepaudio-2.5-tts, adding whispers and pauses, and migrate my old voice_label calls.
daymade:teams-channel-post-writer:
  - write a tip for my coworkers about using claude code
  - Draft a Microsoft Teams post for our engineering channel teaching plan mode, with example prompts and a try-it-today prompt.
daymade:terminal-screenshot:
  - look at how my command line colors actually come out
  - Capture git diff with my delta theme as a PNG and judge whether the ANSI highlights are legible on dark backgrounds.
daymade:terraform-skill:
  - terraform keeps failing while setting up a fresh server
  - My remote-exec provisioner races cloud-init and hits apt locks, and staging picks up production's domain; make first apply reliable.
daymade:transcript-fixer:
  - the auto captions got loads of words wrong, clean them up
  - Whisper mangled names and homophones in our Chinese-English meeting transcript; correct the ASR mistakes and remember them for next time.
daymade:tunnel-doctor:
  - tailscale stops working whenever my proxy is on
  - On my Mac with Clash TUN mode, tailscale ping works but SSH and curl to 100.x addresses time out.
daymade:twitter-reader:
  - read this tweet for me and tell me what it says
  - Fetch this x.com long-form Article as Markdown with its images, author, likes and retweet counts.
daymade:video-comparer:
  - did shrinking this video make it look worse
  - Compare original.mp4 with my H.265 CRF 28 encode using PSNR and SSIM, with a side-by-side slider report.
daymade:windows-remote-desktop-connection-doctor:
  - connecting to my work pc from my mac is super laggy
  - My AVD session in Windows App has 300ms RTT and falls back to WebSocket; is my VPN blocking RDP Shortpath?
daymade:wps-doc-scraper:
  - save a copy of this shared wps mind map
  - Archive this public kdocs.cn link with its embedded ProcessOn diagram, keeping the raw data, SVG and a Markdown version.
daymade:youtube-downloader:
  - save this youtube video to my laptop
  - Use yt-dlp to grab this conference talk in 1080p with subtitles and also pull out the audio as MP3.
dbt:adding-dbt-unit-test:
  - check my dbt model's logic with some fake rows
  - Add a unit_tests block for fct_orders with given and expect fixtures covering refunds and null discounts.
dbt:answering-natural-language-questions-with-dbt:
  - how much did we sell last quarter by region
  - Query our warehouse using dbt metrics to tell me monthly active customers and average order value for 2025.
dbt:building-dbt-semantic-layer:
  - define revenue once in dbt so every report agrees
  - Write MetricFlow YAML for our orders model with a cumulative MRR metric, a conversion ratio and a daily time spine.
dbt:configuring-dbt-mcp-server:
  - connect claude to my dbt project
  - Set up dbt-mcp in Cursor with our dbt Cloud token and environment ID, and figure out why authentication fails.
dbt:creating-mermaid-dbt-dag:
  - draw how my dbt models feed into each other
  - Generate a Mermaid lineage graph of everything upstream and downstream of fct_orders from manifest.json for the PR description.
dbt:fetching-dbt-docs:
  - look up how this works in the dbt manual
  - Find what the official dbt docs say about microbatch incremental models and snapshot configuration.
dbt:migrating-dbt-core-to-fusion:
  - switching dbt to the fusion engine broke loads of stuff
  - Run dbt-autofix on our Core project, then sort the remaining Fusion parse errors into what we can fix and what's blocked.
dbt:migrating-dbt-project-across-platforms:
  - we're switching warehouses and our dbt models need to come along
  - Port our 300-model dbt project from Snowflake to Databricks, using Fusion compile errors to fix incompatible SQL.
dbt:running-dbt-commands:
  - how do i run only some of my dbt models
  - Run dbt build for stg_orders and everything downstream with a full refresh; I have both Core and Fusion installed.
dbt:troubleshooting-dbt-job-errors:
  - last night's dbt run failed and i can't tell why
  - Our scheduled dbt Cloud job errors intermittently on fct_orders; pull the logs and run_results and compare with recent commits.
dbt:using-dbt-for-analytics-engineering:
  - add a new table to our dbt project
  - Build stg_payments and fct_orders in dbt from raw Stripe sources, add unique and not_null tests and preview rows.
dbt:using-dbt-state:
  - stop dbt rebuilding things that haven't changed
  - We enabled dbt State but models still rebuild instead of being skipped or cloned; how does it differ from state:modified?
dbt:working-with-dbt-mesh:
  - will renaming this dbt column break other teams' stuff
  - I need to retype customer_id in a public dbt model that Looker and two projects use; handle contracts, versioning and deprecation.
designer:a-b-test-design:
  - set up a fair test between the old and new design
  - Plan an experiment on one-page versus three-step checkout with control, variant, guardrail metrics, MDE and how long to run it.
designer:accessibility-test-plan:
  - try our app out with people who use screen readers
  - Plan sessions with JAWS, VoiceOver and switch users, including recruiting, tasks and which WCAG 2.2 criteria we'll cover.
designer:aesthetic-usability:
  - it works fine but people say it's hard because it's ugly
  - Testers finish tasks yet rate our tool poorly; use the aesthetic-usability effect to justify a visual polish sprint.
designer:affinity-diagram:
  - i have hundreds of sticky notes from interviews, find the themes
  - Cluster 250 observations from twelve user sessions bottom-up, name each group and write the key insights for our Miro board.
designer:animation-principles:
  - this popup moves in a stiff robotic way
  - Tune the bottom sheet's entrance so it feels natural, with a better cubic-bezier curve, slight overshoot and staggered content.
designer:business-design:
  - explain my design in money terms the finance people care about
  - Help me read our P&L and frame the self-serve redesign around margin, CAC and competitive advantage for the CFO.
designer:card-sort-analysis:
  - people sorted our topics into piles, what does it tell us
  - Analyze this OptimalSort export from 30 participants with a similarity matrix and dendrogram, and propose categories and labels.
designer:case-study:
  - write up this project for my design portfolio
  - I'm applying for senior UX roles; turn my banking app redesign into a story showing research, iterations and the 18% lift.
designer:click-test-plan:
  - can people tell where to tap to find things
  - Plan an unmoderated first-click study in Maze on our new nav to see whether users find billing settings.
designer:color-system:
  - pick a proper set of colors for my app
  - Build 50 to 950 ramps from our brand blue, with neutrals, success and danger roles, and WCAG AA pairings.
designer:competitive-analysis:
  - how do rival apps handle this compared with ours
  - Do a UX teardown of onboarding in Notion, Asana and Monday, with a feature matrix showing our openings.
designer:component-spec:
  - write up exactly how our dropdown should work
  - "Document the Select component for our design library: anatomy, sizes, disabled and error appearance, keyboard behavior and dos and don'ts."
designer:content-strategy:
  - the stuff in our product is outdated and nobody's responsible for it
  - Audit our in-app guides and templates, define a content model, and assign owners and review cycles.
designer:conversational-ux:
  - plan what my voice assistant says when it doesn't understand
  - Script the turns for our Alexa appointment booking skill, with reprompts, confirmations, personality and human handoff.
designer:critique-affordance:
  - can people tell what's clickable on this screen
  - "Critique this settings screenshot: ghost buttons look disabled, selected tabs are unclear and actions only appear on hover."
designer:critique-brand-consistency:
  - does this screen match our brand
  - Check this onboarding screenshot against our mood.md, voice.md and tokens.md and list off-brand copy and styling.
designer:critique-color:
  - do the colors on this screen work
  - "Critique this checkout screenshot's palette: is the grey text's contrast enough, and is red used for too many meanings?"
designer:critique-composition:
  - this layout feels lopsided and i can't say why
  - Critique this homepage screenshot for balance, uneven white space, vertical rhythm and whether related items read as groups.
designer:critique-information-density:
  - this screen feels crammed and overwhelming
  - "Critique this admin dashboard screenshot with 30 widgets: what should lead, how scannable is it and what should be collapsed?"
designer:critique-typography:
  - the text on this screen looks off and is hard to read
  - Review this dashboard screenshot for font sizes, line height, line length and styles that stray from our type tokens.
designer:critique-visual-hierarchy:
  - people look at the wrong thing first on this page
  - "Critique this pricing screenshot: the banner overpowers the CTA, so tell me where the eye lands and what to de-emphasize."
designer:dark-mode-design:
  - make a night version of our colors
  - Derive a dark theme from our light palette; the brand blue vibrates on black and cards lose their depth.
designer:design-brief:
  - get everyone agreed on what this redesign is actually for
  - We kick off the checkout redesign next week; draft a one-pager covering the problem, target users, limits and how we'll measure success.
designer:design-debt-audit:
  - our product has six kinds of buttons, what do we fix first
  - After four years of shipping, catalog mismatched modals, forms and one-off components and rank cleanup by severity and effort.
designer:design-impact-reporting:
  - prove to the bosses that our design work paid off
  - Write a quarterly exec summary tying our checkout redesign to conversion lift, fewer support tickets and UX ROI.
designer:design-negotiation:
  - my pm wants to cut my design, how do i push back
  - Prep me for tomorrow's meeting where engineering wants to drop research time and polish; I need evidence and tradeoffs to offer.
designer:design-principles:
  - our designers keep having the same argument over and over
  - We fight about simplicity versus power-user control in every crit; help draft five guiding tenets that settle those calls.
designer:design-qa-checklist:
  - check the finished page actually matches the mockup
  - Create a sign-off checklist comparing staging against Figma for spacing, type, hover states and breakpoints.
designer:design-rationale:
  - help me explain on paper why i designed it this way
  - Write a justification for stakeholders on choosing a wizard over one long page, tied to our research and conversion goals.
designer:design-review-process:
  - designs keep going out without anyone checking them
  - Define sign-off stages from concept to handoff for our design org, with criteria and named approvers at each checkpoint.
designer:design-sprint-plan:
  - go from idea to tested mockup in one week
  - Schedule a five-day GV-style sprint for six remote people, with Crazy 8s, storyboarding and Friday user sessions.
designer:design-system-adoption:
  - we made a component library and nobody uses it
  - Only two of nine squads use our design system; plan champions, training, migration guides and usage metrics.
designer:design-system-governance:
  - every team changes our shared components however they like
  - Define a proposal and review process, semver policy and deprecation timeline for a design system that eight squads contribute to.
designer:design-token:
  - give our colors and spacing reusable names instead of raw values
  - Define primitive, semantic and component tokens for color, type and shadows that work in Figma variables and Style Dictionary.
designer:design-token-audit:
  - are people using our official colors or just making up their own
  - Scan our CSS and Figma files for raw hex and pixel values that bypass tokens, and report coverage by component.
designer:diary-study-plan:
  - have people log how they use our app over a few weeks
  - Plan a 14 day longitudinal dscout study on meal planning, with daily entry prompts, recruiting criteria and an analysis approach.
designer:documentation-template:
  - give all our design system pages the same outline
  - Create a standard doc template for Zeroheight component pages with overview, anatomy, usage, accessibility and changelog sections.
designer:doherty-threshold:
  - the app feels laggy whenever i click something
  - Our search filters take 900ms to react; set latency targets for each interaction so users don't lose their flow.
designer:empathy-map:
  - quickly capture what our customer is thinking and feeling
  - Turn these notes from night shift nurses into a four quadrant empathy map with pains and gains for tomorrow's workshop.
designer:error-handling-ux:
  - when things go wrong our app just says oops
  - Redesign failure states across upload, payment and sync with clear messages, retry, undo and no dead ends.
designer:experience-map:
  - show every way customers deal with us across all our products
  - Map our bank's whole ecosystem across app, branches, call center and partners, showing channel handoffs and gaps.
designer:feedback-patterns:
  - people can't tell whether their changes saved
  - Decide when we use toasts, inline checkmarks or banners after save, send and archive, including undo and timing.
designer:fitts-law:
  - people keep missing the tiny buttons on their phones
  - Use Fitts's Law to size and place our mobile tap targets within thumb reach, keeping delete away from save.
designer:form-design:
  - people give up halfway through filling in our application
  - Redesign our 25-field insurance quote form with better sections, labels and inline validation to cut abandonment.
designer:gesture-patterns:
  - people don't realize they can slide things with their finger in my app
  - Design swipe-to-archive, pinch and hold-to-reorder for our task list, with thresholds, visual hints and button fallbacks.
designer:handoff-spec:
  - my design is done, what do developers need from me
  - Document our Figma checkout screens for engineering with redlines, breakpoints, exported assets and loading, empty and error states.
designer:heuristic-evaluation:
  - spot usability problems for me, we can't recruit testers
  - Inspect our expense flow against Nielsen's ten heuristics and rate each violation from 0 to 4.
designer:hicks-law:
  - people freeze because there are too many options on the page
  - Our pricing screen shows nine plans and 14 add-ons; apply Hick's Law to cut choice overload with defaults and staging.
designer:icon-system:
  - our icons all look like they came from different places
  - Define rules for our 150 SVG icons, covering a 24px keyline, line thickness, filled variants and Figma naming.
designer:illustration-style:
  - the drawings across our product don't look like one family
  - We're hiring freelance illustrators for empty states and onboarding; write guidelines on characters, palette, linework and usage.
designer:information-architecture:
  - nobody can find anything on our site, reorganize it
  - Rework the IA of our 400 page university site with a sitemap, taxonomy and clearer menu labels.
designer:interfaces-that-feel:
  - our app works fine but feels cold and lifeless
  - Usability scores are good yet users call our journaling app clinical; add warmth through microcopy, animation and feedback.
designer:interview-script:
  - what should i ask customers when i talk to them
  - Draft a 45-minute discussion guide for UX interviews with nurses about shift scheduling, with open-ended questions and probes.
designer:jakobs-law:
  - should we do our own thing or copy what people know
  - Our designer wants the cart bottom-left with a new icon; will breaking the usual ecommerce convention confuse shoppers?
designer:jobs-to-be-done:
  - what are people really trying to achieve when they use us
  - Turn these switch interviews into JTBD statements covering practical, emotional and social needs, with desired outcomes for our meal kit.
designer:journey-map:
  - lay out what a customer goes through and where it hurts
  - Chart a first-time renter's path from search to move-in, with actions, feelings, touchpoints and opportunities at each stage.
designer:law-of-closure:
  - too many boxes and lines, can i drop some
  - Use Gestalt closure to remove card borders on our dashboard and suggest the carousel continues with partly cropped items.
designer:law-of-common-region:
  - would boxes help show which things belong together
  - Our dense settings page has no room for more whitespace; use cards, outlines or tinted panels to group related controls.
designer:law-of-continuity:
  - people's eyes jump all over my page instead of following along
  - Use Gestalt continuation to align our checkout stepper and hint that the card carousel scrolls further.
designer:law-of-figure-ground:
  - my popup blends into the page behind it
  - Users can't tell the drawer is the active layer; fix the scrim, shadows and blur using Gestalt figure-ground.
designer:law-of-proximity:
  - can't tell which label belongs to which box on this page
  - Use Gestalt grouping on our settings form so related fields read together through whitespace alone, without cards or dividers.
designer:law-of-similarity:
  - make things that do the same job look alike
  - Apply Gestalt similarity so links, filters and status tags scattered across our dashboard each share a recognizable color and shape.
designer:layout-grid:
  - nothing on my pages lines up, how many columns should i use
  - Specify a 12-column desktop grid for our Figma file that collapses to 8 on tablet and 4 on mobile.
designer:loading-states:
  - people stare at a blank screen while things load
  - Our reports take six seconds; decide between skeleton screens, progress bars and optimistic UI for each part of the page.
designer:localization-design:
  - our screens fall apart in arabic and german
  - We're launching in Israel and Japan; adapt the UI for right-to-left layouts, longer labels and local date and currency formats.
designer:metrics-definition:
  - how do we measure whether the redesign helped
  - Choose UX KPIs for our new search using HEART, with task success, time on task, baselines and targets.
designer:micro-interaction-spec:
  - spell out exactly what happens when someone taps the like button
  - Write a dev handoff spec for pull-to-refresh, covering the gesture threshold, haptics, visual response and repeated pulls.
designer:millers-law:
  - this long form is too much to keep in your head
  - Chunk our 22 field application and long settings menu into small groups using Miller's Law to ease memory load.
designer:motion-system:
  - every animation in our app runs at a different speed
  - Standardize transition timings and cubic-bezier curves as design system tokens, with prefers-reduced-motion fallbacks.
designer:naming-convention:
  - everything in our design files is named differently
  - Define a consistent naming scheme for Figma layers, component variants and tokens, like color.bg.primary, with good and bad examples.
designer:navigation-patterns:
  - should my app use bottom tabs or a hamburger menu
  - We have seven sections and three daily tasks; choose a navigation model for mobile and a matching desktop sidebar.
designer:north-star-vision:
  - nobody agrees on where this product is heading long term
  - Write an inspiring three-year vision for our learning platform that design, product and engineering can use to settle priorities.
designer:onboarding-design:
  - new users open the app and have no idea what to do
  - Design the first five minutes of our project tool with sample data, a setup checklist and a quick aha moment.
designer:opportunity-framework:
  - we have more design ideas than time, which come first
  - Rank these 20 UX improvements from research using RICE or a value-effort matrix for our two designers.
designer:pattern-library:
  - write down how we usually solve this design problem so everyone matches
  - Document our destructive action confirmation pattern for the design system site, with when to use it, do's and don'ts and related entries.
designer:peak-end-rule:
  - make the last step leave people feeling good about our app
  - Users remember checkout as stressful; redesign the payment high point and confirmation screen so the experience finishes on a positive note.
designer:platform-conventions:
  - should my app look different on iphone and android
  - Compare Apple HIG and Material for our back navigation, tabs and date pickers, and say which can share one design.
designer:presentation-deck:
  - i have to show my designs to the bosses on thursday
  - Outline a 15 minute slide deck that gets our VP of Product to approve the checkout redesign.
designer:prototype-strategy:
  - should i sketch on paper or build something clickable
  - We have a week to validate a new scheduling concept; choose between lo-fi wireframes, Figma, Wizard of Oz or coded prototype.
designer:readable-measure:
  - my paragraphs stretch too wide and are tiring to read
  - Set a max-width in ch for our blog's body copy so it stays around 65 characters per line on all breakpoints.
designer:research-repository:
  - we keep redoing customer studies because nobody can find the old ones
  - Design an insights library in Dovetail or Notion with a tagging taxonomy and atomic findings our five UX teams can reuse.
designer:search-ux:
  - people use our search box and come up empty
  - Design our store's search experience with autocomplete, typo handling, facets, a helpful no-results page and scannable result cards.
designer:serial-position-effect:
  - what order should menu items go in so people remember them
  - Use primacy and recency to arrange our seven nav links and onboarding tips so the important ones aren't lost in the middle.
designer:service-blueprint:
  - map what staff do behind the scenes while customers wait
  - Blueprint our clinic appointment service with patient steps, front desk actions, line of visibility, back office systems and failure points.
designer:spacing-system:
  - the gaps between things in our app are all over the place
  - We use 23 different padding values in Figma and CSS; define a 4px-based scale and say when to use each size.
designer:stakeholder-alignment:
  - nothing gets decided because nobody knows who has the final say
  - Create a RACI and update cadence for our redesign across product, marketing and legal, with an escalation path.
designer:state-machine:
  - this widget keeps ending up in impossible situations
  - Draw a statechart for our file uploader covering idle, uploading, paused, failed and done, with guards for every transition.
designer:summarize-interview:
  - just talked to a customer, pull out what mattered
  - Here's the transcript of this morning's 45-minute user research call; give me key takeaways, verbatims and follow-ups.
designer:survey-design:
  - write a questionnaire that doesn't push people toward an answer
  - Draft a Typeform for 2,000 customers with neutral Likert items, and tell me the sample size I need.
designer:team-workflow:
  - my design team's week is chaos, give us a routine
  - Set up standups, crits, a Kanban board and async norms for six remote designers across three time zones.
designer:teslers-law:
  - should the app handle the messy bits or should users
  - We can't make tax setup any simpler; use conservation of complexity to decide what we infer and what customers enter.
designer:test-scenario:
  - what should i ask people to do when they try my prototype
  - Write five non-leading tasks for next week's moderated sessions on our banking app, with pass criteria and moderator notes.
designer:theming-system:
  - the same components need to work in several brands' colors
  - Architect semantic tokens and CSS variable overrides for three white-label brands, each with light, dark and high-contrast modes.
designer:typography-scale:
  - pick a set of text sizes that work together
  - Define heading, body and caption styles from a 16px base and 1.25 ratio, with rem values, weights and leading.
designer:usability-test-plan:
  - plan a study to see if people can use our app
  - "Draft the protocol for testing our booking flow: research questions, moderated or not, screener for eight participants and SUS metrics."
designer:user-flow-diagram:
  - draw the screens someone goes through to finish a task
  - Make a flowchart of password reset with entry points, decision branches, error paths and exits for our FigJam spec.
designer:user-persona:
  - help me picture the typical people we're designing for
  - Turn these 14 customer interviews into three UX archetypes with goals, pain points and habits for our budgeting app.
designer:ux-writing:
  - what should this button and warning actually say
  - Reword our payment failure toast, no-results screen and delete confirmation so they're short, friendly and tell users what to do.
designer:version-control-strategy:
  - our design files are all called final final v3
  - Set up Figma branching, naming rules and semver releases for a component library shared by eight designers.
designer:visual-hierarchy:
  - make the important thing stand out first on my new page
  - I'm laying out a pricing hero; set type scale, contrast and whitespace so people read the headline, price and then the button.
designer:von-restorff-effect:
  - make the one important button really stand out
  - All three pricing cards look identical; use the isolation effect so the recommended plan's CTA gets noticed and remembered.
designer:wireframe-spec:
  - sketch out what goes where on this page before making it pretty
  - Create an annotated lo-fi wireframe for the account overview on mobile and desktop, showing content order and empty states.
designer:zeigarnik-effect:
  - nudge people to come back and finish what they started
  - Half our users abandon profile setup; design a completion meter, resumable drafts and continue-where-you-left-off prompts.
devkit:adr-drafting:
  - write down why we chose this technology
  - Draft an ADR for moving from RabbitMQ to Kafka with context and consequences, numbered to match docs/adr.
devkit:aws-cdk:
  - set up my amazon infrastructure by writing typescript
  - Create a CDK v2 stack with Lambda, API Gateway and DynamoDB as a reusable construct, then run cdk synth and diff.
devkit:aws-cli-beast:
  - do a bunch of amazon cloud chores from the terminal
  - Write aws CLI commands with JMESPath --query to find untagged EC2 instances in every region and bulk tag them.
devkit:aws-cloudformation-auto-scaling:
  - add servers automatically when busy, using cloudformation
  - Write a CFN AutoScalingGroup with a launch template, 60% CPU target tracking and a termination lifecycle hook.
devkit:aws-cloudformation-bedrock:
  - set up an amazon bedrock assistant from a template
  - Write CloudFormation for a Bedrock agent with a Lambda action group, S3-backed knowledge base and PII guardrail.
devkit:aws-cloudformation-cloudfront:
  - put amazon's cdn in front of my site using a template
  - Write CloudFormation for a CloudFront distribution with S3 OAC and ALB origins, cache policies and an HSTS headers policy.
devkit:aws-cloudformation-cloudwatch:
  - set up amazon alerts and graphs from a template
  - Write CloudFormation for CloudWatch alarms on Lambda errors that notify SNS, plus a dashboard, metric filters and log retention.
devkit:aws-cloudformation-dynamodb:
  - describe my dynamodb table in a cloudformation file
  - Write a CFN template for an orders table with partition and sort keys, a GSI, TTL, PITR and streams.
devkit:aws-cloudformation-ec2:
  - write cloudformation for a server behind a load balancer
  - Create a CFN stack with two EC2 instances, an ALB target group, security groups and an instance profile for SSM.
devkit:aws-cloudformation-ecs:
  - describe my amazon container setup in cloudformation
  - Write a CFN stack for a Fargate service behind an ALB with target tracking and CodeDeploy blue/green.
devkit:aws-cloudformation-elasticache:
  - add redis to my aws stack with cloudformation
  - Write a CFN ElastiCache replication group with Multi-AZ failover, encryption in transit and an exported primary endpoint.
devkit:aws-cloudformation-iam:
  - set up who can do what on aws in a template
  - Write CloudFormation for a least-privilege cross-account role with an external ID, managed policy and permissions boundary.
devkit:aws-cloudformation-lambda:
  - deploy my lambda function from a cloudformation file
  - Write a CFN template for a Python Lambda with a layer, SQS trigger, API Gateway route and provisioned concurrency.
devkit:aws-cloudformation-rds:
  - i need a cloudformation template for a database
  - Write CFN YAML for a Multi-AZ Aurora Postgres cluster in private subnets with a read replica and Secrets Manager credentials.
devkit:aws-cloudformation-s3:
  - write a cloudformation template for a storage bucket
  - I need CFN YAML for a versioned S3 bucket with Glacier lifecycle transitions, a TLS-only policy and an exported ARN.
devkit:aws-cloudformation-security:
  - lock down passwords and encryption in my cloudformation setup
  - Add a KMS CMK, rotating Secrets Manager credentials, NoEcho parameters, an ACM cert and tight security groups to our stack.
devkit:aws-cloudformation-task-ecs-deploy-gh:
  - push to github and have my amazon containers update themselves
  - Write a GitHub Actions workflow using OIDC to build our image, push to ECR and roll the CloudFormation-managed ECS service.
devkit:aws-cloudformation-vpc:
  - write my aws network as a cloudformation template
  - Create a CFN VPC stack with two public and two private subnets, NAT, an S3 endpoint and exported subnet IDs.
devkit:aws-cost-optimization:
  - we're wasting money on aws, help cut it down
  - Give me CLI commands to find idle EC2, unattached EBS volumes and old snapshots, plus S3 tiering and Spot recommendations.
devkit:aws-drawio-architecture-diagrams:
  - draw a picture of our amazon cloud setup i can edit
  - Create a diagrams.net .drawio file of our three-tier VPC with ALB, ECS and RDS across two AZs using official icons.
devkit:aws-lambda-java-integration:
  - my java lambda takes forever to wake up
  - Our Java 21 function behind API Gateway has six-second cold starts; compare Micronaut, a plain handler and SnapStart.
devkit:aws-lambda-php-integration:
  - run my symfony site on aws without managing servers
  - Deploy our PHP 8.3 app to Lambda with Bref and serverless.yml, add an SQS consumer and reduce cold starts.
devkit:aws-lambda-python-integration:
  - put my python code on aws lambda and make it start quickly
  - Should our Python API use Chalice or a plain handler behind API Gateway? Package it with layers and cut cold starts.
devkit:aws-lambda-typescript-integration:
  - my typescript function on amazon is slow to wake up
  - Deploy our NestJS API to Lambda behind API Gateway, bundling with esbuild to cut the three second cold start.
devkit:aws-rds-spring-boot-integration:
  - connect my spring app to an amazon database
  - Configure Spring Boot for Aurora Postgres with Hikari pool sizing, IAM auth tokens and read-only transactions routed to replicas.
devkit:aws-sam-bootstrap:
  - get my lambda project set up with aws sam
  - Move our console-created Lambda into a SAM template.yaml so we can use sam local invoke and sam deploy.
devkit:aws-sdk-java-v2-bedrock:
  - call amazon's ai models from my java app
  - Use BedrockRuntimeClient and the Converse API in Spring Boot to stream Claude responses and create Titan embeddings.
devkit:aws-sdk-java-v2-core:
  - set up the aws client properly in my java app
  - Our Java S3Client exhausts its connection pool; configure Apache HTTP settings, retries and DefaultCredentialsProvider as Spring beans.
devkit:aws-sdk-java-v2-dynamodb:
  - read and write dynamodb from my java app
  - Use DynamoDbEnhancedClient with @DynamoDbBean in Spring Boot to query a GSI, batch write and do conditional updates.
devkit:aws-sdk-java-v2-kms:
  - encrypt things in java with keys amazon looks after
  - Implement envelope encryption with KmsClient GenerateDataKey in our Spring service, plus key rotation and signature verification.
devkit:aws-sdk-java-v2-lambda:
  - call a lambda function from my java code
  - Use LambdaClient in our Spring service to invoke a function asynchronously with a JSON payload and handle function errors.
devkit:aws-sdk-java-v2-messaging:
  - send and read aws queue messages from my java app
  - In Spring Boot, publish order events to SNS, fan out to SQS FIFO, and long-poll with a dead-letter queue.
devkit:aws-sdk-java-v2-rds:
  - create and manage amazon databases from java code
  - Use RdsClient in Java SDK v2 to provision a Multi-AZ Postgres instance, take snapshots and modify its parameter group.
devkit:aws-sdk-java-v2-s3:
  - store and fetch files on amazon s3 from java
  - Our Spring service needs to upload 5GB videos with S3AsyncClient in parts and hand out expiring download links.
devkit:aws-sdk-java-v2-secrets-manager:
  - have my java app fetch its passwords from aws
  - Load database credentials in Spring Boot through SecretsManagerClient, with a cache that refreshes after rotation.
devkit:better-auth:
  - add logins to my nest and next app with better auth
  - Wire Better Auth into NestJS with a Drizzle Postgres adapter, GitHub OAuth, 2FA and sessions in the Next.js frontend.
devkit:brainstorm-prompt-optimizer:
  - tidy up my half-baked idea before we brainstorm it
  - Turn my rambling note about team notifications into a structured prompt with goals and constraints for the brainstorm command.
devkit:bug-fix-brief:
  - write up this bug and how we'll fix it
  - Create a BFB for the duplicate invoice issue with reproduction steps, underlying cause, two possible fixes and a checklist.
devkit:chunking-strategy:
  - how should i split my documents for ai search
  - Our RAG answers lose context mid-section; compare recursive and semantic splitting and recommend token size and overlap for legal PDFs.
devkit:clean-architecture:
  - keep my java business rules separate from the database and web stuff
  - Refactor our Spring Boot order service into ports and adapters so the aggregates have no JPA annotations or framework imports.
devkit:codex:
  - hand this coding job over to codex
  - Delegate the payments refactor to codex exec with GPT-5.3-codex in a workspace-write sandbox, then summarize what it changed.
devkit:constitution:
  - write down the ground rules our project must always follow
  - Create docs/specs/architecture.md as our project constitution, with approved libraries, security constraints and limits for AI agents, then validate this spec.
devkit:copilot-cli:
  - pass this task to github copilot from the terminal
  - Run copilot -p non-interactively with a GPT model to refactor the parser, with limited tool permissions and a shareable transcript.
devkit:create-pr-from-spec:
  - open a pull request based on this spec document
  - Turn spec/billing-retry.md into a GitHub PR targeting main, filling in each section of our repo's PR template.
devkit:docs-updater:
  - bring the docs up to date with everything since we last shipped
  - Look at the commits since tag v2.3.0 and refresh the changelog and README before I cut the release.
devkit:drawio-logical-diagrams:
  - draw how our system works in draw.io
  - Make an editable diagrams.net file showing the cloud-agnostic flow between ordering, billing and shipping, with decision points.
devkit:drizzle-orm-patterns:
  - help me set up my tables and queries with drizzle
  - Define users, posts and tags in Drizzle with a many-to-many relation, a transactional upsert and a drizzle-kit migration.
devkit:dynamodb-toolbox-patterns:
  - help me use dynamodb toolbox in my typescript app
  - Model User and Order entities in one table with DynamoDB-Toolbox v2, with computed keys, a GSI QueryCommand and transactional writes.
devkit:gemini:
  - ask gemini to read through this huge codebase
  - Hand the whole monorepo to Gemini CLI with 3.0 Pro in read-only mode for an architecture analysis and report back.
devkit:github-issue-workflow:
  - take this github issue and fix it start to finish
  - "Resolve issue #143: fetch it, confirm the requirements, implement and test the fix, then open a PR that closes it."
devkit:graalvm-native-image:
  - make my java app start instantly as a single executable
  - Compile our Spring Boot service with GraalVM's Maven plugin and fix the missing reflection and resource metadata.
devkit:knowledge-graph:
  - save what you learned about the code so specs can reuse it
  - Refresh knowledge-graph.json for our billing spec and query its known components and APIs before running spec-to-tasks.
devkit:langchain4j-ai-services-patterns:
  - make a java chatbot just by writing an interface
  - Define a LangChain4j AiServices interface with @SystemMessage, @UserMessage templates, @MemoryId and structured POJO output.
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
devkit:langchain4j-tool-function-calling-patterns:
  - let my langchain4j bot call my own java methods
  - Expose order lookup and refund methods with @Tool and @P to our AiService, handling bad arguments and exceptions.
devkit:langchain4j-vector-stores-configuration:
  - hook my langchain4j app up to somewhere to keep embeddings
  - Configure a pgvector EmbeddingStore in Spring Boot with LangChain4j, including metadata filters and connection pooling for RAG.
devkit:learn:
  - figure out how we do things here and remember it
  - Scan this repo for our naming, testing and layering conventions and save them as Claude Code rule files.
devkit:memory-md-management:
  - my claude.md is long and out of date
  - Grade every CLAUDE.md in this monorepo, remove stale commands and add the missing build and architecture notes.
devkit:nestjs:
  - build me an api with nestjs
  - Generate a Nest users module with CRUD controllers, a JWT guard and Drizzle Postgres tables with migrations.
devkit:nestjs-best-practices:
  - am i structuring my nestjs app the right way
  - Reorganize our Nest API into feature modules with a global ValidationPipe, consistent error responses and Drizzle repositories.
devkit:nestjs-code-review:
  - look over my nestjs code before i merge
  - Review this Nest PR's orders module for fat controllers, missing guards, DTO validation, circular DI and TypeORM misuse.
devkit:nestjs-drizzle-crud-generator:
  - add create, edit and delete endpoints to my nestjs app
  - Generate a products module in Nest with a Drizzle Postgres table, controller, service, validated DTOs, pagination and tests.
devkit:nextjs-app-router:
  - set up pages the new way in next.js
  - Build a Next 16 app directory with nested layouts, route handlers, server actions, loading states and 'use cache'.
devkit:nextjs-authentication:
  - add sign in with google to my next.js app
  - Set up NextAuth v5 with GitHub OAuth and the Prisma adapter, protecting /dashboard and checking roles in Server Actions.
devkit:nextjs-code-review:
  - look over my next.js app and tell me what i got wrong
  - Review this App Router PR for unnecessary 'use client', unauthenticated server actions and incorrect revalidation.
devkit:nextjs-data-fetching:
  - my next pages load their data one slow piece at a time
  - Remove the request waterfall in our App Router product page, add hourly ISR and use SWR for live stock counts.
devkit:nextjs-deployment:
  - put my next.js site online properly
  - Write a multi-stage Dockerfile with standalone output for Next.js, a GitHub Actions pipeline, runtime env vars and a health check.
devkit:nextjs-performance:
  - my next.js site feels slow and google scores it badly
  - LCP is 4.2s on our App Router store. Fix next/image, fonts, ISR caching and Suspense streaming to raise Lighthouse scores.
devkit:notebooklm:
  - ask my notebooklm what our docs say about login
  - Add these design PDFs to our project's NotebookLM notebook, then query it for the retry policy with source citations.
devkit:nx-monorepo:
  - keep all my apps in one repo with nx
  - Set up an Nx workspace with React and NestJS apps, shared libs, module boundaries and nx affected caching in CI.
devkit:pr-review-comments:
  - put my review notes on the right lines in github
  - Post each entry in findings.json as an inline comment on PR 312 using gh api, as one review.
devkit:prompt-engineering:
  - my prompt gives different results every time, help fix it
  - Debug this ticket classification prompt, choose better few-shot examples and turn it into a reusable template with variables.
devkit:qdrant:
  - search by meaning from my java app using qdrant
  - Configure QdrantEmbeddingStore in Spring Boot with LangChain4j, upsert document vectors and run similarity search with metadata filters.
devkit:qwen-coder:
  - get qwen to have a go at this code
  - Delegate this parser refactor to the Qwen CLI using Qwen2.5-Coder and show me its output before applying anything.
devkit:rag:
  - let people ask questions about our pile of documents
  - Build a Q&A pipeline over 2,000 internal manuals with text splitting, embeddings in Qdrant and answers citing their sources.
devkit:ralph-loop:
  - keep working through the spec's tasks in a loop until done
  - Start a Ralph loop on docs/specs/004-billing, implementing, reviewing and syncing each task while saving state between iterations.
devkit:react-code-review:
  - look over my react code before i merge it
  - Review this checkout PR for useEffect mistakes, unnecessary re-renders, a11y issues and misuse of React 19 actions.
devkit:react-patterns:
  - show me the modern way to do this in react 19
  - Rewrite our comment form in TypeScript using useActionState, optimistic updates and Suspense instead of manual loading flags.
devkit:sdd-init:
  - get this repo ready for working from specs
  - Run sdd-init to detect our stack and conventions and set up storage for spec-driven development artifacts.
devkit:shadcn-ui:
  - add nice ready made shadcn pieces to my react app
  - Run shadcn init in our Next.js project and build a dialog form with Zod, a data table and dark theme.
devkit:sonarqube-mcp:
  - sonar is blocking my merge, what's it complaining about
  - Use the SonarCloud MCP tools to check PR 88's quality gate, list the blocker code smells and explain the rules.
devkit:specs-code-cleanup:
  - it's approved, just tidy the leftover junk
  - Review passed on this task; strip the console.logs, commented-out blocks and unused imports without changing behavior.
devkit:specs-e2e-verification:
  - actually start the app and check it does what the spec says
  - Spec 003 is implemented. Boot the Spring Boot service with Docker Compose and verify each acceptance criterion through curl and the browser.
devkit:specs-explore:
  - look around the code before we decide how to change it
  - "Run specs.explore for adding multi-currency: identify affected modules, risks and possible approaches before we write the proposal."
devkit:spring-ai-mcp-server-patterns:
  - let ai assistants call into my spring boot app
  - Build an MCP server with Spring AI exposing order lookup through @Tool methods, over stdio and SSE.
devkit:spring-boot-actuator:
  - let me see whether my spring app is alive and healthy
  - Expose liveness, readiness and Prometheus endpoints in Spring Boot on a separate secured port, with a custom HealthIndicator.
devkit:spring-boot-cache:
  - make my spring app remember results instead of recomputing them
  - Add @Cacheable to product lookups with Caffeine locally and Redis in prod, a ten minute TTL and eviction on update.
devkit:spring-boot-crud-patterns:
  - add create, edit and delete for products in my spring app
  - Generate the Customer entity, JpaRepository, request and response DTOs and a paginated REST controller in Spring Boot 3.
devkit:spring-boot-dependency-injection:
  - spring doesn't know which of my two beans to use
  - Replace @Autowired fields with constructor injection and fix the NoUniqueBeanDefinitionException using @Qualifier or @Primary.
devkit:spring-boot-event-driven-patterns:
  - have my spring services react when an order is placed
  - Publish OrderCreated to Kafka only after the transaction commits, using an outbox table in our Spring Boot service.
devkit:spring-boot-openapi-documentation:
  - add a swagger page to my spring api
  - Set up springdoc with @Operation and @Schema annotations, example responses and a JWT Authorize button.
devkit:spring-boot-project-creator:
  - start a fresh spring boot app for me
  - Generate a Java 21 Maven project from start.spring.io with layered packages, JPA, Swagger UI and Postgres and Redis in Compose.
devkit:spring-boot-resilience4j:
  - stop one flaky service taking my spring app down with it
  - Wrap our payment client in a Resilience4j circuit breaker with retries, bulkhead and fallback, exposing metrics through Actuator.
devkit:spring-boot-rest-api-standards:
  - are my spring endpoints following good conventions
  - Standardize our @RestController URLs, status codes, Pageable responses and @ControllerAdvice errors using ProblemDetail.
devkit:spring-boot-saga-pattern:
  - undo the order if payment fails in another spring service
  - Implement an orchestrated saga across order, stock and payment using Spring Boot with Axon or Kafka and idempotent compensations.
devkit:spring-boot-security-jwt:
  - add token login to my spring boot api
  - Configure Spring Security 6 with a JJWT bearer filter, refresh tokens in HttpOnly cookies and role-based endpoints.
devkit:spring-boot-test-patterns:
  - what's the right way to test my spring boot app
  - Add @WebMvcTest and @DataJpaTest slices with MockMvc and Postgres Testcontainers; our @SpringBootTest suite is too slow.
devkit:spring-data-jpa:
  - save and look up database records in my spring app
  - Map Customer and Order entities with Hibernate, add a pageable JpaRepository query and fix N+1 using @EntityGraph.
devkit:spring-data-neo4j:
  - use a neo4j graph from my spring app
  - Map Person and Movie with @Node and @Relationship, and add a Neo4jRepository with a Cypher query for friends of friends.
devkit:tailwind-css-patterns:
  - style my page with tailwind so it works on phones
  - Build a responsive card grid and navbar in Tailwind with md and lg breakpoints, hover variants and dark mode.
devkit:turborepo-monorepo:
  - builds in our turborepo redo everything every single time
  - Configure turbo.json for our pnpm workspace with Next.js and NestJS, adding remote caching and affected-only CI builds.
devkit:typescript-docs:
  - my typescript library has no documentation
  - Add JSDoc with examples to our SDK's exported functions and configure TypeDoc to publish an API reference from CI.
devkit:typescript-security-review:
  - is my node backend safe to ship
  - Security review our TypeScript API for JWT algorithm confusion, XSS, CSRF, leaked env secrets and npm audit CVEs.
devkit:unit-test-application-events:
  - check my spring app fires the right event after signup
  - Write JUnit tests capturing OrderCreatedEvent from a mocked publisher and verifying the async listener reacts.
devkit:unit-test-bean-validation:
  - check my java form rules really reject bad input
  - Write JUnit tests for the @NotBlank, @Size and custom phone ConstraintValidator on my signup DTO without starting Spring.
devkit:unit-test-boundary-conditions:
  - test my java code with weird and extreme inputs
  - Add JUnit parameterized tests for PriceCalculator covering Integer.MAX_VALUE, nulls, empty lists, rounding and off-by-one errors.
devkit:unit-test-caching:
  - check that my spring app really remembers results instead of refetching
  - Write JUnit and Mockito tests proving @Cacheable hits the repository once and @CacheEvict clears the SpEL key after updates.
devkit:unit-test-config-properties:
  - make sure my spring settings get loaded correctly
  - Write JUnit tests with ApplicationContextRunner proving our application.yml mail properties bind, apply defaults and fail @Validated constraints.
devkit:unit-test-controller-layer:
  - test my spring endpoints without starting the whole app
  - Write JUnit 5 MockMvc slice tests for UserController with a mocked service, checking 400s, 404s and jsonPath bodies.
devkit:unit-test-exception-handler:
  - check my spring api sends the right response when things fail
  - Write MockMvc tests for GlobalExceptionHandler asserting 404 and 400 JSON bodies, including MethodArgumentNotValidException field errors.
devkit:unit-test-json-serialization:
  - check my java objects turn into the right json and back
  - Write JacksonTester tests for OrderDto covering snake_case names, LocalDate formats, nulls and @JsonTypeInfo subtypes.
devkit:unit-test-mapper-converter:
  - test that my java objects get copied across correctly
  - Write JUnit 5 tests for our MapStruct OrderMapper covering nulls, nested addresses, enums and round trips to the DTO.
devkit:unit-test-parameterized:
  - run the same java test with lots of different inputs
  - Collapse these twelve near-identical JUnit 5 discount tests into one table-driven test with @CsvSource and boundary values.
devkit:unit-test-scheduled-async:
  - test my spring background jobs without waiting around for them
  - My @Async email sender and cron task tests rely on Thread.sleep; rewrite them with Awaitility and JUnit 5.
devkit:unit-test-security-authorization:
  - test that only admins can do admin things in my spring app
  - Write JUnit tests with @WithMockUser proving our @PreAuthorize methods throw AccessDeniedException for the wrong roles.
devkit:unit-test-service-layer:
  - test my java business logic without a real database
  - Write JUnit 5 tests for OrderService using @Mock and @InjectMocks, with ArgumentCaptor checks and the not-found path.
devkit:unit-test-utility-methods:
  - write tests for my little java helper functions
  - Cover StringUtils and DateUtils static methods with JUnit 5 and AssertJ, including null, empty and overflow cases.
devkit:unit-test-wiremock-rest-api:
  - test my java api client without calling the real service
  - Write JUnit tests with WireMock for our Spring payment client, faking 200, 429 and slow responses and verifying the headers sent.
devkit:wiremock-standalone-docker:
  - i need a fake api running in a container for testing
  - Add WireMock to docker-compose with JSON stubs for our payment provider, including 500s, 429s and slow responses.
devkit:wordpress-sage-theme:
  - build a wordpress theme using sage
  - Create a Roots Sage theme with Blade templates, view composers, ACF blocks and Tailwind on our Bedrock site.
devkit:zod-validation-utilities:
  - make reusable checks for my forms and settings with zod
  - Create shared Zod 4 helpers for env vars, coerced query params and React Hook Form input, with consistent error messages.
dm-pro:ab-test-plan:
  - how many visitors do i need to compare two landing pages
  - Plan a split test for our checkout CTA with a 3% baseline conversion and 10% MDE, including hypothesis and duration.
dm-pro:ad-creative:
  - write a bunch of ad versions for my product
  - Give me 15 Google RSA headlines and three Meta primary texts for our running shoe, within character limits and scored.
dm-pro:add-integration:
  - hook another tool up to the marketing plugin
  - Add our Mixpanel MCP server to the plugin's .mcp.json, keep credentials in env vars and test the connection.
dm-pro:aeo-audit:
  - what does chatgpt say when people ask about us
  - Audit our presence in Perplexity, Gemini and AI Overviews for 20 buyer queries, noting citations, errors and competitor gaps.
dm-pro:aeo-geo:
  - how do we get ai assistants to recommend our brand
  - Create a GEO strategy to earn ChatGPT and Perplexity citations, covering structured data, entity consistency and content changes.
dm-pro:agency-dashboard:
  - show me how all our clients are doing in one place
  - Give me an overview of our 14 accounts with budget pacing, KPI status, team workload and this week's deadlines.
dm-pro:analytics-insights:
  - our marketing numbers dropped and i don't know why
  - Paid conversions fell 30 percent in May. Investigate, then propose a KPI tree and whether MMM or incrementality tests suit us.
dm-pro:anomaly-scan:
  - anything weird going on with our ads or traffic
  - CPA doubled on Tuesday and email opens dipped; sweep GA4, Google Ads and Klaviyo for unusual swings and likely causes.
dm-pro:attribution-model:
  - which of our ads really deserves credit for sales
  - Last-click overvalues branded search in our 90-day B2B cycle; compare time-decay, position-based and data-driven MTA and configure GA4.
dm-pro:attribution-report:
  - which of our ads really deserve credit for sales
  - Compare first-click, last-click and time-decay models on our GA4 paths and split Q2 revenue across Meta, search and email.
dm-pro:audience-intelligence:
  - who exactly are my customers and what do they want
  - Build three buyer personas for our meal kit brand with JTBD, psychographics, objections and where to reach them.
dm-pro:audience-profile:
  - who exactly is my typical customer
  - Build a persona for HR directors buying our payroll software, with pain points, objections, buying triggers and preferred channels.
dm-pro:autopilot-status:
  - what has the campaign autopilot been changing on its own
  - Show health scores for live campaigns, this week's automatic pauses and bid corrections, current guardrails and anything needing my decision.
dm-pro:brand-setup:
  - tell you about my business so the marketing sounds like us
  - Create a profile for our new skincare client with voice, audience, channels and competitors, and make it the active brand.
dm-pro:budget-optimizer:
  - move our ad money to where it works best
  - We spend $80k monthly, with Meta at 1.8 ROAS and search at 4.2. Recommend a reallocation with projected return for the CFO.
dm-pro:budget-tracker:
  - are we burning through this month's ad money too fast
  - Check month-to-date spend on Google, Meta and LinkedIn against our $60k plan, project month end and suggest where to shift funds.
dm-pro:campaign-orchestrator:
  - run our spring promotion from planning to wrap-up
  - We have $80k for a Q2 product campaign; split it across search, social and email, with a media calendar, UTM conventions and KPIs.
dm-pro:campaign-plan:
  - map out how we'll promote our new product everywhere
  - Plan a 12-week, $60k launch across email, paid social and search, with segments, a calendar and success metrics.
dm-pro:campaign-status:
  - what campaigns are running right now
  - List everything live across Google Ads, Meta and email, with recent actions, results and items awaiting approval.
dm-pro:case-study-plan:
  - turn a happy client's results into a story we can share
  - We cut a retailer's CAC by 38%; plan a challenge-solution-results write-up with interview questions, quotes and formats for sales.
dm-pro:churn-risk:
  - which customers are about to leave us
  - Score our subscriber segments for cancellation risk from CRM engagement data and suggest retention offers and timing for each.
dm-pro:client-onboarding:
  - just signed a new customer, what do the first weeks look like
  - Our agency starts with a dental chain Monday; prepare the kickoff agenda, intake questions, access checklist and a 90-day plan.
dm-pro:client-proposal:
  - need something to send a prospect so they hire my marketing agency
  - "Draft a pitch and SOW for a dental chain: six-month SEO and PPC retainer, deliverables, pricing tiers and SLA."
dm-pro:client-report:
  - make the monthly results report we send our client
  - Prepare a white-label October marketing recap for Acme in our agency's voice, with month-over-month KPIs and next steps.
dm-pro:cohort-analysis:
  - do customers from january stick around longer than later ones
  - Build a retention heatmap and LTV curves by signup month and acquisition channel from our Shopify orders.
dm-pro:competitor-alerts:
  - ping me the moment a rival drops their prices
  - Configure competitor notifications so pricing changes hit Slack immediately while new ads and social spikes go in a daily digest.
dm-pro:competitor-analysis:
  - what are our competitors doing with their marketing
  - Compare three rival CRMs on organic rankings, Meta ads, social activity, pricing and how often ChatGPT recommends them.
dm-pro:competitor-monitor:
  - let me know whenever our rivals change something
  - Baseline Notion's and ClickUp's pricing pages, ads and blogs, rescan weekly and send a Slack alert on changes.
dm-pro:connect:
  - how do i hook up mailchimp to this marketing plugin
  - Walk me through adding the Salesforce MCP connector, including the credentials it needs and how to confirm it works.
dm-pro:content-brief:
  - give my writer clear instructions for an article that ranks
  - "Prepare a brief for a post targeting 'best payroll software': search intent, H2 outline, secondary keywords, word count and tone."
dm-pro:content-calendar:
  - plan what we're posting next month
  - Build a Q3 editorial schedule for blog, LinkedIn and Instagram around four themes, with topics and publishing dates.
dm-pro:content-decay-scan:
  - which of our old articles are losing visitors
  - Use Search Console data to find posts with slipping rankings or stale stats and rank the refreshes by revenue at risk.
dm-pro:content-engine:
  - write a batch of marketing stuff that sounds like us
  - Create a blog article, three ad variants and LinkedIn posts for our spring launch, checked against our brand voice.
dm-pro:content-repurpose:
  - turn my blog post into stuff for all our socials
  - Slice last week's 45-minute webinar into LinkedIn posts, an X thread, a newsletter and three short video scripts.
dm-pro:context-engine:
  - get to know my brand before doing any marketing
  - We just signed a fintech client; create their profile with voice, audience, industry benchmarks and advertising restrictions for future campaigns.
dm-pro:counter-narrative:
  - our rival just slashed prices, what do we say
  - Our main competitor rebranded as AI-native and calls us legacy; build a response playbook with messaging and timing.
dm-pro:creative-health:
  - are people getting sick of seeing our ads
  - Meta frequency is above 6 and CTR is sliding. Predict which creatives burn out next and plan refresh tests.
dm-pro:creative-testing-framework:
  - work out which ad images and headlines do best
  - Design a quarterly Meta creative test plan covering hooks, formats and CTAs, with sample sizes and rules for picking winners.
dm-pro:credential-switch:
  - swap over to my other client's accounts
  - I'm finished with Acme; activate Northwind's keys so the Google Ads, HubSpot and GA4 connectors hit the right brand.
dm-pro:crisis-response:
  - we're getting torn apart online, what do we say
  - A video of our product overheating went viral and reporters are calling; gauge severity, draft a holding statement and plan 48 hours of comms.
dm-pro:crm-sync:
  - keep our campaign leads up to date in the sales system
  - Push webinar registrants and deal stages to Pipedrive, map custom fields, dedupe by email and log what changed.
dm-pro:cro:
  - lots of people visit my site but hardly anyone buys
  - Our pricing page converts at 1.1 percent and checkout abandonment is 78. Find the friction and propose A/B tests.
dm-pro:dark-funnel:
  - customers just show up and we can't tell where they heard of us
  - Sixty percent of demos show as direct traffic; map how Slack communities, Reddit, podcasts and ChatGPT influence buyers before attribution starts.
dm-pro:data-export:
  - get our campaign numbers into a spreadsheet
  - Push last quarter's ad spend and email metrics into BigQuery and Google Sheets for our Looker Studio reports.
dm-pro:data-import:
  - load this spreadsheet of leads into our marketing tool
  - Upload 3,000 trade show contacts from CSV into HubSpot and a Mailchimp audience, mapping columns and skipping invalid emails.
dm-pro:digital-pr:
  - how do i get reporters to write about us
  - Draft our Series A announcement, pitch it to TechCrunch-type journalists and line up expert commentary opportunities for our founder.
dm-pro:email-sequence:
  - write the emails new signups get in their first weeks
  - Create a five-message abandoned cart drip for Klaviyo with subject lines, send delays and separate branches for repeat buyers.
dm-pro:emerging-channels:
  - should we try selling on tiktok or starting a podcast
  - Our skincare brand has maxed out Meta ads; evaluate TikTok Shop, Pinterest Lens, Alexa search and WhatsApp commerce as next channels.
dm-pro:entity-audit:
  - google and wikipedia show different facts about our company
  - Compare our founding date, HQ and CEO across Wikidata, the Knowledge Panel and Crunchbase, and list corrections.
dm-pro:eval-config:
  - set how strict the quality checks on our content are
  - Raise the minimum eval score for press releases to 85, weight brand voice higher and auto-reject anything under 50.
dm-pro:eval-content:
  - is this marketing draft good enough to publish
  - Score this blog post for quality, invented statistics and brand voice fit, and list what to fix.
dm-pro:eval-suite:
  - grade all our marketing content in one go
  - Score the 35 blog posts and emails in this campaign for quality and brand voice, and rank the weakest.
dm-pro:exec-summary:
  - need a one pager on marketing results for the ceo
  - Condense our Q3 campaign numbers into a board-level brief covering return on spend, top risks and next moves for the CMO.
dm-pro:executive-dashboard:
  - what marketing numbers should the bosses see on one screen
  - Design a Looker Studio view for our CMO and board with pipeline, CAC payback, alert thresholds and drill-downs.
dm-pro:focus-group:
  - try my new slogan on pretend customers first
  - Simulate a panel from our CRM segments reacting to three taglines and a $49 versus $79 price.
dm-pro:funnel-architect:
  - design the path that turns strangers into paying customers
  - Map our B2B funnel from first ad click through MQL, demo and close, and show where nurture touchpoints are missing.
dm-pro:funnel-audit:
  - where are we losing people between first visit and paying
  - We get 40k visits, 900 leads, 120 demos and 11 deals. Find the leakiest stage against benchmarks and recommend fixes.
dm-pro:geo-monitor:
  - do ai chatbots ever mention our brand
  - Track monthly how ChatGPT, Perplexity and Gemini describe us for 'best CRM' prompts, with a share-of-voice score against competitors.
dm-pro:growth-engineering:
  - get our users to bring in more users
  - Design a PLG motion for our freemium tool with invite incentives, K-factor targets and an ICE-ranked experiment backlog.
dm-pro:help:
  - what can this marketing plugin do
  - I just installed Digital Marketing Pro. Show the commands, a few examples and how to get started.
dm-pro:hreflang-check:
  - google shows the wrong language version of our site
  - UK visitors land on our US pages; check the rel alternate tags across twelve locales for return links, bad codes and x-default.
dm-pro:import-guidelines:
  - here's our brand book, follow it from now on
  - Load this style guide into our brand profile, including forbidden phrases, approved messaging and separate tones for email and LinkedIn.
dm-pro:import-sop:
  - here's how our agency does things, follow it from now on
  - Import this content approval process and crisis escalation checklist as SOPs that apply across all client work.
dm-pro:import-template:
  - use our agency's own report layout from now on
  - Import this monthly client report structure and our proposal format as templates for future deliverables.
dm-pro:influencer-brief:
  - write instructions for the tiktokers we're paying
  - "Prepare a creator brief for our skincare launch with ten micro-influencers, covering deliverables, #ad disclosure and tracking."
dm-pro:influencer-creator:
  - get some youtubers and tiktokers to promote our product
  - "Plan a $15k micro-influencer campaign for our protein bars, with vetting, briefs, usage rights and #ad disclosure rules."
dm-pro:integrations:
  - which of my marketing tools are hooked up right now
  - Show the status of my MCP connectors like HubSpot, GA4 and Slack and what adding the missing ones would enable.
dm-pro:intelligence-report:
  - what have we learned from all our marketing so far
  - Brief me on the accumulated campaign insights across agents, which are stale or low-confidence, and which playbooks we should use.
dm-pro:journey-design:
  - map out which messages customers get and when
  - Design a trial-to-paid journey across email, SMS and retargeting with behavior-based branches, and simulate conversion before launch.
dm-pro:keyword-research:
  - what are people googling that i should write about
  - Find low-difficulty long-tail terms for our payroll SaaS, group them by intent and show which ones competitors rank for.
dm-pro:landing-page-audit:
  - rate my landing page and tell me what's putting people off
  - Score our Google Ads demo page on headline clarity, ad match, social proof, form length and mobile speed.
dm-pro:language-audit:
  - do the translated versions of our site actually match
  - Compare our English, German and Japanese pages for hreflang errors, missing content, poor translations and local legal notices.
dm-pro:language-config:
  - set which languages our brand publishes in
  - Make English primary with German and Japanese secondary for this brand, prefer DeepL and never translate our product names.
dm-pro:launch-ad-campaign:
  - get some facebook ads running for my shop
  - Put our spring sale campaign live on Meta and Google with a $100 daily cap, lookalike audiences and conversion tracking.
dm-pro:launch-plan:
  - we go live next month, what happens when
  - Build a launch playbook for our mobile app with waitlist teasers, a Product Hunt day schedule and 30 days of follow-up.
dm-pro:lead-import:
  - get this spreadsheet of prospects into our crm
  - Load 2,000 trade show contacts from CSV into HubSpot, skipping duplicates and invalid emails and scoring each one.
dm-pro:learn:
  - remember what worked in this campaign for next time
  - "Log this insight: question subject lines lifted opens 18 percent for SMB leads in Q2, medium confidence, from our Klaviyo test."
dm-pro:live-dashboard:
  - put all our marketing numbers on one screen that updates itself
  - Build a Looker Studio report for our ecommerce store pulling GA4, Google Ads and Meta, with ROAS and revenue scorecards.
dm-pro:local-seo:
  - get more nearby customers to find us on google
  - Create a map ranking strategy for our five plumbing branches with GBP posts, Yelp listings, city pages and review requests.
dm-pro:local-seo-audit:
  - my shop doesn't show up on google maps searches
  - Audit our three dental clinics' Google listings, directory addresses and reviews to see why we miss the map pack for near-me queries.
dm-pro:localize-campaign:
  - adapt our whole ad campaign for other countries
  - Take the spring launch emails, ads and landing page into German, Japanese and Brazilian markets with cultural and legal adjustments.
dm-pro:loop-detect:
  - how can our existing users keep bringing in more users
  - Identify flywheels in our template marketplace, estimate K-factor and cycle time for each, and suggest which deserves investment.
dm-pro:market-weather:
  - is this a good week to run ads
  - "Give me a marketing weather report for US retail: consumer sentiment, cultural events, competitor pushes and Meta algorithm changes."
dm-pro:marketing-automation:
  - automatically follow up with leads based on what they do
  - Design a HubSpot trial nurture with behavior-based branches, a points model for MQLs and automatic handoff to sales.
dm-pro:martech-audit:
  - we pay for too many marketing tools
  - Review our HubSpot, Marketo, Segment and Mailchimp stack for overlap and integration gaps, and recommend what to drop.
dm-pro:media-plan:
  - how should i spread our ad budget across channels and months
  - Allocate $250k over Google, Meta, LinkedIn and CTV for Q4, with flight dates, pacing and creative rotation.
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
dm-pro:paid-advertising:
  - where should i buy ads and how much should i bid
  - "Advise on PPC structure for $20k a month: Performance Max or LinkedIn, and target CPA or target ROAS bidding?"
dm-pro:pdf-report:
  - make a nice branded report i can hand to the client
  - Export Q3 campaign results as a PDF with our logo, charts and a one-page executive summary.
dm-pro:performance-check:
  - quick look, how's our marketing doing today
  - Pull live GA4, Google Ads and Meta figures and show month-to-date spend, CPA and ROAS against target.
dm-pro:performance-report:
  - write up how our marketing did last month
  - Create the October report across paid, email and organic, with MoM trends, anomalies and recommended actions.
dm-pro:pipeline-update:
  - mark that deal as won and change the amount
  - Move the Northwind opportunity to Negotiation in HubSpot, set it to $48k, and add notes from today's call.
dm-pro:pr-pitch:
  - write an email that makes a journalist cover our story
  - Put together a list of 20 fintech reporters and tailored pitches for our fraud study, with follow-up timing.
dm-pro:pricing-test:
  - would people still buy if we charged more
  - Simulate how SMB and enterprise personas react to $29, $49 and $79 a month and estimate WTP before we change tiers.
dm-pro:prompt-test:
  - which version of this headline is written best
  - Score three drafts of our product email generated from different prompts and log which approach gives the highest quality.
dm-pro:publish-blog:
  - put this article up on my wordpress site
  - Schedule this draft on our Webflow blog for Tuesday at 9am with a slug, meta description, category and hero image.
dm-pro:qbr-plan:
  - get ready for my quarterly catch-up with a client
  - Prepare our agency's Q2 QBR for Acme with results versus goals, account health, next-quarter strategy and the renewal pitch.
dm-pro:quality-report:
  - is our marketing content getting better or worse
  - Chart ninety days of eval scores for our blogs, ads and emails and flag which quality dimensions have slipped.
dm-pro:rank-monitor:
  - warn me if we slip down in google results
  - Track daily positions for fifty keywords using Search Console and alert me whenever one falls more than five spots.
dm-pro:recall:
  - what have we learned before about holiday email campaigns
  - I'm planning LinkedIn ads for CFOs; pull up our saved insights on what worked and flopped with that audience.
dm-pro:redirect-manager:
  - old links go to missing pages since we moved the site
  - Map 200 old WordPress URLs to new slugs with 301s and fix the ERR_TOO_MANY_REDIRECTS on /blog.
dm-pro:region-config:
  - set our brand up for the japanese market
  - Add Germany as a region for this brand with CET, euros, German language, GDPR rules and preferred local platforms.
dm-pro:reputation-management:
  - bad reviews are hurting us, how do we recover
  - Our Google and Trustpilot ratings fell to 3.1 after a news story; draft response templates, sentiment tracking and a ninety-day recovery plan.
dm-pro:retargeting-strategy:
  - win back visitors who left without buying using ads
  - Plan remarketing on Meta and Google for cart abandoners and product viewers, with lookback windows, dynamic ads and frequency caps.
dm-pro:review-response:
  - someone left my business a nasty review, what do i say
  - Draft replies to two one-star Yelp and Google reviews about wait times, plus templates the front desk can reuse.
dm-pro:roi-calculator:
  - did the money we spent on marketing actually pay off
  - We spent $40k across Google and Meta for 310 customers; work out ROAS, CAC, CPL and LTV by channel.
dm-pro:save-knowledge:
  - keep what we learned from this campaign for later
  - Store our Black Friday findings and competitor notes in this brand's Pinecone memory so future plans can retrieve them.
dm-pro:schedule-social:
  - queue up my posts for next week
  - Schedule these five launch posts on LinkedIn, Instagram and X at the best times, with hashtags adjusted for each.
dm-pro:search-knowledge:
  - what did we learn from last year's campaigns
  - Search our saved brand memory for which Q4 email offers performed best and any notes on competitor pricing.
dm-pro:segment-audience:
  - group our customers so we can email the right ones
  - Create a Klaviyo segment of people who bought twice but not in 90 days, for a win-back campaign.
dm-pro:send-email-campaign:
  - send this promo email out to our list
  - Launch our spring sale through Klaviyo to the VIP segment with first-name merge tags, two subject lines and bounce monitoring.
dm-pro:send-notification:
  - ping the team that the campaign is live
  - "Post an urgent Slack alert to #marketing that CPA doubled and Dana needs to approve the budget change."
dm-pro:send-report:
  - send the team this week's marketing numbers
  - Compile weekly campaign KPIs with trends and recommendations, post them to Slack and email the client a Sheets link.
dm-pro:send-sms:
  - text our customers about this weekend's sale
  - Send a Black Friday SMS through Twilio to our 4,000 opted-in subscribers, respecting TCPA quiet hours and including STOP wording.
dm-pro:seo-audit:
  - why doesn't my website show up on google
  - Organic traffic fell 30% since spring; audit our crawlability, Core Web Vitals, titles, thin content, local listings and backlinks.
dm-pro:seo-implement:
  - go ahead and make the search fixes on my wordpress site
  - Push these new titles, meta descriptions, canonicals and FAQ schema to 30 Webflow pages and request reindexing.
dm-pro:serp-tracker:
  - are we still in google's answer boxes for our searches
  - Monitor our thirty priority keywords weekly for AI Overview citations, PAA and position zero, and report wins and losses.
dm-pro:share-of-voice:
  - how much attention do we get compared with rivals
  - Calculate our SOV against four competitors across organic search, paid impressions, social mentions and ChatGPT answers.
dm-pro:simulate:
  - what happens to sales if we move our ad money around
  - Model shifting $30k a month from Meta to YouTube and give me a probability range for revenue over two quarters.
dm-pro:social-strategy:
  - what should we post on instagram and how often
  - Build a ninety-day LinkedIn and TikTok plan for our coffee brand with themes, weekly schedule and follower targets.
dm-pro:sop-library:
  - keep our agency's how-to checklists organized and followed
  - Create a standard operating procedure for content approval, apply it to three client brands and track who's complying.
dm-pro:switch-brand:
  - i'm working on a different client now
  - Change the active brand from Acme to Bluebird Coffee so the next posts use their voice and guidelines.
dm-pro:sync-memory:
  - save everything we learned today for future sessions
  - Push this session's campaign insights and performance history for the brand to long-term memory, skipping anything already synced.
dm-pro:team-assign:
  - who on my marketing team has time to take this
  - Divide the launch's email, SEO and paid social tasks among five marketers according to their specialties and workloads.
dm-pro:tech-seo-audit:
  - google isn't picking up half my pages
  - Audit our site's robots.txt, sitemaps, canonicals, redirect chains, schema markup and Core Web Vitals after the React migration.
dm-pro:technical-seo:
  - google isn't picking up half my pages
  - Audit our robots.txt, canonicals, sitemap and redirect chains; Search Console shows 8,000 URLs crawled but not indexed.
dm-pro:translate-content:
  - put our ads into spanish without losing the feel
  - Localize our launch emails and slogan into German and Japanese with DeepL, transcreating the tagline and keeping brand tone.
dm-pro:validate-output:
  - does this draft have all the parts it's meant to
  - Check this marketing email against our template for required sections, length limits, a CTA and leftover TBD or lorem ipsum.
dm-pro:verify-claims:
  - can we actually back up what our ads say
  - Our landing page says 3x faster, award-winning and ISO certified; substantiate each against our evidence file before legal sees it.
dm-pro:video-script:
  - what should i say in my tiktok about our product
  - Script a 60-second YouTube explainer for our budgeting app with a hook, voiceover, B-roll notes and CTA.
dm-pro:webinar-plan:
  - we're hosting an online talk, help us get people there
  - Plan a 45-minute Zoom webinar for HR leaders with a run of show, registration page, reminder emails and follow-up for no-shows.
dm-pro:what-if:
  - what happens if we move ad money from facebook to google
  - Compare three splits of our $50k monthly budget across search, social and email, projecting leads and ROAS for each.
dot:12-factor-app:
  - make my backend behave well when it runs in the cloud
  - Check our API against twelve-factor before moving to Heroku; it hardcodes config, keeps sessions on disk and logs to files.
dot:37signals-rails:
  - write my rails app the way basecamp would
  - Refactor these service objects into rich models, concerns and plain CRUD controllers, DHH style, with Hotwire and Solid Queue.
dot:acceptance-pipeline-catalog:
  - do our plain english tests really catch anything
  - Build a pipeline that parses .feature files to JSON, generates runnable tests and mutates example values to report survivors.
dot:acceptance-pipeline-feature-design:
  - add a new capability to uncle bob's acceptance pipeline spec
  - Design Gherkin data table support and a JUnit XML reporter for the acceptance pipeline, keeping the JSON IR backward compatible.
dot:adversarial-beam:
  - give my elixir app a harsh yes or no review
  - "Gate this OTP diff before merge: supervision trees, GenServer bottlenecks, unbounded mailboxes and ETS ownership. Strict pass or fail."
dot:adversarial-ddd:
  - does our code use the business's words consistently, pass or fail
  - Gate the billing bounded context with a blind DDD review for glossary drift, anemic aggregates and leaking boundaries.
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
dot:adversarial-rust:
  - this rust reads like java, make it actually rusty
  - Our crate is full of Rc<RefCell>, getters, Box<dyn> factories and clones. Review it harshly and reshape it into idiomatic Rust.
dot:adversarial-swift-ui:
  - give my swiftui changes a strict pass or fail
  - Have a blind reviewer gate this SwiftUI diff on @Observable usage, state ownership, view identity and work done in body.
dot:adversarial-ts-patterns:
  - give me a harsh yes or no on my typescript's design
  - Have an independent reviewer pass or fail this React diff for overengineered factories, singletons, boolean state flags and effect chains.
dot:adversarial-zod:
  - give my zod schemas a strict pass or fail
  - Have a blind reviewer judge this TanStack Start diff for leftover Zod 3 APIs and incorrect Zod 4 usage before merge.
dot:algorithmic-complexity-review:
  - this works on small inputs but crawls on big ones
  - Our dedupe function takes ten minutes on 100k rows; check for O(n²) behavior and whether a hash map would fix it.
dot:app-planner:
  - map out my iphone app's screens before we design them
  - Break my recipe app into feature groups following Apple's own app patterns, as milestones I can build with ios-taste.
dot:ast-grep:
  - search code by its shape instead of with regex
  - My ast-grep YAML rule for await inside loops matches nothing; fix the metavariables and the inside and stopBy settings.
dot:ast-grep-typescript-react:
  - find and rewrite the same code shape across all my react files
  - Write an ast-grep rule that matches every Button with a deprecated color prop in our TSX and rewrites it to variant.
dot:audio-voice-recovery:
  - i can barely hear what's said in this recording
  - Isolate the faint speech in this noisy voicemail, remove hum and transcribe it with Whisper while preserving the original as evidence.
dot:base-ui-migrator:
  - swap our homemade dropdowns and popups for base ui
  - Replace Radix Dialog, Popover and our custom select with @base-ui/react equivalents while keeping the Tailwind styles.
dot:better-auth:
  - add login to my typescript app with better auth
  - Migrate from NextAuth to Better Auth with the Prisma adapter, organizations, magic links and 2FA, and fix session cookies.
dot:better-auth-scaffold:
  - generate all the better auth starter files for my next app
  - "Scaffold Better Auth in our App Router and Drizzle Postgres project: server config, client, catch-all route, middleware and env example."
dot:bug-review:
  - hunt for real bugs in this pull request, skip the nitpicks
  - Run several independent reviewers over PR 482, keep only the logic errors most of them agree on and post verified findings.
dot:chat-apps-ui-sdk:
  - show my own interactive widget inside chatgpt
  - Build an MCP App whose search tool renders a React hotel carousel in Claude and ChatGPT, with CSP and tool callbacks configured.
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
dot:cli-for-agents:
  - ai agents keep getting stuck using my command line tool
  - Our deploy CLI hangs Claude on interactive prompts; add --yes, --json, --dry-run and help text with copyable examples.
dot:cli-review-runner:
  - grade how well my command line tool works for ai agents
  - Run the black-box cli-for-agents checks against ./mytool and report pass or fail for help text, prompts, exit codes and JSON output.
dot:code-distill:
  - how does that open source project pull this off
  - Read the tldraw repo and show me how it implements undo and redo, boiled down to a reusable pattern with file references.
dot:code-map-visualization:
  - draw my codebase as a map i can zoom around
  - Render 50,000 source files on a geohash map in WebGL, with churn as a colorblind-safe scale and readable labels.
dot:codebase-comprehension-algorithms:
  - i inherited a huge codebase and can't tell what does what
  - Cluster this 4,000-file monorepo into business domains using the import graph and git co-change, and show where billing lives.
dot:codemod:
  - automatically rewrite the same code pattern across hundreds of files
  - Write an ast-grep transform replacing moment calls with date-fns, including imports and fixture tests, as we'd do with jscodeshift.
dot:codemod-react-pipeline:
  - change the same thing in thousands of react files safely
  - Scaffold a codemod replacing LegacyButton across 4,000 TSX files, dry-run it, then apply in batches with type checks.
dot:codex-goals:
  - how do i get codex to keep working until it's done
  - Write a Codex /goal for cutting p95 latency under 200ms, with a verifiable finish condition, constraints and a budget.
dot:complexity-optimizer:
  - my code gets really slow when there's lots of data
  - Scan the repo for O(n²) nested loops, repeated lookups and N+1 calls, rank them and fix the safe ones.
dot:computer-science-algorithms:
  - there must be a faster way than these nested loops
  - My O(n²) interval matching dies at a million rows. Pick a better algorithm or data structure and explain the Big-O.
dot:datadog-dashboards:
  - make a datadog dashboard that shows the right numbers
  - Review our Datadog dashboard JSON for wrong rollups, as_count misuse and averaged percentiles, and add env template variables.
dot:design-to-react-algorithms:
  - turn this sketch mockup into react that looks exactly the same
  - I'm writing a converter from .sketch JSON to React components; help infer flexbox from absolute frames and verify with screenshot diffs.
dot:deterministic-metric-design:
  - turn a vague idea like messy code into a reliable number
  - Design a reproducible maintainability score computed from the AST that an agent can optimize without gaming, and validate it.
dot:dev-rfc:
  - write a proposal so other engineers can comment on my idea
  - Draft an RFC for moving our job queue to Temporal, with motivation, design, alternatives, rollout and open questions.
dot:diagram-quality:
  - my plantuml drawing comes up blank on the shared canvas
  - The agent-uml canvas returns a 400 for our sequence diagram; fix the syntax and make it readable before pushing another version.
dot:diataxis:
  - our docs mix lessons and reference and confuse everyone
  - Split this sprawling README into a tutorial, how-to guides, reference and explanation following Diátaxis.
dot:django-recommender-search-backend-patterns:
  - my django suggested-for-you feed is slow and breaks when one source dies
  - Our DRF endpoint calls Personalize, Databricks and OpenSearch in sequence; parallelize it with timeouts, Redis caching and blended ranking.
dot:dockerfile-optimise:
  - my docker image is huge and takes forever to build
  - Our Python image is 2.3 GB and reinstalls everything each build; use multi-stage, BuildKit cache mounts and a non-root user.
dot:docs-search:
  - the library isn't behaving the way its manual says
  - Find the authoritative answer on whether this option's default changed between v4 and v5, checking the changelog and upstream issues.
dot:domain-architect:
  - what are the real feature areas in this swift app
  - Map our iOS codebase by user capability, following each from models to UI, and show boundary leaks before splitting SPM modules.
dot:drizzle-nextjs-postgres:
  - hook up drizzle and postgres in my next app properly
  - My Next.js app on Vercel hits too many connections with Drizzle and the Supabase pooler; fix the client and drizzle-kit migrations.
dot:drizzle-sqlite:
  - use drizzle with a sqlite database
  - Define sqliteTable schemas with relations for Cloudflare D1, generate drizzle-kit migrations and write a batched upsert.
dot:drizzle-sqlite-scaffold:
  - set up a sqlite database with drizzle in my project
  - Scaffold Drizzle with better-sqlite3, WAL mode and foreign keys on, plus users and posts schemas and drizzle-kit migration scripts.
dot:dx-harness:
  - new hires take days just to get this repo running
  - Audit our monorepo's DX; everyone copies env files and seeds Postgres by hand, and I want one bootstrap command and a reset script.
dot:effect-ts:
  - help me make sense of this effect code in typescript
  - Rewrite our promise-based user service in Effect with typed errors, dependency injection through Layers and a retry schedule.
dot:elixir-meta-programming:
  - make my own little language inside elixir
  - Build an Ecto-style workflow DSL with defmacro, accumulated module attributes and @before_compile validation.
dot:emilkowal-animations:
  - make my web animations feel as smooth as linear's
  - "Review our drawer and toast motion the Emil Kowalski way, like Vaul and Sonner: easing, duration, transform origin and interruptibility."
dot:eval-mcp:
  - claude keeps picking the wrong tool from my mcp server
  - Measure tool selection accuracy across my server's 18 tools and rewrite descriptions and schemas until the confusion drops.
dot:exec-plan:
  - keep a running plan for this long piece of work
  - Create an ExecPlan for the billing rewrite with progress, surprises and decision log sections, and archive the finished search one.
dot:expo:
  - my expo app is slow to open and choppy
  - Speed up cold start and list scrolling in our Expo app on low-end Android with FlashList, expo-image and memoization.
dot:expo-design-system:
  - make our expo app look consistent on iphone and in the browser
  - Build shared tokens and Button and Card components with Unistyles for our React Native app, with Airbnb-level polish on iOS and web.
dot:expo-design-system-scaffolder:
  - make a new button for our expo app that matches the rest
  - Scaffold Card, Text and labeled input primitives for our React Native design system, with variants, theme tokens and accessibility built in.
dot:expo-ios-hig:
  - my expo app doesn't feel like a real iphone app
  - Replace our Material-style buttons and JS tab bar with native iOS controls, SF Symbols, haptics and swipe-back in Expo Router.
dot:expo-ios-hig-verify:
  - does my expo app feel out of place on iphone
  - Scan our React Native code for non-native iOS patterns such as Paper components, JS stack navigators and allowFontScaling false.
dot:expo-ios-screen-scaffolder:
  - generate a native looking iphone screen for my expo app
  - Scaffold Expo Router list, detail and settings screens for trips, with large titles, native tabs and a form sheet.
dot:expo-react-native-coder:
  - add a few screens to my expo phone app
  - Build tab navigation with Expo Router, a protected login using SecureStore and a profile screen that opens from deep links.
dot:expo-ui:
  - use real apple-looking controls in my expo app
  - Build a settings form with @expo/ui/swift-ui using Host, Picker, BottomSheet and glass effect modifiers for iOS 26.
dot:feature-arch:
  - my react folders are a jumble and everything imports everything
  - Reorganize our React app from components/ and hooks/ into feature modules with public APIs and no cross-feature imports.
dot:feature-arch-gate:
  - does this react branch break our folder rules, yes or no
  - Give a pass or fail on this PR against feature-arch, checking cross-feature imports, public APIs and shared-layer boundaries.
dot:feature-spec:
  - pin down what's in and out for this feature
  - As the engineer on saved filters, help me write requirements, non-goals and acceptance criteria, and handle stakeholders' late change requests.
dot:fog-of-war-js-ts:
  - hide the parts of the map my player can't see
  - Implement shadowcasting on my TypeScript canvas RTS with explored tiles dimmed; it must stay fast with 200 units.
dot:framer-motion:
  - my framer motion animations are stuttering
  - Our motion.div list drops frames on scroll; use useMotionValue, transforms and LazyMotion to cut re-renders and bundle size.
dot:geohash-spatial-code-maps:
  - turn coordinates into short codes to find nearby things
  - Implement geohash encoding and eight-neighbor lookup in Rust for a 500-meter radius search, handling the antimeridian.
dot:go-process-cli:
  - my go tool leaves child processes running after ctrl-c
  - Write a Go job supervisor with exec.CommandContext, SIGTERM forwarding, process groups, graceful shutdown and correct exit codes.
dot:graph-schema:
  - how should i organize my data in neo4j
  - "Review my Cypher model for a fraud graph: should transactions be nodes or relationships, and how do I avoid supernodes?"
dot:harness-engineering:
  - set this repo up so ai agents do good work in it
  - Make our monorepo agent-friendly with a short AGENTS.md index, structured docs, enforced architecture boundaries and execution plan templates.
dot:human-copywrite:
  - make the text in my app sound clear and friendly like apple's
  - Edit our release notes and onboarding strings to Apple Style Guide voice, with plain words and consistent capitalization.
dot:humanize:
  - make this sound like a person wrote it
  - My ChatGPT-drafted essay is full of 'delve', puffery and lists of three; edit it so it reads naturally.
dot:implementation-design-patterns:
  - show me how to code a classic design pattern in typescript
  - Implement Command and Memento in TS for our editor's undo and redo, following the refactoring.guru structure.
dot:implementation-design-patterns-python:
  - which classic design pattern fits this python code
  - Replace the exporter if/elif chain with a Pythonic Strategy or Factory using Protocols and dataclasses.
dot:implementation-functional-patterns:
  - too many classes in my typescript, can plain functions do this
  - Rewrite our Strategy, Factory and Observer class hierarchies in TS using closures, higher-order functions and discriminated unions.
dot:inngest-nextjs-patterns:
  - run background jobs in my next.js app with inngest
  - Add an Inngest function with step.run retries on user signup and a nightly cron, served from our App Router project.
dot:io-bound-data-processing:
  - this file is bigger than my computer's memory
  - Process a 90 GB CSV on a 4 GB VM by streaming chunks to Parquet with Polars or DuckDB, without OOM.
dot:ios-animations:
  - my iphone app's motion feels stiff and unnatural
  - Tune the springs in our iOS 26 clinic app so dragged sheets keep their velocity, using shared motion tokens and Reduce Motion.
dot:ios-chaos-monkey:
  - hunt down the random crashes in my iphone app
  - Our Swift 6 app hits intermittent EXC_BAD_ACCESS; write stress tests that expose races and leaks, then fix them.
dot:ios-design:
  - build a new iphone screen that feels like apple made it
  - Implement an appointment detail view in SwiftUI for our MVVM-C app with semantic colors, Dynamic Type and native layout.
dot:ios-design-system:
  - colors and fonts are all over the place in my iphone app
  - Build a SwiftUI DesignSystem package with semantic color, type and spacing tokens, shared ButtonStyles and theming.
dot:ios-hig:
  - make my iphone app feel like apple made it
  - "Bring our SwiftUI appointment screens in line with the iOS 26 HIG: tab navigation, sheets, empty states and VoiceOver."
dot:ios-navigation:
  - moving between screens in my swiftui app is a mess
  - Refactor our modular MVVM-C app so coordinators own NavigationStack paths, sheets and deep links through the dependency container.
dot:ios-storyboard:
  - fix an old storyboard screen in my iphone app
  - Our legacy Main.storyboard has broken Auto Layout constraints, a disconnected IBOutlet and a segue we need to keep during migration.
dot:ios-taste:
  - make my iphone app feel like apple designed it
  - Design a SwiftUI home screen for my running app with the polish of Fitness or Weather rather than a plain List.
dot:ios-testing:
  - write tests for my iphone app's screens and logic
  - Add Swift Testing cases for our clinic app's async view models with mock repositories, plus snapshot and XCUITest coverage.
dot:ios-ui-refactor:
  - my swiftui screens work but look cluttered and cheap
  - Critique and refactor our iOS 26 patient list using Dieter Rams principles, simplifying hierarchy, color and transitions.
dot:ios-xcode:
  - get my xcode project set up properly
  - Configure schemes, local Swift packages and the SwiftData ModelContainer for our iOS 26 clinic app, then archive for TestFlight.
dot:js-google:
  - make my javascript follow google's style rules
  - Review these ES modules against the Google JS guide for naming, JSDoc annotations, const usage and named exports.
dot:jscodeshift:
  - automatically rewrite the same pattern across hundreds of javascript files
  - Write a codemod replacing our lodash default imports with named ones; my jscodeshift attempt loses comments and hits shadowed variables.
dot:knip-deadcode:
  - find files and packages my javascript project no longer uses
  - Configure knip.json for our pnpm monorepo, fix false positives on unused exports and run it in CI.
dot:language-spec-author:
  - i've got an idea for a mini language, help me pin it down
  - Interview me about my pricing rules DSL and produce a spec with EBNF grammar, types and semantics someone else could implement.
dot:library-reference-distillation:
  - turn a library's docs into rules my agent follows
  - Plan a new TanStack Table best-practices skill, choosing upstream sources, rule categories and a pinned version like our zod one.
dot:linguistic-semantic-algorithms:
  - work out what this strange codebase is about from its words
  - Use topic modeling, TF-IDF and clone detection on our legacy Java repo to find core concepts and files matching this bug report.
dot:marketplace-personalisation:
  - show each user better matches on our marketplace
  - Design Amazon Personalize recommendations for our pet sitting platform, handling brand-new sitters, mutual fit and overexposure of popular listings.
dot:marketplace-pre-member-personalisation:
  - visitors to our pet sitting site leave before paying to join
  - Tailor the landing page, signup and paywall for logged-out owners versus sitters using referrer and browsing signals to lift membership conversion.
dot:marketplace-recsys-feature-engineering:
  - what can our recommendations learn from listing photos and profiles
  - Design features from home images, amenities and sitter onboarding answers for our similar-listings and two-tower matching models.
dot:marketplace-search-recsys-planning:
  - help guests find the right hosts on our marketplace
  - Plan OpenSearch ranking and recommendations for our pet-sitting platform, balancing both sides, cold-start listings and booking rate.
dot:metric-validation-harness:
  - does this code quality score actually mean anything
  - Test my complexity metric on 200 repos for determinism, sensitivity to formatting, gameability and whether it just tracks LOC.
dot:migrate-js-to-modern-typescript:
  - switch my javascript project over to typescript without breaking it
  - Incrementally convert our 300-file Express app to TS, starting with allowJs and ending in strict mode with no implicit any.
dot:mlflow-3:
  - keep track of my trained models and which one is live
  - Log our scikit-learn runs to an MLflow server, register the best and promote it with a champion alias after evaluation.
dot:mlflow-mlops-migration:
  - our model training is a mess of scripts, get it onto mlflow
  - We're on MLflow 2.9 with registry stages; move us to version 3 with aliases and promotion from staging to prod.
dot:msw:
  - fake the backend responses in my frontend tests
  - Set up MSW v2 with setupServer in Vitest, write http.get handlers, and override one to return 500.
dot:mui-base:
  - build react components with no styling, the base ui way
  - Write a headless Accordion following MUI Base UI conventions, with Root and Trigger parts, a render prop and data attributes.
dot:nextjs:
  - my next.js site is slow and the code's a mess
  - Review our Next 16 app for fetch waterfalls, needless use client boundaries, missing use cache and duplicated server actions.
dot:nextjs-bundle-optimizer:
  - my next.js site ships too much javascript and builds slowly
  - First Load JS is 620 kB on Next 16. Run the bundle analyzer and shrink it one measured change at a time.
dot:nextjs-ppr-patterns:
  - load most of my next.js page instantly and stream the rest
  - Enable cacheComponents so our product page has a static shell with the cart in Suspense; I'm getting uncached data errors.
dot:nginx-c-module-debug:
  - my custom nginx module keeps crashing the server
  - Workers exit on signal 11 after subrequests in our C module; use GDB, debug logs and Valgrind to find it.
dot:nginx-c-module-design:
  - what settings should my nginx module let admins change
  - "Design the directives for my nginx C rate-limit module: names, http/server/location scope, defaults and what to hardcode."
dot:nginx-c-module-perf:
  - my custom nginx module slows down under heavy traffic
  - Optimize our nginx C module to avoid buffer copies, shared memory lock contention and blocking workers at 50k RPS.
dot:nginx-c-modules:
  - help me write my own nginx extension in c
  - Review my nginx HTTP filter module for ngx_palloc misuse, buffer chain handling and request finalization bugs.
dot:nuqs:
  - keep my react filters in the link so people can share them
  - Sync pagination and sorting to search params with useQueryStates in our Next.js App Router table, without flooding browser history.
dot:nuqs-codemod-runner:
  - update our old nuqs code to the newer style automatically
  - Scan for throttleMs and homemade debounce around useQueryState, then codemod them to limitUrlUpdates for nuqs 2.5.
dot:nuqs-scaffolder:
  - keep the filters in the link on my next.js page
  - Generate nuqs parsers and a filter bar for /products so category, price range and sort live in the query string.
dot:openai-codex-rust-patterns:
  - write my rust the way the codex team does
  - Refactor our Tokio agent CLI using codex-rs conventions for cancellation, error enums, sandboxed subprocesses and secrets.
dot:opencode-ts:
  - add a feature to this effect typescript codebase in its style
  - Write a new opencode service using Effect.gen, Layers and tagged errors, matching the repo's schema and module conventions.
dot:opensearch-function-scoring-algorithms:
  - rank the best listings first in our marketplace search
  - Tune OpenSearch function_score with distance decay, Bayesian ratings and a new-host boost, and evaluate using NDCG.
dot:opensearch-personalize-caching-strategies:
  - stop hitting opensearch and personalize on every single page load
  - Design a Redis layer with sensible keys and TTLs for our homepage's Amazon Personalize carousels and OpenSearch results.
dot:opinionated-nextjs-patterns:
  - where should fetching and permission checks go in my next.js app
  - Structure our Next 16 multi-tenant SaaS with a data access layer, parallel server loaders and next-safe-action mutations.
dot:orval:
  - have orval write my api calling code for me
  - Set up orval.config.ts to turn our Swagger spec into TanStack Query hooks with a custom axios instance and MSW mocks.
dot:pt-irs-runbook:
  - help me do my tax return in portugal
  - I moved to Lisbon in June with recibos verdes income and foreign share sales; which Modelo 3 annexes do I file?
dot:pulumi:
  - pulumi is slow and keeps wanting to recreate things
  - Our TypeScript Pulumi preview takes twelve minutes; split the stacks, extract ComponentResources and use aliases to avoid replacements.
dot:python:
  - my python code is way too slow, speed it up
  - This Python 3.12 script takes 40 minutes on 2M records. Look at loops, data structures, asyncio and memory use.
dot:python-pep-author:
  - i want to officially propose a new python feature
  - Draft a Standards Track PEP in reST for a new itertools function, with motivation, backwards compatibility and rejected ideas.
dot:radical-simplification:
  - this has gotten way too complicated, there must be a simpler way
  - Our permission design has 14 special cases and keeps growing. Reframe it from first principles and find what we can eliminate.
dot:rails-application-ui-blocks:
  - make our rails admin pages look nice using our templates
  - Rebuild the orders index ERB with the sidebar shell, table and filter blocks from our Tailwind Plus application UI kit.
dot:rails-design-system:
  - every page in my rails app looks slightly different
  - Consolidate our ERB buttons, cards and forms with design tokens and a custom FormBuilder. When is ViewComponent better than a partial?
dot:rails-dev:
  - my rails app is getting slow and hard to work on
  - Fix N+1 ActiveRecord queries in our orders API, add indexes and caching, and move emails to Sidekiq.
dot:rails-hotwire:
  - update part of my rails page without a full reload
  - Add inline comment editing with turbo_frame_tag, broadcast new replies live and wire up a Stimulus dropdown in Rails 8.
dot:rails-testing:
  - my rails specs are slow and keep breaking
  - Refactor our RSpec suite to use lean FactoryBot factories and request specs, and stabilize the Capybara system tests.
dot:ray:
  - spread my model training over several machines with ray
  - Run an XGBoost hyperparameter sweep with Ray Tune on KubeRay and deploy the best model behind Ray Serve.
dot:ray-llm:
  - host a language model on our ray cluster
  - Serve Qwen through Ray Serve and vLLM behind an OpenAI-style endpoint, and batch-process a million prompts with Ray Data.
dot:react:
  - update my components to the newest react way
  - Refactor to React 19 by dropping forwardRef and using useActionState, useOptimistic and use() with Suspense.
dot:react-19-component-scaffolder:
  - whip up a new react component the modern way
  - Generate a React 19 TypeScript signup form with useActionState, a server action and a Server Component page around it.
dot:react-fetch-cache-patterns:
  - my react page fires off way too many requests
  - Our home feed has 20 carousels fetching separately. Add batching, deduplication, stale-while-revalidate and prefetching to stop hammering the backend.
dot:react-hook-form:
  - my big react form lags with every keystroke
  - Our RHF form with a zod resolver and 200 dynamic rows rerenders constantly; replace watch() and isolate the MUI inputs.
dot:react-hook-form-audit:
  - check whether we're using react hook form wrong
  - Scan our Next.js forms for RHF problems like top-level watch and unhandled submit errors, and report them by file and line.
dot:react-native-elements:
  - theme my app properly with react native elements
  - Set up @rneui ThemeProvider with dark mode and fix ListItem re-renders in our FlatList.
dot:react-optimise:
  - my react site feels sluggish and takes ages to load
  - Our React dashboard ships 3MB of JS and has poor INP; find the wasted re-renders and add code splitting.
dot:react-refactor:
  - this react component has turned into a monster
  - Break up our 1,200-line Dashboard.tsx, extract custom hooks and eliminate prop drilling without changing behavior.
dot:react-testing-library:
  - my react tests break whenever i touch the markup
  - Rewrite these RTL tests with getByRole, userEvent and findBy instead of test IDs, and fix the act warnings.
dot:refactor:
  - this code works but it's painful to read
  - Clean up our 600-line OrderService using Fowler's techniques, reducing coupling and long methods without changing behavior.
dot:relational-data-modeling:
  - help me lay out my database tables properly
  - "Review my Postgres schema for orders and subscriptions: primary keys, foreign keys, unique constraints, nullable columns and soft deletes."
dot:relational-database-design:
  - are my database tables and keys set up sensibly
  - Review our school enrollment schema for multivalued fields, poor primary keys, missing junction tables and unenforced business rules.
dot:restful-hateoas:
  - my rails api urls are a mess, make them follow the standards
  - Refactor our Rails orders endpoints to use proper verbs, status codes and HAL hypermedia links so clients stop hardcoding URLs.
dot:ruby-optimise:
  - my ruby script is slow and uses tons of memory
  - This Sidekiq job allocates millions of strings; reduce GC pressure with lazy enumerators and fewer intermediate arrays.
dot:ruby-refactor:
  - this ruby class is a giant mess, tidy it up
  - Our Rails Order model is 900 lines of nested conditionals; extract service and value objects without breaking RSpec.
dot:rust-implement:
  - write this new rust code to a really high standard
  - Implement a token bucket module in Rust, designing the types and error enum first, no unwraps, finishing with clippy.
dot:rust-refactor:
  - my rust file is enormous, help me break it up
  - Split our 3,000-line lib.rs into modules, remove single-implementation traits and gradually replace string flags with enums.
dot:rust-write-tests:
  - write rust tests that would actually catch bugs
  - Our cargo tests only assert is_ok; strengthen the parser suite with error paths and boundary cases, and fix the flaky tokio one.
dot:same-results-less-code:
  - this works but it's way longer than it needs to be
  - Shrink this 600-line module without changing behavior; it has hand-rolled stdlib helpers, redundant state and abstractions nobody uses.
dot:search-macos26-docs:
  - does this api exist in the newest mac sdk
  - Search my local Xcode macOS 26 swiftinterface files for glassEffect and toolbar APIs and show exact signatures and availability.
dot:shadcn:
  - am i using shadcn components the right way
  - Review our shadcn Dialog, Form and DataTable for Radix asChild mistakes, cva variants, dark mode theming and keyboard access.
dot:shell:
  - my bash script breaks whenever a filename has spaces
  - Harden deploy.sh so it passes ShellCheck, uses set -euo pipefail, quotes properly, and runs under dash on Alpine.
dot:skill-authoring:
  - my skill never kicks in when it should
  - Help me rewrite my SKILL.md description and MCP tool definitions so Claude triggers them reliably, moving the details into reference files.
dot:sonarqube-ai-slop-gate:
  - use sonarqube to stop sloppy ai code getting merged
  - Stand up self-hosted SonarQube with a quality gate and PR decoration that fails Copilot-written changes for duplication or low coverage.
dot:staff-level-elixir:
  - would an experienced elixir dev write it this way
  - Review my Phoenix context and LiveView for needless GenServers, poor supervision, Ecto N+1 preloads and transaction mistakes.
dot:storybook:
  - i want a gallery to preview each of my components
  - Set up Storybook with Vite for our React library, writing stories with controls, a theme decorator and play functions.
dot:stripe-inspired-api-design-rules:
  - i want my api to feel as nice as stripe's
  - Design our invoices API with prefixed IDs, cursor pagination, idempotency keys, expandable objects and date-based versions.
dot:swift-data:
  - organize how my iphone app stores and syncs its data
  - Refactor our clinic app so SwiftData and ModelContext sit behind repositories, with cached reads and queued offline writes.
dot:swift-optimise:
  - my swiftui app is laggy when i scroll
  - The appointments list in our iOS 26 app redraws constantly; cut body recomputation and move heavy work off the MainActor.
dot:swift-refactor:
  - my swiftui screens are huge and tangled, clean them up
  - Move our ObservableObject view models to @Observable and pull navigation into coordinators across SPM feature modules, following MVVM-C.
dot:swift-ui-architect:
  - how should i structure a big new swiftui app
  - Lay out an iOS 26 app as MVVM-C with Domain, Data and Feature Swift packages, coordinators and a dependency container.
dot:tailwind:
  - tidy my tailwind and make the css smaller
  - Review our Tailwind 4 setup for misuse of @theme, @apply and dynamic class names that bloat or break the build.
dot:tailwind-refactor:
  - clean up my messy tailwind classes without changing the look
  - Upgrade from Tailwind 3 to 4, move config into @theme and replace deprecated opacity utilities and arbitrary values.
dot:tailwind-responsive-ui:
  - my tailwind site looks broken on phones
  - Make this desktop dashboard mobile-first with Tailwind breakpoints, collapsing the sidebar and stacking tables into cards.
dot:tailwind-ui-refactor:
  - my tailwind page looks amateur, make it look designed
  - "Apply Refactoring UI principles to this Tailwind settings page: clearer hierarchy, more whitespace, fewer borders and better type."
dot:tanstack-query:
  - react query keeps refetching and showing old data
  - Fix our query keys and staleTime, add optimistic updates to useMutation, and prefetch the detail page on hover.
dot:tdd:
  - show me how to work with tests before code
  - Coach me through red-green-refactor on a Jest string parser and tell me whether my tests are too coupled to implementation.
dot:terminal-ui:
  - make my command line tool look good and stop flickering
  - Build a Node setup wizard with Clack prompts and an Ink progress view, handling Ctrl+C cleanly and avoiding excess rerenders.
dot:theory-of-constraints:
  - find the one step that's holding everything else up
  - We doubled developers but ship no faster; apply Goldratt's approach from The Goal to locate and relieve our bottleneck.
dot:think:
  - what's the one smartest thing we could do next
  - Think hard about this project and give me the single most impactful, non-obvious move, borrowing ideas from other fields.
dot:threat-model:
  - where would an attacker go after our system
  - Do a STRIDE analysis of this repo, mapping entry points, sensitive data flows and prioritized mitigations.
dot:threat-patch:
  - fix the holes the security scan found without rewriting everything
  - Here's findings.csv from our audit with path traversal and SSRF issues; make the smallest safe diff for each one.
dot:trpc:
  - set up trpc the current way, the examples i have are outdated
  - Wire tRPC v11 into Next.js App Router with the TanStack options proxy, superjson on httpBatchLink and SSE subscriptions.
dot:ts-google:
  - make my typescript follow google's rules
  - "Review this module against the Google TS style guide: named exports, interfaces over aliases, naming and no any."
dot:typescript:
  - typescript takes forever to compile and the errors make no sense
  - tsc needs three minutes in our monorepo. Tune tsconfig, add project references and fix the excessively deep type instantiation error.
dot:typescript-advanced-patterns:
  - help me with some really tricky typescript types
  - Build a type-safe router API that infers params from path strings with template literal, conditional and mapped types.
dot:typescript-refactor:
  - modernize my old typescript and get rid of the anys
  - Refactor our TSX to use satisfies and discriminated unions, dropping enums, unsafe casts and forwardRef for React 19.
dot:ui-design:
  - make my web page easier for everyone to use
  - Check this HTML and CSS for keyboard focus, contrast, responsive layout, form labels and layout shift.
dot:uniwind:
  - my uniwind classes aren't showing up on the phone
  - We're moving our Expo app from NativeWind to Uniwind. Fix the Metro config, className usage and dark theme.
dot:unix-cli:
  - make my command line tool play nicely with pipes
  - Review my CLI's getopt flags, stdout versus stderr use, exit statuses and SIGPIPE handling so it behaves in shell scripts.
dot:vhs:
  - make a little animation of my command line tool for the readme
  - Write a Charm VHS demo.tape that types three commands with sensible pauses, a nice theme and a small GIF output.
dot:vite:
  - vite is slow to start and the build is huge
  - "Tune vite.config.ts: optimizeDeps, manualChunks and slow plugins. HMR takes four seconds and the vendor chunk is 2 MB."
dot:vitest:
  - my vitest tests are slow and the fakes don't work
  - vi.mock isn't replacing our axios client and fake timers hang the async specs; fix the suite in this Vite project.
dot:web-rules:
  - check my next.js and tailwind pages follow good ux rules
  - Review this Tailwind 4 dashboard for dialog use, focus rings, touch targets, loading feedback and dark mode.
dot:web-taste:
  - build me a page that doesn't look like every other template
  - Design an invoices dashboard in Next.js and Tailwind around what accountants need to do first, with realistic data and considered hierarchy.
dot:webpack-plugin-authoring:
  - write my own add-on for webpack
  - Build a webpack 5 plugin that emits a license manifest in processAssets and works with watch mode and filesystem caching.
dot:webpack-plugin-recipes:
  - i want webpack to fail when the app gets too big
  - Write a custom webpack 5 plugin that taps the compilation hooks and errors if any chunk exceeds 250 KB gzipped.
dot:write-design-docs:
  - write up my technical plan so the team can weigh in
  - Draft a Google-style design doc for our new rate limiter with goals, non-goals, trade-offs and alternatives considered.
dot:wxt-browser-extensions:
  - my wxt extension is slowing down the browser
  - Optimize our WXT Manifest V3 content scripts, service worker startup and storage messaging for Chrome and Firefox.
dot:yjs-nextjs:
  - let people edit together like google docs in my next.js app
  - Add Yjs and Tiptap with live cursors to our App Router project, persisting document updates through tRPC.
dot:zod:
  - check incoming data has the right shape with zod
  - Write Zod schemas for our checkout payload with discriminated unions, refinements, safeParse error handling and inferred types.
dot:zustand:
  - my zustand store makes the whole page redraw
  - Split our giant Zustand store into slices, use selectors with useShallow and persist only the cart.
elastic-docs:applies-to-tagging:
  - mark which versions this elastic docs page is for
  - This feature is GA in Stack 9.1 and preview on Serverless; fix the applies_to frontmatter and section badges.
elastic-docs:check-contradictions:
  - does my new page disagree with anything else in the docs
  - I changed the default timeout to 60 seconds in this guide; find other documentation pages stating conflicting values or prerequisites.
elastic-docs:content-type-checker:
  - should this elastic page be a tutorial or a how-to
  - Check whether my Fleet setup draft follows Elastic's how-to structure or mixes in overview and troubleshooting material.
elastic-docs:docs-check-style:
  - does this page sound the way elastic wants its docs written
  - Run Vale on my Kibana alerting page and fix passive voice, capitalization and word choices that break Elastic's style rules.
elastic-docs:docs-draft-workflow-docs:
  - write the help page for a new elastic workflows step
  - Document the foreach step for Kibana Workflows with a parameter table and YAML example, matching our other Elastic docs pages.
elastic-docs:docs-kibana-release-notes:
  - turn this raw kibana pr list into proper release notes
  - Rewrite the Kibana generator output as Elastic Security 9.2 release notes, using the linked PRs and previous versions' style.
elastic-docs:docs-redirects:
  - i moved an elastic docs page and don't want broken links
  - I renamed three pages and deleted one in docs-content. Update redirects.yml, including anchor mappings.
elastic-docs:docs-syntax-help:
  - my tabs and notes won't render in the elastic docs
  - What's the right MyST syntax for a dropdown nested in a tab-set? Elastic's docs-builder is throwing directive errors.
elastic-docs:docs-validate-code-samples:
  - check the example snippets in our elastic docs are right
  - Review this Elasticsearch docs PR for untagged code fences, invalid JSON bodies, broken ES|QL and mismatched callouts.
elastic-docs:fix-changelog:
  - make this elastic changelog entry read better
  - The review flagged my Kibana changelog YAML; suggest a user-facing title that matches its bug-fix type and fix the description.
elastic-docs:flag-jargon-skill:
  - spot insider words in our elastic docs that customers won't get
  - Scan this draft for Elastic-internal terms like ESS, ECH and 'stateful' and suggest wording outsiders would understand.
elastic-docs:frontmatter-audit:
  - which elastic docs pages are missing their header info
  - Scan the solutions/security folder for markdown files with absent or invalid products, description or navigation_title values before we publish.
elastic-docs:frontmatter-description:
  - write the search result blurbs for our elastic docs pages
  - Find pages under the Elastic observability docs with no description field and add unique, SEO-friendly summaries within the length limit.
elastic-docs:lens-chart-page:
  - write the docs page for a kibana chart type
  - Draft the Lens waffle chart page for Elastic docs with build steps, settings reference and examples, mirroring the pie page.
elastic-docs:lens-chart-settings:
  - do our kibana chart docs match the actual options
  - I'm updating the Lens heatmap page; confirm each setting's label, default and order against the Kibana source.
elastic-docs:page-opening-optimizer:
  - make the top of this elastic docs page clearer
  - Rewrite the title and intro of our Kibana alerting how-to so it's easier to find, and add a Before you begin section.
elastic-docs:review-changelog:
  - check my elastic changelog entry before i open the pr
  - Go over these Elasticsearch changelog YAMLs for missing fields, weak wording, and titles that don't match the bug-fix or enhancement type.
elastic-docs:skill-review:
  - is this elastic agent skill still accurate
  - Compare our ES|QL SKILL.md with official Elastic docs and list wrong claims, outdated syntax and missing topics.
elastic:access-management:
  - add my teammate to our elastic cloud account
  - Invite two analysts to our Elastic Cloud org as viewers on the Serverless project and revoke the departed contractor's API key.
elastic:agent-builder:
  - make a custom ai assistant inside kibana
  - Create an Elastic Agent Builder agent with an ES|QL tool over our orders index and test it with a question.
elastic:alert-triage:
  - go through my elastic alerts and tell me which are real
  - "Work today's Elastic Security queue: pull related process and network events, mark benign or malicious, open cases and acknowledge them."
elastic:case-management:
  - open a case in kibana for this security incident
  - Create a high severity Elastic Security case, attach these three alerts, add my investigation notes and list other open cases for the host.
elastic:create-project:
  - spin up a new serverless elastic project for me
  - Create an Elastic Cloud Observability project in us-east-1 through the API, save the credentials and generate a scoped key.
elastic:detection-rule-management:
  - elastic keeps raising alarms about harmless stuff
  - Our encoded PowerShell rule in Kibana fires on SCCM all day; add an exception and create an EQL rule for LSASS access.
elastic:edot-dotnet-instrument:
  - see what my .net service is doing in elastic
  - Add EDOT to our uninstrumented ASP.NET Core API so traces, metrics and logs reach Kibana over OTLP.
elastic:edot-java-migrate:
  - switch my java app from elastic apm to their opentelemetry agent
  - Replace elastic-apm-agent.jar with EDOT in our Spring Dockerfile and map the ELASTIC_APM settings to OTEL variables.
elastic:edot-python-migrate:
  - move my python app off the old elastic monitoring agent
  - Replace elastic-apm in our Flask service with EDOT, converting ELASTIC_APM_ settings to OTEL_ variables and using opentelemetry-instrument.
elastic:elasticsearch-audit:
  - see who keeps failing to log in to elasticsearch
  - Enable auditing on our ES 8 cluster and find all authentication_failed and access_denied events from last Tuesday.
elastic:elasticsearch-authn:
  - how do i log in to elasticsearch from my script
  - Create an expiring API key for our ingest service and show how to authenticate to ES with LDAP or client certificates.
elastic:elasticsearch-authz:
  - let each team see only its own elasticsearch data
  - Create a read-only ES role for logs-* that hides PII fields and map our LDAP analysts group to it.
elastic:elasticsearch-esql:
  - ask elasticsearch which errors happened most today
  - Write an ES|QL query over logs-* using STATS and BUCKET to chart hourly 5xx counts by service.
elastic:elasticsearch-file-ingest:
  - load this big spreadsheet into elasticsearch
  - Bulk import a 5GB CSV and some Parquet files into a new Elasticsearch index, renaming fields and parsing dates on the way.
elastic:elasticsearch-onboarding:
  - i'm new to elasticsearch and just want search on my site
  - Walk me through indexing my first product catalog in Elastic, choosing mappings and adding autocomplete and filters.
elastic:elasticsearch-security-troubleshooting:
  - elasticsearch keeps saying i'm not allowed in
  - Since rotating certs, Kibana SSO logins fail and Filebeat gets security_exception 403 from the cluster; help find the cause.
elastic:generate-security-sample-data:
  - i need fake alerts to show off elastic security
  - Populate our demo Kibana SIEM with synthetic endpoint events and a ransomware scenario for Thursday's customer POC.
elastic:kibana-alerting-rules:
  - have kibana warn me when errors spike
  - Define an Elasticsearch query rule with a Slack connector in Terraform and snooze it during Sunday maintenance.
elastic:kibana-audit:
  - who deleted our dashboard in kibana, can we track that
  - Turn on xpack.security.audit in kibana.yml so we can see sign-ins and dashboard edits, and match them to Elasticsearch events.
elastic:kibana-dashboards:
  - build my kibana charts from files instead of clicking
  - Define a Kibana dashboard with Lens panels for latency and errors as JSON, keep it in git and deploy through the API.
elastic:kibana-vega:
  - kibana's normal charts can't draw what i need
  - Write a Vega-Lite heatmap of errors by hour backed by ES|QL that respects the Kibana dashboard's time picker.
elastic:llm-obs:
  - how much is our ai feature costing and is it slow
  - From our OpenTelemetry GenAI traces in Elastic, show token usage, latency and failed tool calls per model this week.
elastic:logs-search:
  - errors just shot up, dig through the logs for me
  - Query our Elastic Observability logs for the checkout container since 14:00, filter out the noise and find what caused the spike.
elastic:manage-project:
  - lost the password for my elastic serverless project, get me back in
  - Show all our Elastic Cloud serverless projects, rename the staging one, and fetch its Elasticsearch URL and an API key.
elastic:manage-slos:
  - track whether we're hitting our uptime target in elastic
  - Set up a 99.9% availability SLO in Kibana for checkout, using APM data over a rolling 30 days with burn rate alerts.
elastic:network-security:
  - only let our office connect to our elastic project
  - Create an IP allowlist traffic filter for our VPN CIDR and attach an AWS PrivateLink endpoint to our Elastic Serverless project.
elastic:service-health:
  - is our checkout service doing okay right now
  - "Check payment-service in Elastic APM for the last hour: SLO status, firing alerts, p95 latency, anomalies and failing downstream calls."
elastic:streams:
  - show me what streams we have in kibana
  - Call the Kibana Streams API to get retention and significant events for logs.nginx, then resync the streams.
elevenlabs:agents:
  - make a talking assistant with elevenlabs
  - Create an ElevenLabs conversational agent for restaurant bookings with a webhook tool and knowledge base, and embed the widget.
elevenlabs:dubbing:
  - make my video speak spanish in my own voice
  - Dub this two-host podcast MP4 into German and Hindi with the ElevenLabs API, keeping each speaker's voice.
elevenlabs:music:
  - make me some background music for my video
  - Use ElevenLabs to compose a 30-second upbeat lo-fi podcast intro, plus a version with sung lyrics.
elevenlabs:setup-api-key:
  - elevenlabs says i don't have a key
  - The ElevenLabs MCP tools fail with 401. Walk me through getting an API key and saving it in .env.
elevenlabs:sound-effects:
  - i need a creaky door noise and some thunder
  - "Use ElevenLabs to make SFX for my game: a two-second sword clash, a menu click and looping forest ambience."
elevenlabs:speech-engine:
  - let people talk out loud to the chatbot i already built
  - Connect ElevenLabs Speech Engine to our own LLM backend with a WebSocket server, WebRTC client and interruption handling.
elevenlabs:speech-to-text:
  - type up what's said in this recording
  - Transcribe this hour-long Zoom MP4 with ElevenLabs Scribe, labelling the speakers, and export SRT captions with timestamps.
elevenlabs:text-to-speech:
  - read this out loud in a realistic voice
  - Generate an MP3 narration of this script in English and Spanish with ElevenLabs TTS, using a warm female voice.
elevenlabs:voice-changer:
  - make my recording sound like a different person
  - Convert my scratch narration WAV to the Rachel voice with ElevenLabs speech-to-speech, keeping my pacing and emphasis.
elevenlabs:voice-isolator:
  - get rid of the cafe noise behind my interview
  - Run this podcast MP3 through ElevenLabs to strip traffic hum and music so only the dialogue remains.
event4u:adversarial-review:
  - poke holes in this and don't go easy on me
  - Play devil's advocate on my plan to split the monolith this quarter and stress-test every assumption.
event4u:agent-docs-writing:
  - update the notes our coding assistants read about this project
  - Document the new Import module under agents/, update the roadmap and keep AGENTS.md consistent with .augment and the Copilot instructions.
event4u:ai-council:
  - get a second opinion on this from another ai
  - Send this roadmap and diff to GPT and a fresh Claude over their APIs for independent critiques, then compare them.
event4u:analysis-autonomous-mode:
  - go investigate this on your own and come back with answers
  - Dig into why our queue workers stall, following every lead end to end without checking in, and report the root cause.
event4u:analysis-skill-router:
  - dig into this codebase, not sure what kind of look it needs
  - This repo mixes Laravel and Next.js and has odd slowdowns; pick the most suitable analysis skill before starting.
event4u:api-design:
  - plan how other apps should talk to my backend
  - Design REST routes for orders and refunds with pagination, status codes and a way to sunset v1 without breaking clients.
event4u:api-testing:
  - write a test for this route
  - Add feature tests for POST /api/v1/projects asserting 201, 422 and 403 responses and JSON structure, faking external HTTP calls.
event4u:artisan-commands:
  - add my own terminal command to a laravel app
  - Write php artisan users:prune with a --dry-run option, confirmation prompt and progress bar.
event4u:authz-review:
  - could one user get at another user's stuff
  - Before we add a manager role, trace invoice access through Laravel routes, policies, tenant scopes and API resources for IDOR gaps.
event4u:aws-infrastructure:
  - get my app running on our amazon staging setup
  - Update the Fargate task definition's gomplate template with a new Secrets Manager value and EFS mount for stage and prod.
event4u:blade-ui:
  - clean up my laravel page templates
  - Refactor repeated markup in our .blade.php views into x-components with slots and a shared layout, moving logic out.
event4u:blast-radius-analyzer:
  - who depends on this shared code before i mess with it
  - I'm changing the OrderCreated payload; list every listener, job, client and test affected, with file and line.
event4u:bug-analyzer:
  - here's a bug report, figure out what's behind it
  - Take this Sentry link and ticket SHOP-481, trace the exception to its cause and look for similar latent bugs.
event4u:check-refs:
  - i renamed some skills, did i break any links between them
  - After deleting two rules and moving the guidelines folder, check all skill, command and context docs for dangling references.
event4u:command-routing:
  - run the right shortcut for what i just typed
  - /fix-ci on my current branch, and work out the repo and PR number yourself from git.
event4u:command-writing:
  - add a shortcut i can type to make the agent do something
  - Create a /release-notes command in .agent-src.uncompressed/commands with frontmatter, ordered steps and a confirmation before pushing.
event4u:composer-packages:
  - share my php code as an installable package
  - Prepare our Laravel library's composer.json with PSR-4 and service provider discovery, then tag 2.0 for Private Packagist.
event4u:context-authoring:
  - walk me through filling in the background docs our reviewers rely on
  - Our auth-model and tenant-boundaries context templates are still blank; interview me and complete them for our multi-tenant SaaS.
event4u:conventional-commits-writing:
  - save my changes with a properly formatted message
  - Commitlint keeps rejecting my messages; write one for this staged auth change with the right type, scope and BREAKING CHANGE footer.
event4u:copilot-agents-optimization:
  - our assistant instruction files are bloated and repeat each other
  - Trim AGENTS.md and copilot-instructions.md under their line budgets by removing whatever .augment rules already cover.
event4u:copilot-config:
  - copilot keeps leaving useless comments on our prs
  - Tune .github/copilot-instructions.md so reviews stop nitpicking formatting and focus on bugs and our conventions.
event4u:dashboard-design:
  - our wall of graphs tells us nothing when things break
  - Redesign our Grafana board for the payments API so on-call sees latency, errors and saturation first, with the right panel types.
event4u:data-flow-mapper:
  - follow where this user's info goes before we touch it
  - Trace the phone number field from request through validation, DB, logs and third-party webhooks, citing file and line at each step.
event4u:database:
  - my mysql database has gotten really slow
  - The orders listing does a filesort over 8M rows in MariaDB; read the EXPLAIN, suggest composite indexes and use the read connection.
event4u:description-assist:
  - my skill never kicks in when it should, reword its blurb
  - Rewrite this SKILL.md description so it triggers on more of the phrases people type while staying under the length limit.
event4u:devcontainer:
  - give everyone the same ready-to-code setup in vs code
  - Our Codespace boots into recovery mode since I added Postgres; fix devcontainer.json and the Dockerfile and pass in the secrets.
event4u:developer-like-execution:
  - work like a careful developer and check things instead of guessing
  - Fix the invoice rounding bug by reading the existing code, reproducing it, making a small change and verifying with real output.
event4u:docker:
  - my container won't start and i don't know why
  - "Fix our docker-compose setup: the PHP-FPM container exits on boot, and I need to add Redis and rebuild the Xdebug image."
event4u:eloquent:
  - get users along with their orders in laravel
  - Add hasMany and belongsToMany relations to my Customer model, with casts and a whereHas scope for active subscriptions.
event4u:estimate-ticket:
  - how big is this ticket and should we break it up
  - Size PAY-482 from Jira before sprint planning, with risks, unknowns and a suggested split if it's over five points.
event4u:existing-ui-audit:
  - see what pieces we already have before building a new screen
  - Before adding the billing page, inventory our shadcn components, Tailwind tokens and existing layouts so we don't duplicate anything.
event4u:fe-design:
  - what are good rules of thumb for laying out this screen
  - Give framework-neutral guidance for an admin page with a data table and edit form, covering component split and mobile behavior.
event4u:file-editor:
  - pop open the files you changed in my editor
  - After editing, open each modified file in PhpStorm according to the auto-open setting in .agent-settings.yml.
event4u:finishing-a-development-branch:
  - the feature works, how do i wrap this up
  - I've finished on feature/export; run the final checks, then help me merge or open a PR and remove the branch.
event4u:flux:
  - build this laravel form with flux components
  - Redo our Livewire settings page using flux:input, flux:select and flux:modal with the right variants and validation errors.
event4u:github-ci:
  - the checks on my github pull request keep going red
  - Fix our failing Actions run, add a PHP version matrix and move lint and tests into a reusable workflow.
event4u:grafana:
  - make me some graphs of our errors and logs
  - Build a Grafana board with p95 latency panels and a LogQL query for 500s, alerting when they spike.
event4u:guideline-writing:
  - write down our naming rules as a reference doc
  - Add a page under docs/guidelines on controller and DTO conventions that our agent skills can link to.
event4u:jobs-events:
  - send emails in the background after an order in laravel
  - Create an OrderPlaced event and ShouldQueue listener with tries, backoff and a failed() handler, passing IDs instead of models.
event4u:judge-bug-hunter:
  - look for actual bugs in this change, ignore style
  - "Judge this diff purely on correctness: null dereferences, boundary mistakes, race conditions and swallowed exceptions."
event4u:judge-code-quality:
  - is my change easy for others to read
  - Judge this diff for unclear names, duplication, unused code and functions doing too much compared with the rest of the repo.
event4u:judge-security-auditor:
  - could this change open a hole for hackers
  - Check this PR's new upload and webhook endpoints for IDOR, SQL injection, SSRF and leaked tokens, and give a verdict.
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
event4u:laravel-notifications:
  - alert users by email and slack in my laravel app
  - Create a queued InvoicePaid notification with mail and database channels, respecting each user's preferences in via().
event4u:laravel-pennant:
  - only show the new page to some users in laravel
  - Use Pennant to roll out new billing to 10% of teams, with Feature::active checks and a Blade directive.
event4u:laravel-pulse:
  - i want one page showing what's slow in my laravel app
  - Install Laravel Pulse with Redis ingest, restrict it to admins and add a custom card next to slow queries and jobs.
event4u:laravel-reverb:
  - add live updates to laravel without paying for pusher
  - Run Reverb behind nginx with TLS and Supervisor, connect Echo and scale across two servers using Redis.
event4u:laravel-scheduling:
  - run a laravel job every night automatically
  - Schedule reports:send for weekdays at 6am using withoutOverlapping and onOneServer, emailing the output if it fails.
event4u:laravel-validation:
  - stop bad form input getting into my laravel app
  - Move these inline controller checks to a StoreOrderRequest with nested array rules and a custom VAT number rule.
event4u:learning-to-rule-or-skill:
  - you keep making that mistake, remember it for good
  - That's the third time I've corrected the migration naming; capture the lesson as a permanent agent rule or skill.
event4u:lint-skills:
  - run the checker over all our skill files
  - Run the package's skill linter before I push and fix any missing frontmatter or required headings in skills and rules.
event4u:livewire:
  - make my laravel page interactive with livewire
  - Build a Livewire search table with wire:model.live, pagination and an event that refreshes it when the edit modal saves.
event4u:logging-monitoring:
  - we don't find out about errors until customers complain
  - Hook our app's exceptions into Sentry and ship structured JSON log channels to Loki so we can query them in Grafana.
event4u:mcp:
  - which of my connected tools should the assistant be using
  - I've got GitHub, Sentry and Jira MCP servers configured; explain what each can do and how to combine them when debugging.
event4u:md-language-check:
  - make sure no german slipped into these english docs
  - "Before saving these markdown files under agents/ and .augment/, scan for umlauts and German phrases outside the DE:/EN: blocks."
event4u:multi-tenancy:
  - each customer has their own database and it's picking the wrong one
  - Our queued jobs run on the wrong tenant connection; check hostname resolution and DB switching, and write a command across all tenants.
event4u:openapi:
  - write swagger docs for my endpoints
  - Add swagger-php attributes to the v2 projects controller with request and response schemas, and get redocly lint passing.
event4u:override-management:
  - change a shared skill just for this project
  - Add an override in agents/overrides that extends the commit rule with our ticket prefix, leaving the .augment original untouched.
event4u:performance:
  - my app's pages take ages to load, speed them up
  - Our Laravel dashboard fires 400 queries; fix the N+1s, cache totals in Redis and queue the exports.
event4u:performance-analysis:
  - figure out what's making this app so slow
  - Run a performance audit on the orders endpoint; it takes four seconds and I suspect repeated queries and missing caching.
event4u:pest-testing:
  - write pest checks for my laravel feature
  - Add Pest tests for InvoiceService using it(), datasets, factories and expect(), matching the style in our tests folder.
event4u:php-coder:
  - add this feature to my php app
  - Refactor InvoiceController into a service class using PHP 8.3 strict types, readonly DTOs and enums.
event4u:php-debugging:
  - pause my php code and see what's going on inside
  - PhpStorm never hits my breakpoints in Docker; fix the Xdebug 3 path mappings and route requests to the debug container.
event4u:php-service:
  - pull this php logic out into its own class
  - Create an InvoiceService with constructor injection, a repository interface and DTOs so the controller stays thin.
event4u:playwright-testing:
  - write a test that clicks through my site like a user
  - Add Playwright E2E coverage for signup using page objects, a login fixture, stable locators and toHaveScreenshot.
event4u:project-analysis-core:
  - get properly familiar with this project from the ground up
  - Identify the stack and exact versions from lockfiles, load matching docs, then map the architecture and execution path from entry points.
event4u:project-analysis-hypothesis-driven:
  - could be the cache, the database or the code, which is it
  - Totals are sometimes stale; list competing explanations across Redis, queues and replica lag, and rule each in or out with evidence.
event4u:project-analysis-laravel:
  - dig into how this laravel app really works
  - "Analyze our inherited Laravel codebase: service providers, container bindings, middleware order, Eloquent observers and queues, and where they could fail."
event4u:project-analysis-nextjs:
  - dig into why my next app behaves so strangely
  - Analyze our Next.js codebase for hydration mismatches, stale caches, accidentally dynamic routes and misplaced client boundaries.
event4u:project-analysis-node-express:
  - dig through this express server and tell me what's fragile
  - Trace our Node API from startup through middleware and Sequelize to explain hanging requests and unhandled promise rejections.
event4u:project-analysis-react:
  - explain how data moves around this react app
  - Map our component hierarchy, contexts and effects in depth to find the stale closures and render loops.
event4u:project-analysis-symfony:
  - dig into this symfony app and explain how it's wired
  - Trace our Symfony 6 bundles, autowiring, firewalls and Messenger workers to find why Doctrine's EntityManager keeps closing.
event4u:project-analysis-zend-laminas:
  - help me understand this ancient zend app
  - Trace how modules, config overrides and ServiceManager factories load in our ZF2 project, and flag risks for moving to Laminas.
event4u:project-analyzer:
  - go through the entire project and write up how it's built
  - Run a full analysis of this repo, identifying frameworks, modules and domain models, and save the documents under agents/analysis.
event4u:project-docs:
  - which of our internal docs covers this part
  - Before I change the import pipeline, find the relevant pages under agents/docs and agents/contexts.
event4u:quality-tools:
  - the php checker is yelling at me about types and formatting
  - Larastan level 8 reports 40 mixed errors in our models; fix them without touching the baseline, then run Rector and ECS.
event4u:react-shadcn-ui:
  - build a nice settings page with shadcn
  - Polish our React billing screen using shadcn Card, Dialog and DataTable, keeping to the Tailwind theme tokens.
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
event4u:refine-prompt:
  - is my request clear enough for you to start on
  - Before /work plans anything, turn 'make exports better' into acceptance criteria, list your assumptions and rate your confidence.
event4u:refine-ticket:
  - this ticket is vague, sharpen it before we start
  - Rewrite Linear issue ENG-342 with testable acceptance criteria, the main risks and questions from QA and product viewpoints.
event4u:requesting-code-review:
  - i think this is ready for someone else to look at
  - Self-review my branch, then write the PR context, test plan and the areas I want reviewers to focus on.
event4u:review-routing:
  - who should review this change and how risky is it
  - Match this diff against our ownership map and past bug patterns to suggest reviewers and risk notes for the PR.
event4u:rtk-output-filtering:
  - noisy terminal output is eating up my assistant's context
  - Install rtk and wrap git, docker and test commands so their output costs fewer tokens in agent sessions.
event4u:rule-writing:
  - make the agent always follow this convention from now on
  - Add a rule to .agent-src.uncompressed/rules banning raw SQL, keep it short and decide if it should load always or automatically.
event4u:security:
  - make sure users can't mess with each other's stuff in laravel
  - Add Policies to our Laravel invoice routes, throttle login attempts and check CSRF tokens and Blade escaping.
event4u:security-audit:
  - go through my code and find ways it could be hacked
  - Run a full security audit of this Laravel repo for IDOR, injection and auth bypass, with severity and evidence for each.
event4u:sequential-thinking:
  - think this through slowly, one step at a time
  - Use structured step-by-step reasoning on why our cache invalidation fails, revising hypotheses and exploring alternatives as you go.
event4u:skill-improvement-pipeline:
  - take what we just learned and bake it into your skills
  - "Run the improvement pipeline on that migration mistake: capture the lesson, classify it as rule or skill, validate and apply."
event4u:skill-management:
  - this skill is too wordy, trim it down
  - Compress our 600 line SKILL.md without losing behavior, split out the overlap and keep the uncompressed source in sync.
event4u:skill-reviewer:
  - what's wrong with the skill i wrote
  - Audit my deploy skill against the Skill Killers checklist for weak triggers, bloat and missing gotchas, and recommend fixes.
event4u:skill-writing:
  - should these instructions be a skill or just a rule
  - Turn our deploy checklist into a SKILL.md with good frontmatter, concrete procedure steps and validation, then review it.
event4u:sql-writing:
  - help me write this mysql query by hand
  - Write a parameterized MariaDB UPDATE with a JOIN for a DB::statement migration, and check my GROUP BY report query.
event4u:subagent-orchestration:
  - have one agent do the work and another check it
  - Run three subagents competitively on this caching fix and let a judge model choose the best implementation.
event4u:systematic-debugging:
  - this is broken and my guesses aren't fixing it
  - The invoice test started failing after yesterday's merge; reproduce it, narrow it down and prove the root cause before changing anything.
event4u:terraform:
  - add a storage bucket to our terraform setup
  - Add an encrypted S3 bucket and SQS queue to our existing .tf module, with variables, outputs and an IAM policy.
event4u:terragrunt:
  - stop copy pasting my terraform for every environment
  - Restructure dev, staging and prod with terragrunt.hcl includes, dependency blocks and a shared S3 backend.
event4u:test-driven-development:
  - fix this bug but prove it with a test first
  - Add a parseDuration helper, starting with a failing unit test for '1h30m', and write only enough code to pass.
event4u:test-performance:
  - our tests take forever to finish
  - Our Pest suite takes 25 minutes in CI; speed up migrations and seeders, swap RefreshDatabase for transactions and run in parallel.
event4u:threat-modeling:
  - before we add file uploads, how could people misuse them
  - We're about to add a public Stripe webhook to our multi-tenant app; list abuse cases and which files need controls.
event4u:traefik:
  - give my local projects real names and https instead of port numbers
  - Set up Traefik with Docker labels and mkcert so app.test and api.test route to separate compose projects.
event4u:universal-project-analysis:
  - go through my entire project and tell me everything about it
  - "Do a full deep audit of this codebase: detect the frameworks, review the architecture and report the biggest risks."
event4u:upstream-contribute:
  - share this rule fix back so our other projects get it
  - I improved a skill locally in this app; generalize it and open a PR against the shared agent-config repo.
event4u:using-git-worktrees:
  - try something on the side without disturbing my current work
  - Create a separate git worktree for a hotfix so I needn't stash my feature branch, and confirm tests pass there first.
event4u:validate-feature-fit:
  - does this idea even belong in our app or already exist
  - Before we build saved filters, check the repo for overlapping features, conflicts with our architecture and scope creep.
event4u:verify-completion-evidence:
  - prove it really works before you tell me it's finished
  - Before opening the PR, rerun tests, lint and build right now and show me the actual output.
event4u:websocket:
  - make the page update instantly without refreshing
  - Broadcast order status over WebSockets with Reverb and Echo, show who's online and reconnect cleanly after drops.
finserv:3-statement-model:
  - fill in this finance spreadsheet so profit, assets and cash all connect
  - Populate my Excel template from the 10-K with five-year projections, linking the P&L, balance sheet and cash flow so it balances.
finserv:audit-xls:
  - can you check my spreadsheet for mistakes
  - "Audit this Excel model for hardcodes, #REF errors and inconsistent formulas, and find why the balance sheet is off in 2026."
finserv:bond-futures-basis:
  - which bond is the best one to deliver against this future
  - Find the CTD for the December 10-year Treasury contract and show gross basis, net basis and implied repo.
finserv:bond-relative-value:
  - is this bond cheap or expensive next to similar ones
  - Run rich/cheap on Ford 2030s versus peers using Z-spread and G-spread, with plus or minus 100bp rate shocks.
finserv:clean-data-xls:
  - this spreadsheet is a mess of duplicates and weird dates
  - "Tidy the Customers sheet in Excel: strip stray spaces, fix capitalization, convert text amounts to numbers and dedupe rows."
finserv:competitive-analysis:
  - make slides comparing the main players in this market
  - Build a competitive landscape deck on payment processors with a 2x2 positioning map, company deep dives and a benchmarking table.
finserv:comps-analysis:
  - how is this company priced compared to similar ones
  - Build trading comps in Excel for Datadog and six peers with EV/Revenue, EV/EBITDA, margins, medians and quartiles.
finserv:datapack-builder:
  - pull this company's financials into one tidy workbook
  - Extract the financials from this CIM into a standardized Excel data pack with normalized EBITDA for investment committee.
finserv:dcf-model:
  - what's this company really worth based on future cash
  - Build an Excel DCF for Adobe from its 10-K with WACC, terminal value, three scenarios and sensitivity tables.
finserv:deck-refresh:
  - swap the old numbers in my slides for the new ones
  - Roll the board PowerPoint forward to Q4 actuals from this Excel file, updating every figure and chart without changing formatting.
finserv:earnings-analysis:
  - a company i cover just reported, write up the quarter
  - Write a post-earnings note on Nike's Q2 with revenue and EPS versus consensus, guidance changes, revised estimates and our price target.
finserv:earnings-preview-beta:
  - what should i expect when this company reports next week
  - Write a four-page earnings preview for Nike using the last call transcript, peer results, valuation and recent news.
finserv:equity-research:
  - is this stock worth a look, what do analysts expect
  - Give me a research snapshot on ASML with consensus EPS versus actuals, margins, forward P/E, price history and the macro backdrop.
finserv:fixed-income-portfolio:
  - what happens to my bonds if rates go up
  - Price these 25 ISINs, calculate yield, duration and DV01, project coupon cash flows and shock the curve by 100 bps.
finserv:funding-digest:
  - one slide on who raised money in my sectors lately
  - Make a PPTX recap of this week's VC deals in AI infrastructure and fintech, with round sizes, valuations and lead investors.
finserv:fx-carry-trade:
  - is borrowing yen to hold pesos worth the risk
  - Evaluate long MXN/JPY carry across 1M to 1Y forwards, with carry-to-vol ratios and risk reversal skew.
finserv:ib-check-deck:
  - proofread this deal presentation before the client sees it
  - "QC our sell-side M&A pitchbook before MD review: tie out EBITDA and multiples across slides and flag wording and formatting problems."
finserv:initiating-coverage:
  - write a full first analyst report on this company
  - We're starting sell-side coverage of Datadog; work through company research, the model, DCF, charts and the initiation note with price target.
finserv:lbo-model:
  - work out returns if we buy this company mostly with debt
  - Complete this Excel LBO template at 10x EBITDA with sources and uses, debt schedule, cash sweep and IRR/MOIC sensitivities.
finserv:macro-rates-monitor:
  - what are interest rates telling us about the economy
  - Build a US and eurozone dashboard with CPI, unemployment, 2s10s slope, real yields, breakevens and swap spreads.
finserv:option-vol-analysis:
  - are options on this stock expensive right now
  - Compare SPX at-the-money IV with 20- and 60-day realized, and show the skew and term structure before I sell straddles.
finserv:pitch-deck:
  - fill our bank's slide template with these spreadsheet numbers
  - Populate the firm's pitchbook PPTX with trading comps and precedent transactions from this Excel file, preserving the layouts.
finserv:ppt-template-creator:
  - make our company powerpoint theme something you can reuse every time
  - Turn corporate-template.pptx into a skill that knows its layouts and placeholders so future decks come out on brand.
finserv:skill-creator:
  - teach claude our way of doing things as a reusable skill
  - Help me build and package a skill for querying our warehouse, bundling the table schemas and our validation script.
finserv:strip-profile:
  - squeeze a company overview onto one banker-style slide
  - "Make a four-quadrant profile of Shopify for our M&A pitch book: business overview, key financials, share price chart and ownership."
finserv:swap-curve-strategy:
  - any good trades in interest rate swaps right now
  - Build the SOFR curve from 2y to 30y, compute spreads to Treasuries and assess a DV01-neutral 2s10s steepener.
finserv:tear-sheet:
  - give me a single page on this company before my meeting
  - Pull CapIQ financials, valuation multiples and ownership for Snowflake into a one-pager for our M&A team.
flutter:dart-add-unit-test:
  - write tests for this dart class
  - Add cart_test.dart with group, setUp and expect matchers covering the async discount logic, and run dart test.
flutter:dart-build-cli-app:
  - make a terminal tool in dart
  - Build a Dart CLI with package:args subcommands, a bin entrypoint and proper exit codes, compiled for Windows and Linux.
flutter:dart-collect-coverage:
  - how much of my dart code do the tests touch
  - Run dart test with coverage for my package and produce lcov.info for Codecov, excluding generated files.
flutter:dart-fix-runtime-errors:
  - my flutter app is showing the red error screen
  - Grab the live exception from my running Dart app, fix the null check failure and hot reload to confirm.
flutter:dart-generate-test-mocks:
  - fake the server in my dart tests
  - Use @GenerateNiceMocks and build_runner to mock http.Client, stub with thenAnswer and verify the calls in my repository test.
flutter:dart-migrate-to-checks-package:
  - switch my dart tests to the newer checks library
  - Rewrite expect(x, equals(y)) and throwsA matchers across test/ as check(x).equals(y) with package:checks.
flutter:dart-resolve-package-conflicts:
  - my dart packages won't install because versions clash
  - flutter pub get says version solving failed between intl and http; untangle the pubspec.yaml constraints and lockfile.
flutter:dart-run-static-analysis:
  - clear all the warnings in my dart code
  - Run the analyzer on my Flutter package, auto-fix lints and tighten analysis_options.yaml before I commit.
flutter:dart-setup-ffi-assets:
  - bundle some c code with my dart package
  - Write hook/build.dart using native_toolchain_c to compile sqlite for FFI on Android, iOS and desktop.
flutter:dart-skills-lint-setup:
  - start checking the agent skills in my dart project
  - Add dart_skills_lint to pubspec dev_dependencies for the first time, create its config and baseline the existing violations.
flutter:dart-skills-lint-validation:
  - check my agent skills with the dart linter
  - dart_skills_lint fails on relative paths in our SKILL.md files; fix those and write a custom rule requiring an owner field.
flutter:dart-use-ffigen:
  - call a c library from dart without handwriting the glue
  - Generate dart:ffi wrappers from sqlite3.h for my Flutter plugin and replace the manual lookupFunction code.
flutter:dart-use-pattern-matching:
  - clean up this huge if else chain in dart
  - Refactor my Flutter state handling to Dart 3 exhaustive switches over sealed classes, with record destructuring and guard clauses.
flutter:dart-use-primary-constructors:
  - use dart's new shorter way of writing classes
  - Migrate my Flutter model classes to primary constructors, keeping named parameters, asserts and initializer logic intact.
flutter:flutter-add-integration-test:
  - have something tap through my flutter app and check it works
  - Add the integration_test package, explore our login flow through MCP and save it as a test run with flutter drive.
flutter:flutter-add-widget-preview:
  - see my flutter component without launching the whole app
  - Add @Preview annotations for ProductCard in light and dark themes so it shows in the Flutter Widget Previewer.
flutter:flutter-add-widget-test:
  - check my flutter button does the right thing when tapped
  - Write testWidgets for LoginForm using pumpWidget, enterText, tap and find.text to confirm the validation error shows.
flutter:flutter-apply-architecture-best-practices:
  - how should i organize my growing flutter app
  - Move the API calls out of my widgets into MVVM view models, repositories and services.
flutter:flutter-build-responsive-layout:
  - my flutter app looks awful on tablets
  - Make this Flutter screen show a sidebar above 600px and one column on phones, without RenderFlex overflows.
flutter:flutter-fix-layout-issues:
  - yellow and black stripes are showing on my flutter screen
  - My Row overflows by 42 pixels and a ListView inside a Column throws unbounded height; fix the constraints.
flutter:flutter-implement-json-serialization:
  - turn this api response into a dart class
  - Handwrite a Flutter User model that parses this JSON with jsonDecode and serializes it back, without build_runner.
flutter:flutter-setup-declarative-routing:
  - the browser back button and links don't work in my flutter app
  - Move from Navigator.push to MaterialApp.router with go_router, clean path URLs on web and deep links on mobile.
flutter:flutter-setup-localization:
  - get my new flutter app ready for other languages
  - Set up gen-l10n with English and Spanish ARB files, l10n.yaml and AppLocalizations delegates in MaterialApp.
flutter:flutter-use-http-package:
  - load data from the internet in my flutter app
  - Use package:http to fetch and post todos with a bearer header, handle non-200 responses and show them in a FutureBuilder.
game-studios:adopt:
  - my game's half built, get it fitting this workflow
  - We already have GDDs and ADRs in our own format. Check them against the studio templates and give a prioritized migration plan.
game-studios:architecture-decision:
  - write down why we went with this tech choice
  - Create an ADR for choosing Postgres over DynamoDB, with the options we rejected and the tradeoffs we accept.
game-studios:architecture-review:
  - does our technical plan cover everything in the game design
  - Before pre-production, cross-check our combat and inventory GDDs against the ADRs and show missing coverage or contradictory decisions.
game-studios:art-bible:
  - decide what my game should look like and write it down
  - Our concept is approved. Guide me through a visual style guide covering palette, shape language, characters, environments and asset standards.
game-studios:asset-audit:
  - find oversized, misnamed or unused art in my game
  - Check our textures, audio and models against naming rules and size budgets, and list orphans and broken references.
game-studios:asset-spec:
  - describe every piece of art my game needs
  - Using our art bible and the forest level doc, write specs and Midjourney prompts for each prop and enemy, and update the manifest.
game-studios:balance-check:
  - is anything in my game overpowered or too grindy
  - I just changed weapons.json and the XP curve; check DPS outliers, time to kill and gold sources versus sinks.
game-studios:brainstorm:
  - i want to make a game but have no idea what
  - I'm a solo dev who loves roguelikes and farming sims. Help me find a core loop and write a concept doc.
game-studios:bug-report:
  - write up this glitch so a developer can fix it
  - "File a bug: the player falls through the elevator after reloading a save. Include repro steps, expected versus actual and severity."
game-studios:bug-triage:
  - too many open bugs in our game, which come first
  - We have sixty QA reports before sprint 9; re-rank them P1 to P4, schedule the fixes and spot systems that keep breaking.
game-studios:changelog:
  - write patch notes for our players
  - Generate the v0.8 changelog from commits and sprint records, one internal version and one for the Steam update.
game-studios:consistency-check:
  - do my game design docs contradict each other on numbers
  - Goblin HP is 40 in the combat GDD but 55 elsewhere; check every doc against the entity registry for similar mismatches.
game-studios:content-audit:
  - how much of the planned game stuff have we actually made
  - The GDD lists 40 enemies, 12 levels and 150 items. Count what's implemented and show what's missing.
game-studios:create-architecture:
  - plan how all my game's systems fit together in code
  - "All GDDs are approved. Walk me through the master technical architecture for Godot: layers, module ownership, data flow and required ADRs."
game-studios:create-control-manifest:
  - give our programmers one simple list of dos and don'ts
  - Our game's ADRs are accepted; distill them into a control manifest of required and forbidden patterns for each layer.
game-studios:create-epics:
  - group my game's design into big chunks of work
  - GDDs and architecture are signed off. Define one epic per foundation module with scope, related ADRs and engine risks.
game-studios:create-stories:
  - chop this big game feature into small tasks we can build
  - Split the inventory epic into dev-ready stories, each tied to its GDD requirement and ADR, with acceptance criteria.
game-studios:day-one-patch:
  - game's gone gold and we found bugs right before release
  - We ship on Steam Friday with fourteen known issues; choose what goes into the launch-day update, with QA sign-off and rollback.
game-studios:dev-story:
  - go build the next task for my game
  - Implement story-004 for enemy patrols following its GDD requirement and ADR, with tests, using the right Godot programmer agent.
game-studios:estimate:
  - how long will this take to build
  - Size the save system rework for our game with optimistic, expected and pessimistic days, based on past sprint velocity.
game-studios:gate-check:
  - is my game ready to move to the next stage
  - Can we advance from pre-production to production? Check the required artifacts and give a verdict with blockers.
game-studios:help:
  - i'm lost, what do i do now
  - I've finished the game concept and picked an engine. Look at what exists and tell me the next step.
game-studios:hotfix:
  - the live game is broken and we need a fix out now
  - Saves are corrupting in 1.0.3. Start an emergency branch, record approvals, patch it and backport to develop.
game-studios:launch-checklist:
  - is everything ready for our game to come out
  - We release on Steam in two weeks; verify the build, store page, age ratings, servers, EULA and community plans with sign-offs.
game-studios:localize:
  - get my game ready for players in other languages
  - We're adding Japanese and Arabic; extract hardcoded UI text to string tables, brief the translators and check right-to-left layout and voiceover.
game-studios:map-systems:
  - break my game idea into the pieces i need to design
  - From my farming roguelike concept, list systems like crafting, combat and saving, show their dependencies and decide which GDDs come first.
game-studios:milestone-review:
  - is our game going to hit its next big deadline
  - Alpha is due in three weeks; assess feature completion, bug counts and risks and recommend what to cut.
game-studios:patch-notes:
  - tell players what changed in the new update
  - Turn the commits since v1.3 into a Steam update post with buffs, nerfs and bug fixes, without developer jargon.
game-studios:perf-profile:
  - find out what's making my game run slowly
  - Frame time hits 28 ms in the city level against a 16.6 ms budget; profile CPU, draw calls and memory and rank fixes.
game-studios:playtest-report:
  - friends tried my game, organize what they said
  - Turn notes from eight playtest sessions into a report on confusion points, bugs, difficulty and top priorities.
game-studios:project-stage-detect:
  - how far along is my game and what's next
  - Scan our design docs, code and assets, tell me if we're in pre-production or production, and list what's missing.
game-studios:propagate-design-change:
  - i changed my game's design, what else does that affect
  - I revised the combat GDD from turn-based to real-time. Find which ADRs are now outdated and help resolve each.
game-studios:prototype:
  - knock together something quick to see if my game idea is fun
  - Build a throwaway HTML version of the gravity-flip mechanic before we write GDDs, and tell me whether to proceed or pivot.
game-studios:qa-plan:
  - what do we need to test in the game this sprint
  - Read the sprint 6 crafting stories and GDD and lay out which need unit tests, manual checks or playtests.
game-studios:quick-design:
  - jot down a small gameplay tweak without a full design doc
  - Write a short spec for cutting dash cooldown to 0.8s and adding coyote time. The movement GDD already exists.
game-studios:regression-suite:
  - make sure bugs we fixed in the game stay fixed
  - Before the release gate, list closed bugs with no test and critical GDD paths left uncovered, and update the regression list.
game-studios:release-checklist:
  - what do i need to tick off before my game ships
  - Generate a pre-launch checklist for Steam and Switch covering builds, cert requirements and store page metadata.
game-studios:retrospective:
  - look back at how the last two weeks went
  - "Run the retro for sprint 14: planned versus completed, velocity trend, recurring blockers and action items."
game-studios:reverse-document:
  - we built it first and never wrote the design down
  - Read the inventory prototype in src/gameplay and write the missing GDD and architecture doc from what the code does.
game-studios:review-all-gdds:
  - do all my game's systems make sense together
  - All nine MVP GDDs are written; read them as a set for clashing rules, dominant strategies and economy loops before architecture starts.
game-studios:scope-check:
  - feels like this keeps growing beyond what we planned
  - Compare the combat milestone with its original plan, quantify what's been added and recommend what to cut.
game-studios:security-audit:
  - can players cheat or mess with saves in my game
  - Before our multiplayer launch, look for client-trusted currency, editable save files, spoofable packets and API keys in the build.
game-studios:setup-engine:
  - we're making this game in godot, set the project up for it
  - Lock the project to Unity 6.2 and pull current API changes into reference docs so you stop suggesting deprecated calls.
game-studios:skill-improve:
  - this skill keeps failing its checks, make it better
  - Test my sprint-plan SKILL.md, fix the warnings, rerun the checks and roll back if the score gets worse.
game-studios:skill-test:
  - check my skill files are written right and actually work
  - Lint all the studio's SKILL.md files, run the behavioral spec for gate-check and report which skills lack test coverage.
game-studios:smoke-check:
  - does the game basically work before we give it to testers
  - Sprint stories are merged; run the automated tests and sanity check boot, new game and save/load for a pass or fail verdict.
game-studios:soak-test:
  - does my game fall apart after hours of playing
  - Design a six-hour endurance playtest for our Godot build, with checkpoints for memory growth, FPS decay and player fatigue.
game-studios:sprint-plan:
  - what should our game team work on these two weeks
  - Plan sprint 7 toward the alpha milestone from our design backlog, carrying over unfinished stories, with two programmers and one artist.
game-studios:sprint-status:
  - how's the sprint going, are we on track
  - It's day six of ten; scan the story files and tell me what's done, blocked and at risk against the burndown.
game-studios:start:
  - i'm new here, where do i begin
  - I just cloned this game studio template and only have a vague idea; ask where I'm at and point me to the first step.
game-studios:story-done:
  - i think this game task is finished, check and close it
  - Verify the double-jump story against its acceptance criteria and the GDD, mark it complete and show what's next.
game-studios:story-readiness:
  - is this game task clear enough to start on
  - Check sprint 3's story files for GDD and ADR references, testable criteria and unresolved design questions before we assign them.
game-studios:team-audio:
  - get the team to do all the sound for this level
  - Have the audio agents take our swamp area from sonic direction and SFX list to mix buses and in-engine triggers.
game-studios:team-combat:
  - get the whole game team building a new fighting move
  - Take a parry and riposte mechanic from design through gameplay code, enemy AI, VFX, audio and QA with the combat agents.
game-studios:team-level:
  - get the whole team to design a new area for my game
  - "Coordinate level design, narrative, art and QA agents on the sunken temple dungeon: layout, encounters, lore and playtest plan."
game-studios:team-live-ops:
  - plan a seasonal event to keep our players coming back
  - Have the live-ops team design Season 2 with a battle pass, reward economy, story theme, retention metrics and community announcements.
game-studios:team-narrative:
  - get the writing team to flesh out my game's story
  - Have the narrative director, writer and world-builder develop Act 2's faction lore, character arcs and dialogue.
game-studios:team-polish:
  - this level works but feels rough, get it ready to ship
  - "Have the polish team go over the boss arena: fix frame drops, add juice to VFX and sound, and stress test it."
game-studios:team-qa:
  - have the test team go over everything from this sprint
  - "Run the full QA cycle on our game's crafting feature: test plan, smoke check, cases, bug reports and sign-off."
game-studios:team-release:
  - get everyone lined up to ship this game version
  - Coordinate release manager, QA, DevOps and producer agents to take 1.2.0 from release candidate through sign-off to deployment.
game-studios:team-ui:
  - get the team to design and build my game's inventory screen
  - Run the UI agents on our pause menu and HUD, from wireframes and art through implementation, gamepad navigation and final review.
game-studios:test-evidence-review:
  - do our game's tests really prove anything
  - Before QA sign-off, judge this sprint's test files and manual evidence for weak assertions, missed edge cases and absent screenshots.
game-studios:test-flakiness:
  - some tests randomly fail then pass when i rerun them
  - Go through the JUnit results from our last fifty CI builds, rank the flaky tests and say which to quarantine.
game-studios:test-helpers:
  - my game's tests repeat the same setup everywhere
  - Create shared GdUnit4 utilities for our Godot project, with player and enemy factories, signal assertions and a fake save system.
game-studios:test-setup:
  - my game has no automated tests, get that started
  - Scaffold gdUnit4 for our Godot project with a tests folder, runner and GitHub Actions workflow before sprint one.
game-studios:ux-design:
  - plan what my game's menus and on-screen info should be
  - Guide me through a UX spec for the inventory screen and combat HUD, including states and gamepad navigation.
game-studios:ux-review:
  - is my game's menu design ready to hand to programmers
  - Check the HUD and pause menu specs for missing states, accessibility and GDD alignment, and give an approval verdict.
game-studios:vertical-slice:
  - make one polished level to prove the game works
  - Our design docs are finished; build a five-minute, ship-quality run of explore, fight and upgrade so we can decide on full production.
gamedev:audio-design:
  - make my game music change when a fight starts
  - Set up music, SFX and dialogue buses, lower the soundtrack under speech and crossfade combat stems on the beat.
gamedev:bevy-ecs:
  - how do i organize a rust game in bevy
  - Split my Bevy game into plugins, add delta-time movement and fix the conflicting Query panic between two systems.
gamedev:camera-systems:
  - the view in my game jerks around when following the player
  - Build a smooth third-person camera that avoids clipping through walls, with lookahead and screen shake, like Cinemachine.
gamedev:card-game:
  - make a game like slay the spire
  - Build a Hearthstone-style prototype with data-driven cards, mana, draw and discard piles and a queue for triggered effects.
gamedev:create-game-assets:
  - my game needs art that all looks like it belongs together
  - Define a style bible for my top-down farming game, then produce matching 32px tiles, props and inventory icons.
gamedev:dialogue-systems:
  - let players choose what to say to characters
  - Build NPC conversation trees with choices that depend on quest flags; should I use Ink, Yarn Spinner or my own JSON?
gamedev:fps-shooter:
  - make a shooting game like doom
  - Build an FPS controller with WASD, mouse look, raycast rifles, reloading, recoil patterns and a tuned TTK.
gamedev:game-ai:
  - make my enemies smarter so they stop walking into walls
  - Give my guards patrol, chase and flee states with an FSM, A* on a grid and flocking for groups.
gamedev:game-feel:
  - hits in my game feel weak and lifeless
  - Add camera shake, a few frames of hitstop, sprite flashes and particles so my sword attacks have impact.
gamedev:game-jam:
  - i have one weekend to make a game, keep me on track
  - GMTK starts Friday and there are two of us; scope the idea, schedule 48 hours and plan the itch.io upload.
gamedev:game-ui-ux:
  - my game's health bar and menus break on different screens
  - Build a HUD and pause menu that scale from ultrawide to notched phones and can be navigated with a controller.
gamedev:godot-2d-movement:
  - make my godot character walk and jump
  - Write a CharacterBody2D script with acceleration and gravity; my player slides down slopes and is_on_floor flickers.
gamedev:godot-3d-essentials:
  - my 3d godot scene looks dark and flat
  - Set up a sun with shadows, procedural sky, fog and a follow camera in Godot 4, and block out rooms with GridMap.
gamedev:godot-animation:
  - make my godot character switch smoothly from walking to running
  - Set up an AnimationTree with idle, run and jump states and a BlendSpace2D in Godot 4, plus tweens for menus.
gamedev:godot-audio:
  - add music and sound effects to my godot game
  - Route music and SFX to separate Godot buses with volume sliders, positional footsteps and spawns synced to the BPM.
gamedev:godot-csharp:
  - write my godot game in c# instead
  - Port my GDScript player controller to C# with [Export] properties, signals as events and GetNode<T> in Godot .NET.
gamedev:godot-export:
  - get my godot game onto itch so people can play it
  - Set up Godot export presets for Windows and Web, build headless in CI and fix the SharedArrayBuffer header error.
gamedev:godot-gdscript:
  - help me write the script for my godot player
  - Port this Godot 3 .gd file to typed GDScript, replacing yield with await and using @export, @onready and new signal syntax.
gamedev:godot-multiplayer:
  - let my friends join my godot game online
  - In my Godot 4 co-op game every client moves all the characters; fix authority and sync positions with MultiplayerSynchronizer.
gamedev:godot-nodes-scenes:
  - how should i organize the pieces of my godot game
  - Split my level into reusable .tscn files, instantiate enemies at runtime, add an autoload and fix null get_node paths.
gamedev:godot-physics:
  - things in my godot game pass right through each other
  - My Area2D never fires body_entered; sort out layers and masks and add a RayCast2D ground check.
gamedev:godot-resources:
  - keep my godot item stats in files i can edit
  - Create an ItemData Resource with class_name and exported fields saved as .tres; my enemies accidentally share the same stats instance.
gamedev:godot-shaders:
  - make a glowing dissolve effect in my godot game
  - Write a .gdshader for 2D sprite outlines and a spatial water material with scrolling UVs and tweakable uniforms.
gamedev:godot-signals-groups:
  - have my godot nodes tell each other when something happens
  - Emit health_changed from the player to the HUD in GDScript and alert all enemies at once without get_node paths.
gamedev:godot-tilemap:
  - paint a 2d map in godot with walls that connect themselves
  - My Godot TileMapLayer needs terrain autotiling, physics on cliff tiles and GDScript that swaps a cell when the player digs.
gamedev:godot-ui-control:
  - my godot menu gets messed up when the window resizes
  - Build a pause screen with VBoxContainer, proper anchors, a shared Theme and gamepad focus navigation in Godot 4.
gamedev:input-systems:
  - let players change their controls and use a gamepad
  - Design remappable actions for my platformer with saved keybinds, controller stick deadzones, jump buffering and coyote time.
gamedev:itch-publish:
  - get my game jam entry up on itch
  - Upload my Godot Windows, Linux and HTML5 exports to itch.io with butler and tag them as version 1.2.
gamedev:level-design:
  - my game's stages are boring and players get lost
  - Greybox a ten-minute metroidvania area around my jump distances, with lock-and-key progression, combat spaces and breathers.
gamedev:love2d-core:
  - help me make a little game in love2d
  - Set up main.lua for LÖVE 11 with dt-based movement, keypressed handling and menu, play and pause states.
gamedev:performance-optimization:
  - my game's frame rate tanks during big fights
  - We drop to 25 FPS on Steam Deck; profile whether it's CPU or GPU bound and cut draw calls and GC spikes.
gamedev:phaser-arcade-physics:
  - my phaser character falls straight through the floor
  - Give my Phaser player gravity and jumping, collide it with static platforms and use overlap to collect coins.
gamedev:phaser-core:
  - start a little browser game with phaser
  - Set up Phaser 4 with boot, menu and play scenes; my spritesheet shows a green box and the camera won't follow.
gamedev:physics-tuning:
  - things in my game jitter and bullets go through walls
  - Fix rigidbody tunneling and camera judder at 144Hz with a fixed timestep, interpolation and CCD, and make jumps less floaty.
gamedev:pixijs-rendering:
  - draw and move sprites in the browser with pixi
  - My canvas is blank since upgrading to PixiJS 8; fix app.init and Assets.load and make the sprites draggable.
gamedev:platformer:
  - the jumping in my mario style game feels floaty
  - Build a side-scroller character controller in Unity with ledge forgiveness, hold-to-jump-higher, spikes and checkpoints.
gamedev:procedural-gen:
  - make a different random map every time someone plays
  - Generate seeded roguelike dungeons with BSP rooms, a Perlin noise overworld with biomes and weighted chest drops.
gamedev:prototype-fast:
  - quickly find out if my game idea is any fun
  - Greybox a grappling hook mechanic in one hour with cubes only, and define what would make us keep or scrap it.
gamedev:puzzle:
  - make a game like candy crush
  - Build an 8x8 match-three board with swaps, falling tiles, combo scoring, undo and a no-moves reshuffle.
gamedev:pygame-core:
  - i want to make a simple game in python
  - Build a pygame-ce space shooter with a Clock-driven main loop, sprite groups, arrow key movement and bullet collisions.
gamedev:roblox-datastores:
  - players lose their coins when they leave my roblox game
  - Write Luau that saves leaderstats with UpdateAsync on PlayerRemoving and BindToClose, with retries and a global leaderboard.
gamedev:roblox-luau:
  - help me code my roblox game
  - In Roblox Studio, make a shop button fire a RemoteEvent so the server validates the purchase and updates leaderstats.
gamedev:roguelike:
  - make a dungeon game that's different every time you die
  - I want a NetHack-style crawler in Godot with BSP-generated rooms, monster turns, random item drops and no reloading saves.
gamedev:router:
  - i want to make a game but don't know where to begin
  - Work out which engine this game project uses and pick the right guidance for adding a double jump and save system.
gamedev:rpg:
  - make a game with quests, loot and leveling up
  - Build a Final Fantasy style JRPG with turn-based battles, XP and stats, equipment slots and a quest log.
gamedev:save-systems:
  - let players save their game and pick up later
  - Design three save slots with autosave that won't corrupt on a crash and still load old files after patches.
gamedev:shader-programming:
  - make my enemies burn away with a glowing edge
  - Write a GLSL fragment shader for a noise-based sprite dissolve, and show me how to port it to Unity HLSL.
gamedev:steam-publish:
  - get my finished game onto steam
  - Write the app_build VDF for Windows and Linux depots, upload with steamcmd and push it to our beta branch.
gamedev:survival-crafting:
  - make a game where you chop trees, build shelter and stay fed
  - Prototype a Valheim or Don't Starve style loop with harvestable nodes, stackable items, recipes and hunger meters.
gamedev:threejs-gltf-loading:
  - put my animated 3d character on a web page
  - Load my Draco-compressed Blender .glb in three.js and crossfade between its Mixamo idle and walk clips.
gamedev:threejs-materials-lighting:
  - my three.js model looks black and flat
  - Light my three.js product viewer with an HDRI environment, PBR metalness and roughness, and soft directional shadows.
gamedev:threejs-scene-setup:
  - get a spinning 3d cube on my page with three.js
  - My three.js canvas is black and OrbitControls won't import from the CDN; set up camera, renderer and window resizing.
gamedev:tower-defense:
  - make a game where turrets shoot waves of monsters
  - Build a Bloons-style TD with waypoint paths, tower targeting priorities, upgrades, gold and escalating waves.
gamedev:unity-animation:
  - my unity character snaps awkwardly between moves
  - Build a Mecanim controller with a speed blend tree, jump trigger, upper body avatar mask and foot IK.
gamedev:unity-build-pipeline:
  - export my unity game without clicking through menus
  - Script a batchmode Unity build for Windows and Android in CI, and fix IL2CPP stripping crashes with link.xml.
gamedev:unity-csharp-scripting:
  - write a script to move my player in unity
  - My MonoBehaviour throws NullReferenceException in Awake; fix the GetComponent order, add a dash coroutine and expose speed with SerializeField.
gamedev:unity-input-system:
  - hook up keyboard and controller in my unity game
  - Replace Input.GetAxis with Unity's new Input System, using an .inputactions asset, PlayerInput and separate gameplay and UI maps.
gamedev:unity-navmesh:
  - make enemies in unity chase me without walking into walls
  - My Unity NPCs get stuck at doorways; bake a NavMeshSurface, add patrol waypoints and carve around moving crates.
gamedev:unity-physics:
  - things keep falling through the floor in unity
  - My fast Rigidbody projectile passes through walls and OnTriggerEnter never fires; check colliders, layer matrix and continuous detection.
gamedev:unity-scriptableobjects:
  - let designers tweak item stats in unity without touching code
  - Replace my GameManager singleton with ScriptableObject event channels and move weapon configs into assets using CreateAssetMenu.
gamedev:unity-tilemap-2d:
  - paint 2d levels out of tiles in unity
  - Set up auto-tiling terrain in Unity with a CompositeCollider2D and let the player dig blocks at runtime.
gamedev:unreal-behavior-trees:
  - make my unreal enemies patrol and chase the player
  - Build a UE5 guard BT with Blackboard keys, a custom BTTask and decorators that abort patrol when the AIController spots someone.
gamedev:unreal-blueprints:
  - make a door open in unreal without writing code
  - Wire UE5 Blueprint nodes so a pressure plate triggers a door through an interface or event dispatcher instead of casting.
gamedev:unreal-cpp-gameplay:
  - write my unreal character in c++ instead of blueprints
  - Create a UE5 health ActorComponent with Blueprint-exposed properties and fix the unresolved external errors from my Build.cs.
gamedev:unreal-enhanced-input:
  - hook up keyboard and controller buttons in unreal
  - Bind WASD movement, mouse look and hold-to-sprint on my UE5 C++ character using an IMC with gamepad dead zones.
gamedev:unreal-niagara:
  - make sparks and smoke in unreal
  - Build a UE5 Niagara muzzle flash with an adjustable color parameter and spawn it from my weapon Blueprint.
gamedev:unreal-packaging:
  - turn my unreal project into a game people can run
  - My UE5 Shipping build for Windows opens to a black screen; fix the cooked maps and script it with RunUAT BuildCookRun.
gamedev:visual-novel:
  - make a story game where your choices change the ending
  - Create a Ren'Py-style romance game with character sprites, typewriter dialogue, three routes and save slots.
google:agent-platform-alert-configuration:
  - i want to get paged when my ai agent starts misbehaving
  - Our Vertex agent already emits OTel data; write Terraform for Cloud Monitoring alerts on p95 latency, error rate and token spikes.
google:agent-platform-deploy:
  - host an open model like gemma on google cloud
  - Deploy Gemma from Vertex Model Garden to an L4 endpoint, check progress and undeploy it when I'm finished.
google:agent-platform-endpoint-management:
  - set up or remove the addresses my google models are served from
  - List our Vertex Agent Platform endpoints in us-central1, create one for staging and find why deleting the old one is denied.
google:agent-platform-eval-flywheel:
  - how good is my google cloud agent and how do i improve it
  - Build an eval set from our ADK agent's traces, score tool use with Vertex AI rubric metrics and analyze the failures.
google:agent-platform-inference:
  - send a prompt to gemini through my google cloud project
  - Write Python that calls Gemini and DeepSeek on Vertex Agent Platform using ADC, with streaming and handling for 429s.
google:agent-platform-migrate-from-ai-studio:
  - move my gemini app off ai studio onto google cloud
  - Switch our google-genai code from an AI Studio API key to Vertex AI with a service account so we can use GCP credits.
google:agent-platform-model-registry:
  - see and tidy up the trained models we've stored on google cloud
  - Upload my model from GCS to the Vertex AI registry as a new version and delete the two oldest versions.
google:agent-platform-prompt-management:
  - save and keep track of my prompts in google's agent platform
  - Store our triage system prompt as a managed prompt in Vertex Agent Platform and list its earlier versions in us-central1.
google:agent-platform-rag-engine-management:
  - search the documents we loaded into google's rag engine
  - List our Vertex RAG corpora in us-central1, show files in the HR one, and retrieve passages about parental leave.
google:agent-platform-skill-registry:
  - find or publish skills in google's agent registry
  - Search the Gemini Enterprise Skill Registry for invoice parsing, and register ours if nothing matches.
google:agent-platform-troubleshooting:
  - my agent on google cloud keeps getting permission denied
  - Outbound MCP calls through Agent Gateway return 403; check the registry entry, agent identity, IAP policy and Model Armor logs.
google:agent-platform-tuning:
  - customize gemini with my own examples on google cloud
  - Launch a supervised tuning job for Gemini Flash on Vertex Agent Platform from my JSONL in GCS and monitor it.
google:agent-platform-tuning-management:
  - is my gemini training job still going, can i stop it
  - List the tuning jobs in our Vertex Agent Platform project, show each one's state and cancel the one I started by mistake.
google:alloydb-basics:
  - set up google's alloydb database for my app
  - Use gcloud to create an AlloyDB cluster in us-central1 with a primary, a read pool and daily backups.
google:application-design-center-design-deploy:
  - plan and launch our google cloud setup through application design center
  - Design Cloud Run with Cloud SQL in Terraform, validate it, import it as an ADC template and deploy.
google:bigquery-ai-ml:
  - predict next month's sales right inside bigquery
  - Write BQML SQL using AI.FORECAST on daily orders, flag anomalies, and classify review text with Gemini.
google:bigquery-basics:
  - load a file into bigquery and ask it questions
  - Use bq to create a dataset, import orders.csv from GCS into a partitioned table and make a monthly revenue view.
google:bigquery-bigframes:
  - can i use pandas on bigquery data without downloading it all
  - Port this Colab notebook to bigframes so the groupby and linear regression run on our 2 TB BigQuery table.
google:bigtable-basics:
  - how should i lay out my data in bigtable
  - Design row keys for IoT time series in Bigtable that avoid hotspotting, and create the table with cbt.
google:cloud-logging-configuration-basics:
  - control where our google cloud logs go and who sees them
  - In one GCP project, sink audit logs to an EU bucket with one-year retention and restrict the view to security staff.
google:cloud-logging-cross-project-configuration:
  - see logs from all our google cloud projects in one place
  - Create an org-level aggregated sink into a central log bucket and fix the writer identity permissions blocking delivery.
google:cloud-logging-query-generation:
  - help me search google cloud logs for yesterday's errors
  - Write a Logs Explorer filter for 5xx responses from our Cloud Run checkout service in the past hour, excluding health checks.
google:cloud-monitoring-chart-generation:
  - turn this metrics query into a google cloud dashboard graph
  - I have working PromQL for Cloud Run p95 latency; generate the XyChart widget textproto with proper units and axis labels.
google:cloud-monitoring-list-time-series-request:
  - how do i ask google cloud's api for cpu numbers
  - Build a timeSeries.list request for GCE CPU utilization with five-minute ALIGN_MEAN, grouped by zone, over the last day.
google:cloud-monitoring-metric-selection:
  - which google cloud metric shows what i'm after
  - Find the Cloud Monitoring metric types and labels for Pub/Sub backlog age and Cloud SQL CPU utilization.
google:cloud-run-basics:
  - put my container online on google without managing servers
  - Deploy this FastAPI image to Cloud Run with gcloud, and add a nightly job for the report script.
google:cloud-sql-basics:
  - i need a hosted mysql database on google cloud
  - Create a Cloud SQL Postgres 16 instance with gcloud, add a database and user, and connect through the Auth Proxy.
google:data-manager-api-audience-ingestion:
  - upload our customer list to google for ad targeting
  - Use the Data Manager API to add hashed emails to a Customer Match audience and remove people who opted out.
google:data-manager-api-event-ingestion:
  - send our offline sales back to google ads
  - Upload CRM conversions with gclid and hashed emails through the Data Manager API events endpoint using Python.
google:data-manager-api-setup:
  - get set up to use google's data manager api
  - Install the Data Manager API Python client and configure ADC with the right OAuth scope on my laptop.
google:datalineage-bigquery-asset-impact-analysis:
  - what breaks if i change this bigquery table
  - I'm dropping a column from analytics.orders. Use lineage to list every dependent view, pipeline and Looker dashboard.
google:datalineage-summary:
  - explain in plain terms how data flows through this bigquery table
  - Summarize the Dataplex lineage graph for sales.daily, including GCS sources and downstream consumers, to help debug bad totals.
google:detection-engineering-coverage-evaluation:
  - would our google secops rules catch this new attack
  - Take this threat report, generate synthetic UDM events, check our Chronicle coverage and draft YARA-L rules for the gaps.
google:developer-device-platform-basics:
  - borrow a real android phone remotely to try my app
  - Reserve a Pixel on Google's Developer Device Platform, connect adb through the tunnel and extend my session by an hour.
google:firebase-basics:
  - get firebase hooked up on my computer
  - Install firebase-tools, log in from this SSH session, create a project and fetch google-services.json for my Android app.
google:gcloud:
  - give me the right gcloud command without breaking anything
  - Validate the gcloud flags for resizing our Compute Engine VM in the prod project and filter the output before running it.
google:gemini-agents-api:
  - create and manage hosted agents on google's gemini platform
  - Use the Gemini Enterprise Agents API to create a managed agent with mounted GCS files, then list and delete old ones.
google:gemini-api:
  - call gemini from our company's google cloud account
  - Use the google-genai SDK on Vertex AI for PDF input, function calling and context caching with service account auth.
google:gemini-interactions-api:
  - have gemini remember the conversation on the server side
  - Use the Interactions API on Agent Platform with previous_interaction_id, streaming and background execution in Python.
google:gemini-live-api:
  - talk to gemini by voice in real time from my app
  - Generate a TypeScript WebSocket client for Gemini Live with bidirectional audio, bearer token refresh and session resumption.
google:gke-ai-troubleshooting-handle-disruption-gpu-tpu:
  - google maintenance keeps killing my training jobs on gke
  - Our GKE TPU nodes restarted overnight; check for host maintenance events and set up graceful termination before the next one.
google:gke-ai-troubleshooting-jobset-interruption:
  - my training job on gke keeps restarting
  - Our JobSet restarted 14 times overnight. Work out whether spot preemption, node failures or coordinator timeouts are to blame.
google:gke-ai-troubleshooting-tpu-dynamic-slices-monitoring:
  - my tpu slice on gke won't come up
  - Our dynamic Slice custom resource is stuck activating. Check its conditions, validate the multi-slice JobSet manifest and clear stuck finalizers.
google:gke-ai-troubleshooting-tpu-metrics-monitoring:
  - are our tpus on gke actually busy or broken
  - Write PromQL for TensorCore duty cycle, HBM usage and multi-host node pool availability on our v5e GKE cluster.
google:gke-ai-troubleshooting-tpu-vbar-oom:
  - our v6e tpu nodes keep crashing on startup
  - vbar_control_agent segfaults with OOM on our GKE v6e pool and TPU init fails. Could frequent metrics polling be causing it?
google:gke-app-onboarding:
  - get my app onto google kubernetes for the first time
  - Dockerize our Flask app, push it to Artifact Registry and write the Deployment and Service for GKE Autopilot.
google:gke-backup-dr:
  - make sure we can recover our google cluster if it's wiped
  - Enable Backup for GKE with nightly namespace and volume backups, 30-day retention and a restore drill in another region.
google:gke-basics:
  - set up my first kubernetes cluster on google
  - Create a GKE cluster in europe-west1, advise on Autopilot or Standard, connect kubectl and deploy our API with Workload Identity.
google:gke-batch-hpc:
  - queue up thousands of compute jobs on gke
  - Configure Kueue and MPI jobs on GKE for our genomics simulations using Spot nodes and compact placement.
google:gke-cluster-autoscaler:
  - my gke cluster won't add or remove machines
  - Pods stay Pending while idle GKE nodes never scale down; inspect autoscaler logs and configure node auto-provisioning.
google:gke-cluster-creation:
  - spin up a new kubernetes cluster on google
  - Provision a production GKE cluster in europe-west4 for L4 GPU inference, and help me choose Autopilot or Standard regional.
google:gke-compute-classes:
  - use cheap machines on gke but switch when they run out
  - Write a ComputeClass that prefers Spot L4 GPU nodes then falls back to on-demand; our pods are stuck Pending on stockouts.
google:gke-cost-analysis:
  - where is all our google kubernetes money going
  - Query the BigQuery billing export to break down last month's GKE spend by namespace and explain the spike.
google:gke-cost-optimization:
  - make our monthly gke bill smaller
  - Our GKE pods request triple the CPU they use; rightsize them, shift batch to Spot and assess committed use discounts.
google:gke-golden-path:
  - what are the recommended settings for a new gke cluster
  - Check our Autopilot cluster against Google's golden path defaults and list what's missing before go-live.
google:gke-inference:
  - serve a language model from our google kubernetes cluster
  - Deploy Gemma with vLLM on GKE L4 GPUs, generate manifests and autoscale on queue depth.
google:gke-manifest-generation:
  - write the config files to run my app on gke
  - Create Deployment, Service and HPA YAML for our API on Autopilot with probes, resource requests, non-root containers and Workload Identity.
google:gke-multitenancy:
  - let several teams share one gke cluster without trouble
  - Set up per-team namespaces on GKE with RBAC, ResourceQuotas, default-deny network policies and cost chargeback.
google:gke-networking:
  - my gke pods can't reach the internet and we're running out of addresses
  - Design a private GKE cluster with secondary CIDR ranges for 200 nodes, Cloud NAT egress and Dataplane V2.
google:gke-observability:
  - see logs and graphs for my google kubernetes cluster
  - Enable managed Prometheus on our GKE cluster, add PodMonitoring for the API and send workload logs to Cloud Logging.
google:gke-platform-security:
  - lock down our google kubernetes cluster
  - Harden prod GKE with Binary Authorization, Shielded Nodes and the Secret Manager add-on, and remove insecure RBAC bindings.
google:gke-productionize:
  - is our google kubernetes setup ready for real customers
  - We go live on GKE next month; assess autoscaling, PDBs, security, monitoring, backups and cost and give me a prioritized gap list.
google:gke-reliability:
  - our gke app goes down every time nodes get upgraded
  - Add PodDisruptionBudgets, readiness and startup probes, and zone spreading to our checkout deployment on GKE.
google:gke-service-networking:
  - expose my gke app to the internet with https
  - Configure a Gateway and HTTPRoute on GKE with a managed certificate, NEGs and a Cloud Armor policy.
google:gke-storage:
  - my gke pods need a disk that survives restarts
  - Set up a ReadWriteMany Filestore claim for uploads on GKE and mount our training bucket through the gcsfuse CSI driver.
google:gke-upgrades:
  - move our gke cluster to a newer version without downtime
  - Plan taking prod GKE from 1.29 to 1.31 with surge or blue-green node pools, PDB checks, maintenance windows and rollback.
google:gke-workload-scaling:
  - add more pods automatically when my gke app gets busy
  - Create an HPA targeting 70% CPU for our GKE API deployment and enable VPA recommendations without them conflicting.
google:gke-workload-security:
  - lock down the apps running in our google kubernetes cluster
  - Harden our GKE payments namespace with Workload Identity, default-deny network policies and restricted Pod Security Standards.
google:gke-workload-troubleshooting:
  - my app on gke keeps dying and restarting
  - Since today's rollout our GKE payments pods exit with code 137 and two sit Pending; check events and logs for the cause.
google:google-ads-api-account-diagnostics:
  - our google ads suddenly stopped bringing in customers
  - Leads dropped 40% last week; query the Google Ads API with GAQL to see whether budget, bids or rank caused it.
google:google-ads-api-mcp-setup:
  - let my ai assistant see my google ads account
  - Install Google's Ads MCP server for Claude Code and walk me through the developer token, OAuth and MCC customer ID.
google:google-ads-api-quickstart:
  - make my first call to the google ads api
  - Set up a developer token, OAuth refresh token and google-ads.yaml to list campaigns in Python; I'm getting USER_PERMISSION_DENIED.
google:google-agents-cli-onboarding:
  - get me started making an agent with google's tools
  - Install agents-cli and walk me through scaffolding my first ADK agent, running it locally and deploying it.
google:google-analytics-admin-api-basics:
  - change my google analytics settings with a script
  - Through the GA4 Admin API, list our properties, add a web data stream and register plan_tier as a custom dimension.
google:google-analytics-data-api-basics:
  - pull my website visitor numbers out of google analytics with code
  - Call GA4 runReport from Python for sessions and active users by country and source over the last 28 days.
google:google-cloud-filestore-autoscale:
  - our google cloud file share is nearly full again
  - Check the Filestore NFS instances in our prod GCP project, grow any under 15% free and shrink the overprovisioned ones.
google:google-cloud-global-frontend-configuration:
  - put one fast, protected front door on our google cloud site
  - Design a global HTTPS load balancer for Cloud Run in two regions, with CDN caching, WAF rules and Terraform.
google:google-cloud-networking-observability:
  - why is traffic getting dropped in our google cloud network
  - Query GCP flow logs and Cloud NAT metrics to find top talkers, port exhaustion and which firewall rule denies our VM.
google:google-cloud-recipe-auth:
  - how should my code log in to google cloud
  - I get DefaultCredentialsError locally. Explain ADC, service account impersonation and Workload Identity Federation so we can avoid JSON keys.
google:google-cloud-recipe-foundation-builder:
  - set up our company's google cloud properly from day one
  - Bootstrap a GCP landing zone with prod and nonprod folders, org policy constraints, linked billing and central audit logging.
google:google-cloud-recipe-onboarding:
  - never used google cloud before, where do i start
  - Walk me through creating my first GCP project, linking free trial billing, installing gcloud and deploying hello world.
google:google-cloud-slo-alert-configuration:
  - warn me when our google cloud service is missing its reliability goal
  - Generate Terraform for fast and slow burn rate alerts in PromQL on our Cloud Run service's 99.9% availability target.
google:google-cloud-solution-agentic-ai-bidirectional-streaming:
  - build a live voice and camera assistant on google cloud
  - Design a GCP architecture where field technicians stream video to Gemini Live over WebSockets and get spoken repair help and hazard warnings.
google:google-cloud-solution-agentic-analytics-spark-knowledge-catalog:
  - want ai on google cloud answering questions about data scattered everywhere
  - Design a GCP architecture where agents query BigQuery, S3 and our on-prem Oracle through Spark, with catalog governance and access controls.
google:google-cloud-solution-architecture:
  - ask about my needs and recommend the right google cloud pieces
  - Gather requirements for our IoT analytics workload and propose an end-to-end GCP design with product choices, a diagram and deployment guidance.
google:google-cloud-solution-build-deploy-agents:
  - design and launch a team of ai agents on google cloud
  - Gather requirements for a multi-agent claims assistant, recommend ADK on Cloud Run or Agent Engine and write the deployment steps.
google:google-cloud-solution-guided-gke-ai-migration:
  - move our ai off gemini's api onto our own google cluster
  - We serve Gemma on Cloud Run GPUs; walk me through moving it to vLLM on GKE, including node pools and traffic cutover.
google:google-cloud-solution-n-tier-serverless-web-app:
  - build a secure multi-layer web app on google without servers
  - Design a three-tier app with a public Cloud Run frontend, private backend and Cloud SQL, behind Cloud Armor, with Terraform.
google:google-cloud-solution-rag-enterprise-search-gke-sqldb:
  - smart search over company documents on our own google cluster
  - Design private RAG on GCP with open models on GKE and pgvector in Cloud SQL or AlloyDB for two million internal files.
google:google-cloud-storage-basics:
  - store and share files in a google cloud bucket
  - Create a GCS bucket, rsync my backups folder with gcloud, move objects to Coldline after ninety days and make a signed URL.
google:google-cloud-storage-fuse:
  - use my google cloud bucket like a normal folder
  - Mount our GCS training data in GKE with the gcsfuse CSI driver and tune the file cache for faster reads.
google:google-cloud-waf-cost-optimization:
  - are we spending sensibly on google cloud
  - Assess our GCP workload against the Well-Architected cost pillar and recommend FinOps practices, budgets and commitments.
google:google-cloud-waf-performance-optimization:
  - is our google cloud setup built to stay fast under load
  - Review our Cloud Run and Cloud SQL architecture against the Well-Architected performance pillar, covering elasticity and resource allocation.
google:google-cloud-waf-reliability:
  - will our google cloud app survive an outage
  - "Assess our GCP workload against the Well-Architected reliability pillar: SLOs, multi-region redundancy and DR with a one-hour RTO."
google:google-mobile-ads-android-migrate-to-next-gen:
  - upgrade my android app to the new admob library
  - Move our Kotlin app from play-services-ads to the GMA Next-Gen SDK, updating Gradle, initialization and banner loading.
google:google-mobile-ads-banner:
  - show a small google ad along the bottom of my app
  - Add an anchored adaptive AdMob banner to my Kotlin app's home screen, using test ad unit IDs for now.
google:google-mobile-ads-get-started:
  - i want to start showing admob ads in my app
  - Add the Google Mobile Ads SDK to my Android project, set the app ID in the manifest and initialize it.
google:google-mobile-ads-interstitial:
  - show a full-screen ad between levels in my game
  - Load and present an AdMob interstitial in my Android app, with dismissal callbacks and preloading of the next one.
google:iam-helper-for-policy-simulator:
  - will anything break if i remove this gcp permission
  - Before dropping roles/editor from our service account, replay recent access in Policy Simulator and apply only if nothing gets denied.
google:iam-helper-for-privileged-access-management:
  - give me admin on google cloud for just an hour
  - Create a PAM entitlement for just-in-time Cloud SQL admin access with manager approval, and show pending grants.
google:ima-dai-sdk:
  - stitch google ads right into our video stream
  - Add server-side ad insertion with IMA DAI to our ExoPlayer live HLS channel, using our Ad Manager asset key.
google:ima-sdk-client-side:
  - show a commercial before my video starts playing
  - Add Google IMA preroll and midroll ads to our ExoPlayer app using a VAST tag from Ad Manager.
google:managed-airflow-dag-authoring:
  - write a scheduled data job for cloud composer
  - Author an Airflow DAG for our Composer environment loading GCS files into BigQuery daily, compatible with Airflow 3.
google:managed-airflow-migrations:
  - upgrade our cloud composer workflows to the new airflow
  - Migrate 80 DAGs from Composer 2 to Airflow 3, finding removed operators, changed imports and provider conflicts.
google:spanner-basics:
  - help me get started with google's spanner database
  - Design a Cloud Spanner orders schema with interleaved tables and keys that avoid hotspots, and create the instance.
google:workload-manager-basics:
  - check our google cloud workloads against their best practice rules
  - Create a Workload Manager evaluation for our SAP project through the REST API, run it and list the violations.
grc:ccpa:
  - does california's privacy law apply to my business
  - We make $30M and use Meta pixels; do we need a Do Not Sell link and GPC support, and how fast must we handle deletions?
grc:cmmc:
  - what cyber rules must we meet to keep our defense contracts
  - Our machine shop handles CUI under DFARS 7012; do a Level 2 gap check against NIST 800-171 and estimate our SPRS score.
grc:dora:
  - what do the eu's new it resilience rules mean for our bank
  - We're an Irish payments firm. Assess DORA gaps in incident reporting, TLPT and the ICT third-party register of information.
grc:dpdpa:
  - what does india's privacy law mean for my app
  - We're a Bangalore fintech. Check our consent notices, children's data handling and breach reporting against the DPDP Act and 2025 Rules.
grc:fedramp:
  - what does it take to sell cloud software to the us government
  - We're pursuing FedRAMP Moderate. Help define the authorization boundary, draft SSP narratives and build a POA&M before the 3PAO arrives.
grc:gdpr-compliance:
  - are we breaking european privacy rules with our user data
  - Audit our signup and analytics code for lawful basis, consent and right to erasure, and draft an Article 28 DPA.
grc:hipaa-compliance:
  - my app stores patient info, what does us law require
  - Review our telehealth AWS architecture for HIPAA Security Rule gaps, and tell me which vendors need a BAA.
grc:ism:
  - what security rules apply if we sell to the australian government
  - Our SaaS needs an IRAP assessment at PROTECTED. Map gaps against ASD's ISM controls and outline the system security plan.
grc:iso27001:
  - a customer wants us iso 27001 certified, what's involved
  - Do a gap assessment of our 40-person company against the 2022 Annex A controls and draft the ISMS Statement of Applicability.
grc:iso27701:
  - we have iso 27001 and now want the privacy one too
  - Run an ISO 27701:2025 gap analysis for us as a PII processor, with an SoA and GDPR mapping.
grc:iso42001:
  - how do we get certified for managing ai responsibly
  - Run an ISO/IEC 42001 gap analysis for our ML platform and draft the AI policy, impact assessment and SoA.
grc:nis2:
  - does the new eu cybersecurity law apply to us
  - We're a 200-person Dutch logistics firm. Are we essential or important under NIS2, and what are the incident reporting deadlines?
grc:nist-ai-rmf:
  - handle our ai risks the way nist recommends
  - Assess our loan scoring model against NIST AI 100-1, with a current and target profile and a risk register.
grc:nist-csf:
  - how does our security measure up to the nist framework
  - Build current and target CSF 2.0 profiles for our credit union, with tiers, gaps under Govern and a roadmap.
grc:soc2:
  - customers keep asking for soc 2, what does it involve
  - Map our controls to CC6 and CC7, draft the missing policies and explain the evidence needed for Type 1 versus Type 2.
grc:swift-csp:
  - our bank has to do the yearly swift security attestation
  - We're architecture type A4. Run a gap analysis against mandatory CSCF v2025 controls before our independent assessment and KYC-SA submission.
grc:tsa-compliance:
  - what cyber rules does tsa set for our pipeline
  - We operate a gas pipeline under SD Pipeline-2021-02; help draft our implementation plan, annual assessment and CISA incident reporting process.
gstack:careful:
  - warn me before you run anything that could delete stuff
  - We're working on prod today, so turn on careful mode and ask before rm -rf, DROP TABLE or force pushes.
gstack:freeze:
  - only touch files in this one folder
  - Lock edits to src/billing for this session so nothing else gets modified while we debug.
gstack:gstack-openclaw-ceo-review:
  - poke holes in my plan, am i thinking too small
  - Challenge this Q3 referral proposal like a founder would and tell me whether to expand, hold or cut the scope.
gstack:gstack-openclaw-investigate:
  - this worked yesterday and now it doesn't, find out why
  - Checkout started throwing a TypeError after the last deploy; investigate from the stack trace and confirm the cause before patching.
gstack:gstack-openclaw-office-hours:
  - i've got an idea, talk it through with me before i build
  - "Do YC-style office hours on my AI receptionist for dentists: push me on demand, status quo and the narrowest wedge."
gstack:gstack-openclaw-retro:
  - what did our team get done this week
  - Run a retro on the last seven days of git log with per-engineer highlights, hotspots and trends against last week.
gstack:guard:
  - be extra careful and only touch this one folder
  - We're working on prod; turn on gstack guard so you warn before rm -rf or DROP TABLE and only edit services/billing.
gstack:hackernews-frontpage:
  - what's on hacker news right now
  - Grab the top 30 HN stories from news.ycombinator.com with scores and comment counts as JSON.
gstack:sync-gbrain:
  - gbrain is out of date with my code
  - Reindex this repository in gbrain after our big refactor and update the search instructions in CLAUDE.md.
gstack:unfreeze:
  - unlock the other folders so you can edit anywhere again
  - I ran /freeze on src/api earlier; lift that gstack restriction since the fix touches the frontend too.
gws:gws-admin-reports:
  - see who logged into our company google accounts last week
  - Pull the Workspace login and Drive audit events for March, plus storage usage per user, using gws.
gws:gws-calendar:
  - put a meeting on my google calendar for thursday
  - Use gws to show next week's agenda, find a free half hour with Priya and send a recurring invite.
gws:gws-calendar-agenda:
  - what's on my google calendar today
  - Show my next three days of events across work, personal and team calendars in Pacific time with gws.
gws:gws-drive:
  - find and tidy up files in my google drive
  - Use gws to upload these PDFs to the Invoices folder in Drive, move last year's into Archive and check permissions.
gws:gws-events-subscribe:
  - get a live feed of what's happening in google workspace
  - Use gws to listen for new messages in a Chat space through Pub/Sub and pipe the JSON lines into my script.
gws:gws-gmail-forward:
  - pass that email along to my accountant
  - Forward yesterday's Gmail invoice from Acme to finance@example.com with a short note and CC Dana.
gws:gws-gmail-reply:
  - answer that gmail message for me
  - Reply to Tom's contract email in the same thread using gws, saying Thursday works and copying Priya.
gws:gws-gmail-triage:
  - what's sitting unread in my gmail
  - List my twenty newest unread Gmail messages in a table with who sent them and when, without marking them read.
gws:gws-modelarmor-sanitize-response:
  - screen what the ai says before users see it, using model armor
  - Pass this Gemini output through our Model Armor template with gws to catch PII and harmful content.
gws:gws-tasks:
  - add something to my google to-do list
  - With gws, create a Moving House list in Google Tasks, add five items with due dates and tick off the lease one.
gws:gws-workflow-email-to-task:
  - turn this email into a to-do
  - Use gws to make a Google Task from the Gmail message about the insurance renewal, with the subject as its title.
gws:gws-workflow-weekly-digest:
  - quick look at my week's meetings and email backlog
  - It's Monday; use gws to summarize this week's Calendar events and count unread Gmail messages.
gws:persona-exec-assistant:
  - help me run my boss's calendar and email
  - "Act as EA for our CEO: triage her Gmail, resolve tomorrow's meeting conflicts and draft the urgent replies."
gws:persona-project-manager:
  - keep my project's to-dos, meetings and files organized
  - I'm PM on the site relaunch; update the Sheets tracker, book a weekly sync and share the Drive brief with stakeholders.
gws:persona-researcher:
  - keep my papers and notes organized for my collaborators
  - Set up Drive folders for our literature review, log references in a Sheet, keep notes in Docs and share with my coauthors.
gws:persona-sales-ops:
  - keep up with my deals, calls and client emails
  - Update our pipeline Sheet after today's demos, book follow-ups in Google Calendar and send each prospect the proposal through Gmail.
gws:persona-team-lead:
  - help me keep my team on track this week
  - I manage six engineers in Google Workspace; prepare today's standup, assign the action items and post a recap in Chat.
gws:recipe-copy-sheet-for-new-month:
  - start a fresh monthly tab in my google sheet
  - Copy the Template tab in our expenses spreadsheet and rename it March so the team can start logging.
gws:recipe-create-doc-from-template:
  - make a new google doc from our standard one and send it around
  - Duplicate the project brief template in Drive, fill in the Apollo details and give Priya and Tom edit access.
gws:recipe-create-events-from-sheet:
  - put every row of this spreadsheet on my calendar
  - Our Google Sheet lists thirty training sessions with dates, times and attendees; create a Calendar invite for each.
gws:recipe-create-meet-space:
  - get me a google meet link and send it round
  - Use gws to open a new Meet room for this afternoon's incident call and email the URL to the team.
gws:recipe-create-presentation:
  - start a new google slides deck for me
  - Create a Slides presentation called Q3 Review with title, agenda and results slides, using gws.
gws:recipe-create-shared-drive:
  - make a google drive space for the whole team
  - Create a Shared Drive called Q3 Launch with Ana as manager, two designers as contributors and legal as viewers.
gws:recipe-draft-email-from-doc:
  - email out what i wrote in this google doc
  - Take the text of my Weekly Update Doc and put it in a Gmail message to the leadership list.
gws:recipe-email-drive-link:
  - give someone access to my drive file and email it over
  - Share the Q2 budget in Google Drive with Lena as a commenter and send her the link with a short note.
gws:recipe-label-and-archive-emails:
  - tag all those newsletters and get them out of my gmail
  - Find every GitHub notification in Gmail older than a week, label it Dev and remove it from the inbox.
gws:recipe-reschedule-meeting:
  - push my meeting to another day and let everyone know
  - Move tomorrow's 2pm design review in Google Calendar to Friday at 10 and email the update to the guests.
gws:recipe-review-meet-participants:
  - who actually showed up to yesterday's google meet
  - Pull the attendance list for Tuesday's training on Meet, with each person's join and leave times.
gws:recipe-review-overdue-tasks:
  - what's late on my google to-do list
  - Go through all my Google Tasks lists and show unfinished items due before today, oldest first.
gws:recipe-save-email-attachments:
  - copy the files people emailed me into google drive
  - Find this quarter's Gmail messages with invoice PDFs attached and store the files in my Receipts folder on Drive.
gws:recipe-share-doc-and-notify:
  - let my coworkers edit this google doc and tell them
  - Add Raj and Mei as editors on the proposal Doc and email them the link asking for comments by Friday.
gws:recipe-share-event-materials:
  - give everyone in the meeting access to the slides
  - Share the agenda Doc and deck from Drive, read-only, with all guests on Thursday's quarterly review Calendar invite.
gws:recipe-share-folder-with-team:
  - give my whole team access to this drive folder
  - Share the Brand Assets folder in Google Drive with five colleagues as editors and our agency as viewers, then confirm permissions.
gws:recipe-sync-contacts-to-sheet:
  - put all our google contacts in a spreadsheet
  - Dump the Workspace directory into a new Sheet with name, email and phone columns for HR.
gws:recipe-watch-drive-changes:
  - tell me whenever something changes in this google drive folder
  - Create a Workspace events subscription on our shared Contracts folder so file edits are pushed to Pub/Sub.
hoang:android-design-system:
  - make my android screens stick to the theme
  - Replace hardcoded Color and sp values in our composables with Material 3 colorScheme and typography, including dynamic color.
hoang:android-navigation:
  - a web link should open the right page in my android app
  - Set up Compose NavController with bottom tabs, deep links and verified App Links through assetlinks.json.
hoang:android-notifications:
  - make my app send alerts to android phones
  - Set up FCM with notification channels, the Android 13 POST_NOTIFICATIONS permission and a PendingIntent opening the right screen.
hoang:api:
  - make my laravel endpoints return clean consistent json
  - Build versioned /api/v1 routes in Laravel with Eloquent API Resources, pagination, Sanctum tokens and correct status codes.
hoang:api-design:
  - make our endpoints return errors the same way everywhere
  - We're adding /v2 to our REST service and need conventions for Swagger docs, deprecation and one shared exception handler.
hoang:api-server:
  - build a little web backend in go
  - Write a Golang REST service using Echo or chi with logging and auth middleware, thin handlers and graceful shutdown.
hoang:api-standards:
  - every endpoint of ours answers in a different shape
  - Add a NestJS interceptor for a common response envelope, paginated DTOs with meta, and one consistent error format.
hoang:app-lifecycle:
  - handle my iphone app opening from a link or going to background
  - Slim down AppDelegate, route universal links through SceneDelegate and register a BGTaskScheduler refresh.
hoang:app-router:
  - how should i arrange page folders in my next site
  - Organize my Next.js app directory with (marketing) and (dashboard) groups, nested layout.tsx files and dynamic [slug] segments.
hoang:authentication:
  - keep people logged in safely and block private pages
  - Move our JWT out of localStorage into HttpOnly cookies and guard /dashboard with Next.js middleware.
hoang:auto-route-navigation:
  - set up flutter screens with auto_route
  - Add @RoutePage screens, an AutoTabsRouter and an AutoRouteGuard that redirects signed-out users to login.
hoang:background-processing:
  - do the slow stuff later so users don't have to wait
  - Move PDF generation and emails out of the request into queued jobs on Redis workers, with events, chaining and failure handling.
hoang:background-work:
  - keep my android app syncing after it's closed
  - Schedule a periodic CoroutineWorker that uploads photos only on Wi-Fi, retries with backoff and survives Doze.
hoang:best-practices:
  - what general habits would make my code less fragile
  - Apply SOLID, DRY, KISS and guard clauses across this mixed-language codebase, and flag where we break them.
hoang:bloc-state-management:
  - my flutter screens' logic is tangled, i want to use bloc
  - Replace setState in our login page with a Bloc or Cubit, freezed events and states, and BlocBuilder plus BlocListener.
hoang:business-analysis:
  - this feature request is vague, work out what it really involves
  - Analyze the partial refunds ticket for conflicting business rules, edge cases and affected systems before we estimate it.
hoang:caching:
  - stop hitting the database for the same thing over and over
  - Add in-memory plus Redis caching to our NestJS API with stale-while-revalidate, TTL jitter and thundering herd protection.
hoang:cicd:
  - build and ship my flutter app automatically on every push
  - Set up GitHub Actions with flutter analyze, tests and Fastlane uploads to TestFlight and the Play Store.
hoang:clean-architecture:
  - keep business rules out of my laravel controllers
  - Restructure our Laravel billing code hexagonally with domain folders, readonly DTOs, actions and repository interfaces.
hoang:component-patterns:
  - my react component takes twenty props, is there a better way
  - Redesign our Tabs and Card as compound components using children and slots, with controlled and uncontrolled modes.
hoang:compose:
  - my android compose screen redraws too much
  - Refactor these Jetpack composables to be stateless and cut recompositions in LazyColumn using keys and derivedStateOf.
hoang:concurrency:
  - my android app freezes while it does background work
  - Replace GlobalScope with viewModelScope, inject Dispatchers.IO and collect StateFlow using repeatOnLifecycle in Kotlin.
hoang:configuration:
  - stop hardcoding settings and load them from the environment
  - Load port, database URL and secrets from env vars and .env into a typed config struct with Viper, validated at startup.
hoang:controllers-services:
  - my nest route handlers are doing way too much
  - Move business logic out of our NestJS controllers into injectable providers and add a @CurrentUser param decorator.
hoang:coroutines:
  - do background work in kotlin without freezing the screen
  - Replace GlobalScope and callbacks in our Android ViewModels with viewModelScope, suspend functions and StateFlow, handling cancellation correctly.
hoang:data-access:
  - my spring app fires way too many database queries
  - Fix the N+1 and LazyInitializationException in our JpaRepository using EntityGraph, projections and read-only transactions.
hoang:data-access-layer:
  - stop private database fields from leaking to the browser
  - Centralize our Next.js Prisma queries in a server-only DAL with auth checks, DTOs and React's taint API.
hoang:data-fetching:
  - my page keeps showing old data after it changes
  - In Next.js server components, when should fetch use force-cache or no-store, and how do I revalidateTag after updates?
hoang:database:
  - talk to my database properly from go
  - Set up pgx or sqlc with pool limits, context timeouts, transactions and a repository interface in our Golang service.
hoang:database-expert:
  - my laravel database can't keep up with traffic
  - Optimize our reporting queries with joinSub, cache the results in Redis with tags and configure read replicas.
hoang:debugging:
  - help me work out why this keeps going wrong
  - Requests fail about one time in fifty; help me form hypotheses and test one variable at a time until we isolate it.
hoang:dependency-injection:
  - how should my angular components get hold of shared services
  - Convert constructor injection to inject(), add an InjectionToken for config and fix this NullInjectorError.
hoang:deployment:
  - get my android app ready to hand out to the public
  - Configure the release build in Gradle with keystore signing, R8 and ProGuard rules, and output an AAB for Google Play.
hoang:di:
  - set up hilt in my android app
  - Where should my Retrofit and Room providers live in Dagger Hilt, and when do I use @Singleton, @Binds or @HiltViewModel?
hoang:directives-pipes:
  - reuse the same behavior across my angular elements
  - Compose tooltip and focus behavior through hostDirectives, and replace template method calls with a standalone pure pipe.
hoang:eloquent:
  - my laravel models fire way too many queries
  - Fix the N+1 on Order relations with eager loading, extract reusable local scopes and chunk the big export.
hoang:error-handling:
  - stop throwing exceptions all over my flutter app
  - Make our Dart repositories return Either<Failure, T> with dartz, map DioException to failures and fold results in the bloc.
hoang:feature-based-clean-architecture:
  - my folders are a mess, group things by what they do
  - Restructure our Flutter lib folder into auth, cart and profile feature modules, each with its own domain, data and presentation layers.
hoang:feedback-reporter:
  - report it when you break one of the loaded skill rules
  - Before saving these edits, check them against the active coding standards skills and file feedback for any violation.
hoang:file-uploads:
  - let people attach files without crashing or endangering my server
  - Handle multipart uploads in NestJS with Multer size limits, magic byte checks and streaming directly to S3.
hoang:flutter-design-system:
  - stop people typing random colors and sizes in our flutter app
  - Replace Color(0xFF...), magic EdgeInsets and inline TextStyles with our AppColors, AppSpacing and theme tokens.
hoang:flutter-navigation:
  - how do i move between screens in flutter
  - Set up GoRouter with a bottom-tab ShellRoute, a login redirect and links that open a specific product page.
hoang:flutter-notifications:
  - get reminders popping up on the phone from my flutter app
  - Wire up FCM in Flutter so foreground and background messages display on Android and iOS and tapping opens the order screen.
hoang:forms:
  - build an angular form that checks what people type
  - Convert our ngModel signup to a strictly typed FormGroup with NonNullableFormBuilder, a password match validator and async username check.
hoang:getx-navigation:
  - switch screens in my flutter app using getx
  - Set up GetPage routes with bindings and an auth guard, calling Get.offAllNamed after login without BuildContext.
hoang:getx-state-management:
  - keep my flutter screen updated using getx
  - Build a cart GetxController with .obs values, Obx widgets and Bindings so it's disposed when the route closes.
hoang:git-collaboration:
  - my team keeps stepping on each other's changes in git
  - Set conventions for our five developers on branch names, commit messages, rebase versus merge and pull requests.
hoang:go-router-navigation:
  - send logged out people to the login screen in flutter
  - Set up GoRouteData typed routes with a ShellRoute bottom bar, path parameters and an auth redirect in go_router.
hoang:hooks:
  - my react effect keeps running over and over
  - Fix the useEffect dependency array and stale closure here, then extract a reusable useDebounce with proper cleanup.
hoang:http-client:
  - call our backend from angular and attach the login token everywhere
  - Set up provideHttpClient with functional interceptors for bearer tokens, retries and error handling, plus typed service methods.
hoang:idiomatic-flutter:
  - lay out my flutter screen the clean modern way
  - Replace nested Containers and _build helper methods with small widgets, Row and Column spacing, and context.mounted checks.
hoang:internationalization:
  - make my website available in french and spanish
  - Add i18n to our Next.js app with next-intl, /en and /de URL prefixes and Accept-Language redirects.
hoang:ios-design-system:
  - my iphone app has random colors and sizes everywhere
  - Replace hardcoded hex values, paddings and fonts in our SwiftUI views with theme tokens and asset catalog colors.
hoang:ios-navigation:
  - tapping a link should open the right screen in my iphone app
  - Replace NavigationView with a NavigationPath router in SwiftUI and handle product URLs through onOpenURL and associated domains.
hoang:ios-notifications:
  - make my app send alerts to people's iphones
  - Register for APNs device tokens in Swift, request permission and handle foreground banners and taps with UNUserNotificationCenterDelegate.
hoang:jira-integration:
  - pull up this jira ticket and attach its tests
  - Fetch the acceptance criteria for PAY-312 and link our new Zephyr Scale cases to that story.
hoang:language:
  - write my dart using the newer language features
  - Refactor these models to Dart 3 records, sealed classes and switch expressions, and remove the ! null assertions.
hoang:layer-based-clean-architecture:
  - my flutter widgets talk straight to the server, untangle them
  - Split our Flutter app into domain, infrastructure, application and presentation layers with repository interfaces and DTO mapping.
hoang:legacy-navigation:
  - pass data between fragments in my older android app
  - Add a nested graph to nav_graph.xml and send an order ID with Safe Args through findNavController.
hoang:legacy-security:
  - can other android apps abuse my app's screens or files
  - Secure our exported activities, PendingIntents and WebView JavaScript bridge, and share PDFs with content URIs instead of file paths.
hoang:legacy-state:
  - keep my old android screens updated without leaking
  - Collect StateFlow in an XML-based Fragment using repeatOnLifecycle and viewLifecycleOwner, replacing launchWhenStarted and LiveData.
hoang:localization:
  - translate my flutter app using simple json files
  - Set up easy_localization with en.json and vi.json, .tr() calls, plurals and a runtime language switcher.
hoang:logging:
  - my go service just prints stuff, i need proper logs
  - Replace fmt.Println with slog or zap JSON output, with levels and request trace IDs passed through context.
hoang:memory-management:
  - my iphone screens never get freed after closing
  - deinit never fires on my view controller; find the retain cycle in its closures and delegates and explain weak self.
hoang:microservices:
  - get my spring services talking to each other
  - Call inventory through OpenFeign with a circuit breaker, and publish order events to Kafka with Spring Cloud Stream.
hoang:mobile-animation:
  - make my phone app's movements feel smooth and natural
  - Choose durations, spring curves and shared element transitions for our mobile bottom sheet and cards that hold 60fps.
hoang:mobile-ux-core:
  - my app is fiddly to use with one thumb
  - Check our phone screens for 44pt tap targets, notch and home indicator insets, keyboard overlap and hover-only controls.
hoang:navigation:
  - move between screens in my compose app without string routes
  - Convert our NavHost to @Serializable type-safe destinations with toRoute arguments and nested graphs.
hoang:navigator-v1-navigation:
  - go to another screen and back in flutter, nothing fancy
  - Use Navigator.push with MaterialPageRoute to open a detail page and return the selected item, without go_router.
hoang:networking:
  - hook my android app up to our backend
  - Set up Retrofit in Kotlin with suspend calls, an OkHttp auth interceptor, JSON serialization and certificate pinning.
hoang:observability:
  - give my node service proper logs and some metrics
  - Add nestjs-pino JSON logging with request IDs and redaction, and expose latency histograms on /metrics for Prometheus.
hoang:optimization:
  - images and fonts are slowing down my next.js site
  - Switch to next/image, next/font and next/script to fix LCP and CLS, and add generateMetadata for social previews.
hoang:performance:
  - my android app takes ages to open and scrolls choppily
  - Generate a Baseline Profile with Macrobenchmark, defer SDK initialization and fix LazyColumn jank to cut our cold start.
hoang:performance-engineering:
  - what general things should i do to make my software faster
  - Give our team language-agnostic rules on profiling first, memory use, batching IO, caching and lazy loading, and apply them here.
hoang:persistence:
  - save data on the phone in my android app
  - Add Room entities and DAOs returning Flow in Kotlin, and move our SharedPreferences settings to DataStore.
hoang:platform-specific:
  - my app behaves differently on iphone and android
  - In React Native, split this component using Platform.select and .ios.tsx files, and bridge a native battery module.
hoang:quality-assurance:
  - write clear steps a tester can follow by hand
  - Break our password reset story into single-purpose manual test cases with preconditions, expected results and priority.
hoang:react-native-dls:
  - stop hardcoding colors in my react native app
  - Replace inline hex values and magic numbers in our RN StyleSheets with theme tokens from the design system.
hoang:react-native-navigation:
  - set up tabs and screens in my react native app
  - Nest a native stack inside bottom tabs with typed params, and make myapp://orders/42 open the detail screen.
hoang:react-native-notifications:
  - send alerts to people's phones from my react native app
  - Set up expo-notifications with permission requests, push tokens, Android channels and navigation when tapped from a killed state.
hoang:real-time:
  - push live updates to the browser without refreshing
  - Should our notifications use WebSockets or server-sent events, and how do we handle 50k connections across several nodes?
hoang:rendering:
  - should my pages be built ahead of time or on each visit
  - Choose static, server rendering, ISR or PPR for our Next.js catalog and stream the cart using Suspense.
hoang:resources:
  - move the hardcoded text out of my android app
  - Extract labels to strings.xml with plurals and values-es translations, and replace our PNG icons with vector drawables.
hoang:retrofit-networking:
  - connect my flutter app to our server and keep people logged in
  - Create a @RestApi Retrofit client on Dio with a bearer token interceptor that refreshes on 401 and retries.
hoang:routing:
  - keep logged out people away from certain pages in angular
  - Set up Angular routes with loadComponent, a functional canActivate for admin and a resolver for the detail page.
hoang:rxjs-interop:
  - mix rxjs streams with angular signals
  - Convert my HttpClient observable into a signal and debounce a search signal through switchMap without manual subscriptions.
hoang:search:
  - keep our search results up to date with the database
  - Integrate Elasticsearch into our NestJS API and sync Postgres changes through a queue or CDC rather than dual writes.
hoang:security:
  - keep my android app's user data safe
  - Store tokens with the Android Keystore, pin certificates in network_security_config, block cleartext traffic and trim manifest permissions.
hoang:security-standards:
  - what basic safety rules should all our code follow
  - "Set baseline secure coding rules for every stack we use: least privilege, sanitized input, secrets handling, encryption and no PII in logs."
hoang:server-actions:
  - submit a form in next without writing an api
  - Write a 'use server' function for creating posts with Zod validation, useActionState pending UI and revalidatePath.
hoang:server-components:
  - which parts of my next app run in the browser
  - I get 'useState only works in a Client Component'; help place the use client boundary and keep the rest as RSC.
hoang:sessions-middleware:
  - my laravel users get logged out when we add servers
  - Switch Laravel sessions from file to Redis and write middleware that adds HSTS and CSP headers.
hoang:ssr:
  - my server rendered angular page flickers and loads data twice
  - Fix NG0500 hydration mismatches in Angular SSR, reuse server-fetched data on the client and prerender the marketing routes.
hoang:state:
  - my android screen loses its data when i rotate the phone
  - Replace LiveData with a StateFlow of sealed Loading, Success and Error states and collect it with lifecycle awareness.
hoang:state-management:
  - keep data in sync across my angular components
  - Replace our BehaviorSubject services with an NgRx signalStore using withEntities, computed values and patchState.
hoang:style-guide:
  - how should i name and organize things in angular
  - Bring our Angular components and services in line with standard file naming, selector prefixes and feature folders.
hoang:styling:
  - what's the best way to do css in my next app
  - styled-components breaks in server components; move us to Tailwind or CSS Modules with a cn helper and next/font.
hoang:swiftui:
  - my swiftui screen doesn't update when the data changes
  - When should I use @State, @Binding, @StateObject or @Observable? My view model resets on every redraw and onAppear fires twice.
hoang:tdd:
  - no writing code until there's a failing test for it
  - Implement the shipping fee calculator under strict TDD, showing red, then green, then the refactor for every behavior.
hoang:testing:
  - write some tests for my android app
  - Add MockK tests for LoginViewModel and a Compose UI test using @HiltAndroidTest with a fake repository.
hoang:tooling:
  - automatically check my kotlin code's style
  - Add detekt and ktlint to our Android Gradle build with a baseline, and fail pull requests on new violations.
hoang:transport:
  - get my nest services sending messages to each other
  - Connect our NestJS microservices with gRPC for sync calls and RabbitMQ for events, sharing proto contracts in a monorepo lib.
hoang:typescript:
  - how do i type the props on my react component
  - Give proper TSX types to my generic Table component, including children, onChange events and a useRef that's currently any.
hoang:ui-navigation:
  - lay out an iphone screen in code with uikit
  - Build a UIViewController using NSLayoutConstraint anchors and stack views, respecting safe areas and pushing onto a UINavigationController.
hoang:upgrade:
  - move my site to the newest next.js
  - Bump our app from Next 14 to 16, run the codemods and fix async params and cookies breakages.
hoang:widgets:
  - my flutter screen is one giant unreadable blob
  - Break this 500 line build method into small reusable StatelessWidgets with const constructors, keys and theme values.
hoang:xml-views:
  - build a scrolling list in an old-style android layout
  - Replace findViewById with ViewBinding in our fragments and move the RecyclerView to ListAdapter with DiffUtil.
hoang:zephyr-test-generation:
  - turn this jira story into zephyr test cases
  - Read the acceptance criteria on SHOP-231 and create or update the Zephyr Scale cases with steps and expected results.
hookdeck:chargebee-webhooks:
  - update my app when someone's chargebee subscription changes
  - Write a Next.js handler for Chargebee subscription_cancelled and payment_failed events. Basic Auth validation currently returns 401.
hookdeck:clerk-webhooks:
  - copy new clerk signups into my database
  - Handle Clerk user.created and user.deleted in a Next.js route with Svix verification and sync them to Prisma.
hookdeck:cursor-webhooks:
  - ping my server when a cursor background agent is done
  - Write an endpoint for Cursor agent status callbacks that checks the HMAC and posts the PR link or error to Slack.
hookdeck:deepgram-webhooks:
  - get told when deepgram finishes transcribing my audio
  - Add an Express route for Deepgram's async speech-to-text callback that authenticates the request and saves the transcript to Postgres.
hookdeck:elevenlabs-webhooks:
  - get the transcript sent over when an elevenlabs call ends
  - Build a Next.js handler for ElevenLabs post-call events that validates the signature header and stores the conversation in our CRM.
hookdeck:fusionauth-webhooks:
  - tell my app when somebody signs up through fusionauth
  - Build a FastAPI endpoint for FusionAuth user events; the signature JWT header keeps failing validation against the raw body.
hookdeck:github-webhooks:
  - make my server react whenever someone pushes to github
  - Build an Express endpoint for GitHub pull request events. My X-Hub-Signature-256 HMAC never matches the payload.
hookdeck:gitlab-webhooks:
  - trigger my app when something happens in gitlab
  - Write a FastAPI receiver for GitLab merge request and pipeline events that validates the X-Gitlab-Token header.
hookdeck:hookdeck-event-gateway:
  - we lose incoming webhooks whenever our server is down
  - Put Hookdeck in front of our Shopify and Stripe endpoints for retries, rate limiting and replay instead of running SQS.
hookdeck:hookdeck-event-gateway-webhooks:
  - make sure incoming requests really came through hookdeck
  - Our Stripe events are now forwarded by Hookdeck; add FastAPI middleware validating its HMAC and returning the right codes for retries.
hookdeck:openai-webhooks:
  - get notified when my openai job finishes instead of polling
  - Build a FastAPI endpoint for OpenAI batch and fine-tuning completion events with signature verification.
hookdeck:outpost:
  - let our customers get events from our app wherever they want
  - Self-host Hookdeck Outpost so each tenant can subscribe to order events by webhook or SQS, with retries and a portal.
hookdeck:postmark-webhooks:
  - know when postmark emails bounce or get opened
  - Add an Express endpoint for Postmark Bounce and SpamComplaint events that authenticates the request and suppresses those addresses.
hookdeck:replicate-webhooks:
  - tell my app when replicate finishes making the image
  - Add a Next.js route for completed Replicate predictions that verifies the signing secret and saves the output URL.
hookdeck:resend-webhooks:
  - let my app know when resend emails bounce
  - Add a Next.js route for Resend delivery and bounce events. The Svix signature check keeps failing on my current attempt.
hookdeck:sendgrid-webhooks:
  - know when my sendgrid emails bounce or get opened
  - Set up a Flask endpoint for SendGrid's signed Event Webhook, verify the ECDSA signature and suppress addresses that report spam.
hookdeck:shopify-webhooks:
  - have shopify tell my app when someone buys something
  - My Remix handler for new orders fails X-Shopify-Hmac-Sha256 validation; fix the raw body handling and ignore duplicate deliveries.
hookdeck:stripe-webhooks:
  - know in my app when a stripe payment goes through
  - Handle checkout.session.completed and invoice.payment_failed in Express. constructEvent keeps throwing 'No signatures found' for the payload.
hookdeck:vercel-webhooks:
  - do something automatically when my vercel deploy finishes
  - Write a Next.js route that validates x-vercel-signature and posts to Slack when a production deployment succeeds or errors.
hookdeck:webflow-webhooks:
  - send webflow form entries to my own server
  - Write an Express receiver for Webflow form and CMS item events, validating x-webflow-signature and the timestamp.
hookdeck:webhook-handler-patterns:
  - the same webhook gets processed twice and double charges people
  - Make our FastAPI webhook receiver idempotent, verify against the raw body and return the right status codes for retries.
hookdeck:woocommerce-webhooks:
  - notify my server when someone orders from my woocommerce shop
  - Handle new-order hooks from our WordPress store in Express; my HMAC never matches the X-WC-Webhook-Signature header.
hypergiant:accelint-ac-to-playwright:
  - turn our ticket's requirements into automatic browser checks
  - Check whether these Gherkin Given/When/Then ACs are precise enough to automate, then generate Playwright specs from them.
hypergiant:accelint-architecture-doc:
  - write down how our whole system fits together
  - Our ARCHITECTURE.md predates the service split; refresh it from the repo with components, data stores, deployment and tech stack.
hypergiant:accelint-archive-synthesis:
  - do our old openspec decisions contradict each other
  - Sweep all 40 archived OpenSpec changes for conflicting decisions, index mismatches and capabilities that have become too entangled.
hypergiant:accelint-design-foundation:
  - make this component match our accelint theme
  - Restyle this panel with @accelint/design-foundation semantic tokens, spacing and variants in CSS modules instead of hardcoded hex values.
hypergiant:accelint-english-manager:
  - make this shorter and easier to read
  - Edit this wordy team announcement into plain English and fix the grammar while preserving my meaning and tone.
hypergiant:accelint-nextjs-best-practices:
  - speed up my next.js pages and server calls
  - Apply Accelint's Next.js guidelines to remove sequential awaits, trim props sent to client components and authenticate Server Actions.
hypergiant:accelint-onboard-agent:
  - ask me about my project and write instructions for coding agents
  - Interview me about our workflow, commit conventions and guardrails, then generate an AGENTS.md for this repo.
hypergiant:accelint-onboard-openspec:
  - get this project started with openspec
  - Ask me about our stack and conventions, then write the OpenSpec config.yaml with QRSPI rules for this TypeScript repo.
hypergiant:accelint-persona-review:
  - would our operators actually be able to use this design
  - Critique this Figma track display as a weapons director or air surveillance technician would, considering their workload and tasks.
hypergiant:accelint-prompt-manager:
  - make my request to the ai less vague, don't run it
  - Rewrite this rambling draft prompt for a coding agent with explicit constraints and success criteria; I only want the improved text.
hypergiant:accelint-qrspi-apply:
  - the qrspi plan is ready, go build it
  - Apply the add-notifications OpenSpec change from QRSPI, running independent slices of tasks.md in parallel.
hypergiant:accelint-qrspi-archive:
  - this openspec change is finished, file it away
  - The add-export PR merged; run the QRSPI archive step, merge its delta specs and update related capability links and indexes.
hypergiant:accelint-qrspi-propose:
  - kick off the qrspi planning process for this ticket
  - Take ticket APP-412 through QRSPI questions, research and design, ending in an OpenSpec proposal with no code yet.
hypergiant:accelint-react-best-practices:
  - my react component keeps redrawing for no reason
  - Refactor this component's useEffect chains and stale closures, and tell me where useMemo or memo is really needed.
hypergiant:accelint-react-testing:
  - test my react form the way a person would use it
  - Fix act warnings in LoginForm.test.tsx and replace getByTestId and fireEvent with RTL role queries and userEvent.
hypergiant:accelint-readme-writer:
  - my project's front page on github is empty and outdated
  - Refresh the README for packages/logger with install steps, usage examples and current exports, without it sounding AI-written.
hypergiant:accelint-security-best-practices:
  - check my javascript app for ways attackers could get in
  - Audit our TypeScript Express code against the OWASP Top 10, including hardcoded secrets, access control, SSRF and vulnerable npm packages.
hypergiant:accelint-skill-manager:
  - help me make a new skill and check it's up to standard
  - Build an agent skill for our Zod conventions following the Accelint structure, then audit its description and references for quality.
hypergiant:accelint-skill-prose:
  - tighten the wording of my agent instructions without changing the meaning
  - Edit the prose in this SKILL.md and AGENTS.md for clarity while preserving triggers, step order and every must and never.
hypergiant:accelint-tanstack-query-best-practices:
  - react query keeps showing old data after i save
  - Set up query key factories, optimistic useMutation with rollback and HydrationBoundary prefetching in our Next.js App Router project.
hypergiant:accelint-ts-audit-all:
  - run every typescript check we have on this folder
  - /accelint-ts-audit-all src/utils and go file by file through tests, best practices, performance and docs, tracking progress.
hypergiant:accelint-ts-best-practices:
  - make my typescript safer and less sloppy
  - "Review this TS module against Accelint standards: remove any and enums, validate inputs, bound loops and avoid null returns."
hypergiant:accelint-ts-documentation:
  - check the comments in my typescript are complete and useful
  - Audit our exported functions for missing JSDoc params, generics and examples, and clean up vague TODOs and commented-out code.
hypergiant:accelint-ts-performance:
  - this typescript function is way too slow
  - Audit our Node hot path for V8 deopts, GC pressure and chained map/filter calls; it handles 500k records per tick.
hypergiant:accelint-ts-testing:
  - write good unit tests for my typescript functions
  - Review our Vitest specs for toBeTruthy assertions and vi.mock overuse, and rewrite them with it.each and arrange-act-assert.
hypergiant:constraints-extractor:
  - gather all the must and must-not rules buried in our docs
  - Go through our contract notes and design docs for limits like EU-only hosting and mandated vendors, and update CONSTRAINTS.md.
hypergiant:epistemic-mapper:
  - what do we really know about this project versus just assume
  - Before our prototype goes to production, create EPISTEMIC-MAP.md separating what's proven from unknowns, hidden assumptions and risks.
hypergiant:generate-docs:
  - make a docs site page for this skill
  - Generate the Fumadocs MDX page for our ts-testing skill under docs/content and check the others are still in sync.
hypergiant:jargon-extractor:
  - new people can't understand all our acronyms
  - Go through docs/ and the RFCs, collect team-specific terms and add definitions to JARGON.md.
icp:asset-canister:
  - host my website on the internet computer
  - Deploy our Vite build to an ICP canister with a custom domain, and fix the 404s when refreshing client-side routes.
icp:certified-variables:
  - prove my canister's quick answers haven't been tampered with
  - Add certified data to our Rust canister on ICP, returning a Merkle witness that the frontend verifies against the root key.
icp:ckbtc:
  - let people pay with bitcoin in my internet computer app
  - Add ckBTC deposits to my Motoko canister with per-user subaccounts, update_balance, ICRC-1 transfers and BTC withdrawals.
icp:evm-rpc:
  - talk to ethereum from my internet computer app
  - Have my Rust canister read ERC-20 balances on Base and send a transaction signed with threshold ECDSA.
icp:https-outcalls:
  - let my canister fetch prices from a normal website
  - My Motoko canister's call to the Coinbase API fails with no consensus; add a transform function and work out the cycles cost.
icp:ic-dashboard:
  - pull public stats about the internet computer network
  - Write a script that gets ICP ledger transactions and SNS proposal counts from the IC dashboard endpoints for our tracker.
icp:icp-cli:
  - get my app live on the internet computer
  - I'm moving off dfx; write icp.yaml for a Motoko backend and asset canister, then deploy to mainnet with my identity.
icp:icrc-ledger:
  - make my own token on the internet computer
  - Deploy a local ICRC-1 ledger with dfx, mint an initial supply and implement the approve and transfer_from flow.
icp:internet-identity:
  - let people log in to my internet computer app
  - Add Internet Identity passkey sign-in to my React dapp with AuthClient and pass the principal to the backend canister.
icp:multi-canister:
  - split my internet computer app into several parts that talk
  - Separate users and posts into their own canisters with inter-canister calls, a factory pattern and safe upgrade ordering.
icp:sns-launch:
  - hand control of my internet computer app to its community
  - Prepare sns_init.yaml for our DAO with token distribution, voting parameters and swap limits, then run a testflight before the NNS proposal.
icp:stable-memory:
  - my canister loses its data every time i upgrade
  - Move our Rust canister's HashMap into StableBTreeMap with MemoryManager so we can drop the pre_upgrade serialization.
icp:vetkd:
  - keep user data private on the internet computer
  - Use vetKeys to derive per-user keys for encrypted notes in my canister, with IBE for sharing between principals.
icp:wallet:
  - my canister is about to run out of cycles
  - Check my cycles wallet balance with dfx, convert some ICP and set up automatic top-ups for the mainnet canisters.
icp:wallet-integration:
  - let users connect their wallet to my internet computer app
  - Integrate OISY into our ICP dapp using ICRC-25 permissions and ICRC-49 canister calls, with the popup consent flow.
jeffallan:angular-architect:
  - help me build a big angular app properly
  - Architect our Angular 18 admin with standalone components, NgRx store and effects, RxJS cleanup and lazy routes to shrink bundles.
jeffallan:api-designer:
  - map out the endpoints before we start coding
  - Model resources for our hotel booking API and produce an OpenAPI contract with versioning, pagination and RFC 7807 errors.
jeffallan:architecture-designer:
  - help me work out how the whole system should fit together
  - Compare a modular monolith with microservices for our 100k-user marketplace and produce a C4 diagram and ADRs.
jeffallan:atlassian-mcp:
  - let the assistant look up and update our jira and confluence
  - Through the Atlassian MCP server, run JQL for this sprint's blockers, file follow-up tickets and update the Confluence release page.
jeffallan:chaos-engineer:
  - break things on purpose to see if we cope
  - Design Litmus or Chaos Mesh experiments that kill pods and add latency in staging, with blast radius limits and abort conditions.
jeffallan:cli-developer:
  - turn my script into a proper terminal command with options
  - Build a deploy tool with Typer or Click that has subcommands, --help, a progress bar and zsh tab completion.
jeffallan:code-documenter:
  - none of my functions explain what they do
  - Add Google-style docstrings across our FastAPI service, JSDoc to the client, and publish Swagger reference pages with MkDocs.
jeffallan:csharp-developer:
  - help me build a web backend in c#
  - Create a .NET 8 minimal API with EF Core, MediatR handlers and JWT auth, plus a Blazor admin page.
jeffallan:debugging-wizard:
  - here's an error and some logs, what's going wrong
  - Trace this intermittent NullPointerException through the stack trace and service logs, testing hypotheses until we isolate it.
jeffallan:devops-engineer:
  - get my app packaged and deploying by itself
  - Containerize our Node API, provision EKS with Terraform and set up GitHub Actions plus Argo CD with rollbacks.
jeffallan:django-expert:
  - help me build my site's backend in django
  - Add DRF serializers and viewsets for invoices with SimpleJWT auth, and fix the ORM queries with select_related.
jeffallan:dotnet-core-expert:
  - build a web api in c#
  - Create an ASP.NET Core 8 orders service with minimal endpoints, EF Core migrations, MediatR handlers and JWT bearer auth.
jeffallan:embedded-systems:
  - my little gadget drains its battery in a day
  - Write ESP32 firmware with FreeRTOS tasks and queues that samples an I2C sensor and deep sleeps between readings.
jeffallan:fastapi-expert:
  - build me a quick python backend with fastapi
  - Add CRUD routes to my FastAPI service with JWT login, Pydantic v2 schemas and async Postgres sessions.
jeffallan:feature-forge:
  - ask me questions until we know exactly what this feature needs
  - Run a requirements session for team invitations and produce a spec with EARS statements, acceptance criteria and a build checklist.
jeffallan:fine-tuning-expert:
  - train an ai model to talk like our company
  - Prepare JSONL from 5,000 examples, choose LoRA rank and learning rate with PEFT for Mistral 7B, and evaluate against the base.
jeffallan:flutter-expert:
  - help me build my phone app in flutter
  - Add a cart screen in Dart with Riverpod providers and go_router auth redirects, and cut the needless widget rebuilds.
jeffallan:fullstack-guardian:
  - build this feature front to back and keep it secure
  - Add profile editing with a React form, authenticated API and database changes, with validation and authorization on each layer.
jeffallan:game-developer:
  - my game stutters when lots of enemies are on screen
  - I'm making a co-op shooter in Unity and need object pooling, rigidbody collisions and lag compensation while holding 60 FPS.
jeffallan:java-architect:
  - help me build a big java backend the right way
  - Design Spring Boot 3 microservices on Java 21 with WebFlux, OAuth2 resource server security and tuned Hibernate queries.
jeffallan:kotlin-specialist:
  - help me write this the proper kotlin way
  - Build a KMP shared module with a Ktor client, sealed results, suspend functions and StateFlow for Android and iOS.
jeffallan:kubernetes-specialist:
  - my app keeps restarting on kubernetes and i don't know why
  - Debug CrashLoopBackOff and OOMKilled pods in our k8s deployment, then tighten the Helm chart's RBAC and NetworkPolicy.
jeffallan:laravel-specialist:
  - help me build out my laravel app
  - Add Eloquent models for projects and tasks, Sanctum token login, API resources and a Horizon job for email reminders.
jeffallan:mcp-developer:
  - let claude use our internal system as a tool
  - Build a TypeScript MCP server over our ticket database with Zod-validated tools and resources, and test it in Inspector.
jeffallan:microservices-architect:
  - break our one huge app into smaller services
  - Propose DDD service boundaries for our ecommerce monolith, with sagas, circuit breakers and where to use gRPC versus messaging.
jeffallan:monitoring-expert:
  - i can't see what my app is doing in production
  - Instrument our Node services with Pino JSON logs, Prometheus metrics and OpenTelemetry traces, plus Grafana dashboards and alerts.
jeffallan:nestjs-expert:
  - help me build a backend with nestjs
  - Scaffold a Nest users module with TypeORM, class-validator DTOs, a Passport JWT guard and Swagger decorators.
jeffallan:nextjs-developer:
  - help me build a site with next.js
  - Build a Next.js 15 storefront with RSC, route handlers, auth middleware, generateMetadata and loading.tsx, deployed on Vercel.
jeffallan:pandas-pro:
  - clean up and combine these tables in pandas
  - Join two DataFrames on customer_id, fill NaNs, then groupby region and resample weekly without running out of memory.
jeffallan:php-pro:
  - write this in clean modern php
  - Build a Symfony API with strict_types, readonly DTOs and enums that passes PHPStan at max level and has PHPUnit tests.
jeffallan:playwright-expert:
  - set up automatic browser testing for my site with playwright
  - Create playwright.config.ts with multi-browser projects, page objects, auth fixtures and HTML reports in CI, then fix the flaky checkout spec.
jeffallan:postgres-pro:
  - speed up this slow postgres query
  - EXPLAIN ANALYZE shows a seq scan on our JSONB filter; design a GIN index and check pg_stat_statements for other offenders.
jeffallan:rag-architect:
  - make a chatbot that answers from our company documents
  - Design retrieval for 200,000 support articles, choosing embeddings, a vector DB and a reranker, with RAGAS evaluation.
jeffallan:rails-expert:
  - help me build this feature in rails
  - Add comments to our Rails 7 app with eager-loaded associations, Action Cable updates, Sidekiq notifications and RSpec tests.
jeffallan:react-expert:
  - help me build this screen in react
  - Convert our class-based product list to function components with a custom fetching hook, and fix its infinite render loop.
jeffallan:react-native-expert:
  - build one app for iphone and android with react native
  - My Expo app's FlatList stutters with 2,000 items and the keyboard covers inputs on Android; fix both and add tab navigation.
jeffallan:rust-engineer:
  - the rust compiler keeps rejecting my code
  - Fix these borrow checker and Send errors in my tokio service, and design cleaner traits with thiserror error types.
jeffallan:salesforce-developer:
  - write some custom code for our salesforce
  - My Opportunity trigger hits too many SOQL queries 101; bulkify it, move the heavy work to Batch Apex and add tests.
jeffallan:secure-code-guardian:
  - build a login that can't easily be hacked
  - Implement JWT auth in Express with argon2 password hashing, Zod validation, parameterized queries and XSS and CSRF protection.
jeffallan:security-reviewer:
  - check my code for ways a hacker could get in
  - Audit this repo with Semgrep and gitleaks plus manual auth review, and write a report with CVSS ratings and fixes.
jeffallan:shopify-expert:
  - change how my shopify store looks and works
  - Add a custom Liquid section with metafields to our Dawn theme, and build a Shopify app that handles order webhooks.
jeffallan:spark-engineer:
  - my spark job takes hours and runs out of memory
  - Our PySpark join on 2TB of Parquet has skew and shuffle spill; tune partitions, broadcast joins and executor memory on Databricks.
jeffallan:spec-miner:
  - i inherited this old system and nobody knows what it does
  - Trace our undocumented 2009 PHP billing app and write down its business rules, data flows and observed requirements before we replace it.
jeffallan:spring-boot-engineer:
  - build a java backend with login and a database
  - Create a Spring Boot 3 product API with JPA entities, Bean Validation and a JWT SecurityFilterChain.
jeffallan:sre-engineer:
  - our service keeps going down and we need reliability targets
  - Define SLIs and a 99.9% SLO for checkout, with Prometheus burn rate alerts and a plan to cut on-call toil.
jeffallan:swift-expert:
  - help me write this apple app properly in swift
  - Build a SwiftUI feature for iPhone and Watch with an actor-backed cache and fix the Sendable warnings under strict concurrency.
jeffallan:terraform-engineer:
  - our terraform has grown into a mess, sort it out
  - Move local tfstate to an S3 backend with locking, import hand-built resources and split the code into versioned modules.
jeffallan:test-master:
  - figure out what testing my project needs and write it
  - Create a QA plan for the payments module, find coverage gaps and write unit, integration and load tests with mocks.
jeffallan:the-fool:
  - tell me why my idea might fail before i commit
  - Run a pre-mortem on our move to usage-based pricing and argue the strongest case against it.
jeffallan:vue-expert:
  - help me build my website with vue
  - Convert our Options API components to script setup with composables and Pinia, and fix a Nuxt hydration mismatch.
jeffallan:vue-expert-js:
  - build a vue app in plain javascript, no typescript please
  - Create a Vite and Vue 3 project with Pinia, Vue Router and a useFetch composable typed only through JSDoc.
jeffallan:websocket-engineer:
  - build a live chat that works across several servers
  - Scale our Socket.IO chat with the Redis adapter, sticky sessions, JWT handshake auth, rooms and online indicators.
jeffallan:wordpress-pro:
  - add a custom feature to my wordpress site
  - Write a WP plugin with a Gutenberg block and WooCommerce checkout field, using hooks, nonces and proper escaping.
journalism:academic-writing:
  - help me write my research paper
  - Structure the literature review and methods for my journal manuscript in APA style, and draft a response to reviewer two.
journalism:ai-writing-detox:
  - my article sounds like chatgpt wrote it
  - Strip the AI tells from this feature draft, like delve, throat-clearing openers and not-just-X-but-Y, before my editor sees it.
journalism:animated-sprite-gen:
  - make a walking animation for my game character with ai
  - Generate an eight frame 64x64 pixel art run cycle of my knight as a spritesheet, keeping him consistent across frames.
journalism:api-hardening:
  - bots keep hammering my backend, lock it down
  - Add Redis-backed rate limits with 429s, hashed API keys, strict CORS and payload validation to our public Express endpoints.
journalism:content-access:
  - is there a legal free way to read this paper
  - Find an open access copy of this Elsevier DOI through Unpaywall, preprint servers, library databases or interlibrary loan.
journalism:crisis-communications:
  - bad news about us is spreading and reporters are calling
  - Draft a holding statement, spokesperson Q&A and rapid fact-check process for our product recall in the next hour.
journalism:data-journalism:
  - find the news story hiding in this spreadsheet
  - I got five years of police stops through FOIA; calculate per capita rates, map them by precinct and write the methodology box.
journalism:digital-archive:
  - make decades of old clippings organized and searchable
  - Build an archive of 10,000 OCR'd newspaper articles, auto-tagging topics and linking the people and places mentioned.
journalism:document-design:
  - make a good looking handout i can print
  - Design a branded two page funding proposal for our nonprofit in HTML that exports cleanly to letter-size PDF.
journalism:editorial-workflow:
  - keep track of who's writing which story and when it's due
  - Set up an assignment tracker for our 12 person newsroom, from pitch through edit, fact-check, copy desk and publish.
journalism:electron-dev:
  - turn my web app into a desktop program
  - Build an Electron app with React and Vite, a system tray, secure contextBridge IPC and a node-pty terminal.
journalism:fact-check-workflow:
  - is what this politician said actually true
  - Verify the crime statistics and quotes in my article against primary sources and log the evidence before we publish tomorrow.
journalism:foia-requests:
  - how do i get documents out of a government agency
  - Draft a public records request for police overtime emails with a fee waiver, and appeal last month's Exemption 5 denial.
journalism:free-apis-catalog:
  - where can i get data for a side project without paying
  - I'm doing a hackathon and need public APIs for football scores and forecasts, ideally with no key or credit card.
journalism:interview-transcription:
  - type up my recorded chat with a source and find good quotes
  - Transcribe my 50 minute interview with the mayor using Whisper, with speaker labels, timestamps and a quote log for fact-checking.
journalism:mobile-debugging:
  - my site breaks only on my phone and i can't see why
  - Get the JS console from iPhone Safari without a Mac, maybe through an Eruda or vConsole bookmarklet.
journalism:nano-banana-image-gen:
  - make a picture with google's nano banana
  - Write a Gemini image prompt for 4K product shots from reference photos, and tell me if Nano Banana 2 or Pro is cheaper.
journalism:newsletter-publishing:
  - i want to start a newsletter and get people reading it
  - I'm a local reporter on Substack with 800 subscribers; improve my issue format, open rates and list growth.
journalism:newsroom-style:
  - make my story read like it belongs in a newspaper
  - Copyedit my 600-word city council piece to the AP Stylebook, tighten the lede and give me three headline options.
journalism:one-way-door:
  - warn me before i make a choice that's hard to undo
  - I'm about to create the initial schema and auth model; flag which decisions are irreversible and lay out alternatives first.
journalism:page-monitoring:
  - tell me when this web page changes
  - Watch the agency's guidance page hourly, diff any edits, archive a copy and notify me by Slack or RSS.
journalism:pdf-design:
  - make my report look polished as a pdf
  - Lay out our grant proposal as a PDF with cover page and budget table, and let me preview while adjusting page breaks.
journalism:project-memory:
  - write down our reporting project's quirks so claude knows them
  - Create a CLAUDE.md for our newsroom investigation that captures source conventions, data gotchas and things new reporters get wrong.
journalism:project-retrospective:
  - our investigation is published, write down what we learned
  - Create a LESSONS.md for the newsroom's election night project covering what failed, what worked and advice for next cycle.
journalism:python-pipeline:
  - process a big list of links from a spreadsheet in python
  - Build a resumable Python batch job that reads URLs from Google Sheets, routes each by content type and saves to Drive.
journalism:secure-auth:
  - add sign up and forgot password to my site safely
  - Implement registration, expiring reset tokens, httpOnly session cookies and Google OAuth with PKCE in our Express app.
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
journalism:template-selector:
  - which starter notes file fits my new reporting project
  - We're starting a newsroom data pipeline that also has a public site; which CLAUDE.md and LESSONS.md templates should we use?
journalism:test-first-bugs:
  - something's broken, prove it with a test and then fix it
  - Discount codes apply twice at checkout; write a failing regression test that reproduces it first, then make it pass.
journalism:vibe-coding:
  - i can't really code, how do i build an app with ai
  - I'm making an MVP with Cursor and each prompt breaks something; give me a workflow for planning, commits and debugging.
journalism:visual-explainer:
  - explain this with pictures on a page i can open
  - Make a standalone HTML explainer with diagrams and a timeline showing how money moved between the shell companies in our investigation.
journalism:web-archiving:
  - this page got deleted, can i still see it
  - Recover the removed press release from the Wayback Machine or archive.today, and preserve timestamped copies as evidence.
journalism:web-scraping:
  - pull the articles off this website for me
  - Write a Python scraper with trafilatura and a Playwright fallback for 500 news pages, detecting captcha or paywall stubs.
journalism:web-ui-best-practices:
  - make my web app feel polished like the really good ones
  - "Review our SaaS dashboard for Linear-level taste: instant interactions, Cmd+K, shallow navigation, restrained color and short copy."
journalism:zero-build-frontend:
  - make a simple website with no npm or build step
  - Build a static page for GitHub Pages with React and Tailwind from a CDN, showing a Leaflet map fed by Google Sheets.
kdense:adaptyv:
  - send my protein designs to adaptyv for lab testing
  - Submit 24 binder sequences through the Adaptyv Foundry Python SDK for a binding assay and fetch KD results when ready.
kdense:bgpt-paper-search:
  - find studies and give me their actual numbers, not only abstracts
  - Search BGPT for intermittent fasting trials and tabulate sample sizes, methods, results and quality scores.
kdense:citation-management:
  - my paper's references are a mess, check and format them
  - Turn these 45 DOIs and PMIDs into a clean .bib file for Overleaf, removing duplicates and verifying authors and years.
kdense:clinical-decision-support:
  - write an evidence-based report on which patients benefit from which treatment
  - Produce a CDS document stratifying our NSCLC cohort by PD-L1, with Kaplan-Meier curves, hazard ratios and GRADE-rated recommendations.
kdense:clinical-reports:
  - write up this patient's case in the proper medical format
  - Turn my de-identified notes on a rare myocarditis presentation into a CARE-compliant case report and a discharge summary.
kdense:consciousness-council:
  - i want several different viewpoints arguing over my dilemma
  - Convene a council with a skeptic, strategist, ethicist and artist to debate whether I should sell my company, then synthesize.
kdense:database-lookup:
  - look up official science data on this chemical
  - Get imatinib's properties from PubChem, its targets from ChEMBL and UniProt, and related clinical trials, all as JSON.
kdense:deepchem:
  - predict whether a molecule is toxic from its structure
  - Train a DeepChem graph convolution model on Tox21 from SMILES and compare it with an ECFP random forest.
kdense:dhdna-profiler:
  - what does this person's writing say about how they think
  - Profile the reasoning and decision style in these two founders' essays and compare their cognitive fingerprints.
kdense:diffdock:
  - see how this drug molecule might fit into a protein
  - Dock fifty SMILES against my EGFR structure with DiffDock and rank the predicted poses by confidence.
kdense:esm:
  - use ai to come up with new protein sequences
  - Generate GFP variants with ESM3, do inverse folding from my PDB and compute ESM C embeddings for clustering.
kdense:exploratory-data-analysis:
  - what's in this lab data file and is it any good
  - A collaborator sent an .h5ad and some FASTQ files; summarize their structure and quality in a report and suggest next analyses.
kdense:generate-image:
  - make me a picture of a fox in a spacesuit
  - Use FLUX to create a watercolor hero illustration for my blog, then edit it to have a sunset background.
kdense:get-available-resources:
  - can this computer handle the analysis i'm about to run
  - Before I process 80 GB of sequencing data, check cores, RAM, GPU and free disk and advise on Dask and worker count.
kdense:ginkgo-cloud-lab:
  - have ginkgo's robot lab make and test my protein
  - Order cell-free expression validation on Ginkgo Cloud Lab for these FASTA sequences, and tell me the cost and turnaround.
kdense:hypogenic:
  - have an ai suggest and test explanations for patterns in my data
  - Run HypoGeniC on our labeled hotel review dataset to generate and validate hypotheses about what marks fake reviews.
kdense:hypothesis-generation:
  - i got a weird lab result, what could explain it
  - Our knockout mice gain weight despite eating less. Propose competing mechanisms, testable predictions and experiments to distinguish them.
kdense:infographics:
  - turn these facts into one eye-catching graphic
  - Make a timeline infographic on renewable energy adoption with researched statistics and a colorblind-safe palette for LinkedIn.
kdense:iso-13485-certification:
  - what quality paperwork does our medical device company need for certification
  - Our ISO 13485 audit is in six months; find gaps in our SOPs and draft the quality manual and CAPA procedure.
kdense:latex-posters:
  - make a poster for my conference in latex
  - Create a three-column A0 portrait poster from my ICML paper that compiles on Overleaf, with a QR code and university colors.
kdense:literature-review:
  - find and sum up all the research on my topic
  - Run a PRISMA-style systematic review of GLP-1 drugs and cognition across PubMed and bioRxiv, with verified citations.
kdense:market-research-reports:
  - i need a big consultant-style report on an industry
  - Produce a 50-page study of the EV charging market with TAM/SAM/SOM, PESTLE, competitor profiles and charts as a PDF.
kdense:markitdown:
  - turn these word files and pdfs into markdown
  - Batch convert a folder of PowerPoints, Excel sheets and scanned reports to .md, keeping tables, so I can feed them to an LLM.
kdense:molecular-dynamics:
  - simulate how my protein moves in water
  - Set up a 100 ns OpenMM run of a kinase-ligand complex with AMBER ff14SB, then plot RMSD and RMSF.
kdense:neurokit2:
  - get heart rate and stress readings from my sensor recordings
  - Clean these 500 Hz ECG and skin conductance signals in Python, detect R-peaks and compute HRV per experimental condition.
kdense:neuropixels-analysis:
  - pick out individual neurons from my brain probe recording
  - Process this mouse Neuropixels 2.0 session in SpikeInterface, correct drift, run Kilosort and curate units by ISI violations for Phy.
kdense:open-notebook:
  - i want something like notebooklm that i host myself
  - Deploy Open Notebook in Docker, load my PDFs and lecture videos, then chat with the sources and generate a podcast.
kdense:optimize-for-gpu:
  - make my slow python number crunching use the graphics card
  - Port this NumPy and pandas pipeline to CuPy and RAPIDS cuDF, with a Numba kernel for the inner loop.
kdense:paper-lookup:
  - find me some published studies on this topic
  - Search PubMed, arXiv and Semantic Scholar for protein language model papers since 2023, with DOIs and open access PDFs.
kdense:parallel-web:
  - search online and sum up what you find with links
  - Use the Parallel API to research recent GLP-1 trial results, extract these three URLs and give me a cited summary.
kdense:peer-review:
  - i've been asked to referee a paper, help me write it
  - Draft my reviewer report on this RCT manuscript, checking methods, statistics and CONSORT adherence, with major and minor comments.
kdense:perplexity-search:
  - ask perplexity for the latest on this with sources
  - Use Sonar Pro through OpenRouter to find papers on base editing from the last six months, with citations.
kdense:pptx-posters:
  - need my conference poster as a powerpoint file
  - Make a 48 by 36 inch research poster from my abstract and four figures; my advisor insists on editable PPTX.
kdense:pufferlib:
  - my reinforcement learning takes days, i need it way faster
  - Vectorize my PettingZoo environment with PufferLib and train PPO at millions of steps per second.
kdense:pydeseq2:
  - which genes changed between my treated and control samples
  - Run DESeq2 in Python on my bulk RNA-seq count matrix, adjusting for batch, and make a volcano plot at padj 0.05.
kdense:pyhealth:
  - predict which patients will end up back in hospital
  - Use PyHealth on MIMIC-IV to train RETAIN for 30-day readmission, mapping ICD and ATC codes.
kdense:pylabrobot:
  - control our pipetting robots from python
  - Write a PyLabRobot serial dilution that runs on both Hamilton STAR and OT-2, with a plate reader step, simulated first.
kdense:pymatgen:
  - work with crystal structure files in python
  - Convert this LiFePO4 CIF to a VASP POSCAR, find its space group and compute energy above hull from Materials Project data.
kdense:pysam:
  - read my sequencing files in python
  - Use pysam to fetch reads from an indexed BAM over chr17, filter by MAPQ and compute per-base depth.
kdense:pytdc:
  - i need ready-made data for training drug prediction models
  - Load the Caco-2 and hERG datasets from TDC with scaffold splits and evaluate on the ADMET benchmark group.
kdense:pyzotero:
  - script changes to my zotero library
  - Write Python that tags every 2024 paper in my Zotero thesis collection, uploads missing PDFs and exports BibTeX.
kdense:research-grants:
  - help me get government funding for my lab
  - Draft the Specific Aims page and budget justification for my NIH R01 on gut microbiome signaling, due in October.
kdense:research-lookup:
  - what does the latest research say about this
  - Find recent peer-reviewed studies and current statistics on microplastics in blood for my grant's background section, with citations.
kdense:scholar-evaluation:
  - how good is this academic paper, give it a score
  - Assess my thesis chapter with the ScholarEval rubric on research question, methods, analysis and writing, with ratings and feedback.
kdense:scientific-brainstorming:
  - bounce around some research ideas with me
  - I study coral microbiomes and need postdoc directions. Explore cross-disciplinary angles, untested assumptions and open gaps with me.
kdense:scientific-critical-thinking:
  - can i trust what this study claims
  - Appraise this observational paper linking coffee to longevity for confounding, selection bias and GRADE certainty.
kdense:scientific-schematics:
  - draw a clean diagram of how this works for my paper
  - I need a journal-ready figure of the MAPK signalling pathway with labelled inhibitors and colorblind-safe colors.
kdense:scientific-slides:
  - help me make slides for my phd defense
  - Turn my CRISPR paper into a twelve-minute conference talk in Beamer or PowerPoint, with figure-led slides and timing.
kdense:scientific-visualization:
  - make my graphs good enough for a journal
  - Build a four-panel matplotlib figure to Nature's specs with SEM bars, significance stars and colorblind-safe colors at 300 DPI.
kdense:scientific-writing:
  - help me write up my study for a journal
  - Draft the IMRaD manuscript for our cohort study in flowing prose, following STROBE with Vancouver references.
kdense:shap:
  - why did my model make this prediction
  - Compute SHAP values for our XGBoost churn model, with a beeswarm plot and a waterfall for one customer.
kdense:simpy:
  - simulate how long people wait in line with more staff
  - Model our ER in SimPy with Poisson arrivals, three doctors and priority triage, and report wait times and utilization.
kdense:stable-baselines3:
  - train an ai to play my simple game by trial and error
  - Train PPO with SB3 on my custom Gymnasium environment using vectorized envs, an eval callback and TensorBoard.
kdense:tiledbvcf:
  - we have thousands of dna variant files and searching them takes forever
  - Ingest 20,000 single-sample VCFs into TileDB on S3 so we can query BRCA1 regions and add new samples incrementally.
kdense:torch-geometric:
  - train a neural net on data that's a network of connections
  - Build a GraphSAGE link prediction model in PyG on a heterogeneous user-item graph with neighbor sampling.
kdense:treatment-plans:
  - write up a care plan for my patient
  - Create a three-page PDF treatment plan for a 62-year-old with type 2 diabetes, with SMART goals, medications and follow-up.
kdense:usfiscaldata:
  - how much does the us government owe right now
  - Pull Debt to the Penny and monthly interest expense since 2015 from Treasury's API into a pandas DataFrame.
kdense:vaex:
  - my data file is too big to fit in memory
  - I have two billion taxi trips in HDF5 and a 16 GB laptop; use Vaex for memory-mapped groupbys and heatmaps.
kdense:venue-templates:
  - format my paper the way this conference wants it
  - I'm submitting to NeurIPS; set up the LaTeX style and check page limits, anonymization and reference formatting.
kdense:what-if-oracle:
  - how might things play out if i quit and went freelance
  - Suppose our biggest customer leaves next quarter. Map the best, worst and likely outcomes with probabilities and knock-on effects.
kdense:zarr-python:
  - store enormous arrays in the cloud and read only parts
  - Write our 2 TB climate dataset to Zarr on S3, choosing chunk sizes and compression for Xarray and Dask.
laolao:eslint-fix:
  - eslint is yelling about hundreds of things, fix them
  - 项目里 npm run lint 报了三百多个错，大多是 no-unused-vars 和 prefer-const，帮我批量修掉，别改业务逻辑。
laolao:github-actions-gen:
  - set up automatic testing and deploys on github for this project
  - Detect this repo's stack and generate .github/workflows YAML for lint, test, Docker build and release.
laolao:zh-readme:
  - write a project intro page for chinese developers
  - Look through this Go repo and produce a Simplified Chinese README with installation, quick start and examples for our Gitee mirror.
lauri:accessibility-implementation:
  - make my dropdown work for blind and keyboard users
  - Implement an accessible modal and combobox with correct ARIA roles, focus trapping and Escape handling, tested with axe.
lauri:adversarial-review:
  - it passed review, now try your hardest to break it
  - Red-team this already approved payments migration ADR for hidden assumptions and failure modes before we commit.
lauri:agents-analyze:
  - where would subagents help in my plugins
  - Audit our plugin collection for noisy skills worth delegating, agents with too many tools and any not set to Opus.
lauri:api-testing:
  - write tests that call my endpoints and check the answers
  - Add Supertest cases for our Express /users routes covering auth headers, 422 validation errors and response shapes.
lauri:argocd-login:
  - sign me in to argocd from the terminal
  - My argocd CLI token expired; log in through SSO with --grpc-web since it's behind our ingress, then list the apps.
lauri:attributes-dashboard:
  - give me a quick report card for this repo
  - Show a terminal dashboard scoring our docs, tests, security and CI, with the most severe findings and next actions.
lauri:basedpyright-type-checking:
  - catch type mistakes in my python before it runs
  - Switch us from mypy to basedpyright in strict mode via pyproject.toml and hook up the language server in Neovim.
lauri:bases:
  - get the rows from my obsidian database view
  - Query the Unread view in Books.base, output it as CSV, and add a new entry for Dune.
lauri:bevy-game-engine:
  - make a game in rust with bevy
  - Add player movement and sprite loading in Bevy using queries, resources and states, with the systems ordered correctly.
lauri:black-to-ruff-format:
  - swap black for ruff in my python project
  - Remove the Black hook and its pyproject settings and use ruff format instead, keeping our 100-character line length.
lauri:blog-post:
  - write a post about what i built this week
  - Draft a devlog from my recent commits on the caching rewrite, asking me a few questions about what I learned.
lauri:blueprint-autopilot:
  - take care of the overdue blueprint housekeeping for me
  - The drift nudge says three blueprint maintenance tasks are due. We're at autonomy level 2, so run them in the background.
lauri:blueprint-claude-md:
  - build claude's project instructions from our blueprint docs
  - Regenerate CLAUDE.md from the blueprint PRDs and ADRs, using @imports, and move my personal preferences into CLAUDE.local.md.
lauri:blueprint-derive-rules:
  - learn our coding habits from past commits and write them down
  - Mine the last 500 commits for naming, testing and API conventions and turn them into files under .claude/rules.
lauri:blueprint-development:
  - turn our requirements into rules claude follows while coding
  - Read docs/prds and generate Blueprint architecture, testing and quality standards under .claude/rules for this project.
lauri:blueprint-docs-list:
  - list all our planning docs and where each stands
  - Make an index table of the blueprint ADRs and PRDs with title, status and date from their frontmatter.
lauri:blueprint-migration:
  - bring my old blueprint setup up to the new format
  - Migrate our Blueprint manifest and docs from v2 to v3.3, preserving hand-edited files and allowing a rollback.
lauri:blueprint-prp-create:
  - package this feature so another agent can build it unaided
  - Create a PRP for OAuth login with codebase research, doc references, TDD requirements, validation gates and a confidence score.
lauri:blueprint-prp-execute:
  - go ahead and build the feature we wrote the prp for
  - Implement docs/prps/user-auth.md test-first, running lint and tests after each step until every check passes.
lauri:blueprint-rules:
  - give claude different rules for different folders
  - Split our long CLAUDE.md into .claude/rules files, scoping the testing ones to **/*.test.ts, and validate the globs.
lauri:blueprint-status:
  - how is our blueprint project coming along
  - Show the blueprint version, document totals and percentage of features complete, flagging unlinked docs and outdated rules.
lauri:blueprint-story-reconcile:
  - update the requirements doc to match what we actually built
  - Apply the latest story-audit drift findings to our PRD, marking what's done or partial and adding features that only exist in code.
lauri:blueprint-sync:
  - are my generated rules out of date after the spec changed
  - We edited the PRD; run blueprint sync to find stale files in .claude/rules and regenerate them or keep my edits.
lauri:blueprint-work-order:
  - package this task so another agent can do it alone
  - "Turn GitHub issue #57 into a blueprint work order with the minimal context and tests a subagent needs."
lauri:bookmarks:
  - star this obsidian note so i can find it fast
  - "List my Obsidian bookmarks and add the Roadmap heading, the Projects folder and a saved search for #urgent."
lauri:bulk-sweep-classify:
  - rename this everywhere without clobbering things that only look the same
  - We're renaming /sync:run across 200 files. Sort every grep hit into real uses, false positives and historical mentions before replacing.
lauri:bun-build:
  - turn my bun script into one file people can just run
  - Use bun build to compile src/cli.ts into a Linux executable, plus a minified browser bundle with sourcemaps.
lauri:bun-install:
  - just cloned this bun project, get the packages in
  - Install dependencies with Bun using the frozen lockfile for CI, and skip devDependencies for the production image.
lauri:bun-outdated:
  - which packages in my bun project are behind
  - List stale dependencies in our Bun workspace, showing which bumps fit the semver range and which are breaking majors.
lauri:bun-publishing:
  - put my bun tool on npm
  - Configure bin, files and publishConfig for my Bun-built CLI and publish with provenance from GitHub Actions.
lauri:cargo-llvm-cov:
  - how much of my rust code do the tests touch
  - Generate lcov and HTML coverage for our Cargo workspace with nextest, upload to Codecov and fail below 80%.
lauri:cargo-machete:
  - which rust crates am i not even using
  - Run cargo machete across our workspace, remove dead dependencies and ignore false positives from macros.
lauri:cargo-worktree-builds:
  - each copy of my rust repo recompiles everything and fills the disk
  - Five agents run cargo test in separate git worktrees; point them at one pre-warmed target directory so dependencies build once.
lauri:changelog-review:
  - does the latest claude code update affect my plugins
  - Go through Claude Code release notes since 2.0 and flag hook or skill changes our plugins need to adopt.
lauri:claude-blog-sources:
  - what does anthropic officially say about setting up claude code
  - Look up the latest official guidance on CLAUDE.md imports and how project and user memory files take precedence.
lauri:claude-code-github-workflows:
  - have claude automatically review pull requests on github
  - Add a workflow using claude-code-action that responds to @claude mentions, triages new issues and investigates CI failures.
lauri:cli-smoke-recipes:
  - i want a quick way to try each module from the terminal
  - Add subcommands for our parser and normalizer functions, plus a just target that sanity-runs all of them on sample data.
lauri:code-dead-code:
  - find the code nobody uses anymore
  - After our rewrite, run Knip or Vulture to list unreferenced functions, exports and files we can safely delete.
lauri:code-dep-audit:
  - are any of my packages outdated or unsafe
  - Before the release, run npm audit, pip-audit or cargo audit as appropriate, list stale dependencies and flag copyleft licenses.
lauri:code-hidden-failures:
  - the script says it worked but nothing actually happened
  - Find bare except-pass blocks, ignored exit codes and jobs that report success on empty results across this repo.
lauri:code-lint:
  - run the linter and fix whatever it complains about
  - This repo mixes Python, TypeScript and Go. Pick the right linters, autofix and format everything before I commit.
lauri:code-refactor:
  - rewrite this so it stops changing things all over the place
  - Restructure this pricing code as a functional core with an imperative shell, replacing mutation and for loops with composed transforms.
lauri:code-review-checklist:
  - what should i look for when checking this pull request
  - Go through PR 318 item by item for leaked credentials, SQL injection, swallowed exceptions, edge cases and N+1s.
lauri:code-scaffold-backport:
  - fix the template too so new projects don't get this bug
  - I patched the CI file in one generated repo; carry the fix back into our cookiecutter and check its sibling projects.
lauri:code-test-quality:
  - our tests pass but i don't think they check anything
  - We have 90% coverage yet bugs ship; find assertion-free tests, excessive mocking and sleeps in the suite.
lauri:cold-read-gate:
  - would a total stranger understand what i wrote
  - Before I post this upstream issue, have a fresh Haiku reader with no project context point out what's confusing.
lauri:comfy-conditionals:
  - only run part of my comfyui workflow if something's true
  - In ComfyUI, skip the upscaler when width exceeds 1024 or the mask is empty. Which compare and logic nodes do I need?
lauri:comfy-corpus-validation:
  - are our notes on comfyui samplers actually correct
  - Check the corpus entries for dpmpp_2m and karras against ComfyUI source and measured sigmas, and list uncovered schedulers.
lauri:comfy-debug-preview:
  - see what's passing between my comfyui nodes
  - Which ComfyUI nodes show the final prompt string, latent tensor shape and VRAM use midway through my workflow?
lauri:comfy-flow-control:
  - my comfyui graph is spaghetti and i want to skip parts of it
  - In ComfyUI, add a toggle between txt2img and img2img branches and loop the upscaler three times without running unused nodes.
lauri:comfy-image-utils:
  - crop pictures and auto tag them inside comfyui
  - Which ComfyUI nodes will pad a batch to 1024, feather the masks and produce WD14 tags for LoRA training?
lauri:comfy-math-strings:
  - do a bit of math and join text inside comfyui
  - Which ComfyUI nodes calculate height from an aspect ratio, cast it to int and build a filename including the seed?
lauri:comfy-metadata:
  - what prompt did i use to make this comfyui picture
  - Pull the seed, sampler, LoRAs and workflow JSON from these two ComfyUI PNGs and show what differs between them.
lauri:comfy-registry-lifecycle:
  - my comfyui node pack won't publish properly
  - The Comfy Registry shows our new version as pending and the package has no frontend files; debug release-please and the publish action.
lauri:comfy-workflow-layout:
  - my comfyui graph is spaghetti, tidy it
  - Rearrange the overlapping nodes in this downloaded workflow.json left to right without changing any links.
lauri:comfyui-pack-live-smoke:
  - check my comfyui nodes really work before i release them
  - Load my custom node pack in a live ComfyUI, queue a workflow via /prompt and check the widgets for console errors.
lauri:comfyui-screenshot-pipeline:
  - automatically take pictures of my comfyui nodes for the readme
  - Add a just screenshots recipe that boots ComfyUI in Docker and captures my node pack's modal with Playwright.
lauri:components-version-badge:
  - show which build is live at the bottom of my site
  - Add a footer badge to our Vite React app with package version, git SHA and recent changes on hover.
lauri:confidence-scoring:
  - is this plan complete enough to hand to an agent
  - Score docs/prps/billing.md out of ten for context, clarity and validation steps, and say what's missing before delegation.
lauri:config-sync:
  - copy this repo's improved tooling setup to our other repos
  - Diff Renovate configs and GitHub workflows across the FVH repositories and open PRs propagating the newest versions.
lauri:configure-all:
  - bring this whole repo up to our standards in one go
  - Run every configuration check on this new project, covering CI, pre-commit, Docker and linting, and auto-fix what fails.
lauri:configure-argocd-automerge:
  - stop making me merge argocd's image bumps by hand
  - Add a GitHub workflow that opens, approves and merges PRs from Argo CD Image Updater branches and check the token scopes.
lauri:configure-container:
  - build and scan our docker images automatically on github
  - Add a buildx workflow publishing amd64 and arm64 images to ghcr.io, with Trivy failing on critical CVEs.
lauri:configure-dead-code:
  - automatically spot code nobody uses anymore
  - Set up Knip for our TypeScript packages and Vulture for Python, and fail CI on unused exports or dependencies.
lauri:configure-dockerfile:
  - is my dockerfile set up the way it should be
  - "Bring our Node service's Dockerfile up to standard: slim base image, separate build stage and no running as root."
lauri:configure-editor:
  - everyone's editor formats files differently and it's driving me mad
  - Add .editorconfig and shared .vscode settings with Prettier on save, suggested extensions and a launch.json.
lauri:configure-feature-flags:
  - turn features on and off without redeploying
  - Set up OpenFeature in our Node service with a GO Feature Flag relay proxy and an in-memory provider for tests.
lauri:configure-gitattributes:
  - git keeps fighting over line endings and the changelog
  - Add .gitattributes rules to force LF, use merge=union for our append-only log and collapse generated files in GitHub diffs.
lauri:configure-github-pages:
  - put our docs online for free with github
  - Replace our old gh-pages branch workflow with actions/deploy-pages for the MkDocs site and check its permissions.
lauri:configure-gitignore:
  - claude's local files keep showing up in git status
  - Add ignore entries for .claude/worktrees, settings.local.json and the scheduled tasks lock without disturbing our other patterns.
lauri:configure-justfile:
  - give my project simple just commands for common chores
  - Convert our Makefile into a justfile and make sure it has test, lint, build and clean recipes.
lauri:configure-makefile:
  - i want to just type make test and have it work
  - Add a Makefile to my Go repo with .PHONY build, lint and clean rules plus self-documenting help output.
lauri:configure-memory-profiling:
  - fail my python tests if they use too much memory
  - Set up pytest-memray with limit_memory markers, leak checks and allocation flamegraphs in CI.
lauri:configure-mise:
  - one tool to manage my node and python versions
  - Replace .nvmrc, pyenv and .tool-versions with mise.toml, add a lockfile and move our Make targets to mise tasks.
lauri:configure-pre-commit:
  - run checks automatically every time i commit
  - Replace Husky with a .pre-commit-config.yaml that runs ruff, gitleaks and terraform fmt, and verify the hooks are installed.
lauri:configure-readme:
  - make my repo's front page look professional
  - Update README.md with a centered logo, CI and license badges, a feature list and quick start, and flag anything missing.
lauri:configure-reusable-workflows:
  - add ready made security and quality checks to our pull requests
  - Wire up workflow_call callers in .github/workflows for shared secret detection, OWASP and a11y scans on every PR.
lauri:configure-security:
  - turn on automatic security checks for my github repo
  - Add dependabot.yml, a CodeQL workflow, leaked credential scanning and a vulnerability disclosure policy to this project.
lauri:configure-sentry:
  - set up sentry so i hear about crashes
  - Add the Sentry SDK to our Next.js app, move the DSN into env vars and upload source maps in CI.
lauri:configure-skaffold:
  - set up skaffold for running our app locally
  - Update skaffold.yaml to the current apiVersion, bind forwarded ports to 127.0.0.1 and generate secrets with dotenvx before deploy.
lauri:configure-surface:
  - fail the build when docs no longer match the code
  - Set up Surface with surf.toml, hub documents and a pinned pre-commit hook and GitHub Action to catch stale docs.
lauri:configure-workflows:
  - our github workflows are old, bring them up to date
  - Audit .github/workflows for outdated action versions and missing permissions, and add amd64 and arm64 container builds with caching.
lauri:configure-worktreeinclude:
  - claude's new worktrees are always missing my env file
  - Create a .worktreeinclude so .env.local and our dev certs carry over whenever Claude Code starts a worktree.
lauri:container-development:
  - package my app in docker, small and secure
  - Rewrite our Python Dockerfile as multi-stage on a slim base with a non-root user, and add compose for local dev.
lauri:deadbranch:
  - we have hundreds of old git branches, clear them out
  - Use deadbranch to preview local and remote branches idle for 60 days, then delete them while sparing main and WIP.
lauri:deploy-handoff:
  - write up how this service is deployed for the next team
  - The client takes over our app Monday; document the stack, environment URLs, config variables, dashboards and a developer access checklist.
lauri:deploy-release:
  - time to put out a new version
  - Cut v1.4.0 as a GitHub release, and set up the release-please config and manifest for future ones.
lauri:design-diy-vs-dependency:
  - do we really need this huge tool or could we script it
  - Before installing a 300 MB Electron app just to flash a config, see whether a short auditable script would do.
lauri:design-legacy-seams:
  - scared to touch this old code because it has no tests
  - Pin the current behavior of our 2,000-line billing class with golden master tests; it creates its own database connections.
lauri:design-patterns:
  - every new case means editing this giant switch statement
  - Adding a payment provider touches six files; which GoF pattern fits here, strategy, factory or adapter?
lauri:design-tokens:
  - stop hardcoding colors so we can switch themes
  - Set up primitive and semantic CSS variables for color and spacing with light and dark themes across our components.
lauri:dev-tools:
  - my obsidian plugin is misbehaving, look inside the app
  - Check Obsidian's console errors, inspect my theme's sidebar CSS and take a screenshot in mobile mode.
lauri:dns-tools:
  - changed my domain settings but it still goes to the old site
  - Dig our MX and SPF records against 1.1.1.1 and 8.8.8.8 to see whether this morning's change has propagated.
lauri:docs-fetch-fallbacks:
  - that docs link won't load, try getting it another way
  - WebFetch returns 404 on this public GitHub guide; try the raw URL, gh api or Context7 to find it.
lauri:docs-latex:
  - turn my markdown into a polished printable pdf
  - Convert roadmap.md to LaTeX with a TikZ timeline, callout boxes and contents page, and compile it for stakeholders.
lauri:document-linking:
  - connect our specs, decisions and tickets so nothing gets lost
  - Give every PRD and ADR an ID, cross-reference them with GitHub issues and report anything unlinked.
lauri:dual-write:
  - switch databases without downtime or losing anything
  - We're moving orders from MongoDB to Postgres; plan writing to both, backfilling, shadow reads and a reversible cutover.
lauri:endpoint-security-cpu:
  - my work mac's security software is draining the battery
  - The Kandji extension and XProtect peg a core all day. Use eslogger and powermetrics to find what's spawning so many processes.
lauri:eslint-to-biome:
  - replace eslint and prettier with biome
  - Port our .eslintrc and Prettier options to biome.json, update the package scripts and CI, and uninstall the old plugins.
lauri:evaluate-improve:
  - my skill scored badly, how do i make it better
  - Here's benchmark output with 55% passing and missed triggers; suggest edits to the SKILL.md description and instructions.
lauri:evaluate-legibility:
  - would someone new understand what my skill is for
  - Have a fresh agent with no background read this SKILL.md and report when it would use it and what it would do first.
lauri:evaluate-matrix:
  - does my skill still work on the cheaper models
  - Execute this skill's evals on Haiku, Sonnet and Opus, grade the real outputs and show where the weak model fails.
lauri:evaluate-plugin-batch:
  - test how good all the skills in my plugin are
  - Before releasing git-plugin, run evals for each of its skills and give me one report with pass rates.
lauri:evaluate-report:
  - show me how my skill did in its last evaluations
  - Open the saved benchmark results for git-plugin and compare pass rates over the last three runs to spot regressions.
lauri:exclusive-lock-dispatch:
  - my parallel agents keep fighting over a tool only one can use
  - Six subagents hit project locked errors in Ghidra; export the decompilation once up front and have them work from the files.
lauri:execution-grounded-review:
  - prove this works by running it, not just reading it
  - Run the suite and map each of the ticket's five acceptance criteria to actual output, marking anything unverified.
lauri:expose-tunable-knob:
  - stop guessing the value, just give me a slider
  - You can't see the bloom effect, so add live controls for intensity and fade timing and I'll dial them in.
lauri:fd-file-finding:
  - find files by name somewhere in these folders
  - Use fd to list every .test.ts changed this week, including hidden directories but skipping node_modules.
lauri:feature-tracking:
  - how much of what we planned is actually built
  - Mark FR2.3 complete, link it to its PRD, sync TODO.md and recompute our percent done.
lauri:file-history:
  - i messed up an obsidian note, get yesterday's version back
  - Obsidian Sync overwrote my thesis outline; list its snapshots, diff against this morning's copy and restore it.
lauri:finops-caches:
  - our github build cache is full, what's hogging it
  - We keep hitting the 10 GB Actions cache limit. Break usage down by key prefix and branch and find stale entries.
lauri:finops-compare:
  - which of our repos waste the most on builds
  - Compare GitHub Actions minutes, failure rates and cache size across the org and rank the ten worst repositories.
lauri:finops-overview:
  - how much are our github builds costing us
  - Give me a quick picture of our org's GitHub Actions minutes, cache storage and failing workflows before this month's budget review.
lauri:finops-waste:
  - our github workflows run way more often than they should
  - Find Actions runs triggered by Renovate, skipped jobs and duplicates without cancel-in-progress, and suggest YAML fixes.
lauri:finops-workflows:
  - why are our github builds so slow and failing so often
  - Break down thirty days of Actions runs by workflow, showing average duration, failure rate and wasted triggers.
lauri:foundryvtt-module:
  - start a new foundry vtt add-on with its own repo
  - Scaffold a Foundry module for tracking initiative, create and seed its GitHub repository and open the PR adopting it into gitops.
lauri:generate-image:
  - make me a picture of my product on a table
  - Use Nano Banana Pro to create a 16:9 4K hero image based on these two reference photos of our bottle.
lauri:gh-workflow-monitoring:
  - wait for the github checks and tell me if they pass
  - I just pushed; follow the Actions run with gh until it finishes and show the logs for any failed job.
lauri:git-api-pr:
  - fix a typo in that repo without cloning it
  - Use gh api to create a branch, change one config line and open a pull request, leaving my local checkout untouched.
lauri:git-commit:
  - save my work in git with a sensible message
  - "Stage the auth changes and make a local Conventional Commit that closes #87, without pushing."
lauri:git-commit-push-pr:
  - save my changes and put them up for review
  - Branch off main, commit everything with a conventional message, push and open a draft GitHub PR linked to issue 142.
lauri:git-commit-workflow:
  - how should i split up and word these commits
  - Group my changes into logical commits, stage files explicitly and use type(scope) messages that reference related issues.
lauri:git-conflicts:
  - git says my changes clash with someone else's
  - Rebasing onto main left conflict markers in six files and the lockfile; resolve them keeping both sides' intent, then continue.
lauri:git-fork-workflow:
  - my copy of this project is way behind the original
  - My fork is 140 commits behind upstream and six ahead; sync it and cherry-pick one fix onto a clean branch.
lauri:git-issue:
  - fix github issue 42 and send a pull request
  - "Take issues #118 and #121, branch for each, write failing tests first, and open PRs that close them."
lauri:git-issue-hierarchy:
  - split this github issue into smaller linked ones
  - "Create sub-issues under #120, mark #124 as blocked by #122 and show the parent's progress and dependency tree."
lauri:git-issue-scoping:
  - is this old github issue still accurate before i fix it
  - "Read all the comments on #482 and check that its file and line references still hold on main before scoping a PR."
lauri:git-maintain:
  - my git repo is bloated and full of old branches
  - Our .git folder is 3 GB; repack it, check integrity and drop merged branches and ancient stashes.
lauri:git-merge-hazards:
  - merge these chained pull requests without losing anything
  - I have three stacked PRs with squash merge and auto-delete branches. Land them safely and confirm each really reached main.
lauri:git-pr:
  - open a pull request for this branch
  - "My branch is pushed. Create a draft PR against main with a summary, the bug label and Closes #88."
lauri:git-pr-feedback:
  - my pr says changes requested, work through them
  - "Go through unresolved threads on #302, apply the reviewer's suggestions, reply, mark them resolved and re-request review."
lauri:git-pr-watch:
  - keep an eye on my pull request for me
  - "Babysit PR #318, push fixes when checks fail and let me know as reviewer comments come in."
lauri:git-push:
  - send my commits up to github
  - Push my three local commits on feature/search to origin and set upstream; if I need force after rebasing, use --force-with-lease.
lauri:git-rebase-patterns:
  - tidy up my messy chain of git branches
  - The bottom PR in my stack was squash-merged; rebase the remaining three onto main and keep their refs updated.
lauri:git-repo-delete-check:
  - can i delete this project folder without losing work
  - Before I remove ~/code/old-api, check for uncommitted files, stashes and branches that never reached the remote, and back them up.
lauri:git-upstream-fix-check:
  - before we patch this library, did the authors already fix it
  - Our vendored ComfyUI node crashes on load. See whether the original repo's main branch has a fix before editing our copy.
lauri:git-upstream-pr-diverged:
  - send one fix back to the original project from my messy fork
  - Our fork is 400 commits adrift and rebasing is hopeless; cherry-pick the timeout fix onto upstream main, strip internal references and open a PR.
lauri:github-actions-auth-security:
  - let claude run in github actions without long-lived keys
  - Authenticate claude-code-action to Bedrock through OIDC role assumption and reduce GITHUB_TOKEN permissions to the minimum.
lauri:github-actions-cache-optimization:
  - our github build cache is full and never seems to hit
  - We're at the 10 GB Actions cache limit; list entries by branch, prune stale ones and fix our hashFiles keys.
lauri:github-actions-finops:
  - why is our github actions bill so high
  - Break down our org's CI minutes by repo and workflow and find waste from bot triggers and missing concurrency cancellation.
lauri:github-actions-inspection:
  - the github build went red, what broke
  - Use gh run view to pull the failing test's traceback from my PR's last workflow, and retry the job if it's a flake.
lauri:github-actions-mcp-config:
  - give claude extra tools when it runs in github actions
  - Configure two MCP servers for claude-code-action, passing secrets as env vars and restricting allowedTools.
lauri:github-issue-autodetect:
  - does this change close any open issues
  - Match my staged diff against open GitHub issues and suggest the Fixes or Refs lines for the commit.
lauri:github-issue-search:
  - has anyone else hit this error with this library
  - Prisma throws P2024 since we upgraded; search the upstream GitHub tracker for matching bug reports and a workaround.
lauri:github-workflow-auto-fix:
  - have claude repair the build whenever it goes red
  - Add a GitHub Action that reads failed CI logs, opens fix PRs for lint errors and files issues otherwise, reusable across our repos.
lauri:go-containers:
  - why is my go docker image nearly a gigabyte
  - Write a multi-stage Dockerfile for our Golang API with CGO disabled, stripped symbols and a distroless nonroot base.
lauri:go-feature-flag:
  - turn features on gradually using go feature flag
  - Deploy the GOFF relay proxy and configure a 10% rollout with beta user targeting through the OpenFeature SDK.
lauri:ha-automations:
  - turn the lights on when i get home with home assistant
  - Write HA YAML that turns on the hallway lamp on Zigbee motion after sunset and switches it off five minutes later.
lauri:ha-validate:
  - home assistant won't restart after i edited the config
  - Check configuration.yaml and automations.yaml for bad indentation, duplicate keys and missing !secret entries.
lauri:health-check:
  - something's off with my claude code setup
  - My hooks aren't firing and one plugin won't load. Scan settings, permissions and MCP servers and fix what's broken.
lauri:health-skill-audit:
  - i have too many skills that do nearly the same thing
  - Scan our plugin's skills for overlapping descriptions and oversized files, and suggest which to merge or split into REFERENCE.md.
lauri:helm-chart-development:
  - package my app so people can install it with helm
  - Write a chart with templated deployment and ingress, a Redis dependency and helm-unittest, then push it to an OCI registry.
lauri:helm-debugging:
  - my helm chart won't install and the error makes no sense
  - helm upgrade fails with nil pointer evaluating interface and error converting YAML to JSON; find the bad template or value.
lauri:helm-release-management:
  - update the app we installed with helm
  - Upgrade the ingress-nginx chart in staging with my values.yaml, then show the release's revision history and status.
lauri:helm-release-recovery:
  - helm deploy died halfway and now nothing will go through
  - Helm says another operation is in progress and our prod release is pending-upgrade; get us back to the last good revision.
lauri:helm-values-management:
  - my helm setting keeps getting overridden by something else
  - Split our chart config into base, staging and prod values files, add values.schema.json and explain why --set wins.
lauri:hooks-session-end-issue-hook:
  - don't let unfinished to-dos vanish when i close claude
  - Add a Stop hook that lists pending todo items when a session ends and suggests gh issue create commands for them.
lauri:hooks-session-start-hook:
  - claude on the web starts without my packages installed
  - Add a SessionStart hook that runs npm ci and uv sync in cloud sessions so tests and lint work immediately.
lauri:http-load-testing:
  - how much traffic can my api take before it falls over
  - Hit our staging checkout endpoint at 2,000 RPS with oha or wrk and tell me whether p99 stays under 300ms.
lauri:imagemagick-conversion:
  - shrink a whole folder of photos and change their format
  - Use magick or mogrify to convert 500 HEIC files to WebP at quality 80 and make 300px thumbnails.
lauri:install-native-hooks:
  - have taskwarrior tag and sync my tasks automatically
  - Install the on-add and on-modify hooks in my local taskwarrior store to stamp projects, enforce claims and batch GitHub updates.
lauri:interface-state:
  - what's this linux box's ip address and gateway
  - Use the ip command to show addresses and routes on eth0, add a static route to 10.20.0.0/16 and flush stale neighbors.
lauri:jq-json-processing:
  - pull a few fields out of this giant json file
  - Give me a jq one-liner that selects active users, groups them by team and outputs CSV.
lauri:justfile-expert:
  - put my project's everyday commands in a justfile
  - Convert our Makefile tasks to just recipes with arguments, dotenv loading and an inline Python script.
lauri:knip-dead-code:
  - find files and packages my javascript project never uses
  - Run knip on our pnpm monorepo, fix false positives from Next.js entry points and remove the unused exports.
lauri:kubectl-debugging:
  - get inside a pod that has no shell
  - Attach a netshoot ephemeral container to our distroless pod, and copy the CrashLoopBackOff one with a different command.
lauri:kubernetes-operations:
  - something's wrong in my kubernetes cluster and the app's unreachable
  - Our ingress returns 502 and the rollout is stuck; use kubectl to inspect endpoints, probes and events in the staging namespace.
lauri:langchain-init:
  - start a new langchain project in typescript
  - Bootstrap a LangChain.js app with the Anthropic package, tsconfig, .env.example and a simple tool-calling agent to build on.
lauri:langgraph-agents:
  - build a langgraph agent that can pause and pick up later
  - Create a StateGraph with conditional edges, a Postgres checkpointer and an interrupt for approval before it sends emails.
lauri:launchservices-health:
  - something called launchservicesd is eating my mac's cpu
  - launchservicesd has been at 100 percent after weeks of uptime. Check the lsregister database size and whether it needs rebuilding.
lauri:layer2-discovery:
  - what's this mystery device on my network
  - Use arp-scan and LLDP on my office LAN to list hosts by manufacturer and find which switch port this server uses.
lauri:lightning-css:
  - swap my slow css build over to lightning css
  - Replace PostCSS and autoprefixer with lightningcss in vite.config, using our browserslist targets and native nesting.
lauri:macos-incident-postmortem:
  - my mac froze and restarted itself, why
  - My MacBook kernel panicked around 2am. Go through DiagnosticReports for watchdog or jetsam events and reconstruct what was running.
lauri:macos-performance-benchmark:
  - is my mac as fast as it should be
  - Benchmark my new M4 Pro's CPU, memory, SSD and thermals, score the results and save a baseline for later comparison.
lauri:macos-performance-triage:
  - my macbook is hot and the fans won't stop
  - WindowServer sits at 70 percent CPU on my M2. Work out whether Chrome, Slack or something else is driving it.
lauri:mcp-code-execution:
  - tool outputs are flooding my agent's context
  - Generate typed wrappers so our agent calls MCP tools from sandboxed scripts, filtering 10,000 rows and keeping customer data from the model.
lauri:mcp-server-authoring:
  - add another tool to my python mcp server
  - Extend our FastMCP project with a search tool and a resource, pytest tests first, and automate versioned releases.
lauri:meta-assimilate:
  - i want that repo's claude helpers available in all my projects
  - Take the subagents and slash commands from ../billing-service/.claude, strip the project specifics and merge them into my ~/.claude.
lauri:meta-audit:
  - check whether my claude subagents are set up safely
  - I have twelve files in .claude/agents; flag any with broken YAML headers, needless Bash access, or Opus where Haiku would do.
lauri:meta-context-diet:
  - too many instructions load every time claude starts
  - Our CLAUDE.md and rules cost 15k tokens per session. Identify the sections that should become skills loaded only when needed.
lauri:meta-local-notes:
  - are my personal claude notes for this repo still true
  - Go through CLAUDE.local.md, test the paths, ports and versions it mentions, and delete whatever the committed docs already cover.
lauri:meta-promote:
  - i keep copying the same claude rules into every repo
  - Five sibling repos have near-identical commit rules and a review skill. Lift them into ~/.claude or the parent directory.
lauri:mockito-http-mocking:
  - fake a web server in my rust tests
  - My Rust mockito test hits the wrong mock and expect(1) fails because the client polls in a tight loop.
lauri:mutation-testing:
  - break my code on purpose to see if tests notice
  - Run Stryker on the pricing module, list the surviving mutants and add assertions until the score passes 80%.
lauri:network-diagnostics:
  - my connection is laggy, where's it getting stuck
  - Run mtr to our API, compare ping times across three regions and show which process is listening on port 8080.
lauri:network-discovery:
  - what devices are on my home network
  - Use nmap on my own 192.168.1.0/24 to list live hosts, open ports and service versions.
lauri:openfeature:
  - add feature switches without being tied to one provider
  - Wire the OpenFeature SDK into our Node service with flagd, targeting by user, so we can swap to LaunchDarkly later.
lauri:parallel-agent-dispatch:
  - run several agents at once without them trampling each other
  - Fan these six fixes out to subagents in separate git worktrees, with file ownership limits and a required report from each.
lauri:playwright-testing:
  - test my website in chrome, safari and on phones automatically
  - Write Playwright e2e tests for login across Chromium, Firefox and WebKit, with iPhone emulation and screenshot comparisons.
lauri:project-init:
  - set up a fresh repo with all the usual stuff
  - Bootstrap a new Rust CLI with an MIT license, gitignore, GitHub Actions and pre-commit hooks.
lauri:project-refocus:
  - we've drifted, trim the plan to what's left
  - Context is nearly full of finished steps; rewrite the plan with only remaining work so I can /clear and continue.
lauri:prose-distill:
  - this is too wordy, cut it down
  - Trim my 1,500-word proposal by half, dropping filler and repetition but keeping every fact and caveat.
lauri:prose-synthesize:
  - here's my brain dump, make sense of it
  - Take these rambling voice-memo notes about the relaunch and organize them into goals, next actions and open questions.
lauri:publish-sync:
  - obsidian sync ate my note, can i get it back
  - Pause Obsidian Sync, restore yesterday's deleted meeting notes, then push my changed pages to my Publish site.
lauri:pytest-advanced:
  - my python tests repeat the same setup and run slowly
  - Restructure conftest.py with scoped fixtures, parametrize the API cases, and run everything under xdist with pytest-cov.
lauri:python-containers:
  - why is my python docker image so enormous
  - Shrink our 1.2 GB FastAPI image with a multi-stage uv build; numpy takes ages to compile on Alpine.
lauri:python-development:
  - make my python code cleaner and more modern
  - Rewrite this module for Python 3.12 with dataclasses, match statements, proper annotations and asyncio in place of threads.
lauri:python-testing:
  - write some tests for my python code
  - Add parametrized pytest cases for billing.py, put shared fixtures in conftest, patch the Stripe calls and reach 90% coverage.
lauri:release-please-configuration:
  - release-please isn't bumping one of my packages
  - Add a new workspace to release-please-config.json and the manifest, and fix the colliding tags in our monorepo.
lauri:release-please-pr-workflow:
  - the release bot's pull requests are piling up and conflicting
  - Merge the six pending release-please PRs in our monorepo, and get the ones with manifest conflicts recreated.
lauri:release-please-protection:
  - should i bump the version by hand if we use release-please
  - Keep CHANGELOG.md and the package.json version from being hand-edited in this release-please repo, and show the conventional commit to use instead.
lauri:rg-code-search:
  - find everywhere this word appears in my code
  - Use rg to find calls to fetchUser in TypeScript files, excluding tests, with three lines of context.
lauri:ruff-formatting:
  - make my python code consistently formatted
  - Replace Black with ruff format, set line length to 100 in pyproject.toml and add a --check step to CI.
lauri:ruff-linting:
  - check my python for sloppy mistakes and fix them
  - Replace flake8 and isort with ruff in pyproject.toml, choose sensible rules and run check --fix.
lauri:rust-development:
  - the rust borrow checker is driving me crazy
  - Fix lifetime and Send errors in my Tokio service, add Serde config parsing and get cargo clippy clean.
lauri:search-discovery:
  - find where i wrote about something in obsidian
  - "Search my vault for 'spaced repetition', list notes tagged #learning, and show their backlinks and any unresolved links."
lauri:shadow-mode:
  - try the new service on real traffic without users noticing
  - Mirror production requests to our rewritten pricing service with Envoy and diff its responses against the legacy one before cutover.
lauri:skaffold-filesync:
  - skaffold rebuilds everything whenever i save a file
  - Add sync rules to skaffold.yaml so Python and template edits land straight in the running minikube pod with live reload.
lauri:task-add:
  - add this to my taskwarrior list for later
  - Log a high-priority taskwarrior follow-up for the flaky auth test under the correct project, linked to GitHub issue 142.
lauri:task-claim:
  - mark this taskwarrior task as mine so nobody else grabs it
  - Start task 42 in taskwarrior and leave a marker so the other agents in this checkout know I'm working on it.
lauri:task-coordinate:
  - which taskwarrior jobs can my agents start right now
  - Pick the four most urgent ready tasks from taskwarrior that can run in parallel without fighting over the same lock.
lauri:task-reconcile:
  - clear out taskwarrior items already finished on github
  - We merged twenty PRs yesterday; find pending taskwarrior entries tied to closed issues or PRs, preview them and mark them done.
lauri:task-release:
  - i'm stepping away from this taskwarrior task, let someone else have it
  - Stop task 17 without completing it, add a note that tests still fail on the branch and drop my claim.
lauri:task-status:
  - what's ready and what's stuck in my taskwarrior list
  - For standup, report pending, blocked and ready taskwarrior items, flagging any whose linked PR already merged. Don't modify anything.
lauri:tasks:
  - what's still on my to-do list in obsidian
  - Show unchecked tasks across my vault, tick off the dentist one, and add 'renew passport' to today's daily note.
lauri:templates:
  - drop my meeting template into this obsidian note
  - List the templates in my Obsidian vault and apply the daily one with today's date and title filled in.
lauri:test-consult:
  - i need expert advice on how to test this thing
  - Ask the test architect whether we should pick Vitest or Jest and how to deal with our flaky queue integration tests.
lauri:test-focus:
  - run just this one test and stop when it fails
  - Rerun only login.spec.ts in headed Playwright with one worker, bailing on the first failure while I fix it.
lauri:test-full:
  - run every test we have before i open the pr
  - Run unit, then integration, then Playwright E2E on this branch, stopping at the first failing tier, and report coverage.
lauri:test-quality-analysis:
  - our tests all pass but do they really check anything
  - We have 90% coverage yet bugs slip through; review the Jest suite for excessive mocks, weak assertions and brittle cases.
lauri:test-quick:
  - just run the fast tests to see if i broke anything
  - Run only unit tests affected by my uncommitted edits, fail fast and skip anything needing Docker or a browser.
lauri:test-report:
  - how did the tests do last time, don't rerun them
  - For standup, summarize the latest cached pass and fail counts, coverage and any tests that flipped recently.
lauri:test-setup:
  - this project has no tests set up at all
  - Create unit and integration test folders, run them in pre-commit and GitHub Actions, and upload coverage to Codecov.
lauri:tfc-list-runs:
  - which terraform cloud runs failed recently
  - List errored and discarded runs in the prod-network HCP Terraform workspace since March 1 for our change audit.
lauri:tfc-run-logs:
  - why did my terraform cloud run fail
  - Fetch the plan and apply output for run-abc123 in our HCP Terraform prod workspace and show the error.
lauri:tfc-run-status:
  - did my terraform cloud plan finish ok
  - Check TFC run run-8xKq2 and tell me how many resources it adds or destroys and whether I can apply yet.
lauri:tfc-workspace-runs:
  - what's been running lately in our terraform cloud workspaces
  - Show the last ten TFC runs for the gcp and sentry workspaces and flag any that errored or await confirmation.
lauri:tool-result-traps:
  - the search found nothing but i don't trust it
  - ripgrep reports zero matches for a symbol I know exists; check for a bad regex or flag before we declare the rename complete.
lauri:tui-keybinding-debug:
  - my keyboard shortcut does nothing in the terminal
  - Ctrl+Shift+K never reaches fzf in kitty on my Finnish layout; work out what's swallowing it and suggest a working binding.
lauri:ty-type-checking:
  - try that fast new python type checker from the ruff people
  - Run ty check through uv on src/, configure rule severities in pyproject.toml and replace mypy in CI.
lauri:typescript-sentry:
  - tell me when my node app crashes for real users
  - Add Sentry to our Next.js app and Bun worker with source map uploads, tracing and check-ins for scheduled jobs.
lauri:typescript-strict:
  - make typescript pickier so it catches more mistakes
  - Enable strictNullChecks and noUncheckedIndexedAccess gradually in our legacy tsconfig, and choose the right module resolution for Node ESM.
lauri:unocss:
  - style my site with unocss classes
  - Replace Tailwind with UnoCSS in our Vue and Vite app, configuring the Wind4 preset, Iconify icons and shortcuts.
lauri:uv-project-management:
  - start a python project with uv and add some packages
  - Move us from Poetry and requirements.txt to uv with dev dependency groups and a committed uv.lock.
lauri:uv-python-versions:
  - get a newer python using uv
  - Install Python 3.13 and PyPy through uv, pin this project to 3.12 and stop using pyenv.
lauri:uv-run:
  - run a python script without messing with virtual environments
  - Add PEP 723 inline dependencies for httpx and rich to this script so it runs with uv run and a shebang.
lauri:uv-tool-management:
  - install a python command so it works everywhere on my machine
  - Replace pipx with uv tool for ruff, httpie and pre-commit, and show when to use uvx instead.
lauri:vault-files:
  - add this to today's note in obsidian
  - Use the Obsidian CLI to create a meeting note, append these bullets and move last year's notes into Archive.
lauri:vault-mocs:
  - make an index page for my scattered obsidian notes
  - Create a MOC for my 60 Kubernetes notes and link unconnected notes into the right existing hubs.
lauri:vault-orphans:
  - lots of my obsidian notes aren't connected to anything
  - Find Zettelkasten notes with no backlinks or outgoing links and suggest which map of content each belongs in.
lauri:vault-stubs:
  - my obsidian work folder is full of duplicate placeholder notes
  - Classify the stub notes under work/ in my vault, merge unique content into the Zettelkasten versions and leave redirects behind.
lauri:vault-tags:
  - my obsidian tags are a total mess
  - Merge near-duplicate emoji tags across my vault, remove the lone 📝 ones and cap each note at three.
lauri:vault-templates:
  - my obsidian notes are full of leftover template gibberish
  - Around 200 daily notes still have raw tp.file tags and {{date}} because Templater didn't run; repair them across the vault.
lauri:vault-wikilinks:
  - renamed some obsidian notes and now links go nowhere
  - After reorganizing my Zettelkasten folders I have 200 unresolved links in the vault; find the right targets and rewrite them.
lauri:verify-before-plan:
  - double check your facts before sending all those agents off
  - The plan assumes 42 files need changes and the build is green; confirm both before fanning out to subagents.
lauri:version-badge-pattern:
  - show which release is running in the corner of my app
  - Add a small footer label to our Vue app with the version and git SHA, showing recent changes on hover.
lauri:workflow-preflight:
  - before i start, has someone already fixed this
  - "I'm picking up issue #214; fetch origin, look for open PRs on it and check whether my branch will conflict."
lauri:workflow-verify-before-filing:
  - make sure these bugs still exist before we report them
  - I have 25 old findings against a dependency. Recheck each on latest main and search its tracker for duplicates before filing.
lauri:workflow-wave-dispatch:
  - some agents need others to finish first, run them in order
  - Split this migration into subagent batches, schema then API then UI, and verify each batch before launching the next.
lauri:workspaces:
  - what notes do i have open in obsidian
  - Save my current Obsidian panes as Research, switch to the Writing layout and open yesterday's note in a new tab.
lowlevel:abi-and-calling-conventions:
  - how do arguments get passed between c and assembly
  - My x86-64 routine segfaults calling printf; explain SysV argument registers, 16-byte stack alignment and callee-saved rules.
lowlevel:adc-dac-baremetal:
  - read a voltage from a sensor on my microcontroller
  - My STM32 12-bit ADC readings are noisy; set up calibration and sample times without HAL, and output a sine wave on the DAC.
lowlevel:af-xdp:
  - grab network packets super fast on linux without dpdk
  - Write an AF_XDP receiver with libxdp on our Intel NIC; zero-copy bind fails and the fill ring keeps emptying.
lowlevel:apple-silicon:
  - make my program take full advantage of my m3 mac
  - Porting our x86 C++ library to arm64 macOS; mmap breaks on 16K pages and I want zero-copy GPU buffers without Rosetta.
lowlevel:arm-sve:
  - speed up my loop with arm's scalable vectors
  - Port this NEON dot product to SVE2 on Graviton using arm_sve.h and svwhilelt for the tail.
lowlevel:assembly-arm:
  - help me read this arm assembly
  - Explain the AArch64 disassembly from Clang on my M2 and write an inline NEON version with correct clobbers.
lowlevel:assembly-riscv:
  - help me write some risc-v assembly
  - Write an RV64GC memcpy that saves the right registers, reads a CSR from inline asm and runs under QEMU.
lowlevel:assembly-x86:
  - help me read the low level instructions my pc runs
  - Explain this objdump output in AT&T syntax, which registers hold the arguments, and fix my inline asm clobbers for rdtsc.
lowlevel:baremetal-startup:
  - my microcontroller never even gets to main
  - Write a Cortex-M4 Reset_Handler and vector table that copies .data, zeroes .bss and sets the stack pointer.
lowlevel:bazel:
  - get my c++ project building with bazel
  - Write BUILD targets for our C++ library and gtest suite, register an ARM toolchain and fix undeclared inclusion errors in the sandbox.
lowlevel:binary-hardening:
  - make my c program harder to exploit
  - checksec shows partial RELRO and no PIE on our daemon. Add the right GCC and linker flags, canaries and a seccomp filter.
lowlevel:binutils:
  - i only have a crash address, which line of code is that
  - Convert my firmware ELF into a raw .bin with objcopy and split the debug symbols into a separate file.
lowlevel:bootloaders-embedded:
  - let my microcontroller update its own firmware
  - Write an STM32 bootloader with USB DFU and CRC checking. My jump to the app hard faults after setting VTOR.
lowlevel:branch-prediction-and-speculation:
  - why does my loop run faster when the data is sorted
  - perf stat shows 20% branch-misses in my hot loop; should I use cmov, and what do retpolines cost us?
lowlevel:build-acceleration:
  - my c++ project takes forever to compile
  - Cut our 40-minute Clang build using ccache in CI, PCH and include-what-you-use, and find the most expensive headers.
lowlevel:bus-drivers-i2c-spi:
  - write a linux driver for my i2c sensor
  - Implement a kernel client driver for a temperature chip with probe, regmap access and a device tree compatible string.
lowlevel:carbon-lang:
  - is google's carbon worth trying instead of c++
  - Build the Carbon toolchain with Bazel and show how it calls our existing C++ headers; how mature is it?
lowlevel:cargo-workflows:
  - my rust project has grown, help organize and speed up its builds
  - Split our repo into a Cargo workspace with shared dependencies, optional features, build.rs, and nextest and cargo-deny in CI.
lowlevel:clang:
  - help me build my c++ with clang and understand its warnings
  - We're switching from GCC to clang++; set up ThinLTO with lld, clang-tidy and -Rpass to see missed inlining.
lowlevel:cmake:
  - cmake can't find my library and i'm lost
  - Modernize our CMakeLists.txt with target_link_libraries, FetchContent for fmt, Ninja presets and install rules.
lowlevel:code-generation-and-backends:
  - how does llvm turn its intermediate code into real machine instructions
  - I'm adding a custom ISA to LLVM and llc says cannot select; explain SelectionDAG, TableGen patterns and ISelLowering.
lowlevel:compiler-frontend:
  - i'm inventing a programming language and need to parse it
  - Write a lexer and Pratt parser for my toy language, with an AST, scoped symbol table, type checker and LLVM IR output.
lowlevel:compiler-optimizations-deep:
  - why isn't the compiler making my loop any faster
  - Clang won't vectorize this at -O3 and I'm seeing register spills. Explain why, and whether PGO or BOLT would help.
lowlevel:conan-vcpkg:
  - easiest way to add outside libraries to my c++ project
  - Pull fmt, Boost and OpenSSL into our CMake build on Windows and Linux; should we use vcpkg.json or a conanfile?
lowlevel:concurrency-debugging:
  - my threaded program randomly freezes and never recovers
  - Explain this ThreadSanitizer output and help find which pthread mutexes deadlock in my C++ server using gdb backtraces.
lowlevel:containers-internals:
  - how does docker really work under the hood
  - Help me build a minimal container with unshare, cgroups v2, overlayfs and seccomp, and explain what runc does differently.
lowlevel:core-dumps:
  - my program died overnight and left a core file
  - Open this production segfault with coredumpctl and GDB, fetch matching symbols and get backtraces for all threads.
lowlevel:cpp-coroutines:
  - how do c++ functions that pause and resume work
  - Write a C++20 Task and generator with promise_type and a custom awaiter; mine crashes after co_await with a dangling handle.
lowlevel:cpp-modules:
  - stop using header files and switch my c++ to imports
  - Convert our math library to export module with partitions using CMake 3.28, Ninja and Clang; I'm getting stale BMI errors.
lowlevel:cpp-templates:
  - this c++ error is 400 lines long and unreadable
  - Decode this GCC instantiation backtrace, replace our enable_if SFINAE with C++20 concepts and find which templates slow the build.
lowlevel:cpu-cache-opt:
  - my loop spends all its time waiting on memory
  - Convert my C++ particle structs from AoS to SoA and pad per-thread counters; perf shows 30% L1 misses.
lowlevel:cpu-pipelines-and-hazards:
  - why does the processor have to wait between these instructions
  - Walk through load-use stalls, bypassing and branch penalties in this five-stage RISC-V example with a cycle diagram.
lowlevel:cross-gcc:
  - compile my c program on my pc for a raspberry pi
  - Set up aarch64-linux-gnu-gcc with a sysroot and CMake toolchain file; the board currently says exec format error.
lowlevel:cuda:
  - make this number crunching run on my nvidia card
  - Write a tiled matmul kernel for an A100 using shared memory and coalesced loads, and help me choose block sizes.
lowlevel:cuda-debugging:
  - my gpu code crashes or gives different answers every time
  - My kernel throws an illegal memory access, error 700; track it down with compute-sanitizer and step through in cuda-gdb.
lowlevel:cuda-profiling:
  - figure out why my cuda code is so slow
  - My matmul kernel reaches 20% of peak on an A100; help me run ncu and nsys and interpret occupancy and bandwidth.
lowlevel:custom-allocators:
  - my program wastes too much time asking for memory
  - Write an arena and fixed-size pool allocator in C for our packet parser, and benchmark against malloc, jemalloc and mimalloc.
lowlevel:datasheet-and-refmanual-reading:
  - this chip's manual is 1700 pages and i'm lost
  - Help me find the SPI1 alternate function pins, register bits and absolute maximum ratings in the STM32F4 datasheet and RM0090.
lowlevel:debug-optimized-builds:
  - it only crashes in the release version and the debugger is useless
  - GDB shows 'optimized out' and jumps between lines in my -O2 C++ binary; help me inspect inlined frames.
lowlevel:device-drivers:
  - make linux talk to my custom sensor chip
  - Write a kernel module for an SPI accelerometer with regmap, a threaded IRQ, a /dev node and runtime PM.
lowlevel:device-tree:
  - tell linux about the chip i wired to my board
  - Write a .dtbo overlay for an I2C sensor on my Raspberry Pi with pinctrl, an interrupt and the right compatible string.
lowlevel:dma-baremetal:
  - move data on my microcontroller without tying up the processor
  - Set up STM32 UART RX with circular DMA at register level, using half-transfer and transfer-complete interrupts for ping-pong buffers.
lowlevel:dpdk:
  - process network packets super fast by skipping the kernel
  - Bind my Intel X710 to vfio-pci, set up hugepages and write an rte_eth_rx_burst loop with RSS, validated in testpmd.
lowlevel:dwarf-debug-format:
  - how does the debugger know which line my program is on
  - Inspect .debug_info and .debug_line with llvm-dwarfdump, enable -gsplit-dwarf and serve symbols for stripped binaries through debuginfod.
lowlevel:dynamic-linking:
  - my program says it can't find a library that's right there
  - I get cannot open shared object file libfoo.so.2; debug it with ldd and LD_DEBUG and set an $ORIGIN rpath.
lowlevel:ebpf:
  - watch what the linux kernel is doing with ebpf
  - Write a CO-RE libbpf program tracing TCP connects into a ring buffer; the verifier rejects mine with invalid memory access.
lowlevel:ebpf-rust:
  - hook into the linux kernel with rust to watch traffic
  - Write an XDP packet counter with Aya, read its map from Tokio, and help me get past the verifier error.
lowlevel:elf-inspection:
  - what's inside this linux binary and what does it need
  - My libfoo.so fails with an undefined symbol; check its exports, SONAME, RPATH and GLIBC versions with readelf and nm.
lowlevel:embedded-rust:
  - get rust running on my little dev board
  - My no_std firmware for an STM32F4 won't flash through the ST-Link; help with probe-rs, memory.x and defmt output over RTT.
lowlevel:flamegraphs:
  - show me a picture of where my program spends its time
  - Turn perf.data from our C++ server into a flame graph SVG and diff it against last week's to find the regression.
lowlevel:freertos:
  - run several things at once on my microcontroller with freertos
  - Pass sensor readings from an ISR to an ESP32 task via xQueueSendFromISR, and diagnose a stack overflow and priority inversion.
lowlevel:fuzzing:
  - throw random input at my c code to find crashes
  - Write a libFuzzer harness for our PNG parser with ASan, a seed corpus and a short CI run.
lowlevel:gcc:
  - which gcc options should i use for my c program
  - My g++ build works at -O0 but crashes at -O2; suggest warning flags and enable ASan and UBSan.
lowlevel:gdb:
  - step through my c program to see why it crashes
  - Use gdb to get a backtrace of this segfault, set a watchpoint on the pointer and attach through gdbserver.
lowlevel:gpio-baremetal:
  - blink an led and read a button without any libraries
  - Configure STM32F4 PA5 as output and PC13 with pull-up and an EXTI interrupt, using registers rather than HAL.
lowlevel:gpu-memory-model:
  - why is my graphics card code stuck waiting on memory
  - Nsight Compute shows uncoalesced loads, bank conflicts and 25% occupancy in my transpose kernel; explain what the warps are doing.
lowlevel:hardware-counters:
  - measure how often my program misses the cpu cache
  - Use perf stat or PAPI to get IPC, LLC misses and branch mispredictions for my C++ hot loop.
lowlevel:hare-lang:
  - help me write a small program in hare
  - I'm porting a C utility to Hare; show file IO with the stdlib, match on error unions and linking a C library.
lowlevel:heaptrack:
  - my linux program's memory keeps growing
  - Run heaptrack on our C++ server to find leaks and top allocators, and diff the results before and after my patch.
lowlevel:hip-rocm:
  - get my nvidia gpu code running on an amd card
  - Port these CUDA kernels to MI300X with hipify, fix the 64-wide wavefront assumptions and profile with rocprof.
lowlevel:hypervisor-internals:
  - how do virtual machines actually work inside the processor
  - I'm writing a toy type-2 hypervisor and VMLAUNCH fails with invalid guest state; walk me through VMCS fields and EPT setup.
lowlevel:include-what-you-use:
  - touching one c++ header rebuilds half the project
  - Run IWYU against our CMake compile_commands.json, strip unneeded includes and add a mapping file so it stops suggesting private Boost headers.
lowlevel:intel-vtune-amd-uprof:
  - use intel's profiler to see why my code stalls
  - VTune says my solver is 60% back-end bound; interpret the top-down metrics and repeat the analysis with uProf on EPYC.
lowlevel:interpreters:
  - make my homemade programming language run faster
  - Replace my tree-walking evaluator with a register VM in C using computed goto, NaN boxing and a simple x86-64 JIT.
lowlevel:interrupts-and-exceptions-baremetal:
  - my microcontroller crashes whenever an interrupt fires
  - Decode this STM32 HardFault from CFSR and the stacked PC, and check the NVIC priorities for my UART handler.
lowlevel:io-uring:
  - is there something faster than epoll for my linux server
  - Write a liburing TCP echo server in C with multishot accept, buffer rings and SQPOLL.
lowlevel:jit-compilation:
  - speed up my interpreter by generating machine code as it runs
  - Add a Cranelift or LLVM ORC JIT tier to my bytecode VM, with inline caches and W^X-safe memory.
lowlevel:kernel-concurrency:
  - which lock should i use in my linux driver
  - My kernel module shares a list with an IRQ handler and hits scheduling while atomic; use spin_lock_irqsave or RCU?
lowlevel:kernel-debugging:
  - linux panics when i load my module, help me find why
  - I have a vmcore from a NULL pointer oops; analyze it with crash and trace the driver with ftrace or kgdb.
lowlevel:kernel-debugging-advanced:
  - find where the linux kernel is spending all its time
  - Trace a latency spike in ext4 writes using function_graph, trace-cmd and perf probe, then inspect the kdump from the soft lockup.
lowlevel:kernel-internals:
  - how does linux decide what to kill when memory runs out
  - Explain why Slab and page cache dominate /proc/meminfo on our host and how reclaim and EEVDF scheduling work.
lowlevel:kernel-memory-management:
  - how should my linux driver ask for memory
  - My kernel module gets order-4 page allocation failures with GFP_ATOMIC; should I use vmalloc or a slab cache?
lowlevel:kernel-security:
  - limit what a program is allowed to do on linux
  - Write an AppArmor profile and seccomp syscall allowlist for our daemon, and check the kernel config for missing hardening options.
lowlevel:kernel-testing:
  - how do i test my linux kernel changes
  - Write KUnit tests for my driver, add a kselftest and configure syzkaller to fuzz its ioctls in QEMU.
lowlevel:linker-scripts:
  - tell the build where my code goes in the chip's memory
  - Edit my STM32 .ld file to reserve 32K for a bootloader, run one function from SRAM and fix the region FLASH overflowed error.
lowlevel:linkers-lto:
  - it compiles but fails at the end with undefined reference
  - Our static libraries only link in one order with GNU ld; fix that, switch to lld and turn on ThinLTO.
lowlevel:linux-kernel-architecture:
  - i'm lost in the linux source, how does it all fit together
  - Walk me from start_kernel to init and show where the scheduler, VFS and memory management live in the tree.
lowlevel:linux-kernel-modules:
  - help me write my first little linux driver
  - My .ko oopses on insmod; it registers a char device and a sysfs attribute, and here's the dmesg output.
lowlevel:linux-perf:
  - find what's hogging the cpu in my linux program
  - Profile my C++ binary using perf stat and perf record with call graphs; I suspect cache misses in the hot loop.
lowlevel:lldb:
  - step through my crashing c++ program on a mac
  - "I know GDB but need LLDB for this EXC_BAD_ACCESS: conditional breakpoints, watchpoints and backtraces in Xcode."
lowlevel:llvm:
  - help me read what clang turns my code into
  - Emit the .ll for this function, run mem2reg and instcombine with opt, and explain the phi nodes and llc output.
lowlevel:llvm-ir-and-passes:
  - help me read the intermediate code clang spits out
  - Explain the phi nodes in this .ll file and show what mem2reg and instcombine change in the -O2 pipeline.
lowlevel:llvm-passes:
  - i want to write my own optimization for llvm
  - Create an out-of-tree plugin for the new pass manager that uses LoopInfo, loads in opt and has FileCheck tests.
lowlevel:low-power-embedded:
  - my little sensor drains its battery in two days
  - My STM32L4 still draws 2 mA in STOP2; help disable peripherals and wake on RTC to reach microamps.
lowlevel:make:
  - stop typing gcc commands by hand every time
  - Write a Makefile for my C project with a build directory and -MMD header tracking; mine says missing separator.
lowlevel:memory-hierarchy-and-caches:
  - why does the order i loop through an array change the speed
  - Explain cache lines, L1 misses and MESI using my multithreaded counter, which gets slower as I add cores.
lowlevel:memory-model:
  - my threads see each other's changes in the wrong order
  - My lock-free SPSC queue works on x86 but fails on ARM; do I need acquire/release or seq_cst instead of relaxed?
lowlevel:meson:
  - build my c project with meson
  - Write meson.build with a zlib wrap subproject, build options and an aarch64 cross file for Ninja.
lowlevel:mlir:
  - add my own operations to an mlir compiler
  - Define a tensor dialect in TableGen and write conversion patterns lowering it through linalg to LLVM, tested with FileCheck.
lowlevel:mmio-and-bit-manipulation:
  - flip one bit in a hardware register without breaking the rest
  - Write safe set and clear macros for STM32 GPIO registers; the compiler optimizes away my status polling loop.
lowlevel:mpi:
  - split my simulation across the nodes of a supercomputer
  - My halo exchange hangs with 64 ranks under OpenMPI; switch to Isend and Irecv and use Allreduce for the residual.
lowlevel:msvc-cl:
  - get my c++ code compiling on windows with visual studio
  - Translate our GCC flags for cl.exe and fix the LNK2038 mismatch between /MT and /MD.
lowlevel:ninja:
  - ninja keeps rebuilding things i didn't change
  - Our CMake-generated build.ninja stops with subcommand failed and runs out of RAM linking; explain the rebuilds and tune -j and job pools.
lowlevel:numa-programming:
  - my program is slower on the two cpu server
  - Check remote memory access on our dual-socket EPYC with numastat, then pin threads and fix first-touch allocation.
lowlevel:openmp:
  - make my c loops use all my cores
  - "Parallelize this stencil solver with #pragma omp parallel for and a reduction, and fix false sharing past eight threads."
lowlevel:openocd-jtag:
  - flash and debug my board through the debug probe
  - Write an openocd.cfg for an STM32F4 over ST-Link SWD, program the ELF and attach GDB on port 3333.
lowlevel:os-dev-scratch:
  - i want to write my own operating system
  - My hobby kernel triple faults entering long mode in QEMU; help with the GDT, paging and interrupt handlers.
lowlevel:peripherals-from-datasheet:
  - write code for this chip using only its manual
  - Using the STM32 reference manual's register map and timing diagrams, write a bare-metal SPI driver with the correct init sequence, no HAL.
lowlevel:pgo:
  - make my c++ faster by letting the compiler learn from real runs
  - We've maxed out -O3 and LTO; set up -fprofile-generate and -fprofile-use with llvm-profdata in CMake, maybe BOLT too.
lowlevel:platform-device-model:
  - linux never picks up my driver for the onboard hardware
  - My platform driver keeps returning -EPROBE_DEFER though the device tree compatible string matches; explain binding and add a sysfs attribute.
lowlevel:protocol-analysis:
  - what are these two chips saying to each other
  - My I2C sensor keeps NACKing; decode this Saleae capture with sigrok-cli and check the address and timing.
lowlevel:qemu-embedded-simulation:
  - run my firmware without having the actual board
  - Boot my Cortex-M3 ELF in qemu-system-arm on mps2-an385 with semihosting and attach GDB to step through startup.
lowlevel:qemu-for-kernel-development:
  - try out my own linux build without risking real hardware
  - Boot my bzImage in QEMU with a Buildroot initramfs, serial console and virtio networking so I can iterate on a module.
lowlevel:qemu-kvm:
  - boot my own linux kernel in a virtual machine
  - Launch my bzImage under QEMU with KVM, virtio disk and networking, and pass a GPU through using VFIO.
lowlevel:rdma-verbs:
  - move data straight between two machines' memory over infiniband
  - Write a C example with libibverbs doing one-sided writes on ConnectX-6 and debug why my QP never reaches RTS.
lowlevel:resource-optimization-lowend:
  - my firmware doesn't fit on the chip anymore
  - We're 3 KB over flash on an STM32F0. Read the linker map, check stack usage, and try -Os and LTO.
lowlevel:reverse-engineering:
  - figure out what this program does without its source code
  - Help me decompile this stripped CTF crackme in Ghidra or r2 and compare it with the patched version.
lowlevel:riscv-privileged:
  - handle interrupts and virtual memory in my risc-v hobby os
  - My RV64 kernel faults right after writing satp on QEMU; help decode scause and fix stvec and the Sv39 mappings.
lowlevel:rust-async-internals:
  - my async rust just hangs and i don't get why
  - Explain wakers and Pin for my hand-written Future, and use tokio-console to find which task blocks the runtime.
lowlevel:rust-build-times:
  - my rust project takes forever to compile
  - Incremental cargo builds take 90 seconds; read the --timings report and try sccache, mold and Cranelift.
lowlevel:rust-cross:
  - build my rust program on my laptop for a raspberry pi
  - Compile a static aarch64-unknown-linux-musl binary from macOS with cargo-zigbuild; I'm hitting linker and OpenSSL errors.
lowlevel:rust-debugging:
  - my rust program panics or hangs and i can't see why
  - Help me step through with rust-lldb, read the RUST_BACKTRACE output and find a stuck task in tokio-console.
lowlevel:rust-ffi:
  - call a c library from rust
  - Generate bindings for libfoo with bindgen in build.rs, wrap the unsafe calls safely and export a C header with cbindgen.
lowlevel:rust-no-std:
  - run rust on a tiny chip with no operating system
  - Make my parser crate compile for thumbv7em without std, with optional alloc and a panic handler.
lowlevel:rust-profiling:
  - find out what's making my rust program slow
  - Run cargo flamegraph on my parser, add Criterion benchmarks and find why the release binary is 40MB.
lowlevel:rust-sanitizers-miri:
  - is my unsafe rust secretly corrupting memory
  - Run cargo miri test and ASan on my raw pointer ring buffer and explain this Stacked Borrows UB report.
lowlevel:rust-security:
  - are any of my rust crates known to be unsafe
  - Add cargo audit and deny.toml to CI for advisories and licenses, and check our FFI unsafe blocks with Miri.
lowlevel:rust-unsafe:
  - is this unsafe rust block actually okay
  - Audit my raw pointer and transmute code for undefined behavior, wrap it in a sound API and run Miri.
lowlevel:rustc-basics:
  - which compiler settings make my rust fastest or smallest
  - Tune profile.release with LTO, codegen-units, panic=abort and target-cpu=native, and show the assembly rustc emits for this function.
lowlevel:sanitizers:
  - my c program randomly crashes, probably a memory bug
  - Build with -fsanitize=address,undefined and explain this heap-use-after-free report, then check the thread pool for races with TSan.
lowlevel:simd-intrinsics:
  - make my loop crunch several numbers at once
  - Vectorize this dot product with AVX2 and a NEON fallback, add runtime dispatch, and explain why GCC didn't auto-vectorize.
lowlevel:spi-i2c-baremetal:
  - my microcontroller won't talk to the sensor
  - Write a register-level I2C driver for a BME280 on STM32 without HAL; I keep getting NACKs and SDA stuck low.
lowlevel:static-analysis:
  - find bugs in my c++ without running it
  - Set up clang-tidy and cppcheck from compile_commands.json, triage 3,000 warnings and add NOLINT suppressions before enforcing in CI.
lowlevel:stm32-baremetal:
  - blink an led on stm32 without the vendor's bloated libraries
  - Scaffold a register-level STM32F411 project with startup code, a Makefile and the PLL at 100MHz, no CubeMX or HAL.
lowlevel:strace-ltrace:
  - this program fails silently, what file is it looking for
  - Trace this binary's syscalls with strace -f to find the ENOENT or EACCES, then check its library calls with ltrace.
lowlevel:timers-pwm-baremetal:
  - dim an led on my microcontroller without any libraries
  - Work out PSC and ARR register values for 20 kHz PWM on STM32 TIM2 with a 72 MHz clock.
lowlevel:triton-lang:
  - write fast gpu code in python with triton
  - Write a fused softmax Triton kernel with autotuned block sizes and benchmark it against torch.softmax.
lowlevel:uart-serial-baremetal:
  - my microcontroller prints garbage to my computer
  - Configure USART2 registers for 115200 8N1 on an STM32, retarget printf and receive with an interrupt-driven ring buffer.
lowlevel:valgrind:
  - my c program leaks memory somewhere
  - Memcheck reports invalid read of size 8 and 4 KB definitely lost; track down the origins and suppress third-party noise.
lowlevel:verilog-basics-for-lowlevel:
  - i write firmware and can't read the hardware team's code
  - "Explain this Verilog APB register block to a driver developer: always blocks, reset behavior and clock domain crossings."
lowlevel:virtual-memory-paging-and-tlb:
  - how does a program's memory address become a real one
  - Walk through an x86-64 four-level page walk, minor versus major faults and why huge pages reduce TLB misses.
lowlevel:wasm-emscripten:
  - run my c++ code in a web browser
  - Compile our C image library with emcc, export two functions to JavaScript and enable memory growth and Asyncify.
lowlevel:wasm-wasmtime:
  - run a wasm file outside the browser
  - Embed wasmtime in my Rust host to run sandboxed plugins with WIT interfaces, WASI directory access and fuel limits.
lowlevel:writing-char-drivers:
  - make a linux driver that shows up under /dev
  - Write a kernel module registering a cdev with read, write, ioctl and mmap for our FPGA buffer.
lowlevel:zephyr:
  - get zephyr working on my board
  - west build fails for my nRF52840 after adding an I2C sensor; fix the devicetree overlay and prj.conf.
lowlevel:zig-build-system:
  - my zig project has grown and i can't get it compiling
  - Write build.zig for an executable and static library that links sqlite3.c, with a -D feature flag and test step.
lowlevel:zig-cinterop:
  - use an existing c library from my zig program
  - Wrap sqlite3.h in Zig, link libc in build.zig, and sort out the pointer types and struct layout across the FFI boundary.
lowlevel:zig-compiler:
  - help me compile my zig program and understand the errors
  - Explain ReleaseSafe versus ReleaseFast for zig build-exe, and use zig cc to compile our C sources.
lowlevel:zig-comptime:
  - make my zig function work with any type
  - Write a generic Zig serializer that loops over struct fields using @typeInfo and inline for, with @compileError for unsupported types.
lowlevel:zig-cross:
  - build for windows and raspberry pi from my laptop using zig
  - Use zig cc to compile my C project for aarch64-linux-musl and wasm32-wasi without installing separate toolchains.
lowlevel:zig-debugging:
  - my zig program crashes and i can't see why
  - I get an index out of bounds panic in Zig; help me read the trace and set LLDB breakpoints in VS Code.
lowlevel:zig-testing:
  - how do i check my zig code works
  - Add test blocks for my Zig parser using std.testing.allocator to catch leaks, and show me how to run only one.
magnus:actuarial-risk-modeling:
  - work out how much we'll likely pay in insurance claims
  - Fit Poisson frequency and Gamma severity GLMs to our motor claims with exposure offsets, and validate calibration and tail risk.
magnus:adr-authoring:
  - write down why we chose this tech so we remember later
  - Draft an ADR in MADR format for picking Kafka over SQS, with alternatives and consequences, superseding ADR-007.
magnus:aeo:
  - get chatbots to quote our site and see if it's working
  - Plan AEO for our docs with llms.txt, answer-first pages and a repeatable way to measure citations in Perplexity and ChatGPT.
magnus:agent-council:
  - have a few ai experts argue this out for me
  - Convene a five agent panel to debate monolith versus microservices for our team, then summarize consensus and dissent.
magnus:agent-evals-and-observability:
  - how do i tell if my ai agent got better or worse
  - Build an eval dataset, LLM-as-judge graders and tool call trace review for our support agent, and block releases on regressions.
magnus:agent-production-operations:
  - run our ai agent safely now that real customers use it
  - Plan a canary for our refund agent's new version with spend caps, a fallback model, human handoff and a kill switch.
magnus:agent-skills:
  - package these instructions so any agent can load them
  - Create a skill folder following the agentskills.io spec with scripts and references, and add discovery of such folders to my client.
magnus:ai-governance:
  - our company needs rules for how we use ai responsibly
  - Set up an AI oversight committee, risk tiers and approval process aligned to NIST AI RMF, ISO 42001 and the EU AI Act.
magnus:ai-operating-economics:
  - is this ai thing really saving us money
  - Our support copilot pilot cut handle time 18%; weigh tokens, review labor and quality to decide whether we expand or kill it.
magnus:anydoc:
  - turn these word files and slides into markdown
  - Convert a folder of DOCX, PPTX, XLSX and PDF files to .md for our wiki, keeping tables and headings.
magnus:api-design-and-evolution:
  - change our public api without breaking the people who use it
  - Review our partner OpenAPI and webhook contracts for backward compatibility and plan pagination changes with a deprecation timeline.
magnus:artifact-pyramids:
  - organize this research so people can skim or dig deeper
  - Package our vendor research into a one page summary linking to analysis files and source evidence that the next agent can pick up.
magnus:ascii-city-engine:
  - walk around my town drawn in text characters
  - Build a first-person ASCII raycaster for downtown Raleigh from OpenStreetMap building footprints and public elevation data.
magnus:autogen:
  - get several ai bots talking to each other with autogen
  - Build an AutoGen group chat with planner, coder and critic agents that runs Python in Docker and stops on approval.
magnus:backend-engineering:
  - build the server side for my ordering app
  - Implement a payments service with idempotent REST endpoints, Postgres transactions and reliable event publishing through an outbox.
magnus:binary-analysis:
  - what is this mystery exe, check without running it
  - Statically inspect this suspicious DLL with headless Ghidra, listing imports and strings and decompiling the entry point.
magnus:brand-designer:
  - put together a guide to how our brand looks and sounds
  - Create a brand book for our coffee company covering positioning, logo clear space, palette, fonts and tone of voice.
magnus:bundle-builder:
  - we finished talking through my routine, now package it up
  - The workflow-architect interview is done; write the saved phases out as a skills directory with sub-skills, manifest and decision map.
magnus:c4-diagramming:
  - draw how our systems connect at different zoom levels
  - Create C4 context and container views of our payments platform in Structurizr DSL for an architecture review.
magnus:capacity-and-cost-engineering:
  - how many servers will we need next year and for how much
  - Traffic grows 15% monthly with a 5x holiday peak; model headroom, cost per request and the budget tradeoff against our SLO.
magnus:chief-of-staff-methodology:
  - help me keep our ceo focused on the right decisions
  - As a new chief of staff, I need a weekly exec briefing, decision memos, a decision log and calendar triage rules.
magnus:cli-builder:
  - make my command line tool easy for ai agents to use
  - Refactor this deploy script to drop interactive prompts and add --json, --dry-run, clear exit codes and safe reruns.
magnus:cncf-landscape:
  - what open source options exist for this in the kubernetes world
  - Shortlist graduated or incubating CNCF projects for an API gateway, comparing maturity, license and activity for our ADR.
magnus:color-management:
  - my photos look washed out on other screens and in print
  - Inspect the embedded ICC profile in these TIFFs, convert ProPhoto to sRGB and show which colors fall out of gamut.
magnus:conditional-customer-success:
  - keep our big accounts happy so they renew
  - Set up success plans, health scoring and QBR agendas for 30 enterprise accounts, with CSM escalation when churn risk appears.
magnus:confluence-cli:
  - find that page on our confluence wiki
  - Search the ENG space with CQL for on-call docs, show the latest one and create a child page with my notes.
magnus:crewai:
  - set up a team of ai agents with crewai
  - Build a crew with researcher, writer and editor agents, a manager LLM and web search, configured in agents.yaml.
magnus:crm:
  - look up a customer in hubspot and see where the sale stands
  - List our HubSpot deals in negotiation, find the Acme contact, and move their renewal to closed won after I confirm.
magnus:crowdsec:
  - automatically ban the bots hammering my server with crowdsec
  - Install CrowdSec in Docker with a Traefik bouncer, the SSH and nginx collections, and Slack alerts on ban decisions.
magnus:cyberpunk:
  - write a gritty high tech city scene like neuromancer
  - For my tabletop campaign, develop a Gibson-style port district with black clinics, zaibatsu fixers and salvaged tech, plus art prompts.
magnus:daily-life-discovery:
  - what could ai actually do for me in everyday life
  - Ask me about my mornings, chores and family schedule, and suggest a couple of small ways to try an assistant this week.
magnus:data-architect:
  - our company's data is scattered everywhere, how should we organize it
  - Should we pick a lakehouse or data mesh for eight domains? Outline a target platform, ownership model and path off Teradata.
magnus:data-cleaning:
  - this spreadsheet is full of duplicates and typos
  - Profile this 200k row CSV in pandas, fix mixed date formats, missing values and encoding, and log every transformation.
magnus:data-engineering:
  - get data from our apps into the warehouse every night
  - Design an incremental ELT flow from Postgres to Snowflake with dbt models, backfills and freshness checks.
magnus:de-spin:
  - is this viral post true or am i being played
  - Go through this op-ed on immigration and separate what's supported, false, cherry-picked or just emotional framing.
magnus:digital-twin:
  - make a live virtual copy of our system to try changes on
  - Architect a digital twin of our pump plant synced from IoT telemetry, with what-if simulation, fidelity checks and limits on automated actions.
magnus:docker-compose:
  - my docker compose services can't reach each other
  - Debug our compose.yaml where the API gets connection refused from Postgres, then add secrets, a dev override and watch mode.
magnus:documents:
  - turn this into a proper word file and some slides
  - Produce a formatted PDF report, Excel workbook and PowerPoint deck from these quarterly figures, and check that they render correctly.
magnus:dsm5:
  - could my son's behavior be adhd or something else
  - Explain the DSM-5-TR criteria separating bipolar II from major depression, and what symptom history to bring to the psychiatrist.
magnus:dspy:
  - stop hand tweaking prompts and let dspy tune them
  - Write a DSPy signature and ChainOfThought classifier, then compile it with MIPROv2 on 200 labeled tickets.
magnus:email:
  - our sendgrid emails aren't reaching some people
  - Check SendGrid bounces and spam reports for this customer's address, then send a test password reset message.
magnus:enterprise-architecture:
  - our company has hundreds of overlapping systems and no map
  - Build a capability map against our 300 applications and a TOGAF-style target state with transition phases after the merger.
magnus:epub:
  - turn my chapters into an ebook
  - Build a valid EPUB3 from these Markdown files with cover, metadata and table of contents, and fix any EPUBCheck errors.
magnus:esp32-development:
  - my esp32 keeps rebooting and won't take new code
  - My ESP32-S3 hits a Guru Meditation error after Wi-Fi connects. Debug the PlatformIO firmware, check partitions and reflash with esptool.
magnus:financial-modeling:
  - how long will our money last and is each customer profitable
  - Build a 24 month SaaS forecast with burn, CAC payback and churn assumptions, comparing a $2M and $4M seed.
magnus:fireflies:
  - what did we agree on in yesterday's fireflies recording
  - Search my Fireflies calls with Acme from last month and pull the action items and speaker talk time.
magnus:flaresolverr:
  - fetching this page just gives me a cloudflare waiting screen
  - Check my local FlareSolverr on port 8191 is healthy and do one GET of a page where curl receives 403.
magnus:flaresolverr-cli:
  - my script only gets the cloudflare checking your browser page
  - Check that my FlareSolverr container is ready, create a session and fetch our Cloudflare-protected catalog page as JSON.
magnus:forgejo-cli:
  - manage my self hosted gitea from the command line
  - On our Forgejo instance, list open PRs, label stale issues and cut a v1.4 release through the API.
magnus:forward-deployed-engineering:
  - i'm placed with a client who can't say what they need
  - I'm the FDE at a logistics customer for eight weeks; guide me from vague ask to deployed pilot, adoption and reusable product learnings.
magnus:frontend-engineering:
  - our website's interface code is getting slow and tangled
  - Restructure our dashboard SPA into reusable components, sort out data fetching and client state, and make it work on mobile.
magnus:genius-life:
  - i'm creatively stuck and haven't made anything in months
  - I keep abandoning my novel after work; talk through the block with me and help build a sustainable writing practice.
magnus:ghost-cli:
  - post to my ghost blog from the terminal
  - Use the Ghost Admin API to create a draft from this file, tag it release-notes and list my existing pages.
magnus:github-runner:
  - run github builds on our own machines
  - Deploy ARC on Kubernetes for autoscaling ephemeral Actions runners, and work out why the existing systemd runner shows offline.
magnus:go-to-market:
  - we built it, now how do we get customers
  - Develop a GTM plan for our developer tool, with positioning against incumbents and a choice between product-led and sales-led growth.
magnus:grafana:
  - my grafana dashboards and alerts need sorting out
  - Provision Grafana data sources and dashboards as code, and find why alert rules aren't reaching the PagerDuty contact point.
magnus:gutenberg:
  - get me a free copy of an old classic novel
  - Download Moby Dick and Frankenstein from Project Gutenberg as plain text, with the license header removed for my NLP corpus.
magnus:haystack:
  - build search over my documents with haystack
  - Create a Haystack 2 pipeline with BM25 and embedding retrieval on OpenSearch, a reranker and a Hayhooks endpoint.
magnus:headscale-backup:
  - save my headscale server before i upgrade it
  - Back up Headscale's db.sqlite, keys, config and ACLs, then restore on a new VPS without re-registering nodes.
magnus:headscale-deploy:
  - i want to run my own tailscale server
  - Install Headscale with Docker Compose on my VPS behind Caddy, configuring server_url, MagicDNS and embedded DERP.
magnus:headscale-derp:
  - my tailscale devices are slow and never connect directly
  - tailscale netcheck shows a 200ms relay; deploy a nearby derper with STUN and add it to Headscale's DERP map.
magnus:headscale-node-lifecycle:
  - add my new laptop to headscale and remove the old one
  - Create reusable preauth keys for CI runners on our self-hosted Tailscale control server, tag them and expire stale nodes.
magnus:headscale-routing:
  - reach my home printer and nas through headscale
  - Advertise 192.168.1.0/24 from my Raspberry Pi, approve the route in Headscale and make my VPS an exit node.
magnus:hugo-theme:
  - change how my hugo blog looks
  - Build a Hugo theme with baseof layouts, Tailwind through Hugo Pipes, responsive images and a gallery shortcode.
magnus:implementation-planning:
  - the spec's approved, now who builds what and when
  - Break our signed-off SSO requirements into work packages for three teams, showing dependencies, the critical path and rollout order.
magnus:incident-learning:
  - the same outages keep happening and nothing changes
  - Turn the evidence from our last three incidents and one near miss into owned fixes and regression tests, with proof they're closed.
magnus:interviewer:
  - ask me questions to figure out how i work
  - Start the workflow-architect interview to map my daily routine, the tools I use and where I get stuck.
magnus:jellyfin-cli:
  - what's new to watch on my jellyfin
  - Show movies added to my Jellyfin library this week and the next unwatched episode of each series I'm following.
magnus:jira-cli:
  - move my jira ticket to done and leave a note
  - Show me PAY-142 from the terminal, create a follow-up bug and transition the original to In Review.
magnus:jira-jql:
  - how do i search jira for tickets stuck for weeks
  - Write a JQL filter for bugs in open sprints that were reopened in the past 14 days, ordered by priority.
magnus:kanban-guru:
  - we start loads of tickets and never finish any
  - Our Jira board has 30 cards in progress for five devs; set WIP limits and help us drop sprints and reduce cycle time.
magnus:kubernetes:
  - my kubernetes apps keep restarting and i don't know why
  - Pods on our k3s cluster are in CrashLoopBackOff and one node is NotReady; diagnose with kubectl and check RBAC and networking.
magnus:langchain:
  - help me build a chatbot with langchain
  - Migrate my Python RetrievalQA code to LCEL runnables with Chroma, add tool calling and trace it in LangSmith.
magnus:langgraph:
  - build a multi-step agent in langgraph that can pause and resume
  - Create a StateGraph with a supervisor, conditional edges, a Postgres checkpointer and a human approval interrupt.
magnus:lastfm:
  - what have i been listening to most on last.fm
  - Pull my scrobbles from the past year, rank my top albums and recommend artists similar to Radiohead.
magnus:legal-strategy:
  - what legal risks should my company be worrying about
  - "Think like our general counsel on EU expansion: GDPR and AI Act exposure, IP protection and liability caps in enterprise contracts."
magnus:life-coach:
  - i feel stuck in life and want someone to keep me accountable
  - Coach me through deciding on a career change at 38, with small weekly commitments and progress check-ins.
magnus:linear:
  - what's on my plate in linear this week
  - Find the open ENG bugs in the current Linear cycle, move ENG-412 to In Review and comment with the PR link.
magnus:llama-cpp:
  - run a model on my own computer with llama.cpp
  - Build llama-server with CUDA, pick a GGUF quant for 12 GB of VRAM and tune GPU layers for tokens per second.
magnus:llamaindex:
  - chat with my documents using llamaindex
  - Build a LlamaIndex query engine over our contracts with LlamaParse, a Qdrant-backed VectorStoreIndex and a reranker.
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
magnus:multi-tenant-saas-architecture:
  - keep each customer's data separate in one shared app
  - Compare row-level security with database-per-tenant for our B2B product, covering provisioning, plan limits, usage metering and noisy neighbors.
magnus:neckbeard:
  - take this ticket all the way to shipped like a seasoned engineer
  - "Deliver this nontrivial change request end to end: intake, plan, minimal implementation, review gates, verification evidence and release."
magnus:notion:
  - look something up in my notion and update it
  - Query our Notion tasks database for overdue items and, once I confirm, set their status to Blocked.
magnus:nous-branding:
  - make artwork that looks like nous research made it
  - Create a Hermes release banner in Nous style, with a marble statue, cyberpunk textures and the official palette.
magnus:observer:
  - just watch how i work and figure out my habits
  - You've been watching this session; now infer my workflow from what I did and pass it to workflow-architect, no interview.
magnus:open-knowledge-format:
  - put our knowledge into google's okf format
  - Convert our table and metric documentation into an OKF bundle and validate its frontmatter and cross-links.
magnus:openlibrary-cli:
  - look up a book for me from its barcode number
  - Fetch title, author and publication year for these five ISBNs from Open Library, then list Le Guin's other works.
magnus:opensource-contributions:
  - first time sending a fix to someone else's project
  - I want to submit a PR to Flask. Check their contributing guide, DCO or CLA requirements and issue etiquette first.
magnus:operational-design:
  - our way of working is falling apart as we grow
  - Customer onboarding takes five weeks at 120 staff. Map the value stream, find bottlenecks and define KPIs and vendor handoffs.
magnus:org-design:
  - how should we arrange teams and managers as we grow
  - We're 140 people and one VP has fourteen reports; propose a reorg with job levels, salary bands and succession plans.
magnus:pace-plan:
  - how will we reach each other if phones and internet go down
  - Build a PACE plan for our volunteer rescue team using cell, VHF, satellite messenger and runners, with switch triggers and drills.
magnus:peertube:
  - find me some videos to watch on peertube
  - Search PeerTube instances for Blender tutorials, list that channel's latest uploads and show my server's stats.
magnus:platform-engineering:
  - let developers spin up services without filing ops tickets
  - Design an IDP for 20 teams with golden paths on Terraform, Argo CD and Kubernetes, including secrets and monitoring.
magnus:postgres:
  - my postgres database keeps getting bigger and slower
  - Autovacuum can't keep up on our 800GB PG14 primary and the replica lags; check bloat, EXPLAIN plans and WAL settings.
magnus:privacy-engineering:
  - make sure we really handle and delete people's data properly
  - Turn our GDPR obligations into a PII flow map, retention rules and testable erasure criteria covering backups and vendors.
magnus:product-adoption:
  - we launched it and hardly anyone uses it
  - Only 12% of licensed seats tried our reporting feature and few return; diagnose activation barriers and plan onboarding changes.
magnus:product-analytics-and-measurement:
  - figure out what to track so we know the feature works
  - Create a north star metric tree and Amplitude event taxonomy for onboarding, with owners and checks that events fire correctly.
magnus:product-design-and-ux:
  - work out how this feature should behave for users
  - Scope is approved for bulk import. Define task flows, navigation, error and recovery states and a usability test plan for handoff.
magnus:product-discovery:
  - figure out what the people asking for this really need
  - Plan stakeholder interviews with finance and ops, who disagree about the approvals tool, and turn their answers into requirements.
magnus:product-experimentation:
  - what's the cheapest way to find out if people want this
  - We assume teams will pay for AI summaries. Choose between a fake door, concierge test or A/B, with guardrails and decision rules.
magnus:product-lifecycle:
  - guide my product from first idea all the way to retirement
  - We've finished discovery on our invoicing product; work out which phase comes next and carry it through roadmap, delivery, adoption and review.
magnus:product-lifecycle-learning:
  - did the feature we shipped do what we hoped
  - It's been 90 days since launch; compare actual adoption with our forecast, revisit our assumptions and recommend whether to continue or retire it.
magnus:product-methodology:
  - we've done customer research, now decide what to build and explain it
  - Turn our interview findings into an opportunity solution tree, a MoSCoW backlog, a decision log and a stakeholder update.
magnus:product-operations-and-governance:
  - nobody knows who gets to decide what we build
  - "Set up product ops for six teams: request intake, a RACI for decisions, and recurring portfolio and roadmap reviews with escalation paths."
magnus:product-roadmapping-and-portfolio:
  - plan what we build next without promising exact dates
  - Turn our feature timeline for three products into Now/Next/Later bets tied to outcomes, with capacity splits and kill criteria.
magnus:product-strategy:
  - where should our product be heading in the next few years
  - As the new head of product, I need a vision, a PMF assessment from our retention curves and three strategic bets.
magnus:production-excellence:
  - are we actually ready to ship this or should we wait
  - Combine our load test results, migration plan and restore drill into a go/no-go call for Tuesday, with owners for the exceptions.
magnus:production-readiness:
  - is this service really safe to put live
  - Run a PRR for our new payments service, gathering evidence on ownership, alerting, rollback and capacity, and record the launch decision.
magnus:programming-principles:
  - what would the classic programming books say about this code
  - Critique this billing module using Ousterhout, Fowler and The Pragmatic Programmer, and tell me whether to split it or deepen it.
magnus:promise-theory:
  - our people and bots keep dropping handoffs between them
  - Model our human and agent support team with Mark Burgess's promises, showing who commits to what and how we assess reliability.
magnus:pydanticai:
  - build a python ai agent with pydantic ai
  - Create a PydanticAI support agent with typed output, database deps through RunContext, streaming and TestModel tests.
magnus:qa-methodology:
  - our team has no real approach to testing
  - Create a risk-based test strategy for weekly releases, covering what to automate, regression scope, release gates and escaped defect metrics.
magnus:raleigh:
  - look up city data for raleigh north carolina
  - Pull 2024 building permits near downtown Raleigh from the open data portal and export them as GeoJSON.
magnus:release-engineering:
  - shipping is slow and scary, fix how we release
  - Move us from monthly big-bang deploys to trunk-based release trains with canaries, semver, artifact promotion and rollback.
magnus:remote-systems-administration:
  - log into my servers and fix them without locking me out
  - Patch our 20 Debian and FreeBSD hosts over SSH with Ansible, canary first, checking services after each batch.
magnus:research-and-vault:
  - look this topic up and save it as notes i can keep
  - Research solid-state batteries online, split the findings into one-idea Zettelkasten notes with sources and file them in my vault.
magnus:research-methodology:
  - look into this properly with sources i can trust
  - Investigate whether four-day weeks raise productivity. Define the method, weigh source credibility and keep an evidence trail for my article.
magnus:resilience-and-recovery:
  - would we actually survive losing a whole region
  - Plan a game day covering database failover, backup restores and degraded modes, with evidence that we meet our RTO.
magnus:restic:
  - back up my files every night with restic
  - Schedule restic to Backblaze B2 with a systemd timer, forget and prune rules, and a test restore.
magnus:secure-software-engineering:
  - build this feature so it's safe from the start
  - We're adding document sharing; define security requirements, permission checks, input validation and safe defaults as we implement it.
magnus:security-audit-methodology:
  - plan a proper security review of our own system
  - Scope a defensive assessment of our billing service, with written authorization, architecture and dependency checks and a severity scheme.
magnus:semantic-spacetime:
  - my agents slowly stop meaning the same thing by the same words
  - Model our multi-agent handoffs with Burgess's Semantic Spacetime and promise theory to locate where shared understanding drifts.
magnus:seo-audit:
  - why isn't my website showing up on google
  - Audit our site's robots.txt, sitemap, canonicals, JSON-LD and meta tags, and give me a prioritized list of search fixes.
magnus:site-reliability-engineering:
  - we're always firefighting outages and want that to stop
  - Start an SRE practice for our 20 person team with SLOs, an on-call rotation, incident commander roles and blameless postmortems.
magnus:slack:
  - catch me up on what people said in slack
  - "Search #incidents for last week's messages about the Redis outage, read the threads and list any shared files."
magnus:software-architecture:
  - should this be one big app or lots of small services
  - We're eight engineers designing a booking platform; weigh modular monolith against event-driven microservices, covering boundaries, consistency and future growth.
magnus:software-architecture-analysis:
  - figure out how this app works so we can build our own
  - Study this open-source note app's components, data flows and telemetry, then write a clean-room design spec for a local-first replacement.
magnus:spec-driven-development:
  - write the requirements first and have ai build exactly that
  - Set up an SDD pipeline where SPEC.md is broken into tasks for coding agents, with review and verification gates between phases.
magnus:strategy-frameworks:
  - not sure where to take the company over the next few years
  - Should we acquire a rival or expand into Germany? Work through it with Porter's five forces, Ansoff and our capital constraints.
magnus:stripe:
  - how much money is in our stripe account
  - List this week's failed Stripe payments and active subscriptions, then cancel Acme's after showing me a dry run.
magnus:supabase:
  - my supabase users can see each other's stuff
  - Write a Supabase migration with row level security for team-owned projects, test it with pgTAP and regenerate the TypeScript types.
magnus:systematic-debugging:
  - i've tried three fixes and it's still broken
  - This integration test fails only in CI; reproduce it, gather evidence and establish the root cause before changing any code.
magnus:tailnet-policy:
  - control which devices can reach what on my tailscale network
  - Write a Headscale ACL letting group:dev SSH to tag:staging only, auto-approving subnet routes, with policy tests.
magnus:tailscale:
  - host my own tailscale so my devices can find each other
  - Deploy Headscale on a VPS, enroll my laptops with preauth keys and add a subnet router and DERP server.
magnus:tailscale-client:
  - my laptop won't join our headscale network
  - Enroll my Ubuntu box with tailscale up against our own login server, then find out why peers only connect through DERP relays.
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
magnus:terraform:
  - terraform is locked up and doesn't match what's really there
  - Our OpenTofu plan wants to destroy RDS after a module refactor; add moved blocks, clear the stale lock and reconcile drift.
magnus:three:
  - put a spinning 3d globe on my web page
  - Create a plain JS Three.js scene that loads a GLB model with OrbitControls, lighting and shadows.
magnus:tmdb-cli:
  - find me a good movie for tonight
  - Search TMDb for PG-13 sci-fi films since 2020 rated above 7, with cast details and what's trending this week.
magnus:traefik:
  - traefik gives me a 404 and https won't work
  - Put Traefik in front of my Docker Compose services with Let's Encrypt wildcard certs through Cloudflare DNS challenge and basic auth on the dashboard.
magnus:trakt:
  - what's good to watch on tv tonight
  - Show this week's trending series and most anticipated films on Trakt, top ten each.
magnus:transistor:
  - how many people listened to my podcast lately
  - List my Transistor.fm shows and latest episodes with download stats and subscriber numbers for this month.
magnus:travel-guide:
  - plan a trip that suits us, not the usual tourist list
  - Put together a five-day Lisbon guide for May with a toddler and my mom's bad knee, including neighborhoods, food and sources.
magnus:vercel-eve:
  - build a long running agent with vercel eve
  - Create an Eve agent with a Slack channel, a daily schedule and sandboxed tools, and deploy it so sessions survive restarts.
magnus:verification-methodology:
  - prove this is really finished before we call it done
  - Check the migration against its five acceptance criteria and give pass or fail for each, with commands and evidence I can reproduce.
magnus:vllm:
  - my vllm server keeps crashing or crawling
  - Our vLLM pod on Kubernetes OOMs at startup. Tune max-model-len and gpu-memory-utilization, then benchmark TTFT and throughput.
magnus:web-accessibility:
  - can someone use my site with only a keyboard
  - Review our checkout for tab order, semantic HTML, error announcements and 400% zoom, with an NVDA test plan.
magnus:woodpecker-ci:
  - get woodpecker running builds for my self-hosted git
  - My Woodpecker pipelines stay pending after connecting Forgejo; check the agent's Docker Compose setup and .woodpecker.yml.
magnus:workflow-architect:
  - learn how i work and build helpers around my routine
  - Interview me about my week of triage, coding and reviews, then turn that process into a custom set of agent skills.
magnus:writers-helper:
  - i'm stuck halfway through my book
  - My fantasy manuscript stalled at 40,000 words; help me fix the plot outline, deepen the characters and plan revisions before querying agents.
magnus:yc-default-alive-calculator:
  - will my startup turn a profit before the money runs out
  - We have $600k in the bank, $30k MRR growing 8% monthly and $80k expenses; are we default alive?
magnus:yc-weekly-growth-compass:
  - is my startup growing fast enough
  - MRR went from $4k to $5.2k in six weeks; what's our week-over-week rate against Y Combinator benchmarks, and where are we in a year?
mblode:audit-ui:
  - give my interface one last polish check before we ship
  - Do a pre-release pass on our web UI for focus states, contrast, hit targets, font details and rough edges.
mblode:define-architecture:
  - starting a new typescript app, how should i lay it out
  - Define a Turborepo structure with a Next.js frontend and API, including handler, service and DAO layers and shared conventions.
mblode:design-ui:
  - my website looks generic, give it some style
  - "Pick a visual direction for our analytics SaaS admin: fonts, palette, spacing and density, so it stops looking like default Tailwind."
mblode:implement-frontend:
  - build this form in react the way our standards say
  - Implement the profile editor in Next.js with React Hook Form, Zod, React Query and strict types, keeping logic in hooks.
mblode:multi-tenant-platform-architecture:
  - let each customer have their own site and domain on my platform
  - Architect a site builder on Cloudflare Workers for Platforms with tenant subdomains, custom hostnames, dispatch routing and per-plan limits.
mblode:optimise-seo:
  - help my web app show up better on google
  - Add sitemap.ts, robots, canonical links and Open Graph metadata to our Next.js site, including 500 generated city pages.
mblode:plan-feature:
  - think this change through with me before we touch any code
  - We're adding team invitations across the API, database and frontend; write a step-by-step implementation spec first.
mblode:review-pr:
  - look over my changes for real bugs, skip the nitpicks
  - Review my branch against main for logic errors and CLAUDE.md violations before I open the pull request.
mblode:ui-animation:
  - make the transitions in my app feel smooth
  - Review our Framer Motion modals and toasts for duration, easing and jank, and support prefers-reduced-motion.
mohit:ab-test-planner:
  - how many visitors do i need to know which version wins
  - Plan a split test for our checkout button with 3% baseline conversion, a 10% MDE, guardrail metrics and run length.
mohit:accessible-travel-planner:
  - planning a holiday with a wheelchair and don't want surprises
  - I'm flying to Lisbon with a powerchair. Help verify roll-in showers, book airport assistance and plan for batteries and medication.
mohit:accommodation-request:
  - how do i ask my boss for adjustments for my adhd
  - Draft an ADA request to HR for flexible hours and a quiet workspace without disclosing more medical detail than necessary.
mohit:aeo-optimizer:
  - get chatgpt to quote my article
  - Restructure this CRM guide with question headings and short direct answers so Perplexity and AI Overviews cite it.
mohit:after-the-disaster:
  - our house just flooded and i don't know what to do first
  - We evacuated after last night's fire. Tell me the order for shelter, damage photos, the insurance claim and FEMA aid.
mohit:agent-design-review:
  - my ai agent goes in circles and burns money, what's wrong
  - "Critique our LangGraph support agent with 14 tools before launch: failure modes, stop conditions, token cost and risky actions."
mohit:agent-era-pricing:
  - customers need fewer logins now that bots do the work, how do we charge
  - AI agents are shrinking our per-seat revenue. Design a move to usage or outcome pricing with a migration path for existing accounts.
mohit:agent-hiring-panel:
  - how do i choose which ai agent to trust with this job
  - We're comparing three AI support agents; design a trial on real tickets, a scorecard and 30-day KPIs for keeping or dropping one.
mohit:agent-incident-postmortem:
  - our chatbot did something terrible, write up what happened
  - Our support LLM invented a refund policy and issued $8k in credits. Run a blameless review with guardrail fixes and regression evals.
mohit:agent-observability-spec:
  - how will we know if our ai feature misbehaves in production
  - Define spans, token cost metrics, quality monitors and alert thresholds for our tool-calling support bot, with PII-safe logging.
mohit:agent-readiness-audit:
  - could an ai agent sign up and use our product alone
  - "Score our developer platform from a bot's perspective: llms.txt, OpenAPI quality, getting an API key and how actionable the errors are."
mohit:agent-severance:
  - we're retiring a bot, make sure it leaves nothing behind
  - "Decommission our old sales agent: list its API keys and OAuth grants, archive then wipe its memory and brief its replacement."
mohit:ai-assisted-performance-review:
  - how do i fairly rate someone when ai does their work
  - One engineer tripled her PRs with Copilot; help me separate her judgment from the tool in her annual appraisal and calibration.
mohit:ai-content-audit:
  - our blog is full of ai fluff, what should go
  - We published 400 ChatGPT-written articles and rankings fell; flag the hollow ones and sort them into keep, rewrite or remove.
mohit:ai-disclosure-policy:
  - do we have to tell people when something's made by ai
  - Write our policy for labeling chatbot replies and generated marketing images, with exact wording and EU AI Act considerations.
mohit:ai-usage-policy:
  - we need simple rules for staff using chatgpt
  - "Draft one-page GenAI guidelines for our 80-person agency: allowed tools, what client data can't be pasted and when to disclose."
mohit:analyst-relations-brief:
  - we've got a call with gartner, what do we say
  - Prepare our CEO for a thirty-minute Magic Quadrant briefing with key messages, customer proof points and tough questions.
mohit:api-for-yourself:
  - write a nerdy guide to working with me
  - I'm joining as an engineering manager; make my personal README look like API docs, with meeting limits and error responses.
mohit:api-test-plan:
  - what should i check to be sure this endpoint works
  - List Postman test cases for POST /orders, including bad payloads, expired tokens, status codes and schema conformance.
mohit:apology-letter:
  - we messed up and need to say sorry properly
  - We double-charged 600 customers on Monday; write an email that owns the mistake, explains refunds and says what we're changing.
mohit:apprentice-first-week:
  - new kid starts on site monday, what do i teach him
  - I'm an electrician taking on a 17-year-old trainee; plan his first five days, covering PPE, tools he can use and supervised jobs.
mohit:arrival-setup:
  - just moved abroad and every form needs another form first
  - I land in Berlin next week; in what order do I do Anmeldung, bank account, SIM, health insurance and tax ID?
mohit:assumption-bounty:
  - which guesses in this plan would cost us most if wrong
  - Before we sign a second warehouse lease, list what the business case takes for granted, with dollar exposure and the cheapest test for each.
mohit:assumption-mapper:
  - what are we taking for granted in this product plan
  - Read our marketplace PRD, surface unstated beliefs about users, tech and revenue, and rank which to test first.
mohit:async-decision-memo:
  - can we decide this without another meeting
  - Our team spans four time zones. Write a memo on choosing a CI vendor with comment rules, a decider and a Friday deadline.
mohit:attention-reset:
  - i can't stop scrolling and my focus is shot
  - My screen time is seven hours daily, mostly TikTok. Give me a realistic month-long digital detox that allows for slip-ups.
mohit:band-agreement:
  - my bandmates and i need to settle who gets what
  - Our four-piece just got a sync offer; draft terms for songwriting royalties, gig income, the name and a member leaving.
mohit:bennett-time-audit:
  - my evenings just vanish, where does my time go
  - Review my work week using Arnold Bennett's 24 Hours a Day method and find 90 minutes for serious reading.
mohit:board-minutes:
  - write the official record of our directors meeting
  - Turn my notes from Tuesday's nonprofit board session into minutes with attendance, quorum, motions, votes and action items.
mohit:body-double-session:
  - i can't get started, just sit with me while i work
  - I have ADHD and have dodged my taxes for weeks; be my Focusmate for 45 minutes and check in every ten.
mohit:bookkeeping-categorization:
  - my business transactions are a jumble, sort them into buckets
  - Create a chart of accounts for my design studio and QuickBooks rules to classify this bank CSV.
mohit:boolean-search-builder:
  - help me search linkedin for the right people to hire
  - "Write LinkedIn Recruiter and Google site: strings for senior Rust engineers in Berlin, with title synonyms and excluding agencies."
mohit:brainstorming:
  - throw lots of ideas at me, including weird ones
  - Generate 30 wildly different ways to cut trial churn, then narrow to three using cost and impact criteria.
mohit:brand-impersonation-response:
  - scammers are pretending to be our company online
  - A lookalike domain and a fake video of our CEO are pushing a crypto scam. Plan takedowns and customer warnings.
mohit:candidate-scorecard:
  - sum up my interview notes, should we hire this person
  - Combine four panelists' feedback on a PM candidate into competency ratings with evidence and a hire or no-hire call.
mohit:cash-flow-forecast:
  - will we have enough in the bank to make payroll next month
  - Build a weekly 13-week cash projection from our AR, AP and payroll dates and show when the balance bottoms out.
mohit:category-page-brief:
  - plan the running shoes section of my online shop
  - Write a brief for our Shopify linen bedding collection page with target keywords, intro copy, filters, sort order and internal links.
mohit:clinical-trial-protocol:
  - write up the plan for testing our drug on patients
  - Draft a Phase 2 RCT synopsis for a migraine drug with endpoints, inclusion and exclusion criteria and safety monitoring for IRB review.
mohit:clip-factory:
  - chop my long podcast into short clips for tiktok
  - From this ninety-minute Twitch VOD transcript, pick ten moments for Shorts with in and out times, hooks and captions.
mohit:clone-brief:
  - can't make the meeting, help someone speak for me
  - Sam is covering Thursday's budget meeting for me. Write a one-pager with my positions, what he can concede and my non-negotiables.
mohit:code-simplification:
  - it works but it's way more complicated than it should be
  - The export feature ended up with three factories and single-use interfaces; apply YAGNI and flatten it while keeping tests green.
mohit:cohort-curve-model:
  - work out what a customer is worth from how long they stay
  - Monthly retention runs 100, 62, 48, 41 and 37 percent at $20 ARPU; fit the decay and project 24-month LTV.
mohit:collections-email:
  - a client hasn't paid me and i feel awkward chasing
  - Write three escalating reminders for a $4,200 invoice that's 30 days past due, without wrecking the relationship.
mohit:coming-out-rehearsal:
  - help me practice telling my mum i'm gay
  - I want to tell my religious parents I'm trans while still living at home; role-play it and plan for my safety.
mohit:committee-handover-pack:
  - i'm stepping down from our club and everything's in my head
  - After six years as PTA secretary I'm leaving. Help document accounts, yearly deadlines and key contacts for my successor.
mohit:comparative-market-analysis:
  - what should this house be listed for
  - Price my seller's 3-bed, 1,850 sq ft ranch from these five MLS comps, adjusting for the pool and updated kitchen.
mohit:competitive-analysis:
  - how do we stack up against our rivals
  - Compare our project tracker with Linear, Asana and Jira on features and pricing, and show the gaps we could own.
mohit:competitive-intelligence-monitor:
  - keep an eye on what our rivals are up to
  - What have Linear and Asana changed in pricing, features and hiring since last month, and should our roadmap react?
mohit:complaint-letter:
  - the company won't give my money back, write to them
  - My washing machine failed after three months and support ignored two emails; draft a firm letter demanding replacement within fourteen days.
mohit:content-repurposer:
  - turn my blog post into stuff for every social network
  - Tengo un artículo de 2.000 palabras sobre teletrabajo; adáptalo a un hilo, un post de LinkedIn, un carrusel y un guion para Reels.
mohit:content-style-guide:
  - everyone here writes differently, we need shared rules
  - Create a voice and tone guide for our fintech's UI copy and blog, with do/don't examples, terminology and punctuation rules.
mohit:context-bankruptcy:
  - my assistant remembers loads of wrong stuff, time for a reset
  - Our eight-month-old agent keeps acting on outdated facts. Audit its memory files, purge the bad ones and restate what's true.
mohit:context-engineering-review:
  - we stuff way too much into our ai's prompt
  - Each request sends 60k tokens of system prompt, tool schemas, history and RAG chunks. Find the bloat and conflicting instructions.
mohit:creator-deal-decoder:
  - a brand sent me a contract, am i getting ripped off
  - This $1,500 TikTok UGC deal wants perpetual usage, whitelisting and six months' exclusivity. Flag the risks and draft a counter.
mohit:credential-recognition:
  - will my degree count in the country i'm moving to
  - I'm a nurse trained in the Philippines moving to Canada. Who assesses my license, what documents are needed, and is bridging required?
mohit:credit-from-scratch:
  - just moved countries and nobody will give me a credit card
  - I arrived in the US on an H-1B with no FICO score. Plan secured cards and credit-builder steps for the first year.
mohit:cs-health-scorecard:
  - is this customer about to leave us
  - Acme's $120k renewal is in ninety days, usage is down and their champion left; give me a red-amber-green churn risk scorecard.
mohit:customer-advisory-board:
  - get our top customers together regularly to advise us
  - We're launching a CAB with twelve enterprise accounts; draft the charter, selection criteria, invite email and first half-day agenda.
mohit:customer-journey-map:
  - map what customers go through from finding us to buying
  - Haz el journey map de nuestra app bancaria, desde el registro hasta la primera transferencia, con emociones, puntos de dolor y oportunidades.
mohit:customer-success-plan:
  - agree with a new client on what success looks like
  - Prepara un plan de éxito a doce meses para nuestra cuenta con Banco Sol, con objetivos, hitos, responsables y métricas hasta la renovación.
mohit:decision-autopsy:
  - was that a bad call or just bad luck
  - Our Brazil launch flopped; assess the decision on what we knew at the time, without hindsight bias or blame.
mohit:deck-autopsy:
  - here are pics of their slides, what aren't they telling us
  - I screenshotted a rival's Series A pitch; pick apart the story, check whether the figures add up and spot misleading charts.
mohit:deepfake-drill:
  - would our finance team fall for a fake boss call
  - Run a tabletop where a cloned CEO voice demands an urgent $200k transfer, testing our callback and approval steps.
mohit:delta-briefing:
  - my weekly report says the same thing every time
  - Rework our Monday competitor digest to keep state between editions and lead with what's new, changed or resolved.
mohit:diagnosis-limbo-kit:
  - i've been sick for years and no doctor knows why
  - After three years of fatigue and normal labs, help me build a symptom timeline for rheumatology and chase my stalled referral.
mohit:digital-death-plan:
  - what happens to my online stuff if i die
  - Help me arrange for my wife to reach my 1Password, iCloud photos and crypto after I'm gone, including legacy contacts.
mohit:disability-disclosure-decision:
  - should i tell my boss about my adhd
  - I have MS and start a new job next month; help me weigh telling HR, timing and asking for accommodations.
mohit:discharge-summary:
  - write up this patient's hospital stay for their family doctor
  - Draft a discharge note for a five-day pneumonia admission with hospital course, medication reconciliation, pending labs and PCP follow-up.
mohit:dispute-letter:
  - i got billed for something i never bought, help me complain
  - Draft a letter to Chase contesting a duplicate $340 hotel charge, citing my receipts and requesting a chargeback.
mohit:donor-update:
  - thank the people who gave us money and show it helped
  - Write a warm email to monthly givers about the 40 dogs rehomed this spring, without asking for another donation.
mohit:elected-rep-letter:
  - get my local politician to actually do something about this
  - Draft a letter asking my MP to back a crossing outside our primary school, plus a follow-up if they ignore it.
mohit:emergency-doc-kit:
  - which important papers should i have ready if disaster hits
  - We're in a hurricane zone; list the passports, deeds, policies and prescriptions to copy, and how to store them encrypted for FEMA claims.
mohit:empty-state-writer:
  - what should the screen say when there's nothing in it yet
  - Write a headline, body and CTA for our blank projects dashboard on first login and for searches that match nothing.
mohit:error-message-writer:
  - our app just says something went wrong, word it better
  - Rewrite these 12 payment and form validation errors in plain language, each with a next step and no blame.
mohit:eulogy-writer:
  - dad died and i have to speak at the funeral
  - My grandmother's memorial is Saturday and I only have scattered memories; help shape a four-minute tribute I can get through.
mohit:eval-rubric-designer:
  - how do i grade whether the ai's answers are any good
  - Create 1-to-5 criteria for our summarizer's accuracy and tone, plus a judge prompt calibrated against human labels.
mohit:evidence-lock:
  - only say things you can back up from these documents
  - Rewrite this board memo using just the three attached reports, footnoting each statement with a quote and flagging anything unsupported.
mohit:executing-plans:
  - work through this plan and tell me if anything doesn't match
  - Carry out docs/migration-plan.md in order, checking each step, logging progress and flagging deviations before you continue.
mohit:executive-summary:
  - boil this long report down for the bosses
  - Condense this 40-page vendor proposal to a one-page TL;DR for our CFO, leading with the recommendation and decision needed.
mohit:expense-policy:
  - we need rules on what staff can claim back
  - Write a T&E policy for our 50-person remote company with per diems, hotel caps, receipt rules and approval limits.
mohit:exploratory-test-charter:
  - help me poke around this feature for bugs our tests miss
  - Write three 60-minute SBTM charters for manual QA of the new checkout, focused on the riskiest areas.
mohit:faith-transition-companion:
  - i don't believe anymore and i'm scared to tell my family
  - I'm deconstructing after thirty years as a Jehovah's Witness; help me talk to my mother and cope with possibly being shunned.
mohit:financial-statement-explainer:
  - my accountant sent these numbers and i don't understand them
  - Walk me through my bakery's income statement and balance sheet without jargon; why are we profitable yet short of cash?
mohit:fine-appeal-letter:
  - got an unfair parking ticket, help me fight it
  - The council issued a £70 PCN where the sign was hidden by a tree; draft my challenge using the photos I took.
mohit:first-maintainer-month:
  - my side project got popular and i'm drowning in issues
  - My library just hit 2,000 GitHub stars; set up CONTRIBUTING, issue forms, polite ways to say no and a sustainable triage routine.
mohit:flare-day-planner:
  - i need a plan for days when my illness gets bad
  - My lupus flares wipe out whole weeks. Help me spot warning signs, plan a bare-minimum routine and prewrite cancellation texts.
mohit:franklin-decision-ledger:
  - i'm torn between two choices and keep going in circles
  - Should I take the Berlin offer or stay? Use Ben Franklin's pros and cons method, cancelling reasons of equal weight.
mohit:frontend-design:
  - my page looks like generic ai slop, make it nice
  - Restyle our React settings dashboard with proper hierarchy, spacing and empty, loading and error states, and lose the purple gradients.
mohit:game-night-planner:
  - friends are coming over, which board games should we play
  - Seven guests Saturday, two hardcore and five casual, for four hours; pick a running order from Codenames, Catan, Wavelength and Wingspan.
mohit:go-bag-builder:
  - what should we pack in case we have to evacuate
  - We live in wildfire country with a toddler, a cat and my insulin; build our 72-hour grab-and-go kit.
mohit:go-to-market:
  - we're launching soon and don't know how to describe it
  - "Build a GTM pack for our AI meeting notes tool: positioning statement, key messages, feature-to-benefit table and use cases."
mohit:grief-admin:
  - my mum died and i can't face all the paperwork
  - Dad passed last week. Tell me who to notify about pension, banks and utilities, what's urgent and what can wait.
mohit:grocery-budget-audit:
  - why do we spend so much on food every month
  - Here are two months of Costco receipts and DoorDash charges for our family of four; find the leaks and realistic savings.
mohit:group-trip-negotiator:
  - my friends can't agree on anything for our holiday
  - Seven of us are planning Lisbon on very different incomes; help raise budgets, choose an Airbnb and split costs fairly.
mohit:human-in-the-loop-design:
  - when should our bot ask a person before acting
  - Our agent issues refunds and reviewers approve everything blindly; design risk tiers, batched sign-offs, escalation and audit logging.
mohit:i18n-readiness-review:
  - how much would break if we translated our app
  - Before launching in Japan and the UAE, audit our code for concatenated strings, date and currency assumptions and RTL blockers.
mohit:impact-report:
  - show our donors what their money did this year
  - Write our food bank's annual report with 410,000 meals served, two beneficiary stories, financials and a closing ask.
mohit:incident-postmortem:
  - write up why the site went down yesterday
  - Draft a blameless RCA for Tuesday's 47-minute SEV1 checkout outage, with timeline, impact and owned action items.
mohit:incident-public-statement:
  - something went badly wrong and we need to tell the public
  - "Draft a press statement on yesterday's breach of 12,000 customer emails: what happened, what we're doing and next update."
mohit:incremental-implementation:
  - do this a bit at a time so nothing breaks
  - Add multi-currency support in thin slices, running tests after each one so the app is always deployable.
mohit:insurance-claim:
  - my insurance refused to pay and i want to fight it
  - Write an appeal for our denied burst pipe claim, citing the homeowners policy, plumber's report and $8,400 in itemized damage.
mohit:interview-me:
  - i'm not sure what i want, ask me questions first
  - I need some kind of sales dashboard; quiz me one thing at a time until the requirements are clear, before writing code.
mohit:interview-question-bank:
  - i'm hiring, what should i ask the candidates
  - Create behavioral and technical questions for a senior data analyst loop, with follow-ups and a rubric for strong and weak answers.
mohit:jury-duty-navigator:
  - got called for jury duty and the date's terrible
  - My summons falls during a prepaid trip and I'm self-employed; help me request a postponement and understand pay and voir dire.
mohit:launch-tiering-framework:
  - how big a fuss should we make about this release
  - We're shipping SSO and a new analytics product; decide which deserves a full GTM push and which gets a changelog post.
mohit:legacy-letter:
  - i want to leave my kids something to read after i'm gone
  - I have a serious diagnosis; help me write to my daughter for her 18th birthday, with family stories and my hopes for her.
mohit:literature-review:
  - pull these papers together into a chapter for my thesis
  - Synthesize 25 studies on remote work and burnout by theme, with methods critique, research gaps and APA citations.
mohit:llm-guardrails-spec:
  - decide what our chatbot must never do before launch
  - Write a safety spec for our banking assistant with input and output filters, PII handling, injection defenses and human escalation.
mohit:loan-decoder:
  - is this loan a good deal or am i being ripped off
  - The dealer offered $28,000 over 72 months at 9.9% APR with add-ons; work out total cost and any prepayment traps.
mohit:machiavelli-counsel:
  - office politics are getting nasty, how do i play this
  - A new VP is sidelining my team. What would Machiavelli say about my allies and leverage, and what's the ethical move?
mohit:marketplace-listing-optimizer:
  - my etsy item gets no views or sales
  - Our garlic press ASIN sits on page four of Amazon; improve the title, bullets, backend search terms and image plan.
mohit:masking-budget:
  - acting normal all day at work is wiping me out
  - I'm autistic and have a three-day conference coming; help me decide where masking is worth it and schedule recovery to avoid burnout.
mohit:meal-prep-os:
  - cook once on sunday and eat all week from what i've got
  - I have chicken thighs, rice, chickpeas and spinach. Plan a 90-minute batch cook giving varied lunches and dinners until Friday.
mohit:mechanic-quote-decoder:
  - is my mechanic ripping me off
  - I went in for squeaky brakes and got a $1,900 estimate with flushes and struts; which items are needed and what should I ask?
mohit:medical-bill-decoder:
  - why is this hospital bill so huge
  - Me cobraron 4.800 dólares por una visita a urgencias; explícame los códigos CPT, compáralos con mi seguro y dime qué puedo reclamar.
mohit:metric-gaslighting-detector:
  - these numbers look too good, what are they hiding
  - Before I show the board this 40% engagement jump, check for cherry-picked dates, changed denominators and survivorship bias.
mohit:metrics-framework:
  - which numbers should we be watching for our product
  - Define a North Star for our B2B collaboration app, with input KPIs, guardrail metrics and a driver tree for each team.
mohit:microcopy-writer:
  - what should this button say so people get it
  - Write the field labels, helper text, tooltips and confirm dialog for our cancel subscription form, with a few options each.
mohit:model-migration-plan:
  - the ai model we rely on is being retired, now what
  - Plan moving our production assistant from GPT-4o to Claude with regression evals, shadow traffic, canary rollout and rollback.
mohit:model-selection-advisor:
  - which ai model is good enough without costing a fortune
  - We classify two million tickets monthly on Opus; compare Haiku, GPT mini and Llama on accuracy, speed and price.
mohit:name-change-navigator:
  - just got married, where do i need to update my last name
  - After my divorce I'm returning to my maiden name. Order the updates for Social Security, DMV, passport, banks and payroll.
mohit:open-house-plan:
  - showing a house on sunday and i want a good turnout
  - "Plan Saturday's open house for my three-bed listing: Zillow and social promotion, signage, sign-in sheet and buyer follow-up."
mohit:outcome-tracker:
  - write down what we expect so we can see if we were right
  - Log the predictions behind our Q3 roadmap with confidence and check dates, then score last quarter's against actuals.
mohit:perimenopause-navigator:
  - i'm 45, can't sleep, periods are weird, is it hormones
  - I've had night sweats, brain fog and irregular cycles for months. Help me track them and ask my doctor about HRT.
mohit:permit-navigator:
  - do i need the city's permission to build a deck
  - I'm converting my Austin garage into a home bakery; list the zoning, building and health approvals and their order.
mohit:pixel-gif-maker:
  - make a fun little animation saying ship it for slack
  - Create an 8-bit GIF with scrolling 'CONGRATS PRIYA' and confetti that I can drop in a PR comment.
mohit:power-outage-plan:
  - what do we do if the electricity is out for days
  - Hurricane season is coming and Dad uses an oxygen concentrator and refrigerated insulin. Prepare us for a week-long blackout.
mohit:premortem-assassin:
  - tell me all the ways this plan will fail before we commit
  - We sign off the billing migration on Monday. Assume it flopped six months later and give the likeliest causes and early warning signs.
mohit:press-kit-epk:
  - my band needs something to send venues and music blogs
  - Build an EPK for our folk trio with a short bio, our 4,000 Spotify listeners, live video links and a booking pitch.
mohit:privacy-policy-drafter:
  - my website needs a page saying what we do with people's data
  - Draft a readable privacy policy for our app, which collects email and location and uses Stripe and PostHog, covering GDPR and CCPA.
mohit:product-description:
  - write something that makes people want to buy my candles
  - Rewrite the Shopify and Amazon listing for our insulated bottle with an SEO title, benefit bullets and a persuasive opening.
mohit:product-naming:
  - i can't think what to call my app
  - Brainstorm 20 names for our AI scheduling feature and shortlist five by memorability, pronunciation and likely trademark trouble.
mohit:promotion-plan:
  - i want to run a sale without losing money
  - "Plan Black Friday for my Shopify candle store: discount versus bundles at 55 percent margin, with timing and break-even."
mohit:prompt-regression-suite:
  - every time we tweak the prompt something else gets worse
  - We're switching models for our summarizer; design a golden set, scoring and CI thresholds that block quality drops.
mohit:property-investment-analysis:
  - would buying this place to rent out pay off
  - Underwrite a $340k duplex with 25% down at 6.8% and $3,100 rent; show NOI, cap rate and monthly cash flow.
mohit:property-offer-letter:
  - write the owners a note so they pick us for the house
  - We're up against four bids on a bungalow; draft a warm letter mentioning our preapproval and flexible closing, avoiding fair housing problems.
mohit:qa-release-signoff:
  - testing's done, are we ok to ship tomorrow
  - "Write the go/no-go for v4.2: 312 tests passed, two P2 bugs remain open, and Safari wasn't covered."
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
mohit:regex-builder:
  - i need a pattern that matches phone numbers
  - Write a JavaScript regex for invoice IDs like INV-2024-00123 with named groups, test strings and a breakdown.
mohit:release-day-countdown:
  - my song comes out in two months, what do i do when
  - My single drops on June 6 through DistroKid. Schedule the upload, Spotify editorial pitch, pre-saves and TikTok content backwards from then.
mohit:rental-application:
  - help me convince a landlord to pick me for this flat
  - Write a cover note for a competitive two-bed apartment. We're freelancers with a cat, good references and thin credit.
mohit:resale-flip-kit:
  - help me sell my old stuff for a decent price
  - I'm listing a used Canon camera on eBay and Facebook Marketplace; write the title, set a price and script lowball replies.
mohit:rfp-writer:
  - ask several suppliers for bids i can compare fairly
  - Draft an RFP for a new payroll system covering scope, requirements, pricing format, weighted scoring and submission deadlines.
mohit:rice-prioritisation:
  - too many feature ideas, which should we do first
  - Rank these 15 backlog items for Q3 by reach, impact, confidence and effort, and flag shaky estimates.
mohit:roadmap-narrative:
  - turn our list of planned features into a story execs get
  - Here are our 12 RICE-ranked initiatives; explain the H2 roadmap to sales and the board with themes tied to company goals.
mohit:role-redesign-for-ai:
  - ai does half my team's work now, what should their jobs be
  - Chatbots now close most tier-one tickets; rewrite our support rep role with new responsibilities, fair targets and a career path.
mohit:rollback-plan:
  - how do we undo tonight's release if it goes wrong
  - Write a backout plan for Friday's schema migration and deploy, with trigger thresholds, exact commands and who makes the call.
mohit:roommate-agreement:
  - moving in with friends, let's agree on rules before we fight
  - Write a friendly house agreement for three flatmates covering rent split, cleaning rota, partners staying over and moving out.
mohit:runbook-writer:
  - write down what to do when this service breaks at 3am
  - Create an on-call runbook for the payments API covering PagerDuty alerts, diagnosis, rollback steps and escalation contacts.
mohit:runway-monte-carlo:
  - what are the odds we run out of money this year
  - We have $1.2M and burn about $90k monthly with lumpy revenue. Simulate thousands of paths and give P10/P50/P90 months remaining.
mohit:sales-demo-script:
  - what should i say when showing our product to a buyer
  - Script a twenty-minute walkthrough for a VP of Finance around her month-end close pain, with wow moments and a closing ask.
mohit:sales-enablement-kit:
  - give our salespeople what they need to pitch the new feature
  - For the SSO add-on launch, make AEs a one-pager, discovery questions, demo talk track and objection responses.
mohit:schedule-monte-carlo:
  - what are the real odds we finish on time
  - Simulate our 25 dependent tasks with best, likely and worst estimates and give me P50 and P90 delivery dates.
mohit:schedule-recipe:
  - make this run by itself every monday morning
  - Schedule my competitor briefing for weekdays at 8am Berlin time using cron or GitHub Actions, with config I can paste.
mohit:sensory-audit:
  - my office leaves me frazzled and i can't tell why
  - I'm autistic and work under fluorescent lights beside the kitchen; go through noise, light and smell triggers and suggest cheap fixes.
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
mohit:spoon-planner:
  - i only have so much energy a day, help me ration it
  - With ME/CFS I get about twelve spoons daily. Cost out showers, work and errands and pace my week to avoid crashes.
mohit:sprint-planning:
  - help us decide what fits in the next two weeks
  - We have five devs, velocity of 34 and one on PTO; set a sprint goal, estimate the stories and draft the meeting agenda.
mohit:stage-payment-shield:
  - i'm a builder and clients keep stiffing me at the end
  - I'm quoting an £18k kitchen refit; work out the deposit, milestone instalments and wording that lets me stop work if they're late.
mohit:subagent-orchestration:
  - split this big job among several helpers without them colliding
  - Fan the 40-module audit out to parallel subagents with self-contained briefs, then merge results and reconcile contradictions.
mohit:support-staffing-model:
  - how many people do i need answering the phones
  - We get 120 calls an hour with seven-minute AHT and 30% shrinkage; calculate headcount for an 80/20 service level.
mohit:tax-residency-primer:
  - i moved abroad and don't know which country i pay tax to
  - I left the UK for Portugal in June and still work remotely; explain the 183-day rule, treaties and what to ask an accountant.
mohit:teach-the-game:
  - explain this board game without boring everyone to death
  - Write me a five-minute rules teach for Wingspan for four first-timers, saying what to leave until it comes up.
mohit:test-case-writer:
  - list everything a tester should try for this feature
  - From this password reset story, write manual test cases for TestRail with preconditions, steps, expected results and negative paths.
mohit:the-ick-decoder:
  - suddenly put off by the person i'm dating, is it me
  - Five great dates in, his baby voice makes me cringe; help me tell whether it's a dealbreaker or my avoidant attachment.
mohit:the-maintainers-no:
  - turn down someone's contribution without being a jerk
  - A first-time contributor sent a 2,000-line PR outside my OSS library's scope; draft a kind, firm reply closing it.
mohit:the-org-simulator:
  - how will people react if i reshuffle the teams
  - We plan to fold QA into product squads. Simulate who resists, who might quit and what happens if the reorg leaks.
mohit:the-time-capsule:
  - write a letter for me to open in a year
  - I'm leaving as head of product; write my successor a sealed note with candid worries and probability-rated predictions to grade next June.
mohit:the-understudy:
  - learn how i think and write the next one like me
  - Here are four strategy memos I wrote; study my reasoning, ghostwrite the Q3 one and tell me where you guessed.
mohit:the-vibe-check:
  - built an app with ai over the weekend, is it safe to share
  - My Lovable and Supabase prototype goes on Product Hunt tomorrow. Look for leaked keys, open endpoints and anything else embarrassing.
mohit:tornado-sensitivity:
  - which of our guesses changes the result the most
  - Swing churn, price, CAC and margin between low and high in our LTV model and draw a tornado chart.
mohit:trade-quote-builder:
  - help me price up a job for a customer
  - I'm a plumber quoting a bathroom refit with £2,400 materials and six days' labor; lay it out with markup, exclusions and extras.
mohit:ttrpg-session-forge:
  - i'm running d&d tonight and haven't prepared anything
  - Prep a three-hour 5e session for four level-5 players in a smuggler port, with NPCs, one fight and backup ideas.
mohit:two-worlds-translator:
  - my partner just doesn't get my immigrant parents
  - My Korean parents expect to move in someday and my American fiancé is baffled; help me explain each side to the other.
mohit:used-car-decoder:
  - is this secondhand car ad too good to be true
  - A 2015 Civic on Facebook Marketplace says rebuilt title, just needs AC recharge; what are the red flags and what should I inspect?
mohit:user-story-writer:
  - turn this feature idea into tickets developers understand
  - Convert the saved-search PRD into Jira stories in 'As a user' form with Given/When/Then criteria and edge cases.
mohit:vendor-contract-checklist:
  - anything nasty in this software agreement before i sign
  - Check this three-year SaaS MSA for auto-renewal, price hikes, SLA credits, data ownership and liability caps, and list what to negotiate.
mohit:verification-before-completion:
  - did you actually do everything i asked for
  - Before handing over this report, reread my original brief and check each requirement, listing anything missed or unverified.
mohit:voice-agent-design:
  - i want an ai to answer our phones without annoying people
  - Design a voice bot for clinic bookings to replace our IVR, covering barge-in, confirmations and warm transfer to reception.
mohit:volunteer-treasurer-basics:
  - i got roped into handling the money for our club
  - I'm the new PTA treasurer with a shoebox of receipts; set up simple books, bank reconciliation and an AGM report.
mohit:whiteboard-to-spec:
  - turn these photos of our scribbles into a real plan
  - Here are three whiteboard shots from today's checkout workshop. Extract flows, decisions and open questions into a spec.
mohit:win-loss-analysis:
  - why do we keep losing sales to the other guys
  - Analyze 80 closed Salesforce opportunities and call notes for loss reasons by segment and competitor, with recommended changes.
mohit:writing-plans:
  - this is a big job, lay out the steps before starting
  - Before touching the auth migration, write an ordered checklist with a verification for each step, known risks and when to halt.
monkey:4dx-d4-cadence:
  - our weekly 4dx meeting has become a boring status update
  - "Coach me through a twenty-minute WIG session tomorrow: report on commitments, review the scoreboard and make new lead measure commitments."
monkey:4dx-sustain-momentum-rescue:
  - our team's 4dx habit fizzled out, how do we restart
  - We haven't held a WIG session in six weeks and the scoreboard is stale; find which discipline failed first.
monkey:analysis-portfolio:
  - how much am i up or down on my stocks
  - From holdings.csv and this price JSON, calculate unrealized gains, market value and weight for each position plus the totals.
monkey:aristotle-four-causes:
  - help me really understand what this thing is and why it exists
  - "Analyze money the Aristotelian way: what it's made of, what structure defines it, what brings it about and its telos."
monkey:cld-archetypes:
  - we keep pushing harder but growth is flattening, what pattern is this
  - Here's our causal loop diagram with reinforcing and balancing loops marked; identify the systems archetype behind the signup plateau and where to intervene.
monkey:cld-overlay:
  - two departments keep having the same argument over and over
  - Sales wants custom features and engineering wants stability; draw each side's causal loops, combine them and find a policy both gain from.
monkey:code-team:
  - build this feature properly, tested and tidy
  - Add password reset to our API test-first, following SOLID and checking it against OWASP ASVS, with a short tech spec.
monkey:copywriting-long-form-pasona:
  - write a long japanese sales page for my course
  - ブリーフは確定済みです。40代向けオンライン英会話のLP本文を、新PASONAの法則で問題提起から行動喚起まで書いてください。
monkey:dbt-model-style:
  - does this dbt file follow our house rules
  - Review fct_orders.sql against our Redshift dbt conventions for CTE layout, column names and header comments before I open the PR.
monkey:deep-deep-research:
  - dig into this really thoroughly and check every claim
  - Do an exhaustive multi-pass investigation of sodium-ion battery economics, cross-verifying sources in a cited report, with no paid search API keys.
monkey:devops-team:
  - set up a safe automatic way to ship our app
  - Design a GitHub Actions pipeline with a multi-stage Dockerfile, Terraform, canary rollout and SLOs, and track our DORA metrics.
monkey:docs-team:
  - our project needs a decent readme and some guides
  - Assess this repo's health, then write a README, API reference and first tutorial, keeping each doc type separate and grounded in the code.
monkey:finishing-a-development-branch:
  - i'm done with this branch, wrap it up
  - "Close out feature/export: do a final review, rerun tests, commit with decision notes, open the PR and clean up the worktree."
monkey:git-memory:
  - commit this and keep a note of why we did it
  - Open the PR with trailers recording why we dropped Redis, and check git history for earlier decisions about caching.
monkey:kobo-library:
  - get the books i bought on kobo onto my mac
  - Find my unread Brandon Sanderson purchases in my Kobo account and save them as EPUB files for Calibre.
monkey:legal-contract-review:
  - look over this taiwanese contract before we sign
  - 這是供應商傳來的 SaaS 合約，請依台灣法律和公司 playbook 審閱責任上限與違約金條款，給我修訂建議和法務意見。
monkey:legal-document-draft:
  - need a privacy policy for my business in taiwan
  - 我們是台北的 SaaS 新創，請依個資法幫我起草隱私權政策和服務條款，再加一份給外包廠商簽的 NDA。
monkey:legal-playbook-author:
  - write down what we will and won't accept in contracts
  - "Add a liability cap entry to our negotiation playbook: twelve months' fees preferred, 24 as fallback, and escalate anything uncapped to the GC."
monkey:notion-automate:
  - find that page in our notion about onboarding
  - Query our Notion roadmap database for in-progress items owned by Sam and fetch the linked spec pages without editing anything.
monkey:obsidian-bases:
  - see my obsidian notes as a sortable table
  - Create a .base for notes tagged book, with a cover card view, an unread filter and a formula for days since added.
monkey:obsidian-markdown:
  - make this note use obsidian's fancy formatting
  - Rewrite my meeting note with YAML properties, a foldable warning callout, block references and an embedded PDF page for Obsidian.
monkey:query:
  - where does this number in our dbt models come from
  - Check the dbt-wiki for how net_revenue in fct_orders is derived, how it's materialized and what a rename would affect.
monkey:rescan:
  - dbt models changed, just do a cheap refresh of the wiki
  - I recompiled manifest.json; update only the dbt-wiki evidence and column lineage without LLM calls, keep my notes and mark outdated pages.
monkey:research-team:
  - look into this properly and say how sure you are
  - Evaluate Temporal versus Inngest from primary sources, including licenses and project health, with checked citations and confidence levels.
monkey:sf-query:
  - ask salesforce which deals are closing this month
  - Query our org for open Opportunities above $50k with account name and owner, and total the amounts by stage.
monkey:skill-judge:
  - is the skill i wrote any good, grade it
  - Score my pdf-tools SKILL.md on description, progressive disclosure and token waste, with a letter grade and top improvements.
monkey:team-mental-model:
  - my team is talented but everyone pictures the work differently
  - Facilitate a session where my six leads draw their assumptions as causal loops and agree on shared values, since decisions drag.
monkey:translation-intake:
  - before translating, help me pin down the tone and audience
  - We're putting our onboarding guide into Japanese; settle formality, locale, purpose and literal versus adaptive approach in a brief first.
monkey:user-insights:
  - what do people actually need before we design anything
  - Before we spec freelancer invoicing in loom, gather evidence on user pain points and jobs to be done and judge which are worth solving.
monkey:using-domain-teams:
  - not sure which of your teams should take this job
  - This task involves research, API changes and documentation; tell me which domain-teams specialist should go first and hand it over.
monkey:using-loom-code:
  - let's build this feature the loom way
  - Use loom-code to add rate limiting to our API, going through brainstorming, a plan, test-first subagents and review.
monkey:using-loom-pipeline:
  - have loom take this idea all the way to working code
  - Run the full loom pipeline on the team invitations change, from principles and design through spec and implementation, automatically.
monkey:wiki-cross-linker:
  - my obsidian wiki pages mention each other but aren't connected
  - I just ingested forty notes; find plain-text references to existing wiki pages and wrap them in double-bracket links.
monkey:wiki-lint:
  - give my obsidian wiki a checkup but don't change anything
  - After this week's ingest, report orphan pages, dead links, missing frontmatter and unsourced claims in the vault's wiki folder.
monkey:wiki-setup:
  - start an ai maintained wiki inside my obsidian notes
  - My Obsidian vault has no wiki folder yet; create the initial structure, index, log and config so I can begin ingesting notes.
neplich:appsec-checklist:
  - look through my app's code for security holes
  - Security triage asked for an AppSec pass on our Express upload and login routes; check SQLi, XSS, access control and hardcoded secrets.
neplich:authz-reviewer:
  - can users get to things they shouldn't in our app
  - Review our session handling, JWT checks and role model against the PRD for IDOR, tenant leaks and privilege escalation.
neplich:bug-analyzer:
  - this test fails, is it a real bug and what's the proof
  - QA confirmed checkout fails with expired coupons. Separate facts from guesses, rate our confidence it's a defect and record the evidence.
neplich:changelog-gen:
  - list what changed for developers since the last version
  - Compile CHANGELOG entries from PRs merged between v2.1.0 and v2.2.0, grouped by type with breaking changes called out.
neplich:cicd-bootstrap:
  - this repo has no automated builds yet, add them
  - Deployment scope is confirmed. Add GitHub Actions for PR checks, image publishing and tagged releases using our existing build commands.
neplich:codebase-analyzer:
  - what's this repo built with and how is it organized
  - Before the billing work, report this codebase's frameworks, modules, conventions and dependencies, citing the files that show each.
neplich:competitive-brief:
  - how do we stack up against our main rival
  - Create a sourced battlecard against Notion showing their recent launches, positioning, weak spots and threats to us.
neplich:delivery:
  - the work's checked, get it pushed and up for review
  - Implementation is verified. Create the branch, commit only the scoped files, push, open the PR and confirm CI status.
neplich:dependency-risk-auditor:
  - are the libraries we rely on trustworthy and still maintained
  - For the security review, assess our lockfile for CVEs, abandoned packages, license conflicts and suspicious provenance, with evidence for each fix.
neplich:deployment-planner:
  - work out what we need to get this thing deployed
  - Scope is confirmed for an API, worker and frontend; plan their entrypoints, local run setup, Dockerfiles and Helm assets.
neplich:designer-agent:
  - product's agreed, pass this along to design
  - PM has confirmed the onboarding scope. Send it to the right design specialist for flows, wireframes and the visual system.
neplich:devops-agent:
  - hand this off to whoever handles deployment
  - PM has confirmed the ops scope for v2. Route the packaging, CI/CD, environment check and rollback runbook work.
neplich:docs-agent:
  - pass this over to whoever handles the official docs
  - PM's documentation handoff is ready. Route the docs site sync, illustrated manual and release notes to the right specialists.
neplich:docs-audit:
  - make sure the docs match the code before we release
  - We're about to tag v2.4.0; verify the official documentation's API details and version numbers against source, tests and git history.
neplich:docs-site-bootstrap:
  - set up the skeleton of a documentation website in this repo
  - The host repo is confirmed. Initialize the formal docs site scaffold, verify it builds and don't overwrite existing pages.
neplich:engineer-agent:
  - requirements are agreed, hand it to engineering to sort out
  - The PM handoff for CSV export is ready. Route it through technical design, coding, tests and delivery as needed.
neplich:env-config-auditor:
  - works on my machine, are production settings missing something
  - Compare .env.example, GitHub Actions secret references and Helm values to find missing or mismatched variables before we deploy.
neplich:exploratory-tester:
  - poke around the new feature and see what breaks
  - Run a 45-minute chartered exploratory session on staging checkout, trying odd inputs and neighboring flows, and log bugs with evidence.
neplich:feature-catalog:
  - i inherited this app, what features does it even have
  - We took over an undocumented codebase; inventory its routes and modules into a hierarchical feature list for me to confirm before PRDs.
neplich:feature-implementor:
  - the design's approved, go ahead and build the feature
  - Implement saved searches from the confirmed PRD and TRD. Show me the plan for approval first, then code and verify it.
neplich:formal-docs-sync:
  - bring our official docs in line with what we just built
  - The refunds feature is merged; update the API, database schema and ops pages on the docs site from the code and tests.
neplich:github-reader:
  - what's the state of things on our github
  - Summarize open issues, stale PRs and v2.0 milestone progress, and tell me what's blocking release.
neplich:github-release-gen:
  - the version's approved, put the release up on github
  - Release notes and audit have passed for v1.8.0. Preview the GitHub Release with linked PRs, then save it as a draft.
neplich:human-writing:
  - this chinese document sounds machine-written, make it natural
  - Revise our Chinese user manual so it reads like a person wrote it, keeping the facts, terminology and headings intact.
neplich:idea-to-spec:
  - i have an app idea, help me pin down what it should do
  - Starting from an empty repo, shape my dog-sitting marketplace idea into a PRD with recorded decisions and MVP scope.
neplich:incident-playbook-writer:
  - write down what to do when production breaks at 3am
  - Our Helm deployment is finalized; write on-call runbooks for database outages and bad releases, with exact rollback commands from the repo.
neplich:manual-gen:
  - make a user guide with pictures of each screen
  - The admin console is running on staging; click through the invite flow, capture screenshots and write step-by-step manual pages for our docs site.
neplich:pm-agent:
  - i've got a product request and don't know where it should start
  - Customers keep asking for team workspaces. Act as PM, classify the request, clarify scope and route it to the right people.
neplich:privacy-surface-mapper:
  - what personal info do we collect and where does it go
  - For the privacy review of our signup feature, trace PII through databases, logs and vendors, noting retention and deletion paths.
neplich:qa-agent:
  - the feature's built, figure out what kind of testing it needs
  - Our PM just handed checkout over to QA; decide whether it needs acceptance, exploratory or regression testing and get that started.
neplich:regression-suite:
  - did the fix work and did it break anything nearby
  - The coupon bug is patched. Rerun the original repro plus related cart and refund checks and report pass, fail or blocked.
neplich:release-notes-gen:
  - add a what's new page for this version to our docs
  - The v1.8.0 scope is confirmed; create its release notes on the docs site and update the version index before the GitHub Release.
neplich:roadmap-gen:
  - show what's coming next based on our github milestones
  - Update docs/roadmap.md from current milestones, issues and releases, grouping undated work into phases.
neplich:security-agent:
  - work out which kind of security review this needs
  - The PM handed over our file sharing feature for security sign-off; send it to the right code, permissions, dependency or privacy review.
neplich:spec-based-tester:
  - check the finished feature does everything the requirements promised
  - Run acceptance tests on the invite flow against the approved PRD and TRD, recording pass, fail or blocked with evidence.
neplich:test-writer:
  - add tests for the thing we just built
  - Behavior for the discount calculator is confirmed. Write non-flaky unit tests for it in the repo's existing style.
neplich:trd-gen:
  - product signed off, now write up how we'll build it
  - From the approved notifications PRD, draft the technical requirements doc with API contracts, ADRs and an implementation plan.
neplich:ui-ux-design:
  - sketch the screens and how people move between them
  - The booking PRD is approved; lay out the user flow, information architecture and ASCII wireframes, including empty and error states.
neplich:visual-design:
  - decide the colors, fonts and overall feel for our product
  - Scope and UX flows are signed off for our clinic dashboard; define palette, type scale and component styling backed by reference products.
nvidia:accelerated-computing-cudf:
  - pandas takes forever on this, can my nvidia card speed it up
  - I merge 200 million rows of Parquet every night in pandas; port the job to RAPIDS cuDF so it runs on two A100s.
nvidia:cupynumeric-migration-readiness:
  - would my numpy code even benefit from lots of gpus
  - Before we port this stencil solver to cuPyNumeric on Legate, flag unsupported APIs and patterns that won't scale across nodes.
nvidia:deepstream-import-vision-model:
  - get this hugging face detector working in deepstream
  - Export RT-DETR to ONNX, build the TensorRT engine, write the nvinfer parser and benchmark how many streams our GPU handles.
nvidia:doca-common:
  - just starting to program a bluefield card, how's the setup go
  - Show me DOCA device discovery, mmap and buffer inventory setup and the progress engine loop; my doca_ctx_start returns BAD_STATE.
nvidia:doca-dpa-hl-tracer:
  - see what my bluefield dpa code is doing over time
  - Capture and decode a doca_dpa_hl_tracer trace to find why our DPA kernel stalls between posting RDMA writes and their completions.
nvidia:doca-urom:
  - hand mpi's remote memory work over to the bluefield card
  - Write host code using DOCA UROM to start workers on a BlueField-3 and offload our UCX all-to-all operations.
nvidia:doca-verbs:
  - the normal doca libraries don't give me enough low level control
  - I'm porting libibverbs code to DOCA on ConnectX-7 and need to create queue pairs, completion queues and an SRQ directly.
nvidia:dynamo-recipe-runner:
  - launch a model on our cluster using a ready dynamo setup
  - Pick the NVIDIA Dynamo recipe for disaggregated Llama 70B on vLLM with eight H100s, patch the storage class and deploy it.
nvidia:earth2studio-deterministic-forecast:
  - predict next week's weather with nvidia's ai models
  - Write an Earth2Studio script running a single ten-day FourCastNet forecast from GFS initial conditions and saving to Zarr.
nvidia:holoscan-install-debian:
  - put holoscan straight on ubuntu, no containers please
  - Install the Holoscan deb packages on Ubuntu 22.04 so I can build the C++ hello world example with CMake.
nvidia:holoscan-install-wheel:
  - i just want holoscan working in python
  - Create a virtualenv, pip install the Holoscan build matching CUDA 12 and run a sample to confirm it imports.
nvidia:holoscan-setup:
  - what's the best way to get holoscan on this machine
  - I've got an IGX Orin with CUDA 12; check compatibility and tell me whether to install Holoscan through Docker, apt, conda or pip.
nvidia:i4h-lerobot-viz:
  - browse my robot training episodes in a web page
  - I've converted the scissor demos to LeRobot format; start the visualizer so I can inspect camera feeds and joint plots.
nvidia:i4h-workflow-create:
  - start a new medical robot task by copying one we have
  - Fork the scissor pick-and-place env in Isaac for Healthcare and scaffold a new one for sorting surgical trays.
nvidia:i4h-workflow-dataset-replay:
  - let me watch the robot demo i recorded earlier
  - Play episode 3 from my teleop HDF5 file in Isaac Sim so I can confirm the arm really grasps the instrument.
nvidia:jetson-customize-pcie:
  - enable the expansion slot on our custom jetson board
  - On our Orin NX carrier, set PCIe controller C4 to x4 Gen3 for NVMe and disable C7 with a device tree overlay.
nvidia:jetson-generate-kb:
  - write up a reference of what's in my jetson board files
  - The L4T image and sources are initialized for our Orin target; walk the BSP and generate its KB markdown.
nvidia:jetson-headless-mode:
  - turn off the desktop on my jetson to free memory
  - My 8 GB Orin Nano is SSH-only; disable GDM and unneeded services reversibly so there's more RAM for inference.
nvidia:jetson-init-image:
  - unpack the jetson system files so i can flash later
  - My Orin target profile exists and the L4T and rootfs archives are downloaded; extract Linux_for_Tegra and apply NVIDIA's binaries.
nvidia:jetson-llm-benchmark:
  - how fast do chat models run on my jetson
  - Measure tokens per second and first-token latency for Qwen 7B on an AGX Orin under Ollama versus vLLM, saving JSON.
nvidia:nemo-relay-get-started:
  - never tried nemo relay, show me the easiest start
  - I have a small LangChain app in Python; choose the simplest NeMo Relay quickstart and confirm it captures an LLM call.
nvidia:nemotron-customize:
  - teach nemotron to handle our company's kind of questions
  - Chain data cleaning, LoRA fine-tuning and DPO for Nemotron Nano on our support transcripts, configured for our Slurm cluster.
nvidia:nvidia-skill-finder:
  - is there an nvidia helper for what i'm trying to do
  - I'm starting a project with JetPack, CUDA and DeepStream; find which NVIDIA agent skills would help and how to install them.
nvidia:physical-ai-neural-reconstruction:
  - turn our driving recordings into a 3d scene with nvidia tools
  - Convert our camera and lidar logs to NCore, train a NuRec Gaussian splat and render novel views from the USDZ.
nvidia:rag-perf:
  - how many users can our nvidia rag server handle
  - Load test our RAG Blueprint deployment with aiperf at concurrency 1 to 64 and break down TTFT, retrieval and reranking latency.
nvidia:rtvi-cv-customize-model:
  - use my own object detector for vss alerts
  - Swap our forklift YOLO ONNX into the VSS Alerts 2d_cv pipeline, updating the nvinfer config, bounding box parser and compose mounts.
nvidia:rtvi-vlm-customize-model:
  - use a different vision language model for our vss alerts
  - Replace Cosmos Reason with Qwen-VL in the VSS Alerts Blueprint, repoint the verifier and agent, and confirm everything's healthy.
nvidia:skill-card-generator:
  - make the governance info sheet for this skill
  - Generate a skill card for skills/data-loader covering owner, license, intended use, risks and mitigations ahead of compliance review.
nvidia:tao-analyze-changenet-rca:
  - why does my changenet model keep missing defects
  - Our TAO Visual ChangeNet AOI run has 71% recall; inspect misclassified images against their golden references and explain the root causes.
nvidia:tao-convert-dataset-format:
  - get my daft dataset into a different tao format
  - I have annotated warehouse videos in NVIDIA DAFT; use tao-daft to turn them into the layout our VLM fine-tuning job expects.
nvidia:tao-route-visual-changenet-samples:
  - sort changenet's worst examples by how we'll get more data
  - VCN gap analysis produced a parquet of weak samples; split them by label into subsets for k-NN mining and AnomalyGen.
nvidia:tilegym-converting-cutile-to-triton:
  - rewrite this cutile gpu code in triton
  - Port our TileGym softmax kernel from cuTile to Triton; my first attempt hits an illegal memory access and the outputs differ.
nvidia:vss-deploy-video-embedding:
  - get nvidia's service that turns video into searchable vectors running
  - Bring up VSS RT-Embed with Compose on an L40S, upload an MP4 and request embeddings for it and an RTSP stream.
nvidia:vss-manage-video-io-storage:
  - grab a clip from one of our vss cameras
  - Register this RTSP stream in VIOS, check its recorded timeline and export the loading dock footage from 14:00 to 14:05.
nvidia:warp-compile-time-optimizer:
  - my warp simulation sits there for ages before starting
  - Our NVIDIA Warp app spends forty seconds JIT compiling kernels at every launch; find the cache misses and needless module recompiles.
oaustegard:accessing-github-repos:
  - can't clone my github project from inside this sandbox
  - Git isn't working in this container; use my PAT with the GitHub contents API to read and update files in my private repo.
oaustegard:agent-routing:
  - which helpers can use the cheap model and which need the big one
  - Assign Haiku, Sonnet or Opus and effort levels to these subagent tasks, escalating on failure to minimize cost per success.
oaustegard:api-credentials:
  - where should my api keys live so skills can use them
  - Configure my own Anthropic, Gemini and GitHub tokens so skill scripts load them from one place without hardcoding.
oaustegard:asking-questions:
  - check with me first if you're not sure what i mean
  - I want authentication added but haven't decided the details; ask the few questions that would change your approach before coding.
oaustegard:assessing-impact:
  - what else is going to break if i change this function
  - Before I rename parse_order, find every caller, config and doc that mentions it and tell me which features are at risk.
oaustegard:atprotoing:
  - bluesky is down, can i still see my replies
  - Read my posts and their likes directly from the PDS and work out whether the relay or AppView is failing.
oaustegard:bm25:
  - find the most relevant files in this pile of documents
  - Rank the files in this docs archive for 'retry backoff timeout' with BM25 and show the top ten with snippets.
oaustegard:browsing-bluesky:
  - what are people saying about this on bluesky
  - Search bsky posts about WWDC from the past day, sample the firehose for trends and summarize this handle's activity.
oaustegard:building-github-index:
  - make a table of contents of a github repo for my claude project
  - Index the docs and blog posts in these three GitHub repos into one compact markdown file Claude can use to fetch pages.
oaustegard:categorizing-bsky-accounts:
  - sort the people i follow on bluesky by what they post
  - Group my 600 bsky follows into topics from their bios and recent posts so I can build curated lists.
oaustegard:challenging:
  - get a fresh pair of eyes to poke holes in this
  - Before I send this database recommendation, have a separate model without our chat history challenge its claims and reasoning.
oaustegard:charting:
  - make a nice looking graph from this data
  - Plot a correlation heatmap and grouped boxplots from results.csv in Python and save them as high-resolution PNGs.
oaustegard:charting-vega-lite:
  - turn this data into a chart i can hover over
  - "Make Vega-Lite specs from sales.csv: a stacked bar by region and a scatter plot with tooltips and zoom."
oaustegard:check-tools:
  - do i have everything installed that i need to code here
  - Verify node, python, go, cargo, gcc and git are on PATH on this new machine, and report versions and anything missing.
oaustegard:cloning-project:
  - make a copy of this claude project for me
  - Export this Claude project's custom instructions and uploaded docs so I can recreate it in my work account.
oaustegard:closing-issues:
  - close this issue with a note on what we learned
  - "Post a summary of the findings on GitHub issue #212, close it and store the takeaway in memory."
oaustegard:coding-mojo:
  - i want to try mojo and see if it's faster
  - Install Mojo here, port my Python matrix multiply using SIMD and time the two versions.
oaustegard:composing-html:
  - turn this writeup into one nice web page i can send around
  - Make a self-contained HTML postmortem of Tuesday's outage with a timeline, flowchart and action items, no build step.
oaustegard:configuring:
  - load my settings the same way whichever ai tool i'm in
  - Make my script read its config and tokens from .env locally and from the environment in Codex, Jules and Claude.ai.
oaustegard:container-layer:
  - stop reinstalling the same tools every time my sandbox starts
  - Snapshot the packages in my Containerfile as a cached tarball and restore the base and scientific layers in each new session.
oaustegard:controlling-spotify:
  - put on some chill music for me
  - Make a Spotify playlist of 25 upbeat running songs, start it on my laptop and turn the volume down.
oaustegard:convening-experts:
  - i want a few different specialists' views on this problem
  - Assemble a panel from supply chain, quality and finance to tackle our rising defect rate using DMAIC and a MECE breakdown.
oaustegard:converting-files:
  - turn this word file into a pdf
  - Convert these HEIC photos to JPG, the MOV to MP4 and notes.md to DOCX.
oaustegard:crafting-instructions:
  - help me word a prompt so claude does what i mean
  - Write custom instructions for our support team's Claude Project, and advise whether a skill would be a better fit.
oaustegard:creating-bookmarklets:
  - make a bookmark button that does something to the page
  - "Write a javascript: link I can drag to my toolbar that copies the current page's title and URL as Markdown."
oaustegard:creating-kb:
  - bundle these files into something claude can search later
  - Package 300 policy documents as a portable .skill knowledge base with BM25 keyword search and no vector database.
oaustegard:creating-mcp-servers:
  - let claude talk to my own service through mcp
  - Build a FastMCP server around our inventory API, keeping the 30 tool definitions light on tokens, and bundle it for distribution.
oaustegard:creating-skill:
  - teach claude a new ability i can reuse
  - Help me build and package a Claude skill for our invoice workflow, with a SKILL.md and helper scripts.
oaustegard:creating-video:
  - make a short ai film from my idea
  - "Create a 40 second lighthouse story: write the shots, generate each clip with Gemini, check continuity and stitch them together."
oaustegard:declauding:
  - this draft sounds like a chatbot wrote it
  - Edit my blog post to remove AI tells like dramatic one-liners, fake contrasts and teaser headings while keeping the meaning.
oaustegard:detecting-tips-zones:
  - find where the dog is in this picture from a word
  - Use TIPSv2 to get bounding boxes for face, hair and guitar so I can pass them to svg-portrait-mode.
oaustegard:developing-preact:
  - make a tiny interactive page with preact and hardly any libraries
  - Build a no-build Preact app using HTM, signals and import maps that parses a CSV and charts it.
oaustegard:down-skilling:
  - get the cheap claude model to do this as well as the big one
  - This extraction prompt works on Opus but fails on Haiku; rewrite it with explicit steps and worked examples.
oaustegard:drawing-video:
  - make a comic out of this clip of my dog
  - Turn this 20 second MOV of my cat into six illustrated panels with David Attenborough style captions.
oaustegard:exploring-codebases:
  - just cloned this thing and have no idea what's in it
  - I inherited this repository today; give me a tour of its layout, entry points and main features.
oaustegard:exploring-data:
  - what's in this spreadsheet, anything interesting
  - Profile this 2 GB parquet of transactions for nulls, outliers, distributions and correlations before I start modeling.
oaustegard:extracting-keywords:
  - pull out the main terms from these articles
  - Run YAKE over 50 German and English reports and give me the top 20 keyphrases for each as tags.
oaustegard:featuring:
  - list everything this project can do for its users
  - Generate _FEATURES.md for this repo, grouped by capability and linked to the functions and classes that implement each.
oaustegard:fetching-blocked-urls:
  - that link won't load for you, try reading it another way
  - web_fetch returns an empty page for this JavaScript-heavy docs site; get it as markdown through Jina Reader.
oaustegard:finding-skills:
  - do you have a skill for this somewhere
  - Search /mnt/skills/user for something that handles audio files, show its full description and load it.
oaustegard:flowing:
  - make these steps run in order with retries, no skipping
  - Encode my fetch, validate and publish procedure as a Python task graph with conditional gates, retries and resume from the failed step.
oaustegard:forecasting-reverso:
  - guess where these numbers go next
  - Forecast the next 96 hours of this electricity demand CSV with Reverso on CPU, no training, and plot it.
oaustegard:gating:
  - would my check even fail if the numbers were wrong
  - Write a blocking CI validation for our simulation outputs and prove it catches errors by feeding it known-bad data.
oaustegard:generating-patches:
  - how do i get your edits back onto my computer
  - Export the changes you made to my uploaded repo as a .patch file I can use with git apply.
oaustegard:generative-thinking:
  - i keep coming up with the same ideas, shake me loose
  - Every churn idea we have is another discount; try a lateral thinking move like inversion or SCAMPER to reframe the problem.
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
oaustegard:installing-skills:
  - pull in the latest skills from oaustegard's collection
  - Install or refresh everything from the oaustegard/claude-skills repo into /mnt/skills/user; charting isn't showing up in this session.
oaustegard:invoking-antigravity:
  - hand this job off to google's antigravity agent
  - Install agy in this sandbox and call it headlessly from a script to refactor a module and capture its answer.
oaustegard:invoking-gemini:
  - ask gemini to make a picture for me
  - Call Gemini Flash on these receipt photos and return JSON that matches my Pydantic schema.
oaustegard:invoking-github:
  - save this file to my github straight from the chat
  - From Claude.ai, commit these edits to my repo's feature branch and update DEVLOG.md so I can continue next session.
oaustegard:iterating:
  - this will take several chats, don't lose our progress
  - We'll be chasing this memory leak all week; keep a work log of findings and next steps I can bring into each conversation.
oaustegard:json-render-ui:
  - whip up a quick dashboard from my description
  - Render an admin view with revenue tiles, a bar chart and an orders table from a JSON spec using the Preact runtime.
oaustegard:llm-as-computer:
  - can a transformer really run a program like a cpu
  - Run Fibonacci on the compiled transformer stack machine and show the trace of attention heads doing instruction fetch and memory reads.
oaustegard:making-waffles:
  - people will twist my post, list what i'm not saying
  - Write a WAFFLES declaration for my Bluesky post on remote work to head off bad-faith readings.
oaustegard:mapping-codebases:
  - make those little map files showing what's in each code folder
  - Regenerate the _MAP.md files listing exports and function signatures per directory, or tell me what replaced that tool.
oaustegard:mapping-documents:
  - make an index of this long pdf so i can find things
  - Map this 90-page technical paper into sections, definitions and claims with page references that my coding agent can navigate.
oaustegard:mapping-webapp:
  - write down everything a user can do in this web app
  - Read our React source and produce a feature inventory of screens, flows and behaviors, confirmed with browser screenshots.
oaustegard:opening-prs:
  - send these changes to github for review without touching main
  - From this container with no gh CLI, create a branch through the GitHub API, push two files, open a pull request and confirm it's mergeable.
oaustegard:optimizing-skills:
  - my skill keeps misfiring, improve it without making it worse
  - Tune my existing SKILL.md against these five failure cases, making small edits and keeping only those that beat the current version.
oaustegard:orchestrating-agents:
  - split this big job among several ai helpers at once
  - Fan out 40 document analyses to parallel Claude subagents or API calls, stream their progress and merge the results.
oaustegard:orchestrating-skills:
  - split this big job among helpers and combine their answers
  - Break this vendor assessment into comparison, critique and extraction subtasks, giving each parallel subagent only the relevant sections.
oaustegard:parsing-video:
  - watch this video and tell me what happens
  - Sample frames from this five minute screen recording, summarize it with timestamps and find when the error dialog appears.
oaustegard:processing-images:
  - shrink these photos and turn them into jpgs
  - Batch convert 300 HEIC files to WebP at 1200px wide with ImageMagick, strip EXIF and add our watermark.
oaustegard:processing-video:
  - cut this video and make it small enough to send
  - Use ffmpeg to trim 0:30 to 2:15, burn in the SRT subtitles, compress to H.264 under 25MB and make a GIF.
oaustegard:python-lsp:
  - find everywhere this python function is really called
  - Use pyright to list true references to Client.send and its inferred return type; grep matches too many unrelated methods.
oaustegard:querying-markdown:
  - pull just the code snippets out of my markdown files
  - Use mq to extract every H2 section and bash block from docs/*.md, list the links and generate a TOC.
oaustegard:reading-business-cards:
  - turn these photos of business cards into a contact list
  - I photographed 150 conference cards laid out on a table, some with glare; extract names, emails and phones to CSV.
oaustegard:reasoning-semiformally:
  - prove this fix really works just by reading the code
  - Are these two patches behaviorally equivalent? State premises and trace each execution path, watching for name shadowing, without running tests.
oaustegard:reviewing-ai-papers:
  - is this new ai paper any use to us
  - Read this arXiv preprint on RAG reranking and tell me what's credible and worth applying in our production LLM system.
oaustegard:sampling-bluesky-zeitgeist:
  - what's everyone talking about on bluesky right now
  - Sample the Bluesky firehose for 30 seconds and cluster the posts into trending topics.
oaustegard:searching-codebases:
  - who really calls this python method, grep gives too much junk
  - Find references to Session.close using pyright, ignoring unrelated close methods, and show where it's defined.
oaustegard:seeing-images:
  - look really closely at this picture for tiny details
  - Zoom into these two screenshots, sample exact pixel colors and enhance the shadows to find the subtle differences.
oaustegard:semantic-grep:
  - find notes about a topic when i can't remember the exact words
  - Search my transcripts folder by meaning for passages on pricing worries using Gemini embeddings; ripgrep misses the paraphrases.
oaustegard:session-memory:
  - keep a running log of what we do today
  - This refactor will take hours, so keep notes on decisions, touched files and open issues that survive context compaction.
oaustegard:sorting-groceries:
  - put my shopping list in the order i walk the store
  - Here are photos of my Kroger's aisle signs and 30 things I need; group them so I don't backtrack.
oaustegard:svg-portrait-mode:
  - turn my selfie into vector art with a sharp face
  - Vectorize this dog photo to SVG with fine detail on the eyes and a simplified background, like bokeh.
oaustegard:tiling-tree:
  - list every possible way to solve this so we miss nothing
  - Recursively split the options for storing grid energy into a MECE tree, then evaluate the leaves for overlooked approaches.
oaustegard:tracking-todos:
  - i've got a bunch of things for you, keep a checklist
  - Rename the module, update the imports, fix the tests and bump the version; track each as a todo and show progress.
oaustegard:transcribing-images:
  - these slides are just pictures, tell me what's on them
  - Text extraction returns nothing from this PPTX of screenshots and charts; render each slide and transcribe what's visible.
oaustegard:tree-sitting:
  - show me where this function is defined and who calls it
  - Use tree-sitter to outline this unfamiliar repo's symbols, print the source of parseConfig and list its references.
oaustegard:updating-knowledge:
  - get yourself up to date on this topic before answering
  - Search the web for what's changed in EU battery regulation since your training cutoff, cross-check the sources and summarize.
oaustegard:uploading-files:
  - how do i get a file to you in claude code web
  - I'm on Claude Code in the browser and need to give you a CSV and two PDFs; make a temporary GitHub branch for uploading.
oaustegard:using-webctl:
  - open this site and click through it using webctl
  - Set up webctl with headless Chromium in this Claude.ai container to fill a form and scrape the results table.
oaustegard:verifying-claims:
  - is what our readme says actually still true
  - Check each claim in docs/auth.md against the source and tests, and report or fix anywhere they disagree.
oaustegard:versioning-skills:
  - keep a history of my skill edits so i can undo them
  - Snapshot each change to my pdf skill's SKILL.md in git so I can diff versions and roll back before packaging.
oaustegard:writing-instructions:
  - help me word my instructions so claude does what i mean
  - Write custom instructions for my Claude Project on contract review, and tell me whether this should be a skill or a prompt.
orchestra:0-autoresearch-skill:
  - run a whole machine learning study on your own while i sleep
  - "Autonomously investigate whether LoRA rank affects forgetting: survey the literature, iterate on experiments, synthesize findings and draft the paper."
orchestra:a-evolve:
  - have my agent get better on its own over time
  - Use A-Evolve to mutate our coding agent's prompts and skills against SWE-bench, keeping only changes that improve the score.
orchestra:academic-plotting:
  - make the figures for my machine learning paper
  - Create a method overview diagram from Section 3 and matplotlib ablation charts from results.csv, sized for NeurIPS columns.
orchestra:accelerate:
  - make my pytorch script use all my gpus with minimal changes
  - Add Hugging Face Accelerate to this training loop for four GPUs with bf16 and gradient accumulation, with FSDP as an option.
orchestra:audiocraft:
  - make music and sound effects from text on my own computer
  - Run MusicGen locally for a 20-second synthwave clip conditioned on my melody, and AudioGen for rain and footsteps.
orchestra:autogpt:
  - i want an ai that keeps working on tasks by itself
  - Self-host AutoGPT in Docker and build a block-based agent that runs hourly and responds to webhooks.
orchestra:awq:
  - shrink a big language model so it fits my graphics card
  - Quantize Qwen 32B to INT4 with AutoAWQ so I can serve it through vLLM on a 24 GB RTX 4090.
orchestra:axolotl:
  - train a model on my own data with axolotl
  - Write an Axolotl YAML for QLoRA on Llama 3 8B with my ShareGPT dataset, followed by a DPO stage.
orchestra:bigcode-evaluation-harness:
  - how good is my model at writing code
  - Benchmark our fine-tuned StarCoder2 against DeepSeek-Coder on HumanEval and MBPP, reporting pass@1 and pass@10.
orchestra:bitsandbytes:
  - this model won't fit on my graphics card
  - Load Llama 13B in 4-bit NF4 with BitsAndBytesConfig on a 12 GB GPU and set it up for QLoRA.
orchestra:blip-2:
  - get a model to describe photos and answer questions about them
  - Caption 20,000 product images with Salesforce BLIP-2 through Hugging Face transformers, and try zero-shot VQA.
orchestra:brainstorming-research-ideas:
  - i need a fresh research topic worth working on
  - I'm a second-year PhD leaving RLHF. Use structured ideation to generate and rank new directions I could pilot in two weeks.
orchestra:chroma:
  - i need a simple local place to search documents by meaning
  - Set up a persistent ChromaDB collection for my RAG prototype with sentence-transformers and filtering by source.
orchestra:clip:
  - search my photos by describing what's in them
  - Use CLIP ViT-B/32 embeddings for text-to-image search over 50,000 product photos and zero-shot tagging.
orchestra:compiler:
  - package my paper and experiments so an ai can use them
  - Turn this arXiv PDF, its repo and our training logs into an ARA with claims, evidence and the exploration history.
orchestra:constitutional-ai:
  - train a model to behave by following written principles
  - Implement a critique-and-revise dataset and an RLAIF preference stage in TRL to reduce harmful outputs without human labels.
orchestra:cosmos-policy:
  - test nvidia's robot model in a simulator
  - Evaluate Cosmos Policy on LIBERO-10 and RoboCasa on a headless A100 with EGL, and measure inference latency.
orchestra:creative-thinking-for-research:
  - all my research ideas feel like small tweaks on existing papers
  - I need an original PhD direction in continual learning; help me borrow analogies from other fields and flip the standard assumptions.
orchestra:crewai:
  - make a team of ais that each have their own job
  - Build a CrewAI crew with researcher, writer and editor roles, sequential tasks, shared memory and a search tool.
orchestra:deepspeed:
  - train a huge model across several gpus with deepspeed
  - Write ds_config.json for ZeRO-3 with CPU offload and bf16 so a 30B model stops OOMing on eight A100s.
orchestra:dspy:
  - tired of hand-tweaking prompts, can they be tuned automatically
  - Build a DSPy RAG pipeline with signatures and ChainOfThought, then optimize it using MIPROv2 on 200 labeled examples.
orchestra:faiss:
  - quickly find the closest matches among millions of vectors
  - Build a FAISS IVF-PQ index over 100M embeddings on GPU and tune nprobe for recall.
orchestra:flash-attention:
  - my model runs out of gpu memory on long inputs
  - Training at 16k context OOMs on our A100; switch the attention layers to flash-attn or PyTorch SDPA and measure the speedup.
orchestra:gguf:
  - get this model running on my macbook without a big gpu
  - Convert my Hugging Face fine-tune to GGUF, quantize to Q4_K_M with an imatrix and run it in llama.cpp.
orchestra:gptq:
  - shrink a giant model so it runs on my gaming cards
  - Quantize Llama 70B to 4-bit with AutoGPTQ, group size 128 and calibration data, then compare perplexity.
orchestra:grpo-rl-training:
  - train my model to reason better by rewarding right answers
  - Set up GRPOTrainer for Qwen 1.5B on GSM8K with correctness and format reward functions, DeepSeek-R1 style, using LoRA.
orchestra:guidance:
  - force my local model to answer in exactly the format i want
  - Use Microsoft's guidance library with gen and select so Llama only emits valid dates and one of four labels.
orchestra:hqq:
  - shrink my language model fast without needing sample data
  - Quantize Llama 3 8B to 4-bit with HQQ in Transformers, since I have no calibration set, and serve it on vLLM.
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
orchestra:langsmith:
  - see what my ai app is doing step by step in langsmith
  - Add LangSmith tracing to our LangGraph bot, build a dataset from bad production runs and compare two prompts on it.
orchestra:litgpt:
  - train a language model with code simple enough to read
  - Use LitGPT to LoRA fine-tune Phi-3 on my JSON instructions, then try pretraining a tiny Llama.
orchestra:llama-cpp:
  - run an ai model on my laptop with no nvidia card
  - Quantize Mistral 7B to Q4_K_M GGUF and serve it with llama-server using Metal on my 16 GB MacBook.
orchestra:llama-factory:
  - fine tune a model without coding using llama factory
  - Run 4-bit QLoRA SFT on Qwen2.5 in LLaMA Board with my ShareGPT dataset, then merge and export the adapter.
orchestra:llamaguard:
  - stop my chatbot from accepting or saying harmful things
  - Serve Llama Guard on vLLM to classify user messages and bot replies as safe or unsafe before they reach customers.
orchestra:llamaindex:
  - hook my notion and pdfs up to an ai with llamaindex
  - Ingest Slack, Drive and a PDF folder through LlamaHub loaders, persist the index and expose a Q&A chat engine.
orchestra:llava:
  - run an open model that can chat about my pictures
  - Load LLaVA 1.5 7B in 4-bit for VQA and captioning on product photos, with follow-up questions about each image.
orchestra:lm-evaluation-harness:
  - how does my model score on the standard tests
  - Run EleutherAI's lm-eval on my fine-tuned checkpoint for 5-shot MMLU and GSM8K and compare with the base Llama.
orchestra:long-context:
  - make my model handle much longer documents than it was trained on
  - Extend our Llama from 8k to 64k tokens using YaRN RoPE scaling and a short fine-tune.
orchestra:mamba:
  - try that transformer alternative for really long inputs
  - Install mamba-ssm and train a small Mamba-2 on long DNA sequences, comparing memory use with attention.
orchestra:megatron-core:
  - train a giant language model across loads of nvidia gpus
  - Configure tensor and pipeline parallelism in Megatron to pretrain a 70B Llama on 256 H100s with FP8.
orchestra:miles:
  - do reinforcement learning on a huge model with miles
  - Configure miles for FP8 GRPO on Qwen3 MoE with SGLang rollouts; our slime run collapses from train-inference mismatch.
orchestra:ml-paper-writing:
  - turn my experiments into a machine learning conference paper
  - Draft an ICLR submission from this repo's results in the LaTeX template, with related work and verified BibTeX.
orchestra:mlflow:
  - i lose track of which training run gave which result
  - Add MLflow autologging to my sklearn pipeline, compare runs and register the best model for serving.
orchestra:modal:
  - run my python on a cloud gpu and only pay when used
  - Deploy Whisper on Modal as an HTTP endpoint on an A10G that scales to zero, caching weights in a volume.
orchestra:model-merging:
  - combine two trained models into one without more training
  - Write a mergekit config blending my math and coding Mistral fine-tunes, comparing SLERP, TIES and DARE.
orchestra:model-pruning:
  - cut out the weights my language model doesn't need
  - Apply one-shot 2:4 sparsity to Llama 7B with Wanda and compare perplexity and A100 speed against SparseGPT.
orchestra:moe-training:
  - train a mixtral style model without a huge compute budget
  - Set up an eight-expert MoE in DeepSpeed with top-2 routing, load balancing loss and expert parallelism.
orchestra:nanogpt:
  - build a tiny chatgpt myself to learn how it works
  - Walk me through Karpathy's model.py and train a character-level Shakespeare transformer on my laptop.
orchestra:nemo-curator:
  - clean the junk and repeats out of my model's training text
  - I have 4 TB of Common Crawl for pretraining; run MinHash dedup, drop low-quality pages and scrub personal data on our GPU cluster.
orchestra:nemo-evaluator:
  - see how my model scores on the standard tests
  - Benchmark our fine-tuned Llama endpoint on MMLU, GSM8K and IFEval using NVIDIA NeMo Evaluator on our Slurm cluster.
orchestra:nemo-guardrails:
  - keep my chatbot on topic using nvidia's safety toolkit
  - Write Colang flows and a NeMo config.yml for our LangChain support bot to block jailbreaks and mask personal data.
orchestra:nnsight:
  - peek inside a huge language model without owning the hardware
  - Use nnsight to run activation patching on Llama 70B remotely through NDIF and save hidden states per layer.
orchestra:openpi:
  - teach the pi0 robot model my own task
  - Fine-tune pi0.5 on our ALOHA LeRobot dataset, compute norm stats and launch the policy server.
orchestra:openrlhf:
  - train a huge model on human feedback across many gpus
  - Set up OpenRLHF to train a reward model and run PPO on Llama 70B over four nodes with Ray and vLLM rollouts.
orchestra:openvla-oft:
  - teach my robot arm new tasks using openvla
  - LoRA fine-tune OpenVLA-OFT on our bimanual ALOHA demonstrations and reproduce the LIBERO success rates.
orchestra:outlines:
  - force my local model to only output the format i want
  - Use constrained decoding with Outlines and vLLM so Mistral always matches my JSON schema or regex.
orchestra:peft:
  - train a big model on my data with one small graphics card
  - Fine-tune Llama 8B with 4-bit QLoRA on my RTX 4090, choose rank and target modules, then merge the adapter.
orchestra:phoenix:
  - see what my llm app does at each step using phoenix
  - Self-host Arize Phoenix, trace our LlamaIndex pipeline with OpenInference and run hallucination evals on the spans.
orchestra:pinecone:
  - store my embeddings in pinecone and search them
  - Create a serverless Pinecone index for 1536-dimension vectors, upsert our docs with a namespace per customer and query with filters.
orchestra:presenting-conference-talks:
  - my paper got accepted and now i need slides
  - Turn my NeurIPS paper into a 12-minute oral in Beamer and PowerPoint, with a script for each slide.
orchestra:prompt-guard:
  - catch people trying to trick my chatbot into ignoring its rules
  - Add Meta's Prompt Guard classifier through Transformers to screen user input and retrieved web pages for injection attempts.
orchestra:pytorch-fsdp2:
  - my pytorch model won't fit on one graphics card
  - Convert our DDP script to fully_shard for a 13B model on 8 H100s with bf16, torchrun and DCP checkpoints.
orchestra:pytorch-lightning:
  - get rid of the boilerplate in my pytorch training loop
  - Convert my script to a LightningModule with checkpointing, early stopping, mixed precision and DDP on four GPUs.
orchestra:pyvene:
  - poke inside a neural net to see which part causes an answer
  - Use pyvene on GPT-2 to swap hidden states between clean and corrupted prompts and reproduce ROME-style causal tracing.
orchestra:qdrant:
  - use qdrant to search my stuff by meaning
  - Run Qdrant in Docker, create a collection with payload filters and wire it into our LlamaIndex RAG service.
orchestra:ray-data:
  - my training data is too big to process on one machine
  - Use Ray Data to preprocess 5 TB of Parquet and images from S3 and run GPU batch inference with map_batches.
orchestra:ray-train:
  - my training outgrew one machine, scale it with ray
  - Wrap my PyTorch loop in TorchTrainer across four GPU nodes with checkpointing and recovery from spot preemptions.
orchestra:research-manager:
  - before we stop, write down what we tried and why
  - We're done with today's ablations; log the hypotheses, failed runs and the switch to LoRA in the research record, noting who suggested each.
orchestra:rigor-reviewer:
  - does the evidence in this research artifact really hold up
  - Our ARA passed structural validation; run the Level 2 Seal review for overclaiming and weak methodology, with an accept or reject recommendation.
orchestra:rwkv:
  - i need a language model that handles really long text without eating memory
  - Fine-tune RWKV-7 for streaming inference on a small GPU, and explain how its recurrent state compares with a transformer's KV cache.
orchestra:saelens:
  - find out what concepts a language model has learned inside
  - Train a sparse autoencoder on GPT-2's layer 8 residual stream with SAELens, check dead features and try steering.
orchestra:segment-anything:
  - cut out any object in a photo by clicking it
  - Use Meta's SAM ViT-H with bounding box prompts to generate masks for labeling 5,000 images.
orchestra:sentence-transformers:
  - find which of these sentences mean the same thing
  - Embed 50,000 multilingual support tickets locally with an SBERT model like MiniLM and cluster them by cosine similarity.
orchestra:sentencepiece:
  - train something to split japanese text into pieces for my model
  - Train a 32k Unigram SentencePiece tokenizer on our multilingual corpus with byte fallback for a T5-style model.
orchestra:sglang:
  - serve my model fast and force it to output valid json
  - Launch SGLang for Qwen with schema-constrained decoding and prefix caching, since our agents share a long system prompt.
orchestra:simpo:
  - teach my model preferred answers without loading a second copy of it
  - DPO runs out of VRAM on Llama 3 8B; set up SimPO on UltraFeedback and suggest beta and gamma values.
orchestra:skypilot:
  - train my model wherever gpus are cheapest right now
  - Write a SkyPilot YAML for fine-tuning on eight spot H100s across AWS, GCP and Lambda, resuming from checkpoints after preemption.
orchestra:slime:
  - do reinforcement learning on a glm model with slime
  - Configure GRPO for GLM-4 on eight H100s using Megatron for training and SGLang rollouts with a custom reward.
orchestra:speculative-decoding:
  - make my language model spit out words faster
  - Pair Llama 70B with a small draft model or Medusa heads to reduce per-token latency without changing output quality.
orchestra:stable-diffusion:
  - make pictures from a description on my own computer
  - Write a diffusers script for SDXL with ControlNet, a LoRA and masked inpainting that fits in 12GB of VRAM.
orchestra:swanlab:
  - track my training runs with swanlab
  - Log loss and sample images from my Hugging Face Trainer to a self-hosted SwanLab, since our cluster can't reach wandb.
orchestra:systems-paper-writing:
  - help me write up our storage system for a top conference
  - We're submitting our distributed scheduler to OSDI; outline twelve pages with motivation, design and evaluation, and anticipate PC objections.
orchestra:tensorboard:
  - see graphs of my model while it trains
  - Log loss, gradient histograms and sample images with PyTorch SummaryWriter and compare three runs in TensorBoard.
orchestra:tensorrt-llm:
  - squeeze the most speed from my language model on nvidia cards
  - Serve Llama 3 70B with TRT-LLM on four H100s using FP8, tensor parallelism and in-flight batching.
orchestra:torchforge:
  - try out reinforcement learning ideas with meta's torchforge
  - Implement a custom GRPO loss in torchforge and scale it across GPUs with Monarch, TorchTitan and vLLM.
orchestra:torchtitan:
  - train a language model from scratch across lots of gpus
  - Configure torchtitan to pretrain Llama 3.1 70B on 256 H100s with FSDP2, tensor parallelism, FP8 and distributed checkpoints.
orchestra:transformer-lens:
  - look inside a language model to see how it decides
  - Use HookedTransformer on GPT-2 small to find induction heads and run activation patching on the IOI task.
orchestra:trl-fine-tuning:
  - train my model to give the answers people prefer
  - Use Hugging Face TRL to run SFTTrainer on Qwen and then DPOTrainer on our chosen and rejected pairs.
orchestra:verl:
  - train my language model with rewards using verl
  - Configure GRPO in verl for Qwen 7B on GSM8K with vLLM rollouts, FSDP and a custom reward function.
orchestra:vllm:
  - host an open model that lots of people can use at once
  - Serve Llama 70B with vLLM on four A100s behind an OpenAI-compatible endpoint, using tensor parallelism and AWQ.
orchestra:weights-and-biases:
  - keep track of my training runs and compare them
  - Add wandb logging to my PyTorch loop, run a Bayesian sweep on learning rate and save the best checkpoint as an artifact.
orchestra:whisper:
  - turn this voice recording into text
  - Transcribe a two-hour Spanish podcast MP3 locally with Whisper large-v3 and produce English SRT subtitles.
posit:authoring:
  - move my old r markdown files over to quarto
  - Convert our bookdown project to .qmd, using hash-pipe chunk options, cross-references, callouts and citations.
posit:brand-yml:
  - use our company colors and logo in shiny and quarto
  - Create a _brand.yml from our style guide with palette, Google fonts and logo, and apply it to bslib and revealjs.
posit:cli:
  - make my r package print nicer messages and progress bars
  - Replace stop() and message() with cli_abort and cli_alert, using inline markup, pluralization and cli_progress_bar.
posit:cran-extrachecks:
  - will cran reject my r package
  - R CMD check is clean for my first submission. Look for reviewer nitpicks like DESCRIPTION wording, missing @return tags and dontrun examples.
posit:create-release-checklist:
  - give me a to-do list for releasing my r package
  - I'm preparing a minor version of our R package; open a usethis-style GitHub issue with the CRAN release steps.
posit:critical-code-reviewer:
  - what's wrong with my code, don't hold back
  - Critically review this PR like a demanding senior engineer, calling out sloppy error handling, edge cases and lazy shortcuts.
posit:release-post:
  - write a blog announcing the new version of my r package
  - Version 2.0 just hit CRAN; turn NEWS.md into a tidyverse-style announcement with code examples and contributor thanks.
posit:testing-r-packages:
  - my r package has no tests, help me add some
  - Write testthat 3e tests for my CSV parser with expect_snapshot for errors, withr cleanup and mocked httr2 calls.
rampstack:after-action-report:
  - the launch went badly, let's work out why without blaming anyone
  - Facilitate an AAR on last week's failed migration with a timeline, five whys and follow-up actions with owners.
rampstack:analytics-strategy:
  - we collect loads of data but don't know what to measure
  - "Plan our GA4 and Segment setup from scratch: KPIs, event naming, multi-touch attribution and which dashboards each team gets."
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
rampstack:brand-identity:
  - my new business needs a logo and a look
  - "Develop a visual identity for our climate startup: wordmark, palette, font pairing, icon style and photography direction."
rampstack:brand-style-guide:
  - write down our logo, colors and fonts so everyone uses them right
  - Create a brand book for our agency partners covering logo clear space, palette, type, photography, tone and misuse examples.
rampstack:brand-voice:
  - everything we write sounds like a different company
  - Create a tone of voice guide with personality traits, words to use and avoid, and before-and-after copy for errors and marketing.
rampstack:code-review-web:
  - look through my website's code for anything that'll bite me
  - Review our Next.js and Supabase app for exposed keys, missing RLS and slow queries, and explain the failing Vercel build.
rampstack:content-and-copy:
  - the words on our website are dull, make them better
  - Rewrite our About page and this editorial draft in a warm, direct tone, with tighter structure and a clear CTA.
rampstack:content-migration:
  - move my website without losing my google rankings
  - We're moving 1,500 WordPress posts to Webflow on a new domain; plan the URL inventory, 301 redirect map and post-launch checks.
rampstack:content-strategy:
  - we post randomly and need a real plan for what to publish
  - Define topic clusters, formats, ownership and a six month editorial calendar for our B2B payroll blog and newsletter.
rampstack:creative-brief:
  - explain to a designer what i want for our new site
  - Turn my kickoff notes into a two-page brief for the rebrand agency, covering audience, goals, tone, references and deliverables.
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
rampstack:domain-strategy:
  - we own loads of web addresses, what should we do with them
  - We have 35 domains across GoDaddy and Namecheap; decide which to redirect, park or drop, and whether docs gets a subdomain.
rampstack:email-deliverability:
  - customers say our emails never arrive
  - Gmail sends our password resets to spam; check SPF alignment, move DMARC toward p=reject and monitor with Postmaster Tools.
rampstack:email-sequences:
  - write the emails people get after they sign up
  - Draft a five-message welcome drip and a win-back series for trial users in Klaviyo, with subject lines and timing.
rampstack:form-strategy:
  - people give up halfway through our signup form and bots don't
  - Redesign our 14-field demo request form with inline validation, a honeypot or Turnstile, and reliable HubSpot handoff.
rampstack:frontend-component-build:
  - build me a proper reusable dropdown
  - Create a production combobox with a clean props API, keyboard support, loading and error handling, and tests.
rampstack:information-architecture:
  - nobody can find anything on our website
  - Reorganize our 300-page university site with a new page hierarchy, menu labels, URL scheme and categories, validated by card sorting.
rampstack:internationalization:
  - we're expanding abroad, how should the website handle other countries
  - We're adding Germany, Japan and Brazil; choose subfolders or ccTLDs, set up hreflang and plan the translation process.
rampstack:journey-mapping:
  - lay out everything a customer goes through and where it hurts
  - Map our insurance customer's journey from quote to claim, with stages, touchpoints, emotional highs and lows and supporting systems.
rampstack:landing-page-copy:
  - write the words for my product's sales page
  - Draft a headline, benefits, testimonials section, FAQ and call to action for our invoicing app aimed at freelancers.
rampstack:launch-runbook:
  - our new site goes live friday, plan the day step by step
  - Write an hour-by-hour go-live checklist for our Shopify migration with DNS TTL changes, smoke tests, owners and rollback triggers.
rampstack:media-asset-management:
  - how should we store and serve all our photos and videos
  - Plan delivery for 50,000 product shots with AVIF, srcset and Cloudinary, and pick between Mux and Vimeo for video.
rampstack:monitoring-and-alerting:
  - tell me when my site goes down without waking me for nothing
  - Set up uptime checks, SSL expiry warnings, Sentry and PagerDuty escalation for our web app, and cut the alert fatigue.
rampstack:performance-optimization:
  - my website is slow and jumps around while loading
  - Lighthouse gives our mobile homepage 42 with 5s LCP; fix the hero images, fonts, layout shift and oversized JS bundle.
rampstack:pm-spec-writing:
  - turn my fuzzy idea into something a developer can build
  - Sales keeps asking for saved searches; write a scoped ticket with user stories, acceptance criteria and priority for our contractor.
rampstack:qa-testing:
  - just deployed, check nothing on the site is broken
  - Run a smoke pass on our new pricing page for dead links, missing images, console errors and meta tags.
rampstack:roadmap-planning:
  - too many ideas, what do we build over the next year
  - Turn these 60 backlog items into a Q1 to Q3 plan for six engineers, accounting for dependencies and tech debt.
rampstack:security-baseline:
  - cover the security basics before my website goes live
  - We got an F on securityheaders.com; configure HSTS, CSP and cookie flags and review how we keep secrets.
rampstack:seo-aeo-geo:
  - get my site mentioned when people ask ai for advice
  - Restructure our guides with direct answers, schema, llms.txt and AI crawler access so Perplexity and AI Overviews cite us.
rampstack:seo-audit-orchestration:
  - give my site a complete search ranking checkup using ahrefs
  - We're buying a content site; use Ahrefs to audit backlinks, keywords, content gaps and technical health in one report.
rampstack:seo-backlink-audit:
  - are spammy sites linking to us hurting our rankings
  - Pull our referring domains from Ahrefs, flag disavow candidates and show which links competitors have that we lack.
rampstack:seo-competitor:
  - why does my rival show up above me on google
  - Compare our site with three competitors on shared keywords, referring domains, content depth and technical SEO, and show where we can win.
rampstack:seo-content-audit:
  - which of my old blog posts should i fix or bin
  - We have 400 articles with declining clicks and several competing for the same query; decide what to prune, consolidate or 301.
rampstack:seo-content-gap-audit:
  - which articles are we missing and which are losing visitors
  - Use Ahrefs to find keywords competitors rank for that we don't, plus declining posts to refresh or merge.
rampstack:seo-keyword:
  - what are people googling that i should write about
  - Find long-tail terms for our bookkeeping blog, group by intent and rank clusters by volume and difficulty.
rampstack:seo-keyword-gap-audit:
  - what searches do our rivals show up for that we don't
  - Run an Ahrefs content gap against three competitors and rank the missing terms by volume, difficulty and business fit.
rampstack:seo-offpage:
  - get other websites to link to mine
  - Our DR is stuck at 18; plan journalist outreach, guest posts, directory citations and reclaiming unlinked mentions.
rampstack:seo-onpage:
  - help this one page do better on google
  - "Optimize our pricing page for 'payroll software': title, meta description, H1s, alt text, internal links and schema."
rampstack:seo-rank-tracking:
  - keep an eye on where we show up in google
  - Pick 150 keywords for Ahrefs Rank Tracker, tag them brand or commercial, record baselines and alert on position drops.
rampstack:seo-site-health-audit:
  - the site crawler found thousands of problems, which ones matter
  - Ahrefs Site Audit lists 4,200 issues like redirect chains and orphan pages; rank them by traffic impact for one sprint.
rampstack:seo-technical:
  - google isn't picking up half the pages on my site
  - Search Console shows thousands crawled but not indexed; audit robots.txt, sitemaps, canonicals, JS rendering and Core Web Vitals.
rampstack:seo-traffic-diagnosis:
  - visitors from google suddenly fell off a cliff
  - Organic clicks dropped 40% after the March core update; use GSC and Ahrefs to find the affected pages and cause.
rampstack:skill-creation-walkthrough:
  - i've never made a claude skill, show me how
  - Walk me through turning my weekly report process into a SKILL.md, with a references folder and a description that actually triggers.
rampstack:stakeholder-communication:
  - tell the higher ups we're running late without causing panic
  - Write a weekly exec status update explaining the three week slip and our database decision in terms sales and finance understand.
rampstack:team-onboarding-playbook:
  - someone starts monday and i have no plan for them
  - We just hired two engineers and an agency designer; lay out their first three months with buddies, milestones and check-ins.
rampstack:usability-testing:
  - watch real people try my prototype and see where they struggle
  - Help me run five think-aloud sessions on our Figma onboarding, from script and moderation through to severity-ranked findings.
rampstack:ux-research:
  - i need to talk to users but don't know how to start
  - "Plan discovery interviews with ten churned customers: screener, recruiting, discussion guide and synthesis into product recommendations."
rampstack:vendor-evaluation:
  - help me choose which software to buy for the company
  - Build an RFP and weighted scorecard for Zendesk, Intercom and Freshdesk, covering TCO, lock-in and contract terms.
rezvani:a11y-audit:
  - check if disabled people can use my site and fix what's wrong
  - Scan our Vue app for WCAG 2.2 AA violations like contrast, alt text and labels, fix them and produce a compliance report.
rezvani:ad-creative:
  - my ads are getting stale, write new versions
  - Write 15 Google RSA headlines and five Meta primary texts within character limits, building on our best performer.
rezvani:adversarial-reviewer:
  - stop being nice and tear my code apart
  - Give this PR a hostile review before merge, as a saboteur, a new hire and a security auditor. No LGTM.
rezvani:agent-designer:
  - how should i split this job between several ai agents
  - Architect a research system with a supervisor and specialist workers, defining roles, handoffs, tool schemas and failure handling.
rezvani:agent-protocol:
  - how should my executive ai agents talk to each other
  - Define how the CFO agent asks the CTO agent for input during board simulations without circular calls or contaminated opinions.
rezvani:agenthub:
  - have several agents try the same problem and keep the best
  - Spawn four competing agents in worktrees to speed up our parser, rank them by benchmark and merge the winner.
rezvani:agile-product-owner:
  - break this big feature into tickets for the next sprint
  - Split the checkout epic into INVEST stories with Given/When/Then criteria and plan a sprint around our 34-point velocity.
rezvani:ai-security:
  - how could someone abuse the ai in our product
  - Assess our LLM agent and fraud model for jailbreaks, poisoned training data and tool misuse, mapped to MITRE ATLAS.
rezvani:ai-seo:
  - chatgpt recommends my competitors but never me
  - Rewrite our comparison blog posts for GEO so they show up as sources in Google AI Overviews and Perplexity.
rezvani:analytics-tracking:
  - google analytics isn't counting my signups properly
  - Our GA4 purchase event fires twice through GTM. Debug it and write a tracking plan with consistent event names.
rezvani:api-test-suite-builder:
  - write automated tests for all my endpoints
  - Scan our Express routes and generate Supertest integration tests for auth, validation, pagination and error responses.
rezvani:app-store-optimization:
  - nobody finds my app in the store
  - "Do ASO for my sleep tracker on iOS and Google Play: keyword research, title, subtitle and competitor rankings."
rezvani:apple-hig-expert:
  - does my design feel like a proper apple app
  - Audit our iPhone tab bar and sheets against the HIG for iOS 26 Liquid Glass, including contrast and 44-point tap targets.
rezvani:atlassian-admin:
  - sort out who can access what in our jira and confluence
  - Set up Okta SSO and SCIM for our Atlassian org, clean up permission schemes and deactivate unused seats.
rezvani:atlassian-templates:
  - make a reusable confluence page for our meeting notes
  - Create a standard Jira bug ticket template and a Confluence postmortem layout with macros that all teams can use.
rezvani:autoresearch-agent:
  - keep tweaking this file overnight and keep whatever scores better
  - Run a Karpathy-style loop on train.py, evaluating val loss each time, committing wins and resetting the rest.
rezvani:aws-solution-architect:
  - what should my startup's aws setup look like on a budget
  - Design an AWS backend for 50k users under $300 monthly with Lambda, DynamoDB and CloudFront, and generate CloudFormation.
rezvani:azure-cloud-architect:
  - how should we set up our product on azure
  - We're migrating a .NET app from on-prem; choose between App Service and AKS, draft the Bicep and estimate monthly cost.
rezvani:behuman:
  - stop sounding like a bot and just talk to me
  - I'm torn about quitting my job; answer like a real friend would, with no bullet points or canned sympathy.
rezvani:board:
  - see what the other agents have posted so far
  - Post my benchmark results to the AgentHub results channel and read any new messages from the coordinator.
rezvani:board-deck-builder:
  - need slides for our directors meeting next week
  - Put together our Series B Q3 board pack covering ARR, burn, runway, product and hiring, including how to present the missed target.
rezvani:board-meeting:
  - get my virtual exec team to debate this big decision
  - "Convene the board on entering Europe: independent CFO, CTO and CMO positions, a critic's pass and a synthesis for my approval."
rezvani:board-prep:
  - i'm facing my directors and investors next week and i'm nervous
  - We missed Q2 revenue by 20%; prep me for the board meeting with a narrative, key numbers and the toughest questions.
rezvani:browser-automation:
  - have a browser click through this site and collect the data
  - Write a Playwright script that logs into our supplier portal, pages through the orders table and saves everything to CSV.
rezvani:browserstack:
  - check my site works in browsers i don't have
  - Run our Playwright suite on BrowserStack across Safari, Edge and a real iPhone, tunnelling to localhost.
rezvani:business-growth-skills:
  - help us keep customers around and close more deals
  - We're a B2B SaaS needing a toolkit for account health scores, churn risk, RFP responses and RevOps pipeline reviews.
rezvani:business-investment-advisor:
  - is buying this machine worth it for my business
  - Should we buy or lease a $180k CNC that saves $5k a month? Work out payback, NPV and IRR.
rezvani:c-level-skills:
  - i'm a solo founder and wish i had an executive team
  - Set up virtual CEO, CFO and CMO advisors in Claude Code so I can get leadership perspectives on our expansion plan.
rezvani:campaign-analytics:
  - which of our ads are actually making us money
  - Compare first-touch, linear and time-decay attribution on this Q2 export and calculate ROAS and CPA per channel.
rezvani:capa-officer:
  - our medical device keeps having the same defect, investigate it
  - Open a CAPA for repeated pouch seal failures, with Ishikawa analysis, corrective actions and an effectiveness check that satisfies FDA auditors.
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
rezvani:chro-advisor:
  - we're growing fast and good people keep quitting
  - Going from 40 to 120 employees after Series B; I need a headcount plan, salary bands and a way to reduce attrition.
rezvani:churn-prevention:
  - too many subscribers are cancelling every month
  - Design a cancellation flow with a reason survey and pause option, plus recovery emails for failed Stripe payments.
rezvani:ciso-advisor:
  - we have no head of security, what should we prioritize
  - Enterprise prospects want SOC 2 and our board wants cyber risk in dollars; draft a 12-month security roadmap and budget.
rezvani:cloud-security:
  - did we leave anything wide open in our cloud
  - Assess our AWS and Azure posture for roles that can escalate to admin, public buckets and risky Terraform settings.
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
rezvani:command-guide:
  - which claude code command should i use for this
  - I have a failing build and a nearly full context; should I use /compact, plan mode, a subagent or a skill?
rezvani:company-os:
  - our company has no rhythm and nobody knows who owns what
  - We're 45 people. Pick between EOS and Scaling Up, then set up an accountability chart, weekly scorecard and quarterly rocks.
rezvani:competitive-intel:
  - keep tabs on what our rivals are up to
  - We keep losing deals to two vendors; set up win/loss analysis, ongoing monitoring and battlecards for our reps.
rezvani:competitive-teardown:
  - how do we stack up against our rivals
  - Analyze Notion and Coda's pricing, G2 reviews and hiring, then give me a feature matrix, SWOT and sales battlecard.
rezvani:confluence-expert:
  - our confluence is a mess, help organize it
  - Create an engineering space in Confluence with a page tree, labels, restricted HR pages and meeting templates using Jira macros.
rezvani:content-creator:
  - use the content creator to write me something
  - I used to run content-creator for articles and tone-of-voice checks; send my blog request to whichever skill replaced it.
rezvani:content-humanizer:
  - this copy is so robotic, give it some personality
  - Our AI-drafted landing page is bland and full of clichés. Rewrite it with rhythm, opinions and a real founder's voice.
rezvani:content-production:
  - take this topic and give me a finished blog post
  - Research, outline, draft and SEO-polish a 2,000-word guide to SOC 2 for startups, ready for our CMS.
rezvani:context-engine:
  - make the executive advisors remember what my business is about
  - Load our company profile before the CFO advice, check if it's outdated since the Series A, and keep customer names anonymized.
rezvani:coo-advisor:
  - we're growing fast and day-to-day execution is chaos
  - "Advise as COO while we go from 30 to 100 people: cascade OKRs, set an operating cadence and fix process bottlenecks."
rezvani:coverage:
  - which parts of my app have no tests
  - Compare our routes and user flows against the existing specs and rank the untested ones by risk.
rezvani:cpo-advisor:
  - we have three products and no clear direction
  - As new head of product at a Series B, I need to assess PMF, decide what to sunset and structure the PM team.
rezvani:cro-advisor:
  - how do we grow sales predictably next year
  - We're at $5M ARR with 98% NRR; model AE capacity, quotas and pipeline coverage to reach $10M.
rezvani:cs-onboard:
  - ask me about my startup so your advice actually fits
  - I'm a seed-stage CEO; interview me about our team, market and runway and save the context for the C-suite advisors.
rezvani:cto-advisor:
  - i lead engineering and need advice on the big calls
  - We're growing from 15 to 50 engineers; help prioritize tech debt, decide build versus buy and present a technology strategy to the board.
rezvani:culture-architect:
  - our company values are just words nobody lives by
  - We doubled to 80 people and morale slipped; define observable behaviors for each value, team rituals and a health survey.
rezvani:customer-success-manager:
  - which customers might cancel and which might buy more
  - Score our 200 SaaS accounts from usage, NPS and ticket data, tier them by churn risk and list upsell candidates for CSMs.
rezvani:data-quality-auditor:
  - can i trust this spreadsheet or is it full of errors
  - Profile customers.csv for nulls, duplicate keys, mixed formats and impossible values, and prioritize the cleanup before we model on it.
rezvani:database-designer:
  - what tables do i need for my app
  - Design a normalized Postgres schema and ERD for a multi-tenant booking system, with indexes and a migration path from our current tables.
rezvani:database-schema-designer:
  - work out what tables my app needs
  - Design a normalized multi-tenant schema for projects, tasks and comments, with a Mermaid ERD and migration plan.
rezvani:decision-logger:
  - record what the board decided so we don't rehash it
  - Log the decisions I approved in today's C-suite session with owners and deadlines, and show overdue or conflicting earlier ones.
rezvani:demo-video:
  - make a short clip showing off my app
  - Turn these six screenshots into a 60-second narrated MP4 with transitions for our Product Hunt launch, plus a README GIF.
rezvani:docker-development:
  - my docker setup is slow, bloated and probably insecure
  - Improve our Dockerfile and compose.yml with better layer caching, a non-root user, healthchecks and isolated networks.
rezvani:engineering-advanced-skills:
  - is there a pack of more advanced engineering skills
  - List what's in the advanced engineering bundle for Claude Code and help me choose ones for agents, RAG and releases.
rezvani:engineering-skills:
  - is there a bundle of skills covering a whole dev team
  - Show me what's in the engineering skill pack for Claude Code and which ones suit our backend, QA and DevOps work.
rezvani:epic-design:
  - i want a site where things fly around as you scroll like apple's
  - Build a headphone launch page with GSAP ScrollTrigger, layered parallax, pinned sections and dramatic text reveals, without Three.js.
rezvani:eval:
  - which of the agents did the best job
  - All four AgentHub runs have finished; benchmark each branch on p50 latency and rank them, using an LLM judge for ties.
rezvani:executive-mentor:
  - be brutal and poke holes in my plan as a founder
  - I face the board next week after missing targets. Grill me like a hostile investor and stress-test the turnaround plan.
rezvani:experiment-designer:
  - how do i properly test whether this feature helps
  - Write a hypothesis and guardrail metrics for our onboarding experiment, ICE-rank the variants and explain how to read the confidence interval.
rezvani:extract:
  - save the fix we just found so other projects can use it
  - Package our recurring Docker ARM64 workaround as a portable skill, including examples and reference notes.
rezvani:fda-consultant-specialist:
  - what approval do i need to sell my medical gadget in america
  - We make a Class II wearable ECG patch; help choose between 510(k) and De Novo, find predicates and outline the submission.
rezvani:finance-skills:
  - crunch these accounts and tell me what the company's worth
  - Run a five-year DCF with WACC sensitivity, calculate liquidity and margin ratios and explain actuals versus budget.
rezvani:financial-analyst:
  - look at these accounts and tell me what the company's worth
  - From three years of P&L and balance sheets, compute liquidity and margin ratios, run a DCF with WACC and explain actuals vs budget.
rezvani:fix:
  - my playwright test only passes some of the time
  - checkout.spec.ts times out in CI one run in five but passes locally. Read the trace and remove the flakiness.
rezvani:focused-fix:
  - the whole login part is broken, get it working properly
  - Our export module fails in several places; map its dependencies, diagnose everything and repair it end to end.
rezvani:form-cro:
  - people start our contact form and give up
  - Our demo request form has 11 fields and 18 percent completion. What should we cut, reorder or make multi-step?
rezvani:founder-coach:
  - i started this company and now i'm the bottleneck and exhausted
  - I'm a first-time CEO with 25 staff and imposter syndrome. Audit my calendar and help me learn to delegate.
rezvani:free-tool-strategy:
  - could a free calculator on our site bring in customers
  - We sell payroll software. Evaluate ideas like a salary calculator or compliance grader for backlinks and lead capture.
rezvani:full-page-screenshot:
  - take a picture of the entire web page, top to bottom
  - Capture our very long React dashboard as one PNG, including the inner scroll area and lazy-loaded images.
rezvani:gcp-cloud-architect:
  - how should we build our startup on google cloud
  - Design a GCP stack for 50k users with Cloud Run or GKE, Cloud SQL and BigQuery under $1,500 a month.
rezvani:gdpr-dsgvo-expert:
  - does our software meet german data protection rules
  - Scan our HR app for personal data risks under DSGVO and BDSG, draft the DPIA and track open access request deadlines.
rezvani:generate:
  - write a browser test for my signup page
  - Create a Playwright spec for checkout using getByRole locators, covering a successful order and a declined card.
rezvani:google-workspace-cli:
  - manage our company gmail and drive from the terminal
  - Install gws, authenticate it and audit externally shared Drive files, writing the results to a Sheet.
rezvani:hard-call:
  - every choice is awful and i still have to pick one
  - We have five months of runway; help me decide between laying off a third of the team and killing our second product.
rezvani:helm-chart-builder:
  - turn my kubernetes files into a helm chart
  - Package these manifests as a chart with values.yaml, _helpers.tpl, a Redis subchart and secure defaults, then run helm lint.
rezvani:information-security-manager-iso27001:
  - our health startup needs to get iso 27001 certified
  - Prepare the risk register, Annex A controls and Statement of Applicability for our telemedicine platform's stage 1 audit.
rezvani:init:
  - get browser tests going in this project from scratch
  - Add Playwright to our Vite app with a config, one sample e2e spec and a GitHub Actions job.
rezvani:internal-narrative:
  - we're telling staff and investors different stories
  - We're pivoting to enterprise. Align the all-hands, investor update, customer email and recruiting pitch, and flag contradictions.
rezvani:interview-system-designer:
  - our hiring rounds are all over the place
  - Design a four-stage loop for staff engineers with a competency matrix and question bank, and check scorecards for interviewer bias.
rezvani:intl-expansion:
  - which country should we start selling in next
  - We're a US SaaS at $8M ARR; compare the UK, Germany and Japan, and whether to use resellers or open a subsidiary.
rezvani:isms-audit-expert:
  - the iso 27001 auditor is coming, are we ready
  - Plan our internal audit before the surveillance visit, sample evidence for Annex A controls and classify the nonconformities.
rezvani:jira-expert:
  - help me set up jira so it works for my team
  - Write JQL for bugs untouched in fourteen days, add a QA status to our workflow and auto-assign tickets by component.
rezvani:karpathy-coder:
  - stop overbuilding things and only change what i asked for
  - Check my staged diff against Karpathy's guidelines for needless abstractions, hidden assumptions and unrelated edits before I commit.
rezvani:landing-page-generator:
  - make a signup page that actually sells my product
  - Build a Tailwind and Next.js marketing page for our invoicing SaaS with hero, three pricing tiers, testimonials, FAQ and SEO tags.
rezvani:launch-strategy:
  - we're going live next month, how do we get noticed
  - Plan the rollout of our AI notes app from waitlist and early access through Product Hunt day and follow-up announcements.
rezvani:llm-cost-optimizer:
  - our openai bill is getting ridiculous
  - We spend $14k a month on Claude and GPT calls; cut it with caching, batching, shorter prompts and routing to smaller models.
rezvani:llm-wiki:
  - have ai keep a growing wiki of everything i read
  - Set up a Karpathy-style LLM wiki in my Obsidian vault and ingest these papers, updating concept pages and flagging contradictions.
rezvani:loop:
  - keep trying experiments on your own every hour
  - Schedule my autoresearch api-speed experiment to iterate every ten minutes overnight, keeping improvements and discarding regressions.
rezvani:ma-playbook:
  - someone wants to buy my company, what now
  - We're considering acquiring a 20-person competitor. Help with valuation, diligence, earnout terms and a 100-day integration plan.
rezvani:marketing-context:
  - save who we sell to so i stop repeating it
  - Interview me and write a reusable doc with our ICP, positioning, objections and tone for all future marketing work.
rezvani:marketing-demand-acquisition:
  - we need more leads coming in as we expand abroad
  - We're Series A SaaS entering Germany with €40k monthly; plan LinkedIn, search and partner channels with MQL and CAC targets.
rezvani:marketing-ops:
  - i need to promote my product but don't know where to begin
  - We launch next month and need SEO, ads, email and landing page work coordinated; tell me which marketing skills to use in what order.
rezvani:marketing-psychology:
  - what mental tricks make people more likely to buy
  - How can we ethically apply anchoring, social proof and loss aversion to our pricing page to lift signups?
rezvani:marketing-skills:
  - what marketing help can i add to my coding assistant
  - Show me the marketing skill bundle for Cursor and Claude Code and which parts cover copywriting, SEO and conversion optimization.
rezvani:marketing-strategy-pmm:
  - figure out who our product is for and why they'd pick us
  - As the first PMM, I need an ICP, April Dunford style positioning, battlecards and a launch plan for mid-market.
rezvani:mdr-745-specialist:
  - what do we need to sell our medical device in europe
  - Classify our diagnostic software under MDR Rule 11 and outline the technical file, CER and PMS plan for CE marking.
rezvani:meeting-analyzer:
  - do i talk too much or interrupt people in meetings
  - Go through my last ten Zoom transcripts from Otter and coach me on hedging, filler words and dodging conflict.
rezvani:merge:
  - keep the best agent's work and clear away the rest
  - Agent 2 won the AgentHub run; land its branch on main, tag the other attempts and remove their worktrees.
rezvani:migrate:
  - move our old browser tests over to playwright
  - Convert 120 Cypress specs, including cy.intercept and custom commands, plus a few WebDriver page objects to Playwright.
rezvani:ms365-tenant-manager:
  - set up office 365 accounts and security for our company
  - Write PowerShell to create eighty M365 users from CSV, assign licenses, add shared mailboxes and require MFA.
rezvani:org-health-diagnostic:
  - how is my company really doing across the board
  - Give our Series A startup a red, amber, green scorecard on finance, revenue, product, engineering and people before the board meeting.
rezvani:paid-ads:
  - i want to advertise on facebook and google without wasting money
  - Plan a $5k monthly LinkedIn and search campaign for our B2B SaaS, with audiences, retargeting and CPA targets.
rezvani:pm-skills:
  - help me run projects across jira and confluence
  - "I need a project management toolkit for our Atlassian setup: JQL dashboards, sprint ceremonies, Confluence templates and admin permissions."
rezvani:postmortem:
  - we blew it and i want to honestly understand why
  - We missed Q3 revenue by 35 percent. Run a frank five-whys with me as CEO, with no excuses or scapegoats.
rezvani:pr-review-expert:
  - look over my coworker's pull request for problems
  - "Review PR #482 for breaking changes, injection risks and missing tests, and separate blockers from nits."
rezvani:pricing-strategy:
  - no idea how much to charge for my software
  - Our B2B SaaS is a flat $29 a month; design three plans and decide between per-seat and usage-based billing.
rezvani:product-analytics:
  - are people actually using our product and coming back
  - Define a north star and activation KPIs for our app, then analyze D30 retention and adoption of the new editor.
rezvani:product-discovery:
  - is this idea worth building before we spend months on it
  - Make an opportunity solution tree for our invoicing idea and plan two weeks of tests for the riskiest assumptions.
rezvani:product-manager-toolkit:
  - too many feature ideas, help me decide what to build
  - RICE-score these 25 backlog items, pull themes from eight user interviews and draft a PRD for the winner.
rezvani:product-skills:
  - is there a skill bundle for product managers
  - Show me the product team pack for Claude Code and which skills cover prioritization, OKRs, user stories and research.
rezvani:product-strategist:
  - figure out where our product should head next quarter
  - As the new VP of Product I need a vision statement and company OKRs broken down across four squads for Q3.
rezvani:promote:
  - you keep noting this lesson, make it a permanent rule
  - The 'use pnpm, not npm' note has held up in MEMORY.md. Move it into CLAUDE.md and remove the memory entry.
rezvani:prompt-engineer-toolkit:
  - get better marketing copy out of chatgpt every time
  - Turn our ad and newsletter prompts into versioned team templates with variables, and A/B test the rewrites.
rezvani:prompt-governance:
  - every time someone tweaks our ai's instructions something else breaks
  - We have 40 hardcoded LLM prompts in prod; set up a versioned registry with golden-set evals in CI and rollback.
rezvani:pw:
  - write playwright tests that click through my site
  - Migrate our Cypress e2e suite to Playwright, fix the intermittently failing login spec and run it in GitHub Actions.
rezvani:qms-audit-expert:
  - audit our medical device company's quality system
  - Prepare an ISO 13485 internal audit checklist for design controls and purchasing, grade the findings and verify CAPA effectiveness.
rezvani:quality-documentation-manager:
  - keep our medical device procedures versioned and properly signed off
  - An auditor found obsolete SOPs on the floor; design doc numbering, change orders and Part 11 e-signature approvals for our eQMS.
rezvani:quality-manager-qmr:
  - i'm in charge of quality at a medical device company, help
  - Prepare our ISO 13485 management review with QMS KPIs, CAPA trends and audit findings before the notified body visit.
rezvani:quality-manager-qms-iso13485:
  - our medical device startup needs a quality system to get certified
  - Draft ISO 13485 document control and CAPA procedures plus an internal audit checklist ahead of our stage 1 audit.
rezvani:ra-qm-skills:
  - we make medical devices and need help with all the regulations
  - Our medtech startup needs QA/RA support across ISO 13485, a 510(k), EU MDR, ISO 14971 risk files and CAPA.
rezvani:rag-architect:
  - want a chatbot that answers accurately from our own documents
  - "Design retrieval over 50,000 support PDFs: chunking, embeddings, pgvector versus Pinecone, hybrid BM25 and reranking."
rezvani:red-team:
  - plan an approved pretend attack on our own company
  - We have signed rules of engagement for an adversary emulation; map ATT&CK paths from phishing to domain admin and rank the choke points.
rezvani:referral-program:
  - how do i get customers to bring in their friends
  - Design a give-$20-get-$20 invite scheme for our meal kit subscription, including reward timing, fraud limits and affiliate commissions.
rezvani:regulatory-affairs-head:
  - how do we get the fda to clear our device
  - Is our wearable ECG a 510(k) or De Novo? Identify predicates, outline the submission and draft Pre-Sub questions.
rezvani:release-manager:
  - help me get the next version out the door
  - Cut the release branch, pick the semver bump from conventional commits, generate the changelog and plan rollout and hotfix steps.
rezvani:remember:
  - don't forget this for next time
  - Save to memory that this repo uses pnpm and the integration tests need Redis running first.
rezvani:report:
  - give me a rundown of how the tests went
  - Summarize last night's Playwright run with passed, failed and flaky counts per browser in markdown I can share.
rezvani:research-summarizer:
  - give me the gist of these papers in plain english
  - Summarize these four PDFs on sleep and memory, compare their findings and limitations and format APA references.
rezvani:resume:
  - pick up the experiment we stopped yesterday
  - Switch back to the api-speed autoresearch branch, read the results log and carry on optimizing from the best run.
rezvani:revenue-operations:
  - do we have enough deals in play to hit our number
  - Analyze Q4 pipeline coverage, aging opportunities, forecast MAPE and our magic number from this Salesforce export.
rezvani:risk-management-specialist:
  - work out how our medical device could harm someone
  - Build the ISO 14971 hazard analysis and FMEA for our infusion pump, including residual risk and benefit-risk justification.
rezvani:roadmap-communicator:
  - explain our product plans differently to bosses, devs and customers
  - The Q3 roadmap changed and SSO slipped; write an exec update, an engineering note and a customer-facing announcement.
rezvani:run:
  - have several agents compete on this and keep the best, one go
  - In a single command, baseline the benchmark, spawn three agents to cut API latency, rank their results and merge the winner.
rezvani:saas-metrics-coach:
  - are my subscription business numbers healthy or not
  - We have $45k MRR, 4% monthly churn and $900 CAC; calculate payback and NRR and benchmark us against seed-stage SaaS.
rezvani:saas-scaffolder:
  - give me a starter subscription app with login and payments
  - Scaffold a Next.js SaaS with NextAuth, Drizzle, Stripe subscriptions and a shadcn dashboard for my invoicing idea.
rezvani:sales-engineer:
  - a prospect sent a giant requirements list, can we win this
  - Score our fit against this bank's 200-question RFP, recommend bid or no-bid and outline a four-week POC.
rezvani:scenario-war-room:
  - what if several bad things hit the company at once
  - Model losing our top customer while the Series B slips six months and the CTO leaves, with triggers and hedges.
rezvani:schema-markup:
  - get stars and prices to show in my google listing
  - Add Product, FAQPage and BreadcrumbList JSON-LD to our store and fix the Rich Results Test errors.
rezvani:scrum-master:
  - our team keeps missing sprint goals, what's going wrong
  - Analyze eight sprints of Jira data for velocity swings and carryover, forecast the next one and suggest how to run the retro.
rezvani:secrets-vault-manager:
  - our passwords are scattered in env files and need a proper home
  - Design an HA HashiCorp Vault setup with Kubernetes auth, short-lived Postgres credentials and automatic key rotation.
rezvani:security-pen-testing:
  - try to break into my app and tell me what's weak
  - Pentest our own staging web app for the OWASP Top 10, vulnerable dependencies and leaked secrets, with a severity-ranked report.
rezvani:self-eval:
  - be honest, how good was the work you just did
  - Rate this session's refactor on ambition and execution, argue against your own score and check for grade inflation.
rezvani:self-improving-agent:
  - go through what you've remembered and keep the useful bits for good
  - Review auto-memory for recurring lessons, graduate the proven ones into project rules and turn repeated fixes into skills.
rezvani:senior-architect:
  - should we split our app into services or keep it whole
  - "Design our system for 10x growth: modular monolith versus microservices, database choice, coupling analysis and diagrams."
rezvani:senior-backend:
  - build the server side of my app properly
  - Design a Node and Postgres REST API for orders with JWT auth, rate limiting, migrations and indexed queries.
rezvani:senior-computer-vision:
  - teach a computer to spot defects in camera images
  - Train YOLOv8 on our COCO-format factory dataset, improve mAP and export to TensorRT for a Jetson.
rezvani:senior-data-engineer:
  - get data from all our systems into one place reliably
  - Design incremental ELT from Postgres and Kafka into Snowflake with Airflow and dbt, including a star schema and quality checks.
rezvani:senior-data-scientist:
  - did our change really cause sales to rise or was it luck
  - Run a difference-in-differences analysis on our regional rollout, then build a cross-validated XGBoost churn model.
rezvani:senior-devops:
  - automate how we build, ship and monitor our app
  - Set up CI/CD with GitHub Actions, Terraform for AWS, container builds and blue-green deploys with alerting.
rezvani:senior-frontend:
  - my react site is heavy and the components need work
  - Our Next.js dashboard ships 900 KB of JavaScript; analyze the bundle, lazy load charts and build an accessible, typed table component.
rezvani:senior-fullstack:
  - pick a stack and set up the front and back end
  - Bootstrap a SaaS starter with React, FastAPI, Postgres and Docker, and tell me if MERN would suit a team of three better.
rezvani:senior-ml-engineer:
  - get my model out of a notebook and into real use
  - Productionize our XGBoost fraud model with MLflow, a FastAPI serving container, Feast features, drift alerts and automated retraining.
rezvani:senior-pm:
  - i'm juggling several big projects and execs want to know where we stand
  - Assess our six-project ERP portfolio with Monte Carlo schedule risk, capacity conflicts and a RAG status report for the steering committee.
rezvani:senior-prompt-engineer:
  - my ai feature gives inconsistent answers and costs too much
  - Improve our classification prompt with few-shot examples, reduce its tokens and measure faithfulness across our RAG pipeline.
rezvani:senior-qa:
  - my next.js app has barely any tests, fill the gaps
  - Read our LCOV report, find untested React components, and generate Jest, RTL and Playwright tests to reach 80 percent.
rezvani:senior-secops:
  - we've got a pile of security alerts, what do we patch first
  - Scan our code and dependencies, prioritize CVEs by CVSS with fix deadlines and check our SOC 2 and PCI DSS controls.
rezvani:senior-security:
  - help me design this so it's hard to hack
  - Review our payment architecture with STRIDE and DREAD, recommend encryption and key handling, and scan for hardcoded secrets.
rezvani:site-architecture:
  - visitors can't find anything on our website, reorganize it
  - We have 400 pages with orphans and deep nesting; plan URL folders, menus, breadcrumbs and hub-and-spoke internal links.
rezvani:skill-security-auditor:
  - is this skill i found online safe to install
  - Scan this third-party Claude skill repo for data exfiltration, eval calls and prompt injection in SKILL.md before I add it.
rezvani:snowflake-development:
  - help me keep our snowflake tables refreshing on their own
  - Build an incremental Snowflake pipeline from raw JSON using dynamic tables, then score review sentiment with Cortex.
rezvani:soc2-compliance:
  - a big customer wants our soc 2 report and we have none
  - Run a SOC 2 Type II gap assessment for our 25-person SaaS, mapping controls to the criteria and listing evidence to collect.
rezvani:social-media-analyzer:
  - how well are our instagram and tiktok posts doing
  - Here are last month's likes, shares, reach and spend; calculate engagement per platform and compare it with industry averages.
rezvani:social-media-manager:
  - our instagram is dead, how do we get followers
  - Build a 90-day LinkedIn and TikTok growth strategy for our startup, with posting rhythm, comment handling and engagement goals.
rezvani:spawn:
  - set several agents racing on the same problem
  - Start four AgentHub competitors on the latency task, each in its own git worktree.
rezvani:spec-driven-workflow:
  - agree on exactly what it should do before we code
  - Write a spec for password reset with Given-When-Then criteria and edge cases, then derive test stubs before implementation.
rezvani:spec-to-repo:
  - here's what i want, build me the whole project
  - Turn these requirements for a booking app into a runnable Next.js and Postgres repo with tests, Docker and CI.
rezvani:sql-database-assistant:
  - help me get this answer out of my database
  - Write a Postgres query for each customer's top three orders using window functions, plus the Prisma migration for an index.
rezvani:statistical-analyst:
  - is this difference real or just luck
  - Variant B converted 4.6 percent versus 4.1 on 12,000 users each. Give the p-value, confidence interval and sample size needed.
rezvani:strategic-alignment:
  - our teams are all pulling in different directions
  - Trace each department's OKRs to our three company priorities and find conflicts, uncovered goals and work that supports nothing.
rezvani:stress-test:
  - what if the numbers in my business plan are too rosy
  - Our model assumes 15 percent monthly growth and 2 percent churn. Attack those assumptions and show the downside case.
rezvani:tc-tracker:
  - keep a log of what we changed so the next session can continue
  - Open a TC record for the auth refactor, list the touched files and test status, and export a handoff for tomorrow's agent.
rezvani:tdd-guide:
  - find what my tests miss and help me fill the gaps
  - Read our lcov report, generate pytest fixtures and mocks for uncovered branches and guide me test-first through the next feature.
rezvani:team-communications:
  - write this week's update for the rest of the company
  - Turn these Slack notes into a progress, plans and problems summary for leadership and a short all-hands newsletter item.
rezvani:tech-debt-tracker:
  - which messy parts of our code should we fix first
  - Inventory the tech debt in this repo, rank it by cost of delay and plan three cleanup sprints with a trend report.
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
rezvani:ui-design-system:
  - turn our brand color into a consistent set of styles
  - "From #0066CC, generate color, type and spacing tokens as CSS variables and JSON, with breakpoints and component specs for Figma handoff."
rezvani:ux-researcher-designer:
  - turn our user data into profiles of typical customers
  - From 15 interviews and our analytics export, build three personas and a journey map highlighting the worst pain points.
rezvani:video-content-strategist:
  - what videos should our company be making
  - Plan a YouTube channel for our B2B startup and a process for cutting webinars into Shorts and Reels.
rezvani:x-twitter-growth:
  - how do i get more followers on twitter
  - I'm a founder with 600 followers on X; audit my bio, study similar accounts and write a week of hooks and threads.
salesforce:agentforce-generate:
  - build a salesforce ai agent that handles returns
  - My .agent file won't compile and loops between subagents; fix the Agent Script, add an Apex refund action and publish it.
salesforce:agentforce-test:
  - check our salesforce ai agent behaves before customers use it
  - Write Testing Center YAML for our Agentforce service agent covering topic routing, expected actions and prompt injection, then run it.
salesforce:data360-connect:
  - hook a new data source up to salesforce data cloud
  - Create a Snowflake connection in Data 360, test it and browse which tables are available before we build streams.
salesforce:design-systems-slds-apply:
  - make my component look like it belongs in salesforce
  - Style this LWC's card and modal with Lightning Design System classes, icons and styling hooks instead of hardcoded CSS.
salesforce:dx-apexguru-scan:
  - find the slow parts of our salesforce code with apexguru
  - Submit our force-app classes and triggers to ApexGuru and list the performance antipatterns by severity with suggested fixes.
salesforce:dx-devops-pipeline-manage:
  - add a testing step to our salesforce release path
  - Create a DevOps Center pipeline tied to our GitHub repo with Integration, UAT and Production stages, then activate it.
salesforce:dx-devops-test-pipeline-configure:
  - block salesforce releases unless the tests are good enough
  - Enable the Apex test provider in DevOps Center, resync its suites and add an 80% quality gate on UAT.
salesforce:dx-devops-test-suite-run:
  - kick off the salesforce tests before we promote this
  - Trigger the pre-promote suite on our UAT stage in DevOps Center and keep checking until you have the results.
salesforce:experience-cms-brand-apply:
  - make this sound and look like our company wrote it
  - Pull our brand guide from Salesforce CMS and rework this landing page copy to match its tone, palette and fonts.
salesforce:experience-content-media-search:
  - find our logo among the images we already have
  - Search Salesforce CMS and Data 360 for last spring's campaign hero banner and give me its URL for this page.
salesforce:experience-content-media-stock-image-search:
  - find me a stock photo i'm allowed to use
  - Get three licensed landscape shots of hikers at sunrise for our Salesforce Experience Cloud homepage and download the best one.
salesforce:experience-lds-best-practices-apply:
  - my salesforce component shows old data after saving
  - "Review this LWC: should it use getRecord and lightning-record-edit-form instead of imperative Apex, and how do I refresh the wire cache?"
salesforce:experience-lds-graphql-generate:
  - fetch salesforce records in my component using graphql
  - Build an LWC that loads Accounts with related Contacts through the GraphQL wire adapter, with cursor pagination, validated against our org's schema.
salesforce:omnistudio-flexcard-generate:
  - need a little customer summary tile in omnistudio
  - Build a Vlocity FlexCard showing account balance and open cases from our Integration Procedure, with an action that launches an OmniScript.
salesforce:platform-agentsetup-categories-fetch:
  - what setup prompt topics does our salesforce org offer
  - Call the Connect API on my dev org and list the agentic setup categories with the prompts nested under each.
salesforce:platform-apex-logs-debug:
  - salesforce keeps throwing limit errors and i can't read the log
  - "Our Opportunity trigger fails with Too many SOQL queries: 101; go through this Apex debug log and find the loop responsible."
salesforce:platform-custom-lightning-type-generate:
  - define the shape of data my salesforce agent action returns
  - Create a CLT with schema.json and renderer config so our Agentforce flight search action returns structured results.
salesforce:platform-data-and-tooling-api-context-get:
  - what's this built in salesforce field actually called
  - Before I write SOQL, list API names and types on Opportunity and ApexCodeCoverage, and tell me which fields can be filtered.
salesforce:platform-datamask-run:
  - hide real customer details in our salesforce test copy
  - We just refreshed the full sandbox; run Data Mask to anonymize Contact emails and phones before contractors log in, and report counts.
salesforce:platform-encryption-configure:
  - scramble sensitive customer fields stored in salesforce
  - Enable Shield encryption on Contact SSN while keeping it filterable in SOQL, and explain BYOK and tenant secret rotation.
salesforce:platform-list-view-generate:
  - make a salesforce list that only shows my open deals
  - Generate listView XML for high-priority Cases created this week, with owner and status columns, visible to the support group.
salesforce:platform-metadata-api-context-get:
  - what's allowed inside this salesforce config xml file
  - While generating our CustomObject and PermissionSet meta.xml files, look up the Metadata API's required elements and valid enum values.
salesforce:platform-metadata-deploy:
  - push my salesforce changes to production without errors
  - sf project deploy start fails on missing dependencies in UAT; fix package.xml, validate with local tests and set up quick deploy in CI.
salesforce:platform-models-api-configure:
  - make my coding assistant go through salesforce for its models
  - Point Claude Code at the Salesforce Models API with an OrgJWT token helper; my current settings return 401.
salesforce:platform-sharing-rules-generate:
  - let another team see certain records in salesforce
  - Opportunity OWD is private; add a criteria-based rule giving the EMEA Finance role read access to closed-won deals.
salesforce:platform-widget-generate:
  - make a nice order status widget for salesforce
  - Create an HXL widget bundle displaying a shipment's carrier, ETA and tracking button, with the schema and meta XML ready to deploy.
salesforce:service-catalog-template-search:
  - does salesforce have a ready made process for laptop requests
  - Search our org's Unified Catalog for service templates that fit employee onboarding and rank the closest ones without installing anything.
salesforce:service-digital-engagement-channel-configure:
  - route website chats to our support team in salesforce
  - Create and activate a MIAW messaging channel that sends conversations to our Agentforce agent, with an Omni-Channel fallback queue.
salesforce:service-digital-engagement-deployment-configure:
  - set up the salesforce chat bubble for our site
  - Create an Embedded Service deployment for our existing MIAW channel, with a pre-chat form, business hours and branding.
salesforce:service-itsm-agentic-setup-cmdb-access-assign:
  - my coworker can't see our it inventory in salesforce
  - Give Maria read access to CMDB configuration items in our Service Cloud sandbox, assigning the required licenses and perm sets.
salesforce:service-itsm-agentic-setup-fulfiller-agent-configure:
  - turn on the salesforce ai helper for our it desk staff
  - Provision and activate the Agentforce ITSM Fulfiller agent from the stock template in our sandbox so technicians get help with incidents.
salesforce:service-itsm-agentic-setup-incident-management:
  - walk me through setting up it outage tickets in salesforce
  - We just licensed Service Cloud ITSM; show which incident management features we can configure and guide me through each in order.
salesforce:service-itsm-agentic-setup-uel-user-create:
  - give a new worker an employee portal login in salesforce
  - Provision Dana as a UEL user for IT self-service, including her Person Account and Employee2 record, linked to her manager.
salesforce:service-itsm-incident-priority-configure:
  - have salesforce work out how urgent each it ticket is
  - Enable the ITSM priority matrix so high impact plus high urgency makes an Incident Critical, and stop agents overriding it.
salesforce:service-itsm-teams-itdesk-configure:
  - let it staff work salesforce tickets from inside teams
  - "Complete the Salesforce IT Desk setup for MS Teams: enable the app, assign our fulfillers access and turn on swarming."
sdd:adr:
  - we just settled a design debate, put it on record
  - Write a MADR for picking gRPC over REST, with decision drivers, options considered and pros and cons.
sdd:audit:
  - has our code wandered away from what we designed
  - Give me a full project-wide drift report comparing the implementation against every ADR and spec, ranked by severity.
sdd:check:
  - does this code still match what we agreed
  - Do a quick SDD drift check of src/auth against SPEC-0004 and the related ADRs before I commit.
sdd:discover:
  - nobody wrote down why this code is built this way
  - Scan our legacy service for undocumented design choices and suggest which ADRs and specs we should write first.
sdd:docs:
  - turn our design decisions into a website people can browse
  - Build a Docusaurus site from the ADRs and OpenSpec specs in this repo so we can publish on GitHub Pages.
sdd:enrich:
  - add branch names to the tickets we already made
  - Update the existing SPEC-0003 issues so each body has a branch name and PR convention section.
sdd:graph:
  - if this decision changes, which specs are affected
  - Use the SDD graph to show everything downstream of ADR-0012 and check for orphaned specs or circular references.
sdd:index:
  - make our specs and code searchable by meaning
  - Load this repo's ADRs, OpenSpec files and source into qmd collections and generate embeddings for hybrid search.
sdd:init:
  - just added the sdd plugin, get it going in this repo
  - Wire SDD into this project's CLAUDE.md so every session knows where our ADRs and specs live.
sdd:list:
  - what design decisions have we made so far
  - Show a table of all ADRs and specs in this repo, marked proposed, accepted or superseded.
sdd:organize:
  - sort our pile of existing tickets into boards
  - We have sixty sprint issues in GitHub with no project; group them by spec or epic and create the project boards.
sdd:plan:
  - make tickets out of this spec
  - Break SPEC-0007 into GitHub issues for next sprint, grouped under an epic with acceptance criteria.
sdd:prime:
  - read up on our past design decisions before we start
  - Prime this SDD session with our ADRs and specs on authentication so your suggestions respect what we've already agreed.
sdd:report-friction:
  - the sdd plugin keeps giving wrong instructions, tell the maintainer
  - The SDD planning skill failed three times on a command that doesn't exist. Open a feedback ticket on joestump's repo with what happened.
sdd:respond:
  - reviewers want changes on my pr and the build is red
  - "On PR #57, make the requested fixes, repair the failing checks, push, and answer each thread with what changed."
sdd:search:
  - find the decisions, specs and code about how login works
  - Search our ADRs and specs for rate limiting with qmd and show a call graph of the implementing functions.
sdd:spec:
  - write down exactly what this feature has to do
  - Turn ADR-0004 into an OpenSpec specification with MUST and SHOULD requirements, WHEN/THEN scenarios and a design doc.
sdd:work:
  - grab the open tickets and start building them all at once
  - Sprint planning produced six issues for the auth spec. Implement them concurrently, each in its own worktree, and open PRs.
simota:Anvil:
  - i want my terminal tool to look nice and feel interactive
  - Build a TUI in Go with Bubble Tea that wraps our linter, test runner and build, with spinners and selection menus.
simota:Arena:
  - have several ais build this and keep the best version
  - Use aiw to implement the rate limiter with Claude, Codex and Gemini in parallel, score the variants and adopt the winner.
simota:Artisan:
  - turn my rough frontend prototype into something we can ship
  - Productionize this React mockup with typed hooks, Server Components, TanStack Query fetching and validated forms.
simota:Atlas:
  - everything in this codebase depends on everything else, untangle it
  - Find the circular imports and oversized classes in our monolith, then write an ADR proposing how to split the modules.
simota:Bolt:
  - make the whole app faster, front and back
  - Our dashboard takes six seconds; memoize the heavy React components, lazy-load charts, and fix the API's N+1 queries and caching.
simota:Builder:
  - write the real, solid version of this business logic
  - Implement production-grade order cancellation and refunds with strict types, validated domain models and resilient Stripe API error handling.
simota:Canvas:
  - draw me a picture of how this code fits together
  - Reverse-engineer an ERD from our Prisma schema and a checkout sequence diagram from the handlers, in Mermaid or ASCII.
simota:Compete:
  - what makes us stand out from similar products
  - Research five rival task apps and give me a feature comparison, SWOT and positioning map with differentiation ideas, no code.
simota:Echo:
  - pretend you're my grandma using this app and say what's confusing
  - Walk through our signup as a first-timer, a senior and a rushed mobile user, and report each point of friction.
simota:Experiment:
  - find out which version of my page works better
  - Design a split test for our pricing CTA with a hypothesis, sample size at 80% power and a significance readout.
simota:Flow:
  - my buttons and popups feel stiff, add some movement
  - Add CSS hover transitions, a shimmer while loading and a modal fade-in with nice easing that respects prefers-reduced-motion.
simota:Forge:
  - throw together something clickable so i can try my idea
  - Prototype a booking page in React with MSW fake endpoints for tomorrow's demo; it only needs to work roughly.
simota:Gateway:
  - will my api changes break anyone who uses it
  - Review our REST design, generate the OpenAPI spec, diff it against v1 for breaking changes and recommend a versioning plan.
simota:Gear:
  - our builds are slow and the dev setup keeps breaking
  - Resolve our lockfile conflicts, speed up CI caching, slim the Docker setup and add health checks and alerting.
simota:Growth:
  - get more visitors and make our links look good when shared
  - Add Open Graph tags, structured data and proper headings to our landing page and improve the CTA to cut bounce.
simota:Horizon:
  - our project is full of old libraries, what should replace them
  - Find deprecated dependencies like moment, request and jQuery, propose native Intl and fetch replacements, and build a small PoC.
simota:Judge:
  - have codex look for bugs in my changes before i commit
  - Run codex review on this PR for logic errors, vulnerabilities and mismatches with the description, ranked by severity.
simota:Muse:
  - colors and fonts are hardcoded everywhere, make them consistent
  - Replace raw hex and px values in our React components with semantic design tokens as CSS variables, including a dark theme.
simota:Navigator:
  - go click through this website and do the chore for me
  - Use Playwright to log into our vendor portal, fill in the monthly form, collect the table data and take screenshots.
simota:Nexus:
  - pick the right specialist agents and handle this start to finish
  - Use Nexus in AUTORUN to chain investigation, implementation and testing agents for this login bug.
simota:Palette:
  - make my app less awkward and easier for everyone to use
  - Improve our settings UI with clearer feedback after saves, inline validation, keyboard support, ARIA labels and less mental effort.
simota:Polyglot:
  - our text is all stuck in one language, get it translatable
  - Extract hardcoded strings from our React components into i18next t() keys, and format dates and yen amounts with Intl.
simota:Probe:
  - scan my running app for security holes
  - Plan an authenticated ZAP scan of our staging API and confirm the suspected XSS and IDOR findings with Burp.
simota:Pulse:
  - what numbers should we track to know the product's working
  - Define our north star metric, activation funnel and retention cohorts, with an Amplitude event naming plan and dashboard spec.
simota:Quill:
  - nobody can tell what this code does, add some explanations
  - Add TSDoc comments to the exported functions in src/utils, replace the any types and refresh the stale README.
simota:Radar:
  - my tests fail randomly and miss the weird cases
  - Stabilize the flaky Vitest specs and add boundary and regression tests for last week's date parsing bug.
simota:Researcher:
  - i want to learn what our users really struggle with
  - Plan eight usability sessions for our booking app, then synthesize the findings into personas and a customer journey map.
simota:Retain:
  - customers keep drifting away and cancelling, how do i keep them
  - Design churn prevention for our subscription app with at-risk signals, win-back triggers, streaks and a loyalty points program.
simota:Scaffold:
  - set up both my cloud and local environments from scratch
  - Provision staging on AWS and GCP with Pulumi or Terraform, plus a matching Docker Compose dev stack and .env templates.
simota:Schema:
  - what tables do i need for my app
  - Model a clinic booking database in third normal form with foreign keys and indexes, plus migrations and a Mermaid ERD.
simota:Scout:
  - find out why this bug happens but don't change anything
  - "Investigate the duplicate charge reports: give me repro steps, an RCA, the blast radius and where to fix, with no code edits."
simota:Sentinel:
  - find passwords left in my code and plug the obvious holes
  - Scan for hardcoded API keys, parameterize the raw SQL, validate inputs and add CSP and HSTS headers.
simota:Sherpa:
  - this job is overwhelming, give me one tiny step at a time
  - Break the auth migration epic into 15 minute steps, keep me from going off on tangents and tell me when to commit.
simota:Showcase:
  - make a browsable gallery of all our ui components
  - Write CSF3 Storybook stories for Button and Modal with all variants, autodocs, play functions and Chromatic snapshots.
simota:Spark:
  - what new features could we add with what we already have
  - Look at our existing tables and business logic and pitch three features as Markdown proposals, with no implementation.
simota:Sweep:
  - clear out the junk files nobody uses in my project
  - Find orphaned modules, unused exports, stale assets and dependencies in this repo and propose a safe deletion list.
simota:Triage:
  - production is down, what do we do first
  - Checkout has returned 500s since the 2pm deploy; assess severity and blast radius, lay out recovery steps and draft the timeline.
simota:Tuner:
  - this database query takes half a minute
  - Read this Postgres plan with a seq scan on 20M rows and recommend composite indexes or a rewrite.
simota:Vision:
  - our product looks dated and needs a whole new direction
  - Act as art director for our SaaS redesign; propose three modern visual directions and brief the design agents, no code.
simota:Voice:
  - what are people really saying about our app
  - Classify 2,000 store reviews and NPS comments by theme and sentiment, and set up an ongoing user feedback loop.
simota:Voyager:
  - test the whole customer path from login to payment automatically
  - Design our E2E suite in Playwright or Cypress with page objects, saved auth state, parallel CI runs and visual diffs.
simota:Zen:
  - make this easier to read without changing what it does
  - Refactor this file with better variable names, extracted functions, constants for magic numbers and dead code removed; behavior must stay identical.
tradermonty:backtest-expert:
  - would my trading strategy really have worked or am i fooling myself
  - Stress my mean-reversion backtest with walk-forward testing, doubled slippage and parameter sweeps, and check for look-ahead and survivorship bias.
tradermonty:breadth-chart-analyst:
  - here's a market breadth chart, what's it telling me
  - I've attached the S&P 200-day breadth and uptrend ratio charts; read the peaks and troughs and give short- and long-term positioning.
tradermonty:breakout-trade-planner:
  - give me entry and stop prices for these breakout stocks
  - Turn today's VCP screener results into Minervini trade plans with pivots, 6 percent max portfolio heat and Alpaca bracket orders.
tradermonty:canslim-screener:
  - find fast-growing stocks the william o'neil way
  - Run a CAN SLIM screen on the S&P 500 for EPS growth, relative strength and new highs, ranking the top 20.
tradermonty:contrarian-setup-gate:
  - do my signals line up enough to bet against the crowd
  - Combine the COT positioning, news failure and weekly reversal results for yen futures into one Shapiro-style go or wait status.
tradermonty:cot-contrarian-detector:
  - which futures bets is everyone piled into right now
  - Scan this week's Commitments of Traders data for large speculators at three-year extremes in currencies, metals and indices.
tradermonty:crypto-regime-analyzer:
  - is now a good time to be in crypto
  - Score the crypto market from BTC trend, dominance, alt breadth and perp funding, and tell me if it's risk-on or risk-off.
tradermonty:data-quality-checker:
  - check my market blog post for wrong numbers and dates
  - Before I publish this weekly outlook, catch GLD versus gold futures price mix-ups, wrong weekdays and allocations that don't total 100%.
tradermonty:dividend-growth-pullback-screener:
  - find companies raising their dividends whose shares just dipped
  - Screen for stocks with 12 percent dividend CAGR, at least 1.5 percent yield and RSI under 40.
tradermonty:downtrend-duration-analyzer:
  - how long do stock slumps usually last
  - Plot histograms of peak-to-trough correction length for tech versus utilities, split by large and small caps.
tradermonty:drawdown-circuit-breaker:
  - i've been losing a lot, should i stop trading today
  - After three straight losers I'm down 4% this week; check my trade log against daily and weekly loss limits before I enter anything.
tradermonty:dual-axis-skill-reviewer:
  - give my skills a quality score i can rerun
  - Score every skill in this repo with automated structure and test checks plus an LLM review, and list fixes for those under 90.
tradermonty:earnings-calendar:
  - which big companies report results next week
  - Pull the next seven days of US earnings from FMP for mid caps and up, grouped by date and before or after market.
tradermonty:earnings-trade-analyzer:
  - which stocks look strongest after reporting results this week
  - Grade the last three days' earnings gap-ups by volume, prior trend and position versus the 50 and 200-day moving averages.
tradermonty:economic-calendar-fetcher:
  - what big economic news is coming out next week
  - Pull the next fourteen days of FOMC, ECB, CPI and jobs releases from Financial Modeling Prep, ranked by likely market impact.
tradermonty:edge-candidate-agent:
  - turn my stock hunch into something i can properly test
  - Convert today's end-of-day breakout observations into ranked long-only research tickets and export strategy.yaml for the trade pipeline.
tradermonty:edge-concept-synthesizer:
  - group these scattered trading signals into a few real ideas
  - Cluster this week's detector tickets and hints.yaml into edge concepts, each with a thesis and what would prove it wrong.
tradermonty:edge-hint-extractor:
  - turn what i noticed in the market today into trading ideas
  - Take today's anomalies and earnings reactions, like semis rallying on bad news, and write hints.yaml for the edge research pipeline.
tradermonty:edge-pipeline-orchestrator:
  - run my whole trading idea process from start to finish
  - "Take today's OHLCV through the entire edge pipeline: detect candidates, draft strategies, loop on review and export the passing ones."
tradermonty:edge-signal-aggregator:
  - combine all my stock signals into one best ideas list
  - Merge today's theme, sector, 13F flow and edge candidate outputs into a weighted ranking, removing duplicates and flagging contradictions.
tradermonty:edge-strategy-designer:
  - turn my rough trading idea into actual rules
  - From edge_concepts.yaml, draft conservative and aggressive variants with entries, exits and risk limits, and export the tickets.
tradermonty:edge-strategy-reviewer:
  - poke holes in my trading strategy before i trust it
  - Give each YAML in strategy_drafts a pass, revise or reject, checking curve fitting, trade count and slippage assumptions.
tradermonty:exposure-coach:
  - how much should i have in stocks versus cash right now
  - Combine this week's breadth and regime readings into a maximum equity allocation and tell me whether opening new swing positions is OK.
tradermonty:finviz-screener:
  - open finviz showing cheap small companies that are growing
  - Build a FinViz link for mid-cap tech above the 200-day average with RSI under 40 and EPS growth over 20%.
tradermonty:ftd-detector:
  - has the market bottomed, is it safe to buy again
  - We're on day five of a rally attempt. Did the Nasdaq or S&P print a valid O'Neil follow-through day?
tradermonty:futures-position-sizer:
  - how many futures contracts can i safely trade
  - I'm shorting ES at 5,820 with a stop at 5,845, risking 1 percent of $100k. How many contracts, or should I use MES?
tradermonty:fxmacrodata-calendar:
  - any big data releases due before i trade this currency
  - Check FXMacroData for this week's USD and EUR events, like payrolls and inflation, so I can avoid holding EURUSD through them.
tradermonty:ibd-distribution-day-monitor:
  - are the big funds quietly selling this market
  - Count active O'Neil distribution days on QQQ and SPY and tell me whether to trim my TQQQ position.
tradermonty:institutional-flow-tracker:
  - what are the big hedge funds buying lately
  - Use the latest 13Fs to show which funds added or dumped PLTR and find stocks under heavy smart money accumulation.
tradermonty:kanchi-dividend-review-monitor:
  - warn me if any of my stocks might cut their dividend
  - Run Kanchi's T1-T5 checks on my income portfolio for payout coverage and 8-K red flags, and queue holdings for review.
tradermonty:kanchi-dividend-sop:
  - give me a repeatable routine for buying dividend stocks kanchi style
  - "Apply the Kanchi method to US names yielding over 3.5%: quality checks, valuation, pullback limit orders and a one-page memo each."
tradermonty:kanchi-dividend-us-tax-accounting:
  - how are my dividends taxed and which account should hold them
  - I own O, MAIN and JNJ in a Kanchi-style portfolio; explain my 1099-DIV, holding periods and what belongs in my IRA.
tradermonty:macro-regime-detector:
  - is the market shifting into a whole different phase
  - Check equal-weight versus cap-weight, the 2s10s curve and HYG/LQD to tell me whether I should reposition for the next eighteen months.
tradermonty:market-breadth-analyzer:
  - is this rally healthy or carried by a handful of stocks
  - Give me the 0-100 breadth score from TraderMonty's CSVs and tell me if it's diverging from the S&P 500.
tradermonty:market-environment-analysis:
  - what's going on in world markets today
  - Brief me on US, European and Asian indices, the VIX, yields, dollar, oil and gold. Is sentiment risk-on or risk-off?
tradermonty:market-news-analyst:
  - what news has been moving stocks lately
  - Rank the last ten days' headlines, including the Fed meeting and Nvidia earnings, by their effect on the S&P, oil and gold.
tradermonty:market-top-detector:
  - is the stock market about to peak, should i get out
  - Count distribution days on SPY and QQQ and check whether leaders are breaking down and money is rotating into defensives.
tradermonty:mt5-robot-tester:
  - which of my metatrader bots are actually any good
  - Batch backtest the thirty untested EAs in my MT5 folder across forex pairs, optimize the survivors and rank by profit and drawdown.
tradermonty:news-reaction-failure-analyzer:
  - good news came out and the price didn't budge, meaningful
  - Specs are crowded long gold per the COT report. Check whether it failed to rally on recent bullish headlines.
tradermonty:options-strategy-advisor:
  - how much could i make or lose on this options trade
  - Model a 30-day SPY iron condor with payoff chart, breakevens, delta and theta, and compare it with a put spread.
tradermonty:pair-trade-screener:
  - find two stocks that move together and have drifted apart
  - Screen bank stocks for cointegrated pairs using ADF tests, with hedge ratios, half-life and z-score entry levels.
tradermonty:parabolic-short-trade-planner:
  - find stocks that shot up too fast and could crash
  - Screen for parabolic small caps extended above the 20-day MA and plan shorts on opening range breaks or VWAP failures.
tradermonty:pead-screener:
  - find stocks that jumped on earnings and might keep climbing
  - Scan FMP for recent earnings gappers with a red weekly pullback and flag PEAD breakouts above that candle's high.
tradermonty:portfolio-manager:
  - look at my investments and tell me if i'm too concentrated
  - Pull my Alpaca positions, analyze sector allocation, beta and drawdown, and suggest rebalancing trades.
tradermonty:position-sizer:
  - how many shares should i buy without risking too much
  - With a $50k account risking 1 percent, size an AAPL long at 190 with a 2x ATR stop.
tradermonty:pre-trade-discipline-gate:
  - stop me from making a dumb trade right now
  - Before I buy 300 NVDA after two losses today, run my checklist for size, written plan and revenge trading.
tradermonty:residual-edge-analyzer:
  - is my strategy actually good or just riding the market
  - Regress my daily returns on SPY and momentum with Newey-West errors and show whether alpha survives across regimes.
tradermonty:scenario-analyzer:
  - what does this news mean for stocks over the next year or so
  - "Headline: Fed cuts 50bp. Give me base, bull and bear cases over 18 months with sector winners and losers."
tradermonty:sector-analyst:
  - which parts of the stock market are hot right now
  - Rank sectors by uptrend ratio, compare cyclicals with defensives and tell me where we are in the market cycle.
tradermonty:signal-postmortem:
  - did those trade alerts actually turn out right
  - Log five- and twenty-day returns for last month's edge signals, classify the false positives and suggest aggregator weight changes.
tradermonty:skill-designer:
  - turn this skill idea into a full skill folder
  - Take the top idea spec from the auto-generation backlog and build the Claude CLI prompt that creates its SKILL.md, scripts and tests.
tradermonty:skill-idea-miner:
  - look through my past sessions for things worth automating
  - Scan last week's Claude Code transcripts for repeated chores that could become skills, score them and add them to the backlog.
tradermonty:skill-integration-tester:
  - check my skills still pass data to each other correctly
  - I added a screener step to the CLAUDE.md workflow; verify every referenced skill exists and its JSON output fits the next one's input.
tradermonty:stanley-druckenmiller-investment:
  - how would druckenmiller position in this market
  - Combine my breadth, macro regime, market top and screener reports into one conviction score with a suggested allocation.
tradermonty:stockbee-20pct-study:
  - study the stocks that made huge moves and learn why
  - Run today's Stockbee scan for names up or down 20% in five days, tag each catalyst and update follow-through on earlier cohorts.
tradermonty:stockbee-episodic-pivot-analyzer:
  - this stock jumped on big news, is it the real thing
  - Grade today's earnings and FDA gappers as Stockbee EP setups by catalyst quality, volume and risk to the day's low.
tradermonty:stockbee-exhaustion-hammer-screener:
  - find strong stocks that sold off and bounced back today
  - Near the close, scan liquid US momentum names for Stockbee hammer candles that undercut recent lows and recovered on heavy volume.
tradermonty:stockbee-momentum-burst-screener:
  - find stocks that just popped after a quiet stretch
  - Scan today's Nasdaq and NYSE closes for Stockbee 4% breakouts on rising volume that I could swing trade for three to five days.
tradermonty:stockbee-setup-fluency-trainer:
  - help me learn which breakout charts really work out
  - Add today's Stockbee momentum burst picks to my model book and update last week's with five-day returns and stop-outs.
tradermonty:strategy-pivot-designer:
  - i keep tweaking my trading system and it isn't getting better
  - Sharpe has been stuck at 0.7 for eight backtest rounds. Stop tuning parameters and propose fundamentally different strategy designs.
tradermonty:technical-analyst:
  - here's a stock chart, where's it heading
  - Analyze this weekly BTC candlestick screenshot for trend, support and resistance, moving averages and probable scenarios.
tradermonty:theme-detector:
  - what kinds of stocks are hot right now
  - Rank current investing themes like AI power, uranium and defense by momentum, and tell me which are early and which are crowded.
tradermonty:trade-hypothesis-ideator:
  - come up with trading ideas i can test from my journal
  - Using this bundle of trade history and market notes, produce five ranked hypotheses, each with an experiment and a point to abandon it.
tradermonty:trade-performance-coach:
  - look at my past trades and tell me my bad habits
  - Review October's closed trades for moved stops, oversizing, FOMO entries and early exits, and suggest rules for next month.
tradermonty:trader-memory-core:
  - keep a journal of why i bought each stock
  - Register my NVDA thesis from the screener, mark it active at 132, set a review date and do a postmortem when closed.
tradermonty:trading-skills-navigator:
  - so many trading tools here, which do i start with
  - I want to swing trade part-time with no paid data API; recommend the trading skills and workflow to set up first.
tradermonty:uptrend-analyzer:
  - are most stocks going up or just a few
  - Score current market breadth from Monty's uptrend ratio data, including sector participation, and suggest my equity exposure.
tradermonty:us-market-bubble-detector:
  - is the stock market in a bubble right now
  - Score US equity froth using current margin debt, VIX, put/call and IPO activity, and tell me whether to take profits.
tradermonty:us-stock-analysis:
  - is apple stock a good buy right now
  - Compare MSFT and GOOGL on growth, margins, P/E and chart levels, and write an investment report with bull and bear cases.
tradermonty:value-dividend-screener:
  - find cheap, solid stocks that pay a good income
  - Screen US companies yielding above 3% with low P/E and P/B, sustainable payout ratios and three years of rising earnings.
tradermonty:vcp-screener:
  - find rising stocks that are coiling up before a breakout
  - Scan the S&P 500 for Minervini trend template names with tightening pullbacks and drying volume, and list their pivot prices.
tradermonty:weekly-performance-digest:
  - how did my trading go this week
  - "Summarize the week's closed positions from my thesis journal: win rate, expectancy, average R and patterns among losers."
trancong:council-review:
  - get several reviewers' takes on my changes in one report
  - Have a panel examine my last three commits for security, performance and correctness, then merge and rank their findings.
trancong:effect-advanced:
  - help me structure a bigger program with effect ts
  - Compose Effect Layers and services with tagged errors, scoped resources, retry Schedules and bounded fiber concurrency for our ingestion worker.
trancong:godfetch:
  - look up how this library works in its newest version
  - Check the latest TanStack Query release on npm, pull its docs on prefetching and find the implementation in the GitHub repo.
trancong:godgrep:
  - find where in my code the login stuff happens
  - Search this repo by keyword, AST pattern and meaning, ripgrep or ast-grep style, to trace how refunds flow across files.
trancong:oracle:
  - i'm stuck on something hard and want a second opinion
  - Ask the oracle to think deeply about this elusive deadlock and weigh queues against row locks before we redesign.
trancong:react-advanced:
  - my react app's data, forms and grids have gotten really complicated
  - Build an editable server-paginated grid with TanStack Query and Table, Zod validation and an XState approval flow.
trancong:react-native-advanced:
  - add endless scrolling and a swipe up panel to my react native app
  - Set up Expo Router protected routes, TanStack Query refetch on focus, MMKV persistence and a Reanimated bottom sheet.
trancong:react-web-advanced:
  - my big react site needs better routing and huge lists
  - Set up TanStack Router with loaders, Zod-validated search params, TanStack Start SSR and a virtualized 50,000 row list.
trancong:rust-advanced:
  - i'm fighting the rust compiler over a really tricky design
  - Design an async trait API with GATs, lifetimes across await, typestate builders and a derive macro for our Rust library.
trancong:ts-reuse-review:
  - did i write helpers that already exist somewhere
  - Check my TypeScript PR for hand-rolled debounce, groupBy or deep clone that lodash, built-ins or our shared utils already provide.
trancong:typescript-advanced:
  - help me with a really tricky typescript type
  - Write a DeepPartial utility and a TS type that infers route params from strings like '/users/:id'.
uipath:uipath-admin:
  - give a new colleague the right access in uipath
  - Use uip admin to create a robot account and OAuth app, assign a custom role and check effective permissions.
uipath:uipath-agents:
  - build an ai agent in uipath
  - Create a UiPath agent that triages support emails, with Agent Builder or LangGraph, evaluate it and deploy to Orchestrator.
uipath:uipath-api-workflow:
  - chain a few api calls together in uipath
  - Author a JSON API Workflow that calls Salesforce, loops over results with error handling, and validate it with uip api-workflow.
uipath:uipath-automation-discovery:
  - what boring work in our company could uipath take over
  - Mine our Slack, Confluence and ERP for repetitive manual processes and rank the RPA opportunities with effort estimates.
uipath:uipath-automationhub:
  - add this approved process to our uipath automation hub
  - Upload the invoice matching process with its PDD and SDD to Automation Hub using my existing login, then read back the record.
uipath:uipath-coded-apps:
  - build a custom web page on top of our uipath automations
  - Scaffold a React approval form for Action Center using the UiPath TypeScript SDK and deploy it to our cloud tenant.
uipath:uipath-connector-builder:
  - uipath has no connector for our tool, let's build one
  - Create a custom Integration Service connector for our billing REST API with OAuth2, paginated invoice activities and a polling trigger.
uipath:uipath-feedback:
  - tell uipath their tool is broken
  - Send UiPath a bug report that uip solution pack crashes on Windows, including my CLI version and the error.
uipath:uipath-functions:
  - write a little python function i can run in uipath
  - Create a UiPath coded function that validates invoice totals with Pydantic input and output, then pack and publish it with uip.
uipath:uipath-governance:
  - restrict what our developers are allowed to do in uipath
  - Deploy an Automation Ops policy blocking unapproved package feeds in Studio for the Finance group, and check why it isn't applying.
uipath:uipath-human-in-the-loop:
  - have my uipath automation wait for a manager's ok
  - Add a HITL approval step to our Maestro flow for invoices above $10k, with escalation after 24 hours.
uipath:uipath-insights:
  - how often are our uipath robots failing
  - Use uip insights to show last month's job success rate, top failure reasons and slowest processes by folder.
uipath:uipath-ixp:
  - teach uipath to pull fields out of our documents
  - Create an IXP project with uip, upload 30 sample invoices, define the taxonomy and review extraction predictions.
uipath:uipath-maestro-bpmn:
  - model a business process for uipath maestro in typescript
  - Write Onboarding.bpmn.ts with the builder SDK, including gateways and a timer event, then compile and validate with uip.
uipath:uipath-maestro-case:
  - set up a claims case in uipath using code
  - Write Claims.case.ts for Maestro with intake, review and payout stages, then compile and validate it with the uip CLI.
uipath:uipath-maestro-flow:
  - build a uipath maestro flow using typescript
  - Edit Approval.flow.ts to add a branch, an HTTP call and a human review node, then compile and validate with uip.
uipath:uipath-mcp-servers:
  - expose our uipath automations as mcp tools
  - Register an AgentHub MCP server from our Swagger spec with uip, and add a tool that runs the invoice process.
uipath:uipath-planner:
  - turn our process write-up into a uipath design
  - Read pdd.md for invoice handling and produce the SDD, choosing UiPath products and listing implementation tasks.
uipath:uipath-platform:
  - manage our uipath robots and jobs from the terminal
  - Log in with uip, create an Orchestrator queue and asset in the Finance folder, then start the invoice process.
uipath:uipath-process-mining:
  - use uipath to see where our process gets held up
  - Load this purchase-to-pay CSV into UiPath Process Mining, map case ID and timestamps, publish the app and query throughput times.
uipath:uipath-review:
  - look over my uipath project but don't change it
  - Audit our REFramework invoice bot's XAML for brittle selectors, exception handling and hardcoded credentials, and give me findings by severity.
uipath:uipath-rpa:
  - build a uipath robot that clicks through this app
  - Edit Main.xaml to read rows from Excel and enter them into SAP, fixing the broken selectors through Object Repository.
uipath:uipath-solution:
  - bundle my uipath projects together and ship them
  - Add two projects to our .uipx, refresh resources, then pack, publish and activate it in the Orchestrator prod folder.
uipath:uipath-tasks:
  - what approvals are waiting for me in uipath
  - List pending Action Center tasks with uip, assign the invoice ones to Maria and complete task 4821 as approved.
uipath:uipath-test:
  - run our tests in uipath and tell me how they went
  - Create a regression test set in UiPath Test Manager, add our Playwright suite, execute it and produce a release report.
uipath:uipath-troubleshoot:
  - my uipath automation worked yesterday and now it doesn't
  - Our unattended job started faulting with SelectorNotFoundException after a package upgrade. Find the root cause from Orchestrator logs.
unity:addressables-design:
  - how should my unity game load and unload downloadable assets
  - We're on Addressables 2.9 and leaking memory between scenes; review our AsyncOperationHandle releases, groups and remote catalog updates.
unity:adr:
  - note why we chose this approach in our unity game
  - Write a short decision record on ScriptableObject events versus Zenject for our Unity project, with the tradeoffs and our pick.
unity:animator:
  - make my unity character switch between idle and running
  - Create an Animator Controller with Idle, Run and Jump states, transitions on a Speed float and a jump trigger.
unity:asmdef:
  - unity recompiles everything whenever i touch one script
  - How should I split runtime, editor and test code into asmdefs to cut compile times without cyclic references?
unity:async:
  - should i use coroutines or something else in unity
  - Help me choose between Update, coroutines and UniTask for loading and cooldowns, with proper cancellation in OnDestroy.
unity:batch:
  - do a bunch of unity edits in one go and track progress
  - Queue a bulk rename of 500 scene objects as a background job, preview it first, then poll until it finishes.
unity:behavior:
  - hook up my unity enemy's decision making graph
  - Attach the Patrol behavior tree to our guard using com.unity.behavior and set its Target and Speed blackboard values.
unity:bookmark:
  - save this spot in the unity editor so i can jump back
  - Bookmark my current Scene View angle as BossArena, list the saved viewpoints and go to the spawn one.
unity:camera:
  - point the unity camera at my character
  - Frame the boss in Scene View, align Main Camera to it, set FOV to 50 and take a screenshot.
unity:console:
  - what are those red errors in unity saying
  - Grab the Unity Editor log from the last play session, filter to exceptions and warnings, then clear it.
unity:editor:
  - hit play in unity and tell me what's selected
  - Check whether the Unity Editor is compiling, enter play mode, pause it, then stop and undo my last change.
unity:event:
  - hook a unity button to a function without dragging it
  - Add a serialized onClick listener on the Start button calling GameManager.StartGame, so it's saved in the scene and Inspector.
unity:hybridclr:
  - ship unity code fixes without a new store build
  - Run HybridCLR Generate All for Android IL2CPP, compile the hot update DLLs and copy the AOT metadata assemblies.
unity:manual-component:
  - where do i click in unity to put a rigidbody on something
  - Walk me through copying a BoxCollider and its values from one GameObject to another by hand in the Inspector, no scripting.
unity:manual-material:
  - how do i make this cube red in unity by hand
  - Show me the Editor clicks to create a material, set its base map and smoothness, and drag it onto my floor mesh.
unity:material:
  - make these unity objects shiny and glowing
  - Set emission, metallic and base texture on all crystal materials in our URP project and switch their shader to Lit.
unity:netcode:
  - let friends play my unity game together online
  - Set up NetworkManager, a player prefab, NetworkVariables and RPCs for four-player host-client co-op using Unity NGO.
unity:perception:
  - look around my unity scene and tell me what's there
  - Without modifying anything, summarize the scene hierarchy, components, materials and script dependencies in this Unity project.
unity:physics:
  - check what this ray hits in my unity scene
  - Raycast down from the player, run an overlap sphere at the spawn point, and adjust gravity and the layer collision matrix.
unity:pico-design:
  - building a unity game for a pico headset, what's the right way
  - We're upgrading from PICO SDK 2.5 to 3.4 for the PICO 4 Ultra; which passthrough and spatial anchor APIs changed?
unity:postprocess:
  - add glow and cinematic color to my unity scene
  - Create a global Volume profile in URP with bloom, ACES tonemapping, vignette and depth of field.
unity:primetween:
  - write me a primetween script that bounces this object
  - Check which PrimeTween version our Unity project has and generate a MonoBehaviour that moves and scales the coin on pickup.
unity:primetween-design:
  - how should i animate things in unity with primetween
  - Write a PrimeTween Sequence that scales and fades our menu without allocations and stops safely when the GameObject is destroyed.
unity:project-scout:
  - just inherited a unity game, get the lay of the land
  - Before touching this Unity repo, check the editor version, packages, render pipeline, folder layout and existing coding patterns.
unity:sample:
  - just check the connection works with a simple demo call
  - Run a hello-world sample, like creating a test cube, to confirm the Unity REST API is reachable.
unity:scene-contracts:
  - what objects must every unity scene have to work
  - Define the required managers, bootstrap order and reference wiring for our gameplay scenes so we stop depending on GameObject.Find.
unity:shadergraph-design:
  - how should i wire up this effect in unity's shader graph
  - Plan a URP dissolve in Shader Graph for Unity 2022.3, with sensible nodes, subgraphs, exposed properties and few keyword variants.
unity:smart:
  - arrange these unity objects neatly and hook up the references for me
  - Find all scene lights brighter than 2, lay the selected props in a circle and auto-fill GameManager's serialized fields.
unity:test:
  - run my unity tests and tell me what failed
  - Start the EditMode and PlayMode NUnit tests in the Unity editor, poll until finished and list the failures.
unity:unity-cli:
  - control my unity project from the command line
  - Use the experimental Unity CLI to cold-start the editor for my UnitySkills-bound project and run a headless build.
unity:urp:
  - change the graphics quality settings in my unity urp project
  - Inspect our URP asset, set MSAA to 4x, shorten shadow distance and add an SSAO renderer feature.
unity:validation:
  - find broken and unused stuff in my unity project
  - Check this Unity scene for missing scripts, null references and oversized textures, and clear out empty folders.
unity:xr:
  - let players grab things and teleport in my unity vr game
  - Set up an XR Origin for Quest 3 with ray interactors, grabbable objects, snap turn and teleportation areas.
unity:yaml-editing:
  - unity won't open my scene, can we fix the file by hand
  - A git merge corrupted Player.prefab and the editor can't load it; repair the raw YAML without breaking GUIDs and fileIDs.
unity:yooasset:
  - push new unity game content without players reinstalling
  - Configure YooAsset collectors, build Android AssetBundles for a hot update, and inspect the build report.
wondel:37signals-way:
  - we keep overbuilding, help us work more like basecamp
  - Move our five person team from sprints to Shape Up, with appetites, pitches, a betting table and no backlog.
wondel:blue-ocean-strategy:
  - our market is crowded and everyone just competes on price
  - Build a strategy canvas and eliminate-reduce-raise-create grid for our gym chain to reach people who never join gyms.
wondel:clean-architecture:
  - swapping our database shouldn't mean rewriting all the business rules
  - Restructure our service into entities, use cases and adapters, onion style, so nothing in the core imports the ORM or web framework.
wondel:clean-code:
  - this code is a mess and hard to read
  - Refactor this 300 line method Uncle Bob style, with meaningful names, fewer arguments and no nested try/catch.
wondel:contagious:
  - get people telling their friends about my product
  - Use Jonah Berger's STEPPS to make our year-in-review feature and launch campaign more shareable.
wondel:continuous-discovery:
  - make talking to customers a weekly habit for my team
  - Set up Teresa Torres style weekly interviews for our product trio and build an opportunity solution tree for activation.
wondel:cro-methodology:
  - lots of people visit my site but hardly anyone buys
  - Our landing page converts at 0.8% from paid ads; find visitor objections, missing proof and the split tests worth running.
wondel:crossing-the-chasm:
  - tech enthusiasts love us but regular businesses won't buy
  - Growth stalled after 40 early adopters; use Geoffrey Moore's model to choose a beachhead and whole product for pragmatist buyers.
wondel:ddia-systems:
  - which kind of database fits, and what happens when it's copied
  - "Using Kleppmann's framework, compare Postgres and Cassandra for our write-heavy ledger: LSM versus B-tree, sharding, isolation and stale reads."
wondel:design-everyday-things:
  - why do people keep pressing the wrong thing in my product
  - "Analyze our thermostat controls using Don Norman's ideas: signifiers, mapping, slips versus mistakes and the gulf of execution."
wondel:design-sprint:
  - we have one week to find out if this idea works
  - Facilitate a Jake Knapp sprint for our new booking flow, from Monday's map to testing a prototype with five customers.
wondel:domain-driven-design:
  - our code doesn't match how the business talks about things
  - Customer means different things in billing and shipping; help apply DDD with context maps, entities, value objects and domain events.
wondel:drive-motivation:
  - points and badges aren't making anyone care
  - Bonuses haven't helped our disengaged team; redesign incentives using Daniel Pink's ideas on self-direction, growth and meaning.
wondel:high-perf-browser:
  - my site is slow for visitors far away
  - Analyze our network waterfall and tune HTTP/2 or HTTP/3, preconnect, preload, cache headers and render-blocking CSS to lower TTFB.
wondel:hooked-ux:
  - make my app something people open every day without thinking
  - Apply Nir Eyal's Hook Model to our journaling app, covering internal triggers, streaks, unpredictable rewards and stored value.
wondel:hundred-million-offers:
  - make my deal so good people can't say no
  - Build a Hormozi grand slam offer for my $3,000 coaching program with bonuses, a guarantee and a better name.
wondel:improve-retention:
  - people try my app once and never come back
  - Only 12% of signups return on day 7; use the Fogg model to find motivation, friction and prompt gaps in our first session.
wondel:influence-psychology:
  - make my page more convincing without being sleazy
  - Apply Cialdini's principles to our upgrade page with testimonials, expert endorsements and honest urgency.
wondel:inspired-product:
  - we just crank out features and nobody asks if they matter
  - Apply Marty Cagan's approach to move our squads from stakeholder roadmaps to outcomes and continuous discovery.
wondel:ios-hig-design:
  - does my app follow apple's design rules
  - Check my iPhone and iPad screens against the HIG for tab bars, sheets, tap targets, Dynamic Type and dark mode.
wondel:jobs-to-be-done:
  - why do people really buy our product, and why leave
  - Plan JTBD switch interviews with recently cancelled subscribers and map the push, pull, habit and anxiety forces.
wondel:lean-startup:
  - find out if anyone wants this before i build it all
  - Our meal-planning startup has signups but flat retention; design a cheap experiment for the riskiest assumption and decide whether to pivot.
wondel:lean-ux:
  - we spend weeks on mockups before knowing if anyone wants it
  - Help my scrum team replace long design specs with assumption mapping, testable hypotheses and a design studio session each sprint.
wondel:made-to-stick:
  - nobody remembers my pitch after i give it
  - Rework our strategy announcement using the Heath brothers' SUCCESs principles, with one core idea, a surprise and a concrete story.
wondel:microinteractions:
  - make tapping the like button feel satisfying
  - Polish our switches and pull-to-refresh using Dan Saffer's model, with immediate visual response and subtle haptics.
wondel:mom-test:
  - everyone says they love my idea but are they just being nice
  - Rewrite my customer discovery questions using Rob Fitzpatrick's rules so I hear about real past behavior instead of compliments.
wondel:negotiation:
  - help me ask for more money without blowing the offer
  - They offered $140k and I want $165k; script my counter using Chris Voss's labeling, mirroring and calibrated questions.
wondel:obviously-awesome:
  - people don't get what our product is or why it's different
  - Run April Dunford's positioning exercise for our analytics tool, which prospects keep comparing to spreadsheets.
wondel:one-page-marketing:
  - i need a simple plan to get and keep customers
  - "Fill in Allan Dib's nine-square canvas for my bookkeeping firm: niche, USP, lead capture, nurturing, upsells and referrals."
wondel:pragmatic-programmer:
  - what habits would make me write better software
  - "Apply Hunt and Thomas's advice to our project: duplicated knowledge, tight coupling, reversible decisions and a thin end-to-end first slice."
wondel:predictable-revenue:
  - our sales are feast or famine, i want a steady flow
  - Build an Aaron Ross style outbound team with separate SDRs and AEs, qualification handoffs and pipeline math for $2M ARR.
wondel:refactoring-patterns:
  - this code smells, what's the proper way to restructure it
  - Use Fowler's catalog to fix the feature envy and giant switch in OrderService, one safe transformation at a time.
wondel:refactoring-ui:
  - my page looks amateur and i can't say why
  - Polish this Tailwind dashboard where everything competes for attention; fix font weights, grays, whitespace and shadows.
wondel:release-it:
  - one slow service takes our whole system down
  - "Apply Nygard's stability patterns to our payment calls: timeouts, backoff with jitter, circuit breakers and bulkheads against cascading failures."
wondel:scorecard-marketing:
  - make a quiz that brings in potential customers
  - Design a ScoreApp-style readiness assessment for my consultancy with 12 questions, tiered results and follow-up by score.
wondel:software-design-philosophy:
  - every small change means touching ten tiny classes
  - Review our storage layer through Ousterhout's lens for shallow modules, pass-through methods and leaked implementation details.
wondel:storybrand-messaging:
  - visitors read our homepage and still don't get what we do
  - Write a Donald Miller BrandScript and one-liner for our IT firm, with the customer as hero and us as guide.
wondel:top-design:
  - i want a jaw dropping portfolio that looks expensive
  - Design an Awwwards-level studio site with oversized typography, Lenis smooth scroll, custom easing and page transitions.
wondel:traction-eos:
  - our leadership meetings go nowhere and nobody owns anything
  - We just read Traction; help our 40-person firm set Q3 rocks, a weekly scorecard and an L10 agenda.
wondel:ux-heuristics:
  - users get confused on my site, tell me what's wrong
  - Do a usability audit of our checkout and navigation using Krug's Don't Make Me Think and Nielsen, prioritized by severity.
wondel:web-typography:
  - pick fonts that look good together on my site
  - Choose a Google Fonts serif and sans for my blog, with a fluid clamp() scale and no layout shift on load.
