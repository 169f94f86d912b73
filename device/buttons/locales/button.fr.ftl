button-value = { $label } : { $value }
button-die = { $label } (dé { $die } sur { $dice })
button-enter = { $label } : utilisez Choisir, puis appuyez sur Suivant.
button-select-first = Utilisez d’abord Choisir, puis appuyez sur Suivant.
button-choice-gone = La table a changé, et ce choix n’est plus possible.
button-needs-phone = Les boutons n’ont rien à valider pour l’instant. Déplacez une pièce sur la table, ou utilisez un téléphone.
button-no-game = Aucune partie n’est ouverte. Lancez-en une depuis un téléphone.
button-nothing-to-undo = Il n’y a rien à annuler.
button-no-target = { $piece } n’a aucune cible.
button-double = Suivant a été pressé deux fois de suite, et n’a compté qu’une fois.
button-too-late = Le boîtier avait déjà joué, et cet appui n’a donc rien fait.
button-overtaken = La partie a avancé pendant l’appui, qui est donc resté sans effet.
button-let-go = Deux boutons ont été relâchés trop tôt pour éteindre, et sont restés sans effet.
button-failed = Cet appui a rencontré un problème. Réessayez, ou utilisez un téléphone.
button-unknown = Il n’y a pas de bouton « { $name } ». Les boutons sont { $buttons }.
button-real-pins = Ce boîtier a de vrais boutons : on ne peut pas les presser depuis la page.
button-name = { $button ->
   *[next] Suivant
    [undo] Annuler
    [select] Choisir
    [measure] Mesurer
}
button-confirm = { $question } Pour oui, appuyez sur Choisir puis sur Suivant.
button-no = { $question } Non.
button-yes = { $question } Oui.
button-undo-question = { $warning } Annuler « { $step } » ?
button-cancelled = Annulé.
button-too-soon = Trop vite : il y a d’abord une question.
button-no-reasons = Il n’y a rien à ajouter.
