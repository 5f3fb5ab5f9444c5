"""Where the server listens, and who can reach it there."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from typing import TypeAlias

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote

Ip: TypeAlias = IPv4Address | IPv6Address


@dataclass(frozen=True)
class Address:
    host: Ip
    port: int
    name: str | None = None  # what pupils call this machine, if not by its number
    cards: tuple[Ip, ...] = ()  # the addresses of the machine's network cards

    @classmethod
    def read(cls, host: str, port: int, name: str | None, cards: Iterable[str]) -> "Address":
        ip = _ip("127.0.0.1" if host == "localhost" else host)
        if ip is None:
            raise UnreadableError(Phrase("serve.host.unreadable", value=quote(host)))
        if name is not None and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]{0,252}", name):
            raise UnreadableError(Phrase("serve.host.name", value=quote(name)))
        known = (card for card in map(_ip, cards) if card and card.version == ip.version)
        usable = tuple(card for card in known if not (card.is_loopback or card.is_link_local))
        return cls(ip, port, name and name.lower(), usable)

    @property
    def for_pupils(self) -> list[str]:
        """One address for each network that the machine is on."""
        if self.name:
            return [f"http://{self.name}:{self.port}/"]
        return [self._url(ip) for ip in self._reached] or [self.for_teacher]

    @property
    def for_teacher(self) -> str:
        """On loopback where it can be, so that the teacher's key crosses no network."""
        loopback = ipaddress.ip_address("127.0.0.1" if self.host.version == 4 else "::1")
        return self._url(loopback if self.host.is_unspecified else self.host)

    @property
    def audience(self) -> Phrase:
        if self.host.is_loopback:
            return Phrase("serve.reach.machine")
        if not self._reached:
            return Phrase("serve.reach.offline")
        is_public = any(ip.is_global for ip in self._reached)
        who = Phrase("serve.reach.internet" if is_public else "serve.reach.network")
        return Phrase("serve.reach.open", who=who)

    def answers_to(self, name: str) -> bool:
        """Another name would be that of a web site which points it here, to read our pages."""
        machine = socket.gethostname().lower()
        own = ("localhost", machine, f"{machine}.local", self.name)
        return name in own or _ip(name.strip("[]")) is not None

    def listen(self) -> socket.socket:
        family = socket.AF_INET if self.host.version == 4 else socket.AF_INET6
        try:
            return socket.create_server((str(self.host), self.port), family=family, backlog=512)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise IllegalError(Phrase("serve.port.taken", port=str(self.port))) from error
            place, cause = self._url(self.host), os.strerror(error.errno or 0)
            raise IllegalError(Phrase("serve.port.refused", place=place, cause=cause)) from error

    @property
    def _reached(self) -> tuple[Ip, ...]:
        return self.cards if self.host.is_unspecified else (self.host,)

    def _url(self, ip: Ip) -> str:
        return f"http://{ip if ip.version == 4 else f'[{ip}]'}:{self.port}/"


def _ip(text: str) -> Ip | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None
