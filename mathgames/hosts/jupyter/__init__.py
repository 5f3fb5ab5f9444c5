"""The public widgets, and all that needs Jupyter. A widget makes its stage only when shown."""
