"""The kit installs beside an older Jupyter and leaves it as it is. Its own servers refuse to run on one."""

from importlib.metadata import requires, version

from packaging.requirements import Requirement

from workshop.support.errors import CommandError
from workshop.support.locales import t


def check_jupyter() -> None:
    """Against the `servers` extra. An older Jupyter would ignore the setting that encrypts a kernel's traffic."""
    needs = map(Requirement, requires("six-qui-prend") or ())
    too_old = [
        f"{need.name} {version(need.name)}"
        for need in needs
        if need.marker
        and need.marker.evaluate({"extra": "servers"})
        and not need.specifier.contains(version(need.name), prereleases=True)
    ]
    if too_old:
        raise CommandError(t("versions.too_old", packages=too_old))
