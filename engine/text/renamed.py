"""Saved games hold message ids, so one that has been released leads to whatever took its place."""

RENAMED = {
    "boarding-wrong-dice": "flow-wrong-dice",
    "dread-ask-dice": "flow-ask-dice",
    "dread-ask-successes": "flow-ask-successes",
    "dread-concede": "table-concede",
    "dread-concede-own": "table-concede-own-side",
    "dread-enter-count": "flow-enter-count",
    "dread-enter-faces": "flow-enter-faces",
    "dread-log-count": "flow-log-count",
    "dread-log-faces": "flow-log-faces",
    "dread-log-roll": "flow-log-roll",
    "dread-log-turn": "flow-log-turn",
    "dread-not-now": "flow-not-now",
    "dread-roll-close-call": "flow-roll-close-call",
    "dread-side": "table-side",
    "dread-successes": "flow-successes",
    "dread-wrong-dice": "flow-wrong-dice",
}
