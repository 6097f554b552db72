//! Lists of chutes: the order of their ends, the way that they go, and where a board ends.

use fewest::{Kind::Chutes, text::Options};

use crate::{all_give, all_say};

fn thirty() -> Options {
    Options::default().with_tiles(30)
}

#[test]
fn columns_and_keys_are_read_by_name() {
    let inputs = [
        "to,from\n14,4\n7,17",
        "to,from,kind\n14,4,ladder\n7,17,snake",
        "Kind;End;Start\nLadder;14;4\nSnake;7;17",
        "\"kind\",\"to\",\"from\"\n\"ladder\",\"14\",\"4\"\n\"snake\",\"7\",\"17\"",
        "end_tile\tstart_tile\n14\t4\n7\t17",
        "Destination square,Source square\n14,4\n7,17",
        "to from\n14 4\n7 17",
        "from to\n4,14\n17,7",
        "HashMap::from([(4,14),(17,7)])",
        "[{\"from\":4,\"to\":14,\"name\":\"snake pit 2\"},{\"from\":17,\"to\":7}]",
        "nach;von\n14;4\n7;17",
        "终点,起点\n14,4\n7,17",
        "| to | from |\n|-|-|\n| 14 | 4 |\n| 7 | 17 |",
        "tile,goes to\n4,14\n17,7",
        "kind,top,bottom\nladder,14,4\nsnake,17,7",
        "id,from,to,length,note\n1,4,14,10,\"a snake, once\"\n2,17,7,-10,",
        ",from,to\n0,4,14\n1,17,7",
        "   to  from\n0  14     4\n1   7    17",
        "\"from\" \"to\"\n\"1\" 4 14\n\"2\" 17 7",
        "to,from\nLadders\n14,4\nSnakes\n7,17",
        "# to,from\n14,4\n7,17",
        "from -> to\n4 -> 14\n17 -> 7",
        "from, to\n(4, 14)\n(17, 7)",
        "\"ladder\",4,14\n\"snake\",17,7",
        "4,14,'ladder'\n17,7,'snake'",
        "[{\"to\": 14, \"from\": 4}, {\"to\": 7, \"from\": 17}]",
        "{\"to\":14,\"from\":4,\"kind\":\"ladder\"}\n{\"id\":2,\"from\":17,\"to\":7}",
        "{\"from\":[4,17],\"to\":[14,7]}",
        "{\"to\": [14, 7], \"from\": [4, 17]}",
        "{\"from\":{\"0\":4,\"1\":17},\"to\":{\"0\":14,\"1\":7}}",
        "{\"columns\":[\"from\",\"to\"],\"index\":[0,1],\"data\":[[4,14],[17,7]]}",
        "starts = [4, 17]\nends = [14, 7]",
        "from,4,17\nto,14,7",
        "- to: 14\n  from: 4\n  kind: ladder\n- to: 7\n  from: 17\n  kind: snake",
        "A ladder from 4 to 14\nA snake from 17 to 7",
        "[Ladder(start=4, end=14), Snake(end=7, start=17)]",
        "[(4, 14, \"ladder\"), (17, 7, \"snake\")]",
        "1. 4 -> 14\n2. 17 -> 7",
        "ladders = {4: 14}\nsnakes = {17: 7}",
        "ladders = {4: 14}\nchutes = {17: 7}",
        "{\"tiles\": 30, \"ladders\": [[4, 14]], \"snakes\": [[17, 7]]}",
        "{\n  \"ladders\": {\"4\": 14},\n  \"snakes\": {\"17\": 7}\n}",
        "Snakes and Ladders\nLadders:\n4 14\nSnakes:\n17 7",
        "int[][] chutes = new int[][]{{4,14},{17,7}};",
        "map<int,int> m = {{4,14},{17,7}};",
        "val m = mapOf(4 to 14, 17 to 7)",
        "ladders.put(4, 14);\nsnakes.put(17, 7);",
        "[4, 14]\n[17, 7]",
        "Input: N = 2\narr[] = {4, 14, 17, 7}\nOutput: 3\nExplanation: 1 -> 4 -> 14",
        "Input:\nN = 2, arr = [4, 14,\n17, 7]",
        "lad[] = [4, 14], sn[] = [17, 7]",
    ];
    all_give(Chutes, &thirty(), "[(4,14),(17,7)]", &inputs);
    let page = ["Input: n = 6, lad[] = [4, 14, 5, 9], sn[] = [17, 7]"];
    all_give(
        Chutes,
        &Options::default().with_tiles(36),
        "[(4,14),(5,9),(17,7)]",
        &page,
    );
}

#[test]
fn names_that_do_not_give_the_order_are_refused() {
    let inputs = [
        "b,a\n14,4",
        "x;y;kind\n4;14;ladder",
        "| p | q |\n|---|---|\n| 4 | 14 |",
        "to,foo\n14,4",
        "top,bottom\n17,7",
        "{\"b\": 14, \"a\": 4}",
        "[[\"to\",\"from\"],[14,4]]",
        "{\"columns\":[\"to\",\"from\"],\"data\":[[14,4]]}",
        "{\"p\":[4,28],\"q\":[14,29]}",
    ];
    all_say(Chutes, &thirty(), "which tile a chute starts on", &inputs);
    let others = [
        "{\"from\":[4,17],\"to\":[14]}",
        "from,to\nabout 4,14",
        "[4,14,17,7]",
        "N = 3\narr = [4,14,17,7]",
        "tiles: 100\n4 -> 14",
        "d = {4: 14}\nd.clear()",
        "d = {4: 14}\nd.put(5, 9)",
        "d = {4: 14}\nd[5] = 9",
        "{v: k for k, v in {4: 14}.items()}",
        "4 * 14",
    ];
    all_say(Chutes, &thirty(), "", &others);
    all_give(
        Chutes,
        &thirty(),
        "[(4,14)]?",
        &["Summer 2024\n4 14", "L 4 14", "4 -> 14\ngood luck"],
    );
}

#[test]
fn a_ladder_goes_up_and_a_snake_down() {
    let ladders = [
        "kind,from,to\nladder,14,4",
        "from,to,type\n14,4,Ladder",
        "to,from,kind\n4,14,ladder",
        "\"ladder\",14,4",
        "14,4,ladder",
        "ladder 14 4",
        "14 -> 4 (ladder)",
        "5 -> 9 (ladder), 14 -> 4 (ladder)",
        "Ladders: 5-9, 14-4",
        "Ladders\n5 9\n14 4",
        "ladders = {14: 4}",
        "{\"ladders\": [[14, 4]]}",
        "{\"from\": 14, \"to\": 4, \"type\": \"ladder\"}",
        "- from: 14\n  to: 4\n  kind: ladder",
        "[(14, 4, 'ladder')]",
        "Ladder(14, 4)",
    ];
    all_say(Chutes, &thirty(), "the ladder 14 -> 4 goes down", &ladders);
    all_say(
        Chutes,
        &thirty(),
        "the snake 4 -> 14 goes up",
        &["snake,4,14", "Ladders: 5->9 Snakes: 4->14"],
    );
}

#[test]
fn several_boards() {
    let inputs = [
        "{\"4\": 14}\n{\"17\": 7}",
        "{4: 14} {17: 7}",
        "[[4,14]]\n[[17,7]]",
        "[(4, 14)]\r\n[(17, 7)]\r\n",
        "[[[4,14]], [[17,7]]]",
        "a = {4: 14}\nb = {17: 7}",
        "chutes = {4: 14}\nchutes = {17: 7}",
        "[{\"from\":4,\"to\":14}]\n[{\"from\":17,\"to\":7}]",
        "{\"from\":[4],\"to\":[14]}\n{\"from\":[17],\"to\":[7]}",
        "{\"ladders\":[[4,14]],\"snakes\":[]}\n{\"ladders\":[],\"snakes\":[[17,7]]}",
        "[{\"chutes\": {\"4\": 14}}, {\"chutes\": {\"17\": 7}}]",
        "Board 1\n4 -> 14\nBoard 2\n17 -> 7",
        "Board A\n4 -> 14\n\nBoard B\n17 -> 7",
        "Case 1: 4 -> 14\nCase 2: 17 -> 7",
        "Input: 4 -> 14\nOutput: 4\nInput: 17 -> 7\nOutput: 5",
    ];
    all_give(Chutes, &thirty(), "[(4,14)][(17,7)]", &inputs);
    all_give(
        Chutes,
        &thirty(),
        "[(4,14)][]",
        &["{4: 14}\n{}", "[[4,14]]\n[]"],
    );
}
