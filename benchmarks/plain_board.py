"""The peer: a Katamini board as ipycanvas alone would have it, redrawn at each mouse move."""

from ipycanvas import Canvas, hold_canvas

CELL = 28
SHAPE = [(0, 0), (1, 0), (0, 1), (1, 1)]


def plain_board():
    canvas = Canvas(width=23 * CELL, height=14 * CELL, layout={"width": f"{23 * CELL}px"})
    places = [[(1 + n % 7 * 3) * CELL, (6 + n // 7 * 2.5) * CELL] for n in range(16)]
    grip = []

    def draw():
        with hold_canvas():
            canvas.clear()
            for x in range(12):
                for y in range(5):
                    canvas.stroke_rect(x * CELL, y * CELL, CELL)
            for number, (left, top) in reversed(list(enumerate(places))):
                canvas.fill_style = "#8888ff" if number else "#ff0000"
                for x, y in SHAPE:
                    canvas.fill_rect(left + x * CELL, top + y * CELL, CELL)

    def move(x, y):
        if grip:
            places[0] = [x - grip[0], y - grip[1]]
            draw()

    canvas.on_mouse_down(lambda x, y: grip.extend([x - places[0][0], y - places[0][1]]))
    canvas.on_mouse_move(move)
    canvas.on_mouse_up(lambda x, y: grip.clear())
    draw()
    return canvas
