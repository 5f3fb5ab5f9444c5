"""A kernel that serves one test after another."""

_RESET = """
import os, mathgames.hosts.jupyter.lifetime as lifetime
from mathgames.language import locale, voice
while lifetime._holders:
    lifetime._holders.popitem()[0].close()
locale._configured, voice._default_level = None, None
os.chdir({folder!r})
get_ipython().reset(new_session=False)
"""


def resetting(folder):
    """An expression that empties a kernel of names, widgets and settings, and sets its folder."""
    return f"exec({_RESET.format(folder=str(folder))!r}, {{'get_ipython': get_ipython}})"
