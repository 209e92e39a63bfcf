"""Run as each kernel starts. The notebook's folder goes last, so that a pupil's own workshop.py hides nothing."""

__import__("sys").path.sort(key=lambda folder: folder == "")
