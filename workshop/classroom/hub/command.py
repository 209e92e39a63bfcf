"""`sqp hub`: from a class list to a running Hub, and what a leader does to it afterwards."""

import fcntl
import os
import shutil
import sysconfig
import webbrowser
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from workshop.classroom.asking import confirm, show_names
from workshop.classroom.hub import USUAL_MEMORY, accounts, in_bytes
from workshop.classroom.hub.roster import HOMES, PROXY_PID, ROSTER, Roster, as_login
from workshop.hosts.network import EVERYWHERE, LOOPBACK, address, free_port, is_loopback, reachable_at
from workshop.school.lists.class_list import Reading
from workshop.storage import kit
from workshop.support import locales
from workshop.support.errors import CommandError
from workshop.support.files import reason, write_bytes
from workshop.support.locales import language, t

USUAL_PORT = 8000


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """The folder is private, and one command at a time has it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise CommandError(t("files.cannot_write", path=folder, reason=reason(error))) from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(t("hub.running", path=folder)) from None
        yield


def hand_out(folder: Path, roster: Roster, logins: list[str]) -> dict[str, str]:
    """New passwords. Their cards are written first, so that no password is in force that nobody can read."""
    passwords = {login: roster.members[login].new_password() for login in logins}
    if passwords:
        from workshop.classroom.hub.login_cards import cards, unprintable, web_cards

        path = folder / f"{t('hub.card.file')}-{datetime.now():%Y-%m-%d_%H-%M-%S_%f}.pdf"
        write_bytes(path, cards(roster, passwords), private=True)
        print(t("hub.cards", n=len(passwords), path=path))
        if others := {login: passwords[login] for login in unprintable(roster, passwords)}:
            write_bytes(path := path.with_suffix(".html"), web_cards(roster, others), private=True)
            print(t("hub.web_cards", names=[f"{roster.members[login].name} ({login})" for login in others], path=path))
    roster.save(folder / ROSTER)
    return passwords


def new_password(folder: Path, roster: Roster, typed: str) -> None:
    login = as_login(typed)
    if login not in roster.listed:
        raise CommandError(t("hub.no_such_login", typed=typed, logins=roster.listed))
    print(t("hub.new_password", login=login, password=hand_out(folder, roster, [login])[login]))


def remove_accounts(folder: Path, roster: Roster, confirmed: bool) -> None:
    logins = accounts.existing(roster)
    if logins and not accounts.possible():
        raise CommandError(t("hub.needs_root"))
    if logins and not confirmed:
        confirm(t("hub.will_remove", accounts=[accounts.prefix(roster) + login for login in logins]), "--yes")
    for login in logins:
        accounts.remove(accounts.prefix(roster) + login, folder / HOMES / login)
    print(t("hub.removed", n=len(logins), path=folder / HOMES))


def start(folder: Path, roster: Roster, listed: Reading | None, options: Namespace) -> None:
    given = {name: value for name in vars(roster.flags) if (value := getattr(options, name)) is not None}
    kept = {name: value for name, value in vars(roster.flags).items() if value and name not in given}
    flags = replace(roster.flags, **given)
    in_bytes(memory := USUAL_MEMORY if flags.memory is None else flags.memory)
    if options.group is not None and not listed:
        raise CommandError(t("hub.group_needs_list"))
    new = roster.enrol(listed.pupils, options.group) if listed else []
    if not shutil.which("configurable-http-proxy"):
        raise CommandError(t("hub.no_proxy"))
    isolated = not flags.try_out and accounts.possible()
    if not isolated and accounts.existing(roster):
        raise CommandError(t("hub.has_accounts"))
    if not isolated and not flags.try_out:
        confirm(t("hub.offer_try_out"), "--try-out")
    ip = flags.ip or (EVERYWHERE if isolated else LOOPBACK)
    if not isolated and not is_loopback(ip):
        raise CommandError(t("hub.loopback_only", ip=ip))
    port = USUAL_PORT if flags.port is None else flags.port
    if not port or not (folder / PROXY_PID).exists():  # the Hub itself ends a proxy that a crash left behind
        port = free_port(ip, port, USUAL_PORT)

    missing = sorted({*roster.listed} - {*accounts.existing(roster)}) if isolated else []
    if isolated:
        accounts.check_readable()
    if listed:
        show_names(listed.names, listed.remark, options.yes)
    if missing:
        notice = t("hub.will_create", accounts=[accounts.prefix(roster) + login for login in missing])
        print(notice) if options.yes else confirm(notice, "--yes")
    roster.language, roster.url = language(), flags.url or address(reachable_at(ip)[0], port)
    roster.flags = replace(flags, try_out=not isolated)
    hand_out(folder, roster, new)
    for login in missing:
        accounts.create(accounts.prefix(roster) + login, folder / HOMES / login)
    if len(roster.groups) > 1:
        for group, name in roster.groups.items():
            leaders, pupils = roster.logins(group, leader=True), roster.logins(group, leader=False)
            print(t("hub.one_class", group=name or group, n=len(pupils), leaders=leaders))
    if left := [member.name for member in roster.members.values() if not member.listed]:
        print(t("hub.left", names=left))
    if typed := [f"--{name.replace('_', '-')}{'' if value is True else f' {value}'}" for name, value in kept.items()]:
        print(t("hub.remembered", flags=" ".join(typed)))

    from workshop.classroom.hub import server  # slow to load, so after every refusal

    def announce() -> None:
        print(t("hub.isolated" if isolated else "hub.not_isolated"))
        print(t("hub.serving", url=roster.url, hours=server.IDLE_HOURS), flush=True)
        if not isolated and not flags.no_browser:
            webbrowser.open(roster.url)

    server.serve(folder, server.settings(folder, roster, ip, port, isolated, bool(flags.no_code), memory), announce)


def run(options: Namespace, read_file: Callable[[Namespace], Reading]) -> None:
    # Our commands first; last, the proxy of a checkout's `npm ci`, and useradd.
    places = [
        sysconfig.get_path("scripts"),
        *os.get_exec_path(),
        str(kit.SHIPPED / "scripts/node/node_modules/.bin"),
        "/usr/sbin",
    ]
    os.environ["PATH"] = os.pathsep.join(places)
    folder = options.dir.resolve() / "hub"
    try:
        first_time = not (folder / ROSTER).exists()
    except OSError as error:
        raise CommandError(t("files.cannot_read", path=folder, reason=reason(error))) from None
    if first_time and (not options.FILE or options.new_password or options.remove_accounts):
        raise CommandError(t("hub.no_class", path=folder))
    roster = Roster() if first_time else Roster.load(folder / ROSTER)
    locales.choose(getattr(options, "lang", roster.language))
    if options.new_password is not None:
        new_password(folder, roster, options.new_password)
        return
    with alone_in(folder):
        if options.remove_accounts:
            remove_accounts(folder, roster, options.yes)
        else:
            start(folder, roster, read_file(options) if options.FILE else None, options)
