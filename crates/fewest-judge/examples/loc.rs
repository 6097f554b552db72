use fewest_judge::*;
fn main() {
    for path in std::env::args().skip(1) {
        let name = path.rsplit('/').next().unwrap();
        let source = std::fs::read_to_string(&path).unwrap();
        let s = Submission::new(
            name.split('.').next().unwrap().parse().unwrap(),
            name.rsplit('.').next().unwrap().parse().unwrap(),
            &source,
        );
        let t = std::time::Instant::now();
        let r = s.locate(&Cancel::new());
        let t = t.elapsed().as_secs_f64();
        match r {
            Ok(Search::Found(r)) => println!(
                "FOUND {name} {t:.1} {:?} {:?}",
                r.lines,
                r.changes()
                    .iter()
                    .map(|c| c
                        .added
                        .iter()
                        .map(|l| l.trim())
                        .collect::<Vec<_>>()
                        .join(" "))
                    .collect::<Vec<_>>()
            ),
            o => println!("MISS {name} {t:.1} {o:?}"),
        }
    }
}
