//! Expands each `.init` into a copy of its component, with the instance's name before each name.

mod rename;

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use self::rename::{Namespace, rename};
use super::types::redeclared;
use crate::diagnostic::{Diagnostic, Report, counted};
use crate::limits;
use crate::syntax::ast::{Component, Definition, Instance, Items, Name, Signature};

/// What each parameter of a component stands for.
type Binding<'a> = Vec<(Cow<'a, str>, Name<'a>)>;

/// A component, last, after those that its declaration stands in.
type Nest<'a, 'c> = Vec<&'c Component<'a>>;

struct Expander<'a, 'c> {
    globals: &'c [Component<'a>],
    depth: usize,
    /// Bytes of components copied, and components searched.
    work: usize,
}

/// Nothing after a mistake, which would leave many names undeclared.
pub fn expand<'a>(mut items: Items<'a>, report: &mut Report) -> Option<Items<'a>> {
    let (globals, instances) = (
        std::mem::take(&mut items.components),
        std::mem::take(&mut items.instances),
    );
    let failures = report.failures();
    check_names(&globals, &instances, report);
    let mut expander = Expander {
        globals: &globals,
        depth: 0,
        work: 0,
    };
    for instance in &instances {
        expander.depth = 0;
        match expander.instantiate(instance, &[], &Vec::new()) {
            Ok(content) => append(&mut items, content),
            Err(error) => report.add(error),
        }
        if report.is_full() || expander.work > limits::EXPANSION {
            break;
        }
    }
    (report.failures() == failures).then_some(items)
}

fn check_names(components: &[Component], instances: &[Instance], report: &mut Report) {
    let component_names = components
        .iter()
        .map(|component| ("component", &component.signature.name));
    let mut seen = HashMap::default();
    for (what, name) in component_names.chain(
        instances
            .iter()
            .map(|instance| ("instance", &instance.name)),
    ) {
        if let Some(first) = seen.insert((what, &name.text), name.span) {
            report.add(redeclared(what, name, first));
        }
    }
    for Component { items, .. } in components {
        check_names(&items.components, &items.instances, report);
    }
}

fn append<'a>(items: &mut Items<'a>, more: Items<'a>) {
    items.types.extend(more.types);
    items.relations.extend(more.relations);
    items.directives.extend(more.directives);
    items.clauses.extend(more.clauses);
    items.broken.extend(more.broken);
}

fn bound<'a, 'n>(name: &'n Name<'a>, binding: &'n Binding<'a>) -> &'n Name<'a> {
    let found = binding
        .iter()
        .find(|(parameter, _)| *parameter == name.text);
    found.map_or(name, |(_, argument)| argument)
}

impl<'a, 'c> Expander<'a, 'c> {
    fn descend(&mut self, name: &Name, work: usize) -> Result<(), Diagnostic> {
        self.depth += 1;
        self.work += work;
        if self.depth > limits::COMPONENT_DEPTH {
            let message = format!(
                "components extend or instantiate each other more than {} deep",
                limits::COMPONENT_DEPTH
            );
            return Err(Diagnostic::error(message)
                .at(name.span)
                .help("look for one that contains itself"));
        }
        if self.work > limits::EXPANSION {
            let message = format!(
                "components expand to more than {} bytes of text",
                limits::EXPANSION
            );
            return Err(Diagnostic::error(message).at(name.span));
        }
        Ok(())
    }

    fn instantiate(
        &mut self,
        instance: &Instance<'a>,
        scope: &[&'c Component<'a>],
        binding: &Binding<'a>,
    ) -> Result<Items<'a>, Diagnostic> {
        let (nest, binding) = self.apply(&instance.component, scope, binding)?;
        let mut content = Items::default();
        self.collect(&nest, &binding, &[], &mut content)?;
        qualify(&mut content, &instance.name.text);
        Ok(content)
    }

    /// The component that `signature` names, and the meaning of its parameters.
    fn apply(
        &mut self,
        signature: &Signature<'a>,
        scope: &[&'c Component<'a>],
        binding: &Binding<'a>,
    ) -> Result<(Nest<'a, 'c>, Binding<'a>), Diagnostic> {
        let name = bound(&signature.name, binding);
        let nest = self.find(name, scope, binding)?.ok_or_else(|| {
            let visible = scope
                .iter()
                .flat_map(|outer| &outer.items.components)
                .chain(self.globals);
            Diagnostic::error(format!("unknown component `{}`", name.text))
                .at(name.span)
                .suggest(
                    &name.text,
                    visible.map(|component| &*component.signature.name.text),
                )
        })?;
        let parameters = &nest[nest.len() - 1].signature.parameters;
        if parameters.len() != signature.parameters.len() {
            let message = format!(
                "`{}` takes {}",
                name.text,
                counted(parameters.len(), "parameter")
            );
            return Err(Diagnostic::error(message).label(
                signature.name.span,
                format!("given {}", signature.parameters.len()),
            ));
        }
        let arguments = signature
            .parameters
            .iter()
            .map(|argument| bound(argument, binding).clone());
        let binding = parameters
            .iter()
            .map(|parameter| parameter.text.clone())
            .zip(arguments)
            .collect();
        Ok((nest, binding))
    }

    /// Looks in each enclosing component and its bases, from the inside out, and then at the top.
    fn find(
        &mut self,
        name: &Name,
        scope: &[&'c Component<'a>],
        binding: &Binding<'a>,
    ) -> Result<Option<Nest<'a, 'c>>, Diagnostic> {
        let among = |components: &'c [Component<'a>]| {
            components
                .iter()
                .find(|component| component.signature.name.text == name.text)
        };
        let Some((innermost, outer)) = scope.split_last() else {
            return Ok(among(self.globals).map(|found| vec![found]));
        };
        if let Some(found) = among(&innermost.items.components) {
            return Ok(Some([scope, &[found]].concat()));
        }
        for base in &innermost.bases {
            self.descend(&base.name, 1)?;
            let found = match self.find(bound(&base.name, binding), outer, binding)? {
                Some(base) => self.find(name, &base, binding)?,
                None => None,
            };
            self.depth -= 1;
            if found.is_some() {
                return Ok(found);
            }
        }
        self.find(name, outer, binding)
    }

    /// Adds the content of a component and its bases, without their rules for `overridden`.
    fn collect(
        &mut self,
        nest: &[&'c Component<'a>],
        binding: &Binding<'a>,
        overridden: &[&Name<'a>],

        content: &mut Items<'a>,
    ) -> Result<(), Diagnostic> {
        let (component, scope) = (nest[nest.len() - 1], &nest[..nest.len() - 1]);
        let own = &component.items;
        self.descend(
            &component.signature.name,
            component.span.end - component.span.start,
        )?;
        for instance in &own.instances {
            append(content, self.instantiate(instance, nest, binding)?);
        }
        let inherited = content.relations.len();
        let overridden_in_bases: Vec<_> =
            overridden.iter().copied().chain(&own.overrides).collect();
        for base in &component.bases {
            let (base, binding) = self.apply(base, scope, binding)?;
            self.collect(&base, &binding, &overridden_in_bases, content)?;
        }
        // Soufflé asks for `overridable` only of a base that it knows before instantiation.
        let has_parameter_base = component
            .bases
            .iter()
            .any(|base| bound(&base.name, binding).span != base.name.span);
        for name in &own.overrides {
            let mut inherited = content.relations[inherited..].iter();
            if !inherited.any(|relation| {
                relation.name.text == name.text && (relation.overridable || has_parameter_base)
            }) {
                let message = format!(
                    "no base of this component declares `{}` as `overridable`",
                    name.text
                );
                return Err(Diagnostic::error(message).at(name.span));
            }
        }
        let mut copy = Items {
            types: own.types.clone(),
            relations: own.relations.clone(),
            directives: own.directives.clone(),
            clauses: own.clauses.clone(),
            broken: own.broken.clone(),
            ..Items::default()
        };
        for clause in &mut copy.clauses {
            clause.heads.retain(|(head, _)| {
                let first = head.relation.text.split('.').next();
                !overridden.iter().any(|name| Some(&*name.text) == first)
            });
        }
        copy.clauses.retain(|clause| !clause.heads.is_empty());
        rename(&mut copy, &mut |namespace, name| {
            if namespace != Namespace::Relation {
                name.text = bound(name, binding).text.clone();
            }
        });
        append(content, copy);
        self.depth -= 1;
        Ok(())
    }
}

/// Puts `instance.` before every name that `content` declares. Other names belong further out.
fn qualify(content: &mut Items, instance: &str) {
    let mut declared = HashSet::default();
    let mut declare =
        |namespace, name: &Name| _ = declared.insert((namespace, name.text.to_string()));
    content
        .relations
        .iter()
        .for_each(|relation| declare(Namespace::Relation, &relation.name));
    for declaration in &content.types {
        declare(Namespace::Type, &declaration.name);
        if let Definition::Sum(branches) = &declaration.definition {
            branches
                .iter()
                .for_each(|(name, _)| declare(Namespace::Branch, name));
        }
    }
    let prefixed = |name: &Name| format!("{instance}.{}", name.text).into();
    let broken: Vec<_> = content
        .broken
        .iter()
        .map(|name| Name {
            text: prefixed(name),
            span: name.span,
        })
        .collect();
    content.broken.extend(broken);
    rename(content, &mut |namespace, name| {
        if declared.contains(&(namespace, name.text.to_string())) {
            name.text = prefixed(name);
        }
    });
}
