"""The kit as a teacher has it: from a wheel, in an environment of its own."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def install(folder):
    """Gives the environment's folders of scripts and of packages."""
    place = {"base": folder, "platbase": folder}
    scripts, packages = (
        Path(sysconfig.get_path(name, "venv", place)) for name in ("scripts", "purelib")
    )
    venv.create(folder)
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--quiet"]
    subprocess.run([*pip, "--no-index", "--no-deps", "--no-compile", wheel], check=True)
    # The dependencies are borrowed from this environment, to spare a minute of downloads.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return scripts, packages
