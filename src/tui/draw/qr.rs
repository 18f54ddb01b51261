//! A link as a QR code, for a phone's camera.

use qrcode::{Color as Module, EcLevel, QrCode};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred};
use super::look::Glyphs;

/// The light border, in modules. Half of what the standard asks is enough on a screen.
const QUIET: u16 = 2;

/// Draws in the middle of `area`, two modules to a cell. Returns false where that cannot be done.
pub(in crate::tui) fn draw(canvas: &mut Canvas, area: Rect, link: &str) -> bool {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return false };
    let modules = code.width() as u16;
    let size = Size::new(modules + 2 * QUIET, (modules + 2 * QUIET).div_ceil(2));
    if size.width > area.width || size.height > area.height || canvas.look.glyphs == Glyphs::Ascii {
        return false;
    }
    // With no colour it shows light on dark as dark on light, and cameras read both.
    let style = match canvas.look {
        look if look.is_mono() => Style::new().reversed(),
        look if look.is_rich() => Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231)),
        _ => Style::new().fg(Color::Black).bg(Color::Gray),
    };
    canvas.plot(centred(area, size), style, |x, y| {
        let [x, y] = [x, y].map(|at| at.wrapping_sub(QUIET));
        x < modules && y < modules && code[(x.into(), y.into())] == Module::Dark
    });
    true
}
