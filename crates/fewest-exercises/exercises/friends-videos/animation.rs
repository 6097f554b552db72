//! A state is a person. The videos of the answer come after the people, in its order.

use std::collections::BTreeMap;

use crate::{
    Answer, Input,
    animation::{
        Animation, Band, Cell, Cue, Event, Face, Listing, Notes, Role, Script, Search, Sheet,
        Space, Words,
    },
    text::counted,
};

struct Network<'a> {
    watched: Vec<Input>,
    friends: &'a [Vec<i32>],
}

pub fn animation(input: &Input) -> Animation {
    let network = Network {
        watched: input.argument(0).items(),
        friends: input.argument(1).rows(),
    };
    let [id, level] = [2, 3].map(|index| input.argument(index).integer() as usize);
    let search = Search::new(&network, id, |levels| levels.len() > level);
    let viewings = Vec::from_iter(search.last_level().iter().flat_map(|&person| {
        let names = network.watched[person].texts().iter();
        names.map(move |name| (person, name))
    }));
    let mut counts = BTreeMap::new();
    for &(_, name) in &viewings {
        *counts.entry(name).or_insert(0) += 1;
    }
    let mut videos = Vec::from_iter(counts.keys().copied());
    videos.sort_by_key(|name| counts[name]);

    let sheet = network.sheet(&search, &videos);
    let mut script = Script::new(&network, sheet, network.listing(), Notes::None);
    script.search(id, &search);
    let states = BTreeMap::from_iter(videos.iter().copied().zip(network.friends.len()..));
    let mut so_far = BTreeMap::new();
    for (person, name) in viewings {
        let count = so_far.entry(name).or_insert(0);
        *count += 1;
        let r#move = script.between(person, states[name]);
        let say = format!("Person {person} has watched {name}, which brings its count to {count}.");
        script.say(Event::Count { r#move }, Cue::Count, say);
        script.note(states[name], count);
    }
    for (nth, name) in videos.iter().enumerate() {
        let (at, times) = (script.at(states[name]), counted(counts[name], "time"));
        let say = match nth.checked_sub(1).map(|before| videos[before]) {
            None => format!("First comes {name}, watched {times}."),
            Some(before) if counts[before] == counts[name] => {
                format!("Then {name}, which ties with {before} and follows it by name.")
            }
            Some(_) => format!("Then {name}, watched {times}."),
        };
        script.say(Event::Pick { at }, Cue::Pick, say);
    }
    let answer = Answer::Value(Input::Texts(videos.iter().copied().cloned().collect()));
    let say = match videos.is_empty() {
        true => format!("Nobody is on level {level}, so the answer is {answer}."),
        false => format!("The answer is {answer}."),
    };
    script.say(Event::Finish, Cue::Answer, say);
    let about = format!("The videos of level {level}, from person {id}. A line is a friendship.");
    script.end(about, "", answer)
}

impl Network<'_> {
    fn sheet(&self, search: &Search, videos: &[&String]) -> Sheet {
        let people = 0..self.friends.len();
        let others = people
            .clone()
            .filter(|&it| search.reached().all(|near| near != it));
        let levels = search.levels.iter().cloned().enumerate();
        let levels = levels.map(|(level, people)| (format!("level {level}"), people));
        let mut sheet = Sheet::default();
        for (title, people) in levels.chain([("others".into(), others.collect())]) {
            let band = Band {
                title,
                ..Band::default()
            };
            if !people.is_empty() {
                sheet.add(band, people.iter().map(|&it| (it, self.cell(it, None))));
            }
        }
        for person in people.clone() {
            for friend in self.moves(person) {
                sheet.tie(person, friend);
            }
        }
        let band = Band {
            title: "videos".into(),
            notes: Some("count"),
            is_gradual: true,
            ..Band::default()
        };
        let cell = |&name: &&String| Cell {
            name: name.clone(),
            face: Face::text(name),
            role: Role::Plain,
        };
        if !videos.is_empty() {
            sheet.add(band, (people.end..).zip(videos.iter().map(cell)));
        }
        sheet
    }

    fn listing(&self) -> Listing {
        Listing::default()
            .line(0, Cue::Start, "frontier = [id]")
            .line(0, None, "repeat level times:")
            .level(1, self.words(), None)
            .line(0, None, "for person in frontier:")
            .line(1, Cue::Count, "count their videos")
            .line(0, Cue::Pick, "sort by count, then by name")
            .line(0, Cue::Answer, "return the videos")
    }
}

impl Space for Network<'_> {
    fn words(&self) -> Words {
        Words {
            state: "person",
            states: "people",
            moves: "friend",
            blocked: "",
        }
    }

    fn moves(&self, from: usize) -> Vec<usize> {
        self.friends[from].iter().map(|&to| to as usize).collect()
    }

    fn face(&self, person: usize, _: Option<usize>) -> Face {
        Face::Person {
            name: self.name(person),
            has: self.watched[person].texts().into(),
        }
    }

    fn how(&self, _: usize, _: usize) -> String {
        "a friendship".into()
    }
}
