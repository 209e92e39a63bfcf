"""The kit on JupyterHub."""
