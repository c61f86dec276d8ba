use crate::common::{Sandbox, snapshot};
use crate::{on_demo, run};

#[test]
fn each_kind_of_name_has_a_page() {
    let sandbox = Sandbox::new();
    let lines = [
        "show commerce_buy --rules lexical",
        "show Residence.Resident --rules syntactic --limit 2",
        "show sell.v",
        "show 'Giving.hand over'",
        "show ft1:Residence --rules syntactic",
        "show --text 'HER  guitar'",
        "show 'Seals inhabit'",
    ];
    let page = |line| format!("$ {line}\n{}", on_demo(&sandbox, line).success());
    snapshot("workbench_show", &lines.map(page).join("\n"));
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let sandbox = Sandbox::new();
    for (name, near) in [
        ("Residance", "Residence"),
        ("colonise.v", "colonize.v"),
        ("Death.Tme", "Time"),
    ] {
        let message = on_demo(&sandbox, &format!("show {name}")).failure();
        assert!(
            message.contains(&format!("did you mean `{near}`?")),
            "{message}"
        );
    }
}

#[test]
fn stats_take_the_options_of_a_run() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, "augment --rules none --sources fulltext -o run").success();
    assert_eq!(
        run(&sandbox, "stats --from run").success(),
        on_demo(&sandbox, "stats --sources fulltext").success()
    );
}
