//! Gives the Windows program its icon and its version.

pub fn embed() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    let is_for_windows = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows");
    // Without the window this is likely a library, in a program that has an icon of its own.
    if !is_for_windows || std::env::var_os("CARGO_FEATURE_WINDOW").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon("assets/icon.ico")
        .set("ProductName", "Mazewright")
        .set("FileDescription", "Mazewright");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
