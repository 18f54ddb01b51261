after_label = {"\u00A0"}:{" "}
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
with_aside = { $words } ({ $aside })
percentage = { $percent } %
