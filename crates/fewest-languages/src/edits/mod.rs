//! Every small edit of a solution that is worth a try, the cheapest first.

mod additions;
mod analogies;
mod arithmetic;
mod borrowed;
mod conditions;
mod guards;
mod kinship;
mod memory;
mod mirrors;
mod modulus;
mod moves;
mod names;
mod parts;
mod places;
mod questions;
mod rewrites;
mod roles;
mod siblings;
mod stores;
mod substitution;
mod tidiness;
mod tokens;
mod translation;
mod uncalled;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::Range,
};

use super::{
    edit::{Edit, Shape, Splice, apply},
    grammar::{Grammar, Role, Words, mentions},
    syntax::{Binding, Class, Gap, Node, Syntax, Variable},
};
use fewest_exercises::{Type, signature::Signature, text::pattern};
use kinship::{Kinship, path};
use places::Places;

/// What the edits are made from.
pub struct Solution<'a> {
    syntax: &'a Syntax,
    grammar: &'static Grammar,
    words: &'static Words,
    signature: &'a Signature,
    entries: &'a [String],
    variables: Vec<Variable<'a>>,
    /// Those that can matter to an answer: none in a driver, a print or an unused function.
    nodes: Vec<Node<'a>>,
    gaps: Vec<Gap<'a>>,
    // The rest is asked for again for each edit, and the parser is slow to find a node's parent.
    statements: Vec<Node<'a>>,
    roles: Vec<Option<Role>>,
    /// The variable that each name stands for, by its bytes.
    meanings: HashMap<Range<usize>, usize>,
    /// For each variable.
    sentinels: Vec<BTreeSet<&'a str>>,
    /// The entry points' parameters, among the variables.
    parameters: Vec<usize>,
    /// The smallest parts of the conditions.
    atoms: Vec<Node<'a>>,
    /// For each variable, the names that read it.
    reads: Vec<Vec<Node<'a>>>,
    /// The names of its functions.
    functions: Vec<&'a str>,
    /// They are good for nothing but to divide by.
    moduli: Vec<Variable<'a>>,
    kinship: Kinship,
    /// The [paths](path) of the tables that hold collections.
    nested: HashSet<String>,
}

#[derive(Default)]
struct Edits {
    made: Vec<Edit>,
    /// Statements whose [places] are yet to be settled. A gap is given by its body's start and its own.
    insertions: Vec<(u32, (usize, usize), String)>,
}

impl Edits {
    fn add(&mut self, cost: u32, shape: Shape, splices: impl IntoIterator<Item = Splice>) {
        self.made.push(Edit {
            splices: splices.into_iter().collect(),
            cost,
            shape,
        });
    }

    fn replace(&mut self, cost: u32, node: Node, text: impl ToString) {
        self.add(cost, Shape::Whole, [node.replaced_by(text)]);
    }

    /// Replaces the node, with parentheses where text of this binding needs them.
    fn fit(&mut self, cost: u32, node: Node, text: &str, binding: Binding) {
        self.replace(cost, node, node.fitted(text, binding));
    }

    /// Puts a part of the node in its place.
    fn keep_only(&mut self, cost: u32, node: Node, part: Node) {
        self.fit(cost, node, part.text(), part.binding());
    }

    fn exchange(&mut self, cost: u32, one: Node, other: Node) {
        let splices = [one.replaced_by(other), other.replaced_by(one)];
        self.add(cost, Shape::Whole, splices);
    }

    fn insert(&mut self, cost: u32, gap: Gap, statement: &str) {
        // Who leaves out a statement seldom leaves out its braces too.
        let cost = cost + if gap.body.is(Role::Block) { 0 } else { 6 };
        let gap = (gap.body.start(), gap.at());
        self.insertions.push((cost, gap, statement.to_owned()));
    }
}

impl<'a> Solution<'a> {
    pub fn new(
        syntax: &'a Syntax,
        variables: Vec<Variable<'a>>,
        signature: &'a Signature,
        entries: &'a [String],
    ) -> Self {
        let drivers = syntax.drivers(entries);
        let prints = pattern(
            r#"^(print|[cC]onsole\.|fmt\.|System\.(out|err)|(std::)?(cout|cerr|printf|ios|cin)|sys\.setrec|["'])"#,
        );
        let called_unasked = pattern(
            "^(__|operator|(?i:constructor|cmp|partial_cmp|compareTo|equals|(get)?hashCode|len|less|swap|push|pop)$)",
        );
        let is_unused = |name: &str| {
            name.eq_ignore_ascii_case("main")
                || !called_unasked.is_match(name)
                    && !entries.iter().any(|entry| name.ends_with(entry))
                    && mentions(&syntax.text, name) == 1
        };
        let nodes = syntax.root().walk(|node| match node.role() {
            Some(Role::Ignored) => false,
            Some(Role::Function) => !node.name().is_some_and(is_unused),
            Some(Role::Statement) if prints.is_match(node.text()) => false,
            _ => !drivers.contains(&node),
        });
        let bodies = nodes.iter().filter(|node| {
            let is_chained = node.is(Role::If);
            node.is(Role::Block) && !node.is_under(&[Role::Scope])
                || node.is_bare_body() && !is_chained
        });
        let meaning = |name: Node| Some((name.range(), name.resolve(&variables)?));
        let is_an_atom = |node: &Node| {
            node.is_any(&[Role::Binary, Role::Call, Role::Index])
                && node.is_tested()
                && !node.is_logic()
        };
        let mut solution = Self {
            meanings: syntax
                .root()
                .walk(|_| true)
                .into_iter()
                .filter_map(meaning)
                .collect(),
            statements: nodes
                .iter()
                .copied()
                .filter(|node| node.is_statement())
                .collect(),
            roles: nodes.iter().map(|node| node.role()).collect(),
            atoms: nodes.iter().copied().filter(is_an_atom).collect(),
            sentinels: Vec::new(),
            parameters: Vec::new(),
            reads: Vec::new(),
            functions: syntax
                .root()
                .below()
                .iter()
                .filter(|node| node.is(Role::Function))
                .filter_map(|node| node.name())
                .collect(),
            moduli: variables
                .iter()
                .filter(|own| modulus::is_one(own))
                .cloned()
                .collect(),
            kinship: Kinship::default(),
            nested: HashSet::new(),
            syntax,
            grammar: syntax.grammar,
            words: &syntax.grammar.words,
            signature,
            entries,
            variables,
            gaps: bodies.flat_map(|body| body.gaps()).collect(),
            nodes,
        };
        let is_an_input = |&index: &usize| {
            let variable = &solution.variables[index];
            variable.is_parameter && solution.is_entry(variable.node.function())
        };
        solution.parameters = (0..solution.variables.len()).filter(is_an_input).collect();
        solution.classify_inputs();
        let variables = solution.variables.iter();
        solution.sentinels = variables.map(|own| solution.find_sentinels(own)).collect();
        solution.reads = solution.find_reads();
        solution.kinship = Kinship::of(&solution);
        solution.nested = solution.find_nested();
        solution
    }

    /// An array or a string that is only ever passed on does not show by its use that it is one.
    fn classify_inputs(&mut self) {
        let arrays: Vec<_> = self
            .with_role(&[Role::Function])
            .filter_map(|function| function.field("body"))
            .flat_map(|body| self.inputs(body.start()))
            .filter(|(_, kind)| matches!(kind, Type::List(_)))
            .map(|(array, _)| array.node)
            .collect();
        for variable in &mut self.variables {
            let is_text = matches!(variable.kind.as_deref(), Some("string" | "String"));
            if is_text || arrays.contains(&variable.node) {
                variable.class = Class::Collection;
            }
        }
    }

    fn find_nested(&self) -> HashSet<String> {
        let is_a_row = |cell: &Node| {
            let is_walked = cell.is_under(&[Role::Loop]) && cell.is_field(&["right", "value"]);
            let grows = pattern(r"(?i)^\.(add|push|append|emplace|insert|size|len)")
                .is_match(&self.syntax.text[cell.end()..]);
            is_walked || grows || cell.is_object() && cell.is_under(&[Role::Index])
        };
        let rows = self.with_role(&[Role::Index]).filter(is_a_row);
        let is_declared_so = |own: &&Variable| {
            let depth = |kind: &str| kind.replace("Option<", "").matches(['<', '[']).count();
            own.kind.as_deref().is_some_and(|kind| depth(kind) > 1)
        };
        let inputs = self.parameters.iter().zip(&self.signature.parameters);
        let inputs =
            inputs.filter(|(_, input)| matches!(input.kind, Type::List(item) if item.has_length()));
        let declared = self.variables.iter().filter(is_declared_so);
        let declared = declared.chain(inputs.map(|(&index, _)| &self.variables[index]));
        rows.filter_map(|row| path(row.parts()[0]))
            .chain(declared.map(Variable::to_string))
            .collect()
    }

    /// Whether the table of this [path] holds plain values.
    fn is_flat(&self, path: &str) -> bool {
        !self.nested.contains(path)
    }

    /// `right` is a solution to the same problem, in any language, to take ingredients from.
    pub fn edits(&self, right: Option<&Solution>) -> Vec<Edit> {
        let (mut edits, places) = (Edits::default(), Places::new(self));
        rewrites::add(self, &mut edits);
        tokens::add(self, &mut edits);
        arithmetic::add(self, &mut edits);
        parts::add(self, &mut edits);
        conditions::add(self, &mut edits);
        modulus::add(self, right, &mut edits);
        moves::add(self, &places, &mut edits);
        mirrors::add(self, &mut edits);
        guards::add(self, &mut edits);
        additions::add(self, &mut edits);
        stores::add(self, &mut edits);
        analogies::add(self, &mut edits);
        uncalled::add(self, &mut edits);
        names::add(self, &mut edits);
        memory::add(self, &mut edits);
        if let Some(right) = right {
            borrowed::add(self, right, &mut edits);
        }
        places::settle(self, &places, &mut edits);
        let (mut edits, text) = (edits.made, &self.syntax.text);
        tidiness::weigh(self, &mut edits);
        edits.retain(|edit| !conditions::compares_with_itself(self, edit));
        edits.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::from([text.clone()]);
        edits.retain(|edit| apply(text, &edit.splices).is_some_and(|code| seen.insert(code)));
        edits
    }

    fn with_role(&self, roles: &'static [Role]) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.nodes.iter().zip(&self.roles);
        nodes
            .filter(|(_, role)| role.is_some_and(|role| roles.contains(&role)))
            .map(|(node, _)| *node)
    }

    fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.statements.iter().copied()
    }

    fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        let index = self
            .meanings
            .get(&name.range())
            .filter(|_| name.is(Role::Name))?;
        Some(&self.variables[*index])
    }

    fn refers_to(&self, name: Node, variable: &Variable) -> bool {
        self.variable(name) == Some(variable)
    }

    /// The variables that can be named at this byte.
    fn visible(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        let all = self.variables.iter().enumerate();
        all.filter(move |&(index, variable)| {
            let hides = |later: &Variable| later.name == variable.name && later.is_visible(at);
            variable.is_visible(at)
                && variable.class != Class::Function
                && !self.moduli.contains(variable)
                && !self.variables[index + 1..].iter().any(hides)
        })
        .map(|(_, variable)| variable)
    }

    fn scalars(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.visible(at).filter(|variable| variable.is_scalar())
    }

    fn collections(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.visible(at).filter(|variable| variable.is_collection())
    }

    /// The variables that the node uses, each once, less those that it introduces.
    fn used_by(&self, node: Node) -> Vec<&Variable<'a>> {
        let mut used = Vec::new();
        for name in node.below() {
            if let Some(variable) = self.variable(name)
                && !node.encloses(variable.node)
                && !used.contains(&variable)
            {
                used.push(variable);
            }
        }
        used
    }

    fn introduced_by(&self, node: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let variables = self.variables.iter();
        variables.filter(move |variable| node.encloses(variable.node))
    }

    fn introduces_any(&self, node: Node) -> bool {
        self.introduced_by(node).next().is_some()
    }

    /// Whether all that the node uses can be named at this byte.
    fn can_stand_at(&self, node: Node, at: usize) -> bool {
        let used = self.used_by(node);
        used.iter().all(|used| self.can_name(used, at))
    }

    fn can_name(&self, used: &Variable, at: usize) -> bool {
        used.class == Class::Function
            || self.moduli.contains(used) && used.is_visible(at)
            || self.visible(at).any(|other| other.name == used.name)
    }

    fn is_entry(&self, function: Option<Node>) -> bool {
        let name = function.and_then(Node::name);
        name.is_some_and(|name| self.entries.iter().any(|entry| name.ends_with(entry)))
    }

    fn is_an_input(&self, variable: &Variable) -> bool {
        let mut inputs = self.parameters.iter().map(|&index| &self.variables[index]);
        variable.is_parameter && inputs.any(|input| input.name == variable.name)
    }

    /// Those of the solution's function of this name, if it has one.
    fn parameters_of(&self, name: &str) -> Vec<&Variable<'a>> {
        let is_its = |own: &&Variable| {
            own.is_parameter && own.node.function().and_then(Node::name) == Some(name)
        };
        match self.functions.contains(&name) {
            true => self.variables.iter().filter(is_its).collect(),
            false => Vec::new(),
        }
    }

    /// Those of the forms that may suit the collection, by its declared type.
    fn suiting(&self, forms: &'static [&'static str], collection: &Variable) -> Vec<&'static str> {
        let Some(kind) = &collection.kind else {
            return forms.to_vec();
        };
        let is_an_array = kind.ends_with(']') && !self.grammar.has_tail_values;
        let name = kind.split('<').next().unwrap_or_default();
        let lacked = self.words.lacks.iter().find(|(end, _)| name.ends_with(end));
        let suits = |form: &&str| {
            let is_lacked = |(_, methods): &(_, &str)| {
                methods.split(' ').any(|method| mentions(form, method) > 0)
            };
            is_an_array == (form.starts_with("Array") || form.starts_with("memset"))
                && !lacked.is_some_and(is_lacked)
        };
        forms.iter().copied().filter(suits).collect()
    }

    fn takes_strings(&self) -> bool {
        self.signature.types().contains("string[]")
    }

    /// The variable's name, cast where the language will not mix it with a number of that type.
    fn as_kind(&self, variable: &Variable, kind: Option<&str>) -> String {
        let name = variable.name;
        let (Some(own), true) = (&variable.kind, self.grammar.has_tail_values) else {
            return name.to_owned();
        };
        let star = if own.starts_with('&') { "*" } else { "" };
        match kind.map(|kind| kind.trim_start_matches('&')) {
            Some(kind) if kind != own.trim_start_matches('&') => {
                format!("({star}{name} as {kind})")
            }
            _ => format!("{star}{name}"),
        }
    }
}
