//! What can be told from a solution's text, in any of the languages, without running it.

use std::ops::RangeInclusive;

use fewest_exercises::text::pattern;

/// What an editor's plugin would submit: the lines between its markers, if it has any. The other
/// lines are left blank, so that the file's own line numbers hold.
pub fn between_markers(source: &str) -> String {
    let marker =
        pattern(r"^\s*(?://|#)\s*(?:@lc code=|leetcode submit region )(start|begin|end)\b");
    let opens = |line: &str| {
        let may_be_one = line.contains("@lc") || line.contains("submit region");
        let found = may_be_one.then(|| marker.captures(line)).flatten();
        found.map(|found| &found[1] != "end")
    };
    if !source.lines().any(|line| opens(line) == Some(true)) {
        return source.to_owned();
    }
    let mut inside = false;
    let kept = |line| {
        inside = opens(line).unwrap_or(inside);
        if inside { line } else { "\n" }
    };
    source.split_inclusive('\n').map(kept).collect()
}

/// Python with a notebook's `%` and `!` lines as comments, so that every other byte keeps its place.
pub fn without_notebook_lines(code: &str) -> String {
    pattern(r"(?m)^(?:%(%?[A-Za-z]\w*(?: .*)?)|!( *[\w./].*))$")
        .replace_all(code, "#$1$2")
        .into_owned()
}

/// The source less its lines that are plainly comments.
pub fn without_comment_lines(source: &str) -> String {
    let is_code = |line: &&str| {
        !["# ", "//"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    source
        .lines()
        .flat_map(|line| line.split('\r'))
        .filter(is_code)
        .collect::<Vec<_>>()
        .join("\n")
}

/// How many arguments each definition of the function `name` takes, at least and at most. `self`
/// and the sizes that come with C's arrays are left out.
pub fn definitions(code: &str, name: &str) -> Vec<RangeInclusive<usize>> {
    if !code.contains(name) {
        return Vec::new();
    }
    let list = r"\(((?:[^()]|=[^()]*\([^()]*\))*)\)";
    let forms = [
        format!(r"\b(?:def|fn|function)\s+{name}\b(?:\s*{list})?"),
        format!(r"\b{name}\s*{list}[\w\s,.]*\{{"),
        format!(
            r"\b{name}\s*[=:]\s*(?:function\b\s*\w*(?:{list})?|lambda\b([^:]*)|(?:(\w+)|{list})\s*=>)"
        ),
    ];
    let size = pattern(
        r",\s*int[\s*]+\w+Sizes?\b|(\b(?:int\s*\*|char\s*\*\*)[\s*]*\w+|\w\[\w*\])\s*,\s*(?:int|size_t)\s+\w+",
    );
    let count = |found: regex_lite::Captures| {
        let list = found.iter().skip(1).flatten().next();
        let list = size.replace_all(list.map_or("", |list| list.as_str()), "$1");
        let parameters = list.split(',').map(str::trim);
        let parameters = parameters.filter(|text| !text.is_empty() && *text != "self");
        let is_optional = |text: &&str| text.contains(['=', '?']);
        let required = parameters.clone().take_while(|text| !is_optional(text));
        required.count()..=parameters.count()
    };
    pattern(&forms.join("|"))
        .captures_iter(code)
        .map(count)
        .collect()
}

/// The code with the functions' headers of C#, Go and TypeScript respelt as [`definitions`] knows
/// them: in camel case, and with no type after them.
pub fn with_plain_headers(code: &str) -> String {
    let in_camel_case = |found: &regex_lite::Captures| {
        format!("{}{}{}", &found[1], found[2].to_lowercase(), &found[3])
    };
    let code = pattern(r"((?:\b(?:int|bool|string|func)|[\]>])\s+)([A-Z])(\w*\s*\()")
        .replace_all(code, in_camel_case);
    let code = pattern(r"\)\s*:?[ \t]*[\w\[\]]+\s*(\{|=>)").replace_all(&code, ") $1");
    let arrow = pattern(r"(\w\([^()]*\))\s*=>");
    arrow.replace_all(&code, "$1 {").into_owned()
}

/// The types, functions and constants that the code declares, each with its line.
pub fn declared_names(code: &str) -> Vec<(&str, usize)> {
    let word = r"class|struct|enum|interface|record|type|using|def|fn|func|function|const|define";
    let forms = pattern(&format!(
        r"^[^/]*?\b(?:{word})\s+(\w+)|^\s*typedef\b.*\b(\w+)\s*;|^\}}\s*(\w+)\s*;"
    ));
    let declared = |(text, line)| {
        Some((
            forms
                .captures(text)?
                .iter()
                .skip(1)
                .flatten()
                .next()?
                .as_str(),
            line,
        ))
    };
    code.lines().zip(1..).filter_map(declared).collect()
}

/// The first character before any comment that looks like a plain one, or like nothing: its column,
/// itself and its name.
pub fn lookalike(line: &str, comment: &str) -> Option<(usize, char, &'static str)> {
    let name = |character| match character {
        '\u{a0}' | '\u{202f}' => Some("a no-break space"),
        '\u{2000}'..='\u{200a}' | '\u{3000}' => Some("a space of another width"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {
            Some("an invisible character")
        }
        '\u{2018}'..='\u{201f}' => Some("a curly quotation mark"),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some("a dash in place of a minus"),
        '\u{ff01}'..='\u{ff5e}' => Some("a full-width character"),
        _ => None,
    };
    let mut is_quoted = false;
    let mut code = line.split(comment).next()?.chars().zip(1..);
    code.find_map(|(character, column)| {
        is_quoted ^= character == '"';
        Some((column, character, name(character).filter(|_| !is_quoted)?))
    })
}

pub fn reads_standard_input(code: &str) -> bool {
    let calls = r"\b(raw_)?input\(|\bstdin\b|\bopen\(0|System\.in\b|\bcin\s*>>|getline\((std::)?cin|\bscanf\(|readFileSync\(0|fmt\.Scan|os\.Stdin|Console\.(ReadLine|In)\b";
    pattern(calls).is_match(code)
}

/// The line of a `{` that is never closed. Indentation tells which one it is, where counting
/// alone would blame the outermost.
pub fn unclosed_brace(source: &str) -> Option<usize> {
    let tokens = pattern(r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[{}]"#);
    let (mut open, mut suspect) = (Vec::new(), None);
    for token in tokens.find_iter(source) {
        let before = &source[..token.start()];
        let line = &source[before.rfind('\n').map_or(0, |at| at + 1)..token.end()];
        let indent = line.len() - line.trim_start().len();
        match token.as_str() {
            "{" => open.push((token.start(), indent)),
            "}" => {
                let (at, opened_indent) = open.pop()?;
                if line.trim_start() == "}" && indent < opened_indent {
                    suspect = suspect.or(Some(at));
                }
            }
            _ => {}
        }
    }
    let at = open
        .last()
        .map(|&(innermost, _)| suspect.unwrap_or(innermost))?;
    Some(source[..at].matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_outside_the_markers_are_blank() {
        let file = "a\n# @lc code=start\nb\n# @lc code=end\nc\n// @lc code=begin\nd";
        let kept = "\n# @lc code=start\nb\n\n\n// @lc code=begin\nd";
        assert_eq!(between_markers(file), kept);
        assert_eq!(
            between_markers("a\n# @lc code=end\nb"),
            "a\n# @lc code=end\nb"
        );
    }

    #[test]
    fn parameters_are_counted_in_every_language() {
        for code in [
            "def f(self, s: str, n: int) -> bool:",
            "pub fn f(s: String, n: i32,) -> bool {",
            "var f = function(s, n) {",
            "const f = (s, n) => f(s)",
            "boolean f(String s, int n) throws E {",
        ] {
            assert_eq!(definitions(code, "f"), [2..=2], "{code}");
        }
        assert_eq!(definitions("x = f(1)", "f"), []);
    }

    #[test]
    fn other_headers_are_counted_once_respelt() {
        for code in [
            "public bool CanReach(int[] arr, int start) {",
            "public bool CanReach(int[] arr, int start) => true;",
            "func canReach(arr []int, start int) []int {",
            "const canReach = (arr: number[], start: number): boolean => true",
            "canReach(arr: number[], start: number): boolean {",
            "bool canReach(int* arr, int arrSize, int start) {",
        ] {
            assert_eq!(
                definitions(&with_plain_headers(code), "canReach"),
                [2..=2],
                "{code}"
            );
        }
    }

    #[test]
    fn the_unclosed_brace_is_found_by_its_indentation() {
        let inner = "class A {\n  f() { // }\n    if (x) {\n      g('}', \"}\");\n  }\n}\n";
        assert_eq!(unclosed_brace(inner), Some(3));
        assert_eq!(unclosed_brace("a\nclass A {\n  f() {\n  }\n"), Some(2));
        assert_eq!(unclosed_brace("f() {\n}\n"), None);
    }
}
