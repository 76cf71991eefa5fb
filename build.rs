fn main() {
    // The page is embedded, and a file added to it would not otherwise rebuild the binary.
    println!("cargo::rerun-if-changed=web");
}
