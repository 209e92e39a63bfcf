"""The public path of `configure`, which puts the kit on a JupyterHub and needs only the standard library."""

from workshop.hosts.hub.config import configure

__all__ = ["configure"]
