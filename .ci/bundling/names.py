"""What the parts of a build are called."""

NAME = "Dice Circle"
CONSOLE = "dice-circle"
"""The program for the command line. On Linux and macOS it is the only one."""
FOLDER = "DiceCircle"
INSIDE = "_internal"
"""The folder beside the program that has all else."""
LICENCES = "Licences.txt"
