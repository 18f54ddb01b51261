about_protocol = bot, or for Reversi also nboard or gtp
about_bot_time = How long a bot may take for a move with no clock
about_opponent = The same, or ladder for each level in turn
about_match_games = How many games (20); each opening is played with both colours
about_match_review = Name the ideas that cost each seat most
external_in_brief = The bot or engine from your settings.
bot_request = Request: { $request }
bot_answer = Answer: { $answer }
bot_no_answer = Answer: none
bot_must_flush = { $fault }. A bot must end its answer with a line break, and flush it
# (path: &str, terms: &str)
another_match = { $path } holds another match. Name another file, or give the same arguments and commands: match { $terms }
# (number: u32, fault: &str)
match_game_lost = game { $number }: { $fault }
# (first: u32, second: u32)
match_forfeits = Lost by a fault: { $first } and { $second }
# (score: f64 as ".1", low: f64 as ".1", high: f64 as ".1")
match_score = Score: { $score }% (95% interval: { $low }% to { $high }%)
# (elo: i32 as "+", low: i32 as "+", high: i32 as "+")
match_elo = Elo difference: { $elo } (95% interval: { $low } to { $high })
# (low: i32 as "+")
match_elo_above = Elo difference: above { $low }
# (high: i32 as "+")
match_elo_below = Elo difference: below { $high }
# (games: usize)
match_repeats = Games that repeat an earlier one: { $games }. More --opening-moves vary them
# (number: u32)
match_reviewing = Reviewing game { $number }
# (games: usize)
match_ideas = The costliest ideas (games reviewed: { $games })
# (idea: &str, errors: usize, share: u32)
match_idea = { $idea } { $share }% (errors: { $errors })
match_no_errors = { $name }: no errors
# (name: &str, above: &str, below: &str)
ladder_between = { $name } stands between { $above } and { $below }
# (name: &str, lowest: &str)
ladder_bottom = { $name } stands below { $lowest }
ladder_top = { $name } holds its own against every level, up to master
ladder_no_game = { $name } failed in every game, so it has no place on the ladder
