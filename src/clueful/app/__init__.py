"""What a person does, decided once for the terminal and the window.

These are plain functions and records. They start no thread and speak no protocol, so that they also
run in a browser's worker. An error names its cause, and each face words the remedy.
"""
