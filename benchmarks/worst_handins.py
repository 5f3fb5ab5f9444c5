"""Hand-ins at the limits, beside an ordinary one: python -m benchmarks.worst_handins

Each is one pupil's file for the shipped test. The time is the processor's, for reading and marking.
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mathgames import classroom
from mathgames.classroom.marking.notices import notices
from mathgames.classroom.marking.queries import queries
from mathgames.classroom.marking.sources import MOST_VERSIONS
from mathgames.exercises.attempts import then
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import posed
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition
from mathgames.workbook.handin import HandIn, Record

Json = dict[str, Any]


def right_copy(lesson: Lesson, pupil: str) -> Json:
    edition, records = Edition.of(lesson), []
    for step in lesson.graded:
        question = step.question_for(lesson.id, pupil)
        records.append(
            Record(edition, step.id, posed(question), then((), "answer", "fr", question.key))
        )
    return json.loads(handin_format.write(HandIn(lesson.id, pupil).adding(*records)))


def attempts(count: int, text: Callable[[int], str]) -> Callable[[Json], None]:
    def spoil(copy: Json) -> None:
        for place, record in enumerate(copy["steps"]):
            (event,) = record["events"]
            more = ({"id": f"{place}-{n}", "answer": text(n)} for n in range(count))
            record["events"] = [event | one for one in more]

    return spoil


def versions(copy: Json) -> None:
    others = [right_copy(Lesson.open("test"), f"Pupil {n}") for n in range(MOST_VERSIONS - 1)]
    copy["steps"] += [record for other in others for record in other["steps"]]


def editions(copy: Json) -> None:
    (edition,) = copy["editions"]
    for number in range(handin_format.MOST_EDITIONS - 1):
        steps = [
            {
                "id": str(n),
                "question": {"kind": "image", "of": f"({n}; {number})"},
                "text": f"Step {n}",
            }
            for n in range(500)
        ]
        copy["editions"].append(edition | {"steps": steps})


CASES = {
    "an ordinary one": lambda _copy: None,
    "500 unreadable attempts a question": attempts(500, lambda n: f"(1,1,1,1,1,1,1,1,{n})"),
    "500 of 500 characters a question": attempts(500, lambda n: f"{n}" + ",1" * 248),
    "20,000 attempts": attempts(2200, lambda n: f"({n}; 1)"),
    "50 versions of each question": versions,
    "50 versions of a lesson of 500 steps": editions,
}


def main(folder: Path) -> None:
    lesson = Lesson.open("test")
    print("| hand-in | size | time |\n| --- | --- | --- |")
    for number, (name, spoil) in enumerate(CASES.items()):
        spoil(copy := right_copy(lesson, f"Pupil {number}"))
        (file := folder / f"{number}.json").write_text(json.dumps(copy))
        start = time.process_time()
        results = classroom.grade("test", file).results
        queries(results), notices(results)
        assert results.rows[0].cells, results.rows[0].cause
        size = file.stat().st_size / 1e6
        print(f"| {name} | {size:.2f} MB | {time.process_time() - start:.2f} s |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
