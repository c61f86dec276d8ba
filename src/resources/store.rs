//! The cache's folder of downloaded resources. One run at a time fills it; any number read it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::catalogue::{Archive, Resource};
use super::download::Network;
use super::{receipt, unpack};
use crate::cache::Cache;
use crate::progress;
use crate::scratch::Scratch;

pub struct Store<'a> {
    root: PathBuf,
    catalogue: &'a [Resource],
}

impl<'a> Store<'a> {
    pub fn new(cache: &Cache, catalogue: &'a [Resource]) -> Self {
        let root = cache.root().join("resources");
        Self { root, catalogue }
    }

    /// The path of a sound copy of `resource`, from the first source that works if need be.
    pub fn obtain(
        &self,
        resource: &Resource,
        connect: impl FnOnce() -> Result<Network>,
    ) -> Result<PathBuf> {
        let path = self.folder(resource).join(unpack::file_name(resource));
        if self.has(resource) {
            return Ok(path);
        }
        let network = connect()?;
        let _turn = self.wait_for_other_runs().with_context(|| {
            let root = self.root.display();
            format!("cannot write to {root} (FRAMELOG_CACHE moves the cache)")
        })?;
        if self.has(resource) {
            return Ok(path);
        }
        let title = resource.title;
        if self.folder(resource).exists() {
            progress::note(format_args!("The cached copy of {title} is damaged."));
        }
        let (root, licence) = (self.root.display(), resource.licence);
        progress::note(format_args!(
            "Getting {title} (licence: {licence}) into {root}"
        ));
        let mut failures = Vec::new();
        for source in &resource.sources {
            match self.install(resource, &source.archive, &network) {
                Ok(()) => {
                    self.remove_downloads(resource);
                    return Ok(path);
                }
                Err(error) => {
                    failures.push(format!("{}: {error:#}", network.host(&source.archive)))
                }
            }
        }
        bail!(failures.join("\n"))
    }

    /// Takes every missing resource that `archive` holds, so that it is downloaded only once.
    fn install(&self, asked: &Resource, archive: &Archive, network: &Network) -> Result<()> {
        let download = self.download_path(archive);
        network.download(archive, &download)?;
        let scratch = Scratch::inside(&self.root)?;
        let missing = self.catalogue.iter().filter_map(|resource| {
            let source = resource.sources.iter().find(|s| s.archive == *archive)?;
            (!self.has(resource)).then(|| unpack::Order {
                resource,
                parent: source.parent,
                destination: scratch.join(resource.name),
            })
        });
        let orders: Vec<_> = missing.collect();
        let written = unpack::unpack(archive, &download, &orders)
            .with_context(|| format!("cannot unpack {}", archive.file))?;
        for (order, files) in orders.iter().zip(written) {
            let Resource {
                name,
                title,
                licence,
                ..
            } = *order.resource;
            receipt::issue(&order.destination, files)?;
            let folder = self.folder(order.resource);
            if folder.symlink_metadata().is_ok() {
                fs::rename(&folder, scratch.join(format!("{name}.damaged")))?;
            }
            fs::rename(&order.destination, folder)?;
            if name != asked.name {
                progress::note(format_args!(
                    "The same package held {title} (licence: {licence})"
                ));
            }
        }
        Ok(())
    }

    fn remove_downloads(&self, resource: &Resource) {
        for source in &resource.sources {
            let _ = fs::remove_file(self.download_path(&source.archive));
        }
    }

    pub fn has(&self, resource: &Resource) -> bool {
        receipt::holds(&self.folder(resource))
    }

    fn folder(&self, resource: &Resource) -> PathBuf {
        self.root.join(resource.name)
    }

    fn download_path(&self, archive: &Archive) -> PathBuf {
        self.root.join(format!("{}.part", archive.file))
    }

    fn wait_for_other_runs(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        let lock = File::create(self.root.join(".lock"))?;
        // On a file system without locks, the checksums alone guard against a second run.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            progress::note("Waiting for another run's download…");
            lock.lock()?;
        }
        Ok(lock)
    }
}
