"""Both ways to play Lama Dice, on the table."""
