//! Probes on what goes into a queue, and on library calls that work through a whole sequence.

use fewest_exercises::text::pattern;

use super::{MOST_PARTS, Placing, Sight, Wrap};
use crate::{
    grammar::{Role, fill},
    syntax::{Call, Node},
};

/// Names of methods, in lower case, in any of the languages.
const PUTS: &str = "append appendleft push push_back push_front emplace emplace_back add addlast \
    addfirst offer offerlast enqueue put insert pushback heappush";
const SEARCHES: &str = "contains includes index indexof lastindexof count remove";
const COPIES: &str = "copy clone slice concat to_vec tolist toarray substring substr";
const SHIFTS: &str = "shift unshift splice erase removeat";

/// Functions of one sequence.
const WALKS: &str = "list set sorted tuple max min sum deepcopy";

fn is_among(name: &str, names: &str) -> bool {
    names
        .split_whitespace()
        .any(|it| it.eq_ignore_ascii_case(name))
}

pub fn place(placing: &mut Placing, node: Node) {
    put(placing, node);
    let Some((verb, sequence)) = scan(node) else {
        return copied_arguments(placing, node);
    };
    let Some(weigh) = placing.syntax.grammar.probing.weigh else {
        return placing.add_round(Sight::Scan(verb), node, sequence.text(), &[sequence]);
    };
    if !sequence.holds(Role::Call) {
        let site = placing.site(0).to_string();
        let wrap = Wrap {
            range: node.range(),
            before: format!("({{{}", fill(weigh, &[&site, sequence.text()])),
            after: "})".to_owned(),
        };
        let name = sequence.text();
        placing.add(Sight::Scan(verb), node, name, &[name], vec![wrap]);
    }
}

fn put(placing: &mut Placing, node: Node) -> Option<()> {
    let (collection, values) = match node.call() {
        Some(call) if is_among(call.name, PUTS) => put_by(call)?,
        Some(_) => return None,
        // An array that serves as a queue.
        None => {
            let [cell, value] = node.sides().filter(|_| node.is(Role::Assignment))?;
            let is_next = cell.is(Role::Index) && cell.index()?.text().contains("++");
            is_next.then_some((*cell.parts().first()?, vec![value]))?
        }
    };
    let parts: Vec<_> = values.into_iter().flat_map(parts_of).collect();
    let is_spread =
        |part: &Node| pattern("splat|spread|variadic|keyword|generator").is_match(part.kind());
    let is_plain = collection.is_any(&[Role::Name, Role::Member]) && !collection.holds(Role::Index);
    if !is_plain || parts.is_empty() || parts.len() > MOST_PARTS || parts.iter().any(is_spread) {
        return None;
    }
    let name = regex_lite::escape(collection.text());
    let takes = format!(
        r"\b{name}\s*(\.(?i:pop|poll|shift|remove\w*\(0?\)|dequeue|get\(\))|\[(1:|\w*\+\+))|heappop\({name}"
    );
    let is_taken = pattern(&takes).is_match(&placing.syntax.text);
    placing.add_round(Sight::Put { is_taken }, node, collection.text(), &parts);
    Some(())
}

/// The collection, and what goes into it.
fn put_by(call: Call<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    match (call.receiver, &call.arguments[..]) {
        (Some(receiver), [_]) => Some((receiver, call.arguments)),
        (Some(receiver), _) if call.name.starts_with("emplace") => Some((receiver, call.arguments)),
        (receiver, &[collection, value]) if receiver.is_none() || call.name == "heappush" => {
            Some((collection, vec![value]))
        }
        _ => None,
    }
}

/// The items of a tuple or a small array that is written out, or the arguments of a constructor.
fn parts_of(value: Node<'_>) -> Vec<Node<'_>> {
    let is_made = pattern("creation|new_expression|composite_literal|compound_literal");
    let is_made = is_made.is_match(value.kind())
        || value.call().is_some_and(|call| {
            is_among(call.name, "make_pair make_tuple of aslist")
                || call.receiver.is_none() && call.name.starts_with(char::is_uppercase)
        });
    let list = match is_made {
        true => value.parts().pop().filter(|list| list.is(Role::Commas)),
        false => Some(value.unwrapped()).filter(|list| list.is(Role::Commas)),
    };
    match list.map(Node::parts) {
        Some(items) if items.len() > 1 => items.into_iter().flat_map(parts_of).collect(),
        _ => vec![value],
    }
}

/// What the node does to every item of a sequence, and that sequence.
fn scan(node: Node<'_>) -> Option<(&'static str, Node<'_>)> {
    let last = || node.parts().pop();
    if let Some(call) = node.call() {
        let is_at_the_front = call
            .arguments
            .first()
            .is_some_and(|first| first.text() == "0");
        return match (call.receiver, &call.arguments[..]) {
            (Some(receiver), _)
                if receiver.text().starts_with(char::is_uppercase) && receiver.is(Role::Name) =>
            {
                None
            }
            (Some(receiver), [_]) if is_among(call.name, SEARCHES) && !is_at_the_front => {
                Some(("searches", receiver))
            }
            (Some(receiver), []) if is_among(call.name, COPIES) => Some(("copies", receiver)),
            (Some(_), _) if is_among(call.name, COPIES) => Some(("makes a copy of", node)),
            (Some(receiver), _)
                if is_among(call.name, SHIFTS)
                    || is_at_the_front && is_among(call.name, "pop insert") =>
            {
                Some(("moves every item of", receiver))
            }
            (_, &[only])
                if is_among(call.name, WALKS) && only.is_any(&[Role::Name, Role::Member]) =>
            {
                Some(("goes through", only))
            }
            (None, [begin, end, ..]) if end.call().is_some_and(|end| end.name == "end") => {
                Some(("goes through", begin.call()?.receiver?))
            }
            _ => None,
        };
    }
    match (node.kind(), node.sides()) {
        (_, Some([_, right])) if ["in", "not in"].contains(&node.operator()) => {
            Some(("searches", right))
        }
        (_, Some([left, right])) if node.operator() == "+" && right.kind() == "list" => {
            Some(("copies", left))
        }
        ("subscript", _) if last()?.kind() == "slice" && !is_stored(node) => {
            Some(("makes a copy of", node))
        }
        ("spread_element", _) => Some(("copies", last()?)),
        ("for_in_clause", _) => Some(("loops over", node.field("right")?)),
        ("object_creation_expression", _) => match node.field("arguments")?.parts()[..] {
            [only] if only.is(Role::Name) => Some(("copies", only)),
            _ => None,
        },
        _ => None,
    }
}

fn is_stored(slice: Node) -> bool {
    slice.is_target()
        || slice
            .parent()
            .is_some_and(|parent| parent.kind() == "delete_statement")
}

fn copied_arguments(placing: &mut Placing, function: Node) {
    let body = function
        .field("body")
        .filter(|_| function.is(Role::Function));
    let Some(body) = body.filter(|_| placing.syntax.grammar.probing.copies_arguments) else {
        return;
    };
    let copied = placing.variables.iter().filter(|own| {
        own.is_parameter
            && own.node.function() == Some(function)
            && (own.kind_has("vector") || own.kind_has("string"))
            && !own.binder.text().contains(['&', '*'])
    });
    for name in Vec::from_iter(copied.map(|own| own.name)) {
        let wrap = placing.ahead_of(body, &placing.showing(&[name]));
        placing.add(
            Sight::Scan("is passed a copy of"),
            function,
            name,
            &[name],
            vec![wrap],
        );
    }
}
