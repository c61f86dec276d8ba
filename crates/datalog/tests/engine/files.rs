//! Fact files, and tables that outlive their run.

use framelog_datalog::files::{Layout, read, write};
use framelog_datalog::portable::Portable;
use framelog_datalog::values::Values;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::program;

/// Reads `bytes` as the first relation's input, carries it to other stores, and writes it back.
fn round_trip(declarations: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let (program, values, later) = (program(declarations), Values::default(), Values::default());
    let relation = &program.relations[0];
    let layout = |index: usize| {
        Layout::new(relation, &relation.directives[index]).map_err(|error| error.to_string())
    };
    let table = read(bytes.as_ref(), &layout(0)?, &program, relation, &values)
        .map_err(|error| error.to_string())?;
    later.record(&[later.symbol("shifts every number")]);
    let table = Portable::new(&table, relation, &program, &values).into_table(relation, &later);
    let mut written = Vec::new();
    write(
        &mut written,
        &table,
        &layout(relation.directives.len() - 1)?,
        &program,
        relation,
        &later,
    )
    .unwrap();
    Ok(String::from_utf8(written).unwrap())
}

const PAIRS: &str = ".decl r(name: symbol, n: number) .input r";

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    for text in [
        "b\t-2\né\t1\n",
        "\u{feff}é\t1\r\n\r\nb\t-2\r\n",
        "b\t-2\n\né\t 1\nb\t-2",
    ] {
        assert_eq!(
            round_trip(PAIRS, text).unwrap(),
            "b\t-2\né\t1\n",
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let error = |bytes: &[u8]| round_trip(PAIRS, bytes).unwrap_err();
    assert_eq!(
        error(b"a\t1\nb,2\n"),
        "line 2: expected 2 fields separated by \"\\t\", but found 1"
    );
    assert_eq!(
        error(b"a\t4294967296\n"),
        "line 1: \"4294967296\" is no number, which the column `n` needs"
    );
    assert_eq!(error(b"a\t1\n\xe9\t2\n"), "line 2: the text is not UTF-8");
    let late = "a\t1\n".repeat(400_000) + "b\tx\n";
    assert!(error(late.as_bytes()).starts_with("line 400001: "));
}

#[test]
fn parameters_choose_the_header_delimiter_and_columns() {
    let declarations = r#".decl r(name: symbol, n: float)
        .input r(delimiter = ";", headers = true, columns = "2:0")
        .output r(delimiter = ", ", headers = true)"#;
    let written = round_trip(declarations, "n;skip;name\n0.1;x;a\n1e10;y;b\n");
    assert_eq!(written.unwrap(), "name, n\na, 0.100000001\nb, 1e+10\n");
    let refused = round_trip(".decl r(n: number) .input r(IO = sqlite)", "");
    assert_eq!(
        refused.unwrap_err(),
        "`IO=sqlite` is not supported; use a text file"
    );
}

#[test]
fn records_and_branches_survive() {
    let declarations = r#".decl r(l: List, e: Tree) .input r(delimiter = ";")
        .type List = [head: symbol, tail: List]
        .type Tree = Leaf {} | Node { left: Tree, value: number, items: List }"#;
    let text = "nil;$Node($Leaf, -1, [c, nil])\n[a, [b, nil]];$Leaf\n";
    assert_eq!(round_trip(declarations, text).unwrap(), text);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_survives_quoting(text in "[a\"\t\r\n,\\\\é ]{0,12}") {
        let line = format!("\"{}\",7\n", text.replace('"', "\"\""));
        let declarations = ".decl r(text: symbol, n: number) .input r(rfc4180 = true)";
        prop_assert_eq!(round_trip(declarations, &line).unwrap(), line);
    }

    #[test]
    fn whatever_is_read_can_be_read_again(text in "(\\[|\\]|nil|[a1,\t\n\" -]){0,16}") {
        let declarations = ".decl r(n: number, l: L) .input r  .type L = [head: number, tail: L]";
        match round_trip(declarations, &text) {
            Ok(written) => prop_assert_eq!(round_trip(declarations, &written).unwrap(), written),
            Err(error) => prop_assert!(error.starts_with("line "), "{}", error),
        }
    }
}
