"""People, their names and looks, and the seats that they share."""
