//! The names that the reader understands. Any other name is a label at most.

/// The words of one meaning, in lower case, with a space on both sides of each.
#[derive(Clone, Copy)]
pub struct Names(&'static str);

macro_rules! names {
    ($($(#[$doc:meta])* $name:ident = $words:literal;)*) => {
        $($(#[$doc])* pub const $name: Names = Names(concat!(" ", $words, " "));)*
    };
}

names! {
    /// What people call the puzzle's numbers.
    DATA = "arr array num nums number numbers val vals value values reach reaches jump jumps hop \
        hops data list input board grid row column col";
    LENGTH = "n length size count tiles squares";
    INDEX = "i index idx id no nr pos position unnamed";
    /// Keys whose lists are about the puzzle and no part of it.
    ASIDE = "index idx indices id ids columns shape path route rolls expected output";
    REMARK = "name note notes remark remarks comment comments description";
    TOTAL = "total totals sum mean average";
    /// What starts another board in a list of chutes.
    BOARD = "board case game example test level puzzle";
    FROM = "from start starts begin source src origin head foot bottom base von anfang de desde \
        inicio début départ entry 起点";
    TO = "to end ends finish destination dest dst target tail top nach bis ziel ende à vers hasta \
        fin arrivée exit 终点";
    TILE = "tile square cell position";
    UP = "ladder ladders lad up leiter échelle escalera 梯子";
    DOWN = "snake snakes sn down slide slides schlange serpent serpiente 蛇";
    CHUTE = "chute chutes";
    /// Types, constructors and conversions that keep a list's numbers and their order.
    WRAPPER = "int integer long short uint unsigned i u usize float double number std np numpy pd \
        pandas torch jnp java util array arrays asarray list tolist tuple vec vector deque seq \
        slice series tensor matrix data frame stream box boxed linked mutable immutable mut of as \
        astype to into from iter collect collectors copy copied clone cloned owned json loads \
        parse c qw values string ilist initializer dict";
    /// Those that make a list of their arguments.
    CONSTRUCTOR = "of list array vector seq c qw";
    /// Calls that make a chute or a collection of them.
    MAPPING = "dict hash map pair make entry entries put add insert push append new";
    /// Calls that solve, show or test a puzzle.
    CONSUMER = "jump jumps hop hops ladders ladder rolls moves steps throw throws routes solve \
        solution fewest quickest bfs print println printf pprint puts log write dbg assert expect \
        test check";
    /// The other parts of their names.
    CONSUMER_PART = "min minimum shortest get find count can reach snake snakes and dice game way \
        up ii iv to end of number eq equal equals line case";
    MEASURE = "len length size sizeof count shape";
    /// Words that may stand before a list and do nothing to it.
    KEYWORD = "new const static final constexpr auto let var val my return for in is are the case \
        example test given export default";
    /// What the solution below a page's examples starts with.
    SOLUTION = "solution solutions approach editorial code class def function fn func fun impl \
        public import package using 题解 代码 解法 思路";
    /// The headings of a page's prose, other than `Explanation`.
    PROSE = "constraints 解释 解釋 提示 说明 說明 数据范围";
}

impl Names {
    pub fn has(self, word: &str) -> bool {
        !word.contains(' ') && self.0.contains(&[" ", word, " "].concat().to_lowercase())
    }

    pub fn has_part_of(self, name: &str) -> bool {
        parts(name).any(|part| self.has(part))
    }

    /// True also of a blank name, and of `#` and `_`.
    pub fn has_all_of(self, name: &str) -> bool {
        let is_blank = || name.trim_matches(['"', '#', '_', ' ']).is_empty();
        (name.contains(char::is_alphabetic) || is_blank())
            && parts(name.trim_end_matches("_t")).all(|part| self.has(part))
    }
}

/// The words of `startTile`, `start_tile` or `"Start tile 1"`.
pub fn parts(mut name: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        name = name.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut after_lower = false;
        let ends = |c: char| {
            std::mem::replace(&mut after_lower, c.is_lowercase()) && c.is_uppercase()
                || !c.is_alphabetic()
        };
        let part;
        (part, name) = name.split_at(name.find(ends).unwrap_or(name.len()));
        Some(part).filter(|part| !part.is_empty())
    })
}
