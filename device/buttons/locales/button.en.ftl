button-value = { $label }: { $value }
button-die = { $label } (die { $die } of { $dice })
button-enter = { $label }: choose with Select, then press Next.
button-select-first = Choose with Select first, then press Next.
button-choice-gone = The table has changed, and that choice is no longer open.
button-needs-phone = The buttons have nothing to answer now. Move a piece on the table, or use a phone.
button-no-game = No game is open. Start one from a phone.
button-nothing-to-undo = There is nothing to undo.
button-no-target = { $piece } has no target.
button-double = Next was pressed twice in a row, and counted once.
button-too-late = The box had already played on, so that press did nothing.
button-overtaken = The game moved on while the button was down, so the press did nothing.
button-let-go = Two buttons were let go too soon to shut down, and did nothing.
button-failed = Something went wrong with that press. Try again, or use a phone.
button-unknown = There is no button “{ $name }”. The buttons are { $buttons }.
button-real-pins = This box has real buttons, so they cannot be pressed from the page.
button-name = { $button ->
   *[next] Next
    [undo] Undo
    [select] Select
    [measure] Measure
}
button-confirm = { $question } For yes, press Select and then Next.
button-no = { $question } No.
button-yes = { $question } Yes.
button-undo-question = { $warning } Undo “{ $step }”?
button-cancelled = Cancelled.
button-too-soon = Too quick: there is a question first.
button-no-reasons = There is nothing to add.
