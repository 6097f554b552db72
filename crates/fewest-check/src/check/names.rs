//! A crash on a name, which an interpreter's message is enough to explain.

use fewest_exercises::text::pattern;

use crate::{Clue, ClueKind, Verdict, submission::SourceFile};

/// How alike a name has to be to a misspelt one, from 0 to 1.
const NEAR: f64 = 0.6;

pub fn clue(file: &SourceFile, verdict: &Verdict) -> Option<Clue> {
    let Verdict::Crashed {
        message,
        line: Some(line),
        ..
    } = verdict
    else {
        return None;
    };
    let said = |form: &str| {
        Some(
            pattern(form)
                .captures(message)?
                .iter()
                .skip(1)
                .flatten()
                .next()?
                .as_str()
                .to_owned(),
        )
    };
    let own = if file.language.grammar().is_indented {
        "self"
    } else {
        "this"
    };
    let clue = |kind, line: usize, message| Some(Clue::new(kind, [line], message));

    if let Some(name) = said(r"^TypeError: (?:\w+\.)?(\w+)\(\) takes .*\d+ w\w+ given") {
        let method = pattern(&format!(r"(?m)^[ \t]+def {name}\(\s*(\w*)")).captures(&file.code)?;
        let is_called_on_self = file.code.contains(&format!("self.{name}("));
        let defined = file.code[..method.get(0)?.end()].lines().count();
        let message = format!(
            "`{name}` at line {defined} is a method, so `self` has to be its first parameter. Line {line} passes the object as well as the arguments."
        );
        return clue(ClueKind::MissingSelf, defined, message)
            .filter(|_| is_called_on_self && &method[1] != "self");
    }
    if let Some(name) = said(r"^UnboundLocalError: .*?'(\w+)'") {
        let message = format!(
            "Line {line} reads `{name}` before this call of its function has given it a value."
        );
        return clue(ClueKind::UnknownName, *line, message);
    }
    let (name, lack) = match said(r"^NameError: name '(\w+)'|^ReferenceError: (\w+) is not defined")
    {
        Some(name) => (name, "which is not defined there"),
        None => (
            said(
                r"^AttributeError: (?:'[^N]\w*' object|module '\w+') has no attribute '(\w+)'|^TypeError: \S*\.(\w+) is not a function",
            )?,
            "which that object does not have",
        ),
    };
    let uses = format!("Line {line} uses `{name}`, {lack}.");
    let member =
        format!(r"(?m)\bdef {name}\(self\b|^\s+{name}\(.*\)\s*\{{|\b{own}\.{name}\s*=[^=]");
    if lack.contains("defined") && pattern(&member).is_match(&file.code) {
        let message = format!("{uses} It belongs to the object, so write `{own}.{name}`.");
        return clue(ClueKind::MissingSelf, *line, message);
    }
    let words = pattern(r"[A-Za-z_]\w*");
    let others = words
        .find_iter(&file.code)
        .map(|word| word.as_str())
        .filter(|word| *word != name);
    let likeness = |word: &str| {
        strsim::normalized_damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase())
    };
    let nearest = others
        .filter(|word| likeness(word) >= NEAR)
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let nearest = nearest.map(|word| format!(" The nearest name in the file is `{word}`."));
    clue(
        ClueKind::UnknownName,
        *line,
        uses + &nearest.unwrap_or_default(),
    )
}
