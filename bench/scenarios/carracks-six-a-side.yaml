name: Six a side, for timing
about: Winchelsea as it is bundled, with default policies and random wind and terrain.
include: [winchelsea]
