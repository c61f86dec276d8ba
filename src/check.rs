//! All that can be said against a rule file without running it.

use std::path::Path;

use anyhow::Result;
use framelog_datalog::files::Layout;
use framelog_datalog::program::DirectiveKind;
use framelog_datalog::{Diagnostic, Diagnostics};

use crate::cache::Cache;
use crate::corpus::ReleaseChoice;
use crate::framenet::Release;
use crate::resources::{Version, framenet_at_hand};
use crate::rule_set::RuleSet;
use crate::{progress, spelling};

/// Errors and then warnings, for a rule set that has loaded. Names are checked against
/// `framenet` if that needs no download.
pub fn findings(rules: &RuleSet, framenet: &ReleaseChoice) -> Result<Diagnostics> {
    let (loaded, sources) = (&rules.loaded, &rules.program().sources);
    let mut items = loaded.warnings.items.clone();
    for relation in &rules.program().relations {
        let directives = (relation.directives.iter())
            .filter(|directive| directive.kind != DirectiveKind::PrintSize);
        items.extend(directives.filter_map(|directive| {
            let refusal = Layout::new(relation, directive).err()?;
            Some(Diagnostic::error(refusal.to_string()).at(directive.span))
        }));
    }
    let is_users = |file: usize| {
        let name = Path::new(&sources.files[file].name);
        loaded.files.iter().any(|path| path == name)
    };
    let names = spelling::names_in(loaded, is_users);
    if !names.is_empty() {
        match at_hand(framenet)? {
            Some(release) => items.extend(spelling::misspellings(loaded, &names, &release)),
            None => progress::note(format_args!(
                "note: FrameNet {framenet} is not on this machine, so the names of frames and elements went unchecked; --framenet names another release"
            )),
        }
    }
    items.sort_by_key(|item| (item.severity, item.span()));
    items.dedup();
    Ok(Diagnostics::new(sources, items))
}

fn at_hand(framenet: &ReleaseChoice) -> Result<Option<std::sync::Arc<Release>>> {
    let cache = Cache::for_user()?;
    let is_here = match framenet {
        ReleaseChoice::V1_7 => framenet_at_hand(Version::V1_7, &cache),
        ReleaseChoice::V1_5 => framenet_at_hand(Version::V1_5, &cache),
        ReleaseChoice::Demo | ReleaseChoice::Path(_) => true,
    };
    is_here.then(|| framenet.load(&cache)).transpose()
}
