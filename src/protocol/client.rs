//! Asking an external engine for moves.

use std::time::Duration;

use super::command::{ClientLimits, EngineCommand, Protocol};
use super::fault::{ClientError, ClientFault, Exchange, shortened};
use super::process::Process;
use super::turn::{COLOURS, Chosen, Turn, moves_to_go, read_answer, read_move, request_line};
use crate::engine::Stop;
use crate::formats::ggf;
use crate::game::{Move, Position, Record, TimeControl};

/// For loading weights and books.
const START_PATIENCE: Duration = Duration::from_secs(10);
/// For any later command but a search.
const COMMAND_PATIENCE: Duration = Duration::from_secs(30);

/// It starts its engine when first asked, and again after any fault.
#[derive(Debug)]
pub(crate) struct Client {
    /// For its errors.
    pub(crate) name: String,
    command: EngineCommand,
    limits: ClientLimits,
    conversation: Option<Conversation>,
}

impl Client {
    pub(crate) fn new(command: EngineCommand, limits: ClientLimits) -> Client {
        Client { name: command.name(), command, limits, conversation: None }
    }

    pub(crate) fn is_for(&self, command: &EngineCommand, limits: ClientLimits) -> bool {
        self.command == *command && self.limits == limits
    }

    /// Starts the engine now, so that its start does not count as thinking.
    #[cfg(feature = "app")]
    pub(crate) fn connect(&mut self, stop: &Stop) -> Result<(), ClientError> {
        self.conversation = Some(self.take_conversation(stop)?);
        Ok(())
    }

    /// The engine's legal move. An NBoard or GTP engine is told that it may take `time`. Any is
    /// waited for as long as `patience`, or else as long as its clock and the limits allow.
    pub(crate) fn choose(
        &mut self,
        turn: &Turn,
        time: Option<Duration>,
        patience: Option<Duration>,
        stop: &Stop,
    ) -> Result<Chosen, ClientError> {
        self.conversation.take_if(|conversation| conversation.has_clock && time.is_none());
        let mut conversation = self.take_conversation(stop)?;
        let limit =
            if self.command.is_bot() { self.limits.bot_patience } else { self.limits.patience };
        let left = turn.clock.map_or(Duration::ZERO, |clock| clock.left);
        let patience = patience.unwrap_or(limit.saturating_add(left));
        match conversation.ask(&Question { turn, time, patience, stop }) {
            Err(fault) if fault != ClientFault::Resigns => Err(self.end(conversation, fault)),
            answer => {
                self.conversation = Some(conversation);
                answer.map_err(|fault| self.error(fault))
            }
        }
    }

    fn take_conversation(&mut self, stop: &Stop) -> Result<Conversation, ClientError> {
        if let Some(conversation) = self.conversation.take() {
            return Ok(conversation);
        }
        // Edax and Ntest look for their weights in the current folder, and end if they find none.
        self.open(&self.command, stop).or_else(|error| match self.command.in_own_folder() {
            Some(at_home) if error.fault == ClientFault::Died => {
                self.open(&at_home, stop).or(Err(error))
            }
            _ => Err(error),
        })
    }

    fn open(&self, command: &EngineCommand, stop: &Stop) -> Result<Conversation, ClientError> {
        let process = Process::start(command).map_err(|fault| self.error(fault))?;
        let mut conversation = Conversation::new(process, command.protocol);
        match conversation.greet(self.limits.depth, stop) {
            Ok(()) => Ok(conversation),
            Err(fault) => Err(self.end(conversation, fault)),
        }
    }

    fn end(&self, conversation: Conversation, fault: ClientFault) -> ClientError {
        let last_words = conversation.process.end(&fault);
        let exchange = conversation.exchange.map(Box::new);
        ClientError { last_words, exchange, ..self.error(fault) }
    }

    fn error(&self, fault: ClientFault) -> ClientError {
        ClientError::new(self.name.clone(), fault)
    }
}

/// A move that is asked for.
struct Question<'a> {
    turn: &'a Turn,
    /// What the engine is told that it may take.
    time: Option<Duration>,
    patience: Duration,
    stop: &'a Stop,
}

/// What is said to a running engine, in its protocol.
#[derive(Debug)]
struct Conversation {
    process: Process,
    /// A GTP engine has been told of a clock, which it may keep to for good.
    has_clock: bool,
    /// The latest with a bot.
    exchange: Option<Exchange>,
    protocol: Protocol,
    pings: u32,
    /// The game as a GTP engine has it, without passes.
    known: Option<(Position, Vec<Move>)>,
}

impl Conversation {
    fn new(process: Process, protocol: Protocol) -> Conversation {
        Conversation { process, has_clock: false, exchange: None, protocol, pings: 0, known: None }
    }

    fn greet(&mut self, depth: u32, stop: &Stop) -> Result<(), ClientFault> {
        match self.protocol {
            Protocol::NBoard => {
                self.process.send(&format!("nboard 2\nset depth {depth}"))?;
                self.synchronise(START_PATIENCE, stop)
            }
            Protocol::Gtp => self.gtp("protocol_version", START_PATIENCE, stop).map(drop),
            Protocol::Bot => Ok(()),
        }
    }

    fn ask(&mut self, question: &Question<'_>) -> Result<Chosen, ClientFault> {
        let answer = match self.protocol {
            Protocol::NBoard => self.ask_nboard(question)?,
            Protocol::Gtp => self.ask_gtp(question)?,
            Protocol::Bot => return self.ask_bot(question),
        };
        // Edax puts spaces before the score, and Ntest a slash.
        let word = answer.split(['/', ' ', '\t']).next().unwrap_or_default();
        let mv = read_move(&question.turn.position, word, &answer)?;
        if let Some((_, known)) = &mut self.known {
            known.push(mv);
        }
        Ok(Chosen { mv, comment: String::new() })
    }

    fn ask_bot(&mut self, question: &Question<'_>) -> Result<Chosen, ClientFault> {
        if self.exchange.is_some()
            && let Some(line) = self.process.waiting_line()
        {
            return Err(ClientFault::Unasked(shortened(&line)));
        }
        let exchange =
            self.exchange.insert(Exchange { request: request_line(question.turn), answer: None });
        // One that has ended may still have said why.
        let _ = self.process.send(&exchange.request);
        let any = |line: &str| Some(line.to_owned());
        let line = self.process.wait_for(question.patience, question.stop, any)?;
        exchange.answer = Some(shortened(&line));
        read_answer(&question.turn.position, &line)
    }

    fn synchronise(&mut self, limit: Duration, stop: &Stop) -> Result<(), ClientFault> {
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings))?;
        let number = self.pings.to_string();
        let pong = |line: &str| (line.strip_prefix("pong")?.trim() == number).then_some(());
        self.process.wait_for(limit, stop, pong)
    }

    /// The whole game goes each time, because engines differ over a pass sent as a move.
    fn ask_nboard(&mut self, question: &Question<'_>) -> Result<String, ClientFault> {
        let mut game = Record::of_line(question.turn.start, &question.turn.moves);
        // The protocol knows only the time for the rest of the game.
        let rest = question.time.map(|time| time.saturating_mul(moves_to_go(game.position())));
        game.info_mut().time_control =
            rest.and_then(|rest| TimeControl::new(rest, Duration::ZERO).ok());
        let game = ggf::write(&game).map_err(|_| ClientFault::Unsupported)?;
        self.process.send(&format!("set game {game}"))?;
        self.synchronise(COMMAND_PATIENCE, question.stop)?;
        self.process.send("go")?;
        let answer = |line: &str| Some(line.strip_prefix("===")?.trim().to_owned());
        self.process.wait_for(question.patience, question.stop, answer)
    }

    fn ask_gtp(&mut self, question: &Question<'_>) -> Result<String, ClientFault> {
        let Question { turn: &Turn { start, ref moves, position, .. }, stop, .. } = *question;
        if start != Position::new(start.variant()) {
            return Err(ClientFault::Unsupported);
        }
        // Some engines refuse a pass, and all accept one that is left out.
        let turns = [start.turn(), !start.turn()].into_iter().cycle();
        let (sides, placements): (Vec<_>, Vec<_>) =
            turns.zip(moves.iter().copied()).filter(|&(_, mv)| mv != Move::Pass).unzip();
        let known =
            self.known.take_if(|(from, sent)| *from == start && placements.starts_with(sent));
        if known.is_none() {
            self.gtp(&format!("boardsize {}", start.variant().rows()), COMMAND_PATIENCE, stop)?;
            self.gtp("clear_board", COMMAND_PATIENCE, stop)?;
        }
        let already_sent = known.map_or(0, |(_, known)| known.len());
        for (&side, mv) in sides.iter().zip(&placements).skip(already_sent) {
            self.gtp(&format!("play {} {mv}", COLOURS[side]), COMMAND_PATIENCE, stop)?;
        }
        self.known = Some((start, placements));
        let colour = COLOURS[position.turn()];
        if let Some(time) = question.time {
            self.tell_time(colour, time.as_secs(), stop)?;
        }
        self.gtp(&format!("genmove {colour}"), question.patience, stop)
    }

    /// As a period of byo-yomi for one stone, which GTP counts in whole seconds.
    fn tell_time(&mut self, colour: &str, seconds: u64, stop: &Stop) -> Result<(), ClientFault> {
        self.has_clock = true;
        // A period of no time would mean no clock.
        let period = format!("time_settings 0 {} 1", seconds.max(1));
        for command in [period, format!("time_left {colour} {seconds} 1")] {
            match self.gtp(&command, COMMAND_PATIENCE, stop) {
                // An engine need not know these commands.
                Ok(_) | Err(ClientFault::Refused { .. }) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    fn gtp(&mut self, command: &str, limit: Duration, stop: &Stop) -> Result<String, ClientFault> {
        self.process.send(command)?;
        let reply = |line: &str| line.starts_with(['=', '?']).then(|| line.to_owned());
        match self.process.wait_for(limit, stop, reply)?.split_at(1) {
            ("=", answer) => Ok(answer.trim().to_owned()),
            (_, why) => {
                Err(ClientFault::Refused { command: command.into(), answer: shortened(why) })
            }
        }
    }
}
