//! Follows the tutorial: writes each block that names a file, and runs each command.

use crate::common::Sandbox;
use crate::run;

#[test]
fn the_tutorial_shows_what_its_commands_print() {
    let (sandbox, mut commands) = (Sandbox::new(), 0);
    for block in include_str!("../../docs/tutorial.md")
        .split("```")
        .skip(1)
        .step_by(2)
    {
        let (info, body) = block.split_once('\n').unwrap();
        match info.split_whitespace().collect::<Vec<_>>()[..] {
            [_, "write", file] => _ = sandbox.write(file, body),
            [_, "append", file] => _ = sandbox.write(file, sandbox.read(file) + body),
            ["diff", "edit", file] => {
                let side = |sign| {
                    body.lines()
                        .find_map(|line| line.strip_prefix(sign))
                        .unwrap()
                };
                let text = sandbox.read(file);
                assert_eq!(text.matches(side('-')).count(), 1, "{body}");
                sandbox.write(file, text.replace(side('-'), side('+')));
            }
            ["console"] => {
                for session in body.split("$ framelog ").skip(1) {
                    let (line, shown) = session.split_once('\n').unwrap();
                    expect(&sandbox, line, shown);
                    commands += 1;
                }
            }
            _ => panic!("the block `{info}` is not tested"),
        }
    }
    assert!(commands >= 10, "{commands}");
}

/// The pieces between the `…` of the page must be printed, in order.
fn expect(sandbox: &Sandbox, line: &str, shown: &str) {
    let outcome = run(sandbox, line);
    let printed = outcome.stdout + &outcome.stderr;
    let status = i32::from(shown.contains("error:"));
    assert_eq!(outcome.status, Some(status), "framelog {line}\n{printed}");
    let mut rest = printed.as_str();
    for piece in shown.split('…').map(str::trim) {
        let found = rest.split_once(piece);
        rest = found
            .unwrap_or_else(|| panic!("framelog {line}\n{printed}\nlacks\n{piece}"))
            .1;
    }
}
