"""Traits that are worked out from a session when they are read, or while they are observed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic, Self, TypeVar

from traitlets import All, HasTraits, TraitError, TraitType
from traitlets.utils.bunch import Bunch

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

T = TypeVar("T")

_waiting: ContextVar[list["Observed"] | None] = ContextVar("waiting", default=None)


class AssignmentError(IllegalError, AttributeError, TraitError):
    """An assignment that would otherwise do nothing."""


class Derived(TraitType[T, Any], Generic[T]):
    """Written like a property, and observed and linked like any trait."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        super().__init__(read_only=True, help=read.__doc__ or "")
        self._read = read
        self._write: Callable[[Any, Any], None] | None = None

    def setter(self, write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        self._write, self.read_only = write, False
        return write

    def get(self, obj: HasTraits, cls: type[Any] | None = None) -> T:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        if _is_same(value, self._read(obj)):  # as when a link hands a value back
            return
        if not self._write:
            raise obj._refusal(self.name)
        with obj._changing():
            self._write(obj, value)

    def __set__(self, obj: Any, value: Any) -> None:
        self.set(obj, value)


class Observed(HasTraits):
    """Tells observers of its derived traits. One that nobody observes is never worked out."""

    #: Those that ipywidgets and traitlets set themselves, though they are no traits.
    _SET_BY_OTHERS = ("notify_change",)

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:  # noqa: A002
        super().observe(handler, names, type)
        asked = self.trait_names() if names is All else [names] if isinstance(names, str) else names
        if derived := [name for name in asked if isinstance(self.traits().get(name), Derived)]:
            told = self.__dict__.setdefault("_told", {})
            told |= {name: getattr(self, name) for name in derived if name not in told}
            self._watch()

    def __setattr__(self, name: str, value: object) -> None:
        if not (name.startswith("_") or self.has_trait(name) or name in self._SET_BY_OTHERS):
            raise self._refusal(name)
        super().__setattr__(name, value)

    def _watch(self) -> None:
        """Have `_tell` called after each change."""

    @contextmanager
    def _changing(self) -> Iterator[Self]:
        yield self

    def _tell(self) -> None:
        if (waiting := _waiting.get()) is not None:
            waiting.append(self)
            return
        told = self.__dict__.get("_told", {})
        for name in list(told):
            old, new = told[name], getattr(self, name)
            if not _is_same(old, new):
                told[name] = new
                self.notify_change(Bunch(name=name, old=old, new=new, owner=self, type="change"))

    def _refusal(self, name: str | None) -> AssignmentError:
        traits = self.traits().items()
        free = sorted(key for key, one in traits if isinstance(one, Derived) and not one.read_only)
        allowed = ", ".join((*free, "layout"))
        return AssignmentError(
            Phrase("widget.fixed", name=name or "", widget=type(self).__name__, allowed=allowed)
        )


@contextmanager
def telling_afterwards() -> Iterator[None]:
    """So that an observer that is slow, or that raises, neither delays nor spoils a move."""
    if _waiting.get() is not None:
        yield
        return
    waiting: list[Observed] = []
    token = _waiting.set(waiting)
    try:
        yield
    finally:
        _waiting.reset(token)
        for one in dict.fromkeys(waiting):
            one._tell()


def _is_same(one: object, other: object) -> bool:
    """An array's `==` is no truth, and True is not the 1 that it equals."""
    return one is other or (type(one) is type(other) and (one == other) is True)
