//! What setters call colours.

use crate::shapes::Colour;

/// Each name, its hue, how many degrees a colour may stray from that, and its lightness.
const HUES: &[(&str, f64, f64, f64)] = &[
    ("red", 0.0, 25.0, 0.55),
    ("orange", 30.0, 22.0, 0.55),
    ("peach", 22.0, 25.0, 0.82),
    ("brown", 27.0, 28.0, 0.33),
    ("beige", 38.0, 25.0, 0.8),
    ("gold", 48.0, 20.0, 0.5),
    ("yellow", 56.0, 22.0, 0.6),
    ("green", 115.0, 55.0, 0.55),
    ("teal", 175.0, 35.0, 0.42),
    ("turquoise", 175.0, 35.0, 0.68),
    ("blue", 210.0, 45.0, 0.58),
    ("indigo", 255.0, 35.0, 0.45),
    ("lavender", 268.0, 45.0, 0.8),
    ("purple", 285.0, 45.0, 0.55),
    ("magenta", 305.0, 30.0, 0.55),
    ("pink", 322.0, 50.0, 0.75),
];

/// Each name, and the least, the usual and the most lightness of it.
const GREYS: &[(&str, f64, f64, f64)] =
    &[("black", 0.0, 0.0, 0.4), ("grey", 0.15, 0.65, 0.97), ("white", 0.94, 1.0, 1.0)];

/// A colour as it looks on white paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Paint(pub(super) [u8; 3]);

/// A colour as a text names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tint {
    pub(super) name: &'static str,
    /// 1 after "light", and -1 after "dark".
    lighter: i8,
}

impl Tint {
    /// `shaded` is any colour but white.
    fn all() -> impl Iterator<Item = Self> {
        let names = HUES.iter().chain(GREYS).map(|&(name, ..)| name).chain(["shaded"]);
        names.map(|name| Self { name, lighter: 0 })
    }

    pub(super) fn named(term: &str) -> Option<Self> {
        Self::all().find(|tint| tint.name == term)
    }

    /// The colours that these terms name.
    pub(super) fn among(terms: &[String]) -> Vec<Self> {
        let at = |place: usize| {
            let before = place.checked_sub(1).map(|before| terms[before].as_str());
            let lighter = i8::from(before == Some("light")) - i8::from(before == Some("dark"));
            Some(Self { lighter, ..Self::named(&terms[place])? })
        };
        let mut tints: Vec<Self> = (0..terms.len()).filter_map(at).collect();
        if tints.iter().any(|tint| tint.name != "shaded") {
            tints.retain(|tint| tint.name != "shaded");
        }
        tints
    }

    /// Whether a careless person might call `paint` by this name.
    pub(super) fn is_near(self, paint: Paint) -> bool {
        let usual = HUES.iter().find(|&&(name, ..)| name == self.name);
        usual.zip(paint.hue()).is_none_or(|(&(_, usual, reach, _), hue)| {
            let turn = (hue - usual).abs();
            turn.min(360.0 - turn) <= 1.5 * reach
        })
    }

    /// How ill the name suits `paint`, unless it does not suit it at all.
    pub(super) fn distance(self, paint: Paint) -> Option<f64> {
        let (hue, lightness) = (paint.hue(), paint.lightness());
        let off = |usual: f64| (usual + 0.2 * f64::from(self.lighter) - lightness).abs() * 1.5;
        let is_named = |&&(name, ..): &&(&str, f64, f64, f64)| name == self.name;
        match (HUES.iter().find(is_named), GREYS.iter().find(is_named)) {
            (Some(&(_, usual_hue, reach, usual)), _) => {
                let turn = (hue? - usual_hue).abs();
                Some(turn.min(360.0 - turn) / reach).filter(|&x| x <= 1.0).map(|x| x + off(usual))
            }
            (_, Some(&(_, least, usual, most))) => {
                let is_dull = paint.chroma() < 0.14;
                (is_dull && (least..=most).contains(&lightness))
                    .then(|| off(usual) + paint.chroma() * 8.0)
            }
            _ => (paint != Paint::WHITE).then_some(3.0),
        }
    }
}

impl Paint {
    pub(super) const WHITE: Self = Self([0xff; 3]);
    pub(super) const BLACK: Self = Self([0; 3]);

    pub(super) fn of(colour: Colour) -> Self {
        let opacity = u32::from(colour.opacity());
        Self(colour.rgb().map(|part| (255 - (255 - u32::from(part)) * opacity / 255) as u8))
    }

    /// A paint that is called `name`, or black.
    pub(super) fn called(name: &str) -> Self {
        let steps = [0x00, 0x33, 0x66, 0x99, 0xcc, 0xff];
        let paints = (0..216).map(|at| Self([steps[at / 36], steps[at / 6 % 6], steps[at % 6]]));
        let suited = paints.filter_map(|paint| Some((Tint::named(name)?.distance(paint)?, paint)));
        suited.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(Self::BLACK, |best| best.1)
    }

    /// The plainest name for it.
    pub(super) fn name(self) -> &'static str {
        let rare = ["beige", "gold", "turquoise", "indigo", "magenta"];
        let tints = Tint::all().filter(|tint| !rare.contains(&tint.name));
        let suited = tints.filter_map(|tint| Some((tint.distance(self)?, tint.name)));
        suited.min_by(|one, other| one.0.total_cmp(&other.0)).map_or("white", |best| best.1)
    }

    /// Whether a person would take the two for one.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(one, other)| one.abs_diff(other) < 40)
    }

    /// Whether the two are one colour, though one may be paler.
    pub(super) fn has_hue_of(self, other: Self) -> bool {
        let is_near = |(one, other): (f64, f64)| (one - other).abs() < 8.0;
        self.is_like(other)
            || self.hue().zip(other.hue()).is_some_and(is_near)
            || [self, other].map(Self::name) == ["grey"; 2]
    }

    pub(super) fn is_dull(self) -> bool {
        self.hue().is_none()
    }

    fn extremes(self) -> (f64, f64) {
        let [red, green, blue] = self.0.map(|part| f64::from(part) / 255.0);
        (red.min(green).min(blue), red.max(green).max(blue))
    }

    pub(super) fn lightness(self) -> f64 {
        let (least, most) = self.extremes();
        (least + most) / 2.0
    }

    fn chroma(self) -> f64 {
        let (least, most) = self.extremes();
        most - least
    }

    fn hue(self) -> Option<f64> {
        let [red, green, blue] = self.0.map(f64::from);
        let angle = (3f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        (self.chroma() > 0.05).then(|| angle.to_degrees().rem_euclid(360.0))
    }
}
