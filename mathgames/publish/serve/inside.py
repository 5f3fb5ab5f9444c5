"""What runs in a pupil's kernel. The name comes as data, and is never part of any code."""

import json
import logging
import os
import sys

from mathgames import Workbook

#: The variable that holds the arguments of the workbook.
ORDER = "MATHGAMES_WORKBOOK"
CELL = f"from {__name__} import workbook\nworkbook()"


def workbook() -> Workbook:
    # A failure is for the teacher's terminal; a kernel's own stderr goes to the pupil's page.
    logging.getLogger("mathgames").addHandler(logging.StreamHandler(sys.__stderr__))
    return Workbook(**json.loads(os.environ[ORDER]))
