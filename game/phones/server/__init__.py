"""The phones' web server, which runs in a process of its own."""
