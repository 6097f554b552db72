//! Tables with more in them than the values: error cells, an index, labels and remarks.

use fewest::{
    Kind::{Chutes, ValueJumps},
    text::{Format, Options},
};

use crate::{all_give, all_say};

#[test]
fn an_error_value_is_no_comment() {
    let errors = [
        "#NV",
        "#ERROR!",
        "#WERT!",
        "#N/D",
        "#ЗНАЧ!",
        "#¡VALOR!",
        "#¿NOMBRE?",
        "#SPILL!",
        "#BEZUG!",
        "#error",
        "#####",
        "#n/a",
        "#GETTING_DATA",
    ];
    for error in errors {
        let texts = [
            "5;7;@;9",
            "5,7,9,@",
            "@,5,7",
            "5\t@\t9",
            "5 7 @ 9",
            "5\n@\n9\n",
            "@\n5\n9",
            "5\n9\n@",
            "[5, @, 9]",
            "\"5\",\"@\"",
            "| 5 | @ |",
        ];
        let texts = texts.map(|text| text.replace('@', error));
        all_say(
            ValueJumps,
            &Options::default(),
            error,
            &texts.each_ref().map(String::as_str),
        );
    }
    all_say(
        ValueJumps,
        &Options::default(),
        "#",
        &["5;7;#;9", "5;7;#nv;9", "5 7 #nv 9"],
    );
    let comments = [
        "5 7 # 9",
        "5 7 #note",
        "#my notes\n5 7",
        "#Values\n5\n7",
        "#Two values here\n5 7",
        "#\n# a\n#\n5 7",
        "######\n# a\n######\n5 7",
        "#----\n5 7",
        "### Title\n5 7",
        "#!/bin/cat\n5 7",
    ];
    all_give(ValueJumps, &Options::default(), "[5,7]", &comments);
}

#[test]
fn an_index_and_remarks_are_left_out() {
    let inputs = [
        ",0\n0,5\n1,3\n2,8\n",
        ",reach\r\n0,5\r\n1,3\r\n2,8\r\n",
        ";0\n0;5\n1;3\n2;8",
        "\t0\n0\t5\n1\t3\n2\t8",
        "Unnamed: 0,hop\n0,5\n1,3\n2,8",
        ",Unnamed: 0,hop\n0,0,5\n1,1,3\n2,2,8",
        "index,value\n10,5\n11,3\n12,8",
        "value,index\n5,0\n3,1\n8,2",
        "\"\",\"x\"\n\"1\",5\n\"2\",3\n\"3\",8",
        "\"x\"\n\"1\" 5\n\"2\" 3\n\"3\" 8",
        "   reach\n0      5\n1      3\n2      8",
        "   0\n0  5\n1  3\n2  8",
        "|    |   hop |\n|---:|--:|\n|  0 | 5 |\n|  1 | 3 |\n|  2 | 8 |",
        "| # | hop |\n|-|-|\n| 1 | 5 |\n| 2 | 3 |\n| 3 | 8 |",
        "My export\n\n,hop\n0,5\n1,3\n2,8",
        "hop,Remarks\n5,ok\n3,\n8,\"see, 4\nabove\"",
        "name,hop\nAda,5\nBo,3\nCy,8",
        "weight,value\n70,5\n61,3\n55,8",
        ",0,1,2\n0,5,3,8",
        ",a,b,c\n0,5,3,8",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",5,3,8",
        "index,0,1,2\nreach,5,3,8",
        "arr,5,3,8",
        "\"nums\";5;3;8\r\n",
        "Values\t5\t3\t8",
        "arr 5 3 8",
        "| reach | 5 | 3 | 8 |",
        "|reach|\n|:-:|\n|5|\n|3|\n|8|",
        "| value |\n| - |\n| 5 |\n| 3 |\n| 8 |",
        "|a|b|c|\n|-|--|:-|\n|5|3|8|",
        "a | b | c\n-|-|-\n5 | 3 | 8",
        "answer\n5\n3\n8",
    ];
    all_give(ValueJumps, &Options::default(), "[5,3,8]", &inputs);
    let boards = [
        ",0,1\n0,-1,-1\n1,-1,3",
        "0,1\n-1,-1\n-1,3",
        ",a,b\n0,-1,-1\n1,-1,3",
        "\"\",\"V1\",\"V2\"\n\"1\",-1,-1\n\"2\",-1,3",
        "   0  1\n0 -1 -1\n1 -1  3",
        "0,-1,-1\n1,-1,3",
        ",1,2\n1,-1,-1\n2,-1,3",
        "row1,-1,-1\nrow2,-1,3",
        ",A,B\nx,-1,-1\ny,-1,3",
        "|a|b|\n|-|-|\n|-1|-1|\n|-1|3|",
    ];
    all_give(Chutes, &Options::default(), "[(2,3)]", &boards);
}

#[test]
fn what_is_left_out_on_a_guess_gets_a_note() {
    let inputs = [
        "0    5\n1    3\n2    8\ndtype: int64",
        "   0  1  2\n0  5  3  8",
        "Tuesday,5,3,8",
        "1. 5\n2. 3\n3. 8",
        "a,b,c,d\n5,3,8,",
        "oops\n5\n3\n8",
    ];
    all_give(ValueJumps, &Options::default(), "[5,3,8]?", &inputs);
    let counting = ["0,5\n1,3\n2,8\n3,4", "p,q\n1,5\n2,3\n3,8\n4,4"];
    all_give(ValueJumps, &Options::default(), "[5,3,8,4]?", &counting);
}

#[test]
fn a_table_that_cannot_be_told_from_a_spoilt_one_is_refused() {
    let refuse = |cause, inputs: &[&str]| all_say(ValueJumps, &Options::default(), cause, inputs);
    refuse("number of the line", &["1. 2 3 1", "1.\t2\t3", "7. 5 5"]);
    refuse(
        "index column",
        &[
            ",0\n0,5\n2,3\n3,8",
            "index,value\n1,5\n0,3",
            ",reach\n0,\n1,\n2,",
        ],
    );
    refuse("sum up", &["name,value\na,5\nb,3\nTotal,8"]);
    refuse(
        "one row or one column",
        &["p,q\n5,7\n3,9\n8,1", "value\n1,5\n2,5\n3,5"],
    );
    refuse("empty", &[",0\n0,5\n1,\n2,8"]);
    refuse("beyond the last column", &[",0\n0,5\n1,1,200\n2,8"]);
    refuse(
        "",
        &[
            "|a|\n|-|\n|-|\n|5|",
            "1) 2 3 1",
            "Row 1,5,6",
            "5\n7\nanswer\n9\n5\n8",
        ],
    );
}

#[test]
fn bare_numbers_and_brackets_are_no_remark() {
    let cut = [
        "7,\n6,[4]",
        "7;\n6;9 0",
        "]\n0 3",
        "7,\n-6,90]",
        "7;\n6;9 0]]",
        "7,\n6,9}",
    ];
    all_say(ValueJumps, &Options::default(), "", &cut);
    all_give(ValueJumps, &Options::default(), "[7,6]", &["7,\n6,see [2]"]);
}

#[test]
fn a_row_must_fit_the_numbered_columns() {
    let unfit = [",0\n 0\n218", ";0\n0;5;8", ",0\n0,5,8", ",0,1\n0,5,8,2"];
    let table = Options::default().with_format(Format::Table);
    all_give(ValueJumps, &table, "[0,1,0]", &[",0\n,1\n,0"]);
    let unlabelled = ["0\n,4\n,5", ",1,2\n,0,218"];
    all_say(ValueJumps, &Options::default(), "", &unlabelled);
    all_say(ValueJumps, &Options::default(), "", &unfit);
    all_give(ValueJumps, &Options::default(), "[5,8]", &[",0,1\n0,5,8"]);
}
