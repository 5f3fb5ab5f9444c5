"""A static site, on which Python runs in the browser, in a worker."""
