computer-log-given = Le boîtier joue { $roles }, { $strength ->
    [easy] en douceur
    [fair] à force moyenne
   *[hard] à pleine force
}.
computer-log-given-aloud = Le boîtier joue { $roles }.
computer-log-taken-back = Les joueurs reprennent { $roles }.
computer-log-taken-back-aloud = { computer-log-taken-back }
computer-log-why = { $role } : « { $why } »
computer-cannot-play = Le boîtier sait arbitrer { $game }, mais pas y jouer.
computer-no-such-role = Ce jeu n’a pas de camp nommé « { $role } ». Le boîtier peut jouer { $known }.
computer-no-change = Cela ne change rien pour { $roles }.
computer-seat-is-taken = { $name } joue ce camp. Cette personne ou un propriétaire peut le confier au boîtier.
computer-its-turn = Le boîtier joue { $role }. Reprenez ce camp pour le jouer vous-même.
computer-thinks = Le boîtier joue { $role }…
computer-waits = Le boîtier attend pour jouer { $role }. Annulez encore, ou laissez-le continuer.
computer-waits-aloud = Appuyez sur Suivant pour que le boîtier continue.
computer-waits-for-shot = Résolvez le dernier tir ou combat, puis laissez le boîtier continuer.
computer-waits-for-shot-aloud = { computer-waits-aloud }
computer-stuck = Le boîtier n’a pas de réponse ici. Choisissez pour { $role }.
computer-play-on = Continuer
computer-roll = Laisser le boîtier lancer
computer-take-back = Reprendre { $role }
computer-confirm-take-back = Le boîtier cessera de jouer { $role }. Vous pourrez le lui rendre dans le menu.
computer-is-there = { $piece } est en place
computer-confirm-is-there = La caméra ne voit pas encore { $piece } à sa place. Continuer comme si c’était fait ?
computer-no-hint = Le boîtier n’a pas de conseil ici.
computer-hint-plain = Jouer comme le ferait le boîtier

## A course, as told to whoever moves the model

computer-order = { $piece } : { $way }.
computer-order-aloud = { computer-order }
computer-nudge = Depuis sa position : { $steps }.
computer-nudge-aloud = { $piece } : { $steps }.
computer-run = { $way ->
    [astern] en arrière de { $length }
   *[ahead] en avant de { $length }
}
computer-turn = { $degrees }° { $side ->
    [starboard] sur tribord
   *[port] sur bâbord
}
computer-turn-points = { $points ->
    [1] un quart
   *[other] { WORD($points) } quarts
} { $side ->
    [starboard] sur tribord
   *[port] sur bâbord
}
computer-then = { $first }, puis { $rest }
computer-then-aloud = { computer-then }
computer-and = { $first }, { $rest }
computer-and-aloud = { computer-and }
computer-way-against = { $way }, jusqu’à toucher { $other }
computer-way-against-aloud = { computer-way-against }
computer-from-edge = à { $length } du bord { $edge }
computer-place = { $first } et { $second }, cap { $heading }
