"""What the heuristic looks at. Each name is the place of that feature's weight.

A cost is what cards would score on the table, but `HAND_COST` is what they would lose if caught. A
dig is a pile card that could be taken and played. An out is an unseen card that would complete a
meld. "By pile" is times `PILE_COST`. A risk is scaled by the chance that opponents hold the unseen
cards that it needs.
"""

from collections.abc import MutableSequence

# The hand that is kept.
HAND_SIZE = 0
HAND_COST = 1
READY_COST = 2  # held cards that meld with the help of the pile
READY_COUNT = 3
SET_START_COST = 4  # held pairs that an unseen card would make a set
RUN_START_COST = 5  # and those that it would make a run
PILE_START_COST = 6  # held cards that meld with a pile card and an unseen one
OUTS_COST = 7
OUTS_COUNT = 8
NEAR_LAY_OFF_COST = 9  # held cards one short of a run, unless an opponent is known to hold the link

# The pile that is left.
THEIR_DIGS_COST = 10  # by what opponents are known to hold
THEIR_OUTS_RISK = 11  # the cost of the outs that would give them a dig
THEIR_OUTS_RISK_BY_PILE = 12  # the number of those
HIDDEN_SET_RISK = 13  # the cost of pile cards that make a set with two unseen ones
HIDDEN_RUN_RISK = 14  # or a run
HALF_KNOWN_RISK = 15  # or a meld with one that an opponent is known to hold, and one unseen
PILE_COST = 16  # in tens, up to a limit
CAN_DIG = 17
CAN_DIG_BY_PILE = 18
THEY_CAN_DIG = 19
THEY_CAN_DIG_BY_PILE = 20

NEARLY_OUT = 21  # 1 / (1 + the cards held)

# How the turn starts.
DRAWING = 22
PASSING = 23
TAKE_GOES_OUT = 24
TAKE_SCORES_NOTHING = 25

NAMES = {place: name for name, place in dict(vars()).items() if isinstance(place, int)}
COUNT = len(NAMES)

# An array of weights is rows of COUNT. The first row is those in force this turn. Then each style
# has three: a base, and what is added as opponents' hands, and as the stock, run short.
Weights = MutableSequence[float]
ROWS_A_STYLE = 3
