//! A state is a place. Each group has a search of its own, and is then sorted into a second row,
//! whose states come after the places.

use super::pairs;
use crate::{
    Answer, Input,
    animation::{
        Animation, Arrangement, Band, Cell, Cue, Event, Face, Listing, Notes, Script, Search,
        Sheet, Space, Words,
    },
};

const ABOUT: &str = "A line is a pair. Letters can move freely among the places that lines link.";

struct Swaps {
    letters: Vec<char>,
    pairs: Vec<[usize; 2]>,
}

pub fn animation(input: &Input) -> Animation {
    let swaps = Swaps {
        letters: input.argument(0).text().chars().collect(),
        pairs: pairs(input).collect(),
    };
    let mut script = Script::new(&swaps, swaps.sheet(), swaps.listing(), Notes::None);
    let mut least = vec![None; swaps.letters.len()];
    for start in 0..least.len() {
        if least[start].is_some() {
            continue;
        }
        let search = Search::new(&swaps, start, |_| false);
        script.search(start, &search);
        let mut places = Vec::from_iter(search.reached());
        places.sort_unstable();
        let mut sources = places.clone();
        sources.sort_by_key(|&place| swaps.letters[place]);
        for (nth, (&place, &source)) in places.iter().zip(&sources).enumerate() {
            let letter = swaps.letters[source];
            let say = match (nth, places.len()) {
                (_, 1) => format!("Place {place} is linked to no other, so it keeps its {letter}."),
                (0, size) => format!(
                    "The group has {size} places. The first, {place}, gets its least letter, {letter}."
                ),
                _ => format!("Its next place, {place}, gets its next letter, {letter}."),
            };
            let sorted = least.len() + place;
            let r#move = script.between(source, sorted);
            script.say(Event::Put { r#move }, Cue::Pick, say);
            script.note(sorted, letter);
            least[place] = Some(letter);
        }
    }
    let answer = Answer::Value(Input::Text(least.into_iter().flatten().collect()));
    let say = format!("Every group is sorted, so the answer is {answer}.");
    script.say(Event::Finish, Cue::Answer, say);
    script.end(ABOUT.into(), "", answer)
}

impl Swaps {
    fn sheet(&self) -> Sheet {
        let places = 0..self.letters.len();
        let mut sheet = Sheet::default();
        sheet.diagram.arrangement = Arrangement::Line {
            axis: "place".into(),
            ticks: places.clone().collect(),
        };
        let band = |title: &str| Band {
            title: title.into(),
            ..Band::default()
        };
        let cell = |place| (place, self.cell(place, None));
        sheet.add(band("given"), places.clone().map(cell));
        let empty = |(place, cell)| {
            (
                places.end + place,
                Cell {
                    face: Face::text(""),
                    ..cell
                },
            )
        };
        sheet.add(band("least"), places.clone().map(cell).map(empty));
        for &[one, other] in &self.pairs {
            sheet.tie(one, other);
        }
        sheet
    }

    fn listing(&self) -> Listing {
        Listing::default()
            .line(0, None, "for each start in no group yet:")
            .line(1, Cue::Start, "frontier = [start]")
            .line(1, None, "while frontier is not empty:")
            .level(2, self.words(), None)
            .line(1, Cue::Pick, "sort the group's letters")
            .line(0, Cue::Answer, "return the string")
    }
}

impl Space for Swaps {
    fn words(&self) -> Words {
        Words {
            state: "place",
            states: "places",
            moves: "partner",
            blocked: "",
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        let own = self.pairs.iter().filter(|pair| pair.contains(&from));
        own.map(|[one, other]| one + other - from).collect()
    }

    fn face(&self, place: usize, _: Option<usize>) -> Face {
        Face::text(self.letters[place])
    }

    fn how(&self, _: usize, _: usize) -> String {
        "a pair".into()
    }
}
