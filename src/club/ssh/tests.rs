//! What cannot be brought about or seen from outside the process. The rest is in `tests/club`.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::PublicKeyOrCertificate;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::{ChannelMsg, client};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::listener::config;
use super::{HostKeys, SshDoor};
use crate::club::door::{Call, Doors, KeyOwner, Porter, throttled};
use crate::settings::{ClubSettings, Settings};
use crate::text::{Locale, Text};

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

fn host_key() -> HostKeys {
    HostKeys(vec![Ed25519Keypair::from_seed(&[0; 32]).into()])
}

/// Passes bytes on, each read after `delay`.
async fn relay(mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin, delay: Duration) {
    let mut bytes = Vec::new();
    while from.read_buf(&mut bytes).await.is_ok_and(|count| count > 0) {
        tokio::time::sleep(delay).await;
        let _ = to.write_all(&std::mem::take(&mut bytes)).await;
    }
}

/// The exit status of each command, over a line whose way to the server takes `delay`.
fn statuses(receive: fn(Call) -> u32, commands: &[&str], delay: Duration) -> Vec<u32> {
    let settings = ClubSettings::default();
    let doors = Doors::new(&settings).unwrap();
    let listener = doors.listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = listener.address;
    let porter = Porter::new(&settings, Arc::new(receive));
    let recognise = Arc::new(|_: &str, _: &str| Some(KeyOwner::Other));
    let door = SshDoor { listener, keys: host_key(), porter, recognise };
    let mut statuses = Vec::new();
    let visits = async {
        for &command in commands {
            let (from_server, to_server) = TcpStream::connect(address).await.unwrap().into_split();
            let (near, far) = tokio::io::duplex(1 << 16);
            tokio::spawn(relay(near, to_server, delay));
            let line = tokio::io::join(from_server, far);
            let mut connection =
                client::connect_stream(Arc::default(), line, Trusting).await.unwrap();
            connection.authenticate_keyboard_interactive_start("", None).await.unwrap();
            let mut channel = connection.channel_open_session().await.unwrap();
            channel.exec(false, command).await.unwrap();
            while let Some(message) = channel.wait().await {
                if let ChannelMsg::ExitStatus { exit_status } = message {
                    statuses.push(exit_status);
                }
            }
        }
    };
    doors.run(door.run(Text::new(&Settings::default(), Locale::from_lang("")), visits));
    statuses
}

#[test]
fn a_panic_ends_one_visit_and_the_next_is_served() {
    let receive = |call: Call| if call.opening.command == b"panic" { panic!() } else { 7 };
    assert_eq!(statuses(receive, &["panic", "calm"], Duration::ZERO), [101, 7]);
}

#[test]
fn the_lag_of_a_slow_line_is_measured() {
    let lag_in_milliseconds = |call: Call| {
        let mut readings = (0..60_000).map(|_| {
            std::thread::sleep(Duration::from_millis(1));
            call.caller.lag.get().as_millis() as u32
        });
        readings.find(|&lag| lag > 0).unwrap_or(0)
    };
    assert!(statuses(lag_in_milliseconds, &[""], Duration::from_millis(40))[0] >= 40);
}

#[tokio::test]
async fn no_key_waits_for_nagle_no_login_for_a_timer_and_no_dead_line_for_ever() {
    let settings = ClubSettings::default();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    assert!(throttled(socket, &settings).unwrap().writer().as_ref().nodelay().unwrap());
    let config = config(host_key(), &settings);
    assert_eq!(config.auth_rejection_time_initial, Some(Duration::ZERO));
    assert!(config.keepalive_interval.is_some() && config.keepalive_max > 0);
}
