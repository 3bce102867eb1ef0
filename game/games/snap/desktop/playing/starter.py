"""From the deal to the first card: everyone says that they are ready, and then 3, 2, 1."""

from collections.abc import Callable

from game.desktop.scenes.match.play import PlayScene
from game.games.snap.desktop.stage.remarks import Remarks
from game.games.snap.director import Race
from game.text import _

COUNT_FROM, COUNT_MS, OPENING_COUNT_MS = 3, 500, 750
"""A number lasts longer at the opening, when the voice says it, than after a pause."""
ALL_READY_MS, PATIENCE_MS = 450, 4000


class Starter:
    """The match clock stands still for as long as it `holds`."""

    def __init__(self, table: PlayScene[Race], remarks: Remarks) -> None:
        self._table, self._remarks = table, remarks
        self.calling = False
        """Whether presses only say "ready"."""
        self.asking = False
        """Whether the deal has been watched, and the players are being asked."""
        self.impatient = False
        """Whether it offers to start without those who have not answered."""
        self.number = 0
        self.under_way = False
        """Whether a countdown has ended or a card has been turned since the table came up."""
        self._opening = False
        self._next = 0.0
        self._asked_at = 0.0

    @property
    def holds(self) -> bool:
        return self.calling or self.number > 0

    def call_roll(self) -> None:
        self.calling, self.number = True, 0
        self._table.director.call_roll()

    def count_down(self) -> None:
        """After a pause. A roll call that it interrupted goes on instead."""
        if not self.calling:
            self.number, self._next, self._opening = COUNT_FROM + 1, self._table.motion.now, False

    def start_now(self) -> None:
        self._table.director.close_roll()
        self.calling = self.asking = self.impatient = False
        self.count_down()
        self._opening = True

    def update(self, question: Callable[[], str]) -> None:
        """`question` is read aloud when the players are asked."""
        table, now = self._table, self._table.motion.now
        if self.calling:
            self._call(question, now)
        if self.number and now >= self._next:
            self.number -= 1
            self.under_way = not self.number
            table.director.count_down(self.number)
            self._next += OPENING_COUNT_MS if self._opening else COUNT_MS
            self._remarks.sound("tick" if self.number else "go")
            text = str(self.number) if self.number else _("Go!")
            if self._opening:
                self._remarks.call(f"count-{self.number}" if self.number else "snap-go", text)
            else:
                table.announce(text)
            table.context.toast.clear()
            table.refresh()

    def _call(self, question: Callable[[], str], now: float) -> None:
        table = self._table
        if not table.cues.idle:
            return
        if not table.onlooker.view.awaited:
            if not self.asking or now >= self._next:
                self.start_now()
            return
        self._next = now + ALL_READY_MS
        if not self.asking:
            self.asking, self._asked_at = True, now
            self._remarks.call("ready", question())
            table.refresh()
        elif not self.impatient and now >= self._asked_at + PATIENCE_MS:
            self.impatient = True
            table.refresh()
