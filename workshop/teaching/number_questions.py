from workshop.teaching.kinds.compare import Compare as Compare
from workshop.teaching.kinds.difference import Difference as Difference
