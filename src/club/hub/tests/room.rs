//! A hub, its visitors, and what each of them has been shown.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crate::club::address::PublicAddress;
use crate::club::command::Command as Typed;
use crate::club::door::Caller;
use crate::club::hub::visits::Result;
pub(super) use crate::club::hub::visits::VisitId;
use crate::club::hub::{Arrival, Hub, Task};
use crate::club::login::Code;
use crate::club::store::Store;
use crate::club::time::Clock;
pub(super) use crate::club::time::{DAY, HOUR, MINUTE, SECOND};
use crate::coach::Learner;
use crate::engine::EngineOptions;
use crate::formats::transcript;
pub(super) use crate::front::lobby::*;
pub(super) use crate::game::{
    BySide, Ending, Game, Move, Outcome, Record, Side, Termination, Variant,
};
use crate::play::Engines;
pub(super) use crate::play::{Command, Offer as Proposal, Refusal};
pub(super) use crate::settings::ClubSettings;
use crate::text::{Locale, Text};

pub(super) const RED_WINS: &str = "1212121";
pub(super) const NOT_ALLOWED: Notice = Notice::Table(Refusal::NotAllowed);

#[derive(Default)]
pub(super) struct Seen {
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) table: Option<Sitting>,
    pub(super) lobby: Option<Lobby>,
    pub(super) attendance: Option<Attendance>,
    pub(super) profile: Option<Profile>,
    pub(super) desk: Desk,
    pub(super) own_game: Option<(Box<Record>, bool)>,
    pub(super) learner: Learner,
    pub(super) notices: Vec<Notice>,
}

pub(super) struct Room {
    pub(super) hub: Hub,
    pub(super) now: Duration,
    pub(super) seen: BTreeMap<VisitId, Seen>,
    /// The address and the line that all visitors share.
    pub(super) caller: Caller,
}

pub(super) fn terms(clock: &str, rated: bool) -> Terms {
    Terms { variant: Variant::standard(Game::ConnectFour), clock: clock.parse().ok(), rated }
}

/// For a rated game with no clock.
pub(super) fn wish() -> Wish {
    terms("", true).into()
}

/// The code in a line such as `ssh -t -p 7 CODE@host`.
pub(super) fn code_in(line: &str) -> String {
    line.rsplit([' ', '@']).nth(1).unwrap().to_owned()
}

impl Room {
    pub(super) fn new() -> Room {
        Room::with(ClubSettings::default())
    }

    pub(super) fn with(settings: ClubSettings) -> Room {
        Room::on(Store::in_memory(), settings)
    }

    /// A room in which these accounts have logged in, each with `command`.
    pub(super) fn of<const N: usize>(names: [&str; N], command: &str) -> (Room, [VisitId; N]) {
        let mut room = Room::new();
        let visits = names.map(|name| room.account(name, command));
        (room, visits)
    }

    /// A room with a [pair](Room::pair) who have dropped discs in these columns.
    pub(super) fn game(clock: &str, columns: &str) -> (Room, [VisitId; 2]) {
        let mut room = Room::new();
        let pair = room.pair(clock);
        room.play(pair, columns);
        (room, pair)
    }

    pub(super) fn on(store: Store, settings: ClubSettings) -> Room {
        let address = PublicAddress::new(None, "127.0.0.1:7".parse().unwrap());
        let clock = Clock::start();
        let now = clock.now();
        let hub = Hub::new(store, settings, address, 1, clock, now).unwrap();
        Room { hub, now, seen: BTreeMap::new(), caller: Caller::at("192.0.2.1".parse().unwrap()) }
    }

    /// As after SIGKILL: a new hub, with nothing but the store.
    pub(super) fn restart(&mut self, downtime: Duration) {
        self.now += downtime;
        self.seen.clear();
        let old = &mut self.hub;
        let store = std::mem::replace(&mut old.store, Store::in_memory());
        let settings = old.settings.clone();
        self.hub = Hub::new(store, settings, old.address.clone(), 2, old.clock, self.now).unwrap();
        self.read_news();
    }

    pub(super) fn perform(&mut self, task: Task) {
        self.hub.perform(task, self.now);
        self.read_news();
    }

    pub(super) fn answer<T>(&mut self, task: impl FnOnce(mpsc::Sender<T>) -> Task) -> T {
        let (reply, answer) = mpsc::channel();
        self.perform(task(reply));
        answer.recv().unwrap()
    }

    /// `ssh -t user@host command`, with the key of that name.
    pub(super) fn ssh(&mut self, key: Option<&str>, user: &str, command: &str) -> Result<VisitId> {
        let Ok(Typed::Enter(intent)) = Typed::read(command.as_bytes()) else { panic!("{command}") };
        let key = key.map(str::to_owned);
        let caller = Caller { key, user: user.to_owned(), ..self.caller.clone() };
        let seen = Seen::default();
        let mailbox = Arc::clone(&seen.mailbox);
        let arrival = Arrival { caller, code: Code::read(user), intent, mailbox };
        let visit = self.answer(|reply| Task::Arrive(arrival, reply))?.visit;
        self.seen.insert(visit, seen);
        self.read_news();
        Ok(visit)
    }

    /// At the first login it agrees to the name.
    pub(super) fn account(&mut self, name: &str, command: &str) -> VisitId {
        let visit = self.ssh(Some(name), name, command).unwrap();
        if let Some(question) = self.hub.visits[visit].name_wanted.clone() {
            self.perform(Task::Request(visit, Request::ChooseName(Some(question.suggestion))));
        }
        visit
    }

    /// An account whose role the host has set.
    pub(super) fn with_role(&mut self, name: &str, measure: Measure) -> VisitId {
        let visit = self.account(name, "");
        self.hub.store.take_measure(None, measure, visit.player).unwrap();
        self.perform(Task::Tick);
        visit
    }

    /// A rated game of ann and bob. Returns the visits of the two sides.
    pub(super) fn pair(&mut self, clock: &str) -> [VisitId; 2] {
        let mut pair =
            ["ann", "bob"].map(|name| self.account(name, &format!("play connect4 {clock}")));
        pair.sort_by_key(|&visit| self.view(visit).side == Some(Side::Second));
        pair
    }

    pub(super) fn drop_line(&mut self, visit: VisitId) -> Option<String> {
        self.seen.remove(&visit);
        self.answer(|reply| Task::Depart(visit, reply))
    }

    /// Returns the refusal, if there is one.
    pub(super) fn ask(&mut self, visit: VisitId, request: Request) -> Option<Notice> {
        self.seen.get_mut(&visit).unwrap().notices.clear();
        self.perform(Task::Request(visit, request));
        self.seen[&visit].notices.iter().find(|notice| notice.is_refusal()).cloned()
    }

    #[track_caller]
    pub(super) fn refuses(&mut self, visit: VisitId, request: Request, reason: impl Into<Notice>) {
        assert_eq!(self.ask(visit, request), Some(reason.into()));
    }

    pub(super) fn command(&mut self, visit: VisitId, command: Command) -> Option<Notice> {
        let view = self.view(visit);
        self.ask(visit, Request::Play { table: view.id, revision: view.table.revision(), command })
    }

    pub(super) fn play(&mut self, pair: [VisitId; 2], columns: &str) {
        for column in columns.bytes() {
            let mover = pair[usize::from(self.view(pair[0]).table.turn() == Side::Second)];
            assert_eq!(self.command(mover, Command::Play(Move::Drop(column - b'1'))), None);
        }
    }

    /// Does what the engine pool would.
    pub(super) fn let_house_move(&mut self) {
        let mut engines = Engines::new(EngineOptions { memory_mb: 1, ..EngineOptions::default() });
        for (table, _, mut request) in std::mem::take(&mut self.hub.house.requests) {
            request.delay = Duration::ZERO;
            let (deliver, answers) = mpsc::channel();
            engines.answer(&request, &|answer| deliver.send(answer).unwrap());
            for answer in answers.try_iter() {
                self.perform(Task::HouseAnswer(table, answer));
            }
        }
    }

    /// Wakes the hub at each of its deadlines, as its thread does.
    pub(super) fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        for _ in 0..10_000 {
            let Some(deadline) = self.hub.next_deadline().filter(|&deadline| deadline <= until)
            else {
                self.now = until;
                return self.read_news();
            };
            self.now = self.now.max(deadline);
            self.hub.perform(Task::Tick, self.now);
        }
        panic!("the hub never sleeps");
    }

    pub(super) fn view(&self, visit: VisitId) -> &Sitting {
        self.seen[&visit].table.as_ref().expect("at a table")
    }

    pub(super) fn is_at_table(&self, visit: VisitId) -> bool {
        self.seen[&visit].table.is_some()
    }

    pub(super) fn lobby(&self, visit: VisitId) -> &Lobby {
        self.seen[&visit].lobby.as_ref().expect("has seen the lobby")
    }

    pub(super) fn heard(&self, visit: VisitId) -> &[Notice] {
        &self.seen[&visit].notices
    }

    pub(super) fn farewell(&self, visit: VisitId) -> Option<&Notice> {
        self.seen[&visit].mailbox.farewell()
    }

    pub(super) fn name(&self, visit: VisitId) -> String {
        self.hub.name(visit.player)
    }

    pub(super) fn said(talk: &Conversation) -> Vec<String> {
        let text = Text::new(&Default::default(), Locale::from_lang(""));
        talk.remarks.iter().map(|remark| text.remark(remark)).collect()
    }

    pub(super) fn moves(&self, visit: VisitId) -> String {
        transcript::write(self.view(visit).table.record())
    }

    pub(super) fn ending(&self, visit: VisitId) -> Option<Ending> {
        self.view(visit).table.ending()
    }

    pub(super) fn seconds(&self, visit: VisitId) -> [f64; 2] {
        let clocks = self.view(visit).table.clocks(self.hub.clock.instant(self.now)).unwrap();
        Side::BOTH.map(|side| clocks[side].as_secs_f64())
    }

    pub(super) fn invitation(&self, visit: VisitId) -> String {
        let offer = self.lobby(visit).offers.last().expect("has made an offer");
        let Audience::Invited(line, _) = &offer.audience else { panic!("no invitation") };
        code_in(line)
    }

    /// Also does what the reader's thread would.
    pub(super) fn read_news(&mut self) {
        for reading in std::mem::take(&mut self.hub.readings) {
            if let Some(leaders) = reading.run(&self.hub.store, &self.hub.address) {
                self.hub.perform(Task::Leaders(leaders), self.now);
            }
        }
        for seen in self.seen.values_mut() {
            for news in seen.mailbox.take() {
                match news {
                    News::Table(view) => seen.table = Some(*view),
                    News::Unseated | News::End => seen.table = None,
                    News::Event(attendance) => seen.attendance = attendance,
                    News::Lobby(lobby) => seen.lobby = Some(*lobby),
                    News::Profile(profile) => seen.profile = Some(*profile),
                    News::Progress(learner) => seen.learner = learner,
                    News::Desk(desk) => seen.desk = desk,
                    News::OwnGame(record, goes_on) => seen.own_game = Some((record, goes_on)),
                    News::Answer { .. } => {}
                    News::Notice(notice) => seen.notices.push(notice),
                }
            }
        }
    }
}
