//! The loop that waits for something to happen, updates one interface and draws it.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::app::App;
use super::connection::{Connection, ConnectionEvent, Output};
use super::context::{Effect, Message};
use super::display::Display;
use super::input::Input;
use super::visitor::Visitor;
#[cfg(feature = "club")]
use crate::front::lobby::{Link, News};
use crate::front::{Launch, Permission};
use crate::play::Worker;
use crate::storage::FileError;

/// Senders wait beyond this, so that a flood of input cannot fill the memory.
const QUEUE_LENGTH: usize = 256;

/// Whatever wakes the loop.
enum Wake {
    Connection(ConnectionEvent),
    Message(Message),
    /// The club has news.
    #[cfg(feature = "club")]
    News,
}

/// Who thinks for this interface.
enum Thinker {
    Own(Worker),
    #[cfg(feature = "club")]
    Club(Link),
}

/// What there is to tell the user once the screen has gone.
pub(crate) struct Parting {
    /// Why the game is not saved.
    pub(crate) unsaved: Option<FileError>,
    pub(crate) was_idle: bool,
}

/// Runs one whole interface on this thread, until the user quits or the connection goes.
pub(crate) fn run(connection: &mut dyn Connection, launch: Launch) -> io::Result<Parting> {
    let (sender, events) = mpsc::sync_channel(QUEUE_LENGTH);
    let input = sender.clone();
    connection.listen(Box::new(move |event| input.send(Wake::Connection(event)).is_ok()))?;
    let visitor = Visitor::new(&launch, connection.capabilities(), connection.size());
    let wake = sender.clone();
    let thinker = match () {
        #[cfg(feature = "club")]
        () if let Some(link) = launch.club => {
            // With a full queue the loop is awake anyway, and it looks for news before each frame.
            link.on_news(move || drop(wake.try_send(Wake::News)));
            Thinker::Club(link)
        }
        () => {
            let deliver = move |answer| drop(wake.send(Wake::Message(Message::Answer(answer))));
            Thinker::Own(Worker::spawn(visitor.settings().engine_options(), deliver)?)
        }
    };
    let files = visitor.permissions.have(Permission::Files).then_some(launch.files);
    let mut runtime = Runtime {
        app: App::new(visitor, files, launch.beginning),
        display: Display::new(),
        connection,
        thinker,
        sender,
        has_quit: false,
    };
    runtime.perform(Effect::SetUpEngines)?;
    let ended = runtime.dispatch(Message::Tick).and_then(|()| runtime.serve(&events));
    // A worker that waits for room in the queue could not end.
    drop(events);
    runtime.dispatch(Message::Leaving)?;
    let unsaved = runtime.app.context.visitor.save_failure.take();
    ended.map(|()| Parting { unsaved, was_idle: runtime.app.was_idle })
}

struct Runtime<'a> {
    app: App,
    connection: &'a mut dyn Connection,
    display: Display,
    thinker: Thinker,
    sender: SyncSender<Wake>,
    has_quit: bool,
}

impl Runtime<'_> {
    fn serve(&mut self, events: &Receiver<Wake>) -> io::Result<()> {
        while !self.has_quit {
            #[cfg(feature = "club")]
            self.take_news()?;
            // If the terminal is gone, there is nobody to tell.
            if self.has_quit || self.draw().is_err() {
                break;
            }
            let wait = self.app.context.time_to_next_frame.unwrap_or(Duration::MAX);
            let event = events.recv_timeout(wait.saturating_sub(self.app.visitor().now.elapsed()));
            let revision = self.app.screens.revision();
            self.handle(event.unwrap_or(Wake::Message(Message::Tick)))?;
            // Keys that have piled up share one frame, but each move gets its own.
            for _ in 0..QUEUE_LENGTH {
                if self.has_quit || self.app.screens.revision() != revision {
                    break;
                }
                let Ok(event) = events.try_recv() else { break };
                if matches!(event, Wake::Connection(ConnectionEvent::Click(_))) {
                    // A dead terminal is noticed at the next frame.
                    let _ = self.draw();
                }
                self.handle(event)?;
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.connection.send(&Output::Frame(self.display.draw(&self.app)))
    }

    fn handle(&mut self, event: Wake) -> io::Result<()> {
        match event {
            Wake::Connection(event) => self.hear(event),
            Wake::Message(message) => self.dispatch(message),
            #[cfg(feature = "club")]
            Wake::News => self.take_news(),
        }
    }

    #[cfg(feature = "club")]
    fn take_news(&mut self) -> io::Result<()> {
        let Thinker::Club(link) = &self.thinker else { return Ok(()) };
        link.take().into_iter().try_for_each(|news| {
            self.dispatch(match news {
                News::Answer { answer, .. } => Message::Answer(answer),
                news => Message::News(Box::new(news)),
            })
        })
    }

    fn hear(&mut self, event: ConnectionEvent) -> io::Result<()> {
        let message = match event {
            ConnectionEvent::Key(key) => Message::Input(Input::Key(key)),
            ConnectionEvent::Paste(text) => Message::Input(Input::Paste(text)),
            ConnectionEvent::PasteTooLong => {
                Message::Warn(self.app.context.text().paste_too_long())
            }
            ConnectionEvent::Click(at) => match self.display.regions.target_at(at) {
                Some(target) => Message::Input(Input::Click(target)),
                None => return Ok(()),
            },
            ConnectionEvent::Scroll(arrow, at) => {
                Message::Input(Input::Scroll(arrow, self.display.regions.target_at(at)))
            }
            ConnectionEvent::Resized(size) => {
                self.display.forget();
                Message::Resize(size)
            }
            ConnectionEvent::Repaint => {
                self.display = Display::new();
                Message::Resize(self.connection.size())
            }
            #[cfg(unix)]
            ConnectionEvent::Suspend => Message::Run(crate::settings::Action::Suspend),
            ConnectionEvent::Closed => return self.perform(Effect::Quit),
        };
        self.dispatch(message)
    }

    fn dispatch(&mut self, message: Message) -> io::Result<()> {
        let effects = self.app.update(message, Instant::now());
        effects.into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Think(request) => match &self.thinker {
                Thinker::Own(worker) => worker.submit(*request),
                #[cfg(feature = "club")]
                Thinker::Club(link) => link.think(*request),
            },
            #[cfg(feature = "club")]
            Effect::Club(request) => {
                if let Thinker::Club(link) = &self.thinker {
                    link.send(request);
                }
            }
            Effect::Read(wanted, folders, stop) => {
                let sender = self.sender.clone();
                thread::Builder::new().spawn(move || {
                    let found = Box::new(wanted.read(&folders, &stop));
                    let _ = sender.send(Wake::Message(Message::Found(stop, found)));
                })?;
            }
            Effect::SetUpEngines => match &self.thinker {
                Thinker::Own(worker) => {
                    let Visitor { preferences, permissions, .. } = self.app.visitor();
                    worker.set_options(preferences.effective().engine_options());
                    if permissions.have(Permission::Programs) {
                        worker.set_external_engines(preferences.effective().external_engines());
                    }
                }
                #[cfg(feature = "club")]
                Thinker::Club(_) => {}
            },
            // A dead terminal is noticed at the next frame.
            Effect::Copy(text) => drop(self.connection.send(&Output::Copy(text))),
            Effect::Bell => drop(self.connection.send(&Output::Bell)),
            Effect::Repaint => self.hear(ConnectionEvent::Resized(self.connection.size()))?,
            Effect::Suspend => {
                self.dispatch(Message::Leaving)?;
                self.connection.suspend()?;
                self.dispatch(Message::Returned)?;
                self.hear(ConnectionEvent::Repaint)?;
            }
            Effect::Quit => self.has_quit = true,
        }
        Ok(())
    }
}
