"""What the players hear."""

from engine.core.calls import Caller
from engine.text import ENGLISH


class Listener:
    def __init__(self, referee):
        self.referee, self.caller, self.last = referee, Caller(), None
        self.new_call()

    def new_call(self):
        """None if nothing has been called since it last listened."""
        before, self.last = self.last, self.caller.at(self.referee.moment).call
        return None if self.last == before else self.last

    def hears(self):
        call = self.new_call()
        return call.worded(ENGLISH) if call else None
