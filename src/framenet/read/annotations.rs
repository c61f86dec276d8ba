//! Sentences and annotation sets, from the files of `fulltext/` and `lu/`.

use foldhash::HashSet;
use lasso::{Key, Spur};

use super::{Builder, sort_distinct};
use crate::framenet::storage::{Run, narrow};
use crate::framenet::xml::sentences::{self as raw, File};
use crate::framenet::*;

/// The running counts of one folder.
pub(super) struct Folder {
    source: Source,
    census: FolderCensus,
    sentence_ids: HashSet<u32>,
    texts: HashSet<TextId>,
    frames: HashSet<Name>,
}

impl Folder {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            census: FolderCensus::default(),
            sentence_ids: HashSet::default(),
            texts: HashSet::default(),
            frames: HashSet::default(),
        }
    }

    pub fn into_census(self) -> FolderCensus {
        FolderCensus {
            distinct_sentence_ids: narrow(self.sentence_ids.len()),
            distinct_sentence_texts: narrow(self.texts.len()),
            distinct_frames: narrow(self.frames.len()),
            ..self.census
        }
    }

    fn count_set(&mut self, view: &View, set: &raw::Set, frame: Option<Spur>) {
        let (census, status) = (&mut self.census, view.spell(set.status));
        census.annotation_sets += 1;
        census.annotation_sets_by_status.add(status);
        let Some(frame) = frame else {
            census.pos_sets += 1;
            return census.pos_sets_by_status.add(status);
        };
        self.frames.insert(view.name(frame));
        census.frame_sets += 1;
        census.frame_sets_by_status.add(status);
        census.target_labels += narrow(view.labels(set, "Target").count());
        for (layer, label) in view.labels(set, "FE") {
            census.fe_labels += 1;
            if let Some(kind) = null_kind(label) {
                census.fe_labels_null += 1;
                census.fe_labels_null_by_itype.add(view.spell(kind));
                census.fe_labels_null_by_rank.add(&layer.rank.to_string());
            } else {
                census.fe_labels_overt += 1;
                census.fe_labels_overt_by_rank.add(&layer.rank.to_string());
            }
        }
    }
}

/// A parsed file, with the release's name for each of its own.
struct View<'a> {
    file: &'a File,
    names: Vec<Name>,
}

impl<'a> View<'a> {
    fn name(&self, key: Spur) -> Name {
        self.names[key.into_usize()]
    }

    fn spell(&self, key: Spur) -> &'a str {
        self.file.names.resolve(&key)
    }

    fn layers(&self, set: &raw::Set) -> impl Iterator<Item = (&'a str, &'a raw::Layer)> {
        let layers = set.layers.of(&self.file.layers).iter();
        layers.map(|layer| (self.spell(layer.name), layer))
    }

    /// The labels of all layers with this name: a set may have several.
    fn labels(
        &self,
        set: &raw::Set,
        name: &str,
    ) -> impl Iterator<Item = (&'a raw::Layer, &'a raw::Label)> {
        let layers = self.layers(set).filter(move |layer| layer.0 == name);
        layers.flat_map(|(_, layer)| {
            (layer.labels.of(&self.file.labels).iter()).map(move |label| (layer, label))
        })
    }

    /// In an exemplar file, only its layers tell a frame's set from the one with the tokens.
    fn unit(&self, set: &raw::Set) -> raw::Unit {
        let is_labelled = || {
            self.layers(set)
                .any(|(name, _)| name == "Target" || name == "FE")
        };
        match set.unit.frame {
            None if !set.is_construction && is_labelled() => self.file.header.unit,
            _ => set.unit,
        }
    }
}

fn null_kind(label: &raw::Label) -> Option<Spur> {
    (label.null_kind).filter(|_| label.first.is_none() && label.last.is_none())
}

/// The label's span, if it lies within a text of `length` characters.
fn span(label: &raw::Label, length: u32) -> Option<Span> {
    let start = u32::try_from(label.first?).ok()?;
    let end = u32::try_from(label.last?).ok()? + 1;
    (start < end && end <= length).then_some(Span { start, end })
}

impl Builder {
    pub(super) fn add_file(&mut self, folder: &mut Folder, name: &str, file: &File) {
        folder.census.files += 1;
        folder.census.files_with_sentences += u32::from(!file.sentences.is_empty());
        let document = (folder.source == Source::Fulltext).then(|| {
            let (header, known) = (&file.header, self.release.documents.len());
            let id = self.document_named(header.full_name.as_deref().unwrap_or(name));
            if id.index() == known {
                let document = &mut self.release.documents[known];
                document.framenet_id = header.document_id;
                document.corpus.clone_from(&header.corpus);
                document.description.clone_from(&header.description);
            }
            id
        });
        let names = (file
            .names
            .strings()
            .map(|name| Name(self.names.index(name))))
        .collect();
        let view = View { file, names };
        for sentence in &file.sentences {
            self.add_sentence(folder, &view, sentence, document);
        }
    }

    fn add_sentence(
        &mut self,
        folder: &mut Folder,
        view: &View,
        sentence: &raw::Sentence,
        document: Option<DocumentId>,
    ) {
        let text = TextId(self.texts.index(&sentence.text));
        let length = narrow(sentence.text.chars().count());
        let sets = sentence.sets.of(&view.file.sets);
        let (tagset, tokens) = self.add_tokens(view, sets, length);
        let id = SentenceId::new(self.release.sentences.len());
        self.release.sentences.push(Sentence {
            framenet_id: sentence.id,
            source: folder.source,
            document,
            paragraph: sentence.paragraph,
            text,
            tagset,
            tokens,
        });

        let frame_sets_before = folder.census.frame_sets;
        for set in sets {
            let frame = view.unit(set).frame;
            folder.count_set(view, set, frame);
            let added = match frame {
                None if set.is_construction => Err(DropCause::ConstructionSet),
                None if view.labels(set, "Target").next().is_none() => Ok(()),
                _ => self.add_set(view, set, id, length),
            };
            if let Err(cause) = added {
                self.release.dropped.add_set(cause, folder.source, set.id);
            }
        }
        let census = &mut folder.census;
        census.sentences += 1;
        census.sentences_with_frame_set += u32::from(census.frame_sets > frame_sets_before);
        folder.sentence_ids.insert(sentence.id);
        folder.texts.insert(text);
    }

    fn add_tokens(&mut self, view: &View, sets: &[raw::Set], length: u32) -> (Option<Name>, Run) {
        let found = (sets.iter().flat_map(|set| view.layers(set)))
            .filter(|(name, _)| matches!(*name, "PENN" | "BNC"))
            .map(|(_, layer)| (layer.name, layer.labels.of(&view.file.labels)))
            .find(|(_, labels)| !labels.is_empty());
        let Some((tagset, labels)) = found else {
            return (None, Run::default());
        };
        let mut tokens = Vec::with_capacity(labels.len());
        tokens.extend(
            labels
                .iter()
                .filter_map(|label| Some((span(label, length)?, label.name))),
        );
        tokens.sort_by_key(|token| token.0);
        (self.release.dropped).add(DropCause::TokenOutsideText, labels.len() - tokens.len());

        let tokens = tokens.into_iter().map(|(span, tag)| (span, view.name(tag)));
        (Some(view.name(tagset)), self.push_tokens(tokens))
    }

    fn add_set(
        &mut self,
        view: &View,
        set: &raw::Set,
        sentence: SentenceId,
        length: u32,
    ) -> Result<(), DropCause> {
        let unit = view.unit(set);
        let frame = (unit
            .frame
            .and_then(|name| self.release.require_frame(view.spell(name)).ok()))
        .ok_or(DropCause::SetOfUndefinedFrame)?;
        let mut target: Vec<_> = (view.labels(set, "Target"))
            .map(|(_, label)| span(label, length).ok_or(DropCause::SetWithTargetOutsideText))
            .collect::<Result<_, _>>()?;
        if target.is_empty() {
            return Err(DropCause::SetWithoutTarget);
        }
        let repeats = sort_distinct(&mut target, |&span| span);
        self.release.dropped.add(DropCause::LabelRepeated, repeats);
        let (mut labels, nulls) = self.elements(view, set, frame, length);
        let marks = self.other_layers(view, set, &mut labels, length);

        let release = &mut self.release;
        let listed = unit.id.and_then(|id| self.units_by_id.get(&id).copied());
        let annotation = Annotation {
            set_id: set.id,
            source: release[sentence].source,
            sentence,
            text: release[sentence].text,
            frame,
            status: view.name(set.status),
            unit_name: Name(
                self.names
                    .index(unit.name.map_or("", |name| view.spell(name))),
            ),
            unit_framenet_id: unit.id,
            unit: listed.filter(|&unit| release[unit].frame == frame),
            target: Run::append(&mut release.targets, target),
            labels: Run::append(&mut release.labels, labels),
            nulls: Run::append(&mut release.nulls, nulls),
            marks: Run::append(&mut release.marks, marks),
        };
        self.push_annotation(
            annotation,
            set.given_id.clone(),
            set.origin.as_deref().cloned(),
        );
        Ok(())
    }

    fn elements(
        &mut self,
        view: &View,
        set: &raw::Set,
        frame: FrameId,
        length: u32,
    ) -> (Vec<Label>, Vec<NullInstantiation>) {
        let (mut labels, mut nulls) = (Vec::new(), Vec::new());
        for (&raw::Layer { rank, .. }, label) in view.labels(set, "FE") {
            let element = self
                .release
                .require_element(frame, view.spell(label.name))
                .ok();
            match (element, null_kind(label), span(label, length)) {
                (None, ..) => (self.release.dropped).add(DropCause::LabelOfUndefinedElement, 1),
                (Some(element), Some(kind), _) => nulls.push(NullInstantiation {
                    element,
                    kind: view.name(kind),
                    rank,
                }),
                (Some(element), None, Some(span)) => labels.push(Label {
                    element,
                    span,
                    rank,
                    function: None,
                    phrase_type: None,
                }),
                (Some(_), None, None) => self.release.dropped.add(DropCause::LabelOutsideText, 1),
            }
        }
        let repeats = sort_distinct(&mut labels, |label| (label.rank, label.span, label.element))
            + sort_distinct(&mut nulls, |null| (null.rank, null.element, null.kind));
        self.release.dropped.add(DropCause::LabelRepeated, repeats);
        (labels, nulls)
    }

    /// Gives each element the GF and PT on its span. All other labels become marks.
    fn other_layers(
        &mut self,
        view: &View,
        set: &raw::Set,
        elements: &mut [Label],
        length: u32,
    ) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (layer_name, layer) in view.layers(set) {
            if matches!(layer_name, "Target" | "FE" | "PENN" | "BNC") {
                continue;
            }
            for label in layer.labels.of(&view.file.labels) {
                let (name, span) = (view.name(label.name), span(label, length));
                if span.is_none() && (label.first.is_some() || label.last.is_some()) {
                    self.release.dropped.add(DropCause::MarkOutsideText, 1);
                    continue;
                }
                let mut is_placed = false;
                for element in elements.iter_mut().filter(|e| Some(e.span) == span) {
                    let slot = match layer_name {
                        "GF" => &mut element.function,
                        "PT" => &mut element.phrase_type,
                        _ => break,
                    };
                    is_placed |= *slot.get_or_insert(name) == name;
                }
                if !is_placed {
                    let layer = view.name(layer.name);
                    marks.push(Mark { layer, name, span });
                }
            }
        }
        marks
    }
}
