### feature = "library"

about_library_add = Add the games of some files
about_library_files = Files in any format that is read. A folder means its files
about_library_list = List what has been added
about_library_remove = Take games out again. Their files are left alone
about_library_name = A file as it is listed, its name alone, or its folder

# (games: u32, files: u32)
library_added =
    Added { $games ->
        [one] 1 game
       *[other] { $games } games
    }{ $files ->
        [0] .
        [one] {" "}from 1 file.
       *[other] {" "}from { $files } files.
    }
about_library_replace = Take out the games that these paths gave before
# (games: u32)
library_kept =
    Kept the { $games ->
        [one] 1 game
       *[other] { $games } games
    } added earlier from the same path. --replace takes them out.
# (games: u32)
library_replaced =
    Took out the { $games ->
        [one] 1 game
       *[other] { $games } games
    } added earlier from the same path.
# (files: u32)
library_known =
    { $files ->
        [one] 1 file was in the library already.
       *[other] { $files } files were in the library already.
    }
library_no_games = there are no games to add. A folder means only the files directly in it
# (file: &str, games: usize)
library_more_faults = { $file }: more games that cannot be read: { $games }
library_empty = The library is empty. Add games with: flipfour library add FILE
library_own_games = your own finished games
library_total = games in all
library_lacks = { $name } is not in the library. To see what is: flipfour library list
# (name: &str, paths: &str)
library_ambiguous = { $name } can mean any of these, so give its path: { $paths }
# (name: &str, games: u32)
library_removed =
    Removed { $name } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    }).
about_library_export = Write the games that a filter selects
about_library_export_to = transcript, json, ggf, pgn, sgf, csv, or the last position as diagram
library_none_selected = no game of the library fits

# (error: &explorer::LibraryError) by variant
library_error-busy = another flipfour is changing the library. Try again when it is done
library_error-newer = the library comes from a newer flipfour
library_error-damaged = the library is damaged. Delete its file and add your games again
library_error-unusable = the library cannot be read or written. Check that the disk has room and that its file is yours
library_error-file = { $error }
