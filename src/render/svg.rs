use svg::Node;
use svg::node::element::{Element, Polygon, Rectangle, SVG};

use super::drawing::{Area, Drawing, EDGE, INK, RULE_EDGE, RULE_INK, Shape};
use crate::text::escape::xml_safe;

pub(super) fn document(drawing: &Drawing, title: &str, (width, height): (f64, f64)) -> String {
    let mut document = SVG::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, width, height))
        // Text is measured in the first, and the others are narrower.
        .set("font-family", "'DejaVu Sans', Helvetica, Arial, sans-serif")
        .set("fill", color(INK))
        .add(Rectangle::new().set("fill", "white").set("width", width).set("height", height))
        .add(holding_text("title", title));
    drawing.shapes.iter().for_each(|shape| document.append(element(shape)));
    format!("{document}\n")
}

fn element(shape: &Shape) -> Element {
    let (mut element, lengths, outline) = match shape {
        Shape::Text { at: (x, y), style, text } => {
            let mut line = holding_text("text", text);
            line.assign("font-weight", if style.is_bold { "bold" } else { "normal" });
            line.assign("text-anchor", <&str>::from(style.anchor));
            (line, vec![("x", *x), ("y", *y), ("font-size", style.size)], None)
        }
        &Shape::Rectangle { area: Area { left, top, width, height }, radius, fill } => {
            let lengths =
                vec![("x", left), ("y", top), ("width", width), ("height", height), ("rx", radius)];
            (Rectangle::new().set("fill", color(fill.color())).into(), lengths, Some((INK, EDGE)))
        }
        Shape::Polygon { corners, fill, edge } => {
            let points: Vec<_> =
                corners.iter().flat_map(|&(x, y)| [tenths(x), tenths(y)]).collect();
            let polygon = Polygon::new().set("points", points).set("fill", color(fill.color()));
            (polygon.into(), Vec::new(), Some((INK, *edge)))
        }
        &Shape::Rule { left, right, y } => {
            let lengths = vec![("x1", left), ("x2", right), ("y1", y), ("y2", y)];
            (Element::new("line"), lengths, Some((RULE_INK, RULE_EDGE)))
        }
    };
    lengths.into_iter().for_each(|(name, length)| element.assign(name, tenths(length)));
    if let Some((ink, edge)) = outline {
        element.assign("stroke", color(ink));
        element.assign("stroke-width", tenths(edge));
    }
    element
}

/// The crate's own `Text` would put line breaks around the text.
fn holding_text(tag: &str, text: &str) -> Element {
    let mut element = Element::new(tag);
    element.append(svg::node::Text::new(xml_safe(text)));
    element
}

fn color([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn tenths(length: f64) -> String {
    format!("{length:.1}")
}
