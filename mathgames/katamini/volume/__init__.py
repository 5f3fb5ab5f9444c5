"""Building upwards, with pieces made of cubes."""
