"""Where the page and its Python meet: a notebook, a browser's worker, or the kit's own server."""
