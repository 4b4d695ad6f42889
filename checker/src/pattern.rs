//! The patterns of exercises and of the catalogue: plain text in which `*` stands for anything.
//! They need no compiling.

/// Whether the pattern occurs somewhere in the text.
pub fn occurs(pattern: &str, text: &str) -> bool {
    pattern.split('*').try_fold(text, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}

/// Whether the pattern spans the whole name.
pub fn spans(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    between.is_some_and(|between| occurs(middle, between))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_must_come_in_order() {
        assert!(occurs("cannot use * in embedded", "error: cannot use key path in embedded Swift"));
        assert!(!occurs("embedded * cannot", "cannot use key path in embedded Swift"));
    }

    #[test]
    fn a_name_is_matched_from_end_to_end() {
        assert!(
            spans("__*sf3", "__addsf3") && spans("free", "free") && spans("_Z*4core*", "_ZN4core")
        );
        assert!(
            !spans("free", "freeze") && !spans("__*sf3", "__addsf3x") && !spans("ab*ba", "aba")
        );
    }
}
