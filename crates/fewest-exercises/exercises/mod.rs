//! The built-in exercises, in the order to practise them in. Each is one folder, and one line here.

macro_rules! exercises {
    ($($module:ident in $path:literal,)*) => {
        $(#[path = $path] mod $module;)*

        /// Each one's `exercise.rs`, and what that declares.
        pub static ALL: &[(&str, &crate::code::Code)] = &[$(($path, &$module::CODE)),*];
    };
}

exercises! {
    can_finish in "can-finish/exercise.rs",
    range_jumps in "range-jumps/exercise.rs",
    find_zero in "find-zero/exercise.rs",
    chutes in "chutes/exercise.rs",
    friends_videos in "friends-videos/exercise.rs",
    string_swaps in "string-swaps/exercise.rs",
    open_lock in "open-lock/exercise.rs",
    flip_grid in "flip-grid/exercise.rs",
    equal_jumps in "equal-jumps/exercise.rs",
    value_jumps in "value-jumps/exercise.rs",
    binary_hops in "binary-hops/exercise.rs",
    way_home in "way-home/exercise.rs",
    multiple_jumps in "multiple-jumps/exercise.rs",
    count_jumps in "count-jumps/exercise.rs",
}
