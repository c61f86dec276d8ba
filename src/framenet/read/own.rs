//! Adds the user's annotations. A release's faults are dropped and counted; these are errors,
//! since the user can mend them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::annotations::Folder;
use super::{Builder, sort_distinct};
use crate::formats::{Blocks, Record};
use crate::framenet::storage::Run;
use crate::framenet::xml::sentences;
use crate::framenet::*;
use crate::input::open_text;

/// Made-up numbers lie above FrameNet's, so that of two equal annotations the release's is kept.
const MADE_UP: std::ops::Range<u32> = 1_000_000_000..1_500_000_000;

/// Lines with the same document, sentence number and text share a sentence.
type Sentences = HashMap<(Option<DocumentId>, u32, TextId), SentenceId>;

pub(in crate::framenet) fn add_own(release: Release, files: &[PathBuf]) -> Result<Release> {
    let fulltext = (release.sentences.iter().zip(release.sentence_ids()))
        .filter(|(sentence, _)| sentence.document.is_some());
    let mut sentences: Sentences = fulltext
        .map(|(s, id)| ((s.document, s.framenet_id, s.text), id))
        .collect();
    let mut builder = Builder::resume(release);
    for path in files {
        builder.add_own_file(path, &mut sentences)?;
    }
    drop(sentences);
    let release = builder.finish();
    ensure!(
        release.annotation_ids().any(|id| release.is_own(id)),
        "--annotations found no annotation in {}",
        Vec::from_iter(files.iter().map(|path| path.display().to_string())).join(", ")
    );
    Ok(release)
}

impl Builder {
    fn add_own_file(&mut self, path: &Path, sentences: &mut Sentences) -> Result<()> {
        let name = path.display().to_string();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut blocks = Blocks::new(open_text(path)?, &name);
        let mut parsed: Vec<Record> = Vec::new();
        // One block's records are added while the next block's are parsed.
        loop {
            framelog_datalog::cancel::checkpoint();
            let block = blocks.next_block()?;
            if let Some(xml) = block.as_ref().filter(|block| block.is_xml()) {
                self.add_xml(path, &stem, &xml.text)?;
                break;
            }
            let add = |record: Record| {
                let line = record.line;
                (self.add_record(record, &stem, sentences))
                    .with_context(|| format!("{name}:{line}"))
            };
            let (added, next) = rayon::join(
                || parsed.into_iter().try_for_each(add),
                || block.map(|block| block.records(&name)),
            );
            added?;
            let Some(next) = next else { break };
            parsed = next?;
        }
        let input = Input::with_digest("annotations", path, blocks.digest());
        self.release.inputs.push(input);
        Ok(())
    }

    fn add_xml(&mut self, path: &Path, name: &str, text: &str) -> Result<()> {
        let located = |fault: crate::framenet::xml::Fault| {
            fault.into_error(&path.display().to_string(), text.as_bytes())
        };
        let file = sentences::parse_either(text).map_err(located)?;
        self.check_file(&file).map_err(located)?;
        if let Some(language) = &file.header.language {
            declare_language(&mut self.release.language, language)
                .with_context(|| path.display().to_string())?;
        }
        let source = match file.header.unit.frame {
            Some(_) => Source::Exemplars,
            None => Source::Fulltext,
        };
        self.add_file(&mut Folder::new(source), name, &file);
        Ok(())
    }

    fn add_record(&mut self, record: Record, file: &str, sentences: &mut Sentences) -> Result<()> {
        if let Some(language) = &record.language {
            declare_language(&mut self.release.language, language)?;
        }
        let frame = self.release.require_frame(&record.frame)?;
        let (labels, nulls) = self.labels_of(&record, frame)?;
        let numbered = record.id.as_deref().and_then(parse_id);
        let numbered = numbered.filter(|_| record.origin.is_none());
        let source = (record.source.or(numbered.map(|id| id.0))).unwrap_or(Source::Fulltext);
        ensure!(
            source != Source::Definitions,
            "`source` must be fulltext or exemplars"
        );
        let set_id = (record.annotation.or(numbered.map(|id| id.1))).unwrap_or_else(|| {
            let target = record.target[0];
            let (text, frame) = (&record.text, &record.frame);
            made_up(&format!("{text}\0{frame}\0{}-{}", target.start, target.end))
        });
        let sentence = self.sentence_of(&record, source, file, sentences);

        let unit_name = lookup::composed(&record.lu);
        let mut target = record.target;
        let repeats = sort_distinct(&mut target, |&span| span);
        let release = &mut self.release;
        release.dropped.add(DropCause::LabelRepeated, repeats);
        let mut units = release[frame].units.iter().copied();
        let unit = units.find(|&unit| release[unit].name == unit_name);
        let annotation = Annotation {
            set_id,
            source,
            sentence,
            text: release[sentence].text,
            frame,
            status: Name(
                self.names
                    .index(record.status.as_deref().unwrap_or("MANUAL")),
            ),
            unit_name: Name(self.names.index(&unit_name)),
            unit_framenet_id: unit.map(|unit| release[unit].framenet_id),
            unit,
            target: Run::append(&mut release.targets, target),
            labels: Run::append(&mut release.labels, labels),
            nulls: Run::append(&mut release.nulls, nulls),
            marks: Run::default(),
        };
        self.push_annotation(annotation, record.id, record.origin);
        Ok(())
    }

    fn labels_of(
        &mut self,
        record: &Record,
        frame: FrameId,
    ) -> Result<(Vec<Label>, Vec<NullInstantiation>)> {
        let (mut labels, mut nulls) = (Vec::new(), Vec::new());
        for label in record.elements.iter().chain(&record.other_ranks) {
            labels.push(Label {
                element: self.release.require_element(frame, &label.name)?,
                span: label.span(),
                rank: label.rank,
                function: None,
                phrase_type: None,
            });
        }
        for null in &record.null_instantiations {
            let kind = (NULL_KINDS.iter()).find(|kind| kind.eq_ignore_ascii_case(&null.kind));
            let kind = kind.ok_or_else(|| {
                let known = NULL_KINDS.join(", ");
                anyhow!(
                    "`{}` is no kind of null instantiation; choose among {known}",
                    null.kind
                )
            })?;
            nulls.push(NullInstantiation {
                element: self.release.require_element(frame, &null.name)?,
                kind: Name(self.names.index(kind)),
                rank: null.rank.max(1),
            });
        }
        let repeats = sort_distinct(&mut labels, |label| (label.rank, label.span, label.element))
            + sort_distinct(&mut nulls, |null| (null.rank, null.element, null.kind));
        self.release.dropped.add(DropCause::LabelRepeated, repeats);
        Ok((labels, nulls))
    }

    fn sentence_of(
        &mut self,
        record: &Record,
        source: Source,
        file: &str,
        sentences: &mut Sentences,
    ) -> SentenceId {
        let name = record.document.as_deref().filter(|name| !name.is_empty());
        let document =
            (source == Source::Fulltext).then(|| self.document_named(name.unwrap_or(file)));
        let text = TextId(self.texts.index(&record.text));
        let framenet_id = record.sentence.unwrap_or_else(|| made_up(&record.text));
        *(sentences.entry((document, framenet_id, text))).or_insert_with(|| {
            let tokens = record.tokens.iter();
            let tokens: Vec<_> =
                (tokens.map(|t| (t.span, Name(self.names.index(&t.tag))))).collect();
            let sentence = Sentence {
                framenet_id,
                source,
                document,
                paragraph: 0,
                text,
                tagset: (!tokens.is_empty()).then(|| Name(self.names.index("PENN"))),
                tokens: self.push_tokens(tokens),
            };
            self.release.sentences.push(sentence);
            SentenceId::new(self.release.sentences.len() - 1)
        })
    }
}

/// A number that stays the same when other lines are added or removed.
fn made_up(content: &str) -> u32 {
    MADE_UP.start + (xxh3_64(content.as_bytes()) % u64::from(MADE_UP.end - MADE_UP.start)) as u32
}
