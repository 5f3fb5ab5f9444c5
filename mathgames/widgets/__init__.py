"""All that needs Jupyter. The widget packages are imported only when something is shown."""
