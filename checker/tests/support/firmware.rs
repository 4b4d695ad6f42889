//! Building test firmware with the real tools.
