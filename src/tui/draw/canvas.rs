//! A frame being drawn. Whatever falls outside it is cut off, so no size can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::look::Look;
use crate::text::Text;
use crate::tui::connection::Figure;
use crate::tui::input::Target;
use crate::tui::text_field::TextField;

/// The rows, or the columns, that a pane's border takes.
pub(in crate::tui) const BORDERS: u16 = 2;

/// What the parts of a frame are.
#[derive(Debug, Default)]
pub(in crate::tui) struct Regions {
    /// What a click does. Later ones lie on top.
    pub(in crate::tui) targets: Vec<(Rect, Target)>,
    pub(in crate::tui) figures: Vec<Figure>,
    /// The whole of each text that had too little room, and where its start is.
    pub(in crate::tui) cut: Vec<(Rect, String)>,
}

impl Regions {
    pub(in crate::tui) fn target_at(&self, at: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, target)| target)
    }
}

pub(in crate::tui) struct Canvas<'a> {
    pub(in crate::tui) look: Look,
    pub(in crate::tui) text: Text,
    buffer: &'a mut Buffer,
    regions: Regions,
}

impl Canvas<'_> {
    pub(in crate::tui) fn new(buffer: &mut Buffer, look: Look, text: Text) -> Canvas<'_> {
        Canvas { look, text, buffer, regions: Regions::default() }
    }

    pub(in crate::tui) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Replaces a cell, with all of its style.
    pub(in crate::tui) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Two points to a cell, one above the other. They count from the top left of `area`.
    pub(super) fn plot(&mut self, area: Rect, style: Style, is_set: impl Fn(u16, u16) -> bool) {
        for Position { x, y } in Rect::from(area.as_size()).positions() {
            let glyph = match (is_set(x, 2 * y), is_set(x, 2 * y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            self.put(area.x + x, area.y + y, glyph, style);
        }
    }

    /// A row that is divided among `parts` by their sizes, each with its glyph and style.
    pub(in crate::tui) fn shares(&mut self, area: Rect, parts: &[(u32, (char, Style))]) {
        let all: u64 = parts.iter().map(|part| u64::from(part.0)).sum();
        let (mut so_far, mut x) = (0, area.x);
        for &(size, (glyph, style)) in parts {
            so_far += u64::from(size);
            let end = area.x + ((u64::from(area.width) * so_far + all / 2) / all.max(1)) as u16;
            for at in (Rect { x, width: end - x, ..area }).positions() {
                self.put(at.x, at.y, glyph, style);
            }
            x = end;
        }
    }

    /// The background of a cell that holds nothing.
    pub(in crate::tui) fn blank_ground(&self, x: u16, y: u16) -> Option<Color> {
        let cell = self.buffer.cell((x, y))?;
        (cell.symbol() == " " && cell.modifier.is_empty()).then_some(cell.bg)
    }

    pub(super) fn is_border(&self, x: u16, y: u16) -> bool {
        self.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == "│")
    }

    /// For a widget of our own, which adds to the `regions` of its frame.
    pub(in crate::tui) fn for_widget(
        buffer: &mut Buffer,
        regions: &mut Regions,
        look: Look,
        text: Text,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let mut canvas = Canvas { look, text, buffer, regions: std::mem::take(regions) };
        draw(&mut canvas);
        *regions = canvas.regions;
    }

    pub(in crate::tui) fn render_own(
        &mut self,
        widget: impl StatefulWidget<State = Regions>,
        area: Rect,
    ) {
        widget.render(area, self.buffer, &mut self.regions);
    }

    pub(in crate::tui) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub(in crate::tui) fn render_with<W>(&mut self, widget: W, area: Rect, mut state: W::State)
    where
        W: StatefulWidget<State: Sized>,
    {
        widget.render(area.intersection(self.area()), self.buffer, &mut state);
    }

    pub(in crate::tui) fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
    }

    pub(in crate::tui) fn fill(&mut self, area: Rect, style: Style) {
        self.clear(area);
        self.buffer.set_style(area, style);
    }

    /// Writes on the first row of `area`, and returns the rest of that row.
    pub(in crate::tui) fn write(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        self.line(area, Span::styled(words, style).into())
    }

    pub(in crate::tui) fn line(&mut self, area: Rect, line: Line<'_>) -> Rect {
        let area = row(area, 0);
        let used = u16::try_from(line.width()).unwrap_or(u16::MAX);
        let line = if used > area.width && area.height > 0 { self.fit(area, line) } else { line };
        self.render(line, area);
        skip_columns(area, used)
    }

    /// `line` with its style in its spans. If `area` is too narrow for it, it ends in an ellipsis.
    pub(in crate::tui) fn fit<'a>(&mut self, area: Rect, mut line: Line<'a>) -> Line<'a> {
        let style = std::mem::take(&mut line.style);
        for span in &mut line.spans {
            span.style = style.patch(span.style);
        }
        let room = usize::from(area.width);
        if line.width() > room && line.to_string().trim_end().width() > room {
            self.note_cut(area, line.to_string().trim());
            while line.width() >= room
                && let Some(last) = line.spans.last_mut()
            {
                if last.content.to_mut().pop().is_none() {
                    line.spans.pop();
                }
            }
            let style = line.spans.last().map(|last| last.style).unwrap_or_default();
            line.push_span(Span::styled("…", style));
        }
        line
    }

    /// Lets the user call up `words`, which `area` does not show whole.
    pub(in crate::tui) fn note_cut(&mut self, area: Rect, words: &str) {
        self.regions.cut.push((area, words.to_owned()));
    }

    /// Says whether any text is cut. Other targets stay on top.
    pub(in crate::tui) fn make_cuts_clickable(&mut self, target: Target) -> bool {
        let Regions { targets, cut, .. } = &mut self.regions;
        targets.splice(..0, cut.iter().map(|&(area, _)| (area, target)));
        !cut.is_empty()
    }

    /// Writes wrapped text from the top of `area`, and returns the rows below it.
    pub(in crate::tui) fn paragraph(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        let mut lines = wrap(words, area.width);
        if lines.len() > area.height.into() && !words.is_empty() {
            self.note_cut(area, words);
            lines.truncate(area.height.into());
            if let Some(last) = lines.last_mut() {
                while width_of(last) >= area.width && last.pop().is_some() {}
                last.push('…');
            }
        }
        let below = skip_rows(area, lines.len() as u16);
        let lines = lines.into_iter().map(|line| Span::styled(line, style).into());
        self.render(Paragraph::new(Vec::from_iter(lines)), area);
        below
    }

    /// Clears `area`, puts a border and a title around it, and returns the inside.
    pub(in crate::tui) fn pane(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let mut block =
            Block::bordered().border_type(BorderType::Rounded).border_style(border.not_bold());
        if !title.is_empty() && !area.is_empty() {
            let style = if border == self.look.faint() { Style::reset() } else { border };
            let title = Line::styled(format!(" {title} "), style.bold());
            let mut title = self.fit(skip_columns(padded(row(area, 0)), 1), title);
            title.spans.insert(0, Span::raw("─"));
            block = block.title(title);
        }
        let inside = block.inner(area);
        self.clear(area);
        self.figure(Figure::Pane(area));
        self.render(block, area);
        inside
    }

    /// A text field, scrolled so that its caret shows.
    pub(in crate::tui) fn text_field(&mut self, area: Rect, field: &TextField) {
        let (before, after) = field.around_caret();
        let before = self.text.verbatim(before);
        let after = self.text.verbatim(after) + " ";
        let (caret, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let room = usize::from(area.width).saturating_sub(caret.width());
        let tails = before.char_indices().rev().map(|(at, _)| &before[at..]);
        let before = tails.take(room).take_while(|tail| tail.width() <= room).last().unwrap_or("");
        self.fill(row(area, 0), Style::new().underlined());
        self.figure(Figure::Field(row(area, 0)));
        let caret = Span::styled(caret, Style::new().reversed());
        self.line(area, Span::raw(before) + caret + Span::raw(after));
    }

    pub(in crate::tui) fn target(&mut self, area: Rect, target: Target) {
        self.regions.targets.push((area, target));
        if !matches!(target, Target::Square(_)) && !area.is_empty() {
            self.figure(Figure::Target(area));
        }
    }

    pub(super) fn figure(&mut self, figure: Figure) {
        if self.look.is_graphical {
            self.regions.figures.push(figure);
        }
    }

    /// Makes everything drawn so far the background of a dialog, and deaf to clicks.
    pub(in crate::tui) fn forget_targets(&mut self) {
        let Regions { targets, figures, cut } = &mut self.regions;
        cut.clear();
        targets.clear();
        figures.retain(|figure| !matches!(figure, Figure::Field(_) | Figure::Target(_)));
        for figure in figures {
            if let Figure::Board(picture) = figure {
                picture.is_clickable = false;
            }
        }
    }

    pub(in crate::tui) fn finish(self) -> Regions {
        let width = usize::from(self.area().width);
        for cells in self.buffer.content.chunks_mut(width.max(1)) {
            for x in 0..cells.len() {
                let symbol = cells[x].symbol();
                if symbol.is_ascii() {
                    continue;
                }
                if symbol.width() < 2 {
                    if let Ok(glyph) = symbol.parse() {
                        cells[x].set_char(self.look.restrict(glyph));
                    }
                } else if let Some(covered) = cells.get_mut(x + 1).filter(|it| it.symbol() == " ") {
                    // Equal to no blank, so that it is drawn once the wide character has gone.
                    covered.set_symbol("");
                } else {
                    // A dialog's border has cut it in half.
                    cells[x].set_char(' ');
                }
            }
        }
        self.regions
    }
}

pub(in crate::tui) fn width_of(words: &str) -> u16 {
    u16::try_from(words.width()).unwrap_or(u16::MAX)
}

pub(in crate::tui) fn wrap(words: &str, width: u16) -> Vec<String> {
    crate::text::wrap(words, width.into())
}

/// Row `index` of `area`, which is empty past its end.
pub(in crate::tui) fn row(area: Rect, index: usize) -> Rect {
    let rest = skip_rows(area, u16::try_from(index).unwrap_or(u16::MAX));
    Rect { height: rest.height.min(1), ..rest }
}

pub(in crate::tui) fn skip_rows(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub(in crate::tui) fn skip_columns(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The first `width` columns of `area`, and the rest.
pub(in crate::tui) fn split_columns(area: Rect, width: u16) -> (Rect, Rect) {
    area.layout(&Layout::horizontal([Length(width), Fill(1)])).into()
}

/// All but the last `height` rows of `area`, and those rows.
pub(in crate::tui) fn split_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    area.layout(&Layout::vertical([Fill(1), Length(height)])).into()
}

/// Where words may stand on the lower border of `pane`.
pub(in crate::tui) fn lower_border(pane: Rect) -> Rect {
    padded(padded(split_bottom(pane, 1).1))
}

/// Leaves a column free on each side.
pub(in crate::tui) fn padded(area: Rect) -> Rect {
    Rect { width: area.width.saturating_sub(2), ..skip_columns(area, 1) }
}

pub(in crate::tui) fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
