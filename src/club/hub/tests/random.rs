//! Random commands, drops, full disks and restarts, with what must hold after each of them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::room::*;
use crate::club::hub::Task;
use crate::club::reports::as_json;
use crate::settings::Choice;

const KEYS: [Option<&str>; 7] =
    [Some("ann"), Some("bob"), Some("cat"), Some("dan"), Some("eve"), None, None];
const COMMANDS: [&str; 7] = [
    "",
    "",
    "play connect4",
    "play reversi 1+1",
    "invite connect4 4x4 1",
    "invite reversi 4x4",
    "watch ann",
];
const OTHER_COMMANDS: [&str; 5] =
    ["challenge house.easy connect4 4x4 1", "join 1", "wall 1", "bot connect4", "bot join 1"];

struct Run {
    room: Room,
    rng: Pcg32,
    /// Without events, measures, bots and the house, more games get finished.
    is_broad: bool,
    /// Every code that anyone has been shown, spent ones too.
    codes: Vec<String>,
    endings: BTreeMap<TableId, Ending>,
}

impl Run {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.rng).cloned()
    }

    fn step(&mut self) -> Option<()> {
        let visits = self.room.hub.visits.matching(|_| true);
        match self.rng.random_range(0..if self.is_broad { 128 } else { 100 }) {
            0 => {
                self.room.hub.store.refuse_writes(false);
                self.room.restart(DAY);
            }
            1..4 => self.room.hub.store.refuse_writes(self.rng.random_ratio(1, 4)),
            4..9 => {
                let time = self.pick(&[SECOND, SECOND, 20 * SECOND, MINUTE, 15 * DAY])?;
                self.room.hub.store.refuse_writes(false);
                self.room.let_house_move();
                self.room.wait(time);
                for (_, game) in self.room.hub.tables.running() {
                    let is_banned = |side| self.room.hub.accounts[game.players[side]].is_banned;
                    assert!(!Side::BOTH.into_iter().any(is_banned));
                }
            }
            9..21 if visits.len() < 8 => {
                let key = self.pick(&KEYS)?;
                let latest = Vec::from_iter(self.codes.iter().rev().take(4).cloned());
                let code = if self.rng.random_ratio(1, 3) { self.pick(&latest) } else { None };
                let user = self.pick(&[key.unwrap_or("ann"), "bob"])?;
                let is_other = self.is_broad && self.rng.random();
                let command = self.pick(if is_other { &OTHER_COMMANDS[..] } else { &COMMANDS })?;
                // A bot's key is of no other use, so only one may become that.
                let key = if command.starts_with("bot") { Some("eve") } else { key };
                let visit = self.room.ssh(key, code.as_deref().unwrap_or(user), command).ok()?;
                self.ask(visit, Request::ChooseName(Some(user.to_owned())));
            }
            9..24 => {
                let visit = self.pick(&visits)?;
                self.room.drop_line(visit);
            }
            24..50 => {
                let visit = self.pick(&visits)?;
                let request = self.any_request(visit)?;
                self.ask(visit, request);
            }
            100..114 => {
                let visit = self.pick(&visits)?;
                let request = Request::Event(self.any_event_request()?);
                self.ask(visit, request);
            }
            114..119 => {
                let visit = self.pick(&visits)?;
                self.pass_a_key(visit)?;
            }
            119..123 => self.take_a_measure(&visits)?,
            123..126 => self.room.let_house_move(),
            126.. => {
                let (key, request) =
                    (self.pick(&KEYS)?.map(str::to_owned), self.any_event_request()?);
                let _ = self.room.answer(|reply| Task::AskOfEvent(key, request, reply));
            }
            _ => {
                let seated = self.room.hub.visits.matching(|visit| self.room.is_at_table(visit));
                let visit = self.pick(&seated)?;
                let view = self.room.view(visit).clone();
                let mv = self.pick(&view.table.record().position().legal_moves())?;
                let (table, revision) = (view.id, view.table.revision());
                self.ask(visit, Request::Play { table, revision, command: Command::Play(mv) });
            }
        }
        Some(())
    }

    /// The next step toward another key for this visit's account.
    fn pass_a_key(&mut self, visit: VisitId) -> Option<()> {
        let Some(link) = self.room.hub.links.get(&visit.player) else {
            self.ask(visit, Request::LinkKey);
            return Some(());
        };
        if let Some(asking) = link.asking {
            let fingerprint = self.room.hub.visits[asking].caller.key.clone()?;
            let is_mine = self.rng.random_ratio(1, 4);
            self.ask(visit, Request::ConfirmKey { fingerprint, is_mine });
        } else {
            let (code, key) = (link.code.reveal(), self.pick(&KEYS)?);
            self.room.ssh(key, &code, "").ok()?;
        }
        Some(())
    }

    /// As the host, or as a visitor who may have no right to it. Most measures let people in.
    fn take_a_measure(&mut self, visits: &[VisitId]) -> Option<()> {
        let player = PlayerId(self.rng.random_range(-1..12));
        let any = self.pick(Measure::ALL)?;
        if self.rng.random_ratio(1, 3) {
            let (visit, other) = (self.pick(visits)?, self.pick(visits)?);
            self.room.ask(visit, Request::Take(any, other.player));
        } else {
            let measure = self.pick(&[any, Measure::Appoint, Measure::Appoint, Measure::Unban])?;
            self.room.hub.store.take_measure(None, measure, player).ok()?;
            self.room.perform(Task::Tick);
        }
        Some(())
    }

    fn any_event_request(&mut self) -> Option<EventRequest> {
        let listed = self.room.hub.events.listed.iter().map(|card| card.id);
        let id = self.pick(&Vec::from_iter(listed.chain([EventId(1)])))?;
        let name = self.pick(&KEYS)?.unwrap_or("guest#5").to_owned();
        let is_yes = self.rng.random();
        let ruling = self.pick(&[
            Ruling::Stop,
            Ruling::CloseToNewcomers(is_yes),
            Ruling::Remove(name.clone()),
            Ruling::Correct(1, name, Ordering::Less),
        ])?;
        let usual = Plan::usual(self.pick(System::ALL)?);
        let plan = Plan { pause_seconds: 5, minutes: 3, admits_bots: true, ..usual };
        let terms = terms(self.pick(&["", "1+0"])?, is_yes);
        let is_full = self.room.hub.events.listed.iter().any(|card| card.stage != Stage::Finished);
        self.pick(&[
            if is_full { EventRequest::Join(id) } else { EventRequest::New(plan, terms) },
            EventRequest::Join(id),
            EventRequest::Join(id),
            EventRequest::Rule(id, Ruling::Start),
            EventRequest::Rule(id, ruling),
            if is_yes { EventRequest::Look(id) } else { EventRequest::Wall(id) },
            if is_yes { EventRequest::LookAway } else { EventRequest::Withdraw(id) },
        ])
    }

    /// Also for tables, offers and keys that are other people's.
    fn any_request(&mut self, visit: VisitId) -> Option<Request> {
        let hub = &self.room.hub;
        let offers: Vec<OfferId> = hub.offers.all.keys().copied().chain([OfferId(0)]).collect();
        let tables: Vec<TableId> = hub.tables.all.keys().copied().chain([TableId(1)]).collect();
        let table = match hub.visits.all[&visit].table {
            Some(own) if self.rng.random_ratio(3, 4) => own,
            _ => self.pick(&tables)?,
        };
        let offer = self.pick(&offers)?;
        let name = self.pick(&KEYS)?.unwrap_or("guest#5").to_owned();
        let player = PlayerId(self.rng.random_range(-1..12));
        let terms = terms(self.pick(&["", "1+0"])?, self.rng.random());
        let side = self.pick(&Side::BOTH)?;
        let command = self.pick(&[
            Command::Resign(side),
            Command::Offer(Proposal::Draw),
            Command::Offer(Proposal::Takeback),
            Command::Decline,
            Command::Undo,
            Command::Abandon(Some(side)),
        ])?;
        let is_yes = self.rng.random();
        self.pick(&[
            Request::Play { table, revision: 0, command: command.clone() },
            Request::Play { table, revision: 1, command },
            Request::Find(terms),
            Request::Seek(terms.into()),
            Request::Invite(terms.into()),
            Request::Challenge(name.clone(), terms.into()),
            Request::Accept(offer),
            Request::Dismiss(offer),
            Request::Open(table),
            Request::Leave(table),
            Request::Abort(table),
            Request::Claim(table),
            Request::Rematch(table),
            Request::ShareBoard(table),
            Request::Say(Venue::Table(table), Speech::Phrase(Phrase::Hello)),
            Request::Watch(name.clone()),
            Request::Block(player),
            Request::Unblock(player),
            Request::LookAtLobby(is_yes),
            Request::Profile { name: name.clone(), before: None },
            Request::ChooseName(is_yes.then(|| name.clone())),
            Request::ChangeName(if is_yes { Naming::Account } else { Naming::Guest }),
            Request::RefuseTakebacks(is_yes),
            Request::Say(Venue::Event(EventId(1)), Speech::Typed(name.clone())),
            Request::Announce(name.clone()),
            Request::OpenDesk,
            Request::KeepGame(None),
            Request::Apply,
            Request::LinkKey,
            Request::ConfirmKey { fingerprint: name.clone(), is_mine: is_yes },
            Request::RemoveKey(name),
        ])
    }

    /// Only the one in the seat makes a move, and only the two players end a game.
    fn ask(&mut self, visit: VisitId, request: Request) {
        self.room.wait(Duration::ZERO);
        let before: Vec<_> = (self.room.hub.tables.all.iter())
            .map(|(id, hosted)| (*id, hosted.table.clone(), hosted.seats))
            .collect();
        self.room.ask(visit, request);
        for (id, table, seats) in before {
            let Some(after) = self.room.hub.tables.all.get(&id).map(|hosted| &hosted.table) else {
                continue;
            };
            if after.record().main_line().len() > table.record().main_line().len() {
                assert_eq!(seats[table.turn()], Some(visit));
            } else if after.revision() != table.revision() {
                assert!(seats.has(Some(visit)));
            }
        }
    }

    fn check(&mut self) {
        let hub = &self.room.hub;
        for (visit, seen) in
            self.room.seen.iter().filter(|(visit, _)| hub.visits.all.contains_key(visit))
        {
            assert_eq!(seen.table.as_ref().map(|view| view.id), hub.visits.all[visit].table);
            if let Some(view) = &seen.table {
                let stored = hub.store.game(view.id).unwrap().unwrap();
                assert_eq!(stored.record.main_line(), view.table.record().main_line());
                assert_eq!(stored.record.ending(), view.table.ending());
                assert_eq!(stored.rating_changes, view.rating_changes);
                assert_ne!(stored.players.first, stored.players.second);
                if let Some(ending) = self.endings.get(&view.id).copied().or(view.table.ending()) {
                    assert_eq!(view.table.ending(), Some(ending));
                    self.endings.insert(view.id, ending);
                }
            }
            let Some(lobby) = &seen.lobby else { continue };
            let invitations = lobby.offers.iter().filter_map(|offer| {
                let Audience::Invited(line, _) = &offer.audience else { return None };
                assert_eq!(offer.from.id, lobby.me.id);
                Some(line)
            });
            for line in invitations.chain(&lobby.account.link_line).chain(&lobby.account.way_back) {
                self.codes.extend(Some(code_in(line)).filter(|code| !self.codes.contains(code)));
            }
        }
        for (&id, hosted) in &hub.events.all {
            assert_eq!(as_json(&hosted.event), as_json(&hub.store.event(id).unwrap().unwrap()));
        }
        let mut on_the_clock = HashSet::new();
        for game in hub.tables.all.values().filter(|game| game.is_on_the_clock()) {
            let players = [game.players.first, game.players.second];
            assert!(
                players.iter().all(|it| it.house_level().is_some() || on_the_clock.insert(*it))
            );
        }
    }

    /// Each rating is the start plus the changes of its games. Returns how many were counted.
    fn audit_ratings(&self) -> u32 {
        let store = &self.room.hub.store;
        let mut counted = 0;
        for &game in Game::ALL {
            for (name, rating) in store.ranking(game).unwrap() {
                let player = store.player_named(&name).unwrap().unwrap();
                let games = store.finished_games(Some(player), Duration::ZERO).unwrap().into_iter();
                let changes: Vec<i32> = (games.map(|id| store.game(id).unwrap().unwrap()))
                    .filter(|stored| stored.record.variant().game() == game)
                    .filter_map(|stored| {
                        Some(stored.rating_changes?[stored.players.side_of(player)?])
                    })
                    .collect();
                assert_eq!(rating.games as usize, changes.len());
                assert_eq!(rating.points, 1500 + changes.iter().sum::<i32>());
                counted += rating.games;
            }
        }
        counted
    }
}

/// Returns how many rated results there were, and how many games in events.
fn run(seed: u64) -> (u32, usize) {
    println!("seed {seed}");
    let room = Room::with(ClubSettings { members_only: seed % 4 == 3, ..Default::default() });
    let rng = Pcg32::seed_from_u64(seed);
    let mut run =
        Run { room, rng, is_broad: seed % 2 == 1, codes: Vec::new(), endings: BTreeMap::new() };
    if run.is_broad {
        let ann = run.room.account("ann", "");
        run.room.hub.store.take_measure(None, Measure::Appoint, ann.player).unwrap();
    }
    for _ in 0..1000 {
        run.step();
        run.check();
    }
    let rated = run.audit_ratings();

    // With everyone gone and every game lapsed, nothing is left in memory or in time.
    let room = &mut run.room;
    room.hub.store.refuse_writes(false);
    for visit in room.hub.visits.matching(|_| true) {
        room.drop_line(visit);
    }
    room.wait(365 * DAY);
    let visit = room.account("last", "");
    room.drop_line(visit);
    room.wait(MINUTE);
    let hub = &room.hub;
    assert!(hub.accounts.ids().is_empty() && hub.links.is_empty());
    assert!(hub.tables.all.is_empty() && hub.offers.all.is_empty());
    assert_eq!(hub.next_deadline(), None);
    let events = hub.events.listed.iter().map(|card| hub.store.event(card.id).unwrap().unwrap());
    (rated, events.map(|event| event.pairings.len()).sum())
}

#[test]
fn whatever_happens_what_was_shown_is_stored_and_each_rating_counts_once() {
    let (rated, paired): (Vec<_>, Vec<_>) = (0..40).map(run).unzip();
    assert!(rated.iter().sum::<u32>() > 12, "the runs are too tame: {rated:?}");
    assert!(paired.iter().sum::<usize>() > 12, "the runs are too tame: {paired:?}");
}
