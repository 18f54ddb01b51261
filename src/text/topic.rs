//! The Fluent files of one topic. Each is parsed when its first message is needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::Language;

const LANGUAGES: usize = Language::ALL.len();

pub(crate) struct Topic {
    pub(super) sources: [&'static str; LANGUAGES],
    bundles: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES],
}

impl Topic {
    pub(crate) const fn new(sources: [&'static str; LANGUAGES]) -> Topic {
        Topic { sources, bundles: [const { OnceLock::new() }; LANGUAGES] }
    }

    /// The topic's test rules out every error, so none of them stops a release build.
    pub(super) fn format(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle(language);
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let words = pattern.map(|found| bundle.format_pattern(found, Some(arguments), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id} in {language:?}: {errors:?}");
        words.unwrap_or(id.into()).into_owned()
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let source = self.sources[language as usize].to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
            let locale: unic_langid::LanguageIdentifier =
                language.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals draw isolation marks as boxes, or count them as columns.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_language_in_use_is_parsed() {
        let topic = Topic::new(["count = ({ $discs })"; LANGUAGES]);
        let arguments = FluentArgs::from_iter([("discs", 12345)]);
        assert_eq!(topic.format(Language::German, "count", &arguments), "(12345)");
        for &language in Language::ALL {
            let is_parsed = topic.bundles[language as usize].get().is_some();
            assert_eq!(is_parsed, language == Language::German);
        }
    }
}
