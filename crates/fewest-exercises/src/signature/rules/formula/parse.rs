//! Text to a formula.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Comparison, Formula, Operator, Part, Term};
use crate::text::pattern;

/// No page has a longer one, and the parser's recursion stays shallow.
const MOST_TOKENS: usize = 200;

/// From the loosest.
const OPERATORS: [&[(&str, Operator)]; 3] = [
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[
        ("*", Operator::Times),
        ("/", Operator::Over),
        ("%", Operator::Remainder),
    ],
    &[("^", Operator::Power)],
];

const RELATIONS: [(&str, [bool; 3]); 6] = [
    ("<", [true, false, false]),
    ("<=", [true, true, false]),
    ("==", [false, true, false]),
    ("!=", [true, false, true]),
    (">=", [false, true, true]),
    (">", [false, false, true]),
];

/// The tokens that are left.
struct Parser<'a>(&'a [&'a str]);

impl TryFrom<String> for Formula {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        static TOKEN: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\.length|\w+|'[ -~]'|[<>=!]=|\S"));
        let tokens = Vec::from_iter(TOKEN.find_iter(&text).map(|it| it.as_str()));
        if tokens.len() > MOST_TOKENS {
            return Err("the formula is too long".to_owned());
        }
        let mut parser = Parser(&tokens);
        match (parser.chains(), parser.0.first()) {
            (Some(chains), None) => Ok(Self { text, chains }),
            (_, Some(token)) => Err(format!("the formula cannot have `{token}` there")),
            (None, None) => Err("the formula ends too soon".to_owned()),
        }
    }
}

fn operation(operator: Operator, left: Term, right: Term) -> Term {
    Term::Operation(operator, Box::new([left, right]))
}

fn negative(term: Term) -> Term {
    operation(Operator::Minus, Term::Number(0), term)
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> Option<()> {
        (*self.0.first()? == token).then(|| self.0 = &self.0[1..])
    }

    fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let mut choices = choices.iter();
        choices.find_map(|&(token, meaning)| self.eat(token).map(|()| meaning))
    }

    fn chains(&mut self) -> Option<Vec<Vec<Comparison>>> {
        let mut chains = vec![self.chain()?];
        while self.eat("or").is_some() {
            chains.push(self.chain()?);
        }
        Some(chains)
    }

    fn chain(&mut self) -> Option<Vec<Comparison>> {
        let (mut left, mut chain) = (self.term(0)?, Vec::new());
        while let Some(allows) = self.one_of(&RELATIONS) {
            let right = self.term(0)?;
            let sides = [std::mem::replace(&mut left, right.clone()), right];
            chain.push(Comparison { sides, allows });
        }
        (!chain.is_empty()).then_some(chain)
    }

    fn term(&mut self, level: usize) -> Option<Term> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.atom();
        };
        let mut term = self.term(level + 1)?;
        while let Some(operator) = self.one_of(operators) {
            term = operation(operator, term, self.term(level + 1)?);
        }
        Some(term)
    }

    fn term_before(&mut self, closer: &str) -> Option<Term> {
        let term = self.term(0)?;
        self.eat(closer).map(|()| term)
    }

    fn atom(&mut self) -> Option<Term> {
        let number = match self.0 {
            ["-", ..] => {
                self.eat("-");
                return self.term(OPERATORS.len() - 1).map(negative);
            }
            ["(", ..] => return self.eat("(").and_then(|()| self.term_before(")")),
            [function, "(", ..] => return self.call(function),
            [letter, ..] if letter.len() == 3 && letter.starts_with('\'') => {
                letter.as_bytes()[1].into()
            }
            [digits, ..] if digits.starts_with(|it: char| it.is_ascii_digit()) => {
                digits.parse().ok()?
            }
            _ => {
                let part = self.part()?;
                return Some(match self.eat(".length") {
                    Some(()) => Term::Length(part),
                    None => Term::Value(part),
                });
            }
        };
        self.0 = &self.0[1..];
        Some(Term::Number(number))
    }

    fn call(&mut self, function: &str) -> Option<Term> {
        ["len", "sum", "abs", "min", "max"]
            .contains(&function)
            .then(|| self.0 = &self.0[2..])?;
        let term = match function {
            "len" => Term::Length(self.part()?),
            "sum" => Term::Sum(self.part()?),
            "abs" => {
                let term = self.term(0)?;
                operation(Operator::Greatest, negative(term.clone()), term)
            }
            "min" => operation(Operator::Least, self.term_before(",")?, self.term(0)?),
            _ => operation(Operator::Greatest, self.term_before(",")?, self.term(0)?),
        };
        self.eat(")").map(|()| term)
    }

    fn part(&mut self) -> Option<Part> {
        let (name, rest) = self.0.split_first()?;
        name.starts_with(|it: char| it.is_ascii_alphabetic())
            .then(|| self.0 = rest)?;
        let mut indices = Vec::new();
        while self.eat("[").is_some() {
            indices.push(self.term_before("]")?);
        }
        let name = (*name).to_owned();
        Some(Part { name, indices })
    }
}
