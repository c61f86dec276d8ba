//! Fetches an archive, resuming where an earlier run stopped, and checks it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::DecimalBytes;
use ureq::http::{StatusCode, Uri};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use super::catalogue::{Archive, Place};
use super::{channel, local};
use crate::progress;

/// Short, because a firewall that drops packets delays the next source by this much.
const TO_CONNECT: Duration = Duration::from_secs(5);
/// Long, because a caching mirror may fetch the whole file before it answers.
const TO_STALL: Duration = Duration::from_secs(60);

pub struct Network {
    agent: Agent,
    conda_forge: String,
}

impl Network {
    /// Follows the user's proxy, certificate and conda settings.
    pub fn for_user() -> Result<Self> {
        if local::setting("FRAMELOG_OFFLINE").is_some_and(|value| value != "0") {
            bail!("FRAMELOG_OFFLINE forbids downloads");
        }
        Ok(Self::new(channel::conda_forge(), Proxy::try_from_env()))
    }

    pub fn new(conda_forge: String, proxy: Option<Proxy>) -> Self {
        let system = rustls_native_certs::load_native_certs().certs;
        let roots = system
            .iter()
            .map(|der| Certificate::from_der(der).to_owned());
        #[allow(
            deprecated,
            reason = "downloads are public and pinned; aws-lc is slow to build"
        )]
        let ciphers = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(ciphers))
            .root_certs(RootCerts::Specific(Arc::new(roots.collect())))
            .build();
        let config = Agent::config_builder()
            .tls_config(tls)
            .proxy(proxy)
            .user_agent(concat!("framelog/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(TO_CONNECT))
            .timeout_connect(Some(TO_CONNECT))
            .timeout_per_read(Some(TO_STALL))
            .build();
        Self {
            agent: config.new_agent(),
            conda_forge,
        }
    }

    /// Names the source in messages. A mirror's full address may hold a password.
    pub fn host(&self, archive: &Archive) -> String {
        let address = self.address(archive).parse::<Uri>().ok();
        let host = address.as_ref().and_then(Uri::host).unwrap_or("no host");
        match archive.place {
            Place::Maker(_) => host.to_owned(),
            Place::CondaForge(_) => format!("conda-forge ({host})"),
        }
    }

    fn address(&self, archive: &Archive) -> String {
        match archive.place {
            Place::Maker(folder) => format!("{folder}/{}", archive.file),
            Place::CondaForge(platform) => {
                format!("{}/{platform}/{}", self.conda_forge, archive.file)
            }
        }
    }

    /// Completes the file at `path`. A broken transfer leaves it there for the next attempt.
    pub fn download(&self, archive: &Archive, path: &Path) -> Result<()> {
        if let Ok(partial) = fs::metadata(path) {
            if partial.len() < archive.bytes {
                self.transfer(archive, path, partial.len())?;
            }
            if sha256(File::open(path)?)? == archive.sha256 {
                return Ok(());
            }
            // The part from the earlier run may be to blame.
            fs::remove_file(path)?;
        }
        self.transfer(archive, path, 0)?;
        let found = sha256(File::open(path)?)?;
        if found != archive.sha256 {
            fs::remove_file(path)?;
            bail!(
                "{} has SHA-256 {found}, not {}",
                archive.file,
                archive.sha256
            );
        }
        Ok(())
    }

    fn transfer(&self, archive: &Archive, path: &Path, from: u64) -> Result<()> {
        let mut request = self.agent.get(self.address(archive));
        if from > 0 {
            request = request.header("Range", format!("bytes={from}-"));
        }
        let response = match request.call() {
            Err(ureq::Error::StatusCode(416)) if from > 0 => {
                return self.transfer(archive, path, 0);
            }
            Err(ureq::Error::Io(error)) => return Err(error.into()),
            Err(ureq::Error::BadUri(_)) => bail!("its address is not a URL"),
            response => response?,
        };
        let resumed = response.status() == StatusCode::PARTIAL_CONTENT;
        let mut file = File::options()
            .create(true)
            .write(true)
            .truncate(!resumed)
            .open(path)?;
        let start = file.seek(io::SeekFrom::End(0))?;
        let (size, host) = (DecimalBytes(archive.bytes), self.host(archive));
        let bar = progress::byte_bar(
            format_args!("Downloading {size} from {host}"),
            archive.bytes,
        );
        bar.set_position(start);
        bar.reset_eta();
        let body = response
            .into_body()
            .into_reader()
            .take(archive.bytes - start);
        let mut body = BufReader::with_capacity(1 << 17, bar.wrap_read(Cancellable(body)));
        let end = start + io::copy(&mut body, &mut file).context("the download broke off")?;
        ensure!(end == archive.bytes, "got {end} bytes of {}", archive.bytes);
        Ok(())
    }
}

struct Cancellable<Bytes>(Bytes);

impl<Bytes: Read> Read for Cancellable<Bytes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        framelog_datalog::cancel::checkpoint();
        self.0.read(buffer)
    }
}

pub fn sha256(bytes: impl Read) -> io::Result<String> {
    let mut bytes = BufReader::with_capacity(1 << 17, bytes);
    let mut hasher = ring::digest::Context::new(&ring::digest::SHA256);
    while !bytes.fill_buf()?.is_empty() {
        hasher.update(bytes.buffer());
        bytes.consume(bytes.buffer().len());
    }
    let digest = hasher.finish();
    Ok(digest
        .as_ref()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect())
}
