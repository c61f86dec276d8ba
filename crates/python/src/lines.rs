//! A list of annotations. Each is spelled only when Python asks for it.

use std::sync::Arc;

use framelog::augment::Entry;
use framelog::formats::{self, Line};
use framelog::framenet::{AnnotationId, Source};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use rayon::prelude::*;

use crate::augmentation::Augmented;
use crate::call::call;
use crate::corpus::Loaded;
use crate::error::usage;

/// An [`Entry`] that borrows nothing.
#[derive(Clone, Copy)]
enum Place {
    Original(AnnotationId),
    Transfer(usize),
    NewSentence(usize),
}

#[derive(Clone)]
pub struct Selection {
    loaded: Arc<Loaded>,
    run: Option<Arc<Augmented>>,
    places: Arc<[Place]>,
}

#[pyclass(frozen, module = "framelog._native")]
pub struct Lines(pub Selection);

impl Selection {
    pub fn originals(loaded: &Arc<Loaded>, ids: Vec<AnnotationId>) -> Self {
        Self {
            loaded: Arc::clone(loaded),
            run: None,
            places: ids.into_iter().map(Place::Original).collect(),
        }
    }

    pub fn training(run: &Arc<Augmented>, with_originals: bool) -> Self {
        let (mut transfers, mut sentences) = (0.., 0..);
        let entries = run.added.training_set(&run.loaded.facts.corpus);
        // A training set has every transfer and every new sentence, each kind in its own order.
        let places = entries.into_iter().filter_map(|entry| match entry {
            Entry::Original(id) => with_originals.then_some(Place::Original(id)),
            Entry::Transfer(_) => transfers.next().map(Place::Transfer),
            Entry::NewSentence(_) => sentences.next().map(Place::NewSentence),
        });
        Self {
            loaded: Arc::clone(&run.loaded),
            run: Some(Arc::clone(run)),
            places: places.collect(),
        }
    }

    fn line(&self, place: Place) -> Line<'_> {
        let corpus = &self.loaded.facts.corpus;
        let release = &*corpus.release;
        let added = || &self.run.as_ref().expect("only a run adds lines").added;
        let new = |entry| {
            let augmentation = added();
            let lines = formats::Lines {
                release,
                augmentation,
            };
            lines.line(entry)
        };
        let line = match place {
            Place::Original(id) => Line::original(release, id),
            Place::Transfer(at) => new(Entry::Transfer(&added().transfers.kept[at])),
            Place::NewSentence(at) => new(Entry::NewSentence(&added().sentences.kept[at])),
        };
        Line {
            language: corpus.language(),
            ..line
        }
    }

    fn with(&self, places: Arc<[Place]>) -> Lines {
        Lines(Self {
            places,
            ..self.clone()
        })
    }
}

#[pymethods]
impl Lines {
    fn __len__(&self) -> usize {
        self.0.places.len()
    }

    /// Python has checked the indices.
    fn pick(&self, indices: Vec<usize>) -> Self {
        (self.0).with(indices.into_iter().map(|at| self.0.places[at]).collect())
    }

    fn matching(
        &self,
        py: Python,
        frame: Option<String>,
        unit: Option<String>,
        source: Option<String>,
    ) -> PyResult<Self> {
        let all = self.0.clone();
        call(py, move |_| {
            let release = all.loaded.facts.release();
            (frame.as_deref().map(|name| release.require_frame(name))).transpose()?;
            let known = Source::ALL.map(Source::name);
            if let Some(name) = source.as_deref().filter(|name| !known.contains(name)) {
                let known = known.join(", ");
                return Err(usage(&format!(
                    "there is no source `{name}`; choose among {known}"
                )));
            }
            let fits = |wanted: &Option<String>, own| wanted.as_deref().is_none_or(|it| it == own);
            let places = all.places.par_iter().copied().filter(|&place| {
                let line = all.line(place);
                fits(&frame, line.frame)
                    && fits(&unit, line.lu)
                    && fits(&source, line.source.name())
            });
            Ok(all.with(places.collect()))
        })
    }

    /// Python asks for a few thousand at a time, so this is never long.
    fn jsonl<'py>(&self, py: Python<'py>, start: usize, stop: usize) -> Bound<'py, PyBytes> {
        let bytes = py.detach(|| {
            let mut bytes = Vec::new();
            for &place in self.0.places.iter().take(stop).skip(start) {
                serde_json::to_writer(&mut bytes, &self.0.line(place))
                    .expect("a line is plain data");
                bytes.push(b'\n');
            }
            bytes
        });
        PyBytes::new(py, &bytes)
    }
}
