//! Tool output as typed diagnostics.
