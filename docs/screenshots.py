"""Take the manual's pictures again, in real JupyterLab: python -m docs.screenshots [TOPIC...]"""

import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from docs import pictures
from tests.support.lab import Lab, chromium, serving

if __name__ == "__main__":
    topics = sys.argv[1:] or [module.name for module in pkgutil.iter_modules(pictures.__path__)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "work")
        with serving(folder) as address, chromium() as browser:
            lab = Lab(browser, address, folder)
            for topic in topics:
                import_module(f"docs.pictures.{topic}").take(lab)
                lab.close_notebooks()
