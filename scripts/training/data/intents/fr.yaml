debug: |
  ça marche pas, rien ne se passe quand je valide
  toujours la meme erreur
  j'ai ça dans la console :\nTypeError: panier.reduce is not a function
  pourquoi le montant TTC est faux sur les avoirs ?
  l'appli plante au démarrage sur ios
  t'as cassé la pagination je crois
  erreur 500 sur /api/devis, regarde d'où ça vient
  y a un bug, les inscrits apparaissent en double
  page blanche depuis la mise en prod
  les tests de facturation échouent chez moi, trouve pourquoi
  debug le script de synchro, il s'arrete au milieu sans rien dire
  le menu s'affiche bien maintenant par contre les liens ne sont plus cliquables
  Plusieurs utilisateurs nous signalent qu'ils reçoivent le rappel de rendez-vous alors qu'ils ont annulé. Je n'arrive pas à le reproduire en local et ça semble arriver surtout le lundi. Tu peux enquêter ?
  ça crash dès que le nom contient une apostrophe
  SQLSTATE[23000]: Integrity constraint violation: 1048 Column 'user_id' cannot be null\nquand je crée un article
  je comprends pas, la variable est undefined alors que je la passe bien en props
  le conteneur redémarre en boucle
  non c'est pire, maintenant meme l'accueil charge plus
  je me fais déconnecter à chaque refresh
  les accents sont remplacés par des ? dans le pdf
  ça mouline dans le vide et ça finit en erreur
  la carte ne s'affiche pas sur mobile, une idée de la cause ?
  corrige cette erreur stp : ModuleNotFoundError au lancement du serveur
  ce test passe une fois sur deux
  le formulaire part deux fois, cherche ce qui déclenche ça
  jai un 404 sur toutes les routes en preprod alors qu'en local c'est bon
  le cron tourne mais aucun fichier n'est généré
  Attendu : 3 résultats\nObtenu : 0\nÇa arrive dès qu'on combine deux filtres
  ça bug encore, la modale reste derrière l'overlay
  sentry remonte plein de NullReferenceException depuis ce matin, investigue
  le paiement passe mais la commande n'est jamais créée
  bizarre, le compteur repart à zéro tout seul
  impossible de me connecter, il dit csrf token invalide
  la loss passe à nan au bout de 3 epochs, qu'est-ce qui cloche
  ça a pété après la montée de version de symfony, toutes les pages renvoient une exception
  le jour et le mois sont inversés mais seulement sur certaines lignes
  trouve l'origine de la fuite mémoire, le process se fait tuer toutes les nuits
  le hot reload ne fonctionne plus
  j'ai relancé et ça me sort address already in use alors que rien ne tourne
  aide moi à déboguer, le son se coupe au bout de dix secondes
commit: |
  commit stp
  commite ça
  nickel, commit et push
  fais un commit
  tu peux commiter les modifs ?
  rédige le message de commit
  ça marche, on commit
  fais des commits atomiques avec tout ça
  commit uniquement les fichiers du front
  vas-y committe et pousse sur la branche
  un petit commit avant de continuer
  commit avec un gitmoji, message en français
  enregistre les changements dans git
  C'est validé de mon côté. Fais le commit en mentionnant le ticket 276, et n'inclus pas le fichier de dump.
  propose un message de commit pour ce qui est stagé
  add + commit + push
  ok commit tout ce qui traine
  on s'arrete la, fais un commit wip
  pense à commiter le lockfile aussi, vas-y
  crée le commit au format conventionnel
pull-request: |
  ouvre une PR
  fais la MR vers develop
  commit, push et crée la pull request
  rédige la description de la PR
  parfait tu peux faire une pr
  crée une merge request en brouillon
  mets à jour le descriptif de la MR avec les derniers changements
  change le titre de la PR pour qu'il soit plus parlant
  pousse et ouvre la PR, elle ferme l'issue 63
  prépare une PR en suivant le template
  ajoute une section comment tester dans la PR
  On a fini pour l'export comptable. Ouvre une PR sur main avec un résumé clair, et précise bien ce qui reste hors périmètre.
  il me faut un titre et un texte pour ma pull request
  fais une PR à part pour le correctif
  balance la PR avec gh
  soumets une demande de fusion pour cette branche
review: |
  relis mon code
  fais une revue de code de la branche
  tu peux review la PR 204 ?
  jette un oeil au diff et dis moi si qqch te choque
  relis ce que tu viens de faire d'un oeil critique
  review des derniers commits stp
  passe en revue mes modifs avant que je pousse
  regarde la MR du collègue, tu validerais ?
  fais une relecture sans rien modifier, juste tes remarques
  qu'est-ce que tu penses de mon implem ? sois sévère
  J'ai réécrit toute la gestion des droits et je ne suis pas très sûr de moi. Compare avec main et remonte-moi les régressions possibles, par ordre d'importance.
  check les changements en cours, voir si j'ai rien oublié
  une petite code review sur ce fichier
  analyse cette pull request et liste les points bloquants
  refais une passe de review sur le diff
review-feedback: |
  traite les retours de la PR
  j'ai eu des commentaires sur ma MR, corrige
  prends en compte les remarques de la review
  regarde ce que coderabbit a relevé et applique ce qui est pertinent
  le relecteur dit « ce n'est pas thread-safe », corrige et réponds-lui
  réponds aux commentaires de la pull request
  ils ont demandé des changements sur la PR 91, occupe t'en
  retours de revue :\n- nommage à revoir\n- pas de requête dans la boucle\ntu peux les traiter
  récupère les commentaires non résolus et dis moi lesquels sont justifiés
  applique les suggestions de copilot sur la pr
  Mon lead a laissé pas mal de remarques sur la MR. Reprends-les une à une, fais les modifs, et prépare une réponse quand tu n'es pas d'accord.
  il reste 2 threads ouverts par le reviewer, règle ça
  aide moi a repondre a ce commentaire de review, je veux garder mon approche
fix-ci: |
  la CI est rouge
  la pipeline a planté, regarde pourquoi
  répare la ci stp
  les checks de la PR ne passent pas
  ça passe en local mais pas sur github actions
  le job phpstan échoue sur gitlab, corrige
  la CI me sort ça :\nError: The operation was canceled.\nsur l'étape e2e
  va voir les logs du dernier run en échec et fixe
  le build jenkins est KO depuis le merge
  fais repasser le workflow au vert
branch: |
  crée une branche pour ça
  tire une branche depuis develop
  nouvelle branche feat/export-compta
  pars sur une nouvelle branche, pas sur main
  fais moi une branche pour le ticket 88
  mets ces modifs sur une branche dédiée, à créer
  ouvre une branche de hotfix
  on attaque les notifs, commence par créer la branche
worktree: |
  crée un worktree pour cette tache
  bosse dans un worktree séparé
  mets en place un git worktree sur la branche de recette
  il me faut une copie de travail isolée pour tester ça en parallèle
  ajoute un worktree à côté pour le hotfix
  prépare un worktree par feature
  je veux pas stasher, fais un worktree depuis main
  isole toi dans un nouveau worktree avant de commencer
resolve-conflicts: |
  résous les conflits
  rebase sur main stp
  mets ma branche à jour avec develop
  y a des conflits sur la MR, gère les
  le rebase est bloqué sur composer.lock, termine le
  récupère main dans la branche et règle ce qui coince
  conflit de fusion dans trois fichiers, garde les deux modifs
  on a 25 commits de retard sur master, resynchronise
clean-branches: |
  supprime les branches mergées
  fais le ménage dans les branches
  vire les branches locales qui n'existent plus sur origin
  nettoie les vieilles branches
  dégage toutes les branches en gone
  purge les branches déjà fusionnées, distantes aussi
  trop de branches mortes, garde que main et celle en cours
  efface les branches inactives depuis plus de 3 mois
set-up-ci: |
  mets en place une CI
  crée un workflow github actions pour les tests
  ajoute un stage de déploiement dans le gitlab-ci
  je veux que le lint tourne automatiquement sur chaque PR
  rajoute du cache dans la pipeline
  écris une chaine CI/CD qui build l'image et la pousse sur le registry
  modifie le workflow pour qu'il ne se lance que sur main
  configure l'intégration continue avec python 3.11 et 3.12
fix-build: |
  ça compile plus
  le build échoue en local
  corrige les erreurs typescript
  ng build me sort plein d'erreurs, répare
  error[E0308]: mismatched types\nau cargo build
  impossible de builder depuis la maj de webpack
  le typecheck passe pas, règle ça sans mettre de any
  erreur de compilation maven sur le module core, tu peux fixer
plan: |
  fais moi un plan d'abord
  planifie la migration vers nuxt 3
  découpe ça en taches
  rédige un plan d'implémentation, ne code rien
  on part sur ta 2e proposition, écris le plan détaillé
  prépare un plan d'action par étapes dans un fichier md
  à partir du cahier des charges, fais le découpage en lots
  liste les étapes et les fichiers à modifier avant de te lancer
  il me faut un plan d'attaque pour le SSO
  On doit rendre le site multilingue, back-office compris. Explore le code et propose un plan en plusieurs phases, chacune livrable séparément.
  redécoupe le plan, la phase 2 est trop grosse
  transforme cette US en sous-tâches techniques
  établis une feuille de route pour implémenter la messagerie
  on planifie avant de coder : quoi, dans quel ordre, comment on vérifie
execute-plan: |
  exécute le plan
  passe à la phase 2
  déroule le plan qui est dans docs/plan.md
  le plan me va, implémente le
  étape suivante du plan
  reprends le plan là où on s'était arrêté
  attaque le lot 3 comme prévu dans PLAN.md
  enchaine les taches restantes du plan sans me demander
brainstorm: |
  on brainstorme sur le parrainage ?
  quelles pistes tu vois pour gérer le hors ligne ? on réfléchit juste
  j'ai une idée un peu floue, aide moi à la creuser
  donne moi des idées de fonctionnalités pour la v2
  réfléchissons ensemble à l'archi avant de coder
  j'hésite entre plusieurs approches pour les notifs, on en discute
  propose plusieurs options avec avantages et inconvénients
  challenge mon idée : un compte sans mot de passe ni email
  Je voudrais que les adhérents puissent s'échanger des services, mais je ne sais pas sous quelle forme. Pose-moi des questions et explorons ce qui serait possible.
  comment on pourrait faire autrement ? lache toi
  petit remue-méninges sur la façon de modéliser les tarifs
  explorons les solutions possibles pour le partage, rien n'est décidé
write-tests: |
  écris les tests
  ajoute des TU sur ce service
  augmente la couverture de tests
  on fait ça en TDD, commence par les tests
  rajoute un test de non régression
  il manque des tests fonctionnels sur l'inscription, fais les
  couvre les cas limites avec vitest
  crée des tests e2e pour le tunnel d'achat
refactor: |
  refacto ce fichier
  simplifie, c'est une usine à gaz
  supprime le code mort
  factorise les deux fonctions, elles font presque pareil
  nettoie le code sans changer le comportement
  découpe ce composant, il est trop gros
  ça marche mais c'est crade, refactorise
  sors la logique métier du contrôleur, à iso fonctionnel
document: |
  mets à jour le readme
  documente ce module
  écris la doc d'installation
  ajoute la phpdoc sur les méthodes
  complète la documentation de l'api avec des exemples
  la doc n'est plus à jour, reprends la
  rédige un guide de contribution
  mets des docstrings partout où il en manque
security-audit: |
  fais un audit de sécurité
  cherche des failles dans le code
  y a des risques d'injection ou de xss ?
  vérifie la sécu de l'api avant la mise en ligne
  analyse les vulnérabilités côté authentification
  regarde si des secrets trainent ou si des routes sont pas protégées
  passe sécu sur tout le projet, façon owasp
  est-ce que ma gestion des jwt est sûre ? audite la
release: |
  fais une release
  sors la 1.4.0
  bump la version, changelog et tag
  publie le package sur npm
  prépare la prochaine version avec les notes de version
  tout est mergé, on release un patch
  pose le tag v2.0.0 et crée la release github
  on livre une rc, monte le numéro de version et publie
write-skill: |
  crée un skill pour ça
  fais une skill à partir de ce qu'on vient de faire
  rédige le SKILL.md pour la génération de devis
  améliore le skill, il se déclenche jamais
  je veux une compétence claude pour rédiger nos comptes rendus
  ajoute une étape de vérification dans le skill de migration
  transforme cette procédure en skill réutilisable
  retravaille mon skill, il est trop verbeux
agent-instructions: |
  génère un CLAUDE.md
  note ça dans le claude.md
  mets à jour AGENTS.md avec les nouvelles commandes
  vérifie que le CLAUDE.md est encore juste
  ajoute dans le claude md qu'on ne touche jamais aux fichiers générés
  allège le AGENTS.md
  écris le fichier de consignes pour les agents de ce dépôt
  reporte nos conventions de nommage dans CLAUDE.md
design-ui: |
  rends la page plus jolie
  c'est moche, refais le design
  refonte graphique de l'accueil, plus épuré
  modernise le look du back office
  imagine une belle interface pour la page de réservation
  revois la palette et les typos, ça fait trop amateur
  relooke les cartes produit dans un style plus haut de gamme
  retravaille le visuel du tableau de bord en t'inspirant de la capture
performance: |
  ça rame, optimise
  la requete met 6 secondes, faut accélérer ça
  profile l'appli pour voir ce qui prend du temps
  améliore les perfs de la page catalogue
  le chargement est super lent sur mobile
  trouve le goulot d'étranglement du batch
  trop de re-renders, la saisie lag, rends ça fluide
  réduis le temps de réponse de l'api, on est à 2s en p95
none: |
  oui
  vas-y
  ok ça me va
  non pas comme ça
  merci c'est top
  la deuxième
  attends
  annule ta derniere modif
  continue
  comme tu veux
  ne commit pas pour l'instant
  c'est quoi le dernier commit ?
  j'ai déjà commité
  dans quel commit ce fichier a été supprimé
  annule le dernier commit
  affiche l'historique des commits
  je ferai le commit moi meme
  explique moi ce que fait ce commit
  pousse
  mets ça de côté dans un stash
  merge la PR
  la MR a été validée
  ferme la pull request
  il reste combien de PR ouvertes
  pas de PR pour le moment
  donne moi l'url de la MR
  assigne moi la pr
  on est sur quelle branche
  repasse sur main
  reste sur cette branche
  liste les branches
  garde la branche, j'en ai encore besoin
  c'est quoi l'intérêt d'un worktree
  il est où le worktree déjà ?
  c'est bon j'ai réglé les conflits
  ça veut dire quoi fast-forward
  lance les tests
  relance juste le test du panier
  tous les tests passent
  pas besoin de tests ici
  c'est quoi la commande pour les tests
  je teste et je te dis
  remplis la base de test avec des fixtures
  la CI est verte
  la pipeline tourne encore ?
  dis moi quand les checks sont finis
  qu'est-ce qui déclenche ce workflow
  lance un build
  ça compile, merci
  il pèse combien le build
  affiche un message d'erreur si le fichier dépasse 5 Mo
  renvoie une 403 si l'utilisateur n'est pas propriétaire
  ajoute une page 404 personnalisée
  mets les erreurs sous chaque champ
  en cas d'échec envoie une alerte sur slack
  plus d'erreur, c'est bon
  autant pour moi j'avais pas sauvegardé
  active la barre de debug
  note le bug dans un ticket, on verra plus tard
  ça remarche
  le plan me parait bien
  tu l'as mis où le plan ?
  ajoute un plan d'accès sur la page contact
  génère le plan du site en xml
  affiche le planning de la semaine par salarié
  fais tourner ça en arrière-plan
  bonne idée
  ajoute les avis clients sur la fiche produit
  les commentaires doivent être modérés avant publication
  j'ai relu, rien à redire
  crée une page revue de presse
  vérifie que le serveur tourne
  décommente la ligne 12
  ajoute la gestion des retours colis
  on est en quelle version de php
  passe à la dernière version de vite
  la release est prévue jeudi
  fais une version anglaise de la page
  ajoute un filtre par tag
  t'as accès à quels skills ?
  ajoute une rubrique compétences au portfolio
  respecte le CLAUDE.md
  tout est expliqué dans le readme, lis le
  cherche dans la doc de stripe
  ajoute un aperçu des documents joints
  pas de refacto, fais au plus simple
  vide le cache
  nettoie les espaces dans les numéros de téléphone à la saisie
  c'est bien plus rapide là
  ralentis un peu le carrousel
  ajoute un indicateur de performance commerciale par agence
  ajoute le champ numéro de sécurité sociale
  bloque le compte après 5 tentatives
  le design est validé par le client
  décale le bouton vers le bas
  mets le lien en gras
  enlève l'ombre
  ajoute un tri par prix
  crée une entité Fournisseur
  il me faut une route pour lister les factures
  rends le siret obligatoire
  implémente le mot de passe oublié
  ajoute l'autocomplétion d'adresse
  affiche les prix en HT
  vouvoie l'utilisateur partout
  ajoute les mentions légales
  branche le formulaire sur l'api
  installe dayjs
  démarre le serveur
  relance docker
  joue les migrations
  déploie en recette
  elle fait quoi cette fonction
  explique moi l'archi du projet
  où est définie cette constante ?
  pourquoi t'as mis un await ici
  qui utilise ce service
  comment sont stockées les sessions
  fais moi un récap
  t'en es où
  montre le diff
  t'as modifié quoi exactement
  en français stp
  fais plus court
  prends mongo
  oui tu peux écraser
  c'est pas ce que j'ai demandé
  pareil pour les devis
  seulement pour les abonnés
  la colonne s'appelle date_fin
  j'ai ajouté la clé dans le .env
  c'est fait de mon côté, réessaie
  salut
  on reprend demain
  écris un script python qui fusionne ces fichiers excel
  une requete sql pour le CA par région
  une regex pour les numéros en 06 ou 07
  convertis les images en webp
  fais un makefile avec les commandes de base
  ajoute les logs au gitignore
  initialise un projet symfony
  envoie un sms de confirmation
  grise le bouton tant que les cgv sont pas cochées
  passe la limite à 100
  remplace Valider par Envoyer
  corrige les fautes dans le texte d'accueil
  change le favicon
  La cliente veut pouvoir vendre des cartes cadeaux. Montant libre, valables un an, utilisables en plusieurs fois, avec le code envoyé par mail au destinataire à la date choisie.
  Super, l'import fonctionne. Maintenant ajoute un écran où l'on voit les imports précédents, avec la date, l'auteur et le nombre de lignes traitées.
  Pour le contexte, c'est un intranet de mairie, utilisé par une trentaine d'agents sur de vieux postes. Prends connaissance du dépôt, je te dis la suite après.
  voici les catégories :\nentrées\nplats\ndesserts
  le format attendu c'est :\nnom;prenom;email
  rédige un message pour prévenir l'équipe
  y a combien d'utilisateurs en base
  c'est compatible avec safari ?
  comment je lance ça sur mon poste
  fais une capture de la page
  installe le serveur mcp de notion
  déplace ce fichier dans lib
  passe un coup de prettier
  t'es sûr ?
  laisse tomber
  signale les conflits de réservation dans l'agenda
  ajoute une colonne relance au pipeline commercial
  trace un histogramme des âges
  programme l'envoi tous les vendredis
  c'est quoi la différence entre ref et reactive
  ferme la popup quand on clique à côté
  coupe le serveur
  impec, on garde ça
  ignore ce warning, c'est connu
  le relecteur est en congé, la PR attendra
  elle est gratuite cette api ?
  numérote les factures par année
  exclus les jours fériés du calcul
  installe un hook pre-commit pour le formatage
  ça signifie quoi le double point d'interrogation
  masque les annonces expirées
  cf la capture, je parle du bloc de gauche
  arrondis au centime supérieur
  réutilise le composant existant
  permets de dupliquer une fiche
  liste les paiements en échec dans l'admin
  les deux
  récupère les communes depuis le fichier insee
  t'en as pour longtemps ?
  ajoute un fil d'ariane
  le brouillon doit s'enregistrer toutes les 30 secondes
  on fera la doc plus tard
  ouvre le fichier de config
