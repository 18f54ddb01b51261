//! The languages, where their words are, and which one the user's environment asks for.

macro_rules! languages {
    ($($name:ident = $tag:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Language { $($name),+ }

        impl Language {
            pub(crate) const ALL: &[Language] = &[$(Language::$name),+];

            /// Its ISO 639 code, which names its folder.
            pub(crate) fn tag(self) -> &'static str {
                match self { $(Language::$name => $tag),+ }
            }
        }

        /// A topic's Fluent text in each language.
        macro_rules! sources {
            ($topic:literal) => { [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/", $tag, "/", $topic, ".ftl"))),+] };
        }
        pub(crate) use sources;
    };
}

languages!(English = "en", German = "de", French = "fr", Japanese = "ja");

impl Language {
    pub(crate) fn with_tag(tag: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|language| language.tag() == tag)
    }

    /// Whether it can still be read once it is spelt in ASCII.
    pub(super) fn has_ascii_spelling(self) -> bool {
        match self {
            Language::English | Language::German | Language::French => true,
            Language::Japanese => false,
        }
    }
}

/// What the user's environment asks for, where the settings say `auto`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locale {
    pub(crate) language: Language,
    pub(crate) ascii: bool,
}

impl Locale {
    pub(crate) fn detect() -> Locale {
        // The variables come first because sys-locale reads them on Linux but not on macOS.
        let from_variables = if cfg!(target_os = "linux") { None } else { category("LC_MESSAGES") };
        let mut names = from_variables.into_iter().chain(sys_locale::get_locales());
        Locale {
            language: names.find_map(|name| language(&name)).unwrap_or(Language::English),
            ascii: !category("LC_CTYPE").map_or(cfg!(windows), |name| is_utf8(&name)),
        }
    }

    /// For a visitor's `LANG`. Many SSH clients send none, and nearly all of them show UTF-8.
    #[cfg(any(test, feature = "club"))]
    pub(crate) fn from_lang(lang: &str) -> Locale {
        Locale {
            language: language(lang).unwrap_or(Language::English),
            ascii: !lang.is_empty() && !is_utf8(lang),
        }
    }
}

/// The first of the variables that decide a locale category, as POSIX orders them.
fn category(name: &str) -> Option<String> {
    let value = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", name, "LANG"].into_iter().find_map(value)
}

fn language(locale: &str) -> Option<Language> {
    match locale.split(['-', '_', '.', '@']).next()? {
        "C" | "POSIX" => Some(Language::English),
        tag => Language::with_tag(tag),
    }
}

/// A name with no character set is UTF-8, unless it is one of those that glibc had before UTF-8.
fn is_utf8(locale: &str) -> bool {
    const OLD_LANGUAGES: &str = "C POSIX aa af an ar ast be bg br bs ca cs cy da de el en es et eu \
        fi fo fr ga gd gl gv he hr hsb hu id is it ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb \
        nl nn oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu";
    const NEW_IN_OLD_LANGUAGES: &str = "aa_ER aa_ER@saaho aa_ET ar_IN ar_SS be_BY@latin \
        ca_ES@valencia en_AG en_IL en_IN en_NG en_ZM es_CU nl_AW om_ET so_ET sq_MK uz_UZ@cyrillic";
    let name = locale.to_ascii_lowercase().replace('-', "");
    if name.contains("utf8") || name.contains('.') {
        return name.contains("utf8");
    }
    let language = locale.split(['_', '@']).next();
    NEW_IN_OLD_LANGUAGES.split(' ').any(|new| new == locale)
        || OLD_LANGUAGES.split(' ').all(|old| Some(old) != language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_may_be_utf8_without_saying_so() {
        for locale in ["en_IN", "hi_IN", "vi_VN", "sr_RS@latin", "C.UTF-8", "UTF-8", "de_DE.utf8"] {
            assert!(is_utf8(locale), "{locale}");
        }
        for locale in ["C", "POSIX", "en_US", "de_DE@euro", "en_IN.ISO-8859-1", "ja_JP.eucJP"] {
            assert!(!is_utf8(locale), "{locale}");
        }
    }
}
