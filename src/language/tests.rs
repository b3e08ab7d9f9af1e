use super::Language;

#[test]
fn a_tag_is_found_in_any_spelling_and_a_region_falls_back() {
    let typed = ["fr", "PT_br", " zh-Hans-CN", "sv", "", "-", "french"];
    let found = typed.map(|tag| Language::find(tag).map_or("none", Language::tag));
    assert_eq!(found, ["fr", "pt", "zh", "none", "none", "none", "none"]);
    assert_eq!(
        Language::first_of(["sv-SE", "de-AT", "en"].map(String::from)),
        Language::find("de")
    );
}

#[test]
fn chinese_is_traditional_by_its_script_or_else_by_its_region() {
    let traditional =
        ["zh-Hant", "zh-TW", "zh-HK", "zh-MO", "ZH_tw", "zh_hant_CN", "zh-TW-u-ca-roc"];
    let simplified = ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh_hans_tw"];
    for (tags, expected) in [(&traditional[..], "zh-Hant"), (&simplified[..], "zh")] {
        for tag in tags {
            assert_eq!(Language::find(tag).map(Language::tag), Some(expected), "{tag}");
        }
    }
}

#[test]
fn only_arabic_runs_right_to_left() {
    assert!(Language::all().filter(|it| it.is_right_to_left()).map(Language::tag).eq(["ar"]));
}

#[test]
fn a_name_borrows_the_fonts_of_its_alphabet() {
    let lenders =
        |name| Language::all().filter(move |it| it.has_alphabet_of(name)).map(Language::tag);
    assert!(lenders("Café Œillet お茶 👩‍👧").eq([""; 0]));
    assert!(lenders("Łódź or Şirin").eq(["pl", "tr"]));
    assert!(lenders("Чай, شاي or चाय").eq(["uk", "ar", "hi"]));
}
