//! The course: its boards and exercises as validated types.

mod board;

use std::path::Path;

pub use board::Board;

/// A whole course.
pub struct Course {
    pub boards: Vec<Board>,
}

impl Course {
    /// The course in `folder`, or the one built into the program.
    pub fn load(_folder: Option<&Path>) -> anyhow::Result<Self> {
        let sources = [
            ("pico", include_str!("../../../boards/pico/board.yaml")),
            ("esp32c6", include_str!("../../../boards/esp32c6/board.yaml")),
        ];
        let mut boards = Vec::new();
        for (id, yaml) in sources {
            boards.push(Board { id: id.into(), ..serde_yaml::from_str(yaml)? });
        }
        Ok(Self { boards })
    }

    pub fn board(&self, id: &str) -> anyhow::Result<&Board> {
        self.boards
            .iter()
            .find(|board| board.id == id)
            .ok_or_else(|| anyhow::anyhow!("no board {id}"))
    }
}
