## Choosing the game

rules-kind-rules = Jeux de règles
rules-field-rules = Jeu de règles
rules-field-red-fleet = Flotte rouge
rules-field-red-fleet-help = Sans choix, Rouge prend la première flotte et Bleu la deuxième.
rules-field-blue-fleet = Flotte bleue
rules-field-mode = Façon de jouer
rules-field-mode-help = Le mode léger annonce seulement les tirs. Le mode complet prend aussi les dés et compte les dégâts.
rules-value-light = Léger
rules-value-full = Complet
rules-field-options-dice = Dés, en mode complet
rules-value-own = Les nôtres
rules-value-box = Le boîtier lance
rules-field-last-turn = Dernier tour, à la place de celui des règles
rules-field-wind-from = Vent, à la place de celui des règles
rules-field-ready-deployed = Commencer avec les flottes à leur place habituelle

## The game and its turn

rules-field-about = En deux mots
rules-field-about-help = Une ligne ou deux que les joueurs voient pendant la partie.
rules-field-unit = Les longueurs sont en
rules-value-inches = Pouces
rules-value-cm = Centimètres
rules-value-mm = Millimètres
rules-value-paces = Pas
rules-field-turns = Dernier tour
rules-field-turns-help = Sans limite, la partie dure jusqu’à la victoire.
rules-field-first = Qui commence
rules-value-roll-off = Aux dés, à chaque tour
rules-value-take-turns = Aux dés une fois, puis à tour de rôle
rules-value-red = Toujours Rouge
rules-value-blue = Toujours Bleu
rules-field-phase = Phases
rules-field-phase-help = Les parties d’un tour, dans l’ordre.
rules-field-does = Ce que font les navires
rules-value-move-and-fire = Bougent et tirent
rules-value-move = Bougent
rules-value-fire = Tirent
rules-value-plot = Choisissent un gabarit en secret
rules-value-remind = Font une chose à la main
rules-field-order = Qui agit
rules-value-alternate = Les camps alternent
rules-value-by-side = Un camp, puis l’autre
rules-value-upwind-first = Au vent d’abord
rules-value-downwind-first = Sous le vent d’abord
rules-value-lowest-first = La plus basse valeur d’abord
rules-value-highest-first = La plus haute valeur d’abord
rules-value-by-lot = Par tirage au sort
rules-value-order-any = Au gré des joueurs
rules-field-rating = La valeur qui compte
rules-field-only-if = Seulement pour un navire si
rules-field-fire-while-moving = Un navire peut s’arrêter, tirer et repartir
rules-field-simultaneous = Les dégâts ne comptent qu’à la fin de la phase

## Wind

rules-field-wind = Vent
rules-field-from = Au départ, il vient du secteur
rules-value-north = Nord
rules-value-north-east = Nord-est
rules-value-east = Est
rules-value-south-east = Sud-est
rules-value-south = Sud
rules-value-south-west = Sud-ouest
rules-value-west = Ouest
rules-value-north-west = Nord-ouest
rules-field-sail = Allures
rules-field-sail-help = La plus proche du vent d’abord. La dernière doit atteindre 180°.
rules-field-within = Degrés du vent, jusqu’à
rules-field-shift = Saute de vent
rules-field-shift-help = Se lance au début de chaque tour, sauf le premier.
rules-field-die = Faces du dé
rules-field-backs = Sens antihoraire sur ce score ou moins
rules-field-veers = Sens horaire sur ce score ou plus
rules-field-wind-shift-by = De, en degrés

## Values

rules-field-rule-set-value = Valeurs des navires
rules-field-rule-set-value-help = Les nombres qu’a chaque navire, comme Coque ou Canons.
rules-field-ship-value-start = D’ordinaire
rules-field-track = Les dégâts la rayent
rules-field-ship-value-unit = Unité à afficher à côté

## Moves

rules-field-move = Mouvement
rules-field-move-rules-by = Un navire bouge par
rules-value-allowance = Distance
rules-value-steps = Étapes
rules-value-template = Gabarit
rules-field-least = Mouvement minimal
rules-field-most = Mouvement maximal
rules-field-move-rules-most = Mouvement maximal
rules-field-move-rules-most-help = Une longueur, ou un nombre d’étapes. Le nom d’une valeur convient aussi.
rules-field-roll = Dés ajoutés au mouvement maximal
rules-field-roll-help = Par exemple 2D6.
rules-field-step = Longueur d’une étape
rules-field-run = Ligne droite avant chaque virage
rules-field-turn = Virage maximal, en degrés
rules-field-free-turns = Virages sans ligne droite
rules-field-change = Écart permis avec son dernier mouvement
rules-field-move-rules-start = Son dernier mouvement, au premier tour
rules-field-template = Gabarits
rules-field-template-help = Une ligne droite a une longueur. Une courbe a un rayon et un angle, d’un côté ou de l’autre.
rules-field-length = Longueur, si droit
rules-field-radius = Rayon, si courbe
rules-field-angle = Angle, en degrés
rules-field-then-about = Il fait demi-tour à la fin
rules-field-laid-from = Le gabarit se pose depuis
rules-value-centre = Centre
rules-value-bow = Proue
rules-field-passes-over = Les navires passent par-dessus les autres et le décor
rules-field-lost-at-edge = Un navire qui touche le bord est perdu
rules-field-tolerance-mm = Écart toléré
rules-field-tolerance-deg = Écart toléré, en degrés
rules-field-modifier = Modificateurs
rules-field-modifier-help = Une modification s’écrit +1, -2, x2, =3, half, at most 2 ou at least 1.
rules-field-when = Quand

## Arcs and weapons

rules-field-arc = Arcs
rules-field-arc-help = Les armes y tirent, et ils disent quel côté une cible vous présente.
rules-value-sector = Secteur depuis un point
rules-value-corridor = Couloir droit depuis un côté
rules-value-corners = Secteur depuis les coins d’un côté
rules-field-facing = Direction
rules-field-facing-help = En degrés depuis la proue, sens horaire : 90 pour tribord, 180 pour la poupe, 270 pour bâbord.
rules-field-arc-angle = Ouverture totale, en degrés
rules-field-arc-at = Il part de
rules-value-bridge = Passerelle
rules-value-stern = Poupe
rules-field-width = Largeur, si ce n’est celle du côté
rules-field-weapon = Armes
rules-field-weapon-arcs = Tire dans
rules-field-weapon-arcs-help = Sans arc, elle tire tout autour.
rules-field-each-arc = Une fois dans chaque arc, comme des bordées
rules-field-instead-of = Tire à la place de
rules-field-instead-of-help = Pour un choix de munition ou de visée. Tirer avec l’une épuise les deux.
rules-field-in-arc = L’arc doit contenir
rules-value-in-arc-centre = Le centre de la cible
rules-value-in-arc-any = Une partie de la cible
rules-value-in-arc-most = La majeure partie de la cible
rules-value-in-arc-all = Toute la cible
rules-field-range-from = Portée mesurée, côté tireur, depuis
rules-value-base = Socle
rules-value-arc = Départ de l’arc
rules-field-range-to = Côté cible, jusqu’à
rules-value-part-in-arc = Point le plus proche dans l’arc
rules-field-reach = Portée maximale
rules-field-bands = Tranches de portée
rules-field-bands-help = À la place d’une portée maximale. La plus proche d’abord.
rules-field-to = Jusqu’à
rules-field-dice = Dés
rules-field-needs = Score requis
rules-field-damage = Dégâts
rules-field-weapon-damage = Dégâts par touche
rules-field-weapon-damage-help = Un nombre, une valeur, ou des dés comme D3.
rules-field-weapon-damages = Endommage, si ce n’est pas comme d’ordinaire

## Firing

rules-field-fire = Tir
rules-field-low = Il faut faire bas
rules-field-sight = Ligne de vue
rules-value-sight-hulls = Entre coques : dégagée, masquée ou bloquée
rules-value-centres = Une ligne entre les centres
rules-value-ignored = Ignorée
rules-field-ships-mask = Les navires font obstacle
rules-field-through-obstacles = Une vue bloquée n’empêche pas le tir
rules-field-damages = Les dégâts vont à
rules-field-damages-help = Sans choix, la première jauge. Chacune prend ce qui déborde de la précédente. Le navire est perdu quand la dernière est vide.
rules-field-hits-per-damage = Touches pour infliger une fois les dégâts
rules-field-save = Sauvegarde
rules-field-save-help = La cible lance, et chaque réussite annule une touche.
rules-field-save-dice = Dés de sauvegarde
rules-field-save-dice-help = Vide, rien ne change : une sauvegarde a d’ordinaire un dé par touche.
rules-field-save-needs = Score de sauvegarde
rules-field-save-die = Faces du dé, si elles diffèrent
rules-field-ban = Tirs interdits
rules-field-because = Raison à donner
rules-field-table = Tables
rules-field-table-help = Le boîtier lit la case de la première ligne et de la première colonne qui conviennent.
rules-field-gives = Elle donne
rules-value-dice = Dés
rules-value-needs = Score requis
rules-value-damage = Dégâts
rules-value-save-dice = Dés de sauvegarde
rules-value-save-needs = Score de sauvegarde
rules-field-adds = La case s’y ajoute
rules-field-rows = Lignes
rules-field-columns = Colonnes
rules-field-cells = Cases
rules-field-to-hit = Pour toucher (plus, c’est plus facile)
rules-field-natural = Faces spéciales
rules-field-natural-help = L’effet d’une face du dé, quel que soit le score requis.
rules-field-face = Face
rules-field-always = Toujours, elle
rules-value-hits = Touche
rules-value-misses = Rate
rules-field-extra-hits = Touches en plus
rules-field-costs = Retire un point, sans sauvegarde, de
rules-field-reminder = Rappel

## What happens to ships

rules-field-threshold = Seuils
rules-field-threshold-help = Des états comme Désemparé. Le boîtier les annonce, et les conditions peuvent les nommer.
rules-field-removes = Le navire est perdu
rules-field-rule-set-reminder = Rappels
rules-field-rule-set-reminder-help = Pour tout ce que vous jouez à la main.
rules-field-at = Moment
rules-value-turn-start = Début du tour
rules-value-phase-start = Début d’une phase
rules-value-activation = Activation d’un navire
rules-value-after-move = Fin d’un mouvement
rules-value-collision = Collision
rules-value-hit = Dégâts dus à un tir
rules-value-turn-end = Fin du tour
rules-field-text = Le boîtier dit
rules-field-waits = Il attend un appui
rules-field-adjustment = Ajustements
rules-field-adjustment-help = Une valeur qui change d’elle-même, comme un bouclier qui se recharge.
rules-field-adjustment-value = Valeur
rules-field-adjustment-by = Change de
rules-field-adjustment-by-help = Par exemple 1, -1 ou -D3.
rules-field-victory = Victoire
rules-field-score = Un camp marque
rules-field-score-help = « ships » donne un point par ennemi perdu, « damage » un par point de dégâts. Ou nommez une valeur.
rules-field-victory-at = Score qui termine la partie

## Classes and fleets

rules-field-rule-set-class = Classes de navire
rules-field-bridge-mm = Passerelle, en avant du centre
rules-field-values = Ses propres valeurs
rules-field-values-help = Seulement celles qui diffèrent de l’ordinaire.
rules-field-traits = Traits
rules-field-traits-help = Des mots que les conditions peuvent nommer, comme rames.
rules-field-ship-class-weapons = Porte
rules-field-note = Note pour sa fiche
rules-field-fleet = Flottes
rules-field-ships = Navires
rules-field-ship-class = Classe
rules-field-ship-markers = Marqueurs
rules-field-ship-markers-help = Celui à l’arrière du socle, puis celui à l’avant.
