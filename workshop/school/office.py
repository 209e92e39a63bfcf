"""What a teacher changes on the roll."""

from collections.abc import Iterable, Sequence

from workshop.school.pupil import Pupil
from workshop.school.roll import Roll


class Office:
    def __init__(self, roll: Roll) -> None:
        self.roll = roll

    def edit(self, pupils: Iterable[Pupil], **values: object) -> None:
        self.roll.edit(pupils, **values)

    def rename(self, pupil: Pupil, name: str) -> None:
        self.roll.rename(pupil, name)

    def check_move(self, pupils: Sequence[Pupil], group: str) -> None:
        self.roll.check_move(pupils, group)

    def move(self, pupils: Sequence[Pupil], group: str) -> None:
        self.roll.move(pupils, group)

    def move_to_new_group(self, pupils: Sequence[Pupil]) -> None:
        self.move(pupils, self.name_group(self.roll.free_group_name()))

    def name_group(self, name: str, id: str = "") -> str:
        return self.roll.name_group(name, id)

    def put_in_bin(self, pupils: Sequence[Pupil]) -> None:
        self.roll.erase(pupils)
