"""Python in the browser: the workshop in one file, and a site that adds the notebooks."""
