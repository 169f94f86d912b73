computer-log-given = La scatola gioca { $roles }, { $strength ->
    [easy] con mano leggera
    [fair] a forza media
   *[hard] a piena forza
}.
computer-log-given-aloud = La scatola gioca { $roles }.
computer-log-taken-back = I giocatori riprendono { $roles }.
computer-log-taken-back-aloud = { computer-log-taken-back }
computer-log-why = { $role }: «{ $why }»
computer-cannot-play = La scatola sa arbitrare { $game }, ma non giocarci.
computer-no-such-role = Questo gioco non ha una parte chiamata «{ $role }». La scatola può giocare { $known }.
computer-no-change = Così non cambia nulla per { $roles }.
computer-seat-is-taken = { $name } gioca quella parte. Può affidarla alla scatola questa persona o un proprietario.
computer-its-turn = La scatola gioca { $role }. Riprendete quella parte per giocarla voi.
computer-thinks = La scatola gioca { $role }…
computer-waits = La scatola aspetta di giocare { $role }. Annullate ancora, o lasciatela continuare.
computer-waits-aloud = Premete Avanti perché la scatola continui.
computer-waits-for-shot = Risolvete l’ultimo tiro o combattimento, poi lasciate continuare la scatola.
computer-waits-for-shot-aloud = { computer-waits-aloud }
computer-stuck = Qui la scatola non ha una risposta. Scegliete voi per { $role }.
computer-play-on = Continua
computer-roll = Fai tirare la scatola
computer-take-back = Riprendi { $role }
computer-confirm-take-back = La scatola smetterà di giocare { $role }. Potrete ridarglielo dal menu.
computer-is-there = { $piece } è al suo posto
computer-confirm-is-there = La fotocamera non vede ancora { $piece } al suo posto. Continuare come se ci fosse?
computer-no-hint = Qui la scatola non ha consigli.
computer-hint-plain = Gioca come farebbe la scatola

## A course, as told to whoever moves the model

computer-order = { $piece }: { $way }.
computer-order-aloud = { computer-order }
computer-nudge = Da dove si trova: { $steps }.
computer-nudge-aloud = { $piece }: { $steps }.
computer-run = { $way ->
    [astern] indietro di { $length }
   *[ahead] avanti di { $length }
}
computer-turn = { $degrees }° { $side ->
    [starboard] a dritta
   *[port] a sinistra
}
computer-turn-points = { $points ->
    [1] una quarta
   *[other] { WORD($points) } quarte
} { $side ->
    [starboard] a dritta
   *[port] a sinistra
}
computer-then = { $first }, poi { $rest }
computer-then-aloud = { computer-then }
computer-and = { $first }, { $rest }
computer-and-aloud = { computer-and }
computer-way-against = { $way }, fino a toccare { $other }
computer-way-against-aloud = { computer-way-against }
computer-from-edge = a { $length } dal bordo { $edge }
computer-place = { $first } e { $second }, prua a { $heading }
