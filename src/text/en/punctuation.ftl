after_label = :{" "}
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
with_aside = { $words } ({ $aside })
percentage = { $percent }%
