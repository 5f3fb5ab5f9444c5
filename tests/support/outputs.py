"""Commands that write files, and what they leave on the disk."""

from pathlib import Path

from click.testing import CliRunner

from mathgames.cli import main


def run(*arguments, code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def held(top="."):
    files = (file for file in Path(top).rglob("*") if file.is_file())
    return {file.relative_to(top).as_posix(): file.read_bytes() for file in files}


def refusal(*arguments):
    """What a command says as it stops, having changed nothing."""
    before = held()
    output = run(*arguments, code=1)
    assert held() == before
    return output


def quiz(*numbers, name="quiz.toml", mode="practice"):
    """A lesson that asks for the double of each number."""
    step = '[[step]]\nkind = "number"\ntext = "Twice {}?"\nanswer = {}\nhints = "A hint."\n'
    steps = "".join(step.format(number, 2 * number) for number in numbers)
    Path(name).write_text(f'mode = "{mode}"  # A comment.\nnotes.aims = "A note."\n{steps}')
    return name
