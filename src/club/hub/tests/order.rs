//! Roles, and what organisers do.

use super::room::*;

#[test]
fn a_removal_ends_the_players_games_at_once_and_the_log_says_by_whom() {
    let mut room = Room::new();
    let olga = room.with_role("olga", Measure::Appoint);
    let ann = room.account("ann", "play connect4 5+3");
    let guest = room.ssh(None, "", "play connect4 5+3").unwrap();
    let side = room.view(guest).side.unwrap();
    room.play(if side == Side::First { [guest, ann] } else { [ann, guest] }, "44");
    let way_back = code_in(room.view(guest).way_back.as_ref().unwrap());
    let ban = Request::Take(Measure::Ban, guest.player);
    for request in [ban.clone(), Request::OpenDesk, Request::Announce("hi".to_owned())] {
        room.refuses(ann, request, Notice::NeedsOrganiser);
    }
    assert_eq!(room.ask(olga, ban), None);
    assert_eq!(room.farewell(guest), Some(&Notice::Banned));
    assert_eq!(room.ending(ann), Some(Ending::lost_by(side, Termination::Abandonment)));
    assert_eq!(room.ssh(None, &way_back, ""), Err(Notice::Banned));

    room.ask(olga, Request::OpenDesk);
    let log = room.seen[&olga].desk.log.iter();
    let log = log.map(|it| (it.by.as_deref(), it.measure.unwrap(), &it.subject[..]));
    assert!(log.eq([(Some("olga"), Measure::Ban, "guest#3"), (None, Measure::Appoint, "olga")]));
}

#[test]
fn an_organiser_neither_makes_nor_removes_another() {
    let mut room = Room::new();
    let [olga, otto] = ["olga", "otto"].map(|name| room.with_role(name, Measure::Appoint));
    let ann = room.account("ann", "");
    for (measure, whom) in [(Measure::Ban, otto), (Measure::Exclude, otto), (Measure::Appoint, ann)]
    {
        room.refuses(olga, Request::Take(measure, whom.player), Notice::NeedsOrganiser);
    }
    room.ask(olga, Request::Profile { name: "ann".to_owned(), before: None });
    let offered = &room.seen[&olga].profile.as_ref().unwrap().measures;
    assert_eq!(*offered, [Measure::Admit, Measure::Mute, Measure::Ban]);
}

#[test]
fn a_club_for_members_shows_others_nothing_but_an_invitation_and_the_way_to_ask() {
    let mut room = Room::with(ClubSettings { members_only: true, ..Default::default() });
    let olga = room.with_role("olga", Measure::Appoint);
    room.ask(olga, Request::Announce("The code is 1234".to_owned()));
    room.ask(olga, Request::Invite(terms("", false).into()));
    assert_eq!(room.ssh(None, "", ""), Err(Notice::MembersOnly));
    assert_eq!(room.ssh(Some("spy"), "spy", "watch olga"), Err(Notice::MembersOnly));
    let ann = room.account("ann", "play connect4");
    assert_eq!(room.heard(ann), [Notice::MembersOnly]);
    assert!(!format!("{:?}", room.lobby(ann)).contains("olga"));

    let friend = room.ssh(None, &room.invitation(olga), "").unwrap();
    let table = room.view(friend).id;
    room.refuses(ann, Request::Open(table), Notice::MembersOnly);
    room.ask(ann, Request::Apply);
    assert!(room.heard(olga).contains(&Notice::Applied("ann".to_owned())));
    room.ask(olga, Request::OpenDesk);
    room.ask(olga, Request::Take(Measure::Admit, room.seen[&olga].desk.applicants[0].id));
    assert_eq!(room.lobby(ann).overview.message, "The code is 1234");
    assert_eq!(room.ask(ann, Request::Open(table)), None);
}

#[test]
fn an_announcement_is_plain_text_for_everyone_and_each_login_until_it_is_replaced() {
    let mut room = Room::new();
    let olga = room.with_role("olga", Measure::Appoint);
    let [red, _] = room.pair("");
    room.ask(olga, Request::Announce("Tea\x1b[2J\nat 5".to_owned()));
    let told = Notice::Announcement("Tea[2J at 5".to_owned());
    assert!(room.heard(red).contains(&told));
    room.restart(DAY);
    let olga = room.account("olga", "");
    assert_eq!(room.heard(olga), [told]);
    room.ask(olga, Request::Announce(String::new()));
    let cat = room.account("cat", "");
    assert_eq!(room.heard(cat), []);
}
