"""The page, and what it borrows from the other devices."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from assistant.app.campaigns.campaign import Campaign
from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt
from assistant.messages.view import Download


def wire(rig: Rig) -> None:
    address, in_settings = rig.options.web, rig.settings.web.address
    if address is None and not rig.options.keyboard and in_settings.strip().casefold() not in ("", "off", "no", "none"):
        address = in_settings
    if address is not None:
        attempt(rig, "web", partial(_open_page, rig, address), "")


def _open_page(rig: Rig, address: str) -> Device:
    from assistant.app.live_view import LiveView
    from assistant.app.wiring.camera import camera_of
    from assistant.app.wiring.cubes import keeper_of
    from assistant.app.wiring.sound import microphone_level
    from assistant.web.server import Page
    from assistant.web.services import Services

    keeper = keeper_of(rig)
    workshop = keeper.workshop
    live = LiveView(camera_of(rig), workshop.crops)
    page = Page(
        address,
        rig.post,
        Services(partial(microphone_level, rig), live.search, live.frame, workshop, keeper.likeliest, _export),
    )
    rig.notices.append(page.announcement)
    _print_link(page.link, with_qr_code=page.pairing.needed)
    return page


def _export(download: Download) -> Iterator[str]:
    """Neither holds up play nor fills the memory, however long the campaign is."""
    from assistant.app.campaigns.log import log_markdown
    from assistant.app.campaigns.transfer import export_json

    assert isinstance(download.history, Campaign)
    copy = download.history.journal.for_another_thread()
    write = export_json if download.kind == "campaign" else partial(log_markdown, secrets=download.kind == "gm-log")

    def pieces() -> Iterator[str]:
        with closing(copy):
            yield from write(Campaign(copy))

    return pieces()


def _print_link(link: str, *, with_qr_code: bool) -> None:
    """On stderr, as stdout may be JSON."""
    print(link, file=sys.stderr, flush=True)
    if with_qr_code:
        import segno

        is_unicode = (sys.stderr.encoding or "").lower().startswith("utf")
        segno.make_qr(link).terminal(out=sys.stderr, compact=is_unicode, border=2)
