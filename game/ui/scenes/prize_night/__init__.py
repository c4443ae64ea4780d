"""The one place where money, prizes, a final and a title are set."""
