"""Questions on a tiling of numbered tiles."""
