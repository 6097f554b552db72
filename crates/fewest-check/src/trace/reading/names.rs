//! What a variable's name suggests. The values that it takes have the last word.

use heck::ToSnakeCase;

/// What the name of an integer suggests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Position,
    /// A loop's letter: usually a position, but also a roll or a count of rounds.
    Letter,
    Unknown,
    /// Usually a count or a value, but some call a position this.
    Doubtful,
    Amount,
}

/// What the name of a collection suggests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    Queue,
    Seen,
    Distances,
    /// The best so far of something, which may be a distance.
    Results,
    /// A cell for each position, but no distances.
    Cells,
    /// Elements of the input, or directions, and not positions.
    Values,
    Unknown,
}

/// What the name of a parameter with rows suggests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Table {
    Grid,
    /// Each row stands alone, as an edge or a word does.
    List,
    Unknown,
}

const TABLES: &[(Table, &str)] = &[
    (
        Table::Grid,
        "grid board mat matrix maze map height heights image forest field dungeon land box puzzle \
         terrain floor garden classroom",
    ),
    (
        Table::List,
        "edges edge connections roads flights times prerequisites relations paths pairs links \
         queries points intervals routes graph adj adjacency connected friends neighbors \
         neighbours words word bank deadends strs",
    ),
];

/// What turns the name of a row into that of its column.
const AXES: [[&str; 2]; 5] = [
    ["row", "col"],
    ["row", "column"],
    ["r", "c"],
    ["i", "j"],
    ["x", "y"],
];

/// Words for a pair of numbers that is a move or a size, and not a place.
const NO_PLACES: &str = "d dr di dx drow dir direction delta off offset move step num total len \
                         size count rows min max";

const NUMBERS: &[(Number, &str)] = &[
    (
        Number::Position,
        "idx ind index pos position cur curr current node vertex tile square sq cell spot place \
         label loc location next nxt nx nei neigh neighbor neighbour nb nbr adj child prev target \
         goal last start begin end left right lo low hi high mid far farthest furthest landing \
         land dest destination dst src source to from at here boundary border edge frontier \
         forward backward member",
    ),
    (Number::Letter, "i j ii jj ni nj l r u"),
    (
        Number::Doubtful,
        "n m k d c step move jump hop num val value level front head top limit",
    ),
    (
        Number::Amount,
        "len length size sz count cnt counter steps moves jumps hops turns turn rolls roll throws \
         die dice dist dis distance depth cost ans answer res result ret best total sum ways routes \
         mod modulus inf height width side row rows col cols column tail remaining fuel gas offset \
         round pass iteration iter rep attempt tick time",
    ),
];

const CONTENTS: &[(Contents, &str)] = &[
    (
        Contents::Queue,
        "q qu que queue dq deque stack stk st heap pq frontier front layer bfs todo pending open \
         cur curr curs current nxt nex neighbors neighbours nbrs targets candidates indices \
         indexes positions path route starts ends",
    ),
    (
        Contents::Seen,
        "seen visited visit vis vist used marked done closed explored reached reachable",
    ),
    (
        Contents::Distances,
        "dist dists dis distance distances depth depths levels",
    ),
    (
        Contents::Results,
        "dp memo mem cache f d table best cost costs steps step moves jumps turns rolls throws \
         hops fewest min res result ans",
    ),
    (
        Contents::Cells,
        "parent parents par prev pred pre prefix ways count counts cnt routes reach reaches track \
         board cells flat flattened line tiles squares chutes ladders snakes diff order rank ids group \
         component",
    ),
    (
        Contents::Values,
        "value values val vals groups num nums keys dirs directions deltas offsets dice row col",
    ),
];

/// Without the `self.` of a field, and without digits.
fn words(name: &str) -> Vec<String> {
    let own = name.rsplit('.').next().unwrap_or(name);
    let snake = own.to_snake_case();
    let words = snake.split(|letter: char| !letter.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The meaning of each word that has one, the last word first: a `next_value` is a value.
fn meanings<T: Copy>(name: &str, lists: &[(T, &str)]) -> Vec<T> {
    let meaning = |word: &String| {
        let has_word = |(_, list): &&(T, &str)| list.split(' ').any(|known| known == word);
        lists.iter().find(has_word).map(|&(meaning, _)| meaning)
    };
    words(name).iter().rev().filter_map(meaning).collect()
}

pub fn of_number(name: &str) -> Number {
    match meanings(name, NUMBERS)[..] {
        [] if words(name).is_empty() => Number::Amount,
        // One integer with a plural name counts something.
        [] if name.len() > 3 && name.ends_with('s') => Number::Amount,
        [] => Number::Unknown,
        // A `row_index` or `steps_to_end` is no position, and a `best_index` is.
        [Number::Position, .., Number::Amount] if !name.starts_with("best") => Number::Unknown,
        [last, ..] => last,
    }
}

pub fn of_collection(name: &str) -> Contents {
    match meanings(name, CONTENTS)[..] {
        [] => Contents::Unknown,
        // `dist_from_start` and `seen_indices` are named by their first word.
        [Contents::Queue, .., first] if first != Contents::Values => first,
        [last, ..] => last,
    }
}

pub fn of_table(name: &str) -> Table {
    let meanings = meanings(name, TABLES);
    meanings.first().copied().unwrap_or(Table::Unknown)
}

/// For the field of a record: 0 if it is the row, and 1 if it is the column.
pub fn axis(name: &str) -> Option<usize> {
    let last = words(name).pop()?;
    (AXES.iter()).find_map(|pair| pair.iter().position(|&own| own == last))
}

pub fn is_goal(name: &str) -> bool {
    !meanings(name, &[((), "goal target last end finish final")]).is_empty()
}

pub fn is_no_place(name: &str) -> bool {
    !meanings(name, &[((), NO_PLACES)]).is_empty()
}

/// Whether two names are such as `nr` and `nc`, or `startRow` and `startCol`.
pub fn are_row_and_column(row: &str, column: &str) -> bool {
    let [row, column] = [row, column].map(str::to_lowercase);
    AXES.iter().any(|[from, to]| {
        let once = |(at, _)| format!("{}{to}{}", &row[..at], &row[at + from.len()..]);
        let mut turned = row.match_indices(from).map(once);
        row != column && (row.replace(from, to) == column || turned.any(|name| name == column))
    })
}

#[test]
fn a_row_and_a_column_are_named_alike() {
    for pair in ["r c", "rr cc", "cur_r cur_c", "newRow newCol", "x2 y2"] {
        let (row, column) = pair.split_once(' ').unwrap();
        assert!(are_row_and_column(row, column) && !are_row_and_column(column, row));
    }
    assert!(!are_row_and_column("nr", "c") && !are_row_and_column("n", "n"));
}

#[test]
fn a_name_is_read_by_its_words() {
    for (name, meaning) in [
        ("nextIndex", Number::Position),
        ("self.cur_end", Number::Position),
        ("next_value", Number::Doubtful),
        ("row_index", Number::Unknown),
        ("MOD", Number::Amount),
        ("_", Number::Amount),
        ("takeoffs", Number::Amount),
        ("i2", Number::Letter),
    ] {
        assert_eq!(of_number(name), meaning, "{name}");
    }
    for (name, meaning) in [
        ("this.minDist", Contents::Distances),
        ("seen_values", Contents::Values),
        ("seen_indices", Contents::Seen),
        ("q2", Contents::Queue),
    ] {
        assert_eq!(of_collection(name), meaning, "{name}");
    }
}
