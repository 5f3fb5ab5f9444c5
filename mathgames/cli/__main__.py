"""`python -m mathgames.cli`, which needs no script on the path."""

from mathgames.cli import main

if __name__ == "__main__":
    main(prog_name="mathgames")
