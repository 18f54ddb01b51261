## What a parser of TOML or JSON has found. In English its own words are shown.

detail-cut = der Text endet zu früh
detail-twice = ein Eintrag steht doppelt
detail-missing = { $name } fehlt
detail-unquoted = Text braucht Anführungszeichen
detail-deep = zu tief verschachtelt
detail-value = ein Wert ist falsch
detail-unexpected = etwas steht an falscher Stelle
detail_place = Zeile { $line }, Spalte { $column }
