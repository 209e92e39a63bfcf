"""What a drop would do, line by line. It is a plain value, made from all the files together."""

from dataclasses import dataclass, field
from typing import Literal

from workshop.school.drops.drop import Holding
from workshop.school.register import Register

Kind = Literal["work", "new_group", "bin", "work_in_bin", "change", "work_given"]

# What the teacher can choose on a line, beside the id of a pupil or of a group. An id has no dash.
OWN = "-own"  # a pupil, or a group, in her own right
IN_CLASS = "-in-class"
OUT = "-out"  # to the bin, or left in it, or left erased
ACCEPT = "-accept"
REFUSE = "-refuse"


@dataclass(frozen=True)
class Line:
    kind: Kind
    subject: str  # the id of a pupil or of a group
    options: tuple[str, ...]
    proposed: str
    likely: str = ""  # who it may well be, when that is not certain
    files: tuple[str, ...] = ()
    holding: Holding = field(default_factory=Holding)
    work: tuple[str, ...] = ()  # keys
    fields: tuple[str, ...] = ()  # those that would change

    @property
    def id(self) -> str:
        if self.kind == "work_in_bin":
            return f"{self.kind}:{self.subject}:{self.proposed}"
        return f"{self.kind}:{self.subject}"


@dataclass(frozen=True)
class Plan:
    here: Register
    joined: Register  # here and the files, before any choice
    landing: str  # the group for a child who comes with none
    lines: tuple[Line, ...]
