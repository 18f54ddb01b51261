## What a parser of TOML or JSON has found. In English its own words are shown.

detail-cut = le texte s'arrête trop tôt
detail-twice = une entrée figure deux fois
detail-missing = il manque { $name }
detail-unquoted = un texte doit être entre guillemets
detail-deep = l'imbrication est trop profonde
detail-value = une valeur est incorrecte
detail-unexpected = quelque chose n'est pas à sa place
detail_place = ligne { $line }, colonne { $column }
