"""`tablehand cubes`: teaches and keeps sets of picture cubes."""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.cli.shared import Commands, add_command, show
from assistant.errors import Trouble
from assistant.rules.cubes import BOXED_SETS
from assistant.rules.wording import counted, listed, sentences, spoken

if TYPE_CHECKING:
    from assistant.app.cubes.folder import Outcome
    from assistant.app.cubes.workshop import Workshop


def add_to(commands: Commands) -> None:
    actions = add_command(commands, "cubes", "teach and keep sets of picture cubes").add_subparsers(
        required=True, metavar="ACTION"
    )
    teaching = add_command(actions, "teach", "learn faces from a folder of pictures, or else by camera", teach)
    teaching.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="pictures named like magnet.png")
    teaching.add_argument("--unaided", action="store_true", help="name the faces by itself, from pictures of throws")
    teaching.add_argument("--camera", metavar="N|pi|PHOTO|FOLDER|VIDEO", help="the camera, or pictures in its place")
    teaching.add_argument("--keyboard", action="store_true", help="type the names, with no sound or buttons")
    add_command(actions, "list", "show each set and the faces that it lacks", list_sets)
    renaming = add_command(actions, "rename", "give a face another name", rename)
    renaming.add_argument("name", metavar="NAME")
    renaming.add_argument("new_name", metavar="NEW")
    forgetting = add_command(actions, "forget", "forget the pictures of some faces", forget)
    forgetting.add_argument("names", nargs="+", metavar="NAME")
    removing = add_command(actions, "remove", "forget a whole set", remove)
    removing.add_argument("set", metavar="SET")
    exporting = add_command(actions, "export", "write a taught set to one file", export)
    exporting.add_argument("file", type=Path, metavar="FILE")
    for parser in (teaching, renaming, forgetting, exporting):
        parser.add_argument("--set", default="classic", metavar="NAME", help="which set; classic by default")
    importing = add_command(actions, "import", "take in an exported set", import_set)
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--set", default="", metavar="NAME", help="keep it under another name")
    importing.add_argument("--replace", action="store_true", help="overwrite a taught set of the same name")


def open_workshop(arguments: argparse.Namespace) -> "Workshop":
    from assistant.app.cubes.workshop import Workshop

    workshop = Workshop(arguments.data_dir)
    for fault in workshop.damaged().values():
        print(fault, file=sys.stderr)
    return workshop


def teach(arguments: argparse.Namespace) -> int:
    if arguments.folder is None:
        return _teach_by_camera(arguments)
    from assistant.app.cubes.folder import learn_folder, teach_folder

    if arguments.unaided:
        outcome = learn_folder(open_workshop(arguments), arguments.data_dir, arguments.folder, arguments.set)
    else:
        outcome = teach_folder(open_workshop(arguments), arguments.folder, arguments.set)
    for path, why in outcome.skipped.items():
        if arguments.json:
            show(arguments, {"file": str(path), "error": why}, "")
        else:
            print(why, file=sys.stderr)
    for first, second in outcome.twins:
        print(f"{first} and {second} show the same picture, so it will be unknown. Forget one.", file=sys.stderr)
    record: dict[str, object] = {"set": arguments.set, "faces": outcome.faces}
    if arguments.unaided:
        show(arguments, record | {"guesses": outcome.guesses, "sets": outcome.sets}, _what_was_learned(outcome))
    else:
        show(arguments, record, f"Learned {counted(len(outcome.faces), 'face')} of the {arguments.set} set.")
    return int(bool(outcome.skipped))


def _what_was_learned(outcome: "Outcome") -> str:
    kept = listed(f"{count} in {name}" for name, count in outcome.sets.items())
    doubts = f"Not sure of {spoken(len(outcome.guesses))} more: {', '.join(outcome.guesses)}"
    return sentences(
        f"Learned {counted(len(outcome.faces), 'face')}", doubts * bool(outcome.guesses), kept and f"Kept {kept}"
    )


def _teach_by_camera(arguments: argparse.Namespace) -> int:
    """The box itself does the guiding, in a throwaway campaign."""
    from assistant.app.options import Options
    from assistant.app.wiring import assemble
    from assistant.messages.play import Commanded
    from assistant.settings.file import load_settings
    from assistant.terminal import open_terminal
    from assistant.vision.cubes.store import plain_name

    name = plain_name(arguments.set, "set's name")
    if arguments.unaided and name not in BOXED_SETS:
        raise Trouble("By camera I work out the set myself. Drop --set, or name a folder of pictures.")
    if arguments.unaided:
        from assistant.app.cubes.learning import check_model

        check_model(arguments.data_dir)
    camera = arguments.camera or load_settings(arguments.data_dir)[0].camera.source
    shared = arguments.data_dir, arguments.json, arguments.offline
    loop, rig = assemble(Options(*shared, demo=True, keyboard=arguments.keyboard, camera=camera))
    with closing(loop):
        if "camera" not in rig.present:
            raise Trouble("I have no camera to teach with. Run tablehand doctor, or name a folder of pictures.")
        how = ("learn_cubes", {}) if arguments.unaided else ("teach_cubes", {"set_name": name})
        rig.post(Commanded(how[0], {**how[1], "then_quit": True}))
        terminal = rig.devices["terminal"] = open_terminal(rig)
        for report in loop.run():
            terminal.show(report)
    return 0


def list_sets(arguments: argparse.Namespace) -> int:
    from assistant.messages.cubes import TaughtFace

    faces = open_workshop(arguments).faces()
    for name in dict.fromkeys(face.set for face in faces):
        taught = [face.name for face in faces if face.set == name and isinstance(face, TaughtFace)]
        untaught = [face.name for face in faces if face.set == name and not isinstance(face, TaughtFace)]
        text = f"{name}: {len(taught)} of {len(taught) + len(untaught)} taught"
        lacking = f"; missing {', '.join(untaught)}" if taught and untaught else ""
        show(arguments, {"set": name, "faces": taught, "untaught": untaught}, text + lacking)
    return 0


def _done(arguments: argparse.Namespace, reply: str) -> int:
    show(arguments, {"reply": reply}, reply)
    return 0


def rename(arguments: argparse.Namespace) -> int:
    return _done(arguments, open_workshop(arguments).rename(arguments.set, arguments.name, arguments.new_name))


def forget(arguments: argparse.Namespace) -> int:
    return _done(arguments, open_workshop(arguments).forget(arguments.set, *arguments.names))


def remove(arguments: argparse.Namespace) -> int:
    return _done(arguments, open_workshop(arguments).remove_set(arguments.set))


def export(arguments: argparse.Namespace) -> int:
    from assistant.files.writing import write_whole
    from assistant.vision.cubes.store import SUFFIX, file_name

    path = arguments.file / file_name(arguments.set) if arguments.file.is_dir() else arguments.file
    if path.exists() and path.suffix != SUFFIX:
        raise Trouble(f"{path} already exists. Choose a new name, or one that ends in {SUFFIX}.")
    write_whole(path, [open_workshop(arguments).export_set(arguments.set)])
    return _done(arguments, f"Wrote {path}.")


def import_set(arguments: argparse.Namespace) -> int:
    from assistant.vision.cubes.store import read_file

    data = read_file(arguments.file)
    return _done(arguments, open_workshop(arguments).import_set(data, arguments.replace, arguments.set))
