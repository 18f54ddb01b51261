//! Frames of a terminal as one animated SVG. Each frame is painted over the ones before it.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const INK: &str = "#d8d8d8";
const PAPER: &str = "#101214";
/// Its place in this list is its bits: upper left, upper right, lower left, lower right.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Left, top, width and height within a cell.
type Part = [u16; 4];

#[derive(Default)]
pub struct Film {
    shown: HashMap<(u16, u16), Cell>,
    size: (u16, u16),
    frames: Vec<(Duration, String)>,
}

impl Film {
    pub fn add(&mut self, screen: &Screen, time: Duration) {
        self.size = screen.size();
        // The outlines by their colours: the grounds, and what lies on them.
        let mut layers = [BTreeMap::<String, String>::new(), BTreeMap::new()];
        let mut letters = String::new();
        for (row, column) in
            (0..self.size.0).flat_map(|row| (0..self.size.1).map(move |column| (row, column)))
        {
            let Some(cell) = screen.cell(row, column) else { continue };
            if self.shown.insert((row, column), cell.clone()).as_ref() == Some(cell) {
                continue;
            }
            let mut colours = [colour(cell.bgcolor(), PAPER), colour(cell.fgcolor(), INK)];
            if cell.inverse() {
                colours.reverse();
            }
            let x = column * WIDTH;
            let y = row * HEIGHT;
            let glyph = cell.contents().chars().next().unwrap_or(' ');
            let parts = parts(glyph);
            let underline = cell.underline().then_some([0, HEIGHT - 2, WIDTH, 2]);
            let shapes = parts.iter().flatten().copied().chain(underline).map(|part| (1, part));
            for (layer, [left, top, width, height]) in
                [(0, [0, 0, WIDTH, HEIGHT])].into_iter().chain(shapes)
            {
                let outline = layers[layer].entry(colours[layer].clone()).or_default();
                *outline += &format!("M{} {}h{width}v{height}h-{width}", x + left, y + top);
            }
            if parts.is_none() {
                let weight = if cell.bold() { r#" class="b""# } else { "" };
                let place = format!(r#"x="{x}" y="{}""#, y + HEIGHT * 3 / 4);
                letters += &format!(
                    r#"<text {place} fill="{}"{weight}>&#{};</text>"#,
                    colours[1],
                    u32::from(glyph)
                );
            }
        }
        let paths = layers
            .iter()
            .flatten()
            .map(|(fill, outline)| format!(r#"<path fill="{fill}" d="{outline}"/>"#));
        let frame = paths.collect::<String>() + &letters;
        self.frames.extend((!frame.is_empty()).then_some((time, frame)));
    }

    pub fn to_svg(&self, length: Duration) -> String {
        let frame = |(index, (time, shapes)): (usize, &(Duration, String))| {
            let start = if index == 0 { 0.0 } else { time.div_duration_f64(length) };
            format!(
                "<g><animate attributeName=\"display\" values=\"none;inline\" keyTimes=\"0;{start:.4}\" \
                 calcMode=\"discrete\" dur=\"{:.1}s\" repeatCount=\"indefinite\"/>{shapes}</g>\n",
                length.as_secs_f64()
            )
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" viewBox=\"0 0 {width} {}\" \
             shape-rendering=\"crispEdges\">\n<style>text{{font:16.6px 'DejaVu Sans Mono',Menlo,Consolas,\
             monospace}}.b{{font-weight:bold}}</style>\n{}</svg>\n",
            self.size.0 * HEIGHT,
            self.frames.iter().enumerate().map(frame).collect::<String>(),
            width = self.size.1 * WIDTH,
        )
    }
}

/// Blocks and lines are drawn, since fonts leave gaps between them. `None` for any other glyph.
fn parts(glyph: char) -> Option<Vec<Part>> {
    let [x, y] = [WIDTH / 2, HEIGHT / 2];
    if let Some(bits) = QUADRANTS.chars().position(|quadrant| quadrant == glyph) {
        let set = (0..4).filter(|bit| bits >> bit & 1 == 1);
        return Some(set.map(|bit| [bit % 2 * x, bit / 2 * y, x, y]).collect());
    }
    let [left, right, up, down] = [[0, y, x + 1, 1], [x, y, x, 1], [x, 0, 1, y], [x, y, 1, y]];
    Some(match glyph {
        '▁'..='▇' => {
            let height = (u32::from(glyph) - u32::from('▀')) as u16 * HEIGHT / 8;
            vec![[0, HEIGHT - height, WIDTH, height]]
        }
        '▏' => vec![[0, 0, 2, HEIGHT]],
        '▕' => vec![[WIDTH - 2, 0, 2, HEIGHT]],
        '─' => vec![left, right],
        '│' => vec![up, down],
        '╭' | '┌' => vec![right, down],
        '╮' | '┐' => vec![left, down],
        '╰' | '└' => vec![right, up],
        '╯' | '┘' => vec![left, up],
        _ => return None,
    })
}

fn colour(colour: Color, default: &str) -> String {
    let anstyle::RgbColor(red, green, blue) = match colour {
        Color::Default => return default.to_owned(),
        Color::Rgb(red, green, blue) => anstyle::RgbColor(red, green, blue),
        Color::Idx(index) => anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
