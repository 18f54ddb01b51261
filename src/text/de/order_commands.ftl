
about_members_only = Nur Mitglieder spielen, schauen zu und lesen. Andere können um Aufnahme bitten
about_club_admit = Ein Konto zum Mitglied machen
about_club_organiser = Ein Konto darf Turniere leiten und Leute aufnehmen, stummschalten oder entfernen
about_club_remove_role = Das wieder aufheben
about_club_say = Allen Anwesenden etwas sagen, und jedem Neuen, bis du etwas anderes sagst
about_club_say_text = Die Nachricht. Eine leere nimmt die letzte weg
about_club_log = Auflisten, was du und die Leitung zuletzt getan haben
club_said = { $is_empty ->
    [true] Es gibt jetzt keine Nachricht des Tages
   *[false] Das ist jetzt die Nachricht des Tages
}
club_applicant = bittet um Aufnahme
club_bad_date = Ein Datum schreibt sich wie 2027-01-31.
club_database_fault-busy = ein anderes Programm benutzt diese Datenbank. Versuch es noch einmal
club_database_fault-disk = die Platte ist voll oder defekt
club_database_fault-access = diese Datei fehlt, oder du darfst sie und ihren Ordner nicht benutzen
club_database_fault-damaged = das ist keine Datenbank eines Clubs, oder sie ist beschädigt
