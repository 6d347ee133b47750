//! Where a graph's nodes are, and the distances between them.

use plain_text::{Error, Result};

use crate::decimal::Decimal;

/// Distances are taken to nine places.
const BILLION: f64 = 1e9;
/// The Earth's mean radius, in km.
const RADIUS: f64 = 6371.0;

/// A way to measure the distance between two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// In a straight line.
    Euclidean,
    /// Along the axes.
    Manhattan,
    /// Over a sphere of 6,371 km in radius, in km. It is for places [on the globe](Places::on_globe).
    GreatCircle,
}

/// What the two numbers of each place are.
#[derive(Clone, Debug, Default)]
pub(super) enum Axes {
    /// x and y, or on the globe latitude and longitude.
    #[default]
    Unsaid,
    /// They have headings that aren't known, so on the globe they have two readings.
    Unknown(Error),
    Plane,
    /// Longitude and latitude.
    Globe,
}

/// A place for each node of a graph.
#[derive(Clone, Debug)]
pub struct Places {
    /// No number is beyond a billion.
    pub(super) points: Vec<[f64; 2]>,
    pub(super) axes: Axes,
}

impl Places {
    /// Takes the places as degrees. Pairs with no headings are latitude, then longitude.
    ///
    /// # Errors
    ///
    /// If they can't be degrees, or their headings don't say which is which.
    pub fn on_globe(mut self) -> Result<Self> {
        match std::mem::replace(&mut self.axes, Axes::Globe) {
            Axes::Unsaid => self.points.iter_mut().for_each(|point| point.reverse()),
            Axes::Unknown(error) => return Err(error),
            Axes::Plane | Axes::Globe => {}
        }
        let is_off = |[east, north]: &&[f64; 2]| north.abs() > 90.0 || east.abs() > 360.0;
        match self.points.iter().find(is_off) {
            Some([east, north]) => Err(Error::new(
                None,
                format!(
                    "latitude {north}, longitude {east} is no place on the globe; if longitude comes first, head the columns `name,lon,lat`"
                ),
            )),
            None => Ok(self),
        }
    }

    /// Each node's place on a flat map: how far to the right, and how far up.
    pub fn flat(&self) -> impl Iterator<Item = [f64; 2]> {
        let mean = self.points.iter().map(|point| point[1]).sum::<f64>() / self.points.len() as f64;
        let narrowing = if matches!(self.axes, Axes::Globe) {
            mean.to_radians().cos()
        } else {
            1.0
        };
        self.points.iter().map(move |&[x, y]| [x * narrowing, y])
    }

    /// The distance between two nodes, rounded down and up. An h that is rounded down stays
    /// consistent with costs that are rounded up.
    pub fn distance(&self, metric: Metric, from: u32, to: u32) -> [Decimal; 2] {
        let (a, b) = (self.points[from as usize], self.points[to as usize]);
        let billionths = |number: f64| (number * BILLION).round() as i128;
        let [x, y] = [0, 1].map(|axis| billionths(a[axis]).abs_diff(billionths(b[axis])));
        let bounds = match metric {
            Metric::Manhattan => [x + y; 2],
            Metric::Euclidean => {
                let root = (x * x + y * y).isqrt();
                [root, root + u128::from(root * root < x * x + y * y)]
            }
            Metric::GreatCircle => {
                let haversine =
                    |axis: usize| ((a[axis] - b[axis]).to_radians() / 2.0).sin().powi(2);
                let chord =
                    haversine(1) + a[1].to_radians().cos() * b[1].to_radians().cos() * haversine(0);
                let length = 2.0 * RADIUS * chord.sqrt().min(1.0).asin() * BILLION;
                [length.floor() as u128, length.ceil() as u128]
            }
        };
        bounds.map(|bound| Decimal::from_units(bound * (Decimal::ONE.units() / BILLION as u128)))
    }
}
