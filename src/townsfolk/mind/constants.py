"""The constants that shape behaviour. A run records them. What users may change is in `settings`."""

from townsfolk.clock import MINUTE, SECOND

# Perception
ATTENTION = 5  # the most people that one person notices, or is noticed or overheard by

# Dialogue
LINE_PAUSE = 15 * SECOND  # after a line, to take it in
PLAYER_SILENCE = 15 * MINUTE  # how long a player's line is waited for
TIME_TO_TALK = 4 * MINUTE  # nobody who must leave sooner stops for a talk
