#![no_main]

#[path = "../../tests/suite/fuzzed/checks.rs"]
pub mod checks;

libfuzzer_sys::fuzz_target!(|text: &str| {
    checks::sprouts(text);
});
