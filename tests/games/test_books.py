from assistant.games.fish import hexes
from assistant.games.fish.sea_map import OPEN, SOUP, read_map
from assistant.games.fish.sight import chart, visible_from
from assistant.games.fish.state import Sea
from assistant.games.fish.traits import TRAITS
from assistant.games.halberds.opponents import OPPONENTS
from assistant.games.halberds.spells import SPELLS


def test_every_trait_can_be_taken_and_looked_up(play):
    table = play()
    assert len(TRAITS) == 22
    for trait in TRAITS.keys() - {"Language"}:
        assert table(f"Give Pearl {trait}") == f"Pearl has {trait}."
        assert table(f"What does {trait} do?") == f"{trait}: {TRAITS[trait]}"
        table("undo")
    assert table("Give Pearl the language Uasi") == "Pearl has Language (Uasi)."


def test_every_opponent_can_be_added_and_fought(play):
    table = play(game="halberds")
    assert len(OPPONENTS) == 32
    for kind in OPPONENTS.values():
        table(
            f"Add two {kind.plural}", f"Boris attacks the second {kind.name}, plus one against plus zero", dice=[1] * 4
        )
        assert (table.health[f"{kind.name} 1"], table.health[f"{kind.name} 2"]) == (kind.hits, kind.hits - 1)
        table("End the fight")


def test_every_spell_does_what_its_kind_does(play):
    assert len(SPELLS) == 19
    table = play(game="halberds")
    table("Add a giant", "Boris dies")
    for name, spell in SPELLS.items():
        target = "Boris" if spell.kind == "harmless" else "the giant"
        table(f"Mira learns {name}", f"Mira casts {name} on {target}", dice=[6, 6, 1, 1] * (spell.kind != "harmless"))
        assert table.loop.table.head.move == "cast_spell", name
        assert table.health["giant"] == (7 if spell.kind in ("damaging", "area") else 10), name
        assert bool(table.loop.table.head.throws) == (spell.kind != "harmless")
        table("undo")


def test_the_map_fits_the_scenario():
    sea_map = read_map("")
    thicket = [
        spot for spot in sea_map.terrain if getattr(sea_map.place_at(spot), "name", "") == "the snapper's thicket"
    ]
    heavy = [spot for spot in thicket if sea_map.terrain[spot] == "heavy weed"]
    assert sea_map.size[0] == 21
    assert len(heavy) == 2
    assert hexes.distance(*heavy) == 1
    assert {sea_map.place_at(spot) for spot in sea_map.terrain} >= set(sea_map.places)
    patch = {spot for spot in sea_map.terrain if sea_map.place_at(spot) == sea_map.places[0]}
    around = {hexes.neighbour(spot, way) for spot in patch for way in hexes.AROUND} - patch
    assert {sea_map.terrain.get(spot, OPEN) for spot in around} == {OPEN}


def test_sight_is_six_hexes_and_stops_at_soup():
    sea_map = read_map('hexes = """\n' + "\n".join(".....s......") + '"""')
    assert sea_map.terrain[1, 6] == SOUP
    assert {row for _, row in visible_from(sea_map, (1, 1))} == {1, 2, 3, 4, 5, 6}
    assert {row for _, row in visible_from(sea_map, (1, 4))} == {1, 2, 3, 4, 5, 6}
    assert {row for _, row in visible_from(sea_map, (1, 6))} == {5, 6, 7}
    assert max(hexes.distance((1, 11), spot) for spot in visible_from(read_map(""), (1, 11))) == 6


def test_the_players_chart_holds_no_secrets():
    theirs, gms = chart(Sea(), False), chart(Sea(), True)
    assert len(theirs.hexes) < len(gms.hexes) == 21 * 21
    assert not theirs.notes
    assert not any(each.place for each in theirs.hexes)
