result_contradicted = Partie { $first }: die Züge widersprechen dem angegebenen Ergebnis. Solche Partien insgesamt: { $games }
about_column = Die Spalte einer Tabelle, in der die Züge stehen
about_analyse_depth = So viele Züge vorausrechnen, jedes Mal mit derselben Antwort
about_analyse_time = Die Zeit je Stellung. Vorgabe ist die eines Computerzugs
positions_answered = Stellungen: { $positions }
about_explore_side = Die Seite dieser Person: first oder second
