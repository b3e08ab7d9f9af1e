//! The macro that lets each setting be declared in one line.

/// From lines of `Variant => field: Type = default`, makes `Settings`, which holds every setting,
/// `Choices`, which holds those that somebody chose, and the enum `Setting`, which holds one.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident => $field:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Choices {
            $(
                #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "chosen")]
                pub $field: Option<$type>,
            )*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($variant($type),)*
        }

        impl Choices {
            /// The keys of the save and of the shop's document.
            pub const KEYS: &[&str] = &[$(stringify!($field),)*];

            pub fn choose(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = Some(value),)*
                }
            }

            /// These choices, and where there is none, the one beneath.
            pub fn over(self, beneath: Self) -> Self {
                Self { $($field: self.$field.or(beneath.$field),)* }
            }

            /// Only the choices that would change these settings.
            pub fn differing_from(self, settings: Settings) -> Self {
                Self { $($field: self.$field.filter(|&value| value != settings.$field),)* }
            }

            /// These choices, and where there is none, the game's default.
            pub fn settings(self) -> Settings {
                Settings { $($field: self.$field.unwrap_or($default),)* }
            }
        }
    };
}

pub(super) use settings;
