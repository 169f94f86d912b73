signal-not-now = Cela ne se fait pas dans cette phase : { $phase }.
signal-out-of-action = { $ship } est hors de combat.
signal-not-your-ship = Un autre joueur commande { $ship }.
signal-not-your-step = Ce n’est pas à ce joueur de manœuvrer.
signal-orders-need-ship = Indiquez le navire à qui vont ces ordres.
signal-all-rolled = Tout le monde a fait son jet d’habileté.
signal-box-is-rolling = C’est le boîtier qui lance. Passez d’abord à vos propres dés.
signal-no-tie = Il n’y a pas d’égalité à trancher.
signal-needs-faces = Donnez chaque face de ce jet de { $dice }D6.
signal-between = Donnez un nombre de { $least } à { $most }.
signal-nothing-to-correct = Ce joueur n’a pour l’instant ni jet ni initiative à corriger.
signal-result-first = Saisissez d’abord le résultat du dernier tir.
signal-target-first = Un navire est en train de viser. Choisissez sa cible, ou renoncez au tir.
signal-clear-first = Dites d’abord si { $ship } se dégage.
signal-nothing-to-clear = { $ship } n’a pas à tenter de se dégager.
signal-may-not-fire = { $why ->
    [orders] { $ship } a reçu l’ordre de ne pas tirer.
   *[fired] { $ship } a fini de tirer pour ce tour.
}
signal-not-an-enemy = { $ship } n’est pas un ennemi.
signal-no-shot-waiting = Aucun tir n’attend son résultat.
signal-not-this-boarding = Cet abordage n’est pas le prochain. L’initiative aborde en premier, et seulement bord à bord.
signal-not-a-prize = { $ship } n’est pas une prise sur le tapis.
signal-no-angle = L’allure de { $ship } demande un vent, et le navire sur le tapis.
signal-wind-needs-direction = Dites d’abord d’où vient le vent.
signal-ship-twice = Deux navires s’appellent { $ship }.
signal-in-both-fleets = Les deux flottes ont un navire nommé { $ship }. Changez de flotte, ou renommez-le.
signal-no-such-flagship = Le navire amiral, { $ship }, ne fait pas partie de la flotte.
signal-too-few-ships = { $side } ne peut pas donner un navire à chacun de ses { $players } joueurs.
signal-ranges-out-of-order = Les portées doivent croître de la courte à la longue.
signal-angles-out-of-order = Les angles doivent croître du près au vent arrière.
signal-not-your-orders = Vous ne pouvez reprendre que vos propres ordres.
signal-not-aiming = { $ship } n’est pas en train de choisir une cible.
