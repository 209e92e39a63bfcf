"""Hosts for a whole room: the class server, and JupyterHub."""
