"""A game played with one kind of input alone, through the same few verbs."""

from tests.support.game import Game

_ENTER_AND_LIST_STOPS = """(root) => {
    const first = root.querySelector('[tabindex="0"], button:not([tabindex])');
    if (!root.querySelector(":focus")) first.focus();
    return [...root.querySelectorAll("[data-id]")].map(({ dataset }) => [dataset.id, dataset.group]);
}"""  # noqa: E501


class ByTouch(Game):
    def click(self, *places):
        self.tap(*places)

    def drag(self, start, end):
        self.swipe((start, end))

    def pick_piece(self, piece):
        self.tap(min(self.squares(piece)))

    def type(self, field, text):
        """As a tablet's own keyboard does, with no key events."""
        self.tap(field)
        self.page.keyboard.insert_text(text)


class ByKeyboard(Game):
    def reach(self, name):
        self.element(name).wait_for(state="attached")
        groups = dict(self.ask(":scope", _ENTER_AND_LIST_STOPS))
        stops, here = list(groups), self.focused
        is_behind = here and stops.index(name) < stops.index(here)
        if not here:
            self.root.focus()
        self.tab_to(
            lambda one: one == name or (groups[name] and groups.get(one) == groups[name]),
            "Shift+Tab" if is_behind else "Tab",
        )
        self.arrow_to(name)

    def click(self, *names):
        for name in names:
            self.reach(name)
            self.keys("Enter")

    def pick_piece(self, piece):
        self.click(piece)

    def lay(self, plan, owner=""):
        for step in plan:
            self.reach(owner + step[0])
            self.lay_by_keyboard([step], owner)

    def type(self, field, text):
        self.reach(field)
        self.page.keyboard.type(text)
