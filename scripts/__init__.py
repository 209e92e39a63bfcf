"""Tools for starting and building the kit. They are not part of the installed package."""
