"""Where the playground listens, and whom it lets in."""

import ipaddress
import secrets
import socket
from contextlib import suppress

from vrd_rules.errors import UsageError, cause

LOOPBACK, EVERY_ADDRESS, USUAL_PORT = "127.0.0.1", "0.0.0.0", 8765
_LETTERS, _TOKEN_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 20  # none looks like another on a projector
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples; it only picks a route


class Door:
    """The owner's token works on this machine only, so it may show on a projector. A class has its own."""

    def __init__(self, port: int | None, share_on: str | None = None) -> None:
        self.is_shared, self._address = share_on is not None, share_on or LOOPBACK
        self.listener = _listen(self._address, port)
        self._port = self.listener.getsockname()[1]
        self._own_token, self._class_token = _token(), _token()

    @property
    def own_link(self) -> str:
        address = LOOPBACK if self._address == EVERY_ADDRESS else self._address
        return f"http://{address}:{self._port}/?token={self._own_token}"

    @property
    def class_link(self) -> str:
        address = _address_on_network() if self._address == EVERY_ADDRESS else self._address
        return f"http://{address}:{self._port}/?token={self._class_token}"

    def knows(self, host: str, origin: str | None) -> bool:
        """Say whether a request comes from the playground's own page. A class may know this machine by any name."""
        own = {f"{name}:{self._port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        return (self.is_shared or host.lower() in own) and origin in (None, f"http://{host.lower()}")

    def is_owner(self, token: str, client: str) -> bool:
        is_here = client == self.listener.getsockname()[0] or ipaddress.ip_address(client).is_loopback
        return is_here and _same(token, self._own_token)

    def admits(self, token: str, client: str) -> bool:
        return self.is_owner(token, client) or (self.is_shared and _same(token, self._class_token))


def _token() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_TOKEN_LENGTH))


def _same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.lower().encode(errors="replace"), token.encode())


def _listen(address: str, port: int | None) -> socket.socket:
    """Take the port that was asked for; or else the usual one, or any if that is busy."""
    try:
        listener = socket.create_server((address, USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(address, 0)
        raise UsageError(f"cannot listen on {address}{f', port {port}' * bool(port)}: {cause(error)}") from error
    # Connections inherit this; without it each answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address_on_network() -> str:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)  # sends nothing
        return str(probe.getsockname()[0])
    return socket.gethostname()
