undo-do = Undo this
undo-lines = { $first } { $then }
undo-more-lines = { $count ->
    [one] (And one more line.)
   *[other] (And { $count } more lines.)
}
undo-warn-secret = Undoing this erases secret orders.
undo-warn-reveal = This step showed everyone’s secret orders, and they cannot be unseen.
undo-needs-consent = This step is not yours alone. Undoing it needs the consent of { $seats }, or of an owner.
undo-ask = Ask { $seats }
undo-asked = { $seat } asks { $seats } to undo the last step.
undo-already-asked = { $seat } has already asked to undo this step.
undo-agree = Agree
undo-agree-as-owner = Agree, as an owner
undo-refuse = Refuse
undo-refused = The undo is refused by { $by }.
undo-let-stand = Let it stand
undo-withdraw = Withdraw the request
undo-not-asked = Nobody is asking for an undo now.
undo-not-your-request = Only the player who asked can withdraw the request.
undo-someone = A player
undo-by-owner = { $name } (an owner)
undo-by-key = a program with the table’s key
undo-by-table = someone at the box or a shared screen
undo-log-agreed = { $seat } asked, and { $by } agreed.
undo-log-decided = That was decided by { $by }.
