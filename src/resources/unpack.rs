//! Takes resources out of a downloaded archive, in one pass.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use memmap2::Mmap;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::catalogue::{Archive, Form, Resource};
use super::parallel_bzip2;
use crate::{progress, scratch};

/// One resource to take out.
pub struct Order<'a> {
    pub resource: &'a Resource,
    /// The folder of the archive that holds it.
    pub parent: &'a str,
    /// A new folder, which gets the resource under its [`file_name`].
    pub destination: PathBuf,
}

pub fn file_name(resource: &Resource) -> String {
    match resource.form {
        Form::Folder => resource.name.to_owned(),
        Form::Zip => format!("{}.zip", resource.name),
    }
}

/// Returns the files written for each order, relative to its destination.
pub fn unpack(archive: &Archive, path: &Path, orders: &[Order]) -> Result<Vec<Vec<PathBuf>>> {
    if let [order] = orders
        && archive.file == file_name(order.resource)
    {
        // NLTK's own zip is already what we keep.
        fs::create_dir(&order.destination)?;
        fs::rename(path, order.destination.join(archive.file))?;
        return Ok(vec![vec![archive.file.into()]]);
    }
    let mut sinks = orders.iter().map(Sink::open).collect::<Result<Vec<_>>>()?;
    for_each_file(archive, File::open(path)?, &mut |name, contents| {
        sinks
            .iter_mut()
            .try_for_each(|sink| sink.offer(name, contents))
    })?;
    sinks.into_iter().map(Sink::finish).collect()
}

type Visit<'a> = dyn FnMut(&Path, &mut dyn Read) -> Result<()> + 'a;

fn for_each_file(archive: &Archive, file: File, visit: &mut Visit) -> Result<()> {
    if archive.file.ends_with(".tar.bz2") {
        // SAFETY: only the holder of the store's lock writes to a download, and we hold it.
        let compressed = unsafe { Mmap::map(&file) }?;
        let bar = progress::byte_bar("Unpacking", archive.bytes);
        return parallel_bzip2::decompress(&compressed, &bar, |tar| for_each_in_tar(tar, visit));
    }
    let mut zip = ZipArchive::new(BufReader::new(file))?;
    for index in 0..zip.len() {
        let mut member = zip.by_index(index)?;
        let name = member.name()?.into_owned();
        if !archive.file.ends_with(".conda") {
            if member.is_file() {
                visit(Path::new(&name), &mut member)?;
            }
        } else if name.starts_with("pkg-") {
            for_each_in_tar(&mut ruzstd::decoding::StreamingDecoder::new(member)?, visit)?;
        }
    }
    Ok(())
}

fn for_each_in_tar(tar: &mut dyn Read, visit: &mut Visit) -> Result<()> {
    for member in tar::Archive::new(tar).entries()? {
        let mut member = member?;
        if member.header().entry_type().is_file() {
            let name = member.path()?.into_owned();
            visit(&name, &mut member)?;
        }
    }
    Ok(())
}

/// Collects the files of one order.
struct Sink<'a> {
    order: &'a Order<'a>,
    zip: Option<ZipWriter<BufWriter<File>>>,
    taken: Vec<PathBuf>,
}

impl<'a> Sink<'a> {
    fn open(order: &'a Order) -> Result<Self> {
        let zip = match order.resource.form {
            Form::Folder => None,
            Form::Zip => {
                let file = create(&order.destination.join(file_name(order.resource)))?;
                Some(ZipWriter::new(BufWriter::with_capacity(1 << 17, file)))
            }
        };
        let taken = Vec::new();
        Ok(Self { order, zip, taken })
    }

    fn offer(&mut self, member: &Path, contents: &mut dyn Read) -> Result<()> {
        let Some(name) = self.wanted(member) else {
            return Ok(());
        };
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        match &mut self.zip {
            Some(zip) => {
                // A low level, because the user is waiting and this XML shrinks well at any.
                let options = SimpleFileOptions::default().compression_level(Some(2));
                zip.start_file_from_path(name, options)?;
                zip.write_all(&bytes)?;
            }
            None => create(&self.order.destination.join(name))?.write_all(&bytes)?,
        }
        self.taken.push(name.to_owned());
        Ok(())
    }

    /// The member's path from the resource's name on, if it is one that we keep.
    fn wanted<'m>(&self, member: &'m Path) -> Option<&'m Path> {
        let resource = self.order.resource;
        let name = member.strip_prefix(self.order.parent).ok()?;
        let inside = name.strip_prefix(resource.name).ok()?;
        let stays_inside = inside
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let is_unused = resource.unused.iter().any(|part| inside.starts_with(part));
        (stays_inside && !is_unused).then_some(name)
    }

    fn finish(self) -> Result<Vec<PathBuf>> {
        let resource = self.order.resource;
        ensure!(!self.taken.is_empty(), "it lacks {}", resource.name);
        let Some(zip) = self.zip else {
            return Ok(self.taken);
        };
        zip.finish()?.flush().context("cannot finish the zip")?;
        Ok(vec![file_name(resource).into()])
    }
}

fn create(path: &Path) -> io::Result<File> {
    scratch::uninterrupted(|| {
        fs::create_dir_all(path.parent().expect("it lies in a destination"))?;
        File::create(path)
    })
}
