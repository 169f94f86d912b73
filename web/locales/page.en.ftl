## Every page

page-needs-script = These pages need JavaScript. Please switch it on.
page-no-answer = The box does not answer. Check the Wi-Fi, then try again.
page-no-words = This page has not finished loading. Trying again…
page-failed = The box could not do that (error { $status }).
page-close = Close
page-cancel = Cancel
page-confirm = Confirm
page-seconds = { $count } s
page-minutes = { $count } min
page-language = Language
page-units = Distances
page-paces = Paces
page-centimetres = Centimetres
page-cm = cm
page-mm = mm
page-inches = Inches
page-theme = Light
page-theme-auto = As the phone
page-theme-light = Day
page-theme-dark = Night

## The masthead

page-menu = Menu
page-turn = Turn { $turn }
page-turn-of = Turn { $turn } of { $last }
page-your-turn = Your turn
page-to-play = { $seat } to play
page-game-over = Game over
page-wind = Wind
page-wind-from-n = The wind is from the north.
page-wind-from-ne = The wind is from the north-east.
page-wind-from-e = The wind is from the east.
page-wind-from-se = The wind is from the south-east.
page-wind-from-s = The wind is from the south.
page-wind-from-sw = The wind is from the south-west.
page-wind-from-w = The wind is from the west.
page-wind-from-nw = The wind is from the north-west.
page-wind-strength = Its strength is { $strength }.
page-wind-mark = The gauge stands at { $mark }.
page-point-n = N
page-point-ne = NE
page-point-e = E
page-point-se = SE
page-point-s = S
page-point-sw = SW
page-point-w = W
page-point-nw = NW

## The chart

page-chart = Chart of the table. The arrow keys pan it, and plus and minus zoom.
page-turn-chart = Turn the chart
page-zoom-in = Look closer
page-zoom-out = Show the whole table
page-taller = Taller chart
page-hint = Tap a piece for its rulings.
page-hint-simulated = Tap a piece for its rulings. Drag it to move the model.
page-stale = No contact with the box: this may be out of date.
page-last-heard = Last heard { $age } ago.
page-back-to-now = This is the past. Back to now
page-notices = Around the table
page-no-notices = All is in order.

## The tabs

page-tab-play = Play
page-tab-pieces = Pieces
page-tab-measure = Measure
page-tab-log = Log
page-tab-box = Box

## The question

page-now = Now
page-just-now = Just now
page-question = Question { $number }
page-open-questions = Open questions
page-undo = Undo
page-answer = Answer
page-answer-above = Answer above
page-watching = You are watching
page-waiting = Waiting for the other players
page-waiting-for = Waiting for { $seat }
page-waiting-for-game = Waiting for a new game
page-other-choices = Other choices
page-why = Reasons: { $choice }
page-play-move = Move the model for me
page-nothing-to-move = There is nothing to move just now.
page-pick-place = Tap a marked place on the chart.
page-pick-heading = Place { $place } of { $places }: choose the heading.
page-picked-place = Place { $place } of { $places }.
page-heading-above = Choose a heading above
page-heading = Heading { $degrees }°:
page-previous-place = Previous place
page-next-place = Next place

## The voice, and a first game

page-voice-be = Speak the calls on this phone
page-voice-here = This phone is the voice. Keep this page open and the screen on.
page-voice-phone = { $name } is the voice now.
page-voice-box = The box’s speaker is the voice now.
page-voice-none = Nothing speaks the calls now.
page-voice-offer = Hear the game called aloud
page-voice-again = Tap to hear the calls again
page-voice-decline = No sound
page-voice-cannot = The call could not be spoken, by this browser or by the box. Try another phone as the voice.
page-buzz = Buzz on my turn
page-on-the-box = Carry on with the box’s buttons
page-search = Search: { $label }
page-search-none = Nothing matches “{ $text }”.
page-lessons-off = No more hints
page-lesson-press = The big button below does the usual thing. Press it until a piece may move.
page-lesson-move = Drag a piece of the side in play a little way ahead, as you would move the model.
page-lesson-begin = Either side may begin. Drag a piece a little way ahead, as you would move the model.
page-lesson-pick = Tap a marked place to go there, or let the big button play its suggestion.
page-lesson-judged = The camera saw that. Tap the ruling to see why. The big button goes on.
page-lesson-done = That is how every go works. The arrow beside the big button takes a step back.

## Forms

page-dice-entered = Dice entered: { $entered } of { $count }.
page-erase-die = Take back the last die
page-in-paces = { $label }, in paces
page-in-centimetres = { $label }, in centimetres
page-in-inches = { $label }, in inches
page-in-millimetres = { $label }, in millimetres
page-needs-paces = { $label }: enter a number from 0 to { $most } paces.
page-needs-centimetres = { $label }: enter a number from 0 to { $most } centimetres.
page-needs-inches = { $label }: enter a number from 0 to { $most } inches.
page-needs-millimetres = { $label }: enter a number from 0 to { $most } millimetres.
page-needs-text = { $label }: write something.
page-needs-less-text = { $label }: at most { $most } characters, and this has { $count }.
page-needs-dice = { $label }: tap the face of each die.
page-needs-choice = { $label }: choose one.
page-lower = Lower: { $label }
page-raise = Raise: { $label }
page-to-chart = Set the place on the chart

## Placing a piece

page-placing = Where does { $piece } stand?
page-placing-help = Tap or drag on the chart, and turn it by the knob at its bow.
page-place-here = It stands here
page-coarse = Big steps
page-fine = Small steps
page-ahead = Ahead
page-astern = Astern
page-to-port = To port
page-to-starboard = To starboard
page-turn-clockwise = Turn clockwise
page-turn-anticlockwise = Turn anticlockwise

## Rulings

page-allowed = Allowed.
page-refused = Not allowed.
page-close-call = Close call.
page-dice = Dice: { $dice }.
page-needs = Roll { $needs } or more.
page-needs-low = Roll { $needs } or less.
page-reasons = Why?
page-odds = Odds
page-evidence = The camera’s picture, with the deciding lines
page-not-on-offer = That is no longer on offer.
page-overrule = Overrule…
page-overrule-title = Your ruling
page-overrule-help = What you rule for { $firer } and { $target } holds until either moves, and goes in the log.

## Pieces

page-no-pieces = There are no pieces on the table.
page-other-pieces = Other pieces
page-all-pieces = Back to all the pieces
page-has-acted = Has acted
page-hidden = Hidden from the camera for { $age }
page-gone = Missing from its place for { $age }
page-by-hand = Placed by hand
page-unseen = Not seen by the camera
page-off-mat = Off the mat
page-measure-from = Measure from here
page-place-by-hand = Place by hand
page-move-model = Move the simulated model

## Measuring

page-from = From
page-to = To
page-a-point = A point
page-measure-first = Tap a piece, an island or any point on the chart.
page-measure-second = Now tap the other end.

## The log

page-no-log = The log begins when a game does.
page-earlier = Show earlier entries
page-scrub = Go back through the battle
page-step-back = One step back
page-step-on = One step on
page-add-note = Write a note
page-note = Note for the log
page-would-undo = The last step
page-undone = Undone

## The box

page-pins = The box’s buttons
page-pin-next = Next
page-pin-undo = Undo
page-pin-select = Select
page-pin-measure = Measure
page-chosen = Selected: { $choice }
page-camera = Camera
page-camera-sees = Pieces in view: { $seen } of { $pieces }.
page-no-camera = The camera has no view of the mat. Play goes on: place the pieces by hand.
page-show-picture = Camera picture under the chart
page-simulated-help = This table is simulated. Drag a piece on the chart, or turn it by the knob at its bow, and the camera finds it in the next picture.

## The menu and the saved games

page-this-phone = This phone’s seat: { $role }
page-this-game = This game
page-set-up = Set up
page-photo = Photo
page-games = Games
page-no-games = No game has been played yet.
page-new-game = New game
page-in-play = In play
page-resume = Resume
page-pause = Put aside
page-report = Battle report
page-export-pictures = Export with pictures
page-game-copy = { $title } (copy { $copy })
page-pictures-left-out = The game is imported. Pictures that could not be kept: { $count }.
page-export = Export
page-import = Import
page-delete = Delete
page-delete-game = Delete “{ $title }” of { $date }, with its pictures? This cannot be undone.

## Phones and joining

page-phones = Phones
page-joined = At the table
page-role-table = All sides
page-role-spectator = Spectator
page-role-absent = { $seat } (not in this game)
page-invite-as = Invite a phone to a seat
page-invitation = Invitation: { $role }
page-invitation-help = Scan this with the other phone, on the same Wi-Fi.
page-qr = QR code of the invitation
page-by-address = By address
page-by-name = By name
page-by-name-help = The name still works when the box’s address changes, but some phones cannot find it.
page-knocking = { $name } asks to join.
page-admit-as = Choose a seat to let them in.
page-turn-down = Turn down
page-namesake = { $name } is already at the table ({ $role }). If this is the same player, the new phone can replace the old one.
page-replace-phone = Replace the old phone
page-admit-beside = Or choose a seat, and keep both.
page-you-seatless = You have no seat in this game.
page-ask-for-seat = Ask an owner of the table to open Menu, Phones, and choose a seat for { $name }.
page-get-seat = Get a seat
page-now-owner = This phone may now set up and invite.
page-no-longer-owner = This phone may no longer set up or invite.
page-name = Name
page-your-phone = This phone
page-seat = Seat
page-owner = May set up and invite
page-revoke = Remove
page-revoke-phone = Remove { $name }
page-revoke-question = Remove { $name } from the table? That phone will need a new invitation.
page-leave-question = Leave the table? This phone will have to join again.
page-motto = A referee for naval tabletop games
page-join-help = Scan a player’s QR code to join this table, or ask to be let in.
page-join-first = This box has no owner yet. If it is yours, give the password that you chose in Raspberry Pi Imager.
page-join-password = The box’s password
page-join-as-owner = Join as an owner
page-join-have-password = I have the box’s password
page-join-no-password = Ask to be let in instead
page-your-name = Your name
page-knock = Ask to join
page-knocked = Waiting to be let in
page-knocked-help = Press Measure on the box, or have a player let you in from their phone.
page-knocked-behind = Another phone asked first. Do not press the box’s button yet: it would let that one in.
page-knock-expired = Nobody answered in time. You can ask again.
page-knock-refused = Your request was turned down.
