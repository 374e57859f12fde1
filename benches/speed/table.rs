//! Prints results as Markdown, a row at a time.

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |", columns.join(" | "));
    println!("| --- |{}", " ---: |".repeat(columns.len() - 1));
}

pub fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

pub fn milliseconds(seconds: f64) -> String {
    let ms = seconds * 1e3;
    let decimals = (2.0 - ms.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{ms:.decimals$}")
}

pub fn ratio(theirs: f64, ours: f64) -> String {
    format!("{:.1}×", theirs / ours)
}
