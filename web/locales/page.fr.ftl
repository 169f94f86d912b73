## Every page

page-needs-script = Ces pages ont besoin de JavaScript. Merci de l’activer.
page-no-answer = Le boîtier ne répond pas. Vérifiez le Wi-Fi, puis réessayez.
page-no-words = Cette page n’a pas fini de se charger. Nouvel essai…
page-failed = Le boîtier n’a pas pu le faire (erreur { $status }).
page-close = Fermer
page-cancel = Abandonner
page-confirm = Valider
page-seconds = { $count } s
page-minutes = { $count } min
page-language = Langue
page-units = Distances
page-paces = Pas
page-centimetres = Centimètres
page-cm = cm
page-mm = mm
page-inches = Pouces
page-theme = Éclairage
page-theme-auto = Automatique
page-theme-light = Jour
page-theme-dark = Nuit

## The masthead

page-menu = Menu
page-turn = Tour { $turn }
page-turn-of = Tour { $turn } sur { $last }
page-your-turn = À vous de jouer
page-to-play = { $seat } joue
page-game-over = Partie terminée
page-wind = Vent
page-wind-from-n = Le vent vient du nord.
page-wind-from-ne = Le vent vient du nord-est.
page-wind-from-e = Le vent vient de l’est.
page-wind-from-se = Le vent vient du sud-est.
page-wind-from-s = Le vent vient du sud.
page-wind-from-sw = Le vent vient du sud-ouest.
page-wind-from-w = Le vent vient de l’ouest.
page-wind-from-nw = Le vent vient du nord-ouest.
page-wind-strength = Sa force est de { $strength }.
page-wind-mark = La rose des vents est sur le repère { $mark }.
page-point-n = N
page-point-ne = NE
page-point-e = E
page-point-se = SE
page-point-s = S
page-point-sw = SO
page-point-w = O
page-point-nw = NO

## The chart

page-chart = Carte de la table. Les flèches la déplacent, plus et moins règlent le zoom.
page-turn-chart = Tourner la carte
page-zoom-in = Voir de plus près
page-zoom-out = Voir toute la table
page-taller = Carte agrandie
page-hint = Touchez une pièce pour voir ses mesures.
page-hint-simulated = Touchez une pièce, ou faites glisser sa figurine.
page-stale = Plus de contact avec le boîtier : l’affichage peut être périmé.
page-last-heard = Dernier signal il y a { $age }.
page-back-to-now = Vue du passé. Revenir au présent
page-notices = Autour de la table
page-no-notices = Tout est en ordre.

## The tabs

page-tab-play = Jouer
page-tab-pieces = Pièces
page-tab-measure = Mesurer
page-tab-log = Journal
page-tab-box = Boîtier

## The question

page-now = Maintenant
page-just-now = À l’instant
page-question = Question { $number }
page-open-questions = Questions en attente
page-undo = Annuler
page-answer = Répondre
page-answer-above = Répondez ci-dessus
page-watching = Vous regardez la partie
page-waiting = En attente des autres joueurs
page-waiting-for = On attend { $seat }
page-waiting-for-game = En attente d’une nouvelle partie
page-other-choices = Autres choix
page-why = Détail : { $choice }
page-play-move = Déplacer la figurine pour moi
page-nothing-to-move = Il n’y a rien à déplacer pour le moment.
page-pick-place = Touchez un point marqué sur la carte.
page-pick-heading = Point { $place } sur { $places } : choisissez le cap.
page-picked-place = Point { $place } sur { $places }.
page-heading-above = Choisissez le cap ci-dessus
page-heading = Cap { $degrees }° :
page-previous-place = Point précédent
page-next-place = Point suivant

## The voice, and a first game

page-voice-be = Dire les annonces sur ce téléphone
page-voice-here = Ce téléphone est la voix. Gardez cette page ouverte et l’écran allumé.
page-voice-phone = La voix est celle de { $name }.
page-voice-box = La voix est celle du boîtier.
page-voice-none = Personne ne dit les annonces.
page-voice-offer = Écouter les annonces
page-voice-again = Touchez pour remettre le son
page-voice-decline = Pas de son
page-voice-cannot = Ni ce navigateur ni le boîtier n’ont pu dire l’annonce. Essayez avec un autre téléphone.
page-buzz = Vibrer à mon tour
page-on-the-box = Continuez avec les boutons du boîtier
page-search = Chercher : { $label }
page-search-none = Rien ne correspond à « { $text } ».
page-lessons-off = Ne plus afficher les conseils
page-lesson-press = Le grand bouton fait le choix habituel. Appuyez jusqu’à ce qu’une pièce puisse bouger.
page-lesson-move = Faites glisser vers l’avant une pièce du camp qui joue, comme une figurine.
page-lesson-begin = Chaque camp peut commencer. Faites glisser une pièce vers l’avant.
page-lesson-pick = Touchez un endroit marqué, ou laissez le grand bouton jouer sa suggestion.
page-lesson-judged = La caméra l’a vu. Touchez la décision pour ses raisons. Le grand bouton continue.
page-lesson-done = C’est toujours ainsi. La flèche près du grand bouton annule une étape.

## Forms

page-dice-entered = Dés saisis : { $entered } sur { $count }.
page-erase-die = Effacer le dernier dé
page-in-paces = { $label }, en pas
page-in-centimetres = { $label }, en centimètres
page-in-inches = { $label }, en pouces
page-in-millimetres = { $label }, en millimètres
page-needs-paces = { $label } : saisissez un nombre de 0 à { $most } pas.
page-needs-centimetres = { $label } : saisissez un nombre de 0 à { $most } centimètres.
page-needs-inches = { $label } : saisissez un nombre de 0 à { $most } pouces.
page-needs-millimetres = { $label } : saisissez un nombre de 0 à { $most } millimètres.
page-needs-text = { $label } : écrivez quelque chose.
page-needs-less-text = { $label } : { $most } caractères au plus, et il y en a { $count }.
page-needs-dice = { $label } : touchez la face de chaque dé.
page-needs-choice = { $label } : faites un choix.
page-lower = Diminuer : { $label }
page-raise = Augmenter : { $label }
page-to-chart = Indiquer la position sur la carte

## Placing a piece

page-placing = Où se trouve { $piece } ?
page-placing-help = Touchez la carte ou faites glisser la pièce ; la poignée à la proue la fait tourner.
page-place-here = C’est ici
page-coarse = Réglage rapide
page-fine = Réglage fin
page-ahead = En avant
page-astern = En arrière
page-to-port = Sur bâbord
page-to-starboard = Sur tribord
page-turn-clockwise = Tourner dans le sens horaire
page-turn-anticlockwise = Tourner dans le sens antihoraire

## Rulings

page-allowed = Autorisé.
page-refused = Interdit.
page-close-call = Cas limite.
page-dice = Dés : { $dice }.
page-needs = Il faut { $needs } ou plus.
page-needs-low = Il faut { $needs } ou moins.
page-reasons = Pourquoi ?
page-odds = Probabilités
page-evidence = L’image de la caméra, avec les lignes décisives
page-not-on-offer = Ce choix n’est plus proposé.
page-overrule = Trancher…
page-overrule-title = Votre décision
page-overrule-help = Votre décision pour { $firer } et { $target } vaut jusqu’à ce que l’une des pièces bouge, et figure au journal.

## Pieces

page-no-pieces = Il n’y a aucune pièce sur la table.
page-other-pieces = Autres pièces
page-all-pieces = Revenir à toutes les pièces
page-has-acted = A joué
page-hidden = Pièce cachée à la caméra depuis { $age }
page-gone = Pièce absente de sa place depuis { $age }
page-by-hand = Position saisie à la main
page-unseen = Pièce non vue par la caméra
page-off-mat = Hors du tapis
page-measure-from = Mesurer d’ici
page-place-by-hand = Placer à la main
page-move-model = Déplacer la figurine simulée

## Measuring

page-from = De
page-to = À
page-a-point = Un point
page-measure-first = Touchez une pièce, une île ou un point de la carte.
page-measure-second = Touchez maintenant l’autre extrémité.

## The log

page-no-log = Le journal commence avec la partie.
page-earlier = Voir les entrées précédentes
page-scrub = Remonter le cours de la bataille
page-step-back = Étape précédente
page-step-on = Étape suivante
page-add-note = Écrire une note
page-note = Note pour le journal
page-would-undo = La dernière étape
page-undone = Annulé

## The box

page-pins = Les boutons du boîtier
page-pin-next = Suivant
page-pin-undo = Annuler
page-pin-select = Choisir
page-pin-measure = Mesurer
page-chosen = Sélection : { $choice }
page-camera = Caméra
page-camera-sees = Pièces en vue : { $seen } sur { $pieces }.
page-no-camera = La caméra ne voit pas le tapis. La partie continue : placez les pièces à la main.
page-show-picture = Image de la caméra sous la carte
page-simulated-help = Cette table est simulée. Faites glisser une pièce sur la carte, ou tournez-la par la poignée à sa proue : la caméra la retrouve sur l’image suivante.

## The menu and the saved games

page-this-phone = Place de ce téléphone : { $role }
page-this-game = Cette partie
page-set-up = Installation
page-photo = Photo
page-games = Parties
page-no-games = Aucune partie n’a encore été jouée.
page-new-game = Nouvelle partie
page-in-play = En cours
page-resume = Reprendre
page-pause = Suspendre
page-report = Rapport
page-export-pictures = Exporter avec les images
page-game-copy = { $title } (exemplaire { $copy })
page-pictures-left-out = La partie est importée. Images qui n’ont pas pu être gardées : { $count }.
page-export = Exporter
page-import = Importer
page-delete = Supprimer
page-delete-game = Supprimer « { $title } » du { $date }, avec ses images ? C’est irréversible.

## Phones and joining

page-phones = Téléphones
page-joined = À la table
page-role-table = Tous les camps
page-role-spectator = Spectateur
page-role-absent = { $seat } (hors de cette partie)
page-invite-as = Inviter un téléphone
page-invitation = Invitation : { $role }
page-invitation-help = Scannez ce code avec l’autre téléphone, sur le même Wi-Fi.
page-qr = Code QR de l’invitation
page-by-address = Par l’adresse
page-by-name = Par le nom
page-by-name-help = Le nom reste valable si l’adresse du boîtier change, mais certains téléphones ne le trouvent pas.
page-knocking = { $name } demande à rejoindre la table.
page-admit-as = Choisissez sa place pour accepter.
page-turn-down = Refuser
page-namesake = { $name } est déjà à la table ({ $role }). Si c’est la même personne, le nouveau téléphone peut remplacer l’ancien.
page-replace-phone = Remplacer l’ancien téléphone
page-admit-beside = Ou choisissez sa place, et gardez les deux.
page-you-seatless = Vous n’avez pas de place dans cette partie.
page-ask-for-seat = Demandez à un responsable de la table d’ouvrir Menu, Téléphones, et de choisir une place pour { $name }.
page-get-seat = Obtenir une place
page-now-owner = Ce téléphone peut désormais installer et inviter.
page-no-longer-owner = Ce téléphone ne peut plus installer ni inviter.
page-name = Nom
page-your-phone = Ce téléphone
page-seat = Place
page-owner = Peut installer et inviter
page-revoke = Retirer
page-revoke-phone = Retirer { $name }
page-revoke-question = Retirer { $name } de la table ? Ce téléphone aura besoin d’une nouvelle invitation.
page-leave-question = Quitter la table ? Ce téléphone devra la rejoindre à nouveau.
page-motto = Un arbitre pour vos batailles navales sur table
page-join-help = Scannez le code QR d’un joueur pour rejoindre cette table, ou demandez à entrer.
page-join-first = Ce boîtier n’a pas encore de propriétaire. S’il est à vous, donnez le mot de passe choisi dans Raspberry Pi Imager.
page-join-password = Mot de passe du boîtier
page-join-as-owner = Entrer comme propriétaire
page-join-have-password = J’ai le mot de passe du boîtier
page-join-no-password = Demander plutôt à entrer
page-your-name = Votre nom
page-knock = Demander à entrer
page-knocked = En attente d’une réponse
page-knocked-help = Appuyez sur Mesurer sur le boîtier, ou faites-vous accepter depuis le téléphone d’un joueur.
page-knocked-behind = Un autre téléphone a demandé avant vous. N’appuyez pas encore sur le bouton : c’est lui qui entrerait.
page-knock-expired = Personne n’a répondu à temps. Vous pouvez redemander.
page-knock-refused = Votre demande a été refusée.
