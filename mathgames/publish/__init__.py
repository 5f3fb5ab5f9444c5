"""Taking lessons and games to pupils who have only a browser."""
