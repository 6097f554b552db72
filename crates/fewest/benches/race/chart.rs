//! The solvers' ratios as a bar chart on a logarithmic axis, in SVG.

use fewest::Kind;

use crate::solvers::Row;
use crate::timing::times;

const WIDTH: f64 = 760.0;
const ROW: f64 = 26.0;
const TOP: f64 = 62.0;
const COLOURS: [&str; 2] = ["#8ab4e8", "#1d4f91"];

/// Bars grow from 1×, and stop at 1,000×.
fn x_of(ratio: f64) -> f64 {
    190.0 + 165.0 * ratio.clamp(0.4, 1000.0).log10()
}

pub fn draw(results: &[(Kind, Vec<Row>)]) -> String {
    let (mut bars, mut y) = (String::new(), TOP);
    for (kind, rows) in results {
        bars += &format!(
            "<text x='12' y='{}' font-weight='bold' font-size='14'>{kind}</text>\n",
            y + 18.0
        );
        y += ROW;
        for row in rows {
            bars += &format!(
                "<text x='24' y='{}' font-size='13'>{}</text>\n",
                y + 15.0,
                row.shape
            );
            for ((ratio, colour), top) in row.ratios.into_iter().zip(COLOURS).zip([y, y + 11.0]) {
                let (left, right) = (x_of(ratio.min(1.0)), x_of(ratio.max(1.0)));
                bars += &format!(
                    "<rect x='{left:.1}' y='{top}' width='{:.1}' height='10' fill='{colour}'/>\
                     <text x='{:.1}' y='{}' font-size='10'>{}</text>\n",
                    right - left,
                    right + 4.0,
                    top + 9.0,
                    times(ratio),
                );
            }
            y += ROW;
        }
    }

    let mut frame = String::new();
    for ratio in [1.0, 10.0, 100.0, 1000.0] {
        let x = x_of(ratio);
        frame += &format!(
            "<path d='M{x} {TOP}V{y}' stroke='#ccc'/>\
             <text x='{x}' y='{}' font-size='12' text-anchor='middle'>{ratio}×</text>\n",
            TOP - 6.0
        );
    }
    for ((label, colour), x) in ["small size", "large size"]
        .into_iter()
        .zip(COLOURS)
        .zip([540, 640])
    {
        frame += &format!(
            "<rect x='{x}' y='14' width='14' height='10' fill='{colour}'/>\
             <text x='{}' y='23' font-size='12'>{label}</text>\n",
            x + 19
        );
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {}' font-family='sans-serif' fill='#222'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='12' y='24' font-size='15' font-weight='bold'>The fastest rival's time over ours</text>\n\
         {frame}{bars}</svg>\n",
        y + 10.0
    )
}
