from workshop.school.roll import Roll
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.games import GameShelf


def new_games():
    """Kept in memory."""
    return GameShelf(Roll(FolderStore(BrowserFiles())).record("leader"))
