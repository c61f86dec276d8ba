//! A folder in which a page's commands run, in Bash, as a reader would type them.

use std::process::{Command, Stdio};

use framelog::cache::Cache;
use framelog::resources::{Version, framenet};

use crate::common::{Outcome, Sandbox};
use crate::list::{FIXTURES, PLACEHOLDERS};
use crate::page::ROOT;

/// What the commands read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Data {
    /// The demo in place of any other release, and no network.
    Demo,
    /// The demo still, but with the user's cache.
    DemoWithDownloads,
    /// Whatever the command says, through the user's cache.
    Real,
}

/// `--watch` never ends, and has its own tests.
const FRAMELOG: &str = r#"
framelog() {
    local words=() word has_release=
    for word; do
        case $word in
            --watch) continue ;;
            --framenet | --from) has_release=yes ;;
            1.5 | 1.7) [[ $DATA != Real && ${words[*]} = *--framenet ]] && word=demo ;;
        esac
        words+=("$word")
    done
    if [[ $DATA != Real && ! $has_release && $("$BINARY" help "$1") = *"  --framenet <"* ]]; then
        words+=(--framenet demo)
    fi
    "$BINARY" "${words[@]}"
}
"#;

pub struct Shell {
    pub sandbox: Sandbox,
    data: Data,
}

impl Shell {
    pub fn new(data: Data) -> Self {
        let sandbox = Sandbox::new();
        Self { sandbox, data }
    }

    /// Runs a command, after making the files that it takes the reader to have.
    pub fn run(&self, line: &str) -> Result<Outcome, String> {
        let mut line = line.to_owned();
        for (placeholder, value) in PLACEHOLDERS {
            line = line.replace(placeholder, value);
        }
        for (name, recipe) in FIXTURES {
            let is_named =
                (line.split([' ', ',', '='])).any(|it| it.trim_end_matches('/') == *name);
            let is_made = ["new", ">", "-o", "framelog"].map(|word| format!("{word} {name}"));
            if is_named
                && !is_made.iter().any(|words| line.contains(words))
                && !self.sandbox.path(name).exists()
            {
                let made = self.script(recipe);
                if made.status != Some(0) {
                    return Err(format!("cannot make {name}:\n{}", made.stderr));
                }
            }
        }
        Ok(self.script(&line))
    }

    fn script(&self, text: &str) -> Outcome {
        let mut bash = Command::new("bash");
        bash.args(["-eo", "pipefail", "-c", &format!("{FRAMELOG}{text}")]);
        bash.current_dir(self.sandbox.path("")).stdin(Stdio::null());
        bash.env("BINARY", env!("CARGO_BIN_EXE_framelog"));
        bash.env("ROOT", ROOT);
        bash.env("DATA", format!("{:?}", self.data));
        if self.data == Data::Real {
            bash.env(
                "RELEASE",
                framenet(Version::V1_7, &Cache::for_user().unwrap()).unwrap(),
            );
        }
        match self.data {
            Data::Real | Data::DemoWithDownloads => {
                bash.env("FRAMELOG_CACHE", Cache::for_user().unwrap().root())
            }
            Data::Demo => {
                (bash.env("FRAMELOG_CACHE", self.sandbox.cache())).env("FRAMELOG_OFFLINE", "1")
            }
        };
        let outcome = Outcome::of(&mut bash);
        // A page cannot know the reader's folder.
        let here = self.sandbox.path("").canonicalize().unwrap();
        let stderr = outcome.stderr.replace(&format!("{}/", here.display()), "");
        Outcome { stderr, ..outcome }
    }
}
