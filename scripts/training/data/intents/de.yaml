debug: |
  geht immer noch nicht
  beim speichern kommt ein 500er, schau mal woran das liegt
  warum ist die liste leer obwohl daten in der db sind?
  die app stürzt ab sobald ich das handy drehe
  bekomme jetzt das hier:\nAttributeError: 'NoneType' object has no attribute 'strip'
  seit deiner änderung ist die navigation kaputt
  nö, gleicher fehler
  der button macht einfach nix
  umlaute sind im export zerschossen
  drei tests schlagen lokal fehl, finde raus wieso
  debug mal den mqtt client, der verliert ständig die verbindung
  da ist ein bug in der mwst berechnung, manchmal fehlt ein cent
  Ein Kunde meldet, dass seine Zeiterfassung seit der Zeitumstellung um eine Stunde verschoben ist. Betrifft anscheinend nur Nachtschichten, in der Datenbank sehen die Werte für mich richtig aus. Bitte such die Ursache.
  weisse seite nach dem einloggen, konsole sagt nichts
  der pod hängt in CrashLoopBackOff
  System.InvalidOperationException: Sequence contains no elements\n   at AuftragService.Laden()\nwas ist da los
  sortierung passt jetzt, dafür verschwindet beim blättern der letzte eintrag
  wieso werde ich alle paar minuten ausgeloggt
  das skript bleibt einfach hängen, keine ausgabe
  irgendwas stimmt mit dem warenkorb nicht, die menge springt zurück auf 1
  mails kommen nicht an obwohl im log sent steht
  lokal läufts, auf dem server kommt permission denied
  im firefox wird das dropdown abgeschnitten, keine ahnung warum
  der test ist flaky, geh dem mal auf den grund
  fix bitte den fehler beim hochladen, da fliegt ne exception
  es werden doppelte buchungen angelegt wenn man schnell klickt
  hab neu gestartet, jetzt kommt 502 bad gateway
  die suche findet nichts mehr, gestern ging das noch
  nach ein paar stunden schmiert der dienst mit OOM ab
  Repro:\n1. Entwurf öffnen\n2. Sprache wechseln\n3. alle Eingaben sind weg\nSollte nicht passieren
  kannst du rausfinden warum der webhook nicht feuert
  hm der sensor liefert nur noch nullen
  migration bricht ab mit foreign key constraint fails
  das diagramm zeigt falsche werte an, märz ist doppelt so hoch wie in der tabelle
  es knallt sobald das feld leer ist
  funktioniert leider nicht, der spinner dreht sich endlos
  ich krieg dauernd invalid_grant vom keycloak zurück
  deadlock im log, bitte analysieren und beheben
  die seite flackert und lädt sich ständig neu
  mit --verbose gehts, ohne kommt ein segfault?? schau dir das an
commit: |
  committen
  bitte committen und pushen
  passt, commit das
  mach nen commit
  schreib mir eine commit message dazu
  läuft. alles einchecken
  committe nur die änderungen in src
  teil das in sinnvolle commits auf
  kannst du den stand committen?
  commit mit ticketnummer vorne dran, SHOP-221
  super, dann commit + push
  erstmal zwischenstand committen bevor wir weitermachen
  check das ein, nachricht auf englisch
  Hab es durchgeklickt, sieht gut aus. Bitte als einen Commit festhalten, die lokale Config aber draußen lassen.
  stage alles und commite
  commit-nachricht für die gestagten sachen bitte, einzeilig
  ab ins git damit, mit ordentlicher message
  jetzt noch den rest commiten
  erstelle einen Commit nach Conventional Commits
  feierabend, commit und hoch damit
pull-request: |
  mach einen PR auf
  erstell nen pull request gegen develop
  committen, pushen, PR erstellen
  bitte merge request anlegen
  schreib die PR beschreibung
  sieht gut aus, stell den MR als draft
  pass den titel vom PR an, der stimmt nicht mehr
  kannst du dafür einen PR öffnen und issue 19 verlinken
  ergänz in der MR-Beschreibung die breaking changes
  push den branch und mach nen pr draus
  Das Feature ist soweit fertig. Erstelle bitte einen Pull Request nach unserer Vorlage und erwähne, dass die Übersetzungen noch nachkommen.
  brauche titel und text für den pull request
  pr auf main bitte
  aktualisier den PR-Text, da ist inzwischen einiges dazugekommen
  eigenen PR für den bugfix aufmachen
  reich das als pull request upstream ein
review: |
  review mal meine änderungen
  schau dir PR 77 an, passt das so?
  mach ein code review vom aktuellen branch
  guck nochmal kritisch über den diff
  kannst du drüberschauen bevor ich pushe
  reviewe die letzten beiden commits
  prüf deinen code nochmal auf logikfehler und vergessene fälle
  bitte den MR vom kollegen reviewen, nur anmerkungen, nichts ändern
  was würdest du an diesem code im review bemängeln?
  lies meine implementierung gegen
  Ich habe am Wochenende den Importer neu geschrieben. Geh den Diff zu main gründlich durch und sag mir ehrlich, was du so nicht durchwinken würdest.
  kurzes review der uncommitteten sachen
  begutachte den pull request und sortier die findings nach schwere
  ist der branch so mergebar? bitte code prüfen
  einmal review über alles was wir heute gebaut haben
review-feedback: |
  arbeite die review kommentare ab
  im PR sind neue anmerkungen, kümmer dich drum
  setz das feedback aus dem review um
  was hat coderabbit zu meckern? fix was berechtigt ist
  reviewer schreibt: "Bitte kein any, und der Fehler wird hier verschluckt." mach mal
  antworte auf die offenen threads im MR
  changes requested bei #142, schau was die wollen
  übernimm die vorschläge von copilot aus dem PR
  aus dem review:\n- konstante auslagern\n- test für leere eingabe fehlt\nbitte einarbeiten
  hol die kommentare vom pull request und fass zusammen was zu tun ist
  Meine Kollegin hat im MR angemerkt, dass das Locking unnötig sei. Prüf, ob sie recht hat, und formulier eine Antwort.
  die nits aus dem review noch beheben und die threads resolven
  geh auf die PR-kommentare ein
fix-ci: |
  pipeline ist rot
  CI schlägt fehl, bitte fixen
  warum failt die github action?
  lokal grün, in der CI nicht. finde raus warum
  die checks am PR laufen nicht durch
  der nightly auf jenkins ist wieder kaputt, schau ins log
  gitlab sagt\nERROR: Job failed: exit code 127\nim deploy stage
  mach die pipeline wieder grün
  der windows job bricht im workflow ab, reparier das
  nach dem push ist der lint check fehlgeschlagen, kümmer dich
branch: |
  leg einen neuen branch an
  mach dafür nen feature branch
  neuer branch von develop: feature/pdf-export
  bitte nicht auf main, erst branch erstellen
  zweig einen hotfix branch vom release ab
  erstell einen branch für ticket 530 und wechsel rein
  pack die änderungen auf einen eigenen neuen branch
  brauche nen frischen branch zum ausprobieren
worktree: |
  leg einen worktree dafür an
  mach das in einem eigenen worktree
  git worktree für den bugfix einrichten
  ich will parallel arbeiten, erstell eine isolierte arbeitskopie
  check den branch in nem separaten worktree aus
  setz drei worktrees auf, pro ticket einen
  neuer worktree von main, inkl npm install
  richte dir ein getrenntes arbeitsverzeichnis ein damit mein checkout unberührt bleibt
resolve-conflicts: |
  lös die merge konflikte
  rebase auf main bitte
  bring den branch auf den aktuellen stand
  der MR hat konflikte, auflösen
  zieh develop in meinen branch nach
  rebase hängt bei nem konflikt in der pom.xml, mach weiter
  nach dem pull steht überall both modified, hilf mal
  main reinmergen, bei konflikten gewinnt unsere version
clean-branches: |
  lösch die gemergten branches
  räum mal die alten branches auf
  alle lokalen branches weg die remote nicht mehr existieren
  gone branches entfernen
  verwaiste branches auf origin löschen
  branches ausmisten, main und develop bleiben
  ist alles gemerged, die feature branches können weg
  prune die remotes und schmeiss veraltete zweige raus
set-up-ci: |
  richte github actions für tests und lint ein
  bau eine gitlab pipeline mit docker build
  füg der CI einen typecheck schritt hinzu
  wir brauchen einen workflow der bei tags automatisch deployt
  CI aufsetzen bitte, ganz simpel
  stell die pipeline so um dass die jobs parallel laufen
  erweitere die matrix um macos
  schreib ein Jenkinsfile für das projekt
fix-build: |
  baut nicht mehr
  der build schlägt lokal fehl, fix das
  behebe die typfehler
  dotnet build meldet CS0246, typ oder namespace nicht gefunden
  kompiliert nicht seit dem update auf java 21
  tsc meckert an 20 stellen, bitte beheben
  make bricht ab:\nfatal error: openssl/ssl.h: No such file or directory
  krieg den vite build wieder zum laufen
plan: |
  mach erst einen plan
  plane die umstellung auf vue 3
  zerleg das in einzelne aufgaben
  schreib einen umsetzungsplan, noch kein code
  ok variante 2. daraus bitte einen plan mit phasen
  erstell aus der spec eine schritt für schritt planung
  brich das epic in tickets runter
  wie gehst du vor? erst die schritte aufschreiben, dann gebe ich frei
  implementierungsplan nach docs/plan.md bitte
  Wir müssen bis Jahresende E-Rechnungen unterstützen. Schau dir an, was im Code betroffen ist, und erarbeite einen Plan mit Arbeitspaketen und Reihenfolge.
  überarbeite den plan, die schritte sind zu groß
  brauche einen fahrplan für die ablösung der alten api
  plan das mal sauber durch bevor du loslegst
  todo liste für die umsetzung erstellen, mit betroffenen dateien
execute-plan: |
  setz den plan um
  weiter mit phase 2
  arbeite PLAN.md ab
  führe den nächsten schritt aus dem plan aus
  plan passt, leg mit der umsetzung los
  mach bei task 4 im plan weiter, 1-3 sind erledigt
  implementier den migrationsplan wie aufgeschrieben
  zieh die restlichen phasen durch und hak sie ab
brainstorm: |
  lass uns mal brainstormen
  welche möglichkeiten gäbe es für mandantenfähigkeit? nur überlegen
  ich hab da ne idee, denk mal mit
  sammel ideen wie wir die suche nützlicher machen könnten
  lass uns erst über das konzept reden bevor wir was bauen
  monorepo oder getrennt? lass uns die optionen durchspielen
  spinn mal rum, was könnte man mit den sensordaten noch machen
  was für ansätze fallen dir fürs rechtesystem ein
  Ich überlege, eine App für unseren Verein zu bauen, weiß aber noch nicht, was die können soll. Sei mein Sparringspartner und stell mir Fragen.
  gib mir ein paar alternativen mit vor- und nachteilen, dann diskutieren wir
  ideen für ein besseres belohnungssystem im spiel?
  ich will laut über das datenmodell nachdenken, noch ist alles offen
write-tests: |
  schreib tests dafür
  unit tests für den rechnungsservice bitte
  erhöh die testabdeckung
  test first, also erst den roten test schreiben
  ergänze testfälle für die randfälle
  bau noch einen regressionstest ein
  die api hat keine integrationstests, leg welche an
  deck den login mit playwright ab
refactor: |
  refactor das mal
  räum den code auf, verhalten soll gleich bleiben
  toten code entfernen
  das ist viel zu kompliziert, vereinfache es
  zieh die duplikate in eine gemeinsame funktion
  die klasse macht zu viel, teil sie auf
  läuft, ist aber spaghetti. bitte sauber strukturieren
  lager die db zugriffe in ein repository aus, rein strukturell
document: |
  readme aktualisieren
  dokumentier die schnittstelle
  schreib doku zum setup
  docstrings ergänzen bitte
  zieh die doku nach, die optionen haben sich geändert
  erstell eine anleitung für neue entwickler
  füg der README ein beispiel hinzu
  die öffentlichen methoden brauchen noch xml doc kommentare
security-audit: |
  prüf den code auf sicherheitslücken
  mach ein security audit
  ist das anfällig für sql injection?
  such nach schwachstellen im auth flow
  check ob irgendwo secrets oder ungeschützte endpunkte drin sind
  sicherheitscheck vor dem livegang bitte
  geh die app nach owasp durch
  untersuch den datei download auf path traversal und ähnliches
release: |
  mach ein release
  version 3.1.0 veröffentlichen
  version hochziehen, changelog, tag
  bereite das nächste minor release vor
  bring einen patch raus und publish auf npm
  tagge v0.9 und erstell das github release
  alles drin, wir können releasen. leg los
  release candidate schnüren mit release notes
write-skill: |
  bau mir einen skill dafür
  mach aus dem ablauf einen skill
  schreib eine SKILL.md für unsere db migrationen
  verbesser den skill, der triggert zu selten
  ich hätte gern einen claude skill der protokolle erstellt
  erweitere den deploy skill um den rollback
  skill anlegen für neue api endpunkte nach unserem muster
  überarbeite die beschreibung im frontmatter vom skill
agent-instructions: |
  leg eine CLAUDE.md an
  schreib das in die claude.md
  AGENTS.md auf den neuesten stand bringen
  stimmt die CLAUDE.md noch? bitte prüfen
  halt in der agents.md fest dass wir uv statt pip nehmen
  kürz die claude md, da steht zu viel drin
  ergänze die projektanweisungen für claude um die testbefehle
  die erkenntnisse aus der session bitte in CLAUDE.md aufnehmen
design-ui: |
  mach die seite hübscher
  das dashboard sieht altbacken aus, bitte moderner
  gestalte die startseite neu
  entwirf ein schlichtes design für die einstellungen
  optik überarbeiten: mehr weißraum, bessere schrift, ruhigere farben
  sieht noch zu sehr nach bootstrap aus, gib dem einen eigenen look
  redesign vom checkout, soll hochwertig wirken
  style die oberfläche passend zu unserem corporate design um
performance: |
  das ist viel zu langsam
  die abfrage braucht 20 sekunden, optimier die
  profil mal wo die zeit draufgeht
  ladezeit der startseite verbessern
  beim tippen ruckelt alles, mach das flotter
  der export dauert ewig, geht das schneller?
  finde den flaschenhals, unter last steigen die antwortzeiten
  performance vom rendering verbessern, wir haben nur 20 fps
none: |
  ja
  passt
  mach weiter
  jo mach das
  nee lass mal
  danke dir
  variante b
  stopp
  mach das rückgängig
  klingt gut
  noch nicht committen
  was war im letzten commit drin?
  hab schon selbst committed
  von wann ist der commit
  setz auf den vorletzten commit zurück
  zeig mir das git log
  ist noch was uncommitted?
  revert den commit von heute morgen
  pushen
  stash das kurz
  merge den PR
  der MR ist durch
  welche pull requests sind noch offen
  PR kannst du schließen
  noch keinen PR bitte
  weis mir den merge request zu
  wer hat den PR approved?
  auf welchem branch sind wir
  wechsel auf main
  bleib auf dem branch
  wie heisst der branch nochmal
  den alten branch brauche ich noch
  zeig die worktrees an
  wozu ist ein worktree gut
  konflikte hab ich schon gelöst
  rebasen wir hier normalerweise oder mergen wir?
  lass die tests laufen
  führ nur die unit tests aus
  tests sind grün
  tests brauchen wir dafür nicht
  wo liegen die tests
  leg einen testnutzer an
  ich teste das kurz selbst
  pipeline ist grün
  läuft die CI noch?
  stoß den workflow manuell an
  wann läuft der nightly
  bau das projekt einmal
  build ist durchgelaufen
  welchen compiler nutzen wir
  zeig eine fehlermeldung wenn das passwort zu kurz ist
  fehler sollen in eine eigene datei geloggt werden
  wirf eine exception bei ungültiger iban
  formulier den fehlertext freundlicher
  bei einem fehler soll er es nochmal versuchen
  fehler ist weg
  mein fehler, falsches verzeichnis
  füg einen --debug schalter hinzu
  leg für den bug ein ticket an
  jetzt gehts
  plan sieht gut aus
  wo liegt der plan nochmal
  bau eine wochenansicht für den schichtplan
  der pro plan kostet 12 euro im monat
  geplante beiträge sollen ein uhr symbol bekommen
  wie weit bist du?
  gute idee
  kunden sollen bewertungen abgeben können
  füg eine kommentarfunktion hinzu
  review mache ich morgen selber
  neuer status "in prüfung" für anträge
  prüf ob der port frei ist
  kommentier die zeile aus
  das feedback formular soll an den support gehen
  welche version ist installiert
  update mal die dependencies
  release ist erst nächste woche
  was steht im changelog von django 5
  beiträge sollen sich zeitgesteuert veröffentlichen lassen
  welche skills sind installiert?
  füg im lebenslauf unter skills noch rust hinzu
  halt dich an die CLAUDE.md
  steht alles in der readme
  schau in der doku nach wie der parameter heißt
  dokumente sollen als zip runterladbar sein
  bitte nichts umbauen, nur die eine zeile
  leer den cache
  lösch die temporären dateien
  ist jetzt deutlich schneller
  der slider soll langsamer wechseln
  zeig die leistung der pv anlage in kw an
  frag zur sicherheit vorher nochmal nach
  bau 2fa per totp ein
  design ist so abgenommen
  der button soll nach links
  mach die überschrift fett
  rahmen weg
  füg eine suche nach kundennummer hinzu
  bau einen csv import für artikel
  ich brauche einen endpunkt für die lagerbestände
  das feld soll pflicht sein
  neue spalte für das lieferdatum
  neueste zuerst
  überall du statt sie verwenden
  impressum und datenschutz im footer verlinken
  bau einen cookie banner ein
  beträge mit komma und eurozeichen anzeigen
  installier tailwind
  starte den dev server
  fahr die container hoch
  spiel den dump ein
  deploy das auf test
  was macht diese methode
  erklär mir die ordnerstruktur
  wo wird der rabatt berechnet?
  warum hast du da ein set genommen
  wird die variable noch irgendwo gelesen
  wie hängen auftrag und position zusammen
  fass kurz zusammen
  was ist noch offen
  zeig den diff
  welche dateien hast du angefasst
  bitte auf deutsch
  nicht so viel text
  nimm mariadb
  ja kann weg
  so meinte ich das nicht
  dasselbe für lieferanten
  nur für eingeloggte nutzer
  die tabelle heißt kunden_alt
  key ist jetzt eingetragen
  hab docker gestartet, probier nochmal
  moin
  reicht für heute
  schreib ein bash skript das die backups rotiert
  sql für umsatz pro quartal bitte
  regex für deutsche postleitzahlen
  wandel das xml in json um
  erstell eine nginx config als reverse proxy
  .venv in die gitignore
  setz ein neues spring boot projekt auf
  bind paypal an
  nach dem absenden auf die danke seite weiterleiten
  tooltip ans info icon
  timeout auf 60 setzen
  tausch das titelbild aus
  tippfehler: es heißt Standard, nicht Standart
  Der Vertrieb möchte Angebote direkt in Aufträge umwandeln können. Positionen und Rabatte werden übernommen, das Angebot wird danach gesperrt und bekommt einen Verweis auf den Auftrag.
  Sehr schön, das klappt. Als Nächstes sollen Mitarbeiter ihren Urlaub selbst beantragen können, der Teamleiter kriegt eine Mail und kann mit einem Klick zustimmen.
  Zur Info: das Ganze läuft beim Kunden ohne Internetzugang, externe CDNs gehen also nicht. Merk dir das für die nächsten Aufgaben.
  folgende rollen gibt es:\nadmin\nredakteur\ngast
  die config soll so aussehen:\nintervall: 5\neinheit: minuten
  formulier eine kurze mail an den kunden dass es online ist
  wie viele einträge sind in der tabelle
  läuft das auch auf dem raspberry
  wie starte ich das lokal
  mach nen screenshot
  richte den mcp server für jira ein
  verschieb die datei nach config
  einmal formatter drüberlaufen lassen
  bist du sicher?
  das machen wir später
  bei terminkonflikten eine warnung einblenden
  dropdown für die branche ins firmenprofil
  häng an die etl pipeline noch einen export nach s3
  das licht soll bei sonnenuntergang angehen
  plotte die temperatur über die zeit
  cronjob jeden ersten im monat
  unterschied zwischen let und const?
  die auswahl soll nach dem neuladen erhalten bleiben
  übersetz die labels ins französische
  beende den server wieder
  genau so
  die warnung kannst du ignorieren
  reviewer ist im urlaub, der MR bleibt erstmal liegen
  welche lizenz hat die bibliothek
  druck auf jedes etikett einen barcode
  feiertage je bundesland berücksichtigen
  zeig den commit hash unten im adminbereich an
  was bedeutet das ausrufezeichen hinter der variable
  archivierte projekte standardmäßig ausblenden
  siehe screenshot, das rechte feld meine ich
  auf zwei nachkommastellen runden
  nimm die bestehende komponente dafür
  man soll mehrere anhänge auf einmal auswählen können
  wie groß ist das image jetzt
  leg fehlgeschlagene jobs in eine eigene queue
  beides
  hol dir die daten von der wetter api
  dauert das noch lange?
