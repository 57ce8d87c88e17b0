"""Whole throws, from photos and films through the real loop to what the box says."""

from dataclasses import replace

import pytest

from tests.support.tray import Die, Film, photo, scatter, tray

SHARKY, FLOUNDER = [6, 5, 4, 4, 3, 2], [1, 2, 3, 4, 4, 5]
TILTED = Die(4, 0.08, 0.9, tilt=45)


@pytest.fixture
def filmed(play, tmp_path):
    return lambda film: play(camera=film.save(tmp_path / "throws.avi"))


@pytest.fixture
def photographed(play, tmp_path):
    def start(*throws):
        for number, dice in enumerate(throws):
            photo(tmp_path / "throws" / f"{number}.png", dice, seed=number)
        return play(camera=str(tmp_path / "throws"))

    return start


def test_a_bite_with_physical_dice(filmed):
    sharkys = scatter(SHARKY)
    film = Film().throw(sharkys[:5]).throw(sharkys[5:]).reach_in([], linger=2).throw(scatter(FLOUNDER, 1))
    game = filmed(film)
    assert game("Sharky bites Flounder") == (
        "Sharky, six dice. I see five of six. Throw one more. Twenty-four. Flounder swims, six dice. "
        "Bitten. Flounder takes two, five left. Sharky twenty-four, Flounder nineteen."
    )
    assert game("Why two?").startswith("One for the bite, one for Crunch.")
    assert game("Undo") == "Bite undone. Flounder has seven."


def test_a_hand_that_rests_in_the_tray_is_waited_out(filmed):
    film = Film()
    film.dice = [Die(6, 0.2, 0.2), Die(2, 0.5, 0.5)]
    assert filmed(film.reach_in(film.dice, linger=3))("roll two dice") == "Throw two dice. Eight."


def test_dice_heaped_against_the_wall_are_no_hand(filmed):
    heap = [Die(value, 0.05, (100 + 49 * value) / 480, 0, 48) for value in range(1, 7)]
    assert filmed(Film().throw(heap))("roll six dice") == "Throw six dice. Twenty-one."


@pytest.mark.parametrize("count", [1, 3, 6])
def test_an_old_throw_is_not_counted_again_however_it_is_disturbed(filmed, count):
    old = scatter(SHARKY[:count])
    nudged = [replace(die, x=die.x + 0.03, angle=die.angle + 30) for die in old]
    game = filmed(Film().throw(old).reach_in(old).reach_in(nudged).reach_in(nudged[1:]))
    game(f"roll {count} dice")
    assert game(f"roll {count} dice").endswith("The video has ended. Call out the total.")
    assert game.loop.table.question.count == count


def test_dice_that_lay_there_before_do_not_join_a_throw(filmed):
    dice = scatter([6, 6, 1, 2])
    assert filmed(Film(dice[:2]).throw(dice[2:]))("roll two dice") == "Throw two dice. Three."


def test_a_change_of_light_is_no_throw(filmed):
    film = Film().throw(scatter([3, 4]))
    film.frames += [(tray(film.dice) * 0.7).astype("uint8")] * 15
    game = filmed(film)
    assert game("roll two dice").endswith("Seven.")
    assert "The video has ended" in game("roll two dice")


def test_dice_that_a_waking_camera_finds_are_no_throw(filmed):
    dice = scatter([6, 6, 1, 2])
    film = Film(dice[:2]).throw(dice[2:])
    film.frames[:0] = [film.frames[0] // 40] * 6
    assert filmed(film)("roll two dice") == "Throw two dice. Three."


def test_a_die_knocked_over_by_the_last_one_counts_as_it_lies(filmed):
    dice = scatter([1, 1, 1, 2])
    film = Film().throw(dice[:3])
    film.dice[0] = replace(dice[0], value=6)
    assert filmed(film.throw(dice[3:]))("roll four dice").endswith("I see three of four. Throw one more. Ten.")


def test_a_big_pool_goes_in_batches_with_the_same_dice(filmed):
    last = scatter([2, 2, 2, 2, 5, 5], 1)
    film = Film().throw(scatter([6, 6, 6, 6])).reach_in([]).throw(last[:4]).reach_in(last[:2]).throw(last[4:])
    assert filmed(film)("roll ten dice") == (
        "Throw ten dice. I see four of ten. Throw six more. That makes eight of ten. Throw two more. Forty-two."
    )


def test_a_tilted_die_is_found_by_touch_and_thrown_again(filmed):
    dice = scatter([2, 3, 5, 6])
    film = Film().throw([*dice[:3], TILTED]).reach_in(dice[:3]).throw(dice[3:])
    assert filmed(film)("roll four dice") == (
        "Throw four dice. One die is tilted, near left corner. Throw that one again. Sixteen."
    )


def test_hands_free_reads_each_throw_once(filmed):
    film = Film().throw(scatter([2, 5])).reach_in([]).throw(scatter([6], 1))
    assert filmed(film.reach_in(film.dice))("hands free") == (
        "Hands-free on. Throw at any time. Seven. Two dice: five, two. Six. One die: six. "
        "The video has ended. Hands-free off."
    )


@pytest.mark.parametrize("command", ["roll two dice", "read the dice"])
def test_a_clip_of_still_dice_is_read_like_a_photo(filmed, command):
    assert "Seven." in filmed(Film(scatter([3, 4])))(command)


def test_a_folder_gives_one_picture_a_throw(photographed):
    game = photographed([1, 2], [6, 6, 5], [4])
    assert game("roll two dice") == "Throw two dice. Three."
    assert game("read the dice").startswith("Seventeen. Three dice: ")
    assert game("roll one die") == "Throw one die. Four."
    assert game("roll two dice") == "Throw two dice. There are no more pictures. Call out the total."
    assert game("nine") == "Nine."


def test_one_photo_is_never_two_batches(play, tmp_path):
    game = play(camera=str(photo(tmp_path / "a.png", [1, 2, 3])))
    assert game("roll six dice").endswith("I still see three dice, not six. Call out the total.")
    assert game("twenty") == "Twenty."
    assert play(camera=str(tmp_path / "a.png"))("hands free").count("Six.") == 1


def test_the_near_edge_setting_turns_the_places(photographed, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.toml").write_text('[camera]\nnear_edge = "left"\n')
    assert "near right corner" in photographed([*scatter([2, 3, 5]), TILTED])("read the dice")


@pytest.mark.parametrize(("name", "cause"), [("a.mp4", "not a video"), ("a.png", "not a picture"), ("", "no pictures")])
def test_a_source_that_gives_nothing_leaves_the_box_to_roll(play, tmp_path, name, cause):
    (folder := tmp_path / "camera").mkdir()
    (folder / (name or "notes.txt")).write_text("nothing to see")
    game = play(camera=str(folder / name))
    assert cause in game.greeting
    assert game("roll two dice", dice=[1, 2]) == "Three."


def test_no_picture_is_kept(filmed, data_dir):
    filmed(Film().throw(scatter([3])))("roll one die")
    assert not any(b"\xff\xd8\xff" in file.read_bytes() for file in data_dir.rglob("*") if file.is_file())
