from jupyter_client.manager import run_kernel

COUNT = {"alive": "len(__import__('ipywidgets').widgets.widget._instances)"}


def test_a_hundred_runs_leave_no_more_widgets_than_one():
    """The front end here sends no cell id, which the browser tests do."""
    cell = (
        "from mathgames import *; display(PentaBoard(3, 'L3 L4 T4 S4'), PentaBoard(3, 'V5 U5 P5'))"
    )
    with run_kernel() as kernel:
        replies = [
            kernel.execute_interactive(cell, user_expressions=COUNT, output_hook=id)
            for _ in range(100)
        ]
    counts = {
        int(reply["content"]["user_expressions"]["alive"]["data"]["text/plain"])
        for reply in replies
    }
    assert len(counts) == 1
    assert min(counts) > 2 * 4
