undo-do = Annuler ceci
undo-lines = { $first } { $then }
undo-more-lines = { $count ->
    [one] (Et une autre ligne.)
   *[other] (Et { $count } autres lignes.)
}
undo-warn-secret = Annuler ceci efface des ordres secrets.
undo-warn-reveal = Cette étape a montré les ordres secrets de tous, et ce qui est vu reste vu.
undo-needs-consent = Cette étape n’est pas qu’à vous. Pour l’annuler, il faut l’accord de { $seats }, ou d’un propriétaire.
undo-ask = Demander à { $seats }
undo-asked = { $seat } demande à { $seats } d’annuler la dernière étape.
undo-already-asked = { $seat } a déjà demandé d’annuler cette étape.
undo-agree = Accepter
undo-agree-as-owner = Accepter, comme propriétaire
undo-refuse = Refuser
undo-refused = L’annulation est refusée par { $by }.
undo-let-stand = En rester là
undo-withdraw = Retirer la demande
undo-not-asked = Personne ne demande d’annulation en ce moment.
undo-not-your-request = Seul le joueur qui a fait la demande peut la retirer.
undo-someone = Un joueur
undo-by-owner = { $name } (propriétaire)
undo-by-key = un programme muni de la clé de la table
undo-by-table = quelqu’un au boîtier ou sur un écran partagé
undo-log-agreed = Demandé par { $seat }, accepté par { $by }.
undo-log-decided = Décidé par { $by }.
