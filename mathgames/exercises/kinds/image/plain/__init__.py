"""An image that is constructed on plain paper, with instruments."""
