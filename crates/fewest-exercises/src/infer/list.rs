//! Finding a page's list of constraints.

use regex_lite::Captures;

use crate::text::pattern;

/// The lines below the heading, in one notation however they were pasted.
pub fn lines(page: &str) -> Vec<String> {
    let heading = pattern(r"(?m)^\W*(?:Constraints|CONSTRAINTS|提示)");
    let list = heading.find(page).map_or("", |found| &page[found.end()..]);
    let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut list = pattern(&format!("[{raised}]+"))
        .replace_all(list, |found: &Captures| {
            let digit = |letter| raised.chars().position(|it| it == letter).unwrap_or(0);
            let digits = found[0].chars().map(|letter| digit(letter).to_string());
            format!("^{}", String::from_iter(digits))
        })
        .into_owned();
    for (old, new) in [
        (r"(?s)\n\W*Follow.?up.*", ""),
        (r"<sup>", "^"),
        (
            r"(?m)^\W*?[-•] |</?(?:li|ul|sup|sub)>|[`${}]|^[ :*]+|[ .。]+$",
            "",
        ),
        (r"≤|&le;|\\leq?\b", "<="),
        (r"≥|&ge;|\\geq?\b", ">="),
        (r"≠|\\neq?\b", "!="),
        (r"&lt;", "<"),
        (r"&gt;", ">"),
        (r"(\d) *(?:[×x·]|\\times) *10", "$1 * 10"),
        (r"(\d),(\d{3})\b", "$1$2"),
        (r"\b(\w+)_i\b", "${1}i"),
        (r"([^<>=!])=([^=])", "$1==$2"),
        (r"\.(?:length|size)\(\)", ".length"),
        (r"\blen\(([\w\[\]]+)\)", "$1.length"),
        // A paste flattens a raised digit.
        (r"(^|[^^\w])(?:(10)([3-9]|1[258])|(2)(31))\b", "$1$2$4^$3$5"),
    ] {
        list = pattern(old).replace_all(&list, new).into_owned();
    }
    let lines = list.lines().map(str::trim).filter(|it| !it.is_empty());
    lines.map(str::to_owned).collect()
}
