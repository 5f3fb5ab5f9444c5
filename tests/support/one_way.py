"""A game played with one kind of input alone, through the same few verbs."""

from tests.support.game import Game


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
        def group(one):
            return self.element(one).get_attribute("data-group")

        wanted = group(name)
        if not self.root.locator(":focus").count():
            self.root.locator('[tabindex="0"], button:not([tabindex])').first.focus()
        stops = self.root.locator("[data-id]").evaluate_all("(all) => all.map((x) => x.dataset.id)")
        is_behind = self.focused and stops.index(name) < stops.index(self.focused)
        if not self.focused:
            self.root.focus()
        self.tab_to(
            lambda one: one == name or (wanted and group(one) == wanted),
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
