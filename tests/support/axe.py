"""What axe-core finds on a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def serious_faults(page, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    run = "async ([within, options]) => (await axe.run(within, options)).violations"
    found = page.evaluate(run, [within, {"iframes": False, "resultTypes": ["violations"]}])
    grave = (one for one in found if one["impact"] in ("serious", "critical"))
    return [(one["id"], node["html"][:150]) for one in grave for node in one["nodes"][:3]]
