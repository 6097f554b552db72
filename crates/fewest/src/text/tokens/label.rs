//! The labels of a problem page: `Input:`, `**Output**`, `Sample Input 1`, `【样例输入】`.

use super::{characters::fold, names};

const LONGEST: usize = 64;
const QUALIFIERS: &str = "sample example expected your test custom program copy \
    样例 樣例 示例 范例 範例 例 复制";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Input,
    Output,
    /// Heads prose that may run over many lines.
    Explanation,
}

/// The label that `rest` starts with, and its length. It ends in a colon or has a line to itself.
pub fn scan(before: &str, rest: &str) -> Option<(Label, usize)> {
    let may_start = |c: char| c.is_alphabetic() || "*->[【".contains(c);
    if !rest.starts_with(may_start) && !rest.starts_with("##") {
        return None;
    }
    let head = &rest[..rest.floor_char_boundary(LONGEST)];
    let start = head.trim_start_matches(|c| "*#->[ ".contains(fold(c)));
    let numbered = start.trim_start_matches(|c: char| c.is_alphabetic() || fold(c) == ' ');
    let name = &start[..start.len() - numbered.len()];
    let marked = numbered.trim_start_matches(|c: char| c.is_numeric() || "#复制".contains(c));
    let end = marked.trim_start_matches(|c| "*] ".contains(fold(c)));
    let colon = end.strip_prefix([':', '：']);
    let colon = colon.filter(|after| !after.starts_with([':', '=']));
    let (above, is_indented) = (before.trim_end(), before.ends_with([' ', '\t']));
    let before = before.trim_end_matches([' ', '\t', '\u{feff}']);
    let is_alone = (before.is_empty() || before.ends_with(['\n', '\r']))
        && (end.starts_with(['\n', '\r']) || end.is_empty() && head == rest);
    // The key of an object, or a parameter.
    let is_key = (before.ends_with(['(', ','])
        || above.ends_with('{')
        || above.ends_with(',') && is_indented)
        && name.starts_with(char::is_lowercase);
    if name.is_empty() || is_key || colon.is_none() && !is_alone {
        return None;
    }
    let (label, is_qualified) = match name {
        "Input" => (Label::Input, false),
        "Output" => (Label::Output, false),
        _ => named(name)?,
    };
    // Without a colon, the 5 of `Input 5` is the data.
    let is_data = name.ends_with(' ') && numbered.starts_with(char::is_numeric) && !is_qualified;
    let after = colon.map_or(end, |after| after.strip_prefix("**").unwrap_or(after));
    (!is_data || colon.is_some() || label == Label::Explanation)
        .then_some((label, head.len() - after.len()))
}

/// The label that `name` is, and whether it has a word such as `Sample`.
fn named(name: &str) -> Option<(Label, bool)> {
    let whole = name.replace("Standard", "").to_lowercase();
    let whole = whole.replace(char::is_whitespace, "");
    let qualifiers = QUALIFIERS.split(' ').filter(|word| whole.contains(word));
    let core = qualifiers.fold(whole.clone(), |name, word| name.replacen(word, "", 1));
    let label = match &*core {
        "input" | "输入" | "輸入" | "入力" => Label::Input,
        "output" | "answer" | "输出" | "輸出" | "出力" => Label::Output,
        "" if whole == "expected" => Label::Output,
        _ if core.starts_with("explanation") || names::PROSE.has(&core) => Label::Explanation,
        _ => return None,
    };
    Some((label, whole != core))
}
