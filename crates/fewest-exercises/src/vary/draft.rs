//! An input while it is being changed, and its way back within the limits.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::{
    habits::Habits,
    table::{Axis, Form, Table, graph, span, values},
};
use crate::{
    Input,
    signature::{Parameter, Signature, Span, rules::graph::Rows},
};

pub type Range = RangeInclusive<i64>;

pub struct Draft<'a> {
    signature: &'a Signature,
    /// For each parameter.
    pub tables: Vec<Table>,
}

/// The nearest number in the range, or its start if it is empty.
pub fn within(number: i64, range: &Range) -> i64 {
    number.min(*range.end()).max(*range.start())
}

impl<'a> Draft<'a> {
    pub fn new(signature: &'a Signature, input: &Input) -> Self {
        let arguments = signature.parameters.iter().zip(input.arguments());
        let tables = arguments.map(|(parameter, argument)| Table::new(parameter, argument));
        Self {
            signature,
            tables: tables.collect(),
        }
    }

    pub fn parameter(&self, index: usize) -> &'a Parameter {
        &self.signature.parameters[index]
    }

    pub fn form(&self, index: usize) -> Form {
        Form::of(self.parameter(index))
    }

    fn measure(&self, index: usize) -> i64 {
        match self.form(index) {
            Form::One => self.tables[index].0[0][0],
            form => self.tables[index].size(form.main_axis()) as i64,
        }
    }

    fn measures(&self) -> Vec<i64> {
        (0..self.tables.len()).map(|at| self.measure(at)).collect()
    }

    fn given(&self, span: &Span) -> Range {
        span.given(&self.measures())
    }

    /// What its cells may be, as the other arguments stand.
    pub fn values(&self, index: usize) -> Range {
        let range = values(self.parameter(index), &self.measures());
        *range.start()..=*range.end().max(range.start())
    }

    /// The same, if the other arguments make all the room that they can.
    pub fn widest_values(&self, index: usize) -> Range {
        let (values, now) = (&self.parameter(index).values, self.values(index));
        match values.high.relative_to {
            Some((base, _)) if base != index => *now.start()..=values.most().max(*now.end()),
            _ => now,
        }
    }

    /// The vertices, if a rule says that it is a graph: the first, and what the last is counted from.
    fn vertices(&self, index: usize) -> Option<(i64, Option<usize>, i64)> {
        let [first, last] = &graph(self.parameter(index))?.vertices;
        let base = last.base.as_ref().and_then(|(_, name)| {
            (self.signature.parameters.iter()).position(|parameter| parameter.name == *name)
        });
        Some((first.offset, base, last.offset))
    }

    /// What may name a node in it, if the other arguments make all the room that they can.
    pub fn widest_nodes(&self, index: usize) -> Range {
        let values = self.widest_values(index);
        let Some((first, base, offset)) = self.vertices(index) else {
            return values;
        };
        let most = base.map_or(0, |base| match self.form(base) {
            Form::One => self.parameter(base).values.most(),
            _ => self.parameter(base).length.most(),
        });
        first..=(most + offset).min(*values.end()).max(first)
    }

    /// Whether its width has to follow its length.
    pub fn is_square(&self, index: usize) -> bool {
        let Parameter { length, width, .. } = self.parameter(index);
        let is_tied = length.low.relative_to.is_some() && length == width;
        self.form(index) == Form::Rows && (width.low.depends_on(index) || is_tied)
    }

    /// Whether the size or the values of another argument are bounded by this one.
    pub fn bounds(&self, base: usize, other: usize) -> bool {
        let parameter = self.parameter(other);
        let spans = [&parameter.length, &parameter.width, &parameter.values];
        let counts_vertices = self
            .vertices(other)
            .is_some_and(|(_, own, _)| own == Some(base));
        base != other && (counts_vertices || spans.iter().any(|span| span.high.depends_on(base)))
    }

    /// Changes the arguments that bound this one, so that it can stay as it is. If `is_snug`, they
    /// leave no room above its values.
    pub fn make_room(&mut self, index: usize, is_snug: bool) {
        let (parameter, table) = (self.parameter(index), &self.tables[index]);
        let values = table
            .values()
            .max()
            .filter(|_| self.form(index) != Form::One);
        let needs = [Axis::Across, Axis::Down]
            .map(|axis| Some((span(parameter, axis)?, table.size(axis) as i64, false)));
        let values = values.map(|greatest| (&parameter.values, greatest, is_snug));
        if let Some((_, Some(base), offset)) = self.vertices(index)
            && let Some(last) = last_vertex(parameter, table)
            && base != index
            && (is_snug || last - offset > self.measure(base))
        {
            self.set_measure(base, last - offset);
        }
        for (span, needed, is_snug) in values.into_iter().chain(needs.into_iter().flatten()) {
            if let Some((base, _)) = span.high.relative_to
                && base != index
                && (is_snug || !self.given(span).contains(&needed))
            {
                self.set_measure(base, needed - span.high.offset);
                self.make_room(base, false);
            }
        }
    }

    fn set_measure(&mut self, index: usize, measure: i64) {
        let (form, length) = (self.form(index), &self.parameter(index).length);
        match form {
            Form::One => self.tables[index].0[0][0] = measure,
            _ => {
                let size = within(measure, &(length.least()..=length.most()));
                self.tables[index].stretch(form.main_axis(), size.max(0) as usize);
            }
        }
    }

    /// The nearest input that keeps to the limits and the `habits`, if one is found.
    pub fn finish(mut self, habits: &[Habits], rng: &mut Rng) -> Option<Input> {
        for (index, habits) in habits.iter().enumerate() {
            self.fit(index);
            let parameter = self.parameter(index);
            let table = &mut self.tables[index];
            habits.restore(table, rng);
            if let (Some(first), Some(cell)) =
                (parameter.first, table.0.iter_mut().flatten().next())
            {
                *cell = first;
            }
            match Form::of(parameter) {
                Form::Rows => put_in_order(parameter, &mut table.0),
                _ => put_in_order(parameter, &mut table.0[0]),
            }
        }
        let tables = self.tables.iter().zip(&self.signature.parameters);
        let arguments = tables.map(|(table, parameter)| table.argument(parameter));
        let mut arguments: Vec<_> = arguments.collect();
        // This mends what breaks a rule.
        self.signature.clamp(&mut arguments);
        let input = self.signature.input(arguments);
        self.signature.admit(&input).is_ok().then_some(input)
    }

    fn fit(&mut self, index: usize) {
        let parameter = self.parameter(index);
        let nearest = |size: usize, sizes: &Range| within(size as i64, sizes).max(0) as usize;
        if let Some(span) = span(parameter, Axis::Down) {
            let sizes = self.given(span);
            let rows = &mut self.tables[index].0;
            let last = rows.last().cloned().unwrap_or_default();
            rows.resize(nearest(rows.len(), &sizes), last);
        }
        if let Some(span) = span(parameter, Axis::Across) {
            let (sizes, widest) = (self.given(span), self.tables[index].size(Axis::Across));
            for row in &mut self.tables[index].0 {
                let own = if parameter.ragged { row.len() } else { widest };
                row.resize(nearest(own, &sizes), row.last().copied().unwrap_or(0));
            }
        }
        let values = self.values(index);
        let cells = self.tables[index].0.iter_mut().flatten();
        cells.for_each(|cell| *cell = within(*cell, &values));
    }
}

fn last_vertex(parameter: &Parameter, Table(rows): &Table) -> Option<i64> {
    let graph = graph(parameter)?;
    match graph.rows {
        Rows::Edges => rows
            .iter()
            .flat_map(|row| row.iter().take(2))
            .copied()
            .max(),
        Rows::Neighbours => Some(graph.vertices[0].offset + rows.len() as i64 - 1),
    }
}

fn put_in_order<T: Ord + Clone + std::hash::Hash>(parameter: &Parameter, items: &mut Vec<T>) {
    if parameter.distinct {
        let mut seen = FxHashSet::default();
        items.retain(|item| seen.insert(item.clone()));
    }
    if parameter.sorted {
        items.sort_unstable();
    }
}
