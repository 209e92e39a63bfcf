"""Every group that the class server knows."""

from workshop.classroom.room import Room

School = Room
