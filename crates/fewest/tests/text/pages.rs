//! Problem pages and judges' samples.

use fewest::{
    Kind::{Chutes, RangeJumps},
    text::{Format, Options},
};

use crate::{all_give, all_say};

#[test]
fn sample_labels() {
    let labels = [
        ("样例输入", "样例输出"),
        ("输入样例：", "输出样例："),
        ("样例输入1", "样例输出1"),
        ("输入样例 1:", "输出样例 1:"),
        ("【样例输入】", "【样例输出】"),
        ("输入 #1复制", "输出 #1复制"),
        ("### 样例输入 #1", "### 样例输出 #1"),
        ("範例輸入", "範例輸出"),
        ("入力例 1", "出力例 1"),
        ("## Sample Input", "## Sample Output"),
        ("**Input**", "**Output**"),
        ("SAMPLE INPUT:", "SAMPLE OUTPUT:"),
    ];
    for (input, output) in labels {
        let sample = format!("{input}\n3\n2 3 1\n{output}\n1\n");
        let page = format!(
            "跳跃游戏\n输入格式\n第一行一个整数 n。\n输出格式\n一个整数。\n{sample}提示\n1 <= n <= 100"
        );
        let fenced = format!("{input}\r\n```\r\n3\r\n2 3 1\r\n```\r\n{output}\r\n```\r\n1\r\n```");
        all_give(
            RangeJumps,
            &Options::default(),
            "[2,3,1]",
            &[&sample, &page, &fenced],
        );
        all_give(
            RangeJumps,
            &Options::default(),
            "[2,3,1][2,3,1]",
            &[&sample.repeat(2)],
        );
    }
}

#[test]
fn the_solution_below_the_examples_is_not_input() {
    let examples = "Hop\n\nExample 1:\nInput: arr = [1,4,1]\nOutput: 2\n\nExample 2:\nInput: arr = [1,0]\nOutput: 1\n";
    let solutions = [
        "Solution\n\ndef hops(arr):\n    best = [0] + [9] * (len(arr) - 1)\n    return best[-1]\nprint(hops([5,5]))",
        "class Solution:\n    def jump(self, nums):\n        \"\"\"\n        Input: nums = [7]\n        \"\"\"\n        q = [0]",
        "```cpp\n#include <vector>\nint jump(vector<int>& a) {\n    vector<int> d = {0, 1};\n    /* Input: [9] */\n}\n```",
        "int jump(int* a, int n)\n{\n    int d[2] = {0, 1};\n}",
        "var jump = function(nums) {\n    const queue = [0];\n};",
        "## Approach\nUse two ends.\n\npublic int jump(int[] a) {\n  int[] step = {-1, 1};\n}",
        "题解\nq = [0]",
    ];
    for solution in solutions {
        let pages = ["", "Explanation: go.\n", "\nConstraints:\n1 <= n <= 10\n"]
            .map(|part| format!("{examples}{part}\n{solution}"));
        all_give(
            RangeJumps,
            &Options::default(),
            "[1,4,1][1,0]",
            &pages.each_ref().map(String::as_str),
        );
    }
    let unsure = format!("{examples}Explanation: the route is\n[0, 1]");
    all_give(RangeJumps, &Options::default(), "[1,4,1][1,0]?", &[&unsure]);
}

#[test]
fn geeksforgeeks_with_and_without_lengths() {
    let gfg = Options::default().with_format(Format::Gfg);
    let inputs = [
        "2\n5 3 1\n7",
        "2\r\n\r\n5 3 1 \r\n7\r\n",
        "Input:\n2\n5, 3, 1\n7\nOutput:\n1\n0",
        "2\n3\n5 3 1\n1\n7",
    ];
    all_give(RangeJumps, &gfg, "[5,3,1][7]", &inputs);
    all_give(RangeJumps, &gfg, "[7][5,3,1]", &["2\n7\n5 3 1"]);
    all_say(
        RangeJumps,
        &gfg,
        "count promises 2 cases",
        &["2\n3\n5 3 1", "2\n5 3 1"],
    );
    all_give(
        Chutes,
        &gfg,
        "[(3,22),(5,8)]",
        &["Input: N = 2\narr[] = {3, 22, 5, 8}\nOutput: 3"],
    );
}
