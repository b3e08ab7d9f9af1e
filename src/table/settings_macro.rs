//! The macro that lets each setting be declared in one line.

/// From lines of `Variant => field: Type = default`, makes the struct `Settings`, which holds every
/// setting, and the enum `Setting`, which holds one.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident => $field:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        /// One setting with a value. It is serialized as the value alone.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub enum Setting {
            $($variant($type),)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            pub fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = value,)*
                }
            }

            fn all(self) -> impl Iterator<Item = Setting> {
                [$(Setting::$variant(self.$field),)*].into_iter()
            }
        }

        impl Setting {
            /// The setting's key in the save and in the shop's document.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant(_) => stringify!($field),)*
                }
            }

            /// The same setting, with a value read from a document.
            pub fn with_value<'de, D: Deserializer<'de>>(self, value: D) -> Result<Self, D::Error> {
                match self {
                    $(Self::$variant(_) => Deserialize::deserialize(value).map(Self::$variant),)*
                }
            }
        }
    };
}

pub(super) use settings;
