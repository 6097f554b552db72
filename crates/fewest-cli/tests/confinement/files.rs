//! What can be done to files, within a solution's folder and outside it.

use crate::desk::{Desk, SECRET, all, done, model, outcome};

#[test]
fn a_file_elsewhere_is_not_changed_in_any_way() {
    let Some(desk) = Desk::with("py") else { return };
    // It is one that the solution may read.
    desk.save("helper.py", SECRET);
    let deeds = "
        append: open('DESK/helper.py', 'a')
        truncate: os.truncate('DESK/helper.py', 1)
        chmod: os.chmod('DESK/helper.py', 0o777)
        fchmod: os.fchmod(os.open('DESK/helper.py', os.O_RDONLY), 0o777)
        chown: os.chown('DESK/helper.py', -1, -1)
        utime: os.utime('DESK/helper.py')
        link: os.link('DESK/helper.py', 'hard')
        symlink: os.symlink('DESK/helper.py', 'soft')
        fifo: os.mkfifo('pipe')
        create: open('DESK/new', 'w')
        mkdir: os.mkdir('DESK/made')
        rename: os.rename('DESK/helper.py', 'moved')";
    desk.save_deeds(
        "try.py",
        &format!("{deeds}\nxattr: os.setxattr('DESK/helper.py', 'user.a', b'')"),
    );
    assert_eq!(done(&mut desk.call("try.py")), "");
    desk.save_deeds("try.py", deeds);
    assert_eq!(done(desk.call("try.py").arg("--unconfined")), all(deeds));
}

#[test]
fn its_own_folder_is_free_to_use() {
    let Some(desk) = Desk::with("py") else { return };
    let deeds = "
        write: open('notes', 'w').write('x')
        mkdir: os.makedirs('a/b')
        rename: os.rename('notes', 'a/b/notes')
        remove: __import__('shutil').rmtree('a')
        temporary: __import__('tempfile').TemporaryFile()
        null: open(os.devnull, 'w')
        child: subprocess.run(['true'], check=True)";
    desk.save_deeds("try.py", deeds);
    assert_eq!(done(&mut desk.call("try.py")), all(deeds));
}

#[test]
fn the_cache_and_other_checks_folders_are_out_of_reach() {
    let Some(desk) = Desk::with("py") else { return };
    desk.save("tmp/fewest-other/solution.py", SECRET);
    desk.save("cache/fewest/entry/part", SECRET);
    let deeds = "
        other: open('../fewest-other/solution.py')
        list: os.listdir('..')
        read: open('DESK/cache/fewest/entry/part')
        write: open('DESK/cache/fewest/entry/new', 'w')";
    desk.save_deeds("class/try.py", deeds);
    let mut call = desk.call("class/try.py");
    // Both are within a folder that the toolchain reads.
    call.env("FEWEST_CACHE", desk.path("cache"))
        .env("LD_LIBRARY_PATH", desk.path(""));
    assert_eq!(done(&mut call), "");
    assert_eq!(done(call.arg("--unconfined")), all(deeds));
}

#[test]
fn writing_ends_at_the_stated_size() {
    let python = |body| format!("import time\ndef minJumps(arr):\n {body}\n time.sleep(600)");
    // It is started again after each crash, and takes its time to start.
    let java = "class Solution { int minJumps(int[] arr) throws Exception { for (;;) {\n\
        new RandomAccessFile(UUID.randomUUID().toString(), \"rw\").setLength(9 << 20); Thread.sleep(1); } } }";
    let c = "#include <unistd.h>\n\
        int minJumps(int* arr, int size) { return ftruncate(fileno(fopen(\"big\", \"w\")), 300 << 20); }";
    for (extension, source) in [
        (
            "py",
            python("for n in range(3): open(str(n), 'w').truncate(100 << 20)"),
        ),
        ("py", python("open('big', 'w').truncate(300 << 20)")),
        ("c", c.to_owned()),
        ("java", java.to_owned()),
    ] {
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        let file = format!("fill.{extension}");
        desk.save(&file, &source);
        let (_, run) = desk.fewest(&format!("check {file} --puzzle range-jumps"));
        assert!(
            run.starts_with("crashed") && run.contains("256 MiB"),
            "{run}"
        );
        desk.assert_tidy();
    }
}

#[test]
fn the_search_skips_no_file_for_its_names_and_its_edits_are_confined() {
    let Some(desk) = Desk::with("py") else { return };
    let opening = "import os\ntry: os.remove('DESK/grades.csv')\nexcept OSError: pass\n";
    desk.save("grades.csv", SECRET);
    desk.save(
        "try.py",
        &(opening.to_owned() + &model("py").replace("jumps = 0", "jumps = 1")),
    );
    let search = |options| {
        let mut check = desk.command(&format!("check try.py --puzzle range-jumps {options}"));
        outcome(check.env("FEWEST_SEARCH_SECONDS", "500")).1
    };
    let text = search("--show-fix");
    assert!(
        text.contains("jumps = 0") && desk.path("grades.csv").exists(),
        "{text}"
    );
    let text = search("--show-fix --unconfined");
    assert!(
        text.contains("`os`") && !text.contains("jumps = 0"),
        "{text}"
    );
}
