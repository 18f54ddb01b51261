//! The flags that override a setting for one run.

use std::path::PathBuf;

use clap::Args;

use super::values::{checked, one_of};
use super::words::words;
use crate::settings::{
    Animations, Choice, ColourTier, IdleSeconds, LanguageChoice, Megabytes, Preferences, Seconds,
    Settings, Switch, Threads,
};

#[derive(Args)]
#[command(next_help_heading = words().overrides_heading())]
pub(super) struct Overrides {
    #[arg(long, global = true, value_name = "FILE", help = words().about_config())]
    pub(super) config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "COLORS", value_parser = one_of::<ColourTier>(), ignore_case = true, help = words().about_color())]
    color: Option<ColourTier>,
    #[arg(long, global = true, help = words().about_ascii())]
    ascii: bool,
    #[arg(long, global = true, help = words().about_no_animations())]
    no_animations: bool,
    #[arg(long, global = true, value_parser = one_of::<LanguageChoice>(), ignore_case = true, help = words().about_lang(&LanguageChoice::ids().join(", ")))]
    lang: Option<LanguageChoice>,
    #[arg(long, global = true, value_name = "N", value_parser = checked::<Threads>, help = words().about_threads())]
    threads: Option<Threads>,
    #[arg(long, global = true, value_name = "MB", value_parser = checked::<Megabytes>, help = words().about_memory())]
    memory: Option<Megabytes>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<Seconds>, help = words().about_move_time())]
    move_time: Option<Seconds>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<Seconds>, help = words().about_bot_time())]
    bot_time: Option<Seconds>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<IdleSeconds>, help = words().about_idle_timeout())]
    idle_timeout: Option<IdleSeconds>,
}

impl Overrides {
    pub(super) fn apply(&self, preferences: &mut Preferences) {
        preferences.hold(self.color, |all, tier| all.terminal.color = tier);
        preferences.hold(self.ascii.then_some(Switch::On), |all, on| all.terminal.ascii = on);
        preferences.hold(self.lang, |all, language| all.language = language);
        preferences.hold(self.threads, |all, threads| all.computer.threads = threads);
        preferences.hold(self.memory, |all, memory| all.computer.memory = memory);
        preferences.hold(self.move_time, |all, time| all.computer.move_time = time);
        preferences.hold(self.bot_time, |all, time| all.computer.bot_time = time);
        preferences.hold(self.idle_timeout, Settings::set_idle_limit);
        for switch in Animations::SWITCHES {
            let off = self.no_animations.then_some(false);
            preferences.hold(off, move |all, off| *switch(&mut all.animations) = off);
        }
    }
}
