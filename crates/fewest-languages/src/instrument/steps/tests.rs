use super::Stepper;
use crate::{Language, syntax::Syntax};

type Parsed = (Syntax, Language);

fn parse(language: &str, code: &str) -> Parsed {
    let language: Language = language.parse().unwrap();
    (Syntax::parse(language.grammar(), code), language)
}

fn stepper((syntax, language): &Parsed) -> Stepper<'_> {
    Stepper::new(syntax, language.stepping().unwrap())
}

/// Each site, as its line and its variables.
fn sites(stepper: &Stepper) -> Vec<String> {
    let sites = stepper.stepped().sites.into_iter();
    let written = sites.map(|site| format!("{} {}", site.line, site.names.join(" ")));
    written.map(|it| it.trim_end().to_owned()).collect()
}

#[test]
fn a_variable_is_shown_once_it_surely_has_a_value() {
    let code = "class S { static int f(boolean b) {\n int x, y;\n if (b) { x = 1; y = 1; } else x = 2;\n return x; } }";
    let found = sites(&stepper(&parse("java", code)));
    assert_eq!(found, ["2 b", "3 b", "4 b x"]);
}

#[test]
fn a_closure_has_what_it_captures_and_a_static_method_no_fields() {
    let code = "class S { int own; static int all;\n static void f(int a, int b) {\n run(() -> {\n use(a); }); }\n\
                void g(int own) { use(own); } }";
    let found = sites(&stepper(&parse("java", code)));
    assert_eq!(found, ["3 a b all", "4 a all", "5 own this.own all"]);
}

#[test]
fn a_reference_is_not_read_after_its_last_use() {
    let code = "void f(queue<string> q) {\n auto& s = q.front();\n use(s);\n q.pop();\n }";
    let found = sites(&stepper(&parse("cpp", code)));
    assert_eq!(found, ["2 q", "3 q s", "4 q"]);
}

#[test]
fn a_labelled_continue_ends_a_pass_of_its_own_loop() {
    let code = "function f(rows) {\n outer: for (const row of rows)\n for (const it of row)\n continue outer;\n }";
    let found = sites(&stepper(&parse("js", code)));
    assert_eq!(found.last().unwrap(), "2 rows row");
}

#[test]
fn nothing_comes_between_a_macro_and_its_body() {
    let code = "int f(int n) {\n EACH(i, n + 1) // down\n n--;\n return n; }";
    let stepped = stepper(&parse("c", code)).stepped().code;
    assert!(
        stepped.contains("EACH(i, n + 1) // down\n n--"),
        "{stepped}"
    );
}

#[test]
fn a_refused_variable_is_left_out_until_its_next_use_and_then_the_function() {
    let code = "fn f(mut v: Vec<i32>) {\n drop(v);\n rest();\n v = vec![];\n rest();\n }";
    let syntax = parse("rust", code);
    let mut stepper = stepper(&syntax);
    let mut refuse = |text: &str, nth| {
        let code = stepper.stepped().code;
        let mut lines = code.lines().zip(1..).filter(|it| it.0.contains(text));
        let errors = format!("{} | here", lines.nth(nth).unwrap().1);
        (stepper.yield_to(&errors, &code), sites(&stepper).join(", "))
    };
    assert_eq!(refuse("show(&v)", 1), (true, "2 v, 3, 4, 5 v".to_owned()));
    assert_eq!(refuse("rest()", 0), (true, String::new()));
    assert_eq!(refuse("rest()", 0), (false, String::new()));
}
