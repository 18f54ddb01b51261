## What a parser of TOML or JSON has found. In English its own words are shown.

# (kind: &str, name: &str)
detail-cut = it ends too soon
detail-twice = an entry is there twice
detail-missing = { $name } is missing
detail-unquoted = text needs quotation marks
detail-deep = it is nested too deeply
detail-value = a value is wrong
detail-unexpected = something is out of place
# (line: &str, column: &str)
detail_place = line { $line }, column { $column }
