"""From TeX as teachers type it to the MathML that ziamath sets truly.

Left to themselves, latex2mathml and ziamath print an unknown command as a word, drop what they
cannot draw, and take twice as long for each level of nesting. All that is refused here.
"""

import re
import unicodedata
from html import unescape
from itertools import accumulate, pairwise
from xml.etree.ElementTree import Element

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

LONGEST = 1000
MOST_WORK = 6000  # elements that ziamath lays out, which is under a second's work

#: Commands that shape a formula, besides those that stand for a sign or name a function.
_SHAPING = frozenset(
    r"""
    \frac \dfrac \tfrac \cfrac \over \binom \dbinom \tbinom \choose \sqrt \not
    \left \middle \right \big \bigl \bigr \Big \Bigl \Bigr \bigg \biggl \biggr \Bigg \Biggl \Biggr
    \vec \overrightarrow \overleftarrow \overleftrightarrow \hat \widehat \tilde \widetilde \bar
    \overline \underline \dot \ddot \overparen \overbrace \underbrace \overset \underset \stackrel
    \xrightarrow \xleftarrow \xmapsto \boxed \fbox \cancel \bcancel \xcancel \phantom
    \text \textrm \textbf \textit \mbox \operatorname \mathrm \mathbf \mathit \mathsf \mathtt
    \mathbb \mathcal \mathscr \mathfrak \boldsymbol \rm \bf \displaystyle \textstyle \limits
    \lim \sup \inf \max \min \det \gcd \mod \bmod \pmod \quad \qquad \hspace \enspace \thinspace
    \\ \, \: \; \! \> \begin \end
    """.split()  # noqa: SIM905 - a list of these would take a hundred lines
)
_ENVIRONMENTS = (
    *("matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix", "smallmatrix"),
    *("array", "cases", "align*"),
)
#: What teachers type, in the TeX that means it.
_MEANT = {
    r"(?<!\\)([%#])": r"\\\1",  # a percentage, and no comment
    r"(?<=\d),(?=\d)": "{,}",  # a decimal comma takes no space
    r"(?<!\\)_{2,}|(?:\\_){2,}": r"\\underline{\\phantom{000}}",  # a blank to fill
    "[’′]": "'",
    "″": "''",
    "[\u00a0\u202f]": " ",
    r"\\degree(?![a-zA-Z])": "°",
    r"\\euro(?![a-zA-Z])": "€",
    r"\\([NZQRC])(?![a-zA-Z])": r"\\mathbb{\1}",
    r"\\(?:vv|vect)(?![a-zA-Z])": r"\\overrightarrow",
    r"\\wideparen(?![a-zA-Z])": r"\\overparen",
}
#: The same TeX, in the form that latex2mathml reads rightly.
_RESPELLED = {
    r"\\(begin|end)\s*\{(?:aligned|align|split)\}": r"\\\1{align*}",
    r"\\(?:begin|end)\s*\{(?:equation\*?|displaymath)\}": "",
    r"(\\begin\s*\{[^{}]*\})": r"{\1",  # or its brackets grow with its neighbours
    r"(\\end\s*\{[^{}]*\})": r"\1}",
    r"\\\\\[[^\]]*\]": r"\\\\",
    r"\\(?:text)?color\s*\{[\\#\w]+\}": "",  # a page must read in grey
    r"\\(?:small|normalsize|large|Large|LARGE|huge|Huge)(?![a-zA-Z])": "",
    r"\\mathrm\{": r"\\mathrm {",
}
_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.|$)", re.DOTALL)
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}
_PARTS |= {"mover": 2, "munder": 2, "munderover": 3}
_WIDE = {"^": "\u0302", "~": "\u0303"}  # accents, in the forms that the font can widen
_RELATIONS = (*"⟂⟹⟸⟺⟶⟵⟼", "mod")  # which ziamath would set with no space
_UNSTRETCHED = (*"↑↓↕/⟨⟩∫",)
_ENDINGS = (*")]}⟩|‖!%°′.…⋯?∞",)  # after which a minus is a subtraction
_NOT = "\u29f8"


class FormulaError(UnreadableError):
    """TeX that cannot be set as its author meant it."""


def standard(tex: str) -> str:
    """The formula as any typesetter must be given it."""
    tex = unicodedata.normalize("NFC", tex)
    parts = re.split(r"(\\(?:text[a-z]*|[mf]box)\s*\{[^{}]*\})", tex)
    parts[::2] = [_rewritten(part, _MEANT) for part in parts[::2]]
    return "".join(parts).strip()


def is_command(name: str) -> bool:
    """Whether this name, with its backslash, can be set."""
    from latex2mathml.commands import FUNCTIONS
    from latex2mathml.symbols_parser import convert_symbol

    code = convert_symbol(name)
    is_sign = code is not None and not unicodedata.combining(chr(int(code, 16)))
    return is_sign or name in _SHAPING or name in FUNCTIONS or not name[1:].strip()


def to_mathml(tex: str, *, display: bool) -> Element:
    from latex2mathml.converter import convert_to_element

    if len(tex) > LONGEST:
        raise _fault("formula.too_big", tex)
    source = _rewritten(standard(tex), _RESPELLED)
    _require_known(source, tex)
    try:
        # As a tree: latex2mathml's own text is not escaped.
        math = convert_to_element(source, display="block" if display else "inline")
        del math.attrib["xmlns"]
        _mend(math, tex)
    except FormulaError:
        raise
    except Exception as error:  # its own errors share no class, and it lets Python's through
        raise _fault("formula.unreadable", tex) from error
    if _work(math) > MOST_WORK:
        raise _fault("formula.too_big", tex)
    return math


def _rewritten(tex: str, rules: dict[str, str]) -> str:
    for pattern, instead in rules.items():
        tex = re.sub(pattern, instead, tex)
    return tex


def _fault(key: str, tex: str, command: str = "") -> FormulaError:
    return FormulaError(Phrase(key, formula=quote(tex), command=command[:40]))


def _require_known(source: str, tex: str) -> None:
    for command in _COMMAND.findall(source):
        if not is_command(command):
            raise _fault("formula.command", tex, command)
    for whole, name in re.findall(r"(\\begin\s*\{([^{}]*)\})", source):
        if name not in _ENVIRONMENTS:
            raise _fault("formula.command", tex, whole)
    if ruled := re.search(r"\\begin\s*\{array\}\s*\{[^{}]*\|[^{}]*\}", source):
        raise _fault("formula.command", tex, ruled[0])
    braces = re.findall("[{}]", _COMMAND.sub("", source))
    depths = list(accumulate((1 if brace == "{" else -1 for brace in braces), initial=0))
    if min(depths) < 0 or depths[-1]:
        raise _fault("formula.braces", tex)


def _mend(element: Element, tex: str) -> None:
    for child in element:
        _mend(child, tex)
    # An operator alone in its braces takes no space, so those braces stay.
    element[:] = [
        child[0] if child.tag == "mrow" and len(child) == 1 and child[0].tag != "mo" else child
        for child in element
    ]
    if element.text:
        element.text = _signs(element, tex)
        _mend_sign(element, element.text)
    elif element.tag == "mtext":
        element.tag = "mspace"
    elif element.tag == "mtable":
        element.attrib.setdefault("columnspacing", "0.6em")
    elif element.tag in _PARTS:
        _mend_parts(element, tex)
    else:
        element[:] = _merged(element)
        _close_up_signs(element)


def _signs(element: Element, tex: str) -> str:
    from latex2mathml.symbols_parser import convert_symbol

    text = re.sub(r"&#x\w+;", lambda code: unescape(code[0]), element.text or "")
    if element.tag == "mtext":
        if inner := re.search(r"\\[a-zA-Z]+|(?<!\\)[{$]", text):
            raise _fault("formula.in_text", tex, inner[0])
        return re.sub(r"\\(.)", r"\1", re.sub(r"\\[,:;]|[~\s]", "\u00a0", text))
    if text.startswith("\\") and (code := convert_symbol(text)):  # as after \big
        return chr(int(code, 16))
    if element.text == "&" or (text != "\\" and text.startswith("\\")):
        raise _fault("formula.misplaced", tex, text)
    return text.replace("-", "−")


def _mend_sign(element: Element, sign: str) -> None:
    if element.get("mathvariant") == "double-struck":
        element.set("mathvariant", "double")
    if sign in _RELATIONS:
        element.tag = "mo"
        element.attrib |= {"lspace": "thickmathspace", "rspace": "thickmathspace"}
    elif element.tag == "mi" and sign in (";", ":", "±"):
        element.tag = "mo"
    if sign in _UNSTRETCHED:
        element.attrib.setdefault("stretchy", "false")


def _mend_parts(element: Element, tex: str) -> None:
    count = _PARTS[element.tag]
    if len(element) < count:
        raise _fault("formula.unreadable", tex)
    if len(element) > count:  # a base between its own brackets, as \binom is
        base = Element("mrow")
        base.extend(element[: 1 - count])
        element[: 1 - count] = [base]
    if element.tag == "mover" and element[1].text in _WIDE:
        element[1].text = _WIDE[element[1].text]


def _merged(row: Element) -> list[Element]:
    """With 1{,}5 as one number, and the stroke of \\not through its sign, not beside it."""
    merged: list[Element] = []
    for one in row:
        merged.append(one)
        texts = ["".join(part.itertext()) for part in merged[-3:]]
        if [part.tag for part in merged[-3:]] == ["mn", "mrow", "mn"] and texts[1] == ",":
            one.text = "".join(texts)
            merged[-3:] = [one]
        elif texts[-2:-1] == [_NOT]:
            merged[-2:] = [_negated(one)]
    return merged


def _negated(element: Element) -> Element:
    sign = unicodedata.normalize("NFC", f"{element.text}\u0338")
    if len(sign) == 1:
        element.text = sign
        return element
    row, struck = Element("mrow"), Element("menclose", notation="updiagonalstrike")
    element.attrib |= {"lspace": "0", "rspace": "0"}
    struck.append(element)
    row.extend([Element("mspace", width="0.2em"), struck, Element("mspace", width="0.2em")])
    return row


def _close_up_signs(row: Element) -> None:
    """ziamath would space the sign of (−1, 2) as a subtraction."""
    for before, one in pairwise(part for part in row if part.tag != "mspace"):
        if one.text in ("−", "+", "±") and before.tag == "mo" and before.text not in _ENDINGS:
            one.attrib |= {"form": "prefix", "lspace": "0", "rspace": "0"}


def _work(element: Element) -> int:
    """A row is laid out twice: once to learn its height."""
    is_row = element.tag not in _PARTS and element.tag not in ("mtable", "mtr", "mstyle")
    return 1 + len(element.text or "") // 4 + sum(map(_work, element)) * (2 if is_row else 1)
