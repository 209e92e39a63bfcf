"""Class lists, from the files and text that teachers bring."""
