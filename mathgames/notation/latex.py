"""The little LaTeX that an answer may hold, as plain text."""

import re

MOST_NESTED = 3

_FRACTION = re.compile(r"\\[dtc]?frac *(?:\{([^{}]*)\}|([0-9])) *(?:\{([^{}]*)\}|([0-9]))")
_ROOT = re.compile(r"\\sqrt *(?:\{([^{}]*)\}|([0-9]))")
_STYLED = re.compile(
    r"\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|operatorname|vec|overrightarrow|widehat|boxed)"
    r" *\{([^{}]*)\}"
)
_COLUMN = re.compile(r"\\[dt]?binom *\{([^{}]*)\} *\{([^{}]*)\}")
_COMMANDS = {
    r"\^\{?\\circ\}?|\\degree": "°",
    r"\\\\": "\n",
    "&": ";",
    r"\\(?:mapsto|to|rightarrow)(?![a-z])": "->",
    r"\\(?:times|cdot)(?![a-z])": "*",
    r"\\pi(?![a-z])": "π",
    r"\\(?=(?:cos|sin|tan)(?![a-z]))": "",
    r"\\%": "%",
    r"\\det(?![a-z])": "det",
    r"\\(?:begin|end)\{[pb]?matrix\}": " ",
    r"\\(?:left|right|quad|displaystyle)(?![a-z])|\\[,;:! ()\[\]]|~": " ",
}


def without_latex(text: str) -> str:
    text = _STYLED.sub(r"\1", text.replace("{,}", ",").replace("−", "-"))
    for command, sign in _COMMANDS.items():
        text = re.sub(command, sign, text)
    for _ in range(MOST_NESTED):
        text = _FRACTION.sub(_fraction, _ROOT.sub(r"√(\1\2)", text))
    return _COLUMN.sub(r"(\1; \2)", text)


def _fraction(found: re.Match[str]) -> str:
    """With brackets wherever a plain slash would change the meaning."""
    top, bottom = ((found[at] or found[at + 1] or "").strip() for at in (1, 3))
    before = found.string[: found.start()].rstrip()[-1:]
    if before.isdigit() and top.isdigit() and bottom.isdigit():
        return f" {top}/{bottom}"  # two and a half
    is_simple = re.fullmatch(r"-?[0-9.,]*[πxy]?", top) and re.fullmatch("-?[0-9.,]+", bottom)
    is_alone = not re.fullmatch("[0-9)}/xy]", before)
    return f"{top}/{bottom}" if is_simple and is_alone else f"(({top})/({bottom}))"
