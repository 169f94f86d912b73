movement-legal = The move is legal and uses { $length }.
movement-undecided = No legal path was found, but one may exist. { $reason }
movement-too-far = The move takes { $length }, which is { $by } too far.
movement-too-short = The move takes { $length }, which is { $by } too short.
movement-turned-too-soon = The turn comes { $by } too soon.
movement-turned-too-much = The turn is { $degrees }° too sharp.
movement-sideways = The piece ends { $by } to one side of its course.
movement-astern = The piece has gone { $by } astern.
movement-blocked = The way is blocked by { $names }: the base would cut in by { $by }.
movement-off-mat = The way there crosses the mat’s border by { $by }.
movement-ends-on = The base ends on { $names }, overlapping by { $by }.
movement-undecided-aloud = Too close to call.
movement-too-far-aloud = { $by } too far.
movement-too-short-aloud = { $by } short.
movement-turned-too-soon-aloud = Turned { $by } early.
movement-turned-too-much-aloud = { $degrees ->
    [1] One degree too sharp.
   *[other] { OPENING($degrees) } degrees too sharp.
}
movement-sideways-aloud = { $by } sideways.
movement-astern-aloud = { $by } astern.
movement-blocked-aloud = Blocked by { $names }.
movement-off-mat-aloud = That crosses the border.
movement-ends-on-aloud = It overlaps { $names }.
movement-steps = The move is legal: { $steps ->
    [0] no step
    [one] one step
   *[other] { $steps } steps
}.
movement-stopped = The move is legal, and is stopped short after { $length }.
movement-off-steps = The piece ends { $by } from where { $steps ->
    [0] it stood
    [one] one whole step could take it
   *[other] { $steps } whole steps could take it
}.
movement-off-template = The piece is { $by } from where the template ends.
movement-off-heading = The piece is turned { $degrees }° from where the template points.
movement-stopped-aloud = Stopped short.
movement-off-steps-aloud = { $by } off its steps.
movement-off-template-aloud = { $by } off the template.
movement-off-heading-aloud = { $degrees }° off the template.
