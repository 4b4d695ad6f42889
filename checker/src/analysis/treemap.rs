//! Dividing a rectangle into tiles of given areas, each as near to a square as it can be.

#[derive(Debug, Clone, Copy)]
pub struct Rectangle {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// One tile for each of `sizes`, which are above zero and best given largest first.
pub fn tiles(sizes: &[u64], mut space: Rectangle) -> Vec<Rectangle> {
    let scale = space.width * space.height / sizes.iter().sum::<u64>() as f64;
    let areas: Vec<f64> = sizes.iter().map(|&size| size as f64 * scale).collect();
    let mut tiles = Vec::new();
    while tiles.len() < areas.len() {
        // A row goes along the shorter side, and grows while that makes its worst tile squarer.
        let (rest, side) = (&areas[tiles.len()..], space.width.min(space.height));
        let worsens = |&n: &usize| elongation(&rest[..=n], side) > elongation(&rest[..n], side);
        let row = &rest[..(1..rest.len()).find(worsens).unwrap_or(rest.len())];
        let depth = row.iter().sum::<f64>() / side;
        let (upright, mut along) = (space.width >= space.height, 0.0);
        for length in row.iter().map(|area| area / depth) {
            tiles.push(match upright {
                true => Rectangle { top: space.top + along, width: depth, height: length, ..space },
                false => {
                    Rectangle { left: space.left + along, width: length, height: depth, ..space }
                }
            });
            along += length;
        }
        space = match upright {
            true => Rectangle { left: space.left + depth, width: space.width - depth, ..space },
            false => Rectangle { top: space.top + depth, height: space.height - depth, ..space },
        };
    }
    tiles
}

/// The worst ratio of long side to short among the tiles of a row.
fn elongation(row: &[f64], side: f64) -> f64 {
    let square = (row.iter().sum::<f64>() / side).powi(2);
    row.iter().map(|area| (square / area).max(area / square)).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_have_their_share_and_do_not_overlap() {
        let sizes = [600, 600, 400, 300, 200, 200, 99, 1];
        let tiles = tiles(&sizes, Rectangle { left: 0.0, top: 0.0, width: 60.0, height: 40.0 });
        for (index, (a, size)) in tiles.iter().zip(sizes).enumerate() {
            assert!((a.width * a.height - size as f64).abs() < 1e-6);
            assert!(a.left + a.width < 60.001 && a.top + a.height < 40.001);
            for b in &tiles[..index] {
                assert!(a.left > b.left + b.width - 1e-6 || a.top > b.top + b.height - 1e-6);
            }
        }
    }
}
