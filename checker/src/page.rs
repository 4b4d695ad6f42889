//! The frame of every HTML page that bytelab writes.

use maud::{DOCTYPE, Html, html};

/// A page that loads nothing and runs nothing, whatever ends up in `body`.
pub fn self_contained(title: &str, css: &'static str, body: Html) -> Html {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (Html::from_already_escaped(css.to_owned())) }
            }
            body { (body) }
        }
    }
}
