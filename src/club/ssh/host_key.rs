//! The keys by which clients know the club again.

use std::fs;
use std::io;
use std::path::Path;

use russh::keys::key::safe_rng;
use russh::keys::ssh_key::private::RsaKeypair;
use russh::keys::ssh_key::{self, LineEnding};
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey};

use crate::club::address::digest;
use crate::club::folder::HostError;

const RSA_BITS: usize = 3072;

type Make = fn() -> ssh_key::Result<PrivateKey>;

/// Each with its file. All but the first are for clients that lack Ed25519.
const KINDS: [(&str, Make); 3] = [
    ("host_key", || PrivateKey::random(&mut safe_rng(), Algorithm::Ed25519)),
    ("host_key_ecdsa", || {
        PrivateKey::random(&mut safe_rng(), Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 })
    }),
    ("host_key_rsa", || RsaKeypair::random(&mut safe_rng(), RSA_BITS).map(PrivateKey::from)),
];

pub(in crate::club) struct HostKeys(pub(super) Vec<PrivateKey>);

impl HostKeys {
    /// A damaged key is an error and stays, because a new one would alarm every client.
    pub(in crate::club) fn load_or_make(folder: &Path) -> Result<HostKeys, HostError> {
        let keys = KINDS.into_iter().map(|(name, make)| {
            let path = folder.join(name);
            load_or_make(&path, make).map_err(|error| HostError::File(path, error))
        });
        keys.collect::<Result<_, _>>().map(HostKeys)
    }

    /// Something that only this club knows, and that lasts as long as its first key.
    pub(in crate::club) fn secret(&self) -> Vec<u8> {
        let key = self.0[0].to_bytes().unwrap_or_default();
        digest(&[b"flipfour links", &key]).into_bytes()
    }

    /// The fingerprint of each, Ed25519 first.
    pub(in crate::club) fn fingerprints(&self) -> Vec<String> {
        let labelled = |key: &PrivateKey| match key.algorithm() {
            Algorithm::Ed25519 => key.fingerprint(HashAlg::Sha256).to_string(),
            other => format!("{} ({other})", key.fingerprint(HashAlg::Sha256)),
        };
        self.0.iter().map(labelled).collect()
    }
}

fn load_or_make(path: &Path, make: Make) -> io::Result<PrivateKey> {
    if !fs::exists(path)? {
        let draft = path.with_extension("new");
        // That call gives the file mode 0600.
        make()
            .and_then(|key| key.write_openssh_file(&draft, LineEnding::LF))
            .map_err(io::Error::other)?;
        fs::File::options().write(true).open(&draft)?.sync_all()?;
        fs::rename(draft, path)?;
    }
    PrivateKey::from_openssh(fs::read(path)?).map_err(io::Error::other)
}
