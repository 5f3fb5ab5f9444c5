from docs.pictures import save


def take(lab):
    lesson = lab.folder / "symmetries.toml"
    lesson.write_text(
        'title = "Two symmetries"\nlevel = "5e"\n[[step]]\ntext = "Welcome"\n'
        + '[[step]]\nkind = "image"\nof = "(3, 2)"\naxis = "x = 1"\n' * 3
        + '[[step]]\nkind = "image"\nof = "(1, 1) (4, 1) (1, 3)"\ncentre = "(0, 0)"\n'
        + '[[step]]\nkind = "pair"\ncount = 3\n'
    )
    answers = {"2": "(-1, 2)", "3": "(-1, 2)", "4": "(-1, 2)", "5": "(-1, 1) (-4, 1) (-1, 3)"}
    cell = f"""book = Workbook({lesson.name!r}, pupil="Zoé Martin")
for step, answer in {answers!r}.items():
    book[step].answer(answer)
Workbook({lesson.name!r}, pupil="Zoé Martin")"""
    save(lab.open(cell, height=900).game(), "workbook")
