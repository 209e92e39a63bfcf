"""The leader's desk in the one file, where each of its pages has an address."""

from workshop.screens.leader import teach
from workshop.screens.leader.dashboard import PRIVATE, Dashboard


def is_address(address: str) -> bool:
    return address in PRIVATE or teach.is_address(address)


class BrowserDesk(Dashboard):
    @property
    def address(self) -> str:
        return self.teach.address if self.name == "teach" else self.name

    @property
    def is_projecting(self) -> bool:
        return self.name == "teach" and self.teach.is_projected

    def visit(self, address: str) -> None:
        if address in PRIVATE:
            self.teach.close_child()
            self.show(address)
        else:
            self.show("teach")
            self.teach.visit(address)

    def lock(self) -> None:
        self.locked = True
        if self.name in PRIVATE:
            self.show(self.name)
