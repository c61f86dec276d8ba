//! Queries and single facts.

use framelog_datalog::program::Constant;
use framelog_datalog::{Ground, load_query, parse_fact};

use crate::{entry, loaded, messages, rows};

const PROGRAM: &str = r#".type Frame <: symbol
.type Span = [start: unsigned, weight: float]
.type Filler = Null {} | Words { span: Span }
.decl uses(child: Frame, parent: Frame)
uses("Colonization", "Residence"). uses("Camping", "Residence"). uses("Residence", "State").
.decl fills(frame: Frame, filler: Filler)
.decl total(n: number)
total(N) :- N = sum strlen(F) : { uses(F, _), uses(_, F) }.
"#;

fn answers(query: &str) -> String {
    let (loaded, id) =
        load_query(entry(PROGRAM), &[], &[], query).unwrap_or_else(|errors| panic!("{errors}"));
    assert!(loaded.warnings.is_empty());
    let columns = loaded.program.relations[id].columns.iter();
    let columns: Vec<_> = columns
        .map(|column| format!("{}: {}", column.name, column.type_name))
        .collect();
    format!("{} = {}", columns.join(", "), rows(&loaded.program, id))
}

#[test]
fn a_query_has_a_column_for_each_outer_variable() {
    assert_eq!(
        answers("uses(F, _Parent), !uses(_, F)."),
        r#"F: Frame = ("Camping") ("Colonization")"#
    );
    assert_eq!(
        answers("N = count : uses(Child, F), uses(_, F), N > 1"),
        r#"N: number, F: Frame = (2, "Residence")"#
    );
    assert_eq!(
        answers(r#"uses(F, "State"); F = "x""#),
        r#"F: Frame = ("Residence") ("x")"#
    );
    assert_eq!(answers("total(9)"), " = ()");
}

#[test]
fn a_bad_query_is_explained() {
    for (query, expected) in [
        ("use(F, G)", "unknown relation `use`"),
        ("!uses(F, _)", "nothing gives `F` a value"),
        (
            "uses(F, _); total(F)",
            "`F` is a number, but column `F` of `<query>` is a symbol",
        ),
        (
            "uses(F, _) total(F)",
            "expected `,` or the end of the query, found `total`",
        ),
        ("", "expected a condition, but the text ends"),
    ] {
        let errors = load_query(entry(PROGRAM), &[], &[], query).unwrap_err();
        assert_eq!(messages(&errors), [expected]);
        assert!(errors.to_string().contains("query:1:"), "{errors}");
    }
}

#[test]
fn a_fact_takes_the_types_of_its_columns() {
    let program = loaded(PROGRAM).program;
    let (id, values) = parse_fact(&program, r#"fills("Motion", $Words([3, -1]))."#).unwrap();
    assert_eq!(program.relations[id].name, "fills");
    let span = [Constant::Unsigned(3), Constant::Float(-1.0)].map(Ground::Constant);
    let filler = Ground::Branch {
        index: 1,
        fields: vec![Ground::Record(span.to_vec())],
    };
    assert_eq!(
        values,
        [
            Ground::Constant(Constant::Symbol("Motion".to_owned())),
            filler
        ]
        .map(Some)
    );
    let (_, open) = parse_fact(&program, "fills(_, _)").unwrap();
    assert_eq!(open, [None, None]);
    for (fact, expected) in [
        ("uses(Motion, \"a\")", "a fact holds only values"),
        ("uses(1, 2)", "`child` needs a value of type `Frame`"),
        ("total()", "`total` has 1 column"),
        ("fills(\"a\", $Word())", "`Filler` has no branch `Word`"),
        (
            "fills(\"a\", $Words([-1, 0]))",
            "this is out of range for the type `unsigned`",
        ),
        (
            "total(1), total(2)",
            "expected the end of the fact, found `,`",
        ),
    ] {
        assert_eq!(
            messages(&parse_fact(&program, fact).unwrap_err()),
            [expected]
        );
    }
}
