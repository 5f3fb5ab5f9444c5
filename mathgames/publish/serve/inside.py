"""What runs in a pupil's kernel."""

import json
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path

from mathgames import Workbook

#: The variable that holds the arguments of the workbook.
ORDER = "MATHGAMES_WORKBOOK"
CELL = f"from {__name__} import workbook\nworkbook()"


class _Served(Workbook):
    """It keeps in a file the name on the copy that is open, for the teacher's board."""

    def __init__(self, name_file: str, **arguments: str) -> None:
        super().__init__(**arguments)
        self._name_file, self._name = Path(name_file), ""
        self._session.watchers.append(self._write_name)

    def _write_name(self) -> None:
        if self._name != self._work.pupil:
            self._name = self._work.pupil
            with suppress(OSError):
                self._name_file.write_text(self._name, encoding="utf-8")


def workbook() -> Workbook:
    # A failure is for the teacher's terminal; a kernel's own stderr goes to the pupil's page.
    logging.getLogger("mathgames").addHandler(logging.StreamHandler(sys.__stderr__))
    return _Served(**json.loads(os.environ[ORDER]))
