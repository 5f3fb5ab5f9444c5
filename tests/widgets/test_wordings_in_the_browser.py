from playwright.sync_api import expect

TEXT = r"""**2*3*4** tiles at 3$, 12$ each: (____;____). Is \(d \nparallel e\), or $50 % = 0,5$?
\[ A'B' = \frac12 \vect{AB} \in \R \]
\( is no formula."""


def test_the_formulas_are_set_and_nothing_else(lab):
    keys = {"kind": "choice", "text": TEXT, "choices": ["+ $x$", "- $x$"], "answer": "#1"}
    prose = lab.open(f"Exercise(**{keys!r})").game().root.locator(".mg-prose")
    expect(prose.locator(".maths")).to_have_count(5)
    expect(prose.locator("code, mjx-container")).to_have_count(0)
    for words in ("2*3*4 tiles at 3$, 12$ each: (____;____)", r"\( is no formula.", "A. +", "B. -"):
        expect(prose).to_contain_text(words)
