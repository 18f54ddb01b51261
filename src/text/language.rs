//! The languages, and where their words are.

#[derive(PartialEq)]
enum Script {
    Latin,
    Other,
}

macro_rules! languages {
    ($($name:ident = $tag:literal in $script:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Language { $($name),+ }

        impl Language {
            pub(crate) const ALL: &[Language] = &[$(Language::$name),+];

            /// Its ISO 639 code, which names its folder.
            pub(crate) fn tag(self) -> &'static str {
                match self { $(Language::$name => $tag),+ }
            }

            /// Whether it can still be read once it is spelt in ASCII.
            pub(super) fn has_ascii_spelling(self) -> bool {
                Script::Latin == match self { $(Language::$name => Script::$script),+ }
            }

            pub(super) fn english_name(self) -> &'static str {
                match self { $(Language::$name => stringify!($name)),+ }
            }
        }

        /// A topic's Fluent text in each language.
        macro_rules! sources {
            ($topic:literal) => { [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/", $tag, "/", $topic, ".ftl"))),+] };
        }
        pub(crate) use sources;
    };
}

languages! {
    English = "en" in Latin,
    German = "de" in Latin,
    French = "fr" in Latin,
    Japanese = "ja" in Other,
}

impl Language {
    pub(crate) fn with_tag(tag: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|language| language.tag() == tag)
    }
}
