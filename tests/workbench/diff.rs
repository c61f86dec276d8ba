use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use framelog::framenet::demo;
use serde_json::{Value, json};

use crate::common::{Sandbox, snapshot};
use crate::{on_demo, run, settling};

fn diff(sandbox: &Sandbox, sides: &str) -> Value {
    let text = on_demo(sandbox, &format!("diff {sides} --format json")).success();
    serde_json::from_str(&text).unwrap()
}

fn gained_pairs(diff: &Value) -> Vec<String> {
    let pairs = diff["equivalences"].as_array().unwrap().iter();
    let name = |pair: &Value, key: &str| pair[key].as_str().unwrap().to_owned();
    (pairs.map(|pair| name(pair, "element") + "=" + &name(pair, "other"))).collect()
}

#[test]
fn the_report_is_the_same_on_any_threads_and_engine() {
    let report = |options| {
        on_demo(
            &Sandbox::new(),
            &format!("diff lexical syntactic {options}"),
        )
        .success()
    };
    let first = report("--threads 1");
    assert_eq!(first, report("--threads 4 --engine ascent"));
    snapshot("workbench_diff", &first);
}

#[test]
fn losses_and_new_labels_name_their_rules() {
    let sandbox = Sandbox::new();
    let swapped = settling("Colonists", "Co_resident").replace("lexical", "syntactic");
    sandbox.write("swapped.dl", swapped);
    let report = on_demo(&sandbox, "diff syntactic swapped.dl --examples 1").success();
    snapshot("workbench_diff_relabelled", &report);
    assert!(
        on_demo(&sandbox, "diff swapped.dl swapped.dl")
            .success()
            .starts_with("No change")
    );
}

/// The oracle is a comparison of what `augment` writes for each side.
#[test]
fn counts_agree_with_the_training_sets_of_random_rules() {
    let (sandbox, release) = (Sandbox::new(), demo::release());
    let mut random = fastrand::Rng::with_seed(4);
    let mut totals = [0; 3];
    for _ in 0..4 {
        let [before, after] = ["a", "b"].map(|side| {
            let mut rules = ".include \"syntactic.dl\"\n".to_owned();
            for relation in &release.relations {
                let [left, right] = [relation.parent, relation.child].map(|frame| {
                    let frame = &release[frame];
                    let element = random.choice(&frame.elements[..2]).unwrap();
                    format!("{:?}, {:?}", frame.name, release[*element].name)
                });
                rules += &format!("settled({left}, {right}).\n");
            }
            sandbox.write(&format!("{side}.dl"), rules);
            on_demo(&sandbox, &format!("augment --rules {side}.dl -o {side}")).success();
            let lines = sandbox.read(&format!("{side}/train.jsonl"));
            (lines
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()))
            .map(|line| (line["id"].to_string(), line["elements"].clone()))
            .collect::<BTreeMap<_, _>>()
        });
        let gained = after.keys().filter(|id| !before.contains_key(*id)).count();
        let lost = before.keys().filter(|id| !after.contains_key(*id)).count();
        let relabelled = (after.iter())
            .filter(|(id, new)| before.get(*id).is_some_and(|old| old != *new))
            .count();
        assert_eq!(
            diff(&sandbox, "a.dl b.dl")["annotations"],
            json!({"gained": gained, "lost": lost, "relabelled": relabelled})
        );
        totals = [totals[0] + gained, totals[1] + lost, totals[2] + relabelled];
    }
    assert!(totals.iter().all(|&total| total > 0), "{totals:?}");
}

#[test]
fn an_edit_to_an_included_file_or_an_input_is_never_answered_from_the_cache() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "rules/top.dl",
        r#".include "part.dl"
.decl pair(element: Element, other: Element)
.input pair
settled("Colonization", Element, "Residence", Other) :- pair(Element, Other)."#,
    );
    let gained = |part: &str, pair: &str| {
        sandbox.write("rules/part.dl", settling(part, "Resident"));
        sandbox.write("rules/pair.facts", format!("{pair}\tLocation\n"));
        let mut pairs = gained_pairs(&diff(&sandbox, "lexical rules/top.dl"));
        pairs.sort();
        pairs.join(" ")
    };
    assert_eq!(
        gained("Colonists", "New_area"),
        "Colonists=Resident New_area=Location"
    );
    assert_eq!(
        gained("Colonists", "Homeland"),
        "Colonists=Resident Homeland=Location"
    );
    assert_eq!(
        gained("New_area", "Homeland"),
        "Homeland=Location New_area=Resident"
    );
}

#[test]
fn an_edit_to_the_release_is_never_answered_from_the_cache() {
    let sandbox = Sandbox::new();
    let original = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("demo/release");
    let mut folders = vec![original.clone()];
    while let Some(folder) = folders.pop() {
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let copy = format!(
                "release/{}",
                path.strip_prefix(&original).unwrap().display()
            );
            match path.is_dir() {
                true => folders.push(path),
                false => _ = sandbox.write(&copy, std::fs::read(path).unwrap()),
            }
        }
    }
    let line = "diff none lexical --framenet release --relations using";
    assert!(
        run(&sandbox, line)
            .success()
            .contains("Colonization.Time = Residence.Time")
    );
    let frame = "release/frame/Colonization.xml";
    sandbox.write(frame, sandbox.read(frame).replace("\"Time\"", "\"When\""));
    assert!(run(&sandbox, line).success().starts_with("No change"));
}

#[test]
fn a_file_from_windows_with_accented_names_gives_the_same() {
    let sandbox = Sandbox::new();
    let rules = r#".include "lexical.dl"
.decl appariés(élément: Element, autre: Element)
appariés("Colonists", "Resident").
@[name = "à_la_main"]
settled("Colonization", Élément, "Residence", Autre) :- appariés(Élément, Autre).
"#;
    sandbox.write("unix.dl", rules);
    sandbox.write(
        "règles.dl",
        format!("\u{feff}{}", rules.replace('\n', "\r\n")),
    );
    assert!(
        on_demo(&sandbox, "diff unix.dl règles.dl")
            .success()
            .starts_with("No change")
    );
    assert_eq!(
        diff(&sandbox, "lexical règles.dl")["by_rule"][0]["rule"],
        "à_la_main"
    );
    let query = "query 'appariés(É, _)' --rules règles.dl --format tsv";
    assert_eq!(on_demo(&sandbox, query).success(), "Colonists\n");
}

struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    #[track_caller]
    fn expect(&self, text: &str) {
        let mut lines =
            std::iter::from_fn(|| self.lines.recv_timeout(Duration::from_secs(60)).ok());
        assert!(
            lines.any(|line| line.contains(text)),
            "no line has {text:?}"
        );
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn forward(stream: impl Read + Send + 'static, lines: Sender<String>) {
    let read = BufReader::new(stream).lines().map_while(Result::ok);
    std::thread::spawn(move || read.into_iter().try_for_each(|line| lines.send(line)));
}

#[test]
fn watching_survives_broken_edits_and_follows_includes() {
    let sandbox = Sandbox::new();
    sandbox.write("top.dl", ".include \"part.dl\"\n");
    let mut command = sandbox.command();
    command.args(["diff", "lexical", "top.dl", "--watch", "--framenet", "demo"]);
    let mut child = (command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn())
    .unwrap();
    let (sender, lines) = channel();
    forward(child.stdout.take().unwrap(), sender.clone());
    forward(child.stderr.take().unwrap(), sender);
    let watch = Watch { child, lines };

    watch.expect("cannot find `part.dl`");
    sandbox.write("part.dl", settling("Colonists", "Resident"));
    watch.expect("Colonization.Colonists = Residence.Resident");
    sandbox.write(
        "part.dl",
        settling("Colonists", "Resident").replace("settled", "setled"),
    );
    watch.expect("did you mean `settled`?");
    sandbox.write("part.dl", settling("New_area", "Location"));
    watch.expect("Colonization.New_area = Residence.Location");
}

#[test]
fn a_transfer_is_credited_to_the_first_rule_that_concludes_it() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, "augment --rules examples/ancestors -o run").success();
    let summary: Value = serde_json::from_str(&sandbox.read("run/summary.json")).unwrap();
    assert_eq!(
        summary["transfers"]["by_rule"],
        json!({"transfer_climbs": 1, "transfer_to_neighbour": 64})
    );
}
