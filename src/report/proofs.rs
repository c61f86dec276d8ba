//! Proofs as `why` prints them, stored so that what they share is stored once.

use std::hash::Hash;

use anyhow::Result;
use foldhash::HashMap;
use framelog_datalog::program::RelationId;
use framelog_datalog::proof::Fact;
use framelog_datalog::values::Value;
use serde::{Serialize, Serializer};

use crate::explain::{Derivation, Excerpt, Explainer, Node, View, parse_pattern};
use crate::framenet::{AnnotationId, ElementId, FrameId};

#[derive(Default, Serialize)]
pub(super) struct Proofs {
    steps: Pool<Step>,
    /// The notes and the rules' citations.
    phrases: Pool<String>,
    figures: Pool<Figure>,
}

/// What it says, its note, its rule, its figures and its premises.
type Step = (String, Option<usize>, Option<usize>, Vec<usize>, Vec<usize>);

/// A sentence, with the arcs to draw over it.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct Figure {
    id: String,
    text: String,
    /// The start, the end, and the element unless it is the target.
    marks: Vec<(u32, u32, Option<String>)>,
    arcs: Vec<Arc>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
struct Arc {
    graph: String,
    from: [u32; 2],
    to: [u32; 2],
    label: String,
}

/// A list without repeats.
struct Pool<T>(HashMap<T, usize>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<T: Hash + Eq> Pool<T> {
    fn place(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }
}

impl<T: Serialize> Serialize for Pool<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut items: Vec<_> = self.0.iter().collect();
        items.sort_unstable_by_key(|item| item.1);
        serializer.collect_seq(items.into_iter().map(|item| item.0))
    }
}

impl Proofs {
    pub fn sentence(&mut self, excerpt: Excerpt) -> usize {
        self.figure(excerpt, Vec::new())
    }

    fn figure(&mut self, Excerpt { id, text, marks }: Excerpt, arcs: Vec<Arc>) -> usize {
        let marks = (marks.into_iter())
            .map(|mark| (mark.start, mark.end, mark.element))
            .collect();
        self.figures.place(Figure {
            id,
            text,
            marks,
            arcs,
        })
    }
}

pub(super) struct Prover<'a> {
    pub explainer: Explainer<'a>,
    /// The relations of `lib/paths.dl`, if the rules have them.
    arc: Option<RelationId>,
    witness: Option<RelationId>,
    /// By the fact that cites a sentence.
    cited_arcs: HashMap<String, Vec<Arc>>,
}

impl<'a> Prover<'a> {
    pub fn new(mut explainer: Explainer<'a>) -> Self {
        explainer.oracle.proves_lemmas = false;
        let program = explainer.fixpoint.program();
        let of_paths = |name| {
            let id = program.relation_named(name)?;
            let file = &program.sources.files[program.relations[id].span.file];
            file.name
                .ends_with("paths.dl")
                .then_some(id)
                .filter(|&id| program.relations[id].columns.len() == 5)
        };
        Self {
            arc: of_paths("arc"),
            witness: of_paths("witness"),
            explainer,
            cited_arcs: HashMap::default(),
        }
    }

    pub fn transfer(
        &mut self,
        annotation: AnnotationId,
        frame: FrameId,
        proofs: &mut Proofs,
    ) -> Result<Vec<usize>> {
        let answer = self.explainer.about_transfer(annotation, frame)?;
        self.store(answer.proof, proofs)
    }

    pub fn pair(
        &mut self,
        left: ElementId,
        right: ElementId,
        proofs: &mut Proofs,
    ) -> Result<Vec<usize>> {
        let release = self.explainer.fixpoint.facts.release();
        let [[a, b], [c, d]] =
            [left, right].map(|id| [&*release[release[id].frame].name, &release[id].name]);
        let proof = self.fact("equivalent", &[a, b, c, d], proofs)?;
        // Rules without the library need not make it symmetric.
        match proof.is_empty() {
            true => self.fact("equivalent", &[c, d, a, b], proofs),
            false => Ok(proof),
        }
    }

    /// `relation` is one that the rules were checked to have. What does not hold has no steps.
    pub fn fact(
        &mut self,
        relation: &str,
        symbols: &[&str],
        proofs: &mut Proofs,
    ) -> Result<Vec<usize>> {
        let Explainer {
            oracle, wording, ..
        } = &mut self.explainer;
        let fact = Fact {
            relation: (wording.program.relation_named(relation)).expect("it was checked"),
            row: symbols.iter().map(|it| wording.values.symbol(it)).collect(),
        };
        let derivation = oracle
            .prove(&fact)?
            .map(|proof| Derivation::new(&proof, wording));
        self.store(derivation, proofs)
    }

    /// A figure for each graph in which the rules find paths in the annotation's sentence.
    pub fn own_paths(
        &mut self,
        annotation: AnnotationId,
        proofs: &mut Proofs,
    ) -> Result<Vec<usize>> {
        let excerpt = self.explainer.wording.excerpt(annotation.0, None);
        let (Some(relation), Some(excerpt)) = (self.witness, excerpt) else {
            return Ok(Vec::new());
        };
        let mut arcs = Vec::new();
        let pattern = [None, None, None, None, Some(annotation.0)];
        for row in self.explainer.oracle.matching(relation, &pattern)? {
            arcs.extend(self.arcs_behind(&Fact { relation, row })?);
        }
        arcs.sort();
        arcs.dedup();
        let graphs = arcs.chunk_by(|one, other| one.graph == other.graph);
        Ok(graphs
            .map(|arcs| proofs.figure(excerpt.clone(), arcs.to_vec()))
            .collect())
    }

    fn store(&mut self, proof: Option<Derivation>, proofs: &mut Proofs) -> Result<Vec<usize>> {
        let trees = proof.iter().flat_map(|proof| proof.outline(View::Short));
        trees.map(|tree| self.step(tree, proofs)).collect()
    }

    fn step(&mut self, node: Node, proofs: &mut Proofs) -> Result<usize> {
        let arcs = match node.fact {
            Some(fact) if node.statement.witnesses.len() == 1 => self.arcs_cited_by(fact)?,
            _ => Vec::new(),
        };
        let figures = (node.statement.witnesses.into_iter())
            .map(|excerpt| proofs.figure(excerpt, arcs.clone()))
            .collect();
        let premises = (node.children.into_iter())
            .map(|child| self.step(child, proofs))
            .collect::<Result<_>>()?;
        let [note, rule] = [node.note, node.rule.map(|rule| rule.citation())]
            .map(|phrase| Some(proofs.phrases.place(phrase?)));
        Ok((proofs.steps).place((node.statement.text, note, rule, figures, premises)))
    }

    fn arcs_cited_by(&mut self, fact: String) -> Result<Vec<Arc>> {
        if !self.cited_arcs.contains_key(&fact) {
            let wording = &self.explainer.wording;
            let pattern = parse_pattern(&fact, wording.program, wording.values, None)?;
            let arcs = match Some(pattern.relation) == self.witness {
                true => self.arcs_behind(&Fact {
                    relation: pattern.relation,
                    row: pattern.row.into_iter().flatten().collect(),
                })?,
                false => Vec::new(),
            };
            self.cited_arcs.insert(fact.clone(), arcs);
        }
        Ok(self.cited_arcs[&fact].clone())
    }

    /// The arcs in the fact's own proof, so that what is drawn is what the rules walked.
    fn arcs_behind(&mut self, witness: &Fact) -> Result<Vec<Arc>> {
        let steps =
            (self.explainer.oracle.prove(witness)?.into_iter()).flat_map(|proof| proof.steps);
        let arcs = steps.filter(|step| Some(step.fact.relation) == self.arc);
        Ok(arcs
            .filter_map(|step| self.placed(&step.fact.row))
            .collect())
    }

    /// `None` if an end is a constant of a formula that has no word.
    fn placed(&self, row: &[Value]) -> Option<Arc> {
        let (wording, &[sentence, graph, from, label, to]) = (&self.explainer.wording, row) else {
            return None;
        };
        let span = |token| (wording.scene.token(sentence, token)).map(|it| [it.start, it.end]);
        Some(Arc {
            graph: wording.values.text(graph).to_owned(),
            from: span(from)?,
            to: span(to)?,
            label: wording.values.text(label).to_owned(),
        })
    }
}
