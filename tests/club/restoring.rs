//! The database is one file after a stop, and a backup goes back in.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};

use rustix::process::{Signal, geteuid, kill_process};

use crate::client::Client;
use crate::host::said;
use crate::server::Server;

async fn sign_up(server: &Server, name: &str) {
    Client::visit(server.port, name, "").await.wait_for(&format!("Hello, {name}")).await;
}

fn names(server: &Server) -> String {
    let list = said(server, "club list", 0);
    list.lines().filter_map(|line| line.split(' ').next()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn after_a_clean_stop_a_copy_of_the_one_file_holds_the_club() {
    let mut server = Server::start("");
    sign_up(&server, "ann").await;
    kill_process(server.pid(), Signal::TERM).unwrap();
    assert!(server.process.wait().unwrap().success());
    fs::copy(server.file("data/club.sqlite"), server.file("copy")).unwrap();
    fs::remove_dir_all(server.file("data")).unwrap();
    said(&server, "club restore copy", 0);
    assert_eq!(names(&server), "ann");
}

#[tokio::test]
async fn a_backup_replaces_a_killed_club_which_is_kept_whole_beside_it() {
    let mut server = Server::start("");
    sign_up(&server, "ann").await;
    said(&server, "club backup copy", 0);
    sign_up(&server, "bob").await;
    assert!(said(&server, "club restore copy", 1).contains("Stop it"));
    server.kill();
    assert!(fs::metadata(server.file("data/club.sqlite-wal")).unwrap().len() > 0);

    assert!(said(&server, "club restore copy", 0).contains("club.before-restore-1.sqlite"));
    assert_eq!(names(&server), "ann");
    said(&server, "club restore data/club.before-restore-1.sqlite", 0);
    server.restart();
    assert_eq!(names(&server), "ann bob");
}

#[tokio::test]
async fn what_is_no_whole_club_is_refused_and_a_damaged_club_can_be_replaced() {
    let mut server = Server::start("");
    sign_up(&server, "ann").await;
    said(&server, "club backup copy", 0);
    server.kill();
    let whole = fs::read(server.file("copy")).unwrap();
    for bytes in [&b""[..], b"name,rating\nann,1500\n", &whole[..whole.len() / 2]] {
        fs::write(server.file("bad"), bytes).unwrap();
        assert!(said(&server, "club restore bad", 1).contains("bad"));
    }
    said(&server, "club restore missing", 1);
    assert_eq!(names(&server), "ann");

    fs::write(server.file("data/club.sqlite"), "damaged").unwrap();
    said(&server, "club restore copy", 0);
    assert_eq!(names(&server), "ann");
    assert_eq!(fs::read(server.file("data/club.before-restore-1.sqlite")).unwrap(), b"damaged");
}

#[test]
fn what_is_restored_is_private_and_belongs_to_the_folders_owner() {
    let mut server = Server::start("");
    said(&server, "club backup copy", 0);
    server.kill();
    let folder = server.file("data");
    fs::remove_dir_all(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    // As systemd leaves the folder of a service with a user of its own.
    if geteuid().is_root() {
        chown(&folder, Some(61_234), Some(61_234)).unwrap();
    }
    said(&server, "club restore copy", 0);
    let owner = fs::metadata(&folder).unwrap().uid();
    for file in fs::read_dir(&folder).unwrap() {
        assert_eq!(file.unwrap().metadata().unwrap().uid(), owner);
    }
    assert_eq!(fs::metadata(folder.join("club.sqlite")).unwrap().mode() & 0o777, 0o600);
}
