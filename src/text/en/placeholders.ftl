## What stands for a value in the help. clap pads these by characters, so none may be wide.

# (name: &str) if any
placeholder-ADDR = ADDR
placeholder-ADDRESS = ADDRESS
placeholder-COLORS = COLORS
placeholder-COMMAND = COMMAND
placeholder-DEPTH = DEPTH
placeholder-DIFFICULTY = DIFFICULTY
placeholder-DIR = DIR
placeholder-FILE = FILE
placeholder-FILES = FILES
placeholder-GAME = GAME
placeholder-HOST = HOST
placeholder-IDEA = IDEA
placeholder-LANG = LANG
placeholder-LESSON = LESSON
placeholder-LEVEL = LEVEL
placeholder-MB = MB
placeholder-MINUTES = MINUTES
placeholder-MOVES = MOVES
placeholder-NAME = NAME
placeholder-NEW = NEW
placeholder-OLD = OLD
placeholder-OPTIONS = OPTIONS
placeholder-PROTOCOL = PROTOCOL
placeholder-SEAT = SEAT
placeholder-SECONDS = SECONDS
placeholder-SIDE = SIDE
placeholder-SIZE = SIZE
placeholder-YEARS = YEARS
