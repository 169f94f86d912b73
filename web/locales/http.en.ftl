http-too-often = Too many requests. Wait a moment.
http-foreign-host = This box does not answer to “{ $host }”. Use its address or its .local name, or list the name in WEATHERGAGE_HOSTS.
http-cross-site = That request did not come from this table’s own page.
http-by-rule = { $cause } (Rule { $rule })
http-too-large = The request is too large: the most is { $kilobytes } kB.
http-error = { $status ->
    [404] There is nothing at this address.
    [405] This address does not take that method.
   *[other] The request could not be understood.
}
http-bug = Something went wrong in the box. The game is safe, and the box’s log has the details.
http-waiting = Waiting for the other players.
http-needs = The query needs “{ $name }”.
http-not-whole = “{ $name }” must be a whole number.
http-too-many-streams = { $most } phones are following already, which is the most. Ask for the state now and then instead.
http-no-picture = The camera has no picture of the mat yet.
http-not-simulated = This is a real table: move the piece itself.
http-buttons-for-table = The buttons act for every side, so a phone with a seat cannot press them.
http-port-in-use = Port { $port } is in use. Stop what is using it, or choose another with --port.
http-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
http-busy = The box is busy with other reports or uploads. Try again in a moment.
http-too-many-pages = This phone already has the game open in { $most } pages. Close one of them.
