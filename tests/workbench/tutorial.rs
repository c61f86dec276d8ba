//! Follows the tutorial and the README, and checks the commands of the other pages.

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

/// The commands of a page's shell blocks, without `framelog` and without comments or redirection.
fn commands_of(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```").skip(1).step_by(2);
    let lines = blocks
        .filter(|block| block.starts_with("sh\n"))
        .flat_map(str::lines);
    let commands = lines.filter_map(|line| line.strip_prefix("framelog "));
    commands.map(|command| {
        let mut ends = command
            .match_indices(' ')
            .map(|(end, _)| end)
            .filter(|&end| {
                let is_mark = ["  #", " | ", " > ", " \\"]
                    .iter()
                    .any(|mark| command[end..].starts_with(mark));
                is_mark && shlex::split(&command[..end]).is_some()
            });
        &command[..ends.next().unwrap_or(command.len())]
    })
}

#[test]
fn the_readme_shows_a_real_explanation_and_its_job_runs_on_the_demo() {
    let (sandbox, readme) = (Sandbox::new(), include_str!("../../README.md"));
    let (_, shown) = readme.split_once("$ framelog ").unwrap();
    let (line, shown) = shown.split_once("```").unwrap().0.split_once('\n').unwrap();
    expect(&sandbox, line, shown);
    for command in commands_of(readme) {
        let data = if command.starts_with("rules") {
            ""
        } else {
            " --framenet demo"
        };
        run(&sandbox, &(command.replace(" --watch", "") + data)).success();
    }
    assert!(sandbox.read("out/train.conll").contains("Residence"));
}

#[test]
fn every_command_of_the_manual_has_only_options_that_exist() {
    let (sandbox, mut count) = (Sandbox::new(), 0);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            for command in commands_of(&std::fs::read_to_string(path).unwrap()) {
                let outcome = run(&sandbox, &format!("{command} --help"));
                assert_eq!(outcome.status, Some(0), "{command}\n{}", outcome.stderr);
                count += 1;
            }
        }
    }
    assert!(count >= 20, "{count}");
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
