from workshop.school.roll import Roll
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.games import GameFolder


def new_games():
    """Kept in memory."""
    return GameFolder(Roll(FolderStore(BrowserFiles())).logbook.record("leader"))
