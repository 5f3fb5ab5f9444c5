"""A static JupyterLite site: `build` writes it, and `inside` is what runs in a pupil's browser."""
