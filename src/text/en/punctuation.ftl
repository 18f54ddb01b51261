after_label = :{" "}
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
# (words: &str, aside: &str)
with_aside = { $words } ({ $aside })
percentage = { $percent }%
