//! A whole release in FrameNet's XML.

mod documents;
mod lexicon;
mod sets;
mod units;

use std::io::Write;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::stream::put;
use super::xml::{self, Attribute};
use super::{Job, Loss};
use crate::formats::dataset::Group;
use crate::framenet::Release;
use crate::output::OutputFolder;
use units::Units;

pub const INDEXES: [&str; 5] = [
    "frameIndex.xml",
    "frRelation.xml",
    "fulltextIndex.xml",
    "luIndex.xml",
    "semTypes.xml",
];

struct Writer<'w, 'a> {
    job: &'w Job<'w, 'a>,
    release: &'a Release,
    folder: &'w OutputFolder,
    units: Units<'a>,
    /// Every set needs a number. From here on, none is taken.
    first_free_set: u32,
    /// Above the number of every line.
    lines: u32,
}

pub fn write(job: &Job, folder: &OutputFolder) -> Result<()> {
    let (dataset, release) = (job.dataset, &*job.dataset.corpus.release);
    let numbers = dataset.parts.concat();
    let sentences = dataset.by_sentence(&numbers);
    let groups = sentences.groups();
    let fulltext: &[Group] = &groups[..groups.partition_point(|group| group.document().is_some())];
    // Tools in Java read IDs into 31 bits, so a higher one does not count.
    let taken = release
        .annotations
        .iter()
        .map(|annotation| annotation.set_id);
    let writer = Writer {
        job,
        release,
        folder,
        units: Units::new(dataset, &numbers, &job.losses)?,
        first_free_set: taken.filter(|&id| id < 2_000_000_000).max().unwrap_or(0) + 1,
        lines: numbers.last().map_or(0, |last| last + 1),
    };
    job.losses
        .add(Loss::DefinitionExample, dataset.corpus.evidence_only.len());
    writer.write_lexicon()?;
    writer.write_documents(fulltext)?;
    let filed = writer.units.all.par_iter().filter(|unit| unit.is_indexed());
    filed.try_for_each(|unit| writer.write_exemplars(unit))
}

impl Writer<'_, '_> {
    /// `fill` goes on from the root's name and namespace: it adds attributes, `>` and the content.
    fn file(&self, name: &str, root: &str, fill: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let out = &mut Vec::new();
        put!(
            out,
            xml::DECLARATION,
            "<",
            root,
            " xmlns=\"http://framenet.icsi.berkeley.edu\""
        );
        if let Some(language) = self.job.dataset.corpus.language() {
            put!(out, Attribute("xml:lang", language));
        }
        framelog_datalog::cancel::checkpoint();
        fill(out);
        put!(out, "</", root, ">\n");
        (self.folder.create(name)?.write_all(out)).with_context(|| format!("cannot write {name}"))
    }
}
