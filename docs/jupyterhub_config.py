"""JupyterHub for a school on one Linux machine. giving-out.md explains it."""

import os
import shutil
from pathlib import Path

c = get_config()  # noqa: F821 - JupyterHub provides it
SCHOOL = Path(os.environ.get("MATHGAMES_SCHOOL", "/srv/mathgames"))

c.JupyterHub.bind_url = "http://127.0.0.1:8000"  # behind the school's HTTPS server
c.PAMAuthenticator.allowed_groups = {"pupils", "teachers"}


def make_tray(spawner):
    """A folder for one pupil's hand-ins, which the teachers' group can read."""
    tray = SCHOOL / "hand-ins" / spawner.user.name
    tray.mkdir(exist_ok=True)
    tray.chmod(0o2750)
    return tray


c.Spawner.pre_spawn_hook = lambda spawner: shutil.chown(make_tray(spawner), spawner.user.name)

# This runs as the pupil. Notebooks are copied once; lessons are linked, so they follow an edit.
START = """
mkdir -p ~/mathgames && cd ~/mathgames || exit
cp -n "$SCHOOL"/lessons/*.ipynb .
cp -sf "$SCHOOL"/lessons/*.toml .
ln -sfn "$SCHOOL/hand-ins/$JUPYTERHUB_USER" hand-ins
exec jupyterhub-singleuser "$@"
"""
c.Spawner.cmd = ["sh", "-c", START, "sh"]
c.Spawner.environment = {"SCHOOL": str(SCHOOL), "OPENBLAS_NUM_THREADS": "1"}

# A class logs in all at once, and leaves without logging out.
c.JupyterHub.concurrent_spawn_limit = 0  # or else the 101st would be turned away
c.Spawner.http_timeout = 600
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--MappingKernelManager.cull_connected=True",
    "--ServerApp.shutdown_no_activity_timeout=600",
]
