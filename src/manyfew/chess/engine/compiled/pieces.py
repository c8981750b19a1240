"""How the kernels number the sides and the pieces."""

SOCIALISTS, CAPITALISTS = 0, 1

# A piece is its kind, plus 16 for a CAPITALIST. A socialist of a kind below MOVED is a secretary.
BANKER, FINANCIER, ARISTOCRAT, TYCOON, MONARCHESS, LANDOWNER, INDUSTRIALIST, BOURGEOISIE = range(8)
EVERY_MOVEMENT, MOVED, UNMOVED, EMPTY = range(8, 12)
LETTERS = "RBNKQLIGSMP.????rbnkqlig"
PIECES = len(LETTERS)
