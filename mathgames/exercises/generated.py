"""A question whose themes, variants and draws come from a module that generates its problem."""

from collections.abc import Hashable
from functools import cached_property
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from mathgames.exercises.question import Question

P = TypeVar("P")


class Generator(Protocol):
    """What Question asks under "Varying", said of a problem."""

    def theme_of(self, problem: Any, /) -> str: ...
    def profile_of(self, problem: Any, /) -> Hashable: ...
    def variant(self, lots: Random, problem: Any, /) -> Any: ...
    def drawn(self, lots: Random, level: str, theme: str, /) -> Any: ...
    def is_fair(self, problem: Any, level: str, /) -> bool: ...


class GeneratedQuestion(Question, Generic[P]):
    GENERATOR: Generator

    def __init__(self, problem: P) -> None:
        self.problem = problem

    @classmethod
    def of(cls, problem: P) -> Self:
        """A kind that has several ways of answering, each a class, chooses among them here."""
        return cls(problem)

    @property
    def theme(self) -> str:
        return self.GENERATOR.theme_of(self.problem)

    @cached_property
    def profile(self) -> Hashable:
        return self.GENERATOR.profile_of(self.problem)

    def variant(self, lots: Random) -> Self:
        return self.of(self.GENERATOR.variant(lots, self.problem))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        return cls.of(cls.GENERATOR.drawn(lots, level, theme))

    def suits(self, level: str) -> bool:
        return self.GENERATOR.is_fair(self.problem, level)
