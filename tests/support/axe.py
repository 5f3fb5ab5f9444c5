"""What axe-core finds on a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def serious_faults(page, within="html"):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("(within) => axe.run(within, { iframes: false })", within)["violations"]
    grave = (one for one in found if one["impact"] in ("serious", "critical"))
    return [(one["id"], node["html"][:150]) for one in grave for node in one["nodes"][:3]]
