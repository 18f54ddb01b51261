about_library_add = Ajouter les parties de fichiers
about_library_files = Des fichiers de tout format lu. Un dossier désigne ses fichiers
about_library_list = Lister ce qui a été ajouté
about_library_remove = Retirer des parties. Leurs fichiers restent intacts
about_library_name = Un fichier tel qu'il est listé, son seul nom, ou son dossier

library_added =
    { $games ->
        [one] { $games } partie ajoutée
       *[other] { $games } parties ajoutées
    }{ $files ->
        [0] .
        [one] {" "}depuis 1 fichier.
       *[other] {" "}depuis { $files } fichiers.
    }
about_library_replace = Retirer les parties déjà venues de ces chemins
library_kept = Anciennes parties du même chemin conservées : { $games }. --replace les retire.
library_replaced = Anciennes parties du même chemin retirées : { $games }.
library_known =
    { $files ->
        [one] { $files } fichier était déjà dans la bibliothèque.
       *[other] { $files } fichiers étaient déjà dans la bibliothèque.
    }
library_no_games = il n'y a aucune partie à ajouter. Un dossier ne désigne que les fichiers qui s'y trouvent directement
library_more_faults = { $file } : autres parties illisibles : { $games }
library_empty = La bibliothèque est vide. Ajoutez des parties avec : flipfour library add FICHIER
library_own_games = vos parties terminées
library_total = parties en tout
library_lacks = { $name } n'est pas dans la bibliothèque. Pour voir son contenu : flipfour library list
library_ambiguous = { $name } peut désigner chacun de ceux-ci, donnez donc son chemin : { $paths }
library_removed =
    { $name } retiré ({ $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }).
about_library_export = Écrire les parties qu'un filtre choisit
about_library_export_to = transcript, json, ggf, pgn, sgf, csv, ou la dernière position en diagram
library_none_selected = aucune partie de la bibliothèque ne convient

library_error-busy = un autre flipfour modifie la bibliothèque. Réessayez quand il aura fini
library_error-newer = la bibliothèque vient d'un flipfour plus récent
library_error-damaged = la bibliothèque est endommagée. Supprimez son fichier et rajoutez vos parties
library_error-unusable = impossible de lire ou d'écrire la bibliothèque. Vérifiez la place sur le disque et vos droits sur son fichier
library_error-file = { $error }
