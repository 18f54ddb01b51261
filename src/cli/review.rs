//! `flipfour review`: the coach's review of one game of a file, all of them, or one player's, as
//! text, as JSON or as an annotated game.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::in_order::{in_order, lock};
use super::output::{Failure, complain, print};
use super::progress::Progress;
use super::review_json;
use super::setup::{ReadingArguments, Setup};
use super::values::{listed, within};
use super::words::words;
use crate::coach::{Costs, Effort, Review};
use crate::engine::{Engine, EngineOptions, Stop};
use crate::explorer::{Departure, Deviation, Library, name_key, names_like};
use crate::formats::Format;
use crate::game::{Record, Side};
use crate::storage::{Folders, GameFile};
use crate::text::Text;

/// Of the players that an unclear name fits.
const MOST_NAMES_LISTED: usize = 8;

#[derive(Args)]
pub(super) struct ReviewArguments {
    #[arg(help = words().about_file())]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), conflicts_with_all = ["all", "player"], help = words().about_number())]
    number: Option<u32>,
    #[arg(long, help = words().about_review_all())]
    all: bool,
    #[arg(long, value_name = "NAME", help = words().about_review_player())]
    player: Option<String>,
    #[arg(long, value_name = "EFFORT", value_parser = listed(Effort::ALL), ignore_case = true, help = words().about_effort())]
    effort: Option<Effort>,
    #[arg(long, help = words().about_json())]
    json: bool,
    #[arg(long, value_name = "FORMAT", value_parser = listed(&[Format::Pgn, Format::Sgf]), ignore_case = true, conflicts_with = "json", help = words().about_review_to())]
    to: Option<Format>,
    // The review is plain anyway, but a screen reader's user adds this to every command.
    #[arg(long = "plain", help = words().about_plain())]
    _plain: bool,
    #[command(flatten)]
    reading: ReadingArguments,
}

struct Reviews<'a> {
    arguments: &'a ReviewArguments,
    file: GameFile,
    text: Text,
    options: EngineOptions,
    /// Its connection may move between threads, but not be shared.
    library: Option<Mutex<Library>>,
    folders: &'a Folders,
}

pub(super) fn run(setup: &Setup, arguments: &ReviewArguments) -> Result<(), Failure> {
    let reviews = Reviews {
        arguments,
        file: arguments.reading.game_file(setup, &arguments.file)?,
        text: setup.text(),
        options: setup.preferences.effective().engine_options(),
        // A library that cannot be read is no reason to withhold the review.
        library: Library::open(&setup.folders).ok().map(Mutex::new),
        folders: &setup.folders,
    };
    if arguments.all || arguments.player.is_some() {
        return reviews.of_many();
    }
    if arguments.number.is_none() && reviews.file.has_many() {
        return Err(Failure::Input(reviews.in_file(&reviews.text.review_needs_a_choice())));
    }
    let record = reviews.file.game(arguments.number.unwrap_or(1) as usize);
    reviews.of_one(&record.map_err(|error| setup.failure(&error))?)
}

impl Reviews<'_> {
    fn of_one(&self, record: &Record) -> Result<(), Failure> {
        let bar = Progress::new();
        let review = self.review(record, self.options, &mut |done, all| {
            bar.show(done as u64, all as u64, self.text.reviewing(done, all));
        });
        drop(bar);
        let written = review.and_then(|review| self.write(record, &review, None));
        print(&written.map_err(Failure::Input)?)
    }

    /// A game that cannot be read or written is reported, and the others are still reviewed.
    fn of_many(&self) -> Result<(), Failure> {
        let Reviews { arguments, text, .. } = *self;
        let player = arguments.player.as_deref().map(|name| self.player(name)).transpose()?;
        let key = player.as_deref().map(name_key);
        let sides = |record: &Record| {
            let sits = |side: &Side| key == Some(name_key(&record.info().players[*side].name));
            Side::BOTH.into_iter().filter(sits).collect::<Vec<_>>()
        };
        let is_wanted = |record: &Record| key.is_none() || !sides(record).is_empty();
        let games = (1..).zip(self.file.games());
        let games = games.filter(|(_, game)| game.as_ref().map_or(true, is_wanted)).collect_vec();

        // Games go side by side, and the positions of each only if threads are left over.
        let all = games.len();
        let threads = arguments.effort.unwrap_or_default().threads(self.options);
        let share = NonZeroUsize::new(threads / all.max(1)).unwrap_or(NonZeroUsize::MIN);
        let options = EngineOptions { threads: share, ..self.options };
        let work = |(number, game): (usize, Result<Record, _>)| {
            let reviewed = game
                .map_err(|error| text.read_error(&error))
                .and_then(|record| Ok((self.review(&record, options, &mut |_, _| {})?, record)));
            (number, reviewed)
        };
        let bar = Progress::new();
        let (mut costs, mut done, mut all_good) = (Costs::default(), 0, true);
        let take = |(number, reviewed): (usize, Result<(Review, Record), String>)| {
            let written = reviewed.and_then(|(review, record)| {
                for side in sides(&record) {
                    costs.add(&record, &review, side);
                }
                self.write(&record, &review, Some(number))
            });
            all_good &= written.is_ok();
            bar.aside(|| self.tell(number, written))?;
            done += 1;
            bar.show(done as u64, all as u64, text.reviewed_games(done, all));
            Ok::<_, Failure>(())
        };
        in_order(threads.min(all), games.into_iter(), || work, take)?;
        drop(bar);
        match player {
            Some(name) if arguments.json => {
                print(&review_json::of_costs(&name, &costs).to_string())?
            }
            Some(name) if arguments.to.is_none() => print(&text.costs(&name, &costs))?,
            _ => {}
        }
        if all_good { Ok(()) } else { Err(Failure::Told) }
    }

    /// The one player of the file that `wanted` names.
    fn player(&self, wanted: &str) -> Result<String, Failure> {
        let text = self.text;
        let players = self.file.games().flatten().map(|record| record.info().players.clone());
        let names = players.flat_map(|players| [players.first.name, players.second.name]);
        let mut names = names_like(wanted, names.filter(|name| !name.is_empty()));
        let reason = match names.len() {
            1 => return Ok(names.remove(0)),
            0 => text.no_such_player(&text.excerpt(wanted)),
            _ => {
                let names = names.iter().take(MOST_NAMES_LISTED).map(|name| text.excerpt(name));
                text.several_players(&text.excerpt(wanted), &text.listed(names))
            }
        };
        Err(Failure::Input(self.in_file(&reason)))
    }

    /// One game of many. `--player` alone asks only for the summary.
    fn tell(&self, number: usize, written: Result<String, String>) -> Result<(), Failure> {
        let ReviewArguments { all, json, to, .. } = *self.arguments;
        match written {
            Ok(written) if json && all => print(&written),
            Ok(written) if all || to.is_some() => print(&format!("{}\n", written.trim_end())),
            Ok(_) => Ok(()),
            Err(reason) => {
                complain(&self.in_file(&self.text.in_game(number, &reason)));
                if json && all {
                    print(&json!({ "game": number, "error": reason }).to_string())?;
                }
                Ok(())
            }
        }
    }

    fn in_file(&self, reason: &str) -> String {
        format!("{}: {reason}", self.text.path(&self.file.path))
    }

    /// `number` is that of one game among many.
    fn write(
        &self,
        record: &Record,
        review: &Review,
        number: Option<usize>,
    ) -> Result<String, String> {
        let text = self.text.for_game(record.variant().game());
        if let Some(format) = self.arguments.to {
            let annotated = text.annotated_game(record, review);
            return format.write(&annotated).map_err(|error| text.write_error(error));
        }
        let departure =
            self.library.as_ref().and_then(|it| Departure::of(record, &lock(it)).ok()?);
        let deviations = Deviation::all_in(record, self.folders);
        if self.arguments.json {
            let mut answer = review_json::of_review(text, record, review);
            answer["left_known"] = departure.map(|it| review_json::of_departure(record, it)).into();
            answer["left_repertoire"] =
                deviations.iter().map(|it| review_json::of_deviation(record, it)).collect();
            if let Some(number) = number {
                let players = &record.info().players;
                answer["game"] = number.into();
                answer["players"] =
                    json!({ "first": players.first.name, "second": players.second.name });
            }
            return Ok(answer.to_string());
        }
        let game = text.labelled(&text.variant(record.variant()), &text.players(record));
        let heading = number.map(|number| text.game_heading(number));
        let mut title = heading.into_iter().chain([game, text.result(record.outcome())]);
        let mut moves =
            review.moves().map(|(node, judged)| text.reviewed_move(record, node, judged));
        let mut summary = text.review_summary(record, review);
        summary.extend(deviations.iter().map(|deviation| text.deviation(record, deviation)));
        summary.extend(departure.map(|departure| text.departure(record, &departure)));
        let title = title.join(&(text.full_stop() + &text.between_sentences()));
        let parts = [title, moves.join("\n"), summary.join("\n")];
        Ok(parts.iter().filter(|part| !part.is_empty()).join("\n\n"))
    }

    fn review(
        &self,
        record: &Record,
        options: EngineOptions,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review, String> {
        // A format that cannot hold the game says so before the wait.
        if let Some(format) = self.arguments.to {
            format.write(record).map_err(|error| self.text.write_error(error))?;
        }
        let (engine, stop) = (&mut Engine::new(options), &Stop::new());
        let review = match self.arguments.effort {
            Some(effort) => Review::with_effort(record, effort, engine, stop, progress),
            None => Review::of_game(record, engine, stop, progress),
        };
        review.map_err(|error| error.to_string())
    }
}
