//! Regular expressions, for the shapes of text that are not met at every move.

/// The expression, which is compiled at its first use.
macro_rules! pattern {
    ($expression:literal) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($expression).expect($expression));
        &*COMPILED
    }};
}

pub(super) use pattern;
