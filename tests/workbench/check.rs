use crate::common::{Outcome, Sandbox, snapshot};
use crate::{on_demo, run, settling};

#[test]
fn independent_errors_come_together() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bad.dl",
        r#".include "lexical.dl"
.decl odd(frame: Frame)
.decl even(frame: Frame)
odd(Frame) :- frame(Frame), !even(Frame).
even(Frame) :- odd(Frame).
odd(Frame) :- frame(Fram).
odd(Frame) :- even(Frame, 2).
odd(Element) :- element(_, Element).
"#,
    );
    snapshot(
        "workbench_check_errors",
        &run(&sandbox, "check bad.dl").failure(),
    );
}

#[test]
fn the_parameters_of_files_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "io.dl",
        ".decl a(x: number)\n.input a(IO = sqlite)\n.output a(delimiter = \"\")\n",
    );
    snapshot(
        "workbench_check_parameters",
        &run(&sandbox, "check io.dl").failure(),
    );
}

#[test]
fn warnings_leave_the_status_at_zero() {
    let sandbox = Sandbox::new();
    let rule = "settled(\"Residance\", \"Time\", Frame, \"Time\") :- element(Frame, Unused).\n";
    sandbox.write("typo.dl", settling("Colonist", "Resident") + rule);
    let outcome = on_demo(&sandbox, "check typo.dl");
    snapshot("workbench_check_warnings", &outcome.stderr);
    assert_eq!(outcome.success(), "typo.dl: no errors, 3 warnings\n");
}

#[test]
fn no_release_is_fetched() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.dl", settling("Colonist", "Resident"));
    let mut command = sandbox.command();
    command
        .env("HOME", sandbox.path(""))
        .env_remove("NLTK_DATA");
    let outcome = Outcome::of(command.args(["check", "typo.dl"]));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    assert!(!sandbox.cache().join("resources").exists());
}

#[test]
fn another_programs_types_are_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mass.dl",
        ".type Unit <: symbol\n.decl unit(u: Unit)\nunit(\"kg\").\n",
    );
    assert_eq!(
        on_demo(&sandbox, "check mass.dl").success(),
        "mass.dl: no errors, 0 warnings\n"
    );
}
