//! Interrupted runs, second runs and identical files.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
};

use crate::class::{Class, RIGHT};

/// Right code that leaves a line in the file `loads` of the class's folder whenever it is loaded.
fn counted(class: &Class) -> String {
    format!("print(file=open({:?}, 'a'))\n{RIGHT}", class.path("loads"))
}

#[test]
fn only_what_is_new_or_changed_is_judged() {
    let class = Class::of(&[]);
    let loads = |arguments: &str| {
        class.save("loads", "");
        assert_eq!(class.fewest(&format!("{arguments} --unconfined")).0, 0);
        class.read("loads").len()
    };
    class.save("in/a/a.py", counted(&class));
    let once = loads("grade in");
    assert!(once > 0);
    class.save("in/b/b.py", counted(&class));
    class.save("in/c/c.py", counted(&class));
    assert_eq!(loads("grade in --weights speed=1"), 0);
    assert_eq!([loads("grade in --fresh"), loads("check in")], [once; 2]);
    class.save("in/c/kit.py", "");
    assert_eq!(loads("grade in"), once);
    class.save("in/c/kit.py", "changed = 1");
    assert_eq!(loads("grade in"), once);
}

#[test]
fn rows_appear_as_they_finish_and_outlast_an_interrupt() {
    // It is right, and takes most of a minute.
    let slow = RIGHT.replace("    goal = len", "    sum(range(10 ** 6))\n    goal = len");
    let class = Class::of(&[("a.py", RIGHT.as_bytes()), ("b.py", slow.as_bytes())]);
    for command in ["check in --json", "grade in --json --out out"] {
        let mut child = class
            .command(command)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut out, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        out.read_line(&mut text).unwrap();
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        out.read_to_string(&mut text).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(
            text.lines().count() == 1 && text.contains("\"accepted\""),
            "{text}"
        );
    }
    assert_eq!(class.read("out/marks.csv"), "Student,Grade\na,100\nb,\n");
}
