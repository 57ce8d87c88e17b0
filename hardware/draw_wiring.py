"""Draws wiring.svg from the default pins. Run it after changing one: python hardware/draw_wiring.py"""

from pathlib import Path

from gpiozero.pins.pi import PiBoardInfo

from assistant.messages.controls import Button
from assistant.settings.buttons import Buttons

DIAGRAM = Path(__file__).with_name("wiring.svg")
HEADER = {number: pin.name for number, pin in PiBoardInfo.from_revision(0xC03111).headers["J8"].pins.items()}
GROUNDS = {20: "one leg of every button", 30: "LED's short leg"}
_ROW, _TOP, _MIDDLE = 26, 70, 380


def wires() -> dict[int, str]:
    """What goes to each place on the header."""
    place_of = {name: number for number, name in HEADER.items()}
    ends = {button.value: f"{button.name} button" for button in Button} | {"light": "330 Ω, then LED's long leg"}
    return {place_of[f"GPIO{getattr(Buttons(), key)}"]: end for key, end in ends.items()} | GROUNDS


def diagram() -> str:
    shapes = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 600" font-family="sans-serif" font-size="14">',
        "<title>The Pi's header, with the place of each button and the light</title>",
        '<rect width="760" height="600" fill="white"/>',
        f'<text x="{_MIDDLE}" y="36" text-anchor="middle">Pin 1 is at the end furthest from the USB sockets, '
        "in the row further from the board's edge</text>",
        f'<rect x="{_MIDDLE - 32}" y="{_TOP - 16}" width="64" height="{20 * _ROW + 6}" rx="6" fill="#eee"/>',
    ]
    for number, name in HEADER.items():
        side, y, end = 1 if number % 2 == 0 else -1, _TOP + (number - 1) // 2 * _ROW, wires().get(number)
        colour = "#bbb" if end is None else "#222" if name == "GND" else "#b3261e"
        anchor = "start" if side > 0 else "end"
        if end:
            shapes.append(f'<path d="M{_MIDDLE + side * 15} {y}h{side * 55}" stroke="{colour}" stroke-width="3"/>')
            shapes.append(f'<text x="{_MIDDLE + side * 78}" y="{y + 5}" text-anchor="{anchor}">{name}: {end}</text>')
        shapes.append(f'<circle cx="{_MIDDLE + side * 15}" cy="{y}" r="11" fill="{colour}"/>')
        shapes.append(
            f'<text x="{_MIDDLE + side * 15}" y="{y + 4}" text-anchor="middle" font-size="11" '
            f'fill="{"white" if end else "#222"}">{number}</text>'
        )
    return "\n".join([*shapes, "</svg>\n"])


if __name__ == "__main__":
    DIAGRAM.write_text(diagram(), "utf-8")
