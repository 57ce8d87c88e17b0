"""Where the page is served, and the address that a phone should use."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

from assistant.errors import Trouble

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8080
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "tun", "utun", "wg", "tailscale", "vmnet")


def parse_address(text: str) -> tuple[str, int]:
    """HOST:PORT, either one alone, or a URL. A missing host is loopback."""
    wanted = text.strip()
    wanted = f":{wanted}" if wanted.isdecimal() else "[::]" if wanted == "::" else wanted
    try:
        parts = urlsplit(wanted if "://" in wanted else f"//{wanted}")
        if parts.scheme in ("", "http") and parts.path in ("", "/") and parts.username is None:
            return parts.hostname or DEFAULT_HOST, DEFAULT_PORT if parts.port is None else parts.port
    except ValueError:
        pass
    raise Trouble(f"The page can't be served at {text}. Give a host and a port, such as 127.0.0.1:{DEFAULT_PORT}.")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Trouble(f"Port {port} is taken, so there is no page. Choose another port.") from error
        if code == errno.EACCES:
            raise Trouble(f"I may not use port {port}, so there is no page. Choose one above 1023.") from error
        raise Trouble(f"{host} is not this computer's address, so there is no page. Try 0.0.0.0:{port}.") from error


def plain_ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """The address, with an IPv4 one taken out of its IPv6 wrapping. None for a name."""
    try:
        address = ipaddress.ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = plain_ip(host)
    return address is not None and address.is_loopback


def own_names() -> tuple[str, ...]:
    """The last is the one that phones can look up."""
    name = socket.gethostname().casefold()
    return name, name.partition(".")[0], f"{name.partition('.')[0]}.local"


def address_to_tell(host: str, port: int) -> str:
    """Worked out each time, as a box often starts before its network does."""
    if host in ("0.0.0.0", "::"):
        host = _network_address() or own_names()[-1]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _network_address() -> str:
    try:
        adapters = sorted(ifaddr.get_adapters(), key=lambda each: each.nice_name.startswith(_VIRTUAL_ADAPTERS))
    except OSError:
        return ""
    found = (ipaddress.ip_address(ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))
    return next((str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local), "")
