//! The assignment's picture, as an SVG or PNG file.

mod chart;
mod pen;

use std::array;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use itertools::iproduct;
use plotters::prelude::*;
use plotters::style::register_font;
use solver_cli::{Error, Result};

use super::flight::Flight;

/// The bitmap backend draws jagged edges, so a PNG is drawn this many times too large and shrunk.
const OVERSAMPLING: u32 = 3;

type Rendered = std::result::Result<Vec<u8>, Box<dyn std::error::Error>>;

/// Where to save a picture, and in which format.
#[derive(Clone)]
pub(crate) struct PlotFile {
    pub(super) path: PathBuf,
    render: fn(&Flight<'_>) -> Rendered,
}

impl PlotFile {
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(Self::new)
    }

    fn new(path: PathBuf) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let render = match extension.to_str() {
            Some("svg") => svg,
            Some("png") => png,
            _ => return Err(Error::bad_input("the name must end in .svg or .png")),
        };
        Ok(Self { path, render })
    }

    pub(crate) fn save(&self, flight: &Flight<'_>) -> Result<()> {
        // The font is built in, so that no system library or installed font is needed.
        let font = register_font(pen::FONT, FontStyle::Normal, dejavu::sans::regular());
        assert!(font.is_ok(), "the built-in font is damaged");
        let picture = (self.render)(flight).map_err(|error| {
            Error::bad_input(format!("cannot draw {}: {error}", self.path.display()))
        })?;
        solver_cli::write_whole(&self.path, &picture)
    }
}

fn svg(flight: &Flight<'_>) -> Rendered {
    let mut text = String::new();
    let backend = SVGBackend::with_string(&mut text, chart::size(flight));
    chart::draw(backend.into_drawing_area(), flight, 1)?;
    Ok(text.into_bytes())
}

fn png(flight: &Flight<'_>) -> Rendered {
    let (width, height) = chart::size(flight);
    let large_size = (width * OVERSAMPLING, height * OVERSAMPLING);
    let mut large = vec![0; 3 * (large_size.0 * large_size.1) as usize];
    let backend = BitMapBackend::with_buffer(&mut large, large_size);
    chart::draw(backend.into_drawing_area(), flight, OVERSAMPLING as i32)?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // On flat colours, plain deflate beats every filter.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(shrink(large.as_chunks().0, width, height).as_flattened())?;
    writer.finish()?;
    Ok(file)
}

/// Averages each square of an oversampled picture's pixels.
fn shrink(large: &[[u8; 3]], width: u32, height: u32) -> Vec<[u8; 3]> {
    let mut sums = vec![[0; 3]; (width * height) as usize];
    let places = iproduct!(0..height * OVERSAMPLING, 0..width * OVERSAMPLING);
    for ((y, x), pixel) in places.zip(large) {
        let sum = &mut sums[(y / OVERSAMPLING * width + x / OVERSAMPLING) as usize];
        *sum = array::from_fn(|channel| sum[channel] + u32::from(pixel[channel]));
    }
    let mean = |sum: u32| (sum / OVERSAMPLING.pow(2)) as u8;
    sums.into_iter().map(|sum| sum.map(mean)).collect()
}
