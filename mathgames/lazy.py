"""A package's public names, each imported when it is first used, so that no start waits for all."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name


def loaded_on_use(
    package: str, names: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Its `__getattr__` and `__dir__`, from the names that each module holds; "" holds modules."""
    places = {name: module for module, held in names.items() for name in held.split()}

    def load(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        place = places[name]
        return resolve_name(f"{package}.{place}:{name}" if place else f"{package}.{name}:")

    return load, lambda: resolve_name(f"{package}:__all__")
