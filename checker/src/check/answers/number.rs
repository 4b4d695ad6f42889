//! A number as people write one: `20976`, `20,976 bytes`, `0x51F0`, `132K`.

/// Units, longest spelling first. A K is 1,024 bytes, as in a linker script.
const UNITS: [(&str, i64); 11] = [
    ("kilobytes", 1 << 10),
    ("bytes", 1),
    ("byte", 1),
    ("kib", 1 << 10),
    ("mib", 1 << 20),
    ("kb", 1 << 10),
    ("mb", 1 << 20),
    ("k", 1 << 10),
    ("m", 1 << 20),
    ("b", 1),
    ("", 1),
];

/// The value, or why it is unclear, in words that read on from the question's key.
pub fn parse(typed: &str, is_address: bool) -> Result<i64, String> {
    let lower = typed.to_lowercase().replace('−', "-");
    let text = lower.trim_start_matches("about ").trim_start_matches(['~', '≈', '+', ' ']);
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let unclear = |advice: &str| format!("is {typed:.60}, {advice}");
    let not_a_number = || unclear("which is not a number such as 1234, 1,234 bytes or 0x4D2.");

    if let Some(hex) = text.strip_prefix("0x") {
        let digits = hex.trim_end_matches("bytes").trim_end_matches(" b").replace(['_', ' '], "");
        return i64::from_str_radix(&digits, 16)
            .map(|value| sign * value)
            .map_err(|_| not_a_number());
    }
    let is_hex = |text: &str| text.chars().all(|digit| digit.is_ascii_hexdigit());
    // The tools print addresses as eight hexadecimal digits, with no 0x.
    if is_address && text.len() == 8 && is_hex(text) {
        return i64::from_str_radix(text, 16).map_err(|_| not_a_number());
    }
    if text.len() > 1 && text.starts_with('0') && is_hex(text) {
        return Err(unclear(
            "which looks like a tool's hexadecimal. \
             If it is, put 0x before it; if not, drop the zeros.",
        ));
    }
    let with_unit =
        UNITS.iter().find_map(|(unit, bytes)| Some((text.strip_suffix(unit)?.trim_end(), *bytes)));
    let (figures, unit) = with_unit.unwrap_or((text, 1));
    if let Some((_, fraction)) = figures.split_once('.') {
        let value: f64 = figures.parse().map_err(|_| not_a_number())?;
        if unit == 1 || fraction.len() == 3 {
            return Err(unclear(
                "and its point could mark decimals or thousands. \
                 Write a whole number with no point.",
            ));
        }
        return Ok(sign * (value * unit as f64).round() as i64);
    }
    let groups: Vec<&str> = figures.split([',', ' ', '_', '\'']).collect();
    if groups[1..].iter().any(|group| group.len() != 3) {
        return Err(not_a_number());
    }
    let value: u32 = groups.concat().parse().map_err(|_| not_a_number())?;
    Ok(sign * i64::from(value) * unit)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn spellings_of_one_number() {
        for typed in [
            "20976",
            "20,976",
            "20976 bytes",
            "0x51F0",
            "0X51f0 bytes",
            "20 976",
            "20_976 B",
            "+20976",
            "about 20'976",
        ] {
            assert_eq!(parse(typed, false), Ok(20976), "{typed}");
        }
        assert_eq!(parse("132K", false), Ok(135_168));
        assert_eq!(parse("20.5 KiB", false), Ok(20992));
        assert_eq!(parse("−8", false), Ok(-8));
        assert_eq!(parse("0x1b", false), Ok(27));
        assert_eq!(parse("20000000", true), Ok(0x2000_0000));
        assert_eq!(parse("536870912", true), Ok(0x2000_0000));
    }

    #[test]
    fn an_ambiguous_number_is_not_guessed_at() {
        for (typed, cause) in [
            ("20.976", "point"),
            ("21.0", "point"),
            ("00005210", "0x"),
            ("20,9", "not a number"),
            ("", "not a number"),
            ("many", "not a number"),
        ] {
            assert!(parse(typed, false).unwrap_err().contains(cause), "{typed}");
        }
    }
}
