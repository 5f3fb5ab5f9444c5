"""Markdown for teachers of mathematics: a sign is markup only where it can hardly be maths.

CommonMark makes 234 of 2*3*4, a bullet of "+ 5", and nothing at all of "[AB]: 5". Each of its
rules that could lose a sign is narrowed here, or switched off.
"""

import re
from collections.abc import Callable
from typing import TypeAlias
from urllib.parse import quote

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.common.normalize_url import validateLink
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token

from mathgames.exercises.spans import spans

_BlockRule: TypeAlias = Callable[[StateBlock, int, int, bool], bool]

#: Formulas and code are taken out first, so that no rule reads their signs.
_MARK = "\ufffc"
_TAKEN_OUT = re.compile(rf"\${_MARK}(\d+)\$(\s*)")
_TYPES = {"code": "code_inline", "inline": "math_inline", "display": "math_display"}
_ESCAPED = tuple("\\" + sign for sign in "*_$`|#>+-.!&\\\n")
_ADDRESS = re.compile(r"https?://|mailto:|[^:]*\w\.[a-z]{3,5}$")
_BULLET = re.compile(r"^[ \t>]*([-+*])(?:[ \t]+(.*))?$", re.MULTILINE)
_NUMBERED = re.compile(r"^[ \t>]*[1-9]\d*\.[ \t]+\S", re.MULTILINE)
_STARTS_WITH_WORD = re.compile(r"[*_«“\"(\[\s]*(?:[^\W\d_]['’]?|[AaÀàI] [*_]*)[^\W\d_A-Z]")


def parse(text: str) -> list[Token]:
    source, at, taken = "", 0, list[Token]()
    text = text.replace(_MARK, "")
    for span in spans(text):
        if span.kind != "fence":
            source += f"{text[at : span.start]}${_MARK}{len(taken)}$"
            typed = text[span.start : span.end]
            taken.append(Token(_TYPES[span.kind], "code", 0, content=span.content, markup=typed))
            at = span.end
    blocks = MARKDOWN.parse(source + text[at:], {"taken": taken})
    for block in blocks:
        if block.type == "fence":  # as in a quotation, where `spans` sees none
            block.content = _TAKEN_OUT.sub(lambda x: taken[int(x[1])].markup + x[2], block.content)
    return blocks


def _put_back(state: StateInline, silent: bool) -> bool:
    found = _TAKEN_OUT.match(state.src, state.pos)
    if not found:
        return False
    taken = state.env["taken"][int(found[1])]
    has_own_line = taken.type == "math_display"
    if not silent:
        if has_own_line and not state.pending and state.tokens and "break" in state.tokens[-1].type:
            state.tokens[-1].type = "text"
        state.push(taken.type, taken.tag, 0).content = taken.content
    state.pos = min(found.end() if has_own_line else found.start(2), state.posMax)
    return True


def _escape(state: StateInline, silent: bool) -> bool:
    """The backslash of R\\{0} stays."""
    return state.src.startswith(_ESCAPED, state.pos) and rules_inline.escape(state, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Only around whole words: neither a product such as (a+b)*c*2, nor a blank such as (__;__)."""
    run = re.compile(r"\*+|_+").match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    signs, before = run[0], state.src[: run.start()][-1:] or " "
    after = state.src[run.end() : state.posMax][:1] or " "
    if signs[0] == "_":
        opens = len(signs) <= 2 and after.isalpha() and not before.isalnum()
        closes = len(signs) <= 2 and before.isalpha() and not after.isalnum()
    else:
        opens = not re.match(r"[\w)\]$?…²³°′]", before) and not re.match(r"[\s)\],;.]", after)
        is_product = re.match(r"[\w($]" if len(signs) == 1 else r"\d", after)
        closes = not re.match(r"[\s(]", before) and not is_product
    for sign in signs:
        state.push("text", "", 0).content = sign
        place = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord(sign), len(signs), place, -1, opens, closes))
    state.pos = run.end()
    return True


def _only_if(rule: _BlockRule, test: Callable[[str, str], object]) -> _BlockRule:
    """The rule, where its first line and the whole text pass a test."""

    def narrowed(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        return bool(test(getLine(state, start), state.src)) and rule(state, start, end, silent)

    return narrowed


def _is_list(line: str, text: str) -> bool:
    """It has two items or more. A dash before anything but a word may be a minus."""
    if _NUMBERED.match(line):
        return len(_NUMBERED.findall(text)) > 1
    items = _BULLET.findall(text) if _BULLET.match(line) else []
    return len(items) > 1 and all(
        sign != "+" and _STARTS_WITH_WORD.match(rest) for sign, rest in items
    )


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table with more cells in a row than in its head would lose them, and stays text."""
    if not rules_block.table(state, start, end, True):
        return False
    last = next((line for line in range(start, end) if state.isEmpty(line)), end)
    rows = (re.sub(r"^\||\|$", "", getLine(state, line).strip()) for line in range(start, last))
    head, *others = (len(escapedSplit(row)) for row in rows)
    return max(others) <= head and rules_block.table(state, start, end, silent)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 - markdown-it's name
        """The segment and the line of [AB](d) are no link."""
        return bool(_ADDRESS.match(url)) and quote(_MARK) not in url and validateLink(url)


def _narrowed() -> MarkdownIt:
    markdown = _Markdown("js-default", {"breaks": True})
    markdown.disable(["backticks", "code", "image", "lheading", "reference", "strikethrough"])
    markdown.inline.ruler.before("escape", "put_back", _put_back)
    markdown.inline.ruler.at("escape", _escape)
    markdown.inline.ruler.at("emphasis", _emphasis)
    rules = {
        "table": _table,
        "list": _only_if(rules_block.list_block, _is_list),
        "fence": _only_if(rules_block.fence, lambda line, _: re.fullmatch(r"```[a-z]*\s*", line)),
        "hr": _only_if(rules_block.hr, lambda line, _: re.fullmatch(r"-{3,}\s*", line)),
        "blockquote": _only_if(rules_block.blockquote, _is_quotation),
        "heading": _only_if(rules_block.heading, _is_heading),
    }
    for name, rule in rules.items():
        ends = ["paragraph"] + ["blockquote"] * (name != "table")
        markdown.block.ruler.at(name, rule, {"alt": ends + ["list"] * (name in ("hr", "fence"))})
    return markdown


def _is_quotation(line: str, _text: str) -> bool:
    return bool(re.match(r"> +\S", line))


def _is_heading(line: str, _text: str) -> bool:
    """One hash before a small letter or a digit is "number", as in "# of axes"."""
    return bool(re.match(r"##+ +[^\s#]|# +[A-ZÀ-Ý]", line)) and not line.rstrip().endswith(" #")


MARKDOWN = _narrowed()
