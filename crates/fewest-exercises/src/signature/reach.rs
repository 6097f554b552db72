//! Limits that no input can come up to.

use super::{Bound, Parameter, Signature, Type};
use crate::text::grouped;

impl Signature {
    /// Why some limit cannot be reached, with the remedy.
    pub fn unreachable_limit(&self) -> Option<String> {
        self.parameters.iter().enumerate().find_map(|(own, each)| {
            let (name, most) = (&each.name, each.length.most());
            let different = each.different_items();
            if each.distinct && different < most {
                return Some(format!(
                    "`{name}` cannot have {} distinct elements, because only {} exist; lower \
                     its `length`, or allow more values",
                    grouped(most),
                    grouped(different)
                ));
            }
            let spans = [
                ("length", &each.length),
                ("width", &each.width),
                ("characters", &each.characters),
                ("values", &each.values),
            ];
            spans.into_iter().find_map(|(key, span)| {
                // Both ends move together, so neither comes nearer to the other.
                let base = |bound: &Bound| bound.relative_to.as_ref().map(|(index, _)| *index);
                let is_crossed =
                    base(&span.low) == base(&span.high) && span.low.offset > span.high.offset;
                // The longest list would have no value to hold.
                let is_outgrown = span.low.depends_on(own) && span.low.extremes.1 > span.most();
                (is_crossed || is_outgrown).then(|| {
                    format!(
                        "the `{key}` of `{name}` cannot be {span} on the largest input; widen it"
                    )
                })
            })
        })
    }
}

impl Parameter {
    fn different_items(&self) -> i64 {
        let item = self.kind.item();
        item.map_or(i64::MAX, |item| self.different(item))
    }

    /// At most how many different parts of this type can be in one argument.
    fn different(&self, kind: Type) -> i64 {
        let Some(item) = kind.item() else {
            return match kind {
                Type::Bool => 2,
                Type::Char => self.alphabet.len() as i64,
                _ => self.values.most() - self.values.least() + 1,
            };
        };
        let level = self.kind.rank() - kind.rank();
        let (size, items) = (self.size(level), self.different(item));
        let is_free = self.ragged || level > 1;
        let least = if is_free { size.least() } else { size.most() };
        (least..=size.most()).fold(0, |sum: i64, size| {
            sum.saturating_add(items.saturating_pow(size as u32))
        })
    }
}
