//! The declared types, and which are subtypes of which.

use foldhash::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::program::{Column, RecordType, SumType, Type};
use crate::source::Span;
use crate::syntax::ast::{Definition, Field, Items, Name, TypeDeclaration};

pub type TypeId = usize;
/// A set of values: the union of these types, none of them a union or an alias.
pub type Members = SmallVec<[TypeId; 2]>;
/// The types of columns or fields. `None` is a type whose mistake has been reported.
pub type Signature = Vec<Option<TypeId>>;

const PRIMITIVES: [(&str, Type); 4] = [
    ("symbol", Type::Symbol),
    ("number", Type::Number),
    ("unsigned", Type::Unsigned),
    ("float", Type::Float),
];

pub struct Declared {
    pub name: String,
    pub kind: Type,
    pub members: Members,
    parent: Option<TypeId>,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub type_id: TypeId,
    pub sum: usize,
    pub index: usize,
}

#[derive(Default)]
pub struct Types<'a> {
    declared: Vec<Declared>,
    by_name: HashMap<&'a str, Option<TypeId>>,
    declarations: HashMap<&'a str, &'a TypeDeclaration<'a>>,
    branches: HashMap<&'a str, (Branch, Span)>,
    broken: HashSet<&'a str>,
    pub records: Vec<RecordType>,
    pub record_fields: Vec<Signature>,
    pub sums: Vec<SumType>,
    pub branch_fields: Vec<Vec<Signature>>,
}

pub fn redeclared(what: &str, name: &Name, first: Span) -> Diagnostic {
    let error = Diagnostic::error(format!("{what} `{}` is declared twice", name.text));
    match first == name.span {
        true => error
            .at(first)
            .help("if its file is included twice, start that file with `.once`"),
        false => error.at(name.span).label(first, "first declared here"),
    }
}

impl<'a> Types<'a> {
    pub fn new(items: &'a Items<'a>, report: &mut Report) -> Self {
        let mut types = Self {
            broken: items.broken.iter().map(|name| &*name.text).collect(),
            ..Self::default()
        };
        for (name, kind) in PRIMITIVES {
            let id = types.add(name, kind, None);
            types.by_name.insert(name, Some(id));
        }
        let mut unique = Vec::new();
        for declaration in &items.types {
            let name = &declaration.name;
            if types.by_name.contains_key(&*name.text) {
                report.add(
                    Diagnostic::error(format!("type `{}` is built in", name.text)).at(name.span),
                );
            } else if let Some(first) = types.declarations.get(&*name.text) {
                report.add(redeclared("type", name, first.name.span));
            } else {
                types.declarations.insert(&name.text, declaration);
                unique.push(declaration);
            }
        }
        let ids: Vec<_> = unique
            .iter()
            .map(|declared| types.resolve(&declared.name, &mut Vec::new(), report))
            .collect();
        // Fields come last, since a record may hold itself.
        for (declaration, id) in unique.into_iter().zip(ids) {
            if let Some(id) = id {
                types.add_fields(declaration, id, report);
            }
        }
        types
    }

    fn add(&mut self, name: &str, kind: Type, parent: Option<TypeId>) -> TypeId {
        let id = self.declared.len();
        let (name, members) = (name.to_owned(), smallvec![id]);
        self.declared.push(Declared {
            name,
            kind,
            members,
            parent,
        });
        id
    }

    fn resolve(
        &mut self,
        name: &'a Name<'a>,
        path: &mut Vec<&'a str>,
        report: &mut Report,
    ) -> Option<TypeId> {
        let text = &*name.text;
        let declaration = match self.declarations.get(text) {
            Some(&declaration) if !self.by_name.contains_key(text) => declaration,
            _ => return self.find(name, report),
        };
        if let Some(first) = path.iter().position(|&open| open == text) {
            let cycle = path[first..].join(" → ");
            report.add(
                Diagnostic::error(format!("a type is defined by itself: {cycle} → {text}"))
                    .at(name.span),
            );
            return None;
        }
        if path.len() == limits::NESTING {
            report.add(too_deep(name));
            return None;
        }
        path.push(text);
        let id = self.define(declaration, path, report);
        path.pop();
        self.by_name.insert(text, id);
        id
    }

    fn define(
        &mut self,
        declaration: &'a TypeDeclaration<'a>,
        path: &mut Vec<&'a str>,
        report: &mut Report,
    ) -> Option<TypeId> {
        let name = &declaration.name.text;
        match &declaration.definition {
            Definition::Subtype(base) => {
                let base_id = self.resolve(base, path, report)?;
                let Declared {
                    kind, ref members, ..
                } = self.declared[base_id];
                if members.len() > 1 || matches!(kind, Type::Record(_) | Type::Sum(_)) {
                    let error = Diagnostic::error(format!("`{}` cannot have subtypes", base.text));
                    report.add(error.label(base.span, "a union, a record or an algebraic type"));
                    return None;
                }
                if self.ancestors(members[0]).count() > limits::NESTING {
                    report.add(too_deep(base));
                    return None;
                }
                Some(self.add(name, kind, Some(members[0])))
            }
            Definition::Union(parts) => {
                let ids: Vec<_> = parts
                    .iter()
                    .map(|part| self.resolve(part, path, report))
                    .collect();
                let ids: Vec<_> = ids.into_iter().collect::<Option<_>>()?;
                self.unite(name, parts, &ids, report)
            }
            Definition::Record(_) => {
                let (name, fields) = (name.to_string(), Vec::new());
                let id = self.add(&name, Type::Record(self.records.len()), None);
                self.records.push(RecordType { name, fields });
                self.record_fields.push(Vec::new());
                Some(id)
            }
            Definition::Sum(_) => {
                let (name, branches) = (name.to_string(), Vec::new());
                let id = self.add(&name, Type::Sum(self.sums.len()), None);
                self.sums.push(SumType { name, branches });
                self.branch_fields.push(Vec::new());
                Some(id)
            }
        }
    }

    fn unite(
        &mut self,
        name: &str,
        parts: &[Name],
        ids: &[TypeId],
        report: &mut Report,
    ) -> Option<TypeId> {
        let kind = self.declared[ids[0]].kind;
        let mut members = Members::new();
        for (part, &id) in parts.iter().zip(ids) {
            let part_kind = self.declared[id].kind;
            if ids.len() > 1 && matches!(part_kind, Type::Record(_) | Type::Sum(_)) {
                let error = Diagnostic::error(format!(
                    "the union `{name}` holds a record or an algebraic type"
                ));
                report.add(
                    error
                        .at(part.span)
                        .help("use branches: `.type T = A { a: X } | B { b: Y }`"),
                );
                return None;
            }
            if part_kind != kind {
                let based_on = |kind| format!("based on `{}`", self.kind_name(kind));
                report.add(
                    Diagnostic::error(format!("the union `{name}` mixes primitive types"))
                        .label(part.span, based_on(part_kind))
                        .label(parts[0].span, based_on(kind)),
                );
                return None;
            }
            members.extend_from_slice(&self.declared[id].members);
            if members.len() > limits::UNION_MEMBERS {
                let message = format!(
                    "the union `{name}` has more than {} members",
                    limits::UNION_MEMBERS
                );
                report.add(Diagnostic::error(message).at(part.span));
                return None;
            }
        }
        members.sort_unstable();
        members.dedup();
        let id = self.add(name, kind, None);
        self.declared[id].members = members;
        Some(id)
    }

    fn add_fields(
        &mut self,
        declaration: &'a TypeDeclaration<'a>,
        type_id: TypeId,
        report: &mut Report,
    ) {
        match (&declaration.definition, self.declared[type_id].kind) {
            (Definition::Record(fields), Type::Record(record)) => {
                (self.records[record].fields, self.record_fields[record]) =
                    self.columns(fields, report);
            }
            (Definition::Sum(branches), Type::Sum(sum)) => {
                for (index, (name, fields)) in branches.iter().enumerate() {
                    let branch = Branch {
                        type_id,
                        sum,
                        index,
                    };
                    if let Some((_, first)) = self.branches.insert(&name.text, (branch, name.span))
                    {
                        report.add(redeclared("branch", name, first));
                    }
                    let (fields, signature) = self.columns(fields, report);
                    let name = name.text.to_string();
                    self.sums[sum].branches.push(RecordType { name, fields });
                    self.branch_fields[sum].push(signature);
                }
            }
            _ => {}
        }
    }

    pub fn columns(&self, fields: &[Field], report: &mut Report) -> (Vec<Column>, Signature) {
        let mut seen = HashMap::default();
        let column = |field: &Field| {
            if let Some(first) = seen.insert(field.name.text.to_string(), field.name.span) {
                report.add(redeclared("the name", &field.name, first));
            }
            let id = self.find(&field.type_name, report);
            let column = Column {
                name: field.name.text.to_string(),
                kind: id.map_or(Type::Symbol, |id| self.declared[id].kind),
                type_name: field.type_name.text.to_string(),
            };
            (column, id)
        };
        fields.iter().map(column).unzip()
    }

    pub fn find(&self, name: &Name, report: &mut Report) -> Option<TypeId> {
        if let Some(&id) = self.by_name.get(&*name.text) {
            return id;
        }
        if !self.broken.contains(&*name.text) && !report.is_full() {
            let error = Diagnostic::error(format!("unknown type `{}`", name.text)).at(name.span);
            let known = self
                .declarations
                .keys()
                .copied()
                .chain(PRIMITIVES.map(|(name, _)| name));
            report.add(match &*name.text {
                "string" | "str" | "text" => error.help("text has the type `symbol`"),
                "int" | "integer" => error.help("integers have the type `number`"),
                written => error.suggest(written, known),
            });
        }
        None
    }

    pub fn branch(&self, name: &Name, report: &mut Report) -> Option<Branch> {
        let found = self.branches.get(&*name.text).map(|&(branch, _)| branch);
        if found.is_none() && !report.is_full() {
            let error = Diagnostic::error(format!("unknown branch `{}`", name.text));
            report.add(
                error
                    .at(name.span)
                    .suggest(&name.text, self.branches.keys().copied()),
            );
        }
        found
    }

    pub fn get(&self, id: TypeId) -> &Declared {
        &self.declared[id]
    }

    /// The widest declared type of that kind. A record that no `.type` declares has none.
    pub fn widest(&self, kind: Type) -> Option<TypeId> {
        self.declared
            .iter()
            .position(|declared| declared.kind == kind)
    }

    pub fn kind_name(&self, kind: Type) -> &str {
        self.widest(kind)
            .map_or("record", |id| &self.declared[id].name)
    }

    /// Starts with `id` itself.
    fn ancestors(&self, id: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(id), |&id| self.declared[id].parent)
    }

    fn is_within(&self, id: TypeId, members: &Members) -> bool {
        self.ancestors(id)
            .any(|ancestor| members.binary_search(&ancestor).is_ok())
    }

    pub fn is_subset(&self, inner: &Members, outer: &Members) -> bool {
        inner.iter().all(|&id| self.is_within(id, outer))
    }

    pub fn intersection(&self, left: &Members, right: &Members) -> Members {
        let from_left = left.iter().filter(|&&id| self.is_within(id, right));
        let from_right = right.iter().filter(|&&id| self.is_within(id, left));
        let mut common: Members = from_left.chain(from_right).copied().collect();
        common.sort_unstable();
        common.dedup();
        common
    }

    pub fn name_of(&self, members: &Members) -> String {
        match self
            .declared
            .iter()
            .find(|declared| declared.members == *members)
        {
            Some(declared) => declared.name.clone(),
            None => {
                let names: Vec<_> = members
                    .iter()
                    .map(|&id| self.declared[id].name.as_str())
                    .collect();
                names.join(" | ")
            }
        }
    }
}

fn too_deep(name: &Name) -> Diagnostic {
    Diagnostic::error(format!(
        "types are defined more than {} deep",
        limits::NESTING
    ))
    .at(name.span)
}
