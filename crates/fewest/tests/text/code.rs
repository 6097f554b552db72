//! Code round a literal: what keeps it as it is, and what may not.

use fewest::{
    Kind::{Chutes, RangeJumps},
    text::Options,
};

use crate::{all_give, all_say};

#[test]
fn known_wrappers_and_uses_keep_a_list() {
    let inputs = [
        "vec![3,1,2].into_iter().collect::<Vec<_>>()",
        "let mut a: Vec<i32> = [3,1,2].iter().copied().collect();",
        "let a = Vec::from([3,1,2]);",
        "list((3,1,2))",
        "np.asarray([3,1,2]).astype(int).tolist()",
        "torch.tensor([3, 1, 2])",
        "pd.Series([3,1,2], index=[0,1,2], name='reach')",
        "const a = [3,1,2] as const;",
        "Array.from([3,1,2])",
        "new Int32Array([3,1,2])",
        "var a = new List<int> { 3, 1, 2 };",
        "List<Integer> a = new ArrayList<>(List.of(3, 1, 2));",
        "IntStream.of(3,1,2).toArray()",
        "val a = mutableListOf(3,1,2).toIntArray()",
        "static const uint32_t reach[] = {3,1,2};",
        "std::vector<int> hops{3,1,2};\nstd::cout << minJumps(hops);",
        "int a[] = {3,1,2};\nint n = sizeof(a) / sizeof(a[0]);\nprintf(\"%d\", minJumps(a, n));",
        "json.loads('[3,1,2]')",
        "jump([3,1,2])",
        "print [3,1,2]",
        "let a = vec![3,1,2];\nprintln!(\"{}\", jump(a));",
        "{\"title\": \"Jump (easy) - 1/2\", \"arr\": [3,1,2]}",
        "{\n  input: [3,1,2],\n  output: 1\n}",
        "print(Solution().minJumps([3,1,2]))",
        "assert sol.jump([3,1,2]) == 1",
        "fewest::range_jumps::min_jumps(&[3,1,2])",
        "a = [3,1,2]\nprint(jump(a))",
        "a = [3,1,2]\nn = len(a)\nprint(a)",
        "int[] a = {3,1,2};\nSystem.out.println(s.jump(a) + a.length);",
        "a = [3,1,2]\nThis is a test of a list.",
        "a = [3,1,2]\nk = 2",
        ">>> nums = [3,1,2]",
        "The array is [3,1,2].",
        "**[3,1,2]**",
        "nums: [3,1,2] #easy",
        "def jump(nums):\n    pass\n\nnums = [3,1,2]\nprint(jump(nums))",
        "{\"name\":null,\"index\":[0,1,2],\"data\":[3,1,2]}",
        "{\"data\": [3,1,2], \"index\": [5,6,7]}",
        "{\"nums\": [3,1,2], \"path\": [0,2], \"tags\": [\"easy\", \"dp\"]}",
        "{input: [3,1,2], output: 1}",
    ];
    all_give(RangeJumps, &Options::default(), "[3,1,2]", &inputs);
    let twice = [
        "a = [3]\na = [1]",
        "a = [3]\nprint(jump(a))\na = [1]\nprint(jump(a))",
        "int a[] = {3};\nint b[] = {1};",
    ];
    all_give(RangeJumps, &Options::default(), "[3][1]", &twice);
}

#[test]
fn any_other_code_that_touches_a_list_is_refused() {
    let inputs = [
        "a = [3,1,2]\na = a[::-1]",
        "a = [3,1,2]; a = a[1:]",
        "a = [3,1,2]\nb = a[::-1]",
        "a = [3,1,2]\nprint(jump(a[::-1]))",
        "a = [3,1,2]\na += [1]",
        "a = [3,1,2]\na *= 2",
        "a = [3,1,2]\na = a + [1]",
        "a = [3,1,2]\na = [1] + a",
        "a = [3,1,2]\na = list(reversed(a))",
        "a = [3,1,2]\na = other",
        "a = [3,1,2]\na.append(x)",
        "a = [3,1,2]\na.insert(0, 4)",
        "a = [3,1,2]\na.sort()",
        "a = [3,1,2]\na.clear()",
        "a = [3,1,2]\ndel a[0]",
        "a = [3,1,2]\na[1:] = [9]",
        "a = [3,1,2]\nrandom.shuffle(a)",
        "a = [3,1,2]\nb = a\nb.pop()",
        "a = [3,1,2]\na << 4",
        "a = [3,1,2]\na.reverse!",
        "a = [3,1,2]\na = [x for x in a if x]",
        "a = [3,1,2]\na = np.flip(a)",
        "nums = [3,1,2]\n# reversed\nnums = nums[::-1]\n",
        "nums: list[int] = [3,1,2]\nnums.reverse()",
        "data = [3,1,2]\ndata.reverse()",
        "self.a = [3,1,2]\nself.a.reverse()",
        "d = {\n  \"arr\": [3,1,2]\n}\nd[\"arr\"].reverse()",
        "const a = [3,1,2];\na.unshift(x);",
        "const a = [3,1,2];\na.length = 2;",
        "let mut a = vec![3,1,2];\na.swap(i, j);",
        "let a: Vec<i32> = vec![3,1,2];\nlet b = a.iter().rev();",
        "vector<int> v{3,1,2};\nreverse(v.begin(), v.end());",
        "vector<int> v = {3,1,2};\nv.push_back(x);",
        "int[] a = {3,1,2};\nArrays.sort(a);",
        "int a[] = {3,1,2};\na[0]++;",
        "a := []int{3,1,2}\na = append(a, x)",
        "x <- c(3,1,2)\nx <- rev(x)",
        "$a = [3,1,2];\nrsort($a);",
        "my @a = (3,1,2);\npush @a, 4;",
        "vec![3,1,2].into_iter().rev().collect()",
        "vec![3,1,2]\n    .into_iter()\n    .rev()\n    .collect()",
        "vec![3,1,2].into_iter().collect::<BTreeSet<_>>()",
        "[3,1,2].toReversed()",
        "[3,1,2].toSet()",
        "[3,1,2].copy().pop()",
        "[3,1,2].map(x => x)",
        "[3,1,2] |> Enum.reverse",
        "[3,1,2]\n|> Enum.reverse",
        "[3,1,2][i:]",
        "a = [3,1,2] if x else y",
        "a = [3,1,2] +\n[4]",
        "np.array([3,1,2])[::-1]",
        "np.array([3,1,2]) * k",
        "np.array([3,1,2], dtype=bool)",
        "np.array([3,1,2]).astype(bool)",
        "np.roll([3,1,2], k)",
        "Array.from([3,1,2], f)",
        "list(map(f, [3,1,2]))",
        "mystery([3,1,2])",
        "jump(mystery([3,1,2]))",
        "reverse [3,1,2]",
        "a = reverse [3,1,2]",
        "take 2 [3,1,2]",
        "List.rev [3;1;2]",
        "Reverse[{3,1,2}]",
        "(reverse '(3 1 2))",
        "[f(x) for x in [3,1,2]]",
        "new TreeSet<>(Arrays.asList(3,1,2))",
        "set<int> s = {3,1,2};",
        "b += [3,1,2]",
        "b *= [3,1,2]",
    ];
    all_say(RangeJumps, &Options::default(), "code is not run", &inputs);
    let grids = [
        "np.array([[-1,-1],[-1,3]]).T",
        "[-1 -1; -1 3]'",
        "b = [[-1,-1],[-1,3]]\nb[0][1] = 2",
        "zip(*[[-1,-1],[-1,3]])",
    ];
    all_say(Chutes, &Options::default(), "code is not run", &grids);
    all_say(
        RangeJumps,
        &Options::default(),
        "",
        &[
            "setOf(3,1,1)",
            "vector<int>(5, 1)",
            "a = [3,1];\nb = [...a].reverse();",
            "[3,1]\nb = range(5)",
        ],
    );
    all_say(
        Chutes,
        &Options::default(),
        "",
        &["[[-1,-1], reversed([3,-1])]", "[sorted([-1,-1]), [-1,3]]"],
    );
}

#[test]
fn words_that_may_be_code_get_a_note() {
    let inputs = [
        "Please reverse [3,1,2]",
        "[3,1,2] reversed",
        "[oops]\n[3,1,2]",
    ];
    all_give(RangeJumps, &Options::default(), "[3,1,2]?", &inputs);
}

#[test]
fn a_list_of_boards_is_several_cases() {
    let inputs = [
        "[[[-1,-1],[-1,3]], [[-1]]]",
        "[\n [\n  [-1,-1],\n  [-1,3]\n ],\n [\n  [-1]\n ]\n]",
        "{\"boards\": [[[-1,-1],[-1,3]], [[-1]]]}",
        "boards = ([[-1,-1],[-1,3]], [[-1]])",
        "int[][][] b = {{{-1,-1},{-1,3}}, {{-1}}};",
        "vec![vec![vec![-1,-1], vec![-1,3]], vec![vec![-1]]]",
        "[np.array([[-1,-1],[-1,3]]), np.array([[-1]])]",
        "[{\"board\": [[-1,-1],[-1,3]]}, {\"board\": [[-1]]}]",
    ];
    all_give(Chutes, &Options::default(), "[(2,3)][]", &inputs);
}
