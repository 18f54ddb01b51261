//! The club's notices and terms, put into words.

use super::card::Card;
use super::notice::{NameFault, Notice};
use super::order::LogEntry;
use super::talk::{Remark, Speech};
use super::terms::{Terms, Wish};
use crate::game::Side;
use crate::settings::Choice;
use crate::text::Text;

impl Text {
    pub(crate) fn club_notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Arrived(name) => self.club_arrived(name),
            Notice::Challenged(name, wish, _) => {
                self.club_challenged(name, &self.wish(*wish, false))
            }
            Notice::Declined(name) => self.club_declined(name),
            Notice::GameBegun(name) => self.club_game_begun(name),
            Notice::YourMove(name) => self.club_your_move(name),
            Notice::GameEnded(name, fate) => {
                self.club_game_ended(name, &self.lobby_result(fate.id()))
            }
            Notice::AwaitingHost(name) => self.club_awaiting_host(name),
            Notice::AwaitingPlayer(name) => self.club_awaiting_player(name),
            Notice::Muted => self.talk_muted(),
            Notice::PhrasesOnly => self.talk_phrases_only(),
            Notice::SeatTaken => self.club_seat_taken(),
            Notice::KeyAsks => self.club_key_asks(),
            Notice::KeyLinked(name) => self.club_key_linked(name),
            Notice::Blocked(name) => self.club_blocked(name),
            Notice::Announcement(words) => self.verbatim(words),
            Notice::Applied(name) => self.order_applied(name),
            Notice::Taken(measure, name) => self.order_taken(measure.id(), name),
            Notice::TakesNoOffer(name) => self.lobby_declines(name),
            Notice::NeedsOrganiser => self.order_needs_organiser(),
            Notice::MembersOnly => self.order_members_only(),
            Notice::Table(refusal) => self.refusal(*refusal),
            Notice::Outdated => self.club_outdated(),
            Notice::NotSaved => self.club_not_saved(),
            Notice::Over(limit, most) => self.club_over(limit.id(), *most),
            Notice::BadName(fault) => self.name_fault(*fault),
            Notice::UnknownCode => self.club_unknown_code(),
            Notice::UnknownPlayer(typed) => self.club_unknown_player(&self.verbatim(typed)),
            Notice::NotHere(name) => self.club_not_here(name),
            Notice::NotPlaying(name) => self.club_not_playing(name),
            Notice::Unavailable(name) => self.club_unavailable(name),
            Notice::NotYourself => self.club_not_yourself(),
            Notice::InTimedGame => self.club_in_timed_game(),
            Notice::NoEngineHelp => self.club_no_engine_help(),
            Notice::EngineBusy => self.club_engine_busy(),
            Notice::NeedsAccount => self.club_needs_account(),
            Notice::NeedsKey => self.club_needs_key(),
            Notice::KeyInUse => self.club_key_in_use(),
            Notice::KeyOwned(name) => self.club_key_owned(name),
            Notice::KeyRefused => self.club_key_refused(),
            Notice::NotABot => self.bot_key_of_person(),
            Notice::IsBot(name) => self.bot_key_of_bot(Card::unmarked(name)),
            Notice::BotPlays(name, game) => self.bot_plays(name, &self.game(*game)),
            Notice::Banned => self.club_banned(),
            Notice::Closing => self.club_closing(),
            Notice::Event(refusal) => self.event_refusal(refusal.id()),
            Notice::Failed => self.club_failed(),
        }
    }

    pub(crate) fn log_entry(self, entry: &LogEntry) -> String {
        let deed = match entry.measure {
            Some(measure) => self.order_taken(measure.id(), &entry.subject),
            None => self.order_announced(&self.verbatim(&entry.subject)),
        };
        let by = entry.by.clone().unwrap_or_else(|| self.order_host());
        format!("{}  {}", self.date(entry.at), self.labelled(&by, &deed))
    }

    pub(crate) fn name_fault(self, fault: NameFault) -> String {
        match fault {
            NameFault::Malformed { longest } => self.club_name_malformed(longest),
            NameFault::LooksLikeGuest => self.club_name_of_guest(),
            NameFault::Reserved => self.club_name_reserved(),
            NameFault::Taken => self.club_name_taken(),
        }
    }

    pub(crate) fn terms_in_full(self, terms: Terms) -> String {
        self.listed([self.terms(terms), self.club_rated(terms.rated)])
    }

    /// For its maker, or else for whoever could take it.
    pub(crate) fn wish(self, wish: Wish, is_own: bool) -> String {
        let side = wish.side.map(|side| self.lobby_you_move((side == Side::First) == is_own));
        let range = wish.range.map(|range| range.to_string());
        self.listed([self.terms_in_full(wish.terms)].into_iter().chain(side).chain(range))
    }

    pub(crate) fn remark(self, remark: &Remark) -> String {
        let words = match &remark.speech {
            Speech::Phrase(phrase) => self.phrase(phrase.id()),
            Speech::Typed(words) => self.verbatim(words),
        };
        self.labelled(&remark.by.name, &words)
    }

    /// The game and its clock. The usual size goes without saying.
    pub(crate) fn terms(self, terms: Terms) -> String {
        let is_usual = terms.variant == terms.variant.kind();
        let board = if is_usual { self.kind(terms.variant) } else { self.variant(terms.variant) };
        let clock = terms.clock.map_or_else(|| self.club_no_clock(), |clock| clock.to_string());
        self.listed([board, clock])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::lobby::{Activity, Limit, Phrase};
    use crate::settings::Settings;
    use crate::text::Locale;

    /// A message that is missing comes back as its own name.
    #[test]
    fn every_limit_phrase_and_activity_has_its_words() {
        let text = Text::new(&Settings::default(), Locale::from_lang(""));
        for &limit in Limit::ALL {
            assert!(text.club_notice(&Notice::Over(limit, 77)).contains("77"));
        }
        for &phrase in Phrase::ALL {
            assert!(!text.phrase(phrase.id()).starts_with("phrase"));
        }
        for &doing in Activity::ALL {
            assert!(!text.lobby_doing(doing.id()).starts_with("lobby_"));
        }
    }
}
