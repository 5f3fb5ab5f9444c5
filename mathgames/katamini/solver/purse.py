"""The pieces left, packed in one integer so that numpy can spend and check them in bulk."""

from collections.abc import Sequence


class Purse:
    """Each kind of piece has a field of bits, under a guard bit that any debt clears.

    Laying a piece subtracts its unit. A kind that cannot run out has no field and costs
    nothing, so that more states are equal.
    """

    def __init__(self, areas: Sequence[int], copies: Sequence[int], squares: int) -> None:
        self.areas = areas
        self.copies = copies
        self.units: list[int] = []
        self.guards = self.full = 0
        for area, number in zip(areas, copies, strict=True):
            unit = 1 << self.guards.bit_length() if number < squares // area else 0
            guard = unit << number.bit_length()
            self.units.append(unit)
            self.guards |= guard
            self.full |= guard | number * unit
