//! `flipfour library`: adding, listing and removing the explorer's games.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use itertools::Itertools;

use super::convert::{Target, target, write_games};
use super::explore::{FilterArguments, library_failure};
use super::output::{Failure, complain, print};
use super::progress::Progress;
use super::setup::{ReadingArguments, Setup};
use super::words::words;
use crate::explorer::library::{Added, Source};
use crate::explorer::{Filter, Library, LibraryError};
use crate::formats::ReadError;
use crate::storage::{FileError, io_error, is_recent_game};

/// Of one file. The rest are only counted, because a file of another kind is bad on every line.
const MOST_FAULTS_SHOWN: usize = 20;
const GAMES_A_REDRAW: usize = 256;

#[derive(Args)]
#[command(disable_help_subcommand = true)]
pub(super) struct LibraryArguments {
    #[command(subcommand)]
    command: Option<LibraryCommand>,
}

#[derive(Subcommand)]
enum LibraryCommand {
    #[command(about = words().about_library_add())]
    Add {
        #[arg(value_name = "FILE", required = true, help = words().about_library_files())]
        files: Vec<PathBuf>,
        #[arg(long, help = words().about_library_replace())]
        replace: bool,
        #[command(flatten)]
        reading: ReadingArguments,
    },
    #[command(about = words().about_library_list())]
    List,
    #[command(about = words().about_library_export())]
    Export {
        #[command(flatten)]
        filter: FilterArguments,
        #[arg(long, value_name = "FORMAT", value_parser = target(false), ignore_case = true, help = words().about_library_export_to())]
        to: Target,
    },
    #[command(about = words().about_library_remove())]
    Remove {
        #[arg(value_name = "NAME", required = true, help = words().about_library_name())]
        names: Vec<PathBuf>,
    },
}

pub(super) fn run(setup: &Setup, arguments: &LibraryArguments) -> Result<(), Failure> {
    match arguments.command.as_ref().unwrap_or(&LibraryCommand::List) {
        LibraryCommand::Add { files, replace, reading } => add(setup, files, *replace, reading),
        LibraryCommand::Export { filter, to } => export(setup, filter.filter(), *to),
        LibraryCommand::List => print(&list(setup).map_err(|it| library_failure(setup, &it))?),
        LibraryCommand::Remove { names } => remove(setup, names),
    }
}

fn list(setup: &Setup) -> Result<String, LibraryError> {
    let text = setup.text();
    let library = Library::open(&setup.folders)?;
    let files = library.files()?;
    let own = library.own_game_count()?;
    if files.is_empty() && own == 0 {
        return Ok(text.library_empty());
    }
    let rows = files.iter().map(|file| (file.games, text.path(&file.path)));
    let rows = rows.chain((own > 0).then(|| (own, text.library_own_games())));
    let rows = rows.chain([(own + games_in(&files), text.library_total())]);
    Ok(rows.map(|(games, name)| format!("{games:>8}  {name}")).join("\n"))
}

fn export(setup: &Setup, filter: Filter, target: Target) -> Result<(), Failure> {
    let batches = Library::open(&setup.folders).and_then(|library| library.into_games(filter));
    let batches = batches.map_err(|error| library_failure(setup, &error))?;
    let mut fault = None;
    let mut count = 0;
    let games =
        batches.map_while(|batch| batch.map_err(|error| fault = Some(error)).ok()).flatten();
    let written = write_games(setup, "library", (1..).zip(games.inspect(|_| count += 1)), target);
    match fault {
        Some(error) => Err(library_failure(setup, &error)),
        None if count == 0 => Err(Failure::Input(setup.text().library_none_selected())),
        None => written,
    }
}

fn remove(setup: &Setup, names: &[PathBuf]) -> Result<(), Failure> {
    let text = setup.text();
    let failure = |error| library_failure(setup, &error);
    let mut library = Library::open(&setup.folders).map_err(failure)?;
    let mut meant = Vec::new();
    for name in names {
        let meanings = library.called(name).map_err(failure)?;
        let name = text.path(name);
        let paths = meanings.iter().map(|(path, _)| text.path(path)).join(", ");
        match meanings.len() {
            0 => return Err(Failure::Input(text.library_lacks(&name))),
            1 => meant.extend(meanings),
            _ => return Err(Failure::Input(text.library_ambiguous(&name, &paths))),
        }
    }
    let mut change = library.change().map_err(failure)?;
    for file in meant.iter().flat_map(|(_, files)| files) {
        change.remove(file).map_err(failure)?;
    }
    change.commit().map_err(failure)?;
    let line =
        |(path, files): &(PathBuf, Vec<_>)| text.library_removed(&text.path(path), games_in(files));
    print(&meant.iter().map(line).join("\n"))
}

fn games_in(files: &[Source]) -> u32 {
    files.iter().map(|file| file.games).sum()
}

/// A bad game or file is reported, and the others are kept.
fn add(
    setup: &Setup,
    arguments: &[PathBuf],
    replaces: bool,
    reading: &ReadingArguments,
) -> Result<(), Failure> {
    let text = setup.text();
    let (folders, mut faults): (Vec<_>, Vec<_>) = arguments
        .iter()
        .map(|it| files_of(it).map_err(|error| text.file_error(&error)))
        .partition_result();
    let paths = folders.concat();
    let size = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    let (mut done_bytes, all_bytes) = (0, paths.iter().map(size).sum());
    let (mut games, mut files, mut known, mut all) = (0_usize, 0, 0, Added::default());
    // Faults are told at the end, so that they do not tear the progress bar.
    let mut add_all = |progress: Progress| {
        let mut library = Library::open_to_change(&setup.folders)?;
        let mut change = library.change()?;
        for path in &paths {
            let (games_before, bytes_before, mut bad_games) = (games, done_bytes, 0_usize);
            done_bytes += size(path);
            let file = match reading.game_file(setup, path) {
                Ok(file) => file,
                Err(Failure::Input(fault)) => {
                    faults.push(fault);
                    continue;
                }
                Err(_) => continue,
            };
            let hear = |number, fault| match fault {
                None => {
                    games += 1;
                    if games.is_multiple_of(GAMES_A_REDRAW) {
                        progress.show(bytes_before, all_bytes, text.number_of_games(games));
                    }
                }
                // The files of games beside it use these names.
                Some(ReadError::OnlyNames) => {}
                Some(fault) => {
                    bad_games += 1;
                    if bad_games <= MOST_FAULTS_SHOWN {
                        faults.push(text.file_error(&file.fault(number, fault)));
                    }
                }
            };
            let is_own = is_recent_game(&setup.folders, &file.path);
            match if is_own { None } else { change.add_file(&file, replaces, hear)? } {
                Some(added) => {
                    all.new += added.new;
                    all.kept += added.kept;
                    all.dropped += added.dropped;
                }
                None => known += 1,
            }
            if let Some(more @ 1..) = bad_games.checked_sub(MOST_FAULTS_SHOWN) {
                faults.push(text.library_more_faults(&text.path(&file.path), more));
            }
            files += u32::from(games > games_before);
        }
        change.commit()
    };
    let result = add_all(Progress::new());
    complain(&faults.join("\n"));
    result.map_err(|error| library_failure(setup, &error))?;
    if files + known + all.dropped > 0 {
        let lines = [
            Some(text.library_added(all.new, files)),
            (all.kept > 0).then(|| text.library_kept(all.kept)),
            (all.dropped > 0).then(|| text.library_replaced(all.dropped)),
            (known > 0).then(|| text.library_known(known)),
        ];
        print(&lines.into_iter().flatten().join("\n"))?;
    } else if faults.is_empty() {
        return Err(Failure::Input(text.library_no_games()));
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::Told) }
}

/// A folder means its files, without hidden ones.
fn files_of(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).map_err(io_error(path))?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    Ok(shown.map(|entry| entry.path()).filter(|path| path.is_file()).sorted().collect())
}
