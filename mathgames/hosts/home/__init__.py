"""The first page of `mathgames start`. It lives in Jupyter's server, and needs no kernel."""
