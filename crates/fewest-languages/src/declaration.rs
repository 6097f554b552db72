//! The functions that a source file declares, in any of the languages, with the types as written.

use fewest_exercises::{
    infer::{Function, Written},
    text::pattern,
};

use crate::Language;

/// Words that stand before a bracket in a statement, and name no function.
const STATEMENTS: &str = "if for foreach while switch catch return using lock synchronized function \
    func sizeof main Main constructor";

impl Language {
    /// The functions in the code, of which the likeliest entry point is first.
    pub fn functions(self, source: &str) -> Vec<Function> {
        let code = self.without_prose(source);
        let start = match self.name() {
            "python" => r"(?m)^(?P<before>[ \t]*)def\s+(?P<name>\w+)\s*\(",
            "rust" => r"(?m)^(?P<before>.*?)\bfn\s+(?P<name>\w+)\s*(?:<[^(]*>)?\(",
            "go" => r"(?m)^(?P<before>)func\s+(?P<name>\w+)\s*\(",
            "javascript" | "typescript" => {
                r"(?m)^(?P<before>.*?)\b(?P<name>\w+)\s*(?:[=:]\s*(?:function\b\s*\w*\s*)?)?\("
            }
            _ => r"(?m)^(?P<before>[^=(\n]*?(?:\w\s|[>\]*&])\s*)(?P<name>\w+)\s*\(",
        };
        let declared = |found: regex_lite::Captures| {
            let (before, name) = (&found["before"], &found["name"]);
            let (list, after) = up_to_closing(&code[found.get(0)?.end()..])?;
            let returns = self.returned(before, after)?;
            let is_statement = STATEMENTS.split(' ').any(|word| word == name);
            let function = Function {
                name: name.to_owned(),
                parameters: self.parameters(list, source),
                returns: Written(
                    returns.to_owned() + documented(source, r"@returns? *\{(.*)\}|:rtype:(.*)"),
                ),
            };
            // A helper is mentioned again where it is called.
            let mentions = pattern(&format!(r"\b{name}\b")).find_iter(&code).count();
            let depth = before.len() - before.trim_start().len();
            let rank = (before.contains("private"), depth > 4, mentions);
            (!is_statement && !name.starts_with('_')).then_some((rank, function))
        };
        let start = pattern(start);
        let mut functions: Vec<_> = start.captures_iter(&code).filter_map(declared).collect();
        functions.sort_by_key(|(rank, _)| *rank);
        functions
            .into_iter()
            .map(|(_, function)| function)
            .collect()
    }

    /// The source without its comments and strings.
    fn without_prose(self, source: &str) -> String {
        let prose = match self.name() {
            "python" => r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*"#,
            _ => r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
        };
        pattern(prose).replace_all(source, " ").into_owned()
    }

    /// The type of the answer, from what stands round a function's name and parameters. There is
    /// none if they are those of a call.
    fn returned<'a>(self, before: &'a str, after: &'a str) -> Option<&'a str> {
        let (body, is_after) = match self.name() {
            "python" => (r"^\s*(?:->([^:]*))?:", true),
            "rust" | "go" => (r"^([^{;]*)\{", true),
            "javascript" | "typescript" => (r"^\s*(?::([^{;=]*))?(?:\{|=>)", true),
            _ => (r"^[\w\s,.]*(?:\{|=>)", false),
        };
        let written = pattern(body).captures(after)?.get(1);
        Some(match written {
            _ if !is_after => before,
            Some(written) => written.as_str(),
            None => "",
        })
    }

    fn parameters(self, list: &str, source: &str) -> Vec<(String, Written)> {
        let form = pattern(match self.name() {
            "java" | "c" | "cpp" | "csharp" => r"^(?s)(?P<type>.*?)\b(?P<name>\w+)[\s\[\]\d]*$",
            _ => r"^(?s)(?:mut\s+)?(?P<name>\w+)(?P<type>.*)",
        });
        let sizes = pattern(r"\wSizes?$");
        let mut parameters: Vec<(String, Written)> = Vec::new();
        for (at, text) in split(list).into_iter().enumerate().rev() {
            let (text, default) = text.split_once('=').unwrap_or((text, ""));
            let Some(found) = form.captures(text.trim()) else {
                continue;
            };
            let (name, mut written) = (&found["name"], found["type"].to_owned());
            let is_receiver = at == 0 && ["self", "cls"].contains(&name);
            if is_receiver || !default.is_empty() || self.name() == "c" && sizes.is_match(name) {
                continue;
            }
            // In Go, `a, b int` gives both one type.
            if let Some((_, next)) = parameters.first()
                && self.name() == "go"
                && written.is_empty()
            {
                written.clone_from(&next.0);
            }
            written += documented(
                source,
                &format!(r"@param *\{{(.*)\}} *{name}\b|:type {name}:(.*)"),
            );
            parameters.insert(0, (name.to_owned(), Written(written)));
        }
        parameters
    }
}

/// A type that a comment gives, as those of JavaScript and older Python starters do. If several
/// functions have such a comment, it is not known whose it is.
fn documented<'a>(source: &'a str, form: &str) -> &'a str {
    let all: Vec<_> = pattern(form).captures_iter(source).collect();
    match &all[..] {
        [only] => only
            .iter()
            .skip(1)
            .flatten()
            .next()
            .map_or("", |part| part.as_str()),
        _ => "",
    }
}

/// What is before and after the bracket that closes one that is already open.
fn up_to_closing(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let end = text.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// The parts between the commas that are in no brackets.
fn split(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_divider = |letter| {
        depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
        letter == ',' && depth <= 0
    };
    list.split(is_divider).collect()
}

#[test]
fn the_entry_point_is_found_with_its_types_in_every_language() {
    use fewest_exercises::Type;

    for (language, source) in [
        (
            "py",
            "def near(a, b):\n  pass\nclass Solution:\n  # def no(self):\n  def exit(self, maze: List[List[str]], k: int, seen=None) -> int:\n    '''\n    :type maze: character[][]\n    :rtype: long\n    '''\n    return near(1, 2)",
        ),
        (
            "js",
            "/**\n * @param {character[][]} maze\n * @return {long}\n */\nvar exit = function(maze, k) {\n  if (k) {\n    near(1, 2);\n  }\n};\nfunction near(a, b) {}",
        ),
        (
            "ts",
            "const near = (a: number, b: number): boolean => a < b;\nfunction exit(maze: character[][], k: number): long {\n  near(1, 2);\n}",
        ),
        (
            "java",
            "class Solution {\n  private int near(int a, int b) { return 0; }\n  public long exit(char[][] maze,\n      int k) {\n    for (int i : k) { near(1, 2); }\n  }\n}",
        ),
        (
            "cpp",
            "class Solution {\n  int near(map<int, int>& a, int b) const {}\npublic:\n  long long exit(vector<vector<char>> &maze, int k) {\n    else if (k) { near(m, 2); }\n  }\n};",
        ),
        (
            "c",
            "int near(int a, int b) {}\nlong long exit(char** maze, int mazeSize, int* mazeColSize, int k)\n{ near(1, 2); }\nint main(void) {}",
        ),
        (
            "cs",
            "public class Solution {\n  int near(int a, int b) => 0;\n  public long exit(char[][] maze, int k) {\n    near(1, 2);\n  }\n}",
        ),
        (
            "go",
            "func near(a, b int) {}\nfunc exit(maze [][]byte, k int) (steps int64) {\n\tnear(1, 2)\n}",
        ),
        (
            "rs",
            "fn near(a: i32, b: i32) {}\nimpl Solution {\n    pub fn exit(mut maze: Vec<Vec<char>>, k: i32) -> i64 {\n near(1, 2) }\n}",
        ),
    ] {
        let functions = language.parse::<Language>().unwrap().functions(source);
        let names: Vec<_> = functions.iter().map(|function| &*function.name).collect();
        assert_eq!(names, ["exit", "near"], "{language}");
        let [(maze, cells), (k, _)] = &functions[0].parameters[..] else {
            panic!("{language}");
        };
        assert_eq!([maze, k], ["maze", "k"], "{language}");
        // In C, a string is written as characters are.
        assert!(
            language == "c" || cells.leaf() == Some(Type::Char),
            "{language}"
        );
        assert_eq!(functions[0].returns.leaf(), Some(Type::Long), "{language}");
        assert_eq!(functions[1].parameters.len(), 2, "{language}");
    }
}
