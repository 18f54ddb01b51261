status_title = État
history_title = Coups
no_moves_yet = Aucun coup joué
window_too_small = Fenêtre trop petite : il faut { $columns }×{ $rows }
new_game_title = Nouvelle partie
players_title = Joueurs
settings_title = Réglages
preview_title = Aperçu
move_dialog_title = Choisir un coup
move_prompt = Coup :
not_in_list = Ce n'est pas dans la liste
open_title = Ouvrir une partie
open_prompt = Nom ou chemin :
no_saved_games = Aucune partie enregistrée. Tapez un chemin, comme ~/partie.json.
enter_opens_path = Entrée ouvre ce chemin. Tab le complète.
place_in_list = { $place } sur { $all }
search_prompt = Chercher :
no_game_matches = Aucune partie. Cherchez un joueur, un tournoi, une année ou un #numéro.
variation_title = Variante
export_title = Exporter la partie
export_tip = Tapez un nom de fichier ou un chemin. ↑ et ↓ choisissent le format.
short_format = format
ask_game_number = Quelle partie ? Tapez son numéro :
save_game_title = Enregistrer la partie sous
save_settings_title = Enregistrer les réglages sous
load_settings_title = Charger des réglages
save_game_tip = Toute partie s'enregistre seule. Ceci en garde une copie que la suite ne change pas.
name_or_path_tip = Tapez un nom, ou un chemin avec / ou ~.
help_title = Aide
keys_page = Touches
question_title = Confirmation
problem_title = Attention
ask_overwrite = { $path } existe déjà. Le remplacer ?
ask_delete = Supprimer définitivement { $name } ?
ask_resign = Abandonner cette partie pour { $side } ?
ask_reset = Rétablir tous les réglages par défaut ?
ok_button = OK
cancel_button = Annuler
start_button = Jouer
open_button = Ouvrir
delete_button = Supprimer
save_button = Sauver…
load_button = Charger…
reset_button = Défaut
yes_button = Oui
no_button = Non
not_a_terminal = le plein écran demande un terminal. Par SSH, utilisez ssh -t. Pour les tubes et les scripts, utilisez --plain.
game_count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }{ $unreadable ->
        [0] {""}
        [one] , { $unreadable } illisible (cherchez !)
       *[other] , { $unreadable } illisibles (cherchez !)
    }

## Games and players, in a line each

human_in_brief = Une personne à ce clavier.

level_in_brief-beginner = L'ordinateur, pour vos débuts.
level_in_brief-easy = L'ordinateur, qui ne voit que l'évident.
level_in_brief-medium = L'ordinateur, pour une partie détendue.
level_in_brief-hard = L'ordinateur, pour joueurs exercés.
level_in_brief-expert = L'ordinateur, pour joueurs forts.
level_in_brief-master = L'ordinateur à pleine puissance.

game_in_brief-reversi = Encadrez des pions pour les retourner. Qui en a le plus gagne.
game_in_brief-connect4 = Lâchez des pions dans les colonnes. Quatre alignés gagnent.
