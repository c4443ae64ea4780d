"""The few pieces that menus are made of. They reflow with the window and the text size."""
