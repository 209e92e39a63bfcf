"""The kit on JupyterHub. `configure` is public, and needs only the standard library."""

from workshop.hosts.hub.config import configure

__all__ = ["configure"]
