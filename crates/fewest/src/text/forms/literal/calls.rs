//! The brackets that are open round a list, as a call's or a JSON object's are.

use super::code::Code;
use crate::text::tokens::{Class::*, Token, names};
use crate::text::{Cases, Fault, Outcome};

/// The most brackets that may be open round a literal.
const DEEPEST: usize = 32;

/// What a bracket does to the list inside it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Call {
    #[default]
    None,
    /// Gives the same numbers in the same order, as `np.array(` does.
    Wrapper,
    /// Solves, shows or tests it, as `minJumps(` and `print(` do.
    Consumer,
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Enclosure<'a> {
    pub bracket: Token<'a>,
    pub before: Token<'a>,
    pub call: Call,
    pub has_list: bool,
    /// Whether its key says that it should be a list.
    is_data: bool,
}

pub fn is_consumer(function: &str) -> bool {
    let method = function.rsplit('.').next().unwrap_or(function);
    let is_known = |part| names::CONSUMER.has(part) || names::CONSUMER_PART.has(part);
    names::CONSUMER.has_part_of(method) && names::parts(method).all(is_known)
}

impl<'a> Code<'a> {
    /// The innermost open bracket, which has no text if there is none.
    pub fn inside(&self) -> Enclosure<'a> {
        self.open.last().copied().unwrap_or_default()
    }

    pub fn enclose(&mut self, bracket: Token<'a>) -> Outcome {
        if self.open.len() == DEEPEST {
            return Err(Fault::TooDeep.at(&bracket));
        }
        let (before, statement) = (self.previous, &mut self.statement);
        let call = match before.text {
            _ if bracket.class != Open('(') || !before.is_word_at(&bracket) => Call::None,
            name if names::WRAPPER.has_all_of(name) || names::KEYWORD.has(name) => Call::Wrapper,
            name if is_consumer(name) => Call::Consumer,
            // The declaration `vector<int> v(`.
            _ if statement.has_type && statement.unknown.is_none() => Call::Wrapper,
            _ => Call::Unknown,
        };
        if call == Call::Consumer || bracket.text == "{" && before.class == Close('(') {
            (statement.unknown, statement.has_type) = (None, false);
        }
        self.open.push(Enclosure {
            bracket,
            before,
            call,
            has_list: false,
            is_data: statement.word.is_some_and(|key| names::DATA.has(key)),
        });
        Ok(())
    }

    pub fn close(&mut self, bracket: &Token, cases: &mut Cases) -> Outcome {
        let is_round = |open: &mut Enclosure| open.bracket.class == Open('(');
        if bracket.class == Close('(') {
            self.open.pop_if(is_round);
            return Ok(());
        }
        while self.open.pop_if(is_round).is_some() {}
        let (previous, open) = (self.previous, self.open.pop());
        let open = open.ok_or_else(|| Fault::Mismatched.at(bracket))?;
        let could_be_list = open.bracket.text == "[" || open.before.text == "=";
        // The text in a JSON object, as in `"tags": ["easy"]`, is no list that went wrong.
        let is_text = !self.open.is_empty() && previous.end() < bracket.start && !open.is_data;
        if could_be_list && !is_text && (!open.has_list || previous.is_word_at(bracket)) {
            cases.note(Fault::TakenAsProse.across(&open.bracket, bracket));
        }
        Ok(())
    }

    /// Refuses a call or an operator that a list goes into, up to one that only uses it.
    pub fn check_before(&self, is_code: bool) -> Outcome {
        let decides = |open: &&Enclosure| matches!(open.call, Call::Consumer | Call::Unknown);
        match (self.open.iter().rfind(decides), self.statement.unknown) {
            (Some(open), _) if open.call == Call::Unknown => {
                Err(Fault::Expression.at(&open.before))
            }
            (_, Some(unknown)) if is_code => Err(Fault::Expression.at(&unknown)),
            _ => Ok(()),
        }
    }
}
