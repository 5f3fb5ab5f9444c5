"""The board and its tray, on which every flat way to play is built."""
