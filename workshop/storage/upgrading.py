"""Finding the files of earlier releases in a folder. What converts them is loaded only if there are some."""

from workshop.school.roll import Roll
from workshop.storage.folder import Files

VERSION_3 = "school-3/"
LOOSE_FOLDERS = ("progress/", "code/", "games/")  # of a notebook's folder, before version 3


def upgrade(roll: Roll, files: Files, owner: str = "") -> None:
    """Move old files into the store. Before version 3, a notebook's folder was all one `owner`'s."""
    starts = LOOSE_FOLDERS if owner else ("",)
    paths = [path for start in starts for path in files.paths(start)]
    loose = [path for path in paths if not path.startswith("school-")]
    of_version_3 = list(files.paths(VERSION_3))
    if not (loose or of_version_3):
        return
    from workshop.storage import old_folder

    old_folder.move_version_3(roll, files, {path: path.removeprefix(VERSION_3) for path in of_version_3})
    old_folder.move_loose_files(roll, files, loose, owner)
