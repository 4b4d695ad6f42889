//! YAML with its numbers left as they were typed. `0x989680` and `10000000` are one number to YAML,
//! but as an address the second is hexadecimal too.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_yaml::{Mapping, Value};

/// The document, with a string wherever it has a number.
pub fn parse(text: &str) -> Result<Value, serde_yaml::Error> {
    // Only a reader that knows a scalar is coming can ask for its text, so the shape is read first.
    let shape: Value = serde_yaml::from_str(text)?;
    if shape.is_null() {
        return Ok(shape);
    }
    Shaped(&shape).deserialize(serde_yaml::Deserializer::from_str(text))
}

struct Shaped<'a>(&'a Value);

impl<'de> DeserializeSeed<'de> for Shaped<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        match self.0 {
            Value::Number(_) => String::deserialize(input).map(Value::String),
            Value::Sequence(_) => input.deserialize_seq(self),
            Value::Mapping(_) => input.deserialize_map(self),
            _ => Value::deserialize(input),
        }
    }
}

impl<'de> Visitor<'de> for Shaped<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        for shape in self.0.as_sequence().into_iter().flatten() {
            items.extend(input.next_element_seed(Shaped(shape))?);
        }
        Ok(Value::Sequence(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut entries = Mapping::new();
        for (key, value) in self.0.as_mapping().into_iter().flatten() {
            entries.extend(input.next_entry_seed(Shaped(key), Shaped(value))?);
        }
        Ok(Value::Mapping(entries))
    }
}
