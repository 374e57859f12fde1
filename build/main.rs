//! What is made before the crate is compiled.

mod catalogue;
mod icon;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    icon::embed();
    catalogue::compile()
}
