//! `flipfour library`: adding, listing and removing the explorer's games.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::explore::{FilterArguments, library_failure};
use super::output::{Failure, complain, print};
use super::progress::Progress;
use super::reading::ReadingArguments;
use super::setup::Setup;
use super::words::words;
use super::writing::{Target, target, write_games};
use crate::explorer::library::{Added, Change, Source};
use crate::explorer::{Filter, Library, LibraryError};
use crate::formats::ReadError;
use crate::storage::{Cause, FileError, GameFile, is_recent_game};
use crate::text::Text;

/// Of one file. The rest are only counted, because a file of another kind is bad on every line.
const MOST_FAULTS_SHOWN: usize = 20;
const GAMES_A_REDRAW: u32 = 256;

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
    let lines = match arguments.command.as_ref().unwrap_or(&LibraryCommand::List) {
        LibraryCommand::Add { files, replace, reading } => {
            return add(setup, files, *replace, reading);
        }
        LibraryCommand::Export { filter, to } => return export(setup, &filter.filter(), *to),
        LibraryCommand::List => list(setup).map_err(|error| library_failure(setup, &error))?,
        LibraryCommand::Remove { names } => remove(setup, names)?,
    };
    print(&lines.join("\n"))
}

fn list(setup: &Setup) -> Result<Vec<String>, LibraryError> {
    let text = setup.text();
    let library = Library::open(&setup.folders)?;
    let files = library.files()?;
    let own = library.own_game_count()?;
    if files.is_empty() && own == 0 {
        return Ok(vec![text.library_empty()]);
    }
    let rows = files.iter().map(|file| (file.games, text.path(&file.path)));
    let rows = rows.chain((own > 0).then(|| (own, text.library_own_games())));
    let rows = rows.chain([(own + games_in(&files), text.library_total())]);
    Ok(rows.map(|(games, name)| format!("{games:>8}  {name}")).collect())
}

fn export(setup: &Setup, filter: &Filter, target: Target) -> Result<(), Failure> {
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

fn remove(setup: &Setup, names: &[PathBuf]) -> Result<Vec<String>, Failure> {
    let text = setup.text();
    let failure = |error| library_failure(setup, &error);
    let mut library = Library::open(&setup.folders).map_err(failure)?;
    let mut meant = Vec::new();
    for name in names {
        let meanings = library.called(name).map_err(failure)?;
        let paths: Vec<String> = meanings.iter().map(|(path, _)| text.path(path)).collect();
        match paths.len() {
            0 => return Err(Failure::Input(text.library_lacks(&text.path(name)))),
            1 => meant.extend(meanings),
            _ => {
                return Err(Failure::Input(
                    text.library_ambiguous(&text.path(name), &paths.join(", ")),
                ));
            }
        }
    }
    let mut change = library.change().map_err(failure)?;
    meant
        .iter()
        .flat_map(|(_, files)| files)
        .try_for_each(|file| change.remove(file))
        .map_err(failure)?;
    change.commit().map_err(failure)?;
    Ok(meant
        .iter()
        .map(|(path, files)| text.library_removed(&text.path(path), games_in(files)))
        .collect())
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
    let mut run = Adding::new(text);
    let mut paths = Vec::new();
    for argument in arguments {
        match files_of(argument) {
            Ok(files) => paths.extend(files),
            Err(error) => run.faults.push(text.file_error(&error)),
        }
    }
    let size = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    run.all_bytes = paths.iter().map(size).sum();
    let mut add_all = || {
        let mut library = Library::open_to_change(&setup.folders)?;
        let mut change = library.change()?;
        for path in &paths {
            match reading.game_file(setup, path) {
                Ok(file) if is_recent_game(&setup.folders, &file.path) => run.known += 1,
                Ok(file) => run.add(&mut change, &file, replaces)?,
                Err(Failure::Input(fault)) => run.faults.push(fault),
                Err(_) => {}
            }
            run.done_bytes += size(path);
        }
        change.commit()
    };
    let result = add_all();
    let Adding { progress, faults, added, files, known, .. } = run;
    drop(progress);
    for fault in &faults {
        complain(fault);
    }
    result.map_err(|error| library_failure(setup, &error))?;
    if files + known + added.dropped == 0 {
        return Err(if faults.is_empty() {
            Failure::Input(text.library_no_games())
        } else {
            Failure::Told
        });
    }
    let lines = [
        Some(text.library_added(added.new, files)),
        (added.kept > 0).then(|| text.library_kept(added.kept)),
        (added.dropped > 0).then(|| text.library_replaced(added.dropped)),
        (known > 0).then(|| text.library_known(known)),
    ];
    print(&lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
    if faults.is_empty() { Ok(()) } else { Err(Failure::Told) }
}

/// A folder means its files, without hidden ones.
fn files_of(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries =
        fs::read_dir(path).map_err(|error| Cause::Io(error.kind(), error.to_string()).at(path))?;
    let shown =
        entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<PathBuf> =
        shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    Ok(files)
}

/// How far an `add` has come.
struct Adding {
    text: Text,
    progress: Progress,
    done_bytes: u64,
    all_bytes: u64,
    games: u32,
    files: u32,
    added: Added,
    known: u32,
    /// Told at the end, so that they do not tear the progress bar.
    faults: Vec<String>,
}

impl Adding {
    fn new(text: Text) -> Adding {
        let progress = Progress::new();
        let faults = Vec::new();
        Adding {
            text,
            progress,
            done_bytes: 0,
            all_bytes: 0,
            games: 0,
            files: 0,
            added: Added::default(),
            known: 0,
            faults,
        }
    }

    fn add(
        &mut self,
        change: &mut Change,
        file: &GameFile,
        replaces: bool,
    ) -> Result<(), LibraryError> {
        let text = self.text;
        let mut bad_games = 0;
        let games_before = self.games;
        let added = change.add_file(file, replaces, |number, fault| match fault {
            None => {
                self.games += 1;
                if self.games.is_multiple_of(GAMES_A_REDRAW) {
                    self.progress.show(
                        self.done_bytes,
                        self.all_bytes,
                        text.number_of_games(self.games as usize),
                    );
                }
            }
            // The files of games beside it use these names.
            Some(ReadError::OnlyNames) => {}
            Some(fault) => {
                bad_games += 1;
                if bad_games <= MOST_FAULTS_SHOWN {
                    self.faults.push(text.file_error(&file.fault(number, fault)));
                }
            }
        })?;
        if bad_games > MOST_FAULTS_SHOWN {
            self.faults.push(
                text.library_more_faults(&text.path(&file.path), bad_games - MOST_FAULTS_SHOWN),
            );
        }
        let Some(Added { new, kept, dropped }) = added else {
            self.known += 1;
            return Ok(());
        };
        self.files += u32::from(self.games > games_before);
        let all = self.added;
        self.added =
            Added { new: all.new + new, kept: all.kept + kept, dropped: all.dropped + dropped };
        Ok(())
    }
}
