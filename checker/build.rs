//! The course and the book's examples are embedded, so a change to them must rebuild the binary.

fn main() {
    for embedded in ["course.yaml", "checker/template", "boards", "exercises", "book/examples"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
