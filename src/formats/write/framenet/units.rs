//! Gives every line a unit of its own frame, since NLTK finds a set's frame through its unit.

use anyhow::Result;
use foldhash::HashMap;
use rayon::prelude::*;

use crate::formats::write::losses::{Loss, Losses};
use crate::formats::{Dataset, Line};
use crate::framenet::{BORROWED_UNIT, FrameId, Release, Unit};

const ADDED_UNIT: &str = "Added";
/// FrameNet gives such a unit neither an index entry nor a file, and NLTK relies on that.
const PROBLEM_UNIT: &str = "Problem";

pub struct Units<'a> {
    /// The release's, in its order, and then those that the lines need.
    pub all: Vec<Entry<'a>>,
    /// By a line's number: its place in `all`.
    of_line: Vec<u32>,
}

pub struct Entry<'a> {
    pub id: u32,
    pub frame: FrameId,
    pub name: &'a str,
    pub status: &'a str,
    /// `None` unless the release lists it.
    pub listed: Option<&'a Unit>,
    /// The numbers of the lines in its file.
    pub exemplars: Vec<u32>,
}

impl Entry<'_> {
    /// A unit that only full text cites is named in its sets alone, and so joins no frame.
    pub fn is_in_frame(&self) -> bool {
        self.listed.is_some() || !self.exemplars.is_empty()
    }

    pub fn is_indexed(&self) -> bool {
        self.is_in_frame() && self.status != PROBLEM_UNIT
    }
}

/// What a line says about its unit.
struct Claim<'a> {
    frame: &'a str,
    name: &'a str,
    id: Option<u32>,
    is_borrowed: bool,
    is_exemplar: bool,
}

impl<'a> From<Line<'a>> for Claim<'a> {
    fn from(line: Line<'a>) -> Self {
        Self {
            frame: line.frame,
            name: line.lu,
            id: line.unit_id(),
            is_borrowed: line.is_borrowed(),
            is_exemplar: line.document.is_none(),
        }
    }
}

impl<'a> Units<'a> {
    pub fn new(dataset: &Dataset<'a>, numbers: &[u32], losses: &Losses) -> Result<Self> {
        let release: &'a Release = &dataset.corpus.release;
        let listed = release.units.iter().map(|unit| Entry {
            id: unit.framenet_id,
            frame: unit.frame,
            name: &unit.name,
            status: &unit.status,
            listed: Some(unit),
            exemplars: Vec::new(),
        });
        let mut all: Vec<_> = listed.collect();
        let mut by_id: HashMap<_, _> = all.iter().map(|unit| unit.id).zip(0..).collect();
        let usable = all.iter().zip(0..).filter(|(unit, _)| unit.is_indexed());
        let mut by_name: HashMap<_, usize> =
            (usable.map(|(unit, place)| ((unit.frame, unit.name, false), place))).collect();
        let cited = release
            .annotations
            .iter()
            .filter_map(|a| a.unit_framenet_id);
        let mut highest = cited.chain(by_id.keys().copied()).max().unwrap_or(0);

        let mut of_line = vec![0; numbers.last().map_or(0, |&last| last as usize + 1)];
        let claims = numbers
            .par_iter()
            .map(|&number| Claim::from(dataset.line(number)));
        for (claim, &number) in claims.collect::<Vec<_>>().into_iter().zip(numbers) {
            let frame = release.require_frame(claim.frame)?;
            let fits = |&place: &usize| {
                let unit: &Entry = &all[place];
                let can_hold = !(claim.is_exemplar && unit.status == PROBLEM_UNIT);
                unit.frame == frame && unit.listed.is_some() && can_hold && !claim.is_borrowed
            };
            let cited = claim.id.and_then(|id| by_id.get(&id).copied()).filter(fits);
            let place = cited.unwrap_or_else(|| {
                *(by_name.entry((frame, claim.name, claim.is_borrowed))).or_insert_with(|| {
                    let id = (claim.id.filter(|id| !by_id.contains_key(id))).unwrap_or_else(|| {
                        highest = highest.saturating_add(1);
                        highest
                    });
                    by_id.insert(id, all.len());
                    all.push(Entry {
                        id,
                        frame,
                        name: claim.name,
                        status: if claim.is_borrowed {
                            BORROWED_UNIT
                        } else {
                            ADDED_UNIT
                        },
                        listed: None,
                        exemplars: Vec::new(),
                    });
                    all.len() - 1
                })
            });
            of_line[number as usize] = place as u32;
            all[place]
                .exemplars
                .extend(claim.is_exemplar.then_some(number));
        }
        for unit in all
            .iter()
            .filter(|unit| unit.listed.is_none() && unit.is_in_frame())
        {
            match unit.status {
                BORROWED_UNIT => losses.add(Loss::BorrowedUnit, true),
                _ => losses.add(Loss::AddedUnit, true),
            }
        }
        Ok(Self { all, of_line })
    }

    pub fn of_line(&self, number: u32) -> &Entry<'a> {
        &self.all[self.of_line[number as usize] as usize]
    }
}
