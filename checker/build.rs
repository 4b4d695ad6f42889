//! The course is embedded in the binary, so a change to it must rebuild the binary.

fn main() {
    for embedded in ["course.yaml", "boards", "exercises"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
