status_title = Status
history_title = Züge
no_moves_yet = Noch keine Züge
window_too_small = Fenster zu klein: { $columns }×{ $rows } nötig
new_game_title = Neue Partie
players_title = Spieler
settings_title = Einstellungen
preview_title = Vorschau
move_dialog_title = Zug wählen
move_prompt = Zug:
not_in_list = Das steht nicht in der Liste
open_title = Partie öffnen
open_prompt = Name oder Pfad:
no_saved_games = Noch keine Partien. Tippe einen Pfad wie ~/partie.json.
enter_opens_path = Enter öffnet diesen Pfad. Tab ergänzt ihn.
place_in_list = { $place } von { $all }
search_prompt = Suche:
no_game_matches = Keine Partie passt. Suche nach Spieler, Turnier, Jahr oder #Nummer.
variation_title = Züge: eine Variante
export_title = Partie exportieren
export_tip = Tippe einen Dateinamen oder Pfad. ↑ und ↓ wählen das Format.
short_format = Format
ask_game_number = Welche Partie? Tippe ihre Nummer:
save_game_title = Partie speichern als
save_settings_title = Einstellungen speichern als
load_settings_title = Einstellungen laden
save_game_tip = Jede Partie speichert sich selbst. Diese Kopie ändern spätere Züge nicht.
name_or_path_tip = Tippe einen Namen oder einen Pfad mit / oder ~.
help_title = Hilfe
keys_page = Tasten
question_title = Bitte bestätigen
problem_title = Hinweis
ask_overwrite = { $path } gibt es schon. Ersetzen?
ask_delete = { $name } endgültig löschen?
ask_resign = Diese Partie für { $side } aufgeben?
ask_reset = Alle Einstellungen zurücksetzen?
ok_button = OK
cancel_button = Abbrechen
start_button = Starten
open_button = Öffnen
delete_button = Löschen
save_button = Speichern…
load_button = Laden…
reset_button = Standard
yes_button = Ja
no_button = Nein
not_a_terminal = das Vollbildspiel braucht ein Terminal. Nutze ssh -t über SSH und --plain für Pipes und Skripte.
game_count =
    { $unreadable ->
        [0] { $games } Partien
       *[other] { $games } Partien, { $unreadable } nicht lesbar (Suche !)
    }

## Games and players, in a line each

human_in_brief = Ein Mensch an dieser Tastatur.

level_in_brief-beginner = Der Computer, für die ersten Partien.
level_in_brief-easy = Der Computer, der nur das Nächste sieht.
level_in_brief-medium = Der Computer, für eine lockere Partie.
level_in_brief-hard = Der Computer, für Geübte.
level_in_brief-expert = Der Computer, für starke Spieler.
level_in_brief-master = Der Computer in voller Stärke.

game_in_brief-reversi = Schließe gegnerische Steine ein und drehe sie um. Die Mehrheit gewinnt.
game_in_brief-connect4 = Wirf Steine in die Spalten. Vier in einer Reihe gewinnen.
