"""The `sqp` command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from workshop.api import set_language
from workshop.classroom.asking import show_names
from workshop.hosts.lab import server as lab
from workshop.hosts.network import EVERYWHERE, LOOPBACK, free_port
from workshop.hosts.versions import check_jupyter
from workshop.hosts.voila import show
from workshop.storage import kit
from workshop.support.errors import CommandError, Refusal
from workshop.support.locales import language, t

if TYPE_CHECKING:
    from workshop.school.lists.class_list import Reading

Options = argparse.Namespace


def listed_words(typed: str) -> list[str]:
    return typed.replace(",", " ").split()


def column_indexes(typed: str) -> list[int]:
    """People count columns from 1. A ValueError makes argparse refuse the flag."""
    numbers = [int(word) for word in listed_words(typed)]
    if not all(1 <= number < 1000 for number in numbers):
        raise ValueError(typed)
    return [number - 1 for number in numbers]


DEFAULTS = {"dir": Path("six-qui-prend"), "ip": None, "port": None, "no_browser": None}
FLAGS: dict[str, dict[str, Any]] = {
    "--lang": {"metavar": "fr|en"},
    "--dir": {"type": Path},
    "--ip": {},
    "--port": {"type": int},
    "--no-browser": {"action": "store_true"},
    "--reset": {"action": "store_true", "default": False},
    "--seed": {"type": int, "default": 1},
    "--up-to": {"metavar": "30|60|104", "type": int, "default": 104},
    "--level": {"metavar": "1|2|3", "type": int, "default": None},
    "--class": {"default": None},
    "--column": {"metavar": "N", "type": column_indexes, "action": "extend", "default": []},
    "--surname": {"metavar": "N", "type": column_indexes, "action": "extend", "default": []},
    "--word": {"choices": ("first", "last", "all"), "default": None},
    "--skip": {"metavar": "N,N", "type": listed_words, "action": "extend", "default": []},
    "--keep": {"metavar": "N,N", "type": listed_words, "action": "extend", "default": []},
    "--group": {"metavar": "NAME", "default": None},
    "--memory": {"metavar": "SIZE", "default": None},
    "--url": {"default": None},
    "--no-code": {"action": "store_true", "default": None},
    "--code": {"action": "store_false", "dest": "no_code", "default": None},
    "--try-out": {"action": "store_true", "default": None},
    "--accounts": {"action": "store_false", "dest": "try_out", "default": None},
    "--browser": {"action": "store_false", "dest": "no_browser"},
    "--yes": {"action": "store_true", "default": False},
    "--new-password": {"metavar": "LOGIN", "default": None},
    "--remove-accounts": {"action": "store_true", "default": False},
    "FILE": {"nargs": "?", "type": Path, "default": None},
    "DIR": {"nargs": "?", "type": Path, "default": None},
}
SERVER = ("--dir", "--ip", "--port", "--no-browser")
LIST = ("FILE", "--class", "--column", "--surname", "--word", "--skip", "--keep")
HUB = (*SERVER, "--browser", "--memory", "--url", "--no-code", "--code", "--try-out", "--accounts")


def copy_notebooks(folder: Path, reset: bool = False) -> None:
    if aside := kit.copy_to(folder, reset):
        print(t("commands.put_aside", path=aside))
    if names := kit.outdated(folder):
        where = "" if folder == DEFAULTS["dir"] else f' "{folder}"'
        print(t("start.newer_edition", names=names, command=f"init{where} --reset --lang {language()}"))


def run_lab(options: Options) -> None:
    check_jupyter()
    ip = options.ip or LOOPBACK
    port = free_port(ip, options.port, 8888)
    copy_notebooks(options.dir)
    lab.serve(options.dir.resolve(), ip, port, not options.no_browser)


def run_show(options: Options) -> None:
    check_jupyter()
    ip = options.ip or LOOPBACK
    port = free_port(ip, options.port, 8866)
    copy_notebooks(options.dir)
    show.serve(options.dir.resolve(), ip, port, not options.no_browser)


def run_print(options: Options) -> None:
    from workshop.teaching.levels import LEVELS, RANGES, as_one_of
    from workshop.teaching.printables import print_to

    up_to = as_one_of(options.up_to, RANGES, "range")
    level = None if options.level is None else as_one_of(options.level, LEVELS, "level")
    folder = options.DIR or options.dir / "print"
    kit.check_writable(folder)
    print(*print_to(folder, options.seed, up_to, level), sep="\n")


def run_web(options: Options) -> None:
    from workshop.hosts.browser import one_file

    folder = options.DIR or options.dir
    kit.check_writable(folder)
    print(t("web.build.working"), flush=True)
    print(one_file.write(folder))


def run_site(options: Options) -> None:
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise CommandError(t("web.build.no_extra"))
    from workshop.hosts.browser import site

    folder = options.DIR or options.dir / "site"
    kit.check_writable(folder)
    print(t("web.build.working"), flush=True)
    print(site.write(folder))


def run_init(options: Options) -> None:
    folder = options.DIR or options.dir
    copy_notebooks(folder, options.reset)
    print(t("commands.copied", path=folder))


def read_file(options: Options) -> "Reading":
    from workshop.school.lists.class_list import Choice, read_list

    first_names = tuple(options.column)
    surnames = tuple(options.surname)
    choice = Choice((), first_names, surnames, options.word, frozenset(options.skip), frozenset(options.keep))
    return read_list(options.FILE, getattr(options, "class"), choice)


def run_names(options: Options) -> None:
    if options.FILE is None:
        raise CommandError(t("commands.not_understood", typed="names", command="sqp names"))
    listed = read_file(options)
    print(*listed.names, sep="\n")
    if listed.remark:
        print(listed.remark, file=sys.stderr)


def run_class(options: Options) -> None:
    from workshop.classroom.server.command import run

    listed = read_file(options) if options.FILE else None
    ip = options.ip or EVERYWHERE
    port = free_port(ip, options.port, 8800)
    kit.check_writable(options.dir)
    if listed:
        show_names(listed.names, listed.remark, options.yes)
    run(options.dir.resolve(), listed, options.group, ip, port, not options.no_browser)


def run_hub(options: Options) -> None:
    if sys.platform == "win32":
        raise CommandError(t("hub.not_on_windows"))
    if not (find_spec("jupyterhub") and find_spec("jupyterhub_idle_culler")):
        raise CommandError(t("hub.no_extra"))
    from workshop.classroom.hub.command import run

    run(options, read_file)


COMMANDS: dict[str, tuple[Callable[[Options], None], Sequence[str]]] = {
    "init": (run_init, ("DIR", "--dir", "--reset")),
    "show": (run_show, SERVER),
    "print": (run_print, ("DIR", "--dir", "--seed", "--up-to", "--level")),
    "web": (run_web, ("DIR", "--dir")),
    "site": (run_site, ("DIR", "--dir")),
    "names": (run_names, LIST),
    "class": (run_class, (*LIST, "--group", "--yes", *SERVER)),
    "hub": (run_hub, (*LIST, "--group", *HUB, "--yes", "--new-password", "--remove-accounts")),
}


class Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, t("commands.usage") if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """It speaks the user's language, which argparse does not."""

    def __init__(self, flags: Sequence[str] = (), **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=Formatter, **settings)
        self.flags = self.add_argument_group(t("commands.options"))
        self.flags.add_argument("-h", "--help", action="help", help=t("commands.flags.help"))
        for flag in ("--lang", *flags):
            # Left unset unless given, so that a flag may stand before the command as well as after it.
            described: dict[str, Any] = {"default": argparse.SUPPRESS, "help": t(f"commands.flags.{flag.strip('-')}")}
            self.flags.add_argument(flag, **described | FLAGS[flag])

    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, self.prog)


def parse(arguments: Sequence[str]) -> Options:
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?")
    if given_language := early.parse_known_args(arguments)[0].lang:
        set_language(given_language)
    parser = Parser(SERVER, prog="sqp", description=t("commands.about.lab"))
    parser.flags.add_argument(
        "--version", action="version", version=version("six-qui-prend"), help=t("commands.flags.version")
    )
    commands = parser.add_subparsers(title=t("commands.commands"), metavar=t("commands.command"))
    for name, (run, flags) in COMMANDS.items():
        summary = t(f"commands.about.{name}")
        commands.add_parser(name, flags=flags, help=summary, description=summary).set_defaults(run=run)
    try:
        return parser.parse_args(arguments, Options(run=run_lab, **DEFAULTS))
    except argparse.ArgumentError as error:
        raise CommandError(t("commands.not_understood", typed=" ".join(arguments), command=error)) from None


def main() -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack a letter of a name
        sys.stdout.reconfigure(encoding="utf-8" if sys.stdout.encoding == "ascii" else None, errors="backslashreplace")
    try:
        options = parse(sys.argv[1:])
        options.run(options)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
