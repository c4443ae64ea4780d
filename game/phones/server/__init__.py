"""The phones' web server, which runs in a process of its own. It speaks plain HTTP, so its guards are these:

- Joining needs the room's code. A seat is held by a random token, of which only the SHA-256 is kept.
- A move must have been offered, with a ticket that fits one moment alone. The server checks it, and then the game.
- It is told only positions that the table has shown, and a phone gets only its own seat's view.
- Against other web pages, a message's Origin must be the server's own, and every Host an IP address or localhost.
- Only listed files are served, and the Content-Security-Policy allows only the page's own script and style.
"""
