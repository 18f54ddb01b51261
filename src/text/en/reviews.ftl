about_effort = How hard to look: quick, normal or deep. It searches anew, even if a review was saved with the game
about_review_all = Review every game of the file
about_review_player = Say what costs this player most, over all their games in the file
review_needs_a_choice = the file has several games. Pick one with --number, or review them all with --all
# (done: usize, all: usize)
reviewed_games = Reviewed { $done } of { $all } games
# (number: usize)
game_heading = Game { $number }
no_such_player = no game has a player "{ $name }"
# (name: &str, names: &str)
several_players = "{ $name }" fits several players: { $names }
no_such_effort = The effort is quick, normal or deep.
# (effort: &str, version: &str)
made_with = Effort: { $effort }, flipfour { $version }
made_earlier = Made by an earlier flipfour, with a limit on time

# (effort: coach::Effort) for coach::Effort::ALL
effort-quick = quick
effort-normal = normal
effort-deep = deep

# (place: usize)
review_queued = Number { $place } in the queue
short_effort = effort
effort_is = Effort: { $effort }

## How sure an analysis is

analyse_to_end_offer = { $key } goes on until it is exact
analysing_to_end = Going on until it is exact…
# (certainty: coach::Certainty) for coach::Certainty::ALL
certainty-book = Book
certainty-estimate = Estimate
certainty-likely = Likely
certainty-exact = Exact

## What costs a player most

costs_of = What costs { $name } most
costs_by_idea = By idea
costs_by_phase = By phase
costs_by_opening = By opening
costs_share = Share
costs_errors = Errors
costs_games = Games
costs_no_idea = No one idea

# (phase: coach::Phase) for coach::Phase::ALL
phase-opening = Opening
phase-midgame = Midgame
phase-endgame = Endgame
