//! The accept loop. Each connection carries one request, and has a time limit for it.

use std::sync::Arc;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::time::timeout;

use super::routes::router;
use super::site::{Peer, Site};
use crate::club::door::{self, Listener, Porter};
use crate::club::rate::SECOND;
use crate::club::visit::Club;

/// No request has a body, so this bounds all of it.
const LONGEST_HEADERS: usize = 16 << 10;

pub(in crate::club) async fn serve(listener: Listener, club: Arc<Club>, porter: Porter) {
    let site = Arc::new(Site::new(club, porter));
    let settings = &site.porter.settings;
    let router = router(Arc::clone(&site));
    loop {
        let (socket, address) = listener.accept().await;
        // A proxy's requests are counted once they say whose they are.
        let is_proxy = settings.trusted_proxy == Some(address);
        let place = (!is_proxy).then(|| site.requests.enter(address.into())).transpose();
        let (Ok(place), Ok(reached)) = (place, socket.local_addr()) else { continue };
        let Ok(stream) = door::throttled(socket, settings) else { continue };
        let service = router.clone().layer(Extension(Peer { address, is_proxy, reached }));
        let connection = http1::Builder::new()
            .max_buf_size(LONGEST_HEADERS)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
            .with_upgrades();
        // It ends when it becomes a WebSocket.
        tokio::spawn(timeout(SECOND * settings.stall_seconds, async move {
            let _ = connection.await;
            drop(place);
        }));
    }
}
