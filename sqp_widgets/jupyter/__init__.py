"""The widget, the JupyterLab extension and the Voilà template."""
