wins_on_time = { $side } wins on time
out_of_time = The time has run out
by_agreement = By agreement
has_left = { $side } has left the game
abandoned = Abandoned

# (first: &str, second: &str)
time_left = Time left: { $first }, { $second }
clocks_paused = The clocks stand. Type go to start them.
about_clock = Play with clocks: minutes + seconds added a move, as in 5+3, or none
little_time = { $side } has little time left

opponents_turn = It is not your turn
not_yours_to_do = That is not yours to do at this table
no_offer = Nothing has been offered
